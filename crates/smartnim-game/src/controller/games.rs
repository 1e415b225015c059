//! Beginning games, playing them and looking back on them.

use super::action::Effect;
use super::form::Form;
use super::note::{Note, Tone};
use super::review::{Review, Step};
use super::{Acted, Controller, Mode};
use crate::{Command, Event, Game, Lesson, Options, Player, Record, Turn};

/// How many of the latest moves are kept to be told: a person's and the reply.
const ROUND: usize = 2;

/// A game on the table, with what would take a replay of all its moves to work out for each view.
#[derive(Debug)]
pub(super) struct Sitting {
    pub(super) game: Game,
    /// The latest moves; none after an undo.
    pub(super) round: Vec<Turn>,
    /// Known once the game is over.
    pub(super) lesson: Option<Lesson>,
    /// What is said of a win over Smart that was earned in this sitting.
    pub(super) cheer: Option<Note>,
    /// The game was over when it was opened, so its result is history and must stay.
    is_history: bool,
}

impl Sitting {
    fn new(game: Game) -> Self {
        let record = game.record();
        let round = record.turns().skip(record.moves().len().saturating_sub(ROUND)).collect();
        let lesson = record.winner().map(|_| record.lesson());
        Self { round, is_history: lesson.is_some(), lesson, cheer: None, game }
    }

    fn follow(&mut self, event: &Event) {
        match event {
            Event::Moved(turn) => {
                self.round.drain(..(self.round.len() + 1).saturating_sub(ROUND));
                self.round.push(turn.clone());
            }
            Event::Undone(_) => (self.round, self.lesson, self.cheer) = (Vec::new(), None, None),
            Event::Won(_) => self.lesson = Some(self.game.record().lesson()),
            Event::Hinted(_) => {}
        }
    }
}

impl Controller {
    pub(super) fn start(&mut self, form: &Form) -> Acted {
        self.deal(form.options().map_err(Note::refusal)?, form.seed().map_err(Note::refusal)?)
    }

    pub(super) fn deal(&mut self, options: Options, seed: Option<u64>) -> Acted {
        let setup = self.dealer.deal(options, seed).map_err(Note::refusal)?;
        Ok(self.begin(Game::new(setup), true))
    }

    pub(super) fn open(&mut self, record: Record, options: Option<Options>) -> Vec<Effect> {
        self.dealer.follow(record.setup(), options);
        self.begin(Game::resume(record), false)
    }

    pub(super) fn retry(&mut self) -> Acted {
        let record = self.finished_game()?;
        let number = self.retry_from().ok_or_else(|| match self.mode {
            Mode::Review(_) => Note::fixed(Tone::Refusal, "retry-not-here"),
            _ => Note::fixed(Tone::Refusal, "retry-no-slip"),
        })?;
        Ok(self.begin(Game::retry(record, number), false))
    }

    /// The number of the move that a retry would go back to.
    pub(super) fn retry_from(&self) -> Option<usize> {
        match &self.mode {
            Mode::Review(review) => review.can_retry().then(|| review.turn().number()),
            Mode::Game => self.sitting.as_ref()?.lesson.as_ref()?.slip(),
            _ => None,
        }
    }

    pub(super) fn review(&mut self, step: Step) -> Acted {
        if let (Mode::Review(review), Some(sitting)) = (&mut self.mode, &self.sitting) {
            review.go(sitting.game.record(), step);
            self.clear_table();
        } else if let Some(review) = Review::open(self.finished_game()?, step) {
            self.enter(Mode::Review(Box::new(review)));
        }
        Ok(Vec::new())
    }

    /// The game, if it is shown and over. Verdicts in mid-game would give the winning moves away.
    pub(super) fn finished_game(&self) -> Result<&Record, Note> {
        let is_shown = matches!(self.mode, Mode::Game | Mode::Review(_));
        let record = self.record().filter(|_| is_shown).ok_or_else(Note::only_in_game)?;
        let is_over = record.position().is_over();
        is_over.then_some(record).ok_or_else(|| Note::fixed(Tone::Refusal, "only-after-game"))
    }

    pub(super) fn show_game(&mut self) -> Vec<Effect> {
        if let Some(record) = self.record() {
            // An explanation that was opened elsewhere has not been counted as a hint here.
            self.shows_why &= record.position().is_over() || record.is_assisted();
            self.enter(Mode::Game);
        }
        Vec::new()
    }

    pub(super) fn undo(&mut self) -> Acted {
        let sitting = self.sitting_shown()?;
        if sitting.is_history {
            let mut copy = sitting.game.clone();
            copy.send(Command::Undo).map_err(Note::refusal)?;
            // As a retry it has nothing to redo, which would count the same result twice.
            let retried = Game::retry(sitting.game.record(), copy.record().moves().len() + 1);
            let mut effects = self.begin(retried, false);
            effects.push(Effect::Said(Note::fixed(Tone::Coach, "result-kept")));
            return Ok(effects);
        }
        let was_over = sitting.lesson.is_some();
        let mut effects = self.send(Command::Undo)?;
        effects.extend(was_over.then(|| Effect::Said(Note::fixed(Tone::Coach, "result-reopened"))));
        Ok(effects)
    }

    pub(super) fn send(&mut self, command: Command) -> Acted {
        let is_play = matches!(command, Command::Play(_));
        let sitting = self.sitting_shown()?;
        let events = sitting.game.send(command).map_err(Note::refusal)?;
        events.iter().for_each(|event| sitting.follow(event));
        // Undo and redo stay under the finger, and are meant to be pressed again and again.
        if is_play {
            self.enter(Mode::Game)
        } else {
            self.clear_table()
        }
        let mut effects = vec![Effect::Save];
        if events.contains(&Event::Won(Player::Human)) {
            effects.extend(self.cheer());
        }
        for event in events {
            if let Event::Undone(_) = event {
                self.notes.push(Note::of(Tone::Coach, event.clone()));
            }
            effects.push(match event {
                Event::Hinted(hint) => self.show_hint(hint),
                event => Effect::Happened(event),
            });
        }
        Ok(effects)
    }

    pub(super) fn explain(&mut self) -> Acted {
        match self.mode {
            Mode::SetUp | Mode::Course => return Err(Note::only_in_game()),
            Mode::Puzzle => return Err(Note::fixed(Tone::Refusal, "only-after-answer")),
            _ => self.shows_why = true,
        }
        // Seeing the answer before the end makes a game assisted, as a hint does.
        if let Ok(Sitting { game, .. }) = self.sitting_shown()
            && !game.record().is_assisted()
            && game.send(Command::Hint).is_ok()
        {
            // Resuming puts the next real hint back at its first stage.
            *game = Game::resume(game.record().clone());
            return Ok(vec![Effect::Save, Effect::Explained]);
        }
        Ok(vec![Effect::Explained])
    }

    fn sitting_shown(&mut self) -> Result<&mut Sitting, Note> {
        let is_shown = matches!(self.mode, Mode::Game);
        self.sitting.as_mut().filter(|_| is_shown).ok_or_else(Note::only_in_game)
    }

    fn begin(&mut self, game: Game, is_dealt: bool) -> Vec<Effect> {
        self.sitting = Some(Sitting::new(game));
        (self.selection, self.shows_why) = Default::default();
        self.enter(Mode::Game);
        vec![Effect::Began { is_dealt }, Effect::Save]
    }
}
