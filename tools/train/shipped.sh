#!/bin/sh
# Every step from the weights of release 8dd2ee7 to those shipped. Run it from the root of a clone, with the project's
# Python on the path. The networks for trumps pass through unchanged.
set -eu
weights=whist/ai/expert/weights.npz
steps=$(mktemp -d)
trap 'rm -r "$steps"' EXIT

git show "8dd2ee7:$weights" >"$steps/release.npz"
python -m tools.train.transplant "$steps/release.npz" --out "$steps/0.npz"
python -m tools.train --no-trumps --jobs 1 --resume "$steps/0.npz" --out "$steps/1.npz" \
    --deals 102400 --rate 0.007 --last-rate 0.005 --tutored 0 --seed 21
python -m tools.train --no-trumps --jobs 1 --resume "$steps/1.npz" --out "${1:-$weights}" \
    --deals 51200 --rate 0.005 --tutored 96 --seed 22
