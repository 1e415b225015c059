"""Stands in for what a game uses of Windows, of Jupyter, of an older Python and of the console."""

import builtins
import io
import os
import random
import sys
import types

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# These only tend the console, and take far longer than a game.
CONSOLE_COMMANDS = "cls clear pause color title chcp mode timeout sleep".split()


class Harmless:
    """Any attribute of it is another, and calling it succeeds."""

    def __getattr__(self, name: str) -> "Harmless":
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: object, **__: object) -> int:
        return 1


def lend(sources: bytes) -> None:
    """Sets up the stand-ins that these sources mention."""
    # Any other command is not run either, and seems to have failed.
    vars(os)["system"] = lambda command: 0 if is_for_console(command) else 1
    for name in ("randint", "randrange"):
        vars(random)[name] = accept_whole_floats(vars(random)[name])
    if b"subprocess" in sources or b"popen" in sources:
        skip_console_commands()
    if b"getpass" in sources:
        vars(__import__("getpass"))["getpass"] = lambda prompt="", stream=None: input(prompt)
    if b"msvcrt" in sources or b"winsound" in sources:
        lend_keys_and_sounds()
    if b"windll" in sources or b"WinDLL" in sources:
        lend_windows_libraries()
    if b"IPython" in sources:
        lend_jupyter()
    if b"numpy" in sources:
        # Its random numbers can be seeded only once it is loaded.
        try:
            __import__("numpy.random")
        except ImportError:
            pass


def module(name: str, **members: object) -> types.ModuleType:
    sys.modules[name] = types.ModuleType(name)
    vars(sys.modules[name]).update(members)
    return sys.modules[name]


def is_for_console(command: "Any") -> bool:
    line = command if isinstance(command, str) else " ".join(map(str, command))
    words = [word for word in line.replace(">", " ").lower().split() if word not in ("cmd", "/c")]
    return not words or words[0] in CONSOLE_COMMANDS


def skip_console_commands() -> None:
    import subprocess

    class Finished:
        def __init__(self, args: object) -> None:
            self.args, self.returncode, self.stdout = args, 0, io.StringIO()
            self.wait = self.poll = self.kill = lambda *_, **__: 0
            self.communicate = lambda *_, **__: ("", "")

        def __enter__(self) -> "Finished":
            return self

        def __exit__(self, *_: object) -> None:
            pass

    class Popen(subprocess.Popen):  # type: ignore[type-arg]
        def __new__(cls, args: "Any", *_: object, **__: object) -> "Any":
            return Finished(args) if is_for_console(args) else super().__new__(cls)

    vars(subprocess)["Popen"] = Popen


def accept_whole_floats(draw: "Any") -> "Any":
    """Until Python 3.12 `randint(1, 8.0)` worked, and `math.pow` makes a heap a float."""

    def whole(bound: object) -> object:
        return int(bound) if isinstance(bound, float) and bound.is_integer() else bound

    return lambda *bounds, **named: draw(*map(whole, bounds), **named)


def lend_keys_and_sounds() -> None:
    """Lets "press any key" and beeps work without a Windows console."""

    def key() -> str:
        sys.stdout.flush()
        return sys.stdin.readline().strip()[:1] or "\r"

    def key_byte() -> bytes:
        return key().encode()[:1]

    if os.name != "nt":
        # Standard modules that look for msvcrt to tell the system must not find this one.
        __import__("subprocess")
        module("msvcrt")
    keys = vars(__import__("msvcrt"))
    keys.update(getch=key_byte, getche=key_byte, getwch=key, getwche=key, kbhit=lambda: True)
    module("winsound", Beep=Harmless(), MessageBeep=Harmless(), PlaySound=Harmless())


def lend_windows_libraries() -> None:
    """Titles, colours and message boxes are all that a game wants of them, on Windows too."""
    import ctypes

    vars(ctypes).update(windll=Harmless(), WinDLL=lambda *_, **__: Harmless())


def lend_jupyter() -> None:
    def display(*things: object, **_: object) -> None:
        for thing in things:
            print(thing)

    def text(data: str = "", **_: object) -> str:
        return data

    def without_tags(data: str = "", **_: object) -> str:
        return str(__import__("re").sub("<[^>]*>", " ", data))

    shown = {"display": display, "clear_output": Harmless(), "Markdown": text, "HTML": without_tags}
    module("IPython", display=module("IPython.display", **shown), get_ipython=Harmless)
    vars(builtins).update(display=display, get_ipython=Harmless)
