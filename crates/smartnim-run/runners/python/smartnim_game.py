"""Plays games of one unchanged Python program, each with the draws and the clock of its seed.

It knows nothing of processes or pipes: a `Console` carries the lines. Like the other files here,
it works with Python 3.6 and later, and imports little, since every program's check waits for it.
"""

import builtins
import gc
import io
import os
import random
import sys
import time
import types
from _thread import get_ident

import smartnim_stand_ins

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Iterator, NoReturn, Optional

# A program that sleeps this often without reading is waiting for ever.
MOST_SLEEPS = 20000
# A program may catch the exception that ends its game, but not this often.
MOST_ESCAPES = 50
STREAM_NAMES = {"/dev/stdin": 0, "/dev/stdout": 1, "/dev/stderr": 2}


class Console:
    """What a game is played through."""

    # The program keeps the interpreter's own streams, and only `give_up` is called.
    is_real = False

    def read_line(self) -> "Optional[bytes]":
        """The next line with its line break, b"" at the end of input, or None to leave the game."""
        raise NotImplementedError

    def open_screen(self) -> io.RawIOBase:
        """A new stream for output, which the program may close without harm."""
        raise NotImplementedError

    def give_up(self, is_asleep: bool) -> "NoReturn":
        """Ends a program that sleeps for ever, or else one that will not leave its game."""
        raise NotImplementedError


class GameLeft(BaseException):
    """Unwinds the program when the checker has seen enough of a game."""


class Keyboard(io.RawIOBase):
    """Hands over one line at a time, as a terminal does."""

    name = "<stdin>"

    def __init__(self, program: "Program") -> None:
        self.program = program

    def readable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 0

    def readinto(self, buffer: "Any") -> int:
        taken = self.program.read(len(buffer))
        buffer[: len(taken)] = taken
        return len(taken)


