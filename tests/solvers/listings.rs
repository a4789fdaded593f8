//! Each listing, exactly as the screen shows it, is run by a real compiler and must give the solver's own events.

use std::fs;
use std::path::Path;
use std::process::Command;

use maze_tui::maze::{Cell, Maze, Order};
use maze_tui::solver::{Config, EventKind, Language, Method, Mistake, Solver};

use crate::states::{every_config, has_queue, native};
use crate::worked::{all_paths, shortest};

pub fn with_mistakes() -> Vec<Config> {
    every_config().into_iter().chain(Mistake::ALL.map(Config::mistaken)).collect()
}

/// Each solver that has a listing in `language`, with that listing and the statement that starts it.
fn listings(language: Language) -> Vec<(Config, String, &'static str)> {
    let solvers = with_mistakes().into_iter().map(|config| Solver::new(all_paths(), config));
    let listed = solvers.filter(|solver| solver.has_listing(language)).map(|solver| {
        let start = match solver.config().method.name() {
            "bfs" => "search(sr, sc)",
            "marks" => "explore(sr, sc, 0)",
            _ => "explore(sr, sc)",
        };
        (solver.config(), solver.listing(language).into_iter().map(|line| line.text + "\n").collect(), start)
    });
    listed.collect()
}

/// For C and Java: a function `call` that tells of each call of `body`, and of its return.
fn wrapper(config: Config, call: &str, body: &str, boolean: &str) -> String {
    match config.method.name() {
        "bfs" => String::new(),
        "dfs" => format!("{boolean} {call}(int r, int c) {{ enter(r, c); return {body}(r, c) || leave(r, c); }}"),
        "marks" => format!("void {call}(int r, int c, int d) {{ enter(r, c); {body}(r, c, d); leave(r, c); }}"),
        _ => format!("void {call}(int r, int c) {{ enter(r, c); {body}(r, c); leave(r, c); }}"),
    }
}

/// A line of input for a driver. Its stack has room for each open cell, and for an unmarked start a second time.
fn input(index: usize, maze: &Maze, Config { order, mistake, .. }: Config) -> String {
    let (start, open) = (maze.pos(maze.start()), maze.cells().filter(|&cell| maze.is_open(cell)).count());
    let room = open + usize::from(mistake == Some(Mistake::StartUnmarked));
    let mut line = format!("{index} {} {} {} {} {room}", maze.rows(), maze.cols(), start.row, start.col);
    line.extend(order.dirs().into_iter().map(|dir| format!(" {} {}", dir.delta().0, dir.delta().1)));
    for cell in maze.cells() {
        line += if maze.pos(cell).col == 0 { " " } else { "" };
        line.push(['#', '.', 'E'][usize::from(maze.is_open(cell)) + usize::from(maze.is_goal(cell))]);
    }
    line + "\n"
}

/// What a driver should print.
fn output(maze: &Maze, config: Config) -> String {
    let (mut solver, mut text) = (Solver::new(maze.clone(), config), String::new());
    let pair = |cell: Cell, between| format!(" {}{between}{}", maze.pos(cell).row, maze.pos(cell).col);
    while let Some(event) = solver.next().filter(|event| event.kind != EventKind::Done) {
        text += &format!("{}{} {}\n", event.kind.name(), pair(event.cell, ' '), event.depth);
        if event.kind == EventKind::Solution && !has_queue(config) && config.method != Method::Dfs {
            text += &format!("path{}\n", solver.reported().map(|cell| pair(cell, ',')).collect::<String>());
        }
    }
    text
}

/// Writes `source` to `file`, runs `commands` in turn, and compares what the last one prints.
fn check(language: Language, file: &str, source: &str, commands: &[&[&str]]) {
    let mazes = [all_paths(), shortest(), native("E.. .S. #.E"), native("...E .#.. S...")];
    let (mut lines, mut cases) = (String::new(), Vec::new());
    for (index, (config, ..)) in listings(language).into_iter().enumerate() {
        for (maze, order) in mazes.iter().flat_map(|maze| Order::all().step_by(7).map(move |order| (maze, order))) {
            lines += &input(index, maze, Config { order, ..config });
            cases.push((maze, Config { order, ..config }));
        }
    }
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(file), source).unwrap();
    fs::write(folder.path().join("input"), lines).unwrap();
    let printed = commands.iter().map(|command| run(folder.path(), command)).collect::<Vec<_>>().pop().unwrap();
    let printed = printed.replace('\r', "");
    let printed: Vec<&str> = printed.split_terminator("done\n").collect();
    assert_eq!((printed.len(), cases.len()), (14 * 16, 14 * 16));
    for (printed, (maze, config)) in printed.into_iter().zip(cases) {
        assert_eq!(printed, output(maze, config), "{config}");
    }
}

