//! A folder `submission_310000001/` for each student or group, beside `submission_metadata.yml`.

use std::collections::HashMap;

use lazy_regex::regex_captures;

use super::{Piece, text_of};
use crate::class::{Claim, Person, Site};
use crate::files::Entry;

pub(super) fn read(entries: &[Entry]) -> Vec<Piece<'_>> {
    let Some(list) = entries.iter().find(|entry| entry.name == "submission_metadata.yml") else {
        return Vec::new();
    };
    let text = text_of(list).unwrap_or_default();
    let mut submitters = submitters(&text);
    let pieces = entries.iter().filter_map(|entry| {
        let people = submitters.remove(&*entry.name).filter(|people| !people.is_empty())?;
        // The folder's number changes with each attempt, and the people do not.
        let attempt: Vec<String> =
            people.iter().map(|one| one.title() + &one.logins.concat()).collect();
        let (attempt, wording) = (attempt.join(", "), people[0].name.clone());
        let claim = Claim {
            site: Site::Gradescope,
            people,
            wording,
            key: attempt.clone(),
            ..Claim::default()
        };
        let own_name = if entry.is_folder() { String::new() } else { entry.name.clone() };
        Some(Piece { entry, attempt, claim, own_name: Some(own_name) })
    });
    pieces.chain([Piece::of_site(list)]).collect()
}

/// Ruby writes the list, always with the same indentation. What lies deeper than a submission's
/// own keys may be a program's output, and is not read.
fn submitters(list: &str) -> HashMap<&str, Vec<Person>> {
    let (mut found, mut folder, mut is_inside) = (HashMap::<_, Vec<Person>>::new(), "", false);
    for line in list.lines().map(str::trim_end) {
        if let Some((_, name)) = regex_captures!(r"^(\S+):$", line) {
            (folder, is_inside) = (name, false);
        } else if line.starts_with("  :") {
            is_inside = line == "  :submitters:";
        } else if let Some((_, dash, key, value)) =
            regex_captures!(r"^  ([- ]) :(\w+): ?(.*)$", line)
            && is_inside
        {
            let people = found.entry(folder).or_default();
            people.extend((dash == "-").then(Person::default));
            match (people.last_mut(), key, scalar(value)) {
                (Some(person), "name", name) => person.name = name,
                (Some(person), "sid", id) if !id.is_empty() => person.id = Some(id),
                (Some(person), "email", address) => {
                    person.logins.extend(address.split('@').next().map(str::to_owned));
                }
                _ => {}
            }
        }
    }
    found
}

fn scalar(value: &str) -> String {
    match regex_captures!(r"^'(.*)'$", value) {
        Some((_, quoted)) => quoted.replace("''", "'"),
        None => serde_json::from_str(value).unwrap_or_else(|_| value.to_owned()),
    }
}
