"""The Debian package, unpacked and used away from the checkout, with its man page and completions."""

import re
import unittest

from harness import BUILD, SOURCE, ShellTest

BASH_COMPLETES = """
source root/usr/share/bash-completion/completions/diorama
compopt() { echo "$2"; }
COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
_diorama diorama "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"
echo "${COMPREPLY[*]}"
"""


class Package(ShellTest):
    def test_the_package(self) -> None:
        self.shell('cpack --config "$1"/CPackConfig.cmake -B made && dpkg-deb --extract made/diorama_*.deb root', BUILD)
        self.environment["PATH"] = f"{self.folder}/root/usr/bin:/usr/bin:/bin"
        for part in (self.runs_games, self.names_its_dependencies, self.documents_every_option, self.completes_paths):
            with self.subTest(part.__name__):
                part()

    def runs_games(self) -> None:
        program = (self.folder / "root/usr/bin/diorama").read_bytes()
        # It cannot read a checkout that it has no path to. Assertions may name source files.
        paths = [path for root in (SOURCE, BUILD) for path in re.findall(re.escape(bytes(root)) + rb"[^\0]*", program)]
        self.assertEqual([path for path in paths if not path.endswith((b".h", b".cpp"))], [])
        self.assertIn("1 passed", self.shell("diorama new game && diorama test game"))
        self.shell("diorama run root/usr/share/diorama/examples/lantern-hollow --ticks 5 --screenshot shot.png")
        self.assertGreater((self.folder / "shot.png").stat().st_size, 50_000)

    def names_its_dependencies(self) -> None:
        needs = self.shell("dpkg-deb --field made/diorama_*.deb Depends")
        for package in ("libsdl2-2.0-0", "liblua5.4-0", "fonts-comic-neue", "libegl1"):
            self.assertIn(package, needs)

    def documents_every_option(self) -> None:
        self.assertEqual(self.shell("MANWIDTH=80 man --warnings diorama >page"), "")
        page = (self.folder / "page").read_text("utf-8")
        commands = re.findall(r"^  ([a-z]+) ", self.shell("diorama --help"), re.MULTILINE)
        self.assertIn("pack", commands)
        self.assertCountEqual(set(self.bash_offers("")) - {"-h", "--help", "--version"}, commands)
        zsh = self.shell("zsh -n $1 && cat $1", "root/usr/share/zsh/vendor-completions/_diorama")
        for command in commands:
            usage = self.shell("diorama $1 --help", command)
            options = set(re.findall(r"^  (?:-\w,)?(--[a-z-]+)", usage, re.MULTILINE))
            self.assertEqual(set(self.bash_offers(command, "--")), options)
            self.assertEqual(set(self.fish_offers(f"{command} --")), options)
            section = re.split(r"\n {0,3}\S", page.split(f"\n   {command}\n")[1])[0]
            for option in options:
                self.assertIn(option, section)
                self.assertIn(option, zsh.split(f"    {command})")[1].split(";;")[0])

    def completes_paths(self) -> None:
        self.assertEqual(self.bash_offers("play", ""), ["dirnames"])
        self.assertEqual(self.bash_offers("play", "game", "--input", ""), ["default"])
        self.assertEqual(self.bash_offers("play", "game", "--seed", ""), [])
        self.assertEqual(self.fish_offers("play ro"), ["root/"])

    def bash_offers(self, *words: str) -> list[str]:
        return self.shell(BASH_COMPLETES, "diorama", *words).split()

    def fish_offers(self, line: str) -> list[str]:
        script = f"source root/usr/share/fish/vendor_completions.d/diorama.fish; complete -C 'diorama {line}'"
        return [offer.split("\t")[0] for offer in self.shell('fish --no-config -c "$1"', script).splitlines()]


if __name__ == "__main__":
    unittest.main()
