#!/usr/bin/env bash
# scripts/check-mingw.sh
# Compiles every file of src/ for Windows, on Debian, with warnings as errors. It links nothing.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."
source scripts/cross-compile.sh
source scripts/debian-sources.sh
source scripts/packages.sh

install_missing play mingw

# The installed headers describe only Linux.
fetch_sdl

# Some warnings come only from GCC's optimiser.
find src -name '*.c' ! -path 'src/platform/web/*' |
    cross_compile x86_64-w64-mingw32-gcc -O2 -S -o /dev/null -isystem "$sources/libsdl2/include"
echo "src/ compiles for Windows"
