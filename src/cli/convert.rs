//! `maze-tui convert`.

use super::Exit;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        anyhow::bail!("convert is not built yet")
    }
}
