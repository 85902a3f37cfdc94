"""The labelled photographs, and which of them are kept out of training."""

import math
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import torch
from PIL import Image
from torch import nn
from torch.nn import functional

from kinds import NO_TILE, class_of
from nets import CELL, USUAL_WIDTH
from samples import CONTEXT, PATCH, UNKNOWN, Floats, Patch, Scene
from scenes import SQUARE

SIZE = 640
# Two makers' sets, by their photos' numbers. Our own reading of the pictures; the data does not name them.
JAPANESE = {*range(43, 90), *range(256, 346), *range(646, 740)}
BLACK_INK = set(range(740, 782))
MISLABELLED = set(range(775, 782))  # every tile is called the 1 of Dots


@dataclass
class Photo:
    path: Path
    kinds: list[str]
    boxes: Floats  # centre and size, in pixels

    @property
    def number(self) -> int:
        return int(self.path.name[:3])

    @property
    def is_copy(self) -> bool:
        """A turned and sheared copy has loose boxes."""
        return self.path.stem[-1].isalpha()

    @property
    def maker(self) -> str:
        return "japanese" if self.number in JAPANESE else "black-ink" if self.number in BLACK_INK else "common"


def rows_of(path: Path) -> list[list[str]]:
    return [line.split("\t") for line in path.read_text().splitlines() if not line.startswith("#")]


def training_photos(folder: Path) -> list[Photo]:
    """All but the photos of hands.tsv, and every eighth number of the others, which internal/photo tests on."""
    hands = {int(row[0][:3]) for row in rows_of(folder / "hands.tsv")}
    labels = defaultdict(list)
    for name, *label in rows_of(folder / "boxes.tsv"):
        labels[name].append(label)
    photos = [
        Photo(folder / name, [row[0] for row in rows], np.array([row[1:] for row in rows], float) * SIZE) for name, rows in labels.items()
    ]
    # A few are panoramas, squeezed until a tile is a sliver.
    whole = [p for p in photos if abs(math.log(np.median(p.boxes[:, 2] / p.boxes[:, 3]))) < 1.1]
    return [p for p in whole if p.number not in hands and p.number % 8 != 0]


def steps_along_rows(centres: Floats) -> list[Floats | None]:
    """For each tile in a straight row, the step to its neighbour."""
    offsets = centres[None] - centres[:, None]
    order = np.argsort(np.hypot(offsets[..., 0], offsets[..., 1]), axis=1)
    steps: list[Floats | None] = [None] * len(centres)
    for i in range(len(centres) if len(centres) > 2 else 0):
        a, b = offsets[i, order[i, 1]], offsets[i, order[i, 2]]
        if math.hypot(*(a + b)) < 0.25 * math.hypot(*a):
            steps[i] = (a - b) / 2
        elif math.hypot(*(2 * a - b)) < 0.25 * math.hypot(*a):
            steps[i] = b / 2
    return steps


