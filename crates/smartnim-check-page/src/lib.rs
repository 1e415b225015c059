//! The WebAssembly side of the checking page, whose other side is `web/check`.
//!
//! The page loads this module twice. A worker runs `worker::check` beside the student's program,
//! and hands back the outcome as plain data. The page itself turns that into HTML with `report`, so
//! nothing that the program can reach ever writes markup.

mod files;
mod report;
mod rules;
mod worker;

use smartnim_game::frontend::Catalog;
use smartnim_game::{Lang, catalog, tr};
use wasm_bindgen::prelude::wasm_bindgen;

static MESSAGES: Catalog = catalog!("check-page");

fn language(locale: &str) -> Lang {
    Lang::from_locale(locale).unwrap_or(Lang::En)
}

/// A message of the page's. Some have a place for `detail`.
#[wasm_bindgen]
pub fn say(locale: &str, key: &str, detail: &str) -> String {
    tr!(MESSAGES, language(locale), key, detail = detail)
}
