//! Saving changes the edited cells and no other byte, or changes nothing and says why.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use maze_tui::format::{Document, SaveError, Source};
use maze_tui::maze::{Maze, Pos};

use crate::{options, read, scope, utf16};

/// A file in a folder of its own, opened for editing.
pub struct File {
    pub source: Source,
    maze: Maze,
    path: PathBuf,
    folder: tempfile::TempDir,
}

impl File {
    pub fn new(bytes: impl AsRef<[u8]>, flags: &str) -> File {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("maze");
        fs::write(&path, bytes).unwrap();
        let document = Arc::new(Document::open_with(&path, scope(flags)).unwrap());
        let maze = document.read(&options(flags)).unwrap().maze;
        File { source: Source::new(&path, document, options(flags)), maze, path, folder }
    }

    pub fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }

    fn toggle(&mut self, row: usize, col: usize) -> Result<(), SaveError> {
        self.maze = toggled(&self.maze, Pos::new(row, col));
        self.source.save(&self.maze, false)
    }
}

pub fn toggled(maze: &Maze, pos: Pos) -> Maze {
    let mut grid = maze.clone().into_grid();
    grid.set_wall(grid.cell(pos), grid.is_open(grid.cell(pos)));
    Maze::new(grid, maze.pos(maze.start()), maze.goals().iter().map(|&goal| maze.pos(goal))).unwrap()
}

/// The text of a file after it has been given the maze `edited`, or why it was refused.
fn saved(text: &str, flags: &str, edited: &str) -> String {
    let mut file = File::new(text, flags);
    match file.source.save(&edited.replace('/', "\n").parse().unwrap(), false) {
        Ok(()) => file.text(),
        Err(SaveError::NeedsNewName(why)) if file.text() == text => why.to_string(),
        Err(other) => panic!("{other}"),
    }
}

#[test]
fn a_program_changes_by_one_word_each_time() {
    let program = include_str!("../fixtures/homework.cpp");
    let mut file = File::new(program, "");
    file.toggle(1, 1).unwrap();
    assert_eq!(file.text(), program.replace("{Empty, Block, Empty, Block}", "{Empty, Empty, Empty, Block}"));
    file.toggle(1, 1).unwrap();
    assert_eq!(file.text(), program);
}

