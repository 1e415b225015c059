//! Every chapter, walked through the controller as a front end would.
#![allow(clippy::unwrap_used)]

mod common;

use std::collections::HashSet;

use common::{every_rules, options};
use smartnim_core::{Move, Outcome, Position};
use smartnim_game::frontend::{Action, Card, Chapter, Controller, Effect, Learn, Mood, Topic, say};
use smartnim_game::{First, Lang, Localize, Options};

struct Learner {
    controller: Controller,
    lang: Lang,
    saves: usize,
}

impl Learner {
    fn new(id: &str, step: usize, lang: Lang) -> Self {
        let controller = Controller::new(Options::default(), None, 0);
        let mut learner = Self { controller, lang, saves: 0 };
        learner.act(Action::Learn(Learn::Open(
            Topic::Chapter(Chapter::named(id).unwrap()),
            Some(step),
        )));
        learner
    }

    /// Every card is short, and is in the learner's language.
    fn card(&self) -> Card {
        let card = self.controller.card(self.lang).unwrap();
        let ends = [". ", "? ", "! ", "。", "？", "！"];
        let spaced = format!("{} ", card.text);
        let sentences: usize = ends.iter().map(|end| spaced.matches(end).count()).sum();
        assert!((1..=2).contains(&sentences), "{}", card.text);
        let is_chinese = card.text.contains(|it: char| ('一'..='龥').contains(&it));
        assert_eq!(is_chinese, self.lang == Lang::Zh, "{}", card.text);
        card
    }

    fn act(&mut self, action: Action) -> Card {
        for effect in self.controller.act(action) {
            assert!(!matches!(effect, Effect::Said(_)), "{effect:?} at {:?}", self.card());
            self.saves += usize::from(matches!(effect, Effect::Progressed));
        }
        self.card()
    }

    fn say(&mut self, line: &str) -> Card {
        self.act(Action::Submit(line.to_owned()))
    }

    fn position(&self) -> Option<Position> {
        let view = self.controller.view().unwrap();
        view.allowed.moving.then(|| view.position.clone())
    }

    /// Plays until no move is asked for, and gives the card that follows.
    fn play(&mut self, choose: fn(&Position) -> Option<Move>) -> Card {
        while let Some(position) = self.position() {
            let chosen = choose(&position).or_else(|| position.random_move(|| 0)).unwrap();
            self.say(&say::notation(&position, &chosen));
        }
        self.card()
    }

    /// Chooses, plays as well as can be, and says whether that was accepted.
    fn try_choice(&mut self, choice: usize) -> bool {
        self.act(Action::Learn(Learn::Choose(choice)));
        let card = self.play(Position::winning_move);
        if card.mood == Mood::Wrong && card.onward.is_some() {
            self.say("");
        }
        card.mood != Mood::Wrong
    }
}

fn losing_move(position: &Position) -> Option<Move> {
    let mut word = 0_u64;
    let mut bits = || {
        word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
        word
    };
    let mut moves = (0..200).filter_map(|_| position.random_move(&mut bits));
    moves.find(|chosen| position.after(chosen).unwrap().outcome() == Outcome::Win)
}

/// The one choice that is accepted after the `earlier` ones of a step. All others must be refused.
fn right_choice(id: &str, step: usize, earlier: &[usize], count: usize, lang: Lang) -> usize {
    let is_accepted = |&choice: &usize| {
        let mut learner = Learner::new(id, step, lang);
        assert!(earlier.iter().all(|&choice| learner.try_choice(choice)));
        learner.try_choice(choice)
    };
    let accepted: Vec<usize> = (0..count).filter(is_accepted).collect();
    assert_eq!(accepted.len(), 1, "{id}, step {step}, after {earlier:?}");
    accepted[0]
}

#[test]
fn every_chapter_refutes_each_wrong_answer_and_is_finished_by_the_right_ones() {
    assert!(Chapter::all().count() >= 10);
    for (chapter, lang) in Chapter::all().flat_map(|it| [(it, Lang::En), (it, Lang::Zh)]) {
        let mut learner = Learner::new(chapter.id, 0, lang);
        for step in 0..learner.card().steps - 1 {
            assert_eq!((learner.card().step, learner.saves), (step, 0), "{}", chapter.id);
            if learner.position().is_some() {
                assert_eq!(learner.play(losing_move).mood, Mood::Wrong, "{} {step}", chapter.id);
                learner.say("");
                assert_eq!(learner.play(Position::winning_move).mood, Mood::Right);
            }
            let mut earlier = Vec::new();
            while let count @ 1.. = learner.card().choices.len() {
                earlier.push(right_choice(chapter.id, step, &earlier, count, lang));
                assert!(learner.try_choice(earlier[earlier.len() - 1]));
            }
            learner.say("");
        }
        assert!(learner.card().to_copy.len() >= 3);
        assert!(learner.controller.progress().has_finished(chapter.id));
        assert_eq!(learner.saves, 1);
        assert!(learner.controller.record().is_none(), "exercises are no games");
    }
}

