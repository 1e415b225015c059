//! The docs are true: their commands print what they show, and their links lead somewhere.
//!
//! In a `console` block each line after `$ ` is run by `sh`, in one scratch folder for the page.
//! The lines below it are its standard output and then its standard error; `...` is any lines.
#![cfg(unix)]
#![allow(clippy::unwrap_used)]

mod common;

use std::fs;
use std::path::{Path, PathBuf};

use common::{Home, PROGRAM, finish};
use regex_lite::Regex;

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let entries = [root.clone(), root.join("docs")]
        .into_iter()
        .flat_map(|folder| fs::read_dir(folder).unwrap());
    entries
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|kind| kind == "md"))
        .collect()
}

/// Each command of a page, with the lines that it should print.
fn examples(page: &str) -> Vec<(&str, Vec<&str>)> {
    let blocks = page.split("```console\n").skip(1).map(|rest| rest.split("```").next().unwrap());
    let mut examples: Vec<(&str, Vec<&str>)> = Vec::new();
    for line in blocks.flat_map(str::lines) {
        match line.strip_prefix("$ ") {
            Some(command) => examples.push((command, Vec::new())),
            None => examples.last_mut().unwrap().1.push(line),
        }
    }
    examples
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match (shown, printed) {
        (["...", rest @ ..], _) => {
            (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..]))
        }
        ([one, shown @ ..], [other, printed @ ..]) => {
            one.trim_end() == other.trim_end() && matches(shown, printed)
        }
        _ => shown.is_empty() && printed.is_empty(),
    }
}

#[test]
fn commands_print_what_the_docs_show() {
    let path = format!(
        "{}:{}",
        Path::new(PROGRAM).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut count = 0;
    for page in pages() {
        let home = Home::new();
        for (line, shown) in examples(&fs::read_to_string(&page).unwrap()) {
            let mut command = home.command_of("sh");
            command.args(["-c", line]).env("PATH", &path);
            let ran = finish(command, "");
            let printed = ran.out + &ran.err;
            assert!(
                matches(&shown, &printed.lines().collect::<Vec<_>>()),
                "{page:?}\n$ {line}\n{printed}"
            );
            count += 1;
        }
    }
    assert!(count > 10);
}

#[test]
fn links_lead_to_files() {
    let link = Regex::new(r"\]\(([^):#]+)(#[^)]*)?\)").unwrap();
    for page in pages() {
        for found in link.captures_iter(&fs::read_to_string(&page).unwrap()) {
            assert!(page.with_file_name(&found[1]).exists(), "{page:?}: {}", &found[1]);
        }
    }
}

#[test]
fn each_rule_and_each_finding_has_a_row() {
    let page = |name: &str| {
        fs::read_to_string(pages().into_iter().find(|page| page.ends_with(name)).unwrap()).unwrap()
    };
    for rule in smartnim_core::Rule::EXAMPLES {
        let name = rule.split(':').next().unwrap();
        let row = Regex::new(&format!(r"(?m)^\| `{name}[`:]")).unwrap();
        assert!(row.is_match(&page("reference.md")), "{rule}");
    }
    for kind in smartnim_judge::Kind::ALL {
        assert!(page("checking.md").contains(&format!("\n| `{}` |", kind.name())), "{kind:?}");
    }
}
