uncontained-stakes =
    这些程序中有 { $count } 个无法在这个系统上隔离。它们会以你的权限运行，
    能读取、修改、删除你的文件和其他同学的作业，也能通过网络把它们发出去。
    Linux 5.13 及以上能隔离所有程序；改用虚拟机或备用账户也能减少损失。
uncontained-question = 仍然运行吗？请输入 yes 或 no，再按回车。
uncontained-refused = 没有运行任何程序。如果仍要运行，请加上 --uncontained。
