use serde_json::{Value, json};
use smartnim_game::Localize;
use unicode_width::UnicodeWidthStr;

use super::*;
use crate::collect::{Program, Remark, Unrunnable};
use smartnim_judge::{
    Cause, Finding, Kind, Outcome, Reason, ReasonKind, SourceLine, Text, Transcript,
};
use smartnim_run::Submission;

fn reason(kind: ReasonKind, message: &str) -> Reason {
    Reason::new(kind, Text::new(|_| message.into()))
}

fn example(kind: Kind) -> Finding {
    Finding {
        kind,
        transcript: Transcript::of_output("9? 1\n5?"),
        heaps: [4, 8, 16].into(),
        games: 5,
        cause: Some(Cause::TestsPowerOfTwo),
        source_line: None,
        message: Text::new(|_| {
            "The computer could have won from a heap of 8, but took 3 and left 5.".into()
        }),
        right_move: Some(Text::new(|_| "Right move: take 1, leaving 7.".into())),
    }
}

fn passes() -> Outcome {
    Outcome { games: 40, covered: (1..=9).collect(), ..Outcome::default() }
}

fn has(kinds: &[Kind]) -> Outcome {
    let (notes, findings) = kinds.iter().map(|it| example(*it)).partition(|it| it.kind.is_note());
    Outcome { findings, notes, ..passes() }
}

fn does_not_compile() -> Outcome {
    let transcript = Transcript::of_output("<b>expected ';'</b>\u{7}");
    Reason { transcript, ..reason(ReasonKind::CompileError, "It does not compile.") }.into()
}

impl Report {
    /// Adds a student whose programs are `NAME-1.py` and so on.
    fn add(&mut self, id: &str, name: &str, outcomes: Vec<Outcome>) -> &mut Student {
        let first = self.programs.len();
        for (number, outcome) in (1..).zip(outcomes) {
            let file = format!("{name}-{number}.py");
            let task = Ok(Submission::File(file.clone().into()));
            let program = Program { path: file.clone(), file, task, fingerprint: None };
            self.programs.push(Checked { program, outcome });
        }
        let (id, programs) = ((!id.is_empty()).then(|| id.to_owned()), first..self.programs.len());
        self.students.push(Student { id, name: name.to_owned(), programs, ..Student::default() });
        self.students.last_mut().unwrap()
    }

    fn parsed(&self) -> Value {
        serde_json::from_str(&self.json(Lang::Zh)).unwrap()
    }
}

fn class() -> Report {
    let mut report = Report::default();
    report.add("0023001", "学生甲", vec![has(&[Kind::Crash]), passes()]);
    report.add(
        "202301010102",
        "=1+1",
        vec![has(&[Kind::MissedWin, Kind::WrongWinner, Kind::CrashOnText])],
    );
    report.add("2023003", "<i>\u{9b}", vec![does_not_compile()]);
    report.add("", "Student D", vec![reason(ReasonKind::NoSource, "There is no program.").into()]);
    report.add("2023005", "学生戊", Vec::new());
    report.programs[4].program.task = Err(Unrunnable::OtherType(vec!["d.docx".to_owned()]));
    for same in [0, 2] {
        report.programs[same].program.fingerprint = Some("same".to_owned());
    }
    report
}

fn rows(bytes: Vec<u8>) -> Vec<Vec<String>> {
    let text = String::from_utf8(bytes).unwrap();
    let text = text.strip_prefix('\u{feff}').unwrap();
    let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(text.as_bytes());
    reader.into_records().map(|row| row.unwrap().iter().map(str::to_owned).collect()).collect()
}

