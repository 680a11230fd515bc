"""Builds the village and the props into models/. Run it inside Blender, after make_textures.py."""

import sys
from collections.abc import Callable
from pathlib import Path

SOURCES = Path(__file__).resolve().parent
# Blender does not put a script's folder on the path.
sys.path.insert(0, str(SOURCES))

from scenery import fort, land, plants, props, village
from scenery.export import export
from scenery.kit import Kit


def flower_patch(kit: Kit) -> None:
    with kit.trim():
        plants.flowers(kit, 9)
        for _ in range(5):
            with kit.at(kit.random.uniform(-2, 2), 0, kit.random.uniform(-2, 2)):
                plants.flowers(kit, 3)
            with kit.at(kit.random.uniform(-3, 3), 0, kit.random.uniform(-3, 3), kit.random.uniform(0, 180)):
                plants.tuft(kit)


def fence_run(kit: Kit) -> None:
    """Eight metres long."""
    for x in (-3, -1, 1, 3):
        with kit.at(x, 0, 0):
            props.fence(kit)


MODELS: dict[str, Callable[[Kit], None]] = {
    "village": village.build,
    "tree": plants.tree,
    "pine": plants.pine,
    "bush": plants.bush,
    "rock": plants.rock,
    "flowers": flower_patch,
    "fence": fence_run,
    "lantern_post": props.lantern_post,
    "crate": props.crate,
    "barrel": props.barrel,
    "woods": land.woods,
    "rampart": fort.rampart,
    "tower": fort.tower,
    "gateway": fort.gateway,
    "bars": fort.bars,
}


def main() -> None:
    for name, build in MODELS.items():
        kit = Kit()
        if build is not village.build:
            kit.open(name)
        build(kit)
        export(kit, SOURCES.parent / "models" / f"{name}.glb")


if __name__ == "__main__":
    main()
