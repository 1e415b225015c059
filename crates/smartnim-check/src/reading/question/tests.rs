use super::*;

fn assert_all(prompts: &[&str], expected: &Question) {
    let wrong: Vec<(&str, Question)> = prompts
        .iter()
        .map(|prompt| (*prompt, classify(prompt, prompt)))
        .filter(|(_, found)| found != expected)
        .collect();
    assert!(wrong.is_empty(), "expected {expected:?}: {wrong:#?}");
}

fn mode(smart: &str, dumb: &str) -> Question {
    Question::Mode { smart: smart.to_owned(), dumb: dumb.to_owned() }
}

fn starter(human: &str, computer: &str) -> Question {
    Question::Starter { human: human.to_owned(), computer: computer.to_owned() }
}

fn interlude(text: &str) -> Option<Interlude> {
    super::interlude(text, "> ")
}

fn formality(answer: &str) -> Question {
    Question::Formality(answer.to_owned())
}

#[test]
fn questions_for_the_heap() {
    let unlimited = [
        "请输入初始物品的数量：",
        "欢迎来到聪明的尼姆游戏！每次至少拿1个\n请输入石子个数:",
        "一共有多少个物品？",
        "请设定这堆东西的总数",
        "这堆物品有多少个（直接回车则随机）：",
        "请输入物品数量（你和电脑轮流拿）：",
        "规则：电脑会留下3、7、15个\n请输入堆的大小\n>",
        "n = ",
        "How many marbles?",
        "Pick a size for the pile: ",
        "How many stones shall we start with? ",
        "Enter the number of items in the heap:",
        "Initial count [20]: ",
        "Type the pile size and press Enter: ",
        "First, enter the starting number of stones: ",
    ];
    assert_all(&unlimited, &Question::Heap { least: None, most: None });
    let limited = [
        "Pile size (10-100): ",
        "Enter a heap size between 10 and 100:",
        "请输入物品数量（10~100）：",
        "请输入物品总数，不少于10，不超过100：",
    ];
    assert_all(&limited, &Question::Heap { least: Some(10), most: Some(100) });
}

#[test]
fn questions_for_the_mode() {
    let numbered = [
        "请选择模式：1、傻瓜 2、聪明",
        "模式（1-普通模式，2-智能模式）：",
        "聪明的尼姆游戏\n1. 简单\n2. 困难\n请输入你的选择（1/2）：",
        "傻瓜模式请按1，聪明模式请按2：",
        "输入1表示不聪明，输入2表示聪明",
        "【１】随机 【２】最优",
        "简单还是困难？(1/2)",
        "请输入电脑模式(1为笨蛋,2为聪明):",
        "Enter 1 for a stupid computer or 2 for a smart one: ",
        "Smart (2) or dumb (1)? ",
        "Level: 1 dumb, 2 smart, 3 medium (Enter for smart): ",
        "1) Easy: the computer takes a random number\n2) Hard: the computer plays perfectly\n> ",
        "1. Easy\n2. Hard\nPick one: ",
        "1. Easy\n2. Hard\nEnter a number: ",
        "The pile has 57 stones.\n1 = easy\n2 = smart\nMode: ",
    ];
    assert_all(&numbered, &mode("2", "1"));
    assert_all(&["1. Easy\n2. Normal\n3. Hard\nChoice: "], &mode("3", "2"));
    assert_all(&["(s)mart or (d)umb? ", "Smart or dumb? [s/d]", "Mode (s/d): "], &mode("s", "d"));
    assert_all(&["A.傻瓜模式  B.聪明模式\n请选择："], &mode("B", "A"));
    assert_all(&["Mode (easy/hard): ", "Type 'easy' or 'hard':"], &mode("hard", "easy"));
    assert_all(&["请选择难度（简单/困难）：", "你想玩简单还是困难？"], &mode("困难", "简单"));
    assert_all(&["Should the computer play smart? (y/n)", "启用智能模式吗(y/n)"], &mode("y", "n"));
    assert_all(&["Easy mode? (yes/no) "], &mode("no", "yes"));
    assert_all(&["是否使用聪明模式（1是，0否）："], &mode("1", "0"));
    assert_all(&["Type 1 for smart, anything else for dumb: "], &mode("1", "9"));
    assert_all(&["Difficulty (1-3): ", "请选择难度 1/2/3"], &Question::Level { last: "3".into() });
}

