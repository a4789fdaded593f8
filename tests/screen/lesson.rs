//! Lessons: every page is played, every figure is checked against the solver, and a bad file gets its line.

use std::fs;
use std::path::Path;

use maze_tui::Locale;
use maze_tui::lesson::{Lesson, Page};
use maze_tui::maze::{Cell, Cost, Dir, Maze, Pos};
use maze_tui::solver::{Config, Event, EventKind, Method, Solver, parting};
use maze_tui::timeline::Timeline;
use maze_tui::tui::{Opening, Settings, StartOptions};

use crate::harness::Screen;

fn built_in(name: &str) -> Lesson {
    Lesson::find(Path::new(name)).unwrap()
}

fn take(lesson: Lesson) -> Screen {
    Screen::begin(Settings::default(), Opening::Lesson(lesson), StartOptions::default(), (80, 24))
}

fn from_text(text: &str) -> Result<Lesson, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("room.txt"), "S..\n..E\n").unwrap();
    fs::write(folder.path().join("mine.toml"), text).unwrap();
    Lesson::find(&folder.path().join("mine.toml")).map_err(|error| error.to_string())
}

#[test]
fn every_page_and_every_answer_fits_the_smallest_screen() {
    for lesson in Lesson::built_in() {
        let mut screen = take(lesson.clone());
        for (at, page) in lesson.pages.iter().enumerate() {
            screen.shows(&format!("page {} of {}", at + 1, lesson.pages.len())).shows(&page.text);
            screen.lacks("…").lacks("┊");
            assert_eq!(screen.lines()[0].contains("quiz"), page.is_quiz, "{}", screen.text());
            if let Some(question) = &page.question {
                for (at, choice) in question.choices.iter().enumerate() {
                    screen.shows(&question.text).shows(&format!("[{}] {}", at + 1, choice.text));
                    let verdict = if choice.is_right { "Correct." } else { "Wrong." };
                    screen.press(&(at + 1).to_string()).shows(&format!("{verdict} {}", choice.why));
                }
            }
            screen.press("PgDn");
        }
        screen.shows("That was the last page");
    }
}

/// What the solvers say about one page.
struct Facts<'a>(&'a Page);

impl Facts<'_> {
    fn maze(&self) -> &Maze {
        &self.0.maze
    }

    fn timeline(&self, side: usize) -> Timeline {
        let mut timeline = Timeline::new(Solver::new(self.0.maze.clone(), self.0.solvers[side]));
        timeline.go(self.0.target.clone(), Default::default(), &Default::default()).unwrap();
        timeline
    }

    fn solver(&self) -> Solver {
        self.timeline(0).solver().clone()
    }

    fn name(&self, cell: Cell) -> String {
        let Pos { row, col } = self.maze().pos(cell);
        format!("({row},{col})")
    }

    fn head(&self) -> String {
        self.name(self.solver().head().unwrap())
    }

    fn point(&self) -> Cell {
        self.maze().cell(self.0.point.unwrap())
    }

    fn next(&self, kind: EventKind) -> Event {
        self.solver().find(|event| event.kind == kind).unwrap()
    }

    /// The moves of each solution that a solver reports, from its start to its end.
    fn solutions(&self, config: Config) -> Vec<Vec<Dir>> {
        let mut solver = Solver::new(self.0.maze.clone(), config);
        std::iter::from_fn(|| solver.find(|event| event.kind == EventKind::Solution).map(|_| solver.path())).collect()
    }

    fn found(&self, side: usize) -> Vec<Vec<Dir>> {
        self.solutions(self.0.solvers[side])
    }

    fn best(&self, side: usize) -> usize {
        self.found(side).iter().map(Vec::len).min().unwrap()
    }

    fn first_by(&self, method: Method) -> Vec<Dir> {
        self.solutions(Config::new(method)).remove(0)
    }

    fn fewest(&self) -> usize {
        self.first_by(Method::Bfs).len()
    }

    fn least(&self) -> String {
        self.maze().cost(&self.first_by(Method::Astar)).to_string()
    }

    fn pushes(&self, side: usize) -> u64 {
        self.timeline(side).cells_entered().unwrap()
    }
}

macro_rules! phrases {
    ($($format:literal $(, $value:expr)*);* $(;)?) => { vec![$(format!($format $(, $value)*)),*] };
}

