//! The solvers of a page, and their settings.

use toml::Spanned;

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
        let marks_from = self.marks_from(page)?.or(before.map(|before| before.solvers[0].marks_from)).unwrap_or(0);
        solvers.iter_mut().for_each(|config| config.marks_from = marks_from);
        if let Some(method) = self.named::<Method>(&page.versus)? {
            solvers = vec![solvers[0], solvers[0].plain(method)];
        }
        self.set_variants(page, &mut solvers)?;
        self.set_estimate(page, &mut solvers)?;
        Ok(solvers)
    }

    fn marks_from(&self, page: &PageTable) -> Result<Option<u8>, Error> {
        let Some(key) = &page.marks_from else { return Ok(None) };
        let digit = u8::try_from(*key.get_ref()).ok().filter(|&number| number <= 9);
        digit
            .map(Some)
            .ok_or_else(|| self.error(key.span(), tr!("lesson-bad-marks-from"), tr!("lesson-hint-marks-from")))
    }

    fn set_variants(&self, page: &PageTable, solvers: &mut [Config]) -> Result<(), Error> {
        for (key, variant) in [(&page.prune, Variant::Prune), (&page.ties, Variant::Ties)] {
            let Some(key) = key else { continue };
            let takes = |config: Config| config.method.has_variant(variant) && config.mistake().is_none();
            for config in self.takers(solvers, key, variant.name(), takes)? {
                if *key.get_ref() != (config.variant() == Some(variant)) {
                    *config = config.toggled(variant);
                }
            }
        }
        Ok(())
    }

    fn set_estimate(&self, page: &PageTable, solvers: &mut [Config]) -> Result<(), Error> {
        if let Some(key) = &page.heuristic {
            for config in self.takers(solvers, key, "heuristic", |config| config.method.takes_heuristic())? {
                config.heuristic = self.named::<Heuristic>(&page.heuristic)?;
            }
        }
        if let Some(key) = &page.weight {
            let error = |_| self.error(key.span(), tr!("lesson-bad-weight"), tr!("lesson-hint-weight"));
            for config in self.takers(solvers, key, "weight", |config| config.method.takes_weight())? {
                config.weight = key.get_ref().to_string().parse().map_err(error)?;
            }
        }
        Ok(())
    }

    /// The solvers that `key` is for, or an error if there is none. As with a flag, it is for each that `takes` it, but
    /// a solver beside itself is shown with and without it.
    fn takers<'a, T>(
        &self,
        solvers: &'a mut [Config],
        key: &Spanned<T>,
        name: &str,
        takes: impl Fn(Config) -> bool,
    ) -> Result<Vec<&'a mut Config>, Error> {
        let first = solvers[0];
        let open_to_keys = if solvers.iter().all(|config| config.method == first.method) { 1 } else { 2 };
        let takers = Vec::from_iter(solvers.iter_mut().take(open_to_keys).filter(|config| takes(**config)));
        if takers.is_empty() {
            let cause = tr!("lesson-no-variant", solver = first.title(), key = name);
            return Err(self.error(key.span(), cause, tr!("lesson-hint-leave-out")));
        }
        Ok(takers)
    }
}
