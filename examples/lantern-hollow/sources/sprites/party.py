"""Those who travel: Pip the dormouse, Bram the badger, Wren, Maki the lemur and Sprout the seedling."""

from dataclasses import replace

from .ink import CREAM, GOLD, INK, LEAF, PINK, RED, TEAL, WHITE, WOOD
from .ink import Art, group, line, only, oval, painted, patch, shape, sparkle, spot, tube
from .poses import BATTLE_CLIPS, BLOW, CHEER, CLIPS, WIND_UP, Clip, Pose, from_behind, swoosh
from .rig import Character, Limb, eyes, gape_of, lantern, mouth

FOLLOWER_CLIPS = CLIPS | from_behind(CLIPS, "idle", "walk", "jump", "fall")
HERO_CLIPS = FOLLOWER_CLIPS | BATTLE_CLIPS

FROST = "#c4ecff"
DORMOUSE = "#e3a25c"
BADGER = "#8d8890"
BADGER_STRIPE = "#55495a"
FEATHER = "#b8703f"
LEMUR = "#b3adb4"


def _pip_head(pose: Pose) -> Art:
    skull = "M-37-30Q-38-66 0-67Q32-67 37-38Q47-33 46-25Q40-1 2 0Q-36 0-37-30Z"
    face = group(
        patch("M-22-6Q-22-26 2-26Q16-26 22-36Q40-36 46-25Q40-1 2 0Q-12 0-22-6Z", CREAM),
        spot(-13, -21, 7, 4.5, PINK),
        eyes(pose, (-1, -34), (25, -37), 1.2),
        mouth(pose, 19, -17),
        line("M-24-25L-33-27M-24-19L-32-17", width=1.6),
    )
    hat = group(
        painted(
            "M-31 0Q-24-30-10-46Q-2-56-24-54Q-8-68 6-54Q22-34 31 0Z",
            TEAL,
            patch("M-31 0Q-24-30-10-46Q-15-22-14 0Z", "#267370"),
            patch("M-28-12Q0-6 27-13L31 0H-31Z", GOLD),
        ),
        oval(-26, -52, 5, 5, GOLD),
        shape("M-37 2Q-36-5-28-3Q0 2 30-5Q42-6 41 0Q6 14-37 2Z", "#3aa59f"),
        at=(-1, -59),
        turn=-7,
    )
    return group(
        oval(29, -66, 14, 16, DORMOUSE),
        painted(skull, DORMOUSE, line("M-8-12L-3-6M2-14L5-7", "#bd7c3e") if pose.back else face),
        only(not pose.back, oval(44, -29, 4, 3.4, "#c9605c")),
        hat,
        oval(-37, -53, 18, 19, DORMOUSE),
        only(not pose.back, spot(-35, -52, 10.5, 12, PINK)),
    )


def _pip_body(pose: Pose) -> Art:
    front = group(line("M9-48L12 4"), spot(17, -34, 2.6, 2.6, GOLD), spot(18, -24, 2.6, 2.6, GOLD))
    return group(
        painted(
            "M-19-62H19Q28-34 33 0Q0 11-33 0Q-29-34-19-62Z",
            "#3f6fa8",
            patch("M-19-62Q-29-34-33 0L-18 4Q-20-30-10-62Z", "#335a8c"),
            line("M0-10V5") if pose.back else front,
            patch("M-30-20Q0-11 30-20L31-12Q0-3-31-12Z", "#6b4229"),
            only(not pose.back, line("M7-17H16V-8H7Z", GOLD, 2.5)),
        ),
        group(shape("M0 0Q-16-6-34 2L-28 8L-31 16Q-14 8 0 9Z", RED), at=(-17, -60), turn=pose.sway * 2 - 8),
        shape("M-24-64H25Q30-54 22-50Q0-43-22-50Q-29-54-24-64Z", RED),
    )


def _pip_tail(pose: Pose) -> Art:
    brush = painted(
        "M0 0Q-26 8-40-8Q-50-22-42-38Q-26-34-24-20Q-20-8 0-9Z",
        DORMOUSE,
        patch("M-45-18Q-47-29-42-38Q-31-35-27-27L-34-27L-36-20L-41-23Z", CREAM),
    )
    return group(brush, at=(-8 if pose.back else -20, 0), turn=pose.sway)


def _pip_pole(pose: Pose) -> Art:
    return group(
        tube("M-3 34L14-124Q17-142 28-139Q35-137 34-128", WOOD, 4),
        group(lantern(), at=(34, -129), turn=pose.sway - (pose.grip or 0)),
    )


