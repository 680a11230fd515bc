"""Those whom the party meets on the road: a hen, a goat, an otter and a weevil."""

from dataclasses import replace

from .ink import CREAM, GOLD, INK, IRON, PINK, RED, TEAL, WHITE, WOOD
from .ink import Art, group, line, only, oval, painted, patch, shape, spot, tube
from .poses import BATTLE_CLIPS, BLOW, CLIPS, WIND_UP, Clip, Pose, swoosh
from .rig import Character, Limb, eyes, gape_of, mouth

HEN = "#fdf3e0"
GOAT = "#e9e2d6"
OTTER = "#8f5f3f"


def _miller_head(pose: Pose) -> Art:
    comb = shape("M-22 6Q-38-12-22-16Q-20-32-6-22Q2-38 12-20Q30-24 20 6Z", RED)
    return group(
        group(comb, at=(0, -60), turn=pose.sway - 6),
        painted(
            "M-34 4L-30-32Q-28-62 2-62Q32-62 33-32L36 4L24-2L16 10L4 0L-8 11L-18 0Z",
            HEN,
            spot(-11, -22, 7, 4.5, PINK),
            eyes(pose, (-1, -36), (23, -38), 1.05),
            only(pose.eyes == "open", line("M-6-40L-11-43", width=2)),
        ),
        shape("M18-18Q8 0 18 2Q24 1 23-6Q30 2 32-6Q31-14 26-19Z", RED),
        group(shape("M0 0H20Q12 10 0 7Z", "#e08f2a"), at=(16, -23), turn=gape_of(pose)),
        shape("M13-29Q28-35 43-22Q28-18 13-21Z", GOLD),
    )


def _miller_body(_: Pose) -> Art:
    checks = "M-30-80V-2M-10-84V4M10-84V4M30-82V-2M-46-60H48M-51-40H51M-48-20H47"
    return painted(
        "M-24-92H28Q56-62 53-32Q46 8 0 8Q-48 8-54-32Q-52-62-24-92Z",
        "#6fa3d6",
        line(checks, "#a5c9ec", 5),
        shape("M-2-52Q24-48 50-54Q58-18 30 0Q10 6-8 2Q-14-26-2-52Z", WHITE),
        line("M20-8V-36M20-16L13-23M20-16L27-23M20-25L14-32M20-25L26-32", "#d9a13c", 3),
    )


def _miller_tail(pose: Pose) -> Art:
    plume = "M0 0Q-26-14-20-56Q6-40 12-8Z"
    plumes = (group(shape(plume, color), turn=turn) for turn, color in ((-44, "#c9703c"), (-20, HEN), (6, "#e0a05c")))
    return group(*plumes, at=(-46, -30), turn=pose.sway)


def _miller_sack(_: Pose) -> Art:
    return group(
        shape("M0-2L-6-16L4-11L12-17L10-2Z", "#e2c898"),
        painted("M0-2H10Q34 16 28 42Q6 50-16 42Q-20 16 0-2Z", "#e2c898", spot(8, 26, 10, 9, WHITE)),
    )


MILLER = Character(
    "miller",
    body=_miller_body,
    head=_miller_head,
    neck=(4, -88),
    tail=_miller_tail,
    held=_miller_sack,
    leg=Limb((-15, 0), 32, 4.5, GOLD, GOLD),
    arm=Limb((-32, -66), 46, 14, HEN, "#e0c49c", is_wing=True),
    head_size=1.12,
    pace=1.45,
    room=(124, 252, 132),
)


