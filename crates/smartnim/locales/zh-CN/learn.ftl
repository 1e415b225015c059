entry-done = 已完成
grid-key = # 必败，@ 当前
key-open = 打开
key-answer = 作答
key-whole = 查看全文
ask-chapter = 学第几章（直接回车学第 { $due } 章）
ask-choice = 请选 A 到 { $last }
ask-onward = { $onward }（回车）
learn-command = { $invitation }（smartnim learn { $chapter }）
learn-help =
    请输入走法或选项前的字母，也可以输入：
    {"  "}hint  提示：先给一点启发，再问一次就给出走法
    {"  "}skip  跳过：在教程里直接看答案，或者跳过一局
    {"  "}back  上一步：在教程里回到上一步
    {"  "}quit  退出