/// The phrases of a page that hold a number or a cell, made from what the solvers say.
fn figures(lesson: &str, page: usize, facts: &Facts) -> Vec<String> {
    let (solver, maze) = (facts.solver(), facts.maze());
    let first = u32::from(solver.config().marks_from);
    let mark = |cell| solver.mark(cell).unwrap() + Cost::whole(first);
    let depth = || solver.path().len();
    match (lesson, page) {
        ("backtracking", 1) => phrases!("E is {}", facts.name(maze.goals()[0])),
        ("backtracking", 2 | 4 | 9) => phrases!("explore{}", facts.head()),
        ("backtracking", 6) => phrases!("{} calls", solver.size()),
        ("backtracking", 7) if solver.ways_left(solver.head().unwrap()) == 0 => phrases!("{} is a dead", facts.head()),
        ("backtracking", 10) if solver.is_on(EventKind::Solution) => phrases!("in {} moves", depth()),
        ("backtracking", 11) => phrases!("has {} path", facts.found(0).len()),
        ("backtracking", 13) => phrases!("all {} paths", facts.found(0).len()),
        ("unmark", 1 | 5) => phrases!("<{}>", facts.found(0).len()),
        ("unmark", 2) if solver.mark(facts.point()).is_some() => phrases!("{} is open", facts.name(facts.point())),
        ("unmark", 3) if solver.mark(facts.point()).is_none() => phrases!("{} is free", facts.name(facts.point())),
        ("unmark", 4) => {
            let dead_end = maze.cell(Pos::new(1, 3));
            assert!(maze.walk(&solver.path()).any(|cell| cell == dead_end));
            phrases!("solution {}", facts.timeline(0).number().unwrap(); "through {}", facts.name(dead_end))
        }
        ("unmark", 6) => phrases!("on to {}", facts.name(parting(&facts.0.maze, solver.config(), 99).unwrap().cell)),
        ("unmark", 7) => phrases!("{} of {} paths", facts.found(0).len(), facts.found(1).len()),
        ("unmark", 8) => phrases!("has {} moves, and the shortest has {}", facts.best(0), facts.fewest()),
        ("depth-marks", 2) => {
            phrases!("{} has the mark {}", facts.head(), mark(solver.head().unwrap()); "took {} moves", depth();
                "0 is floor and 1 is a wall, so S gets {}, and each move adds 1", mark(maze.start()))
        }
        ("depth-marks", 3) => {
            let fork = maze.walk(&facts.first_by(Method::Bfs)).nth(1).unwrap();
            phrases!("in {} moves", depth(); "down from {}", facts.name(fork))
        }
        ("depth-marks", 4) if facts.next(EventKind::Push).cell == facts.point() => phrases!(
            "back to {}", facts.head(); "the mark {}", mark(facts.point()); "depth {}", facts.next(EventKind::Push).depth + first
        ),
        ("depth-marks", 5) => phrases!(
            "{} becomes {}",
            solver.latest().unwrap().overwrote().unwrap() + Cost::whole(first),
            mark(solver.head().unwrap())
        ),
        ("depth-marks", 7) => {
            phrases!("plus {first}"; "E is {}", mark(maze.goals()[0]); "has {} moves", facts.fewest())
        }
        ("depth-marks", 9) => phrases!("{} moves, where {} will do", facts.best(0), facts.fewest()),
        ("depth-marks", 10) => phrases!("has {} moves", facts.found(0)[0].len(); "best has {}", facts.best(0)),
        ("stack-and-queue", 2) => phrases!("after {} moves", depth(); "path of {} moves", facts.fewest()),
        ("stack-and-queue", 3) => phrases!("the {} neighbours", solver.size()),
        ("stack-and-queue", 4) => {
            let (next, newest) = (facts.next(EventKind::Visit), solver.queue().last().unwrap());
            phrases!("out {}", facts.head(); "have depth {}", newest.mark; "of depth {}>", next.depth; "{} has", facts.name(next.cell))
        }
        ("stack-and-queue", 6) => phrases!("in {} moves", depth()),
        ("stack-and-queue", 8) => phrases!("found {} moves", facts.best(0); "queue found {}", facts.best(1)),
        ("costs", 1) => {
            let (straight, cheapest) = (facts.first_by(Method::Bfs), facts.first_by(Method::Astar));
            let [plain, swamp] = [cheapest[0], straight[0]].map(|dir| maze.cost(&[dir]));
            phrases!(
                "costs {swamp} for"; "cell costs {plain}";
                "{} moves, but they cost {}", straight.len(), maze.cost(&straight);
                "{} moves, and they cost {}", cheapest.len(), facts.least()
            )
        }
        ("costs", 2) => phrases!("pays {}", maze.cost(&facts.found(0)[0])),
        ("costs", 3) => {
            let last = solver.queue().last().unwrap();
            phrases!("{} costs {}", facts.name(last.cell), last.mark)
        }
        ("costs", 4) => phrases!("of cost {}", facts.least(); "added {} cells", facts.pushes(0)),
        ("costs", 6) => {
            let [other, first] = [(0, 1), (0, 3)]
                .map(|(row, col)| solver.queue().find(|waiting| maze.pos(waiting.cell) == Pos::new(row, col)).unwrap());
            assert_eq!((facts.next(EventKind::Visit).cell, other.mark), (first.cell, first.mark));
            phrases!(
                "{} and {} each have cost {}", facts.name(other.cell), facts.name(first.cell), first.mark;
                "<{}>", facts.name(first.cell);
                "distance {} from E, so its sum is {}", other.distance, other.mark + other.distance;
                "distance {} from E, so its sum is only {}", first.distance, first.mark + first.distance
            )
        }
        ("costs", 8) => {
            assert!([0, 1].iter().all(|&side| maze.cost(&facts.found(side)[0]).to_string() == facts.least()));
            phrases!("cost {}", facts.least(); "added {} cells", facts.pushes(0); "only {}", facts.pushes(1))
        }
        _ => Vec::new(),
    }
}

