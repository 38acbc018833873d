#!/usr/bin/env python3
"""Makes the icons for macOS and Windows from the application's SVG. Needs rsvg-convert (librsvg2-bin)."""

import struct
import subprocess
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
SOURCE = PACKAGING.parent / "resources" / "icons" / "application.svg"


def render(size: int, margin: int = 0) -> bytes:
    inner = size - 2 * margin
    return subprocess.check_output(
        ["rsvg-convert", f"--width={inner}", f"--height={inner}", f"--page-width={size}",
         f"--page-height={size}", f"--left={margin}", f"--top={margin}", str(SOURCE)])


def windows_icon() -> bytes:
    sizes = (16, 24, 32, 48, 64, 256)
    directory = struct.pack("<3H", 0, 1, len(sizes))
    images = b""
    for size in sizes:
        image = render(size)
        offset = 6 + 16 * len(sizes) + len(images)
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), offset)
        images += image
    return directory + images


def macos_icon() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    sizes = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512, b"ic10": 1024}
    # Icons in the Dock fill about four fifths of their square.
    return chunk(b"icns", b"".join(chunk(kind, render(size, size // 14)) for kind, size in sizes.items()))


if __name__ == "__main__":
    (PACKAGING / "windows" / "stackwright.ico").write_bytes(windows_icon())
    (PACKAGING / "macos" / "stackwright.icns").write_bytes(macos_icon())
