"""The meadow's ground, brook and tracks, and the country round it."""

import math
from bisect import bisect_right

from . import greenery, plants
from .backcloth import TRACK, WATER, cloud, ribbon, ridge, smoothed
from .greenery import FLAT, HEDGE
from .kit import BEAM, CREAM, GOLD, LAMPLIGHT, WHITE, Kit, Point, Span, Surface, mix, shade

TURF = Surface("turf", "vale/turf", 5)
PLAY_X = (-30.0, 37.0)
PLAY_Z = (-16.0, 16.0)
BROOK_X = -10.0
#: Offsets from the brook's middle, and the height of the ground there.
BROOK_BED = {-2.6: 0.0, -2.2: -1.0, -1.0: -2.2, 1.0: -2.2, 2.2: -1.0, 2.6: 0.0}
BROOK_END = 44
KNOLL: Span = (11.0, -8.0)
KNOLL_HEIGHT = 1.6
ROAD = smoothed([(-75, -6), (-50, 4), (-36, 0), (-28, 0), (-23, 2.4), (-18, 1.6), (-15, 0), (-12.5, 0)])
EAST_ROAD = smoothed([(-7.5, 0), (-4, 0), (-1, 2), (4, 3), (16, 3), (30, 3), (40, 3), (52, -2), (72, 2)])
MILL_LANE = smoothed([(-2.5, 1), (-1.5, -2.5), (1, -5.4), (4, -7.4), (6, -8), (8.4, -8)])

_BANKS = [BROOK_X + offset for offset in BROOK_BED]
_FAR = [56, 68, 82, 98, 120, 150]
_NEAR = [x for x in range(-32, 41, 2) if abs(x - BROOK_X) > 3]
XS: list[float] = sorted([*(-x for x in _FAR), -46, -38, *_NEAR, *_BANKS, 46, *_FAR])
ZS: list[float] = sorted([*(-z for z in _FAR), -44, -34, -26, -21, *range(-18, 19, 2), 21, 26, 34, 44, *_FAR])


def _ease(share: float) -> float:
    share = min(1, max(0, share))
    return share * share * (3 - 2 * share)


def _corner_height(x: float, z: float) -> float:
    if (offset := round(x - BROOK_X, 2)) in BROOK_BED and abs(z) < BROOK_END:
        return BROOK_BED[offset]
    knoll = KNOLL_HEIGHT * _ease((9.6 - math.dist((x, z), KNOLL)) / 5.2)
    beyond = math.hypot(max(abs(x - 3) - 42, 0), max(abs(z) - 25, 0))
    swell = 6 + 3 * math.sin(x * 0.075 + 1) * math.cos(z * 0.06) + 1.5 * math.sin(z * 0.11 + x * 0.04)
    valley = _ease(max((abs(x - BROOK_X) - 4) / 22, (abs(z) - BROOK_END) / 30))
    return knoll + swell * _ease(beyond / 48) * valley


def height(x: float, z: float) -> float:
    """Of the ground's own triangles."""
    i, j = bisect_right(XS, x) - 1, bisect_right(ZS, z) - 1
    u, v = (x - XS[i]) / (XS[i + 1] - XS[i]), (z - ZS[j]) / (ZS[j + 1] - ZS[j])
    first, last = _corner_height(XS[i], ZS[j]), _corner_height(XS[i + 1], ZS[j + 1])
    third = _corner_height(XS[i + 1], ZS[j]) if u > v else _corner_height(XS[i], ZS[j + 1])
    return first + (third - first) * max(u, v) + (last - third) * min(u, v)


def on_ground(x: float, z: float) -> Point:
    return (x, height(x, z), z)


def is_turf(x: float, z: float) -> bool:
    """Whether a plant here would be clear of the tracks, the brook and the mill."""
    pairs = [pair for line in (ROAD, EAST_ROAD, MILL_LANE) for pair in zip(line, line[1:])]
    along = ((a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t) for a, b in pairs for t in (0, 0.33, 0.67))
    return abs(x - BROOK_X) > 2.8 and math.dist((x, z), KNOLL) > 3 and all(math.dist((x, z), p) > 1.7 for p in along)


def _grass_color(x: float, y: float, z: float) -> int:
    if y < 0:
        return 0x9C7C54
    dapple = math.sin(x * 0.3 + 2 * math.sin(z * 0.23)) * math.cos(z * 0.33 + x * 0.11)
    return mix(0x98C854, 0xC8D85C, dapple) if dapple > 0 else mix(0x98C854, 0x74B454, -dapple)


