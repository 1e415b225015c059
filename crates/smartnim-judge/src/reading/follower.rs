//! Follows one game from reply to reply, and keeps every story of it that is still worth believing.

use std::collections::BTreeMap;

use super::scene::{Scene, Shown, Then};
use super::stories::{Fate, Move, State, Story, Teller, Trouble, Turn, WRONG_MOVE};
use super::{Log, Reading, Role, Screen};
use crate::rule::{Rule, whole};

/// Where so little is shown that more states than this remain, only the cheapest are kept.
const MOST_STATES: usize = 120;

/// One round of a game. Each field is present only if all of the cheapest stories agree on it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Round {
    /// The heap that the player faced. The opening has none.
    pub heap: Option<i64>,
    pub take: Option<i64>,
    /// The first of the cheats that were refused just before this take.
    pub refused: Option<i64>,
    pub fate: Option<Fate>,
    /// The heap on the computer's turn.
    pub faced: Option<i64>,
    pub reply: Option<Move>,
    pub trouble: Option<Trouble>,
    pub player_won: Option<bool>,
}

impl Round {
    pub fn is_unexplained(&self) -> bool {
        self.trouble == Some(Trouble::Unexplained)
    }

    /// The heap and the take, if that take is illegal.
    pub fn cheat(&self, rule: &Rule) -> Option<(i64, i64)> {
        self.heap.zip(self.take).filter(|(heap, take)| !rule.is_legal(*heap, *take))
    }
}

/// The take that was typed, and its stories with the states that they start from.
type Step = (Option<i64>, Vec<(State, Story)>);

pub(crate) struct Follower<'a> {
    reading: &'a Reading,
    rule: &'a Rule,
    /// One for each screen.
    steps: Vec<Step>,
    /// Before the first screen and after each, the least cost of reaching each state.
    costs: Vec<BTreeMap<State, u32>>,
    typed_heap: Option<i64>,
}

impl<'a> Follower<'a> {
    pub fn new(reading: &'a Reading, rule: &'a Rule, typed_heap: Option<i64>) -> Self {
        Self {
            reading,
            rule,
            steps: Vec::new(),
            costs: vec![[(State::Unknown, 0)].into()],
            typed_heap,
        }
    }

    /// A round for each screen of a game.
    pub fn rounds_of(reading: &'a Reading, rule: &'a Rule, log: &Log) -> Vec<Round> {
        let mut follower = Self::new(reading, rule, log.typed);
        log.screens.iter().for_each(|screen| follower.see(screen));
        follower.rounds()
    }

    pub fn see(&mut self, screen: &Screen) {
        let mut scene = Scene::of(self.reading, screen);
        let start = self.steps.is_empty().then(|| {
            scene.retain(|number| !screen.questions.contains(&screen.numbers[number.index].line));
            self.find_start(&mut scene)
        });
        let teller = Teller { reading: self.reading, rule: self.rule, scene: &scene };
        let (mut stories, mut costs) = (Vec::new(), BTreeMap::<State, u32>::new());
        for (&state, &cost) in &self.costs[self.steps.len()] {
            let mut told = match (state, screen.take, start) {
                (_, _, Some(Some(start))) => openings(&teller, start),
                (State::Unknown, ..) => vec![rejoin(&scene)],
                (State::Over, ..) | (_, None, _) => vec![Story::OVER],
                (State::Asking { heap, refused }, Some(take), _)
                    if self.rule.is_legal(heap, take) =>
                {
                    teller.of_legal_take(heap, take, refused)
                }
                (State::Asking { heap, refused }, Some(take), _) => {
                    teller.of_cheat(heap, take, refused)
                }
            };
            if told.is_empty() {
                let trouble = Some(Trouble::Unexplained);
                told.push(Story { trouble, cost: 2 * WRONG_MOVE, ..Story::OVER });
            }
            for story in told {
                let least = costs.entry(story.next).or_insert(u32::MAX);
                *least = (cost + story.cost).min(*least);
                stories.push((state, story));
            }
        }
        let best = costs.values().copied().min().unwrap_or(0);
        let margin = if costs.len() > MOST_STATES { 0 } else { WRONG_MOVE };
        costs.retain(|_, cost| *cost <= best + margin);
        self.steps.push((screen.take, stories));
        self.costs.push(costs);
    }

    /// The starting heap, if it is known. Leaves in the scene what can be part of a first move.
    fn find_start(&self, scene: &mut Scene<'a>) -> Option<i64> {
        let start = self.reading.start.and_then(|start| start.read(scene.screen, self.typed_heap));
        let (start, position) = start.filter(|(start, _)| self.rule.choices(*start) > 0)?;
        // The places of an opening are not those of a round.
        for number in &mut scene.shown {
            let slot = self.reading.slots.get(&scene.screen.numbers[number.index].slot);
            number.roles = slot.map_or(number.roles, Vec::as_slice);
        }
        // A status line shows a take of 0 before anyone has moved.
        // The computer's first move may come before the start in its line: "took 5 of the 30".
        let numbers = &scene.screen.numbers;
        let faced = scene.shown.iter().find(|it| it.index + 1 == position && !it.may_be(Role::Now));
        let line = faced.map(|start| numbers[start.index].line);
        scene.retain(|number| {
            let is_beside = Some(numbers[number.index].line) == line;
            (number.index >= position || is_beside) && !number.is(0.0)
        });
        let is_start = |number: &Shown| number.is_a_heap() && number.is(start as f64);
        let moved = scene.shown.iter().find(|number| !is_start(number));
        let moved = moved.map_or(usize::MAX, |number| number.index);
        scene.retain(|number| number.index >= moved);
        Some(start)
    }

