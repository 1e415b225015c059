//! Writes web/src/view.ts from the types that are sent as JSON, so that the two cannot drift apart.

use std::collections::BTreeMap;
use std::path::Path;
use std::{env, fs};

use ts_rs::{Config, TS, TypeVisitor};

use crate::action::Action;
use crate::labels::Labels;
use crate::view::Screen;

const HEADER: &str =
    "// The JSON that crates/smartnim-web reads and writes. Counts are decimal strings, exact past 2^53.
// Generated from the Rust types by: UPDATE_TYPES=1 cargo test -p smartnim-web --lib
";

/// Collects the declaration of each type that it is shown, and of those that it uses.
struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Strings, numbers and lists have no file of their own, and need no declaration.
        if T::output_path().is_some() {
            let declaration = format!("\nexport {}\n", T::decl(&self.config));
            self.by_name.insert(T::ident(&self.config), declaration);
            T::visit_dependencies(self);
        }
    }
}

#[test]
fn the_pages_types_are_those_of_the_json() {
    // Only small numbers are sent as numbers.
    let config = Config::new().with_large_int("number");
    let mut declarations = Declarations { config, by_name: BTreeMap::new() };
    declarations.visit::<Action>();
    declarations.visit::<Screen>();
    declarations.visit::<Labels>();
    let generated = HEADER.to_owned() + &declarations.by_name.into_values().collect::<String>();
    let generated: String = generated.lines().flat_map(|line| [line.trim_end(), "\n"]).collect();
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src/view.ts");
    if env::var_os("UPDATE_TYPES").is_some() {
        fs::write(&path, &generated).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap(), generated, "{HEADER}");
}
