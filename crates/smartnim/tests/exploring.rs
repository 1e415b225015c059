//! The exploring board in line mode.

mod common;

use common::run;

#[test]
fn any_heaps_can_be_explored_without_a_game() {
    let ran = run("100 200 --rule classic --explore", "b1\nundo\n推演 3 5 7\nexplore 1\n1\nback\n");
    let verdicts = Vec::from_iter(ran.out.lines().filter(|line| line.contains(" wins, with")));
    let first = "Player 1 wins, with this move only: take 100 from B.";
    let expected = [
        first,
        "Player 2 wins, with this move only: take 99 from B.",
        first,
        "Player 1 wins, with any of these moves: take 1 from A; take 1 from B; take 1 from C.",
        "Player 1 wins, with this move only: take 1.",
    ];
    assert_eq!((ran.status, &verdicts[..]), (0, &expected[..]), "{ran:?}");
}

#[test]
fn a_game_goes_on_from_where_it_was_left_and_json_never_leaves_it() {
    let ran = run("4 --seed 1", "explore\n2\nback\n1\n1\n");
    assert!(ran.out.contains("counts as a hint") && ran.out.contains("You win!"), "{ran:?}");
    assert_eq!(run("4 --seed 1", "explore\n2\n").status, 1);
    let ran = run("4 --seed 1 --json", "explore\n1\n1\n");
    assert!(ran.out.contains("rejected") && !ran.out.contains("player1"), "{ran:?}");
}
