//! Finds the programs in a notebook, a text file or a Word document.

use std::collections::HashSet;
use std::io::{Cursor, Read};

use lazy_regex::{regex, regex_captures};
use quick_xml::escape::unescape;
use quick_xml::events::Event;
use smartnim_files::{text as decode, unix_lines};
use smartnim_run::notebook_program;

use super::kinds::stem;
use super::limits::LARGEST_FILE_MIB;

/// A program's text, and the ending that tells its language.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Code {
    pub ending: String,
    pub text: String,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Found {
    /// The file is one program in another form.
    Whole(Code),
    /// The file is prose, with these programs in it.
    Listings(Vec<Code>),
}

pub(crate) fn may_hold_code(name: &str) -> bool {
    stem(name) == name || regex!(r"(?i)\.(?:txt|ipynb|docx)$").is_match(name)
}

pub(crate) fn read(name: &str, bytes: &[u8]) -> Option<Found> {
    let whole = |ending: &str, text: String| Found::Whole(Code { ending: ending.to_owned(), text });
    if name.to_lowercase().ends_with(".docx") {
        return listings(&paragraphs(bytes)?);
    }
    let text = Some(unix_lines(&decode(bytes))).filter(|text| !text.contains('\0'))?;
    if let Some(program) = notebook_program(&text) {
        return Some(whole("py", program));
    }
    if let Some((_, ending)) = regex_captures!(r"(?i)\.(py|java|c|cc|cpp|h)\.txt$", name) {
        return Some(whole(ending, text));
    }
    let ending = ending_for(&text).filter(|_| !name.to_lowercase().ends_with(".ipynb"))?;
    let first_line = text.lines().find(|line| !line.trim().is_empty())?;
    if is_code(first_line) { Some(whole(ending, text)) } else { listings(&text) }
}

/// The text of a `.docx`, with a line for each paragraph.
fn paragraphs(docx: &[u8]) -> Option<String> {
    let mut archive = zip::ZipArchive::new(Cursor::new(docx)).ok()?;
    let mut xml = String::new();
    let body = archive.by_name("word/document.xml").ok()?;
    body.take(LARGEST_FILE_MIB << 20).read_to_string(&mut xml).ok()?;
    let (mut reader, mut text, mut is_in_run) =
        (quick_xml::Reader::from_str(&xml), String::new(), false);
    loop {
        match reader.read_event().ok()? {
            Event::Start(tag) => match tag.name().0 {
                "w:t" => text += &unescape(&reader.read_text(tag.name()).ok()?).ok()?,
                "w:r" => is_in_run = true,
                // This repeats a text box for older programs.
                "mc:Fallback" => _ = reader.read_to_end(tag.name()).ok()?,
                _ => {}
            },
            Event::Empty(tag) => match tag.name().0 {
                // Outside a run, it sets a tab stop.
                "w:tab" if is_in_run => text.push('\t'),
                "w:br" | "w:cr" | "w:p" => text.push('\n'),
                _ => {}
            },
            Event::End(tag) => match tag.name().0 {
                "w:r" => is_in_run = false,
                "w:p" => text.push('\n'),
                _ => {}
            },
            Event::Eof => return Some(text),
            _ => {}
        }
    }
}

/// Each stretch of code between lines of prose that looks like a whole program. Headings may also
/// stand between a program's parts, so unless one stretch has all the code, all together are another.
fn listings(text: &str) -> Option<Found> {
    let (mut stretches, mut stretch, mut is_in_comment) = (Vec::new(), String::new(), false);
    for line in text.replace('\u{a0}', " ").lines() {
        // Word curls the quotes that are typed. Between straight ones, curly quotes are meant.
        let line = if line.contains(['"', '\'']) {
            line.to_owned()
        } else {
            line.replace(['“', '”'], "\"").replace(['‘', '’'], "'")
        };
        let goes_on = !stretch.is_empty() && regex!(r"^\s*$|^[ \t]+[!-~]").is_match(&line);
        if is_in_comment || goes_on || is_code(&line) {
            let marks = regex!(r#""""|'''|/\*|\*/"#).find_iter(&line).count();
            is_in_comment ^= marks % 2 == 1;
            stretch += &(line + "\n");
        } else if !stretch.is_empty() {
            stretches.push(std::mem::take(&mut stretch));
        }
    }
    stretches.push(stretch);
    let lines = |text: &'_ str| -> HashSet<String> {
        text.lines().map(|line| line.trim().to_owned()).filter(|line| !line.is_empty()).collect()
    };
    let all = stretches.concat();
    let count = lines(&all).len();
    let has_all = stretches.iter().any(|stretch| lines(stretch).len() == count);
    let programs = (!has_all).then_some(all).into_iter().chain(stretches).filter_map(|text| {
        Some(Code {
            ending: ending_for(&text)?.to_owned(),
            text: text.trim_end().to_owned() + "\n",
        })
    });
    Some(programs.collect::<Vec<Code>>()).filter(|found| !found.is_empty()).map(Found::Listings)
}

fn is_code(line: &str) -> bool {
    regex!(
        r#"(?x)^\s*(?:\#|//|/\*|@\w|'''|"""|[{})\]]
        |(?:import|from|def|class|if|elif|else|for|while|try|except|finally|with|public|private
          |static|package|using|const|typedef|int|long|bool|void|print)(?-u:\b)
        |[\w.]+(?:\[.*\]|(?:,\s*\w+)*|:\s*\w\S*)\s*[-+*/]?=\s*[^\s\p{Han}]
        |[a-zA-Z_][\w.]*\s?\(.*[(),]\s*(?:\#.*)?$
        |[!-~][\s!-~]*[;{]\s*$)"#
    )
    .is_match(line)
}

/// The ending that a text would have if it is a program.
fn ending_for(text: &str) -> Option<&'static str> {
    let signs = [
        ("java", regex!(r"\bvoid\s+main\s*\([^)]*String|\bSystem\.out\.print")),
        ("cpp", regex!(r"\b(?:using\s+namespace|std::)|#\s*include\s*<(?:iostream|bits/)")),
        ("c", regex!(r"#\s*include\s*<")),
        (
            "py",
            regex!(r"(?ms)^\s*(?:while|def|for|if)\b[^\n]*:.*input\s*\(|input\s*\(.*^\s*while\b"),
        ),
    ];
    signs.into_iter().find(|(_, sign)| sign.is_match(text)).map(|(ending, _)| ending)
}
