//! Whole checks, from files on a desk to the marks folder. No program is run: one fails if it has
//! the word `slip`, and is unchecked if it has `odd`.

mod archives;
mod by_hand;
mod folder;
mod reports;
mod sites;
mod stored;

use std::fs;
use std::io::{Cursor, Write};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

use smartnim_files::{Dialect, Table};
use smartnim_game::{Lang, Localize};
use smartnim_judge::{Cause, Finding, Kind, Outcome, Reason, ReasonKind, Text, Transcript};
use smartnim_run::Submission;
use tempfile::TempDir;

use crate::marks::Mark;
use crate::{Batch, Options, Report};

const GAME: &str =
    "n = 9  # Nim\nwhile n:\n    n -= int(input('Take up to half: '))\nprint('over', n)\n";
const ROSTER: &str = "学号,姓名\n2023001,学生甲\n2023002,学生乙\n2023003,学生丙\n";

fn game(word: &str) -> String {
    format!("{GAME}# {word}\n")
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn words(text: &str) -> Text {
    Text::new(|_| text.to_owned())
}

fn finding(kind: Kind, cause: Option<Cause>) -> Finding {
    Finding {
        kind,
        cause,
        message: words("It is wrong."),
        transcript: Transcript(vec!["7 left? abc".into()]),
        heaps: [7].into(),
        games: 2,
        source_line: None,
        trail: None,
        lesson: None,
        right_move: None,
    }
}

/// The judge's stand-in, which reads the file that starts a program, and those that it names.
fn judge(submission: &Submission) -> Outcome {
    let Submission::Files { main, files } = submission else { panic!("{submission:?}") };
    let read = |path: &PathBuf| smartnim_files::text(&fs::read(path).unwrap()).into_owned();
    let is_named =
        |name: &PathBuf| read(main).contains(&format!(" {}", name.file_stem().unwrap().display()));
    let used = files.iter().filter(|(name, path)| path == main || is_named(name));
    let text: String = used.map(|(_, path)| read(path)).collect();
    let unchecked = |kind| Reason {
        transcript: Transcript(vec!["Password?".into()]),
        ..Reason::new(kind, words("Why not."))
    };
    match ["slip", "odd", "garbage"].map(|word| text.contains(word)) {
        [true, ..] => {
            Outcome { findings: vec![finding(Kind::MissedWin, None)], ..Outcome::default() }
        }
        [_, true, _] => unchecked(ReasonKind::UnknownQuestion).into(),
        [.., true] => unchecked(ReasonKind::CompileError).into(),
        _ if text.contains("crash") => {
            Outcome { findings: vec![finding(Kind::Crash, None)], ..Outcome::default() }
        }
        _ => Outcome::default(),
    }
}

/// A scratch folder with the work in `class`, and perhaps a `roster` and a folder `marks`.
struct Desk(TempDir);

impl Desk {
    /// The files are separated by `|`. Each `.py` file is a game, and the others are empty.
    fn with(files: &str) -> Self {
        let desk = Self(TempDir::with_prefix("desk").unwrap());
        for file in files.split('|').map(str::trim).filter(|file| !file.is_empty()) {
            desk.put(file, if file.ends_with(".py") { game(file) } else { String::new() });
        }
        desk
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    fn put(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        self.write(&format!("class/{name}"), content)
    }

    fn read(&self, name: &str) -> String {
        smartnim_files::text(&fs::read(self.path(name)).unwrap()).into_owned()
    }

    fn listing(self, roster: &str) -> Self {
        self.write("roster", roster);
        self
    }

    fn options(&self, paths: &[&str]) -> Options {
        Options {
            paths: paths.iter().map(|path| self.path(path)).collect(),
            roster: Some(self.path("roster")).filter(|roster| roster.exists()),
            folder: Some(self.path("marks")),
            ..Options::default()
        }
    }

    /// The report and how many programs were played, or the message that stopped it.
    fn run(
        &self,
        options: Options,
        judge: &(dyn Fn(&Submission) -> Outcome + Sync),
    ) -> Result<(Report, usize), String> {
        let (interrupted, message) =
            (AtomicBool::new(false), |problem: crate::Problem| problem.localize(Lang::En));
        let mut batch = Batch::new(options, &interrupted).map_err(message)?;
        let played = AtomicUsize::new(0);
        let play = |submission: &Submission, _: &smartnim_run::Settings| {
            played.fetch_add(1, Ordering::Relaxed);
            judge(submission)
        };
        batch.play_with(&play, &interrupted, &|_, _| {});
        let (report, problem) = batch.finish(Lang::En).map_err(message)?;
        problem.map_or(Ok((report, played.into_inner())), |problem| Err(message(problem)))
    }

    fn check(&self, paths: &[&str]) -> Report {
        self.run(self.options(paths), &judge).unwrap().0
    }

    fn refusal(&self, paths: &[&str]) -> String {
        self.run(self.options(paths), &judge).map(drop).unwrap_err()
    }

    /// With no folder, a line for each student: the programs, `?` for an open owner or else `!`
    /// for a remark.
    fn students_in(&self, paths: &[&str]) -> Vec<String> {
        let report = self.run(Options { folder: None, ..self.options(paths) }, &judge).unwrap().0;
        let line = |mark: &Mark| {
            let files = mark.programs.iter().map(|one| {
                if one.sources.is_empty() { " -".into() } else { format!(" {}", one.file) }
            });
            let sign = if mark.is_stand_in() {
                " ?"
            } else if mark.remarks.is_empty() {
                ""
            } else {
                " !"
            };
            format!("{}:{}{sign}", mark.title(), files.collect::<String>())
        };
        report.marks().iter().map(line).collect()
    }

    fn students(&self) -> Vec<String> {
        self.students_in(&["class"])
    }

    /// Changes the rows of a sheet in `marks`, and saves it as Excel does on Chinese Windows.
    fn edit(&self, sheet: &str, change: impl FnOnce(&mut Vec<Vec<String>>)) {
        let name = format!("marks/{sheet}");
        let table = Table::read(&fs::read(self.path(&name)).unwrap()).unwrap();
        let cells = |row: &smartnim_files::Row| {
            row.cells
                .iter()
                .map(|cell| cell.trim_start_matches("=\"0").trim_end_matches('"').to_owned())
                .collect()
        };
        let mut rows: Vec<Vec<String>> = table.sheets[0].iter().map(cells).collect();
        change(&mut rows);
        let dialect =
            Dialect { encoding: encoding_rs::GBK, has_bom: false, ..Dialect::SPREADSHEET };
        self.write(&name, dialect.write(rows).unwrap());
    }

    /// Types into the first row whose first two cells have `row` in them.
    fn type_in(&self, sheet: &str, row: &str, heading: &str, text: &str) {
        self.edit(sheet, |rows| {
            let column = rows[0].iter().position(|cell| cell == heading).unwrap();
            let is_meant =
                |cells: &&mut Vec<String>| cells[..2].iter().any(|cell| cell.contains(row));
            rows.iter_mut().find(is_meant).unwrap()[column] = text.to_owned();
        });
    }
}

/// A line for each student: the score that counts, and `!` if it needs a look.
fn scores(report: &Report) -> Vec<String> {
    let line = |mark: &Mark| {
        let score = mark.score().map_or("?".to_owned(), |score| score.to_string());
        format!(
            "{} {score}{}",
            mark.title(),
            if mark.needs_a_look() && mark.score().is_some() { "!" } else { "" }
        )
    };
    report.marks().iter().map(line).collect()
}
