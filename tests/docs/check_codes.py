#!/usr/bin/python3
"""Compares the diagnostic codes in the source with docs/diagnostics.md, and lists the differences.

It needs no build.
"""

import re
import sys
from collections import Counter
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGE = ROOT / "docs/diagnostics.md"
CODE = r'"([a-z][a-z0-9]*(?:-[a-z0-9]+)*)"'
# A function or lambda that takes a code and then a message.
REPORTER = re.compile(
    r"(\w+)(?: = \[[^]]*\])?\(\s*(?:const )?(?:QString|char) [&*]?code,"
    r"\s*(?:const )?QString &?(?:message|what)")


def codes_in_source() -> dict[str, str]:
    """Each code, with a place where it is given."""
    sources = {path: path.read_text(encoding="utf-8")
               for layer in ("model", "services", "cli", "gui")
               for suffix in ("cpp", "h") for path in sorted((ROOT / layer).rglob(f"*.{suffix}"))}
    reporters = "|".join({name for text in sources.values() for name in REPORTER.findall(text)})
    start = rf"(?:\b(?:{reporters})\(|Failure\{{|\.code =|\{{Severity::\w+,)\s*"
    forms = [
        (rf"{start}{CODE}", ""),
        (rf"{start}[^,;?{{]+\?\s*{CODE}\s*:\s*{CODE}", ""),
        (rf"return \{{{CODE},\s*Tr::tr\([^;]*\.\"\)\}};", ""),
        (rf'{start}[^;"]*kind\(\)\.name[^;"]*\+ "-([a-z-]+)"', "KIND-"),
    ]
    found: dict[str, str] = {}
    for form, prefix in forms:
        pattern = re.compile(form)
        for path, text in sources.items():
            for match in pattern.finditer(text):
                line = text.count("\n", 0, match.start()) + 1
                for code in match.groups():
                    found.setdefault(prefix + code, f"{path.relative_to(ROOT)}:{line}")
    return found


def main() -> int:
    rows = [line.split(" | ") for line in PAGE.read_text(encoding="utf-8").splitlines()
            if line.startswith("| `")]
    listed = Counter(code for row in rows for code in re.findall(r"`([^`]+)`", row[0]))
    given = codes_in_source()
    faults = [f"{place}: {code} is missing from the page" for code, place in given.items()
              if code not in listed]
    faults += [f"{code} is not in the source" for code in listed if code not in given]
    faults += [f"{code} is listed twice" for code, count in listed.items() if count > 1]
    faults += [f"{row[0]} needs a meaning and a next step" for row in rows if len(row) != 3]
    print("\n".join(faults) or f"{PAGE.relative_to(ROOT)} has all {len(given)} codes")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
