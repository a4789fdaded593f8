//! `maze-tui completions` and `maze-tui man`.

use std::io::{self, Write};
use std::path::Path;

use anyhow::Context;
use clap_complete::Shell;

use super::{Exit, help, output};
use crate::text::{foreign, tr};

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
        let mut script = foreign::translated(&String::from_utf8(script)?, foreign::HELP);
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
            let mut program = help::command().disable_help_subcommand(true);
            program.build();
            let written = std::fs::create_dir_all(&folder).and_then(|()| write_pages(&program, &folder));
            written.with_context(|| tr!("write-folder-failed", folder = folder.display()))?;
        } else {
            let mut out = output::stdout();
            out.write_all(page(&clap_mangen::Man::new(help::command()))?.as_bytes())?;
            out.flush()?;
        }
        Ok(Exit::Done)
    }
}

fn write_pages(program: &clap::Command, folder: &Path) -> io::Result<()> {
    let mut manuals = program.get_subcommands().chain([program]).cloned().map(clap_mangen::Man::new);
    manuals.try_for_each(|manual| std::fs::write(folder.join(manual.get_filename()), page(&manual)?))
}

fn page(manual: &clap_mangen::Man) -> io::Result<String> {
    let mut page = Vec::new();
    manual.render(&mut page)?;
    Ok(foreign::translated(&String::from_utf8_lossy(&page), &[foreign::MANUAL, foreign::HELP].concat()))
}
