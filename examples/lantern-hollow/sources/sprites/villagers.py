"""Those who live in the village: an owl, a hedgehog, a toad, a rabbit and a tortoise."""

from .ink import CREAM, GOLD, INK, PINK, RED, TEAL, WHITE, WOOD
from .ink import Art, group, line, only, oval, painted, patch, shape, spot, tube
from .poses import Pose
from .rig import Character, Limb, eyes, gape_of, mouth

OWL = "#a58468"
TOAD = "#8fae4e"
RABBIT = "#f7ebdd"
TORTOISE = "#b4c47c"


def _mayor_head(pose: Pose) -> Art:
    hat = painted("M-18 0L-22-36Q0-43 22-36L18 0Z", "#4d3a5e", patch("M-19-12H19L18 0H-18Z", GOLD))
    return group(
        painted(
            "M-42-28Q-44-46-48-70L-26-60Q2-70 28-61L47-72Q44-46 44-28Q42 2 0 2Q-40 2-42-28Z",
            OWL,
            spot(-6, -29, 22, 22, CREAM),
            spot(25, -30, 17, 21, CREAM),
            eyes(pose, (-3, -31), (27, -32), 1.3),
            line("M-15-31A12.5 12.5 0 1 0-15-31.1M-13-23Q-24-6-16 0", "#c98f24", 2.6),
        ),
        shape("M5-52Q-12-64-28-46Q-12-52 5-52Z", WHITE),
        shape("M19-53Q34-63 46-47Q33-53 19-53Z", WHITE),
        only(gape_of(pose) > 0, oval(14, -11, 6, 8, "#8a2f33")),
        shape("M7-24Q14-31 22-23Q21-13 15-9Q9-14 7-24Z", GOLD),
        group(hat, tube("M-27 0Q0 4 27 0", "#4d3a5e", 4), at=(-1, -66), turn=-6),
    )


def _mayor_body(_: Pose) -> Art:
    return painted(
        "M-30-94H32Q54-66 49-32Q42 6 0 6Q-30 6-40-6L-60 2Q-50-24-48-50Q-44-76-30-94Z",
        "#9c3548",
        shape("M-10-94H28Q46-60 40-14Q28 6 0 6Q-18-40-10-94Z", CREAM),
        line("M4-30Q9-24 14-30Q19-24 24-30Q29-24 34-30M9-17Q14-11 19-17Q24-11 29-17", OWL),
        line("M-22-88Q-6-56 15-56Q32-60 36-84", GOLD, 5),
        oval(15, -52, 10, 10, GOLD),
        patch("M15-59Q22-50 15-46Q9-49 15-59Z", RED),
    )


MAYOR = Character(
    "mayor",
    body=_mayor_body,
    head=_mayor_head,
    neck=(2, -88),
    leg=Limb((-16, 0), 26, 6, GOLD, GOLD),
    arm=Limb((-35, -70), 50, 16, "#8a6a52", CREAM, is_wing=True),
    pace=0.9,
    room=(128, 264, 128),
)


def _keeper_head(pose: Pose) -> Art:
    spines = "M30-56L34-80L16-72L10-94L-4-78L-20-96L-25-76L-48-84L-44-62L-66-60L-53-44L-70-30L-52-22L-60-2L-36-4L-10 0Z"
    return group(
        painted(spines, "#75503c", line("M-14-72L-18-80M-34-60L-40-68M-42-42L-52-46M-42-22L-49-18", "#c19a70", 3)),
        painted(
            "M-30-28Q-32-58-6-62L4-54L12-63Q32-58 36-38Q46-34 55-34Q50-2 4 0Q-28 0-30-28Z",
            "#f6d9ac",
            spot(-11, -17, 7.5, 5, PINK),
            eyes(pose, (1, -34), (26, -37)),
            line("M-10-33A11 11 0 1 0-10-33.1M12-35H17M17-36A9 10 0 1 0 17-36.1M-10-35L-24-39", "#a8642a", 2),
            mouth(pose, 20, -16),
        ),
        oval(54, -34, 5, 4.5, INK),
        oval(-29, -42, 8, 9, "#f6d9ac"),
        spot(-28, -42, 3.5, 4.5, PINK),
        *(oval(-22 + x, -64 + y, 4.5, 4.5, WHITE) for x, y in ((0, -7), (7, -2), (4, 6), (-4, 6), (-7, -2))),
        oval(-22, -64, 4, 4, GOLD),
    )


