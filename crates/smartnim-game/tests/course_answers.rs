//! The course accepts just the answers that its questions literally ask for.
//!
//! Those are worked out here from each card's English words and its picture, by trying every move.
//! The solver, which the course itself asks, plays no part.
#![allow(clippy::unwrap_used)]

mod common;

use std::collections::HashMap;

use common::legal_moves;
use smartnim_core::{Last, Position};
use smartnim_game::frontend::{
    Action, Card, Chapter, Controller, Learn, Mood, Picture, Topic, examples, say,
};
use smartnim_game::{Lang, Options};

fn options(position: &Position) -> Vec<Position> {
    legal_moves(position).iter().map(|chosen| position.after(chosen).unwrap()).collect()
}

/// Exhaustive search.
#[derive(Default)]
struct Search(HashMap<Position, u64>);

impl Search {
    /// The Grundy value. Where the last move loses the end counts as 1, so that 0 is still lost.
    fn value(&mut self, position: &Position) -> u64 {
        if let Some(&value) = self.0.get(position) {
            return value;
        }
        let reached: Vec<u64> = options(position).iter().map(|left| self.value(left)).collect();
        let value = match reached.is_empty() {
            true => u64::from(position.rules().last() == Last::Loses),
            false => (0..).find(|value| !reached.contains(value)).unwrap(),
        };
        self.0.insert(position.clone(), value);
        value
    }

    fn is_lost(&mut self, position: &Position) -> bool {
        self.value(position) == 0
    }

    /// Whether `choice` answers what the card asks about `board`.
    fn is_answer(&mut self, card: &Card, board: &Position, choice: &str) -> bool {
        let asks = |words: &str| card.text.contains(words);
        let named = || with_heaps(board, &numbers(choice));
        let mut is_misjudged =
            |code: &str, size: u64| holds(code, size) != self.is_lost(&with_heaps(board, &[size]));
        if asks("Which Python test is true for just those n?") {
            (1..=130).all(|size| !is_misjudged(choice, size))
        } else if asks("At which heap is it wrong?") {
            is_misjudged(card.code.unwrap(), numbers(choice)[0])
        } else if card.choices == ["Won", "Lost"] || asks("who should start?") {
            self.is_lost(board) == ["Lost", "The computer starts"].contains(&choice)
        } else if asks("the value of the empty heap") || asks("which is the smallest") {
            self.value(board) == numbers(choice)[0]
        } else if asks("Which heap is the next lost one?") || asks("Which comes next?") {
            let Some(Picture::Strip(shown)) = &card.picture else { panic!("{card:?}") };
            let mut later = numbers(&shown.last().unwrap().label)[0] + 1..;
            later.find(|&size| self.is_lost(&with_heaps(board, &[size]))) == choice.parse().ok()
        } else if asks("Which of these is lost?") || asks("Which of these heaps is lost?") {
            self.is_lost(&named())
        } else if asks("Which pair cannot reach any of the marked ones?") {
            !options(&named()).iter().any(|left| marked(card).iter().any(|it| it == left.heaps()))
        } else if asks("the smallest number not used yet, and has the next difference") {
            let unused = (0..).find(|size| !marked(card).concat().contains(size)).unwrap();
            let difference = marked(card).iter().map(|[a, b]| a.abs_diff(*b)).max().unwrap() + 1;
            numbers(choice) == [unused, unused + difference]
        } else {
            panic!("say here what this asks: {}", card.text)
        }
    }

    /// Whether a move that leaves `left` does what the card asks.
    fn is_as_asked(&mut self, card: &Card, left: &Position) -> bool {
        let asks = |words: &str| card.text.contains(words);
        let mut values = || -> Vec<u64> {
            left.heaps().iter().map(|&size| self.value(&with_heaps(left, &[size]))).collect()
        };
        if asks("Make the values equal") {
            values().windows(2).all(|pair| pair[0] == pair[1])
        } else if asks("every column") || asks("Make the XOR") {
            values().iter().fold(0, |xor, value| xor ^ value) == 0
        } else if asks("set m = 2m + 1 while that stays within the heap. Then leave m") {
            left.heaps() == [63]
        } else {
            self.is_lost(left)
        }
    }
}

