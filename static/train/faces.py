"""Draws the faces of invented tile sets, each with its own fonts, inks, dots and bamboo."""

import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from kinds import FLOWERS, KINDS, RED_FIVES

Colour = tuple[int, int, int]
Point = tuple[float, float]
WIDTH, HEIGHT = 120, 160  # a face is drawn at twice the size that it is used at

FONTS = Path("/usr/share/fonts")
BRUSHES = [
    "truetype/lxgw-wenkai/LXGWWenKai-Bold.ttf", "truetype/arphic/ukai.ttc", "truetype/arphic-bkai00mp/bkai00mp.ttf",
    "truetype/cwtex/cwkai.ttf", "truetype/kouzan-mouhitsu/kouzan-mouhitsu.ttf", "truetype/aoyagi-kouzan-t/AoyagiKouzanT.ttf",
    "truetype/kouzan-mouhitsu/kouzan-mouhitsu-gyosho.ttf",
]
TYPEFACES = [
    "opentype/ipaexfont-mincho/ipaexm.ttf", "truetype/wqy/wqy-microhei.ttc", "truetype/seto/setofont.ttf",
    "truetype/reggae/ReggaeOne-Regular.ttf",
]
LATIN = ["truetype/dejavu/DejaVuSans.ttf", "truetype/dejavu/DejaVuSerif.ttf", "truetype/dejavu/DejaVuSans-Bold.ttf"]
SYMBOLS = "truetype/ancient-scripts/Symbola_hint.ttf"


@cache
def glyph(font: str, character: str, weight: int) -> Image.Image:
    """A character's mask, cut to its ink. A font that lacks it borrows from the first."""

    def drawn(text: str) -> Image.Image:
        mask = Image.new("L", (140, 140))
        ImageDraw.Draw(mask).text((70, 70), text, 255, ImageFont.truetype(FONTS / font, 96), "mm", stroke_width=weight)
        return mask

    mask = drawn(character)
    if font != BRUSHES[0] and (not mask.getbbox() or mask.tobytes() == drawn("\U0010ffff").tobytes()):
        return glyph(BRUSHES[0], character, weight)
    return mask.crop(mask.getbbox())


def star(centre: Point, radius: float, count: int, turn: float = 0) -> list[Point]:
    angles = (turn + 2 * math.pi * i / count for i in range(count))
    return [(centre[0] + radius * math.cos(a), centre[1] + radius * math.sin(a)) for a in angles]


def grid(xs: Sequence[float], ys: Sequence[float]) -> list[Point]:
    return [(x, y) for y in ys for x in xs]


