#!/usr/bin/env bash
# Renders each SVG in assets/ to the PNG beside it, and the packages' icons. These are committed, so
# that building needs none of this: rsvg-convert, optipng, png2icns, ImageMagick, and the Lato and
# Lobster Two fonts installed.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."

# render SOURCE PICTURE [OPTION...]
render() {
    rsvg-convert "$1" --output "$2" "${@:3}"
    optipng -quiet -strip all "$2"
}

find assets -name '*.svg' | while read -r source; do
    render "$source" "${source%.svg}.png"
done

icons=$(mktemp -d)
trap 'rm -rf "$icons"' EXIT
for size in 16 32 48 128 256 512; do
    render assets/icon.svg "$icons/icon-$size.png" --width "$size"
done
cp "$icons"/icon-{48,256}.png cmake/packaging
png2icns cmake/packaging/boardwalk.icns "$icons"/*.png >/dev/null
convert "$icons"/icon-{256,48,32,16}.png cmake/packaging/boardwalk.ico
