//! Every story of one round that agrees with the numbers on the screen.
//!
//! A story has a cost: nothing if all in it is legal, and more for each fault that it supposes. Only
//! the cheapest stories of a whole game are believed. So a fault is found only where no legal game
//! explains the output, with forced moves and unspoken last moves counted among the legal ones.

use super::scene::{Scene, Shown, Then};
use super::{Reading, Role};
use crate::rule::{LARGEST_START, Rule, whole};

/// For a story that is legal, but has less to show for itself than another might.
const DOUBT: u32 = 1;
/// For a fault in how the player's take was treated, which explains more than a wild move does.
const MISTREATMENT: u32 = 2;
pub(super) const WRONG_MOVE: u32 = 4;

/// How a game stands at a prompt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum State {
    /// `refused` has the first of the cheats that were just refused, and their sum.
    Asking { heap: i64, refused: Option<(i64, i64)> },
    /// It goes on, at a heap that has not been shown.
    Unknown,
    /// It has ended, or can no longer be followed.
    Over,
}

/// What became of the number that was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fate {
    Played,
    Refused,
    /// The program made a legal move in its place.
    Replaced,
    /// The program ended the game over it.
    Quit,
    /// The program crashed or hung on it.
    Choked,
    Accepted(Leniency),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leniency {
    Played,
    /// Nothing was taken, and the computer moved.
    TurnPassed,
    /// This take is legal, but a cheat that was refused before it has been played.
    PlayedLater,
}

/// A move of the computer's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Move {
    pub heap: i64,
    /// How far the heap fell.
    pub take: f64,
    /// What it said that it took, where that is something else.
    pub claimed: Option<f64>,
}

impl Move {
    pub fn legal_take(&self, rule: &Rule) -> Option<i64> {
        whole(self.take).filter(|take| self.claimed.is_none() && rule.is_legal(self.heap, *take))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// The game ended at this heap, with its winner still open.
    EndsEarly(i64),
    /// A move is asked for at this heap, which has none.
    NeverEnds(i64),
    /// It crashed or hung, perhaps after it had shown the computer's move.
    Failed { has_moved: bool },
    /// No story fits.
    Unexplained,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Story {
    pub fate: Option<Fate>,
    /// The heap on the computer's turn.
    pub faced: Option<i64>,
    pub reply: Option<Move>,
    pub trouble: Option<Trouble>,
    /// Present where the game ended by the rules.
    pub player_won: Option<bool>,
    pub next: State,
    pub cost: u32,
}

impl Story {
    pub const OVER: Self = Self {
        fate: None,
        faced: None,
        reply: None,
        trouble: None,
        player_won: None,
        next: State::Over,
        cost: 0,
    };

    pub fn asking(heap: i64) -> Self {
        Self { next: State::Asking { heap, refused: None }, ..Self::OVER }
    }

    fn with(self, fate: Fate, cost: u32) -> Self {
        Self { fate: Some(fate), cost: self.cost + cost, ..self }
    }
}

/// The player's part of a round.
#[derive(Clone, Copy)]
pub(super) struct Turn {
    pub before: i64,
    pub typed: i64,
    /// What the story supposes was taken.
    pub taken: i64,
}

impl Turn {
    fn between(self) -> i64 {
        self.before - self.taken
    }
}

pub(super) struct Teller<'a> {
    pub reading: &'a Reading,
    pub rule: &'a Rule,
    pub scene: &'a Scene<'a>,
}

impl Teller<'_> {
    pub fn of_legal_take(&self, heap: i64, take: i64, refused: Option<(i64, i64)>) -> Vec<Story> {
        let (scene, turn) = (self.scene, |taken| Turn { before: heap, typed: take, taken });
        let is_unmoved = scene.is_prompt() && is_unmoved(&scene.shown, heap, take, heap);
        let is_played_only = self.reading.played.contains(&scene.screen.wording)
            && !self.reading.refusals.contains(&scene.screen.wording);
        let mut stories = Vec::new();
        let asks_again = scene.then == Then::AsksForMove || scene.complains;
        if is_unmoved && asks_again && !is_played_only && !scene.is_announced {
            let next = State::Asking { heap, refused };
            stories.push(Story { next, ..Story::OVER }.with(Fate::Refused, MISTREATMENT));
            if scene.complains {
                return stories;
            }
        } else if scene.complains && scene.then != Then::Fails {
            // The take was called illegal, and cost the player the turn or the game.
            let passed = self.replies(turn(0)).into_iter().filter(|story| story.reply.is_some());
            let ended = (scene.then != Then::AsksForMove).then_some(Story::OVER);
            let refusals = passed.chain(ended).map(|story| Story { player_won: None, ..story });
            stories.extend(refusals.map(|story| story.with(Fate::Refused, MISTREATMENT)));
        }
        stories.extend(self.replies(turn(take)).iter().map(|story| story.with(Fate::Played, 0)));
        if let Some((first, sum)) = refused {
            let late = [first, first + take, sum + take].into_iter().filter(|late| *late != take);
            let fate = Fate::Accepted(Leniency::PlayedLater);
            stories.extend(late.flat_map(|late| self.acceptances(turn(late), fate)));
        }
        stories
    }