class Maker:
    """One set's style. Places on a face run from -1 to 1, across the part that has ink."""

    def __init__(self, seed: int) -> None:
        self.dice = dice = Random(seed)
        self.black = self.near((25, 25, 30), 20)
        self.red = self.near(dice.choice([(200, 30, 30), (150, 30, 40), (215, 60, 30), (115, 45, 50)]), 20)
        self.green = self.near(dice.choice([(20, 120, 60), (25, 75, 45), (20, 70, 80), (40, 150, 60), (30, 45, 35)]), 15)
        self.blue = self.near(dice.choice([(30, 50, 160), (25, 35, 85), (30, 90, 180), self.black]), 15)
        self.writing = dice.choice([self.black, self.black, self.blue])
        self.font = dice.choice(BRUSHES * 3 + TYPEFACES)
        self.weight = dice.choice([0, 1, 1, 2, 2, 3, 4])
        self.indexed = dice.random() < 0.25
        self.reach = (dice.uniform(0.33, 0.45) * WIDTH, dice.uniform(0.36, 0.46) * HEIGHT)
        self.fullness = dice.uniform(0.68, 1.04)
        self.dot, self.stick = self.draw_dot(dice.randrange(6)), self.draw_stick()
        self.ink = Image.new("RGBA", (WIDTH, HEIGHT))

    def near(self, colour: Colour, spread: int) -> Colour:
        r, g, b = (min(255, max(0, c + self.dice.randint(-spread, spread))) for c in colour)
        return r, g, b

    def any_ink(self) -> Colour:
        return self.dice.choice([self.red, self.green, self.blue])

    def draw_dot(self, manner: int) -> Image.Image:
        dice, mask = self.dice, Image.new("L", (96, 96))
        pen = ImageDraw.Draw(mask)
        pen.circle((48, 48), 47, 255)
        if manner in (0, 1, 2):
            radius, line = 47.0, dice.uniform(6, 15)
            for ring in range(dice.randint(1, 4)):
                radius -= line * (dice.uniform(0.4, 0.9) if ring % 2 else 1)
                pen.circle((48, 48), max(radius, 0), 255 * (ring % 2))
            pen.circle((48, 48), dice.uniform(0, 15), 255)
        if manner in (2, 3):
            for petal in star((48, 48), dice.uniform(17, 29), dice.randint(4, 9), dice.random()):
                pen.circle(petal, 8, 0 if manner == 3 else 255)
            pen.circle((48, 48), dice.uniform(3, 9), 0)
        if manner == 4:
            for tip in star((48, 48), dice.uniform(22, 40), dice.choice([4, 5, 6, 8, 12])):
                pen.line([(48, 48), tip], 0, 5)
        if manner == 5 and dice.random() < 0.7:
            pen.circle((48, 48), dice.uniform(15, 34), None, 0, 5)
        return mask

    def draw_stick(self) -> Image.Image:
        dice, mask = self.dice, Image.new("L", (40, 120))
        pen, waist = ImageDraw.Draw(mask), dice.uniform(0, 11)
        if dice.random() < 0.25:
            parts = dice.choice([1, 2, 2, 3])
            for i in range(parts):
                pen.rounded_rectangle((2, 120 * i / parts, 38, 120 * (i + 1) / parts - 2), dice.choice([8, 18]), 255)
        else:
            pen.rounded_rectangle((waist, 2, 40 - waist, 118), 8, 255)
            knob = dice.uniform(5, 15)
            for y in (knob, 60, 120 - knob):
                pen.ellipse((0, y - knob, 40, y + knob), 255)
        hollow = dice.choice([0, 4, 6, 8, 12])
        for top, bottom in dice.choice([[(12, 108)], [(12, 52), (68, 108)]]) if hollow else []:
            pen.line([(20, top), (20, bottom)], 0, hollow)
        for y in dice.choice([[], [], [60], [14, 60, 106]]):
            pen.line([(6, y), (34, y)], 0, 4)
        return mask

    def put(self, mask: Image.Image, at: Point, size: Point, colour: Colour, turn: float = 0) -> None:
        """Inks a mask. Its size is in pixels, before it is turned."""
        mask = mask.resize((max(2, round(size[0])), max(2, round(size[1]))), Image.Resampling.BILINEAR)
        if turn:
            mask = mask.rotate(turn, Image.Resampling.BILINEAR, expand=True)
        x, y = self.pixel(at)
        self.ink.paste((*colour, 255), (round(x - mask.width / 2), round(y - mask.height / 2)), mask)

    def pixel(self, at: Point) -> Point:
        return WIDTH / 2 + at[0] * self.reach[0], HEIGHT / 2 + at[1] * self.reach[1]

    def write(self, character: str, y: float, width: float, height: float, colour: Colour) -> None:
        mask, dice = glyph(self.font, character, self.weight), self.dice
        width *= 2 * self.reach[0] * dice.uniform(0.8, 1.05)
        height = min(height * 2 * self.reach[1] * dice.uniform(0.88, 1.05), 1.45 * width * mask.height / mask.width)
        self.put(mask, (dice.uniform(-0.05, 0.05), y), (width, height), colour, dice.uniform(-3, 7))

    def characters(self, rank: int) -> None:
        dice = self.dice
        numeral, split = dice.choice("五伍伍") if rank == 5 else "一二三四五六七八九"[rank - 1], dice.uniform(0.36, 0.48)
        self.write(numeral, split - 1, 0.88, split * 0.95, self.writing)
        self.write(dice.choice("萬萬萬萬萬万"), split, 0.95, 1 - split, self.red)

    def dots(self, rank: int) -> None:
        dice = self.dice
        if rank == 1:
            size = 2 * self.reach[0] * dice.uniform(0.85, 1.05)
            for petal in star((0, 0), 0.85, dice.choice([0, 0, 12, 16, 20])):
                self.put(self.dot, (petal[0], petal[1] * self.reach[0] / self.reach[1]), (size / 6, size / 6), self.green)
            for scale, colour in ((1, dice.choice([self.green, self.blue])), (dice.uniform(0.5, 0.75), self.any_ink()), (0.35, self.red)):
                ImageDraw.Draw(self.ink).circle(self.pixel((0, 0)), size * scale * 0.42, (0, 0, 0, 0))
                self.put(self.draw_dot(dice.randrange(5)), (0, 0), (size * scale, size * scale), colour)
            return
        x, y, low, slope = dice.uniform(0.42, 0.56), dice.uniform(0.45, 0.62), dice.uniform(0.12, 0.24), dice.uniform(0.12, 0.24)
        layouts: dict[int, tuple[list[Point], float, str]] = {
            2: ([(0, -y), (0, y)], 0.58, "gb bg bb gg"),
            3: ([(-x, -0.66), (0, 0), (x, 0.66)], 0.47, "brg grb brb"),
            4: (grid((-x, x), (-y, y)), 0.47, "bggb gbbg bbbb brrb"),
            5: ([*grid((-0.56, 0.56), (-0.63, 0.63)), (0, 0)], 0.43, "bggbr gbbgr bbbbr"),
            6: (grid((-0.45, 0.45), (-0.72, dice.choice([0, low, low]), 0.72)), 0.41, "ggrrrr bbrrrr"),
            7: ([(-0.66, -0.58 - slope), (0, -0.58), (0.66, slope - 0.58), *grid((-0.4, 0.4), (0.25, 0.76))], 0.35, "gggrrrr bbbrrrr"),
            8: (grid((-0.42, 0.42), (-0.76, -0.255, 0.255, 0.76)), 0.36, "bbbbbbbb"),
            9: (grid((-0.67, 0, 0.67), (-y - 0.1, 0, y + 0.1)), 0.34, "bbbrrrggg gggrrrbbb bbbrrrbbb"),
        }
        places, diameter, inks = layouts[rank]
        size = 2 * self.reach[0] * diameter * max(self.fullness, 0.8 if rank > 5 else 0)
        for place, colour in zip(places, self.inks(inks), strict=True):
            self.put(self.dot, place, (size, size), colour)

    def inks(self, patterns: str) -> list[Colour]:
        named = {"r": self.red, "g": self.green, "b": self.blue}
        return [self.any_ink() if self.dice.random() < 0.06 else named[c] for c in self.dice.choice(patterns.split())]

    def bamboo(self, rank: int) -> None:
        dice = self.dice
        width, tall = self.reach[0] * self.fullness * dice.uniform(0.36, 0.56), self.reach[1] * dice.uniform(0.78, 0.96)
        if rank == 1:
            self.bird()
        elif rank == 8:
            lean, flip = dice.uniform(25, 48), dice.choice([1, 1, 1, -1])
            for y in (-0.53, 0.53):
                for side in (-1, 1):
                    self.put(self.stick, (0.76 * side, y), (width * 0.85, tall), self.green)
                    turn = -lean * side * flip * math.copysign(1, y)
                    self.put(self.stick, (0.3 * side, y * 0.9), (width * 0.8, tall * 0.9), self.green, turn)
        else:
            x, two, three = dice.uniform(0.4, 0.62), (-0.52, 0.52), (-0.69, 0, 0.69)
            places, inks = {
                2: (grid([0], two), "gg gg bg"), 3: ([(0, -0.52), *grid((-x, x), [0.52])], "ggg ggg bgg"),
                4: (grid((-x, x), two), "gggg gggg bggb"), 5: ([*grid((-0.66, 0.66), two), (0, 0)], "ggggr ggggr gbbgr"),
                6: (grid(three, two), "gggggg gggggg gggbbb"), 7: ([(0, -0.69), *grid(three, (0, 0.69))], "rgggggg rgbggbg"),
                9: (grid(three, three), "grggrggrg grbgrbgrb"),
            }[rank]
            for place, colour in zip(places, self.inks(inks), strict=True):
                self.put(self.stick, place, (width, tall * (0.68 if rank > 6 else 1)), colour)

    def stroke(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        """A bent line that tapers, as a feather or a leaf does."""
        pen, (ax, ay), (bx, by), bend = ImageDraw.Draw(self.ink), self.pixel(start), self.pixel(end), self.dice.uniform(-0.3, 0.3)
        bows = [(t / 6, bend * math.sin(math.pi * t / 6)) for t in range(7)]
        points = [(ax + (bx - ax) * t + (by - ay) * bow, ay + (by - ay) * t - (bx - ax) * bow) for t, bow in bows]
        for i in range(6):
            pen.line(points[i:i + 2], colour, max(2, round(width * (1 - abs(i - 2) / 5))))

    def bird(self) -> None:
        dice, size = self.dice, 2 * self.reach[0]
        manner, near = dice.random(), dice.uniform
        if manner < 0.3:
            drawing = glyph(SYMBOLS, dice.choice("🐦🐓🕊🦃🦅🦆🦉🐤"), dice.randint(0, 2))
            self.put(drawing, (0, 0), (size, size * near(1, 1.4)), self.green, near(-20, 20))
            for _ in range(dice.randint(0, 4)):
                self.stroke((0, near(-0.7, 0.3)), (near(-0.8, 0.8), near(-0.8, 0.9)), 6, self.any_ink())
            return
        peacock = manner < 0.55
        body = (near(-0.2, 0.2), near(0.2, 0.45) if peacock else near(-0.3, 0.1))
        head = (body[0] - near(0.2, 0.5), body[1] - near(0.35, 0.55))
        if peacock:
            for radius in (0.3, 0.55, 0.8):
                for eye in star((0, -0.1), radius, round(radius * 20)):
                    if eye[1] < 0.1:
                        self.put(self.dot, eye, (size / 5.5, size / 5.5), self.green)
        for _ in range(dice.randint(3, 7)):
            self.stroke(body, (near(-0.3, 0.9), near(0.6, 1)), near(4, 10), dice.choice([self.green, self.any_ink()]))
        for _ in range(dice.randint(2, 6)):
            self.stroke(body, (near(0.4, 1) * dice.choice([1, 1, -1]), body[1] + near(-0.6, 0.2)), near(4, 9), self.any_ink())
        self.put(self.draw_dot(dice.randrange(6)), body, (size * near(0.35, 0.55), size * near(0.5, 0.8)), self.green, near(0, 60))
        self.stroke(body, head, 12, self.green)
        self.put(self.dot, head, (size / 4, size / 4), self.any_ink())
        for tip in ((head[0] - 0.4, head[1]), (head[0] + 0.3, head[1] - 0.25)):
            self.stroke(head, tip, 5, self.red)
        for _ in range(2):
            self.stroke(body, (body[0] - near(0, 0.7), body[1] + 0.6), 3, self.red)

    def honour(self, rank: int) -> None:
        dice = self.dice
        if rank != 5:
            character = dice.choice(["東東東東东", "南", "西", "北", "", "發發發發発发", "中"][rank - 1])
            colour = {6: self.green, 7: self.red}.get(rank, self.writing)
            self.write(character, 0, 0.85 if rank == 7 else 1, dice.uniform(0.65, 0.95), colour)
        elif dice.random() < 0.7:
            pen, corner = ImageDraw.Draw(self.ink), dice.uniform(0.7, 0.95)
            for inset in (0, dice.uniform(0.12, 0.25))[:dice.randint(1, 2)]:
                box = (*self.pixel((inset - corner, inset * 0.7 - corner)), *self.pixel((corner - inset, corner - inset * 0.7)))
                pen.rounded_rectangle(box, dice.choice([0, 4, 14]), None, self.writing, dice.randint(3, 9))
            for x, y in grid((-1, 1), (-1, 1)) if dice.random() < 0.5 else []:
                pen.line([self.pixel((x * corner, y * corner * 0.6)), self.pixel((x * corner * 0.45, y * corner))], self.writing, 5)

    def flower(self, rank: int) -> None:
        dice, near = self.dice, self.dice.uniform
        root = (near(-0.4, 0.4), 0.95)
        for _ in range(dice.randint(4, 9)):
            tip = (near(-0.9, 0.9), near(-0.5, 0.6))
            self.stroke(root, tip, near(2, 6), self.green)
            self.stroke(tip, (tip[0] + near(-0.4, 0.4), tip[1] + near(-0.3, 0.3)), near(5, 12), self.green)
        for _ in range(dice.randint(0 if rank > 6 else 1, 3)):
            centre, size, colour = (near(-0.5, 0.5), near(-0.3, 0.5)), near(8, 17), dice.choice([self.red, self.red, self.blue])
            for petal in star(centre, size / 75, dice.randint(5, 8)):
                self.put(self.dot, petal, (size, size), colour)
        side, ink = dice.choice([-1, 1]), self.red if rank < 5 else self.writing
        # Sets differ on whether bamboo or chrysanthemum is the third. The number decides.
        numbered = dice.random() < 0.8
        name = dice.choice(["春夏秋冬梅蘭竹菊", "春夏秋冬梅兰菊竹"][:1 + numbered])[rank - 1]
        self.put(glyph(self.font, name, min(self.weight, 2)), (0.6 * side, -0.72), (near(30, 44), near(30, 44)), ink)
        if numbered:
            digit = glyph(dice.choice(LATIN), str((rank - 1) % 4 + 1), 1)
            self.put(digit, (-0.72 * side, -0.78), (digit.width * 0.36, digit.height * 0.36), dice.choice([ink, ink, self.any_ink()]))

    def face(self, kind: str) -> Image.Image:
        """The ink of a kind, such as 3p, on a clear ground. 0p is the red five."""
        self.ink = Image.new("RGBA", (WIDTH, HEIGHT))
        rank, suit = int(kind[0]) or 5, kind[1]
        {"m": self.characters, "p": self.dots, "s": self.bamboo, "z": self.honour, "f": self.flower}[suit](rank)
        if kind in RED_FIVES:
            self.ink.paste((*self.near((215, 30, 35), 20), 255), mask=self.ink.getchannel("A"))
            if self.dice.random() < 0.4:
                self.put(self.dot, (self.dice.choice([0, 0.8]), -0.7), (10, 10), self.red)
        if self.indexed and suit != "f":
            index = glyph(LATIN[0], "ESWNPFC"[rank - 1] if suit == "z" else str(rank), 2)
            self.put(index, (self.dice.choice([-1, -1, 1]) * 0.98, -0.98), (index.width / 4, index.height / 4), self.any_ink())
        return self.ink


def drawn_set(folder: Path) -> dict[str, Image.Image]:
    """The Japanese faces of FluffyStuff/riichi-mahjong-tiles."""
    honours = ["Ton", "Nan", "Shaa", "Pei", "Haku", "Hatsu", "Chun"]
    names = {f"{i + 1}z": name for i, name in enumerate(honours)}
    for suit, name in (("m", "Man"), ("p", "Pin"), ("s", "Sou")):
        names |= {f"{rank}{suit}": f"{name}{rank or '5-Dora'}" for rank in range(10)}
    return {
        kind: ImageOps.expand(Image.open(folder / f"{name}.png").convert("RGBA").resize((WIDTH - 14, HEIGHT - 14)), 7)
        for kind, name in names.items()
    }


def cut_in(ink: Image.Image, dice: Random) -> Image.Image:
    """Ink in a groove: bolder, leaning, and with the light on one wall."""
    lean, rise = dice.gauss(0, 0.04), dice.gauss(0, 0.04)
    ink = ink.transform(ink.size, Image.Transform.AFFINE, (1, lean, -lean * HEIGHT / 2, rise, 1, -rise * WIDTH / 2), Image.Resampling.NEAREST)
    shifted = ImageChops.offset(ink, dice.randint(-2, 2), dice.randint(-2, 2))
    wall = ImageChops.subtract(ink.getchannel("A"), shifted.getchannel("A"), dice.uniform(1.2, 4))
    groove = Image.alpha_composite(shifted, ink)
    groove.paste(dice.choice([(255, 255, 255, 255), (70, 60, 50, 255)]), mask=wall)
    return groove


def tile_set(seed: int, borrowed: dict[str, Image.Image], carved: bool = False) -> dict[str, Image.Image]:
    """A set's faces on their ivory, 60 by 80. One in sixteen has the borrowed ink."""
    maker = Maker(seed)
    dice = maker.dice
    ivory = maker.near(dice.choice([(245, 245, 242), (240, 232, 210), (228, 228, 225), (238, 220, 170), (250, 250, 250)]), 6)
    blank, edge, corner = Image.new("RGBA", (WIDTH, HEIGHT)), dice.uniform(0.45, 0.95), dice.randint(5, 18)
    pen = ImageDraw.Draw(blank)
    pen.rounded_rectangle((0, 0, WIDTH - 1, HEIGHT - 1), corner, tuple(round(c * edge) for c in ivory))
    pen.rounded_rectangle((2, 2, WIDTH - 3, HEIGHT - 3), corner, ivory)
    blank = blank.filter(ImageFilter.BoxBlur(1))
    inks = {kind: maker.face(kind) for kind in (*KINDS, *FLOWERS, *RED_FIVES)} | (borrowed if seed % 16 == 0 else {})
    if carved:
        inks = {kind: cut_in(ink, dice) for kind, ink in inks.items()}
        inks["5z"] = inks["5z"] if dice.random() < 0.6 else Image.new("RGBA", blank.size)
    return {kind: Image.alpha_composite(blank, ink).reduce(2) for kind, ink in inks.items()}