fn run(folder: &Path, command: &[&str]) -> String {
    let program = command[0].strip_prefix("./").map_or(command[0].into(), |name| folder.join(name));
    let input = fs::File::open(folder.join("input")).unwrap();
    let output = Command::new(program).args(&command[1..]).current_dir(folder).stdin(input).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

fn is_present(program: &str) -> bool {
    let is_present = Command::new(program).arg("--version").output().is_ok_and(|output| output.status.success());
    if !is_present {
        eprintln!("skipped: there is no {program}");
    }
    is_present
}

#[test]
fn the_c_listings_give_the_solvers_events() {
    let (mut code, mut runs) = (String::new(), String::new());
    for (n, (config, listing, start)) in listings(Language::C).into_iter().enumerate() {
        let (wrapper, start) = (wrapper(config, "CALL", "BODY", "bool"), start.replace("explore", "CALL"));
        let declared = wrapper.split('{').next().unwrap();
        code += &format!("#define BODY body{n}\n#define CALL call{n}\n{declared};\n{listing}{wrapper}\n");
        code += &format!("void run{n}(void) {{ {start}; }}\n#undef BODY\n#undef CALL\n");
        runs += &format!("run{n}, ");
    }
    let source = include_str!("drivers/driver.c").replace("LISTINGS", &code).replace("RUNS", &runs);
    if is_present("gcc") {
        check(Language::C, "driver.c", &source, &[&["gcc", "driver.c", "-o", "driver.exe"], &["./driver.exe"]]);
    }
}

#[test]
fn the_python_listings_give_the_solvers_events() {
    let sources =
        listings(Language::Python).into_iter().map(|(_, listing, start)| format!("({listing:?}, {start:?}),"));
    let source = include_str!("drivers/driver.py")
        .replace("LISTINGS = []", &format!("LISTINGS = [{}]", sources.collect::<String>()));
    if is_present("python3") {
        check(Language::Python, "driver.py", &source, &[&["python3", "driver.py"]]);
    }
}

#[test]
fn the_java_listings_give_the_solvers_events() {
    let (mut code, mut runs) = (String::new(), String::new());
    for (n, (config, listing, start)) in listings(Language::Java).into_iter().enumerate() {
        let wrapper = wrapper(config, "explore", "super.explore", "boolean");
        code += &format!("abstract class Listing{n} extends Base {{\n{listing}}}\n");
        code += &format!("class Run{n} extends Listing{n} {{ {wrapper} void run() {{ {start}; }} }}\n");
        runs += &format!("new Run{n}(), ");
    }
    let source = include_str!("drivers/Driver.java").replace("LISTINGS", &code).replace("RUNS", &runs);
    if is_present("javac") {
        check(Language::Java, "Driver.java", &source, &[&["javac", "Driver.java"], &["java", "-cp", ".", "Driver"]]);
    }
}

#[test]
fn each_listing_fits_and_has_one_lit_line_and_one_changed_line_for_a_variant() {
    for (config, language) in with_mistakes().into_iter().flat_map(|config| Language::ALL.map(|code| (config, code))) {
        let mut solver = Solver::new(shortest(), config);
        let (rows, columns) = if language == Language::Pseudo { (8, 34) } else { (14, 40) };
        let lines = solver.listing(language);
        assert!(lines.len() <= rows && lines.iter().all(|line| line.text.len() <= columns), "{lines:#?}");
        let is_variant = config != Config::new(config.method);
        assert_eq!(lines.iter().filter(|line| line.is_changed).count(), usize::from(is_variant), "{config}");
        while let Some(event) = solver.next() {
            let lit = solver.listing(language).iter().filter(|line| line.is_lit).count();
            assert_eq!(lit, usize::from(event.kind != EventKind::Done), "{config} in {language} at {event:?}");
        }
    }
}
