//! `gfxconform serve`.

use std::io::{self, BufRead, BufWriter, Read, Write};

use anyhow::ensure;

use super::{Exit, limits};
use crate::inspect::{self, Answer};

/// The longest request line.
const MAX_REQUEST: u64 = 16 << 20;

const EXAMPLES: &str = r#"Examples:
  gfxconform run -- gfxconform serve
  echo '{"op": "parse", "form": "target", "text": "gfx90a:xnack+"}' | gfxconform serve

A request that cannot be served gets the reply {"error": "…"}."#;

/// Answer the stream protocol on standard input with the in-tree inspector
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Args {}

pub(super) fn run(_: Args) -> anyhow::Result<Exit> {
    let (mut input, mut out) = (io::stdin().lock(), BufWriter::with_capacity(64 << 10, io::stdout().lock()));
    let mut line = Vec::new();
    loop {
        line.clear();
        let length = input.by_ref().take(MAX_REQUEST + 1).read_until(b'\n', &mut line)?;
        ensure!(length as u64 <= MAX_REQUEST, "a request is longer than {} MiB", MAX_REQUEST >> 20);
        if length == 0 {
            return Ok(Exit::Success);
        } else if !line.trim_ascii().is_empty() {
            let answer = match serde_json::from_slice(&line) {
                Ok(request) => inspect::answer_request(&request, limits::DEFAULT),
                Err(error) => Answer::Refusal { error: format!("not a request: {error}") },
            };
            serde_json::to_writer(&mut out, &answer)?;
            writeln!(out)?;
            out.flush()?;
        }
    }
}