/// All that a page says to be true. Its right answer is between `<` and `>`.
fn claims(page: &Page) -> String {
    let mut text = page.text.clone();
    if let Some(question) = &page.question {
        text += &format!(" {}", question.text);
        for choice in &question.choices {
            text += &if choice.is_right {
                format!(" <{}> {}", choice.text, choice.why)
            } else {
                format!(" {}", choice.why)
            };
        }
    }
    text
}

#[test]
fn every_figure_that_a_lesson_quotes_is_the_solvers() {
    for lesson in Lesson::built_in() {
        for (page, number) in lesson.pages.iter().zip(1..) {
            let mut rest = claims(page);
            for phrase in figures(&lesson.name, number, &Facts(page)) {
                assert!(rest.contains(&phrase), "{} {number}: no {phrase:?} in {rest:?}", lesson.name);
                rest = rest.replacen(&phrase, "", 1);
            }
            assert!(!rest.contains(char::is_numeric), "{} {number}: a figure is not checked in {rest:?}", lesson.name);
        }
    }
}

#[test]
fn the_menu_begins_with_the_first_lesson_and_leads_to_the_others() {
    let mut screen = Screen::open(Opening::Menu);
    screen.press("Enter").shows("Backtracking in ten minutes").shows("page 1 of");
    screen.press("M ↓ Enter").shows("Why unmark?").shows("page 1 of");
    screen.press("M ↑ ↑ Enter ↑ ↑ ↑ Enter").shows("Stack against queue").shows("Dijkstra and A-star");
}

#[test]
fn after_its_last_page_a_lesson_leads_to_the_next() {
    let lesson = built_in("unmark");
    let turns = "PgDn ".repeat(lesson.pages.len() - 1);
    let mut screen = take(lesson);
    screen.press("M").shows("▶Why unmark?").press("Esc").press(&turns).lacks("what next?");
    screen.press("M").shows("▶The shortest, by depth marks");
}

#[test]
fn the_learner_steps_and_edits_and_goes_on() {
    let mut screen = take(built_in("backtracking"));
    screen.press("PgUp").shows("first page").press("PgDn PgDn").is_at("step 2").shows("what next?");
    screen.press("→").is_at("step 3").shows("call explore(0,1)").shows("page 3 of");
    screen.press("e → Space").shows("editing").shows("minutes*");
    screen.press("PgDn").lacks("page 4 of").press("Esc").shows("page 3 of").shows("minutes*");
    screen.press("PgDn n").is_at("step 3").shows("page 4 of").lacks("minutes*");
}

#[test]
fn the_score_counts_first_answers() {
    let mut screen = take(built_in("unmark"));
    screen.press("1 2 Enter 4 1").press(&"PgDn ".repeat(7)).shows("You got 1 of 2 right");
}

