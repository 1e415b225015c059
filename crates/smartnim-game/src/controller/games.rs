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
pub(super) struct OpenGame {
    pub(super) game: Game,
    /// The latest moves; none after an undo.
    pub(super) round: Vec<Turn>,
    /// Known once the game is over.
    pub(super) lesson: Option<Lesson>,
    /// What is said of a win over Smart that was earned since the game was opened.
    pub(super) cheer: Option<Note>,
    /// Whether a person has moved since the game was opened.
    pub(super) is_played_on: bool,
}

impl OpenGame {
    pub(super) fn new(game: Game) -> Self {
        let record = game.record();
        let round = record.turns_from((record.moves().len() + 1).saturating_sub(ROUND)).collect();
        let lesson = record.winner().map(|_| record.lesson());
        Self { round, lesson, cheer: None, is_played_on: false, game }
    }

    fn follow(&mut self, event: &Event) {
        match event {
            Event::Moved(turn) => {
                self.round.drain(..(self.round.len() + 1).saturating_sub(ROUND));
                self.round.push(turn.clone());
                self.is_played_on = true;
            }
            Event::Undone(_) => (self.round, self.lesson) = (Vec::new(), None),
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
            Mode::Game => self.current.as_ref()?.lesson.as_ref()?.slip(),
            _ => None,
        }
    }

    pub(super) fn review(&mut self, step: Step) -> Acted {
        if let (Mode::Review(review), Some(current)) = (&mut self.mode, &self.current) {
            review.go(current.game.record(), step);
            self.list = None;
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

    /// Takes in the game as it has become elsewhere, and leaves the player where they are.
    pub(super) fn catch_up(&mut self, record: Record) -> Vec<Effect> {
        self.current = Some(OpenGame::new(Game::resume(record)));
        if matches!(self.mode, Mode::Game | Mode::Review(_)) {
            let list = self.list;
            self.show_game();
            self.list = list;
        }
        Vec::new()
    }

    /// A finished game keeps its result, so an undo after the end begins another.
    pub(super) fn undo(&mut self) -> Acted {
        let Ok(finished) = self.finished_game().cloned() else { return self.send(Command::Undo) };
        let mut undone = self.game_shown()?.game.clone();
        undone.send(Command::Undo).map_err(Note::refusal)?;
        // As a retry it has nothing to redo, which would count the same result twice.
        let mut effects =
            self.begin(Game::retry(&finished, undone.record().moves().len() + 1), false);
        effects.push(Effect::Said(Note::fixed(Tone::Coach, "result-kept")));
        Ok(effects)
    }

    pub(super) fn send(&mut self, command: Command) -> Acted {
        let is_play = matches!(command, Command::Play(_));
        let shown = self.game_shown()?;
        let events = shown.game.send(command).map_err(Note::refusal)?;
        events.iter().for_each(|event| shown.follow(event));
        // Undo and redo stay under the finger, and are meant to be pressed again and again.
        if is_play {
            self.next_scene()
        } else {
            self.clear_table()
        }
        let mut effects = Vec::from_iter(matches!(self.mode, Mode::Game).then_some(Effect::Save));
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
        Ok(self.count_as_hint().into_iter().chain([Effect::Explained]).collect())
    }

    /// Seeing the answer before the end makes the game that is shown assisted, as a hint does.
    pub(super) fn count_as_hint(&mut self) -> Option<Effect> {
        let game = &mut self.current.as_mut().filter(|_| matches!(self.mode, Mode::Game))?.game;
        if game.record().is_assisted() {
            return None;
        }
        game.send(Command::Hint).ok()?;
        // Resuming puts the next real hint back at its first stage.
        *game = Game::resume(game.record().clone());
        Some(Effect::Save)
    }

    fn game_shown(&mut self) -> Result<&mut OpenGame, Note> {
        match (&mut self.mode, &mut self.current) {
            (Mode::Explore(explored), _) => Ok(explored),
            (Mode::Game, Some(current)) => Ok(current),
            _ => Err(Note::only_in_game()),
        }
    }

    fn begin(&mut self, game: Game, is_dealt: bool) -> Vec<Effect> {
        self.current = Some(OpenGame::new(game));
        (self.selection, self.shows_why) = Default::default();
        self.enter(Mode::Game);
        vec![Effect::Began { is_dealt }, Effect::Save]
    }
}
