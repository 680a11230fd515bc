#!/usr/bin/env python3
"""Usage: tiles.py DIR. Writes a game of one map: 100 by 100 tiles of floor, broken walls and pillars."""

import pathlib
import random
import sys

SIDE = 100
LEGEND = """
[tiles.legend]
"." = { position = [0, -1, 0], size = [4, 1, 4] }
"#" = { size = [4, 3, 4], color = "#867" }
"o" = [{ position = [0, -1, 0], size = [4, 1, 4] }, { shape = "cylinder", size = [1, 3, 1] }]

[[entity]]
id = "start"
type = "spawn"
position = [208, 0, 208]
"""

chance = random.Random(1)
rows = [
    "".join(chance.choice("#####o." if x % 8 == 0 or z % 8 == 0 else ".") for x in range(SIDE)) for z in range(SIDE)
]
root = pathlib.Path(sys.argv[1])
(root / "maps").mkdir(parents=True, exist_ok=True)
(root / "game.toml").write_text("")
listed = "".join(f'  "{row}",\n' for row in rows)
(root / "maps/dungeon.toml").write_text(f"[[tiles]]\ncell = 4\nrows = [\n{listed}]\n{LEGEND}")
