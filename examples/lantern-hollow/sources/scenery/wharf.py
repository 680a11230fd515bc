"""Odda's house, wharf and sluice. Everything stands in the water, whose surface is y = 0."""

import math

from . import buildings, kites, plants, props
from .crags import THIN
from .kit import BEAM, CREAM, GOLD, IRON, PALE_WOOD, RED, TEAL, WHITE, WOOD, Kit, Point, Span, shade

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


def scales(kit: Kit) -> None:
    """A brass pan two metres across, with a snowflake on it."""
    kit.lathe([(1.08, 0), (1.08, 0.14), (0.92, 0.14), (0.88, 0.09)], GOLD, 14)
    kit.lathe([(0.9, 0.09), (0, 0.09)], [0x3878B0, 0x68B8E0], 14, smooth=True)
    for arm in range(6):
        with kit.at(0, 0.1, 0, arm * 60):
            kit.floor((-0.05, 0.05), 0, (0, 0.74), WHITE)
            kit.floor((-0.18, 0.18), 0, (0.42, 0.52), WHITE)


def rowing_boat(kit: Kit, paint: int) -> None:
    """Lies from west to east, and has been planted with geraniums."""
    ribs = ((-1.7, 0.02, 0.85), (-1.1, 0.5, 0.65), (0, 0.68, 0.55), (1, 0.6, 0.58), (1.6, 0.02, 0.75))
    for (x0, half0, top0), (x1, half1, top1) in zip(ribs, ribs[1:]):
        for side in (-1, 1):
            keel: list[Point] = [(x0 * 0.85, 0, side * half0 * 0.55), (x1 * 0.85, 0, side * half1 * 0.55)]
            rim: list[Point] = [(x1, top1, side * half1), (x0, top0, side * half0)]
            kit.face([*keel, *rim], paint if side > 0 else WOOD, THIN)
            kit.beam(rim[0], rim[1], 0.1, CREAM, capped=False)
    kit.floor((-1.1, 1.1), 0.4, (-0.45, 0.45), BEAM)
    for i in range(5):
        with kit.at(-1 + i * 0.48, 0.5, 0):
            kit.ball(0.42, 0.26, 0x307060, 0x78B870, 6)
            for dx, dz in ((-0.12, 0.25), (0.14, 0.05), (0, -0.2)):
                with kit.at(dx, 0.28 - dz / 3, dz, scale=1.3, tip=40):
                    plants.blossom(kit, (0xF86078, 0xFFC0D0)[i % 2])


def net(kit: Kit, x: Span, y: Span, z: float) -> None:
    """Hung out to dry between two poles."""
    for at in x:
        kit.beam((at, y[0] - 0.5, z), (at, y[1] + 0.3, z), 0.13, PILE)
    levels = [y[1] - i * 0.3 for i in range(5)]
    rows = [kites.rope(kit, (x[0], at, z), (x[1], at, z), 0.2 + (y[1] - at) / 3, 0.03) for at in levels]
    for top, bottom in zip(rows[0][1:-1], rows[-1][1:-1]):
        kit.panel((top[0] - 0.015, top[0] + 0.015), (bottom[1], top[1]), z, kites.ROPE)
        with kit.at(*bottom):
            kit.ball(0.1, 0.1, RED, 0xF09060, 5, 0)
