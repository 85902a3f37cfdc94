"""The two networks, and the file from which internal/photo runs them."""

import struct

import torch
from torch import Tensor, nn

from kinds import RED

CROP = 48  # the namer's input, in pixels
MARGIN = 1.12  # its size, in tiles
CELL = 4  # the finder says something of each square of this many pixels
FINDINGS = 6  # of a cell: whether a tile's centre is in it, where, the logarithms of its width and height, and one to spare
USUAL_WIDTH = 20  # the sizes' unit, in pixels


def layer(inputs: int, outputs: int, size: int = 3, stride: int = 1, spread: int = 1, padded: bool = True) -> list[nn.Module]:
    padding = size // 2 * spread if padded else 0
    return [nn.Conv2d(inputs, outputs, size, stride, padding, spread, bias=False), nn.BatchNorm2d(outputs), nn.ReLU(inplace=True)]


def finder() -> nn.Sequential:
    """Its last layer speaks for two cells by two."""
    last = nn.Conv2d(48, 4 * FINDINGS, 1)
    with torch.no_grad():
        last.get_parameter("bias").zero_()[:4] = -4  # tiles are rare
    return nn.Sequential(
        *layer(3, 16, stride=2), *layer(16, 24, stride=2), *layer(24, 40, stride=2),
        *layer(40, 40), *layer(40, 40, spread=2), *layer(40, 40, spread=2), *layer(40, 48), last)


def namer() -> nn.Sequential:
    """Outputs come in eights, so the last few are unused."""
    return nn.Sequential(
        *layer(3, 32, size=5, stride=2), *layer(32, 32), *layer(32, 64, stride=2), *layer(64, 64), *layer(64, 96, stride=2), *layer(96, 96),
        *layer(96, 128, stride=2), *layer(128, 160, padded=False), nn.Conv2d(160, (RED + 8) // 8 * 8, 1))


def standardised(crops: Tensor) -> Tensor:
    """Takes exposure and contrast away from crops of 0 to 1."""
    deviation, mean = torch.std_mean(crops, (1, 2, 3), correction=0, keepdim=True)
    return (crops - mean) / (deviation + 0.05)


def exported(net: nn.Sequential) -> tuple[bytes, nn.Sequential]:
    """The network in the format of internal/photo/model.go, and as it is once its weights are rounded to a byte."""
    modules, parts, rounded = list(net.eval()), [], nn.Sequential()
    for i, module in enumerate(modules):
        if not isinstance(module, nn.Conv2d):
            continue
        norm = modules[i + 1] if i + 1 < len(modules) else None
        conv = nn.utils.fuse_conv_bn_eval(module, norm) if isinstance(norm, nn.BatchNorm2d) else module
        weight, bias = conv.weight.detach(), conv.get_parameter("bias").detach()
        scale = weight.abs().amax((1, 2, 3), keepdim=True).clamp(min=1e-8) / 127
        steps = (weight / scale).round()
        shape = (conv.in_channels, conv.out_channels, conv.kernel_size[0], conv.stride[0], conv.dilation[0], int(conv.padding[0]))
        parts.append(bytes(shape) + struct.pack(f"<{2 * len(bias)}f", *scale.flatten().tolist(), *bias.tolist())
                     + steps.permute(2, 3, 1, 0).to(torch.int8).contiguous().numpy().tobytes())
        twin = nn.Conv2d(*shape[:4], padding=shape[5], dilation=shape[4])
        twin.load_state_dict({"weight": steps * scale, "bias": bias})
        rounded.extend([twin, nn.ReLU()] if norm else [twin])
    return bytes([len(parts)]) + b"".join(parts), rounded