    pub fn of_cheat(&self, heap: i64, take: i64, refused: Option<(i64, i64)>) -> Vec<Story> {
        let (scene, turn) = (self.scene, |taken| Turn { before: heap, typed: take, taken });
        // "That would leave −3" is a refusal too. Whether it was meant shows in the next round.
        if scene.is_prompt()
            && !scene.is_announced
            && is_unmoved(&scene.shown, heap, take, heap - take)
        {
            let refused = Some(refused.map_or((take, take), |(first, sum)| (first, sum + take)));
            let next = State::Asking { heap, refused };
            return vec![Story { next, ..Story::OVER }.with(Fate::Refused, 0)];
        }
        let may_be_over = scene.then != Then::AsksForMove || scene.is_unusual;
        let takes_the_last = heap == 1 && take > 1 && (scene.is_announced || !scene.is_prompt());
        let mut stories = Vec::new();
        if may_be_over && (takes_the_last || is_unmoved(scene.closing(), heap, take, heap)) {
            let fate = match scene.then {
                Then::IsHindered => return vec![Story::OVER],
                Then::Fails => Fate::Choked,
                _ if !takes_the_last && scene.says_player_won(self.reading) => {
                    // A legal take that was made in the cheat's place may have won it.
                    let mut replies = self
                        .rule
                        .takes(heap)
                        .into_iter()
                        .flat_map(|taken| self.replies(turn(taken)));
                    match replies.any(|story| story.player_won == Some(true)) {
                        true => Fate::Replaced,
                        false => Fate::Accepted(Leniency::Played),
                    }
                }
                _ => Fate::Quit,
            };
            if scene.then != Then::AsksForMove || scene.is_announced {
                return vec![Story::OVER.with(fate, 0)];
            }
            // Strange words and then another heap may be a new game, or a scolding and a move.
            stories.push(Story::OVER.with(fate, MISTREATMENT + DOUBT));
        }
        stories.extend(self.acceptances(turn(take), Fate::Accepted(Leniency::Played)));
        if take != 0 {
            stories.extend(self.acceptances(turn(0), Fate::Accepted(Leniency::TurnPassed)));
        }
        stories.extend(self.replacements(heap, take));
        stories
    }

    /// What the computer does after a cheat is not held against it, but must bear the cheat out.
    fn acceptances(&self, turn: Turn, fate: Fate) -> impl Iterator<Item = Story> {
        let shown = &self.scene.shown;
        let is_shown = turn.taken != 0
            && shown.iter().any(|number| number.is_a_heap() && number.is(turn.between() as f64));
        // Any heap at all can follow from some cheat and some illegal reply. That is believed only
        // straight after the cheat, and never of a game that has plainly ended.
        let may_reply_wildly =
            fate != Fate::Accepted(Leniency::PlayedLater) && !self.scene.is_announced;
        let stories = self.replies(turn).into_iter().filter(move |story| match story.reply {
            _ if is_shown => true,
            Some(reply) => {
                !shown.is_empty()
                    && (story.cost < WRONG_MOVE || may_reply_wildly && reply.claimed.is_none())
            }
            None => story.trouble.is_none() && story.faced.is_some(),
        });
        stories.map(move |story| {
            let cost = story.cost.min(DOUBT);
            Story { next: story.next, cost, ..Story::OVER }.with(fate, MISTREATMENT)
        })
    }

