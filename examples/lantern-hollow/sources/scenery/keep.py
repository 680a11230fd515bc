"""The top of Captain Tusker's tower. None of it is solid: maps/keep.toml has the floor and the walls."""

import math
import random

from . import fort_props as things
from .fort_walls import (
    MASONRY,
    PAVING,
    SCARLET,
    SLATE,
    WINDOW,
    banner,
    circle,
    cloud,
    crest,
    distant,
    doorway,
    flame,
    flat,
    moon,
    ridge,
    turret,
    wall,
)
from .kit import BEAM, CREAM, GOLD, IRON, PALE_WOOD, TEAL, WHITE, WOOD, Kit, Motion, Point, Span, mix, shade

BAYS = 44
PARAPET = 0.8
#: Tiered stands of candles: x, z and the number of tiers.
STANDS = ((-7.2, -4.9, 4), (5.9, -5.2, 3), (8.2, -4.8, 4))
#: Drifts of candles on the floor: x, z and how many.
DRIFTS = (
    (-9, -4.3, 12),
    (-4.2, -4.4, 14),
    (-2, -4.4, 8),
    (6.8, -4, 8),
    (12.4, 1.4, 10),
    (-12.4, 2.4, 10),
    (-8.6, 4.9, 14),
    (-4.6, 5.2, 14),
    (-0.6, 5.4, 10),
    (3.6, 5.3, 14),
    (8, 4.9, 14),
)
#: Flats of treetops: z, the y of the foot and of the top, and the colours of the mist and of the pines.
FORESTS = (
    (-56, -15, -6, 0x444C98, 0x2C3474),
    (-45, -21, -8.5, 0x384088, 0x222A60),
    (-30, -30, -12, 0x283070, 0x1A2050),
)
VILLAGE: Point = (-16, -0.6, -66)


def _rim(bay: float) -> Span:
    """A point of the plan, which is between an ellipse and a rectangle."""
    cos, sin = math.cos(math.tau * bay / BAYS), math.sin(math.tau * bay / BAYS)
    return 14.5 * math.copysign(abs(cos) ** 0.7, cos), -6.8 * math.copysign(abs(sin) ** 0.7, sin)


def _has_merlon(bay: int) -> bool:
    return bay % 2 == 0


