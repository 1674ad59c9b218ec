#!/usr/bin/env bash
# scripts/check-translations.sh [ROOT]
# Fails on text that bypasses the catalogues, and on a translation that is missing, stale or has a
# wrong placeholder. ROOT is by default this project.
set -euo pipefail

scripts=$(CDPATH='' cd "$(dirname "$0")" && pwd)
CDPATH='' cd "${1:-$scripts/..}"
# shellcheck source=scripts/messages.sh
source "$scripts/messages.sh"

fail() {
    echo "$1" >&2
    exit 1
}

find src/{art,screens,shell,ui} src/games/*/view include/boardwalk/games -name '*.[ch]' -print0 |
    LC_ALL=C xargs -0 awk -f "$scripts/unmarked-text.awk" >&2

mkdir -p build
print_template | diff -u assets/po/boardwalk.pot - >&2 ||
    fail "The messages have changed. Run scripts/update-translations.sh, and translate them."

for catalogue in assets/po/*.po; do
    msgfmt --check --output-file=/dev/null "$catalogue"
    msgcmp "$catalogue" assets/po/boardwalk.pot || fail "$catalogue is not fully translated."
    msgcmp --use-untranslated assets/po/boardwalk.pot "$catalogue" ||
        fail "$catalogue has messages that are no longer used."
done
