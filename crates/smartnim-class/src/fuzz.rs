//! Reads a class's files, its roster and its points, and gives what was read as plain values.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use smartnim_game::{Lang, Localize};

use crate::collect::{Class, Request, convert, fingerprint};
use crate::marks::Points;
use crate::problem::Problem;
use crate::roster::Roster;
use smartnim_judge::Kind;
use smartnim_run::{Language, Source, Submission};

/// A class as it stands before any program is run.
#[derive(Debug, Default)]
pub struct Collected {
    /// The IDs of the students that have one.
    pub ids: Vec<String>,
    /// The file that starts each program, and its bytes.
    pub mains: Vec<(PathBuf, Vec<u8>)>,
    /// The warnings, the remarks and the reasons why something cannot be run.
    pub said: Vec<String>,
}

/// Collects the class at `path`. Without a valid `roster`, it does so with none.
pub fn read_class(path: &Path, roster: &[u8]) -> Result<Collected, Problem> {
    let class = Class::collect(&Request {
        paths: &[path.to_owned()],
        roster: &Roster::from_bytes(roster).unwrap_or_default(),
        expects_one: false,
        is_ignored: &|_| false,
        interrupted: &AtomicBool::new(false),
    })?;
    let mut found = Collected::default();
    found.said.extend(class.warnings.iter().map(|warning| warning.localize(Lang::En)));
    for student in &class.students {
        found.ids.extend(student.id.clone());
        found.said.extend(student.remarks.iter().map(|remark| remark.localize(Lang::Zh)));
    }
    for program in &class.programs {
        match &program.task {
            Ok(
                Submission::File(main)
                | Submission::InFolder { main, .. }
                | Submission::Files { main, .. },
            ) => {
                let bytes = fs::read(main).map_err(|error| Problem::Path(main.clone(), error))?;
                found.mains.push((main.clone(), bytes));
            }
            Ok(_) => {}
            Err(why) => found.said.push(why.localize(Lang::En)),
        }
    }
    Ok(found)
}

/// Each student's ID and name.
pub fn read_roster(bytes: &[u8]) -> Result<Vec<[Option<String>; 2]>, Problem> {
    let roster = Roster::from_bytes(bytes).map_err(|why| Problem::Roster("roster".into(), why))?;
    Ok(roster.members.into_iter().map(|member| [member.id, member.name]).collect())
}

/// The text and the fingerprint of the program in a notebook or a text file.
pub fn read_program(name: &str, bytes: &[u8]) -> Option<(String, Option<String>)> {
    let plain = convert::plain(name, bytes)?;
    let path = PathBuf::from(plain.name);
    let source = Source { language: Language::of(&path)?, path, text: plain.text };
    let fingerprint = fingerprint([&source]);
    Some((source.text, fingerprint))
}

/// The full score and every cost, written as `--points` takes them.
pub fn read_points(text: &str) -> Result<String, Problem> {
    let points = Points::read(text)?;
    let costs = Kind::ALL.map(|kind| format!("{}={}", kind.name(), points.cost(kind))).join(",");
    Ok(format!("full={},compile-error={},{costs}", points.full(), points.cost_of_not_compiling()))
}
