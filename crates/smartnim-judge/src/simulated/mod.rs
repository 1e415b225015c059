//! Whole checks of simulated programs: seeded, and without a process.

mod dialects;
mod student;

use dialects::DIALECTS;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use smartnim_game::frontend::{Dice, Purpose};
pub(crate) use student::Mistake;
use student::{Modes, Ornaments, Seeding, Student};

use crate::Settings;
use crate::outcome::{Kind, Outcome, Verdict};

const MISTAKES: [(Mistake, &[Kind]); 16] = [
    (Mistake::TestsPowerOfTwo, &[Kind::IllegalMove, Kind::MissedWin]),
    (Mistake::BoundTooHigh, &[Kind::IllegalMove]),
    (Mistake::NeverSmart, &[Kind::MissedWin]),
    (Mistake::SmartEveryOtherMove, &[Kind::MissedWin]),
    (Mistake::BlindAt(4), &[Kind::MissedWin]),
    (Mistake::BlindAt(17), &[Kind::MissedWin]),
    (Mistake::HangsAt(2), &[Kind::Hang]),
    (Mistake::CrashesAt(1), &[Kind::Crash]),
    (Mistake::LetsPlayerTakeZero, &[Kind::AcceptsIllegalMove]),
    (Mistake::RoundsPlayersHalfUp, &[Kind::AcceptsIllegalMove]),
    (Mistake::UncheckedAtOne, &[Kind::AcceptsIllegalMove]),
    (Mistake::RefusesExactlyHalf, &[Kind::RefusesLegalMove]),
    (Mistake::RepeatsItsTakeAtTwo, &[Kind::IllegalMove]),
    (Mistake::ResignsWhenLost, &[Kind::IllegalMove]),
    (Mistake::GivesInAtThirdTry, &[Kind::AcceptsIllegalMove]),
    (Mistake::PlaysFirstAnswer, &[Kind::AcceptsIllegalMove]),
];

fn student(seed: u64, mistake: Mistake, ornaments: Ornaments) -> Student {
    let mut dice = Dice::new(seed, Purpose::Level, 0);
    let modes = [Modes::SmartOnly, Modes::Asked, Modes::Drawn, Modes::DrawnTimid];
    let seedings = [Seeding::Checker, Seeding::Checker, Seeding::Own, Seeding::Clock];
    Student {
        dialect: &DIALECTS[seed as usize % DIALECTS.len()],
        mistake,
        modes: modes[dice.within(&(0..=3)) as usize],
        asks_heap: dice.coin(),
        draws_starter: dice.coin(),
        ends_at_one: dice.coin()
            && ![Mistake::CrashesAt(1), Mistake::UncheckedAtOne].contains(&mistake),
        seeding: seedings[dice.within(&(0..=3)) as usize],
        ornaments,
        seed,
        milliseconds: 0.into(),
    }
}

fn ornaments(bits: u64) -> Ornaments {
    let bit = |place: u64| bits >> place & 1 == 1;
    Ornaments { taunts: bit(0), status: bit(1), replay: bit(2), foreign: bit(3) }
}

fn check(student: &Student, seed: u64) -> Outcome {
    crate::check(student, &Settings { seed, trace: true, ..Settings::default() }).unwrap()
}

/// The findings and causes of a plain program with one mistake, such as "crash(no-case-for-one)".
pub(crate) fn found(mistake: Mistake) -> String {
    Outcome { notes: Vec::new(), ..outcome_of(mistake) }.summary().replace("fail ", "")
}

pub(crate) fn outcome_of(mistake: Mistake) -> Outcome {
    let student = student(0, mistake, Ornaments::default());
    let dialect = &DIALECTS[if mistake == Mistake::ForgetsPlayersTake { 3 } else { 1 }];
    let student = Student {
        dialect,
        modes: Modes::Asked,
        ends_at_one: false,
        seeding: Seeding::Checker,
        ..student
    };
    check(&student, 0)
}

/// The verdict on a student who does not get exactly the findings of their mistake, and its story.
fn misjudged(student: &Student) -> Option<(Verdict, String)> {
    let expected = MISTAKES.iter().find(|it| it.0 == student.mistake).map_or(&[][..], |it| it.1);
    let outcome = check(student, 0);
    let found: Vec<Kind> = outcome.findings.iter().map(|finding| finding.kind).collect();
    let stray =
        outcome.findings.iter().find(|it| !expected.contains(&it.kind)).map(|it| &it.transcript);
    let story = || {
        format!(
            "seed {}, {:?}, {:?}, {:?}: {found:?} {:?} {stray:?}",
            student.seed,
            student.mistake,
            student.modes,
            student.ornaments,
            outcome.reason.as_ref().map(|reason| (&reason.message, &reason.transcript))
        )
    };
    (found != expected || outcome.reason.is_some()).then(|| (outcome.verdict(), story()))
}

