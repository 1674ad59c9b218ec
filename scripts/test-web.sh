#!/usr/bin/env bash
# scripts/test-web.sh [NODE_TEST_OPTION...]
# Installs what is missing, makes build/web, checks the page's scripts, and plays it in Chromium:
# the one on the PATH, or in $CHROMIUM.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."
source scripts/conda.sh
source scripts/emscripten.sh
source scripts/packages.sh

install_missing play test browser
use_emscripten
npm install --silent --no-package-lock --prefix tests/web

scripts/package-web.sh -DBOARDWALK_WERROR=ON
cmake --build build/emscripten --target widget_layout

# Replays and backups go to and from the desktop's program.
cmake --preset test
cmake --build --preset test --target boardwalk

tools=tests/web/node_modules/.bin
"$tools/prettier" --config tests/web/package.json --check src/platform/web tests/web
"$tools/eslint" --config tests/web/eslint.config.js src/platform/web tests/web

# One at a time, since a browser without a GPU takes every core.
node --test --test-concurrency=1 --test-reporter=spec "$@" tests/web/*.test.js
