#!/usr/bin/env bash
# scripts/lint.sh [STEPS]
# Checks our own code with the catalogues, the module table, ShellCheck, clang-format and clang-tidy.
# The static analyser follows each function's paths for at most STEPS steps: by default, Clang's own
# 225000.
set -euo pipefail

steps=${1:-225000}
if (($# > 1)) || [[ ! $steps =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: $0 [STEPS]" >&2
    exit 2
fi

CDPATH='' cd "$(dirname "$0")/.."
source scripts/conda.sh
source scripts/emscripten.sh
source scripts/packages.sh

install_missing play test lint
use_emscripten

our_files() {
    find include scripts src tests -name node_modules -prune -o -name "$1" -print
}

echo "Translations"
tests/scripts/test_check_translations.sh
scripts/check-translations.sh

echo "Modules"
tests/scripts/test_check_modules.sh
scripts/check-modules.sh

echo "ShellCheck"
{ echo .ci/run && our_files '*.sh'; } | xargs -d '\n' shellcheck -x

echo "clang-format"
our_files '*.[ch]' | xargs -d '\n' clang-format --dry-run -Werror

# Headers are checked through the sources that include them. The filter drops each file's count
# of the warnings that were found, and ignored, in the libraries' headers. The browser's files are
# read with the flags of their neighbours.
echo "clang-tidy"
cmake --preset test -B build/lint >/dev/null
our_files '*.c' |
    xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy --quiet -p build/lint \
        --extra-arg={-idirafter,"$(em-config EMSCRIPTEN_ROOT)/system/include"} \
        --extra-arg={-Xclang,-analyzer-config,-Xclang,"max-nodes=$steps"} 2>&1 |
    sed -E '/^[0-9]+ warnings? generated\.$/d'
