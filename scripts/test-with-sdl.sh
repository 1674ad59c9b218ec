#!/usr/bin/env bash
# scripts/test-with-sdl.sh PREFIX [CTEST_OPTION...]
# Checks that src/platform compiles with the headers of the SDL2 under PREFIX, and runs every test
# of the usual build with its library in place of the system's. Linux only.
set -euo pipefail
shopt -s nullglob

if (($# == 0)) || [[ ! -e $1/lib/libSDL2-2.0.so.0 ]]; then
    echo "usage: $0 PREFIX [CTEST_OPTION...], where PREFIX has lib/libSDL2-2.0.so.0" >&2
    exit 2
fi
prefix=$(realpath "$1")

CDPATH='' cd "$(dirname "$0")/.."
source scripts/packages.sh

install_missing play test

cmake --preset test -B build/other-sdl -DSDL2_DIR="$prefix/lib/cmake/SDL2" -DCMAKE_SKIP_RPATH=ON \
    >/dev/null
cmake --build build/other-sdl --target boardwalk_platform

cmake --preset test >/dev/null
cmake --build --preset test

# The rest of the prefix stays out of sight, since its OpenGL and X11 may not suit this system's
# drivers. conda-forge's SDL3 needs its own iconv.
libraries=$(mktemp -d)
trap 'rm -rf "$libraries"' EXIT
ln -s "$prefix"/lib/lib{SDL,iconv}*.so.* "$libraries"
export LD_LIBRARY_PATH=$libraries

if [[ $(ldd build/test/boardwalk) != *"$libraries/libSDL2"* ]]; then
    echo "The game does not load the SDL2 under $prefix" >&2
    exit 1
fi
echo "Testing with:"
realpath "$libraries"/libSDL*.so.0

unset DISPLAY WAYLAND_DISPLAY
ctest --preset test "${@:2}"
