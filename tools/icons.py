"""Draws assets/art/app-icon.svg into the icon files of Windows and macOS, in assets/icons."""

import struct
import subprocess
from pathlib import Path

ASSETS = Path(__file__).resolve().parent.parent / "assets"

WINDOWS_SIDES = (16, 24, 32, 48, 64, 256)
MACOS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def png(side: int) -> bytes:
    command = ["rsvg-convert", "--width", str(side), str(ASSETS / "art" / "app-icon.svg")]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def windows_icon() -> bytes:
    """A directory and then the pictures. A side of 256 is written as 0."""
    pictures = [png(side) for side in WINDOWS_SIDES]
    directory = struct.pack("<3H", 0, 1, len(pictures))
    offset = len(directory) + 16 * len(pictures)
    for side, picture in zip(WINDOWS_SIDES, pictures):
        directory += struct.pack("<2B2x2H2I", side % 256, side % 256, 1, 32, len(picture), offset)
        offset += len(picture)
    return directory + b"".join(pictures)


def tagged(tag: bytes, payload: bytes) -> bytes:
    return tag + struct.pack(">I", len(payload) + 8) + payload


def macos_icon() -> bytes:
    return tagged(b"icns", b"".join(tagged(tag, png(side)) for tag, side in MACOS_SIDES.items()))


if __name__ == "__main__":
    (ASSETS / "icons").mkdir(exist_ok=True)
    (ASSETS / "icons" / "tidestorm.ico").write_bytes(windows_icon())
    (ASSETS / "icons" / "tidestorm.icns").write_bytes(macos_icon())
