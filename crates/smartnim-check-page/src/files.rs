//! What the student's files are. The page holds sources as JSON, a list of names and texts.

use serde::{Deserialize, Serialize};
use smartnim_class::single;
use smartnim_run::{Language, Replay, Source};
use wasm_bindgen::JsError;
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Deserialize, Serialize)]
pub(crate) struct File {
    name: String,
    text: String,
}

/// The Python sources of one student, and the name of the one to start.
#[derive(Deserialize)]
pub(crate) struct Work {
    files: Vec<File>,
    main: String,
}

fn python(files: Vec<File>) -> Vec<Source> {
    let source =
        |File { name, text }| Source { path: name.into(), language: Language::Python, text };
    files.into_iter().map(source).collect()
}

impl Work {
    /// The source that starts the program, and the others.
    pub fn parted(self) -> Result<(Source, Vec<Source>), JsError> {
        let place = self.files.iter().position(|file| file.name == self.main);
        let mut others = python(self.files);
        Ok((others.remove(place.ok_or_else(|| JsError::new(&self.main))?), others))
    }
}

/// The sources in a file as JSON, each under a name with its language's ending.
#[wasm_bindgen]
pub fn sources_in(name: &str, bytes: &[u8]) -> Result<String, JsError> {
    let described = |source: Source| {
        serde_json::json!({
            "name": source.path.to_string_lossy(),
            "text": Replay::runnable_text(&source.text),
            "isPython": source.language == Language::Python,
        })
    };
    let sources = single::sources_in(name, bytes).into_iter().map(described);
    Ok(serde_json::to_string(&Vec::from_iter(sources))?)
}

/// The names of the files that start a version of the game, the likeliest first.
#[wasm_bindgen]
pub fn versions(files: &str) -> Result<Vec<String>, JsError> {
    let sources = python(serde_json::from_str(files)?);
    let name = |source: &Source| source.path.to_string_lossy().into_owned();
    Ok(single::versions(&sources).into_iter().map(name).collect())
}

/// Whether any of the sources speaks of the file of this name.
#[wasm_bindgen]
pub fn is_mentioned(files: &str, name: &str) -> Result<bool, JsError> {
    Ok(python(serde_json::from_str(files)?).iter().any(|source| source.mentions(name.as_ref())))
}
