"""Plays many games of one unchanged Python program in one process, for `smartnim check`.

Usage: python smartnim_runner.py PROGRAM.py, in the folder that the program is to run in.
The orders on standard input and the signals on standard output are described in
src/process/hosted.rs. It works with Python 3.6 and later.
"""

import builtins
import gc
import io
import os
import random
import sys
import time
import types

WAITING, DONE, RETIRING, STALLED, CRASHED = b"W", b"D", b"R", b"S", b"X"
# A program that sleeps this often without reading is waiting for ever.
MOST_SLEEPS = 20000
# A program may catch the exception that ends its game, but not this often.
MOST_ESCAPES = 50
# Commands that only tend the console, and take far longer than a game.
CONSOLE_COMMANDS = ("", "cls", "clear", "pause", "color", "title", "chcp", "mode", "timeout", "sleep")

ORDERS = os.fdopen(os.dup(0), "rb")
SCREEN = os.dup(1)
HOME = os.getcwd()
ROOT = os.environ["SMARTNIM_WORK"]


def signal(letter: bytes) -> None:
    os.write(SCREEN, b"\0nim" + letter)


class GameLeft(BaseException):
    """Unwinds the program when the checker has seen enough of a game."""


class Game:
    """What is new in every game: its draws, its clock and its end."""

    def __init__(self, seed: int) -> None:
        self.draws = random.Random(seed)
        self.clock = 1.7e9 + seed % 10**8
        self.sleeps = 0
        self.escapes = 0

    def read_line(self) -> bytes:
        if not self.escapes:
            flush()
            self.sleeps = 0
            signal(WAITING)
            order = ORDERS.readline()
            if order[:1] in (b"L", b"E"):
                return order[1:] if order[:1] == b"L" else b""
        return self.leave()

    def leave(self) -> bytes:
        """Raises GameLeft, and has it raised again by any `except:` that catches it."""
        self.escapes += 1
        if self.escapes > MOST_ESCAPES:
            os._exit(0)
        sys.settrace(lambda *_: None)
        frame = sys._getframe()
        while frame:
            if is_own(frame.f_code.co_filename):
                frame.f_trace = interrupt
            frame = frame.f_back
        raise GameLeft

    def now(self) -> float:
        # Every look moves the clock on, so that a loop which waits for it ends.
        self.clock += 0.001
        return self.clock

    def sleep(self, seconds: float) -> None:
        self.clock += seconds
        self.sleeps += 1
        if self.sleeps > MOST_SLEEPS:
            flush()
            signal(STALLED)
            os._exit(0)


game = Game(0)


def interrupt(_frame: types.FrameType, event: str, _argument: object) -> object:
    if event == "line":
        raise GameLeft
    return interrupt


class Keyboard(io.RawIOBase):
    """Hands over one line at a time, as a terminal does."""

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: memoryview) -> int:
        line = game.read_line()[: len(buffer)]
        buffer[: len(line)] = line
        return len(line)


def flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass


def is_own(path: str) -> bool:
    return path.startswith(ROOT)


def take_over() -> None:
    """Replaces whatever would make a game slow, or differ between two runs with one seed."""
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    true_seed, true_system = random.Random.seed, os.system

    def seed(self: random.Random, a: object = None, version: int = 2) -> None:
        true_seed(self, game.draws.getrandbits(64) if a is None else a, version)

    def system(command: str) -> int:
        name = (command.replace(">", " ").lower().split() or [""])[0]
        return 0 if name in CONSOLE_COMMANDS else true_system(command)

    random.Random.seed = seed
    random.seed = random._inst.seed
    random._urandom = lambda size: bytes(game.draws.getrandbits(8) for _ in range(size))
    os.system = system
    time.sleep = lambda seconds: game.sleep(seconds)
    time.time = lambda: game.now()
    time.time_ns = lambda: int(game.now() * 1e9)


