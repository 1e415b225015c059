//! The words that are understood at a prompt, in either language.

use smartnim_core::fold_width;

/// A word typed instead of a move or an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "each variant is its word")]
pub enum Word {
    Help,
    Hint,
    Undo,
    Redo,
    Review,
    Retry,
    Why,
    Explore,
    Quit,
    Yes,
    No,
}

const SPELLINGS: [(Word, &[&str]); 11] = [
    (Word::Help, &["help", "?", "帮助", "幫助"]),
    (Word::Hint, &["hint", "提示"]),
    (Word::Undo, &["undo", "悔棋", "撤销"]),
    (Word::Redo, &["redo", "恢复", "恢復", "重做"]),
    (Word::Review, &["review", "复盘", "復盤"]),
    (Word::Retry, &["retry", "重试", "重試"]),
    (Word::Why, &["why", "原理"]),
    (Word::Explore, &["explore", "推演"]),
    (Word::Quit, &["quit", "q", "exit", "退出"]),
    (Word::Yes, &["yes", "y", "是", "好", "要"]),
    (Word::No, &["no", "n", "否", "不", "不要"]),
];

impl Word {
    /// The word that a line consists of, if any.
    pub fn read(line: &str) -> Option<Self> {
        let line = fold_width(line);
        let line = line.trim_end_matches(['.', '!']);
        SPELLINGS.iter().find(|(_, spellings)| spellings.contains(&line)).map(|(word, _)| *word)
    }

    /// Whether a text is a word, or the beginning of one.
    pub fn begins_with(text: &str) -> bool {
        let text = fold_width(text);
        SPELLINGS.iter().flat_map(|(_, spellings)| *spellings).any(|word| word.starts_with(&text))
    }
}
