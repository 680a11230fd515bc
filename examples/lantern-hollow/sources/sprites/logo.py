"""The game's name on a patch of night sky, drawn about the middle of its base."""

from .ink import CREAM, GOLD, INK, WHITE, Art, Picture, group, line, oval, painted, patch, shape, sparkle, spot, tube
from .rig import lantern

NIGHT = "#2c2a5e"
#: Each letter's width and its strokes, on a baseline with capitals 80 high. "*" is the lantern that stands for an O.
LETTERS = {
    "A": (58, "M0 0Q10-50 29-80Q48-50 58 0M10-24Q29-29 48-24"),
    "E": (42, "M42-80L2-78Q-2-40 1 0L42-1M2-41L32-42"),
    "H": (52, "M1-80Q-2-40 1 0M51-80Q54-40 51 0M1-38Q26-43 52-39"),
    "L": (40, "M3-80Q-2-40 1 0Q20-3 40 0"),
    "N": (54, "M0 0Q-2-40 2-80Q24-34 52 0Q56-40 54-80"),
    "O": (62, "M31-80Q63-78 62-40Q61 1 31 1Q0 0 0-40Q1-80 31-80Z"),
    "R": (50, "M1 0Q-2-40 2-79Q48-86 48-58Q46-36 6-37Q32-34 50 0"),
    "T": (54, "M0-78Q27-83 54-79M27-80Q25-40 27 0"),
    "W": (88, "M0-80Q6-34 21 0Q36-26 44-54Q52-26 67 0Q82-34 88-80"),
    "*": (66, ""),
}
GAP = 31


def _letter(strokes: str, color: str, shade: str) -> Art:
    return group(
        group(line(strokes, "#17153a", 27), at=(3, 7)),
        line(strokes, INK, 26),
        line(strokes, shade, 19),
        group(line(strokes, color, 13), at=(-1.5, -2.5)),
    )


def _lamp() -> Art:
    halo = (spot(0, 27, size, size, color) for size, color in ((27, "#4d4272"), (22.5, "#85647a"), (18, "#d19a6c")))
    return group(*halo, Art(face=lantern().face), at=(33, -112), scale=(2.8, 2.8))


def _word(word: str, y: float, arch: float, color: str, shade: str) -> Art:
    x = -(sum(LETTERS[letter][0] + GAP for letter in word) - GAP) / 2
    lamps, letters = [], []
    for index, letter in enumerate(word):
        width, strokes = LETTERS[letter]
        middle = x + width / 2
        place = (round(x, 1), round(y + arch * (middle / 300) ** 2 + (2 if index % 2 else -2), 1))
        if strokes:
            letters.append(group(_letter(strokes, color, shade), at=place, turn=round(middle * arch / 900, 1)))
        else:
            lamps.append(group(_lamp(), at=place))
        x += width + GAP
    return group(*lamps, *letters)


def _moth(x: float, y: float, turn: float, size: float) -> Art:
    wing = group(
        shape("M0 2Q20 2 18 16Q6 22 0 2Z", "#e8c9e8"),
        painted("M0 0Q10-24 30-18Q32 4 0 2Z", CREAM, spot(19, -9, 4, 4, "#e2587c")),
        line("M1-10Q3-20 9-23"),
    )
    body = oval(0, 1, 4, 12, "#b98a62")
    return group(wing, group(wing, scale=(-1, 1)), body, at=(x, y), turn=turn, scale=(size, size))


def _sky() -> Art:
    cloud = (
        "M-330-70Q-392-90-372-160Q-404-230-340-268Q-320-336-232-322Q-180-372-96-346Q0-384 96-346Q180-372 232-322"
        "Q320-336 340-268Q404-230 372-160Q392-90 330-70Q304-8 214-26Q120 6 0-16Q-120 6-214-26Q-304-8-330-70Z"
    )
    hills = "M-330-70Q-200-130-60-84Q120-140 330-70Q304-8 214-26Q120 6 0-16Q-120 6-214-26Q-304-8-330-70Z"
    stars = ((-338, -150), (-300, -96), (318, -108), (344, -196), (-150, -332), (150, -332), (-40, -344), (-352, -222))
    return group(
        Art(edge=tube(cloud, WHITE, 14).edge),
        patch(cloud, NIGHT),
        patch(hills, "#3b3675"),
        line(cloud, INK, 14),
        line(cloud, GOLD, 7),
        *(spot(x, y, 3.2, 3.2, CREAM) for x, y in stars),
        *(Art(face=sparkle(x, y, 1.3).face) for x, y in ((-326, -124), (336, -146), (44, -340))),
    )


LOGO = Picture(
    840,
    400,
    group(
        _sky(),
        _word("LANTERN", -222, 22, "#ffd95e", "#f0962e"),
        _word("HOLL*W", -72, 8, "#fff6e0", "#e8bf8a"),
        _moth(346, -300, 28, 1.5),
        _moth(-344, -50, -24, 1.2),
        _moth(306, -44, -16, 0.9),
        at=(0, -8),
    ),
)
