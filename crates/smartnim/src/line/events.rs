//! Line mode as JSON events.

use serde_json::{Value, json};
use smartnim_core::{Move, Position};
use smartnim_game::frontend::{decimal_strings, json_line};
use smartnim_game::{Event, Lang, Localize, Record, Turn};

use super::Report;
use crate::output::moves::{add_leaves, add_split};

/// A rejected line is repeated up to this many characters.
const MAX_REPEATED: usize = 200;

pub fn lines(report: Report, lang: Lang) -> Vec<String> {
    let events = match report {
        Report::Start(record) => {
            std::iter::once(start(record)).chain(record.turns().map(|turn| moved(&turn))).collect()
        }
        Report::Turn(record) => vec![json!({
            "event": "turn",
            "player": record.to_move().map(|player| player.to_string()),
            "heaps": decimal_strings(record.position().heaps()),
        })],
        Report::Event(event) => happened(event, lang).into_iter().collect(),
        Report::Rejected { input, cause } => {
            let input: String = input.chars().take(MAX_REPEATED).collect();
            vec![json!({ "event": "rejected", "input": input, "message": cause })]
        }
        Report::Info(message) => vec![json!({ "event": "info", "message": message })],
        Report::Board(_) | Report::Aside(_) => Vec::new(),
    };
    events.iter().map(json_line).collect()
}

fn take(position: &Position, chosen: &Move) -> Value {
    decimal_strings(&chosen.counts(position.heaps().len())).into()
}

fn start(record: &Record) -> Value {
    let setup = record.setup();
    let rules = setup.start().rules();
    json!({
        "event": "start",
        "rule": rules.rule().to_string(),
        "last": rules.last().to_string(),
        "level": setup.level().map(|level| level.to_string()),
        "heaps": decimal_strings(setup.start().heaps()),
        "first": setup.first().to_string(),
        "seed": setup.seed().to_string(),
    })
}

fn moved(turn: &Turn) -> Value {
    let mut event = json!({
        "event": "move",
        "player": turn.player().to_string(),
        "take": take(turn.before(), turn.chosen()),
        "heaps": decimal_strings(turn.after().heaps()),
    });
    add_split(&mut event, "split", turn.chosen());
    event
}

fn happened(event: &Event, lang: Lang) -> Option<Value> {
    Some(match event {
        Event::Moved(turn) => moved(turn),
        Event::Hinted(hint) => {
            let mut event =
                json!({ "event": "hint", "stage": hint.stage(), "message": hint.localize(lang) });
            if let Some(winning) = hint.suggestion() {
                event["take"] = take(hint.position(), &winning);
                add_split(&mut event, "split", &winning);
                add_leaves(&mut event, "leaves", hint.position(), &winning);
            }
            event
        }
        Event::Undone(position) => {
            json!({ "event": "undo", "heaps": decimal_strings(position.heaps()) })
        }
        Event::Won(winner) => json!({ "event": "end", "winner": winner.to_string() }),
        _ => return None,
    })
}
