"""The modelling kit: coloured faces, and the solids that everything is made of."""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from mathutils import Matrix, Vector


class Surface(NamedTuple):
    """A material. Its picture, `art/<image>.png`, repeats every so many `metres`, and faces' colours tint it."""

    name: str
    image: str | None = None
    metres: float = 2
    glow: int | None = None
    opacity: float = 1
    #: Whether the picture's alpha cuts holes.
    cut_out: bool = False
    two_sided: bool = False
    #: Takes the light as level ground does, whichever way it faces.
    lit_from_above: bool = False


Point = tuple[float, float, float]
Span = tuple[float, float]
Material = Literal["paint", "glow", "grass", "stone", "planks"] | Surface
Properties = dict[str, str | float | list[float]]

WHITE = 0xFFFFFF
BEAM = 0x6B452C
WOOD = 0xA8744A
PALE_WOOD = 0xD2A670
IRON = 0x40383E
ROCK = 0xA8A096
CREAM = 0xF8E8C4
RED = 0xCC5240
TEAL = 0x3C8C88
GOLD = 0xF0B840
LAMPLIGHT = 0xFFC860


def mix(a: int, b: int, amount: float) -> int:
    amount = min(1, max(0, amount))
    return sum(round((a >> bit & 255) * (1 - amount) + (b >> bit & 255) * amount) << bit for bit in (0, 8, 16))


def shade(color: int, amount: float) -> int:
    return mix(color, 0x302038, amount)


class Face(NamedTuple):
    corners: list[Point]
    colors: list[int]
    smooth: bool
    uvs: Sequence[Span] | None


class Motion(NamedTuple):
    """Poses spread evenly over the time, ends included: degrees about x, y and z, and offsets in metres."""

    name: str
    seconds: float
    turns: Sequence[Point] = ()
    moves: Sequence[Point] = ()


@dataclass
class Node:
    """Becomes an empty, with a mesh under it for each pairing of material and solidity."""

    name: str
    properties: Properties = field(default_factory=dict)
    position: Point = (0, 0, 0)
    parent: str | None = None
    faces: dict[tuple[Material, bool], list[Face]] = field(default_factory=dict)
    motion: Motion | None = None