def _candles() -> list[tuple[Point, float]]:
    """The foot and height of each, the same for the wax and for the flames."""
    draw = random.Random(9)
    feet: list[Point] = []
    for x, z, count in DRIFTS:
        spiral = [(0.24 * math.sqrt(i + 0.3), i * 2.4) for i in range(count)]
        feet += [(x + 1.6 * reach * math.cos(angle), 0, z + 0.7 * reach * math.sin(angle)) for reach, angle in spiral]
    for x, z, tiers in STANDS:
        for tier in range(tiers):
            ring = circle(x, z, 0.27 * (tiers - tier) - 0.1, 3 * (tiers - tier))
            feet += [(u, 0.75 + 0.68 * tier, v) for u, v in ring]
        feet.append((x, 0.6 + 0.68 * tiers, z))
    for bay in range(BAYS // 2):
        for share in (0.2, 0.5, 0.8):
            (x0, z0), (x1, z1) = _rim(bay), _rim(bay + 1)
            feet.append((x0 + (x1 - x0) * share, PARAPET + 0.6 * _has_merlon(bay), z0 + (z1 - z0) * share))
    return [(foot, draw.uniform(0.18, 0.4 if foot[1] else 0.75)) for foot in feet]


def _tower(kit: Kit) -> None:
    for bay in range(BAYS):
        (x0, z0), (x1, z1) = _rim(bay), _rim(bay + 1)
        kit.face([(0, 0, 0), (x0, 0, z0), (x1, 0, z1)], [WHITE, 0xC0B8C8, 0xC0B8C8], PAVING)
        kit.face([(x0, -8, z0), (x1, -8, z1), (x1, 0, z1), (x0, 0, z0)], 0xA0A0B8, MASONRY)
        half = math.dist((x0, z0), (x1, z1)) / 2
        height = PARAPET if bay < BAYS // 2 else 0.3
        with kit.at((x0 + x1) / 2, bay % 2 / 200, (z0 + z1) / 2, math.degrees(math.atan2(z0 - z1, x1 - x0))):
            wall(kit, (-half, half), (-0.3, 0.3), height + height * 0.75 * _has_merlon(bay), gloom=0.8 - height)
    with kit.at(-12.6, 0, -3.4, 35):
        turret(kit, 2.1, 5.4, SLATE)
        with kit.at(0, 0, 2.28):
            doorway(kit, 0.85, 2.6)
    for x in (-9.2, 10.6):
        with kit.at(x, 0, -5.5):
            kit.beam((0, 0, 0), (0, 5.2, 0), 0.13, BEAM)
            with kit.at(0, 4.9, 0):
                banner(kit, 2.5)
    with kit.at(1.5, 0.02, 0.2):
        for layer, (radius, color) in enumerate(((1, GOLD), (0.95, SCARLET), (0.74, CREAM), (0.7, 0xB02C40))):
            with kit.at(0, layer * 0.006, 0):
                kit.disc(4.8 * radius, 3 * radius, color, sides=28)
        with kit.at(0, 0.03, 0.2, scale=2.8, tip=-90):
            crest(kit, 0)


def _toy_boar(kit: Kit) -> None:
    fur, pink = 0xC08860, 0xF8B0A8
    parts = [(0.0, 0.3, 0.0, 0.3, fur), (0.0, 0.76, 0.03, 0.26, fur), (0.0, 0.7, 0.26, 0.11, pink)]
    for side in (-1, 1):
        parts += [(side * 0.21, 0.99, 0, 0.1, pink), (side * 0.22, 0.1, 0.27, 0.12, fur)]
        parts += [(side * 0.31, 0.42, 0.1, 0.1, fur), (side * 0.11, 0.84, 0.24, 0.035, IRON)]
    for x, y, z, radius, color in parts:
        with kit.at(x, y, z):
            kit.ball(radius, radius, shade(color, 0.2), color, 6, 0)


def _bed(kit: Kit) -> None:
    """Seen from its side."""
    kit.box((-2, 2), (0.25, 0.7), (-0.9, 0.9), WHITE, "planks")
    kit.box((-1.95, 1.95), (0.7, 1), (-0.85, 0.85), CREAM)
    for i in range(6):  # a patchwork quilt
        strip = (-1.97 + i * 0.48, -1.49 + i * 0.48)
        for j in range(4):
            color = (TEAL, CREAM, SCARLET, GOLD)[(i + j * 3) % 4]
            if j < 3:
                kit.floor(strip, 1.06, (-0.9 + j * 0.62, -0.28 + j * 0.62), color)
            else:
                kit.panel(strip, (0.55, 1.06), 0.96, color)
    with kit.at(1.45, 1.15, 0):
        kit.ball(0.58, 0.24, CREAM, WHITE, 8, 0.04)
    with kit.at(0.6, 1.06, 0.3, -10):
        _toy_boar(kit)
    for x in (-2.0, 2.0):
        for z in (-0.9, 0.9):
            kit.beam((x, 0, z), (x, 3.7, z), 0.18, BEAM)
        side = round(x / 2)
        for fold, color in enumerate((SCARLET, shade(SCARLET, 0.25), SCARLET)):
            drape = [(2.1, 3.6), (1.1 + fold * 0.3, 3.6), (1.5 + fold * 0.17, 2.5), (1.85, 1.9)]
            drape += [(1.7 + fold / 9, 0.3), (2.1, 0.3)]
            flat(kit, [(side * u, v) for u, v in drape[::side]], 1 + fold * 0.02, color)
    kit.panel((-2, 2), (1, 3.7), -0.9, 0x803048)
    for x, y in ((-1.1, 2.9), (-0.3, 2.3), (0.4, 3), (1.1, 2.4), (-1.2, 1.8)):
        flat(kit, [circle(x, y, 0.09 if i % 2 else 0.2, 10)[i] for i in range(10)], -0.88, GOLD)
    for i in range(8):
        left, right = -2.2 + i * 0.55, -1.65 + i * 0.55
        color = CREAM if i % 2 else SCARLET
        flat(kit, [(left, 3.8), (left, 3.45), (left + 0.275, 3.25), (right, 3.45), (right, 3.8)], 1.1, color)
        kit.face([(left, 3.8, 1.1), (right, 3.8, 1.1), (0, 5, 0)], color)
    for side in (-1, 1):
        kit.face([(side * 2.2, 3.8, 1.1), (side * 2.2, 3.8, -1), (0, 5, 0)][::side], SCARLET)
    with kit.at(0, 5.1, 0):
        kit.ball(0.18, 0.18, GOLD, GOLD, 6, 0)


def _catapult(kit: Kit) -> None:
    """Throws to the north. Its arm is a model of its own."""
    for x in (-0.9, 0.9):
        kit.beam((x, 0.5, -1.7), (x, 0.5, 1.7), 0.3, WOOD)
        kit.beam((x, 0.5, -0.7), (x, 2.6, -0.7), 0.26, WOOD)
        kit.beam((x, 0.5, -1.6), (x, 2.3, -0.7), 0.18, BEAM)
        kit.beam((x, 0.5, 0.6), (x, 2, -0.7), 0.18, BEAM)
        for z in (-1.2, 1.2):
            with kit.at(x * 1.3, 0.6, z, math.copysign(90, x)):
                things.wheel(kit, 0.6)
    for z in (-1.6, 1.6):
        kit.beam((-1, 0.5, z), (1, 0.5, z), 0.24, BEAM)
    kit.beam((-1.15, 2.5, -0.7), (1.15, 2.5, -0.7), 0.34, SCARLET)
    kit.beam((-1, 0.65, -0.4), (1, 0.65, -0.4), 0.42, CREAM)


def catapult_arm(kit: Kit) -> None:
    swing = [(-angle, 0, 0) for angle in (0, 40, 76, 68, 76, 73, 76)]
    kit.open("arm", pivot=(0, 0.65, -0.4), motion=Motion("Fire", 0.5, turns=swing))
    kit.beam((0, 0, 0), (0, 0.65, 2.7), 0.26, PALE_WOOD)
    with kit.at(0, 0.6, 3):
        bowl = [(0, 0), (0.6, 0.1), (0.85, 0.5), (0.74, 0.5), (0, 0.2)]
        kit.lathe(bowl, [BEAM, WOOD, GOLD, GOLD, BEAM], 10, smooth=True)


def _village(kit: Kit) -> None:
    """Lantern Hollow, a day's walk away, with its lantern dark."""
    with distant(kit):
        hill = [(x * 1.7, y - 10) for x, y in circle(0, 0, 10.2, 28)[:15]]
        flat(kit, hill, 0, [mix(0x48549C, 0x242C64, (y + 10) / 10) for _, y in hill])
        road = [(2.2 * math.sin(i * 0.9) * i / 8, -1.8 - i * 0.5, 0.2 + i * 0.05) for i in range(12)]
        for (x0, y0, half0), (x1, y1, half1) in zip(road, road[1:]):
            flat(kit, [(x1 - half1, y1), (x1 + half1, y1), (x0 + half0, y0), (x0 - half0, y0)], 0.05, 0x6868AC)
        for _ in range(46):
            x = kit.random.choice((-1, 1)) * kit.random.uniform(4, 14)
            y = -x * x / 50 - kit.random.uniform(0.2, 4)
            flat(kit, [(x - 0.5, y), (x + 0.5, y), (x, y + 1.5)], 0.08, 0x202860)
        skyline = [(x, -x * x / 36 - 0.1) for x in (-5.6, -3.8, -2, 2, 3.9, 5.6)]
        for x, y in (*skyline, (-2.8, -2), (2.6, -2.2), (0, -1.8)):
            z = 0.2 - y / 10
            kit.panel((x - 0.65, x + 0.65), (y, y + 1), z, 0x7874B0)
            flat(kit, [(x - 0.9, y + 1), (x + 0.9, y + 1), (x, y + 1.9)], z, 0x70386C)
            kit.panel((x - 0.2, x + 0.2), (y + 0.25, y + 0.7), z + 0.1, WINDOW)
        flat(kit, [(-0.6, 0), (0.6, 0), (0.2, 3), (-0.2, 3)], 0.1, 0x1C2050)
        flat(kit, [(-0.45, 3), (0.45, 3), (0.7, 4.1), (1, 4.1), (0, 4.9), (-1, 4.1), (-0.7, 4.1)], 0.1, 0x1C2050)


def _distance(kit: Kit) -> None:
    ridge(kit, (-130, 130), -100, (-10, -4), 8, 10, (0x6C68B4, 0x444898))
    ridge(kit, (-110, 110), -80, (-11, -6), 5, 7, (0x5458A8, 0x363C84))
    with kit.at(*VILLAGE, scale=1.15):
        _village(kit)
    for z, foot, y, mist, pines in FORESTS:
        ridge(kit, (z - 15, 30 - z), z, (foot, y), 2.2, 0.8, (mist, pines))
    with kit.at(28, 16, -110):
        moon(kit, 15)
    for x, y, z, width in ((44, 5, -104, 34), (9, 19, -104, 18), (-52, 14, -104, 28), (22, -4.5, -60, 20)):
        with kit.at(x, y, z):
            cloud(kit, width, 0x585CA8)


def keep(kit: Kit) -> None:
    with kit.trim():
        _tower(kit)
        with kit.at(2.8, 0, -5.1):
            _bed(kit)
        with kit.at(10.4, 0, -1.4, 55):
            _catapult(kit)
        with kit.at(-0.4, 0, -4.2):  # the bedside table
            pedestal = [(0.45, 0), (0.12, 0.2), (0.12, 1), (0.55, 1.1), (0.55, 1.2), (0, 1.2)]
            kit.lathe(pedestal, [BEAM] * 3 + [GOLD] * 3, 8)
        for x, z, tiers in STANDS:
            with kit.at(x, 0, z):
                kit.lathe([(0.55, 0), (0.08, 0.25), (0.06, 0.6 + 0.68 * tiers)], GOLD, 6, smooth=True)
                for tier in range(tiers):
                    radius, y = 0.27 * (tiers - tier) + 0.04, 0.75 + 0.68 * tier
                    kit.lathe([(0.06, y - 0.2), (radius, y - 0.05), (radius, y), (0, y)], GOLD, 10)
        for x, z in ((-10.6, 4.4), (11, 4.2)):
            with kit.at(x, 0, z, x * 2, 0.8):
                things.candle_crate(kit)
        with kit.into("wax", {"outline": False, "shadow": False}):
            for foot, height in _candles():
                radius = kit.random.uniform(0.06, 0.1)
                wax = kit.random.choice((things.WAX, things.WAX, WHITE, 0xF8B8A0))
                with kit.at(*foot):
                    profile = [(radius * 1.2, 0), (radius, height), (0, height)]
                    kit.lathe(profile, [shade(wax, 0.15), wax, WHITE], 5, smooth=True)
        _distance(kit)


def flames(kit: Kit) -> None:
    for (x, y, z), height in _candles():
        with kit.at(x, y + height, z):
            flame(kit, 0.24, 4)


def stars(kit: Kit) -> None:
    """Those that only show once the candles are out: a scattering, and a river across it."""
    with distant(kit):
        for i in range(620):
            x = kit.random.uniform(-95, 85)
            y = kit.random.uniform(8, 58) if i % 2 else 27 - x * 0.22 + kit.random.gauss(0, 4)
            size = 1.1 if i % 31 == 0 else kit.random.uniform(0.12, 0.3)
            waist = 0.22 if size > 1 else size * 0.7
            outline = [circle(x, y, waist if k % 2 else size, 8)[k] for k in range(0, 8, 1 if size > 1 else 2)]
            flat(kit, outline, -113, kit.random.choice((0xFFF4D4, 0xC8D4FF, 0xFFE0A0, 0x9CA4E8)))


MODELS = {"keep": keep, "keep_flames": flames, "keep_stars": stars, "keep_catapult_arm": catapult_arm}
