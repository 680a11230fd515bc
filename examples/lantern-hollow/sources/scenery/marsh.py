"""What grows and floats on the mere. The water's surface is y = 0."""

import math

from .crags import THIN
from .kit import BEAM, CREAM, GOLD, IRON, RED, WHITE, Kit, Motion, Point, Surface, mix, shade

PETAL_GLOW = Surface("petal_glow", glow=0xF090A8, two_sided=True)
FOAM = 0xD8ECF4
DEEP = 0x141C40


def reeds(kit: Kit, count: int = 7) -> None:
    for i in range(count):
        x, z, height = kit.random.uniform(-0.5, 0.5), kit.random.uniform(-0.3, 0.3), kit.random.uniform(1, 1.9)
        has_head = i % 3 == 0
        half, lean = (0.025, x * 0.2) if has_head else (0.08, x * 0.9)
        blade: list[Point] = [(x - half, 0, z), (x + half, 0, z), (x + lean, height, z - 0.2)]
        kit.face(blade, [0x24585C, 0x24585C, 0xA8C878], smooth=True)
        if has_head:
            with kit.at(x + lean * 0.9, height - 0.3, z - 0.17):
                kit.lathe([(0, 0), (0.07, 0.06), (0.07, 0.38), (0, 0.45)], 0x8C5040, 3, smooth=True)


def lily_pad(kit: Kit) -> None:
    angles = [0.3 + (math.tau - 0.6) * i / 9 for i in range(10)]
    rim: list[Point] = [(0.6 * math.cos(a), 0.03, -0.6 * math.sin(a)) for a in angles]
    color = kit.vary(0x58A878, 0.2)
    for a, b in zip(rim, rim[1:]):
        kit.face([(0, 0.03, 0), a, b], [mix(color, 0xD0E890, 0.4), color, color], smooth=True)


def lotus(kit: Kit, is_lit: bool = False) -> None:
    for petal in range(10):
        reach, height = (0.46, 0.22) if petal % 2 else (0.24, 0.42)
        with kit.at(0, 0.04, 0, petal * 36):
            left, right = (-0.13, height * 0.4, reach * 0.65), (0.13, height * 0.4, reach * 0.65)
            colors = [GOLD, 0xF8B0C8, WHITE, 0xF8B0C8]
            kit.face([(0, 0, 0), left, (0, height, reach), right], colors, PETAL_GLOW if is_lit else THIN)


def willow(kit: Kit) -> None:
    bark = 0x5C4458
    kit.lathe([(1.1, 0), (0.6, 0.6), (0.48, 2.2), (0.7, 4.4)], [shade(bark, 0.2), bark, 0x806070, bark], 7, rough=0.1)
    for x, y, z, radius in ((0, 5.7, 0, 2.2), (-2.1, 4.9, 0.3, 1.6), (2.2, 4.8, 0.2, 1.7), (0.2, 4.7, 1.4, 1.4)):
        with kit.at(x, y, z):
            kit.ball(radius, radius * 0.62, 0x3C8078, 0xA0C890, 8)
            for strand in range(9):
                angle = math.radians(-20 + 220 * strand / 8)
                fx, fz = radius * 0.92 * math.cos(angle), radius * 0.92 * math.sin(angle)
                drop = kit.random.uniform(1.8, 3.4) * (1 if x else 0.6)
                left, right = ((fx * 1.12 + side, -drop * 0.4, fz + 0.15) for side in (-0.2, 0.2))
                frond: list[Point] = [(fx, 0.15, fz), left, (fx * 1.1, -drop, fz + 0.1), right]
                kit.face(frond, [0x68A480, 0x78B488, 0x38807C, 0x78B488], smooth=True)


def glow_caps(kit: Kit) -> None:
    for x, z, size in ((0, 0, 1.3), (0.4, 0.15, 0.8), (-0.35, 0.2, 0.65)):
        with kit.at(x, 0, z, scale=size):
            kit.lathe([(0.07, 0), (0.05, 0.35)], CREAM, 4, smooth=True)
            kit.lathe([(0.24, 0.3), (0.16, 0.46), (0, 0.52)], WHITE, 6, PETAL_GLOW, smooth=True)


def paper_lantern(kit: Kit) -> None:
    """Hangs from the origin."""
    kit.lathe([(0, -0.5), (0.2, -0.42), (0.24, -0.2), (0, -0.02)], WHITE, 6, "glow", smooth=True)


