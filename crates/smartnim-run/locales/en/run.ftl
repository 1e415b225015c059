system-error = It could not be run: { $detail }
unknown-file-type = This is not a Python, Java, C or C++ source file.
no-source = There is no Python, Java, C or C++ program here.
missing-tool = { $detail } was not found. Install it, or add it to PATH.
needs-python-2 = It is written in Python 2, which is not installed.
missing-part = It needs something that is missing here: { $detail }
compile-error = It does not compile.
advice-command = To run it another way: smartnim check -- COMMAND
