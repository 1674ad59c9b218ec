#!/usr/bin/env bash
# scripts/check-mingw.sh
# Compiles every file of src/ for Windows, on Debian, with warnings as errors. It links nothing.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."
source scripts/packages.sh
source scripts/cross-compile.sh

install_missing play mingw

cross_compile WINDOWS x86_64-w64-mingw32-gcc -S -o /dev/null
echo "src/ compiles for Windows"
