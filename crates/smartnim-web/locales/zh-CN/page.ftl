page-play = 对局
page-sections = 栏目
page-dark = 深色主题
page-change = 更改玩法
page-board = 棋盘
page-your-move = 你的走法
page-take = 拿走
page-more = 多拿一些
page-fewer = 少拿一些
page-knock = 击倒
page-split = 分开
page-left = 向左移一位
page-right = 向右移一位
page-close = 关闭
page-next-puzzle = 下一题
page-previous-move = 上一步
page-next-move = 下一步
page-back = 回到对局
page-why = 原理
page-why-counts = 终局之前查看，算作用过提示。
page-losing = 轮到谁拿谁必败
page-winning = 必胜
page-best = 必胜的一步
page-value = SG 值
page-start = 开始
page-numbers = 规则参数
page-drawn-heaps = 随机，或输入 3 4 5
page-retry-slip = 重走那一步
page-share-short = 分享
page-share = 分享与保存
page-link = 本局的链接
page-link-explained = 别人打开这个链接，开局和你一样；只要走法相同，电脑的应对也相同。
page-link-has-moves = 链接里带着到目前为止的走法，打开就是现在的局面。可以发给朋友接着下，也可以发给别人复盘。
page-link-to-start = 开局的链接（不带走法）
page-copy-start = 复制开局的链接
page-send = 发送这一步
page-link-copied = 链接已复制
page-explore = 推演
page-more-settings = 更多：其他规则和种子
page-not-opened = 这一局还没有打开，因为 SG 值还没算完。
page-keep-waiting = 继续计算
page-link-local = 本页是从文件打开的。要在别的电脑上用，请把 # 及其后的内容接在那台电脑上的文件地址后面。
page-copy-link = 复制链接
page-record = 棋谱文件
page-record-explained = 与终端程序的棋谱文件通用。
page-download = 下载
page-not-downloaded = 没有得到文件？微信等应用内置的浏览器可能无法下载，网页也无从得知。可以改为复制棋谱：粘贴到文本文件里，就和下载的一样能打开。
page-record-text = 棋谱文本
page-open = 打开棋谱
page-file-unreadable = 浏览器无法读取这个文件。
page-not-saved = 浏览器的存储已禁用或已满，对局不会保存。你可以照常玩，需要保留棋谱的话请手动下载。
page-tabulating = 正在计算 SG 值…
page-tabulating-why = 要按这条规则走得分毫不差，电脑得先算出每个更小的堆的 SG 值。不想等，可以关闭这个窗口。
page-latest-games = 最近的对局
page-xor = 异或
page-remainder = 余数

page-present = 演示
page-before-move = 拿之前
page-after-move = 拿之后
page-pass = 不，让电脑先拿
page-daily = 每日一题

page-course-title = 自己发现必胜的办法
page-course-explained = 每章大约五分钟，从第一章学起，不需要任何基础。
page-contents = 目录
page-done = 已完成
page-begin-here = 从这里开始
page-copy = 复制
page-copied = 已复制。
page-copy-by-hand = 浏览器不允许自动复制。文字已选中，请手动复制。
page-progress-damaged = 保存的进度已损坏，将重新记录。原来的内容仍然保留，对局不受影响。
page-progress-newer = 进度是更新的版本保存的。为了不破坏它，新的进度不会保存。
page-progress-not-saved = 浏览器的存储被禁用或已满，进度没有保存。

page-guide = { $heaps ->
        [1] 点按或滑动来选石子，也可以输入个数。
       *[other] 点按或滑动来选石子，也可以输入堆的字母和个数。
    }
page-guide-pins = 点一下要击倒的瓶；想击倒两个，就再点它旁边的一个。
page-guide-cut = 想从哪里把一堆分成两堆，就点哪里。
page-guide-take-or-cut = 点石子是拿走，点两颗石子之间是从那里分成两堆。
page-guide-take = 点按或滑动来选要拿的石子。从中间拿，这一堆就会分成两堆。
page-piece-name = { $label } 堆有 { $size } 个
page-how-to-move = 先点石子或输入个数，再按“拿走”。在石堆上，方向键选个数，回车键拿走，Esc 键放回。还可以输入“提示”“原理”“悔棋”“恢复”，对局结束后可以输入“复盘”或“重试”。
page-range = { $least } 到 { $most }
page-example = 如 { $example }
page-selected = { $deed }，剩下 { $left }？
page-heap-name = { $heaps ->
        [1] 这一堆
       *[other] { $label } 堆
    }有 { $size } 个；可拿个数：{ $range }
page-heap-value = { $count ->
        [0] 还没有选
       *[other] 已选 { $count } 个
    }
page-move-number = 第 { $number } 步

page-offer = 从这个链接开始的一局还没下完：{ $progress }。
page-go-on = 接着下
page-bad-link = 这个链接无法使用，先玩另一局吧。{ $cause }
page-bad-lang = 本页没有“{ $name }”这种语言，可用的语言是 zh 和 en。
page-link-is-old = 这是本局较早的链接。这里显示的是最新的局面。
page-link-too-long = 一个链接最多只能带 { $most } 步。
page-link-part = “{ $part }”：{ $cause }
page-link-unknown = 没有这项设置。可用的设置有 { $names }。
page-link-repeated = 这项设置写了两次。
page-link-switch = 这项设置只能是 true 或 false。
page-link-no-computer = 双人对战不能设置 level 和 first。
page-bad-record = 打不开“{ $name }”。{ $cause }
page-unreadable = 有 { $count } 局存档无法读取，已原样保留，不计入战绩。
