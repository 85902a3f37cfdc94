"""Makes each sample look like another photograph of it, and scores what a network says of a batch."""

import math
from random import Random

import numpy as np
import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn import functional

from kinds import CLASSES, RED, class_of
from nets import CELL, CROP, FINDINGS, MARGIN, USUAL_WIDTH, standardised
from samples import CONTEXT, Patch, Scene

FIVES = torch.tensor([class_of(kind) for kind in ("5m", "5p", "5s")])


def between(count: int, low: float, high: float, channels: int = 1) -> Tensor:
    return torch.empty(count, channels, 1, 1).uniform_(low, high)


def sometimes(count: int, chance: float) -> Tensor:
    return (torch.rand(count, 1, 1, 1) < chance).float()


def smooth_noise(count: int, channels: int, cells: int, size: int) -> Tensor:
    return functional.interpolate(torch.randn(count, channels, cells, cells), size=size, mode="bilinear", align_corners=True)


def photographed(pictures: Tensor) -> Tensor:
    """Colour casts, faded ink, shadow, glare, blur and grain, on pictures of 0 to 1."""
    n, size = len(pictures), pictures.shape[-1]
    grey = pictures.mean(1, keepdim=True)
    pictures = torch.lerp(grey, pictures, between(n, 0.55, 1.35))
    light = smooth_noise(n, 2, 4, size)
    shadow = 1 - (light[:, :1] * between(n, 0.5, 4)).sigmoid() * between(n, 0, 0.6) * sometimes(n, 0.5)
    glare = (light[:, 1:] - 0.5).clamp(0, 1) * between(n, 0, 0.8) * sometimes(n, 0.3) + between(n, 0, 0.3) * sometimes(n, 0.3)
    pictures = (pictures * (1 - glare) + glare) * (shadow * between(n, 0.55, 1.25)) * between(n, 0.86, 1.14, 3)
    for part, scale in ((slice(0, n // 10), 0.5), (slice(n // 10, n // 4), 0.7)):
        small = functional.interpolate(pictures[part], scale_factor=scale, mode="bilinear")
        pictures[part] = functional.interpolate(small, size=size, mode="bilinear")
    return (pictures + torch.randn(1, 3, size, size) * between(n, 0, 0.03)).clamp(0, 1)


def crops(patches: list[Patch], varied: bool) -> Tensor:
    """What the namer is shown of some patches, from 0 to 1."""
    n = len(patches)
    pixels = torch.from_numpy(np.stack([p.pixels for p in patches])).permute(0, 3, 1, 2).contiguous() / 255
    view = torch.eye(2, 3).repeat(n, 1, 1)
    if varied:
        view += torch.randn(n, 2, 3) * torch.tensor([[0.07, 0.07, 0.07], [0.05, 0.08, 0.08]])
        turned = (torch.rand(n) < 0.5).float() * math.pi + (torch.rand(n) < 0.2).float() * math.pi / 2
        cos, sin = turned.cos(), turned.sin()
        mirror = 1 - 2 * (torch.rand(n) < 0.15).float()
        view[:, :, :2] = view[:, :, :2] @ torch.stack([cos * mirror, -sin, sin * mirror, cos], 1).view(n, 2, 2)
    places = functional.affine_grid(view * MARGIN / CONTEXT, [n, 3, CROP, CROP], align_corners=False)
    if varied:  # no two carvers' strokes are alike
        places += (smooth_noise(n, 2, 6, CROP) * between(n, 0, 0.028)).permute(0, 2, 3, 1)
    return functional.grid_sample(pixels, places, padding_mode="border", align_corners=False)


def naming_loss(net: nn.Module, patches: list[Patch]) -> Tensor:
    n, pictures = len(patches), crops(patches, varied=True)
    labels, red = torch.tensor([p.label for p in patches]), torch.tensor([p.red for p in patches], dtype=torch.float)
    # Makers choose their own inks, so some are swapped, and some strokes are made bolder.
    swapped, bold = slice(n - n // 8, n), slice(n // 2, n // 2 + n // 10)
    pictures[swapped] = pictures[swapped][:, torch.randint(3, (3,))]
    red[swapped] = -1
    pictures[bold] = torch.lerp(pictures[bold], -functional.max_pool2d(-pictures[bold], 3, 1, 1), 0.6)
    said = run(net, standardised(photographed(pictures))).flatten(1)
    asked = (torch.isin(labels, FIVES) & (red >= 0)).float()
    redness = functional.binary_cross_entropy_with_logits(said[:, RED], red.clamp(min=0), asked)
    return functional.cross_entropy(said[:, :len(CLASSES)], labels, label_smoothing=0.02) + 2 * redness


def run(net: nn.Module, pictures: Tensor) -> Tensor:
    with torch.autocast("cpu", torch.bfloat16):
        said: Tensor = net(pictures.contiguous(memory_format=torch.channels_last))
    return said.float()


def window(scene: Scene, size: int, squeeze: float, dice: Random) -> tuple[Image.Image, Tensor, Tensor]:
    """A part of a scene, with its tiles' and its heaps' boxes as centre and size."""
    angle = dice.choice([0, 0, 0, 2, 2, 1, 3]) * math.pi / 2 + dice.gauss(0, 0.02)
    if scene.turns and not scene.sized:  # a hand is read once it has been levelled
        along = np.linalg.svd(scene.tiles.mean(1) - scene.tiles.mean((0, 1)))[2][0]
        angle = math.atan2(along[1], along[0]) + dice.choice([0, math.pi]) + dice.gauss(0, dice.choice([0.05, 0.05, 1]))
    scale, stretch = math.exp(dice.gauss(0, 0.25)), math.exp(dice.gauss(0, squeeze))
    cos, sin = math.cos(angle), math.sin(angle)
    view = np.array([[cos, -sin], [sin, cos]]) * (scale * stretch * dice.choice([-1, 1]), scale / stretch)
    centre = np.array([dice.uniform(0.1, 0.9), dice.uniform(0.1, 0.9)]) * scene.picture.size
    if len(scene.tiles) and dice.random() < 0.7:
        centre = scene.tiles[dice.randrange(len(scene.tiles))].mean(0) + (dice.gauss(0, 22), dice.gauss(0, 22))
    origin, inverse = centre - view @ (size / 2, size / 2), np.linalg.inv(view).T
    picture = scene.picture.transform(
        (size, size), Image.Transform.AFFINE, (*view[0], origin[0], *view[1], origin[1]), Image.Resampling.BILINEAR)
    # A tile that the picture's edge cuts in half is like one in a heap, and one beyond the edge is not there.
    inset = np.minimum(scene.tiles.mean(1), scene.picture.width - scene.tiles.mean(1)).min(1)
    tiles = scene.tiles[inset >= 3]
    corners = (np.concatenate([tiles, scene.tiles[(inset < 3) & (inset > -6)], scene.heaps]) - origin) @ inverse
    boxes = torch.from_numpy(np.concatenate([corners.mean(1), np.ptp(corners, axis=1)], 1)).float()
    return picture, boxes[:len(tiles)], boxes[len(tiles):]


def nearest(boxes: list[Tensor], size: int) -> tuple[Tensor, Tensor]:
    """For each cell of each window, the nearest box with its centre counted from the cell's, and how far that is in box sizes."""
    none = torch.tensor([[-999.0, -999, 1, 1]])
    near = [torch.cat([b[((b[:, :2] - size / 2).abs() < size / 2 + 8).all(1)], none]) for b in boxes]
    padded = nn.utils.rnn.pad_sequence(near, batch_first=True, padding_value=-999)
    middles = (torch.arange(size // CELL) + 0.5) * CELL
    across, down = (((padded[:, None, :, axis] - middles[:, None]).square()) for axis in (0, 1))
    squared, which = (across[:, None] + down[:, :, None]).min(3)
    box = padded.gather(1, which.flatten(1)[..., None].expand(-1, -1, 4)).view(*which.shape, 4).permute(0, 3, 1, 2)
    box[:, 0] -= middles
    box[:, 1] -= middles[:, None]
    return box, squared.sqrt() / box[:, 2:].amin(1).clamp(min=12)


def finding_loss(net: nn.Module, scenes: list[Scene], size: int, squeeze: float, dice: Random) -> Tensor:
    pictures, tiles, heaps = zip(*(window(scene, size, squeeze, dice) for scene in scenes), strict=True)
    pixels = torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2).contiguous() / 255
    pixels[-len(scenes) // 6:] = pixels[-len(scenes) // 6:, torch.randperm(3)]
    said = functional.pixel_shuffle(run(net, photographed(pixels) * 2 - 1), 2)[:, :FINDINGS]
    box, distance = nearest(list(tiles), size)
    sized = torch.tensor([float(scene.sized) for scene in scenes])[:, None, None]
    distance = distance * (1.45 - 0.45 * sized)  # loose boxes are that much too large
    heat = (-(distance / 0.2).square().square() / 2).exp()
    counted = ((nearest(list(heaps), size)[1] > 0.5) | (heat > 0.1)).float()
    doubt = (said[:, 0].sigmoid() - heat).abs() + 0.02
    found = functional.binary_cross_entropy_with_logits(said[:, 0], heat, reduction="none") * doubt * counted
    placed = (said[:, 1:3] - box[:, :2] / CELL).abs().sum(1) * heat
    measured = (said[:, 3:5] - (box[:, 2:].clamp(min=1) / USUAL_WIDTH).log()).abs().sum(1) * heat * sized
    return (2 * found + 0.5 * placed + 2 * measured).sum() / (heat.sum() + 1)
