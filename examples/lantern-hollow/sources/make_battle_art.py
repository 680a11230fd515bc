"""Paints the battle's toy theatre and its backdrops into art/battle, as SVG."""

import math
import random
from collections.abc import Iterable
from pathlib import Path

from sprites.ink import CREAM, GOLD, INK

ART = Path(__file__).resolve().parent.parent / "art" / "battle"
VELVET, VELVET_FOLD, VELVET_SHEEN = "#b02f3c", "#741c34", "#d8504a"
FLAME = "#ffc860"
#: Where a backdrop meets the boards.
FLOOR = 432


class Sheet:
    """One picture, painted from back to front."""

    def __init__(self, width: int, height: int) -> None:
        self.size = (width, height)
        self.random = random.Random(3)
        self._gradients: list[str] = []
        self._parts: list[str] = []

    def path(self, path: str, fill: str, edge: str = "none", width: float = 3, opacity: float = 1) -> None:
        extra = "" if edge == "none" else f' stroke="{edge}" stroke-width="{width:g}"'
        extra += "" if opacity == 1 else f' opacity="{opacity:g}"'
        self._parts.append(f'<path d="{path}" fill="{fill}"{extra}/>')

    def cut_out(self, path: str, fill: str, edge: str) -> None:
        """A piece of card, with a pale cut edge and a shadow on what is behind it."""
        self._parts.append(f'<path d="{path}" transform="translate(5 -5)" fill="#1c1430" opacity=".16"/>')
        self.path(path, fill, edge)

    def fade(self, top: float, bottom: float, *colors: str) -> str:
        return self._gradient("linear", f'x1="0" y1="{top:g}" x2="0" y2="{bottom:g}"', colors)

    def glow(self, x: float, y: float, radius: float, color: str, alpha: int) -> None:
        stops = [f"{color}{round(alpha * share):02x}" for share in (1, 0.5, 0.16, 0)]
        self.path(oval(x, y, radius), self._gradient("radial", f'cx="{x:.0f}" cy="{y:.0f}" r="{radius:.0f}"', stops))

    def _gradient(self, kind: str, place: str, colors: Iterable[str]) -> str:
        listed, name = list(colors), f"g{len(self._gradients)}"
        stops = "".join(
            f'<stop offset="{i / (len(listed) - 1):.2f}" stop-color="{color[:7]}" '
            f'stop-opacity="{int(color[7:] or "ff", 16) / 255:.2f}"/>'
            for i, color in enumerate(listed)
        )
        self._gradients.append(
            f'<{kind}Gradient id="{name}" gradientUnits="userSpaceOnUse" {place}>{stops}</{kind}Gradient>'
        )
        return f"url(#{name})"

    def markup(self) -> str:
        width, height = self.size
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">',
                "<defs>",
                *self._gradients,
                '</defs><g stroke-linejoin="round" stroke-linecap="round">',
                *self._parts,
                "</g></svg>\n",
            ]
        )


def oval(x: float, y: float, rx: float, ry: float | None = None) -> str:
    half = f"a{rx:.1f} {rx if ry is None else ry:.1f} 0 1 0"
    return f"M{x - rx:.1f} {y:.1f}{half} {2 * rx:.1f} 0{half} {-2 * rx:.1f} 0Z"


def rect(x: float, y: float, width: float, height: float) -> str:
    return f"M{x:.0f} {y:.0f}h{width:.0f}v{height:.0f}h{-width:.0f}Z"


def polygon(points: Iterable[tuple[float, float]]) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points) + "Z"


def spikes(x: float, y: float, outer: float, inner: float, count: int) -> str:
    corners = [(inner if i % 2 else outer, math.pi * i / count) for i in range(2 * count)]
    return polygon((x + reach * math.sin(angle), y - reach * math.cos(angle)) for reach, angle in corners)


def hills(y: float, rise: float, length: float, phase: float) -> str:
    xs = range(-20, 1320, 20)
    ridge = [(x, y - rise * (math.sin(x / length + phase) + math.sin(x / length * 2.3) / 3)) for x in xs]
    return polygon([*ridge, (1300, 600), (-20, 600)])


def hanging(sheet: Sheet, x: float, y: float, color: str) -> None:
    sheet.path(f"M{x:.0f} 0V{y:.0f}", "none", color, 1.5, 0.6)