#[test]
fn correct_programs_pass_in_every_wording() {
    for seed in 0..DIALECTS.len() as u64 {
        assert_eq!(misjudged(&student(seed, Mistake::None, Ornaments::default())), None);
    }
}

#[test]
fn each_mistake_gets_its_findings_and_no_others() {
    for ((mistake, _), seed) in MISTAKES.into_iter().zip(16..) {
        // This one needs a wording in which the last take can be read; see Limits in docs/checking.md.
        let seed = if mistake == Mistake::RepeatsItsTakeAtTwo { 33 } else { seed };
        assert_eq!(misjudged(&student(seed, mistake, Ornaments::default())), None);
    }
}

#[test]
fn a_slip_at_one_heap_is_found_although_the_mode_is_drawn() {
    for (seeding, seed) in [Seeding::Checker, Seeding::Own, Seeding::Clock].into_iter().zip(1..) {
        for (modes, heap) in [(Modes::Drawn, 4), (Modes::DrawnTimid, 17)] {
            let student = student(seed, Mistake::BlindAt(heap), Ornaments::default());
            assert_eq!(misjudged(&Student { modes, seeding, ..student }), None);
        }
    }
}

#[test]
fn one_seed_gives_one_report() {
    let trace = |seed: u64| {
        let student = Student {
            seeding: Seeding::Checker,
            ..student(1, Mistake::BoundTooHigh, Ornaments::default())
        };
        check(&student, seed).trace
    };
    assert_eq!(trace(5), trace(5));
    assert_ne!(trace(5), trace(6));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, max_shrink_iters: 0, failure_persistence: None, rng_seed: RngSeed::Fixed(7), ..ProptestConfig::default() })]

    #[test]
    fn taunts_a_status_a_replay_question_and_unknown_words_change_no_verdict(seed in 0..10_000_u64, mistake in 0..2 * MISTAKES.len(), bits in 1..16_u64) {
        let mistake = MISTAKES.get(mistake).map_or(Mistake::None, |it| it.0);
        let opposite = if mistake == Mistake::None { Verdict::Fail } else { Verdict::Pass };
        for ornaments in [Ornaments::default(), ornaments(bits)] {
            let student = student(seed, mistake, ornaments);
            let outcome = check(&student, 0);
            prop_assert_ne!(outcome.verdict(), opposite, "{:?}", student);
        }
    }
}

#[test]
#[ignore = "a measurement that takes minutes"]
fn accuracy_on_many_programs() {
    // Programs from another seed on have not shaped the checker.
    let first = std::env::var("FIRST_SEED").map_or(2000, |seed| seed.parse().unwrap());
    let misjudged_among = |mistake: fn(u64) -> Mistake| -> Vec<(Verdict, String)> {
        (first..first + 400)
            .filter_map(|seed| misjudged(&student(seed, mistake(seed), ornaments(seed / 16))))
            .collect()
    };
    let (correct, faulty) = std::thread::scope(|scope| {
        let correct = scope.spawn(|| misjudged_among(|_| Mistake::None));
        let faulty =
            misjudged_among(|seed| MISTAKES[(seed + seed / 16) as usize % MISTAKES.len()].0);
        (correct.join().unwrap(), faulty)
    });
    correct.iter().chain(&faulty).for_each(|(verdict, story)| println!("{verdict:?}: {story}"));
    let count = |results: &[(Verdict, String)], verdict: Verdict| {
        results.iter().filter(|it| it.0 == verdict).count()
    };
    let (accused, passed) = (count(&correct, Verdict::Fail), count(&faulty, Verdict::Pass));
    let unchecked = count(&correct, Verdict::Unchecked) + count(&faulty, Verdict::Unchecked);
    let other_findings = count(&faulty, Verdict::Fail);
    println!(
        "of 800: {accused} falsely accused, {passed} wrongly passed, {unchecked} unchecked, {other_findings} with other findings"
    );
    // These are the figures of docs/checking.md, which a change may only lower. The aim is that none
    // is passed, at most 8 are unchecked and at most 4 have other findings.
    assert_eq!(accused, 0);
    assert!(passed <= 4 && unchecked <= 11 && other_findings <= 4);
}
