//! `maze-tui learn`: the lessons.

use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use super::watch::{self, LooksArgs};
use super::{Exit, input, output};
use crate::lesson::Lesson;
use crate::text::tr;
use crate::tui::{Opening, StartOptions};

#[derive(clap::Args)]
#[command(about = "help-learn", long_about = "help-learn-long", after_help = "help-learn-examples")]
pub struct Args {
    #[arg(help = "help-learn-lesson")]
    lesson: Option<PathBuf>,
    #[arg(long, conflicts_with = "lesson", help = "help-learn-list")]
    list: bool,
    #[command(flatten)]
    looks: LooksArgs,
}

impl Args {
    pub fn run(self) -> anyhow::Result<Exit> {
        let find = |name: &PathBuf| Lesson::find(name).map_err(|error| input::explain(name, &error));
        let lesson = self.lesson.as_ref().map(find).transpose()?;
        if !self.list && io::stdout().is_terminal() {
            let opening = lesson.map_or(Opening::Lessons, Opening::Lesson);
            return watch::show(self.looks.settings(), opening, StartOptions::default());
        }
        let mut out = output::stdout();
        match lesson {
            Some(lesson) => print_text(&lesson, &mut out)?,
            None => Lesson::built_in().try_for_each(|lesson| writeln!(out, "{}", lesson.name))?,
        }
        out.flush()?;
        Ok(Exit::Done)
    }
}

/// With no terminal to draw on, the words of a lesson can still be read, and its file checked.
fn print_text(lesson: &Lesson, out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{}", lesson.title)?;
    for (at, page) in lesson.pages.iter().enumerate() {
        writeln!(out, "\n{}\n{}", tr!("lesson-page", page = at + 1, pages = lesson.pages.len()), page.text)?;
        if let Some(question) = &page.question {
            writeln!(out, "{}", question.text)?;
            for (at, choice) in question.choices.iter().enumerate() {
                writeln!(out, "  [{}] {}", at + 1, choice.text)?;
            }
        }
    }
    Ok(())
}
