"""What Scree has built on the cliffs: kites, bridges and a hut."""

import math

from . import buildings, props
from .crags import LANE, THIN
from .kit import BEAM, CREAM, GOLD, PALE_WOOD, RED, TEAL, WHITE, WOOD, Kit, Motion, Point, Span, mix, shade

ROPE = 0xE8CC98
PLUM = 0x8C5CA8
SKY_BLUE = 0x58A8D8
SILKS = (RED, GOLD, 0x38A8A0, CREAM, PLUM, SKY_BLUE)
DRIFTWOOD = 0xB8A8A4
#: Of every deck that is a platform, as in maps/cliffs.toml.
THICKNESS = 0.3


def rope(kit: Kit, start: Point, end: Point, sag: float, width: float = 0.06, count: int = 8) -> list[Point]:
    """Returns its knots."""
    knots: list[Point] = []
    for t in (i / count for i in range(count + 1)):
        x, y, z = (a + (b - a) * t for a, b in zip(start, end))
        knots.append((x, y - 4 * sag * t * (1 - t), z))
    for a, b in zip(knots, knots[1:]):
        kit.face([(a[0], a[1] - width, a[2]), (b[0], b[1] - width, b[2]), b, a], ROPE, THIN, smooth=True)
    return knots


def flags(kit: Kit, start: Point, end: Point, sag: float = 0.7) -> None:
    knots = rope(kit, start, end, sag, 0.035, round(math.dist(start, end) / 0.6))
    for i, (a, b) in enumerate(zip(knots, knots[1:])):
        right = (a[0] + (b[0] - a[0]) * 0.8, a[1] + (b[1] - a[1]) * 0.8, b[2])
        blown = kit.random.uniform(0.08, 0.24)
        hem = [(x + blown, y - 0.5, z + 0.15) for x, y, z in (a, right)]
        kit.face([*hem, right, a], SILKS[i % len(SILKS)], THIN)


def pole(kit: Kit, height: float, width: float = 0.16) -> None:
    kit.beam((0, -0.2, 0), (0, height, 0), width, BEAM)
    kit.lathe([(width, height - 0.4), (width, height - 0.22)], ROPE, 5, smooth=True)
    kit.lathe([(0, height), (width * 0.8, height + 0.12), (0, height + 0.4)], RED, 4)


def _tail(kit: Kit, root: Span, length: float, color: int) -> None:
    shares = [i / 10 for i in range(11)]
    spots = [(root[0] + length * t * 0.7, root[1] - length * (t * 0.55 + 0.09 * math.sin(t * 9))) for t in shares]
    for i, ((x0, y0), (x1, y1)) in enumerate(zip(spots, spots[1:])):
        kit.face([(x0, y0 - 0.1, 0), (x1, y1 - 0.1, 0), (x1, y1, 0), (x0, y0, 0)], color, THIN, smooth=True)
        if i % 3 == 1:
            for side in (-0.24, 0.24):
                bow = ((0, 0), (side - 0.1, side), (side + 0.1, side / 4))
                kit.face([(x1 + dx, y1 + dy, 0.02) for dx, dy in bow], CREAM, THIN)


def diamond(kit: Kit, colors: tuple[int, int] = (RED, CREAM)) -> None:
    tips: list[Point] = [(-0.4, 0.85, 0), (-0.72, -0.1, 0), (0.55, -1.15, 0), (0.55, 0.55, 0)]
    for i in range(4):
        kit.face([(-0.08, 0.2, 0.18), tips[i], tips[(i + 1) % 4]], colors[i % 2], THIN)
    _tail(kit, (0.55, -1.1), 2.8, colors[0])


def _oval(kit: Kit, middle: Point, radii: Span, slant: float, color: int) -> None:
    cos, sin = math.cos(slant), math.sin(slant)
    rim = [(radii[0] * math.cos(a), radii[1] * math.sin(a)) for a in (math.tau * i / 14 for i in range(14))]
    kit.face([(middle[0] + x * cos - y * sin, middle[1] + x * sin + y * cos, middle[2]) for x, y in rim], color, THIN)


