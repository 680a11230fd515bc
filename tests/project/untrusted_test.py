"""A stranger's game must not get the commands to write outside its folder, or to take its text for more than text."""

import unittest
from xml.etree import ElementTree

from harness import SMALL_MAP, ShellTest, contents

SAVES_ON_ARRIVING = 'on("map_changed", function() game.queue("keep") end) function events.keep() game.save("1") end'


class Untrusted(ShellTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("game/game.toml", "id = 'it'")
        self.write("game/maps/field.toml", SMALL_MAP)
        self.write("game/tests/bad.lua", "start() error('no')")
        self.private = self.write("private/notes", "mine").parent

    def tearDown(self) -> None:
        self.assertEqual(contents(self.private), {"notes": b"mine"})

    def test_a_link_in_place_of_an_output_is_replaced(self) -> None:
        names = [
            "test-failures/bad.input",
            "test-failures/bad.png",
            "out/bad.input",
            "out/field.svg",
            "out/000000.png",
            "locale/it.pot",
        ]
        for name in names:
            (self.folder / "game" / name).parent.mkdir(exist_ok=True)
            (self.folder / "game" / name).symlink_to(self.private / "notes")
        self.shell("cd game && diorama test . --replays out", status=1)
        self.shell(
            "cd game && diorama check . --pictures out && diorama strings . && diorama run . --ticks 1 --film out"
        )
        for name in names:
            self.assertFalse((self.folder / "game" / name).is_symlink(), name)

    def test_a_link_in_place_of_a_usual_folder_is_refused(self) -> None:
        self.shell("cd game && ln -s ../private test-failures && ln -s ../private locale")
        self.assertIn("with --out", self.shell("cd game && diorama test .", status=1))
        self.assertIn("with -o", self.shell("diorama strings game", status=1))

    def test_names_that_become_paths_cannot_climb_out(self) -> None:
        for keys in (
            "id = '../../private/a'",
            "languages = ['en', '../../private/a']",
            "fonts.regular = '../private/notes'",
        ):
            self.write("game/game.toml", keys)
            for command in ("strings game", "pack game -o out"):
                self.assertIn("game.toml:1:", self.shell(f"diorama {command}", status=1))
        self.write("game/game.toml", "title = '../../private/$(a)'")
        self.assertEqual(self.shell("diorama strings game"), "game/locale/private-a.pot\n")

    def test_its_input_files_cannot_choose_a_folder_outside_it(self) -> None:
        self.write("game/scripts/a.lua", SAVES_ON_ARRIVING)
        self.write("game/tour.input", "@saves private\n9")
        self.assertIn("--saves", self.shell("diorama run game --input game/tour.input", status=1))
        self.shell("diorama run game --input game/tour.input --saves named && test -e named/1.json")
        self.write("mine.input", "@saves chosen\n9")
        self.shell("diorama run game --input mine.input && test -e chosen/1.json")

    def test_an_id_cannot_add_an_option_to_a_replay(self) -> None:
        self.write("game/scripts/a.lua", SAVES_ON_ARRIVING)
        self.write(
            "game/maps/field.toml",
            SMALL_MAP.replace("entity = [", 'entity = [{ id = "start\\n@saves private", type = "spawn" }, '),
        )
        self.write("game/tests/bad.lua", 'start({ spawn = "start\\n@saves private" }) wait(0.2)')
        self.shell("diorama test game --replays out; diorama run game --input out/bad.input || true")
        self.assertNotIn("\n@saves", (self.folder / "out/bad.input").read_text())

    def test_pictures_and_reports_stay_xml(self) -> None:
        self.write("game/maps/<caf\udce9>.toml", SMALL_MAP)
        self.write("game/maps/field.toml", SMALL_MAP.replace("start", "<a>&\\uFFFF"))
        self.write("game/tests/bad.lua", "error('</failure>\\255\\1')")
        self.shell("diorama check game --pictures out")
        self.shell("diorama test game --junit out/junit.xml", status=1)
        roots = [ElementTree.parse(path).getroot().tag.split("}")[-1] for path in (self.folder / "out").iterdir()]
        self.assertCountEqual(roots, ["svg", "svg", "testsuites"])


if __name__ == "__main__":
    unittest.main()
