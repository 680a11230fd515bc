"""`diorama pack`. tools/try-bare-system shows the rest: a machine that has none of our libraries."""

import json
import re
import unittest

from harness import SMALL_MAP, ShellTest, contents


class Pack(ShellTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("game/game.toml", 'title = "Zoë\'s game"')
        self.write("game/maps/field.toml", SMALL_MAP)

    def test_it_plays_from_anywhere_with_its_own_libraries(self) -> None:
        self.write("walk.input", "5 right")
        self.assertTrue(self.shell("diorama pack game -o out").endswith("out/zoë-s-game\n"))
        place = self.folder / "a: 'b' \"é\" $c;"
        self.shell('rm -r game && mv out "$1" && ln -s "$1"/zo* link', place)
        self.assertEqual(json.loads(self.shell("./link --input walk.input --seed 3").splitlines()[-1])["tick"], 5)

        loaded = self.shell("LD_DEBUG=libs ./link --help")
        self.assertIn(f"calling init: {place}/runtime/lib/libSDL2-2.0.so.0", loaded)
        self.assertNotIn(f"calling init: {place}/runtime/spare", loaded)
        names = " ".join(contents(place))
        self.assertIn("spare/libstdc++.so.6/libstdc++.so.6", names)
        self.assertNotRegex(names, r"/(libc\.|libm\.|ld-linux|libGL|libEGL|libgbm|libdrm)")
        self.assertIn("ComicNeue-Bold.otf", names)
        for licence in ("diorama.txt", "fonts-comic-neue.txt", "libsdl2-2.0-0.txt", "common-licenses/LGPL-2.1"):
            self.assertGreater((place / "licences" / licence).stat().st_size, 1000)

        # A machine whose libstdc++ is too old: this one lacks the versions that the program asks for.
        self.shell(
            "mkdir old && echo 'OLD {};' >versions && c++ -shared -nostdlib -xc++ /dev/null "
            "-Wl,--version-script=versions -o old/libstdc++.so.6"
        )
        loaded = self.shell("LD_LIBRARY_PATH=$PWD/old LD_DEBUG=libs ./link --help")
        spares = re.findall(f"calling init: {re.escape(str(place))}/runtime/spare/(.*)/", loaded)
        self.assertEqual(set(spares), {"libstdc++.so.6"})

    def test_its_program_has_none_of_the_authors_tools(self) -> None:
        # The program that packs is a lone copy, as it is once installed.
        self.shell('cp "$(command -v diorama)" tools && ./tools pack game -o out')
        look = 'nm --demangle "$1"; ldd "$1"'
        whole, player = self.shell(look, "./tools"), self.shell(look, "out/runtime/diorama")
        self.assertTrue("diorama::startWindowedGame" in player)
        for part in (
            "ImGui::",
            "diorama::editor::",
            "diorama::checkGame",
            "diorama::runPlaytest",
            "diorama::LiveGame",
            "diorama::packGame",
            "diorama::Shipment",
            "inotify_",
        ):
            self.assertEqual((part in whole, part in player), (True, False), part)
        self.assertIn("--dev", self.shell("out/zo* --dev", status=2))

    def test_it_holds_what_the_game_uses_and_no_more(self) -> None:
        kept = ["cards/1.png", "art/hen.toml", "art/hen.png", "art/tests/a.png", "sources/credits.txt"]
        dropped = [
            "art/never named.png",
            "odd.data",
            "art/a.aseprite",
            "a.blend",
            "sources/sketch.png",
            "cards/make.py",
            "tests/a.lua",
            "tests/a.png",
            "tour.input",
            "maps/field.toml~",
            "sources/export/a.png",
        ]
        for name in [*kept, *dropped, ".env", ".git/config", "kit/a.png", "lib/b.lua"]:
            self.write(f"game/{name}")
        self.write("game/game.toml", "title = 'A'\npack = { include = ['sources/*.txt'], exclude = ['nothing'] }")
        self.write(
            "game/scripts/a.lua",
            "names = { 'cards/', 'art\\\\hen.toml', 'art/t', 'sources/', 'models/', 'away/',"
            "'linked', 'loop/key', 'pipe', 'props/' }",
        )
        self.write("game/art/hen.toml", "image = 'hen.png'")
        self.write("game/sources/ending.dialogue", "=> later")
        self.write("secret/key.png", "secret")
        self.shell(
            "cd game; ln -s ../secret away; ln -s ../secret/key.png key.png; ln -s sources/export models;"
            "ln -s sources/sketch.png linked.png; ln -s . loop; mkfifo pipe.png; ln -s kit props;"
            "ln -s ../lib scripts/lib; ln -s ../../secret scripts/away"
        )
        kept += ["game.toml", "maps/field.toml", "scripts/a.lua", "scripts/lib/b.lua", "props/a.png"]
        dropped += [
            "sources/ending.dialogue",
            "away",
            "key.png",
            "linked.png",
            "pipe.png",
            "scripts/away",
            "models/a.png",
        ]

        printed = self.shell("diorama pack game -o out")
        self.assertIn("scripts/away: warning: this link", printed)
        self.assertIn('no file matches "nothing"', printed)
        self.assertIn(f"{len(kept)} files packed, {len(dropped)} left out", printed)
        self.assertCountEqual(self.shell("cd out/game && find . ! -type d -printf '%P\\n'").splitlines(), kept)
        self.assertEqual(self.shell("find out -type l"), "")
        listed = self.shell("diorama pack game --list 2>/dev/null").splitlines()
        self.assertCountEqual(
            listed, [f"ships     {name}" for name in kept] + [f"left out  {name}" for name in dropped]
        )

    def test_a_file_that_would_not_ship_is_an_error_wherever_the_game_opens_it(self) -> None:
        self.write("game/maps/field.toml", "on_enter = 'greet'\n" + SMALL_MAP)
        self.write("game/day.dialogue", "Hello")
        self.write("game/scripts/a.lua", "function events.greet()\nsay(string.char(100) .. 'ay.dialogue') end")
        self.write("game/tests/a.lua", "read_on()")
        self.write("moment.input", "9")
        for command in ("test game", "play game --dev --input moment.input"):
            self.assertRegex(self.shell(f"diorama {command}", status=1), 'a.lua:2.*"day.dialogue" would not ship')
        self.write("game/game.toml", "pack.include = ['*.dialogue']")
        self.shell("diorama test game && diorama play game --dev --input moment.input")

        self.write("game/sources/day.dialogue", "Hello")
        self.write("game/scripts/a.lua", "function events.greet() say('sources/day.dialogue') end")
        self.assertIn('"sources/day.dialogue" would not ship', self.shell("diorama pack game -o out", status=1))

    def test_a_game_without_a_title_keeps_the_name_of_its_folder(self) -> None:
        self.write("game/game.toml", "\ufeff[flags]\r\n")
        self.shell("mv game tea && diorama pack tea -o out && diorama strings out/game && test -x out/tea")
        self.assertTrue((self.folder / "out/game/locale/tea.pot").exists())

    def test_a_character_that_no_font_has_is_named(self) -> None:
        self.write("game/scripts/a.lua", "greeting = 'é\U0010fffd'")
        self.assertIn('no font here has "\U0010fffd"', self.shell("diorama pack game -o out"))

    def test_accents_bring_their_font_and_thai_its_dictionary(self) -> None:
        self.write("game/scripts/a.lua", "greeting = 'e\u0301'")
        self.shell("diorama pack game -o out && test ! -e out/runtime/thbrk.tri")
        self.assertEqual(len(contents(self.folder / "out/runtime/fonts")), 4)
        self.write("game/scripts/a.lua", "greeting = 'q\u0323'")
        self.shell("diorama pack game -o out")
        self.assertEqual(len(contents(self.folder / "out/runtime/fonts")), 5)
        self.write("game/scripts/a.lua", "greeting = 'สวัสดี'")
        self.shell("diorama pack game -o out && test -s out/runtime/thbrk.tri -a -s out/licences/libthai-data.txt")

    def test_an_archive_unpacks_into_one_folder_that_plays_and_replaces_only_an_archive_of_ours(self) -> None:
        self.shell("diorama pack game -o out.tar.gz --archive && diorama pack game -o out.tar.gz --archive")
        self.write("walk.input", "5 right")
        played = self.shell("mkdir got && tar -xzf out.tar.gz -C got && got/zoë-s-game/zoë-s-game --input walk.input")
        self.assertEqual(json.loads(played.splitlines()[-1])["tick"], 5)
        refusal = self.shell("tar -czf mine.tar.gz game && diorama pack game -o mine.tar.gz --archive", status=1)
        self.assertIn("not a packed game", refusal)

    def test_without_a_web_player_it_names_the_command_that_builds_one(self) -> None:
        refusal = self.shell('cp "$(command -v diorama)" tools && ./tools pack game -o out --target web', status=1)
        self.assertIn("tools/build web", refusal)
        self.assertFalse((self.folder / "out").exists())

    def test_a_faulty_game_is_not_packed(self) -> None:
        self.write("game/scripts/a.lua", "function events.leave() map.change('nowhere') end")
        self.assertIn("unknown-map", self.shell("diorama pack game -o out", status=1))
        self.assertFalse((self.folder / "out").exists())

    def test_it_replaces_only_an_untouched_pack(self) -> None:
        self.write("game/art/old.png")
        self.write("game/scripts/a.lua", "folder = 'art/'")
        self.shell("diorama pack game -o out && test -e out/game/art && rm -r game/art")
        before = contents(self.folder)
        self.shell("trap '' XFSZ; ulimit -f 999; diorama pack game -o out", status=1)
        for folder in ("game", "game/dist", ".", "game/game.toml", "out/game"):
            self.shell('diorama pack game -o "$1"', folder, status=1)
        self.assertTrue(contents(self.folder) == before)

        self.shell("diorama pack game -o out && test ! -e out/game/art")
        for name in ("saves/1.json", "game/game.toml"):
            mine = self.write(f"out/{name}", "mine")
            self.assertIn(f'"{name}" was added or changed', self.shell("diorama pack game -o out", status=1))
            self.assertEqual(mine.read_text(), "mine")
            mine.unlink()


if __name__ == "__main__":
    unittest.main()
