#!/usr/bin/env bash
# scripts/play-web.sh [PORT]
# Makes build/web, and serves it to this machine alone.
set -euo pipefail

port=${1:-8000}
if (($# > 1)) || [[ ! $port =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: $0 [PORT]" >&2
    exit 2
fi

CDPATH='' cd "$(dirname "$0")/.."
source scripts/packages.sh

install_missing serve
scripts/package-web.sh

echo "Open http://localhost:$port/ in a browser. Ctrl+C stops the server."
exec python3 -m http.server --bind 127.0.0.1 --directory build/web "$port"
