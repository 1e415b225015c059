//! The app without a terminal: events in, frames out.

mod board;
mod choosing;
mod course;
mod exploring;
mod looks;
mod pictures;
mod playing;
mod sizes;

use std::time::{Duration, Instant};

use ratatui::crossterm::event::{
    Event, KeyCode, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Rect;
use smartnim_core::{Rule, Rules};
use smartnim_game::frontend::Action;
use smartnim_game::{Lang, Options};
use unicode_width::UnicodeWidthStr;

use super::app::App;
use super::canvas::Canvas;
use super::look::Look;
use crate::session::Session;

const UNICODE: Look = Look { ascii: false, colour: true };
const ASCII: Look = Look { ascii: true, colour: false };
const RULES: [&str; Rule::EXAMPLES.len()] = Rule::EXAMPLES;
/// From 10 under the default rule, a game that slips on its first move.
const LOSE_FROM_TEN: &str = "2⏎1⏎1⏎1⏎";

/// How an app is opened. No game is saved.
#[derive(Clone)]
struct Scene {
    options: Options,
    is_puzzle: bool,
    size: (u16, u16),
    look: Look,
    lang: Lang,
}

/// The board of these heaps, or without any the first screen.
fn scene(rule: &str, heaps: &[u64]) -> Scene {
    let mut options = Options::default();
    options.rules = Rules::new(rule.parse().unwrap());
    options.heaps = (!heaps.is_empty()).then(|| heaps.to_vec());
    Scene { options, is_puzzle: false, size: (80, 24), look: UNICODE, lang: Lang::En }
}

fn puzzle(rule: &str) -> Scene {
    Scene { is_puzzle: true, ..scene(rule, &[]) }
}

fn many_heaps() -> Vec<u64> {
    (0..26).map(|heap| heap * 3 % 23 + 1).collect()
}

impl Scene {
    fn sized(self, width: u16, height: u16) -> Self {
        Self { size: (width, height), ..self }
    }

    fn after(&self, keys: &str) -> Driver {
        let options = self.options.clone();
        let mut session = Session::new(options.clone(), Some(1), None, false);
        let opening = match options.heaps {
            _ if self.is_puzzle => {
                session.act(Action::Puzzles { rules: options.rules, seed: Some(1) })
            }
            Some(_) => session.act(Action::Deal { options, seed: None }),
            None => Vec::new(),
        };
        let app = App::new(session, &opening, self.look, self.lang);
        let mut driver =
            Driver { app, size: self.size, now: Instant::now(), pace: Duration::from_secs(1) };
        driver.press(keys);
        driver
    }
}

struct Driver {
    app: App,
    size: (u16, u16),
    /// When the latest event came, and how long after it the next one comes.
    now: Instant,
    pace: Duration,
}

impl Driver {
    fn send(&mut self, event: Event) {
        self.now += self.pace;
        self.app.handle(event, self.now);
    }

    /// Types characters; symbols stand for the other keys, and ② for F2.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            let code = match key {
                '⏎' => KeyCode::Enter,
                '⎋' => KeyCode::Esc,
                '⌫' => KeyCode::Backspace,
                '⇥' => KeyCode::Tab,
                '←' => KeyCode::Left,
                '→' => KeyCode::Right,
                '↑' => KeyCode::Up,
                '↓' => KeyCode::Down,
                '⇞' => KeyCode::PageUp,
                '⇟' => KeyCode::PageDown,
                '⇱' => KeyCode::Home,
                '⇲' => KeyCode::End,
                '①'..='⑧' => KeyCode::F((key as u32 - '①' as u32) as u8 + 1),
                _ => KeyCode::Char(key),
            };
            self.send(Event::Key(code.into()));
        }
        self
    }

    fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Paste(text.into()));
        self
    }

    fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.frame();
        let modifiers = KeyModifiers::NONE;
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers }));
        self
    }

    fn click(&mut self, cell: (u16, u16)) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), cell)
    }

    fn click_on(&mut self, text: &str) -> &mut Self {
        let cell = self.find(text)[0];
        self.click(cell)
    }

    /// The cells at which a text stands.
    fn find(&mut self, text: &str) -> Vec<(u16, u16)> {
        let screen = self.text();
        let in_row = |(y, row): (u16, &str)| {
            row.match_indices(text).map(|(at, _)| (row[..at].width() as u16, y)).collect::<Vec<_>>()
        };
        (0..).zip(screen.lines()).flat_map(in_row).collect()
    }

    fn frame_at(&mut self, now: Instant) -> Canvas {
        self.app.draw(Rect::new(0, 0, self.size.0, self.size.1), now)
    }

    /// The frame once any animation is over.
    fn frame(&mut self) -> Canvas {
        self.frame_at(self.now + Duration::from_secs(1))
    }

    fn text(&mut self) -> String {
        text_of(&self.frame())
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        assert!(screen.contains(text), "no {text:?} in:\n{screen}");
        self
    }

    #[track_caller]
    fn hides(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        assert!(!screen.contains(text), "{text:?} in:\n{screen}");
        self
    }
}

fn text_of(canvas: &Canvas) -> String {
    let row = |cells: &[ratatui::buffer::Cell]| {
        let (mut text, mut x) = (String::new(), 0);
        while let Some(cell) = cells.get(x) {
            text.push_str(cell.symbol());
            x += cell.symbol().width().max(1);
        }
        text.trim_end().to_owned()
    };
    let rows = canvas.buffer.content.chunks(canvas.buffer.area.width.into());
    rows.map(row).collect::<Vec<_>>().join("\n")
}

/// Every screen: its name, its scene and the keys that lead to it.
fn screens() -> Vec<(&'static str, Scene, &'static str)> {
    vec![
        ("start", scene("half", &[]), ""),
        ("rules", scene("half", &[]), "r↓↓↓↓"),
        ("game", scene("half", &[60]), "5⏎→→→"),
        ("bar", scene("half", &[u64::MAX]), "1⏎⇞"),
        ("hint", scene("classic", &[3, 4, 5]), "hh"),
        ("two_heaps_at_once", scene("wythoff", &[12, 19]), "3↓ "),
        ("many_heaps", scene("moore:2", &many_heaps()), "a1⏎z"),
        ("lost", scene("half", &[10]), LOSE_FROM_TEN),
        ("review", scene("half", &[10]), "2⏎1⏎1⏎1⏎v"),
        ("exploring", scene("classic", &[3, 5, 8]), "xc1⏎"),
        ("other_heaps", scene("wythoff", &[3, 5]), "xn7⏎"),
        ("won", scene("half", &[2]), "1⏎"),
        ("moves", scene("half", &[10]), "2⏎1⏎m"),
        ("help", scene("half", &[10]), "?"),
        ("whole_note", scene("wythoff", &[12, 19]), "hh⇥"),
        ("puzzle", puzzle("classic"), "→"),
        ("puzzle_answered", puzzle("half"), "⇲⏎"),
    ]
}
