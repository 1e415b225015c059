//! The lines above and below a board.

use ratatui::layout::Rect;
use smartnim_game::frontend::{LABELS, Subject, View, say};
use smartnim_game::{Localize, Player, tr};

use super::keys;
use crate::screen::canvas::{Canvas, Chip};
use crate::screen::input::{Input, Shortcut};
use crate::screen::look::{ACCENT, BAD, GOOD, LEFT_RIGHT, RIVAL, STRONG};
use crate::screen::move_list::{self, verdict_look};
use crate::screen::{SCREEN, chrome, prompt};

pub fn header(canvas: &mut Canvas, area: &mut Rect, view: &View) {
    let lang = canvas.lang;
    let fact = match view.subject {
        _ if view.is_exploring => None,
        Subject::Game { record, .. } | Subject::Review { record, .. } => {
            Some(say::opponent(record.setup().level(), lang))
        }
        Subject::Puzzle { puzzles, .. } => Some(say::streak(puzzles, lang)),
        Subject::Course(_) => return,
    };
    let title = match view.subject {
        _ if view.is_exploring => Shortcut::Explore.label(lang),
        Subject::Game { .. } => tr!(LABELS, lang, "label-title"),
        Subject::Review { .. } => tr!(LABELS, lang, "label-review"),
        _ => tr!(LABELS, lang, "label-puzzles"),
    };
    let facts = [chrome::rule_facts(view.start.rules(), lang), Vec::from_iter(fact)].concat();
    chrome::header(canvas, area, &title, &facts);
}

pub fn footer(canvas: &mut Canvas, area: &mut Rect, view: &View) {
    let (lang, keys) = (canvas.lang, keys::of(view));
    let mut chips = Vec::new();
    if let Subject::Review { review, .. } = view.subject {
        chips.push(chrome::arrows(canvas, LEFT_RIGHT, &tr!(SCREEN, lang, "key-step")));
        let (space, label) = (tr!(SCREEN, lang, "space"), tr!(SCREEN, lang, "key-mistake"));
        let next = chrome::key(canvas, &space, &label, Input::Text(" ".into()));
        chips.extend(review.has_mistakes().then_some(next));
    } else if view.allowed.moving {
        chips = prompt::arrow_keys(canvas, view.position);
    }
    let is_game = matches!(view.subject, Subject::Game { .. }) && !view.is_exploring;
    let is_listed = |shortcut: &&Shortcut| match shortcut {
        // The prompt offers these.
        Shortcut::Review | Shortcut::Retry | Shortcut::Challenge => false,
        // In mid-game only the help names it, which keeps a newcomer's keys few.
        Shortcut::Explore => !view.allowed.moving && canvas.is_roomy(),
        Shortcut::Learn => !is_game,
        Shortcut::Rematch => view.allowed.moving,
        Shortcut::Moves => !move_list::fits_beside(canvas),
        Shortcut::Why => canvas.is_roomy(),
        _ => true,
    };
    let listed = keys.shortcuts.iter().filter(is_listed);
    chips.extend(listed.map(|&shortcut| chrome::shortcut(canvas, shortcut, keys.lettered_heaps)));
    if !is_game {
        chips.push(chrome::back(canvas));
    } else if canvas.is_roomy() || !view.allowed.moving {
        chips.push(chrome::key(canvas, "Esc", &tr!(SCREEN, lang, "key-menu"), Input::Escape));
    }
    chrome::footer(canvas, area, chips, keys.lettered_heaps);
}

/// Asks for a move, or says how things stand and which keys lead on.
pub fn prompt(canvas: &mut Canvas, area: &mut Rect, view: &View) {
    let lang = canvas.lang;
    let badge = |text: String, style| prompt::badge(canvas, &text, style);
    let shortcut = |shortcut: Shortcut| chrome::shortcut(canvas, shortcut, 0);
    let mut chips = match view.subject {
        Subject::Game { record, .. } => match record.winner() {
            None => {
                let style = if view.player == Player::Player2 { RIVAL } else { ACCENT };
                vec![badge(say::to_move(view.player, lang), style)]
            }
            Some(winner) => {
                let style = if winner == Player::Computer { RIVAL } else { GOOD };
                let mut chips = vec![badge(say::result(winner, lang), style)];
                chips.extend(view.challenge.as_ref().map(|challenge| {
                    let (next, label) = (Shortcut::Challenge, challenge.localize(lang));
                    chrome::key(canvas, &next.key(0), &label, Input::Shortcut(next))
                }));
                if !view.is_exploring {
                    chips.extend([Shortcut::Review, Shortcut::Rematch].map(shortcut));
                }
                chips
            }
        },
        Subject::Review { review, .. } => {
            let (number, count) = (review.turn().number(), review.verdicts().len());
            let place = tr!(SCREEN, lang, "move-of", number = number, count = count);
            let verdict = badge(review.verdict().localize(lang), verdict_look(review.verdict()).1);
            vec![Chip::new(canvas.span(place, STRONG)), verdict]
        }
        Subject::Course(_) => vec![badge(say::to_move(view.player, lang), ACCENT)],
        Subject::Puzzle { answer: None, number, .. } => {
            vec![badge(tr!(LABELS, lang, "label-puzzle", number = number), ACCENT)]
        }
        Subject::Puzzle { answer: Some(answer), .. } => vec![
            match answer.is_right() {
                true => badge(tr!(SCREEN, lang, "puzzle-right"), GOOD),
                false => badge(tr!(SCREEN, lang, "puzzle-wrong"), BAD),
            },
            chrome::key(canvas, "Enter", &tr!(SCREEN, lang, "key-next"), Input::Enter),
        ],
    };
    chips.extend(view.allowed.retry.map(|number| {
        let (retry, label) = (Shortcut::Retry, tr!(SCREEN, lang, "retry-from", number = number));
        match view.subject {
            Subject::Review { .. } => shortcut(retry),
            _ => chrome::key(canvas, &retry.key(0), &label, Input::Shortcut(retry)),
        }
    }));
    chips.extend(view.chapter_to_read().map(|chapter| {
        let (learn, label) =
            (Shortcut::Learn, tr!(SCREEN, lang, "key-chapter", number = chapter.number()));
        chrome::key(canvas, &learn.key(0), &label, Input::Shortcut(learn))
    }));
    match view.allowed.moving {
        true => prompt::ask(canvas, area, chips, view),
        false => prompt::offer(canvas, area, chips, view.selection.typed()),
    }
}
