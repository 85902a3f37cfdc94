"""Trains the photo reader: train.py STEP PUBLIC_DATA WORK_FOLDER. "make train" runs the steps in order.

Every step is seeded. One that is stopped goes on from its last checkpoint in the work folder.
"""

import json
import math
import pickle
import sys
from collections import defaultdict
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import TypeVar

import torch
from torch import Tensor, nn

import batches
import faces
import nets
import photos
import scenes
from kinds import CLASSES, NO_TILE
from samples import Patch, Scene

Sample = TypeVar("Sample", Patch, Scene)
Pools = dict[str, list[Sample]]  # by maker; "drawn" has the invented sets

INVENTED_SETS, SCENES_OF_A_SET = 1100, 4
CHECKPOINT_EVERY = 500
UNMARKED = 0.93  # as in internal/photo/name.go
# The first stage of each network never sees the last two makers, so that they can test it. The second sees all.
NAMER_STAGES = [(16000, 4e-3, {"drawn": 44, "common": 20}), (6000, 1e-3, {"drawn": 36, "common": 15, "japanese": 8, "black-ink": 5})]
FINDER_STAGES = [(11000, 5e-3, {"drawn": 16, "common": 16}), (9000, 3e-3, {"drawn": 5, "common": 5, "japanese": 1, "black-ink": 1})]
# Small windows teach the finder quickly, but in them it always sees an edge. Each has a size, and how much it may be squeezed.
FINDER_WINDOWS = [(96, 0.1), (160, 0.17)]


def gather_patches(public: Path, work: Path) -> Pools[Patch]:
    finder = nets.finder().eval()
    finder.load_state_dict(torch.load(work / "finder.0.pt")[0])
    pools: Pools[Patch] = defaultdict(list)
    dice, borrowed = Random(1), faces.drawn_set(public / "riichi-tiles")
    for photo in photos.training_photos(public / "photos"):
        pools[photo.maker] += photos.patches(photo, finder, dice)
    for seed in range(INVENTED_SETS):
        pools["drawn"] += scenes.patches(faces.tile_set(seed, borrowed, carved=seed % 2 == 1), dice)
    return pools


def gather_scenes(public: Path) -> Pools[Scene]:
    pools, dice, borrowed = defaultdict(list), Random(2), faces.drawn_set(public / "riichi-tiles")
    for photo in photos.training_photos(public / "photos"):
        pools[photo.maker].append(photos.scene(photo))
    for seed in range(INVENTED_SETS // 2):
        tiles = faces.tile_set(seed, borrowed)
        pools["drawn"] += [scenes.scene(tiles, dice) for _ in range(2 * SCENES_OF_A_SET)]
    return pools


def kept(path: Path, gather: Callable[[], Pools[Sample]]) -> Pools[Sample]:
    if not path.exists():
        path.with_suffix(".part").write_bytes(pickle.dumps(gather()))
        path.with_suffix(".part").replace(path)
    pools: Pools[Sample] = pickle.loads(path.read_bytes())
    return pools


def train(
    net: nn.Module, checkpoints: Path, stages: Sequence[tuple[int, float, dict[str, int]]], pools: Pools[Sample],
    loss_of: Callable[[list[Sample], int, Random], Tensor], test: Callable[[], str],
) -> None:
    net.to(memory_format=torch.channels_last)
    for stage, (steps, rate, shares) in enumerate(stages):
        optimiser, done, losses = torch.optim.AdamW(net.parameters(), weight_decay=0.05, fused=True), 0, 0.0
        checkpoint = checkpoints.with_suffix(f".{stage}.pt")
        if checkpoint.exists():
            weights, moments, done = torch.load(checkpoint)
            net.load_state_dict(weights)
            optimiser.load_state_dict(moments)
        for step in range(done, steps):
            dice = Random(f"{stage} {step}")
            torch.default_generator.manual_seed(dice.getrandbits(32))
            batch = [sample for maker, count in shares.items() for sample in dice.choices(pools[maker], k=count)]
            dice.shuffle(batch)
            optimiser.param_groups[0]["lr"] = rate * min((step + 1) / 200, (1 + math.cos(math.pi * step / steps)) / 2)
            optimiser.zero_grad()
            loss = loss_of(batch, stage, dice)
            torch.autograd.backward(loss)
            optimiser.step()
            losses += loss.item()
            if (step + 1) % CHECKPOINT_EVERY == 0:
                torch.save((net.state_dict(), optimiser.state_dict(), step + 1), checkpoint.with_suffix(".part"))
                checkpoint.with_suffix(".part").replace(checkpoint)
                print(f"{checkpoint.stem} step {step + 1} loss {losses / CHECKPOINT_EVERY:.3f} {test()}", flush=True)
                losses = 0


def named_rightly(net: nn.Module, pools: Pools[Patch], every: int) -> str:
    """How many of the two makers' tiles the namer gets right at one look, given their places, and how many it would mark."""
    net.eval()
    shares = []
    for maker in ("japanese", "black-ink"):
        tiles = [p for p in pools[maker] if p.label != NO_TILE][::every]
        with torch.no_grad():
            said = [net(nets.standardised(batches.crops(tiles[i:i + 64], varied=False))) for i in range(0, len(tiles), 64)]
        chance, guess = torch.cat(said).flatten(1)[:, :len(CLASSES)].softmax(1).max(1)
        right, marked = guess == torch.tensor([p.label for p in tiles]), chance < UNMARKED
        shares.append(f"{maker} {right.sum()}/{len(tiles)}, marked {(marked & ~right).sum()} wrong and {(marked & right).sum()} right")
    net.train()
    return "; ".join(shares)


def export(work: Path, stage: int, weights: Path) -> dict[str, list[float]]:
    """Writes a stage's weights, and returns what each network says of a fixed picture."""
    content, said = b"tingpai reader 1\n", {}
    for name, net in (("finder", nets.finder()), ("namer", nets.namer())):
        net.load_state_dict(torch.load(work / f"{name}.{stage}.pt")[0])
        written, rounded = nets.exported(net)
        content += written
        ripples = (torch.arange(nets.CROP * nets.CROP * 3) * 0.37).double().sin().float().view(1, nets.CROP, nets.CROP, 3)
        said[name] = [round(n, 4) for n in rounded(ripples.permute(0, 3, 1, 2)).permute(0, 2, 3, 1).flatten().tolist()]
    weights.write_bytes(content)
    return said


def main(step: str, public: Path, work: Path) -> None:
    torch.set_num_threads(1)  # so that a seed gives the same weights on any number of cores
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    work.mkdir(parents=True, exist_ok=True)
    if step == "namer":
        namer, patches = nets.namer(), kept(work / "patches.pickle", lambda: gather_patches(public, work))
        train(namer, work / step, NAMER_STAGES, patches,
              lambda batch, _stage, _dice: batches.naming_loss(namer, batch), lambda: named_rightly(namer, patches, 8))
        namer.load_state_dict(torch.load(work / "namer.0.pt")[0])
        print("Before it saw these makers:", named_rightly(namer, patches, 1))
    elif step == "finder":
        finder, views = nets.finder(), kept(work / "scenes.pickle", lambda: gather_scenes(public))
        train(finder, work / step, FINDER_STAGES, views,
              lambda batch, stage, dice: batches.finding_loss(finder, batch, *FINDER_WINDOWS[stage], dice), lambda: "")
    else:
        static = Path(__file__).parent.parent
        export(work, 0, work / "first-stage.bin")
        said = export(work, 1, static / "reader.bin")
        (static.parent / "internal/photo/testdata/pytorch.json").write_text(json.dumps(said, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]))
