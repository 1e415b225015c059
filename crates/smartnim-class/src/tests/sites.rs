//! One contract for every site: each student gets the own work, and the grades go back. The
//! downloads and the people are made up.

use super::*;

/// Given name, family name, ID, the site's number, login, and the word in the student's module.
const PEOPLE: [[&str; 6]; 3] = [
    ["Ada", "Madeup", "2600101", "48211", "a_madeup", "fine"],
    ["Bob", "Not-Real", "2600102", "48248", "bnotreal", "slip"],
    ["Di", "Nobody", "2600103", "48285", "dnobody", ""],
];
const MOODLE: &str = "Identifier,Full name,ID number,Email address,Status,Grade,Maximum Grade,Grade can be changed,Last modified (submission),Last modified (grade),Feedback comments";
const MOODLE_ROW: &str = "Participant {n},{given} {family},{id},{login}@example.edu,,{grade},20.00,Yes,-,-,\"Good\nstart\"";
const CANVAS: &str = "Student,ID,SIS User ID,SIS Login ID,Section,Nim (70412),Current Score\n    Points Possible,,,,,20.00,(read only)";
const CANVAS_ROW: &str = "\"{family}, {given}\",{n},{id},{login},S1,{grade},";
const BRIGHTSPACE: &str = "OrgDefinedId,Username,Last Name,First Name,Nim Points Grade <Numeric MaxPoints:20>,End-of-Line Indicator";
const BRIGHTSPACE_ROW: &str = "#{id},#{login},{family},{given},{grade},#";

fn fill(pattern: &str, [given, family, id, n, login, _]: [&str; 6]) -> String {
    let sortable = crate::names::fold(&format!("{family}{given}"));
    let values = [
        ("{given}", given),
        ("{family}", family),
        ("{id}", id),
        ("{n}", n),
        ("{login}", login),
        ("{sortable}", &sortable),
    ];
    values.iter().fold(pattern.to_owned(), |text, (name, value)| text.replace(name, value))
}

fn sheet(headings: &str, row: &str, grades: [&str; 3]) -> String {
    let rows = PEOPLE
        .iter()
        .zip(grades)
        .map(|(person, grade)| fill(row, *person).replace("{grade}", grade) + "\n");
    format!("{headings}\n{}", String::from_iter(rows))
}

/// Everyone's `nim.py` is the same, so only the right `rules.py` gives the right score.
fn download(start: &str) -> Desk {
    let desk = Desk::with("");
    for person in &PEOPLE[..2] {
        let start = fill(start, *person);
        desk.put(&format!("{start}nim.py"), "import rules")
            .put(&format!("{start}rules.py"), game(person[5]));
        if let Some(attempt) = start.strip_suffix('_').filter(|start| start.contains("attempt")) {
            desk.put(
                &format!("{attempt}.txt"),
                fill("Name: {given} {family} ({login})\nAssignment: Lab_3\n", *person),
            );
        }
    }
    desk
}

fn only_scores(report: &Report) -> String {
    Vec::from_iter(scores(report).iter().filter_map(|line| line.rsplit(' ').next())).join(" ")
}