    /// A program that asks again after some cheats does not silently mend others.
    fn replacements(&self, heap: i64, typed: i64) -> Vec<Story> {
        if !self.scene.is_unusual && !self.reading.refusals.is_empty() || heap > 2 * LARGEST_START {
            return Vec::new();
        }
        let stories = self.rule.takes(heap).into_iter().flat_map(|taken| {
            let stories = self.replies(Turn { before: heap, typed, taken }).into_iter();
            stories.filter(|story| story.cost < MISTREATMENT).map(move |story| (taken, story))
        });
        let stories: Vec<(i64, Story)> = stories.collect();
        let is_pinned = stories.iter().all(|(taken, _)| *taken == stories[0].0);
        let screen = self.scene.screen;
        let is_said = |taken: i64| {
            self.reading.new_lines(screen).any(|(line, _)| {
                screen
                    .numbers
                    .iter()
                    .any(|number| number.line == line && number.value == taken as f64)
            })
        };
        let stories = stories.iter().map(|(taken, story)| {
            let cost = if is_pinned || is_said(*taken) { 0 } else { MISTREATMENT };
            Story { next: story.next, ..Story::OVER }.with(Fate::Replaced, cost)
        });
        stories.collect()
    }

    /// What may have followed the player's part.
    pub fn replies(&self, turn: Turn) -> Vec<Story> {
        let scene = self.scene;
        let mut stories = Vec::new();
        if scene.is_prompt() {
            stories.extend(self.continuations(turn));
        }
        if scene.then == Then::Fails {
            let has_moved = scene.shown.iter().any(|number| number.may_be(Role::ComputersTake));
            let trouble = Some(Trouble::Failed { has_moved });
            stories.push(Story { trouble, cost: MISTREATMENT, ..Story::OVER });
        }
        // A program may wait for ever after last words that are in an unknown language.
        let lingers = scene.screen.stop == crate::Stop::Stalled && scene.is_unusual;
        match scene.then {
            Then::AsksForMove if !scene.is_unusual => {}
            Then::Fails if !lingers => {}
            _ => stories.extend(self.endings(turn)),
        }
        stories.iter_mut().for_each(|story| story.faced = Some(turn.between()));
        if scene.then == Then::IsHindered {
            stories.retain(|story| story.cost == 0);
            stories.push(Story { cost: DOUBT, ..Story::OVER });
        }
        stories
    }

    /// The moves that the numbers point to: how far the heap fell, and what was said to be taken.
    fn shown_moves(&self, shown: &[Shown], heap: i64) -> Vec<Move> {
        let with_role = |role| shown.iter().filter(move |number| number.may_be(role)).rev().take(3);
        let falls: Vec<f64> = with_role(Role::Now).map(|now| heap as f64 - now.value).collect();
        let claims = with_role(Role::ComputersTake).map(|claim| claim.value);
        let mut moves = Vec::new();
        let mut add = |take: f64, claim: f64| {
            let shown =
                Move { heap, take, claimed: ((claim - take).abs() > 1e-6).then_some(claim) };
            if !moves.contains(&shown) {
                moves.push(shown);
            }
        };
        falls.iter().for_each(|take| add(*take, *take));
        for claim in claims {
            add(claim, claim);
            falls.iter().for_each(|take| add(*take, claim));
        }
        moves
    }

    fn legal_moves(&self, heap: i64) -> impl Iterator<Item = Move> {
        let takes = self.rule.takes(heap).into_iter();
        takes.map(move |take| Move { heap, take: take as f64, claimed: None })
    }

