//! Finds programs that are the same but for names, texts, spacing and comments.
//!
//! A program is the set of its stretches of a few tokens. Stretches that the teacher handed out or
//! that much of the class has are struck out, and programs with the same rest form a group. No two
//! programs are ever compared, so the time grows only with the amount of code.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use lazy_regex::regex;

use crate::class::{Class, Number};
use crate::feedback::SourceFile;

const STRETCH: usize = 12;
/// Two students may well write a few lines alike.
const FEWEST_OWN_STRETCHES: usize = 40;
/// Code is the class's own if so many have it, and they are a third of the class or more.
const FEWEST_SHARERS: usize = 5;

/// The groups of students with one program. Those who handed it in together are no group.
pub(crate) fn copies(class: &Class) -> Vec<BTreeSet<Number>> {
    let owned = class.hand_ins.iter().filter(|hand_in| !hand_in.ownership.owners.is_empty());
    let programs = owned.flat_map(|hand_in| {
        hand_in
            .programs
            .iter()
            .map(|program| (&hand_in.ownership.owners[..], stretches(&program.sources)))
    });
    let programs: Vec<(&[Number], Vec<u64>)> =
        programs.filter(|(_, all)| !all.is_empty()).collect();
    let mut by_author: HashMap<&[Number], HashSet<u64>> = HashMap::new();
    for (author, stretches) in &programs {
        by_author.entry(author).or_default().extend(stretches);
    }
    let mut sharers: HashMap<u64, usize> = HashMap::new();
    by_author.values().flatten().for_each(|stretch| *sharers.entry(*stretch).or_default() += 1);
    let many = FEWEST_SHARERS.max(by_author.len().div_ceil(3));
    let handed_out = stretches(&class.handout);
    let mut authors: BTreeMap<Vec<u64>, BTreeSet<&[Number]>> = BTreeMap::new();
    for (author, mut own) in programs {
        own.retain(|stretch| sharers[stretch] < many && handed_out.binary_search(stretch).is_err());
        if own.len() >= FEWEST_OWN_STRETCHES {
            authors.entry(own).or_default().insert(author);
        }
    }
    let groups = authors.into_values().filter_map(|authors| {
        let students: BTreeSet<Number> = authors.iter().copied().flatten().copied().collect();
        authors.iter().all(|author| author.len() < students.len()).then_some(students)
    });
    groups.collect::<BTreeSet<_>>().into_iter().collect()
}

/// The hashes, in order and each once.
pub(crate) fn stretches(sources: &[SourceFile]) -> Vec<u64> {
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let mut hashes = Vec::new();
    for source in sources {
        let tokens: Vec<u64> = tokens(source).map(|token| hasher.hash_one(token)).collect();
        hashes.extend(tokens.windows(STRETCH).map(|stretch| hasher.hash_one(stretch)));
    }
    hashes.sort_unstable();
    hashes.dedup();
    hashes
}

/// Every name is `_` and every text is `"`. A comment or a long text that never ends takes the
/// rest, which would else be searched again for each such start.
fn tokens(source: &SourceFile) -> impl Iterator<Item = &str> {
    let is_python = regex!(r"(?i)\.pyw?$").is_match(&source.name);
    let token = if is_python {
        regex!(
            r#"#.*|"""(?s:.)*?(?:"""|\z)|'''(?s:.)*?(?:'''|\z)|"(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?|\w+|\S"#
        )
    } else {
        regex!(r#"//.*|/\*(?s:.)*?(?:\*/|\z)|"(?:\\.|[^"\n])*"?|'(?:\\.|[^'\n])*'?|\w+|\S"#)
    };
    let comments: &[&str] = if is_python { &["#", "\"\"\"", "'''", "\\"] } else { &["//", "/*"] };
    let tokens = token.find_iter(&source.text).map(|found| found.as_str());
    tokens.filter(|token| !comments.iter().any(|start| token.starts_with(start))).map(|token| {
        match token {
            "if" | "elif" | "else" | "while" | "for" | "do" | "in" | "and" | "or" | "not"
            | "def" | "class" | "return" | "break" | "continue" | "try" | "import" | "switch"
            | "case" | "new" | "int" | "print" | "input" | "True" | "False" | "true" | "false" => {
                token
            }
            _ if token.starts_with(['"', '\'']) => "\"",
            _ if token.starts_with(|sign: char| sign.is_alphabetic() || sign == '_') => "_",
            _ => token,
        }
    })
}
