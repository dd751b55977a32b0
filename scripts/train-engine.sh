#!/usr/bin/env bash
# Trains the engine's weights from nothing, in DIR, and copies them into the source tree. It resumes if interrupted.
#
# usage: train-engine.sh DIR
#
# TURNCOAT_CLI names our binary, if it is not target/release/turncoat-cli.
set -euo pipefail

root=$(dirname "$(realpath "$0")")/..
cli=${TURNCOAT_CLI:-$root/target/release/turncoat-cli}
dir=${1:?usage: train-engine.sh DIR}

# train SIZE GOAL FLAGS...
train() {
    local flags=(--size "$1" "${@:3}")
    [[ $2 == fewest ]] && flags+=(--anti)
    "$cli" train "$dir/$1-$2" "${flags[@]}"
    cp "$dir/$1-$2/weights.bin" "$root/crates/engine/weights/$1-$2.bin"
}

train 8 most --rounds 3 --games 5000 --depth 2 --exact 8 --memory 1
train 8 most --rounds 5 --games 20000 --depth 2 --exact 10
train 8 most --rounds 6 --games 60000 --depth 4 --exact 12
train 8 most --rounds 7 --games 11000 --depth 4 --exact 12 --memory 3
train 8 most --rounds 8 --games 40000 --depth 3 --exact 11 --memory 3
train 8 most --rounds 9 --games 40000 --depth 4 --exact 12 --memory 4
train 8 most --rounds 10 --games 250000 --depth 4 --exact 12 --memory 1

# The net is fitted afresh in each round.
net() { "$cli" train "$dir/net" --net "$dir/8-most/weights.bin" "$@"; }
net --rounds 1 --games 100000 --depth 3 --exact 13 --passes 2
net --rounds 2 --games 300000 --depth 3 --exact 13 --passes 2 --memory 1
net --rounds 3 --games 600000 --depth 3 --exact 13 --passes 2
net --rounds 4 --games 400000 --depth 3 --exact 13 --passes 2
net --rounds 5 --games 150000 --depth 3 --exact 13 --passes 2 --memory 3
net --rounds 6 --games 350000 --depth 3 --exact 13 --passes 3 --memory 4
cp "$dir/net/net.bin" "$root/crates/engine/weights/net.bin"

train 8 fewest --rounds 6 --games 5000 --depth 1 --exact 8

for goal in most fewest; do
    train 4 $goal --rounds 6 --games 2000 --depth 1 --exact 8
    train 6 $goal --rounds 6 --games 4000 --depth 1 --exact 8
done

# A game on a larger board has more positions to learn from, and takes longer.
for size in 10 12 14 16; do
    for goal in most fewest; do
        train $size $goal --rounds 6 --games $((14000 / size)) --depth 1 --exact 6
    done
    train $size fewest --rounds 8 --games $((70000 / size)) --depth 1 --exact 6
    train $size fewest --rounds 9 --games 8000 --depth 1 --exact 6 --memory 1
    train $size fewest --rounds 10 --games 5000 --depth 2 --exact 8 --memory 1
done
for size in 10 12 14; do
    train $size most --rounds 9 --games $((100000 / size)) --depth 1 --exact 6
    train $size most --rounds 10 --games $((100000 / size)) --depth 2 --exact 8
    train $size most --rounds 13 --games 20000 --depth 1 --exact 6 --memory 1
    train $size most --rounds 14 --games $((2200000 / size / size)) --depth 2 --exact 8 --memory 1
done
train 16 most --rounds 9 --games 15000 --depth 1 --exact 6
train 16 most --rounds 10 --games 10000 --depth 2 --exact 8
train 16 most --rounds 13 --games 20000 --depth 1 --exact 6 --memory 1
train 16 most --rounds 15 --games 12000 --depth 2 --exact 8 --memory 1
