//! The messages with which programs crash.

use std::sync::LazyLock;

use regex_lite::Regex;

/// How a program died, by the message that it left.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Crash {
    /// Its call stack overflowed.
    Overflow,
    /// It indexed outside an array.
    Index,
    /// It touched memory that is not its own, which can be either of those.
    Memory,
    /// Some other way.
    Other,
    /// An indented line of the message, which quotes the source or names a place in it.
    Quoted,
}

/// The lines with which Python, Java, C#, JavaScript, Ruby, Go, Rust, C, C++ and shells report a crash.
static CRASH: LazyLock<Regex> = LazyLock::new(|| {
    let forms = [
        r"Traceback \(most recent call last\)",
        r"([\w$]+\.)*[A-Z]\w+(Error|Exception)(:.*)?$",
        r"Exception in thread ",
        r"Unhandled [Ee]xception",
        r"(\S+: )*(line \d+: +)?(\d+ +)?(Segmentation fault|Bus error|Aborted|Floating point exception|段错误)( *\(| +\S*/|:|$)",
        r"terminate called ",
        r"\*\*\* stack smashing",
        r"=+\d+=+ERROR: ",
        r"thread '.*(panicked at|has overflowed its stack)",
        r"(panic|fatal error|fatal runtime error): ",
        // What Dev-C++, Code::Blocks and CLion say on Windows.
        r"Process (exited|returned|finished) .*(3221225\d{3}|0xC0000\w{3})",
        r"Stack overflow\.?$",
        r"\S+:\d+:in .*Error\)$",
    ];
    Regex::new(&format!("^({})", forms.join("|"))).expect("a valid pattern")
});

pub fn crash(line: &str) -> Option<Crash> {
    // The pattern is slow, and nearly every line has none of these.
    const SIGNS: [&str; 13] = [
        "Process",
        "rror",
        "xception",
        "Traceback",
        "fault",
        "Aborted",
        "错误",
        "terminate",
        "smash",
        "ERROR",
        "panic",
        "overflow",
        "thread",
    ];
    let has = |signs: &[&str]| signs.iter().any(|sign| line.contains(sign));
    (has(&SIGNS) && CRASH.is_match(line)).then(|| match () {
        () if has(&["Recursion", "verflow", "call stack size", "too deep", "3221225725", "C00000FD"]) => {
            Crash::Overflow
        }
        () if has(&["IndexError", "IndexOutOf", "index out of", "out_of_range"]) => Crash::Index,
        () if has(&["Segmentation", "Bus error", "段错误", "3221225477", "C0000005"]) => Crash::Memory,
        () => Crash::Other,
    })
}
