//! `maze-tui completions` and `maze-tui man`.

use std::io::Write;

use anyhow::Context;
use clap_complete::Shell;

use super::{Exit, help, output};
use crate::text::tr;

#[derive(clap::Args)]
#[command(about = "help-completions", after_help = "help-completions-examples")]
pub struct Completions {
    #[arg(ignore_case = true, help = "help-completions-shell")]
    shell: Shell,
}

impl Completions {
    pub fn run(self) -> anyhow::Result<Exit> {
        // The generator panics on a failed write, so it gets one that cannot fail.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut help::command(), "maze-tui", &mut script);
        let mut script = String::from_utf8(script)?;
        if self.shell == Shell::Bash {
            // The script spells a name with a hyphen in two ways, so nothing would complete after a command
            // (clap-rs/clap#6421).
            script = script.replace("maze__subcmd__tui", "maze__tui");
        }
        output::write_to("-".as_ref(), false, |out| Ok(out.write_all(script.as_bytes())?))?;
        Ok(Exit::Done)
    }
}

#[derive(clap::Args)]
#[command(about = "help-man", after_help = "help-man-examples")]
pub struct Man {
    #[arg(help = "help-man-folder")]
    folder: Option<std::path::PathBuf>,
}

impl Man {
    pub fn run(self) -> anyhow::Result<Exit> {
        if let Some(folder) = self.folder {
            let written =
                std::fs::create_dir_all(&folder).and_then(|()| clap_mangen::generate_to(help::command(), &folder));
            written.with_context(|| tr!("write-folder-failed", folder = folder.display()))?;
        } else {
            let mut out = output::stdout();
            clap_mangen::Man::new(help::command()).render(&mut out)?;
            out.flush()?;
        }
        Ok(Exit::Done)
    }
}