#[test]
fn a_teachers_file_names_a_maze_beside_it_and_pages_carry_on() {
    let text = "title = 'T\u{202e}'\n[[page]]\nfile = 'room.txt'\nsolver = 'marks'\nties = true\ntext = \"a\\u001b[2J\"\n\
                [[page]]\nmoves = '8'\nstep = 4\ntext = 'b'\n[[page]]\nsolver = 'dfs'\nversus = 'bfs'\ntext = 'c'\n";
    let lesson = from_text(text).unwrap();
    assert_eq!((&lesson.title[..], &lesson.pages[0].text[..]), ("T\u{fffd}", "a\u{fffd}[2J"));
    assert!(lesson.pages[1].solvers[0].ties && lesson.pages[2].maze.moves().has_diagonals());
    take(lesson).press("PgDn").is_at("step 4").shows("marks with ties").press("PgDn").shows("side by side");
}

#[test]
fn a_bad_file_gets_its_line_and_a_hint() {
    let cases = [
        ("solver = 'deep'", "line 5", "the names are backtrack"),
        ("slover = 'dfs'", "line 5", "unknown field `slover`"),
        ("step = 9999", "line 5", "ends sooner"),
        ("solution = 5", "line 5", "finds 4 solutions"),
        ("solver = 'bfs'\nsolution = 2", "line 6", "the last is solution = 1"),
        ("step = -1", "line 5", "write a number"),
        ("step = 'parting'", "line 5", "no mistake"),
        ("step = 1\nsolution = 1", "line 6", "leave out one"),
        ("solution = 0", "line 5", "the first is"),
        ("order = 'udl'", "line 5", "udlr"),
        ("solver = 'bfs'\nprune = true", "line 6", "cannot take"),
        ("solver = 'bfs'\nmistake = 'no-mark'", "line 5", "cannot be used with"),
        ("point = [2, 0]", "line 5", "to [1, 2]"),
        ("question = 'Why?'", "line 5", "no choices"),
        ("question = 'Why?'\nchoices = [{ text = 'a' }, { text = 'b' }]", "line 6", "none of these"),
        ("mistake = 'no-mark'\nquiz = true", "line 6", "one solver"),
        ("[[page]]\ntext = 'b'\nfile = 'gone.txt'", "line 7", "cannot be read"),
        ("[[page]]\ntext = 'b'\nmaze = ''", "line 7", "cannot be read"),
        ("[[page]]\nstep = 1", "line 5", "`text`"),
        ("solver = 'bfs'\nweight = 2", "line 6", "cannot take"),
        ("solver = 'astar'\nweight = -2", "line 6", "not a weight"),
        ("solver = 'jps'", "line 2", "another solver"),
        ("solver = 'wall'\nquiz = true", "line 6", "no quiz"),
        ("step = end", "line 5", "quotes"),
    ];
    for (lines, line, hint) in cases {
        let error = from_text(&format!("title = 'T'\n[[page]]\nfile = 'room.txt'\ntext = 'a'\n{lines}\n")).unwrap_err();
        assert!(error.starts_with(line) && error.contains(hint), "{lines}: {error}");
    }
    assert!(from_text("title = 'T'\n").unwrap_err().contains("no pages"));
    assert!(from_text("title = 'T'\n\n[[page]]\ntext = 'a'").unwrap_err().starts_with("line 3"));
    assert!(Lesson::find(Path::new("nothing")).unwrap_err().to_string().contains("backtracking"));
}

#[test]
fn the_manuals_example_is_a_lesson() {
    let example = include_str!("../../docs/teaching.md").split("```toml").nth(1).unwrap().split("```").next().unwrap();
    take(from_text(example).unwrap()).press("PgDn 2").shows("Correct.");
}

#[test]
fn a_step_or_a_solution_must_be_one_that_the_search_reaches() {
    let with = |line: &str| from_text(&format!("title = 'T'\n[[page]]\nmaze = 'S.E'\ntext = 'a'\n{line}\n"));
    let last = Solver::new("S.E".parse::<Maze>().unwrap(), Config::default()).count();
    assert!(with(&format!("step = {last}")).is_ok() && with("solution = 1").is_ok());
    for line in ["step = 999", "step = 2000000"] {
        assert!(with(line).unwrap_err().contains(&format!("up to {last},")), "{line}");
    }
    assert!(with("solution = 5").unwrap_err().contains("only 1 solution"));
}

