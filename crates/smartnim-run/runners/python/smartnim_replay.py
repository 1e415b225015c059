"""Connects a Python program to the checking page, as src/language/python/replay.rs describes.

In a browser `input()` cannot wait, so each request plays a game from its start, with all that has
been typed in it so far. Nor can a program be killed there: it is made to unwind. This file runs
only in the page's own Python, which is recent.
"""

from __future__ import annotations

import gc
import io
import json
import os
import shutil
import signal
import sys
import types
from collections.abc import Callable
from typing import Any, NoReturn

import smartnim_guard
from smartnim_fault import locate
from smartnim_game import Console, GameLeft, Program
from smartnim_survey import complaint

ROOT = "/home/student/work"
# The host raises SIGUSR1 after each such time of running, so a computer that sleeps adds just one.
TICK_SECONDS = 0.02
# A reply that has been given once is not cut short when it is played again.
REPLAY_SECONDS = 30.0
# The name that Python 3.12 gave it is unknown to the type checker, which is set to an older one.
MONITORING: Any = vars(sys)["monitoring"]
UNWINDER = 4


class Screen(io.RawIOBase):
    def __init__(self, console: Replay) -> None:
        self.console = console

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def write(self, data: Any) -> int:
        return self.console.show(data)


class Replay(Console):
    """Types the lines of one game, and keeps what is printed between them."""

    def __init__(self, most_output: int) -> None:
        self.most_output = most_output
        self.is_playing = self.is_unwinding = False
        self.begin([], 0)
        MONITORING.use_tool_id(UNWINDER, "smartnim")
        for event in (MONITORING.events.LINE, MONITORING.events.JUMP):
            MONITORING.register_callback(UNWINDER, event, refuse_to_go_on)
        signal.signal(signal.SIGUSR1, self.tick)

    def begin(self, lines: list[str | None], seconds: float) -> None:
        self.lines, self.seconds, self.ticks = lines[::-1], seconds, 0
        self.replies = [bytearray()]
        self.stop: str | None = None

    def read_line(self) -> bytes | None:
        if self.stop or not self.lines:
            self.stop = self.stop or "Prompt"
            return None
        self.replies.append(bytearray())
        self.ticks = 0
        line = self.lines.pop()
        return b"" if line is None else line.encode() + b"\n"

    def open_screen(self) -> io.RawIOBase:
        return Screen(self)

    def show(self, data: bytes) -> int:
        if not self.stop:
            self.replies[-1] += data[: self.most_output + 1]
            if len(self.replies[-1]) > self.most_output:
                self.unwind("Flooding")
        return len(data)

    def give_up(self, is_asleep: bool) -> NoReturn:
        self.unwind("Stalled" if is_asleep else "Exit")
        raise GameLeft

    def tick(self, _signal: int, frame: types.FrameType | None) -> None:
        self.ticks += 1
        seconds = REPLAY_SECONDS if self.lines else self.seconds
        if self.is_playing and (self.stop or self.ticks * TICK_SECONDS > seconds):
            self.unwind("Spinning")
            # One line, such as a huge power, may itself never end.
            if frame and self.ticks * TICK_SECONDS > seconds and not is_ours(frame):
                raise GameLeft

    def unwind(self, stop: str) -> None:
        """From now on every line of the program raises GameLeft, so no `except:` can hold it."""
        self.stop, self.is_unwinding = self.stop or stop, True
        MONITORING.set_events(UNWINDER, MONITORING.events.LINE | MONITORING.events.JUMP)

    def end(self) -> None:
        self.is_playing = False
        if self.is_unwinding:
            self.is_unwinding = False
            MONITORING.set_events(UNWINDER, 0)


def refuse_to_go_on(code: types.CodeType, *_: int) -> None:
    if code.co_filename.startswith(ROOT):
        raise GameLeft


def is_ours(frame: types.FrameType) -> bool:
    return str(frame.f_globals.get("__name__")).startswith("smartnim_")


class OftenLeft(Program):
    """Nearly every replay ends by leaving, so only a program that resists is made to."""

    def leave(self) -> NoReturn:
        if self.escapes:
            super().leave()
        self.escapes = 1
        raise GameLeft


class Host:
    """Answers the requests for one program. `set_clocks` winds the browser's back to a seed's."""

    program: Program

    def __init__(self, set_clocks: Callable[[int], None]) -> None:
        self.set_clocks = set_clocks
        self.files: dict[str, bytes] = {}
        self.has_changed_files = True

    def answer(self, request: str) -> str:
        [(name, arguments)] = json.loads(request).items()
        return json.dumps(getattr(self, name)(**arguments))

    def load(self, files: dict[str, list[int]], sources: list[str], most_output: int) -> str:
        """Returns the first syntax error in the sources, of which the first starts the program."""
        self.files = {name: bytes(content) for name, content in files.items()}
        self.restore_files()
        self.console = console = Replay(most_output)
        true_write = os.write
        vars(os).update(
            _exit=lambda _: console.give_up(False),
            write=lambda file, data: console.show(data) if file < 3 else true_write(file, data),
            urandom=lambda size: self.program.draws.randbytes(size),
            get_terminal_size=lambda *_: os.terminal_size((500, 50)),
        )
        libraries = list(sys.path)
        self.program = OftenLeft(os.path.join(ROOT, sources[0]), ROOT, console)
        smartnim_guard.install(os.path.dirname(ROOT), libraries)
        sys.addaudithook(self.notice_changes)
        # What is here now lasts, and need not be searched for garbage after every game.
        gc.freeze()
        return complaint([], sources)

    def play(self, seed: int, lines: list[str | None], seconds: float) -> dict[str, object]:
        console, libraries = self.console, len(self.program.modules)
        crash = self.run(lambda: self.program.play(seed), seed, lines, seconds)
        if console.stop not in (None, "Prompt") or "MemoryError" in (crash or ""):
            sys.modules.pop("__main__", None)
            gc.collect()
        # A library may draw numbers or read the clock as it loads, which it will not do again.
        if len(self.program.modules) > libraries:
            return self.play(seed, lines, seconds)
        return {
            "replies": [reply.decode("utf-8", "replace") for reply in console.replies],
            "stop": console.stop or ({"Crash": crash} if crash else "Exit"),
        }

    def locate(self, search: dict[str, Any], seconds: float) -> object:
        trail = self.run(
            lambda: locate(self.program, json.dumps(search)), search["seed"], [], seconds
        )
        return json.loads(trail or "null")

    def run(
        self, game: Callable[[], str | None], seed: int, lines: list[str | None], seconds: float
    ) -> str | None:
        """Plays from a clean start. The result is None if the game had to be broken off."""
        self.restore_files()
        self.set_clocks(seed % 10**8)
        self.console.begin(lines, seconds)
        self.console.is_playing = True
        try:
            return game()
        except GameLeft:
            return None
        finally:
            self.console.end()
            self.program.tidy()

    def notice_changes(self, event: str, arguments: tuple[Any, ...]) -> None:
        is_writing = event == "open" and arguments[2] & smartnim_guard.WRITING
        if is_writing or event in smartnim_guard.CHANGES:
            self.has_changed_files = True

    def restore_files(self) -> None:
        if not self.has_changed_files:
            return
        os.makedirs(ROOT, exist_ok=True)
        os.chdir(ROOT)
        for entry in list(os.scandir(ROOT)):
            (shutil.rmtree if entry.is_dir() else os.remove)(entry.path)
        for name, content in self.files.items():
            os.makedirs(os.path.dirname(name) or ".", exist_ok=True)
            with io.FileIO(name, "w") as file:
                file.write(content)
        self.has_changed_files = False
