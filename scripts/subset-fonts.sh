#!/usr/bin/env bash
# Cuts Noto Sans CJK down to the characters of the Japanese, Korean and Chinese catalogues, as
# third_party/fonts has them. Run it after changing one of those.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."
source scripts/packages.sh

install_missing fonts

# cut_down FILE FACE OPTION...
cut_down() {
    /usr/bin/python3 -m fontTools.subset /usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc \
        --font-number="$2" "${@:3}" \
        --no-hinting --desubroutinize --layout-features= --drop-tables+=BASE,VORG,vhea,vmtx \
        --no-recalc-timestamp --output-file="third_party/fonts/$1.otf"
}

# subset LANGUAGE FACE OWN_NAME [RANGES]
subset() {
    cut_down "NotoSans-$1" "$2" --text="$3" --unicodes="${4:-3000}" \
        --text-file=<(LC_ALL=C.UTF-8 grep -oP '[^\x{0}-\x{2FFF}]' "assets/po/$1.po")
}

# All the kana, so that most Japanese names need no other font.
subset ja 0 日本語 3001-3002,300C-300D,3041-3096,30A1-30FC
subset ko 1 한국어
subset zh_CN 2 简体中文

# A browser shows the list of languages before it has any of those.
cut_down NotoSansNames 0 --text=日本語한국어简体中文
