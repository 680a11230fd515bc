"""Poses, and the puppet that turns a character's parts and a pose into one frame.

Units are pixels, with the origin between the feet and y pointing down. Everyone faces right.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from .ink import GOLD, INK, PINK, WHITE, Art, Point, group, line, only, oval, patch, shape, spot, tube


@dataclass(frozen=True)
class Pose:
    #: How far the body sinks on its legs.
    sink: float = 0
    lean: float = 0
    nod: float = 0
    #: Near and far limbs, in degrees forwards.
    legs: tuple[float, float] = (0, 0)
    arms: tuple[float, float] = (-8, 8)
    #: How far the near and far feet are drawn up.
    lifts: tuple[float, float] = (0, 0)
    #: The swing of whatever dangles, in degrees.
    sway: float = 0
    eyes: Literal["open", "shut", "happy", "wide"] = "open"
    mouth: Literal["smile", "open", "round"] = "smile"
    seated: bool = False
    back: bool = False


@dataclass(frozen=True)
class Clip:
    frames: tuple[Pose, ...]
    #: None holds a single frame.
    fps: int | None = None

    def from_behind(self) -> "Clip":
        return Clip(tuple(replace(pose, back=True) for pose in self.frames), self.fps)


_REST = Pose()
_BREATH = Pose(sink=2, nod=1.5, arms=(-12, 11), sway=4)
_ASLEEP = Pose(seated=True, legs=(78, 84), arms=(22, 0), nod=9, eyes="shut")

CLIPS = {
    "idle": Clip((_REST, _BREATH), 2),
    "walk": Clip(
        (
            Pose(sink=3, lean=2, legs=(32, -30), arms=(-34, 20), sway=7),
            Pose(sink=-1, lean=1, legs=(-4, 12), lifts=(0, 8), arms=(-6, 8), nod=-2),
            Pose(sink=3, lean=2, legs=(-32, 30), arms=(28, -4), sway=-5),
            Pose(sink=-1, lean=1, legs=(12, -4), lifts=(8, 0), arms=(-6, 8), nod=-2),
        ),
        9,
    ),
    "jump": Clip((Pose(legs=(-28, 55), lifts=(0, 4), arms=(-55, 30), nod=-6, sway=-7, eyes="happy", mouth="open"),)),
    "fall": Clip((Pose(legs=(-18, 22), lifts=(4, 0), arms=(-105, 34), nod=3, sway=10, eyes="wide", mouth="round"),)),
    "talk": Clip((Pose(nod=-4, arms=(50, 10), sway=-3, mouth="open"), _REST), 6),
    "sleep": Clip((_ASLEEP, replace(_ASLEEP, sink=2, nod=12, sway=4, mouth="round")), 1),
}
BACK_CLIPS = {f"{name}_back": CLIPS[name].from_behind() for name in ("idle", "walk")}

Part = Callable[[Pose], Art]


def _nothing(_: Pose) -> Art:
    return Art()


@dataclass(frozen=True)
class Limb:
    #: Where the near limb joins, from the middle of the hips; the far one mirrors it.
    joint: Point
    length: float
    width: float
    color: str
    #: The colour of the hand or the foot.
    tip: str


@dataclass(frozen=True)
class Character:
    name: str
    #: Drawn about the middle of the hips.
    body: Part
    leg: Limb
    arm: Limb | None = None
    #: Drawn about the neck.
    head: Part = _nothing
    neck: Point = (0, 0)
    #: Drawn about the hips: behind the body, or over it when seen from the back.
    tail: Part = _nothing
    #: Drawn upright about the far hand.
    held: Part | None = None
    has_back: bool = False


def eye(pose: Pose, x: float, y: float, size: float = 1, color: str = INK) -> Art:
    drawings = {
        "open": group(spot(0, 0, 4.6, 6.8, color), spot(1.3, -2.6, 1.8, 2.1, WHITE)),
        "shut": line("M-5 1Q0 6 5 1", color, 2.8),
        "happy": line("M-5 2Q0-6 5 2", color, 3),
        "wide": group(Art(face=oval(0, 0, 6, 7.6, WHITE).face), spot(0.8, 1.5, 2.6, 3.2, INK)),
    }
    return group(drawings[pose.eyes], at=(x, y), scale=(size, size))


def mouth(pose: Pose, x: float, y: float) -> Art:
    grin = "M-7-1Q0 2 7-1Q6 10 0 10Q-6 9-7-1Z"
    drawings = {
        "smile": line("M-7 0Q-1 7 6 1"),
        "open": group(patch(grin, "#8a2f33"), spot(0, 7, 3.6, 2.4, PINK), line(grin)),
        "round": spot(0, 4, 3.2, 4, "#6d2a2c"),
    }
    return group(drawings[pose.mouth], at=(x, y))


def lantern() -> Art:
    """Hangs from the origin, 42 pixels long."""
    return group(
        oval(0, 4, 3.5, 4, "none"),
        shape("M-10 15H10Q14 26 9 37H-9Q-14 26-10 15Z", "#ffd45c"),
        spot(0, 27, 7.5, 8.5, "#fff3b8"),
        patch("M0 19Q7 29 0 33Q-6 30 0 19Z", "#f4812c"),
        shape("M-13 16Q-5 12-3 8H3Q5 12 13 16Z", "#b8702e"),
        shape("M-10 37H10L8 42H-8Z", "#b8702e"),
    )


def _leg(leg: Limb, side: int, hip_y: float, swing: float, lift: float) -> Art:
    size = min(1.25, 0.55 + leg.width / 24)
    foot = group(shape("M-7 0Q-9-11 0-11Q5-11 7-8Q16-7 15 0Z", leg.tip), at=(0, leg.length - lift), scale=(size, size))
    shin = tube(f"M0-4V{leg.length - lift - 8:g}", leg.color, leg.width)
    striding = 25 < abs(swing) < 60
    # A leg that swings across the body starts from nearer the middle, so that the stride opens.
    x = leg.joint[0] * side * (0.1 if striding and swing * side > 0 else 1)
    return group(shin, foot, at=(x, hip_y - (3 if striding else 0)), turn=-swing)


def _arm(arm: Limb, side: int, swing: float, held: Art = Art()) -> Art:
    radius = arm.width / 2 + 1.5
    return group(
        tube(f"M0 0V{arm.length - 4:g}", arm.color, arm.width),
        group(held, at=(0, arm.length), turn=swing),
        oval(0, arm.length, radius, radius, arm.tip),
        at=(arm.joint[0] * side, arm.joint[1]),
        turn=-swing,
    )


def _arms(who: Character, pose: Pose) -> tuple[Art, Art]:
    if who.arm is None:
        return Art(), Art()
    if who.held is None:
        far = _arm(who.arm, -1, pose.arms[1] + 8)
    else:
        far = _arm(who.arm, -1, (105 if pose.seated else 55) + pose.arms[1] / 2, who.held(pose))
    return _arm(who.arm, 1, pose.arms[0]), far


def _snore(pose: Pose, top: float) -> Art:
    letter = tube("M0 0H11L0 13H11", GOLD, 2.5)
    return group(letter, at=(-66 - 2 * pose.sink, top - 4 * pose.sink), turn=-12)


def draw(who: Character, pose: Pose) -> Art:
    hip_y = -11 - who.leg.width / 3 if pose.seated else -who.leg.length
    near_arm, far_arm = _arms(who, pose)
    tail = who.tail(pose)
    trunk = group(
        only(not pose.back, tail),
        far_arm,
        who.body(pose),
        only(pose.back, near_arm),
        group(who.head(pose), at=who.neck, turn=pose.nod),
        tail if pose.back else near_arm,
        at=(0, hip_y + pose.sink),
        turn=pose.lean,
    )
    legs = group(
        _leg(who.leg, -1, hip_y, pose.legs[1], pose.lifts[1]),
        _leg(who.leg, 1, hip_y, pose.legs[0], pose.lifts[0]),
    )
    return group(trunk, legs, _snore(pose, who.neck[1] * 0.8 - 100)) if pose.seated else group(legs, trunk)
