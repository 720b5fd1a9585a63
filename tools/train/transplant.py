"""Begin the no-trump networks afresh, as copies of those for trumps. Much about a plain suit carries over."""

import argparse
from pathlib import Path

import numpy as np

from whist.ai.expert.mind import SHAPES, WEIGHTS, Mind


def transplant(path: Path) -> Mind:
    """The weights at `path`, which need have no no-trump networks. The copies lose their view of the trump suit."""
    with np.load(path, allow_pickle=False) as stored:
        return Mind(
            {
                name: {
                    layer: stored[f"{name.removeprefix('no_trump_')}.{layer}"][:, -columns:].astype(np.float32)
                    for layer, (_, columns) in layers.items()
                }
                for name, layers in SHAPES.items()
            }
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train.transplant", description=__doc__)
    parser.add_argument("weights", type=Path, help="whose networks for trumps are kept and copied")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    args = parser.parse_args()
    transplant(args.weights).save(args.out)


if __name__ == "__main__":
    main()
