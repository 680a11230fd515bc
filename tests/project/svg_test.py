"""SVGs in the real program, which draws them in a process of their own and packs them as pictures."""

import struct
import unittest
import zlib

from harness import SMALL_MAP, ShellTest, contents


def svg(width: int, height: int, shapes: str) -> str:
    return f"<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}'>{shapes}</svg>"


class Svg(ShellTest):
    def setUp(self) -> None:
        super().setUp()
        self.write("game/game.toml", "title = 'a'\nparty = ['hen']\ncharacters.hen.sprite = 'art/hen.toml'")
        self.write("game/maps/field.toml", "sky = 'art/sky.svg'\n" + SMALL_MAP)
        self.write("game/art/hen.toml", "image = 'hen.svg'\nframe_size = [16, 16]\nclips.idle = [1]")
        self.write("game/art/hen.svg", svg(32, 16, "<use href='parts.svg#body' x='16'/>"))
        self.write("game/art/parts.svg", svg(16, 16, "<rect id='body' width='16' height='16' fill='red'/>"))
        self.write("game/art/sky.svg", svg(40, 10, "<rect width='40' height='10' fill='teal'/>"))

    def test_a_pack_has_sharp_pictures_that_look_the_same_and_no_library_for_svg(self) -> None:
        self.shell("diorama pack game -o out")
        files = contents(self.folder / "out")
        self.assertNotRegex(" ".join(files), "rsvg|jbig|cairo|SDL2_image")
        for name, size in (("hen", (2048, 1024)), ("sky", (1440, 360))):
            png = files[f"game/art/{name}.svg"]
            self.assertEqual(struct.unpack_from(">II", png, 16), size)
            end = 41 + struct.unpack_from(">I", png, 33)[0]
            self.assertEqual(struct.unpack_from(">I", png, end)[0], zlib.crc32(png[37:end]))

        self.shell("diorama run game --ticks 30 --screenshot before.png")
        self.shell("diorama run out/game --ticks 30 --screenshot after.png")
        self.assertEqual((self.folder / "before.png").read_bytes(), (self.folder / "after.png").read_bytes())

    def test_a_broken_one_is_named_by_check_and_stops_a_pack(self) -> None:
        self.write("game/art/sky.svg", svg(40, 10, "\n<g>"))
        for command in ("check game", "pack game -o out", "run game --ticks 1 --screenshot a.png"):
            self.assertIn(
                "art/sky.svg: error: the SVG cannot be drawn: line 2:", self.shell(f"diorama {command}", status=1)
            )
        self.assertFalse((self.folder / "out").exists())

    def test_an_endless_one_is_stopped_and_the_others_are_still_drawn(self) -> None:
        noise = "<filter id='f'><feTurbulence baseFrequency='0.1' numOctaves='99999999'/></filter>"
        self.write("game/art/hen.svg", svg(32, 16, noise + "<rect width='32' height='16' filter='url(#f)'/>"))
        printed = self.shell("diorama check game", status=1)
        self.assertRegex(printed, "art/hen.svg: error: the SVG cannot be drawn: .*limit")
        self.assertIn("1 error", printed)


if __name__ == "__main__":
    unittest.main()
