#!/usr/bin/env bash
# scripts/test.sh [test|sanitize|threads]
# Installs what is missing, builds that preset, and runs its tests without a screen.
set -euo pipefail

preset=${1:-test}
if (($# > 1)) || [[ ! $preset =~ ^(test|sanitize|threads)$ ]]; then
    echo "usage: $0 [test|sanitize|threads]" >&2
    exit 2
fi

CDPATH='' cd "$(dirname "$0")/.."
source scripts/packages.sh

install_missing play test

cmake --preset "$preset"
cmake --build --preset "$preset"

# The tests that need a display start their own, and no test may open a window on the user's.
unset DISPLAY WAYLAND_DISPLAY
ctest --preset "$preset"
