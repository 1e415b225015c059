//! Finds the routes through a program's opening questions, by trying their answers.

use std::collections::BTreeSet;
use std::io;

use super::answers::{first_heap, guesses, heaps, text, unused_name};
use super::session::Host;
use super::trial::{START, Trial};
use crate::evidence::{Answer, Basis, Choice};
use crate::rule::Rule;
use crate::text::words::SMART;
use crate::text::{Question, Shape, Topic, prompt_shape};

const MOST_TRIALS: usize = 300;
/// So many trials are enough for all that lies behind an answer that is right.
const LEAST_TRIALS_FOR_ANSWER: usize = 50;
const MOST_DEPTH: usize = 10;
const MOST_ROUTES: usize = 8;
/// Of the guesses that lead to a game and cannot be told apart by it, so many are kept.
const MOST_GUESSES: usize = 4;

/// Answers that can go no further.
pub(super) struct Leaf {
    pub choices: Vec<Choice>,
    pub trial: Trial,
    pub is_game: bool,
}

fn has_game(leaves: &[Leaf]) -> bool {
    leaves.iter().any(|leaf| leaf.is_game)
}

pub(super) struct Scout<'a> {
    host: &'a Host<'a>,
    /// Answers that the user has supplied.
    setup: &'a [String],
    seed: u64,
    take: i64,
    trials: usize,
    /// The count of trials at which the answer that is being followed is given up.
    last_trial: usize,
}

impl<'a> Scout<'a> {
    pub fn routes(
        host: &'a Host<'a>,
        setup: &'a [String],
        seed: u64,
        rule: &Rule,
    ) -> io::Result<Vec<Leaf>> {
        let search =
            |take| Self { host, setup, seed, take, trials: 0, last_trial: MOST_TRIALS }.search(&[]);
        let mut leaves = search(rule.least())?;
        // A prompt that refuses the least take looks like a question that wants another answer.
        if let Some(&take) = rule.takes(START).get(1).filter(|_| !has_game(&leaves)) {
            leaves = Some(search(take)?).filter(|again| has_game(again)).unwrap_or(leaves);
        }
        let (games, mut ends): (Vec<Leaf>, Vec<Leaf>) =
            leaves.into_iter().partition(|leaf| leaf.is_game);
        if !games.is_empty() {
            // An offered answer that ends the program may be "Quit", or may be a fault.
            ends.retain(|leaf| !leaf.trial.opening().is_prompt() && is_sure(&leaf.choices));
        }
        ends.sort_by_key(|leaf| !is_sure(&leaf.choices));
        ends.truncate(3 * MOST_ROUTES);
        Ok(thinned(games).into_iter().chain(ends).collect())
    }

    fn trial(&mut self, path: &[Choice], attempt: u64) -> io::Result<Trial> {
        self.trials += 1;
        Trial::run(self.host, path, self.seed.wrapping_add(attempt << 32), self.take)
    }

    fn search(&mut self, path: &[Choice]) -> io::Result<Vec<Leaf>> {
        if self.trials > self.last_trial || self.host.must_stop() {
            return Ok(Vec::new());
        }
        // It may end before any prompt only when chance has the computer begin.
        let mut trial = self.trial(path, 0)?;
        for attempt in 1..=if is_sure(path) { 4 } else { 0 } {
            if !trial.opening().is_prompt() && !self.host.must_stop() {
                trial = self.trial(path, attempt)?;
            }
        }
        let question = Question::of(trial.opening().last_text());
        let leaf = |trial, is_game| Leaf { choices: path.to_vec(), trial, is_game };
        if !trial.opening().is_prompt() {
            return Ok(vec![leaf(trial, false)]);
        } else if let Some(given) = self.setup.get(path.len()) {
            let answer = if given == "{heap}" { first_heap(&question) } else { text(given) };
            return self.follow(path, &question, answer, Basis::Sure);
        } else if trial.asks_for_move(path, &question) {
            // "Pick a number of coins" is worded as a move, but one that is never asked for again.
            // And the question for the heap does come again, after a game on a heap of 1.
            let may_be_heap = trial.leaves_its_first_prompt() || question.topic == Topic::Heap;
            if may_be_heap && !path.iter().any(is_heap) {
                let games = self.follow(path, &question, first_heap(&question), Basis::Sure)?;
                let asks_again = |leaf: &Leaf| {
                    leaf.is_game && leaf.trial.prompts.contains(&prompt_shape(&question.asked))
                };
                if !games.iter().any(asks_again) && self.plays_typed_heap(&games, path.len())? {
                    return Ok(games);
                }
            }
            return Ok(vec![leaf(trial, true)]);
        } else if path.len() >= MOST_DEPTH || self.is_a_loop(path, &trial, &question)? {
            return Ok(Vec::new());
        }
        let mut leaves = self.try_answers(path, &question, &trial)?;
        if !has_game(&leaves) {
            leaves.insert(0, leaf(trial, question.topic == Topic::Move));
        }
        Ok(leaves)
    }