_STREAKS = tube("M-88-128H-62M-98-100H-74M-80-12H-54", WHITE, 2)
_SPRINT = Pose(
    lean=20, nod=-14, legs=(56, -56), arms=(-80, 10), grip=-8, sway=16, eyes="fierce", behind=_STREAKS, reach=50
)
_TOSS = replace(BLOW, lean=9, arms=(96, -20), grip=-4, behind=Art(), reach=24)
_PIP_CLIPS = HERO_CLIPS | {
    "throw": Clip((replace(WIND_UP, arms=(-140, 10)), _TOSS), 14, loop=False),
    "dash": Clip((_SPRINT, replace(_SPRINT, hop=6, legs=(-56, 56), sway=8, behind=group(_STREAKS, at=(6, -12)))), 12),
}

PIP = Character(
    "pip",
    body=_pip_body,
    head=_pip_head,
    neck=(-2, -57),
    tail=_pip_tail,
    held=_pip_pole,
    leg=Limb((-12, 0), 32, 9, CREAM, "#6b4229"),
    arm=Limb((-18, -43), 25, 11, "#3f6fa8", CREAM),
    head_size=1.06,
    clips=_PIP_CLIPS,
    pace=1.2,
    room=(112, 264, 132),
)


def _bram_head(pose: Pose) -> Art:
    face = group(
        patch("M-27-60L-10-67Q10-46 14-24Q0-18-14-26Q-28-38-27-60Z", BADGER_STRIPE),
        patch("M10-68Q28-65 36-52L42-34L33-29Q22-48 10-68Z", BADGER_STRIPE),
        spot(0, -36, 8.5, 9.5, WHITE),
        spot(31, -41, 6.5, 8, WHITE),
        eyes(pose, (1, -36), (31.5, -41), 0.95),
        only(pose.eyes == "open", patch("M-9-47H9V-40H-9ZM25-51H35L38-44H25Z", BADGER_STRIPE)),
        spot(-17, -18, 8, 5, PINK),
        mouth(pose, 19, -13),
    )
    nape = group(
        patch("M-27-60L-10-67Q-4-30-14-1L-30-7Q-22-30-27-60Z", BADGER_STRIPE),
        patch("M10-68L28-61Q32-30 24-2L8 1Q16-30 10-68Z", BADGER_STRIPE),
    )
    skull = "M-40-34Q-38-69 2-69Q34-68 41-38Q54-30 48-17Q38 2 0 1Q-24 1-36-9L-46-12L-41-19L-48-25Z"
    return group(
        oval(-30, -62, 12, 12, BADGER_STRIPE),
        oval(27, -66, 10, 10, BADGER_STRIPE),
        only(not pose.back, spot(-31, -63, 6, 6, PINK)),
        painted(skull, "#fbf4e8", nape if pose.back else face),
        only(not pose.back, oval(42, -26, 8, 6, INK), spot(43, -28, 3, 1.6, "#a99")),
    )


def _bram_body(pose: Pose) -> Art:
    bib = group(
        line("M-19-112L-12-70M28-110L31-72", "#4c7a3d", 9),
        shape("M-19-74H37L42-36H-24Z", "#5f9349"),
        shape("M-2-62H24V-50Q11-40-2-50Z", "#83b263"),
        oval(-12, -72, 3.5, 3.5, GOLD),
        oval(31, -72, 3.5, 3.5, GOLD),
    )
    return painted(
        "M-30-116H30Q52-92 55-44Q58 8 0 8Q-58 8-55-44Q-52-92-30-116Z",
        "#e0803c",
        line("M-44-88L-34-80L-24-88L-14-80L-4-88L6-80L16-88L26-80L36-88L45-81", CREAM, 3.5),
        line("M-24-112L26-40M24-112L-26-40", "#4c7a3d", 10) if pose.back else bib,
        shape("M-55-44Q0-30 55-44Q58 8 0 8Q-58 8-55-44Z", "#5f9349"),
        patch("M-53-24Q-10 6 50-15Q40 7 0 7Q-46 7-53-24Z", "#4c7a3d"),
        line("M20-26L36-29L38-15L22-12Z", CREAM, 2),
    )


def _bram_tail(pose: Pose) -> Art:
    return group(shape("M0-8Q-16-12-22 0Q-14 10 0 6Z", BADGER), at=(-14 if pose.back else -46, -18), turn=pose.sway)


