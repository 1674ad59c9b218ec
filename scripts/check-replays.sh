#!/usr/bin/env bash
# scripts/check-replays.sh
# Builds the game with GCC and Clang, each unoptimised and with -O2 and fused multiply-add, and has
# all four verify every replay under tests/fixtures, each venue's and the range's, and reach the same
# hash in the physics benchmark.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."
source scripts/packages.sh

install_missing play clang

# Other 64-bit processors always have it.
optimised=-O2
[[ $(uname -m) != x86_64 ]] || optimised+=" -mfma"

mapfile -t replays < <(find tests/fixtures assets/benchmark/{gallery,range}-* -name '*.replay' | sort)
if ((${#replays[@]} == 0)); then
    echo "tests/fixtures has no replays." >&2
    exit 1
fi

first=
for compiler in gcc clang; do
    for flags in -O0 "$optimised"; do
        echo "$compiler $flags"
        build=build/replays/$compiler${flags// /}
        cmake -B "$build" -G Ninja -DCMAKE_BUILD_TYPE=None -DCMAKE_C_COMPILER="$compiler" \
            -DCMAKE_C_FLAGS="$flags" -DBOARDWALK_PRECOMPILE=ON >/dev/null
        output=$(cmake --build "$build" --target boardwalk) || { echo "$output" && exit 1; }
        for replay in "${replays[@]}"; do
            "$build/boardwalk" replay "$replay" --verify
        done >"$build/results"
        "$build/boardwalk" benchmark physics | grep ^hash >>"$build/results"
        diff "${first:=$build/results}" "$build/results"
    done
done
echo "All four builds verify the ${#replays[@]} replays alike, and agree on the physics"
