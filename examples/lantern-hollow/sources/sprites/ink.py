"""Inked shapes with a white cut edge, as SVG."""

from typing import NamedTuple

Point = tuple[float, float]

INK = "#3a2622"
CREAM = "#fff1d6"
GOLD = "#f2b53c"
WOOD = "#9a6238"
RED = "#d9503f"
PINK = "#f2a197"
TEAL = "#2f8f8b"
LEAF = "#72b04a"
IRON = "#56525f"
WHITE = "#fff"

INK_WIDTH = 3
EDGE_WIDTH = 12


class Art(NamedTuple):
    """Two layers of markup. Every edge is drawn before any face, so only the silhouette's edge shows."""

    edge: str = ""
    face: str = ""


class Picture(NamedTuple):
    width: int
    height: int
    art: Art


class Reel(NamedTuple):
    frames: tuple[Picture, ...]
    fps: float = 1
    loop: bool = True


class Flipbook(NamedTuple):
    """A sprite with clips. Its art is drawn about `pivot`, which is in pixels from a frame's top left."""

    name: str
    pivot: Point
    clips: dict[str, Reel]
    pixels_per_metre: int = 128


def _ellipse(x: float, y: float, rx: float, ry: float) -> str:
    return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{rx:g}" ry="{ry:g}"'


def shape(path: str, fill: str) -> Art:
    return Art(f'<path d="{path}"/>', f'<path d="{path}" fill="{fill}"/>')


def oval(x: float, y: float, rx: float, ry: float, fill: str) -> Art:
    return Art(f"{_ellipse(x, y, rx, ry)}/>", f'{_ellipse(x, y, rx, ry)} fill="{fill}"/>')


def patch(path: str, fill: str) -> Art:
    """Colour with no outline, inside a shape."""
    return Art(face=f'<path d="{path}" fill="{fill}" stroke="none"/>')


def spot(x: float, y: float, rx: float, ry: float, fill: str) -> Art:
    return Art(face=f'{_ellipse(x, y, rx, ry)} fill="{fill}" stroke="none"/>')


def painted(path: str, fill: str, *markings: Art) -> Art:
    """A shape whose outline is inked after its markings, so they may run up to it."""
    return group(Art(edge=f'<path d="{path}"/>'), patch(path, fill), *markings, line(path, width=INK_WIDTH))


def line(path: str, color: str = INK, width: float = 2.2) -> Art:
    stroke = "" if color == INK else f' stroke="{color}"'
    return Art(face=f'<path d="{path}"{stroke} stroke-width="{width:g}"/>')


def tube(path: str, color: str, width: float) -> Art:
    """A thick outlined stroke: a limb, a tail or a pole."""
    outline = line(path, width=width + 2 * INK_WIDTH)
    edge = f'<path d="{path}" stroke-width="{width + INK_WIDTH + EDGE_WIDTH:g}"/>'
    return Art(edge, outline.face + line(path, color, width).face)


def group(*parts: Art, at: Point = (0, 0), turn: float = 0, scale: Point = (1, 1)) -> Art:
    """Parts from back to front, scaled, turned clockwise in degrees, then moved."""
    steps = [
        f"translate({at[0]:g} {at[1]:g})" if at != (0, 0) else "",
        f"rotate({turn:g})" if turn else "",
        f"scale({scale[0]:g} {scale[1]:g})" if scale != (1, 1) else "",
    ]
    transform = " ".join(step for step in steps if step)

    def wrap(markup: str) -> str:
        return f'<g transform="{transform}">{markup}</g>' if transform and markup else markup

    return Art(wrap("".join(part.edge for part in parts)), wrap("".join(part.face for part in parts)))


def only(condition: bool, *parts: Art) -> Art:
    return group(*parts) if condition else Art()


def sparkle(x: float, y: float, size: float = 1) -> Art:
    return group(shape("M0-10Q2-2 9 0Q2 2 0 10Q-2 2-9 0Q-2-2 0-10Z", "#ffe58a"), at=(x, y), scale=(size, size))


def document(width: int, height: int, art: Art) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">\n'
        f'<g fill="none" stroke="{INK}" stroke-width="{INK_WIDTH}" stroke-linecap="round" stroke-linejoin="round">\n'
        f'<g stroke="{WHITE}" stroke-width="{EDGE_WIDTH}">{art.edge}</g>\n<g>{art.face}</g>\n'
        "</g>\n</svg>\n"
    )
