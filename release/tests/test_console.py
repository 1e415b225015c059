"""The Windows program on a console, which Wine draws on a pseudo-terminal."""

import codecs
import fcntl
import os
import pty
import re
import select
import struct
import subprocess
import termios

from program import PATIENCE, PROGRAM, InAChineseFolder

ESCAPE_OR_SPACE = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]|\s")


class Console(InAChineseFolder):
    def start(self, *command: str) -> None:
        """With no shell before it, the program is alone on its console, as after a double-click."""
        self.keyboard, terminal = pty.openpty()
        self.addCleanup(os.close, self.keyboard)
        fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        variables = {name: value for name, value in self.variables.items() if not name.startswith("TERM")}
        self.running = subprocess.Popen(
            ["setsid", "--ctty", "wine", *command],
            stdin=terminal,
            stdout=terminal,
            stderr=terminal,
            cwd=self.folder,
            env=variables,
        )
        self.addCleanup(self.running.kill)
        os.close(terminal)
        self.decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self.shown = ""

    def has_shown(self, text: str) -> bool:
        """Wine may move the cursor in place of writing a space."""
        return text.replace(" ", "") in ESCAPE_OR_SPACE.sub("", self.shown)

    def read(self) -> bool:
        """False once the console has closed."""
        self.assertTrue(select.select([self.keyboard], [], [], PATIENCE)[0], self.shown)
        try:
            self.shown += self.decoder.decode(os.read(self.keyboard, 4096))
        except OSError:
            return False
        return True

    def wait_for(self, text: str) -> None:
        while not self.has_shown(text):
            self.assertTrue(self.read(), self.shown)

    def press(self, keys: str) -> None:
        self.shown = ""
        os.write(self.keyboard, keys.encode())

    def status(self) -> int:
        while self.read():
            pass
        return self.running.wait(PATIENCE)

    def test_a_double_click_opens_a_game_and_quitting_closes_it(self) -> None:
        self.start(PROGRAM)
        self.wait_for("Puzzles")
        self.press("\r")
        self.wait_for("Hint")
        self.press("q")
        self.assertEqual(self.status(), 0)
        self.assertFalse(self.has_shown("close this window"))

    def test_an_error_stays_until_enter(self) -> None:
        self.start(PROGRAM, "--resume", "none.json")
        self.wait_for("No such file or folder. Press Enter to close this window.")
        with self.assertRaises(subprocess.TimeoutExpired):
            self.running.wait(1)
        self.press("\r")
        self.assertEqual(self.status(), 1)

    def test_an_error_does_not_hold_up_a_shell(self) -> None:
        self.start("cmd", "/c", "Z:" + PROGRAM.replace("/", "\\"), "--resume", "none.json")
        self.assertEqual(self.status(), 1)
        self.assertTrue(self.has_shown("No such file or folder."), self.shown)
        self.assertFalse(self.has_shown("close this window"))
