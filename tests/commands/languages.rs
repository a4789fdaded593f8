//! `--lang` and the locale, and arguments that were typed with an input method.

use crate::common::{maze_tui, outcome};

fn run(command: &str, language: &str) -> (i32, String, String) {
    outcome(&Vec::from_iter(["--lang", language].into_iter().chain(command.split(' '))), "DDRR\n")
}

#[test]
fn the_flag_wins_and_then_the_locale() {
    let is_chinese = |variables: &str, flags: &[&str]| {
        let mut command = maze_tui(&[&["solve", "mazes/no-solution.txt"], flags].concat());
        for name in ["MAZE_TUI_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
            command.env_remove(name);
        }
        let notes = command.envs(variables.split(' ').flat_map(|pair| pair.split_once('='))).output().unwrap().stderr;
        String::from_utf8(notes).unwrap().starts_with("无解")
    };
    assert!(is_chinese("MAZE_TUI_LANG=zh LANG=en_US", &[]) && is_chinese("MAZE_TUI_LANG=en", &["--lang=zh-CN"]));
    assert!(!is_chinese("MAZE_TUI_LANG=zh", &["--lang", "en"]) && !is_chinese("MAZE_TUI_LANG=en LANG=zh_CN", &[]));
    if cfg!(target_os = "linux") {
        for variables in ["LANG=zh_CN.UTF-8", "LANG=C LC_MESSAGES=zh_SG", "LANG=C LC_ALL=zh_CN", "LANGUAGE=zh:en"] {
            assert!(is_chinese(variables, &[]), "{variables}");
        }
        for variables in ["", "LANG=fr_FR", "LANG=zh_CN LC_ALL=C", "LANG=zh_CN LANGUAGE=en"] {
            assert!(!is_chinese(variables, &[]), "{variables}");
        }
    }
}

#[test]
fn what_programs_read_is_the_same_in_every_language() {
    let commands = [
        "solve mazes/all-paths.txt --all",
        "solve mazes/all-paths.txt --all --format moves --moves 8 --limit 3",
        "solve mazes/swamp.txt --format json",
        "solve mazes/shortest.txt --format table",
        "solve mazes/no-solution.txt",
        "trace mazes/shortest.txt --solver marks",
        "trace mazes/shortest.txt --solver bfs --format table",
        "count mazes/open-room.txt",
        "count mazes/all-paths.txt --format json",
        "stats mazes/swamp.txt --format json",
        "convert mazes/swamp.txt -",
        "generate --size 7x9 --seed 1",
        "learn --list",
        "check mazes/all-paths.txt - mazes/tree.txt gone.txt --format csv",
        "solve gone.txt",
        "solve --solver deep",
    ];
    for command in commands {
        let [(code, printed, _), (its_code, its_printed, _)] = ["en", "zh"].map(|language| run(command, language));
        assert_eq!((code, printed), (its_code, its_printed), "{command}");
    }
    // In JSON only a sentence may differ.
    fn assert_alike(english: &serde_json::Value, other: &serde_json::Value) {
        use serde_json::Value::{Array, Object, String};
        match (english, other) {
            (Object(english), Object(other)) if english.keys().eq(other.keys()) => {
                english.values().zip(other.values()).for_each(|(english, other)| assert_alike(english, other));
            }
            (Array(english), Array(other)) if english.len() == other.len() => {
                english.iter().zip(other).for_each(|(english, other)| assert_alike(english, other));
            }
            (String(sentence), String(other)) if sentence.contains(' ') && !other.is_ascii() => {}
            _ => assert_eq!(english, other),
        }
    }
    let verdict = |language| run("check mazes/all-paths.txt - --expect all --format json", language).1;
    let [english, chinese] = ["en", "zh"].map(|language| serde_json::from_str(&verdict(language)).unwrap());
    assert_ne!(english, chinese);
    assert_alike(&english, &chinese);
}

/// The first word of `text` that only an English sentence would have.
fn english_in(text: &str) -> Option<&str> {
    let english = "the an of is for with be not try error tip default possible values Usage Options Arguments \
                   Commands Print invalid number found argument SYNOPSIS DESCRIPTION SUBCOMMANDS EXTRA VERSION";
    let mut words = text.split(|c: char| !c.is_ascii_alphabetic() && !"-_\\".contains(c));
    words.find(|word| english.split_whitespace().any(|known| known == *word))
}

