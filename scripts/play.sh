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
    # Every time, so that a library that has been installed since is found. After a failure CMake
    # must also forget which headers were missing.
    cmake --preset release || { rm -f build/CMakeCache.txt && exit 1; }
    cmake --build --preset release
) >&2 </dev/null

exec "$root/build/boardwalk" "$@"
