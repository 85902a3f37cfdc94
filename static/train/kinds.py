"""What the namer can say. internal/photo reads its outputs in this order."""

KINDS = [f"{rank}{suit}" for suit in "mps" for rank in range(1, 10)] + [f"{rank}z" for rank in range(1, 8)]
FLOWERS = [f"{rank}f" for rank in range(1, 9)]
RED_FIVES = ["0m", "0p", "0s"]
CLASSES = [*KINDS, *FLOWERS, "no tile"]
NO_TILE = len(CLASSES) - 1
RED = len(CLASSES)  # a further output, which says whether a five is red


def class_of(kind: str) -> int:
    return CLASSES.index(kind.replace("0", "5"))
