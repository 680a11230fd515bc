"""Builds models/NAME.glb for each entry of a MODELS table in scenery/. Run it inside Blender, after make_textures.py.

Names after `--` build only those.
"""

import sys
from pathlib import Path

SOURCES = Path(__file__).resolve().parent
# Blender does not put a script's folder on the path.
sys.path.insert(0, str(SOURCES))

from recipes import chosen
from scenery.export import export
from scenery.kit import Kit


def main() -> None:
    names = sys.argv[sys.argv.index("--") + 1 :] if "--" in sys.argv else []
    for name, build in chosen("scenery", "MODELS", names).items():
        kit = Kit()
        kit.open(name)
        build(kit)
        export(kit, SOURCES.parent / "models" / f"{name}.glb")


if __name__ == "__main__":
    main()
