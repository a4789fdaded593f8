//! `--lesson`: a whole lesson as slides.

use std::collections::BTreeSet;
use std::io::Write;

use anyhow::ensure;

use super::searches::Searches;
use crate::cli::output::note;
use crate::count::Budget;
use crate::export::{Deck, PaneKind, Picture, Side};
use crate::lesson::{Lesson, Page};
use crate::text::{count, tr};

/// `picture` has the looks that the flags ask for.
pub fn write(lesson: &Lesson, picture: &Picture, budget: Budget, out: &mut dyn Write) -> anyhow::Result<()> {
    let cells: usize = lesson.pages.iter().map(|page| page.maze.rows() * page.maze.cols() * page.solvers.len()).sum();
    ensure!(
        cells <= Deck::MOST_CELLS && lesson.pages.len() <= Deck::MOST_STEPS,
        tr!("slides-lesson-too-large", pages = count(Deck::MOST_STEPS), cells = count(Deck::MOST_CELLS))
    );
    let title = if picture.title.is_empty() { &lesson.title } else { &picture.title };
    let mut deck = Deck::new(title, picture.palette);
    deck.add_cover(&lesson.about);
    let mut notes = BTreeSet::new();
    for page in &lesson.pages {
        let mut searches = Searches::new(&page.maze, &page.solvers, budget);
        searches.go_with_progress(&page.target)?;
        let picture = Picture {
            caption: format!("{title} · {}", searches.facts()),
            title: String::new(),
            panes: if picture.panes.is_empty() { usual_panes(page) } else { picture.panes.clone() },
            is_side_by_side: page.solvers.len() > 1,
            ..picture.clone()
        };
        notes.extend(searches.notes_on_code(&picture));
        searches.hides_next = page.question.is_some() || page.leads_to_question;
        searches.show(&picture, |sides| Ok(deck.add_lesson_page(page, &pointing(sides, page), &picture)?))?;
        if let Some(question) = &page.question {
            searches.hides_next = false;
            searches.show(&picture, |sides| Ok(deck.add_answer(question, &pointing(sides, page), &picture)?))?;
        }
    }
    notes.into_iter().for_each(note);
    Ok(deck.finish(out)?)
}

fn pointing<'a>(sides: Vec<Side<'a>>, page: &Page) -> Vec<Side<'a>> {
    sides.into_iter().map(|side| Side { point: page.point, ..side }).collect()
}

/// Side by side there is room for one pane: the one in which the two differ most.
fn usual_panes(page: &Page) -> Vec<PaneKind> {
    match page.solvers[..] {
        [first, second] if first.method == second.method => vec![PaneKind::Code],
        [_, _] => vec![PaneKind::Stack],
        _ => vec![PaneKind::Code, PaneKind::Stack],
    }
}
