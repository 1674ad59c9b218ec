#!/usr/bin/env bash
# scripts/package.sh
# Installs what is missing, and builds this system's packages in build/packages: a tarball on
# Linux, with a .deb where there is dpkg, and a disk image on macOS.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."
source scripts/packages.sh

install_missing play package

if [[ $OSTYPE == darwin* ]]; then
    # A player's Mac has none of Homebrew's libraries, so the pinned ones are compiled in.
    folder=build/bundle
    cmake --preset release -B "$folder" \
        -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON
else
    folder=build
    cmake --preset release
fi
cmake --build "$folder"

cpack --config "$folder/CPackConfig.cmake" -B "$PWD/build/packages"
if [[ $OSTYPE == linux* ]] && has_command dpkg-shlibdeps; then
    cpack --config "$folder/CPackConfig.cmake" -B "$PWD/build/packages" -G DEB
fi
