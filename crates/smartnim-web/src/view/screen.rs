//! The whole tab: a board or a list, and what is said around it.

use serde::Serialize;
use smartnim_game::frontend::{GameRow, List, Section};
use smartnim_game::{Localize, Player, Record, tr};

use super::{Contents, View};
use crate::action::Fields;
use crate::address::under;
use crate::archive::Summary;
use crate::link::Link;
use crate::page::Mirror;
use crate::{PAGE, Page};

/// It has one of `view`, `contents` and `statistics`, or none while there is no `mirror`.
#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Screen {
    lang: String,
    /// None while the tab has not got to what its address names, for want of a table.
    mirror: Option<Mirror>,
    /// The link of the header's button that is marked.
    section: Option<&'static str>,
    view: Option<View>,
    contents: Option<Contents>,
    statistics: Option<Summary>,
    /// Changes whenever the player is put before a new question.
    scene: u32,
    /// How many of the view's steps the latest action made.
    new_moves: usize,
    links: Option<Links>,
    offer: Option<Offer>,
    /// What the set-up begins with.
    fields: Fields,
    form_error: Option<String>,
    games_trouble: Option<String>,
    progress_trouble: Option<String>,
}

/// Addresses of the game that is shown.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Links {
    start: String,
    /// Once a person has moved, and while a link can hold the moves.
    moves: Option<String>,
}

/// A stored game to go on with.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Offer {
    id: String,
    text: String,
}

impl Screen {
    pub(crate) fn of(page: &Page) -> Self {
        let Page { controller, keeper, lang, .. } = page;
        let (lang, progress, shown) = (*lang, controller.progress(), controller.place().section);
        let options = match shown {
            Section::Puzzles(rules) => under(rules),
            Section::Explore(record) => record.setup().options(),
            _ => controller.options().clone(),
        };
        let mut screen = Self {
            lang: lang.to_string(),
            mirror: page.mirror.clone(),
            scene: controller.scene(),
            new_moves: page.new_moves,
            fields: Fields::of(&options),
            form_error: page.form_error.as_ref().map(|cause| cause.localize(lang)),
            games_trouble: keeper.has_failed.then(|| tr!(PAGE, lang, "page-not-saved")),
            progress_trouble: keeper.progress_trouble.map(|key| tr!(PAGE, lang, key)),
            ..Self::default()
        };
        if page.mirror.is_none() {
            return screen;
        }
        screen.section = Some(match shown {
            Section::Game | Section::Review(_) | Section::Explore(_) => "",
            Section::Study(..) | Section::List(List::Contents) => "contents",
            Section::Puzzles(_) => "puzzles",
            Section::List(List::Statistics) => "statistics",
        });
        match shown {
            Section::List(List::Contents) => {
                let today = keeper.browser.today().parse().ok();
                screen.contents = Some(Contents::new(progress, today, lang));
            }
            Section::List(List::Statistics) => {
                screen.statistics = Some(page.archive.summary(progress, lang));
            }
            _ => screen.view = View::of(page, lang),
        }
        let address = |link: Link| page.address.leading_to(&link.to_string());
        screen.links = match shown {
            Section::Explore(record) => {
                Some(Links { start: address(Link::exploring(record)), moves: None })
            }
            Section::Game | Section::Review(_) => controller.record().map(|record| Links {
                start: address(Link::of(record.setup())),
                moves: Some(Link::of_game(record))
                    .filter(|link| link.moves.len() > opening_moves(record))
                    .map(address),
            }),
            _ => None,
        };
        let offer = page.offer.as_ref().filter(|_| matches!(shown, Section::Game));
        screen.offer = offer.map(|(id, record)| {
            let progress = GameRow::new(record, lang).progress;
            Offer { id: id.clone(), text: tr!(PAGE, lang, "page-offer", progress = progress) }
        });
        screen
    }
}

/// The computer's first move follows from the seed, so a link to the start has it already.
fn opening_moves(record: &Record) -> usize {
    usize::from(record.setup().first() == Player::Computer)
}
