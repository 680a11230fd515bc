"""Finds what the modules of a package know how to make."""

import importlib
import sys
from pathlib import Path
from typing import Any


def chosen(package: str, table: str, names: list[str]) -> dict[str, Any]:
    """Joins every module's dictionary called `table`, and keeps the entries named, or all if none is."""
    recipes: dict[str, Any] = {}
    for path in sorted((Path(__file__).parent / package).glob("[a-z]*.py")):
        for name, recipe in getattr(importlib.import_module(f"{package}.{path.stem}"), table, {}).items():
            if recipes.setdefault(name, recipe) is not recipe:
                sys.exit(f"{path}: another module also makes '{name}'")
    if unknown := [name for name in names if name not in recipes]:
        sys.exit(f"nothing makes {', '.join(unknown)}; there are: {', '.join(recipes)}")
    return {name: recipes[name] for name in names or recipes}