def cut(picture: Image.Image, centre: Floats, across: Floats, down: Floats) -> Image.Image:
    """The patch of the tile that has those two sides."""
    size = PATCH * (2 if max(math.hypot(*across), math.hypot(*down)) > 60 else 1)
    a, d, origin = across * CONTEXT / size, down * CONTEXT / size, centre - (across + down) * CONTEXT / 2
    patch = picture.transform((size, size), Image.Transform.AFFINE, (a[0], d[0], origin[0], a[1], d[1], origin[1]), Image.Resampling.BILINEAR)
    return patch.reduce(size // PATCH)


def as_found(picture: Image.Image, rows: list[tuple[Floats, Floats]], finder: nn.Module) -> list[tuple[Floats, Floats, Floats] | None]:
    """The middle and sides that the finder gives each tile, once its row is level. That is how the namer will meet it."""
    size, windows = 4 * USUAL_WIDTH, []
    for centre, step in rows:
        a, d = step / USUAL_WIDTH / 2, np.array([-step[1], step[0]]) / USUAL_WIDTH / 2
        origin = centre - (a + d) * size
        view = (a[0], d[0], origin[0], a[1], d[1], origin[1])
        window = picture.transform((2 * size, 2 * size), Image.Transform.AFFINE, view, Image.Resampling.BILINEAR)
        windows.append(np.asarray(window.reduce(2)))
    with torch.no_grad():
        said = functional.pixel_shuffle(finder(torch.from_numpy(np.stack(windows)).permute(0, 3, 1, 2) / 127.5 - 1), 2).numpy()
    found: list[tuple[Floats, Floats, Floats] | None] = []
    middle = size // CELL // 2
    for (centre, step), cells in zip(rows, said[:, :, middle - 2:middle + 2, middle - 2:middle + 2], strict=True):
        y, x = divmod(int(cells[0].argmax()), 4)
        sure, right, lower, width, height = cells[:5, y, x]
        down = np.array([-step[1], step[0]])
        offset = (step * (x - 1.5 + right) + down * (y - 1.5 + lower)) * CELL / USUAL_WIDTH
        clear = sure > -0.5 and abs(x - 1.5 + right) * CELL < 0.35 * USUAL_WIDTH
        found.append((centre + offset, step * math.exp(width), down * math.exp(height)) if clear else None)
    return found


def patches(photo: Photo, finder: nn.Module, dice: Random) -> list[Patch]:
    """The tiles that stand in rows: by their boxes where those are tight and level, or else as the finder sees them."""
    picture, made = Image.open(photo.path).convert("RGB"), []
    steps = steps_along_rows(photo.boxes[:, :2])
    rows = {i: step for i, step in enumerate(steps) if step is not None and math.hypot(*step) < 1.15 * photo.boxes[i, 2:].max()}
    level = {i for i, step in rows.items() if not photo.is_copy and np.abs(step).min() < 0.15 * np.abs(step).max()}
    places: dict[int, tuple[Floats, Floats, Floats] | None] = {i: (photo.boxes[i, :2], *np.diag(photo.boxes[i, 2:])) for i in level}
    if slanted := sorted(rows.keys() - level):
        places |= zip(slanted, as_found(picture, [(photo.boxes[i, :2], rows[i]) for i in slanted], finder), strict=True)
    for i, place in places.items():
        if place and photo.number not in MISLABELLED:
            # The labels would not tell a Japanese set's red five from a plain one.
            made.append(Patch(np.asarray(cut(picture, *place)), class_of(photo.kinds[i]), UNKNOWN if photo.maker == "japanese" else 0))
    spot, size = np.array([dice.uniform(40, SIZE - 40), dice.uniform(photo.boxes[:, 1].max(), SIZE)]), np.median(photo.boxes[:, 2:], axis=0)
    if not photo.is_copy and (np.abs(photo.boxes[:, :2] - spot) > size).any(axis=1).all():  # loose tiles lie behind a hand, not before it
        made.append(Patch(np.asarray(cut(picture, spot, size * (1, 0), size * (0, 1))), NO_TILE, 0))
    return made


def scene(photo: Photo) -> Scene:
    """At a scale where a tile is about as wide as the finder usually meets it."""
    centres = photo.boxes[:, :2]
    gaps = np.sort(np.linalg.norm(centres[None] - centres[:, None], axis=2), axis=1)
    size = round(SIZE * min(0.7, max(0.3, 22 / float(np.median(gaps[:, 1])) if len(centres) > 1 else 0)))
    picture = Image.open(photo.path).convert("RGB").resize((size, size), Image.Resampling.BILINEAR)
    tiles = (centres[:, None] + SQUARE * photo.boxes[:, None, 2:]) * size / SIZE
    return Scene(picture, tiles, np.zeros((0, 4, 2)), sized=not photo.is_copy, turns=photo.is_copy)
