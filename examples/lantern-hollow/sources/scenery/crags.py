"""Sandstone, cloud, and what grows in the wind. The wind blows from the west."""

import math

from .kit import WHITE, Kit, Point, Span, Surface, mix, shade
from .plants import Foliage

STRATA = Surface("strata", "cliffs/strata", 7)
TURF = Surface("turf", "cliffs/turf", 4)
FALLS = Surface("falls", "cliffs/falls", 5)
THIN = Surface("thin", two_sided=True)
#: Half the width of the way along the cliffs. Ledges end square within it, so that an edge is where it seems.
LANE = 2.2
SAND = 0xF4D4A0
JUNIPER: Foliage = (0x2C6464, 0x74B488)
BLOSSOM: Foliage = (0xD0608C, 0xFFD0D4)

#: A point on an outline, and the way out from it: x, z, dx, dz.
Rim = tuple[float, float, float, float]


def front(x: float) -> float:
    """How far south a ledge's edge comes."""
    return LANE + 0.9 + 0.22 * math.sin(x * 1.3) + 0.12 * math.sin(x * 2.9)


def _outline(kit: Kit, x: Span, back: float) -> list[Rim]:
    west, east = x
    count = max(2, round((east - west) / 1.5))
    along = [west + 0.6 + (east - west - 1.2) * i / count for i in range(count + 1)]
    rim: list[Rim] = [(at, front(at), 0, 1) for at in along]
    rim += [(east, LANE, 0.8, 0.5), (east, 0, 1, 0), (east, -LANE, 1, 0), (east - 0.3, (back - LANE) / 2, 1, -0.3)]
    rim += [(at, back + kit.random.uniform(-0.4, 0.4), 0, -1) for at in (along[-1], (west + east) / 2, along[0])]
    rim += [(west + 0.3, (back - LANE) / 2, -1, -0.3), (west, -LANE, -1, 0), (west, 0, -1, 0)]
    return [*rim, (west, LANE, -0.8, 0.5)]


def _skin(kit: Kit, upper: list[Point], lower: list[Point], colors: tuple[int, int], surface: Surface) -> None:
    for i in range(len(upper)):
        j = (i + 1) % len(upper)
        kit.face([lower[i], lower[j], upper[j], upper[i]], [colors[1], colors[1], colors[0], colors[0]], surface)


def ledge(kit: Kit, x: Span, top: float, back: float, drop: float = 11) -> None:
    """A turfed stack of rock, undercut so that it seems to teeter."""
    rim = _outline(kit, x, back)

    def ring(depth: float, out: float, rough: float) -> list[Point]:
        jolts = [(out + kit.random.uniform(-rough, rough), kit.random.uniform(-rough, rough) / 2) for _ in rim]
        return [(px + dx * d, top - depth + dy, pz + dz * d) for (px, pz, dx, dz), (d, dy) in zip(rim, jolts)]

    edge = ring(0, 0, 0)
    kit.face(edge, WHITE, TURF)
    fringe = [(px, y - 0.22 * (i % 2), pz) for i, (px, y, pz) in enumerate(ring(0.24, 0.1, 0.04))]
    _skin(kit, edge, fringe, (WHITE, 0xC8C0A0), TURF)
    courses = [(0.1, -0.08, 0xC8A8B8), (0.7, -0.02, WHITE), (1.6, -0.1, WHITE), (2.1, -0.6, 0xD0B4CC)]
    courses += [(3.6, -0.35, 0xF8E0E4), (drop * 0.55, -0.6, 0xD8B0C8), (drop, 0.5, 0xE8C0E0)]
    rings = [(ring(depth, out, 0.2 if depth > 1 else 0.04), color) for depth, out, color in courses]
    for (upper, above), (lower, below) in zip(rings, rings[1:]):
        _skin(kit, upper, lower, (above, below), STRATA)


