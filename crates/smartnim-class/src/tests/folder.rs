//! The marks folder keeps the teacher's work.

use super::*;

/// 学生甲 passes, 学生乙 is unchecked, and 学生丙 is missing.
fn checked() -> Desk {
    let desk = Desk::with("2023001-学生甲.py").listing(ROSTER);
    desk.put("2023002-学生乙.py", game("odd"));
    assert_eq!(
        scores(&desk.check(&["class"])),
        ["2023001 学生甲 100", "2023002 学生乙 ?", "2023003 学生丙 0"]
    );
    desk
}

fn files(desk: &Desk) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(desk.path("marks")).unwrap().map(|entry| entry.unwrap().path());
    let shown = paths.filter(|path| !path.file_name().unwrap().to_string_lossy().starts_with('.'));
    let mut files = Vec::from_iter(shown.map(|path| (path.clone(), fs::read(path).unwrap())));
    files.sort();
    files
}

#[test]
fn what_is_typed_lasts_and_counts_everywhere() {
    let desk = checked();
    desk.edit("marks.csv", |rows| {
        rows[2][2..4].clone_from_slice(&["８５,５".into(), "-好\n<b>".into()]);
        rows[0].push("平时".into());
        rows[1].push("-3".into());
        rows[2][0] = "2.023E+06".into();
        rows[1..].reverse();
        rows.push(vec![String::new(), "平均".into(), "61.8333".into()]);
        rows.push(vec!["Total".into(), String::new(), "185.5".into()]);
        rows[2][9] = "2.00E+00".into();
        rows.push(vec!["2023004".into(), "学生丁".into(), "60".into()]);
    });
    for paths in [&["class"][..], &[], &["class"]] {
        let (report, played) = desk.run(desk.options(paths), &judge).unwrap();
        assert_eq!(
            scores(&report),
            ["2023001 学生甲 100", "2023002 学生乙 85.5", "2023003 学生丙 0", "2023004 学生丁 60"]
        );
        let json = report.json(Lang::En);
        assert!(
            played == 0
                && json.contains(r#""checked_score":null"#)
                && json.contains(r#""comment":"-好\n<b>""#),
            "{json}"
        );
        let page = desk.read("marks/2023002-学生乙.html");
        assert!(page.contains("<b>85.5</b>") && page.contains("-好\n&lt;b&gt;"));
        let sheet = desk.read("marks/marks.csv");
        assert!(
            sheet.contains("\"平时\"") && sheet.contains("\"-3\"") && sheet.contains("\"'-好"),
            "{sheet}"
        );
    }
    fs::remove_file(desk.path("marks/marks.csv")).unwrap();
    let tenth = desk
        .run(Options { points: Some("full=10".into()), ..desk.options(&[]) }, &judge)
        .unwrap()
        .0;
    assert_eq!(scores(&tenth)[..2], ["2023001 学生甲 10", "2023002 学生乙 8.55"]);
    desk.type_in("marks.csv", "学生乙", "Score", "");
    assert_eq!(scores(&desk.check(&[]))[..2], ["2023001 学生甲 10", "2023002 学生乙 ?"]);
}

#[test]
fn a_typed_score_stays_when_the_work_changes_and_the_row_says_so() {
    let desk = checked();
    desk.type_in("marks.csv", "学生乙", "Score", "70");
    desk.put("2023002-学生乙.py", game("slip"));
    assert_eq!(scores(&desk.check(&["class"]))[1], "2023002 学生乙 70!");
    desk.put("2023002-学生乙.py", GAME);
    assert_eq!(scores(&desk.check(&["class"]))[1], "2023002 学生乙 70!");
    assert!(desk.read("marks/marks.csv").contains("has changed since"));
    desk.type_in("marks.csv", "学生乙", "Score", "90");
    assert_eq!(scores(&desk.check(&["class"]))[1], "2023002 学生乙 90");
}

#[test]
fn a_sheet_from_before_the_last_check_holds_no_typed_score() {
    let desk = checked();
    let earlier = desk.read("marks/marks.csv");
    desk.put("2023001-学生甲.py", game("slip")).check(&["class"]);
    desk.write("marks/marks.csv", earlier);
    assert_eq!(scores(&desk.check(&[]))[0], "2023001 学生甲 70");
}

#[test]
fn late_work_joins_and_only_a_deleted_row_leaves() {
    let desk = checked();
    fs::remove_file(desk.path("roster")).unwrap();
    fs::rename(desk.path("class"), desk.path("moved")).unwrap();
    desk.write("late/学生丙.py", GAME).write("marks/notes.html", "Mine");
    let all = ["2023001 学生甲 100", "2023002 学生乙 ?", "2023003 学生丙 100"];
    assert_eq!(scores(&desk.check(&["late/学生丙.py"])), all);
    let (report, played) = desk.run(desk.options(&["moved"]), &judge).unwrap();
    assert_eq!(
        (scores(&report), report.class.hand_ins.len(), played),
        (all.map(String::from).into(), 3, 0)
    );
    desk.edit("marks.csv", |rows| drop(rows.remove(1)));
    assert_eq!(scores(&desk.check(&[])), all[1..]);
    assert!(
        !desk.path("marks/2023001-学生甲.html").exists() && desk.path("marks/notes.html").exists()
    );
}

#[test]
fn work_is_played_again_only_when_something_that_matters_has_changed() {
    let desk = checked();
    let played = |options: Options| desk.run(options, &judge).unwrap().1;
    let usual = || desk.options(&["class"]);
    assert_eq!(played(Options { points: Some("crash=5".into()), ..usual() }), 0);
    desk.put("2023001-学生甲.py", GAME);
    assert_eq!(played(usual()), 1);
    assert_eq!(played(Options { seed: 1, ..usual() }), 2);
    assert_eq!(played(Options { seed: 1, setup: Some("1".into()), ..usual() }), 2);
}

#[test]
fn the_teacher_settles_an_owner_and_a_typed_score_follows_the_work() {
    let desk = checked();
    desk.put("nim.py", game("odd too")).put("nim2.py", GAME);
    assert_eq!(scores(&desk.check(&["class"]))[2..], ["2023003 学生丙 ?", "nim ?", "nim2 100!"]);
    assert!(desk.read("marks/index.html").contains("Owner column of work.csv"));
    desk.type_in("marks.csv", "nim", "Score", "55");
    desk.type_in("work.csv", "nim2.py", "Owner", "X");
    for (typed, refusal) in [
        ("学生丁", "nobody on the roster"),
        ("2023003 学生甲", "exactly one"),
        ("2023009 学生丙", "exactly one"),
        ("2.023E+06", "rounded"),
    ] {
        desk.type_in("work.csv", "nim.py", "Owner", typed);
        assert!(desk.refusal(&[]).contains(refusal), "{typed}");
    }
    desk.type_in("work.csv", "nim.py", "Owner", "学生丙");
    assert_eq!(scores(&desk.check(&["class"]))[2..], ["2023003 学生丙 55"]);
    assert!(!desk.path("marks/nim.html").exists());

    desk.type_in("work.csv", "学生甲.py", "Owner", "2023009 学生壬");
    desk.put("nim.py", GAME);
    let expected = [
        "2023001 学生甲 ?",
        "2023002 学生乙 ?",
        "2023003 学生丙 55",
        "2023009 学生壬 100",
        "nim 100!",
    ];
    for _ in 0..2 {
        assert_eq!(scores(&desk.check(&["class"])), expected);
    }
}

#[test]
fn a_roster_that_comes_later_keeps_what_was_typed() {
    let desk = Desk::with("学生甲.py | 学生乙.py");
    desk.check(&["class"]);
    desk.type_in("marks.csv", "学生乙", "Score", "88");
    assert_eq!(
        scores(&desk.listing(ROSTER).check(&[])),
        ["2023001 学生甲 100", "2023002 学生乙 88", "2023003 学生丙 0"]
    );
}

#[test]
fn a_sheet_that_is_open_or_unclear_stops_the_check_and_loses_nothing() {
    type Spoil = fn(&Desk);
    let cases: [(Spoil, &str); 9] = [
        (|desk| desk.edit("work.csv", |rows| rows.push(rows[1].clone())), "was added"),
        (|desk| _ = desk.write("marks/.~lock.marks.csv#", ""), "marks.csv is open"),
        (|desk| _ = desk.write("marks/~$work.csv", ""), "work.csv is open"),
        (|desk| desk.type_in("marks.csv", "学生乙", "Score", "good"), "row 3"),
        (|desk| desk.edit("marks.csv", |rows| rows.push(rows[1].clone())), "second row"),
        (
            |desk| desk.edit("marks.csv", |rows| rows[1][9] = rows[2][9].clone()),
            "another student's Key",
        ),
        (
            |desk| desk.edit("marks.csv", |rows| rows.iter_mut().for_each(|row| row.truncate(9))),
            "\"Key\"",
        ),
        (|desk| _ = desk.write("marks/smartnim-class.json", r#"{"version":2}"#), "newer"),
        (|desk| fs::remove_file(desk.path("marks/smartnim-class.json")).unwrap(), "is missing"),
    ];
    for (spoil, message) in cases {
        let desk = checked();
        spoil(&desk);
        let before = files(&desk);
        let refusal = Batch::new(desk.options(&["class"]), &AtomicBool::new(false)).unwrap_err();
        assert!(refusal.localize(Lang::En).contains(message), "{refusal:?}");
        assert!(files(&desk) == before, "{message}");
    }
    let desk = checked();
    let later = std::time::SystemTime::now() + std::time::Duration::from_secs(60);
    fs::File::create(desk.path("marks/marks.xlsx")).unwrap().set_modified(later).unwrap();
    assert!(desk.refusal(&[]).contains("only marks.csv is read"));
}

#[test]
fn an_interrupted_check_leaves_the_marks_and_the_next_goes_on_from_it() {
    let desk = checked();
    let (before, interrupted) = (files(&desk), AtomicBool::new(false));
    let options =
        || Options { seed: 1, jobs: std::num::NonZeroUsize::new(1), ..desk.options(&["class"]) };
    let mut batch = Batch::new(options(), &interrupted).unwrap();
    batch.play_with(&|submission, _| judge(submission), &interrupted, &|_, _| {
        interrupted.store(true, Ordering::Relaxed)
    });
    assert!(!batch.is_played() && batch.finish(Lang::En).unwrap().1.is_none());
    assert!(files(&desk) == before);
    assert_eq!(desk.run(options(), &judge).unwrap().1, 1);
}

#[test]
fn a_broken_machine_takes_no_mark_away_and_what_is_typed_meanwhile_is_kept() {
    let desk = checked();
    let options =
        || Options { seed: 1, jobs: std::num::NonZeroUsize::new(1), ..desk.options(&["class"]) };
    let broken = |_: &Submission| {
        desk.type_in("marks.csv", "学生丙", "Score", "5");
        Reason::new(ReasonKind::MachineTrouble, words("The disk is full.")).into()
    };
    assert_eq!(
        scores(&desk.run(options(), &broken).unwrap().0),
        ["2023001 学生甲 100", "2023002 学生乙 ?", "2023003 学生丙 5"]
    );
    assert_eq!(desk.run(options(), &judge).unwrap().1, 2);
}

#[test]
fn a_typed_owner_outlasts_the_deleted_row_and_is_not_passed_on_to_other_work() {
    let desk = checked();
    desk.write("mail/nim.py", GAME).check(&["mail/nim.py"]);
    desk.type_in("work.csv", "nim.py", "Owner", "学生丙");
    desk.edit("marks.csv", |rows| drop(rows.pop()));
    assert_eq!(scores(&desk.check(&[]))[2..], ["2023003 学生丙 100"]);
    let report = desk.write("mail/nim.py", game("slip")).check(&["mail/nim.py"]);
    assert_eq!(scores(&report)[2], "2023003 学生丙 100");
    assert!(report.marks()[3].is_stand_in());
}
