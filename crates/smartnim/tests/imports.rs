//! No crate has modules that import each other in a circle.
//!
//! A module counts together with the modules inside it, and is compared with its siblings. A name
//! that is imported through a re-export counts for the module that defines it.
#![allow(clippy::unwrap_used)]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex_lite::Regex;

type ModulePath = Vec<String>;
/// Each module of a crate, with the paths that it names.
type Crate = BTreeMap<ModulePath, Vec<Vec<String>>>;

fn read_modules(path: &Path, mut module: ModulePath, found: &mut Crate) {
    let name = path.file_stem().unwrap().to_str().unwrap();
    if !["src", "mod", "lib", "main"].contains(&name) {
        module.push(name.to_owned());
    }
    if name == "tests" || name == "bin" {
    } else if let Ok(entries) = fs::read_dir(path) {
        entries.for_each(|entry| read_modules(&entry.unwrap().path(), module.clone(), found));
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        found.insert(module, paths_in(&fs::read_to_string(path).unwrap()));
    }
}

/// The paths of a file's own `use` items, and those that its code writes out.
fn paths_in(source: &str) -> Vec<Vec<String>> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    // An indented `use` belongs to a module inside the file, where `super` means something else.
    let code = Regex::new(r"(?m)//.*|^ +(pub )?use [^;]*;").unwrap().replace_all(code, "");
    let named = Regex::new(r"(?m)^(?:pub\S* )?use ([^;]*);|\b((?:crate|super)(?:::\w+)+)").unwrap();
    let trees = named.captures_iter(&code).map(|found| found.get(1).or(found.get(2)).unwrap());
    trees.flat_map(|tree| expand(tree.as_str())).collect()
}

/// `a::{b, c::d}` as `a::b` and `a::c::d`.
fn expand(tree: &str) -> Vec<Vec<String>> {
    let (mut paths, mut path, mut depths) = (Vec::new(), Vec::new(), vec![0]);
    for token in Regex::new(r"\w+|[{},]").unwrap().find_iter(&format!("{tree},")) {
        match token.as_str() {
            "{" => depths.push(path.len()),
            end @ ("," | "}") => {
                if path.len() > depths[depths.len() - 1] {
                    paths.push(path.clone());
                }
                depths.truncate(depths.len() - usize::from(end == "}"));
                path.truncate(depths[depths.len() - 1]);
            }
            "self" => paths.push(path.clone()),
            name => path.push(name.to_owned()),
        }
    }
    paths
}

/// The module that a path leads into, from the module that names it, over at most `hops` imports.
fn resolve(modules: &Crate, from: &ModulePath, path: &[String], hops: u8) -> ModulePath {
    let mut module = from.clone();
    for (index, name) in path.iter().enumerate() {
        let child = [module.clone(), vec![name.clone()]].concat();
        match name.as_str() {
            "crate" => module.clear(),
            "super" => drop(module.pop()),
            _ if modules.contains_key(&child) => module = child,
            _ => {
                let imports = modules.get(&module).filter(|_| index > 0 && hops > 0);
                let import = imports.into_iter().flatten().find(|it| it.last() == Some(name));
                return import
                    .map_or(module.clone(), |import| resolve(modules, &module, import, hops - 1));
            }
        }
    }
    module
}

/// The imports that lie on a circle.
fn circles(modules: &Crate) -> BTreeSet<(String, String)> {
    let mut imports = BTreeSet::new();
    for (from, paths) in modules {
        for to in paths.iter().map(|path| resolve(modules, from, path, 4)) {
            if let Some(fork) = from.iter().zip(&to).position(|(one, other)| one != other) {
                imports.insert((from[..=fork].join("::"), to[..=fork].join("::")));
            }
        }
    }
    // What imports nothing, or is imported by nothing, is on no circle.
    loop {
        let (importing, imported): (BTreeSet<_>, BTreeSet<_>) = imports.iter().cloned().unzip();
        let count = imports.len();
        imports.retain(|(from, to)| imported.contains(from) && importing.contains(to));
        if imports.len() == count {
            return imports;
        }
    }
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut found = BTreeMap::new();
    for entry in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("..")).unwrap() {
        let (entry, mut modules) = (entry.unwrap(), Crate::new());
        read_modules(&entry.path().join("src"), Vec::new(), &mut modules);
        assert!(modules.len() > 1, "{entry:?}");
        found.insert(entry.file_name(), circles(&modules));
    }
    found.retain(|_, circles| !circles.is_empty());
    assert!(found.is_empty(), "{found:?}");
}

#[test]
fn a_circle_is_found_through_inner_modules_and_re_exports() {
    let with_view = |view: &str| {
        let files = [
            ("", "pub use page::Page;"),
            ("page", "use crate::{link::Link, view::{self, View}};"),
            ("link", ""),
            ("view", ""),
            ("view why", view),
        ];
        let module = |name: &str| name.split_whitespace().map(str::to_owned).collect();
        circles(&files.into_iter().map(|(name, code)| (module(name), paths_in(code))).collect())
    };
    assert_eq!(with_view("use crate::{Lang, Page};").len(), 2);
    assert_eq!(with_view("fn draw() { super::super::page::draw() }").len(), 2);
    assert_eq!(with_view("use crate::link::Link; // not crate::page").len(), 0);
}
