//! Whose a hand-in is by its name alone. Nothing here guesses: evidence that is lacking or that
//! disagrees leaves the owner open.

use std::collections::{HashMap, HashSet};

use smartnim_game::frontend::escape;
use smartnim_judge::Text;

use crate::class::{Claim, Class, Doubt, HandIn, MayBeBy, Person, Site};
use crate::names::{fold, has_chinese, id_key, some_of};
use crate::roster::Index;

/// With more candidates than this, the work may as well be anyone's.
const MOST_CANDIDATES: usize = 50;

#[derive(Default)]
pub(super) struct Reading {
    /// Places in the class.
    pub listed: Vec<usize>,
    /// Those whom only the work names, or its stand-in, each with a key that finds the row again.
    pub others: Vec<(String, Person)>,
    pub is_open: bool,
    pub may_be_by: MayBeBy,
    pub remark: Option<Text>,
}

enum Match {
    Student(usize),
    /// The site's account is this student's, but the work bears a group's name.
    ForGroup(usize),
    OneOf(Vec<usize>),
    Nobody,
}

pub(super) struct Reader<'a> {
    class: &'a Class,
    index: Index,
    has_roster: bool,
    has_ids: bool,
}

impl<'a> Reader<'a> {
    pub fn new(class: &'a Class) -> Self {
        let has_ids = class
            .students
            .iter()
            .any(|one| one.person.id.is_some() && one.origin == crate::class::Origin::Roster);
        Self { class, index: Index::of_listed(class), has_roster: class.has_roster(), has_ids }
    }

    /// One for each hand-in of the class.
    pub fn readings(&self) -> Vec<Reading> {
        let work = &self.class.hand_ins;
        let mut readings: Vec<Reading> = work.iter().map(|hand_in| self.reading(hand_in)).collect();
        // Two accounts are two people, and so are two Chinese names, even under one name or ID.
        let rivalry = |hand_in: &HandIn, reading: &Reading| {
            let person = hand_in.claim.people.first().filter(|_| hand_in.typed_owners.is_none())?;
            match (&reading.listed[..], &reading.others[..], &person.account) {
                ([place], [], Some(account))
                    if person.account != self.class.students[*place].person.account =>
                {
                    Some((format!("{:?} {place}", account.site), account.key.clone()))
                }
                ([], [(key, _)], None) if has_chinese(&person.name) && !reading.is_open => {
                    Some((key.clone(), person.name.clone()))
                }
                _ => None,
            }
        };
        let claims: Vec<_> =
            work.iter().zip(&readings).map(|(work, reading)| rivalry(work, reading)).collect();
        let mut claimants: HashMap<&str, HashSet<&str>> = HashMap::new();
        for (claimed, claimant) in claims.iter().flatten() {
            claimants.entry(claimed).or_default().insert(claimant);
        }
        for ((hand_in, reading), claim) in work.iter().zip(&mut readings).zip(&claims) {
            if claim.as_ref().is_some_and(|(claimed, _)| claimants[&**claimed].len() > 1) {
                *reading =
                    open(hand_in, MayBeBy::of(self.class, &reading.listed), text!("owner-rival"));
            }
        }
        join_namesakes(work, &mut readings);
        readings
    }

    fn reading(&self, hand_in: &HandIn) -> Reading {
        let (claim, mut reading) = (&hand_in.claim, Reading::default());
        let group =
            if claim.site == Site::Moodle { self.index.in_group(&claim.wording) } else { &[] };
        if !group.is_empty() {
            return Reading { listed: group.to_vec(), ..reading };
        }
        for doubt in &claim.doubts {
            let remark = match doubt {
                Doubt::InsideOthersWork(path) => text!("owner-inside", path = escape(path)),
                Doubt::SeveralIds => text!("owner-several-ids"),
                _ => continue,
            };
            return open(hand_in, MayBeBy::of(self.class, &self.mentioned(&claim.wording)), remark);
        }
        for person in &claim.people {
            let found = if claim.site == Site::ByHand {
                self.by_hand(claim, person)
            } else {
                self.at_site(claim, person)
            };
            match found {
                Match::Student(place) => reading.listed.push(place),
                Match::ForGroup(place) => {
                    reading.listed.push(place);
                    reading.may_be_by = MayBeBy::Anyone;
                    reading.remark = Some(text!("owner-group", name = escape(&claim.wording)));
                }
                Match::OneOf(places) if places.len() <= MOST_CANDIDATES => {
                    let names: Vec<String> =
                        places.iter().map(|at| self.class.students[*at].person.title()).collect();
                    let remark =
                        Text::new(|lang| say!(lang, "owner-one-of", names = some_of(&names, lang)));
                    return open(hand_in, MayBeBy::of(self.class, &places), remark);
                }
                // An ID and a name of which the roster knows neither are those of a newcomer.
                Match::Nobody
                    if !self.has_roster
                        || self.has_ids && person.id.is_some() && !person.name.is_empty() =>
                {
                    let own_key = || {
                        person
                            .id
                            .as_deref()
                            .map_or_else(|| person.title() + &person.logins.concat(), id_key)
                    };
                    let key = if claim.site == Site::Gradescope || person.id.is_some() {
                        own_key()
                    } else {
                        claim.key.clone()
                    };
                    reading.others.push((key, person.clone()));
                    reading.remark = self.has_roster.then(|| text!("owner-not-on-roster"));
                }
                _ => return open(hand_in, MayBeBy::Anyone, text!("owner-unknown")),
            }
        }
        reading
    }

