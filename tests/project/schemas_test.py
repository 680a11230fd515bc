"""The JSON Schemas that `diorama new` writes, under a validator that is not ours."""

import json
import re
import tomllib
import unittest
from collections.abc import Iterator
from typing import Any

from harness import SOURCE, ShellTest
from jsonschema import Draft7Validator


def kind_of(name: str) -> str:
    return "game" if name == "game.toml" else "map" if name.startswith(("maps/", "prefabs/")) else "sprite"


def described(schema: Any) -> Iterator[tuple[str, Any]]:
    """Every key in a schema, at any depth."""
    if isinstance(schema, dict):
        yield from ((name, key) for name, key in schema.get("properties", {}).items() if "description" in key)
    for inner in schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else []:
        yield from described(inner)


class Schemas(ShellTest):
    def setUp(self) -> None:
        super().setUp()
        self.shell("diorama new game --template rpg && diorama new garden")
        self.schemas = {
            kind: json.loads((self.folder / f"game/.diorama/{kind}.schema.json").read_bytes())
            for kind in ("game", "map", "sprite")
        }

    def faults(self, kind: str, text: str) -> list[str]:
        return [fault.message for fault in Draft7Validator(self.schemas[kind]).iter_errors(tomllib.loads(text))]

    def test_every_key_has_a_type(self) -> None:
        for schema in self.schemas.values():
            Draft7Validator.check_schema(schema)
            for name, key in described(schema):
                if not key["description"].endswith("Takes anything."):
                    self.assertTrue({"type", "anyOf", "$ref"} & set(key), f"teach schemas.cpp about {name}: {key}")

    def test_every_sample_is_accepted(self) -> None:
        games = [self.folder / "game", self.folder / "garden"]
        games += (path.parent for path in SOURCE.glob("examples/**/game.toml"))
        games += SOURCE.glob("tests/fixtures/game-*")
        files = [(game, path) for game in games for path in game.rglob("[!.]*.toml") if "sources" not in path.parts]
        self.assertGreater(len(files), 20)
        for game, path in files:
            self.assertEqual(self.faults(kind_of(str(path.relative_to(game))), path.read_text("utf-8")), [], path)

    def test_every_file_in_the_manual_is_accepted(self) -> None:
        manual = "".join(page.read_text("utf-8") for page in SOURCE.glob("docs/*.md"))
        files = re.findall(r"^```toml\n# (\S+\.toml)\n(.*?)^```", manual, re.MULTILINE | re.DOTALL)
        self.assertGreater(len(files), 10)
        for name, text in files:
            self.assertEqual(self.faults(kind_of(name), text), [], text)

    def test_short_and_open_forms_are_accepted(self) -> None:
        for kind, text in [
            ("game", "party = 'a'\ncharacters.a.abilities = ['dig', { name = 'fly', when = true }]\nflags.A.b = 1"),
            ("game", "templates.t = { speed = 2, interact.title = 'x' }\nmap_defaults.camera.heading = 'west'"),
            ("map", "entity = [{ id = 'a', template = 't', path = ['a', [0, 0, 0], { at = 'a' }], data.x = [1] }]"),
            ("map", "entity = [{ id = 'a', type = 'prop', interact = { kind = 'sale', count = 'many', wares = [] } }]"),
            ("map", "scenery = [{ sprite = 'a.png', size = 2 }, { sprite = 'a.png', size = [1, 2] }]"),
            ("sprite", "image = 'a.png'\noutline = true\nclips = { a = [0, 'b.png'], b = { frames = [1] } }"),
        ]:
            self.assertEqual(self.faults(kind, text), [], text)

    def test_slips_are_rejected(self) -> None:
        for kind, text in [
            ("game", "titel = 'x'"),
            ("game", "characters.a.hieght = 2"),
            ("game", "templates.t.sped = 2"),
            ("game", "map_defaults.camera.pich = 2"),
            ("game", "music.a.name = 'No file'"),
            ("game", "flags.a = [1]"),
            ("map", "scenery = [{ postion = [0, 0, 0] }]"),
            ("map", "scenery = [{ position = [0, 0] }]"),
            ("map", "scenery = [{ shape = 'cube' }]"),
            ("map", "sky = 'blue'"),
            ("map", "camera.pitch = 91"),
            ("map", "entity = [{ id = 'a', type = 'dor' }]"),
            ("map", "entity = [{ id = 'a', type = 'spawn', vision = 3 }]"),
            ("map", "entity = [{ id = 'a', template = 't', postion = 'b' }]"),
            ("map", "entity = [{ id = 'a', type = 'npc', interact = { kind = 'conversation', flie = 'x' } }]"),
            ("sprite", "image = 'a.png'\nclips.a = { frames = [0], fsp = 3 }"),
        ]:
            self.assertNotEqual(self.faults(kind, text), [], text)


if __name__ == "__main__":
    unittest.main()
