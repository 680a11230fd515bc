"""Odda's ferry, drawn about the middle of its waterline."""

from dataclasses import replace

from .folk import ODDA
from .ink import CREAM, INK, RED, TEAL, WHITE, WOOD
from .ink import Art, Flipbook, Picture, Reel, group, line, only, oval, painted, patch, shape, spot, tube
from .party import BRAM, MAKI, PIP, SPROUT, WREN
from .poses import BREATH, CHEER, REST, Pose
from .rig import Character, draw, lantern

WIDTH, HEIGHT = 512, 280
PIVOT = (250, 256)


def _passenger(who: Character, pose: Pose, x: float, y: float) -> Art:
    return group(draw(who, replace(pose, grip=None)), at=(x, y), scale=(0.78, 0.78))


def _crew(pose: Pose, stroke: float) -> Art:
    return group(
        _passenger(ODDA, Pose(lean=stroke / 3, arms=(20 - stroke, 40), sway=stroke / 2), -150, -52),
        _passenger(PIP, pose, 152, -48),
        _passenger(WREN, pose, 78, -14),
        _passenger(MAKI, pose, 12, -26),
        _passenger(BRAM, pose, -68, -26),
        _passenger(SPROUT, pose, -30, -40),
    )


def _hull() -> Art:
    return group(
        painted(
            "M-214-84Q-120-50 0-52Q130-52 204-98Q200-24 150 4H-164Q-204-24-214-84Z",
            "#b87a45",
            patch("M-214-84Q-120-50 0-52Q130-52 204-98L201-74Q130-30 0-32Q-120-30-208-60Z", TEAL),
            patch("M-184-14Q0 0 174-16L150 4H-164Z", "#8a5533"),
            line("M-208-60Q-120-30 0-32Q130-30 201-74M-196-34Q0 0 188-40"),
            *(spot(x, -41 - x * x // 1400, 3, 3, CREAM) for x in range(-160, 161, 40)),
        ),
        tube("M-216-86Q-120-52 0-54Q130-54 206-100", "#e2b273", 7),
        oval(160, -42, 13, 10, WHITE),
        spot(163, -42, 5.5, 6.5, INK),
        tube("M40-32A15 15 0 1 0 40-32.1", WHITE, 7),
        line("M43-41L46-44M67-41L64-44M43-23L46-20M67-23L64-20", RED, 6),
    )


def _prow(sway: float) -> Art:
    return group(tube("M196-92Q196-150 206-176Q216-190 228-176", WOOD, 5), group(lantern(), at=(228, -176), turn=sway))


def _foam(shift: float) -> Art:
    crest = shape("M-26 8Q-20-10-6-4Q4-16 14-3Q26-6 28 8Z", "#e2f6f4")
    return group(*(group(crest, at=(x + shift, 0)) for x in (-200, -146, 168)))


def _frame(rock: float, crew: Art = Art(), stroke: float | None = None, foam: Art = Art()) -> Picture:
    pole = group(tube("M0-14V92", "#d9a566", 5), at=(-164, -88), turn=14 + (stroke or 0))
    boat = group(_prow(4 * rock), crew, _hull(), only(stroke is not None, pole), turn=rock)
    return Picture(WIDTH, HEIGHT, group(boat, foam))


def _afloat(rock: float, pose: Pose, stroke: float = 0, foam: Art = Art()) -> Picture:
    return _frame(rock, _crew(pose, stroke), stroke, foam)


_POLING = (
    _afloat(-1.5, REST, -8, _foam(8)),
    _afloat(-0.5, BREATH, 6, _foam(0)),
    _afloat(0.5, BREATH, 20, _foam(-8)),
    _afloat(-0.5, REST, 6, _foam(0)),
)
CROSSING = Flipbook(
    "ferry",
    PIVOT,
    {
        "idle": Reel((_afloat(-0.6, REST), _afloat(0.6, BREATH)), 1.5),
        "walk": Reel(_POLING, 5),
        "cheer": Reel((_afloat(-1, CHEER), _afloat(1, replace(CHEER, hop=10))), 4),
    },
)
MOORED = Flipbook("ferry_moored", PIVOT, {"idle": Reel((_frame(-0.6), _frame(0.6)), 1.2)})
