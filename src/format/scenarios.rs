//! The Moving AI benchmarks' `.scen`: a line `version 1`, and then a row for each search.

use std::path::Path;

use super::lines::{self, is_blank, place};
use super::{Encoding, Error, read_bytes};
use crate::maze::{Grid, Pos};
use crate::text::{count, tr};

/// The start and the goal of each row of the scenario file at `path`, whose map is `map`.
pub fn read_scenarios(path: &Path, map: &Grid) -> Result<Vec<[Pos; 2]>, Error> {
    let bytes = read_bytes(path)?;
    let text = Encoding::default().decode(&bytes);
    let mut rows = lines::split(&text)?.into_iter().filter(|line| !is_blank(line)).peekable();
    if rows.peek().is_none() {
        return Err(Error::bad(tr!("read-empty")));
    }
    rows.next_if(|line| line.trim_start().starts_with("version"));
    rows.map(|row| ends(row, map).map_err(|(cause, field)| Error::bad(cause).at(place(&text, field)))).collect()
}

/// The ends in one row, or what is wrong and with which field.
fn ends<'a>(row: &'a str, map: &Grid) -> Result<[Pos; 2], (String, &'a str)> {
    // The map's name may have spaces in it, so the fields are counted from the end.
    let fields: Vec<&str> = row.split_ascii_whitespace().collect();
    let [_bucket, _name, .., width, height, start_x, start_y, goal_x, goal_y, length] = fields[..] else {
        return Err((tr!("scenario-too-few-fields", fields = count(fields.len())), row));
    };
    let number = |field: &'a str| field.parse().map_err(|_| (tr!("scenario-not-a-number"), field));
    let pos = |x, y| {
        let (col, row) = (number(x)?, number(y)?);
        let outside = || tr!("scenario-outside", x = col, y = row, width = map.cols(), height = map.rows());
        Some(Pos::new(row, col)).filter(|&pos| map.contains(pos)).ok_or_else(|| (outside(), x))
    };
    if (number(width)?, number(height)?) != (map.cols(), map.rows()) {
        return Err((tr!("scenario-other-size", width = map.cols(), height = map.rows()), width));
    }
    length.parse::<f64>().map_err(|_| (tr!("scenario-not-a-length"), length))?;
    Ok([pos(start_x, start_y)?, pos(goal_x, goal_y)?])
}