def _scree_head(pose: Pose) -> Art:
    horn = painted(
        "M8 4Q10-32-20-36Q-48-36-50-6Q-38-22-24-20Q-10-16-10 6Z",
        "#c9a36a",
        line("M-9-6L7-10M-14-16L-3-27M-24-21L-23-34M-35-19L-40-28", "#8f6c3c"),
    )
    beard = painted("M-14 0Q-18 24-2 48Q0 36 6 40Q18 18 14 0Z", WHITE, line("M-4 12Q-5 22-2 30M6 10V22", "#c9c4bd"))
    ear = painted("M0-6Q-24-10-34 10Q-12 16 2 6Z", GOAT, patch("M-6 0Q-18-2-25 7Q-14 8-6 0Z", PINK))
    return group(
        group(horn, at=(20, -56), scale=(0.85, 0.85), turn=22),
        group(beard, at=(24, -6), turn=pose.sway),
        painted(
            "M-28-32Q-28-62 2-62Q26-62 32-42Q52-32 50-16Q44 2 14 0Q-28-2-28-32Z",
            GOAT,
            patch("M26-34Q52-32 50-16Q44 2 20 0Q14-20 26-34Z", "#f8f3ea"),
            spot(-9, -19, 6.5, 4, PINK),
            eyes(pose, (0, -35), (23, -39), 0.9),
            mouth(pose, 27, -12),
            patch("M37-28Q44-31 50-26L45-19Z", "#a8706c"),
        ),
        shape("M9-46Q-2-56-16-42Q-4-44 9-46Z", WHITE),
        shape("M18-49Q28-57 38-45Q28-48 18-49Z", WHITE),
        group(horn, at=(-8, -58)),
        group(ear, at=(-24, -38)),
    )


def _scree_body(_: Pose) -> Art:
    return painted(
        "M-18-96H20Q38-52 42 0L30-6L20 6L8-4L-4 7L-16-4L-28 5L-42-2Q-38-54-18-96Z",
        "#c4623f",
        line("M-36-24L-24-34L-12-24L0-34L12-24L24-34L37-24", CREAM, 4),
        line("M-38-14H39", TEAL, 4),
        shape("M-2-62L16-64L18-46L0-44Z", GOLD),
        shape("M-24-98H24Q30-80 0-76Q-30-80-24-98Z", TEAL),
    )


def _scree_staff(pose: Pose) -> Art:
    streamer = shape("M0 0Q14-8 30 2L24 8L32 16Q14 8 0 12Z", "#f2a1c0")
    return group(
        group(streamer, at=(20, -88), turn=pose.sway * 2),
        tube("M-8 90L2-10L18-60L19-104Q22-124 36-118Q44-112 36-102", WOOD, 4.5),
    )


SCREE = Character(
    "scree",
    body=_scree_body,
    head=_scree_head,
    neck=(2, -90),
    held=_scree_staff,
    leg=Limb((-13, 0), 48, 7, GOAT, IRON),
    arm=Limb((-23, -68), 36, 12, "#a84e32", GOAT),
    head_size=1.14,
    pace=0.75,
    room=(100, 284, 140),
)


def _odda_head(pose: Pose) -> Art:
    return group(
        painted(
            "M-37-24Q-36-58 0-58Q36-58 40-26Q42 2 2 2Q-38 2-37-24Z",
            OTTER,
            patch("M-26-6Q-24-26 2-24Q16-34 40-26Q42 2 2 2Q-18 2-26-6Z", "#f3dfc0"),
            spot(-3, -34, 8, 9.5, "#b98a62"),
            spot(27, -35, 7, 8.5, "#b98a62"),
            spot(-15, -16, 6.5, 4, PINK),
            eyes(pose, (-2, -34), (27, -35)),
            mouth(pose, 16, -11),
            line("M17-20V-11"),
        ),
        shape("M9-26Q17-30 25-26Q22-19 17-19Q12-19 9-26Z", INK),
        line("M-8-13L-28-9M-8-8L-24 0M36-16L48-18M35-11L46-7", width=1.6),
        painted("M-28-52Q-26-82 2-82Q28-82 30-56Z", "#f7c531", line("M2-81V-56", "#e0a422")),
        shape("M-52-30Q-42-54-26-56L28-60Q46-66 48-56Q30-46-14-47Q-32-44-52-30Z", "#fad75c"),
    )


