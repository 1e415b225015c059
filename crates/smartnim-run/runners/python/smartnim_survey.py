"""Prints the first thing that would keep a program from starting under this interpreter.

Usage: python smartnim_survey.py "MODULE..." SOURCE... It runs none of the program's code.
"""

import os
import sys
from importlib.machinery import SourceFileLoader


def complaint(modules: "list[str]", sources: "list[str]") -> str:
    for path in sources:
        with open(path, "rb") as file:
            source = file.read()
        try:
            compile(source, path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            number = getattr(error, "lineno", None) or 1
            text = b"".join(source.split(b"\n")[number - 1 : number]).decode("utf-8", "replace")
            message = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
            return f'File "{path}", line {number}\n    {text.strip()}\n{message}'
    for name in modules:
        if not any(
            getattr(finder, "find_spec", lambda *_: None)(name, None) for finder in sys.meta_path
        ):
            return "No module named " + name
    return ""


def compile_runner() -> None:
    """Leaves the runner's modules compiled, which spares each of its starts that work."""
    sys.dont_write_bytecode = False
    for name in ("smartnim_game", "smartnim_guard", "smartnim_stand_ins"):
        path = os.path.join(os.path.dirname(__file__), name + ".py")
        SourceFileLoader(name, path).get_code(name)


if __name__ == "__main__":
    compile_runner()
    found = complaint(sys.argv[1].split(), sys.argv[2:])
    os.write(1, ("surveyed\n" + found).encode("utf-8", "replace"))
    os._exit(0)
