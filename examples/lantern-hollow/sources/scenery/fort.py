"""The pieces of which maps/fort.toml builds its walls. Each stands on the origin and faces south."""

from . import props
from .buildings import wall_lantern
from .kit import BEAM, CREAM, GOLD, IRON, LAMPLIGHT, RED, Kit, Span, shade

HEIGHT = 4.0
MASONRY = 0xE8D4C8
COPING = 0xC8B4A4


def _wall(kit: Kit, x: Span, z: Span, height: float, base: float = 0) -> None:
    kit.box(x, (base, height - 0.15), z, MASONRY, "stone")
    kit.box((x[0] - 0.06, x[1] + 0.06), (height - 0.15, height), (z[0] - 0.06, z[1] + 0.06), COPING)


def _banner(kit: Kit, x: float, z: float) -> None:
    """A pair of tusks on red."""
    with kit.trim(), kit.at(x, 0, z):
        kit.beam((-0.7, 3.5, 0.06), (0.7, 3.5, 0.06), 0.09, BEAM)
        cloth = [(-0.55, 3.5, 0.05), (-0.55, 1.8, 0.05), (0, 1.35, 0.05), (0.55, 1.8, 0.05), (0.55, 3.5, 0.05)]
        kit.face(cloth, RED)
        kit.panel((-0.55, 0.55), (3.15, 3.27), 0.06, GOLD)
        kit.face([(-0.32, 2.85, 0.06), (-0.34, 2.15, 0.06), (-0.06, 2.05, 0.06)], CREAM)
        kit.face([(0.32, 2.85, 0.06), (0.06, 2.05, 0.06), (0.34, 2.15, 0.06)], CREAM)


def rampart(kit: Kit) -> None:
    """Twelve metres long, and tiles end to end. Its face is on z = 0."""
    _wall(kit, (-6, 6), (-1.2, 0), HEIGHT, -2)
    for x in range(-5, 6, 2):
        _wall(kit, (x - 0.55, x + 0.55), (-0.6, 0), HEIGHT + 0.8, HEIGHT)
    _banner(kit, 0, 0)
    for x in (-3, 3):
        wall_lantern(kit, x, 2.9)


def tower(kit: Kit) -> None:
    kit.lathe([(2.1, -2), (1.8, 5), (2.15, 5.4), (2.15, 6)], MASONRY, 12, "stone")
    with kit.trim():
        kit.lathe([(0, 6), (2.6, 6), (1.2, 7.4), (0, 9.4)], [BEAM, shade(RED, 0.25), RED, 0xF09060], 12)
        kit.box((-0.22, 0.22), (3.4, 4.4), (1.5, 1.92), LAMPLIGHT, "glow")


def gateway(kit: Kit) -> None:
    """A wall across the yard, from z = -7 to 6, with an arch three metres wide. It is low on the camera's side."""
    _wall(kit, (-0.5, 0.5), (-7, -1.5), HEIGHT)
    _wall(kit, (-0.5, 0.5), (1.9, 6), 0.9)
    for z in (-1.7, 1.7):
        kit.beam((0, 0, z), (0, 3.7, z), 0.42, BEAM)
    kit.beam((0, 3.5, -2), (0, 3.5, 2.6), 0.36, BEAM)
    with kit.at(0, 3.32, 2.35):
        props.lantern(kit)
    kit.open("gateway_bounds", {"visible": False})
    kit.box((-0.3, 0.3), (0, 20), (1.5, 6), MASONRY)
    kit.box((-0.3, 0.3), (3.5, 20), (-7, 1.5), MASONRY)


def bars(kit: Kit) -> None:
    """Shuts a gateway."""
    for i in range(7):
        kit.beam((0, 0, -1.35 + 0.45 * i), (0, 3.4, -1.35 + 0.45 * i), 0.13, IRON)
    for y in (0.6, 1.6, 2.6):
        kit.beam((0, y, -1.5), (0, y, 1.5), 0.2, GOLD)
