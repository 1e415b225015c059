//! Writes reports to files, and replaces nothing but earlier reports.

use std::path::{self, Path, PathBuf};
use std::{fs, io};

use smartnim_game::Lang;

use crate::batch::Batch;
use crate::report::{Report, is_earlier_report, pages};
use smartnim_run::Language;

/// Where reports go, besides standard output.
#[derive(Clone, Debug, Default)]
pub struct Outputs {
    /// A table with a row for each program.
    pub csv: Option<PathBuf>,
    /// A folder for the marks, the class's page and each student's.
    pub folder: Option<PathBuf>,
    /// Gradescope's `results.json`.
    pub gradescope: Option<PathBuf>,
}

/// Why a report cannot be written to a path.
#[derive(Debug)]
pub enum Unwritable {
    /// The system refused.
    Io(io::Error),
    /// The file is there, and is no earlier report.
    Occupied,
    /// Another report of this check goes to the same file.
    Twice,
}

type Written = Result<(), (PathBuf, Unwritable)>;

impl Outputs {
    /// Finds out now, and not after minutes of checking, whether every report can be written.
    /// Earlier reports stay as they are.
    pub fn try_out(&self, batch: &Batch) -> Written {
        let mut files: Vec<PathBuf> = self.csv.iter().chain(&self.gradescope).cloned().collect();
        if let Some(folder) = &self.folder {
            let names = [pages::MARKS, pages::INDEX].map(str::to_owned);
            let names = names.into_iter().chain(pages::file_names(batch.students()));
            files.extend(names.map(|name| folder.join(name)));
        }
        let whole_paths: Vec<Option<PathBuf>> =
            files.iter().map(|it| path::absolute(it).ok()).collect();
        for (index, file) in files.iter().enumerate() {
            refuse_if_occupied(file)?;
            if whole_paths[..index].contains(&whole_paths[index]) {
                return Err((file.clone(), Unwritable::Twice));
            }
        }
        if let Some(folder) = &self.folder {
            fs::create_dir_all(folder).map_err(about(folder))?;
        }
        // Opening a pipe would be taken for the whole of what is written to it.
        for file in files.iter().filter(|file| !file.exists() || file.is_file() || file.is_dir()) {
            let is_new = file.symlink_metadata().is_err();
            fs::File::options().append(true).create(true).open(file).map_err(about(file))?;
            if is_new {
                fs::remove_file(file).map_err(about(file))?;
            }
        }
        Ok(())
    }

    /// Writes all that it can, and gives the first failure.
    pub fn write(&self, report: &Report, lang: Lang) -> Written {
        let mut results = Vec::new();
        results.extend(self.csv.iter().map(|file| write(file, report.programs_csv(lang))));
        results.extend(self.gradescope.iter().map(|file| write(file, Ok(report.gradescope(lang)))));
        if let Some(folder) = &self.folder {
            let names = pages::file_names(&report.students);
            results.push(remove_stale_pages(folder, &names));
            results.push(write(&folder.join(pages::MARKS), report.marks_csv(lang)));
            results.push(write(&folder.join(pages::INDEX), Ok(pages::class_page(report, lang))));
            for (mark, name) in report.marks().iter().zip(names) {
                let page = pages::student_page(mark, &report.points, lang);
                results.push(write(&folder.join(name), Ok(page)));
            }
        }
        results.into_iter().collect()
    }
}

fn write(file: &Path, content: io::Result<impl AsRef<[u8]>>) -> Written {
    // Minutes may have passed since the file was tried out.
    refuse_if_occupied(file)?;
    content.and_then(|content| fs::write(file, content)).map_err(about(file))
}

/// An empty file holds nothing to lose, unless it is what a student handed in.
fn refuse_if_occupied(file: &Path) -> Written {
    let Some(about) = file.metadata().ok().filter(fs::Metadata::is_file) else { return Ok(()) };
    let may_be_work = Language::of(file).is_some()
        || lazy_regex::regex!(r"(?i)\.(?:zip|ipynb|txt|docx?|pdf)$")
            .is_match(&file.to_string_lossy());
    if about.len() == 0 && !may_be_work || is_earlier_report(file) {
        return Ok(());
    }
    Err((file.to_owned(), Unwritable::Occupied))
}

/// The page of a student who now has another name would be handed back with an old mark.
fn remove_stale_pages(folder: &Path, names: &[String]) -> Written {
    let index = fs::read_to_string(folder.join(pages::INDEX)).unwrap_or_default();
    let stale = pages::linked_pages(&index).filter(|page| names.iter().all(|name| name != page));
    let mut stale =
        stale.map(|page| folder.join(page)).filter(|it| it.is_file() && is_earlier_report(it));
    stale.try_for_each(|page| fs::remove_file(&page).map_err(about(&page)))
}

fn about(path: &Path) -> impl Fn(io::Error) -> (PathBuf, Unwritable) {
    |error| (path.to_owned(), Unwritable::Io(error))
}