def moth(kit: Kit) -> None:
    """Four metres from tip to tip."""
    for side in (-1, 1):
        for layer, (size, color) in enumerate(((1, PLUM), (0.84, 0xF8A0A8), (0.4, CREAM))):
            _oval(kit, (side * 0.72, -0.55, 0.01 * layer), (0.8 * size, 0.52 * size), -side * 0.8, color)
        for layer, (size, color) in enumerate(((1, TEAL), (0.88, CREAM), (0.66, GOLD), (0.38, RED), (0.18, CREAM))):
            _oval(kit, (side * 1.1, 0.42, 0.04 + 0.01 * layer), (1.15 * size, 0.68 * size), side * 0.45, color)
        _oval(kit, (side * 0.24, 1.12, 0.1), (0.36, 0.08), side * 1.05, BEAM)
        _tail(kit, (side * 1.1, -1.05), 3, 0xF8A0A8)
    _oval(kit, (0, -0.05, 0.1), (0.2, 0.78), 0, BEAM)
    _oval(kit, (0, 0.62, 0.12), (0.25, 0.24), 0, CREAM)


def fly(kit: Kit, name: str, peg: Point, reach: Span) -> None:
    """Opens a node that rocks about the peg, and draws the string to where the kite is to be built."""
    swing = kit.random.choice((-1, 1)) * kit.random.uniform(2.5, 4)
    turns = [(0.0, 0.0, swing * math.sin(math.tau * i / 12)) for i in range(13)]
    kit.open(name, {"animation": "Wind", "solid": False, "shadow": False}, pivot=peg, motion=Motion("Wind", 6, turns))
    rope(kit, (0, 0, 0), (*reach, -0.05), 0.4, 0.035, 6)


def wind_wheel(kit: Kit, name: str, hub: Point, radius: float) -> None:
    turns = [(0.0, 0.0, -90.0 * i) for i in range(9)]
    kit.open(name, {"animation": "Wind", "solid": False}, pivot=hub, motion=Motion("Wind", 6, turns))
    for blade in range(6):
        a, b = math.tau * blade / 6, math.tau * (blade + 0.75) / 6
        tip = (radius * math.cos(a), radius * math.sin(a), 0)
        kit.face([(0, 0, 0.1), tip, (radius * 0.8 * math.cos(b), radius * 0.8 * math.sin(b), 0.1)], SILKS[blade], THIN)


def rope_bridge(kit: Kit, x: Span, y: float, sag: float) -> None:
    count = round((x[1] - x[0]) / 0.5)
    stops = [(x[0] + (x[1] - x[0]) * i / count, y - 4 * sag * i / count * (1 - i / count)) for i in range(count + 1)]
    for (x0, y0), (x1, y1) in zip(stops, stops[1:]):
        half, color = LANE + kit.random.uniform(-0.1, 0.15), kit.vary(PALE_WOOD, 0.3)
        kit.face([(x0, y0 - 0.1, 2), (x1, y1 - 0.1, 2), (x1, y1 - 0.1, -2), (x0, y0 - 0.1, -2)], BEAM, smooth=True)
        x1 -= 0.06
        kit.face([(x0, y0, half), (x1, y1, half), (x1, y1, -half), (x0, y0, -half)], color)
        kit.face([(x0, y0 - 0.14, half), (x1, y1 - 0.14, half), (x1, y1, half), (x0, y0, half)], shade(color, 0.3))
    for z, height in ((-LANE, 1.5), (LANE + 0.1, 0.6)):
        for end in (x[0] - 0.3, x[1] + 0.3):
            with kit.at(end, y, z):
                pole(kit, height + 0.4, 0.2)
        rail = rope(kit, (x[0] - 0.3, y + height + 0.1, z), (x[1] + 0.3, y + height + 0.1, z), sag + 0.15, 0.08, 12)
        for knot_x, knot_y, _ in rail[1:-1]:
            kit.panel((knot_x - 0.02, knot_x + 0.02), (knot_y - height, knot_y), z, ROPE)


def rotten_deck(kit: Kit, length: float) -> None:
    """Grey and gappy, so that anything that gives way is known on sight."""
    count = round(length / 0.5)
    for i in range(count):
        west = length * (i / count - 0.5)
        z = (-LANE + kit.random.uniform(-0.2, 0.4), LANE + kit.random.uniform(-0.5, 0.2))
        top = THICKNESS - kit.random.uniform(0, 0.05)
        kit.box((west + 0.04, west + length / count - 0.05), (top - 0.12, top), z, kit.vary(DRIFTWOOD, 0.35))
    for z_beam in (-1.5, 1.5):
        kit.beam((-length / 2, 0.06, z_beam), (length / 2, 0.06, z_beam), 0.16, shade(DRIFTWOOD, 0.45))