def trail(kit: Kit, x: Span, top: float) -> None:
    count = max(2, round((x[1] - x[0]) / 0.9))
    stops = [x[0] + (x[1] - x[0]) * i / count for i in range(count + 1)]
    sides = [(1 + 0.3 * math.sin(at * 0.9), -1 + 0.3 * math.sin(at * 0.7)) for at in stops]
    y = top + 0.015
    for a, b, (a_south, a_north), (b_south, b_north) in zip(stops, stops[1:], sides, sides[1:]):
        kit.face([(a, y, a_south), (b, y, b_south), (b, y, b_north), (a, y, a_north)], SAND, smooth=True)


def butte(kit: Kit, radius: float, drop: float, sides: int = 8) -> None:
    """A tower of rock whose turfed top is at the origin."""
    shape = ((1.35, 1), (1.0, 0.62), (1.06, 0.42), (0.84, 0.3), (0.9, 0.16), (1.04, 0.11), (1, 0.01))
    tints = [0xE0B8D8, 0xE8C8D4, WHITE, 0xD0A8B8, 0xE8C8CC, WHITE, WHITE]
    kit.lathe([(radius * r, -drop * d) for r, d in shape], tints, sides, STRATA, smooth=True, rough=0.07)
    cap = [(radius * 1.07, -0.45), (radius * 1.06, 0), (0, 0.1)]
    kit.lathe(cap, [0xC8C0A0, WHITE, WHITE], sides, TURF, smooth=True)


def arch(kit: Kit, half: float, height: float, thickness: float) -> None:
    """A natural arch that faces south, with its crown at the origin."""
    rings: list[list[Point]] = []
    for step in range(13):
        angle = math.pi * step / 12
        girth = thickness * (1.7 - math.sin(angle))
        ring: list[Point] = []
        for corner in range(6):
            out = girth * math.cos(math.tau * corner / 6) * kit.random.uniform(0.85, 1.15)
            lift = math.sin(angle) ** 0.6 if 0 < step < 12 else 0
            depth = girth * math.sin(math.tau * corner / 6)
            ring.append(((half + out) * math.cos(angle), (height + out) * lift - height, -depth))
        rings.append(ring)
    for lower, upper in zip(rings, rings[1:]):
        _skin(kit, upper, lower, (WHITE, WHITE), STRATA)


def boulder(kit: Kit) -> None:
    color = kit.vary(0xDC9474, 0.25)
    profile = [(0.6, -0.05), (0.7, 0.3), (0.45, 0.66), (0, 0.74)]
    kit.lathe(profile, [shade(color, 0.25), color, SAND, SAND], 5, rough=0.2)


def cairn(kit: Kit) -> None:
    height = 0.0
    for radius, color in ((0.45, 0xC87860), (0.36, 0xF0CCA4), (0.27, 0xD8907C), (0.17, 0xF8E0C0)):
        with kit.at(kit.random.uniform(-0.05, 0.05), height + radius * 0.45, 0):
            kit.ball(radius, radius * 0.52, shade(color, 0.2), color, 6)
        height += radius * 0.9


def bent_tree(kit: Kit, foliage: Foliage = JUNIPER) -> None:
    spine: list[Point] = [(0, -0.1, 0), (-0.2, 1, 0), (0.25, 1.9, 0), (1.1, 2.7, 0), (1.5, 3.4, 0)]
    for i, (a, b) in enumerate(zip(spine, spine[1:])):
        kit.beam(a, (b[0], b[1] + 0.08, b[2]), 0.42 - 0.07 * i, 0x7C4C40, capped=False)
    kit.beam(spine[2], (-0.7, 2.6, 0.2), 0.15, 0x7C4C40, capped=False)
    kit.beam(spine[3], (2.6, 2.7, 0.3), 0.14, 0x7C4C40, capped=False)
    for x, y, z, radius in ((1.4, 3.7, 0, 1.5), (-0.6, 2.85, 0.2, 1), (2.8, 2.95, 0.3, 1.05), (0.9, 4.25, -0.2, 0.9)):
        with kit.at(x, y, z, kit.random.uniform(0, 90)):
            kit.ball(radius, radius * 0.45, foliage[0], kit.vary(foliage[1]), 8)


def far_tree(kit: Kit, foliage: Foliage) -> None:
    kit.lathe([(0.25, 0), (0.12, 2)], 0x7C4C40, 4, smooth=True)
    for x, y, radius in ((0.3, 2.4, 1.2), (1.2, 1.8, 0.8)):
        with kit.at(x, y, 0):
            kit.ball(radius, radius * 0.45, *foliage, 6)


