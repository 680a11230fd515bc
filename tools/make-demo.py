#!/usr/bin/env python3
"""Films the README's picture from the sample's own playtest. Needs build/diorama, and Debian's ffmpeg."""

import json
import subprocess
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
GAME = ROOT / "examples" / "lantern-hollow"
PICTURE = ROOT / "docs" / "images" / "lantern-hollow.webp"


class Shot(NamedTuple):
    """Begins `after` ticks from the first line of the log with this kind and id."""

    kind: str
    id: str | None
    after: int
    ticks: int


SHOTS = [
    Shot("enter", "inn", -100, 150),
    Shot("map", "meadow", 50, 100),
    Shot("jump_start", None, -30, 150),
    Shot("event", "land_ferry", -170, 110),
    Shot("map", "fort", 760, 110),
    Shot("event", "light_lantern", 380, 120),
]


def diorama(*arguments: str | int | Path) -> bytes:
    return subprocess.check_output([ROOT / "build" / "diorama", *map(str, arguments)])


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        work = Path(folder)
        diorama("test", GAME, "chapter", "--replays", work)
        run: list[str | Path] = ["run", GAME, "--input", work / "chapter.input"]
        log = json.loads(diorama(*run))["log"]
        for number, shot in enumerate(SHOTS):
            first = shot.after + next(line["tick"] for line in log if (line["kind"], line["id"]) == shot[:2])
            diorama(*run, "--film", work / str(number), "--film-from", first, "--ticks", first + shot.ticks - 1)
        frames = ["-framerate", "30", "-pattern_type", "glob", "-i", f"{work}/*/*.png"]
        encoding = ["-vf", "fps=15,scale=800:-1:flags=lanczos", "-c:v", "libwebp_anim", "-quality", "45", "-loop", "0"]
        subprocess.run(["ffmpeg", "-loglevel", "error", "-y", *frames, *encoding, str(PICTURE)], check=True)


if __name__ == "__main__":
    main()
