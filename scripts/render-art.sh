#!/usr/bin/env bash
# Renders each SVG in assets/ to the PNG beside it, and the packages' icons. These are committed, so
# that building needs none of this: rsvg-convert, pngquant, optipng, png2icns, ImageMagick, and the
# Lato and Lobster Two fonts installed.
#
# Usage: scripts/render-art.sh [SVG]...    Only these, by their paths from the project's root.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."

# render SOURCE PICTURE [OPTION...]
render() {
    rsvg-convert "$1" --output "$2" "${@:3}"
    # The program embeds every picture, and a palette makes one a third of the size. Wide gradients
    # need dithering, and a small prize needs only 128 colours. Other pictures keep full colour.
    case $1 in
    assets/*/booth.svg | assets/snail/creatures.svg | assets/snail/reef.svg | \
        assets/gallery/icons.svg | assets/gallery/marks.svg | assets/party/* | assets/prizes/ball-*)
        pngquant --force --output "$2" "$2"
        ;;
    assets/gallery/looks/* | assets/gallery/map/* | assets/gallery/venues/*)
        pngquant --nofs --force --output "$2" "$2"
        ;;
    assets/prizes/*)
        pngquant --nofs --force --output "$2" 128 "$2"
        ;;
    esac
    optipng -quiet -strip all "$2"
}

if (($# > 0)); then
    for source; do
        render "$source" "${source%.svg}.png"
    done
    exit
fi

find assets -name '*.svg' | while read -r source; do
    render "$source" "${source%.svg}.png"
done

icons=$(mktemp -d)
trap 'rm -rf "$icons"' EXIT
for size in 16 32 48 128 256 512; do
    render assets/icon.svg "$icons/icon-$size.png" --width "$size"
done
cp "$icons"/icon-{48,256}.png cmake/packaging
for size in 192 512; do
    render assets/icon.svg "cmake/packaging/web-$size.png" --width "$size"
done
# A phone cuts this one to a shape of its own.
render assets/icon.svg cmake/packaging/web-maskable.png --width 352 --left 80 --top 80 \
    --page-width 512 --page-height 512 --background-color '#14213D'
png2icns cmake/packaging/boardwalk.icns "$icons"/*.png >/dev/null
convert "$icons"/icon-{256,48,32,16}.png cmake/packaging/boardwalk.ico
