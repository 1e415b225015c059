position = { $count ->
        [1] 物品数
       *[other] 各堆数量
    }：{ $heaps }
position-with-limit = 物品数：{ $heaps }，这一步最多拿 { $limit } 个
winning-move = 先手必胜：{ $deed }，剩下 { $left }。
no-winning-move = 先手必败：只要对方不出错，怎么拿都会输。
finished = 这一局已经结束，轮到的一方{ $outcome ->
        [win] 赢了
       *[loss] 输了
    }。

all-heading = 必胜的走法：
all-move-leaving = { $deed }，剩下 { $left }
all-count = { $count ->
        [0] 没有必胜的走法。
        [1] 只有这一种。
       *[other] 一共 { $count } 种。
    }
all-first = 以上只是前 { $count } 种，还有更多。

batch-line = 第 { $line } 行：{ $cause }
batch-number = “{ $text }”不能作为物品数。{ $cause }
batch-scientific = “{ $text }”是科学记数法，可能已经丢失精度。请写出完整的数字；在电子表格里，先把单元格设为文本格式，再重新输入。
batch-grouped = “{ $text }”有歧义：既可能是带千位分隔符的一个数，也可能是好几堆。如果是一个数，请只写数字；如果是几堆，请用逗号加空格隔开。
batch-decimal-comma = “{ $text }”有歧义：逗号既可能是小数点，也可能隔开两堆。请使用整数，同一行只用一种分隔符。
batch-grouping-point = “{ $text }”有歧义：这个点既可能是千位分隔符，也可能是小数点。请只写数字。
batch-list-number = “{ $text }”有歧义：既可能是行的序号，也可能是一堆。请去掉序号，或者去掉这个点。
batch-stray-quote = 引号没有配对，或者出现在单元格中间。
batch-too-long = 这一行超过了 { $mebibytes } MiB 的上限。
batch-title-hint = 如果这一行是标题，请在行首加上 #。
batch-title-skipped = 第 { $line } 行含有数字，但已当作标题跳过。
batch-narrow-cell = 电子表格的列太窄、放不下数字时，就会显示成“{ $text }”。请把这一列拉宽后重新保存。
batch-hashes-skipped = 第 { $line } 行已当作注释跳过。如果它是电子表格里放不下数字的单元格，请把这一列拉宽后重新保存。
batch-column = { $number }（{ $name }）
batch-columns-read = 当作物品数读入的列：{ $columns }。
batch-left-out = 忽略的列：{ $columns }。
batch-columns-hint = 如果不对，可以用 --columns 指定。
batch-no-column = 没有“{ $text }”这一列。--columns 后面写列号（从 1 数起）或表头里的列名，例如 2,3,4 或 a,b,c。
batch-column-twice = --columns 重复指定了“{ $text }”这一列。
batch-counting-column = 列 { $column } 逐行加 1，可能只是序号，但已当作一堆读入。请用 --columns 指定哪几列是物品数。
batch-total-row = 最后一行的第一堆正好是上面各行之和，可能是合计行，但已当作局面求解。
batch-looks-like-contest = 这像是竞赛题的输入，有些数表示的是数据组数或堆数，但现在每行都当作一个局面读入了。加上 --contest，就会先读数据组数，再读每组的堆数和各堆数量。
batch-only-titles = 只有文字，没有找到局面。一个局面是一行数字，例如 3 4 5。
batch-empty = 没有需要求解的局面。
batch-not-a-table = 这既不是文本，也不是能读取的工作簿：可能已损坏、已加密，或是不带字节顺序标记的 UTF-16。请另存为 UTF-8 编码的 CSV。
batch-several-sheets = 这个工作簿里不止一张工作表有内容。请把写有局面的那张另存为 CSV。
batch-large-workbook = 工作簿最多 { $mebibytes } MiB、{ $rows } 行、{ $cells } 个单元格。请把工作表另存为 CSV，CSV 没有这些限制。

contest-surplus = 第一个数表明共有 { $cases } 组数据，但读完之后还有多余的数。
contest-cut = 共有 { $cases } 组数据，但第 { $case } 组还没读完，输入就结束了。
contest-form = --contest 的格式是：先写数据组数，再写每组的堆数和各堆数量。