#[test]
fn no_page_shows_the_answer_to_its_own_question_or_to_the_next() {
    let mut hidden = Vec::new();
    for lesson in Lesson::built_in() {
        let mut screen = take(lesson.clone());
        for (at, page) in lesson.pages.iter().enumerate() {
            let asked = lesson.pages.get(at + 1).filter(|next| next.question.is_some() && next.maze == page.maze);
            let head = asked.and_then(|next| Some(Facts(next).name(Facts(next).solver().head()?)));
            let shows_its_call = head.is_some_and(|head| screen.has(&format!("explore{head}")));
            if page.question.is_some() || shows_its_call {
                screen.lacks("is next").lacks("will return").lacks("first in line").lacks("→ next").lacks("later");
                hidden.push(format!("{} {}", lesson.name, at + 1));
            } else if asked.is_some() {
                screen.lacks("will return");
            }
            screen.press("PgDn");
        }
    }
    assert!(["backtracking 2", "backtracking 4"].iter().all(|page| hidden.contains(&page.to_string())), "{hidden:?}");
}

#[test]
fn a_translation_has_every_page_and_the_figures_of_its_original() {
    let words = |page: &Page| {
        let choices = page.question.iter().flat_map(|question| &question.choices);
        let asked = page.question.iter().map(|question| question.text.clone());
        Vec::from_iter(asked.chain([page.text.clone()]).chain(choices.map(|one| format!("{} {}", one.text, one.why))))
    };
    let figures = |text: &str| {
        let mut figures = Vec::from_iter(text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u32>));
        figures.sort_unstable();
        figures
    };
    for locale in Locale::all().skip(1) {
        for (english, lesson) in Lesson::built_in().zip(locale.during(|| Vec::from_iter(Lesson::built_in()))) {
            assert!(lesson.title != english.title && lesson.about != english.about, "{}", lesson.name);
            let all_words = |lesson: &Lesson| Vec::from_iter(lesson.pages.iter().flat_map(words));
            for (original, text) in all_words(&english).iter().zip(all_words(&lesson)) {
                assert!(!text.trim().is_empty() && text != *original, "{original}");
                assert_eq!(figures(&text), figures(original), "{text}");
            }
        }
    }
}

#[test]
fn lines_of_chinese_are_joined_with_no_space() {
    let lesson = from_text("title = 'T'\n[[page]]\nmaze = 'SE'\ntext = '''\n先标记。\n再试探 S\nand E'''\n").unwrap();
    assert_eq!(lesson.pages[0].text, "先标记。再试探 S and E");
}

#[test]
fn the_facts_stay_after_a_wrong_answer() {
    let mut screen = take(built_in("backtracking"));
    screen.press("PgDn PgDn 1").shows("Wrong.").shows("up, down, left, right");
    screen.press("PgDn PgDn 2").shows("Wrong.").shows("Down and right are open").shows("up, down, left, right");
    screen.press("PgDn PgDn 1").shows("Wrong.").shows("The cell above is marked, and the other sides are walls");
}

#[test]
fn hard_words_stay_out() {
    let pages = Lesson::built_in().flat_map(|lesson| lesson.pages);
    let text = pages.map(|page| format!("{} {:?}", page.text, page.question)).collect::<String>()
        + include_str!("../../locales/en.ftl").split("\n### ").find(|part| part.starts_with("Lessons")).unwrap();
    for words in ["Your commonest", "No end of", "they part", "still to try", "keeps out", "swamp"] {
        assert!(!text.contains(words), "{words}");
    }
}

#[test]
fn a_page_shows_the_cells_and_the_calls_that_it_speaks_of() {
    take(built_in("backtracking")).press(&"PgDn ".repeat(6)).shows("page 7 of").shows("explore(0,0)").lacks("more");
    take(built_in("unmark")).press(&"PgDn ".repeat(5)).shows("goes on to (0,2)").shows("0 1 2 3 4");
}

#[test]
fn the_help_has_the_lessons_keys_where_they_work() {
    let mut screen = take(built_in("unmark"));
    screen.press("?").shows("PgUp PgDn").shows("1 2 3 4").shows("Type quiz").shows("a breakpoint");
    screen.press("Esc e ?").shows("PgUp PgDn").lacks("1 2 3 4").shows("Quit");
}
