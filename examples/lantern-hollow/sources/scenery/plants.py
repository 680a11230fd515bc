"""Things that grow, and rocks. Each stands on the origin."""

import math

from .kit import BEAM, CREAM, GOLD, RED, ROCK, Kit, mix, shade

#: The shaded and sunlit colours of a crown.
Foliage = tuple[int, int]
GREEN: Foliage = (0x35683E, 0x9CC452)
LIME: Foliage = (0x588038, 0xCCD45C)
AMBER: Foliage = (0xB0602C, 0xF8C850)
RUSSET: Foliage = (0x94402E, 0xF0904A)
PETALS = (0xFFF6E4, 0xF890A8, 0xFFD448, 0xB898EC, 0xF0684C)


def pine(kit: Kit, foliage: Foliage = (0x28544A, 0x649C5C)) -> None:
    low, high = foliage
    kit.lathe([(0.36, 0), (0.22, 2.4)], BEAM, 5, smooth=True)
    with kit.trim():
        for base, radius in ((1.3, 1.7), (2.4, 1.4), (3.5, 1.05), (4.5, 0.7)):
            profile = [(0, base + 0.3), (radius, base), (0, base + 1.2 + radius / 2)]
            kit.lathe(profile, [shade(low, 0.3), high, low], 7, smooth=True, rough=0.1)


def bush(kit: Kit, foliage: Foliage = GREEN) -> None:
    for x, z, radius in ((0, 0, 0.62), (0.55, 0.15, 0.42), (-0.5, 0.2, 0.45)):
        with kit.at(x, radius * 0.6, z):
            kit.ball(radius, radius * 0.85, foliage[0], kit.vary(foliage[1]), 6)


def rock(kit: Kit) -> None:
    color = kit.vary(ROCK)
    profile = [(0.6, -0.05), (0.68, 0.28), (0.42, 0.66), (0, 0.76)]
    kit.lathe(profile, [shade(color, 0.3), color, mix(color, CREAM, 0.3), 0xA4B874], 6, rough=0.18)


def tuft(kit: Kit) -> None:
    for lean in (-0.2, -0.06, 0.08, 0.22):
        tip = (lean * 1.2, kit.random.uniform(0.22, 0.42), -0.1)
        corners = [(lean / 2 - 0.05, 0, lean / 4), (lean / 2 + 0.05, 0, lean / 4), tip]
        kit.face(corners, [0x5C9040, 0x5C9040, 0xBCD468])
        kit.face(corners[::-1], [0xBCD468, 0x5C9040, 0x5C9040])


def blossom(kit: Kit, color: int) -> None:
    kit.lathe([(0, -0.05), (0.11, 0.02), (0, 0.03)], [color, color, GOLD], 5, smooth=True)


def flowers(kit: Kit, count: int = 4, color: int | None = None) -> None:
    tuft(kit)
    for i in range(count):
        reach = 0.17 * math.sqrt(i + 0.5)
        with kit.at(reach * math.cos(i * 2.4), 0, reach * math.sin(i * 2.4)):
            height = kit.random.uniform(0.22, 0.48)
            kit.lathe([(0.03, 0), (0, height)], 0x558C3C, 3, smooth=True)
            with kit.at(0, height, 0, kit.random.uniform(-30, 30), tip=40):
                blossom(kit, color or PETALS[i % len(PETALS)])


def toadstool(kit: Kit) -> None:
    kit.lathe([(0.09, 0), (0.06, 0.26)], CREAM, 5, smooth=True)
    kit.lathe([(0, 0.24), (0.24, 0.22), (0.17, 0.37), (0, 0.43)], [CREAM, RED, RED, 0xF08860], 7, smooth=True)


def pumpkin(kit: Kit) -> None:
    with kit.at(0, 0.24, 0):
        kit.ball(0.36, 0.26, 0xB85420, 0xF8A038, 8, 0.06)
    kit.lathe([(0.06, 0.45), (0, 0.66)], 0x4C7038, 4)
