//! Source files: their language, which of them starts a program and which only serve another.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use lazy_regex::{Regex, regex};
use smartnim_files::{text as decode, unix_lines};

const LARGEST_SOURCE: u64 = 2 << 20;

/// The language of a source file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Language {
    Python,
    Java,
    C,
    Cpp,
    /// Of C or C++.
    Header,
}

impl Language {
    /// By the ending of a file's name.
    pub fn of(path: &Path) -> Option<Self> {
        Some(match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "py" | "pyw" => Self::Python,
            "java" => Self::Java,
            "c" => Self::C,
            "cc" | "cpp" | "cxx" | "c++" => Self::Cpp,
            "h" | "hpp" => Self::Header,
            _ => return None,
        })
    }

    fn is_c(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Header)
    }
}

/// A source file.
#[derive(Clone, Debug)]
pub struct Source {
    /// Its name, which tells it from the others.
    pub path: PathBuf,
    /// What it is written in.
    pub language: Language,
    /// With every line ended by `\n`.
    pub text: String,
}

impl Source {
    /// Reads a file in whatever encoding it has.
    pub fn read(path: &Path, language: Language) -> io::Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?.take(LARGEST_SOURCE).read_to_end(&mut bytes)?;
        Ok(Self { path: path.to_owned(), language, text: unix_lines(&decode(&bytes)) })
    }

    /// Reads those of `paths` that are readable source files.
    pub fn read_all(paths: impl IntoIterator<Item = PathBuf>) -> Vec<Self> {
        paths.into_iter().filter_map(|path| Self::read(&path, Language::of(&path)?).ok()).collect()
    }

    pub(super) fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub(super) fn folder(&self) -> PathBuf {
        self.path.parent().unwrap_or(Path::new("")).to_owned()
    }

    /// The dot keeps a name that starts with a dash from being read as an option.
    pub(super) fn argument(&self) -> PathBuf {
        Path::new(".").join(&self.path)
    }

    /// Whether running this file alone could start a game.
    pub fn has_main(&self) -> bool {
        self.language.toolchain().has_main(self)
    }

    pub(crate) fn is_guarded_by_its_runner(&self) -> bool {
        self.language.toolchain().guards(self)
    }

    /// Whether this file mentions `path`, such as a table of scores or a folder of pictures.
    pub fn mentions(&self, path: &Path) -> bool {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let is_apart = |neighbour: Option<char>| !neighbour.is_some_and(char::is_alphanumeric);
        self.text.match_indices(&*stem).any(|(start, _)| {
            is_apart(self.text[..start].chars().next_back())
                && is_apart(self.text[start + stem.len()..].chars().next())
        })
    }

    fn needs(&self, other: &Self) -> bool {
        let is_akin =
            self.language == other.language || self.language.is_c() && other.language.is_c();
        is_akin && self.path != other.path && self.language.toolchain().needs(self, other)
    }

    /// The files among `others` that this one needs, directly or through another.
    pub fn companions<'a>(&self, others: &'a [Self]) -> Vec<&'a Self> {
        let mut found: Vec<&Self> = others.iter().filter(|other| self.needs(other)).collect();
        let mut next = 0;
        while let Some(&companion) = found.get(next) {
            for other in others.iter().filter(|other| other.path != self.path) {
                if found.iter().all(|known| known.path != other.path) && companion.needs(other) {
                    found.push(other);
                }
            }
            next += 1;
        }
        found
    }

    /// How much this file, with its companions, looks like the game among a student's files.
    pub fn likeness(&self, others: &[Self]) -> impl Ord + use<> {
        let mut parts = self.companions(others);
        parts.push(self);
        let any = |sign: &Regex| parts.iter().any(|part| sign.is_match(&part.text));
        let name = self.stem().to_lowercase();
        (
            self.has_main(),
            any(regex!(r"input\s*\(|stdin|System\.(?:in|console)|scanf|gets|\bcin\b")),
            !name.starts_with("test") && !name.ends_with("test"),
            any(regex!(r"(?i)\bnim|尼姆|half|一半")) || regex!("nim|尼姆").is_match(&name),
            parts.len(),
            name.trim_matches('_') == "main",
        )
    }
}

/// Whether `name` is one of the identifiers in `code`.
pub(super) fn names(code: &str, name: &str) -> bool {
    code.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|word| word == name)
}
