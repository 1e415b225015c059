"""What release/build has written to dist/."""

import re
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path

DIST = Path(__file__).resolve().parents[2] / "dist"
LICENCES = ["LICENSE-APACHE", "LICENSE-LIBRARIES.txt", "LICENSE-MIT", "LICENSE-RUST.html"]
# Windows 10 has these, and every api-ms-win-core-*.dll.
PART_OF_WINDOWS = """advapi32 bcrypt bcryptprimitives combase kernel32 msvcrt ntdll ole32 oleaut32 pdh
    powrprof psapi shell32 user32 userenv ws2_32""".split()


def only(pattern: str, folder: Path = DIST) -> Path:
    [found] = folder.glob(pattern)
    return found


def headers(program: Path) -> str:
    return subprocess.check_output(["objdump", "--private-headers", program], encoding="utf-8")


class Files(unittest.TestCase):
    def unpack(self, archive: str, wheel: str, program: str) -> Path:
        """The program, once it is known to be the same in both and to come with its licences."""
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        shutil.unpack_archive(only(archive), scratch.name)
        folder = only("*", Path(scratch.name))
        with zipfile.ZipFile(only(wheel)) as packed:
            by_name = {Path(name).name: packed.read(name) for name in packed.namelist()}
        for name in [program, *LICENCES]:
            self.assertTrue(by_name[name] == (folder / name).read_bytes(), name)
        self.assertIn(b"\nencoding_rs ", by_name["LICENSE-LIBRARIES.txt"])
        self.assertFalse(b".cargo/registry" in by_name[program], "the builder's folders are in it")
        return folder / program

    def test_every_download_has_a_checksum(self) -> None:
        summed = {line.split()[1] for line in (DIST / "SHA256SUMS").read_text().splitlines()}
        self.assertEqual(summed, {it.name for it in DIST.glob("smartnim*")})
        self.assertEqual(len(summed), 6)

    def test_the_linux_program_is_static(self) -> None:
        program = self.unpack("*-linux-x86_64.tar.gz", "*linux*.whl", "smartnim")
        self.assertNotRegex(headers(program), "INTERP|NEEDED")
        self.assertIn(b"smartnim ", subprocess.check_output([program, "--version"]))

    def test_the_windows_program_needs_no_other_file(self) -> None:
        program = self.unpack("*-windows-x86_64.zip", "*win_amd64.whl", "smartnim.exe")
        imports = set(re.findall(r"dll name: (\S+)\.dll", headers(program).lower()))
        self.assertIn("kernel32", imports)
        others = [it for it in imports if it not in PART_OF_WINDOWS and not it.startswith("api-ms-win-core-")]
        self.assertEqual(others, [])
