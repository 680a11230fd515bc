"""Builds the village and the props into models/. Run it inside Blender, after make_textures.py."""

import sys
from collections.abc import Callable
from pathlib import Path

SOURCES = Path(__file__).resolve().parent
# Blender does not put a script's folder on the path.
sys.path.insert(0, str(SOURCES))

from scenery import plants, props, village
from scenery.export import export
from scenery.kit import Kit


def flower_patch(kit: Kit) -> None:
    with kit.trim():
        plants.flowers(kit, 9)


MODELS: dict[str, Callable[[Kit], None]] = {
    "village": village.build,
    "tree": plants.tree,
    "pine": plants.pine,
    "bush": plants.bush,
    "rock": plants.rock,
    "flowers": flower_patch,
    "fence": props.fence,
    "lantern_post": props.lantern_post,
    "crate": props.crate,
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
