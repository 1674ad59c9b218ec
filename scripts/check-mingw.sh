#!/usr/bin/env bash
# scripts/check-mingw.sh
# Compiles every file of src/ for Windows, on Debian, with warnings as errors. It links nothing.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."
source scripts/packages.sh

install_missing play mingw

headers=$(mktemp -d)
trap 'rm -rf "$headers"' EXIT

# The libraries' headers are portable, but must be parted from the Linux C library beside them.
cp -RL /usr/include/{cglm,cjson/cJSON.h,expat*.h,ini.h,stb/*.h,zconf.h,zlib.h,zstd*.h,SDL2/*.h} \
    "$headers"

# SDL_config.h is the one header that describes the system on which SDL was built.
cat >"$headers/SDL_config.h" <<'END'
#include "SDL_platform.h"
#define STDC_HEADERS 1
#define HAVE_MATH_H 1
#define HAVE_STDINT_H 1
#define HAVE_STDIO_H 1
#define HAVE_STRING_H 1
#define SDL_VIDEO_DRIVER_WINDOWS 1
END

read -r -a warnings <<<"$(grep -oE -- '-W[a-z][a-z0-9=-]*' cmake/Modules.cmake | tr '\n' ' ')"

# Some warnings come only from the optimiser.
find src -name '*.c' -print0 |
    xargs -0 -n 1 -P "$(nproc)" x86_64-w64-mingw32-gcc -std=c11 -O2 "${warnings[@]}" -Werror \
        -DBOARDWALK_VERSION='"0"' -DCGLM_ALL_UNALIGNED \
        -I include -isystem third_party/glad/include -isystem "$headers" -S -o /dev/null
echo "src/ compiles for Windows"
