#!/usr/bin/python3
"""Lists the includes that go against the layers of docs/architecture.md.

A layer's CMakeLists.txt gives the order of its folders. A subfolder counts as its folder. It needs no build.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
LAYERS_BELOW = {"model": [], "services": ["model"],
                "cli": ["model", "services"], "gui": ["model", "services"]}


def folders_of(layer: str) -> list[str]:
    lists = (ROOT / layer / "CMakeLists.txt").read_text(encoding="utf-8")
    return re.findall(r"foreach\(folder ([^)]*)\)", lists)[0].split()


def faults_of(layer: str) -> Iterator[str]:
    folders = folders_of(layer)
    for path in sorted(path for suffix in ("cpp", "h") for path in (ROOT / layer).rglob(f"*.{suffix}")):
        source = path.relative_to(ROOT)
        # Files at the top of a layer join its folders, or serve them all.
        own = source.parts[1]
        later = folders[folders.index(own) + 1:] if own in folders else []
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
            if not (include := re.match(r'#include "([^/"]+)/([^/"]+)', line)):
                continue
            if include[1] != layer and include[1] not in LAYERS_BELOW[layer]:
                yield f"{source}:{number}: {layer} must not use {include[1]}"
            elif include[1] == layer and include[2] in later:
                yield f"{source}:{number}: {own} comes before {include[2]} in {layer}/CMakeLists.txt"


def main() -> int:
    faults = [fault for layer in LAYERS_BELOW for fault in faults_of(layer)]
    print("\n".join([*faults, "Move what both need into the earlier folder."]) if faults
          else "Each folder uses only those before it")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