def lend_windows_modules() -> None:
    """Lets "press any key" and beeps work without a Windows console."""
    if os.name != "nt":
        # Standard modules that look for msvcrt to tell the system must not find this one.
        __import__("subprocess")
        sys.modules["msvcrt"] = types.ModuleType("msvcrt")
    keys = __import__("msvcrt")
    keys.getch = keys.getche = lambda: game.read_line().strip()[:1] or b"\r"
    keys.getwch = keys.getwche = lambda: keys.getch().decode("latin-1")
    keys.kbhit = lambda: True
    sounds = sys.modules["winsound"] = types.ModuleType("winsound")
    sounds.Beep = sounds.MessageBeep = lambda *_: None


def report(error: BaseException) -> None:
    """Sends a traceback of the last few calls within the program's own files."""
    places, trace = [], error.__traceback__
    while trace:
        places.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
        trace = trace.tb_next
    is_syntax = isinstance(error, SyntaxError)
    if is_syntax:
        places.append((error.filename or "", error.lineno or 1))
    lines = ["Traceback (most recent call last):"]
    for path, number in [place for place in places if is_own(place[0])][-3:]:
        with open(path, encoding="utf-8", errors="replace") as source:
            text = "".join(source.read().split("\n")[number - 1 : number]).strip()
        lines += ['  File "%s", line %d' % (os.path.relpath(path, ROOT), number), "    " + text]
    lines.append("%s: %s" % (type(error).__name__, error.msg if is_syntax else error))
    signal(CRASHED)
    os.write(SCREEN, "\n".join(lines)[:4000].encode("utf-8", "replace"))


def play(path: str, code: object) -> None:
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = path
    sys.argv = [path]
    sys.stdin = io.TextIOWrapper(io.BufferedReader(Keyboard()), encoding="utf-8")
    sys.stdout, sys.stderr = (
        open(1, "w", buffering=1, encoding="utf-8", errors="replace", closefd=False) for _ in "12"
    )
    random.seed()
    if "numpy.random" in sys.modules:
        sys.modules["numpy.random"].seed(game.draws.getrandbits(32))
    try:
        exec(code, main.__dict__)
    except SystemExit as ending:
        flush()
        if isinstance(ending.code, str):
            os.write(SCREEN, (ending.code + "\n").encode("utf-8", "replace"))
    except BaseException as error:
        sys.settrace(None)
        flush()
        if not game.escapes:
            report(error)
    sys.settrace(None)
    flush()


def forget(known: set) -> None:
    """Drops the program's own modules, whose variables would carry over to the next game."""
    for name in sorted(set(sys.modules) - known, reverse=True):
        found = getattr(sys.modules[name], "__dict__", {})
        # A package without `__init__.py` has folders but no file.
        places = [found.get("__file__")] if found.get("__file__") else found.get("__path__", [])
        if any(is_own(os.path.abspath(place)) for place in places):
            del sys.modules[name]
    known.update(sys.modules)


def serve(path: str) -> None:
    global game
    with open(path, "rb") as file:
        source = file.read()
    if b"msvcrt" in source or b"winsound" in source:
        lend_windows_modules()
    if b"numpy" in source:
        try:
            __import__("numpy.random")
        except ImportError:
            pass
    take_over()
    try:
        code = compile(source, path, "exec", dont_inherit=True)
    except SyntaxError as error:
        report(error)
        signal(RETIRING)
        return
    sys.path[:1] = [os.path.dirname(path), ROOT]
    search_path, built_in, known = list(sys.path), dict(vars(builtins)), set(sys.modules)
    for order in ORDERS:
        game = Game(int(order[1:]))
        play(path, code)
        threads = sys.modules.get("threading")
        if threads and threads.active_count() > 1:
            for thread in threads.enumerate():
                if thread is not threads.current_thread() and not thread.daemon:
                    thread.join()
            signal(RETIRING)
            return
        forget(known)
        sys.path[:] = search_path
        vars(builtins).update(built_in)
        os.chdir(HOME)
        if b"open" in source:
            # Closes the files that the program left open, before its folder is put back.
            del sys.modules["__main__"]
            gc.collect()
        signal(DONE)


# The program takes this module's place, and its functions must outlive that.
sys.modules["smartnim_runner"] = sys.modules["__main__"]
serve(os.path.join(ROOT, os.path.normpath(sys.argv[1])))
os._exit(0)
