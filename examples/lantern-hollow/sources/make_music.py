"""Renders the tunes into audio/, through oggenc."""

import subprocess
from pathlib import Path

from music.instruments import RATE
from music.score import render
from music.tunes import TUNES

AUDIO = Path(__file__).resolve().parent.parent / "audio"


def main() -> None:
    for name, tune in TUNES.items():
        pcm = (render(tune).T * 32767).round().astype("<i2").tobytes()
        options = ["--quiet", "--raw", f"--raw-rate={RATE}", "--quality=2", "--serial=1"]
        subprocess.run(["oggenc", *options, "-o", str(AUDIO / f"{name}.ogg"), "-"], input=pcm, check=True)


if __name__ == "__main__":
    main()
