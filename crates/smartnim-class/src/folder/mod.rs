//! The marks folder: the class as the last check left it, and what the teacher has typed since.

mod marks_sheet;
pub(crate) mod replace;
mod sheet;
mod takeover;
mod upload;
mod work_sheet;

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Deserialize;
use smartnim_game::Lang;
use smartnim_game::frontend::escape;
use smartnim_judge::Outcome;
pub(crate) use upload::grade_column;

use crate::class::{Class, Number};
use crate::files::safe_name;
use crate::problem::{Problem, shown};
use crate::report::{Report, pages};

/// Of the format of [`CLASS`].
const VERSION: u32 = 1;
const CLASS: &str = "smartnim-class.json";
/// What a check had played when it was stopped. Losing it costs only time.
const UNREPORTED: &str = ".smartnim-unreported.json";
pub(crate) const INDEX: &str = "index.html";
pub(crate) const MARKS: &str = "marks.csv";
pub(crate) const WORK: &str = "work.csv";
pub(crate) const UPLOAD: &str = "upload.csv";
pub(crate) const FEEDBACK: &str = "feedback.zip";
const OWN_FILES: [&str; 6] = [CLASS, MARKS, WORK, INDEX, UPLOAD, FEEDBACK];

/// The pages are made one at a time, so that a large class's never are all in memory.
type Content<'a> = Box<dyn Fn() -> io::Result<Vec<u8>> + 'a>;

#[derive(Clone, Debug)]
pub(crate) struct Folder(pub PathBuf);

impl Folder {
    /// The class with the scores and comments of marks.csv, and the students whose rows are gone.
    pub fn read(&self) -> Result<(Class, HashSet<Number>), Problem> {
        for name in [MARKS, WORK] {
            replace::refuse_if_open(&self.0.join(name))?;
            sheet::refuse_newer_workbook(&self.0.join(name))?;
        }
        let path = self.0.join(CLASS);
        if !path.exists() {
            return Ok((takeover::read(&self.0)?, HashSet::new()));
        }
        let mut class = stored_class(&fs::read(&path).map_err(Problem::with(&path))?, &path)?;
        let deleted = marks_sheet::read(&self.0.join(MARKS), &mut class)?;
        Ok((class, deleted))
    }

    /// This comes after the roster has joined the class, since the teacher may name its students.
    pub fn read_owners(&self, class: &mut Class) -> Result<(), Problem> {
        if class.written.contains(WORK) {
            work_sheet::read(&self.0.join(WORK), class)
        } else {
            Ok(())
        }
    }

    /// By [`crate::class::Program::stamp`].
    pub fn unreported(&self) -> BTreeMap<String, Outcome> {
        serde_json::from_slice(&fs::read(self.0.join(UNREPORTED)).unwrap_or_default())
            .unwrap_or_default()
    }

    pub fn keep_unreported(&self, played: &BTreeMap<String, Outcome>) {
        if let Some(bytes) = serde_json::to_vec(played).ok().filter(|_| !played.is_empty()) {
            // Without it, the next check only takes longer.
            let _ = fs::write(self.0.join(UNREPORTED), bytes);
        }
    }

    /// Gives `then` the name and the content of each file but [`CLASS`], once none is in the way.
    fn with_files<T>(
        &self,
        report: &Report,
        lang: Lang,
        then: impl FnOnce(&[(String, Content)]) -> Result<T, Problem>,
    ) -> Result<T, Problem> {
        let (class, marks) = (&report.class, &report.marks());
        let names = &pages::file_names(&class.students);
        let uploads = [
            (UPLOAD, upload::grades(class, marks)),
            (FEEDBACK, upload::feedback(class, marks, lang)),
        ];
        let offered: Vec<&str> =
            uploads.iter().filter(|(_, file)| file.is_some()).map(|(name, _)| *name).collect();
        let mut files: Vec<(String, Content)> = vec![
            (MARKS.into(), Box::new(|| marks_sheet::write(class, marks, lang))),
            (WORK.into(), Box::new(|| work_sheet::write(class, lang))),
            (
                INDEX.into(),
                Box::new(
                    move || Ok(pages::class_page(report, marks, names, &offered, lang).into()),
                ),
            ),
        ];
        files.extend(uploads.into_iter().filter_map(|(name, file)| Some((name.into(), file?))));
        for (mark, name) in marks.iter().zip(names) {
            files.push((
                name.clone(),
                Box::new(move || Ok(pages::student_page(mark, &class.points, lang).into())),
            ));
        }
        for (name, _) in &files {
            let path = self.0.join(name);
            if name.ends_with(".html") || !class.written.contains(name) {
                replace::refuse_if_occupied(&path)?;
            }
            replace::refuse_if_open(&path)?;
        }
        then(&files)
    }

