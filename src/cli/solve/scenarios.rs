//! `--scenarios`: the least cost for each row of a Moving AI scenario file.

use std::io::Write;
use std::path::Path;

use crate::cli::input::{MazeArgs, explain};
use crate::cli::{Exit, output};
use crate::format::{Document, read_scenarios};
use crate::maze::Moves;
use crate::search::jumps::least_costs;
use crate::text::tr;

pub fn print(map: &MazeArgs, scenarios: &Path) -> anyhow::Result<Exit> {
    let (scope, options) = (map.read.scope(), map.read.options()?);
    anyhow::ensure!(scope.moves.is_none_or(|moves| moves == Moves::Octile), tr!("scenario-needs-octile"));
    let regions = Document::open_with(&map.file, scope).and_then(|document| document.regions(&options));
    let mut regions = regions.map_err(|error| explain(&map.file, &error))?;
    anyhow::ensure!(!regions[0].has_costs(), tr!("scenario-has-costs"));
    let pairs = read_scenarios(scenarios, &regions[0]).map_err(|error| explain(scenarios, &error))?;
    let mut costs = vec![None; pairs.len()];
    for region in &mut regions {
        region.set_moves(Moves::Octile);
        costs.iter_mut().zip(least_costs(region, &pairs)).for_each(|(cost, found)| *cost = cost.or(found));
    }
    let mut out = output::stdout();
    for cost in costs {
        match cost {
            Some(cost) => writeln!(out, "{:.6}", cost.to_f64())?,
            None => writeln!(out, "none")?,
        }
    }
    out.flush()?;
    Ok(Exit::Done)
}
