//! Classes as course sites and students lay them out. No program is run here.

mod archives;
mod layouts;
mod names;
mod properties;

use std::fs;
use std::io::{Cursor, Write};

use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use super::*;
use crate::roster::Member;

const GAME: &str =
    "n = 9  # Nim\nwhile n:\n    n -= int(input('Take up to half: '))\nprint('over', n)\n";

/// A zip of files with these names and contents.
fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// A scratch folder in which the class is the folder `class`.
struct Desk {
    root: TempDir,
    roster: Roster,
}

impl Desk {
    /// The files are separated by `|`. Each `.py` file is a game, and the others are empty.
    fn with(files: &str) -> Self {
        let desk = Self { root: TempDir::with_prefix("desk").unwrap(), roster: Roster::default() };
        for file in files.split('|').map(str::trim).filter(|file| !file.is_empty()) {
            desk.put(file, if file.ends_with(".py") { GAME } else { "" });
        }
        desk
    }

    fn class_folder(&self) -> PathBuf {
        self.root.path().join("class")
    }

    fn put(&self, file: &str, content: impl AsRef<[u8]>) -> &Self {
        let path = self.class_folder().join(file);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
        self
    }

    /// The members are separated by `|`, each an ID and a name.
    fn listing(mut self, members: &str) -> Self {
        let member = |member: &str| {
            let (id, name) = member.trim().split_once(' ').unwrap();
            Member { id: Some(id.into()), name: Some(name.into()), ..Member::default() }
        };
        self.roster = Roster::of(members.split('|').map(member).collect()).unwrap();
        self
    }

    fn collect(&self, paths: &[&str]) -> Result<Class, Problem> {
        let paths: Vec<PathBuf> = paths.iter().map(|it| self.root.path().join(it)).collect();
        Class::collect(&Request {
            paths: &expand(&paths),
            roster: &self.roster,
            expects_one: false,
            is_ignored: &|_| false,
            interrupted: &AtomicBool::new(false),
        })
    }

    fn students(&self) -> Vec<String> {
        self.students_in(&["class"])
    }

    /// A line for each student: ID and name, the programs, and the kinds of remarks.
    fn students_in(&self, paths: &[&str]) -> Vec<String> {
        let class = self.collect(paths).unwrap();
        let kind = |debug: String| debug.split('(').next().unwrap().to_owned();
        let line = |student: &Student| {
            let programs =
                class.programs[student.programs.clone()].iter().map(|it| match &it.task {
                    Ok(_) => format!(" {}", it.file),
                    Err(why) => format!(" {}", kind(format!("{why:?}"))),
                });
            let remarks = student.remarks.iter().map(|it| format!(" !{}", kind(format!("{it:?}"))));
            format!("{}:{}", student.title(), programs.chain(remarks).collect::<String>())
                .replace('\\', "/")
        };
        class.students.iter().map(line).collect()
    }
}