#[test]
fn encodings_and_undecodable_titles_stay() {
    let (before, after) = ("迷宫 😀\r\nS██\r\n··E\r\nend", "迷宫 😀\r\nS·█\r\n··E\r\nend");
    let legacy = |text: &str| {
        [b"\xc3\xd4\xb9\xac \xef\xbf\xbd \xff title\n", text.as_bytes(), b"\nfooter \xe9\xf0\x9f"].concat()
    };
    let encodings: [fn(&str) -> Vec<u8>; 4] = [
        |text| utf16(text, u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
        |text| format!("\u{feff}{text}").into(),
        legacy,
    ];
    for encode in encodings {
        let mut file = File::new(encode(before), "");
        file.toggle(0, 1).unwrap();
        assert_eq!(fs::read(&file.path).unwrap(), encode(after));
    }
}

#[test]
fn ends_move_with_their_markers() {
    assert_eq!(saved("Level one\nA# \n  B\n", "", "E#S/..E"), "Level one\nB#A\n  B\n");
    assert_eq!(saved("2,1,0\n0,0,3\n", "", ".#E/S.."), "0,1,3\n2,0,0\n");
    assert_eq!(saved("M#.\n..C\n", "--start M --goal C", ".#S/..E"), ".#M\n..C\n");
    let art = "+---+---+\n| S   G |\n+---+---+\n";
    assert_eq!(saved(art, "", "#####/#E.S#/#####"), "+---+---+\n| G   S |\n+---+---+\n");
}

#[test]
fn flags_still_hold_for_ends_that_stayed() {
    assert_eq!(saved("0 1 0\n0 0 0\n", "--start 0,2 --goal 1,0", "##S/E.."), "1 1 0\n0 0 0\n");
    assert_eq!(saved("1 0 1\n1 0 1\n1 0 1\n", "--start 0,1 --goal bottom", "#S#/#.#/#EE"), "1 0 1\n1 0 1\n1 0 0\n");
}

#[test]
fn an_end_that_a_flag_would_put_back_needs_a_new_name() {
    for (text, flags, edited) in [
        ("S...\n.##.\n...E\n", "--goal 2,0", "SE../.##./E..."),
        ("0 1 0\n0 0 0\n", "--start 0,2 --goal 1,2", "S#./..E"),
        ("Level one\nA#.\n..B\n", "--start 1,0", ".#S/..E"),
        ("1 0 1\n1 0 1\n1 0 1\n", "--start 0,1 --goal bottom", "#S#/#.#/#E."),
    ] {
        assert!(saved(text, flags, edited).contains("would put it back"), "{text}");
    }
}

#[test]
fn what_flags_keep_off_the_screen_is_never_erased() {
    let text = "S...\n.##.\n...E\n";
    assert_eq!(saved(text, "--goal 2,0", ".S.#/.##./E..."), ".S.#\n.##.\n...E\n");
    assert!(saved(text, "--goal 2,0", "S.../.##./E..#").contains("where the file has E"));
    assert!(saved(text, "--goal 2,0", "S.../.##./E.../....").contains("size"));
    let two = "S.#\n..E\n\nS#.\n..E\n";
    assert_eq!(saved(two, "--lines 4..5", "S../..E"), "S.#\n..E\n\nS..\n..E\n");
    assert!(saved(two, "--lines 4..5", "S#./..E/...").contains("size"));
}

#[test]
fn under_any_flags_a_save_is_exact_or_changes_nothing() {
    const TEXT: &str = "Level one\nS..#.\n.#...\n...#E\n";
    let (mut random, mut saves) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..200 {
        let flags = ["", "--start 2,0", "--goal 0,4", "--goal bottom", "--start E --goal S"][random.usize(..5)];
        let mut file = File::new(TEXT, flags);
        let before = file.maze.to_string().into_bytes();
        // Swapping two cells moves an end or a wall.
        let (mut after, [one, other]) = (before.clone(), [(); 2].map(|()| random.usize(..3) * 6 + random.usize(..5)));
        after.swap(one, other);
        let edited: Maze = str::from_utf8(&after).unwrap().parse().unwrap();
        let is_saved = file.source.save(&edited, false).is_ok();
        saves += usize::from(is_saved);
        assert_eq!(read(file.text(), flags).unwrap().maze, if is_saved { edited } else { file.maze.clone() });
        let cells = |text: &str| text.strip_prefix("Level one\n").unwrap().as_bytes().to_vec();
        let (old, new) = (cells(TEXT), cells(&file.text()));
        assert!((0..old.len()).all(|at| old[at] == new[at] || is_saved && before[at] != after[at]), "{}", file.text());
    }
    assert!((100..200).contains(&saves), "both outcomes are tried: {saves}");
}

#[test]
fn a_file_is_saved_in_the_encoding_that_was_given() {
    let gbk = |text| encoding_rs::GBK.encode(text).0.into_owned();
    let mut file = File::new(gbk("迷宫\nS■■\n□□E\n"), "--encoding gbk");
    file.toggle(0, 1).unwrap();
    assert_eq!(fs::read(&file.path).unwrap(), gbk("迷宫\nS□■\n□□E\n"));
}

#[test]
fn trimmed_rows_grow_to_hold_a_wall() {
    assert_eq!(saved("####\n#S\n# E#\n####\n", "", "####/#S.#/#.E#/####"), "####\n#S #\n# E#\n####\n");
}

#[test]
fn what_would_not_read_back_needs_a_new_name() {
    assert!(saved("0 1 0\n0 0 0\n", "", ".#S/..E").contains("cannot show the new start or goal"));
    assert!(saved("1 0 1 1\n1 0 0 1\n1 1 0 1\n", "", "#S##/...#/##E#").contains("read back"));
    assert!(saved("Title\nS#\n.E\n", "", "S#./.E.").contains("size"));
    assert!(saved("+--+--+\n|S  E |\n+--+--+\n", "", "##.##/#S.E#/#####").contains("other walls"));
}

#[test]
fn native_text_always_saves_in_place() {
    assert_eq!(saved("S#\r\n.E\r\n", "", "S#./.E./..."), "S#.\r\n.E.\r\n...\r\n");
    assert_eq!(saved("\u{feff}.#\n..\n", "", "E#/S."), "\u{feff}E#\nS.\n");
}

#[test]
fn an_image_is_never_overwritten() {
    let mut image = Vec::new();
    maze_tui::format::write(&"S.\n.E".parse().unwrap(), "a.png".as_ref(), &mut image).unwrap();
    let mut file = File::new(&image, "");
    assert!(matches!(file.toggle(0, 1), Err(SaveError::NeedsNewName(_))));
    assert_eq!(fs::read(&file.path).unwrap(), image);
    assert!(matches!(
        Source::create(file.folder.path().join("b.PNG"), &file.maze, true),
        Err(SaveError::NeedsNewName(_))
    ));
}

#[test]
fn a_file_that_changed_on_disk_is_kept_until_told() {
    let mut file = File::new("S.\n.E\n", "");
    fs::write(&file.path, "SE\n..\n").unwrap();
    assert!(matches!(file.toggle(0, 1), Err(SaveError::ChangedOnDisk)));
    assert_eq!(file.text(), "SE\n..\n");
    file.source.save(&file.maze, true).unwrap();
    assert_eq!(file.text(), "S#\n.E\n");
}

#[cfg(unix)]
#[test]
fn links_and_permissions_stay() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let mut file = File::new("S.\n.E\n", "");
    let link = file.folder.path().join("link");
    symlink("maze", &link).unwrap();
    file.source = Source::new(&link, file.source.document().clone(), options(""));
    fs::set_permissions(&file.path, PermissionsExt::from_mode(0o640)).unwrap();
    file.toggle(0, 1).unwrap();
    assert!(link.is_symlink());
    assert_eq!(
        (file.text().as_str(), fs::metadata(&file.path).unwrap().permissions().mode() & 0o777),
        ("S#\n.E\n", 0o640)
    );

    fs::set_permissions(&file.path, PermissionsExt::from_mode(0o444)).unwrap();
    assert!(matches!(file.toggle(1, 0), Err(SaveError::Io(_))));
    assert_eq!(file.text(), "S#\n.E\n");
    assert_eq!(fs::read_dir(file.folder.path()).unwrap().count(), 2);
}

