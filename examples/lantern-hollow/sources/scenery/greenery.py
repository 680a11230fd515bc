"""The leafy trees, hedges and painted flowers of the village and the meadow. Each stands on the origin."""

import math
from enum import IntEnum

from .kit import BEAM, WHITE, Kit, Point, Properties, Span, Surface, mix, shade
from .plants import GREEN, Foliage

LEAVES = Surface("leaves", "vale/leaves", 2.6)
CARDS = Surface("plants", "vale/plants", cut_out=True, lit_from_above=True)
BLOSSOM: Foliage = (0xD0708C, 0xFFD4DC)
HEDGE: Foliage = (0x2E6844, 0x84BC50)
FLAT: Properties = {"solid": False, "outline": False, "shadow": False}


class Plant(IntEnum):
    TUFT = 0
    POPPIES = 1
    BUTTERCUPS = 2
    DAISIES = 3
    WHEAT = 4
    SUNFLOWERS = 5
    REEDS = 6
    LUPINS = 7


def card(kit: Kit, plant: Plant, height: float, turn: float = 0, has_back: bool = False) -> None:
    """A flat picture of a plant."""
    u, v, half = plant % 4 / 4, 0.5 - plant // 4 / 2, height / 2
    uvs = [(u, v + 0.006), (u + 0.25, v + 0.006), (u + 0.25, v + 0.5), (u, v + 0.5)]
    for side in (0, 180) if has_back else (0,):
        with kit.at(0, 0, 0, turn + side), kit.trim():
            corners = [(-half, -0.02, 0.002), (half, -0.02, 0.002), (half, height, 0.002), (-half, height, 0.002)]
            kit.face(corners, WHITE, CARDS, smooth=True, uvs=uvs)


def clump(kit: Kit, radius: float, height: float, foliage: Foliage, sides: int = 10, is_far: bool = False) -> None:
    """A round mass of leaves about the origin; `height` is half of its height."""
    steps = 5 if sides > 7 else 4
    angles = [math.pi * i / steps for i in range(steps + 1)]
    profile = [(round(radius * math.sin(a), 4), -height * math.cos(a)) for a in angles]
    top = kit.vary(foliage[1])
    colors = [mix(foliage[0], top, i / steps * 1.3 - 0.1) for i in range(steps + 1)]
    kit.lathe(profile, colors, sides, "paint" if is_far else LEAVES, smooth=True, rough=0.04)


def trunk(kit: Kit) -> None:
    colors = [shade(BEAM, 0.1), 0x8A5E3C, 0x966844, BEAM]
    kit.lathe([(0.62, -0.1), (0.36, 0.4), (0.27, 1.6), (0.32, 3)], colors, 7, smooth=True)
    with kit.trim():
        kit.beam((0, 1.8, 0), (1.1, 3, 0.2), 0.2, BEAM, capped=False)
        kit.beam((0, 2.1, 0), (-1, 3.1, -0.2), 0.18, BEAM, capped=False)


def crown(kit: Kit, foliage: Foliage) -> None:
    with kit.trim():
        with kit.at(0, 4.4, 0):
            clump(kit, 1.6, 1.4, foliage)
        for i in range(5):
            with kit.at(0, 0, 0, i * 72 + 20), kit.at(0, 3.4 + i % 2 * 0.35, 1.3):
                clump(kit, 1.12, 0.95, foliage, 8)


def tree(kit: Kit, foliage: Foliage = GREEN) -> None:
    trunk(kit)
    with kit.into("crowns", {"sway": 0.14}):
        crown(kit, foliage)


def far_tree(kit: Kit, foliage: Foliage) -> None:
    kit.lathe([(0.35, -0.8), (0.22, 2.2)], BEAM, 4, smooth=True)
    for x, y, z, radius in ((0, 3.7, 0, 1.7), (1.1, 2.6, 0.4, 1.3), (-1.1, 2.7, -0.3, 1.25)):
        with kit.at(x, y, z):
            clump(kit, radius, radius * 0.92, foliage, 7, is_far=True)


def poplar(kit: Kit, foliage: Foliage = HEDGE) -> None:
    kit.lathe([(0.3, -0.8), (0.2, 1.6)], BEAM, 4, smooth=True)
    with kit.at(0, 4.2, 0):
        clump(kit, 1.15, 3.2, foliage, 8, is_far=True)


def shrub(kit: Kit, foliage: Foliage = HEDGE) -> None:
    for x, z, radius in ((0, 0, 0.68), (0.6, 0.15, 0.46), (-0.55, 0.2, 0.5)):
        with kit.at(x, radius * 0.5, z):
            clump(kit, radius, radius * 0.9, foliage, 7)


def hedge(kit: Kit, start: Point, end: Point, radius: float = 0.95) -> None:
    count = max(1, round(math.dist(start, end) / (radius * 1.55)))
    for i in range(count + 1):
        x, y, z = (a + (b - a) * i / count for a, b in zip(start, end))
        size = radius * kit.random.uniform(0.9, 1.15)
        with kit.at(x, y + size * 0.5, z, kit.random.uniform(0, 90)):
            clump(kit, size, size * 0.95, HEDGE, 7)


def drift(kit: Kit, middle: Span, radii: Span, count: int) -> list[Span]:
    """Spots spread evenly over an ellipse, but not in rows."""
    spots = []
    for i in range(count):
        reach, angle = math.sqrt((i + 0.5) / count), i * 2.4 + kit.random.uniform(-0.4, 0.4)
        spots.append((middle[0] + radii[0] * reach * math.cos(angle), middle[1] + radii[1] * reach * math.sin(angle)))
    return spots


def brambles(kit: Kit) -> None:
    """Fills a box of 1.3 by 2 metres, for a `grass` entity."""
    kit.open("thicket", {"sway": 0.05})
    for x, y, z, radius in ((0, 0.5, 0, 0.72), (0.2, 1.15, 0.05, 0.52), (-0.3, 1.0, -0.1, 0.45)):
        with kit.at(x, y, z):
            clump(kit, radius, radius, (0x3C2C50, 0x86609C), 8)
    for cane in range(7):
        top = kit.random.uniform(1.4, 2.05)
        arch = [(0, 0.7, 0.1), (0, top - 0.2, 0.22), (0, top, 0.48), (0, top - 0.25, 0.78), (0, top - 0.7, 0.85)]
        with kit.at(0, 0, 0, cane * 51):
            for start, end in zip(arch, arch[1:]):
                kit.beam(start, end, 0.07, 0xA8485C, capped=False)
                with kit.at(*end, tip=end[2] * 110 - 20):
                    kit.lathe([(0.06, 0), (0, 0.22)], 0xF8E0B8, 3)
            with kit.at(0.3, top - 1.0, 0.64):
                kit.ball(0.1, 0.1, 0xC02C48, 0xF86C74, 5, 0)


MODELS = {"brambles": brambles}
