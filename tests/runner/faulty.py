"""The in-tree inspector, except that it misbehaves on any input that names gfx908.

faulty.py MODE [FILE]
"""

import json
import os
import select
import signal
import subprocess
import sys
import time
from pathlib import Path

MODE, *FILE = sys.argv[1:]
# Markup for every output format, then characters that a terminal obeys or XML cannot hold.
MARKUP = "<script>document.title='owned'</script><img src=x>]]>`|```&amp;\x1b[2J\x07\u202e\uffff\n# heading"


def start_child():
    """Leaves a child that holds our pipes open, and notes its ID."""
    child = subprocess.Popen(["sleep", "600"], stdin=subprocess.DEVNULL)
    with open(os.environ["CHILDREN"], "a") as file:
        print(child.pid, file=file)


def write(data):
    sys.stdout.buffer.write(data)
    sys.stdout.buffer.flush()


def misbehave(reply):
    print("about to misbehave", file=sys.stderr, flush=True)
    match MODE:
        case "hang":
            start_child()
            time.sleep(600)
        case "abort":
            os.kill(os.getpid(), signal.SIGKILL)
        case "exit":
            sys.exit(3)
        case "exit-with-child":
            start_child()
            sys.exit(3)
        case "leave-child":
            start_child()
        case "flood-stdout":
            while True:
                write(b"x" * (1 << 20))
        case "flood-stderr":
            for _ in range(20_000):
                print("noise" * 100, file=sys.stderr)
            sys.exit("last words")
        case "log":
            write(b"INFO: reading\n")
        case "json-log":
            write(b'{"level": "info"}\n')
        case "late-echo":
            write(reply)
            select.select([sys.stdin], [], [])
            write(reply)
            time.sleep(600)
        case "twice":
            return reply + reply
        case "not-utf8":
            return b'{"status": "\xff"}\n'
        case "many-values":
            return b'{"objects": [' + b"{}," * 5_000_000 + b"{}]}\n"
        case "long-string":
            return json.dumps(json.loads(reply) | {"log": '"{[,' * 1_000_000}).encode() + b"\n"
        case "not-an-object":
            return b"[]\n"
        case "schema":
            return reply.replace(b'"xnack":"any"', b'"xnack":true')
        case "newer-schema":
            return reply.replace(b'"schema":1', b'"schema":2')
        case "wrong":
            return reply.replace(b'"processor":"gfx908"', b'"processor":"gfx90"')
        case "worse":
            return json.dumps(json.loads(reply) | {"target": None, "objects": []}).encode() + b"\n"
        case "echo":
            return reply.replace(b'"xnack":"any"', b'"xnack":"maybe"')
        case "markup":
            print(MARKUP, file=sys.stderr, flush=True)
            return reply.replace(b'"processor":"gfx908"', b'"processor":' + json.dumps(MARKUP).encode())
    return reply


server = subprocess.Popen(["gfxconform", "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
for line in [json.dumps({"op": "inspect", "path": path}) + "\n" for path in FILE] or sys.stdin:
    request = json.loads(line)
    server.stdin.write(line.encode())
    server.stdin.flush()
    reply = server.stdout.readline()
    if request["op"] == "hello":
        name = MARKUP if MODE == "markup" else "faulty"
        reply = json.dumps(json.loads(reply) | {"name": name, "version": "1"}).encode() + b"\n"
    elif b"gfx908" in (Path(request["path"]).read_bytes() if "path" in request else line.encode()):
        reply = misbehave(reply)
    write(reply)
