//! The program in a Jupyter notebook: its code cells in order, less what only Jupyter can run.

use lazy_regex::{regex, regex_captures};
use serde_json::Value;

use super::tokens::python_tokens;

/// `None` unless the text is a notebook in Python with some code.
pub(super) fn program(text: &str) -> Option<String> {
    let notebook: Value = serde_json::from_str(text).ok()?;
    let about = &notebook["metadata"];
    let language = about["kernelspec"]["language"].as_str();
    let language = language.or(about["language_info"]["name"].as_str()).unwrap_or("python");
    let cells = notebook["cells"].as_array().or(notebook["worksheets"][0]["cells"].as_array())?;
    let code = cells.iter().filter(|cell| cell["cell_type"] == "code").map(|cell| {
        match cell.get("source").unwrap_or(&cell["input"]) {
            Value::Array(lines) => lines.iter().filter_map(Value::as_str).collect(),
            whole => whole.as_str().unwrap_or_default().to_owned(),
        }
    });
    let program: String = code.map(|cell| without_magics(&cell)).collect();
    (language.to_lowercase().contains("python") && !program.trim().is_empty()).then_some(program)
}

/// A magic is a line for Jupyter itself, such as `%pip install` or `!ls`. One that begins with
/// `%%` takes the whole cell, which then is Python only for a few of them.
fn without_magics(cell: &str) -> String {
    if let Some((_, magic, argument)) = regex_captures!(r"\A\s*%%(\w+)(.*)", cell) {
        let writes_python = matches!(magic, "writefile" | "file") && argument.contains(".py");
        if !writes_python && !regex!(r"^(?:time|capture|prun|python3?)$").is_match(magic) {
            return String::new();
        }
    }
    let mut kept = String::new();
    for line in cell.lines() {
        let magic =
            regex_captures!(r"^(\s*)(?:%time\s+(.*)|(?:\w+\s*=\s*)?[%!]|\?|[\w.]+\?+$)", line);
        match magic.filter(|_| ends_a_statement(&kept)) {
            Some((_, indent, "")) => kept.push_str(&format!("{indent}pass")),
            Some((_, indent, timed)) => kept.push_str(&format!("{indent}{timed}")),
            None => kept.push_str(line),
        }
        kept.push('\n');
    }
    kept
}

/// Inside brackets or a long string, a line may begin with `%` or `!` and be Python.
fn ends_a_statement(code: &str) -> bool {
    let mut depth = 0_isize;
    for token in python_tokens(code) {
        match token {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            "'''" | r#"""""# => return false,
            _ => {}
        }
    }
    depth <= 0 && !code.ends_with("\\\n")
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn keeps_the_python_and_drops_the_magics() {
        let code = |source: Value| json!({ "cell_type": "code", "source": source });
        let mut notebook = json!({ "cells": [
            { "cell_type": "markdown", "source": ["# Nim"] },
            code(json!(["!pip install rich\n", "if True:\n", "    %clear\n", "len?"])),
            code(json!("%%bash\nls")),
            code(json!("%%time\nprint('%d'\n  % 3)\nart = '''\n!!!\n'''\n%time play()")),
        ]});
        let expected = "pass\nif True:\n    pass\npass\n\
                        pass\nprint('%d'\n  % 3)\nart = '''\n!!!\n'''\nplay()\n";
        assert_eq!(program(&notebook.to_string()).as_deref(), Some(expected));
        notebook["metadata"] = json!({ "kernelspec": { "language": "R" } });
        assert_eq!(program(&notebook.to_string()), None);
    }
}