class Program:
    """The program that starts at `path`, all of whose files are under `root`.

    Making one changes the interpreter for good.
    """

    def __init__(self, path: str, root: str, console: Console) -> None:
        self.path, self.root, self.console = path, root, console
        self.sources = b"".join(read(source) for source in sources_under(root))
        self.code: Optional[types.CodeType] = None
        self.begin(0)
        smartnim_stand_ins.lend(self.sources)
        self.replace_chance_and_time()
        if not console.is_real:
            self.replace_descriptors()
        self.package, above_package = package_of(path, root)
        sys.path[:0] = [os.path.dirname(path), root]
        sys.path.append(above_package)
        self.search_path, self.folder = list(sys.path), os.getcwd()
        self.built_in, self.modules = dict(vars(builtins)), set(sys.modules)

    def begin(self, seed: int) -> None:
        self.draws = random.Random(seed)
        self.clock = 1.7e9 + seed % 10**8
        self.sleeps = self.escapes = 0
        self.typed = b""
        self.is_over = False

    def play(self, seed: int) -> "Optional[str]":
        """Plays one game, and returns its traceback if it crashed."""
        self.begin(seed)
        main = sys.modules["__main__"] = types.ModuleType("__main__")
        vars(main).update(__file__=self.path, __package__=self.package, __builtins__=builtins)
        sys.argv = [self.path]
        if not self.console.is_real:
            for number, name in enumerate(("stdin", "stdout", "stderr")):
                stream = self.open_stream(number, "", "utf-8")
                # The second name keeps a stream open when the program replaces the first.
                vars(sys).update({name: stream, "__" + name + "__": stream})
        random.seed()
        if "numpy.random" in sys.modules:
            sys.modules["numpy.random"].seed(self.draws.getrandbits(32))
        crash = None
        try:
            self.code = self.code or compile(read(self.path), self.path, "exec", dont_inherit=True)
            exec(self.code, vars(main))
        except SystemExit as ending:
            flush()
            if isinstance(ending.code, str) and sys.__stderr__ and not sys.__stderr__.closed:
                print(ending.code, file=sys.__stderr__)
        except BaseException as error:
            sys.settrace(None)
            crash = None if self.escapes else self.traceback(error)
            self.is_over = True
        sys.settrace(None)
        if "threading" in sys.modules:
            self.finish_threads()
        flush()
        return crash

    def finish_threads(self) -> None:
        """Waits for threads that may still be playing, or calls off the timers of a dead game."""
        threading = sys.modules["threading"]
        for thread in threading.enumerate():
            is_timer = isinstance(thread, threading.Timer)
            if is_timer and (self.is_over or thread.daemon):
                thread.cancel()
                thread.join(1)
            elif not (self.is_over or thread.daemon or thread is threading.current_thread()):
                thread.join()

    def tidy(self) -> bool:
        """Undoes what would carry over to the next game, and tells whether one can follow."""
        if "threading" in sys.modules and sys.modules["threading"].active_count() > 1:
            return False
        for name in sorted(sys.modules.keys() - self.modules, reverse=True):
            found = getattr(sys.modules[name], "__dict__", {})
            # A package without `__init__.py` has folders but no file.
            places = [found["__file__"]] if found.get("__file__") else found.get("__path__", [])
            if any(os.path.abspath(place).startswith(self.root) for place in places):
                del sys.modules[name]
            else:
                self.modules.add(name)
        sys.path[:] = self.search_path
        vars(builtins).update(self.built_in)
        os.chdir(self.folder)
        if b"open" in self.sources:
            # Closes the files that the program left open, before its folder is put back.
            del sys.modules["__main__"]
            gc.collect()
        return True

    def read(self, size: int) -> bytes:
        if not self.typed:
            flush()
            self.sleeps = 0
            line = None if self.escapes else self.console.read_line()
            self.typed = self.leave() if line is None else line
        taken, self.typed = self.typed[:size], self.typed[size:]
        return taken

    def leave(self) -> "NoReturn":
        """Raises GameLeft, and has it raised again by any `except:` that catches it."""
        self.escapes += 1
        if self.escapes > MOST_ESCAPES:
            self.console.give_up(False)
        sys.settrace(lambda *_: None)
        frame: Optional[types.FrameType] = sys._getframe()
        while frame:
            if frame.f_code.co_filename.startswith(self.root):
                frame.f_trace = interrupt
            frame = frame.f_back
        raise GameLeft

    def open_stream(self, number: int, mode: str, encoding: "Optional[str]") -> "Any":
        stream: Any = self.console.open_screen() if number else Keyboard(self)
        if "b" in mode and number:
            return stream
        stream = io.BufferedWriter(stream) if number else io.BufferedReader(stream)
        if "b" in mode:
            return stream
        return io.TextIOWrapper(stream, encoding or "utf-8", "replace", line_buffering=True)

    def replace_descriptors(self) -> None:
        """Serves the programs that go past `sys.stdin` and `sys.stdout`, as with `open(0)`."""
        true_open, true_read = io.open, os.read

        def open_file(file: "Any", mode: str = "r", *more: "Any", **named: "Any") -> "Any":
            number = STREAM_NAMES.get(file) if isinstance(file, str) else file
            if number in (0, 1, 2):
                return self.open_stream(number, mode, named.get("encoding"))
            return true_open(file, mode, *more, **named)

        vars(builtins)["open"] = vars(io)["open"] = open_file
        vars(os)["read"] = lambda file, size: true_read(file, size) if file else self.read(size)

    def replace_chance_and_time(self) -> None:
        """Replaces whatever would make a game slow, or differ between two runs with one seed."""
        true_seed, true_sleep, main_thread = random.Random.seed, time.sleep, get_ident()

        def seed(generator: random.Random, a: "Any" = None, version: int = 2) -> None:
            true_seed(generator, self.draws.getrandbits(64) if a is None else a, version)

        def now() -> float:
            # Every look moves the clock on, so that a loop which waits for it ends.
            self.clock += 0.001
            return self.clock

        def sleep(seconds: float) -> None:
            self.clock += seconds
            # Another thread may be counting down the player's time, which must not run out.
            if get_ident() != main_thread:
                return true_sleep(seconds)
            self.sleeps += 1
            if self.sleeps > MOST_SLEEPS:
                flush()
                self.console.give_up(True)

        random.Random.seed = seed  # type: ignore[method-assign, assignment]
        vars(random).update(
            seed=vars(random)["_inst"].seed,
            _urandom=lambda size: bytes(self.draws.getrandbits(8) for _ in range(size)),
        )
        vars(time).update(sleep=sleep, time=now, time_ns=lambda: int(now() * 1e9))

    def traceback(self, error: BaseException) -> str:
        """The last few calls within the program's own files, and the exception."""
        # A program that turns a refusal into an exception of its own has still been refused.
        if isinstance(error.__context__, (OSError, ImportError)):
            error = error.__context__
        places, trace = [], error.__traceback__
        while trace:
            places.append((trace.tb_frame.f_code.co_filename, trace.tb_lineno))
            trace = trace.tb_next
        message = str(error)
        if isinstance(error, SyntaxError):
            places.append((error.filename or "", error.lineno or 1))
            message = error.msg
        lines = ["Traceback (most recent call last):"]
        for path, number in [place for place in places if place[0].startswith(self.root)][-3:]:
            text = b"".join(read(path).split(b"\n")[number - 1 : number]).strip()
            lines.append(f'  File "{os.path.relpath(path, self.root)}", line {number}')
            lines.append("    " + text.decode("utf-8", "replace"))
        lines.append(f"{type(error).__name__}: {' '.join(message.splitlines())}")
        return "\n".join(lines)[:4000]


def interrupt(_frame: types.FrameType, event: str, _argument: object) -> "Any":
    if event == "line":
        raise GameLeft
    return interrupt


def flush() -> None:
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except (AttributeError, OSError, ValueError):
            pass


def read(path: str) -> bytes:
    with io.FileIO(path) as file:
        return file.readall()


def sources_under(root: str) -> "Iterator[str]":
    for folder, _, names in os.walk(root):
        yield from (os.path.join(folder, name) for name in names if ".py" in name.lower())


def package_of(path: str, root: str) -> "tuple[Optional[str], str]":
    """The package that `python -m` would run a file in, and the folder that it would start from."""
    folder, name = os.path.split(path)
    if b"from ." not in read(path):
        return None, os.path.dirname(folder) if folder != root else root
    names: list[str] = []
    while not names or folder.startswith(root) and os.path.exists(folder + "/__init__.py"):
        folder, name = os.path.split(folder)
        names.insert(0, name)
    return ".".join(names), folder
