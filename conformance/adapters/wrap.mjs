#!/usr/bin/env node
// An adapter to copy, for a command that prints JSON of its own shape: change COMMAND, CLAIMS and `translate`.
// This one wraps the JSON style of llvm-readobj.
//
//     gfxconform run -- node wrap.mjs llvm-readobj-22

import { spawnSync } from "node:child_process";
import { createInterface } from "node:readline";

const PROGRAM = process.argv[2] ?? "llvm-readobj";
const COMMAND = ["--elf-output-style=JSON", "--file-header"];
const CLAIMS = ["inspect", "bare", "v3", "v4", "v5", "v6", "non-hsa", "code-object-version", "processor"];

// Rename what the command says, and no more: a gap that is filled here hides a fault of the command.
function translate([{ ElfHeader: header }]) {
  if (header.Machine.Name !== "EM_AMDGPU") return { objects: [] };
  const prefix = "EF_AMDGPU_MACH_AMDGCN_";
  const mach = header.Flags.Flags?.find(flag => flag.Name.startsWith(prefix))?.Name.slice(prefix.length);
  const isHsa = header.Ident["OS/ABI"].Name === "AMDGPU_HSA";
  const object = {
    code_object_version: isHsa ? header.Ident.ABIVersion + 2 : null,
    target: mach ? { processor: mach.toLowerCase().replaceAll("_", "-") } : null,
  };
  return { objects: [object] };
}

function run(...args) {
  // What the command writes to stderr is shown if the case fails.
  const result = spawnSync(PROGRAM, args, { encoding: "utf8", stdio: ["ignore", "pipe", "inherit"], maxBuffer: 1 << 26 });
  // The adapter ends as its command did, and the runner tells a crash from a refusal and starts another. 134 is the
  // code of an abort.
  if (result.error || result.signal) {
    console.error(result.error?.message ?? `${PROGRAM} ended with ${result.signal}`);
    process.exit(134);
  }
  if (result.status !== 0) process.exit(result.status);
  return result.stdout;
}

function answer(request) {
  if (request.op === "hello") {
    const version = run("--version").match(/\d+\.\d+\S*/)?.[0] ?? "";
    return { protocol: 1, name: "wrap.mjs", version, claims: CLAIMS };
  }
  return translate(JSON.parse(run(...COMMAND, request.path)));
}

for await (const line of createInterface({ input: process.stdin })) {
  console.log(JSON.stringify(answer(JSON.parse(line))));
}
