//! `--moves`, `--costs` and `--scenarios`.

use crate::common::outcome;

const SWAMP: &str = include_str!("../../mazes/swamp.txt");

fn run(line: &str, input: &str) -> (i32, String, String) {
    outcome(&line.split(' ').collect::<Vec<_>>(), input)
}

fn json(line: &str, input: &str) -> serde_json::Value {
    let (code, out, err) = run(&format!("{line} --format json"), input);
    assert_eq!(code, 0, "{err}");
    serde_json::from_str(out.lines().next().unwrap()).unwrap()
}

#[test]
fn every_way_to_solve_the_swamp_gives_its_least_cost() {
    for (moves, least) in [("4", 15.0), ("8", 10.0), ("octile", 12.657), ("down-right", 43.0)] {
        for flags in ["", " --solver marks", " --solver astar", " --all-shortest", " --all-shortest --solver astar"] {
            let cost = json(&format!("solve - --moves {moves}{flags}"), SWAMP)["cost"].as_f64().unwrap();
            assert!((cost - least).abs() < 1e-3, "{moves}{flags}: {cost}");
        }
    }
    let fewest = json("solve - --solver bfs", SWAMP);
    assert_eq!((fewest["moves"].as_u64(), fewest["cost"].as_u64()), (Some(11), Some(43)));
    assert_eq!(run("solve - --solver bfs --all-shortest", SWAMP).0, 1);
    assert_eq!(json("count -", SWAMP)["shortest_cost"], 15);
}

#[test]
fn diagonal_moves_are_printed_with_spaces_and_only_octile_has_a_cost() {
    assert_eq!(run("solve - --moves 8 --all --format moves", "S.\n.E\n").1, "R D\nR DL R\nDR\nD UR D\nD R\n");
    assert_eq!(run("solve - --moves down-right --all --format moves", "S.\n.E\n").1, "DR\nRD\n");
    assert_eq!(run("solve - --format moves", "S.\n.E\nmoves octile\n").1, "DR\n");
    assert_eq!(run("solve - --format table", "S.\n.E\nmoves octile\n").1, "2 3\n3 3.414\n");
    assert_eq!(json("solve - --moves 8", "S.\n.E\n").get("cost"), None);
    assert_eq!(json("solve - --moves octile", "S.\n.E\n")["cost"], std::f64::consts::SQRT_2);
}

#[test]
fn an_order_must_be_one_of_the_mazes_moves() {
    let room = "S.\n.E\n";
    assert_eq!(run("solve - --moves 8 --order dr,u,ur,r,d,dl,l,ul --solution 1 --format moves", room).1, "DR\n");
    assert_eq!(run("solve - --moves down-right --order rd --solution 1 --format moves", room).1, "RD\n");
    for flags in ["--moves 8 --order udlr", "--order dr", "--order u,ur,r,dr,d,dl,l,ul"] {
        let (code, _, err) = run(&format!("solve - {flags}"), room);
        assert!(code == 2 && err.contains("does not fit --moves"), "{flags}: {err}");
    }
}

#[test]
fn a_grid_of_costs_is_read_in_each_usual_form() {
    for grid in [
        "131\n151\n421\n",
        "1 3 1\n1 5 1\n4 2 1\n",
        "1,3,1\n1,5,1\n4,2,1\n",
        "3 3\n1 3 1\n1 5 1\n4 2 1\n",
        "grid = [[1,3,1],[1,5,1],[4,2,1]]\n",
        "1 3 1\n0 -1 1\n4 # 1\n",
        "S31\n.5.\n42E\n",
    ] {
        assert_eq!(json("solve - --costs --moves down-right", grid)["cost"], 6, "{grid}");
    }
    assert_eq!(json("solve - --costs", "1 2 3 4\n5 6 7 8\n")["cost"], 17);
    assert_eq!(json("solve - --costs", "[[1,2,3],[4,5,6]]")["cost"], 11);
    assert_eq!(json("solve - --costs --wall 2", "1 2\n9 1\n")["cost"], 10);
    let (code, _, err) = run("solve - --costs", "1 3 1\n1 12 1\n4 2 1\n");
    assert!(code == 2 && err.contains("'12' is not a cost") && err.contains("line 2"), "{err}");
    let (code, _, err) = run("solve -", "S.\n.E\nmoves diagonal\n");
    assert!(code == 2 && err.contains("line 3"), "{err}");
}