#[test]
fn up_to_half_is_marked_from_the_bottom_and_shows_its_formula_last() {
    let mut learner = Learner::new("half", 1, Lang::En);
    for answer in ["lost", "won", "必败", "a", "A", "yes", "b", "won", "", "15", ""] {
        let card = learner.say(answer);
        assert!(card.mood != Mood::Wrong && !card.text.contains("2^k"), "{answer}: {card:?}");
    }
    assert!(learner.say("３１").text.contains("2^k − 1"));
}

#[test]
fn a_wrong_mark_is_played_out_from_the_side_that_was_believed_in() {
    let mut learner = Learner::new("half", 1, Lang::En);
    learner.say("won");
    assert_eq!(learner.position().unwrap().heaps(), [1]);
    assert!(learner.say("1").text.starts_with("You started from 1 and lost."));
    for answer in ["", "lost", "lost"] {
        learner.say(answer);
    }
    assert_eq!(learner.position().unwrap().heaps(), [1], "the computer has started from 2");
}

#[test]
fn a_duel_has_no_hint_and_another_position_at_each_try_and_skipping_finishes_nothing() {
    for chapter in Chapter::all() {
        let mut learner = Learner::new(chapter.id, 0, Lang::En);
        let duel = learner.card().steps - 2;
        while learner.card().step < duel {
            learner.say("skip");
        }
        let mut outcomes = Vec::new();
        for _ in 0..3 {
            let outcome = learner.controller.view().unwrap().start.outcome();
            learner.say(if outcome == Outcome::Win { "b" } else { "a" });
            assert!(matches!(learner.controller.act(Action::Hint)[..], [Effect::Said(_)]));
            assert!(learner.play(Position::winning_move).text.contains("you should have"));
            learner.say("");
            outcomes.push(outcome);
        }
        assert!(
            outcomes.contains(&Outcome::Win) && outcomes.contains(&Outcome::Loss),
            "{}",
            chapter.id
        );
        assert!(learner.say("skip").text.contains("To finish the chapter"));
        assert_eq!(learner.saves, 0);
    }
}

#[test]
fn each_step_before_the_duel_has_its_own_nudge_and_a_hint_leaves_the_task_in_sight() {
    let mut nudges = HashSet::new();
    for (chapter, lang) in Chapter::all().flat_map(|it| [(it, Lang::En), (it, Lang::Zh)]) {
        for step in 0..Learner::new(chapter.id, 0, lang).card().steps - 2 {
            let mut learner = Learner::new(chapter.id, step, lang);
            assert!(learner.card().offers_hint);
            let task = learner.card().text;
            let [nudge, answer] = [(); 2].map(|()| {
                learner.controller.act(Action::Hint);
                assert_eq!(learner.card().text, task);
                learner.controller.notes()[0].localize(lang)
            });
            assert!(
                nudge.ends_with(['.', '?', '。', '？']) && nudges.insert(nudge.clone()),
                "{nudge}"
            );
            let Some(position) = learner.position() else {
                assert_eq!(answer, nudge);
                continue;
            };
            assert_ne!(nudge, say::idea(&position, lang));
            let winning = position.winning_move().unwrap();
            assert!(answer.starts_with(&say::opening_deed(
                &position,
                &winning,
                say::Verb::Do,
                lang
            )));
            assert_eq!(learner.controller.view().unwrap().marked, Some(winning));
        }
    }
}

#[test]
fn a_chapter_is_named_by_its_name_number_or_title() {
    for name in ["half", "HALF", "2", "最多拿一半", "Up to half"] {
        assert_eq!(Chapter::named(name).unwrap().id, "half");
    }
    let refusal = Chapter::named("0").unwrap_err().localize(Lang::En);
    assert!(refusal.contains("up-to-three, half, code"), "{refusal}");
}

#[test]
fn a_lost_game_of_any_rule_points_to_a_chapter() {
    for rules in every_rules() {
        let options = options(rules.clone(), |options| options.first = Some(First::Human));
        let mut controller = Controller::new(options, Some(1), 0);
        controller.act(Action::Rematch);
        while let Some(view) = controller.view().filter(|view| view.allowed.moving) {
            assert!(view.chapter_to_read().is_none());
            let chosen = losing_move(view.position).or_else(|| view.position.random_move(|| 0));
            let line = say::notation(view.position, &chosen.unwrap());
            controller.act(Action::Submit(line));
        }
        let view = controller.view().unwrap();
        let has_lost = view.record().unwrap().winner() == Some(smartnim_game::Player::Computer);
        assert_eq!(view.chapter_to_read().is_some(), has_lost, "{rules:?}");
        let is_kayles = view.chapter_to_read().is_some_and(|chapter| chapter.id == "kayles");
        assert_eq!(is_kayles, has_lost && rules.rule().splits(), "{rules:?}");
    }
}
