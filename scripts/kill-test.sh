#!/usr/bin/env bash
# scripts/kill-test.sh [COUNT [STAGE]...]
# Plays the gallery on a display of its own, and kills it at COUNT random moments, 200 by default,
# in each stage or mode that is named, and by default in the Classic tour. No save may be unreadable,
# no kill may lose over a second of play, and the replay must verify after each orderly exit in
# between. Linux only.
set -euo pipefail
export LC_ALL=C

count=${1:-200}
stages=("${@:2}")
((${#stages[@]} > 0)) || stages=(classic)
if [[ ! $count =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: $0 [COUNT [STAGE]...]" >&2
    exit 2
fi

MOST_LOST_MS=1000
KILLS_PER_CHECK=10

CDPATH='' cd "$(dirname "$0")/.."
source scripts/desktop.sh
source scripts/packages.sh

install_missing play test json

cmake --preset test >/dev/null
cmake --build --preset test --target boardwalk

work=$(mktemp -d)
cd "$work"
trap 'kill $(jobs -p) 2>/dev/null; wait' EXIT

fail() {
    echo "$stage, kill $((kills + 1)): $*. The files are in $work" >&2
    exit 1
}

sleep_up_to_ms() {
    sleep "$((RANDOM % $1))e-3"
}

launch_gallery() {
    launch gallery --data-dir data --windowed --size 640x360
}

# A level's end, or a retry, takes more than one press.
press_on() {
    if phase_is waiting; then
        xdotool key Return sleep 0.1
    fi
    phase_is playing
}

play_a_while() {
    local turns=(Left Right Up Down a d)
    await press_on
    xdotool keydown space keydown "${turns[RANDOM % ${#turns[@]}]}" sleep 0.1 \
        keyup Left keyup Right keyup Up keyup Down
    sleep_up_to_ms 2500
}

# Returns the game's exit status.
reap() {
    local status=0
    await_exit || status=$?
    xdotool keyup space keyup a keyup d
    return $status
}

# Sets `seed` and `saved_ms`.
read_status() {
    if ! "$boardwalk" status --data-dir data >status.json 2>complaints || [[ -s complaints ]]; then
        fail "$(<complaints)"
    fi
    read -r seed saved_ms < <(jq -r \
        '.games.gallery | "\(.seed) \((.played_seconds // 0) * 1000 | round)"' status.json)
}

# played_ms END prints how long the game said that it was in play.
played_ms() {
    awk -v end="$1" '
        $2 == "phase:" { total += since ? $1 - since : 0; since = $3 == "playing" ? $1 : 0 }
        END { print total + (since ? end - since : 0) }' said
}

# The files are busiest just after a pause or a request to quit.
kill_once() {
    local seed_before=$seed saved_before_ms=$saved_ms moment=$((RANDOM % 8)) end_ms lost_ms
    launch_gallery
    case $moment in
    0) sleep_up_to_ms 600 ;;
    1) play_a_while && xdotool key Escape && sleep_up_to_ms 30 ;;
    2) play_a_while && kill -TERM "$game" && sleep_up_to_ms 30 ;;
    *) play_a_while ;;
    esac
    kill -KILL "$game" 2>/dev/null || ((moment == 2)) || fail "the game ended by itself"
    end_ms=$(now_ms)
    reap || true
    read_status
    [[ $seed == "$seed_before" ]] || saved_before_ms=0
    lost_ms=$((saved_before_ms + $(played_ms "$end_ms") - saved_ms))
    ((lost_ms <= MOST_LOST_MS)) || fail "$lost_ms ms of play were lost"
    worst_ms=$((lost_ms > worst_ms ? lost_ms : worst_ms))
}

check_replay() {
    local verdict replay_seconds
    launch_gallery
    play_a_while
    kill -TERM "$game"
    reap || fail "an orderly exit failed"
    read_status
    verdict=$("$boardwalk" replay data/replays/gallery-latest.replay --verify) ||
        fail "the replay does not verify"
    replay_seconds=$(grep -oE '[0-9.]+ s,' <<<"$verdict")
    awk -v replay="${replay_seconds% s,}" -v saved="$saved_ms" \
        'BEGIN { exit (replay * 1000 - saved) ^ 2 > 100 }' || fail "the replay is not the whole run"
    echo "$stage: $kills kills, the worst of which lost $worst_ms ms. ${verdict##*/}"
}

# Later launches go on from wherever play has led.
begin_stage() {
    rm -rf data
    launch gallery --stage "$stage" --data-dir data --windowed --size 640x360
    play_a_while
    kill -TERM "$game"
    reap || fail "an orderly exit failed"
    read_status
}

open_desktop 800x600
for stage in "${stages[@]}"; do
    kills=0 worst_ms=0
    begin_stage
    while ((kills < count)); do
        kill_once
        kills=$((kills + 1))
        if ((kills % KILLS_PER_CHECK == 0 || kills == count)); then
            check_replay
        fi
    done
done
rm -rf "$work"
