# shellcheck shell=bash
# cross_compile, which checks on Debian that our code compiles for another system.

# copy_library_headers FOLDER VIDEO_DRIVER
copy_library_headers() {
    # They are portable, but must be parted from the Linux C library beside them.
    cp -RL /usr/include/{cglm,cjson/cJSON.h,expat*.h,ini.h,stb/*.h,zconf.h,zlib.h,zstd*.h,SDL2/*.h} \
        "$1"

    # SDL_config.h is the one header that describes the system on which SDL was built.
    cat >"$1/SDL_config.h" <<END
#include "SDL_platform.h"
#define STDC_HEADERS 1
#define HAVE_MATH_H 1
#define HAVE_STDINT_H 1
#define HAVE_STDIO_H 1
#define HAVE_STRING_H 1
#define SDL_VIDEO_DRIVER_$2 1
END
}

# cross_compile VIDEO_DRIVER COMPILER [ARG...]
# Compiles every file of src/ with warnings as errors, and links nothing.
cross_compile() (
    headers=$(mktemp -d)
    trap 'rm -rf "$headers"' EXIT
    copy_library_headers "$headers" "$1"
    shift

    read -r -a warnings <<<"$(grep -oE -- '-W[a-z][a-z0-9=-]*' cmake/Modules.cmake | tr '\n' ' ')"

    # Some warnings come only from the optimiser.
    find src -name '*.c' -print0 |
        xargs -0 -n 1 -P "$(nproc)" "$@" -std=c11 -O2 "${warnings[@]}" -Werror \
            -DBOARDWALK_VERSION='"0"' -DCGLM_ALL_UNALIGNED \
            -I include -isystem third_party/glad/include -isystem third_party/stb \
            -isystem "$headers"
)