def cloud(sheet: Sheet, x: float, y: float, fill: str, edge: str) -> None:
    for side in (-40, 44):
        hanging(sheet, x + side, y - 20, edge)
    sheet.cut_out(f"M{x - 70} {y}a24 24 0 0 1 8-46a38 38 0 0 1 70-14a30 30 0 0 1 50 20a21 21 0 0 1 6 40Z", fill, edge)


def boards(sheet: Sheet, far: str, near: str, seam: str) -> None:
    sheet.path(rect(0, FLOOR, 1280, 600 - FLOOR), sheet.fade(FLOOR, 560, far, near))
    for i in range(-11, 12):
        sheet.path(f"M{640 + i * 62} {FLOOR}L{640 + i * 92} 600", "none", seam, 2, 0.5)
        y = sheet.random.uniform(FLOOR + 14, 560)
        pitch = 62 + 30 * (y - FLOOR) / (600 - FLOOR)
        sheet.path(f"M{640 + i * pitch:.0f} {y:.0f}h{pitch:.0f}", "none", seam, 2, 0.4)
    sheet.path(rect(0, FLOOR, 1280, 30), sheet.fade(FLOOR, FLOOR + 30, "#1c143060", "#1c143000"))
    for x in (360, 900):
        sheet.path(oval(x, 492, 250, 40), "#fff0c0", opacity=0.2)


def windmill(sheet: Sheet, x: float, y: float) -> None:
    sheet.cut_out(polygon([(x - 40, y), (x - 26, y - 110), (x + 26, y - 110), (x + 40, y)]), CREAM, "#fff")
    sheet.path(f"M{x - 33} {y - 108}q33 -62 66 0Z", "#d9503f", "#fff")
    sheet.path(f"M{x - 10} {y}v-26a10 10 0 0 1 20 0v26Z", "#9a6238")
    for sail in range(4):
        cos, sin = math.cos(0.5 + sail * math.pi / 2), math.sin(0.5 + sail * math.pi / 2)
        shape = ((0, 0), (96, 0), (96, 26), (24, 20), (24, 2))
        turned = [(x + u * cos - v * sin, y - 108 + u * sin + v * cos) for u, v in shape]
        sheet.path(polygon(turned), "#fffaf0", "#9a6238")
    sheet.path(oval(x, y - 108, 6), "#9a6238")


def meadow() -> Sheet:
    sheet = Sheet(1280, 600)
    sheet.path(rect(0, 0, 1280, 600), sheet.fade(60, 360, "#6cbce8", "#b8e4f0", "#fff6cc"))
    sheet.glow(1010, 170, 220, "#fff6c0", 230)
    hanging(sheet, 1010, 120, "#fff")
    sheet.cut_out(spikes(1010, 170, 70, 52, 14), "#ffc83c", "#fff")
    sheet.path(oval(1010, 170, 44), "#ffe470", "#fff")
    for x, y in ((270, 190), (470, 150), (830, 200)):
        cloud(sheet, x, y, "#ffffff", "#dceef8")
    sheet.cut_out(hills(296, 22, 120, 1), "#a8d4b0", "#e4f4dc")
    windmill(sheet, 650, 335)
    sheet.cut_out(hills(345, 20, 170, 4), "#b4d45c", "#f0f8c0")
    for x, y, size, color in ((170, 300, 58, "#4c9850"), (262, 326, 38, "#70b04c"), (1110, 296, 60, "#58a04c")):
        sheet.path(rect(x - 7, y, 14, 110), "#8a5a38")
        lobes = [(x + size * math.cos(a), y + size * 0.85 * math.sin(a)) for a in (i * math.tau / 8 for i in range(9))]
        arcs = "".join(f"A{size / 2.3:.0f} {size / 2.3:.0f} 0 0 1 {u:.0f} {v:.0f}" for u, v in lobes[1:])
        sheet.cut_out(f"M{x + size} {y}{arcs}Z", color, "#e4f4c0")
    sheet.cut_out(hills(392, 10, 90, 0), "#7cb848", "#e4f4b0")
    boards(sheet, "#c8945c", "#e8bc7c", "#8a5a38")
    blades = [(x, FLOOR - (sheet.random.uniform(18, 34) if x % 24 else 8)) for x in range(0, 1300, 12)]
    sheet.cut_out(polygon([*blades, (1300, FLOOR + 4), (0, FLOOR + 4)]), "#4c9440", "#b8dc78")
    for x in range(130, 1180, 43):
        y = sheet.random.randint(376, 416)
        sheet.path(f"M{x} {y}V{FLOOR}", "none", "#3c7c38")
        petals = sheet.random.choice(("#e8483c", "#e8483c", "#ffe470", "#fff"))
        sheet.path(spikes(x, y, 9, 7, 5), petals, "#fff8e8", 1.5)
        sheet.path(oval(x, y, 3), INK)
    return sheet


