//! The kinds of fault, and the usual mistakes behind them, by the names that scripts rely on.

use serde::{Deserialize, Serialize};
use smartnim_game::{Lang, Localize};

use super::sentence;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Kind {
    IllegalMove,
    MissedWin,
    AcceptsIllegalMove,
    Crash,
    Hang,
    CrashOnText,
    EndlessAtEof,
    WrongWinner,
    RefusesLegalMove,
    NoDumbMode,
    WrongAbove100,
}

impl Kind {
    /// In the order of the CSV's columns.
    pub const ALL: [Self; 11] = [
        Self::IllegalMove,
        Self::MissedWin,
        Self::AcceptsIllegalMove,
        Self::Crash,
        Self::Hang,
        Self::CrashOnText,
        Self::EndlessAtEof,
        Self::WrongWinner,
        Self::RefusesLegalMove,
        Self::NoDumbMode,
        Self::WrongAbove100,
    ];

    /// Its name in the JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::IllegalMove => "illegal-move",
            Self::MissedWin => "missed-win",
            Self::AcceptsIllegalMove => "accepts-illegal-move",
            Self::Crash => "crash",
            Self::Hang => "hang",
            Self::CrashOnText => "crash-on-text",
            Self::EndlessAtEof => "endless-at-eof",
            Self::WrongWinner => "wrong-winner",
            Self::RefusesLegalMove => "refuses-legal-move",
            Self::NoDumbMode => "no-dumb-mode",
            Self::WrongAbove100 => "wrong-above-100",
        }
    }

    /// What a fault of this kind is called. The lack of a smart mode costs more than a missed win, and
    /// so has a title of its own.
    pub fn title(self, cause: Option<Cause>, lang: Lang) -> String {
        let key = if cause == Some(Cause::NeverSmart) { "no-smart-mode" } else { self.name() };
        sentence!(key).localize(lang)
    }

    /// Notes are about what the exercise does not demand, and fail no program.
    pub fn is_note(self) -> bool {
        matches!(
            self,
            Self::CrashOnText | Self::EndlessAtEof | Self::NoDumbMode | Self::WrongAbove100
        )
    }
}

impl Localize for Kind {
    fn localize(&self, lang: Lang) -> String {
        sentence!(self.name()).localize(lang)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Cause {
    TestsPowerOfTwo,
    NoCaseForLosingHeaps,
    BoundTooHigh,
    BoundTooLow,
    OneMissingFromTargets,
    LargeTargetsMissing,
    AimsAtPowerOfTwo,
    NeverSubtracted,
    PlayerMoveNeverSubtracted,
    FractionalTake,
    NoCaseForOne,
    MovesAfterTheEnd,
    NeverSmart,
    NoLowerCheck,
    NoUpperCheck,
    NoCheck,
    SecondAnswerDropped,
    LastItemRefused,
    UncheckedAtOne,
    TurnPasses,
    LimitExcluded,
}

impl Cause {
    /// Its name in the JSON.
    pub fn name(self) -> &'static str {
        match self {
            Self::TestsPowerOfTwo => "tests-power-of-two",
            Self::NoCaseForLosingHeaps => "no-case-for-losing-heaps",
            Self::BoundTooHigh => "bound-too-high",
            Self::BoundTooLow => "bound-too-low",
            Self::OneMissingFromTargets => "one-missing-from-targets",
            Self::LargeTargetsMissing => "large-targets-missing",
            Self::AimsAtPowerOfTwo => "aims-at-power-of-two",
            Self::NeverSubtracted => "never-subtracted",
            Self::PlayerMoveNeverSubtracted => "player-move-never-subtracted",
            Self::FractionalTake => "fractional-take",
            Self::NoCaseForOne => "no-case-for-one",
            Self::MovesAfterTheEnd => "moves-after-the-end",
            Self::NeverSmart => "never-smart",
            Self::NoLowerCheck => "no-lower-check",
            Self::NoUpperCheck => "no-upper-check",
            Self::NoCheck => "no-check",
            Self::SecondAnswerDropped => "second-answer-dropped",
            Self::LastItemRefused => "last-item-refused",
            Self::UncheckedAtOne => "unchecked-at-one",
            Self::TurnPasses => "turn-passes",
            Self::LimitExcluded => "limit-excluded",
        }
    }
}

impl Localize for Cause {
    fn localize(&self, lang: Lang) -> String {
        sentence!(self.name()).localize(lang)
    }
}
