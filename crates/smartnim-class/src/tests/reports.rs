//! Scores, copies, and what each reader is shown.

use serde_json::{Value, json};
use smartnim_judge::{Endings, SourceLine};

use super::*;
use crate::feedback::Points;

fn failing(faults: &[(Kind, Option<Cause>)]) -> Outcome {
    Outcome {
        findings: faults.iter().map(|(kind, cause)| finding(*kind, *cause)).collect(),
        ..Outcome::default()
    }
}

#[test]
fn one_mistake_is_charged_once_and_never_more_than_having_no_smart_mode() {
    let slip = Some(Cause::TestsPowerOfTwo);
    let one_slip = failing(&[(Kind::IllegalMove, slip), (Kind::MissedWin, slip)]);
    let two_slips = failing(&[(Kind::IllegalMove, None), (Kind::MissedWin, None)]);
    let never_smart = failing(&[(Kind::MissedWin, Some(Cause::NeverSmart))]);
    for (points, expected) in [
        ("", "70 40 50"),
        ("illegal-move=65", "35 5 35"),
        ("full=5， missed-win=0.25,", "3.5 3.25 2.5"),
        ("never-smart=30", "70 40 70"),
    ] {
        let scores = [&one_slip, &two_slips, &never_smart]
            .map(|outcome| Points::read(points).unwrap().score(outcome).to_string());
        assert_eq!(scores.join(" "), expected, "{points}");
    }
    for wrong in ["crash", "crash=-1", "crush=1", "crash=1e3", "crash=0.125", "full=10²", "full=0"]
    {
        assert!(Points::read(wrong).is_err(), "{wrong}");
    }
}

#[test]
fn the_best_version_counts_unless_an_unchecked_one_may_be_better() {
    let desk = Desk::with("a/nim.py");
    for (file, word) in [
        ("a/nim2", "odd"),
        ("b/nim", "slip"),
        ("b/nim2", "garbage"),
        ("c/nim", "slip"),
        ("c/nim2", "odd"),
    ] {
        desk.put(&format!("{file}.py"), game(word));
    }
    assert_eq!(scores(&desk.check(&["class"])), ["a 100", "b 70", "c ?"]);
    for page in ["index", "c"].map(|name| desk.read(&format!("marks/{name}.html"))) {
        assert!(page.contains("Password?") && page.contains("# odd"));
    }
}

#[test]
fn unread_endings_keep_the_score_and_are_shown_with_the_notes_input_and_line() {
    let lines = |line: &str| Transcript(vec![line.to_owned()]);
    let source_line = Some(SourceLine { file: "a.py".into(), number: 3, text: "n <b>".into() });
    let outcome = Outcome {
        notes: vec![Finding { source_line, ..finding(Kind::CrashOnText, None) }],
        unread_endings: Some(Endings {
            player_won: lines("Hurra!"),
            computer_won: lines("Schade."),
        }),
        ..Outcome::default()
    };
    let desk = Desk::with("a.py");
    let report = desk.run(desk.options(&["class"]), &|_| outcome.clone()).unwrap().0;
    assert_eq!(scores(&report), ["a 100!"]);
    let (text, page) = (report.text(Lang::En), desk.read("marks/a.html"));
    for shown in [&text, &page, &desk.read("marks/index.html"), &report.json(Lang::Zh)] {
        assert!(shown.contains("Hurra!") && shown.contains("Schade."), "{shown}");
    }
    assert!(text.contains("| 7 left? abc") && text.contains("Line 3 of a.py: n <b>"), "{text}");
    assert!(page.contains("7 left? abc") && page.contains("n &lt;b&gt;"));
}

/// A game of its own for each `style`, written with this name for its heap.
fn program(style: usize, heap: &str) -> String {
    let lines = (0..8).map(|line| {
        format!("if {heap} > {}:\n    print('{heap}', {heap} - 1)  # {heap}\n", 100 * style + line)
    });
    format!("{GAME}{}", String::from_iter(lines))
}

#[test]
fn copies_are_found_despite_their_names_unless_the_code_is_the_classs_own() {
    let desk = Desk::with("");
    for (id, style) in (2023001..).zip([1, 1, 1, 2, 2, 3, 4, 4, 4, 4, 4]) {
        desk.put(&format!("{id}.py"), program(style, &format!("n{id}")));
    }
    let copies = |options| {
        serde_json::from_str::<Value>(&desk.run(options, &judge).unwrap().0.json(Lang::En)).unwrap()
    };
    let json = copies(desk.options(&["class"]));
    assert_eq!(json["copies"], json!([["2023001", "2023002", "2023003"], ["2023004", "2023005"]]));
    assert_eq!(json["students"][0]["same_as"], json!(["2023002", "2023003"]));
    assert!(!desk.read("marks/2023001.html").contains("2023002"));
    desk.write("slides.py", program(1, "heap"));
    copies(Options { handout: vec![desk.path("slides.py")], ..desk.options(&[]) });
    assert_eq!(copies(desk.options(&["class"]))["copies"], json!([["2023004", "2023005"]]));
}

#[test]
fn a_row_of_marks_does_not_grow_with_its_group_of_copies() {
    let desk = Desk::with("");
    (0..200).for_each(|at| _ = desk.put(&format!("{}.py", 2023000 + at), program(at % 4, "n")));
    assert_eq!(desk.check(&["class"]).copies.len(), 4);
    let longest = desk.read("marks/marks.csv").lines().map(str::len).max().unwrap();
    assert!(longest < 200 + desk.path("class").as_os_str().len(), "{longest}");
}

#[test]
fn tables_keep_ids_and_hold_no_formula_and_pages_have_names_of_their_own() {
    let desk = Desk::with("").listing("ID,Name\n0042,@A\n202301010102,B\n,index\n,C\n,c");
    desk.put("0042.py", game("slip"));
    let report = desk.check(&["class"]);
    let sheet = desk.read("marks/marks.csv");
    assert!(
        sheet.contains(r#""=""0042""","'@A","70""#) && sheet.contains(r#""=""202301010102""""#),
        "{sheet}"
    );
    assert_eq!(
        crate::report::pages::file_names(&report.class.students)[2..],
        ["index-2.html", "C.html", "c-2.html"]
    );
    let programs = String::from_utf8(report.programs_csv(Lang::En).unwrap()).unwrap();
    let kinds = Kind::ALL.map(Kind::name).join("\",\"");
    assert!(programs.contains(&format!("\"Heaps covered\",\"{kinds}\"\r\n")), "{programs}");
    assert_eq!(scores(&desk.check(&["class"])), scores(&report));
}

#[test]
fn gradescopes_tests_add_up_to_the_score() {
    let (desk, slip) = (Desk::with("nim1.py | nim2.py"), Some(Cause::TestsPowerOfTwo));
    let options = Options {
        gradescope: Some(desk.path("results.json")),
        folder: None,
        ..desk.options(&["class"])
    };
    desk.run(options, &|_| failing(&[(Kind::IllegalMove, slip), (Kind::MissedWin, slip)])).unwrap();
    let results: Value = serde_json::from_str(&desk.read("results.json")).unwrap();
    let tests = results["tests"].as_array().unwrap();
    assert_eq!(Value::from_iter(tests.iter().map(|test| test["score"].clone())), json!([70, 0, 0]));
    assert_eq!(
        tests.iter().filter(|test| test["name"].as_str().unwrap().contains("−30")).count(),
        1
    );
}
