#!/usr/bin/env bash
# scripts/check-macos.sh
# Compiles every file of src/ for macOS, on Debian, with warnings as errors. It links nothing.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."
source scripts/packages.sh
source scripts/cross-compile.sh

if ! has_command zig; then
    echo "This needs zig on the PATH: it brings Clang and the headers of macOS's C library." >&2
    exit 1
fi
install_missing play

# Nothing reads it, so every file may overwrite it.
object=$(mktemp --suffix .o)
trap 'rm -f "$object"' EXIT

# zig defines NDEBUG when it optimises, which would hide the assertions.
cross_compile COCOA zig cc -target aarch64-macos -UNDEBUG -c -o "$object"
echo "src/ compiles for macOS"
