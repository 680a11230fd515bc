"""The puppet that turns a character's parts and a pose into one frame.

Units are pixels, with the origin between the feet and y pointing down. Everyone faces right.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

from .ink import INK, PINK, WHITE, Art, Flipbook, Picture, Point, Reel
from .ink import group, line, only, oval, painted, patch, shape, spot, tube
from .poses import CLIPS, Clip, Pose

#: Room under the feet for the cut edge, and for a leg that swings.
FOOTROOM = 18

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
    is_wing: bool = False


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
    head_size: float = 1
    clips: dict[str, Clip] = field(default_factory=CLIPS.copy)
    #: Multiplies the speed of its breathing and blinking, so that a crowd is not in step.
    pace: float = 1
    #: Of its frames: pixels to the left of the feet, above them and to their right.
    room: tuple[int, int, int] = (112, 264, 120)
    pixels_per_metre: int = 128


def _eye(pose: Pose, at: Point, size: float, inwards: int) -> Art:
    pupil = group(spot(0, 0, 5, 7.2, INK), spot(1.3, -2.8, 2, 2.3, WHITE))
    drawings = {
        "open": pupil,
        "shut": line("M-5 1Q0 6 5 1", width=2.8),
        "happy": line("M-5 2Q0-6 5 2", width=3),
        "wide": group(Art(face=oval(0, 0, 6.5, 8, WHITE).face), spot(0.8, 1, 2.4, 3, INK)),
        "fierce": group(pupil, group(line("M-7-11L6-5", width=3.4), scale=(inwards, 1))),
        "wince": group(line("M-5-5L5 0L-5 5", width=3), scale=(inwards, 1)),
        "dizzy": line("M0 0Q3-1 2 2Q-3 5-4 0Q-3-6 3-5Q8-2 6 4Q2 9-5 6", width=2),
    }
    return group(drawings[pose.eyes], at=at, scale=(size, size))


def eyes(pose: Pose, near: Point, far: Point, size: float = 1) -> Art:
    return group(_eye(pose, near, size, 1), _eye(pose, far, 0.86 * size, -1))


def mouth(pose: Pose, x: float, y: float, size: float = 1) -> Art:
    def gape(path: str) -> Art:
        return group(patch(path, "#8a2f33"), spot(0, 7, 3.8, 2.4, PINK), line(path, width=round(2.2 / size, 2)))

    drawings = {
        "smile": line("M-7 0Q-1 7 6 1"),
        "frown": line("M-6 4Q0-1 6 4"),
        "open": gape("M-7-1Q0 2 7-1Q6 10 0 10Q-6 9-7-1Z"),
        "shout": gape("M-8 9Q-8-3 0-3Q8-3 8 9Q0 11-8 9Z"),
        "round": spot(0, 4, 3.2, 4, "#6d2a2c"),
    }
    return group(drawings[pose.mouth], at=(x, y), scale=(size, size))


def gape_of(pose: Pose) -> float:
    """How far a beak is open, in degrees."""
    return {"smile": 0, "frown": 0, "round": 10, "open": 22, "shout": 30}[pose.mouth]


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
    size = round(0.62 + leg.width / 28, 2)
    boot = shape("M-8 0Q-10-12-1-12Q5-12 7-9Q17-8 16 0Z", leg.tip)
    foot = group(boot, at=(0, leg.length - lift), scale=(size, size))
    shin = tube(f"M0-4V{leg.length - lift - 6 - leg.width / 2:g}", leg.color, leg.width)
    striding = 25 < abs(swing) < 60
    # A leg that swings across the body starts from nearer the middle, so that the stride opens.
    x = leg.joint[0] * side * (0.1 if striding and swing * side > 0 else 1)
    return group(shin, foot, at=(x, hip_y - (3 if striding else 0)), turn=-swing)


def _wing(wing: Limb, swing: float) -> Art:
    # It spreads as it is raised.
    size = round(wing.length / 44 * (1 + min(abs(swing), 100) / 280), 2)
    outline = "M0-6Q16-4 15 18Q15 34 7 48Q2 44 1 38Q-2 44-7 44Q-9 38-8 32Q-12 36-16 34Q-19-2 0-6Z"
    bars = line("M-11 14Q0 20 11 14M-10 24Q0 30 10 25", wing.tip, 3)
    return group(painted(outline, wing.color, bars), scale=(size, size))


def _arm(arm: Limb, side: int, swing: float, held: Art = Art()) -> Art:
    radius = arm.width / 2 + 1.5
    in_hand = group(held, at=(0, arm.length), turn=swing)
    sleeve = tube(f"M0 0Q{-arm.length / 5:g} {arm.length / 2:g} 0 {arm.length - 4:g}", arm.color, arm.width)
    hand = oval(0, arm.length, radius, radius, arm.tip)
    parts = (in_hand, _wing(arm, swing)) if arm.is_wing else (sleeve, in_hand, hand)
    return group(*parts, at=(arm.joint[0] * side, arm.joint[1]), turn=-swing)


def _arms(who: Character, pose: Pose) -> tuple[Art, Art]:
    if who.arm is None:
        return Art(), Art()
    if who.held is None or pose.grip is None:
        far = _arm(who.arm, -1, pose.arms[1] + 16)
    else:
        swing = (105 if pose.seated else 62) + pose.arms[1] / 3
        far = _arm(who.arm, -1, round(swing), group(who.held(pose), turn=pose.grip))
    return _arm(who.arm, 1, pose.arms[0]), far


def draw(who: Character, pose: Pose) -> Art:
    hip_y = -11 - who.leg.width / 3 if pose.seated else -who.leg.length
    near_arm, far_arm = _arms(who, pose)
    tail = who.tail(pose)
    trunk = group(
        only(not pose.back, tail),
        far_arm,
        who.body(pose),
        only(pose.back, near_arm),
        group(who.head(pose), at=who.neck, turn=pose.nod, scale=(who.head_size, who.head_size)),
        tail if pose.back else near_arm,
        at=(0, hip_y + pose.sink),
        turn=pose.lean,
    )
    legs = group(
        _leg(who.leg, -1, hip_y, pose.legs[1], pose.lifts[1]),
        _leg(who.leg, 1, hip_y, pose.legs[0], pose.lifts[0]),
    )
    figure = group(trunk, legs) if pose.seated else group(legs, trunk)
    return group(pose.behind, group(figure, at=(0, -pose.hop)), pose.before)


def flipbook(who: Character) -> Flipbook:
    left, above, right = who.room

    def reel(title: str, clip: Clip) -> Reel:
        frames = tuple(Picture(left + right + pose.reach, above + FOOTROOM, draw(who, pose)) for pose in clip.frames)
        return Reel(frames, clip.fps * (who.pace if title.startswith("idle") else 1), clip.loop)

    clips = {title: reel(title, clip) for title, clip in who.clips.items()}
    return Flipbook(who.name, (left, above), clips, who.pixels_per_metre)