def _keeper_body(_: Pose) -> Art:
    return group(
        shape("M-20-92L-54-84L-46-72L-64-58L-48-50L-62-32L-40-30Z", "#75503c"),
        painted(
            "M-22-94H24Q42-56 46 0Q0 12-46 0Q-42-56-22-94Z",
            TEAL,
            line("M-42-8Q0 2 43-8", GOLD, 3),
            shape("M-6-78H26L29-54Q39-36 38-14Q12-2-16-12Q-18-36-8-54Z", CREAM),
            line("M-36-54Q0-48 36-55", RED, 5),
            shape("M0-38H24V-27Q12-17 0-27Z", PINK),
        ),
    )


KEEPER = Character(
    "keeper",
    body=_keeper_body,
    head=_keeper_head,
    neck=(3, -88),
    leg=Limb((-15, 0), 30, 10, "#f6d9ac", RED),
    arm=Limb((-26, -70), 32, 13, "#3aa59f", "#f6d9ac"),
    head_size=1.08,
    pace=1.1,
)


def _innkeeper_head(pose: Pose) -> Art:
    gape = "M-22-22Q14-10 50-24Q40 0 14-1Q-12-2-22-22Z"
    grin = group(patch(gape, "#8a2f33"), spot(14, -6, 13, 4.5, PINK), line(gape))
    return group(
        oval(30, -56, 17, 18, TOAD),
        painted(
            "M-52-16Q-54-42-34-50Q-36-76-14-76Q4-76 6-56Q56-58 58-22Q56 8 2 8Q-48 8-52-16Z",
            TOAD,
            patch("M-30-6Q10-16 57-20Q54 8 2 8Q-22 8-30-6Z", "#e9e7a9"),
            *(spot(x, y, size, size, "#6f8f3c") for x, y, size in ((-42, -30, 3.5), (-35, -39, 2.5), (-44, -19, 2))),
            spot(-27, -26, 8, 5, PINK),
            line("M24-39V-37M35-39V-37", width=3),
            grin if gape_of(pose) else line("M-20-23Q14-6 50-24M-23-20L-18-27", width=2.8),
        ),
        spot(-14, -58, 12, 12.5, "#ffe9a0"),
        spot(32, -60, 10, 10.5, "#ffe9a0"),
        eyes(pose, (-12, -58), (33, -60), 1.15),
    )


def _innkeeper_body(_: Pose) -> Art:
    return group(
        painted(
            "M-38-98H40Q66-68 62-32Q56 8 0 8Q-56 8-62-32Q-64-70-38-98Z",
            "#b8493f",
            patch("M-38-98Q-64-70-62-32Q-58-2-24 6Q-52-40-26-98Z", "#973732"),
            shape("M-10-88H36L40-58Q56-34 46-4Q14 12-22 2Q-30-34-14-58Z", CREAM),
            line("M-60-50Q0-40 60-52", "#e6cf9f", 6),
            painted("M18-46H38L40-14H18Z", WHITE, line("M19-24H39M19-31H38", "#3f6fa8", 3)),
        ),
        shape("M12-80L-6-90V-68ZM12-80L30-90V-68Z", TEAL),
        oval(12, -79, 4.5, 4.5, GOLD),
    )


def _innkeeper_tankard(_: Pose) -> Art:
    return group(
        painted("M2-26H34L36 14H0Z", WOOD, line("M1-14H34M1 4H35", "#d9c9b0", 4)),
        shape("M0-24Q-6-36 6-37Q10-47 20-41Q34-46 35-34Q44-26 34-21Q30-10 25-22Q12-18 0-24Z", WHITE),
    )


INNKEEPER = Character(
    "innkeeper",
    body=_innkeeper_body,
    head=_innkeeper_head,
    neck=(2, -98),
    held=_innkeeper_tankard,
    leg=Limb((-24, 0), 26, 13, TOAD, "#6f8f3c"),
    arm=Limb((-46, -72), 34, 15, CREAM, TOAD),
    pace=0.7,
    room=(104, 228, 140),
)


def _kid_head(pose: Pose) -> Art:
    tall = painted("M-8 0Q-20-36-4-58Q16-40 8 0Z", RABBIT, patch("M-2-6Q-10-30-3-45Q7-32 3-6Z", PINK))
    flop = group(shape("M-8 0Q-12-24 0-38Q14-30 8 0Z", RABBIT), shape("M-3-36Q16-48 34-20Q10-18-3-36Z", RABBIT))
    return group(
        group(flop, at=(14, -50), turn=10 + pose.sway),
        group(tall, at=(-12, -50), turn=-12 - pose.sway),
        painted(
            "M-33-22Q-32-56 0-56Q32-56 35-24Q38 1 2 1Q-36 2-33-22Z",
            RABBIT,
            spot(-4, -33, 12, 13, "#d9b48c"),
            spot(-15, -15, 7, 4.5, PINK),
            eyes(pose, (-3, -30), (23, -31), 1.1),
            mouth(pose, 13, -15),
            patch("M9-23H19L14-17Z", "#d9707a"),
        ),
        patch("M9-11V-5H16V-11Z", WHITE),
        line("M9-11V-5H16V-11Z", width=1.6),
    )


