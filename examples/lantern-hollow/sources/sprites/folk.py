"""Those whom the party meets: an owl, a hedgehog, a boar and a weevil."""

from .ink import CREAM, GOLD, INK, IRON, PINK, RED, TEAL, WHITE, WOOD
from .ink import Art, group, line, only, oval, painted, patch, shape, spot, tube
from .rig import Character, Limb, Pose, eye, mouth

OWL = "#a58468"
BOAR = "#b98163"
STEEL = "#b5bfcb"


def _mayor_head(pose: Pose) -> Art:
    hat = painted("M-18 0L-22-36Q0-43 22-36L18 0Z", "#4d3a5e", patch("M-19-12H19L18 0H-18Z", GOLD))
    return group(
        painted(
            "M-42-28Q-44-46-48-70L-26-60Q2-70 28-61L47-72Q44-46 44-28Q42 2 0 2Q-40 2-42-28Z",
            OWL,
            spot(-6, -29, 22, 22, CREAM),
            spot(25, -30, 17, 21, CREAM),
            eye(pose, -3, -31, 1.3),
            eye(pose, 27, -32, 1.15),
            line("M-15-31A12.5 12.5 0 1 0-15-31.1M-13-23Q-24-6-16 0", "#c98f24", 2.6),
        ),
        shape("M6-45Q-8-60-28-47Q-10-48 6-45Z", WHITE),
        shape("M19-46Q30-60 45-50Q32-50 19-46Z", WHITE),
        only(pose.mouth != "smile", oval(14, -11, 6, 8, "#8a2f33")),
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
    arm=Limb((-35, -70), 36, 16, "#822b3d", OWL),
)


def _keeper_head(pose: Pose) -> Art:
    spines = (
        "M30-56L34-80L16-72L10-94L-4-78L-20-96L-25-76L-48-84L-44-62L-66-60L-53-44L-70-30L-52-22L-60-2L-36-4L-10 0Z"
    )
    return group(
        painted(spines, "#75503c", line("M-14-72L-18-80M-34-60L-40-68M-42-42L-52-46M-42-22L-49-18", "#c19a70", 3)),
        painted(
            "M-30-28Q-32-58-6-62L4-54L12-63Q32-58 36-38Q46-34 55-34Q50-2 4 0Q-28 0-30-28Z",
            "#f6d9ac",
            spot(-11, -17, 7.5, 5, PINK),
            eye(pose, 1, -34),
            eye(pose, 26, -37, 0.85),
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
)


def _sentry_head(pose: Pose) -> Art:
    return group(
        shape("M-26-44L-54-50Q-50-26-32-24Z", BOAR),
        painted(
            "M-35-28Q-34-60 0-60Q34-60 36-28Q36 2 0 2Q-26 2-40-12Z",
            BOAR,
            eye(pose, -4, -32, 0.85),
            eye(pose, 21, -35, 0.75),
            line("M-12-42L4-38M16-41L28-45", width=3.5),
            mouth(pose, 14, -9),
        ),
        oval(29, -21, 14, 10.5, PINK),
        spot(26, -21, 2.2, 3.6, INK),
        spot(35, -21, 2, 3.4, INK),
        shape("M4-6Q-8-8-5-22Q0-15 7-14Z", WHITE),
        group(shape("M0 0Q2-22-26-20Q-20-14-24-8Q-12-10-6 2Z", RED), at=(0, -80), turn=pose.sway),
        painted("M-32-52Q-30-84 0-84Q30-84 32-54Z", STEEL, line("M10-75Q20-71 22-62", WHITE, 3.5)),
        shape("M-32-57L32-59L43-48Q0-48-44-44Z", "#8d98a9"),
    )


def _sentry_body(_: Pose) -> Art:
    return painted(
        "M-26-84H28Q42-50 38 2Q0 10-38 2Q-42-50-26-84Z",
        "#8d98a9",
        shape("M-16-84H24L30 8L7 14L-18 8Z", "#b23c3c"),
        patch("M-4-64H1V-59H5V-64H10V-59H14V-64H19L16-50V-34H-1V-50Z", GOLD),
        line("M-37-22Q0-14 37-22", "#5a3a2a", 8),
        line("M3-23H13V-13H3Z", GOLD, 2.5),
    )


def _sentry_spear(_: Pose) -> Art:
    return group(
        tube("M0 54L5-108", WOOD, 4),
        shape("M6-104L28-96L6-86Z", RED),
        shape("M5-106Q-8-116 6-138Q18-116 5-106Z", STEEL),
    )


SENTRY = Character(
    "sentry",
    body=_sentry_body,
    head=_sentry_head,
    neck=(-2, -78),
    held=_sentry_spear,
    leg=Limb((-16, 0), 40, 14, "#5a3a2a", IRON),
    arm=Limb((-29, -64), 31, 15, STEEL, BOAR),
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
        eye(pose, -3, -24, 0.8),
        eye(pose, 17, -28, 0.7),
        line("M-15-38L4-30M10-34L24-40", width=4),
        mouth(pose, 0, -8),
    )


WEEVIL = Character(
    "weevil",
    body=_weevil_body,
    head=_weevil_head,
    neck=(19, -26),
    leg=Limb((-14, 0), 24, 4, IRON, IRON),
)
