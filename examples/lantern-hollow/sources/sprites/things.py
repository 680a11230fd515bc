"""Single pictures: item icons and things that stand on a map. Each is drawn about the middle of its base."""

from .ink import CREAM, GOLD, INK, IRON, LEAF, RED, TEAL, WHITE, WOOD
from .ink import Art, Picture, group, line, oval, painted, patch, shape, sparkle, spot, tube

PALE_WOOD = "#d9a566"
DARK_WOOD = "#74452a"


def _tuft(x: float) -> Art:
    return group(shape("M-14 0L-18-16L-7-9L-2-24L5-9L16-17L13 0Z", LEAF), at=(x, 0))


def _acorn() -> Art:
    return group(
        painted("M-23-6Q-26 24 0 34Q26 24 23-6Z", "#dd9a45", line("M-14 6Q-13 17-6 22", CREAM, 4)),
        tube("M0-24Q0-31 6-33", DARK_WOOD, 3),
        painted(
            "M-29-3Q-29-25 0-25Q29-25 29-3Q0 6-29-3Z",
            DARK_WOOD,
            line("M-20-8Q-15-3-10-8Q-5-2 0-7Q5-2 10-8Q15-3 20-8M-13-17Q-8-11-4-16Q0-11 4-16Q8-11 13-17", PALE_WOOD),
        ),
        at=(0, -41),
        turn=16,
    )


def _berry() -> Art:
    beads = ((-16, -46), (16, -46), (0, -50), (-19, -30), (19, -30), (-9, -15), (9, -15), (0, -32))
    return group(
        shape("M0-56Q-8-80-32-70Q-24-52 0-56Z", LEAF),
        shape("M0-56Q8-82 30-74Q24-54 0-56Z", "#529240"),
        *(group(oval(x, y, 12, 12, "#d63c62"), spot(x - 4, y - 4, 3, 3, "#ffc9d2")) for x, y in beads),
    )


def _key() -> Art:
    return group(
        shape("M0 16H17V23H10V27H17V34H0Z", GOLD),
        tube("M0-8V34", GOLD, 6),
        tube("M0-8Q-20-14-15-29Q-9-39 0-31Q9-39 15-29Q20-14 0-8Z", GOLD, 6),
        line("M-15-24Q-14-32-7-33", CREAM),
        tube("M-6 0H6", "#c98f24", 3),
        at=(0, -40),
        turn=-38,
    )


def _wick() -> Art:
    return group(
        tube("M-28-7Q26 2 24-14Q22-24-8-20Q-26-18-20-29Q-14-34-2-34Q5-36 4-46", CREAM, 7),
        line("M-18-8L-15-3M-4-7L-1-2M11-8L14-4M19-16L24-18M5-23L7-18M-10-22L-8-17M-13-35L-11-30", WOOD, 1.8),
        shape("M4-45Q-14-50-6-66L-2-62Q0-74 8-80Q8-70 15-62Q20-48 4-45Z", "#f4812c"),
        patch("M4-48Q-5-53 5-65Q14-52 4-48Z", "#ffe58a"),
        at=(0, -4),
        scale=(0.94, 0.94),
    )


def _badge(rim: str, *emblem: Art) -> Art:
    return group(
        shape("M-20 14L-27 40L-13 35L-5 44L0 20Z", RED),
        shape("M20 14L27 40L13 35L5 44L0 20Z", RED),
        oval(0, -4, 31, 31, rim),
        oval(0, -4, 23, 23, CREAM),
        group(*emblem, at=(0, -4)),
        at=(0, -45),
    )


def _boomerang() -> Art:
    return painted("M-30-12Q-8-70 32-46Q36-34 24-32Q-4-40-18-8Q-28-2-30-12Z", PALE_WOOD, line("M-13-46L-4-33", RED, 6))


def _frost() -> Art:
    return group(*(group(tube("M0-27V27", "#bfeaff", 7), turn=turn) for turn in (0, 60, 120)), at=(0, -34))


def _sap() -> Art:
    return painted("M28-50Q14-34 12-20A20 20 0 1 1-8-44Q10-44 28-50Z", GOLD, spot(-14, -30, 5, 6, CREAM))


def _candle() -> Art:
    return group(
        shape("M-26 0q4-16 20-20V-100h12v80q16 4 20 20Z", GOLD),
        oval(0, -62, 11, 8, GOLD),
        line("M0-192v12"),
        painted("M-15-182h30v72h-30Z", "#f4dcac", patch("M-15-182h30v24q-7 6-8-8q-9-4-9 22q-9 6-9-21h-4Z", WHITE)),
        shape("M-30-112h60q-6 16-30 16t-30-16Z", GOLD),
    )


def _flame() -> Art:
    return group(
        shape("M0-58C4-43 18-33 18-18a18 18 0 0 1-36 0C-18-31-6-39 0-58Z", "#ff9c34"),
        patch("M0-35C3-26 9-22 9-14a9 9 0 0 1-18 0C-9-21-3-25 0-35Z", "#fff4b0"),
    )


def _lamp() -> Art:
    """Its panes are left clear, for the flame."""
    return group(
        tube("M-13-146a13 13 0 1 1 26 0", GOLD, 5),
        tube("M-46-114L-32-18M46-114L32-18", GOLD, 5),
        shape("M-56-112L-10-146h20l46 34Z", TEAL),
        shape("M-36-20h72l8 20H-44Z", TEAL),
    )


