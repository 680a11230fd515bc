#!/usr/bin/env python3
"""Prints src/dialogue/grapheme_table.h, unformatted, from the files of Debian's unicode-data.

A newer Unicode changes how long some lines take to type, and so the replays that show them.
"""
import re
import textwrap
from pathlib import Path

DATA = Path("/usr/share/unicode")
BREAKS = (DATA / "auxiliary/GraphemeBreakProperty.txt").read_text(encoding="utf-8")
EMOJI = (DATA / "emoji/emoji-data.txt").read_text(encoding="utf-8")


def print_set(name: str, source: str, properties: str) -> None:
    edges: set[int] = set()
    for first, last in re.findall(rf"^(\w+)(?:\.\.(\w+))? *; (?:{properties})\b", source, re.MULTILINE):
        edges ^= {int(first, 16), int(last or first, 16) + 1}
    print(f"\n/// {properties.replace('|', ', ')}.\ninline constexpr std::u32string_view {name} =")
    rows = textwrap.wrap(" ".join(f"\\x{edge:X}" for edge in sorted(edges)), 124)
    print("\n".join(f'    U"{row.replace(" ", "")}"' for row in rows) + "sv;")


print(
    f"""#pragma once

#include <string_view>

/// Sets of code points from Unicode {re.findall(r"[0-9.]+[0-9]", BREAKS)[0]}, written by tools/make-grapheme-table.py.
/// Each lists, in turn, where a range begins and the first code point after it.
namespace diorama::dialogue::unicode {{

using std::string_view_literals::operator\"\"sv;"""
)
print_set("controls", BREAKS, "Control|CR|LF")
print_set("joiners", BREAKS, "Extend|ZWJ|SpacingMark")
print_set("prefixes", BREAKS, "Prepend")
print_set("pictographs", EMOJI, "Extended_Pictographic")
print_set("leadingJamo", BREAKS, "L")
print_set("vowelJamo", BREAKS, "V")
print_set("trailingJamo", BREAKS, "T")
print_set("flagHalves", BREAKS, "Regional_Indicator")
print("\n} // namespace diorama::dialogue::unicode")
