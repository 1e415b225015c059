//! What several targets share.

use std::io::{Cursor, Write};
use std::path::Component;

use smartnim_class::{Unplayed, read_class};
use smartnim_game::{Lang, Localize};
use zip::write::SimpleFileOptions;

/// A message must be there, and must not be able to drive a terminal.
pub fn assert_plain(message: &str) {
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}

/// A zip of these files, less those whose names it cannot hold.
pub fn zip<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>) -> Vec<u8> {
    let stored = SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in files {
        if zip.start_file(name, stored).is_ok() {
            zip.write_all(content).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}

/// The class in a zip. Its programs must lie in the scratch folder, which must then be removed.
pub fn class_in(zip: &[u8], roster: &str) -> Option<Unplayed> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("class.zip");
    std::fs::write(&path, zip).unwrap();
    let class = read_class(&path, roster.as_bytes());
    let class = class.inspect_err(|problem| assert_plain(&problem.localize(Lang::En))).ok()?;
    class.said.iter().for_each(|message| assert_plain(message));
    for (main, _) in &class.mains {
        assert!(main.components().all(|part| part != Component::ParentDir), "{main:?}");
        assert!(main.to_string_lossy().contains("smartnim-check-class-"), "{main:?}");
        assert!(!main.exists(), "{main:?}");
    }
    Some(class)
}