#[cfg(unix)]
#[test]
fn a_private_file_that_was_deleted_is_private_again() {
    use std::os::unix::fs::PermissionsExt;
    let mut file = File::new("S.\n.E\n", "");
    fs::set_permissions(&file.path, PermissionsExt::from_mode(0o600)).unwrap();
    file.source = Source::new(&file.path, file.source.document().clone(), options(""));
    fs::remove_file(&file.path).unwrap();
    file.toggle(0, 1).unwrap();
    assert_eq!(fs::metadata(&file.path).unwrap().permissions().mode() & 0o777, 0o600);
}

/// Windows may refuse to rename over a file that is open, and the contents are then copied.
#[cfg(unix)]
#[test]
fn an_ordinary_file_is_replaced_all_at_once() {
    let mut file = File::new("S.\n.E\n", "");
    let opened_before = fs::File::open(&file.path).unwrap();
    file.toggle(0, 1).unwrap();
    assert_eq!([std::io::read_to_string(opened_before).unwrap(), file.text()], ["S.\n.E\n", "S#\n.E\n"]);
}

#[test]
fn hard_links_stay_joined_as_the_file_grows_and_shrinks() {
    let mut file = File::new("S.\n.E\n", "");
    let link = file.folder.path().join("link");
    fs::hard_link(&file.path, &link).unwrap();
    for text in ["S#\n.E\n", "S..#\n#..E\n....\n", "SE\n"] {
        file.source.save(&text.parse().unwrap(), false).unwrap();
        assert_eq!((file.text(), fs::read_to_string(&link).unwrap()), (text.into(), text.into()));
    }
    assert_eq!(fs::read_dir(file.folder.path()).unwrap().count(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn access_lists_attributes_and_the_owner_stay() {
    use std::os::unix::fs::{MetadataExt, chown};
    // In the kernel's form: the owner and user 4242 may read and write, and the group and all others may not.
    let entries: [(u16, u16, u32); 5] = [(1, 6, !0), (2, 6, 4242), (4, 0, !0), (16, 6, !0), (32, 0, !0)];
    let entry = |(tag, rights, id): (u16, u16, u32)| {
        [&tag.to_le_bytes()[..], &rights.to_le_bytes(), &id.to_le_bytes()].concat()
    };
    let list: Vec<u8> = 2u32.to_le_bytes().into_iter().chain(entries.into_iter().flat_map(entry)).collect();
    const ACCESS_LIST: &str = "system.posix_acl_access";
    type Change<'a> = &'a dyn Fn(&File) -> std::io::Result<()>;
    let changes: [Change; 4] = [
        &|file| xattr::set(&file.path, ACCESS_LIST, &list),
        // A new file would take this list from the folder, and the old file has none.
        &|file| xattr::set(file.folder.path(), "system.posix_acl_default", &list),
        &|file| xattr::set(&file.path, "user.course", b"algorithms"),
        &|file| chown(&file.path, Some(4242), Some(4242)),
    ];
    let properties = |file: &File| {
        let metadata = fs::metadata(&file.path).unwrap();
        let attributes = [ACCESS_LIST, "user.course"].map(|name| xattr::get(&file.path, name).unwrap());
        (metadata.uid(), metadata.gid(), metadata.mode(), attributes)
    };
    for change in changes {
        let mut file = File::new("S.\n.E\n", "");
        if let Err(error) = change(&file) {
            eprintln!("skipped one case, which this disk or user cannot set up: {error}");
            continue;
        }
        let before = properties(&file);
        file.toggle(0, 1).unwrap();
        assert_eq!((file.text().as_str(), properties(&file)), ("S#\n.E\n", before));
    }
}
