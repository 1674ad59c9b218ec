#!/usr/bin/env bash
# scripts/check-modules.sh [ROOT]
# Holds the source of ROOT, by default this project, to the table in modules.awk.
set -euo pipefail

scripts=$(CDPATH='' cd "$(dirname "$0")" && pwd)
CDPATH='' cd "${1:-$scripts/..}"

awk -f "$scripts/modules.awk" </dev/null >&2
