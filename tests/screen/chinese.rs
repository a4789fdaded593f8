//! The screen in Chinese: every mode fits 80×24, and an input method's keys work.

use std::fs;

use maze_tui::Locale;
use maze_tui::generate::{Algorithm, Recipe};
use maze_tui::lesson::Lesson;
use maze_tui::solver::{Config, Method, Mistake};
use maze_tui::tui::{Opening, Settings, StartOptions, Theme};
use unicode_width::UnicodeWidthStr;

use crate::harness::{Screen, bundled, file, solvers};
use crate::making;

pub fn in_chinese(test: impl FnOnce()) {
    Locale::named("zh").unwrap().during(test);
}

/// Words that only an English sentence would have.
const ENGLISH: &str = "the a an of to is it and or no not with by at step steps move moves cell cells solution";

impl Screen {
    /// Asserts that nothing is cut off or in English, that no line begins or ends with the wrong punctuation, and that
    /// a dialog's frame is whole.
    #[track_caller]
    fn is_whole(&mut self) -> &mut Self {
        let text = self.text();
        assert!(!text.contains('…'), "something is cut off:\n{text}");
        let mut words = text.split(|c: char| !c.is_ascii_alphabetic() && c != '-').filter(|word| word.len() > 1);
        let english = words.find(|word| ENGLISH.split(' ').any(|known| known == *word));
        assert!(english.is_none(), "{english:?} is English:\n{text}");
        for line in self.lines() {
            for part in line.split('│').map(str::trim) {
                assert!(!part.starts_with(['，', '。', '、', '；', '：', '？', '）', '」']), "{part}\n{text}");
                assert!(!part.ends_with(['（', '「']), "{part}\n{text}");
            }
        }
        let columns =
            |line: &String, signs: &[char]| Vec::from_iter(line.match_indices(signs).map(|(at, _)| line[..at].width()));
        let lines = self.lines();
        if let Some(top) = lines.iter().position(|line| line.contains('╮')) {
            let edges = columns(&lines[top], &['╭', '╮']);
            for line in lines[top + 1..].iter().take_while(|line| !line.contains('╯')) {
                let is_framed = edges.len() == 2 && edges.iter().all(|edge| columns(line, &['│']).contains(edge));
                assert!(is_framed, "the frame is broken:\n{text}");
            }
        }
        self
    }

    /// Whether `text` shows, wherever its lines end.
    #[track_caller]
    fn shows_wrapped(&mut self, text: &str) -> &mut Self {
        let letters = |text: &str| text.split_whitespace().collect::<String>();
        assert!(letters(&self.text()).contains(&letters(text)), "no {text:?} in\n{}", self.text());
        self
    }
}

#[test]
fn every_mode_and_dialog_fits() {
    let tours = [
        "→ → → n ? Esc A Esc t Tab ↑ Esc t m m # Esc i → ↓ ? Esc g Esc Esc x c X g Esc P Esc I Esc End",
        "e ↓ Space ? Esc d 5 u w Esc W Esc q Esc M Esc",
        "% Esc e / → → Esc o ↓ → Enter O ↓ Space Esc f % Esc Y",
        "| → n Tab s End t Esc",
        "G ↓ ↓ ↓ ? Esc",
        "n : 列出 Enter Esc : counters Enter Esc",
        ": quiz Enter ↑ ? Esc ↓ Backspace Tab Esc Enter",
        "p T r + - a b v u W",
    ];
    in_chinese(|| {
        for tour in tours {
            let mut screen = Screen::open(bundled("all-paths.txt"));
            tour.split(' ').for_each(|key| _ = screen.press(key).is_whole());
        }
    });
}

#[test]
fn every_command_fits_its_row_and_every_entry_of_the_menu_its_page() {
    in_chinese(|| {
        for keys in [":", "e :", ": quiz Enter :"] {
            let mut screen = Screen::open(bundled("all-paths.txt"));
            screen.press(keys);
            (0..14).for_each(|_| _ = screen.lacks("…").press("PgDn"));
        }
        let mut screen = Screen::open(Opening::Menu);
        (0..20).for_each(|_| _ = screen.is_whole().press("↓"));
    });
}

