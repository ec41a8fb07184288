//! Runs gfxconform beside other tools, and prints ratios and peak memory: `cargo bench --bench peers -- FILE...`
//!
//! Each row first checks that both sides give the same answer. It needs LLVM 22, GNU readelf, zstd, unzip, dpkg-deb
//! and GNU time.

mod files;
mod measure;
mod own;
mod own_files;
mod packages;
mod strain;

use std::path::PathBuf;

use clap::Parser;

use measure::Bench;

#[derive(Parser)]
struct Args {
    /// Libraries, bundles, wheels or debs; a bare code object is timed against readelf
    files: Vec<PathBuf>,
    /// How often each side runs; the median counts
    #[arg(long, default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..))]
    rounds: u32,
    /// Leave out the rows that need no file: the runner, the fuzzer, scaling and the limits
    #[arg(long)]
    files_only: bool,
    /// Set by `cargo bench`, and not by `cargo test --benches`
    #[arg(long, hide = true)]
    bench: bool,
    /// Be the faulty inspector of the row for `run --files --out`
    #[arg(long, hide = true)]
    adapter: bool,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    if args.adapter {
        return own_files::serve_faulty_adapter();
    } else if !args.bench {
        return Ok(());
    }
    let bench = Bench::new(args.rounds)?;
    for file in &args.files {
        files::rows(&bench, file)?;
    }
    if !args.files_only {
        own::rows(&bench)?;
        strain::rows(&bench)?;
    }
    bench.finish()
}