def ground(kit: Kit) -> None:
    kit.open("ground", {"shadow": False, "outline": False})
    crops = (0xF0D468, 0xA4CC58, 0x7CB858, 0xE8C860, 0xC4D864, 0x8CC060, 0xF4E088, 0xB4D060)
    for x0, x1 in zip(XS, XS[1:]):
        for z0, z1 in zip(ZS, ZS[1:]):
            is_field = min(abs(z0), abs(z1)) >= 34 and abs(x0 - BROOK_X + 1) > 5 or min(abs(x0), abs(x1)) >= 46
            crop = crops[(int(x0 // 18) * 3 + int((z0 + 6) // 20) * 5) % len(crops)]
            is_near = -32 <= x0 < 40 and -18 <= z0 < 18
            for triangle in (((x0, z0), (x1, z1), (x1, z0)), ((x0, z0), (x0, z1), (x1, z1))):
                corners = [(x, _corner_height(x, z), z) for x, z in triangle]
                colors = [crop if is_field else _grass_color(*corner) for corner in corners]
                uvs = [(x / TURF.metres, -z / TURF.metres) for x, z in triangle]
                with kit.into("ground" if is_near else "country", FLAT):
                    if is_near:
                        kit.face(corners, colors, TURF, smooth=True, uvs=uvs)
                    else:
                        kit.face(corners, [mix(color, 0x204010, 0.07) for color in colors], smooth=True)


def ways(kit: Kit) -> None:
    kit.open("tracks", FLAT)
    for line, half, lift in ((ROAD, 1.8, 0.03), (EAST_ROAD, 1.8, 0.045), (MILL_LANE, 1.2, 0.075)):
        ribbon(kit, smoothed(line, 1), half, TRACK, lambda x, z: max(height(x, z), 0) + lift)
    kit.open("brook", {**FLAT, "flow": [0, 0.22]})
    ribbon(kit, [(BROOK_X, z) for z in range(-BROOK_END, BROOK_END + 1, 11)], 2.4, WATER, lambda x, z: -0.7)


def _copse(kit: Kit, middle: Span, radius: float, count: int) -> None:
    for x, z in greenery.drift(kit, middle, (radius, radius), count):
        with kit.at(*on_ground(x, z), kit.random.uniform(0, 360), kit.random.uniform(1.1, 1.6)):
            if kit.random.random() < 0.3:
                greenery.poplar(kit)
            else:
                greenery.far_tree(kit, kit.random.choice((HEDGE, plants.GREEN, plants.GREEN, plants.LIME)))


def _hollow(kit: Kit) -> None:
    """The village, from afar."""
    for x, z, tiles in ((-62, -10, 0xC85C3C), (-66, 6, 0x4C88A0), (-58, 12, 0xD89C44), (-70, -17, 0x8C6094)):
        with kit.at(*on_ground(x, z), x * 9):
            kit.lathe([(3, -2), (3, 3)], CREAM, 4)
            kit.lathe([(3.7, 2.9), (0, 6.4)], [shade(tiles, 0.2), tiles], 4)
            for turn in range(0, 360, 90):
                with kit.at(0, 0, 0, turn):
                    for left in (-2.15, -0.12, 1.9):
                        kit.panel((left, left + 0.25), (-2, 3), 2.16, BEAM)
                    for left in (-1.45, 0.6):
                        kit.panel((left, left + 0.85), (1.1, 2.1), 2.16, LAMPLIGHT, "glow")
    with kit.at(*on_ground(-68, -3)):
        kit.lathe([(2, -2), (1.7, 6), (2.6, 6.6), (0, 6.6)], 0xD8C8AC, 8)
        kit.lathe([(1, 6.6), (1.5, 9)], 0x7890C0, 6)
        kit.lathe([(2, 9), (0.5, 10), (0, 11)], [0x48A898, 0x48A898, GOLD], 6)


def _cliffs(kit: Kit) -> None:
    """Where the road leads."""
    strata = (0xD06850, 0xF09868, 0xD87058, 0xFCC890, 0xE88060)
    mesas = ((104, -20, 17, 19), (112, 2, 19, 29), (98, 12, 8, 15), (100, 30, 14, 16), (92, -42, 7, 13))
    for x, z, radius, top in mesas:
        feet = [0, *sorted(kit.random.uniform(0.35, 0.92) * top for _ in strata[1:]), top]
        for level, color in enumerate(strata):
            reach = radius * (1 - level * 0.08) * kit.random.uniform(0.9, 1.05)
            profile = [(reach, feet[level] - 4), (reach * 0.9, feet[level + 1]), (0, feet[level + 1] + 1)]
            with kit.at(x, 0, z + kit.random.uniform(-1.2, 1.2), level * 17):
                kit.lathe(profile, [color, mix(color, WHITE, 0.15), 0xB8C870], 9, rough=0.1)


def country(kit: Kit) -> None:
    kit.open("copses", FLAT)
    near = ((-42, -14), (-43, 15), (-26, -30), (-24, 30), (3, -31), (8, 31), (30, -30), (32, 31), (50, -17), (51, 19))
    for middle in near:
        _copse(kit, middle, 4.5, 4)
    for spot in ((BROOK_X, -46), (BROOK_X, 46), (-55, -38), (-52, 44), (22, -62), (26, 64), (58, -48), (60, 50)):
        _copse(kit, spot, 6, 3)
    kit.open("landmarks", FLAT)
    _hollow(kit)
    _cliffs(kit)
    kit.open("horizon", {**FLAT, "glow": True})
    ridge(kit, range(0, 360, 2), 146, 24, 0xC8E4D8, 0x9CC8C0)
    ridge(kit, range(0, 360, 2), 160, 36, 0xD8ECEC, 0xACCCE4)
    for index, bearing in enumerate(range(5, 360, 26)):
        cloud(kit, bearing + kit.random.uniform(-6, 6), 168 + index % 3, 25 + index * 7 % 16, kit.random.uniform(6, 10))
