//! Holds the code and the catalogue against each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;
use regex_lite::Regex;

use super::{ENGLISH, LANGUAGES, Locale, count, empty_bundle, load, source_of};

/// Names that programs read, and that only look like ids.
const NOT_IDS: &[&str] = &["maze-tui", "stack-overflow", "stack-and-queue"];

/// The text of every source file under `folder`.
fn source(folder: &Path) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let text = paths.map(|path| if path.is_dir() { source(&path) } else { fs::read_to_string(path).unwrap() });
    text.collect::<String>().lines().filter(|line| !line.trim_start().starts_with("//")).collect::<Vec<_>>().join("\n")
}

/// Each message's id, and the names of the values that it needs.
fn messages() -> BTreeMap<&'static str, BTreeSet<String>> {
    names_in(ENGLISH, "VariableReference")
}

/// Each id of `catalogue`, and the names in its message that follow `kind` in the syntax tree.
fn names_in(catalogue: &'static str, kind: &str) -> BTreeMap<&'static str, BTreeSet<String>> {
    let name = Regex::new(&format!(r#"{kind} \{{ id: Identifier \{{ name: "([\w-]+)""#)).unwrap();
    let entries = fluent_syntax::parser::parse(catalogue).unwrap().body.into_iter();
    let messages = entries.filter_map(|entry| if let Entry::Message(message) = entry { Some(message) } else { None });
    let names = |tree: String| name.captures_iter(&tree).map(|found| found[1].to_owned()).collect();
    messages.map(|message| (message.id.name, names(format!("{:?}", message.value)))).collect()
}

/// The start of `code`, up to the bracket that closes one that was opened before it.
fn rest_of_call(code: &str) -> &str {
    let mut depth = 1;
    let end = code.find(|c| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    });
    &code[..end.unwrap_or(code.len())]
}

#[test]
fn every_call_names_a_message_and_gives_its_values() {
    let (code, messages) = (source(Path::new("src")), messages());
    for call in Regex::new(r#"\btr!\(\s*"([^"]+)""#).unwrap().captures_iter(&code) {
        let (id, values) = (&call[1], rest_of_call(&code[call.get(0).unwrap().end()..]));
        for name in messages.get(id).unwrap_or_else(|| panic!("the catalogue has no `{id}`")) {
            assert!(values.contains(&format!(" {name} =")), "`{id}` needs `{name}`");
        }
    }
}

/// An id that reaches `tr!` through a table or a variable is known by its first word, which other ids share.
#[test]
fn every_literal_that_looks_like_an_id_names_a_message() {
    let (code, messages) = (source(Path::new("src")), messages());
    let prefixes: BTreeSet<_> = messages.keys().filter_map(|id| Some(id.split_once('-')?.0)).collect();
    let literals = Regex::new(r#""(([a-z]+)(-[a-z0-9]+)+)""#).unwrap();
    let ids = literals.captures_iter(&code).filter(|found| prefixes.contains(&found[2]));
    let is_unknown = |id: &String| !messages.contains_key(&**id) && !NOT_IDS.contains(&&**id);
    let unknown: Vec<_> = ids.map(|found| found[1].to_owned()).filter(is_unknown).collect();
    assert!(unknown.is_empty(), "{unknown:?}");
}

#[test]
fn every_message_is_used() {
    let code = source(Path::new("src"));
    let is_used = |id: &str| code.contains(&format!("\"{id}\"")) || ENGLISH.contains(&format!("{{ {id} }}"));
    let unused: Vec<_> = messages().into_keys().filter(|id| !is_used(id)).collect();
    assert!(unused.is_empty(), "{unused:?}");
}

#[test]
fn a_count_of_any_size_gets_its_commas_and_its_plural() {
    let years = |number: &str| tr!("duration-years", amount = count(number));
    assert_eq!(["1", "0", "1200"].map(years), ["1 year", "0 years", "1,200 years"]);
    assert_eq!(years("12345678901234567890123"), "12,345,678,901,234,567,890,123 years");
}

/// A translation may choose between forms where English does not, and the other way round. But it shows every value
/// that English shows, and needs no other.
#[test]
fn every_language_has_every_sentence_and_no_other_with_the_same_values() {
    const SHOWN: &str = r"Inline\((?:FunctionReference .*?)?VariableReference";
    let (needed, shown) = (messages(), names_in(ENGLISH, SHOWN));
    let parts = names_in(ENGLISH, "MessageReference");
    let mut faults = Vec::new();
    for locale in Locale::all() {
        let (catalogue, tag) = (LANGUAGES[locale.0].catalogue, locale.tag());
        let [its_needed, its_shown, its_parts] =
            ["VariableReference", SHOWN, "MessageReference"].map(|kind| names_in(catalogue, kind));
        let missing = needed.keys().filter(|id| !its_needed.contains_key(*id));
        faults.extend(missing.map(|id| format!("{tag} lacks `{id}`")));
        for id in its_needed.keys() {
            if !needed.contains_key(id) {
                faults.push(format!("{tag} has `{id}` left over"));
            } else if !its_needed[id].is_subset(&needed[id]) || its_shown[id] != shown[id] || its_parts[id] != parts[id]
            {
                faults.push(format!("`{id}` has other values in {tag}"));
            }
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_message_that_is_loaded_alone_is_as_it_is_in_the_whole_file() {
    for locale in Locale::all() {
        let catalogue = LANGUAGES[locale.0].catalogue;
        let mut parts = names_in(catalogue, "MessageReference");
        for entry in fluent_syntax::parser::parse(catalogue).unwrap().body {
            let Entry::Message(whole) = entry else { continue };
            let id = whole.id.name;
            let its_parts = parts.remove(id).unwrap_or_else(|| panic!("`{id}` is there twice"));
            let alone = fluent_syntax::parser::parse(source_of(id, catalogue).expect(id)).unwrap().body;
            assert!(matches!(&alone[..], [Entry::Message(alone)] if alone.value == whole.value), "{id}");
            let mut bundle = empty_bundle(locale);
            load(&mut bundle, catalogue, id);
            assert!(its_parts.iter().all(|part| bundle.has_message(part)), "{id}");
        }
    }
}