#[test]
fn every_site_goes_from_its_download_to_its_own_sheet() {
    for (start, headings, row) in [
        ("{given} {family}_{n}_assignsubmission_file/", MOODLE, MOODLE_ROW),
        ("{family} {given}_{n}_assignsubmission_file_/src/", MOODLE, MOODLE_ROW),
        ("{given} {family}_{n}_assignsubmission_file_", MOODLE, MOODLE_ROW),
        ("Participant_{n}_assignsubmission_file/", MOODLE, MOODLE_ROW),
        (
            "Teilnehmerin_{n}_assignsubmission_file/",
            "ID;Status;Bewertung;Bestwertung;Änderbar;Zuletzt geändert (Abgabe);Zuletzt geändert (Bewertung)",
            "Teilnehmer/in{n};;{grade};20,00;Ja;-;-",
        ),
        (
            "{given} {family}_{n}_assignsubmission_file/",
            "Tunniste,Nimi,Tila,Arvosana,Enintään,A,B,C",
            "Osallistuja {n},{given} {family},,{grade},20.00,,-,-",
        ),
        (
            "Team {id}_{n}9_assignsubmission_file/",
            "识别码,全名,状态,小组,成绩,最高成绩,允许更改成绩,最后修改（学生）,最后修改（教师）,评语",
            "参与者{n},{given} {family},,Team {id},{grade},20.00,,-,-,",
        ),
        ("{sortable}_LATE_{n}_9160090_", CANVAS, CANVAS_ROW),
        ("{n}-351207 - {given} {family} - Oct 6, 2026 1110 PM/", BRIGHTSPACE, BRIGHTSPACE_ROW),
        ("{n}-351207 - {given} {family} - 6 Oct 2026 2310 - ", BRIGHTSPACE, BRIGHTSPACE_ROW),
        (
            "Lab_3_{login}_attempt_2026-10-06-21-10-05_",
            "\"姓\"\t\"名\"\t\"用户名\"\t\"学号\"\t\"Lab 3 [总分: 20 分数] |640912\"",
            "\"{family}\"\t\"{given}\"\t\"{login}\"\t\"{id}\"\t\"{grade}\"",
        ),
    ] {
        let desk = download(start).listing(&sheet(headings, row, [""; 3]));
        assert_eq!(only_scores(&desk.check(&["class"])), "100 70 0", "{start}");
        assert_eq!(
            desk.read("marks/upload.csv"),
            sheet(headings, row, ["20", "14", "0"]),
            "{start}"
        );
        let alone = download(start).check(&["class"]);
        assert_eq!(only_scores(&alone), "100 70", "{start}");
        assert!(
            start.starts_with("Team")
                || alone.class.students.iter().all(|one| one.person.id.is_none()),
            "{start}"
        );
    }
}

#[test]
fn gradescopes_list_names_every_member_of_a_group() {
    let desk = download("export/submission_{n}/")
        .listing("Name,SID\nAda Madeup,2600101\nBob Not-Real,2600102\nDi Nobody,2600103");
    let who = |at: usize| {
        fill(
            "  - :name: {given} {family}\n    :sid: '{id}'\n    :email: {login}@example.edu\n",
            PEOPLE[at],
        )
    };
    let history = format!("  :history:\n  - :id: 1\n    :submitters:\n  {}", who(0));
    let list = format!(
        "---\nsubmission_48211:\n  :submitters:\n{}submission_48248:\n  :submitters:\n{}{}{history}",
        who(0),
        who(1),
        who(2)
    );
    desk.put("export/submission_metadata.yml", list);
    assert_eq!(only_scores(&desk.check(&["class"])), "100 70 70");
    assert!(!desk.path("marks/upload.csv").exists());
}

#[test]
fn a_second_attempt_is_a_version_and_a_namesake_is_left_open() {
    let desk = download("{n}-351207 - {given} {family} - Oct 6, 2026 1110 PM/");
    desk.put("48248-351207 - Bob Not-Real - Oct 7, 2026 926 AM/nim.py", GAME).put("index.html", "");
    assert_eq!(desk.students(), ["Ada Madeup: nim.py", "Bob Not-Real: nim.py nim.py"]);
    desk.put("50000-351207 - Ada Madeup - Oct 7, 2026 926 AM/nim.py", GAME);
    let desk = desk.listing(&sheet(BRIGHTSPACE, BRIGHTSPACE_ROW, [""; 3]));
    assert_eq!(only_scores(&desk.check(&["class"])), "? 100 0 ? ?");
}

#[test]
fn nobody_gets_0_while_a_group_or_anonymous_work_may_be_theirs() {
    let desk = download("team1_{n}_9160090_").listing(&sheet(CANVAS, CANVAS_ROW, ["", "", "7"]));
    assert_eq!(only_scores(&desk.check(&["class"])), "100! 70! ?");
    desk.type_in("work.csv", "48211", "Owner", "2600101");
    desk.type_in("work.csv", "48248", "Owner", "Bob Not-Real; Di Nobody");
    assert_eq!(only_scores(&desk.check(&[])), "100 70 70");
    assert_eq!(only_scores(&desk.check(&["class"])), "100 70 70");

    let desk = download("LATE_anon_{n}_9160090_");
    assert_eq!(desk.students(), ["anon_48211: nim.py", "anon_48248: nim.py"]);
    let desk = desk.listing(&sheet(CANVAS, CANVAS_ROW, [""; 3]));
    assert_eq!(only_scores(&desk.check(&["class"])), "? ? ? 100! 70!");
    assert_eq!(desk.read("marks/upload.csv"), desk.read("roster"));
}

