//! The address, the history entry and the stored place, which only mirror the controller's place.

use serde::Serialize;
use smartnim_game::Record;
use smartnim_game::frontend::{Place, Section};

use super::Page;
use crate::action::Action;
use crate::address::fragment_of;
use crate::keeper::{Entry, KeptGame};
use crate::link::Link;
use crate::to_json;

/// What the tab's history is to hold.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Mirror {
    pub(super) address: String,
    entry: String,
    /// Whether the latest action led somewhere from which Back is to return.
    is_further: bool,
    /// What changes when that is so: the section, or the step in a chapter.
    #[serde(skip)]
    stop: String,
}

impl Page {
    pub(super) fn update_mirror(&mut self, action: &Action) {
        self.keeper.save_bookmarks(&self.controller);
        let is_arrival = matches!(action, Action::Arrive { .. });
        let is_passive = matches!(action, Action::CatchUp | Action::Speak(_));
        if self.mirror.is_none() && (is_passive || self.form_error.is_some()) {
            return;
        }
        self.has_arrived = true;
        let Place { section: shown, game, .. } = self.controller.place();
        if game.is_some() {
            self.keeper.game.settings = Link::asking(self.controller.options().clone()).to_string();
        }
        let section = fragment_of(shown, self.is_daily_dated);
        let (stop, review) = match shown {
            Section::Review(number) => ("review".to_owned(), Some(number)),
            Section::Explore(_) => ("explore".to_owned(), None),
            _ => (section.clone(), None),
        };
        let fragment = if section.is_empty() { self.game_fragment() } else { section.clone() };
        // A link keeps its language until another is chosen.
        let lang = self.address.lang().and_then(Result::ok).filter(|&asked| asked == self.lang);
        let parts = [Some(fragment), lang.map(|lang| format!("lang={lang}"))];
        let parts = Vec::from_iter(parts.into_iter().flatten().filter(|part| !part.is_empty()));

        let lang = self.lang.to_string();
        let mut entry = Entry { section, review, game: self.keeper.kept_game(), lang };
        let before = self.mirror.take();
        let is_further = before.as_ref().is_some_and(|before| before.stop != stop);
        let mirror = Mirror {
            address: self.address.leading_to(&parts.join("&")),
            entry: to_json(&entry),
            is_further: is_further && !is_arrival && !is_passive,
            stop,
        };
        // The next visit begins where a player last did something, and not at a list or a result.
        if !is_passive && !matches!(shown, Section::List(_)) {
            if game.and_then(Record::winner).is_some() {
                entry.game = KeptGame::default();
            }
            self.keeper.browser.write("place", &to_json(&entry));
        }
        self.mirror = Some(mirror);
    }

    /// A link that only sets a game up stays as it was written. Where the moves matter, the address
    /// keeps up with them, so that it can be copied and sent as it stands.
    fn game_fragment(&self) -> String {
        let written = &self.keeper.game.link;
        let has_moves = Link::read(written).is_ok_and(|link| !link.moves.is_empty());
        let record = self.controller.record().filter(|record| {
            has_moves || record.setup().level().is_none() && !record.moves().is_empty()
        });
        record.map_or_else(|| written.clone(), |record| Link::of_game(record).to_string())
    }
}