def waterfall(kit: Kit, width: float, drop: float) -> None:
    """Pours southwards over the origin."""
    course = ((0.14, -2.5, 0xA8E0E8), (0.14, 0, 0xA8E0E8), (-0.7, 0.6, 0xC8F0F4), (-drop, 1.5, WHITE))
    for (y0, z0, above), (y1, z1, below) in zip(course, course[1:]):
        corners: list[Point] = [(-width / 2, y1, z1), (width / 2, y1, z1), (width / 2, y0, z0), (-width / 2, y0, z0)]
        kit.face(corners, [below, below, above, above], FALLS, smooth=True)


def agave(kit: Kit) -> None:
    for leaf in range(9):
        reach, height = (0.7, 0.45) if leaf % 2 else (0.35, 0.9)
        with kit.at(0, 0, 0, leaf * 40 + 10):
            corners: list[Point] = [(0, 0, 0), (0.14, height * 0.45, reach * 0.55), (0, height, reach)]
            kit.face([*corners, (-0.14, height * 0.45, reach * 0.55)], [0x2C6C6C, 0x58A898, 0xB8E0B8, 0x58A898], THIN)


def dry_grass(kit: Kit) -> None:
    for root in (-0.14, -0.05, 0.05, 0.14):
        height = kit.random.uniform(0.3, 0.6)
        tip = (root * 2 + height * 0.45, height, -0.15)
        kit.face([(root - 0.05, 0, 0), (root + 0.05, 0, 0), tip], [0xB09C48, 0xB09C48, 0xFFF0B0], smooth=True)


def creeper(kit: Kit) -> None:
    """Hangs from the origin, down a face that looks south."""
    for strand in (-0.35, 0, 0.3):
        for leaf in range(kit.random.randint(3, 7)):
            x, y, side = strand + 0.06 * math.sin(leaf * 2), -0.26 * leaf, 0.13 if leaf % 2 else -0.13
            color = 0xFF98B4 if kit.random.random() < 0.2 else mix(*JUNIPER, kit.random.uniform(0.4, 1))
            z = 0.01 * (leaf % 2)
            outline = ((0, 0.1), (side - 0.15, -0.12), (side, -0.36), (side + 0.15, -0.12))
            kit.face([(x + dx, y + dy, z) for dx, dy in outline], color)


def fossil(kit: Kit) -> None:
    """An ammonite, on a face that looks south."""
    whorl = [(0.05 * 1.17**i, i * 0.62) for i in range(16)]
    for i, ((r0, a0), (r1, a1)) in enumerate(zip(whorl, whorl[1:])):
        rib = ((r0 * 0.3, a0), (r0, a0), (r1, a1), (r1 * 0.3, a1))
        corners: list[Point] = [(r * math.cos(a), r * math.sin(a), 0) for r, a in rib]
        kit.face(corners, 0xFFF0D8 if i % 2 else 0xE8C0A0)


def cloud_bank(kit: Kit, half: float, height: float, colors: tuple[int, int]) -> None:
    """A scalloped flat, like those of a toy theatre. It leans back to catch the light."""
    lobes = max(3, round(half / height * 1.7))
    joints = [-half, *(half * (2 * (i + kit.random.uniform(-0.25, 0.25)) / lobes - 1) for i in range(1, lobes)), half]
    foot, top = colors
    for left, right in zip(joints, joints[1:]):
        low, high = (height * (1 - (at / half) ** 2) for at in (left, right))
        outline: list[Span] = [(left, -0.6), (right, -0.6)]
        for step in range(6, -1, -1):
            share = (1 - math.cos(math.pi * step / 6)) / 2
            bulge = math.sin(math.pi * step / 6) * (right - left) * 0.36
            outline.append((left + (right - left) * share, low + (high - low) * share + bulge))
        tints = [mix(foot, top, y / height * 1.1) for _, y in outline]
        kit.face([(x, y, -y * 0.66) for x, y in outline], tints, smooth=True)
