//! What a file is, as far as its name tells.

use std::path::Path;

use lazy_regex::regex;

use smartnim_run::is_clutter;

/// Whether a system or an editor made this file or folder.
pub(super) fn is_litter(name: &str) -> bool {
    is_clutter(name) || regex!(r"(?i)^(?:~\$.*|thumbs\.db|desktop\.ini|.*\.pyc)$").is_match(name)
}

pub(super) fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// An archive of a kind that cannot be opened here, and so may hide a program.
pub(super) fn is_other_archive(name: &str) -> bool {
    regex!(r"(?i)\.(?:7z|bz2|gz|rar|tar|tgz|xz)$").is_match(name)
}

/// Probably someone's work, though it cannot be run: a document, a picture, an archive or a
/// program in another language.
pub(super) fn is_other_work(name: &str) -> bool {
    is_other_archive(name)
        || regex!(
            r"(?i)\.(?:docx?|odt|pages|pdf|pptx?|rtf|wps|bmp|heic|jpe?g|png|webp|mov|mp4|cs|exe|go|ipynb|jar|js|kt|m|php|r|rb|rs|sb3|swift|ts|vb)$"
        )
        .is_match(name)
}

/// The name without its endings, of which there may be several, as in `nim.py.txt`.
pub(super) fn stem(name: &str) -> &str {
    let endings =
        regex!(r"(?i)(?:\.(?:py|java|c|cpp|tar|zip|docx?))*\.(?:7z|c\+\+|[a-z][a-z0-9]{0,4})$");
    endings.find(name).filter(|it| it.start() > 0).map_or(name, |found| &name[..found.start()])
}
