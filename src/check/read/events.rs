//! The events of a trace: `push ROW COL` and `pop`, or the JSON Lines that `maze-tui trace` prints.

use super::{Remarks, cells, label, lines};
use crate::check::Point;
use crate::maze::Coords;
use crate::solver::EventKind;

/// One line of a trace.
#[derive(Debug, Clone, Copy)]
pub struct Event {
    pub line: u32,
    /// A `pop` is a `Backtrack`.
    pub kind: EventKind,
    pub point: Option<Point>,
    pub depth: Option<usize>,
}

/// An answer that holds a trace, and how to read it.
#[derive(Debug, Clone, Copy)]
pub struct Trace<'a> {
    text: &'a str,
    pub coords: Coords,
}

impl<'a> Trace<'a> {
    /// The trace in `text`, if it pushes or prunes any cell.
    pub fn new(text: &'a str, coords: Coords) -> Option<Trace<'a>> {
        let whole = Trace { text, coords };
        let lacks_cell = |event: Event| event.kind == EventKind::Push && event.point.is_none();
        let trace = whole.cut().filter(|&(_, last)| event(0, last.trim_ascii(), coords).is_some_and(lacks_cell));
        let trace = trace.map_or(whole, |(before, _)| before);
        trace
            .events()
            .any(|event| matches!(event.kind, EventKind::Push | EventKind::Prune) && event.point.is_some())
            .then_some(trace)
    }

    /// The trace before its last line, and that line, if the line may have been cut off. A program that is killed has
    /// written a whole number of buffers, so the length of the text shows this.
    fn cut(&self) -> Option<(Trace<'a>, &'a str)> {
        let (text, last) = self.text.rsplit_once('\n').filter(|_| self.text.len().is_multiple_of(4096))?;
        Some((Trace { text, ..*self }, last))
    }

    /// The trace without `line`, if that is its last and may have been cut within a number.
    pub fn without_cut(&self, line: u32) -> Option<Trace<'a>> {
        let (before, last) = self.cut()?;
        let is_last = before.text.split('\n').count() + 1 == line as usize;
        (is_last && last.ends_with(|c: char| c.is_ascii_digit())).then_some(before)
    }

    pub fn events(&self) -> impl Iterator<Item = Event> + use<'a> {
        let coords = self.coords;
        lines::numbered(self.text).filter_map(move |(number, line)| event(number, line, coords))
    }

    /// What the other lines said.
    pub fn remarks(&self) -> Remarks {
        let mut remarks = Remarks::default();
        let is_event =
            |number, line: &str| line.starts_with("{\"step\":") || event(number, line, self.coords).is_some();
        let other_lines = lines::numbered(self.text).filter(|&(number, line)| !is_event(number, line));
        other_lines.for_each(|(number, line)| remarks.record(number, line));
        remarks
    }
}

fn event(number: u32, line: &str, coords: Coords) -> Option<Event> {
    if line.starts_with('{') { json(number, line) } else { plain(number, line, coords) }
}

fn json(number: u32, line: &str) -> Option<Event> {
    use EventKind::{Backtrack, Done, Mark, Prune, Push, Solution, Visit};
    #[derive(serde::Deserialize)]
    struct Record<'a> {
        event: &'a str,
        cell: Option<[f64; 2]>,
        depth: Option<f64>,
    }
    // Do not parse a path in JSON, which is long. A line with no `}` at its end was cut off.
    (line.contains("\"event\"") && line.ends_with('}')).then_some(())?;
    let Ok(Record { event, cell, depth }) = serde_json::from_str(line) else {
        return Some(Event { line: number, kind: Push, point: None, depth: None });
    };
    let names = [Push, Mark, Backtrack, Solution, Prune, Visit, Done].map(|kind| (kind.name(), kind));
    let (_, kind) =
        names.into_iter().chain([("pop", Backtrack)]).find(|(name, _)| name.eq_ignore_ascii_case(event.trim()))?;
    let whole = |number: f64| (number as i32).clamp(-cells::LARGEST, cells::LARGEST);
    let point = cell.map(|cell| Point::read(cell.map(whole), Coords::default()));
    Some(Event { line: number, kind, point, depth: depth.map(|depth| depth as usize) })
}

/// `push` or `pop` as the first word, or the second after a tag such as `DEBUG:` or `step 12`.
fn plain(number: u32, line: &str, coords: Coords) -> Option<Event> {
    const VERBS: [(&[&str], EventKind); 2] =
        [(&["push", "pushed", "pushing"], EventKind::Push), (&["pop", "popped", "popping"], EventKind::Backtrack)];
    let head = &line.as_bytes()[..line.len().min(40)];
    memchr::memchr2(b'p', b'P', head)?;
    let (word, kind) = label::words(&line[..line.floor_char_boundary(head.len())]).take(2).find_map(|word| {
        let verb = VERBS.iter().find(|(forms, _)| forms.iter().any(|form| form.eq_ignore_ascii_case(word)))?;
        Some((word, verb.1))
    })?;
    let (tag, rest) = line.split_once(word)?;
    // In `push depth 3: (1,2)` the cell is what the brackets hold.
    let cell = rest.find('(').map(|at| &rest[at..]).filter(|cell| cells::numbers(cell).nth(1).is_some());
    let mut numbers = cells::numbers(cell.unwrap_or(rest)).map(|(value, _)| value);
    let (first, second) = (numbers.next(), numbers.next());
    let point = first.zip(second).map(|(first, second)| Point::read([first, second], coords));
    // These are sentences: `No pop here`, `push count: 133`.
    let is_tag = !label::has_words(tag) || tag.trim_end().ends_with(|c: char| !c.is_alphabetic());
    let is_total = second.is_none() && first.is_some() && (label::has_words(rest) || rest.contains([':', '=']));
    let is_prose = first.is_none() && label::words(rest).nth(1).is_some();
    (is_tag && !is_total && !is_prose).then_some(Event { line: number, kind, point, depth: None })
}
