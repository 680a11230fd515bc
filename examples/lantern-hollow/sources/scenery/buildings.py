"""Half-timbered houses and their parts. Wall fittings are built on the plane z = 0, facing south."""

import math

from .kit import BEAM, CREAM, GOLD, IRON, LAMPLIGHT, PALE_WOOD, TEAL, WHITE, WOOD, Kit, Point, Span, mix, shade
from .plants import PETALS, blossom
from .props import lantern


def timber(kit: Kit, start: Span, end: Span, width: float = 0.18) -> None:
    with kit.trim():
        kit.beam((*start, 0), (*end, 0), width, BEAM, capped=False)


def window(kit: Kit, x: float, y: float, shutters: int) -> None:
    with kit.trim(), kit.at(x, y, 0):
        kit.box((-0.47, 0.47), (-0.08, 1.08), (0, 0.07), BEAM)
        for left in (-0.38, 0.03):
            for bottom in (0.02, 0.53):
                kit.panel((left, left + 0.35), (bottom, bottom + 0.45), 0.085, LAMPLIGHT, "glow")
        for left in (-0.78, 0.48):
            kit.box((left, left + 0.3), (0, 1), (0, 0.06), shutters)
        kit.box((-0.55, 0.55), (-0.3, -0.08), (0, 0.28), WOOD)
        kit.box((-0.5, 0.5), (-0.08, 0.03), (0.08, 0.25), 0x548C40)
        petals = kit.random.choice(PETALS[1:])
        for i in range(4):
            with kit.at(-0.39 + i * 0.26, 0.02 + i % 2 * 0.06, 0.27, tip=60):
                blossom(kit, petals)


def arch(kit: Kit, half: float, height: float, z: float, color: int) -> None:
    angles = [math.pi * i / 6 for i in range(7)]
    top = [(half * math.cos(a), height - half + half * math.sin(a), z) for a in angles]
    kit.face([(-half, 0, z), (half, 0, z), *top], color)


def round_window(kit: Kit, y: float) -> None:
    with kit.trim():
        with kit.at(0, y, 0, tip=90):
            kit.lathe([(0.52, 0), (0.5, 0.14), (0.38, 0.14), (0.38, 0)], BEAM, 10)
            with kit.at(0, 0.05, 0):
                kit.disc(0.4, 0.4, LAMPLIGHT, "glow", 10)
        kit.panel((-0.03, 0.03), (y - 0.4, y + 0.4), 0.08, BEAM)
        kit.panel((-0.4, 0.4), (y - 0.03, y + 0.03), 0.08, BEAM)


def door(kit: Kit, x: float, color: int) -> None:
    with kit.trim(), kit.at(x, 0, 0):
        arch(kit, 0.76, 2.4, 0.11, BEAM)
        arch(kit, 0.62, 2.26, 0.13, color)
        for seam in (-0.32, 0, 0.32):
            kit.panel((seam - 0.015, seam + 0.015), (0, 2.15), 0.145, shade(color, 0.35))
        with kit.at(0.44, 1.05, 0.18):
            kit.ball(0.07, 0.07, GOLD, GOLD, 5, 0)
        kit.box((-0.85, 0.85), (0, 0.1), (0, 0.55), 0xC4B8A4)


def wall_lantern(kit: Kit, x: float, y: float) -> None:
    with kit.trim(), kit.at(x, y, 0):
        kit.beam((0, 0, 0), (0, 0, 0.5), 0.06, IRON)
        with kit.at(0, 0, 0.42, scale=0.85):
            lantern(kit)


def _shingles(kit: Kit, eave: Span, ridge: float, half_depth: float, color: int) -> None:
    rows = max(2, round(math.hypot(eave[0], ridge - eave[1]) / 0.6))
    columns = round(half_depth * 2 / 0.62)
    width = half_depth * 2 / columns

    def on_slope(row: float, z: float, lift: float) -> Point:
        t = row / rows
        return (eave[0] * t + lift, ridge + (eave[1] - ridge) * t + lift, min(half_depth, max(-half_depth, z)))

    for row in range(rows):
        for column in range(columns + row % 2):
            z = -half_depth + (column - row % 2 / 2) * width
            tile = kit.vary(color, 0.2)
            lip = row + kit.random.uniform(1.05, 1.22)
            corners = [on_slope(row, z, 0.02), on_slope(row, z + width, 0.02)]
            corners += [on_slope(lip, z + width - 0.02, 0.1), on_slope(lip, z + 0.02, 0.1)]
            kit.face(corners, [shade(tile, 0.3), shade(tile, 0.3), tile, tile])


def roof(kit: Kit, half_width: float, half_depth: float, eaves: float, ridge: float, color: int) -> None:
    """Its ridge runs from north to south."""
    reach, depth = half_width + 0.4, half_depth + 0.4
    low = eaves - 0.4 * (ridge - eaves) / half_width
    # The bargeboards cross at the peak, so they differ in width to keep their faces apart.
    for turn, board in ((0, 0.22), (180, 0.24)):
        with kit.at(0, 0, 0, turn):
            slope: list[Point] = [(0, ridge, -depth), (0, ridge, depth), (reach, low, depth), (reach, low, -depth)]
            kit.face(slope, shade(color, 0.4))
            with kit.trim():
                kit.face(slope[::-1], BEAM)
                house = kit.nodes[-1].name
                with kit.into(f"{house}_tiles", {"outline": False, "shadow": False}, house):
                    _shingles(kit, (reach, low), ridge, depth, color)
                for z in (-depth, depth):
                    kit.beam((-0.12, ridge + 0.1, z), (reach + 0.1, low - 0.1, z), board, WOOD)
    with kit.trim():
        kit.beam((0, ridge + 0.08, -depth - 0.25), (0, ridge + 0.08, depth + 0.25), 0.24, shade(color, 0.25))


