#!/usr/bin/env bash
# Brings the template and the catalogues in assets/po up to date with the source. A message that is
# new is left empty, and one that has changed is marked fuzzy, for a translator to mend.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."
source scripts/messages.sh

mkdir -p build
print_template >assets/po/boardwalk.pot
for catalogue in assets/po/*.po; do
    msgmerge --quiet --no-location "$@" "$catalogue" assets/po/boardwalk.pot |
        msgattrib --no-obsolete --no-location --width=100 >build/merged.po
    mv build/merged.po "$catalogue"
done
