//! Progress, the daily puzzle, puzzles with a twist, and what is said of a hint and a win.
#![allow(clippy::unwrap_used)]

mod common;

use common::{every_rules, options, rules, solve};
use smartnim_core::{Last, Move, Outcome, Position, Rules};
use smartnim_game::frontend::{
    Action, Controller, Day, Effect, Effort, Learn, Progress, ProgressError, Subject, Topic,
    daily_puzzle, say,
};
use smartnim_game::{Lang, Level, Localize, Options, Puzzles};

const SAMPLE: &str = include_str!("samples/progress-1.json");

fn day(text: &str) -> Day {
    text.parse().unwrap()
}

fn submit(controller: &mut Controller, line: &str) -> Vec<Effect> {
    controller.act(Action::Submit(line.to_owned()))
}

fn position(controller: &Controller) -> Position {
    controller.view().unwrap().position.clone()
}

/// The winning move as it is typed, or in a lost position the refusal to start.
fn right_answer(position: &Position) -> String {
    position.winning_move().map_or("no".to_owned(), |winning| say::notation(position, &winning))
}

#[test]
fn format_1_is_read_whole_and_written_as_it_was() {
    let progress = Progress::from_bytes(SAMPLE.as_bytes()).unwrap();
    assert!(progress.has_finished("half") && !progress.has_finished("xor"));
    assert_eq!((progress.streak(&Rules::default()), progress.streak(&rules("set:1,3,4"))), (7, 2));
    assert_eq!(progress.solved(day("2026-12-25")), Some(Effort { tries: 2, hints: 1 }));
    assert!(progress.beaten().eq([rules("classic").with_last(Last::Loses)]));
    assert_eq!(progress.to_json(), SAMPLE);
    let utf16: Vec<u8> =
        format!("\u{feff}{SAMPLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(Progress::from_bytes(&utf16), Ok(progress));
}

#[test]
fn a_cut_or_later_file_is_refused_and_merging_loses_nothing() {
    for length in 0..SAMPLE.trim_end().len() {
        assert_eq!(Progress::from_bytes(&SAMPLE.as_bytes()[..length]), Err(ProgressError::Damaged));
    }
    assert_eq!(Progress::from_bytes(br#"{"format":3,"all":"new"}"#), Err(ProgressError::Newer));
    let other = r#"{"format":1,"chapters":["xor","later"],"streaks":[["half loses",3]],"days":[],"beaten":[]}"#;
    let mut merged = Progress::from_bytes(SAMPLE.as_bytes()).unwrap();
    merged.merge(Progress::from_bytes(other.as_bytes()).unwrap());
    assert_eq!(
        merged.to_json(),
        SAMPLE.replace(r#""up-to-three""#, r#""later","up-to-three","xor""#)
    );
}

#[test]
fn dates_follow_the_calendar() {
    let weekdays = ["2026-12-21", "2026-12-27", "2000-02-29", "1970-01-01", "２０２８/３/１"];
    assert_eq!(weekdays.map(|text| day(text).weekday()), [1, 7, 2, 4, 3]);
    for text in ["2026-02-29", "1900-02-29", "2026-13-01", "2026-04-31", "26-1-1", "0000-01-01", ""]
    {
        assert!(text.parse::<Day>().is_err(), "{text}");
    }
}

#[test]
fn every_day_has_a_won_puzzle_and_keeps_it() {
    let dates = (1..=12).flat_map(|month| (1..=31).map(move |day| format!("2027-{month}-{day}")));
    let mut told = Vec::new();
    for day in dates.filter_map(|date| date.parse::<Day>().ok()) {
        let puzzle = daily_puzzle(day).unwrap();
        assert!(puzzle.winning_move().is_some(), "{day}");
        let rules = puzzle.rules();
        told.push(format!("{day} {} {} {:?}\n", rules.rule(), rules.last(), puzzle.heaps()));
    }
    assert_eq!(told.len(), 365);
    assert_eq!(told[..56].concat(), include_str!("samples/daily-puzzles.txt"));
}

#[test]
fn the_share_line_counts_every_visit_and_a_solved_day_stays_solved() {
    let mut stored = Progress::default().to_json();
    let mut visit = |lines: &[&str]| {
        let mut controller = Controller::new(Options::default(), None, 0);
        controller.act(Action::Recall(Progress::from_bytes(stored.as_bytes()).unwrap()));
        controller.act(Action::Learn(Learn::Open(Topic::Daily(day("2026-12-22")), None)));
        let answer = right_answer(&position(&controller));
        for line in lines {
            let effects = submit(&mut controller, &line.replace("answer", &answer));
            if effects.iter().any(|effect| matches!(effect, Effect::Progressed)) {
                stored = controller.progress().to_json();
            }
        }
        (controller.card(Lang::En).unwrap().to_copy.concat(), stored.clone())
    };
    let begun = include_str!("samples/progress-2.json");
    assert_eq!(visit(&["1", "", "skip", "hint"]), (String::new(), begun.to_owned()));
    for lines in [&["answer"][..], &[]] {
        let (line, stored) = visit(lines);
        assert!(line.starts_with("smartnim 2026-12-22 · Up to "), "{line}");
        assert!(line.ends_with(" · level 2/7 · solved in 2 tries, one hint"), "{line}");
        assert!(stored.starts_with(r#"{"format":1,"#) && !stored.contains("tried"), "{stored}");
    }
}

#[test]
fn a_run_has_twists_and_small_heaps_and_keeps_its_streak() {
    for rules in every_rules() {
        let mut controller = Controller::new(Options::default(), None, 3);
        controller.act(Action::Puzzles { rules: rules.clone(), seed: None });
        let (mut lost, mut asked) = (0, 0);
        for streak in 0..40 {
            let (puzzle, may_pass) =
                (position(&controller), controller.view().unwrap().allowed.pass);
            assert!(puzzle.heaps().iter().all(|&heap| heap < 300), "{puzzle:?}");
            assert!(may_pass || puzzle.outcome() == Outcome::Win, "{puzzle:?}");
            if streak < 8 {
                assert_eq!((may_pass, *puzzle.rules() != rules), (streak >= 6, streak / 2 == 1));
                let usual = rules.rule().usual_heaps().count;
                let adds_heap = streak / 2 == 2 && rules.rule().heap_count().is_none();
                assert!(!adds_heap || puzzle.heaps().len() == usual + 1, "{puzzle:?}");
            }
            asked += usize::from(may_pass);
            lost += usize::from(puzzle.outcome() == Outcome::Loss);
            submit(&mut controller, &right_answer(&puzzle));
            controller.act(Action::ShowPuzzle);
        }
        assert!(0 < lost && lost < asked, "{rules:?}");
        assert_eq!(controller.progress().streak(&rules), 40);
    }
}

#[test]
fn the_obvious_moves_lose_a_tempting_puzzle_and_a_wrong_choice_of_starter_ends_the_streak() {
    let mut verdicts = Vec::new();
    for entropy in 0..12 {
        let mut controller = Controller::new(Options::default(), None, entropy);
        controller.act(Action::ShowPuzzle);
        for streak in 0..6 {
            let puzzle = position(&controller);
            let obvious = [1, puzzle.heaps()[0] / 2].map(|count| Some(Move::single(0, count)));
            assert!(streak != 1 || !obvious.contains(&puzzle.winning_move()));
            assert!(matches!(submit(&mut controller, "no")[..], [Effect::Said(_)]));
            submit(&mut controller, &right_answer(&puzzle));
            controller.act(Action::ShowPuzzle);
        }
        let is_won = position(&controller).outcome() == Outcome::Win;
        submit(&mut controller, if is_won { "不" } else { "1" });
        let Subject::Puzzle { puzzles, answer, .. } = controller.view().unwrap().subject else {
            panic!()
        };
        assert_eq!((puzzles.streak(), puzzles.best_streak()), (0, 6));
        assert_eq!(answer.unwrap().localize(Lang::En).contains("should have started"), is_won);
        verdicts.push(is_won);
    }
    assert!(verdicts.contains(&true) && verdicts.contains(&false));
}

#[test]
fn a_given_seed_has_the_librarys_puzzles() {
    let mut controller = Controller::new(Options::default(), None, 0);
    controller.act(Action::Puzzles { rules: Rules::default(), seed: Some(42) });
    let mut puzzles = Puzzles::new(Rules::default(), 42).unwrap();
    for _ in 0..12 {
        assert_eq!(&position(&controller), puzzles.position());
        submit(&mut controller, &right_answer(puzzles.position()));
        controller.act(Action::ShowPuzzle);
        solve(&mut puzzles);
    }
}

#[test]
fn only_an_unaided_win_over_smart_is_cheered_and_the_first_the_most() {
    let mut controller = Controller::new(Options::default(), None, 0);
    let mut cheer = |level: Level, lines: &str| {
        let options =
            options(Rules::default(), |it| (it.heaps, it.level) = (Some(vec![2]), Some(level)));
        controller.act(Action::Deal { options, seed: None });
        lines.split(' ').for_each(|line| drop(submit(&mut controller, line)));
        controller.view().unwrap().cheer.map(|cheer| cheer.localize(Lang::En))
    };
    assert_eq!((cheer(Level::Dumb, "1"), cheer(Level::Smart, "hint 1")), (None, None));
    assert!(cheer(Level::Smart, "1").unwrap().starts_with("New achievement!"));
    assert!(cheer(Level::Smart, "1").unwrap().starts_with("You beat Smart"));
}

#[test]
fn a_games_first_hint_nudges_and_a_review_says_why_the_better_move_wins() {
    let options = options(Rules::default(), |options| options.heaps = Some(vec![20]));
    let mut controller = Controller::new(options, Some(1), 0);
    controller.act(Action::Rematch);
    let mut hint_after = |line: &str| {
        submit(&mut controller, line);
        controller.act(Action::Hint);
        controller.notes()[0].localize(Lang::En)
    };
    let (first, later) = (hint_after(""), hint_after("1"));
    assert!(first.contains("hate to face") && !first.contains("power of two"), "{first}");
    assert!(later.contains("power of two"), "{later}");
    let verdict = say::verdict(&controller.record().unwrap().turns().next().unwrap(), Lang::En);
    assert!(verdict.contains("taking 5 would have won. That leaves 15, on the losing ladder"));
}
