#!/usr/bin/env bash
# Lets `turncoat-cli match` play Zebra, which speaks no GTP: on one thread, with no book, under its own clock.
#
# usage: zebra-gtp.sh ZEBRA SECONDS
#   ZEBRA    its binary, with coeffs2.bin beside it
#   SECONDS  what Zebra may spend on a whole game
#
# Zebra prompts only on a terminal, so it runs under util-linux's `script`.
set -u

zebra=$(realpath "${1:?usage: zebra-gtp.sh ZEBRA SECONDS}")
# Zebra keeps ten seconds of its clock in reserve.
clock=$((${2:?usage: zebra-gtp.sh ZEBRA SECONDS} + 10))
work=$(mktemp -d)
trap 'end_game; rm -rf "$work"' EXIT
cd "$work" && ln -s "$(dirname "$zebra")/coeffs2.bin" . || exit 1

moves=()   # the game, as the controller knows it
sheet=()   # the game, as Zebra last wrote it down
process=''

end_game() {
    [[ $process ]] && kill "$process" 2>/dev/null
    process='' moves=() sheet=()
}

# Zebra takes a side, after the moves so far. From depth 60 up it obeys the clock.
start_game() {
    local levels='0 60 60 60' IFS=''
    [[ $1 == [bB]* ]] && levels='60 60 60 0'
    local flags="-b 0 -n 1 -e 0 -r 0 -l $levels -time $clock 0 $clock 0 -seq '${moves[*]}'"
    # The shell would warn that the last game's process is still on its way out.
    { coproc ZEBRA { exec script -qc "${zebra@Q} $flags" /dev/null; }; } 2>/dev/null
    process=$ZEBRA_PID
    exec 3<&"${ZEBRA[0]}" 4>&"${ZEBRA[1]}"
    tell ''
}

# The blank lines answer Zebra whenever it asks its opponent to acknowledge a pass.
tell() {
    printf '%s\n\n\n\n\n\n\n\n\n\n\n\n' "$1" >&4
    local text word words
    while IFS='' read -r -d ':' text <&3 && [[ $text != *' move' ]]; do :; done
    sheet=()
    read -r -d '' -a words <current.mov
    for word in "${words[@]}"; do
        [[ $word == [a-h][1-8] ]] && sheet+=("$word")
    done
}

# Zebra hears of a move only now, so that all its thinking is timed as its own.
genmove() {
    [[ $process ]] || start_game "$1"
    local known
    while known=${#sheet[@]} && ((known < ${#moves[@]})); do
        tell "${moves[known]}"
        ((${#sheet[@]} > known)) || exit 1
    done
    answer=${sheet[${#moves[@]}]:-pass}
    moves+=("$answer")
}

while read -r command side square; do
    answer=''
    case $command in
        clear_board) end_game ;;
        play) moves+=("${square,,}") ;;
        genmove) genmove "$side" ;;
    esac
    printf '= %s\n\n' "$answer"
    [[ $command == quit ]] && break
done