    /// Finds out now, and not after minutes of checking, whether everything can be written. Gives
    /// the paths that it would write.
    pub fn try_out(&self, report: &Report) -> Result<Vec<PathBuf>, Problem> {
        self.with_files(report, Lang::En, |files| {
            fs::create_dir_all(&self.0)
                .and_then(|()| self.stage())
                .map_err(Problem::with(&self.0))?;
            Ok(files
                .iter()
                .map(|(name, _)| &**name)
                .chain([CLASS])
                .map(|name| self.0.join(name))
                .collect())
        })
    }

    fn stage(&self) -> io::Result<tempfile::TempDir> {
        tempfile::Builder::new().prefix(".smartnim-").tempdir_in(&self.0)
    }

    /// Every file is whole before any takes its place, so a full disk changes nothing. The class
    /// goes first, with all that was typed. Its rows count as listed only once the sheets are there
    /// too, or a crash in between would look as if the teacher had deleted the new ones.
    pub fn write(&self, report: &mut Report, lang: Lang) -> Result<(), Problem> {
        let stage = self.stage().map_err(Problem::with(&self.0))?;
        let prepare = |name: &str, bytes: io::Result<Vec<u8>>| {
            let written = bytes.and_then(|bytes| {
                let mut file = fs::File::create(stage.path().join(name))?;
                file.write_all(&bytes)?;
                if name.ends_with(".html") { Ok(()) } else { file.sync_all() }
            });
            written.map_err(Problem::with(&self.0.join(name)))
        };
        let place = |name: &str| {
            fs::rename(stage.path().join(name), self.0.join(name))
                .map_err(Problem::with(&self.0.join(name)))
        };
        let store = |class: &Class| {
            prepare(CLASS, serde_json::to_vec(class).map_err(io::Error::from))
                .and_then(|()| place(CLASS))
        };
        let names: Vec<String> = self.with_files(report, lang, |files| {
            files
                .iter()
                .map(|(name, content)| prepare(name, content()).map(|()| name.clone()))
                .collect()
        })?;
        let class = &mut report.class;
        class.version = VERSION;
        class.written.extend(names.iter().cloned());
        store(class)?;
        let earlier = std::mem::replace(&mut class.written, names.iter().cloned().collect());
        // A page or an upload that is out of date would be handed on with an old mark. They go
        // first, since on some disks a new name that differs only in case is the same file.
        for name in earlier.difference(&class.written).filter(|name| safe_name(name) == **name) {
            let path = self.0.join(name);
            if path.is_file()
                && ([UPLOAD, FEEDBACK].contains(&&**name) || replace::is_report(&path))
            {
                fs::remove_file(&path).map_err(Problem::with(&path))?;
            }
        }
        names.iter().try_for_each(|name| place(name))?;
        class.last_listed = class.last_number;
        store(class)?;
        let _ = fs::remove_file(self.0.join(UNREPORTED));
        Ok(())
    }
}

fn stored_class(bytes: &[u8], path: &Path) -> Result<Class, Problem> {
    #[derive(Deserialize)]
    struct Versioned {
        version: u32,
    }
    let damaged = |error: serde_json::Error| {
        Problem::Unusable(text!(
            "folder-damaged",
            path = shown(path),
            detail = escape(&error.to_string())
        ))
    };
    if serde_json::from_slice::<Versioned>(bytes).map_err(damaged)?.version > VERSION {
        return Err(Problem::Unusable(text!("folder-newer", path = shown(path))));
    }
    serde_json::from_slice(bytes).map_err(damaged)
}

/// Whether an earlier check wrote this file or folder, which may lie among the students' work.
pub(crate) fn is_output(path: &Path) -> bool {
    let is_own = |name: &str| OWN_FILES.contains(&name);
    if path.is_dir() {
        let is_harmless = |name: &str| {
            is_own(name)
                || lazy_regex::regex!(r"^[.~]|\.(?:html|csv|json|xlsx?|ods)$").is_match(name)
        };
        let mut entries = path.read_dir().into_iter().flatten().flatten();
        return replace::is_report(&path.join(INDEX))
            && entries.all(|entry| is_harmless(&entry.file_name().to_string_lossy()));
    }
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    is_own(&name) && replace::is_report(&path.with_file_name(INDEX)) || replace::is_report(path)
}