#[test]
fn the_best_version_counts_and_doubt_withholds_the_score() {
    let (fails, unread) = (
        || has(&[Kind::Crash]),
        || Outcome::from(reason(ReasonKind::TooSlow, "Too few games were finished.")),
    );
    let path = || "a".to_owned();
    for (outcomes, remark, expected) in [
        (vec![fails(), passes(), unread()], None, json!(["pass", 100])),
        (vec![has(&[Kind::MissedWin]), fails(), does_not_compile()], None, json!(["fail", 80])),
        (vec![fails(), unread()], None, json!(["unchecked", null])),
        (vec![does_not_compile()], None, json!(["unchecked", 0])),
        (vec![has(&Kind::ALL)], None, json!(["fail", 0])),
        (vec![], None, json!(["missing", 0])),
        (vec![], Some(Remark::MaybeAmong(vec![path()])), json!(["missing", null])),
        (vec![fails(), passes()], Some(Remark::MaybeSeveral(path())), json!(["unchecked", null])),
        (vec![passes(), passes()], Some(Remark::MaybeSeveral(path())), json!(["pass", 100])),
        (vec![passes()], Some(Remark::Rival(path())), json!(["unchecked", null])),
        (vec![passes()], Some(Remark::NotOnRoster), json!(["pass", 100])),
    ] {
        let mut report = Report::default();
        report.add("1", "A", outcomes).remarks.extend(remark.clone());
        let student = &report.parsed()["students"][0];
        assert_eq!(json!([student["verdict"], student["score"]]), expected, "{remark:?}");
    }
}

#[test]
fn a_text_that_does_not_compile_is_left_to_a_person() {
    let mut report = class();
    report.programs[3].program.file = "report.txt".to_owned();
    assert_eq!(report.marks()[2].score, None);
}

#[test]
fn one_program_gets_its_faults_in_full_and_its_notes_on_a_line() {
    let mut report = Report::default();
    report.add("", "a", vec![has(&[Kind::MissedWin, Kind::CrashOnText])]);
    let (text, fault) = (report.text(Lang::En), example(Kind::MissedWin));
    assert!(text.starts_with("a-1.py: fail\n"), "{text}");
    let cause = fault.cause.unwrap().localize(Lang::En);
    for part in [
        fault.message.localize(Lang::En),
        fault.right_move.as_ref().map(|text| text.localize(Lang::En)).unwrap(),
        cause,
    ] {
        assert!(text.contains(&part), "{text}");
    }
    assert_eq!(text.matches("      | ").count(), fault.transcript.0.len());
    assert!(text.lines().last().unwrap().starts_with("  Note (crash-on-text): "), "{text}");
}

#[test]
fn a_class_gets_a_table_that_lines_up_and_no_transcripts() {
    let text = class().text(Lang::Zh);
    let column = |verdict: &str| {
        text.lines().find_map(|line| Some(line.split_once(&format!("  {verdict}  "))?.0.width()))
    };
    assert_eq!(["通过", "未通过", "无法检查", "未交"].map(column), [Some(23); 4], "{text}");
    assert!(text.contains("共 5 人：1 人通过，1 人未通过，2 人无法检查，1 人未交。"), "{text}");
    assert!(!text.contains('|') && !text.replace('\n', "").contains(char::is_control));
}

#[test]
fn two_students_are_not_grouped_for_each_sharing_a_version_with_a_third() {
    let mut report = class();
    for same in [1, 3] {
        report.programs[same].program.fingerprint = Some("another".to_owned());
    }
    let groups = mistakes::same_programs(&report.marks());
    assert_eq!(groups.iter().map(Vec::len).collect::<Vec<_>>(), [2, 2]);
}

#[test]
fn a_large_group_with_one_program_is_named_in_full() {
    let mut report = Report::default();
    for number in 10..50 {
        report.add("", &format!("s{number}"), vec![passes()]);
        report.programs.last_mut().unwrap().program.fingerprint = Some("same".to_owned());
    }
    let others: Vec<String> = (11..50).map(|number| format!("s{number}")).collect();
    let others = others.join(", ");
    assert!(report.text(Lang::En).contains(&others));
    assert!(pages::class_page(&report, Lang::En).contains(&others));
    assert_eq!(rows(report.marks_csv(Lang::En).unwrap())[1][5], others);
}

