//! Ways in which programs word the game.
//!
//! `{n}` is the heap, `{max}` the most that may be taken, `{t}` the take just made or tried,
//! `{was}` the heap before it, `{round}` a count of the moves and `{picture}` a drawing.

#[derive(Debug)]
pub struct Dialect {
    pub greeting: &'static str,
    pub prompt: &'static str,
    pub after_player: &'static str,
    pub after_computer: &'static str,
    pub refusal: &'static str,
    /// A question after the last move, if any.
    pub closing: &'static str,
}

const SILENT: Dialect = Dialect {
    greeting: "",
    prompt: "{n}> ",
    after_player: "",
    after_computer: "",
    refusal: "",
    closing: "",
};

pub const DIALECTS: [Dialect; 16] = [
    SILENT,
    Dialect {
        greeting: "规则：每次至少拿1个，最多拿一半。电脑会设法留下3、7、15、31或63个。\n",
        prompt: "现在有{n}个物品，请输入要拿走的个数（1-{max}）：",
        after_player: "你拿走了{t}个，还剩{n}个\n",
        after_computer: "电脑拿走了{t}个，还剩{n}个\n",
        refusal: "输入不合法，请输入1到{max}之间的整数\n",
        closing: "再来一局吗？(y/n)",
    },
    Dialect {
        greeting: "The pile starts with {n} marbles.\n",
        prompt: "How many marbles do you remove? ",
        after_player: "{n} marbles left.\n",
        after_computer: "I remove {t}.\n{n} marbles left.\n",
        refusal: "{t} is no good.\n",
        ..SILENT
    },
    Dialect {
        prompt: "Round {round}\n{picture}\nPile={n}, you may remove {max} or fewer. Player 1: ",
        after_computer: "Player 2 removes {t}\n",
        refusal: "No!\n",
        closing: "Type anything to leave: ",
        ..SILENT
    },
    Dialect {
        greeting: "初始数量：{n}\n",
        prompt: "你拿：",
        after_player: "剩余{n}\n",
        after_computer: "电脑拿{t}\n",
        refusal: "重新输入\n",
        ..SILENT
    },
    Dialect { prompt: "剩余数量: {n}.0\n可以拿的数量: {max}.0\n请输入:", ..SILENT },
    Dialect {
        greeting: "{n} stones.\n",
        prompt: "Your move:\n",
        after_computer: "{n} stones remain after my taking {t} of the {was}.\n",
        refusal: "Pick from 1 up to {max}.\n",
        closing: "1. Rematch\n2. Quit\n",
        ..SILENT
    },
    Dialect {
        greeting: "heap: {n}\n",
        prompt: "take? ",
        after_player: "human: {was} -> {n}\n",
        after_computer: "robot: {was} -> {n}\n",
        refusal: "still {n}\n",
        ..SILENT
    },
    Dialect {
        prompt: "====== 第{round}轮 ======\n{n}\n轮到你了（不能超过{n}的一半）\n",
        after_computer: "轮到电脑\n{t}\n",
        refusal: "违反规则！\n",
        closing: "按回车退出",
        ..SILENT
    },
    Dialect {
        greeting: "Nim 2024, by student no. 20240117\nThere are {n} items.\n",
        prompt: "The last item loses. Enter your number (at least 1, at most {max}): ",
        after_player: "OK, {t} taken.\n",
        after_computer: "The computer sees {was} items.\nOK, {t} taken.\nThere are {n} items.\n",
        refusal: "There are {n} items. Try again.\n",
        ..SILENT
    },
    Dialect {
        prompt: "当前堆大小为{n}，您想拿多少？",
        after_computer: "当前堆大小为{was}，计算机拿了{t}个。\n",
        refusal: "请输入1~{max}\n",
        closing: "是否继续？1.是 2.否",
        ..SILENT
    },
    Dialect {
        greeting: "一共{n}个\n",
        prompt: "请拿取：",
        after_computer: "对方拿了{t}个\n",
        refusal: "不行\n",
        ..SILENT
    },
    Dialect {
        prompt: "| left: {n} | limit: {max} | turn: {round} |\n? ",
        after_player: "-{t}\n",
        after_computer: "-{t}\n",
        ..SILENT
    },
    Dialect {
        prompt: "Now it's your turn, and we have {n} left.\nPlease input the number you want to take:",
        refusal: "Error. The number must be between 1 and {max}\n",
        ..SILENT
    },
    Dialect {
        greeting: "物品数 {n}\n",
        prompt: "玩家取（1～{max}）：",
        after_player: "玩家取后物品数 {n}\n",
        after_computer: "电脑取 {t} 个后物品数 {n}，你输定了\n",
        refusal: "你只能取1～{max}个\n",
        ..SILENT
    },
    Dialect {
        prompt: "You can take {max} of the {n} matches, or just 1. Matches: ",
        after_computer: "My turn: {was} - {t} = {n}\n",
        refusal: "Can't.\n",
        closing: "Again? ",
        ..SILENT
    },
];
