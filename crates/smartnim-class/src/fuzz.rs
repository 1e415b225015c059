//! Reads a class's files, its roster and its points, and gives what was read as plain values.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;

use smartnim_game::{Lang, Localize};
use smartnim_judge::Kind;
use smartnim_run::Submission;

use crate::batch::Options;
use crate::class::Class;
use crate::collect::collect;
use crate::feedback::{Points, SourceFile};
use crate::files::document::{self, Found};
use crate::marks::{copies::stretches, marks};
use crate::owners;
use crate::problem::Problem;
use crate::roster::Roster;

/// A class as it stands before any program is run.
#[derive(Debug, Default)]
pub struct Unplayed {
    /// The IDs of the students that have one.
    pub ids: Vec<String>,
    /// The file that starts each program, and its bytes.
    pub mains: Vec<(PathBuf, Vec<u8>)>,
    /// The warnings, the remarks and the reasons why something cannot be run.
    pub said: Vec<String>,
}

/// Collects the class at `path`. Without a valid `roster`, it does so with none.
pub fn read_class(path: &Path, roster: &[u8]) -> Result<Unplayed, Problem> {
    let (mut class, mut found) = (Class::default(), Unplayed::default());
    Roster::from_bytes(roster).unwrap_or_default().join(&mut class);
    let options = Options { paths: vec![path.to_owned()], ..Options::default() };
    let work = collect(&options, &class, &AtomicBool::new(false))?;
    for submission in work.hand_ins.iter().flat_map(|(_, submissions)| submissions) {
        if let Some(Submission::Files { main, .. }) = submission {
            found.mains.push((main.clone(), fs::read(main).map_err(Problem::with(main))?));
        }
    }
    owners::join(&mut class, work.hand_ins.into_iter().map(|(hand_in, _)| hand_in).collect());
    owners::assign(&mut class);
    found.ids.extend(class.students.iter().filter_map(|student| student.person.id.clone()));
    found.said.extend(work.warnings.iter().map(|warning| warning.localize(Lang::En)));
    found.said.extend(marks(&class, &[]).iter().map(|mark| mark.reason(Lang::Zh)));
    Ok(found)
}

/// Each student's ID and name.
pub fn read_roster(bytes: &[u8]) -> Result<Vec<(Option<String>, String)>, Problem> {
    let roster = Roster::from_bytes(bytes).map_err(|error| error.about(Path::new("roster")))?;
    Ok(roster.members.into_iter().map(|(person, _)| (person.id, person.name)).collect())
}

/// The first program in a notebook, a text file or a report, and what a copy of it would share.
pub fn read_program(name: &str, bytes: &[u8]) -> Option<(String, Vec<u64>)> {
    let code = match document::read(name, bytes)? {
        Found::Whole(code) => code,
        Found::Listings(listings) => listings.into_iter().next()?,
    };
    let source = SourceFile { name: format!("program.{}", code.ending), text: code.text };
    Some((source.text.clone(), stretches(&[source])))
}

/// The full score and every cost, written as `--points` takes them.
pub fn read_points(text: &str) -> Result<String, Problem> {
    let points = Points::read(text).map_err(Problem::Usage)?;
    let costs = Kind::ALL.map(|kind| format!("{}={}", kind.name(), points.cost(kind))).join(",");
    let (compiling, smart) = (points.cost_of_not_compiling(), points.cost_of_no_smart_mode());
    Ok(format!("full={},compile-error={compiling},never-smart={smart},{costs}", points.full()))
}
