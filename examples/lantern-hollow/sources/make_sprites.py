"""Writes the characters' frames, their descriptions and the single pictures into art/."""

from pathlib import Path

from sprites import boars, ferry, folk, party, villagers
from sprites.ink import Flipbook, document, group
from sprites.logo import LOGO
from sprites.rig import flipbook
from sprites.things import PICTURES

ART = Path(__file__).resolve().parent.parent / "art"
CAST = (*party.CAST, *villagers.CAST, *folk.CAST, *boars.CAST)
#: Room under a picture for its cut edge.
MARGIN = 7


def write_flipbook(book: Flipbook) -> None:
    """One file a frame: the game then draws only those that it shows, which is far quicker than a whole sheet."""
    folder = ART / book.name
    folder.mkdir(exist_ok=True)
    for stale in folder.glob("*.svg"):
        stale.unlink()
    paths: dict[str, str] = {}
    clips = []
    for title, clip in book.clips.items():
        first = len(paths)
        drawings = [document(width, height, group(art, at=book.pivot)) for width, height, art in clip.frames]
        for svg in drawings:
            if svg not in paths:
                file = folder / f"{title}_{len(paths) - first + 1}.svg"
                file.write_text(svg)
                paths[svg] = f'"{file.relative_to(ART.parent)}"'
        frames = ", ".join(paths[svg] for svg in drawings)
        clips.append(f"{title} = {{ fps = {clip.fps:g}{'' if clip.loop else ', loop = false'}, frames = [{frames}] }}")
    lines = [
        f"image = {next(iter(paths.values()))}",
        f"pixels_per_metre = {book.pixels_per_metre}",
        f"pivot = {list(book.pivot)}",
        "",
        "[clips]",
        *clips,
    ]
    (ART / f"{book.name}.toml").write_text("\n".join(lines) + "\n")


def main() -> None:
    for book in (*map(flipbook, CAST), ferry.CROSSING, ferry.MOORED):
        write_flipbook(book)
    for name, (width, height, art) in (PICTURES | {"logo": LOGO}).items():
        (ART / f"{name}.svg").write_text(document(width, height, group(art, at=(width / 2, height - MARGIN))))


if __name__ == "__main__":
    main()