    /// Whether the last answer was refused, or has led back to an earlier question.
    fn is_a_loop(
        &mut self,
        path: &[Choice],
        trial: &Trial,
        question: &Question,
    ) -> io::Result<bool> {
        let opening = &trial.opening().0;
        let now = tail(trial.opening().last_text());
        let is_asked_before = path.iter().any(|choice| choice.asked == question.asked);
        // A key may switch the level and lead back to its menu.
        let (last, earlier) = (trial.opening().last_text(), &opening[..opening.len() - 1]);
        let is_new = |line: &&str| earlier.iter().all(|it| !it.reply.text.contains(*line));
        let has_switched = last.lines().filter(is_new).any(|line| SMART.occur_in(line));
        if is_asked_before
            && !has_switched
            && earlier.iter().any(|earlier| tail(&earlier.reply.text) == now)
        {
            return Ok(true);
        }
        // Several menus may end in the same "Your choice:", but a refusal is the same twice running.
        Ok(is_asked_before && self.is_refused_twice(path, trial, question)?)
    }

    fn is_refused_twice(
        &mut self,
        path: &[Choice],
        trial: &Trial,
        question: &Question,
    ) -> io::Result<bool> {
        let Some(last) = path.last() else { return Ok(false) };
        let again = [path, &[Choice { asked: question.asked.clone(), ..last.clone() }]].concat();
        Ok(self.trial(&again, 0)?.opening().last_text() == trial.opening().last_text())
    }

    /// Tries what the words ask for, then what is offered, and then guesses.
    fn try_answers(
        &mut self,
        path: &[Choice],
        question: &Question,
        trial: &Trial,
    ) -> io::Result<Vec<Leaf>> {
        let worded = match question.topic {
            Topic::Pause => vec![(text(""), Basis::Sure)],
            Topic::Name => vec![(text(unused_name(path)), Basis::Sure)],
            Topic::Heap => heaps(question).into_iter().map(|heap| (heap, Basis::Sure)).collect(),
            Topic::Rules if question.offers.len() < 2 => vec![(text("50"), Basis::Rules)],
            _ => Vec::new(),
        };
        let (mut dead_ends, mut unheeded) = (Vec::new(), Vec::new());
        for (index, (answer, basis)) in worded.into_iter().enumerate() {
            let leaves = self.follow(path, question, answer, basis)?;
            if !has_game(&leaves) {
                dead_ends.extend(leaves.into_iter().filter(|_| index == 0));
            } else if question.topic != Topic::Heap || self.plays_typed_heap(&leaves, path.len())? {
                return Ok(leaves);
            } else {
                unheeded = leaves;
                break;
            }
        }
        let mut offered = Vec::new();
        for offer in question.offers.iter().filter(|_| question.offers.len() >= 2) {
            let basis = if question.topic == Topic::Rules { Basis::Rules } else { Basis::Sure };
            let leaves = self.follow(path, question, text(&offer.key), basis)?;
            // The keys may be numbered rules or be meant for a later question, and start tiny games.
            if !offered.iter().any(is_heapless_game)
                && let Some(games) = self.as_heap(path, question, &leaves)?
            {
                return Ok(games);
            }
            offered.extend(leaves);
        }
        let is_dead = question.lists_offers && !offered.is_empty() && question.topic != Topic::Heap;
        if !has_game(&offered) && is_dead || different_games(&offered, path.len()) > 1 {
            return Ok(offered);
        }
        // An answer that makes no difference may rest on a misreading of the question, and the
        // program would be blamed for the smart mode that the right answer leads to.
        let unheeded = if has_game(&offered) { offered.split_off(0) } else { unheeded };
        let guessed = self.try_guesses(path, question, trial)?;
        let is_telling = self.host.program.is_seeded() && different_games(&guessed, path.len()) > 1;
        Ok(match (has_game(&unheeded), has_game(&guessed)) {
            (true, _) if !is_telling => unheeded,
            (_, true) => guessed,
            _ => dead_ends.into_iter().chain(offered).chain(guessed).collect(),
        })
    }