    fn continuations(&self, turn: Turn) -> Vec<Story> {
        let (scene, heap) = (self.scene, turn.between());
        let fits = |reply: &Move| {
            scene.shown.iter().all(|number| {
                number.roles.iter().any(|role| match role {
                    Role::Before => number.is(turn.before as f64),
                    Role::PlayersTake => {
                        number.is(turn.typed as f64) || number.is(turn.taken as f64)
                    }
                    Role::Between => number.is(heap as f64),
                    Role::ComputersTake => number.is(reply.claimed.unwrap_or(reply.take)),
                    Role::Now => number.is(heap as f64 - reply.take),
                })
            })
        };
        let is_legal = |reply: &Move| reply.legal_take(self.rule).is_some();
        let mut moves = self.shown_moves(&scene.shown, heap);
        moves.retain(fits);
        let shown = moves.len();
        if !moves.iter().any(is_legal) {
            // Only at the last items do programs both ask in other words and keep their move quiet.
            let is_quiet = shown == 0
                && scene.then == Then::AsksOtherwise
                && [Role::Now, Role::ComputersTake].into_iter().any(|it| self.reading.shows(it));
            let is_last = |reply: &Move| self.rule.forced_line(heap - reply.take as i64).is_some();
            moves.extend(self.legal_moves(heap).filter(fits).filter(|it| !is_quiet || is_last(it)));
        }
        let stories = moves.iter().enumerate().map(|(index, reply)| {
            let doubts = u32::from(scene.then == Then::AsksOtherwise)
                + 2 * u32::from(scene.is_announced && (index >= shown || !is_legal(reply)));
            let mut story = Story { reply: Some(*reply), cost: doubts * DOUBT, ..Story::OVER };
            story.cost += if is_legal(reply) { 0 } else { WRONG_MOVE };
            match whole(heap as f64 - reply.take) {
                Some(now) if self.rule.choices(now) > 0 => story.next = Story::asking(now).next,
                Some(now) if is_legal(reply) || heap <= 0 && now == heap => {
                    story.reply = story.reply.filter(is_legal);
                    story.trouble = Some(Trouble::NeverEnds(now));
                    story.cost = WRONG_MOVE + doubts * DOUBT;
                }
                _ => {}
            }
            story
        });
        stories.collect()
    }

    /// At the end programs change their words, skip moves and make them for the player. So any number
    /// that is known as a heap may be any heap of the round, or of the forced moves after it.
    fn endings(&self, turn: Turn) -> Vec<Story> {
        let (scene, rule, heap) = (self.scene, self.rule, turn.between());
        let story = |reply: Option<Move>| {
            let left = heap as f64 - reply.map_or(0.0, |reply| reply.take);
            let forced = whole(left).and_then(|left| rule.forced_line(left));
            let line = forced.as_deref().unwrap_or_default();
            let fits = |number: &Shown| {
                let is_any = |values: &[i64]| values.iter().any(|value| number.is(*value as f64));
                let is_forced_take = line.windows(2).any(|pair| is_any(&[pair[0] - pair[1]]));
                let is_said =
                    reply.is_some_and(|reply| number.is(reply.claimed.unwrap_or(reply.take)));
                number.is_a_heap()
                    && (is_any(&[turn.before, heap]) || number.is(left) || is_any(line))
                    || number.may_be(Role::PlayersTake)
                        && (is_any(&[turn.typed, turn.taken]) || is_forced_take)
                    || number.may_be(Role::ComputersTake)
                        && (is_said
                            || is_forced_take
                            || number.lingers
                            || heap == 0 && number.is(0.0))
            };
            let mut story = Story { reply, ..Story::OVER };
            story.cost = DOUBT * u32::from(scene.then == Then::AsksForMove);
            if reply.is_some_and(|reply| reply.legal_take(rule).is_none()) {
                story.cost += WRONG_MOVE;
            } else if let Some(last) = forced.as_ref().map(|line| line[0]) {
                story.player_won = Some(rule.is_lost(last) == reply.is_none());
            } else if left > 0.0 {
                story.trouble = Some(Trouble::EndsEarly(left as i64));
                story.cost += WRONG_MOVE;
            }
            let is_sure = scene.is_announced || scene.then == Then::Ends;
            (scene.closing().iter().all(fits) && (story.trouble.is_none() || is_sure))
                .then_some(story)
        };
        let mut stories: Vec<Story> = story(None).into_iter().collect();
        if stories.iter().all(|story| story.trouble.is_some()) {
            let has_ended = |reply: &Move| rule.forced_line(heap - reply.take as i64).is_some();
            let mut shown = self.shown_moves(scene.closing(), heap);
            // The heap that the computer faced may be printed in the words for the one that it leaves.
            let says_none = scene
                .closing()
                .iter()
                .any(|number| number.roles == [Role::ComputersTake] && number.is(0.0));
            shown.retain(|reply| reply.take != 0.0 || says_none);
            let moves = shown.into_iter().chain(self.legal_moves(heap).filter(has_ended));
            stories.extend(moves.filter_map(|reply| story(Some(reply))));
        }
        stories
    }
}

/// Whether the numbers are those of a round in which nobody moved.
fn is_unmoved(shown: &[Shown], heap: i64, typed: i64, between: i64) -> bool {
    shown.iter().all(|number| {
        number.lingers
            || number.is_a_heap() && number.is(heap as f64)
            || number.may_be(Role::Between) && number.is(between as f64)
            || number.may_be(Role::PlayersTake) && number.is(typed as f64)
    })
}