def keep() -> Sheet:
    sheet = Sheet(1280, 600)
    sheet.path(rect(0, 0, 1280, 600), sheet.fade(60, 380, "#141a4c", "#34388c", "#7060a8"))
    for _ in range(90):
        sheet.path(oval(sheet.random.uniform(0, 1280), sheet.random.uniform(60, 300), 1.5), "#fff", opacity=0.7)
    sheet.glow(330, 200, 240, "#c8d4ff", 150)
    hanging(sheet, 330, 120, "#c8d4ff")
    sheet.cut_out(oval(330, 200, 84), "#fff4d0", "#fff")
    for x, y, radius in ((300, 170, 17), (366, 214, 22), (312, 240, 11), (356, 156, 8)):
        sheet.path(oval(x, y, radius), "#ecdcb4")
    for x, y in ((180, 150), (520, 130), (620, 180), (760, 120), (1010, 140), (1110, 200)):
        hanging(sheet, x, y, "#c8d4ff")
        sheet.cut_out(spikes(x, y, 17, 8, 5), "#ffd860", "#fff4d0")
    cloud(sheet, 440, 280, "#5c5ca8", "#9498d8")
    sheet.cut_out(hills(312, 24, 100, 2), "#282c68", "#6c70b8")
    merlons = "".join(f"H{x}V322h84V364" for x in range(-30, 1300, 140))
    sheet.cut_out(f"M-40 600V364{merlons}V600Z", sheet.fade(320, FLOOR, "#7078a8", "#a07c84"), "#c0c0e0")
    for row, y in enumerate(range(368, FLOOR, 22)):
        for x in range(row % 2 * -28, 1280, 56):
            sheet.path(rect(x + 2, y, 51, 18), sheet.random.choice(("#fff", "#201840")), opacity=0.1)
    for x in range(152, 1200, 280):
        sheet.cut_out(f"M{x - 24} 330h48v70l-24 18l-24-18Z", VELVET, GOLD)
        for side in (-1, 1):
            sheet.path(f"M{x + side * 4} 388q{side * 18}-6 {side * 11}-36q{side * -3} 20 {side * -11} 24Z", CREAM)
    boards(sheet, "#6c5068", "#b48464", "#3c2840")
    return sheet


def curtain() -> Sheet:
    sheet = Sheet(160, 600)
    sheet.path("M0 0H160Q150 260 74 380Q112 480 118 600H0Z", "#1c1430", opacity=0.25)
    for fold in range(5):
        top, waist, foot = 148 - fold * 30, 62 - fold * 12, 104 - fold * 21
        path = f"M-9 0H{top}Q{top - 10} 260 {waist} 380Q{foot - 6} 480 {foot} 600H-9Z"
        colors = (VELVET_FOLD, VELVET, VELVET_SHEEN) if fold % 2 == 0 else (VELVET_FOLD, VELVET_FOLD, VELVET)
        sheet.path(path, sheet.fade(0, 600, *colors), GOLD if fold == 0 else VELVET_FOLD)
    sheet.path("M-4 366q36 22 70 8l2 14q-38 14-72-6Z", GOLD, INK)
    sheet.path("M60 388v22l-10 36h22l-10-36", GOLD, INK)
    return sheet


def valance() -> Sheet:
    sheet = Sheet(1280, 110)
    for x in range(0, 1280, 160):
        sheet.path(f"M{x} 0v52q80 76 160 0V0Z", "#1c1430", opacity=0.25)
        sheet.path(f"M{x} 0v42q80 72 160 0V0Z", sheet.fade(10, 80, VELVET_FOLD, VELVET, VELVET_SHEEN), GOLD, 5)
        for sag in (24, 48):
            sheet.path(f"M{x + 6} 34q74 {sag} 148 0", "none", VELVET_FOLD, 2.5)
    for x in range(160, 1280, 160):
        sheet.glow(x, 76, 34, FLAME, 200)
        sheet.path(f"M{x} 30V62", "none", INK)
        sheet.path(oval(x, 76, 12, 15), "#ffe8a0", INK, 2.5)
        sheet.path(oval(x, 76, 5, 15), "none", "#e09838", 1.5)
    sheet.path(rect(-5, -5, 1290, 29), "#4c2c2c", GOLD, 4)
    for x in range(20, 1280, 40):
        sheet.path(spikes(x, 11, 6, 3, 4), GOLD)
    return sheet