def _kid_body(_: Pose) -> Art:
    return painted(
        "M-16-44H17Q27-22 29 2Q0 10-29 2Q-26-24-16-44Z",
        "#f7c531",
        patch("M-16-44Q-26-24-29 2L-16 5Q-17-22-9-44Z", "#e0a422"),
        line("M9-40L11 5"),
        line("M6-28H15M7-16H16", WOOD, 3),
    )


def _kid_pinwheel(pose: Pose) -> Art:
    colors = (RED, TEAL, GOLD, "#f2a1c0")
    vanes = (group(shape("M0 0V-20Q16-16 12-4Z", color), turn=90 * index) for index, color in enumerate(colors))
    wheel = group(*vanes, oval(0, 0, 3, 3, WHITE), at=(27, -56), turn=pose.sway * 9)
    return group(tube("M-4 10L26-52", WOOD, 2), wheel)


KID = Character(
    "kid",
    body=_kid_body,
    head=_kid_head,
    neck=(0, -40),
    tail=lambda _: oval(-30, -4, 10, 10, WHITE),
    held=_kid_pinwheel,
    leg=Limb((-10, 0), 22, 8, RABBIT, RED),
    arm=Limb((-17, -31), 19, 9, "#f7c531", RABBIT),
    pace=1.6,
    room=(76, 196, 108),
)


def _elder_head(pose: Pose) -> Art:
    return group(
        tube("M-16 16Q-8 4 0-12", TORTOISE, 20),
        painted(
            "M-26-28Q-26-58 4-58Q30-58 34-36Q44-28 40-16Q32 0 4-2Q-26-2-26-28Z",
            TORTOISE,
            spot(-10, -18, 6, 4, PINK),
            eyes(pose, (2, -30), (26, -32), 0.8),
            line("M-8-29A10 9 0 1 0-8-29.1M12-30H18M18-31A8.5 8.5 0 1 0 18-31.1", "#8a5a2a", 2),
            mouth(pose, 22, -14),
        ),
        painted("M-26-48Q-24-74 4-72Q26-70 28-54Q0-58-26-48Z", "#8a6bb5", line("M-22-55Q0-64 25-60", CREAM, 3)),
        shape("M11-44Q-2-56-19-36Q-4-42 11-44Z", WHITE),
        shape("M20-45Q34-56 45-36Q31-43 20-45Z", WHITE),
        oval(-3, -76, 7, 7, CREAM),
    )


def _elder_body(_: Pose) -> Art:
    plates = "M-52-76L-32-64L-10-78M-32-64L-36-38L-66-30M-36-38L-16-22L-18 2M-16-22L6-30"
    cap = painted("M-52-103Q-50-120-38-120Q-26-120-24-103Z", RED, spot(-42, -112, 3, 2.4, WHITE))
    return group(
        tube("M-38-84V-104", CREAM, 4),
        cap,
        painted("M-6-92H24Q46-56 38-16Q30 6-6 6Z", "#f0dc9c", line("M8-58H39M8-38H40M6-18H37", "#c4a862")),
        painted(
            "M6-98Q-66-104-70-34Q-68 8-4 6Q14-44 6-98Z",
            "#8b5e3a",
            patch("M-52-76L-32-64L-36-38L-68-30Q-68-58-52-76ZM-36-38L-16-22L-18 4Q-60 0-68-30Z", "#75492c"),
            line(plates, "#d9a566", 3.5),
        ),
        tube("M7-96Q17-44-2 4", "#d9a566", 7),
    )


ELDER = Character(
    "elder",
    body=_elder_body,
    head=_elder_head,
    neck=(30, -92),
    held=lambda _: tube("M8 56L4-10Q4-22 16-20Q22-18 21-10", WOOD, 4.5),
    leg=Limb((-16, 0), 24, 16, TORTOISE, "#8a6bb5"),
    arm=Limb((-16, -56), 36, 13, TORTOISE, TORTOISE),
    pace=0.55,
    room=(92, 224, 112),
)

CAST = (MAYOR, KEEPER, INNKEEPER, KID, ELDER)
