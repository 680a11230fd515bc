"""Keeps the manual's links and lists true."""

import re
import unittest
from pathlib import Path

from harness import SOURCE

PAGES = [SOURCE / "README.md", *sorted(SOURCE.glob("docs/*.md"))]


def prose(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text("utf-8"), flags=re.MULTILINE | re.DOTALL)


def links(page: Path) -> list[tuple[Path, str]]:
    """The file and the anchor of each link that stays within the project."""
    targets = re.findall(r"\]\((?!https?:)([^)#\s]*)#?([^)\s]*)\)", re.sub(r"`[^`\n]*`", "", prose(page)))
    return [((page.parent / file).resolve() if file else page, anchor) for file, anchor in targets]


def anchors(page: Path) -> set[str]:
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


class Manual(unittest.TestCase):
    def test_every_link_leads_somewhere(self) -> None:
        broken = [
            f"{page.name}: {file.name}#{anchor}"
            for page in PAGES
            for file, anchor in links(page)
            if not file.exists() or (anchor and anchor not in anchors(file))
        ]
        self.assertEqual(broken, [])

    def test_the_readme_lists_every_page(self) -> None:
        self.assertEqual(set(PAGES[1:]) - {file for file, _ in links(PAGES[0])}, set())

    def test_no_page_sends_a_maker_to_the_source(self) -> None:
        self.assertEqual([page.name for page in PAGES if re.search(r"\bsrc/", prose(page))], [])

    def test_the_list_of_sounds_is_the_engines(self) -> None:
        section = prose(SOURCE / "docs/sound.md").split("\n## ")[1]
        listed = re.findall(r"`(\w+)`", section)
        self.assertIn("jump", listed)
        self.assertCountEqual(listed, re.findall(r'"(\w+)"', (SOURCE / "src/base/sound_names.h").read_text("utf-8")))


if __name__ == "__main__":
    unittest.main()