/// What a line of the course's Python makes of a heap.
fn holds(code: &str, n: u64) -> bool {
    match code {
        "n % 2 == 1" => n % 2 == 1,
        "(n & (n - 1)) == 0" => n & (n - 1) == 0,
        "(n & (n + 1)) == 0" => n & (n + 1) == 0,
        _ if code.starts_with("n in ") => numbers(code).contains(&n),
        _ => panic!("say here what this means: {code}"),
    }
}

fn numbers(text: &str) -> Vec<u64> {
    text.split(|next: char| !next.is_ascii_digit()).filter_map(|run| run.parse().ok()).collect()
}

fn with_heaps(board: &Position, heaps: &[u64]) -> Position {
    Position::new(board.rules().clone(), heaps).unwrap()
}

fn marked(card: &Card) -> &[[u64; 2]] {
    let Some(Picture::Grid(grid)) = &card.picture else { panic!("{card:?}") };
    &grid.losing
}

/// A step, after so many of its answers have been shown.
fn open(chapter: &'static Chapter, step: usize, shown: usize) -> (Controller, Card, Position) {
    let mut controller = Controller::new(Options::default(), None, 0);
    controller.act(Action::Learn(Learn::Open(Topic::Chapter(chapter), Some(step))));
    (0..shown).for_each(|_| drop(controller.act(Action::Learn(Learn::Skip))));
    let (card, board) =
        (controller.card(Lang::En).unwrap(), controller.view().unwrap().position.clone());
    (controller, card, board)
}

fn every_step() -> impl Iterator<Item = (&'static Chapter, usize)> {
    Chapter::all()
        .flat_map(|chapter| (0..open(chapter, 0, 0).1.steps - 1).map(move |it| (chapter, it)))
}

/// Whether the course is content, once any game that it has begun is played out without a mistake.
fn accepts(mut controller: Controller, action: Action, search: &mut Search) -> bool {
    controller.act(action);
    while let Some(view) = controller.view().filter(|view| view.allowed.moving) {
        let (board, moves) = (view.position, legal_moves(view.position));
        let best = moves.iter().min_by_key(|chosen| search.value(&board.after(chosen).unwrap()));
        controller.act(Action::Submit(say::notation(board, best.unwrap())));
    }
    controller.card(Lang::En).unwrap().mood != Mood::Wrong
}

#[test]
fn a_choice_is_accepted_just_if_it_is_what_the_question_asks_for() {
    let (mut search, mut questions) = (Search::default(), 0);
    for (chapter, step) in every_step() {
        for shown in 0.. {
            let (_, card, board) = open(chapter, step, shown);
            if card.choices.is_empty() || card.step != step {
                break;
            }
            questions += 1;
            for (index, choice) in card.choices.iter().enumerate() {
                let choose = Action::Learn(Learn::Choose(index));
                let is_accepted = accepts(open(chapter, step, shown).0, choose, &mut search);
                assert_eq!(
                    is_accepted,
                    search.is_answer(&card, &board, choice),
                    "{choice}: {card:?}"
                );
            }
        }
    }
    assert!(questions > 80, "{questions}");
}

#[test]
fn a_move_is_accepted_just_if_it_does_what_is_asked_and_no_example_is_the_answer() {
    let mut search = Search::default();
    for (chapter, step) in every_step().filter(|&(chapter, step)| {
        let (_, card, _) = open(chapter, step, 0);
        card.offers_hint && card.choices.is_empty()
    }) {
        let (_, card, board) = open(chapter, step, 0);
        for chosen in legal_moves(&board) {
            let typed = say::notation(&board, &chosen);
            let is_accepted =
                accepts(open(chapter, step, 0).0, Action::Submit(typed.clone()), &mut search);
            let is_asked = search.is_as_asked(&card, &board.after(&chosen).unwrap());
            assert_eq!(is_accepted, is_asked, "{typed}: {}", card.text);
        }
        if board.rules().rule().splits() {
            let shown = examples(&board);
            let wins = |example| search.is_lost(&board.after(example).unwrap());
            assert!(!shown.is_empty() && !shown.iter().any(wins), "{}", card.text);
        }
    }
}
