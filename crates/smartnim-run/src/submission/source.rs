//! Source files: their language, which of them starts a program and which only serve another.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::outline::Outline;
use lazy_regex::regex;
use smartnim_files::{text as decode, unix_lines};

const LARGEST_SOURCE: u64 = 2 << 20;

/// The standard modules that solutions use. A classmate's `random.py` is not one of them.
const PYTHON_LIBRARY: &str =
    "collections dataclasses enum functools itertools math os random re string sys time typing";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Python,
    Java,
    C,
    Cpp,
    Header,
}

impl Language {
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
}

#[derive(Clone, Debug)]
pub struct Source {
    pub path: PathBuf,
    pub language: Language,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path, language: Language) -> io::Result<Self> {
        let mut bytes = Vec::new();
        File::open(path)?.take(LARGEST_SOURCE).read_to_end(&mut bytes)?;
        Ok(Self { path: path.to_owned(), language, text: unix_lines(&decode(&bytes)) })
    }

    /// Reads those of `paths` that are readable source files.
    pub fn read_all(paths: impl IntoIterator<Item = PathBuf>) -> Vec<Self> {
        paths.into_iter().filter_map(|path| Self::read(&path, Language::of(&path)?).ok()).collect()
    }

    fn stem(&self) -> String {
        self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
    }

    /// Whether running this file alone could start a game.
    pub fn has_main(&self) -> bool {
        match self.language {
            Language::Python => true,
            Language::Header => false,
            Language::Java | Language::C | Language::Cpp => {
                regex!(r"\bmain\s*\(").is_match(&self.text)
            }
        }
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

    /// Whether this file has `other` pasted in by the preprocessor.
    pub fn includes(&self, other: &Self) -> bool {
        let name = other.path.file_name().unwrap_or_default().to_string_lossy();
        let mut included =
            regex!(r#"#\s*include\s*"(?:[^"]*/)?([^"/]+)""#).captures_iter(&self.text);
        included.any(|found| found[1] == name)
    }

    fn needs(&self, other: &Self) -> bool {
        use Language::{C, Cpp, Header, Java, Python};
        let names = |text: &str, name: &str| {
            text.split(|it: char| !it.is_alphanumeric() && it != '_').any(|word| word == name)
        };
        match (self.language, other.language) {
            _ if self.path == other.path => false,
            (Python, Python) => {
                let module = other.stem();
                let mut imports = regex!(r"(?m)^\s*(?:from\s+(\S+)|import\s+([^#\n]+))")
                    .captures_iter(&self.text);
                !is_standard_module(&module)
                    && imports
                        .any(|it| it.iter().skip(1).flatten().any(|it| names(it.as_str(), &module)))
            }
            (Java, Java) => {
                // A file with a class of the same name is another version, or another student's.
                let (own, offered) = (Outline::of(&self.text), Outline::of(&other.text));
                offered.classes.iter().all(|class| !own.classes.contains(class))
                    && offered.classes.iter().any(|class| names(&own.code, class))
            }
            (C | Cpp | Header, C | Cpp | Header) if self.includes(other) => true,
            (Header, C | Cpp) => !other.has_main() && other.includes(self),
            _ => false,
        }
    }

    /// The files among `others` that this one needs, directly or through another.
    pub fn companions<'a>(&self, others: &'a [Self]) -> Vec<&'a Self> {
        let mut found: Vec<&Self> = others.iter().filter(|other| self.needs(other)).collect();
        let mut next = 0;
        while let Some(&companion) = found.get(next) {
            for other in others.iter().filter(|it| it.path != self.path && companion.needs(it)) {
                if found.iter().all(|known| known.path != other.path) {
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
        let any = |sign: &lazy_regex::Regex| parts.iter().any(|part| sign.is_match(&part.text));
        let name = self.stem().to_lowercase();
        (
            self.has_main(),
            any(regex!(r"input\s*\(|stdin|System\.in|scanf|\bcin\b")),
            !name.starts_with("test") && !name.ends_with("test"),
            any(regex!(r"(?i)\bnim|尼姆|half|一半")) || regex!("nim|尼姆").is_match(&name),
            parts.len(),
            name == "main",
        )
    }
}

fn is_standard_module(name: &str) -> bool {
    PYTHON_LIBRARY.split(' ').any(|module| module == name)
}
