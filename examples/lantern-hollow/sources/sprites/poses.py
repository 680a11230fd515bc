"""Poses, and the clips that characters share."""

from dataclasses import dataclass, replace
from typing import Literal

from .ink import WHITE, Art, group, shape


@dataclass(frozen=True)
class Pose:
    #: How far the body sinks on its legs.
    sink: float = 0
    #: How far the feet are off the ground.
    hop: float = 0
    lean: float = 0
    nod: float = 0
    #: Near and far limbs, in degrees forwards.
    legs: tuple[float, float] = (0, 0)
    arms: tuple[float, float] = (-14, 8)
    #: How far the near and far feet are drawn up.
    lifts: tuple[float, float] = (0, 0)
    #: How far forwards the thing in the far hand is tipped, in degrees. None puts it away.
    grip: float | None = 0
    #: The swing of whatever dangles, in degrees.
    sway: float = 0
    eyes: Literal["open", "shut", "happy", "wide", "fierce", "wince", "dizzy"] = "open"
    mouth: Literal["smile", "open", "round", "frown", "shout"] = "smile"
    seated: bool = False
    back: bool = False
    #: Drawn about the feet, behind and in front of the character.
    behind: Art = Art()
    before: Art = Art()
    #: Pixels of frame that it needs on the right, beyond the usual.
    reach: int = 0


@dataclass(frozen=True)
class Clip:
    frames: tuple[Pose, ...]
    fps: float = 1
    loop: bool = True


def swoosh(x: float, y: float, turn: float = 0, color: str = WHITE) -> Art:
    """The arc of a blow."""
    return group(shape("M-18-62Q56-26 14 52Q28-16-18-62Z", color), at=(x, y), turn=turn)


def from_behind(clips: dict[str, Clip], *names: str) -> dict[str, Clip]:
    return {
        f"{name}_back": replace(clips[name], frames=tuple(replace(pose, back=True) for pose in clips[name].frames))
        for name in names
    }


REST = Pose()
BREATH = Pose(sink=2, nod=1.5, arms=(-18, 11), sway=4)
CHEER = Pose(nod=-6, arms=(-118, 108), sway=-6, eyes="happy", mouth="open")
WIND_UP = Pose(sink=5, lean=-8, legs=(-14, 20), arms=(-70, 70), grip=6, sway=-6, eyes="fierce", mouth="frown")
BLOW = Pose(
    sink=4,
    lean=14,
    legs=(-38, 36),
    arms=(-60, 60),
    grip=48,
    sway=12,
    eyes="fierce",
    mouth="shout",
    behind=swoosh(166, -170, -28),
    reach=130,
)
_BLINK = replace(REST, eyes="shut")
_ASLEEP = Pose(seated=True, legs=(80, 86), arms=(22, 0), nod=9, eyes="shut")
_DIZZY = Pose(sink=4, lean=-6, nod=-8, legs=(-10, 12), arms=(-44, 30), sway=9, eyes="dizzy", mouth="round")

CLIPS = {
    "idle": Clip((REST, REST, BREATH, BREATH) * 2 + (REST, _BLINK, BREATH, BREATH), 4),
    "walk": Clip(
        (
            Pose(sink=3, lean=4, legs=(36, -34), arms=(-42, 20), sway=7),
            Pose(hop=4, lean=3, legs=(-8, 18), lifts=(0, 8), arms=(-8, 8), nod=-3),
            Pose(sink=3, lean=4, legs=(-36, 34), arms=(34, -4), sway=-5),
            Pose(hop=4, lean=3, legs=(18, -8), lifts=(8, 0), arms=(-8, 8), nod=-3),
        ),
        10,
    ),
    "jump": Clip((Pose(legs=(-28, 55), lifts=(0, 4), arms=(-55, 30), nod=-6, sway=-7, eyes="happy", mouth="open"),)),
    "fall": Clip((Pose(legs=(-18, 22), lifts=(4, 0), arms=(-105, 60), nod=3, sway=10, mouth="round"),)),
    "talk": Clip((Pose(nod=-4, arms=(50, 10), sway=-3, mouth="open"), Pose(arms=(38, 8))), 7),
    "sleep": Clip((_ASLEEP, replace(_ASLEEP, sink=2, nod=12, sway=4, mouth="round"))),
    "cheer": Clip((replace(CHEER, sink=4, arms=(-95, 85), sway=6), replace(CHEER, hop=7, legs=(-14, 16))), 4),
}

BATTLE_CLIPS = {
    "attack": Clip((WIND_UP, BLOW), 10, loop=False),
    "hurt": Clip((Pose(sink=3, lean=-11, nod=-7, legs=(26, 44), arms=(62, 70), sway=12, eyes="wince", mouth="shout"),)),
    "dizzy": Clip((_DIZZY, replace(_DIZZY, lean=5, nod=8, sway=-9, reach=24)), 3),
}
