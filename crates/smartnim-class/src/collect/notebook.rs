//! The program in a Jupyter notebook: its code cells in order, less what only Jupyter can run.

use lazy_regex::{regex, regex_captures};
use serde::Deserialize;

use super::tokens::python_token;
use smartnim_files::unix_lines;

/// Only what is named here is kept, since the outputs would take fifty times their size as values.
#[derive(Deserialize)]
struct Notebook {
    metadata: Option<Metadata>,
    cells: Option<Vec<Cell>>,
    /// Before format 4, the cells were in here.
    worksheets: Option<(Worksheet,)>,
}

#[derive(Deserialize)]
struct Worksheet {
    cells: Vec<Cell>,
}

#[derive(Deserialize)]
struct Metadata {
    kernelspec: Option<Kernel>,
    language_info: Option<LanguageInfo>,
}

#[derive(Deserialize)]
struct Kernel {
    language: Option<String>,
}

#[derive(Deserialize)]
struct LanguageInfo {
    name: Option<String>,
}

#[derive(Deserialize)]
struct Cell {
    cell_type: String,
    #[serde(alias = "input")]
    source: Option<Text>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Text {
    Whole(String),
    Lines(Vec<String>),
}

/// `None` unless the text is a notebook in Python with some code.
pub(super) fn program(text: &str) -> Option<String> {
    let Notebook { metadata, cells, worksheets } = serde_json::from_str(text).ok()?;
    let language = metadata.and_then(|about| {
        about.kernelspec.and_then(|it| it.language).or_else(|| about.language_info?.name)
    });
    let cells = cells.or(worksheets.map(|(only,)| only.cells))?;
    let code =
        cells.into_iter().filter(|cell| cell.cell_type == "code").map(|it| match it.source {
            Some(Text::Whole(text)) => text,
            Some(Text::Lines(lines)) => lines.concat(),
            None => String::new(),
        });
    let program: String = code.map(|cell| without_magics(&unix_lines(&cell))).collect();
    let is_python = language.is_none_or(|name| name.to_lowercase().contains("python"));
    (is_python && !program.trim().is_empty()).then_some(program)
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
    let (mut kept, mut rest) = (String::new(), cell);
    while let Some(line) = rest.lines().next() {
        let magic =
            regex_captures!(r"^(\s*)(?:%time\s+(.*)|(?:\w+\s*=\s*)?[%!]|\?|[\w.]+\?+$)", line);
        let length = if let Some((_, indent, "")) = magic {
            kept.extend([indent, "pass"]);
            line.len()
        } else {
            if let Some((_, indent, timed)) = magic {
                kept.push_str(indent);
                rest = &rest[line.len() - timed.len()..];
            }
            let statement = first_statement(rest);
            kept.push_str(statement);
            statement.len()
        };
        kept.push('\n');
        rest = rest.get(length + 1..).unwrap_or_default();
    }
    kept
}

/// Inside brackets or a long string, a line may begin with `%` or `!` and be Python.
fn first_statement(code: &str) -> &str {
    let mut depth = 0_isize;
    for token in python_token().find_iter(code) {
        match token.as_str() {
            "(" | "[" | "{" => depth += 1,
            ")" | "]" | "}" => depth -= 1,
            "'''" | r#"""""# => break,
            text if text.starts_with('\n') && depth <= 0 => return &code[..token.start()],
            _ => {}
        }
    }
    code.strip_suffix('\n').unwrap_or(code)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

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

    #[test]
    fn an_old_notebook_has_its_cells_in_a_worksheet() {
        let cell =
            json!({ "cell_type": "code", "input": ["%time f(7\r\n", "% 2) # C:\\\n", "!ls"] });
        let notebook = json!({ "metadata": { "name": "" }, "worksheets": [{ "cells": [cell] }] });
        assert_eq!(program(&notebook.to_string()).as_deref(), Some("f(7\n% 2) # C:\\\npass\n"));
    }
}
