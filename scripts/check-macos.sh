#!/usr/bin/env bash
# scripts/check-macos.sh
# Compiles src/ and the unit tests for macOS, on Debian, with warnings as errors. It links nothing.
# The headers are those of sdl2-compat and cmocka 2, which are what Homebrew installs.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."
source scripts/conda.sh
source scripts/cross-compile.sh
source scripts/packages.sh

install_missing play
zig=$(zig_prefix)
sdl=$(sdl2_compat_prefix)
cmocka=$(cmocka_2_prefix)

oldest_macos=$(sed -n 's/^set(CMAKE_OSX_DEPLOYMENT_TARGET \([0-9.]*\) .*/\1/p' CMakeLists.txt)

# With NEON, cglm has every file read a header that takes longer than all the rest.
compile=(cross_compile "$zig/bin/zig" clang -target "arm64-apple-macos$oldest_macos" -fsyntax-only
    -U__ARM_NEON -nostdinc -isystem "$zig/lib/zig/include" -isystem "$zig/lib/zig/libc/include/any-macos-any"
    -isystem "$sdl/include/SDL2")

find src -name '*.c' ! -path 'src/platform/web/*' | "${compile[@]}"
find tests -name '*.c' ! -path 'tests/e2e/*' ! -path 'tests/web/*' \
    ! -name 'test_linux_*' ! -name 'speechd_*' |
    "${compile[@]}" -I src -I tests/shell -I tests/support -isystem "$cmocka/include" \
        -DIS_SANITIZED=0 -DFIXTURES='""'
echo "src/ and tests/ compile for macOS $oldest_macos"
