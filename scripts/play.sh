#!/usr/bin/env bash
# scripts/play.sh [ARG...]
# Installs what is missing, builds build/boardwalk, and runs it with the arguments.
set -euo pipefail

root=$(CDPATH='' cd "$(dirname "$0")/.." && pwd)
source "$root/scripts/packages.sh"

install_missing play

# The game keeps the caller's working directory, stdin and stdout.
(
    cd "$root"
    [[ -f build/build.ninja ]] || cmake --preset release
    cmake --build --preset release
) >&2 </dev/null

exec "$root/build/boardwalk" "$@"
