//! Which answers are tried at one question, and which of them are kept.

use std::io;

use super::guesses::{self, text};
use crate::evidence::{Answer, Basis, Choice, Passage, Route, heap_range};
use crate::text::{Question, Shape, Topic};

/// Where a list of answers leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Reach {
    /// Back to a question that was already asked, or to nowhere known.
    Nowhere,
    /// The program stops.
    End,
    /// To a prompt for a move, but not to a game of several turns.
    Prompt,
    Game,
}

/// A list of answers that can go no further, and what the program printed on the way.
pub(super) struct Leaf {
    pub route: Route,
    pub reach: Reach,
    pub opening: Passage,
    /// The typed heap was seen again in the output.
    pub shows_heap: bool,
    /// All the numbers that were printed, to the end of the trial.
    pub values: Vec<f64>,
}

pub(super) trait Explorer {
    /// Follows `path` as far as it goes, and adds what it finds to the leaves.
    fn explore(&mut self, path: &mut Route) -> io::Result<Reach>;

    fn leaves(&mut self) -> &mut Vec<Leaf>;
}

/// One question, reached by the answers of `path`.
pub(super) struct Node<'a> {
    pub explorer: &'a mut dyn Explorer,
    pub path: &'a mut Route,
    pub prompt: Shape,
    pub question: &'a Question,
}

/// What lies behind some answers. It joins the explorer's leaves only if it is kept.
struct Branch {
    reach: Reach,
    leaves: Vec<Leaf>,
}

impl Branch {
    const EMPTY: Self = Self { reach: Reach::Nowhere, leaves: Vec::new() };

    fn add(&mut self, other: Self) {
        self.reach = self.reach.max(other.reach);
        self.leaves.extend(other.leaves);
    }

    fn begins(&self) -> bool {
        self.reach >= Reach::Prompt
    }

    fn plays_the_typed_heap(&self) -> bool {
        self.leaves.iter().any(|leaf| leaf.shows_heap && leaf.reach == Reach::Game)
    }

    fn values(&self) -> Vec<&[f64]> {
        self.leaves.iter().map(|leaf| &leaf.values[..]).collect()
    }
}

