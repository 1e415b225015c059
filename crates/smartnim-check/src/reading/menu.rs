//! Finds what to type for each of two meanings in a menu, however it is laid out.

use std::ops::Range;

use lazy_regex::regex;

use super::words::Words;

/// What to type for the first and for the second of two meanings.
pub(super) type Keys = (String, String);

/// Typed where a menu says "anything else".
const ANY_OTHER_KEY: &str = "9";

/// The keys for both `meanings` in `text`, whose full-width forms have been narrowed.
pub(super) fn keys(text: &str, meanings: [Words; 2]) -> Option<Keys> {
    // "(s)mart" becomes "(s) smart".
    let text = regex!(r"[(\[]([A-Za-z])[)\]]([a-z]+)").replace_all(text, "($1) $1$2");
    let menu = Menu { lower: text.to_ascii_lowercase(), text: &text, meanings };
    menu.labelled().or_else(|| menu.listed())
}

/// The keys of a list such as "(1/2/3)" or "1-3", or else of a numbered menu.
pub(super) fn bare_keys(text: &str) -> Vec<String> {
    let lower = text.to_ascii_lowercase();
    key_spans(&lower).into_iter().map(|span| key(text, span)).collect()
}

struct Menu<'a> {
    text: &'a str,
    lower: String,
    meanings: [Words; 2],
}

impl Menu<'_> {
    /// Which meanings stand in `span`, in order. "不聪明" hides the "聪明" in it.
    fn meanings_in(&self, span: Range<usize>) -> Vec<usize> {
        let text = &self.lower[span];
        let mut found: Vec<(Range<usize>, usize)> = (0..2)
            .flat_map(|meaning| self.meanings[meaning].find(text).map(move |at| (at, meaning)))
            .collect();
        found.sort_by_key(|(at, _)| (at.start, std::cmp::Reverse(at.end)));
        found.dedup_by(|later, earlier| later.0.start < earlier.0.end);
        found.into_iter().map(|(_, meaning)| meaning).collect()
    }

    /// "1 dumb, 2 smart" or "dumb (1), smart (2)": whichever labels more keys.
    fn labelled(&self) -> Option<Keys> {
        let spans = key_spans(&self.lower);
        let (mut key_first, mut key_last) = (Vec::new(), Vec::new());
        for (index, span) in spans.iter().enumerate() {
            let line_start = self.lower[..span.start].rfind('\n').map_or(0, |at| at + 1);
            let line_end =
                self.lower[span.end..].find('\n').map_or(self.lower.len(), |at| span.end + at);
            let start = index.checked_sub(1).map_or(0, |it| spans[it].end).max(line_start);
            let end = spans.get(index + 1).map_or(line_end, |next| next.start.min(line_end));
            let labelled = |meaning: &usize| (*meaning, key(self.text, span.clone()));
            key_first.extend(self.meanings_in(span.end..end).first().map(labelled));
            key_last.extend(self.meanings_in(start..span.start).last().map(labelled));
        }
        let orders = if key_last.len() > key_first.len() {
            [key_last, key_first]
        } else {
            [key_first, key_last]
        };
        orders.into_iter().find_map(pair)
    }

    /// "(easy/hard)", "easy or hard? (e/h)" or "简单还是困难（1/2）".
    fn listed(&self) -> Option<Keys> {
        let lists = regex!(
            r#"['"“‘]?\b\w+['"”’]?(?: *(?:/|\||、|,? or |,|或者?|还是) *(?:the )?['"“‘]?\w+['"”’]?)+"#
        );
        let lists: Vec<_> = lists.find_iter(&self.lower).collect();
        lists.iter().rev().find_map(|list| {
            let items = regex!(r"[a-z0-9]+|还是|或者?|[\p{Han}--[或还]]+").find_iter(list.as_str());
            let items: Vec<Range<usize>> = items
                .filter(|item| !matches!(item.as_str(), "or" | "the" | "还是" | "或" | "或者"))
                .map(|item| list.start() + item.start()..list.start() + item.end())
                .collect();
            self.spelled_out(&items).or_else(|| self.abbreviated(&items, list.start()))
        })
    }

    fn spelled_out(&self, items: &[Range<usize>]) -> Option<Keys> {
        pair(items.iter().filter_map(|item| {
            let meaning = *self.meanings_in(item.clone()).last()?;
            let word = &self.text[item.clone()];
            // Chinese has no spaces to part the word from the question around it.
            let found = self.meanings[meaning].find(word).max_by_key(Range::len);
            let is_sentence = !word.is_ascii() && word.chars().count() > 4;
            Some((meaning, found.filter(|_| is_sentence).map_or(word, |at| &word[at]).to_owned()))
        }))
    }

    fn abbreviated(&self, items: &[Range<usize>], list_start: usize) -> Option<Keys> {
        let keys: Vec<&str> = items.iter().map(|item| &self.text[item.clone()]).collect();
        if keys.iter().any(|key| key.len() > 1) {
            return None;
        }
        let by_initial = keys.iter().filter_map(|key| {
            let initial = key.to_ascii_lowercase();
            let spelled = |words: &Words| {
                words.find(&self.lower).any(|at| self.lower[at].starts_with(&initial))
            };
            let by_convention = |words: &Words| {
                let word = match initial.as_str() {
                    "c" => "computer",
                    "d" => "dumb",
                    "e" => "easy",
                    "h" if words.occur_in("hard") => "hard",
                    "h" => "human",
                    "p" => "player",
                    "s" => "smart",
                    _ => "",
                };
                words.occur_in(word)
            };
            let meaning = self.meanings.iter().position(spelled);
            Some((
                meaning.or_else(|| self.meanings.iter().position(by_convention))?,
                (*key).to_owned(),
            ))
        });
        pair(by_initial).or_else(|| {
            let line_start = self.lower[..list_start].rfind('\n').map_or(0, |at| at + 1);
            let named = self.meanings_in(line_start..list_start);
            let in_order = named.iter().copied().zip(keys.iter().map(|key| (*key).to_owned()));
            pair(in_order).filter(|_| named.len() == keys.len())
        })
    }
}

/// Of several smart levels the last is the strongest; of several others the first is the plainest.
fn pair(labelled: impl IntoIterator<Item = (usize, String)>) -> Option<Keys> {
    let labelled: Vec<(usize, String)> = labelled.into_iter().collect();
    let first = &labelled.iter().rfind(|(meaning, _)| *meaning == 0)?.1;
    let second = &labelled.iter().find(|(meaning, key)| *meaning == 1 && key != first)?.1;
    Some((first.clone(), second.clone()))
}

/// Digits that stand alone, letters that are marked as keys, and "anything else".
fn key_spans(lower: &str) -> Vec<Range<usize>> {
    let tokens = regex!(r"[a-z0-9]+|其他|其它|否则").find_iter(lower);
    let is_key = |token: &str, after: &str| match token.as_bytes() {
        [b'0'..=b'9'] => true,
        [_] => regex!(r#"^(?:['"”’]? *[.)\]:=、\p{Han}]|['"”’] | *- | for |-)"#).is_match(after),
        _ => !token.is_ascii() || matches!(token, "else" | "other" | "otherwise"),
    };
    tokens.filter(|it| is_key(it.as_str(), &lower[it.end()..])).map(|it| it.range()).collect()
}

fn key(text: &str, span: Range<usize>) -> String {
    if span.len() == 1 { text[span].to_owned() } else { ANY_OTHER_KEY.to_owned() }
}
