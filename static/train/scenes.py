"""Lays invented tiles on invented tables: whole scenes for the finder, and single tiles for the namer."""

import math
from random import Random

import numpy as np
from PIL import Image, ImageDraw

from kinds import NO_TILE, RED_FIVES, class_of
from samples import CONTEXT, PATCH, Floats, Patch, Scene

Faces = dict[str, Image.Image]
Colour = tuple[int, int, int]
SCENE = 256
CLOTHS = [(40, 140, 60), (15, 70, 45), (30, 60, 120), (170, 125, 75), (225, 222, 215), (25, 25, 28), (140, 30, 40), (150, 150, 150)]
BACKS = [(30, 140, 80), (50, 110, 200), (230, 150, 50), (200, 60, 140), (220, 190, 70), (30, 30, 30)]
SQUARE = np.array([[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]])


def shade(colour: Colour, gain: float, dice: Random, spread: int = 0) -> Colour:
    r, g, b = (min(255, max(0, round(c * gain) + dice.randint(-spread, spread))) for c in colour)
    return r, g, b


def table(size: int, dice: Random) -> Image.Image:
    """A cloth with a grain, and rims, racks and clutter on it."""
    ground = Image.new("RGB", (size, size), shade(dice.choice(CLOTHS), dice.uniform(0.6, 1.1), dice, 25))
    pen = ImageDraw.Draw(ground)
    for _ in range(dice.randint(0, 7)):
        x, y, w, h = (dice.uniform(-0.2, 1) * size for _ in range(4))
        colour = shade(dice.choice(CLOTHS + BACKS), dice.uniform(0.6, 1.1), dice, 25)
        if dice.random() < 0.5:
            pen.line([(-size, y), (2 * size, y + h * dice.choice([0, 0.1, 3]))], colour, dice.choice([1, 2, size // 12, size // 5]))
        else:
            dice.choice([pen.ellipse, pen.rectangle])((x, y, x + abs(w) / 2, y + abs(h) / 2), colour)
    cells = (dice.choice([3, 10, size // 2]), dice.choice([3, 30, size // 2]))
    grain = Image.frombytes("L", cells, dice.randbytes(cells[0] * cells[1])).resize(ground.size, Image.Resampling.BILINEAR)
    return Image.blend(ground, grain.convert("RGB"), dice.uniform(0, 0.22))


class Layout:
    """Tiles on a table, seen through one view, which takes the table's tile widths to pixels."""

    def __init__(self, faces: Faces, dice: Random) -> None:
        self.faces, self.dice, self.picture = faces, dice, table(SCENE, dice)
        self.width = 20 * math.exp(dice.gauss(0, 0.2) if dice.random() < 0.6 else dice.uniform(-0.75, 1.2))
        self.turn = dice.gauss(0, 0.06) if dice.random() < 0.65 else dice.uniform(0, math.tau)
        self.height, self.shear = dice.uniform(0.9, 1.8), dice.gauss(0, 0.1)
        self.tilt = np.array([dice.gauss(0, 0.012), -dice.uniform(0, 0.035)]) * min(1, self.width / 20)
        self.side = np.array([dice.gauss(0, 0.08), dice.choice([-1, -1, 1]) * dice.uniform(0, 0.6)])
        self.ivory = shade((235, 230, 218), dice.uniform(0.7, 1.08), dice, 6)
        self.back = shade(dice.choice(BACKS), 1, dice, 25)
        self.quads: list[Floats] = []
        self.heaps: list[Floats] = []

    def seen(self, points: Floats) -> Floats:
        cos, sin = math.cos(self.turn), math.sin(self.turn)
        flat = points / np.maximum(0.4, 1 + points @ self.tilt)[:, None] @ np.array([[1, 0], [self.shear, 1]])
        return np.asarray(flat @ np.array([[cos, sin], [-sin, cos]]) * self.width + SCENE / 2)

    def lay(self, places: list[tuple[float, float, float]], face_up: bool = True) -> list[Floats]:
        """Each place is x, y and an angle. All sides are drawn before any face."""
        pen, outlines, dice = ImageDraw.Draw(self.picture), [], self.dice
        for x, y, angle in places:
            cos, sin = math.cos(angle), math.sin(angle)
            corners = SQUARE * (1, 1.33) @ np.array([[cos, sin], [-sin, cos]]) * (1, self.height / 1.33) + (x, y)
            outlines.append(self.seen(corners))
            for depth, colour in ((1, self.back if face_up else self.ivory), (0.72, self.ivory), (0.35, self.ivory)):
                pen.polygon(self.seen(corners + self.side * depth).ravel().tolist(), colour, shade(colour, 0.85, dice))
        for quad in outlines:
            if face_up:
                self.paste(dice.choice([*self.faces.values(), self.faces["5z"]]), quad)
            else:
                pen.polygon(quad.ravel().tolist(), self.back, shade(self.back, 0.7, dice))
        return outlines

    def paste(self, face: Image.Image, quad: Floats) -> None:
        low, high = np.floor(quad.min(0)).astype(int), np.ceil(quad.max(0)).astype(int)
        if (high < 0).any() or (low > SCENE).any():
            return
        across, down = (quad[1] - quad[0] + quad[2] - quad[3]) / 2, (quad[3] - quad[0] + quad[2] - quad[1]) / 2
        face = face.resize((round(math.hypot(*across) * 1.3) + 1, round(math.hypot(*down) * 1.3) + 1), Image.Resampling.BILINEAR)
        inverse = np.linalg.inv(np.array([across / face.width, down / face.height]).T)
        origin = inverse @ (low - quad.mean(0)) + (face.width / 2, face.height / 2)
        warped = face.transform(
            tuple((high - low).tolist()), Image.Transform.AFFINE, (*inverse[0], origin[0], *inverse[1], origin[1]), Image.Resampling.BILINEAR)
        self.picture.paste(warped, tuple(low.tolist()), warped)

    def row(self, y: float, most: int) -> list[tuple[float, float, float]]:
        dice, places = self.dice, []
        x, loose = -dice.uniform(0.2, 0.7) * most, dice.choice([0.005, 0.01, 0.03, 0.08])
        for _ in range(dice.randint(most // 2, most)):
            sideways = dice.random() < 0.03
            step = 1.33 if sideways else 1
            x += step / 2 + abs(dice.gauss(0, loose)) + (dice.uniform(0.3, 2) if dice.random() < 0.08 else 0)
            places.append((x, y + dice.gauss(0, loose), dice.choice([0, math.pi]) + sideways * math.pi / 2 + dice.gauss(0, loose / 2)))
            x += step / 2
        return places


def scene(faces: Faces, dice: Random) -> Scene:
    layout = Layout(faces, dice)
    reach = SCENE / 2 / layout.width
    y = -reach * dice.uniform(0.5, 1)
    while y < reach:
        what, most = dice.random(), min(18, round(reach * 2.2))
        if what < 0.55:
            places = []
            for _ in range(dice.choice([1, 1, 1, 2])):
                places += layout.row(y, most)
                y += layout.height * dice.uniform(1, 1.1)
            layout.quads += layout.lay(places)
        elif what < 0.75:
            layout.lay(layout.row(y, most), face_up=False)
            y += layout.height
        elif what < 0.9:
            heap = [(dice.gauss(0, reach / 2), y + dice.uniform(0.2, 1), dice.uniform(0, math.tau)) for _ in range(dice.randint(2, 7))]
            layout.heaps += layout.lay(heap)
            y += layout.height + 1.2
        y += dice.uniform(0.7, 3)
    return Scene(layout.picture, np.array(layout.quads).reshape(-1, 4, 2), np.array(layout.heaps).reshape(-1, 4, 2), sized=True, turns=True)


def patches(faces: Faces, dice: Random) -> list[Patch]:
    """Each face between its neighbours, and a few things that are no tile."""
    made, every = [], list(faces.values())
    width, height = every[0].size
    size = (round(width * CONTEXT), round(height * CONTEXT))
    left, top = (size[0] - width) // 2, (size[1] - height) // 2
    for kind in [*faces, "1s", "5z", "ground", "back", "between"]:
        picture = table(size[1], dice).crop((0, 0, *size))
        pen, gap = ImageDraw.Draw(picture), dice.choice([0, 0, 1, 3])
        shift = round(width * dice.uniform(0.42, 0.58)) if kind == "between" else 0
        if kind != "ground" and dice.random() < 0.6:
            side = dice.uniform(-0.4, 0.4) * height
            pen.rectangle((0, top + min(side, 0), size[0], top + height + max(side, 0)), shade((235, 230, 218), dice.uniform(0.6, 1.05), dice, 6))
        for column, row in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            if kind == "between" and row == 0 or kind != "ground" and dice.random() < (0.12 if row else 0.85):
                other = dice.choice(every)
                picture.paste(other, (left + shift + column * (width + gap), top + row * height + dice.randint(-2, 2)), other)
        if kind == "back":
            pen.rounded_rectangle((left, top, left + width, top + height), 6, shade(dice.choice(BACKS), 1, dice, 30))
        elif kind != "ground":
            face = faces.get(kind, faces["8p"] if dice.random() < 0.1 else dice.choice(every))
            picture.paste(face, (left + shift, top), face)
        pixels = np.asarray(picture.resize((PATCH, PATCH), Image.Resampling.BILINEAR))
        made.append(Patch(pixels, class_of(kind) if kind in faces else NO_TILE, float(kind in RED_FIVES)))
    return made