def apron() -> Sheet:
    sheet = Sheet(1280, 180)
    sheet.path(rect(0, 48, 1280, 132), sheet.fade(48, 170, "#7c4434", "#3c2030", "#241423"))
    sheet.path(rect(-5, 42, 1290, 14), "#d89c48", INK)
    for x in range(80, 1280, 160):
        sheet.path(rect(x + 22, 68, 116, 44), "none", "#b87c44", 2, 0.5)
        sheet.glow(x, 46, 46, "#ffe0a0", 220)
        sheet.path(f"M{x - 22} 56a22 22 0 0 1 44 0Z", "#b87c34", INK)
        for lean in (-11, 0, 11):
            sheet.path(f"M{x} 54l{lean} -14", "none", "#74482c", 2)
    return sheet


def audience() -> Sheet:
    """The backs of heads, told apart by their ears."""
    sheet = Sheet(1280, 130)
    ears = ((15, 15, 22, 26), (8, 28, 12, 42), (9, 9, 20, 24), (14, 7, 32, 10), (7, 15, 17, 31))
    for y, start, fill, rim in ((76, 10, "#38203c", "#b0704c"), (104, 54, "#1c1024", "#6c4448")):
        for x in range(start, 1300, 88):
            rx, ry, apart, up = sheet.random.choice(ears)
            top = y + sheet.random.uniform(-4, 8)
            parts = [oval(x + side * apart, top - up, rx, ry) for side in (-1, 1)]
            figure = "".join([*parts, oval(x, top, 29, 27), oval(x, top + 54, 42, 36)])
            sheet.path(figure, rim, rim, 4)
            sheet.path(figure, fill)
    return sheet


def spotlight() -> Sheet:
    sheet = Sheet(200, 480)
    sheet.path("M80 0h40L190 456H10Z", sheet.fade(0, 456, "#fff4c010", "#fff4c060"))
    sheet.path(oval(100, 456, 90, 20), "#fff4c0", opacity=0.55)
    return sheet


def star() -> Sheet:
    sheet = Sheet(128, 128)
    sheet.path(spikes(64, 64, 60, 42, 10), "#fff", INK, 4)
    return sheet


def glow() -> Sheet:
    sheet = Sheet(128, 128)
    sheet.glow(64, 64, 64, "#ffffff", 255)
    return sheet


def flame() -> Sheet:
    sheet = Sheet(64, 64)
    sheet.path("M32 3C36 18 50 28 50 43a18 18 0 0 1-36 0C14 30 26 22 32 3Z", "#ff9c34", "#fff4d0", 2)
    sheet.path("M32 26C35 35 41 39 41 47a9 9 0 0 1-18 0C23 40 29 36 32 26Z", "#fff4b0")
    return sheet


def candle() -> Sheet:
    sheet = Sheet(80, 200)
    sheet.path("M14 196q4-16 20-20V96h12v80q16 4 20 20Z", GOLD, INK)
    sheet.path(oval(40, 134, 11, 8), GOLD, INK)
    sheet.path("M40 4v12", "none", INK)
    sheet.path(rect(25, 14, 30, 72), "#f4dcac", INK)
    sheet.path("M23 13h34v24a4 4 0 0 1-8 0v-8a4 4 0 0 0-9 0v22a4 4 0 0 1-9 0V30q-8 2-8-4Z", "#fffaf0", INK, 2)
    sheet.path("M10 84h60q-6 16-30 16t-30-16Z", GOLD, INK)
    return sheet


def lamp() -> Sheet:
    """Its panes are left clear, for the flame."""
    sheet = Sheet(120, 180)
    sheet.path(oval(60, 20, 15), "none", GOLD, 6)
    sheet.path("M14 62h92l-14 96H28Z", "none", GOLD, 6)
    sheet.path("M4 64L50 30h20l46 34Z", "#2f8f8b", INK)
    sheet.path("M24 156h72l8 20H16Z", "#2f8f8b", INK)
    return sheet


if __name__ == "__main__":
    for paint in (meadow, keep, curtain, valance, apron, audience, spotlight, star, glow, flame, candle, lamp):
        (ART / f"{paint.__name__}.svg").write_text(paint().markup())