    fn mentioned(&self, text: &str) -> Vec<usize> {
        let mut places: Vec<usize> =
            self.index.mentions(text).all().take(2 * MOST_CANDIDATES).collect();
        places.sort_unstable();
        places.dedup();
        places
    }

    fn by_hand(&self, claim: &Claim, person: &Person) -> Match {
        // Only a roster makes `nim.py` nobody's. Without one, that is a name like any other.
        if claim.is_nameless && self.has_roster {
            return Match::Nobody;
        }
        let mentions = self.index.mentions(&claim.wording);
        let Some(place) = mentions.only() else {
            let mut places = self.mentioned(&claim.wording);
            if places.is_empty() {
                places.extend(person.id.as_deref().and_then(|id| self.index.with_id(id)));
            }
            return if places.is_empty() { Match::Nobody } else { Match::OneOf(places) };
        };
        let listed = &self.class.students[place].person;
        let ids = person.id.as_ref().zip(listed.id.as_ref());
        let has_other_id = mentions.by_id.is_empty()
            && ids.is_some_and(|(own, listed)| own.len().abs_diff(listed.len()) < 2);
        let has_other_name = mentions.by_name.is_empty()
            && has_chinese(&person.name)
            && has_chinese(&listed.name)
            && !fold(&claim.wording).contains(&fold(&listed.name));
        if has_other_id || has_other_name {
            Match::OneOf(vec![place])
        } else {
            Match::Student(place)
        }
    }

    fn at_site(&self, claim: &Claim, person: &Person) -> Match {
        let mut namesakes = self.index.named(&person.name);
        if let Some(account) = &person.account
            && let Some(place) = self.index.with_account(account)
        {
            // Moodle numbers groups and students apart, so its number alone proves nothing.
            let blind = self.index.named(&format!("{}{}", claim.wording, account.key));
            if [namesakes, blind, self.index.named(&claim.wording)]
                .iter()
                .any(|named| named.binary_search(&place).is_ok())
            {
                return Match::Student(place);
            } else if claim.site == Site::Canvas {
                return Match::ForGroup(place);
            }
        }
        if let Some(place) = person.id.as_deref().and_then(|id| self.index.with_id(id)) {
            return Match::Student(place);
        }
        for login in &person.logins {
            let has_login = |place: &&usize| {
                self.class.students[**place]
                    .person
                    .logins
                    .iter()
                    .any(|own| own.eq_ignore_ascii_case(login))
            };
            let holders: Vec<&usize> =
                self.index.named(login).iter().filter(has_login).take(2).collect();
            match (&holders[..], self.index.with_id(login)) {
                ([place], _) if claim.site == Site::Blackboard || namesakes.contains(place) => {
                    return Match::Student(**place);
                }
                ([], Some(place)) => return Match::Student(place),
                _ => {}
            }
        }
        if namesakes.is_empty() {
            namesakes = self.index.named(&claim.wording);
        }
        let is_someone_else = |listed: &Person| {
            listed.key_at(claim.site).is_some() || listed.id.is_some() && person.id.is_some()
        };
        match namesakes {
            [] => Match::Nobody,
            [place] if !is_someone_else(&self.class.students[*place].person) => {
                Match::Student(*place)
            }
            _ => Match::OneOf(namesakes.iter().copied().take(MOST_CANDIDATES + 1).collect()),
        }
    }
}

/// The stand-in has no ID, so that no script credits its score to a student.
fn open(hand_in: &HandIn, may_be_by: MayBeBy, remark: Text) -> Reading {
    let Claim { site, people, wording, .. } = &hand_in.claim;
    let at_site = people.first().filter(|_| *site != Site::ByHand);
    let name = at_site.map_or_else(|| wording.clone(), Person::title);
    let stand_in = (format!("open {}", hand_in.number), Person { name, ..Person::default() });
    Reading {
        others: vec![stand_in],
        is_open: true,
        may_be_by,
        remark: Some(remark),
        ..Reading::default()
    }
}

/// Without a roster, `学生甲.docx` is the work of the one `2023001-学生甲.py` beside it.
fn join_namesakes(work: &[HandIn], readings: &mut [Reading]) {
    let place = |hand_in: &HandIn, person: &Person| {
        (std::path::Path::new(&hand_in.place).parent().map(ToOwned::to_owned), person.name.clone())
    };
    let mut with_ids: HashMap<_, HashSet<String>> = HashMap::new();
    for has_id in [true, false] {
        for (hand_in, reading) in work.iter().zip(&mut *readings) {
            let [(key, person)] = &mut reading.others[..] else { continue };
            if reading.is_open
                || hand_in.claim.site != Site::ByHand
                || person.id.is_some() != has_id
            {
                continue;
            } else if has_id {
                with_ids.entry(place(hand_in, person)).or_default().insert(key.clone());
            } else if let Some(keys) =
                with_ids.get(&place(hand_in, person)).filter(|keys| keys.len() == 1)
            {
                *key = keys.iter().cloned().collect();
            }
        }
    }
}
