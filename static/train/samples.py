"""What the two networks learn from."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

Floats = NDArray[np.float64]

PATCH = 72  # pixels each way
CONTEXT = 1.5  # a patch's size, in tiles
UNKNOWN = -1.0


@dataclass
class Patch:
    """A tile with its surroundings, squeezed to a square."""

    pixels: NDArray[np.uint8]
    label: int
    red: float  # 1, 0 or UNKNOWN


@dataclass
class Scene:
    """A picture with the four corners of each tile."""

    picture: Image.Image
    tiles: Floats
    heaps: Floats  # loose tiles, which it is neither right nor wrong to find
    sized: bool  # the corners are tight, and not only right on average
    turns: bool  # they stay as good when the picture is turned by any angle
