#!/usr/bin/env python3
"""Puts each case of cases.txt to `tofu console`, and writes its answers to answers.jsonl.

Usage: ask.py [PATH_OF_TOFU]. It needs no network. TofuAnswersTest replays the answers without OpenTofu.
"""

import base64
import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
BATCH = 32


def read_cases() -> list[str]:
    cases: list[str] = []
    for line in (HERE / "cases.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("|"):
            cases[-1] += "\n" + line[1:]
        elif line and not line.startswith("#"):
            cases.append(line)
    return [case + "\n" if "\n" in case else case for case in cases]


def run(tofu: str, folder: Path, arguments: list[str], typed: str = "") -> subprocess.CompletedProcess[str]:
    (folder / "tofurc").touch()
    environment = os.environ | {"CHECKPOINT_DISABLE": "1", "TF_CLI_CONFIG_FILE": str(folder / "tofurc")}
    return subprocess.run([tofu, *arguments], cwd=folder, env=environment, input=typed, text=True,
                          capture_output=True, check=False)


def ask(tofu: str, folder: Path, cases: list[str]) -> list[str | None]:
    """Each case's value as JSON text, which keeps every digit, or None for an error."""
    items = "".join(f"try(jsonencode({case}), null),\n" for case in cases)
    (folder / "main.tf").write_text(f"locals {{\nanswers = [\n{items}]\n}}\n", encoding="utf-8")
    reply = run(tofu, folder, ["console", "-no-color"], "base64encode(jsonencode(local.answers))\n")
    if reply.returncode == 0 and "Error" not in reply.stderr and reply.stdout.startswith('"'):
        answers: list[str | None] = json.loads(base64.b64decode(json.loads(reply.stdout)))
        if len(answers) == len(cases):
            return answers
    # try() does not catch a mistake in the syntax or an unknown name, and one spoils the whole batch.
    if len(cases) > 1:
        half = len(cases) // 2
        return ask(tofu, folder, cases[:half]) + ask(tofu, folder, cases[half:])
    if "Error" not in reply.stderr:
        sys.exit(f"Neither a value nor an error for {cases[0]}:\n{reply.stdout}{reply.stderr}")
    return [None]


def main() -> None:
    tofu = shutil.which(sys.argv[1] if len(sys.argv) > 1 else "tofu")
    if not tofu:
        sys.exit("OpenTofu was not found. Give its path as the argument.")
    tofu = os.path.abspath(tofu)
    cases = read_cases()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shutil.copytree(HERE / "files", folder / "files")
        rows: list[dict[str, str | None]] = [{"asked": run(tofu, folder, ["version"]).stdout.splitlines()[0]}]
        for start in range(0, len(cases), BATCH):
            batch = cases[start:start + BATCH]
            rows += [{"case": case, "json": answer} for case, answer in zip(batch, ask(tofu, folder, batch))]
    lines = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
    (HERE / "answers.jsonl").write_text(lines, encoding="utf-8")


if __name__ == "__main__":
    main()
