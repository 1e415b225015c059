//! work.csv, in which the teacher says whose a hand-in is.

use std::collections::{HashMap, HashSet};
use std::io;
use std::path::Path;

use smartnim_game::frontend::{escape, quote};
use smartnim_game::{Lang, Localize};

use super::sheet::{Sheet, cell, number};
use crate::class::{Class, HandIn, Number, Origin, Person};
use crate::names::{fold, has_chinese, is_rounded};
use crate::owners::titles;
use crate::problem::{Problem, shown};
use crate::report::table::{self, id_cell, text_cell};
use crate::roster::{Index, RosterError, content};
use crate::sites::by_hand::id_and_name;

const COLUMNS: [&str; 5] =
    ["column-work", "column-owner", "column-remark", "column-read-as", "column-key"];
/// The owner of what is no student's work. It is not `-`, which a spreadsheet takes for a formula.
const NOBODY: &str = "x";

/// What its cell holds until the teacher changes it.
fn owner(hand_in: &HandIn, class: &Class, places: &HashMap<Number, usize>) -> String {
    match hand_in.typed_owners.as_deref() {
        None => hand_in.ownership.read_as.clone(),
        Some([]) => NOBODY.to_owned(),
        Some(owners) => titles(
            owners.iter().filter_map(|owner| Some(&class.students[*places.get(owner)?].person)),
        ),
    }
}

/// The work that needs an owner comes first.
pub(super) fn write(class: &Class, lang: Lang) -> io::Result<Vec<u8>> {
    let (places, mut work) = (class.places(), Vec::from_iter(&class.hand_ins));
    work.sort_by_key(|hand_in| (!hand_in.ownership.is_open, hand_in.ownership.remark.is_none()));
    let rows = work.into_iter().map(|hand_in| {
        let remark = hand_in.ownership.remark.as_ref().map(|remark| remark.localize(lang));
        vec![
            text_cell(&hand_in.path),
            id_cell(&owner(hand_in, class, &places)),
            text_cell(&remark.unwrap_or_default()),
            id_cell(&hand_in.ownership.read_as),
            hand_in.number.to_string(),
        ]
    });
    table::write(COLUMNS.iter().map(|key| say!(lang, key)).collect(), rows)
}

pub(super) fn read(path: &Path, class: &mut Class) -> Result<(), Problem> {
    let Some(sheet) = Sheet::read(path, "column-owner")? else { return Ok(()) };
    let (owner_column, key) = (sheet.column("column-owner")?, sheet.column("column-key")?);
    let read_as = sheet.column("column-read-as")?;
    let work: HashMap<Number, usize> =
        class.hand_ins.iter().enumerate().map(|(at, one)| (one.number, at)).collect();
    let (places, mut people) = (class.places(), People::of(class));
    let mut seen = HashSet::new();
    for row in &sheet.rows {
        let (number, typed) = (number(row, key), content(cell(row, owner_column)));
        if !typed.is_empty() && number.is_none_or(|number| !seen.insert(number)) {
            return Err(Problem::Unusable(text!(
                "sheet-added-work",
                path = shown(path),
                row = row.line
            )));
        }
        let Some(&at) = number.and_then(|number| work.get(&number)) else { continue };
        let hand_in = &class.hand_ins[at];
        if hand_in.typed_owners.is_some() && is_garbled(&typed, &owner(hand_in, class, &places)) {
            continue;
        }
        class.hand_ins[at].typed_owners =
            if typed.is_empty() || typed == content(cell(row, read_as)) {
                None
            } else if matches!(&*typed.to_lowercase(), NOBODY | "-" | "×") {
                Some(Vec::new())
            } else {
                let names = cell(row, owner_column).split([';', '；', '、', '\n']).map(content);
                let mut owners = Vec::new();
                for name in names.filter(|name| !name.is_empty()) {
                    if is_rounded(&name) {
                        return Err(RosterError::RoundedId(row.line, name).about(path));
                    }
                    let refuse = |key| {
                        Problem::Unusable(text!(
                            key,
                            path = shown(path),
                            row = row.line,
                            name = quote(&name)
                        ))
                    };
                    owners.extend(people.find(&name, class).map_err(refuse)?);
                }
                owners.sort_unstable();
                owners.dedup();
                Some(owners)
            };
    }
    Ok(())
}

/// Whether a cell is what was written, less what a spreadsheet's code page lacks.
fn is_garbled(cell: &str, written: &str) -> bool {
    let written = content(&escape(written));
    cell.chars().count() == written.chars().count()
        && cell
            .chars()
            .zip(written.chars())
            .all(|(saved, sign)| saved == sign || saved == '?' && !sign.is_ascii())
}

/// Everyone whom the teacher can name.
struct People {
    listed: Index,
    /// Those whom only their work names, and those who were added just now.
    others: Index,
    added: HashMap<String, Number>,
}

impl People {
    fn of(class: &Class) -> Self {
        let work = class.work_by_student();
        let others = class.students.iter().enumerate().filter(|(place, student)| {
            student.origin == Origin::Work && work[*place].iter().all(|one| !one.ownership.is_open)
        });
        let others = Index::of(others.map(|(place, student)| (place, &student.person)));
        Self { listed: Index::of_listed(class), others, added: HashMap::new() }
    }

    /// The students that a text names, or the key of a message that says why it names none. With a
    /// roster, only an ID and a name together make a new student, so that a slip does not.
    fn find(&mut self, text: &str, class: &mut Class) -> Result<Vec<Number>, &'static str> {
        let given = id_and_name(text);
        for index in [&self.listed, &self.others] {
            let mentions = index.mentions(text);
            let is_contradicted = |place: usize| {
                let (known, Some((_, name))) = (&class.students[place].person, &given) else {
                    return false;
                };
                let has_other_name =
                    has_chinese(name) && has_chinese(&known.name) && mentions.by_name.is_empty();
                mentions.by_id.is_empty() && known.id.is_some() || has_other_name
            };
            let is_whole = |place: &usize| {
                given.is_some() || !mentions.by_id.is_empty() || index.named(text) == [*place]
            };
            let places = match (mentions.only(), index.named(text)) {
                (_, [place]) => vec![*place],
                (Some(place), _) if is_contradicted(place) => return Err("owner-typed-unclear"),
                (Some(place), _) if is_whole(&place) => vec![place],
                (Some(_), _) => continue,
                _ if mentions.by_id.len() > 1
                    && mentions
                        .by_name
                        .iter()
                        .all(|all| all.iter().any(|one| mentions.by_id.contains(one))) =>
                {
                    mentions.by_id.clone()
                }
                _ if mentions.all().next().is_some() => return Err("owner-typed-unclear"),
                _ => continue,
            };
            return Ok(places.into_iter().map(|place| class.students[place].number).collect());
        }
        let (id, name) = given.map_or((None, text.to_owned()), |(id, name)| (Some(id), name));
        if class.has_roster() && (id.is_none() || name.is_empty()) {
            return Err("owner-typed-unknown");
        }
        let number =
            self.added.entry(id.clone().unwrap_or_else(|| fold(text))).or_insert_with(|| {
                let place =
                    class.add_student(Person { id, name, ..Person::default() }, Origin::Marks);
                class.students[place].number
            });
        Ok(vec![*number])
    }
}