def _bram_spade(_: Pose) -> Art:
    return group(
        tube("M-2 44L6-70", WOOD, 5),
        painted(
            "M-14-68L26-65Q32-104 10-120Q-14-108-14-68Z",
            "#b5bfcb",
            patch("M6-67L26-65Q32-104 10-120Z", "#8d98a9"),
            line("M-6-80Q-5-98 2-106", WHITE, 3),
        ),
    )


_CLODS = group(oval(124, -52, 7, 6, "#7d5638"), oval(206, -70, 5, 5, "#7d5638"), oval(112, -12, 8, 6, "#7d5638"))
_BRAM_CLIPS = HERO_CLIPS | {
    "strike": Clip((WIND_UP, replace(BLOW, grip=84, behind=swoosh(196, -142, -16))), 15, loop=False),
    "dig": Clip((replace(BLOW, sink=10, grip=112, mouth="frown", behind=_CLODS),)),
}

BRAM = Character(
    "bram",
    body=_bram_body,
    head=_bram_head,
    neck=(5, -104),
    tail=_bram_tail,
    held=_bram_spade,
    leg=Limb((-22, 0), 30, 21, "#4c7a3d", BADGER_STRIPE),
    arm=Limb((-39, -86), 40, 20, "#e0803c", BADGER),
    head_size=1.16,
    clips=_BRAM_CLIPS,
    pace=0.8,
    room=(112, 272, 132),
)


def _wren_head(pose: Pose) -> Art:
    face = group(
        patch("M-14-2Q-16-22 8-22Q24-24 33-30Q32-2 0 0Z", CREAM),
        line("M-20-38Q-6-48 7-42", CREAM, 4),
        spot(-10, -19, 6, 4, PINK),
        eyes(pose, (0, -31), (23, -34), 1.1),
    )
    beak = group(
        group(shape("M0 0L21 1Q10 9 0 6Z", "#e08f2a"), turn=gape_of(pose)),
        shape("M-1-5Q14-9 31 0Q14 3-2 2Z", GOLD),
        at=(16, -21),
    )
    goggles = group(oval(24, -58, 7, 9, "#bfe9ee"), oval(6, -58, 10, 10, GOLD), oval(6, -58, 6, 6, "#bfe9ee"))
    return group(
        group(shape("M10 4Q8-22-12-28L-6-14Q-16-22-28-18L-16-8L-30-4L-12 8Z", "#8c4f2c"), at=(-8, -60), turn=pose.sway),
        only(pose.back, beak, goggles),
        painted(
            "M-33-30Q-33-63 0-63Q33-63 33-30Q32 0 0 0Q-33 0-33-30Z",
            FEATHER,
            line("M-29-44Q0-44 29-46" if pose.back else "M-29-44Q-16-54 0-57", "#5a3a2a", 6),
            patch("M-20-40H20L12-22L7-28L0-12L-7-28L-12-22Z", "#8c4f2c") if pose.back else face,
        ),
        only(not pose.back, beak, goggles),
    )


def _wren_body(pose: Pose) -> Art:
    return group(
        painted(
            "M-19-72H22Q44-52 40-26Q32 6-3 6Q-40 4-40-28Q-38-54-19-72Z",
            FEATHER,
            only(not pose.back, patch("M0-70H22Q44-52 40-26Q32 6-3 6Q-14-30 0-70Z", CREAM)),
            line("M-18-64L22-20", "#5a3a2a", 5),
        ),
        group(shape("M-6-18L14-21L16-6L-4-4Z", WHITE), shape("M-12-10H16V8Q2 14-12 8Z", RED), at=(21, -14), turn=-8),
        line("M10-20Q24-10 36-24"),
        spot(23, -16, 2.4, 2.4, GOLD),
        group(shape("M0 0Q-12-14-26-10Q-18 0-8 2Q-20 6-22 14Q-6 14 2 4Z", TEAL), at=(-18, -68), turn=pose.sway * 2),
        shape("M-22-74H26Q28-62 12-52Q-14-56-22-66Z", TEAL),
    )


def _wren_tail(pose: Pose) -> Art:
    # It trails in flight, clear of her wings.
    droop = 66 if max(pose.legs) < -20 else 14 if pose.back else 0
    fan = painted(
        "M4 4Q-22-10-42-58Q-38-70-30-64Q-26-78-18-68Q-10-74-8-62Q-4-30 10-14Z",
        "#8c4f2c",
        line("M-34-50L-10-57M-28-38L-7-45M-21-26L-4-33", "#e2ae74", 3),
    )
    return group(fan, at=(-14, -10) if pose.back else (-36, -20), turn=pose.sway - 8 - droop)


