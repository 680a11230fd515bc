"""The windmill, and the things of its farm. Each stands on the origin and faces south."""

from .buildings import door, round_window, wall_lantern, window
from .kit import BEAM, CREAM, GOLD, IRON, PALE_WOOD, RED, TEAL, WHITE, WOOD, Kit, Motion, Point, Surface, mix, shade

STRAW = Surface("straw", "vale/straw", 1.6)
HAY = 0xF4CC5C
HUB = 7.3


def mill(kit: Kit) -> None:
    kit.lathe([(2.7, -0.4), (2.6, 1.0)], WHITE, 8, "stone")
    kit.lathe([(2.6, 1), (2.5, 1.05), (2.3, 3.1), (1.65, 6.7)], [CREAM, 0xF0DCB8, CREAM, 0xFFF8E8], 8)
    with kit.trim():
        kit.lathe([(2.3, 3), (2.42, 3.05), (2.38, 3.3), (2.2, 3.35)], BEAM, 8)
        kit.lathe([(1.5, 6.6), (2.1, 6.6), (2.1, 6.8)], BEAM, 12)
        for radius, foot, above in ((2.15, 6.8, 1.75), (1.9, 7.5, 1.2), (1.35, 8.2, 0)):
            top = foot + (0.8 if above else 1.1)
            kit.lathe([(above, foot), (radius, foot), (above, top)], [BEAM, 0xE85840, 0xC84434], 12)
        kit.lathe([(0.06, 9.2), (0.18, 9.5), (0, 10)], GOLD, 5)
        kit.beam((0, HUB, 1.4), (0, HUB, 3.1), 0.4, BEAM)
        for turn in range(0, 360, 45):
            with kit.at(0, 0, 0, turn + 22.5):
                kit.beam((0, 3.3, 2.27), (0, 6.6, 1.67), 0.16, BEAM, capped=False)
    with kit.at(0, 0, 2.4):
        door(kit, 0, RED)
    for turn in (90, 180, 270):
        with kit.at(0, 0, 0, turn), kit.at(0, 1.5, 2.27, tip=-5):
            window(kit, 0, 0, TEAL)
    for turn in range(0, 360, 90):
        with kit.at(0, 0, 0, turn), kit.at(0, 4.9, 1.83, tip=-9):
            round_window(kit, 0)
    with kit.at(0, 0, 0, 45), kit.at(0, 0, 2.15):
        wall_lantern(kit, 0, 2.6)


def sails(kit: Kit, hub: Point) -> None:
    """They face west."""
    spin = Motion("Spin", 12, turns=[(0, 0, 0), (360, 0, 0)])
    kit.open("sails", {"animation": "Spin", "solid": False}, pivot=hub, motion=spin)
    with kit.at(0, 0, 0, -90, tip=90):
        kit.lathe([(0.45, -0.2), (0.45, 0.15), (0, 0.4)], [RED, RED, GOLD], 8)
        for turn in range(25, 385, 90):
            with kit.at(0, 0, 0, turn):
                kit.beam((0, 0, 0), (4.7, 0, 0), 0.18, BEAM)
                kit.beam((1, 0, 1.25), (4.6, 0, 1.25), 0.08, WOOD)
                for bar in range(7):
                    x = 1 + bar * 0.6
                    kit.beam((x, 0, -0.3), (x, 0, 1.25), 0.07, WOOD, capped=False)
                    if bar < 6:
                        cloth = RED if bar == 4 else 0xFFF8E8
                        kit.floor((x, x + 0.6), -0.02, (0.08, 1.22), cloth)
                        kit.floor((x, x + 0.6), -0.03, (1.22, 0.08), cloth)


def haystack(kit: Kit) -> None:
    profile = [(1.25, 0), (1.45, 0.7), (1.3, 1.5), (0.75, 2.2), (0, 2.6)]
    kit.lathe(profile, [shade(HAY, 0.25), HAY, HAY, mix(HAY, WHITE, 0.2), CREAM], 10, STRAW, smooth=True)
    kit.lathe([(1.38, 1.25), (1.34, 1.4)], RED, 10, smooth=True)
    kit.beam((0, 2.5, 0), (0.1, 3.2, 0), 0.08, BEAM)


def bale(kit: Kit) -> None:
    """Two metres square, and one high."""
    kit.box((-1, 1), (0, 1), (-1, 1), kit.vary(HAY), STRAW)
    with kit.trim():
        for x in (-0.5, 0.5):
            kit.box((x - 0.03, x + 0.03), (0, 1.01), (-1.01, 1.01), WOOD)


def sack(kit: Kit) -> None:
    profile = [(0.3, 0), (0.42, 0.25), (0.34, 0.62), (0.1, 0.8), (0.2, 0.98), (0, 0.92)]
    kit.lathe(profile, [0xC8B494, 0xF0E4C8, 0xFCF4E0, WOOD, CREAM, CREAM], 7, smooth=True, rough=0.06)


def cart(kit: Kit) -> None:
    kit.box((-1.2, 1.2), (0.55, 1.15), (-0.7, 0.7), 0xF0E0D0, "planks")
    for z in (-0.78, 0.78):
        kit.beam((1.2, 0.7, z * 0.7), (2.7, 0.05, z * 0.7), 0.1, BEAM)
        with kit.at(-0.2, 0.62, z, 0 if z > 0 else 180, tip=90):
            kit.lathe([(0.62, -0.06), (0.62, 0.06), (0.48, 0.06), (0.48, -0.06)], RED, 12)
            for turn in (0, 60, 120):
                with kit.at(0, 0, 0, turn):
                    kit.beam((-0.5, 0, 0), (0.5, 0, 0), 0.08, GOLD, capped=False)
    for x, z in ((-0.7, 0.1), (0, -0.2), (0.65, 0.15)):
        with kit.at(x, 1, z):
            sack(kit)


