//! The catalogue of sentences, in [Fluent](https://projectfluent.org) syntax.
//!
//! Code names a sentence by its id and supplies the values. The catalogue holds the words, the word order and the
//! plurals, so a translation changes no code. `CAPITAL($value)` in a message starts the value with a capital letter.

use std::fmt::Display;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::{FluentNumber, FluentNumberOptions};
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use super::locale::LANGUAGES;
use super::{Locale, grouped};

pub(super) const ENGLISH: &str = concat!(
    include_str!("../../../locales/en.ftl"),
    include_str!("../../../locales/new/judge.ftl"),
    include_str!("../../../locales/new/grow.ftl"),
    include_str!("../../../locales/new/shape.ftl"),
    include_str!("../../../locales/new/print.ftl"),
    include_str!("../../../locales/new/chinese.ftl"),
    include_str!("../../../locales/new/lead.ftl"),
);

fn bundle(locale: Locale) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; LANGUAGES.len()] = [const { OnceLock::new() }; _];
    BUNDLES[locale.0].get_or_init(|| load(locale))
}

fn load(locale: Locale) -> FluentBundle<FluentResource> {
    let mut bundle = FluentBundle::new_concurrent(vec![locale.tag().parse().expect("a language tag")]);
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
    let resource =
        FluentResource::try_new(LANGUAGES[locale.0].catalogue.into()).expect("the catalogue is valid Fluent");
    bundle.add_resource(resource).expect("each id is in the catalogue once");
    bundle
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
    // A sentence that is not yet translated is said in English.
    let mut bundles = [Locale::current(), Locale::ENGLISH].into_iter().map(bundle);
    let Some((bundle, pattern)) = bundles.find_map(|bundle| Some((bundle, bundle.get_message(id)?.value()?))) else {
        debug_assert!(false, "the catalogue has no `{id}`");
        return id.into();
    };
    let values: FluentArgs = values.iter().map(|&(name, value)| (name, value.to_fluent())).collect();
    let mut errors = Vec::new();
    let sentence = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
    debug_assert!(errors.is_empty(), "`{id}`: {errors:?}");
    sentence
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
