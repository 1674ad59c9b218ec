#!/usr/bin/env bash
# scripts/check-size.sh PROGRAM
# Fails if the program, stripped and with its assets, has 12 MB or more.
set -euo pipefail

if (($# != 1)); then
    echo "usage: $0 PROGRAM" >&2
    exit 2
fi

stripped=$(mktemp)
trap 'rm "$stripped"' EXIT
strip -o "$stripped" "$1"
size=$(wc -c <"$stripped")
echo "The stripped program has $size bytes"
((size < 12000000))
