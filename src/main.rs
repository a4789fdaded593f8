//! The `maze-tui` command.

fn main() -> std::process::ExitCode {
    maze_tui::cli::main()
}
