//! Telling the second half of a double press from a press that is meant.

use std::time::{Duration, Instant};

use ratatui::crossterm::event::{Event, KeyCode, KeyEventKind, MouseButton, MouseEventKind};

/// Nobody reads a new screen and answers it sooner.
const DOUBLE_PRESS: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Press {
    Enter,
    Click(u16, u16),
}

/// The latest input, if it was Enter or a click: when it came, and which scene it was meant for.
#[derive(Default)]
pub struct EchoFilter(Option<(Press, Instant, u32)>);

impl EchoFilter {
    /// Whether an event only repeats the press that brought the controller's `scene` up.
    pub fn is_echo(&mut self, event: &Event, now: Instant, scene: u32) -> bool {
        let press = match event {
            Event::Key(key) if key.kind == KeyEventKind::Release => return false,
            Event::Key(key) if key.code == KeyCode::Enter => Some(Press::Enter),
            Event::Mouse(mouse) if mouse.kind == MouseEventKind::Down(MouseButton::Left) => {
                Some(Press::Click(mouse.column, mouse.row))
            }
            Event::Key(_) | Event::Paste(_) => None,
            _ => return false,
        };
        let repeated = self.0.filter(|&(first, then, _)| {
            Some(first) == press && now.saturating_duration_since(then) < DOUBLE_PRESS
        });
        // An echo renews the wait, so a key that is held down never gets through.
        let meant_for = repeated.map_or(scene, |(_, _, earlier)| earlier);
        self.0 = press.map(|press| (press, now, meant_for));
        meant_for != scene
    }
}