#[test]
fn json_keeps_its_keys_in_chinese() {
    assert!(!class().json(Lang::Zh).contains(char::is_control));
    let report = class().parsed();
    let (programs, students) = (&report["programs"], &report["students"]);
    assert_eq!(programs[2]["findings"][0]["kind"], "missed-win");
    assert_eq!(programs[2]["findings"][0]["heaps"], json!(["4", "8", "16"]));
    assert_eq!(programs[3]["path"], "<i>\u{9b}-1.py");
    assert_eq!(programs[4]["reason"]["kind"], "unknown-file-type");
    assert_eq!(students[0]["programs"], json!(["学生甲-2.py", "学生甲-1.py"]));
    assert_eq!(
        [&students[1]["same_as"], &students[2]["same_as"]],
        [&json!(["0023001"]), &json!([])]
    );
    assert_eq!(students[3]["id"], Value::Null);
}

#[test]
fn the_table_of_programs_keeps_its_columns_and_holds_no_formula() {
    let rows = rows(class().programs_csv(Lang::En).unwrap());
    assert_eq!(
        rows[0].join(","),
        "Program,Verdict,illegal-move,missed-win,accepts-illegal-move,crash,hang,crash-on-text,\
         endless-at-eof,Details,Likely causes,Heaps covered,wrong-winner,refuses-legal-move,\
         no-dumb-mode,wrong-above-100"
    );
    assert_eq!([&rows[3][0], &rows[3][3], &rows[3][12]], ["'=1+1-1.py", "1", "1"]);
    assert_eq!(rows.len(), 6);
}

#[test]
fn the_marks_keep_ids_intact() {
    let rows = rows(class().marks_csv(Lang::Zh).unwrap());
    let starts: Vec<String> = rows.iter().map(|row| row[..3].join("|")).collect();
    assert_eq!(
        starts,
        [
            "学号|姓名|得分",
            "=\"0023001\"|学生甲|100",
            "=\"202301010102\"|'=1+1|60",
            "2023003|<i>\\u{9b}|0",
            "|Student D|",
            "2023005|学生戊|0"
        ]
    );
    assert!(rows[4][3].contains("d.docx"));
}

#[test]
fn a_students_page_shows_the_source_line_as_text_and_names_nobody_else() {
    let mut report = class();
    let text = "if n<b: print('</pre>')".to_owned();
    report.programs[2].outcome.findings[0].source_line =
        Some(SourceLine { file: "a.py".into(), number: 7, text });
    report.students[1].remarks.push(Remark::Foreign("学生甲.py".to_owned()));
    let page = pages::student_page(&report.marks()[1], &report.points, Lang::En);
    assert!(page.contains("Line 7 of a.py") && page.contains("if n&lt;b: print('&lt;/pre&gt;')"));
    assert!(!page.contains("学生甲") && !page.contains("0023001"));
    let pages = [
        pages::class_page(&report, Lang::En),
        pages::student_page(&report.marks()[2], &report.points, Lang::En),
    ];
    assert!(pages.iter().all(|page| page.contains("&lt;i&gt;")
        && !page.contains("<i>")
        && !page.contains("<b>exp")));
}

#[test]
fn each_page_has_a_name_of_its_own() {
    let mut report = Report::default();
    for name in ["Index", "a", "A", "../..", "con", "学生 甲#"] {
        report.add("", name, Vec::new());
    }
    let names = pages::file_names(&report.students);
    assert_eq!(
        names,
        ["Index-2.html", "a.html", "A-2.html", "_.html", "_con.html", "学生-甲.html"]
    );
    assert_eq!(
        pages::linked_pages(&pages::class_page(&report, Lang::En)).collect::<Vec<_>>(),
        names
    );
}

#[test]
fn gradescopes_tests_add_up_to_the_score() {
    let mut report = Report { points: Points::read("full=10").unwrap(), ..Report::default() };
    report.add("", "a", vec![has(&[Kind::MissedWin, Kind::Crash])]);
    let results: Value = serde_json::from_str(&report.gradescope(Lang::En)).unwrap();
    let tests = results["tests"].as_array().unwrap();
    let sum = |key: &str| tests.iter().map(|test| test[key].as_f64().unwrap()).sum::<f64>();
    assert_eq!(
        (tests.len(), sum("score"), sum("max_score"), &results["score"]),
        (3, 5.0, 10.0, &json!(5))
    );
    assert!(tests[1]["output"].as_str().unwrap().contains("  | "));
}
