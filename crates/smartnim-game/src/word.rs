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
    Quit,
    Yes,
    No,
}

impl Word {
    /// The word that a line consists of, if any.
    pub fn read(line: &str) -> Option<Self> {
        Some(match fold_width(line).trim_end_matches(['.', '!']) {
            "help" | "?" | "帮助" | "幫助" => Self::Help,
            "hint" | "提示" => Self::Hint,
            "undo" | "悔棋" | "撤销" => Self::Undo,
            "redo" | "恢复" | "恢復" | "重做" => Self::Redo,
            "review" | "复盘" | "復盤" => Self::Review,
            "retry" | "重试" | "重試" => Self::Retry,
            "quit" | "q" | "exit" | "退出" => Self::Quit,
            "yes" | "y" | "是" | "好" | "要" => Self::Yes,
            "no" | "n" | "否" | "不" | "不要" => Self::No,
            _ => return None,
        })
    }
}
