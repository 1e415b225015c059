//! Statistics, derived from records and never stored.

use smartnim_core::{Last, Rules};

use crate::{Level, Player, Record, Verdict};

/// Unassisted games come first, and then rows go by rule, ending and level.
type Order = (bool, String, bool, Option<Level>);

/// Results by rule and level, with assisted games apart.
///
/// ```
/// use smartnim_game::{Record, Stats};
///
/// let json = r#"{"format":1,"rule":"half","last":"loses","heaps":["2"],"moves":[["1"],["1"]]}"#;
/// let mut stats = Stats::default();
/// stats.add(&Record::from_bytes(json.as_bytes())?);
/// assert_eq!(stats.rows().map(|row| row.wins).sum::<u64>(), 1);
/// # Ok::<(), smartnim_game::RecordError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Stats {
    /// Sorted. A map's code would add kilobytes to the page.
    rows: Vec<(Order, StatsRow)>,
    unfinished: u64,
}

/// The finished games of one kind.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StatsRow {
    /// The rule and the ending.
    pub rules: Rules,
    /// The computer's level; none for games of two people.
    pub level: Option<Level>,
    /// Whether these games used hints or undo.
    pub assisted: bool,
    /// How many there are.
    pub games: u64,
    /// Games won against the computer.
    pub wins: u64,
    /// Games lost against the computer.
    pub losses: u64,
    /// Turns on which a person had a winning move.
    pub chances: u64,
    /// Turns on which a person made a winning move.
    pub found: u64,
}

impl StatsRow {
    /// The share of winning moves found, as a rounded percentage; none without a chance.
    pub fn found_percent(&self) -> Option<u64> {
        (self.found * 100 + self.chances / 2).checked_div(self.chances)
    }
}

impl Stats {
    /// Counts one more game.
    pub fn add(&mut self, record: &Record) {
        let Some(winner) = record.winner() else {
            self.unfinished += 1;
            return;
        };
        let (rules, level, assisted) =
            (record.position().rules(), record.setup().level(), record.is_assisted());
        let key = (assisted, rules.rule().to_string(), rules.last() == Last::Wins, level);
        let at = self.rows.binary_search_by(|(other, _)| other.cmp(&key)).unwrap_or_else(|at| {
            let (rules, [games, wins, losses, chances, found]) = (rules.clone(), [0; 5]);
            let row = StatsRow { rules, level, assisted, games, wins, losses, chances, found };
            self.rows.insert(at, (key, row));
            at
        });
        let row = &mut self.rows[at].1;
        row.games += 1;
        row.wins += u64::from(winner == Player::Human);
        row.losses += u64::from(winner == Player::Computer);
        for (_, verdict) in record.verdicts().filter(|&(player, _)| player != Player::Computer) {
            row.chances += u64::from(verdict != Verdict::Lost);
            row.found += u64::from(verdict == Verdict::Winning);
        }
    }

    /// The kinds of game that were finished, the unassisted ones first.
    pub fn rows(&self) -> impl Iterator<Item = &StatsRow> {
        self.rows.iter().map(|(_, row)| row)
    }

    /// How many games were finished.
    pub fn games(&self) -> u64 {
        self.rows().map(|row| row.games).sum()
    }

    /// How many games were left unfinished. They are in no row.
    pub fn unfinished(&self) -> u64 {
        self.unfinished
    }
}