    /// The games behind `question`, if what it asks for is the heap. `leaves` follow from another answer.
    fn as_heap(
        &mut self,
        path: &[Choice],
        question: &Question,
        leaves: &[Leaf],
    ) -> io::Result<Option<Vec<Leaf>>> {
        let is_number =
            |leaf: &Leaf| leaf.choices[path.len()].answer.typed(0).parse::<u8>().is_ok();
        let leaf = leaves.iter().find(|leaf| is_heapless_game(leaf) && is_number(leaf));
        let Some(leaf) = leaf else { return Ok(None) };
        let mut choices = leaf.choices.clone();
        choices[path.len()].answer = first_heap(question);
        let trial = self.trial(&choices, 0)?;
        if !self.plays_typed_heap(&[Leaf { choices, trial, is_game: true }], path.len())? {
            return Ok(None);
        }
        let games = self.follow(path, question, first_heap(question), Basis::Sure)?;
        Ok(has_game(&games).then_some(games))
    }

    /// Keeps each guess that leads to a game of its own, since that may be another level.
    fn try_guesses(
        &mut self,
        path: &[Choice],
        question: &Question,
        trial: &Trial,
    ) -> io::Result<Vec<Leaf>> {
        let depth = path.len();
        // Of two questions that take the heap, the one whose answer shows in the game is the real one.
        let heap = heaps(question).swap_remove(usize::from(path.iter().any(is_heap)));
        let mut dead_ends = self.follow(path, question, heap.clone(), Basis::Guess)?;
        let is_picky = dead_ends.is_empty();
        let mut games: Vec<Leaf> = dead_ends.extract_if(.., |leaf| leaf.is_game).collect();
        if self.plays_typed_heap(&games, depth)? {
            games.iter_mut().for_each(|leaf| leaf.choices[depth].basis = Basis::Sure);
            return Ok(games);
        }
        games.iter_mut().for_each(|leaf| leaf.choices[depth].answer = text(&heap.typed(START)));
        let mut kept = usize::from(!games.is_empty());
        // What a program takes while it refuses other answers is an answer that it knows.
        let basis = if is_picky { Basis::Sure } else { Basis::Guess };
        let name = unused_name(path);
        for (guess, is_last_resort) in guesses(name, question, trial) {
            let answer = text(&guess);
            // Where equal games can be told, every word of the question is tried, so that no program
            // is called never smart for a key that was misread.
            let is_open = kept == 0 || is_picky || self.host.program.is_seeded();
            if kept >= MOST_GUESSES || is_last_resort && !is_open {
                break;
            } else if guess != name && self.is_known_game(&games, depth, &answer)? {
                continue;
            }
            let mut leaves = self.follow(path, question, answer, Basis::Guess)?;
            if !has_game(&leaves) {
                dead_ends.extend(leaves);
                continue;
            }
            // An answer that is only echoed is a name or the like, and chooses nothing.
            let is_echoed = guess == name && leaves.iter().any(|leaf| leaf.trial.mentions(name));
            leaves.iter_mut().for_each(|leaf| {
                leaf.choices[depth].basis = if is_echoed { Basis::Sure } else { basis }
            });
            if is_echoed {
                return Ok(leaves);
            } else if guess == name {
                // Where a word will do, a number is no better, and may be printed among the game's.
                (games, kept) = (Vec::new(), 0);
            }
            games.extend(leaves.into_iter().filter(|leaf| leaf.is_game));
            kept += 1;
        }
        for answer in heaps(question)
            .into_iter()
            .skip(1)
            .filter(|_| kept == 0 && question.topic != Topic::Heap)
        {
            let leaves = self.follow(path, question, answer, Basis::Sure)?;
            if self.plays_typed_heap(&leaves, depth)? {
                return Ok(leaves);
            }
        }
        Ok(if games.is_empty() { dead_ends } else { games })
    }

