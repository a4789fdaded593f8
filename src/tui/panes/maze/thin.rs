//! Walls as thin lines, in characters.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::signs::{middle_column, middle_row};
use crate::maze::{Cell, Dir, DirSet};
use crate::picture::{Background, Look, Scene, ThinWall};
use crate::tui::theme::{Theme, Tone, colour};

/// By [`DirSet::bits`]. With no colour the lines are double, so that they differ from those of a path.
const SINGLE: [char; 16] = ['■', '╵', '╷', '│', '╴', '┘', '┐', '┤', '╶', '└', '┌', '├', '─', '┴', '┬', '┼'];
const DOUBLE: [char; 16] = ['■', '║', '║', '║', '═', '╝', '╗', '╣', '═', '╚', '╔', '╠', '═', '╩', '╦', '╬'];

/// How `cell` looks. A wall stays a block inside a thick wall, and where it has a diagonal, which no character joins.
pub fn look(scene: &Scene, cell: Cell) -> Look {
    let look = scene.thin_look(cell);
    match look.background {
        Background::ThinWall(wall) if wall.slants() || wall.solid.len() == Dir::DIAGONAL.len() => {
            Look { background: Background::Wall, ..look }
        }
        _ => look,
    }
}

fn style(theme: Theme) -> Style {
    if theme.paints() { Style::new().fg(colour(theme.palette.thin_wall())) } else { theme.tone(Tone::Dim) }
}

/// Draws the lines of the cell at `place`, on its floor.
pub fn draw(buffer: &mut Buffer, theme: Theme, place: Rect, ThinWall { arms, .. }: ThinWall) {
    let (signs, style) = (if theme.paints() { &SINGLE } else { &DOUBLE }, style(theme));
    let (x, y) = (middle_column(place), middle_row(place));
    let mut put = |at: (u16, u16), sides: DirSet| _ = buffer[at].set_char(signs[sides.bits()]).set_style(style);
    put((x, y), arms);
    for dir in arms {
        let straight = DirSet::default().with(dir).with(dir.opposite());
        match dir {
            Dir::Up => (place.y..y).for_each(|y| put((x, y), straight)),
            Dir::Down => (y + 1..place.bottom()).for_each(|y| put((x, y), straight)),
            Dir::Left => (place.x..x).for_each(|x| put((x, y), straight)),
            _ => (x + 1..place.right()).for_each(|x| put((x, y), straight)),
        }
    }
}
