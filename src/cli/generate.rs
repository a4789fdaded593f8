//! `maze-tui generate`.

use super::Exit;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        anyhow::bail!("generate is not built yet")
    }
}
