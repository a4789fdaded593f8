//! Choosing the order of a sweep. Each edge that is kept out of the cut saves nearly two thirds of the cost.

use rustc_hash::FxHashSet;

use super::frontier::{Frontier, Window};
use super::web::{Port, Web, rim};
use crate::maze::{Grid, Pos};
use crate::progress::{Cancelled, Progress};

fn knob(name: &str, default: f64) -> f64 {
    std::env::var(name).ok().and_then(|v| v.parse().ok()).unwrap_or(default)
}

/// What it costs to place one node in one trial order, in states swept.
const PLACING: f64 = 150.0;

/// An order of all the nodes, and the sum of the states at its levels.
struct Trial {
    windows: Vec<Window>,
    states: f64,
}

/// The cheapest order found, if any is narrow enough to hold.
///
/// The search goes on while it has cost less than a part of the best sweep, and less than `effort` states.
pub fn choose(web: &Web, grid: &Grid, effort: f64, progress: &Progress) -> Result<Option<Vec<Window>>, Cancelled> {
    let rim = rim(web);
    let mut best = Trial { windows: Vec::new(), states: f64::INFINITY };
    let mut spent = 0.0;
    let mut affords = |orders: usize, best: &Trial| {
        spent += (orders * web.len()) as f64 * PLACING;
        spent <= effort.min(best.states * knob("PART", 0.5))
    };
    for heading in 0..8 {
        if !affords(1, &best) && heading > 1 {
            break;
        }
        let rank = |port: Port| reading_rank(grid.pos(web[port.node()].cell), heading);
        best = straight(web, &rim, rank, best.states, progress)?.unwrap_or(best);
    }
    let debug = knob("DEBUG", 0.0) > 0.0;
    if debug {
        eprintln!("nodes {} straight {:.3e}", web.len(), best.states);
    }
    let mut random = fastrand::Rng::with_seed(0);
    for round in 0.. {
        let breadth = (knob("B0", 4.0) * knob("GROW", 1.3).powi(round)) as usize;
        if !affords(breadth, &best) {
            break;
        }
        let first = rim[random.usize(..rim.len())];
        let trial = beam(web, first, breadth, best.states, progress)?;
        if debug && let Some(t) = &trial {
            eprintln!("round {round} breadth {breadth} {:.3e}", t.states);
        }
        best = trial.unwrap_or(best);
    }
    Ok(best.states.is_finite().then_some(best.windows))
}

/// The place of `pos` when the grid is read by rows or by columns, from one of its four corners.
fn reading_rank(pos: Pos, heading: usize) -> [usize; 2] {
    let (row, col) =
        (if heading & 2 == 0 { pos.row } else { !pos.row }, if heading & 4 == 0 { pos.col } else { !pos.col });
    if heading & 1 == 0 { [row, col] } else { [col, row] }
}

/// A node that narrows the cut. Nothing is gained by leaving it for later.
fn narrows(window: &Window) -> bool {
    window.outs < window.ins
}

/// The order that follows `rank` as nearly as it can, if it has fewer states than `bound`. It suits rooms.
fn straight(
    web: &Web,
    rim: &[Port],
    rank: impl Fn(Port) -> [usize; 2],
    bound: f64,
    progress: &Progress,
) -> Result<Option<Trial>, Cancelled> {
    let mut frontier = Frontier::new(web);
    let mut trial = Trial { windows: Vec::new(), states: 0.0 };
    let mut next = rim.iter().min_by_key(|&&port| rank(port)).map(|&port| Window::first(web, port));
    while let Some(window) = next.filter(|_| trial.states < bound) {
        progress.check()?;
        trial.states += frontier.states_after(web, window);
        trial.windows.push(window);
        frontier.advance(web, window);
        next = frontier.windows(web).min_by_key(|window| (!narrows(window), rank(window.port)));
    }
    Ok((trial.windows.len() == web.len() && trial.states < bound).then_some(trial))
}

/// The beginning of an order.
#[derive(Clone, Copy)]
struct Partial {
    frontier: Frontier,
    states: f64,
    recent: f64,
    /// A hash of the set of nodes that it has swept.
    swept: u64,
}

/// Beam search: grows the `breadth` most promising beginnings, a node at a time. It finds a maze's narrow places.
fn beam(web: &Web, first: Port, breadth: usize, bound: f64, progress: &Progress) -> Result<Option<Trial>, Cancelled> {
    let (decay, total) = (knob("DECAY", 0.5), knob("TOTAL", 0.0));
    let mut partials = vec![Partial { frontier: Frontier::new(web), states: 0.0, recent: 0.0, swept: 0 }];
    // For each level, each partial's last window and its parent in the level before.
    let mut history: Vec<Vec<(Window, u32)>> = Vec::new();
    let (mut offers, mut seen, mut next) = (Vec::new(), FxHashSet::default(), Vec::new());
    for level in 0..web.len() {
        progress.check()?;
        offers.clear();
        for (parent, partial) in partials.iter().enumerate() {
            let mut offer = |window: Window| {
                let states = partial.frontier.states_after(web, window);
                if partial.states + states < bound {
                    let score = states + partial.recent * decay + partial.states * total;
                    offers.push((score as f32, parent as u32, window));
                }
            };
            match partial.frontier.windows(web).find(narrows) {
                Some(window) => offer(window),
                None if level == 0 => offer(Window::first(web, first)),
                None => partial.frontier.windows(web).for_each(offer),
            }
        }
        offers.sort_by_key(|offer| offer.0.to_bits());
        seen.clear();
        let mut kept = Vec::with_capacity(breadth);
        for &(_, parent, window) in &offers {
            let Partial { frontier, states, recent, swept } = &partials[parent as usize];
            let swept = swept ^ fastrand::Rng::with_seed(window.port.node() as u64).u64(..);
            if kept.len() < breadth && seen.insert(swept) {
                let more = frontier.states_after(web, window);
                let mut child =
                    Partial { frontier: *frontier, states: states + more, recent: recent * decay + more, swept };
                child.frontier.advance(web, window);
                next.push(child);
                kept.push((window, parent));
            }
        }
        if kept.is_empty() {
            return Ok(None);
        }
        history.push(kept);
        partials.clear();
        std::mem::swap(&mut partials, &mut next);
    }
    let ancestors = history.iter().rev().scan(0, |at, level| {
        let window;
        (window, *at) = level[*at as usize];
        Some(window)
    });
    let mut windows: Vec<Window> = ancestors.collect();
    windows.reverse();
    Ok(Some(Trial { windows, states: partials[0].states }))
}
