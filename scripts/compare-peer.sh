#!/usr/bin/env bash
# Measures Turncoat beside another engine, taking turns in one run, and prints the ratios.
#
# usage: compare-peer.sh edax EDAX               perft 11
#        compare-peer.sh scrzebra SCRZEBRA OBF   exact solving of each position in OBF, on one thread and on two
#        compare-peer.sh zebra ZEBRA [GAMES]     a match at about 200 ms a move
#        compare-peer.sh rhino GTP_RHINO [GAMES] a match at 100 ms a move against its top level
#
# TURNCOAT_CLI names our binary, if it is not target/release/turncoat-cli.
set -euo pipefail

here=$(dirname "$(realpath "$0")")
ours=$(realpath "${TURNCOAT_CLI:-$here/../target/release/turncoat-cli}")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# timed NAME COMMAND...: adds the command's processor time and elapsed time to a list, and keeps its output.
timed() {
    local TIMEFORMAT='%U %S %R'
    if ! { time "${@:2}" >>"$work/$1.out" 2>&1; } 2>>"$work/$1.times"; then
        printf '%s failed:\n%s\n' "$2" "$(tail -n 5 "$work/$1.out")" >&2
        exit 1
    fi
}

processor_time() { awk '{ sum += $1 + $2 } END { print sum }' "$work/$1.times"; }
elapsed_time() { awk '{ sum += $3 } END { print sum }' "$work/$1.times"; }

ratio() {
    awk -v what="$1" -v a="$2" -v b="$3" 'BEGIN { printf "%s: %.2f s / %.2f s = %.2f\n", what, a, b, a / b }'
}

# Edax counts every depth in turn, so its time is the processor time that it reports for the last.
compare_perft() {
    cd "$(dirname "$1")"
    for _ in 1 2 3 4 5; do
        timed ours "$ours" perft 11
        timed peer "$1" -n 1 -l 1 -book-usage off <<<'perft 11'
    done
    local peer_time
    peer_time=$(awk -F, '$1 + 0 == 11 { split($8, t, ":"); sum += 60 * t[1] + t[2] } END { print sum }' "$work/peer.out")
    ratio 'perft 11 five times, processor time, Turncoat / Edax' "$(processor_time ours)" "$peer_time"
}

compare_solving() {
    local positions board side
    positions=$(realpath "$2")
    cd "$work"
    ln -s "$(dirname "$1")/coeffs2.bin" .
    while read -r board side _; do
        echo "$board ${side%;}" >position
        timed one "$ours" solve position --threads 1 --json
        timed peer "$1" -n 1 -b 0 -e 0 -script position solved
        timed two "$ours" solve position --threads 2 --json
        tail -n 1 one.out
    done <"$positions"
    grep -o '"nodes":[0-9]*' one.out | awk -F: '{ sum += $2 } END { printf "nodes on one thread: %.0f\n", sum }'
    ratio 'processor time, Turncoat / Zebra' "$(processor_time one)" "$(processor_time peer)"
    ratio 'elapsed time, one thread / two' "$(elapsed_time one)" "$(elapsed_time two)"
    ratio 'processor time, two threads / one' "$(processor_time two)" "$(processor_time one)"
}

if (($# < 2)); then
    sed -n '4,9s/^# \?//p' "$0" >&2
    exit 2
fi
peer=$(realpath "$2")
case $1 in
    edax) compare_perft "$peer" ;;
    scrzebra) compare_solving "$peer" "${3:?name a file of positions}" ;;
    zebra) "$ours" match champion "gtp:'$here/zebra-gtp.sh' '$peer' 4" --games "${3:-200}" --movetime 200 --no-book ;;
    # Rhino can think for minutes over one endgame.
    rhino) "$ours" match champion "gtp:'$peer' -l 5" --games "${3:-40}" --movetime 100 --timeout 1800 ;;
    *) echo "no such comparison: $1" >&2 && exit 2 ;;
esac