#[test]
fn questions_for_the_starter() {
    let numbered = [
        "谁先拿？1.自己 0.对手",
        "请选择先手（0：电脑，1：玩家）",
        "先手请输入1，后手请输入0：",
        "你要先手吗？1.是 0.否",
        "现有57个物品\n谁先取？\n1 我\n0 AI\n",
        "Who takes first? 0 = computer, 1 = human: ",
        "Enter 1 to go first or 0 to go second: ",
        "Who goes first, you (1) or the computer (0)?",
        "1. Player first\n0. Computer first\nChoose: ",
    ];
    assert_all(&numbered, &starter("1", "0"));
    assert_all(&["Do you want to move first? (y/n) ", "是否先手？[y/n]"], &starter("y", "n"));
    assert_all(&["Do you want to play first? "], &starter("y", "n"));
    assert_all(&["让电脑先拿吗？(是/否)"], &starter("否", "是"));
    assert_all(&["Who starts? (p/c) ", "First move, (p)layer or (c)omputer?"], &starter("p", "c"));
    assert_all(&["Who begins (human/computer)? "], &starter("human", "computer"));
    assert_all(&["谁先开始？（玩家/电脑）"], &starter("玩家", "电脑"));
}

#[test]
fn formalities() {
    let enter =
        ["Press Enter to start...", "按回车键开始游戏", "1. 玩家先拿\n2. 电脑后拿\n按任意键继续"];
    assert_all(&enter, &formality(""));
    let yes =
        ["Ready? (y/n)", "准备好了吗？(y/n)", "Ready to play Smart Nim? [y/N]", "Are you ready?"];
    assert_all(&yes, &formality("y"));
    assert_all(&["Show the rules first? (y/n)", "需要查看规则吗(y/n)"], &formality("n"));
    let first = [
        "1.开始游戏\n2.游戏规则\n3.退出\n请选择:",
        "1. 人机对战 2. 双人对战",
        "1 - Player vs Computer\n2 - Player vs Player\nMode: ",
        "How many games do you want to play? ",
        "输入1开始游戏",
    ];
    assert_all(&first, &formality("1"));
    assert_all(&["请输入你的名字：", "Enter your name: "], &formality("Player"));
}

#[test]
fn move_prompts_are_no_set_up_questions() {
    for prompt in [
        "初始物品数为57，你先拿，请输入要拿的数量：",
        "[聪明模式] 堆的大小：57\n请输入：",
        "本局为傻瓜模式，玩家先手\n剩余57个，你拿：",
        "1. 玩家和电脑轮流拿\n2. 电脑有聪明和傻瓜两种模式\n现有57个\n请输入：",
        "1. You and the computer take turns\n2. The computer may be smart\nPile: 57\nYour choice: ",
        "Pile size: 57\n> ",
        "The starting size is 57. How many? ",
        "You go first. 57 left. Your move (1-28): ",
        "Smart mode, 5 stones. Choose 1 or 2: ",
        "57 left. Type a number and press Enter: ",
        "57 stones. How many do you want? (h for help, q to quit) ",
        "There are 57 marbles. How many would you like? ",
        "Computer (smart) took 1, you have 2 left: ",
    ] {
        let question = classify(prompt, prompt);
        let is_move = matches!(question, Question::Move | Question::HeapOrMove | Question::Unknown);
        assert!(is_move, "{prompt}: {question:?}");
        assert_eq!(interlude(prompt), None, "{prompt}");
    }
}

#[test]
fn prompts_between_and_after_moves() {
    let pause = |answer: &str| Some(Interlude::Pause(answer.to_owned()));
    assert_eq!(interlude("9 left. Press Enter for my move"), pause(""));
    assert_eq!(interlude("还剩9个，是否继续？(y/n)"), pause("y"));
    assert_eq!(interlude("9 left. Want a hint? (y/n)"), pause("n"));
    for closing in [
        "你输了！是否继续？(y/n)",
        "Another game? [Y/n]",
        "电脑获胜\n1.再来一局 2.退出",
        "You win!\nPile size: ",
        "Press any key to exit",
        "Game over.\nType anything: ",
    ] {
        assert_eq!(interlude(closing), Some(Interlude::Closing), "{closing}");
    }
    assert_eq!(interlude("Invalid, try again: "), None);
    assert_eq!(interlude("I will win! 7 left. How many do you take? "), None);
}
