//! Whole checks of simulated programs: seeded, and without a process.

mod dialects;
mod student;

use std::ops::Range;
use std::sync::atomic::AtomicBool;

use smartnim_game::frontend::{Dice, Purpose};

use super::{Hints, examine};
use crate::judge::Kind;
use dialects::DIALECTS;
use student::{Mistake, Modes, Student};

const MISTAKES: [(Mistake, &[Kind]); 10] = [
    (Mistake::TestsPowerOfTwo, &[Kind::IllegalMove, Kind::MissedWin]),
    (Mistake::BoundTooHigh, &[Kind::IllegalMove]),
    (Mistake::NeverSmart, &[Kind::MissedWin]),
    (Mistake::SmartEveryOtherMove, &[Kind::MissedWin]),
    (Mistake::BlindAt(4), &[Kind::MissedWin]),
    (Mistake::BlindAt(17), &[Kind::MissedWin]),
    (Mistake::HangsAtTwo, &[Kind::Hang]),
    (Mistake::CrashesAtOne, &[Kind::Crash]),
    (Mistake::LetsPlayerTakeZero, &[Kind::AcceptsIllegalMove]),
    (Mistake::RoundsPlayersHalfUp, &[Kind::AcceptsIllegalMove]),
];

fn student(seed: u64, mistake: Mistake) -> Student {
    let mut dice = Dice::new(seed, Purpose::Level, 0);
    let modes = [Modes::SmartOnly, Modes::Asked, Modes::Drawn, Modes::DrawnTimid];
    Student {
        dialect: &DIALECTS[seed as usize % DIALECTS.len()],
        mistake,
        modes: modes[dice.within(&(0..=3)) as usize],
        asks_heap: dice.coin(),
        draws_starter: dice.coin(),
        ends_at_one: dice.coin() && mistake != Mistake::CrashesAtOne,
        seeds_from_clock: dice.coin() && dice.coin(),
        seed,
        milliseconds: 0.into(),
    }
}

/// Describes each of these students who does not get exactly the findings of their mistake.
fn misjudged(
    seeds: Range<u64>,
    mistake: impl Fn(u64) -> (Mistake, &'static [Kind]),
) -> Vec<String> {
    let complaints = seeds.filter_map(|seed| {
        let (mistake, expected) = mistake(seed);
        let student = student(seed, mistake);
        let outcome =
            examine(&student, &Hints::default(), student.seeds_from_clock, &AtomicBool::new(false));
        let found: Vec<Kind> = outcome.findings.iter().map(|fault| fault.kind).collect();
        let Student { modes, asks_heap, draws_starter, ends_at_one, seeds_from_clock, .. } =
            student;
        let traits = (modes, asks_heap, draws_starter, ends_at_one, seeds_from_clock);
        let shown = outcome.findings.iter().find(|fault| !expected.contains(&fault.kind));
        (found != expected || outcome.obstacle.is_some()).then(|| {
            format!(
                "seed {seed} {mistake:?} {traits:?}: {found:?} {:?} {:?}",
                outcome.obstacle,
                shown.map(|it| &it.transcript)
            )
        })
    });
    complaints.collect()
}

fn no_mistake(_: u64) -> (Mistake, &'static [Kind]) {
    (Mistake::None, &[])
}

fn some_mistake(seed: u64) -> (Mistake, &'static [Kind]) {
    MISTAKES[(seed + seed / 80) as usize % MISTAKES.len()]
}

#[test]
fn correct_programs_pass_in_every_wording() {
    assert_eq!(misjudged(0..16, no_mistake), [""; 0]);
}

#[test]
fn the_number_in_a_players_name_is_not_the_take_of_a_timid_computer() {
    assert_eq!(misjudged(2147..2148, no_mistake), [""; 0]);
    assert_eq!(misjudged(3203..3204, some_mistake).iter().find(|it| it.contains("Accepts")), None);
}

#[test]
fn each_mistake_gets_its_findings_and_no_others() {
    assert_eq!(misjudged(16..26, some_mistake), [""; 0]);
}

#[test]
#[ignore = "a measurement that takes minutes without --release"]
fn accuracy_on_many_programs() {
    let (accused, missed) =
        (misjudged(2000..2400, no_mistake), misjudged(3000..3400, some_mistake));
    println!("{}\n{}", accused.join("\n"), missed.join("\n"));
    println!("misjudged: {} of 400 correct, {} of 400 faulty", accused.len(), missed.len());
    assert!(accused.is_empty() && missed.len() <= 8);
}
