//! What runs in the worker, beside Python.

use std::collections::BTreeMap;
use std::io;
use std::time::Duration;

use serde::Deserialize;
use smartnim_game::Lang;
use smartnim_judge::Settings;
use smartnim_run::{Embedded, Replay};
use wasm_bindgen::prelude::wasm_bindgen;
use wasm_bindgen::{JsError, JsValue};

use crate::files::Work;
use crate::rules::Chosen;

#[wasm_bindgen(js_namespace = smartnimHost)]
extern "C" {
    #[wasm_bindgen(catch)]
    fn answer(request: &str) -> Result<String, JsValue>;
    fn seconds() -> f64;
    #[wasm_bindgen(js_name = countGame)]
    fn count_game();
}

struct Pyodide;

impl Embedded for Pyodide {
    fn answer(&self, request: &str) -> io::Result<String> {
        answer(request).map_err(|error| io::Error::other(error.as_string().unwrap_or_default()))
    }

    fn clock(&self) -> Duration {
        Duration::try_from_secs_f64(seconds()).unwrap_or_default()
    }

    fn count_game(&self) {
        count_game();
    }
}

#[derive(Deserialize)]
struct Job {
    work: Work,
    data: BTreeMap<String, Vec<u8>>,
    rules: Chosen,
}

/// The runner's files as JSON, each a name and a text.
#[wasm_bindgen]
pub fn runner_modules() -> Result<String, JsError> {
    Ok(serde_json::to_string(&Replay::modules())?)
}

/// To how many bytes Python's memory is held.
#[wasm_bindgen]
pub fn memory_cap() -> f64 {
    (Replay::MEMORY_CAP_MIB << 20) as f64
}

/// Checks a program, and returns its outcome as JSON.
#[wasm_bindgen]
pub fn check(job: &str) -> Result<String, JsError> {
    let Job { work, data, rules } = serde_json::from_str(job)?;
    let (main, others) = work.parted()?;
    let rules = rules.rules(Lang::En).map_err(|problem| JsError::new(&problem))?;
    let settings = Settings { rules, ..Settings::default() };
    Ok(serde_json::to_string(&Replay::check(&Pyodide, &main, &others, data, &settings))?)
}