#[test]
fn a_moodle_groups_number_is_never_taken_for_a_students() {
    let desk = Desk::with("Group A_48211_assignsubmission_file/nim.py")
        .listing(&sheet(MOODLE, MOODLE_ROW, [""; 3]));
    assert_eq!(only_scores(&desk.check(&["class"])), "? ? ? 100!");
    assert_eq!(
        zip::ZipArchive::new(fs::File::open(desk.path("marks/feedback.zip")).unwrap())
            .unwrap()
            .len(),
        0
    );
}

#[test]
fn moodle_gets_the_typed_comment_and_a_page_for_each_hand_in() {
    let desk = download("{given} {family}_{n}_assignsubmission_file/")
        .listing(&sheet(MOODLE, MOODLE_ROW, [""; 3]));
    desk.check(&["class"]);
    desk.type_in("marks.csv", "Bob", "Score", "82.5");
    desk.type_in("marks.csv", "Bob", "Comment", "Mind 7");
    fs::remove_file(desk.path("roster")).unwrap();
    desk.check(&[]);
    let expected = sheet(MOODLE, MOODLE_ROW, ["20", "16.5", "0"])
        .replace("16.5,20.00,Yes,-,-,\"Good\nstart\"", "16.5,20.00,Yes,-,-,Mind 7");
    assert_eq!(desk.read("marks/upload.csv"), expected);
    let mut zip =
        zip::ZipArchive::new(fs::File::open(desk.path("marks/feedback.zip")).unwrap()).unwrap();
    assert_eq!(zip.len(), 2);
    let page = zip.by_name("Bob Not-Real_48248_assignsubmission_file_/feedback.html").unwrap();
    assert!(std::io::read_to_string(page).unwrap().contains("Mind 7"));
}

#[test]
fn the_grade_column_is_chosen_and_what_the_site_has_settled_stays() {
    let (headings, row) =
        (CANVAS.replace("Current Score", "Essay (9)").replace("(read only)", "5"), CANVAS_ROW);
    let desk =
        download("{sortable}_{n}_9160090_").listing(&sheet(&headings, row, ["3", "EX", "7"]));
    let choices = r#""Nim (70412)", "Essay (9)""#;
    assert!(desk.check(&["class"]).warnings[0].localize(Lang::En).contains(choices));
    assert!(!desk.path("marks/upload.csv").exists());
    let choose = |title: &str| {
        desk.run(Options { grade_column: Some(title.into()), ..desk.options(&[]) }, &judge)
    };
    assert!(choose("Quiz").unwrap_err().contains(choices));
    choose("nim").unwrap();
    desk.check(&["class"]);
    assert_eq!(desk.read("marks/upload.csv"), sheet(&headings, row, ["20", "EX", "7"]));
}

#[test]
fn an_older_download_does_not_displace_newer_work() {
    let desk = download("{given} {family}_{n}_assignsubmission_file/");
    assert_eq!(only_scores(&desk.check(&["class"])), "100 70");
    desk.write("later/Bob Not-Real_48248_assignsubmission_file/nim.py", GAME);
    for download in ["later", "class", "later"] {
        let report = desk.check(&[download]);
        assert_eq!((&*only_scores(&report), report.class.hand_ins.len()), ("100 100", 3));
    }
}

#[test]
fn whoever_moodle_says_has_handed_in_gets_no_0_for_being_missing() {
    let row = MOODLE_ROW.replace("Yes,-", "Yes,6 October 2026");
    let desk = download("{given} {family}_{n}_assignsubmission_file/")
        .listing(&sheet(MOODLE, &row, [""; 3]));
    assert_eq!(only_scores(&desk.check(&["class"])), "100 70 ?");
    assert_eq!(desk.read("marks/upload.csv"), sheet(MOODLE, &row, ["20", "14", ""]));
}