    /// Whether the answer at `depth` is the heap of a game. A heap that the program has drawn may look
    /// like it, so others are typed: two if the draws stay the same, or else more.
    fn plays_typed_heap(&mut self, leaves: &[Leaf], depth: usize) -> io::Result<bool> {
        for leaf in leaves.iter().filter(|leaf| leaf.is_game) {
            let Answer::Heap { least, most } = leaf.choices[depth].answer else { continue };
            let heap = START.min(most).max(least);
            let mut is_heeded = leaf.trial.shows(heap, depth + 1);
            let steps =
                if self.host.program.is_seeded() { &[4, 30][..] } else { &[4, 9, 15, 22, 30] };
            let mut is_more_than_echoed = false;
            for step in steps {
                if !is_heeded {
                    break;
                }
                let other =
                    if heap > least { least.max(heap - step) } else { most.min(heap + step) };
                let mut path = leaf.choices.clone();
                path[depth].answer = text(&other.to_string());
                let again = self.trial(&path, 0)?;
                is_heeded = again.shows(other, depth + 1) && again.differs_from(&leaf.trial, &[]);
                is_more_than_echoed |= again.differs_from(&leaf.trial, &[heap, other]);
            }
            if is_heeded && is_more_than_echoed {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether `answer`, in place of an earlier guess, gives the very games that the guess gave.
    fn is_known_game(&mut self, games: &[Leaf], depth: usize, answer: &Answer) -> io::Result<bool> {
        for alike in games.chunk_by(|one, next| one.choices[depth] == next.choices[depth]) {
            let mut is_same = true;
            for leaf in alike.iter().take(4) {
                let mut path = leaf.choices.clone();
                path[depth].answer = answer.clone();
                let typed = answer.typed(START).parse().ok();
                is_same =
                    is_same && !self.trial(&path, 0)?.differs_from(&leaf.trial, typed.as_slice());
            }
            if is_same {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// A wrong answer leads to question after question at which nothing works, so no answer gets all
    /// the trials that are left.
    fn follow(
        &mut self,
        path: &[Choice],
        question: &Question,
        answer: Answer,
        basis: Basis,
    ) -> io::Result<Vec<Leaf>> {
        let offer = question.offers.iter().find(|offer| answer == text(&offer.key));
        let (asked, level) = (question.asked.clone(), offer.and_then(|offer| offer.level));
        let outer = self.last_trial;
        let share = outer.saturating_sub(self.trials) * 2 / 3;
        self.last_trial = outer.min(self.trials + share.max(LEAST_TRIALS_FOR_ANSWER));
        let leaves = self.search(&[path, &[Choice { asked, answer, level, basis }]].concat());
        self.last_trial = outer;
        leaves
    }
}

/// How many of the answers at `depth` lead to games of their own, or end the program.
fn different_games(leaves: &[Leaf], depth: usize) -> usize {
    let by_answer = leaves.chunk_by(|one, next| one.choices[depth] == next.choices[depth]);
    let signatures = by_answer.map(|alike| {
        format!("{:?}", alike.iter().map(|leaf| leaf.trial.signature()).collect::<Vec<_>>())
    });
    signatures.collect::<BTreeSet<String>>().len() * usize::from(has_game(leaves))
}

fn is_heap(choice: &Choice) -> bool {
    matches!(choice.answer, Answer::Heap { .. })
}

fn is_heapless_game(leaf: &Leaf) -> bool {
    leaf.is_game && !leaf.choices.iter().any(is_heap)
}

fn is_sure(path: &[Choice]) -> bool {
    path.iter().all(|choice| choice.basis != Basis::Guess)
}

/// The last lines of a reply that have words.
fn tail(text: &str) -> Vec<&str> {
    text.lines().rev().filter(|line| Shape::of(line).is_some()).take(3).collect()
}

/// At most eight routes, among which as many pairs of answers as possible come up together.
fn thinned(mut leaves: Vec<Leaf>) -> Vec<Leaf> {
    if leaves.len() <= MOST_ROUTES {
        return leaves;
    }
    let pairs = |leaf: &Leaf| -> BTreeSet<_> {
        let answers: Vec<_> = leaf
            .choices
            .iter()
            .map(|choice| (choice.asked.clone(), choice.answer.clone()))
            .collect();
        answers
            .iter()
            .flat_map(|one| answers.iter().map(|other| (one.clone(), other.clone())))
            .collect()
    };
    let (mut kept, mut covered) = (Vec::new(), BTreeSet::new());
    while kept.len() < MOST_ROUTES {
        let gain = |index: &usize| pairs(&leaves[*index]).difference(&covered).count();
        let leaf = leaves.remove((0..leaves.len()).rev().max_by_key(gain).unwrap_or(0));
        covered.extend(pairs(&leaf));
        kept.push(leaf);
    }
    kept
}
