//! Getting to a place: by a link, by the tab's history, or from the latest visit.

use smartnim_game::frontend::{Action, Explore, Learn, Note, Step, Tone, Topic, played_on, replay};
use smartnim_game::{Record, tr};

use super::{Page, Ready};
use crate::PAGE;
use crate::address::{Address, Destination, bad_link};
use crate::keeper::{Entry, KeptGame};
use crate::link::Link;
use crate::preparation::Preparation;

impl Page {
    pub(super) fn arrive(&mut self, address: &str, entry: &Option<String>) -> Ready {
        let left = self.mirror.take().map(|mirror| Address::read(&mirror.address).fragment);
        self.address = Address::read(address);
        let (fragment, asked_lang) = (self.address.fragment.clone(), self.address.lang());
        let entry: Option<Entry> = entry.as_ref().and_then(|text| serde_json::from_str(text).ok());
        let mut section = fragment.clone();
        if !self.has_arrived {
            let latest = entry.clone().unwrap_or_else(|| self.keeper.latest_place());
            self.lang = entry.as_ref().and_then(|own| own.lang.parse().ok()).unwrap_or(self.lang);
            self.keeper.adopt(latest.game);
            if fragment.is_empty() {
                section = latest.section;
            }
        }
        if let Some(Ok(lang)) = asked_lang {
            self.lang = lang;
        }
        match entry {
            Some(Entry { section, .. }) if !section.is_empty() => self.go(&section)?,
            Some(Entry { game, review, .. }) => match (self.open(game)?, review) {
                (false, _) => self.go(&fragment)?,
                (true, Some(number)) => drop(self.attempt(Action::Review(Step::To(number)))),
                (true, None) => {}
            },
            // A language, alone or added to the address, leads nowhere else.
            None if asked_lang.is_some()
                && left.is_some_and(|left| fragment.is_empty() || fragment == left) => {}
            None => self.go(&section)?,
        }
        if let Some(Err(note)) = asked_lang {
            self.tell(note);
        }
        Ok(())
    }

    /// A fragment that leads nowhere is explained above the tab's game.
    pub(super) fn go(&mut self, fragment: &str) -> Ready {
        let gone = match Destination::read(fragment, self.controller.progress()) {
            Ok(destination) => self.go_to(destination, fragment)?,
            Err(cause) => Err(cause),
        };
        if let Err(cause) = gone {
            self.show_game()?;
            self.tell(bad_link(cause));
        }
        Ok(())
    }

    /// Shows a game as it now stands, and says whether it could be found and read.
    pub(super) fn open(&mut self, mut game: KeptGame) -> Ready<bool> {
        if game.id == self.keeper.game.id && self.controller.record().is_some() {
            self.send(Action::ShowGame);
            return Ok(true);
        }
        let text = self.keeper.record_of(&game);
        self.need(Preparation::of_record(&text))?;
        let Ok(record) = Record::from_json(&text) else { return Ok(false) };
        let settings = Link::read(&game.settings).ok().filter(|_| !game.settings.is_empty());
        self.put_on_table(record, settings.map(|link| link.options));
        game.record = self.record();
        self.keeper.adopt(game);
        Ok(true)
    }

    fn show_game(&mut self) -> Ready {
        if !self.open(self.keeper.game.clone())? {
            self.send(Action::Rematch);
        }
        Ok(())
    }

    fn go_to(&mut self, destination: Destination, fragment: &str) -> Ready<Result<(), Note>> {
        let action = match destination {
            Destination::Game => return self.show_game().map(Ok),
            Destination::List(list) => return self.show_list(list).map(Ok),
            Destination::Linked(link) => {
                self.need(Preparation::of_game(link.options.clone()))?;
                return Ok(self.follow(link, fragment));
            }
            Destination::Puzzles(asked) => {
                let latest = self.controller.puzzle_rules();
                self.need(Some(Preparation::of_puzzle(asked.as_ref().unwrap_or(&latest), 0)))?;
                let other = asked.filter(|rules| *rules != latest);
                other.map_or(Action::ShowPuzzle, |rules| Action::Puzzles { rules, seed: None })
            }
            Destination::Chapter(chapter, step) => {
                Action::Learn(Learn::Open(Topic::Chapter(chapter), step))
            }
            Destination::Daily(day) => {
                self.is_daily_dated = day.is_some();
                match day.map_or_else(|| self.keeper.browser.today().parse(), Ok) {
                    Ok(day) => Action::Learn(Learn::Open(Topic::Daily(day), None)),
                    Err(cause) => return Ok(Err(Note::of(Tone::Problem, cause))),
                }
            }
        };
        Ok(self.attempt(action))
    }