def drift_log(kit: Kit, length: float) -> None:
    """Lies from north to south."""
    half = length / 2
    with kit.at(0, 0.15, 0, tip=90):
        profile = [(0.55, -half), (0.6, -half / 3), (0.52, half / 3), (0.56, half)]
        kit.lathe(profile, [0x8C6050, 0xA87858, 0x8C6050, 0xA87858], 8, rough=0.05)
        rings = [(0.56, half), (0.44, half + 0.02), (0.26, half + 0.03), (0, half + 0.03)]
        kit.lathe(rings, [BEAM, 0xF0D098, 0xC89868, 0xF0D098], 8)
        kit.lathe([(0, -half), (0.55, -half)], 0xF0D098, 8)
    kit.beam((0, 0.5, -0.7), (0.5, 1.3, -1), 0.2, 0x8C6050)
    for z in (-half * 0.6, half * 0.3):
        with kit.at(0, 0.62, z):
            kit.ball(0.42, 0.16, 0x48886C, 0x90C080, 6)
    with kit.at(0, 0.66, half * 0.7):
        glow_caps(kit)


def whirlpool(kit: Kit) -> None:
    spin = Motion("Spin", 2.5, [(0.0, 90.0 * i, 0.0) for i in range(5)])
    kit.open("swirl", {"animation": "Spin", "solid": False, "shadow": False, "outline": False}, motion=spin)
    kit.lathe([(2.1, 0.03), (1.3, 0.03), (0, 0.03)], [0x38648C, 0x20386C, DEEP], 18, smooth=True)
    for arm in range(4):
        edges: list[tuple[Point, Point]] = []
        for t in (i / 12 for i in range(13)):
            angle, radius = math.tau * (arm / 4 + t * 0.7), 0.25 + 2.25 * t
            half = 0.15 * math.sin(math.pi * t**1.6) + 0.005
            cos, sin = math.cos(angle), math.sin(angle)
            inner, outer = ((reach * cos, 0.06, reach * sin) for reach in (radius - half, radius + half))
            edges.append((inner, outer))
        for (inner, outer), (next_inner, next_outer) in zip(edges, edges[1:]):
            kit.face([inner, next_inner, next_outer, outer], FOAM, smooth=True)


def buoy(kit: Kit) -> None:
    hull = [(0.62, 0), (0.66, 0.25), (0.45, 0.5), (0, 0.75)]
    for low, high, color in zip(hull, hull[1:], (RED, CREAM, RED)):
        kit.lathe([low, high], color, 8)
    kit.beam((0, 0.6, 0), (0, 1.4, 0), 0.12, BEAM)
    kit.lathe([(0, 1.3), (0.34, 1.42), (0, 1.42)], IRON, 6)
    kit.lathe([(0.24, 1.42), (0.34, 2)], 0x8890B8, 6)
    kit.lathe([(0, 2), (0.52, 2), (0.12, 2.3), (0, 2.55)], RED, 6)


def buoy_alight(kit: Kit) -> None:
    """Goes over a buoy: its flame, and a ring of lotuses that open with it."""
    kit.lathe([(0.27, 1.42), (0.37, 2)], WHITE, 6, "glow")
    for i in range(7):
        with kit.at(0, 0, 0, i * 51), kit.at(1.4 + 0.5 * (i % 2), 0, 0):
            lily_pad(kit)
            lotus(kit, is_lit=True)


def sky_lanterns(kit: Kit) -> None:
    """A flock, whose lowest is at the origin."""
    for flock in range(3):
        moves = [(0.0, 0.25 * math.sin(math.tau * (i / 8 + flock / 3)), 0.0) for i in range(9)]
        kit.open(f"flock_{flock}", motion=Motion("Bob", 5, moves=moves))
        for _ in range(50):
            z = kit.random.uniform(-26, -4)
            x, y = kit.random.uniform(-30, 26), kit.random.uniform(0, 5 - z * 0.25)
            with kit.at(x, y, z, scale=kit.random.uniform(1, 1.5)):
                profile = [(0.14, 0), (0.26, 0.4), (0, 0.56)]
                kit.lathe(profile, [0xFFF8C8, (0xFFB860, 0xFFD070, 0xFF9890)[flock], 0xF08860], 5, smooth=True)