def _snowflake(x: float, y: float, size: float) -> Art:
    return group(tube("M0-12V12M-10-6L10 6M-10 6L10-6", FROST, 3), at=(x, y), scale=(size, size), turn=x)


_GUST = replace(
    BLOW,
    arms=(92, 96),
    mouth="round",
    behind=group(swoosh(104, -108, 8, FROST), _snowflake(162, -138, 1.2), _snowflake(170, -92, 0.9)),
    reach=90,
)
_FLAP = Pose(lean=8, nod=-8, legs=(-34, -22), arms=(-122, 102), sway=-6, reach=16)
_FLIGHT = {
    "fly": Clip((_FLAP, replace(_FLAP, hop=3, arms=(-84, 68)), replace(_FLAP, hop=6, arms=(-40, 30), sway=8)), 14)
}
_PUFF = Clip((replace(WIND_UP, arms=(-115, 100)), _GUST), 15, loop=False)

WREN = Character(
    "wren",
    body=_wren_body,
    head=_wren_head,
    neck=(4, -66),
    tail=_wren_tail,
    leg=Limb((-11, 0), 36, 3.5, GOLD, GOLD),
    arm=Limb((-24, -50), 44, 13, "#8c4f2c", "#e2ae74", is_wing=True),
    head_size=1.2,
    clips=HERO_CLIPS | _FLIGHT | from_behind(_FLIGHT, "fly") | {"freeze": _PUFF, "attack": _PUFF},
    pace=1.35,
    room=(128, 248, 108),
)


def _maki_head(pose: Pose) -> Art:
    face = group(
        patch("M-20-28Q-18-50 8-42Q30-52 33-30L38-20Q26 1 4 0Q-18-4-20-28Z", "#fbf4e8"),
        spot(-3, -30, 11, 12, BADGER_STRIPE),
        spot(23, -31, 8.5, 11, BADGER_STRIPE),
        spot(-2, -30, 7.5, 8.5, GOLD),
        spot(23, -31, 6, 8, GOLD),
        eyes(pose, (-1, -30), (24, -31), 0.85),
        patch("M8-20Q15-23 22-20Q20-13 15-13Q10-14 8-20Z", INK),
        mouth(pose, 12, -10, 0.8),
    )
    quill = painted("M0 0Q-24-10-26-42Q-2-30 0 0Z", RED, line("M-2-3L-18-28", CREAM, 1.8))
    return group(
        painted("M-24-46L-52-52Q-52-24-30-20Z", CREAM, patch("M-32-40L-44-43Q-42-30-32-28Z", PINK)),
        shape("M24-46L47-54Q48-30 30-24Z", CREAM),
        painted("M-32-30Q-30-60 0-60Q32-60 33-30L38-20Q26 1 4 0Q-20 0-36-16Z", LEMUR, only(not pose.back, face)),
        group(quill, at=(-18, -58), turn=pose.sway),
        painted("M-27-52Q-28-78 0-78Q28-78 28-54Z", "#e8c573", patch("M-27-60Q0-56 28-62V-52H-27Z", "#8a4f93")),
        shape("M-36-48Q-36-55-26-54Q2-52 28-57Q42-57 41-50Q4-41-36-48Z", "#f2d78c"),
    )


def _scroll(x: float, y: float, turn: float, band: str) -> Art:
    roll = painted("M-7 0V-62H7V0Z", CREAM, patch("M-7-46H7V-40H-7Z", band))
    return group(roll, oval(0, -62, 7, 3.5, "#e6cf9f"), at=(x, y), turn=turn)


def _maki_body(pose: Pose) -> Art:
    pack = group(
        _scroll(-4, -8, -26, RED),
        _scroll(4, -4, -9, TEAL),
        painted("M-18-34H18V0Q0 10-18 0Z", WOOD, line("M-18-22Q0-12 18-22")),
        at=(-2 if pose.back else -34, -30),
    )
    compass = group(oval(9, -48, 8, 8, GOLD), spot(9, -48, 5, 5, CREAM), line("M7-45L11-51", RED, 2))
    poncho = painted(
        "M-16-78H18Q34-50 41-12L6 12L-39-12Q-32-50-16-78Z",
        "#8a4f93",
        line("M-35-24L6-1L37-24", GOLD, 5),
        line("M-32-35L6-13L34-35", "#f0d3e6", 2.5),
        shape("M-21-80H23Q28-66 6-58Q-24-64-21-80Z", "#6c3c78"),
        only(not pose.back, compass),
    )
    return group(poncho, pack) if pose.back else group(pack, poncho)


