"""The ground, the stream, the paths and the woods behind the village."""

import math

from . import greenery, plants
from .backcloth import TRACK, WATER, cloud, ribbon, ridge, smoothed
from .greenery import FLAT
from .inn import STAIRWELL_X, STAIRWELL_Z
from .kit import WHITE, Kit, Point, Span, mix
from .village_lantern import mosaic

STREAM_X = -11.0
#: Offsets from the stream's middle, and the height of its bed there. It is shallow enough to wade out of.
STREAM_BED = {-1.7: 0.0, -0.8: -0.5, 0.8: -0.5, 1.7: 0.0}
FALLS_Z = -12.0
ROAD_Z = 2.5
#: The x and z of its middle, then its radii.
SQUARE = (-1.5, 1.0, 6.4, 4.2)
#: Half-widths and the points along each path's middle.
PATHS: list[tuple[float, list[Span]]] = [
    (1.5, [(3, 2), (7, 2.2), (11, 3), (15, 2.8), (19, ROAD_Z), (24, ROAD_Z), (32, 1.5), (45, -3), (70, -8)]),
    (1.5, [(-6, 2.2), (-8.6, ROAD_Z)]),
    (1.1, [(-13.4, ROAD_Z), (-15, 2.1), (-15.8, 1), (-15.8, 0)]),
    (0.9, [(8.6, 1.5), (9, 0), (9, -2)]),
    (0.8, [(15.6, 2), (15.2, -1), (14.8, -3.2), (14.1, -4), (13, -4)]),
    (1.2, [(-1, -2), (-1, -4)]),
]
HAZE = 0xC8CC9C


def meander(z: float) -> float:
    return 0.4 * math.sin((z - ROAD_Z) * 0.45)


def _is_paved(x: float, z: float, margin: float) -> bool:
    return math.hypot((x - SQUARE[0]) / SQUARE[2], (z - SQUARE[1]) / SQUARE[3]) < margin


def is_lawn(x: float, z: float) -> bool:
    """Whether a plant here would be clear of the paving and the water."""
    if _is_paved(x, z, 1.08) or abs(x - STREAM_X - meander(z)) < 1.9:
        return False
    return all(
        math.dist((x, z), (ax + (bx - ax) * i / 8, az + (bz - az) * i / 8)) > half + 0.3
        for half, points in PATHS
        for (ax, az), (bx, bz) in zip(points, points[1:])
        for i in range(9)
    )


def _ground_corner(x: float, z: float) -> tuple[Point, int]:
    offset = round(x - STREAM_X, 2)
    if offset in STREAM_BED:
        depth = STREAM_BED[offset] if z >= FALLS_Z else 0
        return (x + meander(z), depth, z), 0x98907C if depth else 0xE8F0D8
    dapple = 0.5 + 0.5 * math.sin(x * 0.5 + 2 * math.sin(z * 0.4)) * math.cos(z * 0.6 + x * 0.17)
    return (x, 0, z), mix(mix(0xD8ECD8, 0xFFFCE8, dapple), 0xA0BCAC, (-z - 7) / 12)


def ground(kit: Kit) -> None:
    kit.open("ground", {"shadow": False, "outline": False})
    banks = [STREAM_X + offset for offset in STREAM_BED]
    near = [x for x in range(-26, 27, 2) if abs(x - STREAM_X) > 2.5]
    xs = sorted([-130, -70, -44, -32, *near, *banks, *STAIRWELL_X, 32, 44, 70, 130])
    zs = sorted([-80, -40, -20, -14, *range(-12, 17, 2), *STAIRWELL_Z, 24, 40])
    for x0, x1 in zip(xs, xs[1:]):
        for z0, z1 in zip(zs, zs[1:]):
            if STAIRWELL_X[0] <= x0 < STAIRWELL_X[1] and STAIRWELL_Z[0] <= z0 < STAIRWELL_Z[1]:
                continue
            cell = ((x0, z1), (x1, z1), (x1, z0), (x0, z0))
            points, colors = zip(*(_ground_corner(x, z) for x, z in cell))
            # Textures are slow to draw without a graphics card, so there is none where it would hardly show.
            if all(_is_paved(x, z, 1) for x, z in cell) or z1 <= -6 and abs(x0 - STREAM_X) > 4 or z1 <= FALLS_Z:
                kit.face(points, [mix(0x6C9C48, 0x588854, (-z - 6) / 12) for _, z in cell], smooth=True)
            else:
                kit.face(points, list(colors), "grass", smooth=True)


def stream(kit: Kit) -> None:
    kit.open("stream", {**FLAT, "flow": [0, 0.3]})
    ribbon(kit, [(STREAM_X + meander(z), z) for z in range(int(FALLS_Z), 25, 2)], 1.5, WATER, lambda x, z: -0.2)
    kit.open("banks", {"solid": False})
    for z in range(int(FALLS_Z), 14, 2):
        if abs(z - ROAD_Z) > 2.4:
            side = kit.random.choice((-1, 1))
            with kit.at(STREAM_X + meander(z) + side * 1.3, -0.3, z, z * 50, kit.random.uniform(0.5, 0.8)):
                plants.rock(kit)
            with kit.at(STREAM_X + meander(z) - side * 1.5, -0.2, z), kit.into("flowers"):
                greenery.card(kit, greenery.Plant.REEDS, 1.2)
    with kit.at(STREAM_X, 0, FALLS_Z):
        _falls(kit)


