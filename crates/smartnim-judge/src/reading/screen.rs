//! One passage's output, taken apart once.

use lazy_regex::Regex;

use crate::evidence::Passage;
use crate::program::{Input, Stop};
use crate::text::{Number, Question, Shape, numbers, plain, prompt_shape};

/// Where a number stands: its slot, how often that slot comes in the reply, and which time this is.
/// A program that prints the heap before each side's move has one slot for it, and two places.
pub(super) type Place = (Shape, usize, usize);

#[derive(Clone, Debug)]
pub(crate) struct Screen {
    /// The move that was typed.
    pub take: Option<i64>,
    pub numbers: Vec<Number>,
    /// The place of each number.
    pub(super) places: Vec<Place>,
    pub lines: Vec<(String, Option<Shape>)>,
    /// The shape of the whole text.
    pub wording: Shape,
    pub prompt: Shape,
    last_text: String,
    /// The lines that were answered with more than Enter, whose numbers belong to a question.
    pub(super) questions: Vec<usize>,
    pub stop: Stop,
}

impl Screen {
    pub fn of(passage: &Passage, heap_pattern: Option<&Regex>) -> Self {
        let (original, last_text) = (passage.text(), passage.last_text().to_owned());
        let text = plain(&original);
        let mut numbers = numbers(&text);
        let picked = heap_pattern.and_then(|pattern| {
            let heap = pattern.captures_iter(&original).last()?.get(1)?;
            let line = original[..heap.start()].matches('\n').count();
            let value = plain(heap.as_str()).trim().parse().ok()?;
            Some(Number { value, slot: Shape::PATTERN, line })
        });
        numbers.extend(picked);
        let places = numbers.iter().enumerate().map(|(index, number)| {
            let count = |among: &[Number]| among.iter().filter(|it| it.slot == number.slot).count();
            (number.slot, count(&numbers), count(&numbers[..index]))
        });
        let (mut questions, mut line) = (Vec::new(), 0);
        for pair in passage.0.windows(2) {
            let text = &pair[0].reply.text;
            if pair[1].input != Some(Input::Line(String::new())) {
                questions.push(line + text.trim_end().matches('\n').count());
            }
            line += text.matches('\n').count() + 2;
        }
        Self {
            questions,
            take: passage.take(),
            places: places.collect(),
            numbers,
            lines: text.lines().map(|line| (line.to_owned(), Shape::of(line))).collect(),
            wording: Shape::of(&text).unwrap_or_default(),
            prompt: prompt_shape(&last_text),
            last_text,
            stop: passage.stop().clone(),
        }
    }

    /// What the program printed after the last input of a passage.
    pub fn of_last_reply(passage: &Passage) -> Self {
        Self::of(&Passage(passage.0.last().cloned().into_iter().collect()), None)
    }

    /// Two replies that the same `print` statements have made have the same layout.
    pub fn layout(&self) -> (Shape, usize) {
        (self.wording, self.numbers.iter().filter(|number| !number.slot.is_drawn()).count())
    }

    pub fn is_crash(&self) -> bool {
        matches!(self.stop, Stop::Crash(_) | Stop::OutOfMemory { .. })
    }

    pub fn is_prompt(&self) -> bool {
        self.stop == Stop::Prompt
    }

    pub fn question(&self) -> Question {
        Question::of(&self.last_text)
    }

    pub fn line_of(&self, number: &Number) -> &str {
        self.lines.get(number.line).map_or("", |(text, _)| text)
    }

    pub fn shapes(&self) -> impl Iterator<Item = Shape> {
        self.lines.iter().filter_map(|(_, shape)| *shape)
    }

    pub(super) fn at(&self, place: Place) -> Option<&Number> {
        self.numbers.get(self.places.iter().position(|other| *other == place)?)
    }

    /// The first number in a slot, or a later one.
    pub(super) fn nth(&self, slot: Shape, index: usize) -> Option<&Number> {
        self.numbers.iter().filter(|number| number.slot == slot).nth(index)
    }
}
