"""The great lantern on its tower, the road gate, and what the village puts out for the festival."""

import math

from . import props
from .buildings import door, roof, round_window, wall_lantern
from .kit import BEAM, CREAM, GOLD, IRON, LAMPLIGHT, PALE_WOOD, RED, TEAL, WHITE, WOOD, Kit, Motion, Point, Surface, mix

TOWER: Point = (-1.0, 0, -5.6)
DECK = 3.5
GLASS = [(0.85, DECK + 0.45), (1.3, DECK + 1.5), (1.2, DECK + 2.45)]
BLAZE = Surface("blaze", glow=0xFFE090)
COPPER = 0x48A898


def _moth(kit: Kit) -> None:
    """The village's emblem: flat, a metre across, and facing south."""
    upper = [(0.03, 0), (0.42, 0.02), (0.55, 0.36), (0.3, 0.4), (0.03, 0.14)]
    lower = [(0.03, -0.02), (0.05, -0.22), (0.22, -0.38), (0.38, -0.24), (0.34, -0.04)]
    for wing in (upper, lower):
        kit.face([(x, y, 0) for x, y in wing], GOLD)
        kit.face([(-x, y, 0) for x, y in reversed(wing)], GOLD)
    kit.panel((-0.045, 0.045), (-0.24, 0.24), 0.01, CREAM)


def _gallery(kit: Kit) -> None:
    kit.lathe([(1.5, DECK - 0.6), (2.2, DECK - 0.2), (2.3, DECK - 0.2), (2.3, DECK)], BEAM, 8)
    kit.lathe([(2.3, DECK), (0, DECK)], WHITE, 8, "planks")
    with kit.trim():
        for turn in range(0, 360, 45):
            with kit.at(0, DECK, 0, turn):
                kit.beam((-0.86, 0.55, 2.05), (0.86, 0.55, 2.05), 0.09, RED, capped=False)
                kit.beam((0.85, 0, 2.05), (0.85, 0.72, 2.05), 0.12, WOOD)
                for x in (-0.3, 0.3):
                    kit.beam((x, 0, 2.05), (x, 0.55, 2.05), 0.06, CREAM, capped=False)


def _cage(kit: Kit) -> None:
    top = GLASS[-1][1]
    kit.lathe([(1, DECK), (0.7, DECK + 0.2), (0.95, DECK + 0.45), (0, DECK + 0.45)], GOLD, 6)
    for turn in range(30, 390, 60):
        with kit.at(0, 0, 0, turn):
            for (r0, y0), (r1, y1) in zip(GLASS, GLASS[1:]):
                kit.beam((r0, y0, 0), (r1, y1, 0), 0.1, IRON, capped=False)
    kit.lathe([(0, top), (1.65, top), (1.65, top + 0.1)], GOLD, 6)
    cap = [(1.65, top + 0.1), (0.9, top + 0.45), (0.4, top + 0.9), (0, top + 1.1)]
    kit.lathe(cap, [COPPER, COPPER, mix(COPPER, CREAM, 0.3), CREAM], 6)
    with kit.at(0, top + 1.35, 0, scale=0.85):
        _moth(kit)


def tower(kit: Kit) -> None:
    kit.open("tower")
    with kit.at(*TOWER):
        kit.lathe([(1.85, 0), (1.8, 0.7)], 0xE0D0C0, 8, "stone")
        kit.lathe([(1.8, 0.7), (1.7, 0.75), (1.6, DECK - 0.5)], WHITE, 8, "stone")
        _gallery(kit)
        with kit.at(0, 0, 1.62):
            door(kit, 0, TEAL)
            with kit.at(0, 1.6, 0.17, scale=0.6), kit.trim():
                _moth(kit)
        for turn in (-45, 45):
            with kit.at(0, 0, 0, turn), kit.at(0, 0.6, 1.52, scale=0.7):
                round_window(kit, 1.9)
        with kit.trim(), kit.at(0, 0, 0, 30):
            with kit.into("lantern_dark", {"when": "not lantern_lit"}):
                kit.lathe(GLASS, [0x4C5888, 0x7890C0, 0xB8D4EC], 6)
            with kit.into("lantern_blazing", {"when": "lantern_lit", "shadow": False}):
                kit.lathe(GLASS, [0xE07830, WHITE, LAMPLIGHT], 6, BLAZE)
        with kit.trim():
            _cage(kit)


