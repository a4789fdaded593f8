use maze_tui::solver::{Config, EventKind, Method, Solver};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::common::{mazes, orders, seeded};
use crate::{ALL_PATHS, SHORTEST, UNSOLVABLE, run};

proptest! {
    #![proptest_config(seeded(15))]

    #[test]
    fn each_line_is_an_event_of_the_solver(maze in mazes(3, 5), order in orders()) {
        for method in Method::ALL.into_iter().filter(|method| method.suits(&maze)) {
            let events = Solver::new(maze.clone(), Config { order, prune: true, ..Config::new(method) });
            let expected = (1..).zip(events).map(|(step, event)| {
                let (pos, name) = (maze.pos(event.cell), event.kind.name());
                match event.kind {
                    EventKind::Done => json!({"step": step, "event": name}),
                    _ => json!({"step": step, "event": name, "cell": [pos.row, pos.col], "depth": event.depth}),
                }
            });
            let ran = run(&format!("trace --solver {} --order {order} --prune --xy --one-based", method.name()), &maze);
            let printed: Vec<Value> = ran.lines().into_iter().map(|line| serde_json::from_str(line).unwrap()).collect();
            prop_assert_eq!(printed, expected.collect::<Vec<_>>());
        }
    }
}

#[test]
fn the_textbook_traces() {
    let ran = run("trace", ALL_PATHS);
    assert_eq!(ran.lines()[0], r#"{"step":1,"event":"push","cell":[0,0],"depth":0}"#);
    assert_eq!(ran.lines()[49], r#"{"step":50,"event":"solution","cell":[5,9],"depth":22}"#);
    assert_eq!(ran.lines()[407..], [r#"{"step":408,"event":"done"}"#]);
    assert_eq!(run("trace --solver marks", SHORTEST).lines().len(), 90);
    assert_eq!(run("trace --solver marks --ties", SHORTEST).lines().len(), 93);
}

#[test]
fn a_maze_with_no_solution_still_has_a_trace() {
    let expected = [r#"{"step":1,"event":"prune","cell":[0,0],"depth":0}"#, r#"{"step":2,"event":"done"}"#];
    assert_eq!(run("trace --prune", UNSOLVABLE).lines(), expected);
}

#[test]
fn the_table_has_the_stack_or_queue_that_the_events_leave() {
    for (solver, leaves) in [("backtrack", "backtrack"), ("marks", "backtrack"), ("bfs", "visit")] {
        let (events, table) = (format!("trace --solver {solver}"), format!("trace --solver {solver} --format table"));
        let (events, table, mut cells) = (run(&events, ALL_PATHS), run(&table, ALL_PATHS), Vec::new());
        assert_eq!(table.lines().len(), events.lines().len() + 1);
        for (event, row) in events.lines().into_iter().zip(&table.lines()[1..]) {
            let event: Value = serde_json::from_str(event).unwrap();
            let action = event["event"].as_str().unwrap();
            let cell = event.get("cell").map_or("-".into(), |cell| format!("({},{})", cell[0], cell[1]));
            match action {
                "push" => cells.push(cell.clone()),
                _ if action == leaves => cells.retain(|other| *other != cell),
                _ => {}
            }
            let kept = if cells.is_empty() { "-".into() } else { cells.join(" ") };
            let expected = format!("{} {action} {cell} {kept}", event["step"]);
            assert_eq!(Vec::from_iter(row.split_whitespace()).join(" "), expected);
        }
    }
    assert_eq!(
        run("trace --format table --limit 3 --xy --one-based", ALL_PATHS).lines()[3],
        "3     push       (1,2)   (1,1) (1,2)"
    );
}
