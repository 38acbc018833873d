#!/usr/bin/env python3
"""Shows that translations/check.py passes a sound file, and fails on each kind of fault."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[2] / "translations" / "check.py"
PLAIN = """<message><source>Copy &lt;b>%1&lt;/b> to `%L2`</source>
<translation>&lt;b>%1&lt;/b> nach `%L2` kopieren</translation></message>"""
SOUND = f"""<TS><context><name>Stackwright</name>{PLAIN}
<message numerus="yes"><source>%n file(s)</source><translation>
<numerusform>eine Datei</numerusform><numerusform>%n Dateien</numerusform></translation></message>
</context></TS>"""

FAULTS = [
    ("missing", PLAIN, ""),
    ("missing", "Stackwright", "Another"),
    ("obsolete", PLAIN, PLAIN + PLAIN.replace("Copy", "Move")),
    ("unfinished", "<translation>&lt;", '<translation type="unfinished">&lt;'),
    ("empty", "eine Datei", " "),
    ("no plural", "<numerusform>eine Datei</numerusform>", ""),
    ("lost %1", "%1&lt;/b> nach", "es&lt;/b> nach"),
    ("lost %L2", "`%L2` kopieren", "`%2` kopieren"),
    ("lost %n", "%n Dateien", "Dateien"),
    ("invented %3", "kopieren", "%3"),
    ("broken markup", "&lt;/b> nach", " nach"),
    ("broken markup", "&lt;b>%1&lt;/b> nach", "&lt;/b>%1&lt;b> nach"),
    ("broken markup", "` kopieren", " kopieren"),
    ("unreadable", "</TS>", ""),
]


def check(text: str, language: str = "de") -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as folder:
        source, translation = Path(folder) / "source.ts", Path(folder) / f"stackwright_{language}.ts"
        source.write_text(SOUND)
        translation.write_text(text)
        return subprocess.run([sys.executable, CHECK, "--against", source, translation],
                              capture_output=True, text=True)


class CheckTest(unittest.TestCase):
    def test_passes_a_sound_file(self) -> None:
        run = check(SOUND)
        self.assertEqual((run.returncode, run.stdout, run.stderr), (0, "", ""))

    def test_wants_only_plurals_in_english(self) -> None:
        self.assertEqual(check(SOUND.replace(PLAIN, ""), "en").returncode, 0)
        self.assertIn("missing: '%n file(s)'", check("<TS/>", "en").stdout)

    def test_names_each_fault(self) -> None:
        for fault, old, new in FAULTS:
            with self.subTest(fault=fault, new=new):
                run = check(SOUND.replace(old, new))
                self.assertEqual(run.returncode, 1)
                self.assertIn(f"stackwright_de.ts: {fault}:", run.stdout)


if __name__ == "__main__":
    unittest.main()
