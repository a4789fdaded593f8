//! The catalogue of sentences, in [Fluent](https://projectfluent.org) syntax.
//!
//! Code names a sentence by its id and supplies the values. The catalogue holds the words, the word order and the
//! plurals, so a translation changes no code. `CAPITAL($value)` in a message starts the value with a capital letter.

use std::cell::RefCell;
use std::fmt::Display;

use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use memchr::memmem;

use super::locale::LANGUAGES;
use super::{Locale, grouped};

const ENGLISH: &str = LANGUAGES[Locale::ENGLISH.0].catalogue;

type Bundle = FluentBundle<FluentResource>;

thread_local! {
    /// For each language, the messages that have been asked for. To parse them all would take longer than most
    /// commands do.
    static BUNDLES: RefCell<Vec<Bundle>> = RefCell::new(Locale::all().map(empty_bundle).collect());
}

fn empty_bundle(locale: Locale) -> Bundle {
    let mut bundle = FluentBundle::new(vec![locale.tag().parse().expect("a language tag")]);
    // Terminals draw Unicode's isolation marks as boxes.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) if number.options.use_grouping => Some(grouped(number.value)),
        _ => None,
    }));
    let capital = bundle.add_function("CAPITAL", |values, _| match values {
        [FluentValue::String(text)] => {
            let mut letters = text.chars();
            letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect::<String>().into()
        }
        _ => FluentValue::Error,
    });
    capital.expect("it is the only function");
    bundle
}

/// Adds the message `id` to `bundle`, and those that it refers to. One that is not yet translated is in English.
fn load(bundle: &mut Bundle, catalogue: &str, id: &str) {
    if bundle.has_message(id) {
        return;
    }
    let Some(source) = source_of(id, catalogue).or_else(|| source_of(id, ENGLISH)) else { return };
    bundle.add_resource_overriding(FluentResource::try_new(source.into()).expect("the catalogue is valid Fluent"));
    let placeables = source.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0.trim()));
    for other in placeables.filter(|text| text.starts_with(|first: char| first.is_ascii_lowercase())) {
        load(bundle, catalogue, other);
    }
}

/// The lines of one message. They end where the next message or comment begins.
fn source_of<'a>(id: &str, catalogue: &'a str) -> Option<&'a str> {
    let rest = &catalogue[memmem::find(catalogue.as_bytes(), format!("\n{id} =").as_bytes())? + 1..];
    let begins_entry = |&at: &usize| rest[at..].starts_with(|first: char| first.is_ascii_alphabetic() || first == '#');
    Some(&rest[..rest.match_indices('\n').map(|(at, _)| at + 1).find(begins_entry).unwrap_or(rest.len())])
}

/// The sentence with this id, filled in: `tr!("path-length", moves = count(13), from = "(0,0)")`.
///
/// A value is a [`count`], or anything that has `Display`.
macro_rules! tr {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::text::translate($id, &[$((stringify!($name), &$value as &dyn $crate::text::Argument)),*])
    };
}
pub(crate) use tr;

/// What `tr!` calls. Use it directly where one list of values serves several ids.
pub fn translate(id: &str, values: &[(&str, &dyn Argument)]) -> String {
    // A value may ask for a sentence of its own, so the values come before the bundle is borrowed.
    let values: FluentArgs = values.iter().map(|&(name, value)| (name, value.to_fluent())).collect();
    BUNDLES.with_borrow_mut(|bundles| {
        let Locale(at) = Locale::current();
        load(&mut bundles[at], LANGUAGES[at].catalogue, id);
        let Some(pattern) = bundles[at].get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "the catalogue has no `{id}`");
            return id.into();
        };
        let mut errors = Vec::new();
        let sentence = bundles[at].format_pattern(pattern, Some(&values), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "`{id}`: {errors:?}");
        sentence
    })
}

/// A value that can stand in a sentence.
pub trait Argument {
    /// The value as Fluent takes it.
    fn to_fluent(&self) -> FluentValue<'static>;
}

impl<T: Display> Argument for T {
    fn to_fluent(&self) -> FluentValue<'static> {
        self.to_string().into()
    }
}

/// A number of things. See [`count`].
pub struct Count(String);

/// A whole number of any size that chooses between singular and plural, and is shown with commas: `1,200`.
pub fn count(number: impl Display) -> Count {
    Count(number.to_string())
}

impl Argument for Count {
    fn to_fluent(&self) -> FluentValue<'static> {
        // Fluent's numbers are floats. A larger number goes as text, which takes the default plural form.
        match self.0.parse::<u32>() {
            Ok(small) => FluentNumber::new(small.into(), FluentNumberOptions::default()).into(),
            Err(_) => grouped(&self.0).into(),
        }
    }
}

#[cfg(test)]
mod tests;
