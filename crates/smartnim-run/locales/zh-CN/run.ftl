system-error = 无法运行：{ $detail }
unknown-file-type = 这不是 Python、Java、C 或 C++ 源文件。
no-source = 这里没有 Python、Java、C 或 C++ 程序。
missing-tool = 找不到 { $detail }。请先安装，或把它加入 PATH。
needs-python-2 = 这是 Python 2 程序，而这台电脑没有安装 Python 2。
missing-part = 程序要用的东西这里没有：{ $detail }
compile-error = 编译没有通过。
advice-command = 也可以自己指定运行方式：smartnim check -- 命令
