use crate::common::outcome;

fn printed(command: &str) -> String {
    let (code, out, notes) = outcome(&command.split_whitespace().collect::<Vec<_>>(), "");
    assert_eq!(code, 0, "{command}: {notes}");
    out.replace("\\-", "-")
}

#[test]
fn help_shows_words_and_never_an_id() {
    let commands = ["", "solve", "trace", "count", "convert", "generate", "check", "export", "completions", "man"];
    let helps = commands.into_iter().flat_map(|name| [format!("{name} -h"), format!("{name} --help")]);
    for command in helps.chain(["help solve", "man", "completions zsh", "completions fish"].map(String::from)) {
        // The script for zsh has names of its own that begin with `maze-tui-help-`.
        let text = printed(&command).replace("maze-tui-help-", "");
        assert!(
            text.contains("maze-tui") && !text.contains("help-") && !text.contains("language-"),
            "{command}: {text}"
        );
    }
}

#[test]
fn commands_headings_flags_and_values_all_have_their_words() {
    let help = printed("solve --help");
    for words in ["Print a shortest solution", "Searching:", "The search to run", "DDRR", "Examples:"] {
        assert!(help.contains(words), "{words}: {help}");
    }
}

#[test]
fn a_word_that_is_no_command_gets_the_nearest_command_or_flag() {
    for (word, meant) in
        [("slove", "`maze-tui solve`"), ("quiz", "`maze-tui FILE --quiz`"), ("run", "`maze-tui --help`")]
    {
        let (code, _, notes) = outcome(&[word, "mazes/trap.txt"], "");
        assert!(code == 2 && notes.contains(meant), "{notes}");
    }
}
