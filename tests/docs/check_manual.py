#!/usr/bin/python3
"""Checks the manual against the program: its examples, its commands and its links.

Usage: check_manual.py PROGRAM
"""

import json
import os
import re
import shlex
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from textwrap import indent

import yaml

ROOT = Path(__file__).resolve().parents[2]
MANUAL = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
# What a fragment may get for lack of the rest of its file.
LACK_OF_CONTEXT = {"unknown-reference", "unknown-variable", "unknown-local", "unknown-name"}
PROGRAM = ""


def text_of(page: Path) -> str:
    return page.read_text(encoding="utf-8")


def blocks(page: Path, language: str) -> list[str]:
    return [text for tag, text in FENCED.findall(text_of(page)) if tag == language]


def is_whole(example: str) -> bool:
    return re.search(r"^stackwright:", example, re.MULTILINE) is not None


def as_stack(fragment: str) -> str | None:
    """A fragment of resources or of a file's sections, within a stack file."""
    header = "stackwright: 1\nname: example\n"
    content = yaml.safe_load(fragment) or {}
    if "resources" in content:
        return header + fragment
    if content and all(isinstance(entry, dict) and "kind" in entry for entry in content.values()):
        return header + "resources:\n" + indent(fragment, "  ")
    return None


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", FENCED.sub("", text_of(page)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page: Path) -> Iterator[str]:
    prose = re.sub(r"`[^`\n]*`", "", FENCED.sub("", text_of(page)))
    return (link for link in re.findall(r"\]\(([^)\s]+)\)", prose) if "://" not in link)


@cache
def help_for(*command: str) -> str:
    return subprocess.run([PROGRAM, *command, "--help"], capture_output=True, text=True).stdout


class ManualTest(unittest.TestCase):
    def shell(self, script: str, folder: Path) -> subprocess.CompletedProcess[str]:
        environment = {name: value for name, value in os.environ.items() if not name.startswith("OS_")}
        environment.update(HOME=str(folder), XDG_CONFIG_HOME=str(folder), OS_CLOUD="sandbox",
                           STACKWRIGHT_PASSPHRASE="only for this test")
        prelude = f'stackwright() {{ {shlex.quote(PROGRAM)} "$@"; }}\n'
        return subprocess.run(["sh", "-ec", prelude + script], cwd=folder, env=environment, text=True,
                              stdin=subprocess.DEVNULL, capture_output=True)

    def succeeds(self, script: str, folder: Path) -> None:
        result = self.shell(script, folder)
        self.assertEqual(result.returncode, 0, script + result.stdout + result.stderr)

    def folder(self) -> Path:
        return Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_whole_examples_validate_and_plan(self) -> None:
        """One that starts with a comment such as "# modules/tier.yaml" is saved under that name."""
        checked = 0
        for page in MANUAL:
            folder = self.folder()
            for example in filter(is_whole, blocks(page, "yaml")):
                named = re.match(r"# ([\w/-]+\.yaml)\n", example)
                path = folder / (named[1] if named else "stack.yaml")
                path.parent.mkdir(exist_ok=True)
                path.write_text(example, encoding="utf-8")
                # A module is checked with the stack that uses it.
                if path.parent == folder:
                    with self.subTest(page.name):
                        self.succeeds(f"stackwright validate {path.name}\n"
                                      f"stackwright plan {path.name} --cloud sandbox", folder)
                    checked += 1
        self.assertGreaterEqual(checked, 5)

    def test_fragments_lack_only_their_context(self) -> None:
        folder = self.folder()
        checked = 0
        for page in MANUAL:
            for fragment in blocks(page, "yaml"):
                with self.subTest(page.name, fragment=fragment):
                    if not is_whole(fragment) and (stack := as_stack(fragment)):
                        (folder / "stack.yaml").write_text(stack, encoding="utf-8")
                        result = self.shell("stackwright validate stack.yaml --json", folder)
                        report = json.loads(result.stdout)
                        self.assertEqual([problem for problem in report["diagnostics"]
                                          if problem["severity"] == "error"
                                          and problem["code"] not in LACK_OF_CONTEXT], [])
                        checked += 1
        self.assertGreaterEqual(checked, 5)

    def test_walkthroughs_run_on_the_sandbox(self) -> None:
        for page, stack_page, name in (("docs/first-stack.md", "docs/first-stack.md", "hello.yaml"),
                                       ("docs/ci.md", "README.md", "shop.yaml")):
            with self.subTest(page):
                folder = self.folder()
                (folder / name).write_text(blocks(ROOT / stack_page, "yaml")[0], encoding="utf-8")
                self.succeeds("".join(blocks(ROOT / page, "sh")), folder)
                self.assertTrue((folder / ".stackwright/state.db").exists())

    def test_commands_and_their_options_exist(self) -> None:
        commands = re.findall(r"^  ([a-z]+(?: [a-z-]+)?)  ", help_for(), re.MULTILINE)
        self.assertIn("state list", commands)
        for page in MANUAL:
            for line in re.findall(r"(?:^ *|`)stackwright ([a-z][^`#\n]*)", text_of(page), re.MULTILINE):
                with self.subTest(page.name, line=line):
                    words = re.split(r"[ |]+", line)
                    meant = [command for command in commands
                             if command.split()[0] == words[0] and set(command.split()) <= set(words)]
                    self.assertTrue(meant)
                    offered = "".join(help_for(*command.split()) for command in meant)
                    for option in re.findall(r"--[a-z][a-z-]*", line.split(" -- ")[0]):
                        self.assertRegex(offered, rf"(?m)^  {option} ")

    def test_links_lead_somewhere(self) -> None:
        for page in [*MANUAL, *ROOT.glob("tests/**/README.md"), *ROOT.glob("*/README.md")]:
            for link in links(page):
                with self.subTest(str(page.relative_to(ROOT)), link=link):
                    path, _, anchor = link.partition("#")
                    target = page.parent / path if path else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_every_page_is_reached_from_the_readme(self) -> None:
        reached = [ROOT / "README.md"]
        for page in reached:
            targets = {(page.parent / link.partition("#")[0]).resolve() for link in links(page)}
            reached += [target for target in targets if target in MANUAL and target not in reached]
        self.assertEqual([page.name for page in MANUAL if page not in reached], [])


if __name__ == "__main__":
    PROGRAM = os.path.abspath(sys.argv.pop(1))
    unittest.main()
