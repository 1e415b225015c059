position = { $count ->
        [1] 物品数
       *[other] 各堆数量
    }：{ $heaps }
position-with-limit = 物品数：{ $heaps }，这一步最多拿 { $limit } 个
winning-move = 先手必胜：拿走 { $taken }，剩下 { $left }。
no-winning-move = 先手必败：只要对方不出错，怎么拿都会输。
finished = 这一局已经结束，轮到的一方{ $outcome ->
        [win] 赢了
       *[loss] 输了
    }。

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
batch-ignored = 从表头看，{ $count ->
        [1] 第 { $columns } 列不是
       *[other] 第 { $columns } 列都不是
    }物品数，已忽略。
batch-only-titles = 只有文字，没有找到局面。一个局面是一行数字，例如 3 4 5。
batch-empty = 没有需要求解的局面。
batch-workbook = 这是工作簿或压缩包，不是文本。请先把工作表另存为 CSV。
