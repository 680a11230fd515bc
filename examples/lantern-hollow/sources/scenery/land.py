"""The ground, the stream, the paths and the woods behind the village."""

import math

from . import plants
from .inn import STAIRWELL_X, STAIRWELL_Z
from .kit import WHITE, Kit, Point, Span, mix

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
    (1.3, [(-6, 2.2), (-8.6, ROAD_Z)]),
    (1.1, [(-13.4, ROAD_Z), (-15, 2.1), (-15.8, 1), (-15.8, 0)]),
    (0.9, [(8.6, 1.5), (9, 0), (9, -2)]),
    (0.8, [(15.6, 2), (15.2, -1), (14.8, -3.2), (14.1, -4), (13, -4)]),
    (0.7, [(-2.6, -2), (-2.3, -4), (-2.2, -5.4)]),
]
HAZE = 0xC8CC9C


def meander(z: float) -> float:
    return 0.4 * math.sin((z - ROAD_Z) * 0.45)


def is_lawn(x: float, z: float) -> bool:
    """Whether a plant here would be clear of the paving and the water."""
    in_square = math.hypot((x - SQUARE[0]) / SQUARE[2], (z - SQUARE[1]) / SQUARE[3]) < 1.08
    if in_square or abs(x - STREAM_X - meander(z)) < 1.9:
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
    kit.open("ground")
    banks = [STREAM_X + offset for offset in STREAM_BED]
    near = [x for x in range(-26, 27, 2) if abs(x - STREAM_X) > 2.5]
    xs = sorted([-130, -70, -44, -32, *near, *banks, *STAIRWELL_X, 32, 44, 70, 130])
    zs = sorted([-80, -40, -20, -14, *range(-12, 17, 2), *STAIRWELL_Z, 24, 40])
    for x0, x1 in zip(xs, xs[1:]):
        for z0, z1 in zip(zs, zs[1:]):
            if STAIRWELL_X[0] <= x0 < STAIRWELL_X[1] and STAIRWELL_Z[0] <= z0 < STAIRWELL_Z[1]:
                continue
            corners = [_ground_corner(x, z) for x, z in ((x0, z1), (x1, z1), (x1, z0), (x0, z0))]
            kit.face([point for point, _ in corners], [color for _, color in corners], "grass", smooth=True)


def stream(kit: Kit) -> None:
    kit.open("stream", {"solid": False})
    lanes = ((-1.5, 0xA8DCD0), (-0.7, 0x58ACC0), (0.7, 0x4C9CBC), (1.5, 0xA8DCD0))
    for z in range(int(FALLS_Z), 24, 2):
        north, south = STREAM_X + meander(z), STREAM_X + meander(z + 2)
        for (a, left), (b, right) in zip(lanes, lanes[1:]):
            corners = [(south + a, -0.2, z + 2), (south + b, -0.2, z + 2), (north + b, -0.2, z), (north + a, -0.2, z)]
            kit.face(corners, [left, right, right, left], smooth=True)
        for _ in range(2):
            with kit.at(north + kit.random.uniform(-0.7, 0.7), -0.185, z + kit.random.uniform(0, 1.5)):
                kit.disc(kit.random.uniform(0.15, 0.35), 0.06, 0xE0F4EC, sides=4)
        if abs(z - ROAD_Z) > 2.4 and z < 14:
            with kit.at(north + kit.random.choice((-1.3, 1.3)), -0.3, z, z * 50, kit.random.uniform(0.45, 0.7)):
                plants.rock(kit)
    with kit.at(STREAM_X, 0, FALLS_Z):
        _falls(kit)


def _falls(kit: Kit) -> None:
    for x, z, scale in ((-2.5, -0.4, 2.8), (2.5, -0.6, 2.6), (-1.9, -2.6, 5), (2, -2.9, 4.8), (0, -3.6, 5.4)):
        with kit.at(x, 0, z, x * 40, scale):
            plants.rock(kit)
    drop = ((3.9, -2.4), (3.5, -0.4), (2.6, 0.35), (-0.2, 0.9))
    for strand in range(6):
        left = -0.9 + strand * 0.3
        water = (0x78C0D0, 0xB0E0E4, 0x90D0DC)[strand % 3]
        for (y0, z0), (y1, z1) in zip(drop, drop[1:]):
            foot = WHITE if y1 < 0 else water
            corners = [(left, y1, z1), (left + 0.3, y1, z1), (left + 0.3, y0, z0), (left, y0, z0)]
            kit.face(corners, [foot, foot, water, water])
        with kit.at(left * 1.2 + 0.15, -0.1, 1 + strand % 2 * 0.2):
            kit.ball(0.32, 0.28, 0xD0ECEC, WHITE, 5)


def _path(kit: Kit, half: float, points: list[Span], y: float) -> None:
    edges: list[tuple[Point, Point]] = []
    for i, (x, z) in enumerate(points):
        (ax, az), (bx, bz) = points[max(i - 1, 0)], points[min(i + 1, len(points) - 1)]
        scale = half / math.hypot(bx - ax, bz - az)
        dx, dz = (az - bz) * scale, (bx - ax) * scale
        edges.append(((x + dx, y, z + dz), (x - dx, y, z - dz)))
    for (right, left), (next_right, next_left) in zip(edges, edges[1:]):
        kit.face([right, next_right, next_left, left], 0xFFF4DC, "stone")


def paving(kit: Kit) -> None:
    kit.open("paving", {"solid": False})
    for index, (half, points) in enumerate(PATHS):
        _path(kit, half, points, 0.016 if index == 0 else 0.008)
    with kit.at(SQUARE[0], 0.024, SQUARE[1]):
        kit.disc(SQUARE[2], SQUARE[3], 0xFFF4DC, "stone", 28)
        with kit.at(0, 0.008, 0.9):
            kit.lathe([(2.3, 0), (1.95, 0)], 0xF0B090, 24, "stone")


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
            plants.far_tree(kit, (mix(foliage[0], HAZE, haze), mix(foliage[1], HAZE, haze)))


def woods(kit: Kit) -> None:
    """The edge of a wood, forty metres long, with a hill behind it to the north."""
    with kit.trim():
        for z, spacing, scale in ((0, 4, 1.1), (-6, 5, 1.35)):
            for x in range(-18, 19, spacing):
                _woodland_tree(kit, x + kit.random.uniform(-1, 1), z + kit.random.uniform(-1.5, 1.5), scale)
        with kit.at(0, 0, -32):
            _hill(kit, 24, 11, 0x5C9058)


def backdrop(kit: Kit) -> None:
    kit.open("backdrop", {"solid": False})
    for z, spacing, height, color in ((-44, 30, 7.5, 0x5C9058), (-72, 38, 12, 0x88AC94)):
        for x in range(-120, 121, spacing):
            with kit.at(x + kit.random.uniform(-5, 5), 0, z + kit.random.uniform(-3, 3)):
                _hill(kit, spacing * 0.75, height * kit.random.uniform(0.8, 1.2), color)
    for z, reach, spacing, scale in ((-14, 42, 4, 1.1), (-21, 55, 5, 1.2)):
        for x in range(-reach, reach + 1, spacing):
            if abs(x - STREAM_X) > 3 or z < -18:
                _woodland_tree(kit, x + kit.random.uniform(-1, 1), z + kit.random.uniform(-1.5, 1.5), scale)
    for spot in ((-26, -8), (-26.5, -2), (-30, -5), (-28, 3), (-32, 1), (-34, -7), (26, -7), (27, -2.5), (32, -6)):
        _woodland_tree(kit, *spot, 1.15)


MODELS = {"woods": woods}
