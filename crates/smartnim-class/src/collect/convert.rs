//! Makes a plain source file of a program that was saved in another form.

use std::io::{self, Read};
use std::path::Path;

use lazy_regex::{regex, regex_captures};

use super::kinds::stem;
use super::limits::LARGEST_FILE_MIB;

use smartnim_files::{text as decode, unix_lines};

/// A source file in UTF-8, with a name that tells its language.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Plain {
    pub name: String,
    pub text: String,
}

/// `None` for a file that is no program, and for one that can be run as it is.
pub(super) fn convert(name: &str, path: &Path) -> io::Result<Option<Plain>> {
    let ending = Path::new(name).extension().unwrap_or_default().to_ascii_lowercase();
    let is_text = ending == "txt" || stem(name) == name;
    if !is_text && ending != "ipynb" {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    std::fs::File::open(path)?.take(LARGEST_FILE_MIB << 20).read_to_end(&mut bytes)?;
    Ok(plain(name, &bytes))
}

/// The program in a notebook or a text of this name.
pub(crate) fn plain(name: &str, bytes: &[u8]) -> Option<Plain> {
    let text = unix_lines(&decode(bytes));
    if text.contains('\0') {
        return None;
    }
    let named = regex_captures!(r"(?i)\.(py|java|c|cc|cpp|h)\.txt$", name).map(|found| found.1);
    let (ending, text) = match smartnim_run::notebook_program(&text) {
        Some(program) => ("py", program),
        None if name.to_lowercase().ends_with(".ipynb") => return None,
        None => (named.or_else(|| ending_for(&text))?, text),
    };
    Some(Plain { name: format!("{}.{ending}", stem(name)), text })
}

/// The ending that a text would have if it is a program. A report that quotes code is none.
fn ending_for(text: &str) -> Option<&'static str> {
    let first = text.lines().find(|line| !line.trim().is_empty())?;
    let starts_as_code = regex!(
        r#"^\s*(?:#|//|/\*|'''|"""|(?:import|from|def|class|public|package|using|int|void|while|print)\b|\w+\s*[=(])"#
    );
    let signs = [
        ("java", regex!(r"\bvoid\s+main\s*\([^)]*String|\bSystem\.out\.print")),
        ("cpp", regex!(r"\b(?:using\s+namespace|std::)|#\s*include\s*<(?:iostream|bits/)")),
        ("c", regex!(r"#\s*include\s*<")),
        (
            "py",
            regex!(r"(?ms)^\s*(?:while|def|for|if)\b[^\n]*:.*input\s*\(|input\s*\(.*^\s*while\b"),
        ),
    ];
    let found = signs.into_iter().find(|(_, sign)| sign.is_match(text));
    found.map(|(ending, _)| ending).filter(|_| starts_as_code.is_match(first))
}

#[cfg(test)]
mod tests {
    use super::*;

    const GAME: &str = "n = 9\nwhile n:\n    n -= int(input('拿几个'))\n";

    #[test]
    fn a_text_file_is_named_for_the_program_in_it() {
        let name = |name: &str, text: &str| plain(name, text.as_bytes()).map(|it| it.name);
        assert_eq!(name("a.txt", GAME).as_deref(), Some("a.py"));
        assert_eq!(name("a.txt", &GAME.replace('\n', "\r")).as_deref(), Some("a.py"));
        assert_eq!(name("rules.py.txt", "LIMIT = 3").as_deref(), Some("rules.py"));
        assert_eq!(name("a", "#include <stdio.h>\nint main() {}").as_deref(), Some("a.c"));
        assert_eq!(name("a.txt", "#include <iostream>").as_deref(), Some("a.cpp"));
        assert_eq!(name("a.txt", &format!("My report on the lab.\n{GAME}")), None);
    }
}
