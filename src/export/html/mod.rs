//! Web pages that need no other file and no network: slides, worksheets, and a maze to print.

mod deck;
mod rules;
mod sheet;
mod worksheet;

pub use self::deck::Deck;
pub(super) use self::sheet::sheet;
pub use self::worksheet::Worksheet;
use super::svg::escaped;

/// A whole page. `style` and `body` are written as they are.
fn document(title: &str, style: &str, body: &str) -> String {
    format!(
        r#"<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8"/>
<meta name="generator" content="maze-tui"/>
<meta name="viewport" content="width=device-width,initial-scale=1"/>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'"/>
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
{body}</body>
</html>
"#,
        language = crate::text::tr!("html-language"),
        title = escaped(title),
    )
}

/// An element that holds only `text`.
fn element(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>", escaped(text))
}