    fn best_states(&self) -> Vec<State> {
        let costs = &self.costs[self.steps.len()];
        let best = costs.values().min();
        costs.iter().filter(|(_, cost)| Some(*cost) == best).map(|(state, _)| *state).collect()
    }

    /// The heaps that the player may now be facing.
    pub fn heaps(&self) -> Vec<i64> {
        let mut heaps: Vec<i64> = self.best_states().into_iter().filter_map(heap_of).collect();
        heaps.dedup();
        heaps
    }

    pub fn is_over(&self) -> bool {
        self.best_states() == [State::Over]
    }

    /// Walks back from the cheapest ends, along the stories that lead to them at the least cost.
    pub fn rounds(&self) -> Vec<Round> {
        let mut states = self.best_states();
        let mut rounds = Vec::new();
        for (index, (take, stories)) in self.steps.iter().enumerate().rev() {
            let (before, after) = (&self.costs[index], &self.costs[index + 1]);
            let is_believed = |(from, story): &&(State, Story)| {
                states.contains(&story.next) && before[from] + story.cost == after[&story.next]
            };
            let believed: Vec<&(State, Story)> = stories.iter().filter(is_believed).collect();
            // Two ways of reading an illegal move agree that it was one.
            let illegal_at = |(_, story): &(State, Story)| {
                story
                    .reply
                    .filter(|reply| reply.legal_take(self.rule).is_none())
                    .map(|reply| reply.heap)
            };
            let reply = agreed(&believed, |(_, story)| story.reply).or_else(|| {
                agreed(&believed, illegal_at)?;
                believed
                    .iter()
                    .filter_map(|(_, story)| story.reply)
                    .min_by_key(|reply| reply.claimed.is_some())
            });
            rounds.push(Round {
                heap: agreed(&believed, |(from, _)| heap_of(*from)),
                take: *take,
                refused: agreed(&believed, |(from, _)| match from {
                    State::Asking { refused, .. } => refused.map(|(first, _)| first),
                    _ => None,
                }),
                // Two ways of accepting a cheat agree that it was accepted.
                fate: believed.first().and_then(|(_, story)| story.fate).filter(|fate| {
                    let kind = Some(std::mem::discriminant(fate));
                    believed
                        .iter()
                        .all(|(_, other)| other.fate.as_ref().map(std::mem::discriminant) == kind)
                }),
                faced: agreed(&believed, |(_, story)| story.faced),
                reply,
                trouble: agreed(&believed, |(_, story)| story.trouble).or_else(|| {
                    // It is not known which fault it was, but no legal story is among them.
                    let is_faulty = |(_, story): &&(State, Story)| story.cost >= WRONG_MOVE;
                    (reply.is_none() && believed.iter().all(is_faulty))
                        .then_some(Trouble::Unexplained)
                }),
                player_won: agreed(&believed, |(_, story)| story.player_won),
            });
            states = believed.iter().map(|(from, _)| *from).collect();
        }
        rounds.reverse();
        rounds
    }
}

fn heap_of(state: State) -> Option<i64> {
    match state {
        State::Asking { heap, .. } => Some(heap),
        _ => None,
    }
}

fn agreed<T, U: PartialEq>(stories: &[&T], field: impl Fn(&T) -> Option<U>) -> Option<U> {
    let first = field(stories.first()?)?;
    stories.iter().all(|story| field(story).as_ref() == Some(&first)).then_some(first)
}

/// The player or the computer moves first from a heap of `start`.
fn openings(teller: &Teller, start: i64) -> Vec<Story> {
    let scene = teller.scene;
    if scene.shown.is_empty() && !scene.is_announced {
        // Whose turn it was when it failed, and whether it took the typed heap, is not known.
        return vec![if scene.is_prompt() { Story::asking(start) } else { rejoin(scene) }];
    }
    let mut stories = teller.replies(Turn { before: start, typed: 0, taken: 0 });
    // Where no take is said although the program says its takes, the start was another one.
    let is_said = scene.shown.iter().any(|number| number.may_be(Role::ComputersTake));
    if !is_said && teller.reading.shows(Role::ComputersTake) {
        // The first move may be said in words of its own.
        let is_written =
            |reply: Move| scene.screen.numbers.iter().any(|number| number.value == reply.take);
        stories.retain(|story| story.cost < WRONG_MOVE && story.reply.is_none_or(is_written));
    }
    if stories.is_empty() { vec![rejoin(scene)] } else { stories }
}

/// Picks the game up from what is shown, with no judgement on how it came about.
fn rejoin(scene: &Scene) -> Story {
    let last = |role| scene.shown.iter().rfind(|number| number.may_be(role));
    let heap = match (last(Role::Now), last(Role::Between), last(Role::ComputersTake)) {
        (Some(now), _, take) if take.is_none_or(|take| take.index < now.index) => Some(now.value),
        (_, Some(between), Some(take)) => Some(between.value - take.value),
        _ => None,
    };
    match (scene.then, heap.and_then(whole)) {
        (Then::Fails, _) => {
            Story { trouble: Some(Trouble::Failed { has_moved: false }), ..Story::OVER }
        }
        (Then::AsksForMove, Some(heap @ 1..)) if !scene.is_announced => Story::asking(heap),
        (Then::AsksForMove, None) if !scene.is_announced => {
            Story { next: State::Unknown, ..Story::OVER }
        }
        _ => Story::OVER,
    }
}
