"""What a class does with a download, on either system."""

import json
import shutil
import subprocess
import zipfile
from pathlib import Path

from program import COMMAND, PATIENCE, InAChineseFolder

SAMPLES = Path(__file__).resolve().parents[2] / "crates/smartnim-run/tests/samples"


class Commands(InAChineseFolder):
    def test_plays_in_both_languages(self) -> None:
        for lang, won in [("en", "You win!"), ("zh", "你赢了！")]:
            self.assertIn(won, self.smartnim("--lang", lang, typed="4\n2\n1\n1\n1\n"))

    def test_saves_and_resumes(self) -> None:
        (self.folder / "存 档").mkdir()
        record = "存 档/第 1 局.json"
        # The input ends in mid-game.
        opening = ["7", "--rule", "max:2", "--last", "wins", "--first", "human", "--level", "smart"]
        self.smartnim(*opening, "--record", record, typed="1\n", status=1)
        [first, [reply]] = self.moves_in(record)
        self.assertEqual(first, ["1"])

        # From 6, the player wins by making each pair of moves up to 3.
        to_three = str(3 - int(reply))
        self.smartnim("--resume", record, typed=f"{to_three}\n", status=1)
        *earlier, [last_reply] = self.moves_in(record)
        self.assertEqual(earlier, [first, [reply], [to_three]])
        ending = self.smartnim("--resume", record, "--lang", "en", typed=f"{3 - int(last_reply)}\n")
        self.assertIn("You win!", ending)
        self.assertEqual([it.name for it in (self.folder / "存 档").iterdir()], ["第 1 局.json"])

    def moves_in(self, record: str) -> list[list[str]]:
        return json.loads((self.folder / record).read_bytes())["moves"]

    def test_solves(self) -> None:
        self.assertIn("拿走 37 个", self.smartnim("solve", "100", "--lang", "zh"))
        (self.folder / "局 面.txt").write_bytes(b"100\r\n63\r\n")
        answers = self.smartnim("solve", "--batch", "局 面.txt").splitlines()
        self.assertEqual([line.split("\t")[0] for line in answers], ["win", "loss"])

    def test_solves_a_position_whose_lists_grow_from_small_blocks_to_large(self) -> None:
        pairs = [str(heap) for heap in range(1, 50_000) for _ in range(2)]
        arguments = ["solve", "--batch", "-", "--rule", "classic", "--last", "wins", "--json"]
        answer = self.smartnim(*arguments, typed=" ".join([*pairs, "1048576"]) + "\n")
        self.assertTrue(json.loads(answer)["move"]["leaves"] == [*pairs, "0"])

    def test_checks_the_python_samples(self) -> None:
        for kind, verdict, status in [("correct", "pass", 0), ("faulty", "fail", 1)]:
            shutil.copytree(SAMPLES / kind, self.folder / kind)
            # The pattern reaches the program as it is, as it would from cmd.exe.
            paths = [f"{kind}/*.py"]
            count = len(list((SAMPLES / kind).glob("*.py")))
            if kind == "correct":
                paths.append("correct/两个 文件/开始 游戏.py")
                count += 1
            report = json.loads(self.smartnim("check", "--json", *paths, status=status))
            self.assertEqual([it["verdict"] for it in report["programs"]], [verdict] * count)

    def test_keeps_a_python_program_from_the_users_files_and_variables(self) -> None:
        marks = self.folder / "marks.txt"
        marks.write_text("100")
        self.variables["TOKEN"] = "secret"
        (self.folder / "nosy.py").write_text(
            "import os\n"
            "open(os.path.expanduser('~/scores.txt'), 'w').close()\n"
            f"try: open({str(marks)!r}, 'w')\n"
            "except PermissionError: print('refused', os.environ.get('TOKEN'))\n",
            encoding="utf-8",
        )
        report = json.loads(self.smartnim("check", "--json", "nosy.py", status=3))
        self.assertEqual(report["programs"][0]["reason"]["transcript"], "refused None")
        self.assertEqual(marks.read_text(), "100")

    def test_marks_a_class(self) -> None:
        with zipfile.ZipFile(self.folder / "实验 3.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            archive.write(SAMPLES / "correct/scoreboard.py", "实验 3/2023001 学生甲/我的 游戏.py")
            archive.write(SAMPLES / "faulty/power_of_two.py", "实验 3/2023002-学生乙.py")
        roster = "学号,姓名\r\n2023001,学生甲\r\n2023002,学生乙\r\n2023003,学生丙\r\n"
        (self.folder / "点名 册.csv").write_bytes(roster.encode("gbk"))

        arguments = ["check", "实验 3.zip", "--roster", "点名 册.csv", "--out", "成绩 单", "--json"]
        students = json.loads(self.smartnim(*arguments, status=1))["students"]

        verdicts = [(it["name"], it["verdict"]) for it in students]
        self.assertEqual(verdicts, [("学生甲", "pass"), ("学生乙", "fail"), ("学生丙", "missing")])
        for name in ["marks.csv", "index.html", "2023002-学生乙.html"]:
            self.assertIn("学生乙", (self.folder / "成绩 单" / name).read_text(encoding="utf-8"))

    def test_a_closed_pipe_ends_it_quietly(self) -> None:
        (self.folder / "heaps").write_text("100\n" * 200_000)
        table = ["table", "--to", "1000000"]
        for arguments in [table, [*table, "--csv"], [*table, "--json"], ["solve", "--batch", "heaps"]]:
            pipe = subprocess.PIPE
            command = [*COMMAND, *arguments]
            with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, cwd=self.folder) as running:
                assert running.stdout
                self.assertTrue(running.stdout.read(1))
                running.stdout.close()
                _, said = running.communicate(timeout=PATIENCE)
            self.assertEqual((running.returncode, said), (0, b""), arguments)
