//! The `gfxconform` command.

fn main() -> std::process::ExitCode {
    gfxconform::cli::main()
}