def _maki_tail(pose: Pose) -> Art:
    rings = line("M-17-12L-10-21M-33-30L-22-33M-34-54L-23-53M-28-75L-17-73M-34-94L-25-101", BADGER_STRIPE, 8)
    tail = tube("M0-10Q-32-18-28-54L-22-78Q-22-100-40-99", CREAM, 15)
    return group(tail, rings, at=(-8 if pose.back else -34, 6), turn=pose.sway / 2 - 14)


def _chart(turn: float) -> Art:
    """Her map, whose mountains show which way up she holds it."""
    sheet = painted(
        "M-40-28L-13-32L13-27L40-31V28L13 32L-13 27L-40 31Z",
        CREAM,
        patch("M-13-32L13-27V32L-13 27Z", "#f0ddb4"),
        line("M-33 4L-23-16L-15 0L-9-10L-2 4", "#7d5638", 2.8),
        line("M-32 18Q-16 10 0 18T22 6", TEAL, 3),
        line("M20-19L31-8M31-19L20-8", RED, 3.5),
    )
    return group(group(sheet, turn=turn), oval(-40, 4, 6.5, 6.5, LEMUR), oval(40, 0, 6.5, 6.5, LEMUR), at=(34, -84))


_READING = Pose(nod=7, arms=(52, 60), grip=None, mouth="frown", before=_chart(184))
_REFUSAL = Pose(lean=-6, nod=-12, arms=(78, -10), grip=None, sway=-8, eyes="shut", mouth="frown")
_MAKI_CLIPS = FOLLOWER_CLIPS | {
    "map": Clip((_READING, replace(_READING, nod=-7, mouth="round", before=_chart(172))), 1.2),
    "refuse": Clip((_REFUSAL, replace(_REFUSAL, nod=-3, sway=8)), 5),
}

MAKI = Character(
    "maki",
    body=_maki_body,
    head=_maki_head,
    neck=(1, -72),
    tail=_maki_tail,
    held=lambda _: _scroll(-5, 26, 16, GOLD),
    leg=Limb((-11, 0), 42, 8, LEMUR, BADGER_STRIPE),
    arm=Limb((-21, -54), 31, 10, "#6c3c78", LEMUR),
    head_size=1.2,
    clips=_MAKI_CLIPS,
    room=(136, 260, 100),
)


def _sprout_body(pose: Pose) -> Art:
    leaf = painted(
        "M0 0Q-18-22 0-44Q18-22 0 0Z", LEAF, patch("M0 0Q18-22 0-44Z", "#94cc5c"), line("M0-4V-30", "#437a35")
    )
    face = group(
        spot(-11, -15, 5.5, 3.5, PINK),
        spot(26, -17, 4, 3, PINK),
        eyes(pose, (-2, -26), (20, -27)),
        mouth(pose, 10, -16),
    )
    return group(
        *(group(leaf, at=(0, -54), turn=turn + pose.sway * 1.5) for turn in (-46, 40, -4)),
        painted(
            "M0-58Q33-56 33-26Q31 2 0 4Q-31 2-33-26Q-33-56 0-58Z",
            CREAM,
            patch("M0-58Q29-56 32-34Q24-44 16-39Q6-46-4-39Q-14-43-20-33Q-28-36-33-26Q-33-56 0-58Z", "#e2587c"),
            line("M-20-45Q-15-51-8-52", "#f7a9bd", 3),
            only(not pose.back, face),
        ),
    )


def _glow(turn: float) -> Pose:
    rays = (group(patch("M-11-50L0-72L11-50Z", "#ffd95e"), turn=turn + step) for step in range(0, 360, 30))
    halo = group(*rays, spot(0, 0, 57, 57, "#ffe98f"), spot(0, 0, 47, 47, "#fff8cf"), at=(0, -60))
    sparks = group(sparkle(-58, -118 + turn), sparkle(56, -104 - turn, 0.8))
    return replace(CHEER, hop=turn / 4, sway=turn / 2 - 4, behind=halo, before=sparks)


SPROUT = Character(
    "sprout",
    body=_sprout_body,
    leg=Limb((-10, 0), 16, 5, CREAM, "#e2587c"),
    arm=Limb((-29, -20), 12, 4, CREAM, CREAM),
    clips=FOLLOWER_CLIPS | {"glow": Clip((_glow(0), _glow(15)), 4)},
    pace=1.5,
    room=(80, 144, 80),
)

CAST = (PIP, BRAM, WREN, MAKI, SPROUT)
