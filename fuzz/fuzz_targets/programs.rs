//! Notebooks and programs saved as text: only Jupyter's own lines change, and a copy is recognised.
#![no_main]

use serde_json::json;
use smartnim_class::read_program;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for name in ["a.txt", "a.ipynb", "a.docx"] {
        read_program(name, bytes);
    }
    let Ok(code) = str::from_utf8(bytes) else { return };
    if code.contains(['\0', '\r', '\u{feff}']) || code.contains("cells") {
        return;
    }
    for (name, comment) in [("a.py.txt", "#"), ("a.c.txt", "//")] {
        let (text, stretches) = read_program(name, bytes).unwrap();
        assert_eq!(text, code);
        let copy = format!("{comment} Mine\n{code}").replace('\n', "\r\n");
        assert_eq!(read_program(name, copy.as_bytes()).unwrap().1, stretches);
    }
    let lines = Vec::from_iter(code.split_inclusive('\n'));
    let [whole, in_lines] = [json!(code), json!(lines)].map(|source| {
        let notebook = json!({ "cells": [{ "cell_type": "code", "source": source }] });
        read_program("a.ipynb", notebook.to_string().as_bytes())
    });
    assert_eq!(whole, in_lines);
    // These two bring lines of their own.
    if let Some((text, _)) = whole.filter(|_| !code.contains("display") && !code.contains("%%")) {
        assert_eq!(text.lines().count(), code.lines().count());
        for (kept, line) in text.lines().zip(code.lines()) {
            assert!(kept == line || line.contains(['%', '!', '?']), "{kept:?} {line:?}");
        }
    }
});
