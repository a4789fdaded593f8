//! The solvers of a page, and their settings.

use super::Reader;
use super::tables::PageTable;
use crate::format::Error;
use crate::lesson::Page;
use crate::maze::{Maze, Order};
use crate::solver::{Config, Heuristic, Method, Mistake, Variant};
use crate::text::tr;

impl Reader<'_> {
    /// A page that names no solver and no mistake goes on with those of the page `before`.
    pub(super) fn solvers(&self, page: &PageTable, before: Option<&Page>, maze: &Maze) -> Result<Vec<Config>, Error> {
        let mut solvers = match (self.named::<Method>(&page.solver)?, self.named::<Mistake>(&page.mistake)?) {
            (None, None) => before.map_or(vec![Config::default()], |before| before.solvers.clone()),
            (Some(method), None) => vec![Config::new(method)],
            (Some(method), Some(mistake)) if method != mistake.method() => {
                return Err(self.clash(page.solver.as_ref().expect("it has a name"), "solver", "mistake"));
            }
            (_, Some(mistake)) => vec![Config::mistaken(mistake), Config::new(mistake.method())],
        };
        if let Some(key) = &page.order {
            let order = key.get_ref().parse::<Order>().ok().filter(|&order| order.fitted(maze.moves()) == order);
            let hint = || tr!("lesson-hint-order", usual = Order::UDLR.fitted(maze.moves()));
            let order = order.ok_or_else(|| self.error(key.span(), tr!("lesson-bad-order"), hint()))?;
            solvers.iter_mut().for_each(|config| config.order = order);
        }
        let marks_from = page.marks_from.or(before.map(|before| before.solvers[0].marks_from)).unwrap_or(0);
        solvers.iter_mut().for_each(|config| config.marks_from = marks_from);
        let first = &mut solvers[0];
        for (key, variant) in [(&page.prune, Variant::Prune), (&page.ties, Variant::Ties)] {
            match key {
                Some(key) if !first.method.has_variant(variant) || first.mistake().is_some() => {
                    let cause = tr!("lesson-no-variant", solver = first.title(), key = variant.name());
                    return Err(self.error(key.span(), cause, tr!("lesson-hint-leave-out")));
                }
                Some(key) if *key.get_ref() != (first.variant() == Some(variant)) => *first = first.toggled(variant),
                _ => {}
            }
        }
        self.set_estimate(page, first)?;
        if let Some(method) = self.named::<Method>(&page.versus)? {
            solvers = vec![solvers[0], solvers[0].plain(method)];
        }
        Ok(solvers)
    }

    fn set_estimate(&self, page: &PageTable, config: &mut Config) -> Result<(), Error> {
        let solver = config.method.name();
        let unused = |span, key| {
            self.error(span, tr!("lesson-no-variant", solver = solver, key = key), tr!("lesson-hint-leave-out"))
        };
        match &page.heuristic {
            Some(key) if !config.method.takes_heuristic() => return Err(unused(key.span(), "heuristic")),
            key => config.heuristic = self.named::<Heuristic>(key)?.or(config.heuristic),
        }
        match &page.weight {
            Some(key) if !config.method.takes_weight() => return Err(unused(key.span(), "weight")),
            Some(key) => {
                let error = |_| self.error(key.span(), tr!("lesson-bad-weight"), tr!("lesson-hint-weight"));
                config.weight = key.get_ref().to_string().parse().map_err(error)?;
            }
            None => {}
        }
        Ok(())
    }
}