def mosaic(kit: Kit) -> None:
    """Lies on the square."""
    kit.lathe([(2.4, 0), (2.15, 0)], 0xE89878, 24, "stone")
    kit.lathe([(2.15, 0), (0, 0)], 0x90C8D0, 24, "stone")
    with kit.at(0, 0.012, 0, scale=2.9, tip=-90):
        _moth(kit)


def gateposts(kit: Kit) -> None:
    """Stands across a road that runs east."""
    for z in (-2.2, 2.2):
        kit.box((-0.35, 0.35), (0, 0.9), (z - 0.35, z + 0.35), WHITE, "stone")
        kit.beam((0, 0.9, z), (0, 3.5, z), 0.32, BEAM)
    with kit.trim():
        kit.beam((0, 3.4, -2.7), (0, 3.4, 2.7), 0.28, BEAM)
        roof(kit, 0.5, 2.4, 3.7, 4.25, 0xC85C3C)
        with kit.at(0, 0, 2.36):
            wall_lantern(kit, 0, 2.8)


def road_gate(kit: Kit) -> None:
    for name, side in (("north_leaf", -1), ("south_leaf", 1)):
        swing = Motion("Swing", 1, turns=[(0, -side * angle, 0) for angle in (0, 15, 55, 88, 95)])
        kit.open(name, pivot=(0, 0, side * 2), motion=swing)
        for i in range(6):
            z = -side * (0.17 + i * 0.33)
            kit.box((-0.04, 0.04), (0.1, 1.7 + 0.5 * math.sin(i * 0.31)), (z - 0.13, z + 0.13), kit.vary(TEAL))
        for y0, y1 in ((0.45, 0.45), (1.4, 1.4), (0.45, 1.4)):
            kit.beam((-0.08, y0, 0), (-0.08, y1, -side * 1.95), 0.13, CREAM)
    kit.box((-0.25, -0.1), (0.8, 1.2), (-2.2, -1.8), GOLD)


def _feast(kit: Kit) -> None:
    kit.box((-1.5, 1.5), (0.3, 0.75), (-0.5, 0.5), CREAM)
    kit.box((-1.4, 1.4), (0, 0.3), (-0.4, 0.4), BEAM)
    with kit.trim(), kit.at(0, 0.75, 0):
        kit.box((-0.5, 0.5), (-0.3, 0.01), (-0.52, 0.52), RED)
        for tier, color in enumerate((0xF8A8B8, WHITE, 0xF8A8B8)):
            radius, foot = 0.42 - tier * 0.11, tier * 0.22
            kit.lathe([(radius, foot), (radius, foot + 0.22), (0, foot + 0.22)], [PALE_WOOD, color, color], 10)
        kit.lathe([(0.05, 0.66), (0, 0.95)], LAMPLIGHT, 5, "glow")
        for x in (-1.25, 0.65):
            with kit.at(x, 0, 0):
                props.bottles(kit, 3)


def festival(kit: Kit) -> None:
    kit.open("festival", {"when": "Keep.won"})
    with kit.at(-6.4, 0, 6.2):
        _feast(kit)
    kit.open("festival_lamps", {"when": "Keep.won", "solid": False, "shadow": False, "outline": False, "glow": True})
    for i in range(26):
        angle = math.radians(-15 - i * 150 / 25)
        with kit.at(-1.5 + 7.4 * math.cos(angle), 0, 1 - 4.8 * math.sin(angle) + i % 2 * 0.3):
            color = (0xFFC860, 0xFF9070, 0xFFE8A0, 0x90E0D0)[i % 4]
            kit.lathe([(0.08, 0), (0.15, 0.12), (0.13, 0.26), (0, 0.3)], [WHITE, color, color, color], 6, smooth=True)
