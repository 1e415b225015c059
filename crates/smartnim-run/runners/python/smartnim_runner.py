"""Connects a Python program to `smartnim check`, in the way that src/game.rs describes.

Usage: python smartnim_runner.py PROGRAM.py, in the folder that the program is to run in.
On a terminal it plays one game, with the interpreter's own streams.
"""

import io
import os
import sys

import smartnim_guard
from smartnim_game import Console, Program

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn, Optional

WAITING, DONE, RETIRING, STALLED, CRASHED = b"W", b"D", b"R", b"S", b"X"
SCREEN = os.dup(1)


def signal(letter: bytes, text: str = "") -> None:
    os.write(SCREEN, b"\0nim" + letter + text.encode("utf-8", "replace"))


class Terminal(Console):
    is_real = True

    def give_up(self, is_asleep: bool) -> "NoReturn":
        signal(STALLED if is_asleep else RETIRING)
        os._exit(0)


class Pipes(Terminal):
    is_real = False

    def __init__(self) -> None:
        self.orders = os.fdopen(os.dup(0), "rb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)

    def read_line(self) -> "Optional[bytes]":
        signal(WAITING)
        order = self.orders.readline()
        return order[1:] if order[:1] == b"L" else b"" if order[:1] == b"E" else None

    def open_screen(self) -> io.RawIOBase:
        return io.FileIO(1, "w", closefd=False)


def trace(program: Program, search: bytes) -> None:
    # Only a program with a fault waits for this import.
    from smartnim_fault import locate

    os.write(SCREEN, b"\n" + locate(program, search.decode()).encode())


def main() -> None:
    root, seed = os.environ["SMARTNIM_WORK"], os.environ.get("SMARTNIM_SEED")
    console = Terminal() if seed else Pipes()
    libraries = list(sys.path)
    program = Program(os.path.join(root, os.path.normpath(sys.argv[1])), root, console)
    smartnim_guard.install(os.path.dirname(root), libraries)
    if not isinstance(console, Pipes):
        crash = program.play(int(seed or 0))
        if crash:
            signal(CRASHED, crash)
            os._exit(1)
        return
    signal(DONE)
    for order in console.orders:
        crash = None
        if order[:1] == b"T":
            trace(program, order[1:])
        else:
            crash = program.play(int(order[1:]))
        if crash:
            signal(CRASHED, crash)
        if not program.tidy():
            break
        signal(DONE)
    console.give_up(False)


# The program takes this module's place, and its functions must outlive that.
sys.modules["smartnim_runner"] = sys.modules["__main__"]
main()
