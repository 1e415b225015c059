about-solve = 判断一个局面谁赢，并给出必胜的一步和理由
usage-solve =
    smartnim solve HEAP... [选项]
    smartnim solve --batch FILE [选项]
after-solve =
    示例:
    {"  "}smartnim solve 100
    {"  "}smartnim solve 3 4 5 --rule classic --last loses
    {"  "}smartnim solve --batch 局面.csv --rule half-strict
help-solve-heaps = 每堆的物品数
help-solve-limit = 用于 fibonacci：这一步最多能拿几个
help-solve-all = 列出所有必胜的走法，最多 1000 种
help-solve-columns = 配合 --batch：指定哪几列是物品数，例如 2,3,4 或 a,b,c
help-solve-contest = 配合 --batch：按竞赛题的格式读入，先是数据组数，再是每组的堆数和各堆数量
help-solve-batch = 批量求解文本或 CSV 文件，每行一个局面；- 表示标准输入

about-table = 列出一条规则下的必胜和必败局面
usage-table = smartnim table [选项]
help-table-to = 列到多少个物品为止（默认 16）
help-table-csv = 输出 CSV

about-period = 寻找并证明一条规则的 SG 值的周期
usage-period = smartnim period [选项]
after-period =
    示例:
    {"  "}smartnim period --rule kayles
    {"  "}smartnim period --rule set:2,4,7
    {"  "}smartnim period --rule octal:0.6 --to 500000
help-period-to = 算到多少个物品为止（默认以几秒钟的计算量为限）

about-simulate = 让各个难度两两对战，统计胜率
usage-simulate = smartnim simulate [HEAP...] [选项]
help-simulate-heaps = 每堆的物品数；不写则每局随机决定物品数和先手
help-simulate-games = 每组对战的局数（默认 10000）
help-simulate-csv = 输出 CSV
