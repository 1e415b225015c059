//! Gathers hand-ins by student. Two are joined only on evidence; a clash is left to the teacher.

use std::cmp::Reverse;

use lazy_regex::regex;

use super::hand_in::HandIn;
use super::label::Label;
use super::{Remark, Student};
use crate::roster::{Member, Roster};
use crate::words::{fold, has_chinese, id_key};

/// A shorter number may be a place on a list, which every class has.
const SHORTEST_UNIQUE_ID: usize = 6;

/// A student, with the hand-in that identifies the student best as the first.
#[derive(Debug)]
pub(super) struct Owner<'a> {
    pub member: Option<usize>,
    pub hand_ins: Vec<HandIn<'a>>,
    /// Where the first hand-in stands among all of them.
    pub place: usize,
    /// The members of the roster that this may be, if it is not known to be one.
    pub candidates: Vec<usize>,
    remarks: Vec<Remark>,
    /// The first hand-in's ID as it is compared, and the first account that any hand-in has.
    id_key: Option<String>,
    account: Option<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Relation {
    SameStudent,
    /// They have the same ID or name, yet seem to be by two people.
    Rivals,
    /// They have the same name, which is not a student's.
    Alike,
    Strangers,
}

pub(super) fn owners<'a>(hand_ins: Vec<HandIn<'a>>, roster: &Roster) -> Vec<Owner<'a>> {
    let mut placed: Vec<(usize, HandIn)> = hand_ins.into_iter().enumerate().collect();
    placed.sort_by_key(|(_, it)| {
        let label = &it.label;
        Reverse((
            agrees_fully(label),
            !label.mentions.by_id.is_empty(),
            it.has_program,
            label.name.is_some(),
            !label.is_numbered,
        ))
    });
    let mut owners: Vec<Owner> = Vec::new();
    for (place, hand_in) in placed {
        let candidates = hand_in.label.members(roster);
        let id_key = hand_in.label.id.as_deref().map(id_key);
        let account = hand_in.label.account.clone();
        let relation = |it: &Owner| it.relation(&hand_in, id_key.as_deref(), &candidates, roster);
        let relations: Vec<Relation> = owners.iter().map(relation).collect();
        if let Some(same) = relations.iter().position(|it| *it == Relation::SameStudent) {
            owners[same].place = owners[same].place.min(place);
            owners[same].account = owners[same].account.take().or(account);
            owners[same].hand_ins.push(hand_in);
            continue;
        }
        let mut member = candidates.first().copied().filter(|_| candidates.len() == 1);
        let mut remarks = Vec::new();
        if candidates.len() > 1 {
            let names = candidates.iter().map(|it| describe(&roster.members[*it]));
            remarks.push(Remark::OneOf(names.collect()));
        } else if !hand_in.label.other_ids.is_empty() {
            let ids = hand_in.label.id.iter().chain(&hand_in.label.other_ids);
            remarks.push(Remark::OneOf(ids.cloned().collect()));
        }
        for (other, relation) in owners.iter_mut().zip(relations) {
            let (first, shown) = (&other.hand_ins[0], &hand_in.entry.shown);
            if relation == Relation::Rivals {
                member = None;
                remarks.push(Remark::Rival(first.entry.shown.clone()));
                if !agrees_fully(&first.label) || agrees_fully(&hand_in.label) {
                    other.remarks.push(Remark::Rival(shown.clone()));
                }
            } else if relation == Relation::Alike && remarks.is_empty() {
                remarks.push(Remark::MaybeVersion(first.entry.shown.clone()));
                if other.remarks.is_empty() {
                    other.remarks.push(Remark::MaybeVersion(shown.clone()));
                }
            }
        }
        let hand_ins = vec![hand_in];
        owners.push(Owner { member, hand_ins, place, candidates, remarks, id_key, account });
    }
    owners.sort_by_key(|owner| owner.place);
    owners
}

