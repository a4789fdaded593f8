//! What the terminal can show.
//!
//! With 256 colours or more, the maze is painted on its own floor. With fewer, it is drawn in characters and sets no
//! background. Text keeps the terminal's background if that suits the theme. Otherwise the whole page is painted.

#[cfg(test)]
mod contrast_tests;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use rustc_hash::FxHashMap;
use termprofile::{DetectorSettings, TermProfile};

pub use crate::pane::Tone;
use crate::picture::{Palette, Rgb};

/// How many colours there are.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Colours {
    /// No colour at all
    #[value(help = "help-colours-none")]
    None,
    /// The 16 basic colours
    #[value(name = "16", help = "help-colours-16")]
    Basic,
    /// 256 colours
    #[value(name = "256", help = "help-colours-256")]
    Indexed,
    /// 24-bit colour
    #[default]
    #[value(help = "help-colours-true")]
    True,
}

impl Colours {
    /// What the environment says of standard output; `NO_COLOR` is heeded.
    pub fn detect() -> Colours {
        // The convention is that any value counts, and termprofile heeds only a few.
        if std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()) {
            return Colours::None;
        }
        match TermProfile::detect(&std::io::stdout(), DetectorSettings::new().enable_tmux_info(false)) {
            TermProfile::NoTty | TermProfile::NoColor => Colours::None,
            TermProfile::Ansi16 => Colours::Basic,
            // tmux passes 24-bit colour on, or brings it down itself, so its word can be taken.
            TermProfile::Ansi256 if std::env::var("COLORTERM").is_ok_and(|term| term == "truecolor") => Colours::True,
            TermProfile::Ansi256 => Colours::Indexed,
            TermProfile::TrueColor => Colours::True,
        }
    }
}

/// The look of the whole screen.
#[derive(Debug, Clone, Copy, Default)]
pub struct Theme {
    /// How many colours to use.
    pub colours: Colours,
    /// The colours.
    pub palette: Palette,
    /// Whether the terminal's own background is dark or light, if it has told.
    pub terminal: Option<Palette>,
    /// Use no character outside ASCII.
    pub ascii: bool,
    /// Draw walls as thin lines.
    pub thin_walls: bool,
}

impl Theme {
    /// Whether the maze is painted, not drawn in characters.
    pub(super) fn paints(self) -> bool {
        !self.ascii && matches!(self.colours, Colours::Indexed | Colours::True)
    }

    /// Whether a wall that is drawn in characters is a solid block. With neither blocks nor colours, it is plain text.
    pub(super) fn has_solid_walls(self) -> bool {
        !self.ascii || self.colours != Colours::None
    }

    pub(super) fn tone(self, tone: Tone) -> Style {
        let (on_dark, on_light) = match tone {
            Tone::Plain => return Style::new(),
            Tone::Dim => ((247, Color::Gray), (241, Color::DarkGray)),
            Tone::Accent => ((214, Color::Yellow), (130, Color::Magenta)),
            Tone::Good => ((78, Color::Green), (28, Color::Green)),
            Tone::Bad => ((210, Color::LightRed), (160, Color::Red)),
            Tone::Info => ((75, Color::LightBlue), (25, Color::Blue)),
            Tone::Lit => ((183, Color::Cyan), (91, Color::Blue)),
        };
        let page = if self.paints() { self.palette } else { self.terminal.unwrap_or(self.palette) };
        let (indexed, basic) = if page == Palette::Dark { on_dark } else { on_light };
        match self.colours {
            Colours::None => Style::new(),
            Colours::Basic => Style::new().fg(basic),
            Colours::Indexed | Colours::True => Style::new().fg(Color::Indexed(indexed)),
        }
    }

    pub(super) fn strong(self, tone: Tone) -> Style {
        self.tone(tone).add_modifier(Modifier::BOLD)
    }

    pub(super) fn selected(self, tone: Tone) -> Style {
        self.tone(tone).add_modifier(Modifier::REVERSED)
    }

    /// Brings a finished frame down to what the terminal has.
    pub(super) fn adapt(self, buffer: &mut Buffer) {
        if self.ascii {
            super::ascii::flatten(buffer, self.has_solid_walls());
        }
        if self.paints() && self.palette != self.terminal.unwrap_or_default() {
            let (paper, ink) = (colour(self.palette.paper()), colour(self.palette.paper().contrast()));
            for cell in &mut buffer.content {
                cell.bg = if cell.bg == Color::Reset { paper } else { cell.bg };
                cell.fg = if cell.fg == Color::Reset { ink } else { cell.fg };
            }
        }
        if self.colours == Colours::Indexed {
            let mut nearest = FxHashMap::default();
            for colour in buffer.content.iter_mut().flat_map(|cell| [&mut cell.fg, &mut cell.bg]) {
                if let Color::Rgb(red, green, blue) = *colour {
                    let convert = || termprofile::rgb_to_ansi256(anstyle::RgbColor(red, green, blue));
                    *colour = Color::Indexed(*nearest.entry([red, green, blue]).or_insert_with(convert));
                }
            }
        }
    }
}

#[inline]
pub fn colour(Rgb(red, green, blue): Rgb) -> Color {
    Color::Rgb(red, green, blue)
}
