#!/usr/bin/env bash
# scripts/package-windows.sh [CMAKE_OPTION...]
# Builds the zip for 64-bit Windows in build/windows, on Debian. It installs the packages that are
# missing, and says which. Everything else that it writes is under build/.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."
source scripts/packages.sh
source scripts/debian-sources.sh

build=$PWD/build/windows

install_missing play mingw windows

options=()
fetch_libraries

# The runtime of MinGW is linked in too.
cp /usr/share/doc/mingw-w64-common/copyright "$sources/mingw-w64.txt"
options+=("-DBOARDWALK_RUNTIME_LICENCE=$sources/mingw-w64.txt")

cmake -B "$build" -G Ninja --toolchain "$PWD/cmake/MinGW.cmake" -DCMAKE_BUILD_TYPE=Release \
    --no-warn-unused-cli "${options[@]}" "$@"
cmake --build "$build" --target windows_zip
