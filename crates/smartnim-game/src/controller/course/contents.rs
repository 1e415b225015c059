//! What there is to learn: finding a chapter, and the list of them all.

use smartnim_core::{Last, Position, Rules, fold_width, read_number};

use super::super::note::{Note, Tone};
use super::chapter::Chapter;
use super::{COURSE, chapters};
use crate::day::{Day, NotADay};
use crate::progress::{Progress, read_rules_key};
use crate::text::{quote, say};
use crate::{Lang, Localize, tr};

/// What is studied.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    /// A chapter of the course.
    Chapter(&'static Chapter),
    /// The puzzle of a day.
    Daily(Day),
}

impl Chapter {
    /// Every chapter, in the course's order.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        chapters::ALL.iter().copied()
    }

    /// The chapter with a name, a number or a title, or else a note that lists the names.
    pub fn named(name: &str) -> Result<&'static Self, Note> {
        let (folded, number) = (fold_width(name), read_number(name).ok());
        let is_meant = |chapter: &&Self| {
            let titles = [Lang::En, Lang::Zh].map(|lang| fold_width(&chapter.title(lang)));
            chapter.id == folded
                || number == Some(chapter.number() as u64)
                || titles.contains(&folded)
        };
        let name = quote(name);
        Self::all().find(is_meant).ok_or_else(|| {
            Note::new(Tone::Refusal, move |lang| {
                let names = say::list(Self::all().map(|chapter| chapter.id), lang);
                tr!(COURSE, lang, "no-such-chapter", name = name, names = names)
            })
        })
    }

    /// The first chapter that is not finished, or the very first if all are.
    pub fn due(progress: &Progress) -> &'static Self {
        Self::all().find(|it| !progress.has_finished(it.id)).unwrap_or(chapters::ALL[0])
    }

    /// Its place in the course, from 1.
    pub fn number(&self) -> usize {
        Self::all().take_while(|&chapter| chapter != self).count() + 1
    }

    /// The rule and the ending that it teaches.
    pub(in crate::controller) fn usual_rules(&self) -> Option<Rules> {
        read_rules_key(self.rules)
    }

    /// The chapter that teaches how to win a game from `start`, or the method that leads there.
    pub(in crate::controller) fn teaching(start: &Position) -> Option<&'static Self> {
        let (rule, last) = (start.rules().rule().name(), start.rules().last());
        let id = match (rule, start.heaps().len()) {
            ("classic", _) if last == Last::Loses => "last-loses",
            ("classic", ..=2) => "mirror",
            ("classic" | "moore", _) => "xor",
            ("fibonacci" | "wythoff", _) => rule,
            _ if start.rules().rule().splits() => "kayles",
            ("half" | "half-strict", 1) => "half",
            ("max", 1) => "up-to-three",
            ("set", 1) => "grundy",
            _ => "sums",
        };
        Self::all().find(|chapter| chapter.id == id)
    }

    /// The sentence that sends the loser of a game here.
    pub fn invitation(&self, lang: Lang) -> String {
        tr!(COURSE, lang, "invitation", number = self.number(), title = self.title(lang))
    }
}

/// The course's table of contents.
#[derive(Debug)]
pub struct Contents {
    /// How much of it is finished, in words.
    pub summary: String,
    /// A row for each chapter.
    pub chapters: Vec<Entry>,
}

/// A row of the contents.
#[derive(Debug)]
pub struct Entry {
    /// What the row opens.
    pub topic: Topic,
    /// Its name.
    pub title: String,
    /// Whether the chapter is finished, or the puzzle solved.
    pub is_done: bool,
}

impl Contents {
    /// The contents in a language.
    pub fn new(progress: &Progress, lang: Lang) -> Self {
        let entry = |chapter| Entry::new(Topic::Chapter(chapter), progress, lang);
        let chapters: Vec<Entry> = Chapter::all().map(entry).collect();
        let done = chapters.iter().filter(|entry| entry.is_done).count();
        Self { summary: tr!(COURSE, lang, "contents", done = done, all = chapters.len()), chapters }
    }

    /// A sentence for each kind of achievement that the player has, to follow the statistics.
    pub fn achievements(progress: &Progress, lang: Lang) -> Vec<String> {
        let streak = |(rules, streak)| {
            tr!(
                COURSE,
                lang,
                "streak-under",
                rules = say::rules_name(&rules, lang),
                streak = streak
            )
        };
        let chapters = Chapter::all().filter(|chapter| progress.has_finished(chapter.id));
        let days = Some(progress.days_solved()).filter(|&days| days > 0);
        let beaten = progress.beaten().map(|rules| say::rules_name(&rules, lang));
        let lists = [
            ("achieved-chapters", say::list(chapters.map(|chapter| chapter.title(lang)), lang)),
            ("achieved-beaten", say::list(beaten, lang)),
            ("achieved-streaks", say::list(progress.streaks().map(streak), lang)),
            ("achieved-days", say::list(days, lang)),
        ];
        let filled = lists.into_iter().filter(|(_, list)| !list.is_empty());
        filled.map(|(key, list)| tr!(COURSE, lang, key, list = list)).collect()
    }
}

impl Entry {
    /// The row of a chapter or of a day's puzzle.
    pub fn new(topic: Topic, progress: &Progress, lang: Lang) -> Self {
        let (title, is_done) = match topic {
            Topic::Chapter(chapter) => (chapter.title(lang), progress.has_finished(chapter.id)),
            Topic::Daily(day) => {
                (tr!(COURSE, lang, "daily-title", day = day), progress.solved(day).is_some())
            }
        };
        Self { topic, title, is_done }
    }
}

impl Localize for NotADay {
    fn localize(&self, lang: Lang) -> String {
        tr!(COURSE, lang, "not-a-day")
    }
}