class Kit:
    """Builds one model. Faces go to the node last opened, under the current placement."""

    def __init__(self) -> None:
        self.nodes: list[Node] = []
        self.random = random.Random(5)
        self._placement = Matrix.Identity(4)
        self._solid = True

    def open(
        self,
        name: str,
        properties: Properties | None = None,
        parent: str | None = None,
        pivot: Point = (0, 0, 0),
        motion: Motion | None = None,
    ) -> None:
        """The node's faces are placed from `pivot`, about which a motion turns it."""
        self.nodes.append(Node(name, properties or {}, pivot, parent, motion=motion))

    @contextmanager
    def into(self, name: str, properties: Properties | None = None, parent: str | None = None) -> Iterator[None]:
        """Builds in another node for a while, opening it if need be: every tree's crown can join one that sways."""
        before = self.nodes[-1]
        known = [node for node in self.nodes if node.name == name]
        self._raise(known[0] if known else Node(name, properties or {}, parent=parent))
        yield
        self._raise(before)

    def _raise(self, node: Node) -> None:
        self.nodes = [other for other in self.nodes if other is not node] + [node]

    def mark(self, name: str, position: Point, properties: Properties | None = None) -> None:
        self.nodes.insert(0, Node(name, properties or {}, position))

    @contextmanager
    def at(self, x: float, y: float, z: float, turn: float = 0, scale: float = 1, tip: float = 0) -> Iterator[None]:
        """`turn` is anticlockwise from above; `tip` first leans the top southwards. Both are in degrees."""
        before = self._placement
        rotation = Matrix.Rotation(math.radians(turn), 4, "Y") @ Matrix.Rotation(math.radians(tip), 4, "X")
        self._placement = before @ Matrix.Translation((x, y, z)) @ rotation @ Matrix.Scale(scale, 4)
        yield
        self._placement = before

    @contextmanager
    def trim(self) -> Iterator[None]:
        """What is built here does not collide."""
        before, self._solid = self._solid, False
        yield
        self._solid = before

    def vary(self, color: int, amount: float = 0.12) -> int:
        return mix(color, self.random.choice((0x503030, 0xFFF0C0)), self.random.uniform(0, amount))

    def face(
        self,
        corners: Sequence[Point],
        color: int | list[int],
        material: Material = "paint",
        smooth: bool = False,
        uvs: Sequence[Span] | None = None,
    ) -> None:
        """Corners go anticlockwise, seen from the front. Without `uvs` a picture is projected on it."""
        placed = [self._placement @ Vector(corner) for corner in corners]
        colors = [color] * len(corners) if isinstance(color, int) else color
        face = Face([(round(p.x, 4), round(p.y, 4), round(p.z, 4)) for p in placed], colors, smooth, uvs)
        self.nodes[-1].faces.setdefault((material, self._solid), []).append(face)

    def panel(self, x: Span, y: Span, z: float, color: int, material: Material = "paint") -> None:
        """An upright rectangle that faces south."""
        self.face([(x[0], y[0], z), (x[1], y[0], z), (x[1], y[1], z), (x[0], y[1], z)], color, material)

    def floor(self, x: Span, y: float, z: Span, color: int, material: Material = "paint") -> None:
        self.face([(x[0], y, z[1]), (x[1], y, z[1]), (x[1], y, z[0]), (x[0], y, z[0])], color, material)

    def disc(self, rx: float, rz: float, color: int, material: Material = "paint", sides: int = 12) -> None:
        angles = [math.tau * i / sides for i in range(sides)]
        self.face([(rx * math.cos(a), 0, -rz * math.sin(a)) for a in angles], color, material)

    def box(self, x: Span, y: Span, z: Span, color: int, material: Material = "paint") -> None:
        """Darker towards its foot, where less light reaches."""
        plan = [(x[0], z[1]), (x[1], z[1]), (x[1], z[0]), (x[0], z[0])]
        foot = shade(color, 0.14)
        for (ax, az), (bx, bz) in zip(plan, plan[1:] + plan[:1]):
            corners = [(ax, y[0], az), (bx, y[0], bz), (bx, y[1], bz), (ax, y[1], az)]
            self.face(corners, [foot, foot, color, color], material)
        self.floor(x, y[1], z, color, material)
        if y[0] > 1:
            self.floor(x, y[0], (z[1], z[0]), foot, material)

    def beam(self, start: Point, end: Point, width: float, color: int, capped: bool = True) -> None:
        a, b = Vector(start), Vector(end)
        along = (b - a).normalized()
        u = along.cross(Vector((0, 0, 1) if abs(along.y) > 0.95 else (0, 1, 0))).normalized() * width / 2
        v = along.cross(u)
        ring = [u + v, v - u, -u - v, u - v]
        for p, q in zip(ring, ring[1:] + ring[:1]):
            self.face([a + p, a + q, b + q, b + p], color)
        if capped:
            self.face([b + p for p in ring], color)
            self.face([a + p for p in reversed(ring)], color)

    def lathe(
        self,
        profile: Sequence[Span],
        color: int | list[int],
        sides: int = 8,
        material: Material = "paint",
        smooth: bool = False,
        rough: float = 0,
    ) -> None:
        """Spins (radius, height) pairs, listed from the bottom, about the y axis; one colour, or one for each pair."""
        colors = [color] * len(profile) if isinstance(color, int) else color
        rings = [self._ring(radius, height, sides, rough) for radius, height in profile]
        for level in range(len(rings) - 1):
            for i in range(sides):
                j = (i + 1) % sides
                quad = ((level, i), (level, j), (level + 1, j), (level + 1, i))
                # At a pole two corners coincide, leaving a triangle.
                corners = {rings[ring][k]: colors[ring] for ring, k in quad}
                self.face(list(corners), list(corners.values()), material, smooth)

    def ball(self, radius: float, height: float, low: int, high: int, sides: int = 7, rough: float = 0.1) -> None:
        """A lumpy, softly shaded ball about the origin; `height` is half of its height."""
        profile = [(radius * r, height * h) for r, h in ((0, -1), (0.8, -0.62), (1, 0), (0.72, 0.68), (0, 1))]
        self.lathe(profile, [mix(low, high, t) for t in (0, 0.05, 0.45, 0.85, 1)], sides, smooth=True, rough=rough)

    def _ring(self, radius: float, height: float, sides: int, rough: float) -> list[Point]:
        ring: list[Point] = []
        for i in range(sides):
            angle = math.tau * (i + 0.5) / sides
            reach = radius * (1 + self.random.uniform(-rough, rough))
            rise = radius * self.random.uniform(-rough, rough) / 2
            ring.append((reach * math.cos(angle), height + rise, -reach * math.sin(angle)))
        return ring