    fn follow(&mut self, link: Link, fragment: &str) -> Result<(), Note> {
        if link.moves.is_empty() && !link.explores {
            self.attempt(Action::Deal { options: link.options.clone(), seed: link.seed })?;
            self.offer = self.game_to_offer(&link);
            self.keeper.game.link = fragment.to_owned();
            return Ok(());
        }
        // Moves belong to one start, so whatever is left to chance falls the same way for everyone.
        let setup = link.options.setup(link.seed.unwrap_or(0));
        let setup = setup.map_err(|cause| Note::of(Tone::Problem, cause))?;
        let (record, illegal_move) = replay(setup, &link.moves);
        if link.explores {
            self.attempt(Action::Explore(Explore::Record(Box::new(record))))?;
        } else {
            self.receive(record, &link);
            self.keeper.game.link = fragment.to_owned();
        }
        illegal_move.into_iter().for_each(|note| self.tell(note));
        Ok(())
    }

    /// Opens a game that a link has brought. Between two people it is one game however often it
    /// goes back and forth, so it joins the stored game that it agrees with, and the longer counts.
    /// Against the computer it only leads back to an unfinished game that has all its moves.
    fn receive(&mut self, sent: Record, link: &Link) {
        let is_between_people = sent.setup().level().is_none();
        let agrees = |(_, stored): &(String, Record)| {
            let is_own = stored.winner().is_none() && stored.moves().len() >= sent.moves().len();
            stored.setup().start() == sent.setup().start()
                && stored.moves().iter().zip(sent.moves()).all(|(one, other)| one == other)
                && (is_between_people || is_own)
        };
        let Some((id, stored)) = self.games_from(link).into_iter().find(agrees) else {
            // A finished game was sent to be looked at, and is none of the receiver's results.
            let is_joined = is_between_people && sent.winner().is_none();
            self.put_on_table(sent, Some(link.options.clone()));
            self.new_moves = 1;
            if is_joined {
                self.keeper.save_game(self.record());
            }
            return;
        };
        let (had, has) = (stored.moves().len(), sent.moves().len());
        self.put_on_table(played_on(stored, &sent), Some(link.options.clone()));
        self.keeper.adopt(KeptGame::stored_as(id));
        self.keeper.save_game(self.record());
        self.new_moves = usize::from(has > had);
        if has < had {
            self.tell(Note::new(Tone::Coach, |lang| tr!(PAGE, lang, "page-link-is-old")));
        }
    }

    /// Whether the game has a move that a friend may not have, even after a reload.
    pub(crate) fn has_moves_beyond_its_link(&self) -> bool {
        let linked = Link::read(&self.keeper.game.link).map_or(0, |link| link.moves.len());
        self.controller.record().is_some_and(|record| record.moves().len() > linked)
    }

    /// The latest unfinished game that the link has begun before.
    fn game_to_offer(&self, link: &Link) -> Option<(String, Record)> {
        let is_under_way =
            |stored: &Record| stored.winner().is_none() && !stored.moves().is_empty();
        self.games_from(link).into_iter().find(|(_, stored)| is_under_way(stored))
    }

    /// The stored games that the link could have begun, newest first.
    fn games_from(&self, link: &Link) -> Vec<(String, Record)> {
        let at_hand = Preparation::of_game(link.options.clone());
        let read = |(id, text): (String, String)| {
            // No other game is opened, since its table may take long.
            let needed = Preparation::of_game(Record::peek(&text)?)?;
            at_hand.as_ref()?.covers(&needed).then_some(())?;
            let record = Record::from_json(&text).ok()?;
            link.leads_to(record.setup()).then_some((id, record))
        };
        self.keeper.games().into_iter().filter_map(read).collect()
    }
}
