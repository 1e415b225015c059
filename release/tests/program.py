"""The program under test: SMARTNIM names it, and one for Windows runs under Wine."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PROGRAM = os.environ["SMARTNIM"]
COMMAND = ["wine", PROGRAM] if PROGRAM.endswith(".exe") else [PROGRAM]
# Only a program that hangs takes this many seconds.
PATIENCE = 600


class InAChineseFolder(unittest.TestCase):
    def setUp(self) -> None:
        scratch = tempfile.TemporaryDirectory(prefix="一班 作业 ")
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.variables = {**os.environ, "SMARTNIM_HOME": "我的 棋谱"}

    def smartnim(self, *arguments: str, typed: str = "", status: int = 0) -> str:
        """Its standard output."""
        ran = subprocess.run(
            [*COMMAND, *arguments],
            input=typed,
            capture_output=True,
            encoding="utf-8",
            cwd=self.folder,
            env=self.variables,
            timeout=PATIENCE,
        )
        self.assertEqual(ran.returncode, status, ran.stdout + ran.stderr)
        return ran.stdout
