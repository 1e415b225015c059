use super::{Method, Moves, Splitting, naive};

fn moves(game: &str) -> Moves {
    if game == "grundy" { Moves::of_grundy() } else { Moves::of_octal(&game.parse().unwrap()) }
}

/// Grows a table in steps of at most `stride` heaps, and tells whether it ended up sparse.
fn solve(game: &str, heaps: usize, stride: usize) -> (Vec<u16>, bool) {
    let mut splitting = Splitting::new(moves(game));
    let mut values = Vec::new();
    while values.len() < heaps {
        let goal = heaps.min(values.len() + stride);
        splitting.extend(&mut values, goal).unwrap();
    }
    (values, matches!(splitting.method, Method::Sparse(_)))
}

fn assert_naive(game: &str, values: &[u16], heaps: impl IntoIterator<Item = usize>) {
    let moves = moves(game);
    for heap in heaps {
        let expected = naive::next_value(&moves, &values[..heap]);
        assert_eq!(usize::from(values[heap]), expected, "heap {heap} of {game}");
    }
}

#[test]
fn every_code_of_two_digits_agrees_with_the_naive_solver() {
    let mut sparse_games = 0;
    for code in 1..0o200 {
        let game = format!("{}.{:02o}", code / 0o100 * 4, code % 0o100);
        let (values, is_sparse) = solve(&game, 3_000, usize::MAX / 2);
        assert_naive(&game, &values, 0..values.len());
        sparse_games += usize::from(is_sparse);
    }
    assert!((20..120).contains(&sparse_games), "both solvers are tried: {sparse_games}");
}

#[test]
fn games_whose_rare_heaps_keep_coming_agree_with_the_naive_solver() {
    let longest = "0.00000000000000000000000000000047";
    for game in ["grundy", "0.6", "0.127", "0.376", "0.007", "0.106", "0.644", "4.007", longest] {
        // A stride that is no multiple of a block cuts blocks short, and begins them at odd heaps.
        let (values, _) = solve(game, 10_000, 777);
        assert_naive(game, &values, 0..values.len());
    }
}

#[test]
fn heaps_beyond_the_window_agree_with_the_naive_solver() {
    for game in ["grundy", "0.6", "0.376"] {
        let (values, is_sparse) = solve(game, 180_000, usize::MAX / 2);
        assert!(is_sparse, "{game}");
        assert_naive(game, &values, (10_000..values.len()).step_by(257));
    }
}

#[test]
fn the_dense_solver_agrees_with_the_naive_one_on_a_long_table() {
    let (values, is_sparse) = solve("0.007", 30_000, usize::MAX / 2);
    assert!(!is_sparse);
    assert_naive("0.007", &values, (10_000..values.len()).step_by(7));
}

#[test]
fn a_value_that_does_not_fit_ends_the_table() {
    // No real game gets here soon, so the table is made up: its next heap can leave every value.
    let mut values: Vec<u16> = (0..=u16::MAX).chain([0; 70_000]).collect();
    let heaps = values.len();
    let mut splitting = Splitting { largest: u16::MAX, ..Splitting::new(moves("4.2")) };
    assert!(splitting.extend(&mut values, heaps + 1).is_err());
    assert_eq!(values.len(), heaps);
}