def gable(kit: Kit, half_width: float, eaves: float, ridge: float, plaster: int) -> None:
    kit.face([(-half_width, eaves, 0), (half_width, eaves, 0), (0, ridge, 0)], plaster)
    middle = eaves + (ridge - eaves) * 0.36
    timber(kit, (-half_width, eaves), (half_width, eaves), 0.24)
    timber(kit, (0, middle + 0.5), (0, ridge - 0.1), 0.14)
    for side in (-1, 1):
        timber(kit, (side * half_width * 0.3, eaves), (side * half_width * 0.6, middle), 0.14)
    round_window(kit, middle)


def chimney(kit: Kit, base: float, top: float) -> None:
    with kit.trim():
        kit.box((-0.38, 0.38), (base, top), (-0.38, 0.38), 0xF0C8B0, "stone")
        kit.box((-0.47, 0.47), (top, top + 0.16), (-0.47, 0.47), 0x8C8078)
        kit.lathe([(0.2, top), (0.16, top + 0.5), (0, top + 0.4)], [0xC06C44, 0xC06C44, IRON], 6)


def cottage(kit: Kit, half_width: float, eaves: float, ridge: float, plaster: int, tiles: int, paint: int) -> None:
    """Four metres deep, with its gable to the south; the origin is the middle of that wall's foot."""
    kit.box((-half_width, half_width), (0, eaves), (-4, 0), plaster)
    with kit.trim():
        kit.box((-half_width - 0.06, half_width + 0.06), (0, 0.65), (-4.06, 0.06), WHITE, "stone")
    gable(kit, half_width, eaves, ridge, plaster)
    door(kit, -half_width + 1.15, paint)
    window(kit, half_width - 1.1, 1.3, paint)
    wall_lantern(kit, 0.05, 2.65)
    for side in (-1, 1):
        timber(kit, (side * half_width, 0), (side * half_width, eaves), 0.26)
        with kit.at(side * half_width, 0, -2, side * 90):
            window(kit, 0, 1.2, paint)
            timber(kit, (-2, 0), (-2, eaves), 0.26)
    with kit.at(0, 0, -2):
        roof(kit, half_width, 2, eaves, ridge, tiles)
    with kit.at(0, 0, -4, 180):
        kit.face([(-half_width, eaves, 0), (half_width, eaves, 0), (0, ridge, 0)], plaster)
    with kit.at(half_width * 0.55, 0, -1.6):
        chimney(kit, eaves, ridge - 0.1)


def well(kit: Kit) -> None:
    kit.lathe([(0.95, 0), (0.9, 0.75)], WHITE, 10, "stone")
    kit.lathe([(1, 0.75), (1, 0.9), (0.7, 0.9), (0.7, 0.7)], 0xC8BCA8, 10)
    kit.lathe([(0.72, 0.72), (0, 0.72)], [0x306878, 0x68B4C0], 10)
    for x in (-0.85, 0.85):
        kit.beam((x, 0.9, 0), (x, 2.6, 0), 0.15, BEAM)
    with kit.trim():
        kit.beam((-1.1, 1.85, 0), (1.1, 1.85, 0), 0.12, WOOD)
        kit.beam((0, 1.85, 0), (0, 1.4, 0), 0.04, CREAM)
        kit.lathe([(0.14, 1.12), (0.2, 1.42), (0, 1.36)], [WOOD, PALE_WOOD, BEAM], 7)
        with kit.at(0, 0, 0, 90):
            roof(kit, 0.45, 0.7, 2.55, 2.9, TEAL)


def lookout(kit: Kit, deck: float) -> None:
    """A platform on sheer legs, open to the south and east, with a telescope."""
    kit.box((-1.7, 1.7), (deck - 0.2, deck), (-1.7, 1.7), WHITE, "planks")
    for turn in (0, 90, 180, 270):
        with kit.at(0, 0, 0, turn):
            kit.beam((1.4, 0, 1.4), (1.4, deck - 0.2, 1.4), 0.26, BEAM)
            with kit.trim():
                kit.beam((-1.75, deck - 0.22, 1.66), (1.75, deck - 0.22, 1.66), 0.2, BEAM)
                for side in (-1, 1):
                    kit.beam((side * 1.4, deck - 1.4, 1.4), (side * 0.3, deck - 0.2, 1.4), 0.14, WOOD, capped=False)
    for turn in (0, 90):
        with kit.at(0, deck, 0, turn), kit.trim():
            kit.beam((-1.6, 0.85, -1.6), (1.6, 0.85, -1.6), 0.12, mix(WOOD, CREAM, 0.2))
            for x in (-0.8, 0, 0.8, 1.6):
                kit.beam((x, 0, -1.6), (x, 0.85, -1.6), 0.1, WOOD, capped=False)
    with kit.at(-0.6, deck, -1.1), kit.trim():
        for x, z in ((-0.4, 0.2), (0.4, 0.2), (0, -0.4)):
            kit.beam((x, 0, z), (0, 1.2, 0), 0.07, BEAM, capped=False)
        with kit.at(0, 1.3, 0, 90, tip=75):
            kit.lathe([(0.06, -0.7), (0.1, -0.2), (0.14, -0.2), (0.18, 0.7), (0, 0.65)], GOLD, 7)