#[test]
fn every_solver_and_every_mistake_tells_its_steps_whole() {
    in_chinese(|| {
        for method in Method::ALL {
            let maze = match method.name() {
                "jps" => "field.txt",
                "dijkstra" | "astar" => "swamp.txt",
                _ => "shortest.txt",
            };
            let mut screen = Screen::with(solvers(&[method]), bundled(maze));
            (0..60).for_each(|_| _ = screen.is_whole().press("→"));
            screen.press("n").is_whole().press("End").is_whole().press("A").is_whole();
        }
        for mistaken in Mistake::ALL.map(Config::mistaken) {
            let settings = Settings { solvers: vec![mistaken, mistaken.corrected()], ..Settings::default() };
            Screen::with(settings, bundled("shortest.txt")).lacks("…").press("W").lacks("…").press("End").lacks("…");
        }
    });
}

#[test]
fn every_generator_tells_its_steps_whole() {
    in_chinese(|| {
        for &algorithm in &Algorithm::ALL[..7] {
            let (opening, start) = making::opening(Recipe { algorithm, rows: 7, cols: 10, loops: 0.2, seed: 1 });
            let mut screen = Screen::begin(Settings::default(), opening, start, (80, 24));
            (0..40).for_each(|_| _ = screen.is_whole().press("→"));
            screen.press("End").is_whole();
        }
    });
}

#[test]
fn a_file_that_needs_a_question_gets_it_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("迷宫.txt");
    fs::write(&path, "kkqkk\nqkqkq\nkkkkk\nqqkqj\nzkkkk\n").unwrap();
    in_chinese(|| {
        let mut screen = Screen::open(file(&path));
        assert!(["墙", "入口", "出口"].iter().all(|role| screen.find(role).0 == screen.find("通道").0));
        "↓ w ? Esc Tab s ↓ e".split(' ').for_each(|key| _ = screen.is_whole().press(key));
        Screen::open(Opening::Missing(folder.path().join("新.txt"))).is_whole();
    });
}

#[test]
fn every_page_and_every_answer_of_the_lessons_fits() {
    in_chinese(|| {
        for lesson in Lesson::built_in() {
            let opening = Opening::Lesson(lesson.clone());
            let mut screen = Screen::begin(Settings::default(), opening, StartOptions::default(), (80, 24));
            for page in &lesson.pages {
                screen.is_whole().shows_wrapped(&page.text).lacks("┊");
                for (choice, key) in page.question.iter().flat_map(|question| &question.choices).zip('１'..) {
                    screen.shows_wrapped(&choice.text).press(&key.to_string()).is_whole().shows_wrapped(&choice.why);
                }
                screen.press("PgDn");
            }
            screen.is_whole().shows("本课到此结束");
        }
    });
}

#[test]
fn full_width_keys_and_values_do_what_the_narrow_ones_do() {
    let pairs = [
        ("？", "?"),
        ("： ｑｕｉｚ Enter", ": quiz Enter"),
        ("ｎ ｜", "n |"),
        ("、", "\\"),
        ("＃", "#"),
        ("z z z Ｌ Ｊ 。", "z z z L J ."),
        ("g ＃３ Enter", "g #3 Enter"),
        ("g １２ Enter", "g 12 Enter"),
        ("e g 2，3 Enter ５", "e g 2,3 Enter 5"),
        ("e g （２、３） Enter", "e g 2,3 Enter"),
        ("e g 【2，3】 Enter", "e g 2,3 Enter"),
    ];
    let after = |keys: &str| Screen::open(bundled("all-paths.txt")).press(keys).text();
    for (wide, narrow) in pairs {
        assert_eq!(after(wide), after(narrow), "{wide}");
        assert_ne!(after(narrow), after(""), "{narrow}");
    }
    let wide_space = crossterm::event::Event::Key(maze_tui::tui::key_named("\u{3000}").unwrap());
    Screen::open(bundled("all-paths.txt")).send(wide_space).frame().shows("playing");
    Screen::open(bundled("all-paths.txt")).press("你").shows("input method").press("P 图（１）").shows("图（１）");
}

#[test]
fn a_command_is_found_by_either_name() {
    in_chinese(|| {
        for typed in ["测验", "quiz"] {
            Screen::open(bundled("all-paths.txt")).press(&format!("： {typed} Enter")).shows("测验 · 对 0 · 错 0");
        }
        Screen::open(bundled("all-paths.txt")).press("： 算法：bfs Enter").shows("队列");
    });
}

#[test]
fn plain_signs_leave_the_words() {
    let settings = Settings { theme: Theme { ascii: true, ..Theme::default() }, ..Settings::default() };
    in_chinese(|| _ = Screen::with(settings, bundled("all-paths.txt")).shows("已暂停").lacks("·").lacks("─"));
}
