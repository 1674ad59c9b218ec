#!/usr/bin/env bash
# scripts/package-web.sh [CMAKE_OPTION...]
# Makes build/web, the game as a folder of static files. It installs what is missing, and says what.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."
source scripts/conda.sh
source scripts/debian-sources.sh
source scripts/emscripten.sh
source scripts/packages.sh

install_missing play web
use_emscripten

# Anywhere but on Debian, the recipes in third_party/ download the libraries.
options=(-DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE=-O2 "-DBOARDWALK_SITE=$PWD/build/web")
if [[ -e /usr/share/keyrings/debian-archive-keyring.gpg ]]; then
    fetch_libraries
fi

emcmake cmake -B build/emscripten -G Ninja --no-warn-unused-cli "${options[@]}" "$@"
cmake --build build/emscripten --target site
echo "The game is in build/web"
