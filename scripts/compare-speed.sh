#!/usr/bin/env bash
# Measures the optimised game beside the floor program and ioquake3, on a display of its own, and
# prints the figures of docs/performance.md. It takes about twenty minutes, on an otherwise idle Linux.
set -euo pipefail
export LC_ALL=C

SIZE=1280x720
LAUNCHES=9
ROUNDS=5
QUAKE_FRAMES=200

CDPATH='' cd "$(dirname "$0")/.."
source scripts/desktop.sh
source scripts/packages.sh

install_missing play test peer

cmake --preset release >/dev/null
cmake --build --preset release
cmake --preset test >/dev/null
cmake --build --preset test --target benchmark_floor

boardwalk=$PWD/build/boardwalk
floor=$PWD/build/test/tests/benchmark_floor
check_size=$PWD/scripts/check-size.sh
games=$(basename -a src/games/*/)
work=$(mktemp -d)
cp -r tests/fixtures/format-1 "$work/data"
cd "$work"
trap 'kill $(jobs -p) 2>/dev/null; wait' EXIT

fail() {
    echo "$*. The files are in $work" >&2
    exit 1
}

median() {
    sort -n "$1" | awk '{ values[NR] = $1 } END { print values[int((NR + 1) / 2)] }'
}

# report NAME UNIT OURS THEIRS, of which the last two are files of readings.
report() {
    awk -v name="$1" -v unit="$2" -v ours="$(median "$3")" -v theirs="$(median "$4")" \
        'BEGIN { printf "%-40s %6.1f / %6.1f %s = %.2f\n", name, ours, theirs, unit, ours / theirs }'
}

# time_launch NAME LINE ARG... notes how long the program took to say LINE, and leaves it running.
time_launch() {
    local began
    began=$(now_ms)
    launch "${@:3}"
    # Polling would take a core from it.
    sleep 1
    await grep -q "$2" said
    awk -v line="$2" -v began="$began" '$0 ~ line { print $1 - began; exit }' said >>"$1.launch"
}

note_memory() {
    awk '$1 == "VmRSS:" { print $2 * 1024 / 1e6 }' "/proc/$game/status" >>"$1.memory"
}

stop() {
    kill "$game"
    await_exit
}

launch_each() {
    boardwalk=$floor time_launch floor ready
    note_memory floor
    stop
    for id in $games; do
        time_launch "$id" 'phase: waiting' "$id" --data-dir data --size $SIZE
        if [[ $id == gallery ]]; then
            xdotool key Return
            await phase_is playing
            sleep 1
            note_memory "$id"
        fi
        stop
    done
}

# It spawns in a different place each time. The first half of its frames include the loading.
time_quake() {
    /usr/games/openarena +set net_enabled 0 +set s_initsound 0 +set cl_renderer opengl1 \
        +set r_fullscreen 0 +set r_mode -1 +set r_customwidth ${SIZE%x*} \
        +set r_customheight ${SIZE#*x} +set com_maxfps 0 +set com_speeds 1 \
        +map oa_dm1 +wait $((4 * QUAKE_FRAMES)) +quit >quake.log 2>&1 </dev/null
    sed -n 's/.*frame:.* all: *\([0-9]*\).*/\1/p' quake.log | tail -n $QUAKE_FRAMES >>quake.frame
    test -s quake.frame || fail "ioquake3 drew nothing"
}

# time_gallery QUALITY
time_gallery() {
    "$boardwalk" benchmark gallery --data-dir data --quality "$1" | grep '^gallery' | tee rows
    awk -v quality="$1" '/^gallery-/ { print $NF >>(quality "." $1) }' rows
    grep '^gallery ' rows >row
    awk '{ print $2 }' row >>"$1.frame"
    awk '{ print $3 }' row >>"$1.slow"
    awk '{ print $5 }' row >>"$1.floor"
}

open_desktop 1400x800

# The first launches fill the shader cache.
launch_each
rm ./*.launch ./*.memory
for ((i = 0; i < LAUNCHES; i++)); do
    launch_each
done

"$boardwalk" benchmark --data-dir data --quality low

echo
echo "The gallery at low and then at medium, taking turns with ioquake3:"
for ((i = 0; i < ROUNDS; i++)); do
    time_gallery low
    time_gallery medium
    time_quake
done

echo
report "Gallery frame, low / the floor's" ms low.frame low.floor
report "Gallery frame, low: 99th / median" ms low.slow low.frame
report "Gallery frame, medium / ioquake3's" ms medium.frame quake.frame
report "Memory in the gallery / the floor's" MB gallery.memory floor.memory
for readings in {low,medium}.gallery-*; do
    echo "$readings / the Classic hall's: $(median "$readings"), at most $(sort -n "$readings" | tail -1)"
done
for id in $games; do
    report "Launch, $id / the floor's" ms "$id.launch" floor.launch
done
"$check_size" "$boardwalk"
