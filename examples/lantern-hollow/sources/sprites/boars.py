"""The boars of Fort Bristle: a sentry, and Captain Tusker."""

from dataclasses import replace

from .ink import CREAM, GOLD, INK, IRON, PINK, RED, WHITE, WOOD
from .ink import Art, group, line, only, oval, painted, patch, shape, spot, tube
from .poses import BATTLE_CLIPS, BLOW, CLIPS, WIND_UP, Clip, Pose, from_behind, swoosh
from .rig import Character, Limb, eyes, mouth

BOAR = "#b98163"
OLD_BOAR = "#96624e"
BRISTLE = "#4d3436"
STEEL = "#b5bfcb"
COAT = "#a82f3a"
NAVY = "#3a4068"
CURL = tube("M4-4Q-10-2-10-11Q-7-17-3-12Q-2-2-16 0", PINK, 2.5)


def _sentry_head(pose: Pose) -> Art:
    face = group(
        spot(-17, -19, 6.5, 4, "#d98f7c"),
        eyes(pose, (-4, -31), (21, -34), 0.9),
        only(pose.eyes == "open", line("M-12-41L4-37M16-40L28-44", width=3.5)),
        mouth(pose, 12, -9),
    )
    snout = group(oval(30, -20, 14, 10.5, PINK), spot(27, -20, 2.2, 3.6, INK), spot(36, -20, 2, 3.4, INK))
    return group(
        shape("M-26-44L-54-50Q-50-26-32-24Z", BOAR),
        only(pose.back, shape("M26-44L54-50Q50-26 32-24Z", BOAR)),
        painted(
            "M-35-28Q-34-60 0-60Q34-60 36-28Q36 2 0 2Q-26 2-40-12Z",
            BOAR,
            patch("M-12-48H12L8-26L4-32L0-12L-5-31L-9-24Z", BRISTLE) if pose.back else face,
        ),
        only(not pose.back, snout, shape("M2-5Q-11-7-8-23Q-3-15 5-14Z", WHITE)),
        group(shape("M0 0Q2-22-26-20Q-20-14-24-8Q-12-10-6 2Z", RED), at=(0, -80), turn=pose.sway),
        painted("M-32-52Q-30-84 0-84Q30-84 32-54Z", STEEL, line("M10-75Q20-71 22-62", WHITE, 3.5)),
        shape("M-32-57L32-59L43-48Q0-48-44-44Z", "#8d98a9"),
    )


def _sentry_body(pose: Pose) -> Art:
    return painted(
        "M-26-84H28Q42-50 38 2Q0 10-38 2Q-42-50-26-84Z",
        "#8d98a9",
        shape("M-16-84H24L30 8L7 14L-18 8Z", "#b23c3c"),
        only(not pose.back, patch("M-4-64H1V-59H5V-64H10V-59H14V-64H19L16-50V-34H-1V-50Z", GOLD)),
        line("M-37-22Q0-14 37-22", "#5a3a2a", 8),
        CURL if pose.back else line("M3-23H13V-13H3Z", GOLD, 2.5),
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
    leg=Limb((-16, 0), 34, 14, "#5a3a2a", IRON),
    arm=Limb((-29, -64), 31, 15, STEEL, BOAR),
    head_size=1.14,
    clips=CLIPS | from_behind(CLIPS, "idle", "walk") | BATTLE_CLIPS,
    room=(108, 272, 124),
)


def _tusker_head(pose: Pose) -> Art:
    is_humbled = pose.grip is None and pose.eyes != "fierce"
    brows = "M-22-60L6-72M30-74L50-64" if is_humbled else "M-22-72L8-60M28-62L50-74"
    scowls = (pose.mouth, pose.eyes) == ("smile", "open") and not is_humbled
    mane = "M-30-84L-62-92L-58-72L-84-66L-68-50L-88-34L-66-26L-78-2L-50-6L-48 14L-20 0Z"
    plume = painted("M0 0Q-4-40-52-34Q-42-26-50-16Q-36-18-34-6Q-18-14 0 0Z", WHITE, line("M-6-8Q-18-26-38-27", STEEL))
    hat = painted(
        "M-74 4Q-56-10-42-30Q0-62 42-30Q56-10 76 0Q0-10-74 4Z",
        NAVY,
        line("M-58-4Q-46-12-37-26Q0-53 37-26Q46-12 58-6", GOLD, 4),
        oval(4, -22, 10, 10, RED),
        spot(4, -22, 4, 4, GOLD),
    )
    return group(
        shape(mane, BRISTLE),
        shape("M40-74L74-80Q74-56 54-48Z", OLD_BOAR),
        painted(
            "M-56-40Q-54-92 2-92Q56-92 60-44Q66 12 4 14Q-58 12-56-40Z",
            OLD_BOAR,
            patch("M-40-8Q-10-36 60-34Q64 12 4 14Q-28 12-40-8Z", BOAR),
            spot(-6, -54, 11, 11.5, CREAM),
            spot(38, -56, 9, 10.5, CREAM),
            eyes(pose, (-4, -53), (39, -55), 1.1),
            only(pose.eyes in ("open", "wide", "fierce"), line(brows, BRISTLE, 8)),
            line("M-42-44L-34-26M-44-32L-33-38", "#d9a48c", 2.5),
            mouth(replace(pose, mouth="frown") if scowls else pose, 22, -10, 1.9),
            only(is_humbled, spot(-24, -36, 11, 6, PINK)),
        ),
        painted("M-40-70L-76-78Q-76-50-52-44Z", OLD_BOAR, patch("M-52-65L-68-69Q-66-56-55-53Z", PINK)),
        shape("M52-4Q84-6 82-50Q72-26 54-22Z", CREAM),
        oval(36, -31, 24, 16, PINK),
        spot(29, -31, 3.6, 6, INK),
        spot(46, -31, 3.4, 5.6, INK),
        painted("M2 2Q-32 0-28-46Q-18-20 4-16Z", CREAM, line("M-20-9L-11-18", GOLD, 5)),
        group(group(plume, at=(-22, -34), turn=pose.sway), hat, at=(0, -80), turn=-5),
    )


