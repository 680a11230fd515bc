"""`diorama play --dev` takes in what no state shows: sounds, music and fonts. SDL plays into a file."""

import shutil
import struct
import subprocess
import time
import unittest
import wave
from collections.abc import Callable

from harness import SMALL_MAP, ShellTest

GAME = """
music.theme.file = "theme.wav"
sounds.bell = "bell.wav"
fonts.regular = "words.otf"
"""
RINGS = 'function behaviors.ring() audio.play_sound("bell") wait(0.2) end'


class Reload(ShellTest):
    def save_sound(self, name: str, left: int, right: int) -> None:
        """A steady level on each side, so that the music and the bell can be told apart in the mix."""
        with wave.open(str(self.folder / "game" / name), "wb") as sound:
            sound.setnchannels(2)
            sound.setsampwidth(2)
            sound.setframerate(44100)
            sound.writeframes(struct.pack("<hh", left, right) * 4000)

    def save_font(self, pattern: str) -> None:
        shutil.copy(self.shell("fc-match --format '%{file}' \"$1\"", pattern), self.folder / "game/words.otf")

    def hears(self, left: int, right: int) -> bool:
        """By the signs alone, which no volume changes."""
        played = self.folder / "played"
        tail = played.read_bytes()[-40_000:] if played.exists() else b""
        return any(a * left > 0 and b * right > 0 for a, b in struct.iter_unpack("<hh", tail))

    def wait_for(self, game: "subprocess.Popen[bytes]", what: str, has_happened: Callable[[], bool]) -> None:
        deadline = time.monotonic() + 120
        while not has_happened():
            self.assertTrue(game.poll() is None and time.monotonic() < deadline, f"no {what}:\n{self.said()}")
            time.sleep(0.05)

    def said(self) -> str:
        return (self.folder / "said").read_text()

    def test_sounds_music_and_fonts(self) -> None:
        self.write("game/game.toml", GAME)
        self.write("game/scripts/a.lua", RINGS)
        self.write(
            "game/maps/field.toml",
            "music = 'theme'"
            + SMALL_MAP.replace(
                "entity = [", 'entity = [{ id = "ringer", type = "npc", position = [1, 0, 1], behavior = "ring" }, '
            ),
        )
        self.save_sound("theme.wav", 9000, 0)
        self.save_sound("bell.wav", 0, 9000)
        self.save_font("Comic Neue")

        environment = self.environment | {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": "played"}
        with open(self.folder / "said", "wb") as said, subprocess.Popen(
            ["diorama", "play", "game", "--dev"], cwd=self.folder, env=environment, stderr=said
        ) as game:
            try:
                self.wait_for(game, "first sound", lambda: self.hears(1, 1))
                self.save_sound("bell.wav", 0, -9000)
                self.wait_for(game, "new bell", lambda: self.hears(1, -1))
                self.save_sound("theme.wav", -9000, 0)
                self.wait_for(game, "new music", lambda: self.hears(-1, -1))
                self.write("game/theme.wav", "broken")
                self.wait_for(game, "error in the music", lambda: "theme.wav: error" in self.said())
                self.save_sound("bell.wav", 0, 9000)
                self.wait_for(game, "last good music", lambda: self.hears(-1, 1))
                self.save_sound("theme.wav", 9000, 0)
                self.wait_for(game, "mended music", lambda: self.hears(1, 1))
                self.write("game/words.otf", "broken")
                self.wait_for(game, "error in the font", lambda: "words.otf: error" in self.said())
                self.save_font("Comic Neue:bold")
                self.wait_for(game, "new font", lambda: "Reloaded words.otf" in self.said())
            finally:
                game.terminate()
        self.assertEqual(game.returncode, 0, self.said())


if __name__ == "__main__":
    unittest.main()
