#!/usr/bin/env bash
# scripts/fuzz.sh [SECONDS [FUZZER]...]
# Runs each fuzzer under ASan and UBSan for that long, 300 by default, and stops at a finding.
# build/fuzz/corpus keeps what they learn, and build/fuzz/findings any input that failed.
set -euo pipefail

FUZZERS=(save replay settings fmp tmx tmj dsu drill stage backup crosshair kovaaks)
any_fuzzer=$(IFS='|' && echo "${FUZZERS[*]}")

seconds=${1:-300}
fuzzers=("${@:2}")
((${#fuzzers[@]} > 0)) || fuzzers=("${FUZZERS[@]}")
if [[ ! "$seconds ${fuzzers[*]}" =~ ^[1-9][0-9]*(\ ($any_fuzzer))+$ ]]; then
    echo "usage: $0 [SECONDS [$any_fuzzer]...]" >&2
    exit 2
fi

CDPATH='' cd "$(dirname "$0")/.."
source scripts/packages.sh

install_missing play test clang fuzz json

cmake --preset fuzz >/dev/null
cmake --build --preset fuzz

build=$PWD/build/fuzz
mkdir -p "${FUZZERS[@]/#/$build/corpus/}" "$build/findings"

# A replay is the seed of a save too, so that each mode has one. tests/fuzz/harness.h has the form.
for replay in tests/fixtures/*/replays/*.replay assets/benchmark/{gallery,range}-*.replay; do
    name=$(basename "$replay")
    cp "$replay" "$build/corpus/replay/$name.gz"
    gzip -dc "$replay" | jq -cj 'del(.log), "\u0000"' >"$build/corpus/replay/$name"
    gzip -dc "$replay" | jq -j .log | base64 -d >>"$build/corpus/replay/$name"
    gzip -dc "$replay" |
        jq -cj '. + {furthest: 0, records: [], log: {lost: true}}, "\u0000"' >"$build/corpus/save/$name"
done
for log in tests/fixtures/*/saves/*.log; do
    name=$(basename "$log" .log)
    cp "${log%.log}.json.gz" "$build/corpus/save/$name.gz"
    { gzip -dc "${log%.log}.json.gz" && printf '\0' && cat "$log"; } >"$build/corpus/save/$name"
    # One text that is both a save and records of format 2.
    gzip -dc "${log%.log}.json.gz" |
        jq -c '.format = 2 | .log += {lost: true, full: false} |
            .records[] += {choices: "", file: "1"} | .records[].best[] += {file_hash: "1"}' \
            >"$build/corpus/save/$name-2"
done
cat tests/fixtures/*/settings.ini >"$build/corpus/settings/defaults"
"$build/tests/fuzz/seed_fmp" "$build/corpus/fmp"
# Thirty sound packets, in the form that tests/fuzz/fuzz_dsu.c describes.
for _ in {1..30}; do
    printf '\144\150\004' && head -c 100 /dev/zero
done >"$build/corpus/dsu/still"
cp assets/range/starter.ini assets/range/drills/*.ini "$build/corpus/drill"
cp assets/gallery/stages/*.json assets/gallery/tour/*.json "$build/corpus/stage"
printf 'player/saves/a\0text' >"$build/corpus/backup/one-file"
cp -R tests/fuzz/seeds/. "$build/corpus"

# Every input becomes a file, which is much quicker in memory.
work=$(mktemp -d -p /dev/shm 2>/dev/null || mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

for fuzzer in "${fuzzers[@]}"; do
    echo "Fuzzing $fuzzer for $seconds s"
    "$build/tests/fuzz/fuzz_$fuzzer" -max_total_time="$seconds" -timeout=20 -verbosity=0 \
        -print_final_stats=1 -artifact_prefix="$build/findings/$fuzzer-" "$build/corpus/$fuzzer" 2>&1 |
        sed '/^###### Recommended dictionary/,/^###### End/d'
done
echo "Nothing was found"
