#!/usr/bin/env bash
# scripts/check-modules.sh [ROOT]
# Holds the src/ and include/ of ROOT, by default this project, to the table in modules.awk.
set -euo pipefail

scripts=$(CDPATH='' cd "$(dirname "$0")" && pwd)
CDPATH='' cd "${1:-$scripts/..}"

games=$(find src/games -mindepth 1 -maxdepth 1 -type d -exec basename {} \; | tr '\n' ' ')
find src include -name '*.[ch]' -exec awk -v games="$games" -f "$scripts/modules.awk" {} + >&2