#[test]
fn help_and_the_manual_are_chinese_throughout_and_fit_the_terminal() {
    let top = run("--help", "en").1;
    let listed = top.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let names = listed.filter(|line| !line.starts_with("    ")).flat_map(|line| line.split_whitespace().next());
    let helps = names.flat_map(|name| [format!("help {name}"), format!("{name} -h")]);
    for command in helps.chain(["-h".into(), "--help".into()]).filter(|command| command != "help -h") {
        let mut program = maze_tui(&Vec::from_iter(command.split(' ').chain(["--lang", "zh"])));
        let help = String::from_utf8(program.env("COLUMNS", "80").output().unwrap().stdout).unwrap();
        assert!(help.contains("用法") && english_in(&help).is_none(), "{:?} in {help}", english_in(&help));
        let examples = |language| {
            let help = run(&command, language).1;
            let lines = help.rsplit(":\n").next().unwrap().lines().filter(|line| line.starts_with("  maze-tui"));
            Vec::from_iter(lines.map(|line| line.trim().split("  ").next().unwrap().to_owned()))
        };
        assert_eq!(examples("zh"), examples("en"));
        for line in help.lines() {
            assert!(unicode_width::UnicodeWidthStr::width(line) <= 80, "{line}");
            assert!(!line.trim().starts_with(['，', '。', '；', '）']), "{line}");
        }
    }
    let manual = run("man", "zh").1;
    assert!(manual.contains(".SH 名称") && english_in(&manual).is_none(), "{:?}", english_in(&manual));
}

#[test]
fn errors_are_chinese_throughout() {
    let commands = [
        "solve",
        "help me",
        "solve x y",
        "solve x --sol",
        "solve x --limit",
        "solve x --all --limit x",
        "solve x --all --limit 999999999999999999999",
        "solve x --all --all",
        "solve x --all=1",
        "solve x --all --solution 1",
        "solve x --all --limit 1 --solution 1",
        "solve x --solver astra",
        "solve x -1",
        "--paused solve x",
        "generate --size 5x5 --loops x",
        "export x -o x.gif --fps 99",
        "convert mazes/tree.txt gone/x.txt",
        "solve gone.txt",
        "test mazes/tree.txt -- ./gone",
        "learn Cargo.toml",
    ];
    for command in commands {
        let (code, _, error) = run(command, "zh");
        assert!(
            code == 2 && error.starts_with("错误：") && !error.contains("错误： ") && english_in(&error).is_none(),
            "{command}: {error}"
        );
    }
}

#[test]
fn a_page_and_its_pictures_are_in_the_language() {
    let page = run("export --lesson unmark -o - --format html --code c", "zh").1;
    for words in [r#"lang="zh-CN""#, "为什么要取消标记", "保留标记", "入口"] {
        assert!(page.contains(words), "{words}");
    }
}

#[test]
fn full_width_flags_and_values_are_the_narrow_ones() {
    let pairs = [
        (
            "solve mazes/all-paths.txt --start 2，2 --goal （４、８）",
            "solve mazes/all-paths.txt --start 2,2 --goal 4,8",
        ),
        ("solve mazes/all-paths.txt －－solution＝３", "solve mazes/all-paths.txt --solution 3"),
        ("solve mazes/all-paths.txt --lines\u{3000}1。。6 --solver ｄｆｓ", "solve mazes/all-paths.txt --solver dfs"),
        ("generate --size ７ｘ９ --loops 0。5 --seed １", "generate --size 7x9 --loops 0.5 --seed 1"),
    ];
    for (wide, narrow) in pairs {
        assert_eq!((run(wide, "en"), 0), (run(narrow, "en"), run(narrow, "en").0), "{wide}");
    }
    assert!(run("export mazes/tree.txt -o - --title 图（１）", "en").1.contains("图（１）"));
    assert!(run("solve 图（１）.txt", "en").2.contains("图（１）.txt"));
}

#[test]
fn a_wrong_command_is_named_as_the_fault() {
    let cases = [
        ("solv mazes/all-paths.txt", "solv: ", "`maze-tui solve`?"),
        ("lern", "lern: ", "`maze-tui learn`?"),
        ("Gen --size 5x5", "Gen: ", "`maze-tui generate`?"),
        ("run mazes/tree.txt", "run: ", "lists the commands"),
        ("--solver bfs solve mazes/tree.txt", "", "put the command before"),
        ("mazes/tree.txt mazes/cup.txt", "", "only one file"),
        ("maze", "maze: ", "there is no such file"),
    ];
    for (command, subject, help) in cases {
        let (code, _, error) = run(command, "en");
        assert!(code == 2 && error.starts_with(&format!("error: {subject}")) && error.contains(help), "{error}");
        assert!(run(command, "zh").2.starts_with("错误："), "{command}");
    }
}
