#!/usr/bin/env bash
# Renders each SVG in assets/ to the PNG beside it. The PNGs are committed, so that building needs
# none of this: rsvg-convert, optipng, and the Lato and Lobster Two fonts installed.
set -euo pipefail
cd "$(dirname "$0")/.."

find assets -name '*.svg' | while read -r source; do
    picture=${source%.svg}.png
    rsvg-convert "$source" --output "$picture"
    optipng -quiet -strip all "$picture"
done
