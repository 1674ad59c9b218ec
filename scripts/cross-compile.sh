# shellcheck shell=bash
# cross_compile, which checks on Debian that our code compiles for another system.

# cross_compile COMPILER [ARG...]
# Compiles each file that stdin names, with warnings as errors, and links nothing. The arguments
# must say where SDL's headers for that system are.
cross_compile() (
    headers=$(mktemp -d)
    trap 'rm -rf "$headers"' EXIT
    # They are portable, but must be parted from the Linux C library beside them.
    cp -RL /usr/include/{cglm,cjson/cJSON.h,expat*.h,ini.h,lcms2.h,stb/*.h,utf8proc.h} \
        /usr/include/{webp,zconf.h,zlib.h,zstd*.h} "$headers"

    read -r -a warnings <<<"$(grep -oE -- '-W[a-z][a-z0-9=-]*' cmake/Modules.cmake | tr '\n' ' ')"

    xargs -d '\n' -n 1 -P "$(nproc)" "$@" -std=c11 "${warnings[@]}" -Werror \
        -DBOARDWALK_VERSION='"0"' -DCGLM_ALL_UNALIGNED \
        -I include -isystem third_party/glad/include -isystem third_party/stb -isystem "$headers"
)
