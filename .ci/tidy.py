#!/usr/bin/env python3
"""Runs clang-tidy over a finished build, with each folder's sources as one unit.

Qt's headers are most of the work, so this is many times quicker than a unit for each file.
A unit that was clean is not checked again until something that it reads has changed.
"""

import argparse
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LAYERS = ("model", "services", "cli", "gui", "tests")
TIDY = "clang-tidy-19"
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "stackwright" / "tidy"
# A precompiled header slows clang-tidy down, and hides a missing include.
UNWANTED_FLAGS = re.compile(
    r" -Xclang -include(-pch)? -Xclang (\"[^\"]*\"|\S+)| -Winvalid-pch| -Werror\b| -o .*")


@dataclass
class Unit:
    """The sources in one folder that are compiled with the same flags."""

    folder: Path
    compiler: str
    flags: list[str]
    path: Path
    sources: list[Path] = field(default_factory=list)

    def write(self) -> None:
        self.path.parent.mkdir(exist_ok=True)
        self.path.write_text("".join(f'#include "{source}"\n' for source in sorted(self.sources)))


def find_units(build: Path, folders: list[Path]) -> list[Unit]:
    units: dict[tuple[Path, str], Unit] = {}
    # A file that several programs compile is checked once.
    commands = {Path(entry["file"]).resolve(): entry["command"]
                for entry in json.loads((build / "compile_commands.json").read_text())}
    for source, command in sorted(commands.items()):
        if not any(source.is_relative_to(folder) for folder in folders):
            continue
        folder = source.parent.relative_to(ROOT)
        command = UNWANTED_FLAGS.sub("", command)
        if (folder, command) not in units:
            compiler, *flags = shlex.split(command)
            path = build / "tidy" / f"{'-'.join(folder.parts)}-{source.stem}.cpp"
            units[folder, command] = Unit(folder, compiler, flags, path)
        units[folder, command].sources.append(source)
    return sorted(units.values(), key=lambda unit: -len(unit.sources))


def portable(content: bytes) -> bytes:
    """Lets another clone of the same code share the cache."""
    return content.replace(bytes(ROOT), b"")


@functools.cache
def file_digest(path: Path) -> bytes:
    return hashlib.sha256(portable(path.read_bytes())).digest()


@functools.cache
def tidy_version() -> bytes:
    return subprocess.check_output([TIDY, "--version"])


def fingerprint(unit: Unit) -> str:
    rule = subprocess.run([unit.compiler, *unit.flags, "-M", "-MT", "unit", unit.path],
                          capture_output=True, text=True).stdout
    inputs = shlex.split(rule.replace("\\\n", " "))[1:]
    digest = hashlib.sha256(tidy_version() + portable(" ".join(unit.flags).encode()))
    for path in [Path(__file__), ROOT / ".clang-tidy", unit.path, *map(Path, inputs)]:
        digest.update(file_digest(path))
    return digest.hexdigest()


def check(unit: Unit) -> bool:
    unit.write()
    stamp = CACHE / fingerprint(unit)
    if stamp.exists():
        print(f"{unit.folder}: unchanged", flush=True)
        return True

    started = time.monotonic()
    ours = f"^{re.escape(str(ROOT))}/({'|'.join(LAYERS)})/"
    result = subprocess.run(
        [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter={ours}", unit.path,
         "--", *unit.flags], capture_output=True, text=True)
    if result.returncode != 0:
        print(f"{unit.folder}: FAILED\n{result.stdout}{result.stderr}", flush=True)
        return False
    print(f"{unit.folder}: clean in {time.monotonic() - started:.0f} s", flush=True)
    CACHE.mkdir(parents=True, exist_ok=True)
    stamp.touch()
    return True


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=[ROOT / layer for layer in LAYERS],
                        help="check only these, with their subfolders")
    parser.add_argument("--build", type=Path, default=ROOT / "build", help="the build folder")
    parser.add_argument("--jobs", type=int, default=len(os.sched_getaffinity(0)))
    arguments = parser.parse_args()

    build = arguments.build.resolve()
    if not (build / "compile_commands.json").exists():
        parser.error(f"there is no build in {build}; run tests/run first")
    units = find_units(build, [folder.resolve() for folder in arguments.folders])
    if not units:
        parser.error("the build has no sources in those folders")
    with ThreadPoolExecutor(arguments.jobs) as pool:
        return 0 if all(list(pool.map(check, units))) else 1


if __name__ == "__main__":
    sys.exit(main())