def _signpost() -> Art:
    return group(
        painted("M-8 0L-7-164L0-172L8-164V0Z", WOOD, line("M-2-20V-52M3-36V-64", DARK_WOOD)),
        painted(
            "M-48-154L40-158L62-135L42-112L-47-110L-43-126L-50-132Z",
            PALE_WOOD,
            line("M-32-140Q-26-148-20-140T-8-140T4-141M14-142H34M-30-125H-10M0-125Q6-132 12-126T26-126", DARK_WOOD, 3),
        ),
        painted("M38-102L-38-104L-55-87L-38-70L40-72Z", TEAL, line("M-30-87Q-24-94-18-87T-6-87M4-87H26", CREAM, 3)),
        _tuft(-13),
        _tuft(15),
    )


def _save_lantern() -> Art:
    stone = "#b9b2ad"
    return group(
        painted("M-15-16L-11-84H11L15-16Z", stone, line("M0-66Q11-50 0-44Q-10-48 0-66Z", TEAL, 3)),
        shape("M-34 0L-28-18H28L34 0Z", "#99918f"),
        painted(
            "M-27-150H27Q36-120 24-94H-24Q-36-120-27-150Z",
            "#6fd6d2",
            spot(0, -121, 22, 24, "#c9f7ec"),
            patch("M2-142Q4-130 13-120Q18-102 0-101Q-18-103-12-122L-7-117Q-8-132 2-142Z", "#f79a34"),
            patch("M0-123Q13-106 0-104Q-11-107 0-123Z", "#ffe58a"),
        ),
        shape("M-31-95H31L24-82H-24Z", stone),
        oval(0, -183, 7, 7, GOLD),
        painted("M-46-152Q-18-156-8-178H8Q18-156 46-152Q40-143 0-144Q-40-143-46-152Z", "#3f6fa8"),
        _tuft(-30),
        sparkle(48, -112),
        sparkle(-47, -76),
    )


def _jukebox() -> Art:
    return group(
        tube("M-36-14L-41-6M36-14L41-6", DARK_WOOD, 7),
        tube("M44-58H57V-44H64", GOLD, 3),
        painted(
            "M-44-86H44V-14H-44Z",
            WOOD,
            shape("M-30-26V-52Q0-92 30-52V-26Z", "#ffd98a"),
            line("M-3-38V-60L13-63V-42", width=3),
            spot(-8, -38, 6, 4.5, INK),
            spot(8, -42, 6, 4.5, INK),
        ),
        tube("M-47-88H47", DARK_WOOD, 6),
        painted("M-30-94Q-52-140-2-178L34-122Q-16-138-18-94Z", GOLD, line("M-28-120Q-28-146-10-160", CREAM, 3)),
        group(
            painted("M0-40Q20-42 18-22Q32-12 22 0Q32 14 18 22Q20 42 0 40Q-26 30-22 0Q-26-30 0-40Z", RED),
            spot(-3, 0, 11, 22, "#7d2630"),
            at=(20, -153),
            turn=-30,
        ),
    )


def _chest() -> Art:
    return group(
        painted("M-54-48H54L50 0H-50Z", WOOD, line("M-52-32H52M-51-16H51", DARK_WOOD)),
        painted("M-56-48Q-58-88-34-88H34Q58-88 56-48Z", "#b87a45", line("M-53-64H53M-46-78H46", DARK_WOOD)),
        *(shape(f"M{x - 6} 0V-88H{x + 6}V0Z", IRON) for x in (-32, 32)),
        *(spot(x, y, 2, 2, WHITE) for x in (-32, 32) for y in (-76, -60, -32, -12)),
        tube("M-55-47H55", GOLD, 4),
        shape("M-12-58H12V-36Q0-22-12-36Z", GOLD),
        spot(0, -46, 3.6, 3.6, INK),
        line("M0-46V-38", width=3),
    )


PICTURES = {
    "acorn": Picture(96, 96, _acorn()),
    "berry": Picture(96, 96, _berry()),
    "key": Picture(96, 96, _key()),
    "wick": Picture(96, 96, _wick()),
    "heart_badge": Picture(96, 96, _badge(GOLD, shape("M0 16Q-22 0-14-11Q-6-17 0-7Q6-17 14-11Q22 0 0 16Z", RED))),
    "spark_badge": Picture(96, 96, _badge(TEAL, shape("M5-18L-12 3H-2L-5 18L12-4H2Z", GOLD))),
    "thorn_badge": Picture(96, 96, _badge(IRON, shape("M-14 13Q-2 4 8-18Q8 2 14 13Q0 18-14 13Z", LEAF))),
    "bark_badge": Picture(96, 96, _badge(LEAF, shape("M0-16L14-11Q15 9 0 17Q-15 9-14-11Z", WOOD), line("M0-9V9"))),
    "boomerang": Picture(88, 76, _boomerang()),
    "frost": Picture(84, 84, _frost()),
    "sap": Picture(80, 68, _sap()),
    "candle": Picture(80, 208, _candle()),
    "flame": Picture(64, 76, _flame()),
    "lamp": Picture(136, 184, _lamp()),
    "signpost": Picture(144, 192, _signpost()),
    "save_lantern": Picture(144, 208, _save_lantern()),
    "jukebox": Picture(160, 216, _jukebox()),
    "chest": Picture(136, 112, _chest()),
}