impl Node<'_> {
    /// Gives the answer that the user has supplied.
    pub fn give(&mut self, given: &str) -> io::Result<Reach> {
        let answer = if given == "{heap}" { guesses::heap(self.question, 0) } else { text(given) };
        let branch = self.follow(answer, Basis::Certain)?;
        Ok(self.keep(branch))
    }

    /// Tries what the words ask for, then what is offered, then guesses. `one_works` says that
    /// typing 1 from here on has led to a game, and `is_tamed` that equal answers give equal games.
    pub fn try_answers(&mut self, one_works: bool, is_tamed: bool) -> io::Result<Reach> {
        let question = self.question;
        let mut dead_ends = Branch::EMPTY;
        if let Some(answer) = guesses::by_topic(question) {
            let branch = self.follow(answer, Basis::Certain)?;
            // A menu may speak of the heap and still want one of its keys.
            let may_be_menu = question.offers.len() >= 2 && question.topic == Topic::Heap;
            if branch.begins() && (!may_be_menu || branch.plays_the_typed_heap()) {
                return Ok(self.keep(branch));
            } else if !branch.begins() {
                dead_ends = branch;
            }
        }
        let offered = self.try_offers()?;
        // Where the listed keys were accepted, any trouble lies further on.
        if offered.begins() || question.lists_offers && offered.reach == Reach::End {
            return Ok(self.keep(offered));
        }
        dead_ends.add(offered);
        let guessed = self.try_guesses(one_works, is_tamed)?;
        if guessed.begins() {
            return Ok(self.keep(guessed));
        }
        dead_ends.add(guessed);
        Ok(self.keep(dead_ends))
    }

    fn try_offers(&mut self) -> io::Result<Branch> {
        let (question, mut all, mut games) = (self.question, Branch::EMPTY, 0);
        let basis = if question.lists_offers { Basis::Certain } else { Basis::Offered };
        for offer in &question.offers {
            let branch = self.follow(text(&offer.key), basis)?;
            games += usize::from(branch.reach == Reach::Game);
            all.add(branch);
        }
        // The keys may be numbered rules above a question for the heap, or be meant for a later
        // question, and start tiny games.
        let are_tiny = games == 0 || !question.lists_offers && games * 2 <= question.offers.len();
        if all.begins() && are_tiny {
            let heap = self.follow(guesses::heap(question, 0), Basis::Certain)?;
            if heap.plays_the_typed_heap() && !self.asks_heap_later(&heap) {
                return Ok(heap);
            }
        }
        // "Type 1 to start" leaves it to any other answer to choose the opposite.
        if let ([offer], true) = (&question.offers[..], all.begins()) {
            all.add(self.follow(text(if offer.key == "0" { "1" } else { "0" }), Basis::Guessed)?);
        }
        Ok(all)
    }

    fn try_guesses(&mut self, one_works: bool, is_tamed: bool) -> io::Result<Branch> {
        let (question, mut dead_ends) = (self.question, Branch::EMPTY);
        for mut answer in guesses::in_the_dark(question, one_works) {
            if guesses::by_topic(question).as_ref() == Some(&answer)
                || question.offers.iter().any(|it| answer == text(&it.key))
            {
                continue;
            }
            let mut branch = self.follow(answer.clone(), Basis::Guessed)?;
            if !branch.begins() {
                dead_ends.add(branch);
                continue;
            }
            if matches!(answer, Answer::Heap { .. }) && branch.plays_the_typed_heap() {
                // Of two questions that take the heap, the first may take anything at all.
                answer = text("1");
                let other = if self.asks_heap_later(&branch) {
                    self.follow(answer.clone(), Basis::Guessed)?
                } else {
                    Branch::EMPTY
                };
                if !other.plays_the_typed_heap() {
                    let depth = self.path.len();
                    branch
                        .leaves
                        .iter_mut()
                        .for_each(|leaf| leaf.route[depth].basis = Basis::Certain);
                    return Ok(branch);
                }
                branch = other;
            }
            return self.with_other_guesses(branch, &answer, is_tamed);
        }
        let mut words = Branch::EMPTY;
        for word in guesses::own_words(question) {
            let branch = self.follow(word, Basis::Offered)?;
            if branch.begins() {
                words.add(branch);
            }
        }
        Ok(if words.begins() { words } else { dead_ends })
    }

    /// Adds the guesses that lead to another game than `first`, such as a level or a starter.
    fn with_other_guesses(
        &mut self,
        mut all: Branch,
        first: &Answer,
        is_tamed: bool,
    ) -> io::Result<Branch> {
        let mut others: Vec<(Answer, Basis)> =
            guesses::alternatives(first).into_iter().map(|it| (it, Basis::Guessed)).collect();
        let mut known: Vec<Branch> = Vec::new();
        if is_tamed && !others.is_empty() {
            // A word of the question that changes the game is one that the program looks for.
            others.extend(
                guesses::own_words(self.question).into_iter().map(|it| (it, Basis::Offered)),
            );
        }
        for (other, basis) in others {
            let branch = self.follow(other, basis)?;
            let is_known =
                is_tamed && known.iter().chain([&all]).any(|it| it.values() == branch.values());
            if branch.begins() && !is_known && known.len() < 3 {
                known.push(branch);
            }
        }
        known.into_iter().for_each(|branch| all.add(branch));
        Ok(all)
    }

    fn asks_heap_later(&self, branch: &Branch) -> bool {
        branch.leaves.iter().any(|leaf| heap_range(&leaf.route[self.path.len() + 1..]).is_some())
    }

    fn follow(&mut self, answer: Answer, basis: Basis) -> io::Result<Branch> {
        let offer = self.question.offers.iter().find(|offer| answer == text(&offer.key));
        let (asked, level) = (self.question.asked.clone(), offer.and_then(|offer| offer.level));
        self.path.push(Choice { question: self.prompt, asked, answer, basis, level });
        let known = self.explorer.leaves().len();
        let reach = self.explorer.explore(self.path);
        self.path.pop();
        Ok(Branch { reach: reach?, leaves: self.explorer.leaves().split_off(known) })
    }

    fn keep(&mut self, branch: Branch) -> Reach {
        self.explorer.leaves().extend(branch.leaves);
        branch.reach
    }
}