def _tusker_body(_: Pose) -> Art:
    return group(
        painted(
            "M-62-152H62Q100-110 94-52Q86 12 0 12Q-86 12-94-52Q-100-110-62-152Z",
            COAT,
            patch("M-62-152Q-100-110-94-52Q-88 0-36 9Q-82-60-48-152Z", "#872433"),
            shape("M-6-150H44Q78-90 66-12Q44 12-8 12Q-30-70-6-150Z", CREAM),
            *(oval(x, y, 4.5, 4.5, GOLD) for y in (-104, -82, -60) for x in (8, 46)),
            shape("M-94-50Q0-24 94-50L89-28Q0 0-89-28Z", BRISTLE),
            shape("M8-42H46V-10H8Z", GOLD),
            patch("M17-34H37V-18H17Z", BRISTLE),
        ),
        # His secret: a night-light on his belt.
        shape("M68-14V-40H80V-14Z", CREAM),
        shape("M74-42Q64-50 74-62Q84-50 74-42Z", "#ffb53c"),
        shape("M62-15H86L82-6H66Z", GOLD),
    )


def _tusker_cape(pose: Pose) -> Art:
    outline = "M20 0H-30Q-78 60-76 156L-52 146L-30 160L-6 148L20 156Z"
    cape = painted(outline, NAVY, line("M-40 40Q-62 90-62 136", "#525a8c", 5))
    return group(cape, at=(-42, -150), turn=pose.sway / 2)


def _tusker_club(_: Pose) -> Art:
    studs = ((-16, -118, -70), (-10, -84, -85), (12, -146, 0), (40, -114, 75), (32, -80, 95))
    return group(
        *(group(shape("M-7 4L0-14L7 4Z", STEEL), at=(x, y), turn=turn) for x, y, turn in studs),
        painted(
            "M-8 30L-4-40Q-34-140 12-146Q60-138 16-38L6 32Z",
            WOOD,
            line("M-2-122Q-3-96 2-78M20-112L18-94", "#74452a", 3),
            line("M-8-56L21-53", IRON, 7),
        ),
    )


_STEAM = group(oval(190, -102, 13, 10, WHITE), oval(212, -88, 8, 7, WHITE))
_CHARGE = Pose(
    sink=4, lean=24, nod=-8, legs=(46, -46), arms=(-70, -60), grip=None, sway=16, eyes="fierce", mouth="frown", reach=50
)
_ROAR = Pose(lean=-5, nod=-14, legs=(-12, 14), arms=(-112, 110), sway=10, eyes="fierce", mouth="shout")
_SWEAT = group(*(shape(f"M{x} {y}q-10 16 0 18q10-2 0-18Z", "#a9dcf7") for x, y in ((-92, -250), (126, -216))))
_COWER = Pose(seated=True, sink=4, nod=9, legs=(70, 80), arms=(88, 130), grip=None, eyes="wide", mouth="frown")
_MEEK = Pose(sink=3, nod=6, arms=(58, 4), grip=None)
_TUSKER_CLIPS = {
    "meek": Clip((_MEEK, _MEEK, replace(_MEEK, sink=5, nod=8, sway=4, eyes="happy")), 1.5),
    "attack": Clip((WIND_UP, replace(BLOW, behind=swoosh(252, -230, -28))), 8, loop=False),
    "charge": Clip((_CHARGE, replace(_CHARGE, hop=7, legs=(-46, 46), sway=6, before=_STEAM)), 10),
    "roar": Clip((_ROAR, replace(_ROAR, sink=3, nod=-11, arms=(-120, 120), sway=2)), 12),
    "cower": Clip((_COWER, replace(_COWER, lean=-1.5, sway=3, before=_SWEAT)), 8),
}

TUSKER = Character(
    "tusker",
    body=_tusker_body,
    head=_tusker_head,
    neck=(14, -132),
    tail=_tusker_cape,
    held=_tusker_club,
    leg=Limb((-38, 0), 42, 30, NAVY, BRISTLE),
    arm=Limb((-70, -116), 56, 30, COAT, OLD_BOAR),
    clips=CLIPS | BATTLE_CLIPS | _TUSKER_CLIPS,
    pace=0.7,
    room=(176, 352, 208),
    pixels_per_metre=98,
)

CAST = (SENTRY, TUSKER)
