"""`python -m tests.package_picture` draws the picture in docs/architecture.md from import-linter's contracts."""

import re
import tomllib
from pathlib import Path

ROOT = Path(__file__).parent.parent
PICTURE = ROOT / "docs" / "images" / "packages.svg"
WIDTH, GAP, HEIGHT, STEP, TOP = 420, 60, 26, 32, 40


def layers(container):
    """From the highest down, each as the names that stand side by side."""
    contracts = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["tool"]["importlinter"]["contracts"]
    contract = next(each for each in contracts if each.get("containers") == [container])
    return [re.findall(r"\w+", layer) for layer in contract["layers"]]


def column(title, rows, left, tinted):
    yield f'<text x="{left + WIDTH / 2:g}" y="26" font-weight="bold">{title}</text>'
    for row, names in enumerate(rows):
        top, width = TOP + row * STEP, (WIDTH + 4) / len(names)
        for place, name in enumerate(names):
            x, fill = left + place * width, "#fdeec8" if tinted(name) else "#e3edf9"
            yield f'<rect x="{x:g}" y="{top}" width="{width - 4:g}" height="{HEIGHT}" rx="4" fill="{fill}"/>'
            yield f'<text x="{x + width / 2 - 2:g}" y="{top + 18}">{name}</text>'


def picture_as_it_should_be():
    outer, inner = layers("ygo_fsm"), layers("ygo_fsm.games.yugioh")
    games = TOP + outer.index(["games"]) * STEP
    edge, right, bottom = 10 + WIDTH, 10 + WIDTH + GAP, TOP + (len(inner) - 1) * STEP + HEIGHT
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {right + WIDTH + 10} {bottom + 10}"'
        ' font-family="sans-serif" font-size="12.5" text-anchor="middle">',
        '<rect width="100%" height="100%" fill="white"/>',
        f'<path d="M{edge} {games}L{right - 6} {TOP}V{bottom}L{edge} {games + HEIGHT}Z" fill="#fef7e6"/>',
        *column("ygo_fsm", outer, 10, lambda name: name == "games"),
        *column("ygo_fsm.games.yugioh", inner, right, lambda _: True),
        f'<text x="{10 + WIDTH / 2:g}" y="{TOP + len(outer) * STEP + 24}">Each imports only from below it.</text>',
        "</svg>",
    ]
    return "\n".join(parts) + "\n"


if __name__ == "__main__":
    PICTURE.write_text(picture_as_it_should_be(), "utf-8")
