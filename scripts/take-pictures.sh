#!/usr/bin/env bash
# Takes the pictures in docs/. A bot plays each game to a chosen moment (tests/fixtures/pose.c), and
# the real program resumes it on a display of its own, where F12 is pressed. Linux only.
set -euo pipefail
export LC_ALL=C

SIZE=1280x720

CDPATH='' cd "$(dirname "$0")/.."
source scripts/desktop.sh
source scripts/packages.sh

install_missing play test pictures

cmake --preset test >/dev/null
cmake --build --preset test --target boardwalk pose

root=$PWD
work=$(mktemp -d)
cd "$work"
trap 'kill $(jobs -p) 2>/dev/null; wait' EXIT

fail() {
    echo "${picture:-The desktop}: $*. The files are in $work" >&2
    exit 1
}

# open_game PICTURE [GAME], with $language and the lines of $settings in its settings.ini.
open_game() {
    picture=$1
    mkdir "$picture"
    printf '[game]\ncountdown = 0\nlanguage = %s\n%b' "${language:-en}" "${settings:-}" >"$picture/settings.ini"
    if [[ ! $picture =~ ^(pier|japanese|accessibility)$ ]]; then
        "$root/build/test/tests/pose" "$picture" "$picture" || fail "the bot failed"
    fi
    launch "${@:2}" --data-dir "$picture" --windowed --size $SIZE --quality high
    await phase_is 'menu|waiting'
}

# resume PICTURE [GAME]
resume() {
    open_game "$1" "${2:-$1}"
    xdotool key Return
    await phase_is playing
}

# press KEY... allows for the animation that follows, which no phase marks.
press() {
    xdotool key "$@" sleep 2
}

take_picture() {
    xdotool key F12
    await test -d "$picture/screenshots"
    # The game finishes the file before it exits.
    kill "$game"
    await_exit || fail "the game failed"
    pngquant --speed 1 --strip --force --output "$root/docs/$picture.png" "$picture"/screenshots/*
    echo "docs/$picture.png"
}

open_desktop 1920x1080

open_game pier
press Right Right
take_picture

language=ja open_game japanese
press Right
take_picture

settings='[display]\ninterface_scale = 150\n[accessibility]\nhigh_contrast = on\n' open_game accessibility
press Tab Tab Tab Tab Tab Tab Tab Tab Tab Return Down
take_picture

open_game midway gallery
press Right Right Return
take_picture

for venue in "$root"/assets/gallery/venues/*/; do
    resume "$(basename "$venue")" gallery
    take_picture
done

resume party gallery
take_picture

open_game podium gallery
press Shift_L
take_picture

open_game calendar
press Up Return
take_picture

open_game shelf
press Right Right Right Right Right Return
take_picture

resume range
take_picture

open_game progress range
take_picture

resume snail
take_picture

resume bubbles
press Return
take_picture

resume slide
press h
take_picture

rm -rf "$work"
