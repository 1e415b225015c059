//! The faulty line of a Python program. Each test spoils one line of a right one.

use std::fs;

use smartnim_judge::{Finding, Kind, Role, Slip, Verdict};

use super::*;

const MAIN: &str = r#"import random
from strategy import choose

def ask(heap):
    most = max(1, heap // 2)
    take = int(input("How many do you take? "))
    if take < 1 or take > most:
        print("Not allowed.")
        return ask(heap)
    return take

def say(words):
    print(words)

heap = random.randint(10, 100)
while True:
    print("The heap has", heap, "items.")
    heap -= ask(heap)
    if heap == 0:
        say("The computer wins.")
        break
    reply = choose(heap)
    print("The computer takes", reply)
    heap = heap - reply
    if heap == 0:
        say("You win.")
        break
"#;

const STRATEGY: &str = r"import random

def choose(heap):
    for k in range(1, 12):
        target = 2 ** k - 1
        if 1 <= heap - target <= heap // 2:
            return heap - target
    take = random.randint(1, max(1, heap // 2))
    return take
";

fn spoiled(right: &str, wrong: &str) -> Outcome {
    assert_eq!(MAIN.matches(right).count() + STRATEGY.matches(right).count(), 1, "{right}");
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("main.py", MAIN), ("strategy.py", STRATEGY)] {
        fs::write(folder.path().join(name), text.replace(right, wrong)).unwrap();
    }
    let main = Submission::File(folder.path().join("main.py"));
    check_program(&main, &Settings::default(), &AtomicBool::new(false))
}

fn finding(outcome: Outcome, kind: Kind) -> Finding {
    let mut findings = outcome.findings.iter().chain(&outcome.notes);
    findings.find(|it| it.kind == kind).unwrap_or_else(|| panic!("{outcome:?}")).clone()
}

#[test]
#[ignore = "needs Python"]
fn each_fault_is_traced_to_its_line() {
    use {Kind::*, Role::*};
    let draw = "take = random.randint(1, max(1, heap // 2))";
    let redraw = "take = heap\n    while take > heap // 2: take = random.randint(1, heap)";
    for (right, wrong, kind, role, place) in [
        (draw, "take = random.randint(1, heap // 2 + 1)", IllegalMove, Gives, "strategy.py:8"),
        (draw, "take = random.randint(1, heap // 2)", Crash, Fails, "strategy.py:8"),
        (draw, redraw, Hang, Loops, "strategy.py:9"),
        ("take < 1 or", "take < 0 or", AcceptsIllegalMove, Admits, "main.py:7"),
        ("take < 1 or take > most", "False", AcceptsIllegalMove, Reads, "main.py:6"),
        ("return ask(heap)", "ask(heap)", AcceptsIllegalMove, Drops, "main.py:9"),
        ("take > most", "take >= most > 1", RefusesLegalMove, Refuses, "main.py:7"),
        ("The computer wins.", "You win!", WrongWinner, Prints, "main.py:20"),
    ] {
        let finding = finding(spoiled(right, wrong), kind);
        let line = finding.source_line.unwrap_or_else(|| panic!("{wrong}"));
        assert_eq!(format!("{}:{}", line.file, line.number), place, "{wrong}");
        assert_eq!(finding.trail.unwrap().role, role, "{wrong}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_limit_leads_to_the_line_that_computed_it() {
    let outcome = spoiled("most = max(1, heap // 2)", "most = (heap + 1) // 2");
    let trail = finding(outcome, Kind::AcceptsIllegalMove).trail.unwrap();
    assert_eq!(trail.clues.iter().map(|clue| clue.line.number).collect::<Vec<_>>(), [5]);
}

#[test]
#[ignore = "needs Python"]
fn a_caret_is_found_on_the_way_to_a_missed_win() {
    let trail = finding(spoiled("2 ** k", "2^k"), Kind::MissedWin).trail.unwrap();
    let slip = trail.clues.iter().find(|clue| clue.slip == Some(Slip::XorAsPower));
    assert_eq!(slip.unwrap().line.number, 5);
}

#[test]
#[ignore = "needs Python"]
fn no_line_is_named_for_a_move_that_is_left_out() {
    let outcome = spoiled("    heap = heap - reply\n", "");
    assert_eq!(finding(outcome, Kind::IllegalMove).source_line, None);
}

#[test]
#[ignore = "needs Python"]
fn a_loop_that_catches_everything_is_still_left() {
    let asks = r#"take = int(input("How many do you take? "))"#;
    let insists = format!("while True:\n        try: {asks}; break\n        except: pass");
    let outcome = spoiled(asks, &insists);
    assert_eq!(outcome.verdict(), Verdict::Pass);
    assert_eq!(finding(outcome, Kind::EndlessAtEof).source_line.unwrap().number, 6);
}

#[test]
#[ignore = "needs Python"]
fn both_faults_of_a_test_for_a_power_of_two_lead_to_that_test() {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples/faulty/power_of_two.py");
    let outcome =
        check_program(&Submission::File(file), &Settings::default(), &AtomicBool::new(false));
    let results = [Kind::IllegalMove, Kind::MissedWin].map(|kind| {
        let trail = finding(outcome.clone(), kind).trail.unwrap();
        let mut steps = trail.clues.iter().chain([&trail.step]);
        steps.any(|step| step.line.text.contains("floor == count"))
    });
    assert_eq!(results, [true; 2]);
}
