//! How the cells of a maze look while it is being made.

use rustc_hash::FxHashMap;

use super::{Background, Label, LegendItem, LineKind, Look, Marker, Sign};
use crate::generate::{Change, Deed, Keeps, Making, Move};
use crate::maze::{Cell, Dir, DirSet, Pos};

/// The letters of sets. Those of the start and the goal are left out, and so are those that look like other signs.
const LETTERS: &[u8] = b"abcdefghijkmnpqrstuvwyzABCDFGHJKLMNPQRTUVWYZ";
/// Of a longer loop, only so many erased posts show.
const MOST_ERASED: usize = 300;

/// A making at one step.
pub(super) struct MakingScene<'a> {
    pub making: &'a Making,
    keeps: Keeps,
    pub head: Option<Cell>,
    signs: FxHashMap<Cell, Sign>,
    /// The place in the list at which the walk has just run into itself.
    crossing: Option<usize>,
}

impl<'a> MakingScene<'a> {
    pub fn new(making: &'a Making) -> MakingScene<'a> {
        let mut scene =
            MakingScene { making, keeps: making.keeps(), head: None, signs: FxHashMap::default(), crossing: None };
        let Some(Move { deed, cell, .. }) = making.latest() else { return scene };
        scene.head = match deed {
            Deed::Return => making.list().last().copied(),
            // These are about many cells, and the head would hide one of them.
            Deed::Build | Deed::Chamber | Deed::Corridor | Deed::Widen => None,
            _ => Some(cell),
        };
        match (deed, scene.head) {
            (Deed::Mark | Deed::Return, Some(head)) => {
                let sign = |dir| (making.grid().neighbour(head, dir), Sign::Later(dir));
                scene.signs.extend(making.ways_on(head).into_iter().map(sign));
            }
            (Deed::Cross, _) => scene.crossing = making.place(cell),
            (Deed::Erase, _) => {
                scene.signs.extend(making.changed(Change::Pop).take(MOST_ERASED).map(|post| (post, Sign::Freed)));
            }
            _ => {}
        }
        scene
    }

    pub fn look(&self, cell: Cell) -> Look {
        let (making, grid) = (self.making, self.making.grid());
        let is_open = grid.is_open(cell);
        let mut look = Look::bare(if is_open { Background::Floor } else { Background::Wall });
        match self.keeps {
            Keeps::Stack | Keeps::Walk => self.add_line(cell, &mut look),
            Keeps::Frontier if making.place(cell).is_some() => look.background = Background::Waiting,
            Keeps::Sets if is_open => self.add_set(grid.pos(cell), &mut look),
            Keeps::Chambers if is_open && self.is_in_chamber(grid.pos(cell)) => look.background = Background::Marked(0),
            _ => {}
        }
        look.sign = self.signs.get(&cell).copied();
        look.marker = (self.head == Some(cell)).then_some(Marker::Head);
        let is_post = |Pos { row, col }| row % 2 == 0 && col % 2 == 0;
        if self.keeps == Keeps::Walk && look == Look::bare(Background::Floor) && is_post(grid.pos(cell)) {
            look.sign = Some(Sign::Post);
        }
        look
    }

    /// No two sets have the same label. There are too few colours and letters for every room, so a room with no door
    /// is plain, and a set with no letter has a number.
    fn add_set(&self, pos: Pos, look: &mut Look) {
        let set = self.making.sets().of(pos);
        if let Some(tag) = set.tag {
            look.background = Background::Set((tag % u32::from(Background::HUES)) as u8);
        }
        let (letter, is_room) = (set.tag.and_then(|tag| LETTERS.get(tag as usize)), pos.row & pos.col & 1 == 1);
        look.label = is_room.then(|| letter.map_or(Label::Whole(set.root + 1), |&letter| Label::Name(letter.into())));
    }

    fn is_in_chamber(&self, Pos { row, col }: Pos) -> bool {
        let holds =
            |[first, last]: [Pos; 2]| (first.row..=last.row).contains(&row) && (first.col..=last.col).contains(&col);
        self.making.chambers().next().is_some_and(holds)
    }

    /// The line joins rooms or posts, so `cell` is either one of those or lies between two.
    fn add_line(&self, cell: Cell, look: &mut Look) {
        let grid = self.making.grid();
        let (mut sides, mut earliest) = (DirSet::default(), self.making.place(cell));
        for dir in Dir::ALL {
            let next = grid.neighbour(cell, dir);
            let link = self.link(cell, grid.neighbour(next, dir));
            let through = self.link(grid.neighbour(cell, dir.opposite()), next);
            sides = sides.with(link.or(through).map(|_| dir));
            earliest = earliest.or(through);
        }
        look.path = earliest.map(|_| (sides, LineKind::Path));
        if self.crossing.is_some_and(|crossing| earliest >= Some(crossing)) {
            look.background = Background::Trapped;
        }
    }

    /// If the line runs from one cell straight to the other, the earlier of their places in the list.
    fn link(&self, one: Cell, other: Cell) -> Option<usize> {
        let (one, other) = (self.making.place(one)?, self.making.place(other)?);
        let (earlier, later) = (one.min(other), one.max(other));
        let closes_loop = self.crossing == Some(earlier) && later + 1 == self.making.list().len();
        (earlier + 1 == later || closes_loop).then_some(earlier)
    }
}

/// The legend of a `making`. It is the same at every step, so that nothing in it moves.
pub(super) fn legend(making: &Making) -> Vec<LegendItem> {
    let kept: &[_] = match making.script().keeps {
        Keeps::Stack => &[LegendItem::Path, LegendItem::Solid],
        Keeps::Frontier => &[LegendItem::Frontier],
        Keeps::Sets => &[LegendItem::Set, LegendItem::LoneRoom],
        Keeps::Walk => &[LegendItem::Post, LegendItem::Walk, LegendItem::Loop, LegendItem::Erased],
        Keeps::Chambers => &[LegendItem::Chamber],
        Keeps::Nothing => &[],
    };
    [&[LegendItem::Wall, LegendItem::Head], kept].concat()
}
