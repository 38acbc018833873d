#!/usr/bin/env python3
"""Print how CPU time and peak memory grow from 500 to 5,000 resources on the sandbox, as a table."""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

STACKWRIGHT = Path(__file__).resolve().parents[2] / "build" / "bin" / "stackwright"
SIZES = (500, 5000)
PHASES = {
    "validate": ["validate"],
    "plan, all new": ["plan"],
    "apply": ["apply", "--auto-approve"],
    "plan, no change": ["plan", "--detailed-exitcode"],
    "destroy": ["destroy", "--auto-approve"],
}


def site(n: int) -> list[str]:
    """Fifty resources, written out one by one."""
    rules = ", ".join(f"{{protocol: tcp, port: {port}, from: 10.0.0.0/8}}" for port in (22, 80, 443))
    lines = [
        f"net{n}: {{kind: network}}",
        f"subnet{n}: {{kind: subnet, network: net{n}, cidr: 10.{n}.0.0/24}}",
        f"router{n}: {{kind: router, subnets: [subnet{n}]}}",
        f"wall{n}: {{kind: security_group, rules: [{rules}]}}",
    ]
    for i in range(26):
        volumes = f"data{n}_{i}" if i < 8 else ""
        lines.append(
            f"web{n}_{i}: {{kind: server, image: stub, flavor: m1.tiny, networks: [net{n}], "
            f"security_groups: [wall{n}], volumes: [{volumes}]}}"
        )
        if volumes:
            lines.append(f"{volumes}: {{kind: volume, size: 1}}")
    return lines


def measure(file: Path, words: list[str]) -> tuple[float, float]:
    """CPU seconds and peak MiB."""
    command = [str(STACKWRIGHT), words[0], str(file), "--cloud", "sandbox", *words[1:]]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as run:
        _, status, usage = os.wait4(run.pid, 0)
    if status != 0:
        sys.exit(f"failed: {' '.join(command)}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def measure_all(size: int) -> dict[str, tuple[float, float]]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "stack.yaml"
        resources = "".join(f"  {line}\n" for n in range(size // 50) for line in site(n))
        file.write_text(f"stackwright: 1\nname: scale\nresources:\n{resources}")
        return {name: measure(file, words) for name, words in PHASES.items()}


def main() -> None:
    small, large = (measure_all(size) for size in SIZES)
    print("| | CPU time | Growth | Peak memory | Growth |\n| --- | --- | --- | --- | --- |")
    for name in PHASES:
        (cpu, memory), (more_cpu, more_memory) = small[name], large[name]
        print(
            f"| {name} | {cpu:.2f} to {more_cpu:.2f} s | {more_cpu / cpu:.1f} "
            f"| {memory:.0f} to {more_memory:.0f} MiB | {more_memory / memory:.1f} |"
        )


if __name__ == "__main__":
    main()
