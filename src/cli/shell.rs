//! `maze-tui completions` and `maze-tui man`.

use std::io::Write;

use clap::CommandFactory;

use super::{Cli, Exit, output};

/// Print completions for a shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  maze-tui completions bash > ~/.local/share/bash-completion/completions/maze-tui
  maze-tui completions fish > ~/.config/fish/completions/maze-tui.fish")]
pub struct Completions {
    /// The shell
    #[arg(ignore_case = true)]
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self) -> anyhow::Result<Exit> {
        // The generator panics on a failed write, so it gets one that cannot fail.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "maze-tui", &mut script);
        output::write_to("-".as_ref(), false, |out| Ok(out.write_all(&script)?))?;
        Ok(Exit::Done)
    }
}

/// Print the manual page, or write one for each command to a folder
#[derive(clap::Args)]
#[command(after_help = "Examples:
  maze-tui man | man -l -
  maze-tui man ~/.local/share/man/man1")]
pub struct Man {
    /// Where to write the pages
    folder: Option<std::path::PathBuf>,
}

impl Man {
    pub fn run(self) -> anyhow::Result<Exit> {
        if let Some(folder) = self.folder {
            let written =
                std::fs::create_dir_all(&folder).and_then(|()| clap_mangen::generate_to(Cli::command(), &folder));
            anyhow::Context::with_context(written, || format!("cannot write to {}", folder.display()))?;
        } else {
            let mut out = output::stdout();
            clap_mangen::Man::new(Cli::command()).render(&mut out)?;
            out.flush()?;
        }
        Ok(Exit::Done)
    }
}