impl Owner<'_> {
    /// This is asked of every pair, so the new hand-in's ID and members come worked out.
    fn relation(
        &self,
        new: &HandIn,
        id_key: Option<&str>,
        members: &[usize],
        roster: &Roster,
    ) -> Relation {
        let first = &self.hand_ins[0];
        let (known, label) = (&first.label, &new.label);
        let is_beside = || first.parent.zip(new.parent).is_some_and(|it| it.0.shown == it.1.shown);
        let has_same_member = self.member.is_some_and(|it| members == [it]);
        let has_same_id = id_key.is_some() && self.id_key.as_deref() == id_key;
        let same_or_rivals =
            |is_same: bool| if is_same { Relation::SameStudent } else { Relation::Rivals };

        let account = self.account.as_ref();
        if account.is_some() && account == label.account.as_ref() && known.stem == label.stem {
            return Relation::SameStudent;
        }
        if has_same_member || has_same_id {
            let is_listed_by_id = !label.mentions.by_id.is_empty();
            let name = label.name.as_deref().unwrap_or_default();
            let has_listed_name = has_same_member && roster.mentions(name).is_whole_name;
            let is_unique = label.id.as_ref().is_some_and(|id| id.len() >= SHORTEST_UNIQUE_ID);
            return same_or_rivals(
                (account.is_none() || label.account.is_none())
                    && (has_same_id || is_listed_by_id || label.id.is_none())
                    && (is_beside() || is_unique)
                    && (has_same_member || members == self.candidates)
                    && (has_listed_name
                        || agrees_fully(label)
                        || names_agree(known, label)
                        || !new.has_program && !has_chinese(name)),
            );
        }
        if label.is_identified() || known.is_identified() || !is_beside() {
            Relation::Strangers
        } else if label.personal.is_empty() || known.is_numbered && new.has_program {
            if known.stem == label.stem { Relation::Alike } else { Relation::Strangers }
        } else if known.stem == label.stem || !new.has_program && known.personal == label.personal {
            Relation::SameStudent
        } else {
            Relation::Strangers
        }
    }

    /// The student's ID and name, and what the teacher should know about them.
    pub fn student(&self, roster: &Roster) -> Student {
        let first = &self.hand_ins[0];
        let label = &first.label;
        let mut remarks = self.remarks.clone();
        remarks.extend(self.hand_ins.iter().flat_map(|it| it.remarks.iter().cloned()));
        // An ID that is in doubt must not be looked up as the listed student's.
        let mut id =
            label.id.clone().filter(|_| self.member.is_some() || self.candidates.is_empty());
        let is_shared = remarks.iter().any(|remark| matches!(remark, Remark::OneOf(_)));
        let has_own_name = label.is_identified() || label.name.as_deref().is_some_and(has_chinese);
        let mut name = label.name.clone().filter(|_| has_own_name && !is_shared);
        if let Some(member) = self.member.map(|it| &roster.members[it]) {
            remarks.extend(mismatch(first, member, roster));
            // A spreadsheet may have dropped the zeros that the file's name still has.
            let has_zeros = |own: &String| {
                member
                    .id
                    .as_ref()
                    .is_none_or(|it| own.len() > it.len() && id_key(own) == id_key(it))
            };
            id = id.filter(has_zeros).or(member.id.clone());
            name = member.name.clone().or(name).or(member.logins.first().cloned());
        } else if self.candidates.is_empty() && !roster.members.is_empty() {
            remarks.push(Remark::NotOnRoster);
        }
        let fallback = || if id.is_some() { String::new() } else { label.stem.clone() };
        let name = name.unwrap_or_else(fallback);
        let is_late = self.hand_ins.iter().any(|it| it.label.is_late);
        Student {
            id,
            name,
            path: first.entry.shown.clone(),
            is_late,
            remarks,
            ..Student::default()
        }
    }
}

fn agrees_fully(label: &Label) -> bool {
    label.mentions.by_id.iter().any(|member| label.mentions.by_name.contains(member))
}

/// The words of one name are all in the other, so a name that is lacking agrees with any.
fn names_agree(one: &Label, other: &Label) -> bool {
    let parts = |label: &Label| -> Vec<String> {
        label.name.iter().flat_map(|name| name.split(' ')).map(fold).collect()
    };
    let (one, other) = (parts(one), parts(other));
    one.iter().all(|it| other.contains(it)) || other.iter().all(|it| one.contains(it))
}

/// The roster has the hand-in's ID but not its name, or its name but not its ID.
fn mismatch(hand_in: &HandIn, member: &Member, roster: &Roster) -> Option<Remark> {
    let (label, shown) = (&hand_in.label, hand_in.entry.shown.clone());
    if label.mentions.by_id.is_empty() {
        let (own, listed) = label.id.as_ref().zip(member.id.as_ref())?;
        return (own.len().abs_diff(listed.len()) <= 1).then_some(Remark::OtherId(shown));
    }
    let (own, listed) = label.name.as_ref().zip(member.name.as_ref())?;
    let is_comparable = if has_chinese(listed) {
        has_chinese(own)
    } else {
        regex!(r"^\p{Lu}\p{Ll}*(?: \p{Lu}\p{Ll}*)+$").is_match(own)
    };
    let is_listed =
        agrees_fully(label) && label.account.is_none() || !roster.mentions(own).by_name.is_empty();
    (is_comparable && !is_listed).then_some(Remark::OtherName(shown))
}

fn describe(member: &Member) -> String {
    member.id.iter().chain(&member.name).cloned().collect::<Vec<String>>().join(" ")
}
