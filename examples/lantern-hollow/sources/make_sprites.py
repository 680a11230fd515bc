"""Writes the sprite sheets, their descriptions and the single pictures into art/."""

from pathlib import Path

from sprites import folk, party
from sprites.ink import document, group
from sprites.rig import BACK_CLIPS, CLIPS, Character, Clip, Pose, draw
from sprites.things import PICTURES

ART = Path(__file__).resolve().parent.parent / "art"
CAST = (party.PIP, party.BRAM, party.WREN, party.MAKI, party.SPROUT, folk.MAYOR, folk.KEEPER, folk.SENTRY, folk.WEEVIL)
CELL_WIDTH, CELL_HEIGHT = 224, 256
PIVOT_X, PIVOT_Y = 112, 244
COLUMNS = 6
#: Room under a picture for its cut edge.
MARGIN = 7


def describe(name: str, clips: dict[str, Clip], poses: list[Pose]) -> str:
    lines = [
        f'image = "art/{name}.svg"',
        f"frame_size = [{CELL_WIDTH}, {CELL_HEIGHT}]",
        "pixels_per_metre = 128",
        f"pivot = [{PIVOT_X}, {PIVOT_Y}]",
        "",
        "[clips]",
    ]
    for title, clip in clips.items():
        timing = "loop = false" if clip.fps is None else f"fps = {clip.fps}"
        lines.append(f"{title} = {{ frames = {[poses.index(pose) for pose in clip.frames]}, {timing} }}")
    return "\n".join(lines) + "\n"


def write_sheet(who: Character) -> None:
    clips = CLIPS | BACK_CLIPS if who.has_back else CLIPS
    poses = list(dict.fromkeys(pose for clip in clips.values() for pose in clip.frames))
    cells = [
        group(draw(who, pose), at=(i % COLUMNS * CELL_WIDTH + PIVOT_X, i // COLUMNS * CELL_HEIGHT + PIVOT_Y))
        for i, pose in enumerate(poses)
    ]
    rows = -(-len(cells) // COLUMNS)
    (ART / f"{who.name}.svg").write_text(document(COLUMNS * CELL_WIDTH, rows * CELL_HEIGHT, cells))
    (ART / f"{who.name}.toml").write_text(describe(who.name, clips, poses))


def main() -> None:
    for who in CAST:
        write_sheet(who)
    for name, (width, height, art) in PICTURES.items():
        (ART / f"{name}.svg").write_text(document(width, height, [group(art, at=(width / 2, height - MARGIN))]))


if __name__ == "__main__":
    main()
