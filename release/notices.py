"""Prints the licences of the libraries inside the program, which have to travel with it.

Usage: notices.py TARGET C_LIBRARY COPYRIGHT_FILE
"""

import json
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

LICENCE_FILE = re.compile("licen[cs]e|copying|copyright|notice|unlicense", re.IGNORECASE)


def cargo(*arguments: str) -> str:
    return subprocess.check_output(["cargo", *arguments, "--locked"], encoding="utf-8")


def linked_crates(target: str) -> list[dict[str, Any]]:
    """Other people's crates, without those that only run during the build."""
    tree = cargo(
        "tree", "--package=smartnim", f"--target={target}", "--edges=normal,no-proc-macro", "--prefix=none"
    )
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={target}"))
    return [it for it in metadata["packages"] if it["source"] and (it["name"], "v" + it["version"]) in linked]


def licences(crate: dict[str, Any]) -> list[str]:
    """Every licence file of a crate; for one that ships none, what its manifest says."""
    found = [it for it in Path(crate["manifest_path"]).parent.iterdir() if LICENCE_FILE.match(it.name)]
    files = sorted(file for it in found for file in (it, *it.rglob("*")) if file.is_file())
    if files:
        return [file.read_text(encoding="utf-8", errors="replace") for file in files]
    if not crate["license"]:
        sys.exit(f"release/notices.py: {crate['name']} names no licence")
    owners = ", ".join(crate["authors"]) or f"the authors of {crate['repository']}"
    return [f"By {owners}, under {crate['license']}. Other libraries in this file have the same terms."]


def main(target: str, c_library: str, copyright_file: str) -> None:
    notices = [(f"{it['name']} {it['version']}", text) for it in linked_crates(target) for text in licences(it)]
    notices.append((c_library, Path(copyright_file).read_text(encoding="utf-8")))
    # Most texts differ only in their white space, and are printed once.
    by_words: dict[str, tuple[list[str], str]] = {}
    for name, text in notices:
        by_words.setdefault(" ".join(text.split()), ([], text))[0].append(name)
    print("The libraries inside smartnim. For Rust's standard library, see LICENSE-RUST.html.")
    for names, text in by_words.values():
        print("", "=" * 80, *names, "=" * 80, text.strip("\n"), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