def _odda_body(_: Pose) -> Art:
    stripes = "M-28-84Q0-78 30-84M-34-68Q0-61 35-68M-37-52Q0-45 39-52"
    return group(
        painted(
            "M-22-102H24Q44-62 42-24Q38 8 0 8Q-38 8-41-24Q-42-62-22-102Z",
            CREAM,
            line(stripes, "#2f5f93", 7),
            shape("M-41-38Q0-28 42-38Q44 8 0 8Q-44 8-41-38Z", TEAL),
            line("M-39-37Q0-27 40-37", "#d9a566", 5),
        ),
        shape("M-24-104H26Q24-88 8-86L14-72L2-76L-2-87Q-22-90-24-104Z", RED),
    )


def _odda_tail(pose: Pose) -> Art:
    return group(shape("M0-16Q-18 8-52-6Q-40 26 6 12Z", OTTER), at=(-32, -4), turn=pose.sway)


def _odda_oar(_: Pose) -> Art:
    blade = painted("M-2-72L16-71L24-128Q12-140-2-130Z", "#d9a566", patch("M-2-116L22-114L21-104L-2-106Z", RED))
    return group(tube("M0 76L7-74", WOOD, 4.5), blade)


ODDA = Character(
    "odda",
    body=_odda_body,
    head=_odda_head,
    neck=(1, -98),
    tail=_odda_tail,
    held=_odda_oar,
    leg=Limb((-16, 0), 30, 14, TEAL, "#f7c531"),
    arm=Limb((-29, -76), 40, 13, OTTER, OTTER),
    head_size=1.12,
    pace=0.95,
    room=(104, 272, 120),
)


def _weevil_body(pose: Pose) -> Art:
    return group(
        tube(f"M-36-8L-52 4L{-52 + pose.legs[1] / 4:g} {6 if pose.seated else 20}", IRON, 4),
        painted(
            "M-62-14Q-66-78-10-78Q30-76 30-20Q20 4-16 4Q-52 4-62-14Z",
            "#6b56a6",
            patch("M-62-14Q-20 2 30-20Q20 4-16 4Q-52 4-62-14Z", "#463a73"),
            line("M-4-76Q-44-62-42-10M8-68Q-20-52-18-9"),
            line("M-52-42Q-48-62-30-68", "#b3a2e6", 4),
            spot(-31, -34, 4, 5, "#c6df5a"),
            spot(-20, -55, 3.5, 4, "#c6df5a"),
            spot(-52, -25, 3, 4, "#c6df5a"),
        ),
    )


def _weevil_head(pose: Pose) -> Art:
    feeler = group(tube("M0 0L-2-24L12-36", IRON, 2), oval(14, -38, 5.5, 5.5, "#c6df5a"))
    return group(
        group(feeler, at=(12, -38), turn=14 + pose.sway),
        group(feeler, at=(-4, -40), turn=-24 - pose.sway),
        oval(2, -20, 27, 26, "#d9843f"),
        tube("M22-14Q48-16 50 16", "#d9843f", 8),
        spot(19, -13, 9, 7.5, "#d9843f"),
        oval(50, 18, 7, 4, "#a85a2a"),
        spot(-5, -25, 9, 10, WHITE),
        spot(16, -29, 7, 8.5, WHITE),
        eyes(pose, (-3, -24), (17, -28), 0.8),
        only(pose.eyes == "open", line("M-15-38L4-30M10-34L24-40", width=4)),
        mouth(pose, 0, -8),
    )


_JAB = replace(BLOW, lean=8, nod=-34, behind=swoosh(92, -72), reach=40)

WEEVIL = Character(
    "weevil",
    body=_weevil_body,
    head=_weevil_head,
    neck=(19, -26),
    leg=Limb((-14, 0), 24, 4, IRON, IRON),
    head_size=1.12,
    clips=CLIPS | BATTLE_CLIPS | {"attack": Clip((WIND_UP, _JAB), 10, loop=False)},
    pace=1.4,
    room=(92, 168, 112),
)

CAST = (MILLER, SCREE, ODDA, WEEVIL)
