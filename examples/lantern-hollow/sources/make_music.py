"""Renders the tunes and the sounds into audio/, through oggenc. With names as arguments, only those."""

import subprocess
import sys
from pathlib import Path

from music import journey, tunes
from music.instruments import RATE, Samples
from music.score import render
from music.sounds import SOUNDS, render_sound

AUDIO = Path(__file__).resolve().parent.parent / "audio"
TUNES = tunes.TUNES | journey.TUNES


def encode(samples: Samples, path: Path) -> None:
    if abs(samples).max() > 0.9:
        raise ValueError(f"{path.name} is so loud that it might clip")
    pcm = (samples.T * 32767).round().astype("<i2").tobytes()
    options = ["--quiet", "--raw", f"--raw-rate={RATE}", "--quality=1.5", "--serial=1"]
    path.parent.mkdir(exist_ok=True)
    subprocess.run(["oggenc", *options, "-o", str(path), "-"], input=pcm, check=True)


def main() -> None:
    for name in sys.argv[1:] or [*SOUNDS, *TUNES]:
        if name in TUNES:
            encode(render(TUNES[name]), AUDIO / f"{name}.ogg")
        else:
            encode(render_sound(name), AUDIO / "sounds" / f"{name}.ogg")


if __name__ == "__main__":
    main()
