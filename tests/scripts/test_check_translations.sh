#!/usr/bin/env bash
# Gives check-translations.sh a small project, and then each fault that it must find in it.
set -euo pipefail

root=$(CDPATH='' cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
source "$root/scripts/messages.sh"

make_project() {
    rm -rf ./*
    mkdir -p src/{art,screens,shell,ui,games/a/view} include/boardwalk/games assets/po build
    echo 'assets/*.json name stage' >assets/po/content.txt
    echo '{"name": "Ducks"}' >assets/ducks.json
    echo 'void f(void) { show(tr_format("Turn {number}", arg_int(1))); }' >src/screens/page.c
    print_template >assets/po/boardwalk.pot
    {
        sed '/^$/q' "$root/assets/po/de.po"
        printf '#, python-brace-format\nmsgid "Turn {number}"\nmsgstr "Zug {number}"\n\n'
        printf 'msgctxt "stage"\nmsgid "Ducks"\nmsgstr "Enten"\n'
    } >assets/po/de.po
}

# expect_fault WORDS FILE SED_SCRIPT
expect_fault() {
    make_project
    sed -i "$3" "$2"
    if "$root/scripts/check-translations.sh" "$work" >log 2>&1 || ! grep -q "$1" log; then
        cat log >&2
        echo "check-translations.sh did not say \"$1\" after $3" >&2
        exit 1
    fi
}

make_project
"$root/scripts/check-translations.sh" "$work"

expect_fault 'not marked' src/screens/page.c 's/show(/show("Hello", /'
expect_fault 'not localised' src/screens/page.c 's/show(/show(phrase("%.1f", x), /'
expect_fault 'messages have changed' src/screens/page.c 's/Turn/Round/'
expect_fault 'messages have changed' assets/ducks.json 's/Ducks/Geese/'
expect_fault 'not fully translated' assets/po/de.po 's/"Enten"/""/'
expect_fault 'not fully translated' assets/po/de.po 's/^#, /#, fuzzy, /'
expect_fault 'no longer used' assets/po/de.po 's/"Enten"/&\n\nmsgid "Old"\nmsgstr "Alt"/'
expect_fault 'format specification' assets/po/de.po 's/Zug {number}/Zug {nummer}/'