#[test]
fn convert_keeps_costs_and_moves_or_says_what_is_lost() {
    assert_eq!(run("convert - - --moves octile", SWAMP).1, format!("{SWAMP}moves octile\n"));
    assert_eq!(run("convert - - --costs", "1 0\n2 5\n").1, "S#\n2E\ncost 5 at 1,1\ndigits are costs\n");
    let folder = tempfile::tempdir().unwrap();
    let [csv, png] = ["a.csv", "a.png"].map(|name| folder.path().join(name).display().to_string());
    let note = outcome(&["convert", "-", &csv, "--moves", "8"], SWAMP).2;
    assert!(note.contains("--start 0,0 --goal 2,9") && note.contains("--costs --moves 8"), "{note}");
    assert_eq!(outcome(&["convert", &csv, "-", "--costs", "--goal", "2,9"], "").1, SWAMP);
    assert!(outcome(&["convert", "-", &png], SWAMP).2.contains("cannot hold costs"));
}

/// The outcome of these rows, each `start x, start y, goal x, goal y`, on a map with every kind of terrain.
fn scenarios(rows: &[&str]) -> (i32, String, String) {
    let map = "type octile\nheight 3\nwidth 6\nmap\n.GSWW.\n.T.WW@\n...O..\n";
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("rows.scen");
    let rows: String = rows.iter().map(|row| format!("0\tsome other.map\t6\t3\t{row}\t0\n")).collect();
    std::fs::write(&file, format!("version 1\n{rows}")).unwrap();
    outcome(&["solve", "-", "--scenarios", file.to_str().unwrap()], map)
}

#[test]
fn a_scenario_crosses_swamp_and_stays_on_land_or_in_water() {
    let (code, out, _) = scenarios(&["0 0 2 2", "1 0 1 0", "3 0 4 1", "0 0 5 0", "2 0 3 0", "0 0 1 1", "0 2 4 2"]);
    assert_eq!((code, &*out), (0, "4.000000\n0.000000\n1.414214\nnone\nnone\nnone\nnone\n"));
}

#[test]
fn a_bad_row_of_a_scenario_gets_its_line() {
    for (row, cause) in [("0 0 6 0", "outside the map"), ("0 x 1 0", "whole number"), ("0", "9 fields")] {
        let (code, out, err) = scenarios(&["0 0 2 2", row]);
        assert!(code == 2 && out.is_empty() && err.contains("line 3") && err.contains(cause), "{err}");
    }
}

#[test]
fn the_last_line_means_what_the_costs_flag_means_in_any_character_grid() {
    for (grid, cost) in
        [("######\n#S92##\n#.G22#\n##.###\n####3#\n######\n", 2), ("# # # # #\n# S 9 G #\n# . 2 . #\n# # # # #\n", 5)]
    {
        let stated = json("solve -", &format!("{grid}digits are costs\n"));
        assert_eq!(stated["cost"], cost);
        assert_eq!(stated, json("solve - --costs", grid));
    }
}

#[test]
fn a_flag_that_the_solver_cannot_use_suggests_one_that_can() {
    for flag in ["--weight 2", "--heuristic euclidean"] {
        let (code, _, err) = run(&format!("solve - {flag}"), SWAMP);
        assert_eq!(code, 2);
        let advice = err.trim().split_once(": try ").unwrap().1;
        assert_eq!(run(&format!("solve - {flag} {advice}"), SWAMP).0, 0, "{err}");
    }
}
