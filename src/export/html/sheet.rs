//! One drawing that fills one sheet of paper of any size.

use super::document;
use crate::export::font::FAMILY;
use crate::export::svg::Drawing;

/// The page. It asks the printer to turn the paper if the drawing is wider than it is high.
pub(in crate::export) fn sheet(title: &str, drawing: &Drawing) -> String {
    let turn = if drawing.width > drawing.height { "landscape" } else { "portrait" };
    let style = format!(
        "@page {{ size: {turn}; margin: 8mm }}
html, body {{ height: 100%; margin: 0; background: #fff; font-family: {FAMILY} }}
svg {{ display: block; width: 100%; height: 100% }}
"
    );
    document(title, &style, &(drawing.inline(&drawing.elements) + "\n"))
}
