//! What a file is, as far as its name tells.

use lazy_regex::regex;
use smartnim_run::{Source, is_clutter};

/// Whether a system or an editor made this file or folder.
pub(crate) fn is_litter(name: &str) -> bool {
    is_clutter(name) || regex!(r"(?i)^(?:~\$.*|thumbs\.db|desktop\.ini|.*\.pyc)$").is_match(name)
}

pub(crate) fn is_archive(name: &str) -> bool {
    regex!(r"(?i)\.(?:zip|7z|rar|tar|tgz|tar\.(?:gz|bz2|xz))$").is_match(name)
}

/// Probably someone's work, though it cannot be run: a document, a picture or a program in
/// another language.
pub(crate) fn is_other_work(name: &str) -> bool {
    regex!(
        r"(?i)\.(?:docx?|odt|pages|pdf|pptx?|rtf|wps|bmp|heic|jpe?g|png|webp|mov|mp4|gz|cs|exe|go|ipynb|jar|js|kt|m|php|r|rb|rs|sb3|swift|ts|vb)$"
    )
    .is_match(name)
}

/// The name without its endings, of which there may be several, as in `nim.py.txt`.
pub(crate) fn stem(name: &str) -> &str {
    let endings =
        regex!(r"(?i)(?:\.(?:py|java|c|cpp|tar|zip|docx?))*\.(?:7z|c\+\+|[a-z][a-z0-9]{0,4})$");
    endings.find(name).filter(|found| found.start() > 0).map_or(name, |end| &name[..end.start()])
}

/// Whether a program opens a file or folder of this name, or imports a package of it.
pub(crate) fn opens(program: &Source, name: &str) -> bool {
    program.text.match_indices(name).any(|(at, _)| {
        let (before, after) = (&program.text[..at], &program.text[at + name.len()..]);
        let is_path = after.starts_with(['/', '\\'])
            || name.contains('.')
            || before.strip_suffix(['"', '\'']).is_some_and(|call| {
                call.ends_with("join(") || call.ends_with("Path(") || call.ends_with("/ ")
            });
        let is_quoted =
            before.ends_with(['"', '\'', '/']) && after.starts_with(['"', '\'', '/', '\\']);
        let is_imported = (before.ends_with("from ") || before.ends_with("import "))
            && (after.starts_with('.') || after.starts_with(" import"));
        is_path && is_quoted || is_imported
    })
}