def beehive(kit: Kit) -> None:
    kit.box((-0.5, 0.5), (0, 0.4), (-0.5, 0.5), WOOD)
    for level, radius in enumerate((0.46, 0.44, 0.36, 0.22)):
        foot = 0.4 + level * 0.2
        kit.lathe([(radius - 0.05, foot), (radius, foot + 0.1), (0, foot + 0.3)], [WOOD, HAY, HAY], 8, smooth=True)
    kit.panel((-0.08, 0.08), (0.42, 0.56), 0.46, IRON)


def scarecrow(kit: Kit) -> None:
    kit.beam((0, 0, 0), (0, 2, 0), 0.12, BEAM)
    kit.beam((-1.05, 1.65, 0), (1.05, 1.75, 0), 0.1, HAY)
    kit.beam((-0.8, 1.66, 0), (0.8, 1.74, 0), 0.28, TEAL)
    kit.lathe([(0.45, 0.8), (0.28, 1.85), (0, 1.9)], TEAL, 6)
    kit.lathe([(0.3, 1.84), (0.16, 2)], RED, 6)
    with kit.at(0, 2.22, 0):
        kit.ball(0.33, 0.3, 0xD87028, 0xF8A038, 8, 0)
        for x in (-0.16, 0.08):
            kit.panel((x, x + 0.08), (-0.02, 0.1), 0.32, IRON)
    kit.lathe([(0, 2.42), (0.62, 2.4), (0.26, 2.52), (0, 2.9)], HAY, 8)


def arch(kit: Kit, half: float, height: float) -> None:
    """Stands across a road that runs east."""
    for z in (-half, half):
        kit.box((-0.45, 0.45), (-1.5, 1.3), (z - 0.45, z + 0.45), WHITE, "stone")
        kit.beam((0, 1.3, z), (0, height, z), 0.36, BEAM)
        with kit.at(0, height, z):
            kit.lathe([(0.45, 0.14), (0, 0.8)], RED, 4)
        with kit.at(-0.18, 0, z, -90):
            wall_lantern(kit, 0, 2.7)
    kit.beam((0, height, -half - 0.5), (0, height, half + 0.5), 0.3, BEAM)


def drawbridge(kit: Kit) -> None:
    """Raised, and hinged at the origin. It falls westwards."""
    fall = Motion("Fall", 1, turns=[(0, 0, angle) for angle in (0, 2, 8, 19, 35, 58, 90, 85, 90)])
    kit.open("deck", motion=fall)
    for plank in range(11):
        kit.box((-0.14, 0.06), (plank * 0.5 + 0.02, plank * 0.5 + 0.5), (-1.6, 1.6), kit.vary(PALE_WOOD, 0.25))
    for z in (-1.55, 1.55):
        kit.box((-0.3, 0.2), (0, 5.55), (z - 0.1, z + 0.1), RED)
    for z in (-1.45, 1.45):
        kit.beam((-0.2, 0.2, z), (-0.2, 5.3, -z), 0.16 + z / 100, BEAM)


def lowered_bridge(kit: Kit) -> None:
    with kit.at(0, 0, 0, -90, tip=90), kit.at(0, 0, 0, 90):
        drawbridge(kit)
    kit.nodes[-1].motion = None


def target(kit: Kit) -> None:
    """Faces west."""
    kit.beam((0.1, -1.6, 0), (0.1, 1.2, 0), 0.2, BEAM)
    with kit.at(0, 1.15, 0, -90, tip=90):
        kit.lathe([(0, -0.06), (0.78, -0.06), (0.78, 0.06)], GOLD, 16)
        for outer, inner, color in ((0.78, 0.56, RED), (0.56, 0.38, WHITE), (0.38, 0.2, RED), (0.2, 0, GOLD)):
            kit.lathe([(outer, 0.06), (inner, 0.06)], color, 16)


def hurdle(kit: Kit) -> None:
    """The gate that the flour scale lifts."""
    for i in range(8):
        z = -1.58 + i * 0.45
        kit.box((-0.06, 0.06), (0.05, 2.4), (z - 0.19, z + 0.19), RED if i % 2 else CREAM)
    for y in (0.7, 1.9):
        kit.beam((-0.12, y, -1.8), (-0.12, y, 1.8), 0.16, BEAM)


def scale(kit: Kit) -> None:
    """The dial of the flour scale, whose pan is a plate."""
    kit.beam((0, 0, 0), (0, 2.2, 0), 0.2, TEAL)
    with kit.at(0, 2.1, 0.32, tip=90):
        kit.lathe([(0, -0.2), (0.62, -0.2), (0.62, 0.08), (0.5, 0.08), (0.5, 0.04)], GOLD, 12)
        kit.lathe([(0.5, 0.04), (0, 0.04)], WHITE, 12)
        kit.beam((0, 0.07, 0), (-0.28, 0.07, -0.3), 0.06, RED)
    for x, z in ((-0.8, -0.1), (0.75, -0.2)):
        with kit.at(x, 0, z):
            sack(kit)


MODELS = {
    "meadow_drawbridge": drawbridge,
    "meadow_bridge": lowered_bridge,
    "meadow_target": target,
    "meadow_gate": hurdle,
}
