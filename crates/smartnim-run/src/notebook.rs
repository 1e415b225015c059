//! The game in a Jupyter notebook, as one Python program that needs no Jupyter.

use std::collections::HashSet;

use lazy_regex::{Regex, regex, regex_captures};
use serde::Deserialize;
use smartnim_files::unix_lines;

/// Bounds the search for a name's definition, for a notebook of absurdly many cells.
const FARTHEST_CELL: usize = 500;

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

/// The game in a notebook as plain Python. `None` unless the text is a Python notebook with code.
pub fn notebook_program(text: &str) -> Option<String> {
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
    let cells: Vec<String> = code.map(|cell| without_magics(&unix_lines(&cell))).collect();
    let mut program = without_other_exercises(&cells);
    if Names::of(&program).used.contains("display") {
        program.insert_str(0, "from IPython.display import display\n");
    }
    let is_python = language.is_none_or(|name| name.to_lowercase().contains("python"));
    (is_python && !program.trim().is_empty()).then_some(program)
}

/// A lab's notebook often holds several exercises, which ask questions and have mistakes of their
/// own. Only the cells that are tied by a name to one that looks like the game are kept, and of
/// the others the imports that those need. If none looks like the game, all are kept.
fn without_other_exercises(cells: &[String]) -> String {
    let names: Vec<Names> = cells.iter().map(|cell| Names::of(cell)).collect();
    let mut groups: Vec<usize> = (0..cells.len()).collect();
    for (user, name) in names.iter().enumerate().flat_map(|(at, cell)| cell.used_by(at)) {
        // The latest definition holds, but a function may use what a later cell defines.
        let mut others = (0..user).rev().chain(user + 1..cells.len()).take(FARTHEST_CELL);
        if let Some(definer) = others.find(|&cell| names[cell].defined.contains(name)) {
            let (joining, joined) = (groups[user], groups[definer]);
            groups.iter_mut().filter(|group| **group == joining).for_each(|group| *group = joined);
        }
    }
    let showing = |sign: &Regex| -> HashSet<usize> {
        cells.iter().zip(&groups).filter(|(cell, _)| sign.is_match(cell)).map(|it| *it.1).collect()
    };
    let game = regex!(
        r"(?i)\bnim|尼姆|half|一半|/\s*2\b|>>\s*1|computer|电脑|计算机|stone|matches|marble|石子|火柴|物品"
    );
    let games = &showing(regex!(r"input\s*\(")) & &showing(game);
    let is_kept = |cell: usize| games.is_empty() || games.contains(&groups[cell]);
    let kept = (0..cells.len()).filter(|&cell| is_kept(cell));
    let needed: HashSet<&str> = kept.flat_map(|cell| names[cell].used.iter().copied()).collect();
    let imports = |cell: &str| -> String {
        let lines = regex!(r"(?m)^(?:import|from) [^(\\\n]*(?:\([^)]*\).*)?\n").find_iter(cell);
        let is_needed = |line: &&str| {
            line.contains('*') || token().find_iter(line).any(|it| needed.contains(it.as_str()))
        };
        lines.map(|line| line.as_str()).filter(is_needed).collect()
    };
    let code =
        |(at, cell): (usize, &String)| if is_kept(at) { cell.clone() } else { imports(cell) };
    cells.iter().enumerate().map(code).collect()
}

/// The names in a cell, apart from those of its imports.
#[derive(Default)]
struct Names<'a> {
    defined: HashSet<&'a str>,
    /// Before the cell defines them, if it does.
    used: HashSet<&'a str>,
}

