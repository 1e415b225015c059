//! Divides what was given into hand-ins, and reads from their names whose they are.
//!
//! Each course site has a reader that takes exactly the names of its own download. What no reader
//! takes was named by hand.

mod blackboard;
mod brightspace;
pub(crate) mod by_hand;
mod canvas;
mod gradescope;
mod moodle;

use std::collections::{HashMap, HashSet};
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::class::{Claim, Person, Site};
use crate::files::Entry;

/// The files of one hand-in.
#[derive(Debug)]
pub(crate) struct Delivery<'a> {
    pub path: String,
    pub place: String,
    pub claim: Claim,
    /// Each with the relative path that the student gave it.
    pub files: Vec<(PathBuf, &'a Entry)>,
}

/// An entry of a folder, as a site's reader understands it.
struct Piece<'a> {
    entry: &'a Entry,
    /// The same for all pieces of one hand-in, in this download and in later ones.
    attempt: String,
    claim: Claim,
    /// What the student called it: nothing for the site's folder, and `None` for the site's own file.
    own_name: Option<String>,
}

/// A reader sees a whole folder, since a receipt or a list may explain the other entries.
type Reader = for<'a> fn(&'a [Entry]) -> Vec<Piece<'a>>;
const READERS: [Reader; 5] =
    [moodle::read, gradescope::read, brightspace::read, blackboard::read, canvas::read];

/// The hand-ins that a site put into a folder, and the folder's other entries.
fn read(entries: &[Entry]) -> (Vec<Delivery<'_>>, Vec<&Entry>) {
    let (mut deliveries, mut places, mut taken) = (Vec::new(), HashMap::new(), HashSet::new());
    for Piece { entry, attempt, claim, own_name } in READERS.iter().flat_map(|read| read(entries)) {
        if !taken.insert(&entry.name) || attempt.is_empty() {
            continue;
        }
        let place = format!("{:?} {attempt}", claim.site);
        let at = *places.entry(place.clone()).or_insert(deliveries.len());
        if at == deliveries.len() {
            deliveries.push(Delivery {
                path: entry.shown.clone(),
                place,
                claim,
                files: Vec::new(),
            });
        }
        deliveries[at].files.extend(own_name.iter().flat_map(|name| entry.files(Path::new(name))));
    }
    (deliveries, entries.iter().filter(|entry| !taken.contains(&entry.name)).collect())
}

impl<'a> Piece<'a> {
    /// A file about the whole download, which is nobody's work.
    fn of_site(entry: &'a Entry) -> Self {
        Self { entry, attempt: String::new(), claim: Claim::default(), own_name: None }
    }
}

/// The claim of a site that the holder of an account, who is shown under `name`, handed it in.
fn claim(site: Site, account: &str, name: &str) -> Claim {
    let mut person = Person::at(site, account, name);
    // Some schools put the ID into the name that the site shows.
    if let Some((id, name)) = by_hand::id_and_name(name).filter(|(id, _)| id.len() > 5) {
        (person.id, person.name) = (Some(id), name);
    }
    let key = format!("{site:?} {account}");
    Claim { site, people: vec![person], wording: name.to_owned(), key, ..Claim::default() }
}

/// The text of a site's own file.
fn text_of(entry: &Entry) -> Option<String> {
    const LONGEST: u64 = 64 << 20;
    let mut bytes = Vec::new();
    let file = std::fs::File::open(Some(&entry.path).filter(|path| path.is_file())?).ok()?;
    file.take(LONGEST).read_to_end(&mut bytes).ok()?;
    Some(smartnim_files::text(&bytes).into_owned())
}
