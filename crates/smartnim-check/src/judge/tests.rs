use super::*;

fn moved(heap: u64, take: impl Into<f64>) -> Event {
    Event::Move { heap, take: take.into(), claimed: None, player_took: 1, prompted: true }
}

fn hit(heap: u64) -> Event {
    moved(heap, rule::winning_take(heap).unwrap() as f64)
}

fn miss(heap: u64) -> Event {
    moved(heap, if rule::winning_take(heap) == Some(1) { 2 } else { 1 })
}

fn judged(mode: Mode, games: impl IntoIterator<Item = Vec<Event>>) -> Judgement {
    let observed = games.into_iter().zip(0..).map(|(events, draw)| {
        let sightings =
            events.into_iter().zip(1..).map(|(event, passage)| Sighting { passage, event });
        Observed { mode, draw, sightings: sightings.collect() }
    });
    judge(&observed.collect::<Vec<Observed>>())
}

fn verdicts(judgement: &Judgement) -> Vec<(Kind, Option<Cause>)> {
    judgement.faults.iter().map(|fault| (fault.kind, fault.cause)).collect()
}

fn twice(events: &[Event]) -> Vec<(Kind, Option<Cause>)> {
    verdicts(&judged(Mode::Smart, [events.to_vec(), events.to_vec()]))
}

/// Forty smart and forty dumb games, each from its own start and through `last`.
fn with_drawn_mode(last: u64, smart_reply: fn(u64) -> Event) -> Judgement {
    let smart = (0..40).map(|it| vec![hit(80 + it), hit(50), smart_reply(last)]);
    let dumb = (0..40).map(|it| vec![miss(80 + it), miss(50), miss(last)]);
    judged(Mode::Unknown, smart.chain(dumb))
}

#[test]
fn a_fault_must_show_in_a_second_game() {
    let once = judged(Mode::Smart, [vec![moved(7, 4), moved(3, 2)], vec![moved(3, 1)]]);
    assert_eq!(verdicts(&once), []);
    assert_eq!(once.suspects, [3, 7].into());
    assert_eq!(twice(&[moved(3, 2)]), [(Kind::IllegalMove, Some(Cause::BoundTooHigh))]);
}

#[test]
fn a_dumb_mode_may_miss_but_not_cheat() {
    let misses = judged(Mode::Dumb, vec![vec![miss(20)]; 50]);
    assert_eq!(verdicts(&misses), []);
    let cheats = judged(Mode::Dumb, vec![vec![moved(20, 0)], vec![moved(9, 0), moved(6, 2)]]);
    assert_eq!(verdicts(&cheats), [(Kind::IllegalMove, Some(Cause::BoundTooLow))]);
}

#[test]
fn a_drawn_mode_is_judged_game_by_game() {
    let judgement = with_drawn_mode(12, hit);
    assert_eq!(verdicts(&judgement), []);
    assert!(!judgement.undecided);
}

#[test]
fn a_heap_that_smart_games_miss_is_a_fault_shown_in_a_smart_game() {
    let judgement = with_drawn_mode(8, miss);
    assert_eq!(verdicts(&judgement), [(Kind::MissedWin, Some(Cause::TestsPowerOfTwo))]);
    assert_eq!(judgement.faults[0].heaps, [8].into());
    assert!(judgement.faults[0].example.game < 40);
}

#[test]
fn never_smart_takes_enough_games_to_rule_out_bad_luck() {
    let dumb =
        |games: u64| judged(Mode::Unknown, (0..games).map(|it| vec![miss(80 + it), miss(20)]));
    assert_eq!(verdicts(&dumb(10)), []);
    assert!(dumb(10).undecided);
    assert_eq!(verdicts(&dumb(30)), [(Kind::MissedWin, Some(Cause::NeverSmart))]);
}

#[test]
fn games_from_one_seed_count_once() {
    let sightings = |it: u64| vec![Sighting { passage: 1, event: miss(80 + it) }];
    let games: Vec<Observed> = (0..40)
        .map(|it| Observed { mode: Mode::Unknown, draw: it / 10, sightings: sightings(it) })
        .collect();
    assert_eq!(verdicts(&judge(&games)), []);
}

#[test]
fn patterns_name_their_causes() {
    let claim = |take: f64, claimed: f64| Event::Move {
        heap: 20,
        take,
        claimed: Some(claimed),
        player_took: 5,
        prompted: true,
    };
    let failed = |heap: u64, failure: Failure| Event::Failed { heap: Some(heap), failure };
    let stuck = Event::RefusedLegal { heap: 1, take: 1 };
    let accepted = |take: i64| Event::AcceptedIllegal { heap: 9, take };
    for (events, kind, cause) in [
        (vec![moved(31, 16), moved(7, 4)], Kind::IllegalMove, Cause::NoCaseForLosingHeaps),
        (vec![moved(2, -1)], Kind::IllegalMove, Cause::OneMissingFromTargets),
        (vec![moved(7, 3.5)], Kind::IllegalMove, Cause::FractionalTake),
        (vec![moved(1, 0), hit(5)], Kind::IllegalMove, Cause::NoCaseForOne),
        (vec![claim(0.0, 4.0)], Kind::IllegalMove, Cause::NeverSubtracted),
        (vec![claim(-1.0, 4.0)], Kind::IllegalMove, Cause::PlayerMoveNeverSubtracted),
        (vec![moved(20, 4), moved(12, 4)], Kind::MissedWin, Cause::AimsAtPowerOfTwo),
        (vec![miss(90), miss(70), hit(20)], Kind::MissedWin, Cause::LargeTargetsMissing),
        (vec![failed(2, Failure::Silence)], Kind::Hang, Cause::OneMissingFromTargets),
        (vec![failed(0, Failure::Crash)], Kind::Crash, Cause::MovesAfterTheEnd),
        (vec![stuck, stuck], Kind::Hang, Cause::LastItemRefused),
        (vec![accepted(0)], Kind::AcceptsIllegalMove, Cause::NoLowerCheck),
        (vec![accepted(5)], Kind::AcceptsIllegalMove, Cause::NoUpperCheck),
    ] {
        assert_eq!(twice(&events), [(kind, Some(cause))], "{events:?}");
    }
}

#[test]
fn a_silent_end_at_three_counts_only_where_two_is_played_out() {
    assert_eq!(twice(&[Event::Ended { heap: 3 }]), []);
    assert_eq!(twice(&[moved(3, 1), Event::Ended { heap: 3 }]), [(Kind::IllegalMove, None)]);
}

#[test]
fn the_example_is_the_shortest() {
    let games = [vec![hit(40), hit(20), miss(4)], vec![miss(32)], vec![miss(16)]];
    assert_eq!(judged(Mode::Smart, games).faults[0].example.event, miss(16));
}
