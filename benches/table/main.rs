//! Prints the table in docs/performance.md. `cargo bench -- WORD` runs only the sections named WORD.

mod checking;
mod commands;
mod counting;
mod generating;
mod keys;
mod measure;
mod moves;
mod pictures;
mod reading;
mod screen;
mod stepping;

use measure::Bench;

type Section = fn(&Bench);

const SECTIONS: &[(&str, Section)] = &[
    ("stepping", stepping::run),
    ("commands", commands::run),
    ("moves", moves::run),
    ("counting", counting::run),
    ("reading", reading::run),
    ("generating", generating::run),
    ("checking", checking::run),
    ("pictures", pictures::run),
    // These come last, since the screen changes how the process allocates memory.
    ("screen", screen::run),
    ("keys", keys::run),
];

fn main() {
    let args: Vec<String> = std::env::args().skip(1).filter(|arg| arg != "--bench").collect();
    match args.split_first() {
        Some((first, rest)) if first == "--peer" => return commands::peer(rest),
        Some((first, rest)) if first == "--weighted-peer" => return moves::peer(rest),
        Some((first, rest)) if first == "--measure" => return measure::child(rest),
        _ => {}
    }
    let bench = Bench::new();
    for (name, section) in SECTIONS {
        if args.is_empty() || args.iter().any(|arg| arg == name) {
            println!("\n### {name}\n\n| Job | Ours | Beside | Ratio | Goal |\n|---|---|---|---|---|");
            section(&bench);
        }
    }
}