def kite_raft(kit: Kit, silk: int) -> None:
    """A deck 3.6 m long, slung under a striped sail."""
    kit.box((-1.8, 1.8), (0.1, THICKNESS), (-LANE, LANE), WHITE, "planks")
    for z in (-LANE, LANE):
        kit.beam((-1.9, 0.14, z), (1.9, 0.14, z), 0.26, WOOD)
    for i in range(6):
        x = -1.8 + 0.6 * i
        pennant = ((0, 0.02), (0.3, -0.45), (0.6, 0.02))
        kit.face([(x + dx, y, LANE + 0.1) for dx, y in pennant], CREAM if i % 2 else silk)
    ribs = [(2.05 * math.sin(a), 3.1 + 1.4 * math.cos(a)) for a in (math.radians(-70 + 20 * i) for i in range(8))]
    for i, ((x0, y0), (x1, y1)) in enumerate(zip(ribs, ribs[1:])):
        color = CREAM if i % 2 else silk
        rows = ((-0.55, 0.2, 1), (0.15, -0.3, 0.96), (0.55, -1.3, 0.85), (0, -2.6, 0.9))
        for (dy0, z0, w0), (dy1, z1, w1) in zip(rows, rows[1:]):
            corners = [(x0 * w0, y0 + dy0, z0), (x1 * w0, y1 + dy0, z0)]
            corners += [(x1 * w1, y1 + dy1, z1), (x0 * w1, y0 + dy1, z1)]
            kit.face(corners, color, THIN)
    for x, y in (ribs[0], ribs[2], ribs[5], ribs[7]):
        kit.beam((math.copysign(1.7, x), THICKNESS, -LANE + 0.1), (x, y - 0.55, 0.15), 0.04, ROPE, capped=False)


def hut(kit: Kit) -> None:
    """A round house under a pointed roof, with a goat's horns over its door."""
    plaster = 0xFCE8CC
    kit.lathe([(2.75, 0), (2.7, 0.6)], 0xF8C8B0, 10, "stone")
    kit.lathe([(2.62, 0), (2.6, 2.4), (2.55, 3.2)], [plaster, plaster, shade(plaster, 0.3)], 10)
    for tier in range(4):
        low, radius = 2.85 + tier * 0.62, 3.3 - tier * 0.76
        color = mix(0x2C8C90, 0x60C0B0, tier / 3)
        profile = [(radius - 0.3, low), (radius, low), (max(0, radius - 1.05), low + 0.95)]
        kit.lathe(profile, [BEAM, color, shade(color, 0.3)], 14, rough=0.03)
    for turn in (0, -36, 36):
        with kit.at(0, 0, 0, turn), kit.at(0, 0, 2.52):
            if turn:
                buildings.round_window(kit, 1.75)
            else:
                buildings.door(kit, 0, RED)
    for side in (-1, 1):
        spiral = [(-1 - i * 0.8, 0.5 - i * 0.04) for i in range(8)]
        curl = [(side * (0.55 + r * math.sin(a)), 3.35 - r * math.cos(a), 3.3) for a, r in spiral]
        for i, (a, b) in enumerate(zip(curl, curl[1:])):
            kit.beam(a, b, 0.26 - i * 0.025, mix(CREAM, PALE_WOOD, i % 2))
    kit.beam((0, 5, 0), (0, 6.3, 0), 0.14, BEAM)
    with kit.at(-1.9, 2.85, 2.5):
        props.lantern(kit)


def bell_frame(kit: Kit) -> None:
    """The bell itself is an entity."""
    for x in (-1.2, 1.2):
        kit.beam((x, 0, 0), (x * 0.9, 3.2, 0), 0.24, RED)
    kit.beam((-1.5, 2.75, 0), (1.5, 2.75, 0), 0.18, BEAM)
    with kit.at(0, 0, 0, 90):
        buildings.roof(kit, 0.4, 1.3, 3.25, 3.65, TEAL)


def bell(kit: Kit) -> None:
    swings = [(0.0, 0.0, 34 * (1 - i / 24) * math.sin(i * math.pi / 4)) for i in range(25)]
    kit.open("bell", pivot=(0, 2.7, 0), motion=Motion("Ring", 3, swings))
    profile = [(0, -1.1), (0.58, -1.2), (0.42, -0.95), (0.34, -0.4), (0.18, -0.2), (0, 0)]
    kit.lathe(profile, [BEAM, GOLD, 0xD89830, GOLD, 0xFFE090, GOLD], 10, smooth=True)
    kit.beam((0, -2, 0), (0, -1.15, 0), 0.06, ROPE)
    kit.lathe([(0.12, -2.25), (0, -1.85)], RED, 5)