impl<'a> Names<'a> {
    fn of(cell: &'a str) -> Self {
        let mut names = Self::default();
        let words = |code: &'a str| {
            // An f-string holds code, and the name after a dot is no variable.
            let parts =
                regex!(r#"#.*|\.\w+|\bf["']|"[^"\n]*"|'[^'\n]*'|(\w+)"#).captures_iter(code);
            parts.filter_map(|part| Some(part.get(1)?.as_str()))
        };
        for line in cell.lines().filter(|line| !regex!(r"^\s*(?:import|from)\s").is_match(line)) {
            let definition = regex!(
                r"^\s*(?:def\s([^:]*)|class\s+(\w+)|for\s(.*?)\sin\b|([\w\s,]+)=(?:[^=]|$))"
            );
            let found = definition.captures(line);
            let targets = found.and_then(|found| found.iter().skip(1).flatten().next());
            let rest = targets.map_or(line, |targets| &line[targets.end()..]);
            names.used.extend(words(rest).filter(|word| !names.defined.contains(word)));
            names.defined.extend(targets.into_iter().flat_map(|targets| words(targets.as_str())));
        }
        names.used.retain(|word| !["import", "from", "as"].contains(word));
        names
    }

    fn used_by(&self, cell: usize) -> impl Iterator<Item = (usize, &'a str)> {
        self.used.iter().map(move |name| (cell, *name))
    }
}

/// A magic is a line for Jupyter itself, such as `%pip install` or `!ls`. One that begins with
/// `%%` takes the whole cell, which then is Python only for a few of them.
fn without_magics(cell: &str) -> String {
    let mut module = None;
    if let Some((_, magic, argument)) = regex_captures!(r"\A\s*%%(\w+)(.*)", cell) {
        let file = regex_captures!(r"(\w+)\.py\b", argument);
        module = file.map(|file| file.1).filter(|_| matches!(magic, "writefile" | "file"));
        if module.is_none() && !regex!(r"^(?:time|capture|prun|python3?)$").is_match(magic) {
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
    // The file is run where it stands, so importing it gives what the program has already.
    if let Some(module) = module {
        kept +=
            &format!("import sys\n{module} = sys.modules['{module}'] = sys.modules[__name__]\n");
    }
    kept
}

/// Also matches comments and line breaks. A long string that never ends gives its three quotes.
fn token() -> &'static Regex {
    regex!(
        r#"#.*|"""(?s:\\.|.)*?"""|'''(?s:\\.|.)*?'''|"""|'''|"(?:\\.|[^"\n])*"|'(?:\\.|[^'\n])*'|\\\n|\n|\w+|\S"#
    )
}

/// Inside brackets or a long string, a line may begin with `%` or `!` and be Python.
fn first_statement(code: &str) -> &str {
    let mut depth = 0_isize;
    for token in token().find_iter(code) {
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
        assert_eq!(notebook_program(&notebook.to_string()).as_deref(), Some(expected));
        notebook["metadata"] = json!({ "kernelspec": { "language": "R" } });
        assert_eq!(notebook_program(&notebook.to_string()), None);
    }

    #[test]
    fn an_old_notebook_has_its_cells_in_a_worksheet() {
        let cell =
            json!({ "cell_type": "code", "input": ["%time f(7\r\n", "% 2) # C:\\\n", "!ls"] });
        let notebook = json!({ "metadata": { "name": "" }, "worksheets": [{ "cells": [cell] }] });
        assert_eq!(
            notebook_program(&notebook.to_string()).as_deref(),
            Some("f(7\n% 2) # C:\\\npass\n")
        );
    }

    fn kept(cells: &[&str]) -> String {
        without_other_exercises(&cells.iter().map(|cell| format!("{cell}\n")).collect::<Vec<_>>())
    }

    #[test]
    fn other_exercises_are_left_out_but_for_the_imports_that_the_game_needs() {
        let game = "def play(n):\n    take = int(input())\n    return random.choice(goals), n // 2";
        let other = "import random\nimport turtle\nn = int(input('Year: '))";
        let cells = [other, "print(total)", "goals = [1]", "goals.append(3)", game, "play(9)"];
        assert_eq!(
            kept(&cells),
            format!("import random\ngoals = [1]\ngoals.append(3)\n{game}\nplay(9)\n")
        );
    }

    #[test]
    fn a_cell_that_changes_a_variable_needs_the_one_that_sets_it() {
        let cells = ["n = int(input())", "n = n - n // 2"];
        assert_eq!(kept(&cells), cells.join("\n") + "\n");
        assert_eq!(kept(&["a = 1", "b = input()"]), "a = 1\nb = input()\n");
    }
}
