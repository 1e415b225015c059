//! The words for a program's result and for a student's mark.

use smartnim_game::frontend::{escape, say};
use smartnim_game::{Lang, Localize, tr};

use super::{Checked, Mark};
use crate::wording::CLASS;

impl Checked {
    /// The result in a few words.
    pub fn gist(&self, lang: Lang) -> String {
        match &self.program.task {
            Ok(_) => self.outcome.gist(lang),
            Err(why) => why.localize(lang),
        }
    }

    /// Why it is unchecked, if it is.
    pub fn obstacle_text(&self, lang: Lang) -> Option<String> {
        match &self.program.task {
            Ok(_) => self.outcome.reason.as_ref().map(|obstacle| obstacle.message.localize(lang)),
            Err(why) => Some(why.localize(lang)),
        }
    }

    /// What the user can try. Where nothing could be run, the obstacle's text says it all.
    pub fn advice(&self, lang: Lang) -> Option<String> {
        self.outcome
            .reason
            .as_ref()
            .filter(|_| self.program.task.is_ok())?
            .advice
            .as_ref()
            .map(|text| text.localize(lang))
    }
}

impl Mark<'_> {
    pub fn verdict_text(&self, lang: Lang) -> String {
        self.verdict.map_or_else(|| tr!(CLASS, lang, "missing"), |it| it.localize(lang))
    }

    pub fn score_text(&self) -> String {
        self.score.map(|score| score.to_string()).unwrap_or_default()
    }

    /// What the best program did, in whole sentences that name nobody else.
    pub fn result(&self, lang: Lang) -> String {
        let Some(best) = self.best() else { return tr!(CLASS, lang, "reason-missing") };
        let gist = best.gist(lang);
        let is_sentence = gist.ends_with(['.', '。']);
        let mut said =
            vec![if is_sentence { gist } else { tr!(CLASS, lang, "full-stop", text = gist) }];
        if let [_, others @ ..] = &self.programs[..]
            && !others.is_empty()
        {
            let others = others.iter().map(|it| {
                let verdict = it.outcome.verdict().localize(lang);
                tr!(CLASS, lang, "version", file = escape(&it.program.file), verdict = verdict)
            });
            let (file, others) = (escape(&best.program.file), say::list(others, lang));
            said.push(tr!(CLASS, lang, "reason-versions", file = file, others = others));
        }
        say::sentences(said, lang)
    }

    /// The reason for the mark on one line, with all that the teacher should know.
    pub fn reason(&self, lang: Lang) -> String {
        let mut said: Vec<String> =
            self.student.remarks.iter().map(|it| it.localize(lang)).collect();
        said.insert(if self.is_in_doubt() { said.len() } else { 0 }, self.result(lang));
        said.extend(self.student.is_late.then(|| tr!(CLASS, lang, "reason-late")));
        say::sentences(said, lang)
    }
}
