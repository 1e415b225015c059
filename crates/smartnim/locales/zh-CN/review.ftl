opponent = 难度：{ $level }
unfinished = 这一局还没有下完。
column-number = 步数
column-player = 谁拿
column-faced = 局面
column-took = 拿走
column-verdict = 评价
column-better = 应该拿
