//! Answers a program's questions until it asks for a move.

use super::Plan;
use crate::dialogue::{Dialogue, Input, Patience, Stop};
use crate::game::{Mode, Passage, Setup, Step};
use crate::reading::{Question, classify, prompt_shape};

const MOST_QUESTIONS: usize = 12;
const HEAP_MARK: &str = "{heap}";
/// The exercise promises nothing about starting below this.
const USUAL_LEAST_HEAP: u64 = 10;

pub(super) fn open(dialogue: &mut dyn Dialogue, plan: &Plan, given: &[String]) -> (Setup, Passage) {
    let reply = dialogue.listen(Patience::START);
    let mut opening = Passage { steps: vec![Step { input: None, reply }] };
    let mut setup = Setup::default();
    let mut heap_prompt: Option<String> = None;
    let mut previous: Option<(String, String)> = None;
    let mut heap_was_last = false;
    while opening.stop() == Stop::Prompt {
        let (prompt, asked) = (opening.last_text(), opening.steps.len() - 1);
        let shape = prompt_shape(prompt);
        let had_heap = setup.heap.is_some();
        let answer = match given.get(asked) {
            Some(answer) if answer.contains(HEAP_MARK) => {
                let heap = choose_heap(plan, &classify(prompt, ""), &mut setup);
                answer.replace(HEAP_MARK, &heap.to_string())
            }
            Some(answer) => answer.clone(),
            None => match answer(classify(prompt, &opening.text()), prompt, plan, &mut setup) {
                Some(answer) => answer,
                None if heap_was_last && asks_for_heap_again(prompt, heap_prompt.as_deref()) => {
                    setup.heap_refused = true;
                    setup.give_up(prompt);
                    break;
                }
                None => break,
            },
        };
        let exchange = Some((shape.clone(), answer.clone()));
        let is_repeated = exchange == previous && !answer.is_empty() && asked >= given.len();
        if is_repeated && same_question(&opening) || asked >= MOST_QUESTIONS + given.len() {
            setup.give_up(prompt);
            break;
        }
        heap_was_last = !had_heap && setup.heap.is_some();
        if heap_was_last {
            heap_prompt = Some(shape);
        }
        previous = exchange;
        let input = Input::Line(answer);
        dialogue.send(&input);
        opening.steps.push(Step { input: Some(input), reply: dialogue.listen(Patience::START) });
    }
    let is_unusual = setup.heap.is_some_and(|heap| heap < USUAL_LEAST_HEAP);
    setup.heap_refused |= opening.stop() != Stop::Prompt && (heap_was_last || is_unusual);
    (setup, opening)
}

/// `None` where the prompt is taken to ask for a move.
fn answer(question: Question, prompt: &str, plan: &Plan, setup: &mut Setup) -> Option<String> {
    match question {
        Question::Heap { .. } | Question::HeapOrMove if setup.heap.is_some() => None,
        Question::HeapOrMove if !plan.assume_heap_question => None,
        Question::Heap { .. } | Question::HeapOrMove => {
            Some(choose_heap(plan, &question, setup).to_string())
        }
        Question::Mode { smart, dumb } => {
            setup.mode = if plan.dumb { Mode::Dumb } else { Mode::Smart };
            Some(if plan.dumb { dumb } else { smart })
        }
        Question::Level { last } => {
            setup.mode = Mode::Guessed;
            setup.puzzling = Some(prompt.to_owned());
            Some(last)
        }
        Question::Starter { human, computer } => {
            setup.computer_first = plan.computer_first;
            Some(if plan.computer_first { computer } else { human })
        }
        Question::Formality(answer) => Some(answer),
        Question::Move | Question::Unknown => None,
    }
}

fn choose_heap(plan: &Plan, question: &Question, setup: &mut Setup) -> u64 {
    let mut heap = plan.heap;
    if let Question::Heap { least, most } = *question {
        setup.heap_range = (least, most);
        heap = heap.max(least.unwrap_or(heap)).min(most.unwrap_or(u64::MAX));
    }
    setup.heap = Some(heap);
    heap
}

fn asks_for_heap_again(prompt: &str, heap_prompt: Option<&str>) -> bool {
    let question = classify(prompt, "");
    heap_prompt == Some(&prompt_shape(prompt)) && question != Question::Move
        || prompt.trim().is_empty()
        || crate::reading::complains(prompt) && matches!(question, Question::Heap { .. })
}

/// Two menus may end in the same "Your choice:" and want the same key.
fn same_question(opening: &Passage) -> bool {
    let question = |step: &Step| classify(&step.reply.text, "");
    matches!(opening.steps.as_slice(), [.., earlier, later] if question(earlier) == question(later))
}

impl Setup {
    fn give_up(&mut self, prompt: &str) {
        self.stuck = true;
        self.puzzling = Some(prompt.to_owned());
    }
}
