//! The manual tells the truth: its commands print what it shows, and its keys are the program's.

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use maze_tui::Locale;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
const CHINESE: &str = "README.zh-CN.md";

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let paths = docs.chain(["README.md", CHINESE].map(|name| Path::new(ROOT).join(name)));
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap().replace("\r\n", "\n"))).collect()
}

/// Runs a line of the manual in a copy of the project's mazes, and gives its standard output.
#[cfg(unix)]
fn shell(line: &str, folder: &Path) -> std::process::Output {
    let programs = Path::new(env!("CARGO_BIN_EXE_maze-tui")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), std::env::var("PATH").unwrap());
    std::process::Command::new("sh")
        .args(["-c", line])
        .current_dir(folder)
        .env("PATH", path)
        .env("COLUMNS", "200")
        .env("MAZE_TUI_LANG", "en")
        .output()
        .unwrap()
}

#[cfg(unix)]
fn scratch() -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    assert!(shell(&format!("cp -R '{ROOT}/mazes' . && ln -s '{ROOT}/tests' tests"), folder.path()).status.success());
    folder
}

#[cfg(unix)]
#[test]
fn each_command_prints_what_the_manual_shows() {
    let mut run = 0;
    for (path, text) in pages() {
        let folder = scratch();
        let blocks = text.split("```console").skip(1).map(|block| block.split("```").next().unwrap());
        for example in blocks.flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let language = if path.ends_with(CHINESE) { "MAZE_TUI_LANG=zh; " } else { "" };
            let printed = String::from_utf8(shell(&format!("{language}{command}"), folder.path()).stdout).unwrap();
            let shown: Vec<&str> = shown.trim_end().lines().collect();
            let cut = shown.iter().position(|&line| line == "...");
            let printed: Vec<&str> = printed.trim_end().lines().take(cut.unwrap_or(usize::MAX)).collect();
            assert_eq!(printed, shown[..cut.unwrap_or(shown.len())], "{}: {command}", path.display());
            run += 1;
        }
    }
    assert!(run >= 15, "{run}");
}

#[cfg(unix)]
#[test]
fn each_example_in_the_help_runs() {
    let top = String::from_utf8(common::maze_tui(&["--help"]).output().unwrap().stdout).unwrap();
    let listed = top.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.is_empty());
    let commands = listed.filter(|line| !line.starts_with("    ")).map(|line| line.split_whitespace().next().unwrap());
    for command in commands.filter(|&command| command != "help").chain([""]) {
        let (folder, help) = (scratch(), shell(&format!("maze-tui {command} --help"), Path::new(ROOT)).stdout);
        let help = String::from_utf8(help).unwrap();
        let examples = help.split("Examples:\n").nth(1).unwrap_or_else(|| panic!("{command} has no examples"));
        // Those that write to the home folder, or need a program of the reader's, are left out.
        let examples =
            examples.lines().take_while(|line| !line.is_empty()).map(|line| line.trim().split("  ").next().unwrap());
        for example in examples
            .filter(|line| line.contains("maze-tui ") && !["~", "./", "man -l"].iter().any(|part| line.contains(part)))
        {
            let output = shell(example, folder.path());
            assert!(
                matches!(output.status.code(), Some(0 | 1)),
                "{example}: {}",
                String::from_utf8_lossy(&output.stderr)
            );
        }
    }
}

/// `UPDATE_MANUAL=1 cargo test --test manual` writes the page again.
#[test]
fn the_page_of_keys_is_the_key_table() {
    let (path, page) = pages().into_iter().find(|(path, _)| path.ends_with("keys.md")).unwrap();
    let wanted = format!("{}{}", page.split("\n## ").next().unwrap(), maze_tui::tui::manual());
    if std::env::var_os("UPDATE_MANUAL").is_some() {
        return fs::write(path, wanted).unwrap();
    }
    assert_eq!(page, wanted);
}

#[test]
fn the_readmes_keys_are_rows_of_the_key_table() {
    let readmes =
        [("en", include_str!("../README.md"), "## Keys"), ("zh", include_str!("../README.zh-CN.md"), "## 按键")];
    for (language, readme, heading) in readmes {
        let manual = Locale::named(language).unwrap().during(maze_tui::tui::manual);
        let table = readme.split(heading).nth(1).unwrap().split("\n## ").next().unwrap();
        let rows =
            table.lines().filter(|line| line.starts_with("| `")).map(|line| line.trim_matches(['|', ' ']).split(" | "));
        let cells: Vec<&str> = rows.flatten().collect();
        assert!(cells.len() >= 24);
        for pair in cells.chunks(2) {
            assert!(manual.contains(&format!("| {} | {} |", pair[0], pair[1])), "{pair:?}");
        }
    }
}

#[cfg(unix)]
#[test]
fn the_chinese_readme_builds_as_the_english_one_does_and_its_other_commands_run() {
    let (folder, blocks) = (scratch(), include_str!("../README.zh-CN.md").split("```sh").skip(1));
    let lines = blocks.flat_map(|block| block.split("```").next().unwrap().trim().lines());
    for command in lines.map(|line| line.split(" #").next().unwrap().trim()) {
        match command.starts_with("maze-tui ") {
            true if command.ends_with("--quiz") => {
                assert!(shell(command, folder.path()).stderr.ends_with(b"--quiz needs a terminal\n"), "{command}");
            }
            true => assert!(shell(command, folder.path()).status.success(), "{command}"),
            false => assert!(include_str!("../README.md").contains(command), "{command}"),
        }
    }
}

#[test]
fn every_page_is_linked_and_every_link_leads_somewhere() {
    for (path, text) in pages() {
        let name = path.strip_prefix(ROOT).unwrap().to_string_lossy().replace('\\', "/");
        assert!(name == "README.md" || include_str!("../README.md").contains(&format!("]({name})")), "{name}");
        let prose: String = text.split("```").step_by(2).flat_map(|part| part.split('`').step_by(2)).collect();
        for target in prose.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap()) {
            assert!(target.starts_with("http") || path.with_file_name(target).exists(), "{name}: {target}");
        }
    }
}

#[test]
fn there_are_completions_a_man_page_and_a_version() {
    let printed = |args: &[&str]| {
        String::from_utf8(common::maze_tui(args).assert().success().get_output().stdout.clone()).unwrap()
    };
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(printed(&["completions", shell]).contains("all-shortest"), "{shell}");
    }
    assert!(printed(&["man"]).contains(".TH maze-tui 1"));
    assert_eq!(printed(&["--version"]).trim(), concat!("maze-tui ", env!("CARGO_PKG_VERSION")));
    assert_eq!(
        printed(&["mazes/all-paths.txt"]),
        printed(&["solve", "mazes/all-paths.txt"]),
        "with no terminal it solves"
    );
}
