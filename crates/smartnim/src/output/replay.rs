//! How to play a game again.

use smartnim_game::{Level, Player, Setup};

/// The command that sets the same game up again.
pub fn replay_command(setup: &Setup) -> String {
    let rules = setup.start().rules();
    let flags = [
        (*rules.rule() != Default::default()).then(|| format!("--rule {}", rules.rule())),
        (rules.last() != rules.rule().usual_last()).then(|| format!("--last {}", rules.last())),
        setup
            .level()
            .filter(|&level| level != Level::default())
            .map(|level| format!("--level {level}")),
        setup.level().is_none().then(|| "--two-players".to_owned()),
        (setup.first() == Player::Computer).then(|| "--first computer".to_owned()),
    ];
    let words = setup.start().heaps().iter().map(u64::to_string).chain(flags.into_iter().flatten());
    format!("smartnim {} --seed {}", words.collect::<Vec<_>>().join(" "), setup.seed())
}
