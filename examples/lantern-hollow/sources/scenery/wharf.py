"""Odda's house, wharf and sluice. Everything stands in the water, whose surface is y = 0."""

import math

from . import buildings, kites, props
from .kit import BEAM, CREAM, GOLD, IRON, PALE_WOOD, RED, TEAL, WHITE, WOOD, Kit, Span, shade

PILE = 0x58404C
BOARDS = 0xE0D0E0


def pile(kit: Kit, height: float) -> None:
    kit.lathe([(0.19, 0), (0.17, height)], [shade(PILE, 0.4), PILE], 5, smooth=True)
    kit.lathe([(0.17, height), (0, height + 0.04)], PALE_WOOD, 5)


def deck(kit: Kit, x: Span, top: float, z: Span, piles_rise: float = 0.25) -> None:
    kit.box(x, (top - 0.18, top), z, BOARDS, "planks")
    count = max(1, round((x[1] - x[0]) / 2.6))
    for i in range(count + 1):
        for edge in (z[0] - 0.1, z[1] + 0.1):
            with kit.at(x[0] + 0.2 + (x[1] - x[0] - 0.4) * i / count, 0, edge):
                pile(kit, top + piles_rise + kit.random.uniform(0, 0.12))


def stilt_house(kit: Kit, floor: float) -> None:
    """The origin is under the front edge of its porch, in the middle."""
    deck(kit, (-3.6, 3.6), floor, (-5.8, 0), -0.3)
    for x in (-3.4, -1.13, 1.13):
        kit.beam((x, 0.5, 0.1), (x + 2.27, floor - 0.3, 0.1), 0.12, PILE, capped=False)
        kit.beam((x, floor - 0.3, 0.08), (x + 2.27, 0.5, 0.08), 0.11, PILE, capped=False)
    with kit.at(0, floor, -1.6):
        buildings.cottage(kit, 2.5, 2.7, 4.7, 0xF4D8C8, 0x4C9CA0, 0xE07850)
        with kit.at(-3.1, 0, 0.3):
            props.barrel(kit)
    with kit.at(2.9, floor - 0.55, 0.25, tip=90):
        life_ring(kit)


def life_ring(kit: Kit) -> None:
    for part in range(8):
        a, b = math.tau * part / 8, math.tau * (part + 1.1) / 8
        color = RED if part % 2 else CREAM
        start, end = ((0.36 * math.cos(angle), 0, 0.36 * math.sin(angle)) for angle in (a, b))
        kit.beam(start, end, 0.17, color, capped=False)


def fish_line(kit: Kit, x: Span, y: float, z: float) -> None:
    for at in x:
        with kit.at(at, 0, z):
            pile(kit, y + 0.2)
    for i, (kx, ky, _) in enumerate(kites.rope(kit, (x[0], y, z), (x[1], y, z), 0.35, 0.04, 7)[1:-1]):
        color = (0xA8C8E0, 0xF0A890)[i % 2]
        kit.face([(kx, ky - 0.2, z), (kx - 0.16, ky - 0.55, z), (kx, ky - 0.9, z), (kx + 0.16, ky - 0.55, z)], color)
        kit.face([(kx - 0.14, ky, z), (kx, ky - 0.26, z), (kx + 0.14, ky, z)], shade(color, 0.2))


def boathouse(kit: Kit) -> None:
    """The origin is the middle of its mouth, which the sluice gate closes."""
    for side in (-1, 1):
        x = (2.2, 3.0) if side > 0 else (-3.0, -2.2)
        kit.box(x, (0, 1.2), (-5, 0.3), 0xC8B8D8, "stone")
        kit.box((x[0] + 0.2, x[1] - 0.2), (1.2, 3.3), (-5, 0), BOARDS, "planks")
        kit.beam((side * 2.4, 1.2, 0.3), (side * 2.4, 6.2, 0.3), 0.32, BEAM)
        with kit.at(side * 3.1, 3.3, 0.3):
            props.lantern(kit)
    kit.panel((-2.4, 2.4), (0, 3.3), -4.9, 0x282040)
    kit.beam((-2.9, 6.1, 0.3), (2.9, 6.1, 0.3), 0.34, BEAM)
    with kit.at(0, 0, -0.2):
        buildings.gable(kit, 2.8, 3.3, 5.2, 0xF4D8C8)
    with kit.at(0, 0, -2.9):
        buildings.roof(kit, 2.8, 2.2, 3.3, 5.2, 0x8C6CA8)


def sluice_gate(kit: Kit) -> None:
    kit.box((-2.25, 2.25), (0, 3), (-0.08, 0.08), BOARDS, "planks")
    for y in (0.4, 2.7):
        kit.beam((-2.25, y, 0.1), (2.25, y, 0.1), 0.2, IRON)
    for side in (-1, 1):
        kit.beam((side * 2.1, 0.5, 0.08), (-side * 2.1, 2.6, 0.08), 0.17 + side * 0.01, WOOD, capped=False)
    kit.face([(-0.7, 1.55, 0.24), (0.1, 1.15, 0.24), (0.75, 1.55, 0.24), (0.1, 1.95, 0.24)], GOLD)
    kit.face([(-0.5, 1.55, 0.25), (-1.1, 1.95, 0.25), (-1.1, 1.15, 0.25)], GOLD)


def winch(kit: Kit) -> None:
    """A gallows whose rope hangs over the plate, a metre to the south."""
    pile(kit, 3.9)
    kit.beam((0, 3.7, -0.3), (0, 3.7, 1.3), 0.18, BEAM)
    with kit.at(0, 2.2, 0.22, tip=90):
        kit.lathe([(0.62, 0), (0.62, 0.12), (0.5, 0.12)], TEAL, 10)
        kit.lathe([(0.5, 0.1), (0, 0.1)], WHITE, 10)
    kit.beam((0, 2.2, 0.36), (-0.3, 2.5, 0.36), 0.06, RED)
    kit.beam((0, 0.4, 0.3), (0, 1.6, 0.3), 0.07, IRON)