def _falls(kit: Kit) -> None:
    for x, z, scale in ((-2.5, -0.4, 2.8), (2.5, -0.6, 2.6), (-1.9, -2.6, 5), (2, -2.9, 4.8), (0, -3.6, 5.4)):
        with kit.at(x, 0, z, x * 40, scale):
            plants.rock(kit)
    drop = ((3.9, -2.4), (3.5, -0.4), (2.6, 0.35), (-0.2, 0.9))
    with kit.into("falls", {**FLAT, "flow": [0, 0.9]}):
        for step, ((y0, z0), (y1, z1)) in enumerate(zip(drop, drop[1:])):
            corners = [(-0.95, y1, z1), (0.95, y1, z1), (0.95, y0, z0), (-0.95, y0, z0)]
            uvs = [(0, (step + 1) / 2), (1, (step + 1) / 2), (1, step / 2), (0, step / 2)]
            kit.face(corners, WHITE, WATER._replace(name="falls", lit_from_above=True), smooth=True, uvs=uvs)
    with kit.into("foam", {**FLAT, "sway": 0.08, "glow": True}):
        for puff in range(6):
            with kit.at(-0.95 + puff * 0.38, -0.1, 1 + puff % 2 * 0.2):
                kit.ball(0.34, 0.3, 0xB0D8E8, 0xF0F8FC, 7)


def paving(kit: Kit) -> None:
    kit.open("paving", FLAT)
    for index, (half, points) in enumerate(PATHS):
        ribbon(kit, smoothed(points), half * 1.15, TRACK, lambda x, z: 0.016 if index == 0 else 0.008)
    x, z, rx, rz = SQUARE
    with kit.at(x, 0.03, z):
        kit.disc(rx, rz, 0xFFF4DC, "stone", 40)
        with kit.at(0.5, 0.008, 0.4):
            mosaic(kit)
        rim = [(rx * math.cos(math.tau * i / 44), -0.05, rz * math.sin(math.tau * i / 44)) for i in range(45)]
        with kit.into("kerb", {"solid": False, "shadow": False}):
            for start, end in zip(rim, rim[1:]):
                kit.beam(start, end, 0.22, kit.vary(0xD8B898, 0.25), capped=False)


def _hill(kit: Kit, radius: float, height: float, color: int) -> None:
    profile = [(radius * r, height * h) for r, h in ((1, -0.02), (0.75, 0.45), (0.5, 0.78), (0.25, 0.95), (0, 1))]
    kit.lathe(profile, [mix(color, 0xE4DC88, t) for t in (0, 0.1, 0.22, 0.3, 0.35)], 14, smooth=True)


def _woodland_tree(kit: Kit, x: float, z: float, scale: float) -> None:
    haze = (-z - 12) / 60
    foliage = kit.random.choice((plants.GREEN, plants.GREEN, plants.LIME, plants.AMBER, plants.RUSSET))
    with kit.at(x, 0, z, kit.random.uniform(-30, 30), scale * kit.random.uniform(0.85, 1.15)):
        if kit.random.random() < 0.35:
            plants.pine(kit, (mix(0x28544A, HAZE, haze), mix(0x649C5C, HAZE, haze)))
        else:
            greenery.far_tree(kit, (mix(foliage[0], HAZE, haze), mix(foliage[1], HAZE, haze)))


def backdrop(kit: Kit) -> None:
    kit.open("hills", FLAT)
    for x in range(-90, 91, 30):
        with kit.at(x + kit.random.uniform(-5, 5), 0, -44 + kit.random.uniform(-3, 3)):
            _hill(kit, 22, 6 * kit.random.uniform(0.8, 1.2), 0x5C9058)
    hours = (("day", "not Keep.won", (0xE8E0C0, 0xA8BCD0)), ("night", "Keep.won", (0x383474, 0x242458)))
    for name, when, colors in hours:
        kit.open(f"{name}_horizon", {**FLAT, "glow": True, "when": when})
        kit.random.seed(3)
        ridge(kit, range(-70, 70), 110, 17, *colors)
    with kit.into("day_horizon"):
        for index, bearing in enumerate(range(-50, 51, 17)):
            cloud(kit, bearing, 120, 14 + index * 3 % 7, kit.random.uniform(3, 4.6), 0xFCE0C0)
    kit.open("woods", FLAT)
    for z, reach, spacing, scale in ((-14, 36, 4, 1.0), (-21, 45, 9, 1.2)):
        for x in range(-reach, reach + 1, spacing):
            if (abs(x - STREAM_X) > 3 or z < -18) and not 5 < x < 12:
                _woodland_tree(kit, x + kit.random.uniform(-1, 1), z + kit.random.uniform(-1.5, 1.5), scale)
    for spot in ((-26, -8), (-26.5, -2), (-30, -5), (-28, 3), (-32, 1), (-34, -7), (26, -7), (27, -2.5), (32, -6)):
        _woodland_tree(kit, *spot, 1.15)
