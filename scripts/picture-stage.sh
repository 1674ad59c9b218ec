#!/usr/bin/env bash
# picture-stage.sh ID|FILE FOLDER SECONDS...: takes a picture of the expert's game at each of those
# moments, in the real program on a display of its own, as FOLDER/SECONDS.png. Linux only. Build the
# test preset's `boardwalk` and `film` first. SIZE and QUALITY may be set.
set -euo pipefail
export LC_ALL=C

if (($# < 3)); then
    echo "usage: $0 ID|FILE FOLDER SECONDS..." >&2
    exit 2
fi

root=$(CDPATH='' cd "$(dirname "$0")/.." && pwd)
mkdir -p "$2"
pictures=$(realpath "$2")
work=$(mktemp -d)
"$root/build/test/tests/film" "$1" expert "$work" "${@:3}" >/dev/null

cd "$root"
source scripts/desktop.sh
cd "$work"
trap 'kill $(jobs -p) 2>/dev/null; wait' EXIT

fail() {
    echo "$*. The files are in $work" >&2
    exit 1
}

open_desktop 1920x1080
for seconds in "${@:3}"; do
    printf '[game]\ncountdown = 0\n' >"$seconds/settings.ini"
    launch gallery --data-dir "$seconds" --windowed --size "${SIZE:-960x540}" \
        --quality "${QUALITY:-low}"
    await phase_is waiting
    xdotool key Return
    await phase_is playing
    xdotool key F12
    await test -d "$seconds/screenshots"
    # The game finishes the file before it exits.
    kill "$game"
    await_exit || fail "the game failed"
    mv "$seconds"/screenshots/* "$pictures/$seconds.png"
    echo "$pictures/$seconds.png"
done

rm -rf "$work"
