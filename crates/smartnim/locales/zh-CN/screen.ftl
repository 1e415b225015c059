ending = 最后拿的人{ $last ->
        [loses] 输
       *[wins] 赢
    }
ending-with-splits = 最后走的人{ $last ->
        [loses] 输
       *[wins] 赢
    }
replay = 重玩这一局：{ $command }
too-small = 请把窗口放大到至少 40 列、12 行。
too-long = 输入超过了 { $most } 个字符。
busy = 正在处理…{ $percent ->
        [0] {""}
       *[other] {" "}{ $percent }%
    }（Ctrl-C 退出）

space = 空格
mouse = 鼠标
key-quit = 退出
key-back = 返回
key-menu = 菜单
key-why = 原理
key-more = 查看全文
key-rules = 其他规则
key-computer = 人机对战
key-other-language = English
key-heap = 选堆
key-place = 位置
key-amount = 数量
key-move = 移动
key-change = 更改
key-accept = 确定
key-ending = 输赢
key-scroll = 滚动
key-step = 翻看
key-mistake = 下一处失误
key-challenge = 下一关
key-next = 下一题

start = Enter  开始
heaps-random = 随机，也可直接输入
heaps-random-winnable = 随机（保证你有办法赢），也可直接输入
rule-type-numbers = 直接输入即可修改数字。

left = 还剩 { $size } 个
more-heaps = 还有 { $count } 堆
no-moves = 还没有人拿
legend-takeable = 可以拿
legend-out-of-reach = 不能拿
legend-selected = 已选中
legend-just-taken = 刚被拿走

may-take = { $choices ->
        [0] { $heap } 堆不能再拿
       *[other] { $heaps ->
            [1] {""}
           *[other] { $heap } 堆
        }可拿 { $range } 个
    }
moved-briefly = { $player ->
       *[human] 你
        [computer] 电脑
        [player1] 玩家一
        [player2] 玩家二
    }{ $deed }。
take-leaving = { $deed }，剩下 { $left }
how-one-heap = 输入数字，或用方向键、鼠标选择
how-heaps = 输入 b3 这样的走法，或用方向键、鼠标
how-together = 输入 a2 b2 之类，或用方向键、鼠标
how-place = 用方向键、鼠标选择，或输入如 { $example }
choose-place = 请选位置
hint-again = 再按一次 { $key } 可以看详解。
retry-from = 从第 { $number } 步重试
move-of = 第 { $number } 步，共 { $count } 步
puzzle-right = 正确
puzzle-wrong = 错误

explain-amount = 少拿或多拿；也可用 PgUp、PgDn、Home、End
explain-place = 沿着一排移动；PgUp、PgDn 移得更远
explain-size = 在那里多拿或少拿
explain-type-place = b3+4 表示让 B 堆剩下 3 个和 4 个；b2@5 表示从它的第 5 个起拿 2 个
explain-mouse-place = 点一下选中物品或空隙，再点一下就走这一步
explain-heap = 换一堆
explain-type = 输入个数，或完整的走法：b3、a2 b2
explain-space = 同时从这一堆拿；再按一次取消
explain-enter = 拿走选中的物品
explain-mouse = 点一下选择，再点一下拿走
explain-hint = 提示：先给思路，再给走法
explain-why = 原理：讲解局面；终局之前查看，算作用过提示
explain-explore = 推演：替双方走棋；终局之前使用，算作用过提示
explain-undo = 悔棋：回到你的上一回合
explain-redo = 恢复：撤回刚才的悔棋
explain-rematch = 再来一局：设置不变，重新开始
explain-language = 切换中文和英文
explain-moves = 查看棋谱
explain-quit = 退出；每一步都会自动保存
explain-review = 对局结束后：逐步复盘
explain-retry = 对局结束后：从失误处重试
explain-challenge = 获胜之后：挑战下一个难度或下一种规则
explain-escape = 取消选择，或返回
explain-function-keys = 字母被用作堆名或被输入法占用时，请改用功能键。
key-chapter = 去第 { $number } 章学怎么赢
