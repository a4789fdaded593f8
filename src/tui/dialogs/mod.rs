//! The small windows over the screen. Each implements [`Dialog`](super::effect::Dialog).

mod chooser;
mod frame;
mod generator;
mod generator_preview;
mod help;
mod pager;
mod prompt;
mod question;
mod text_field;
mod waiting;

pub use self::chooser::{Choice, Chooser};
pub use self::generator::Generator;
pub use self::help::Help;
pub use self::pager::Pager;
pub use self::prompt::Prompt;
pub use self::question::Question;
pub use self::text_field::{paste, type_key};
pub use self::waiting::{Patience, Waiting};
