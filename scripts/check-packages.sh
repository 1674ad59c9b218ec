#!/usr/bin/env bash
# scripts/check-packages.sh
# Builds the Linux packages on Debian, validates them, and runs each from an empty folder.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."
source scripts/packages.sh

install_missing play package validate

rm -rf build/packages
scripts/package.sh

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# check_unpacked PREFIX PROGRAM
check_unpacked() {
    desktop-file-validate "$1"/share/applications/*.desktop
    appstreamcli validate --no-net "$1"/share/metainfo/*.xml
    mandoc -T lint -W warning "$1"/share/man/man6/boardwalk.6*
    # The benchmark loads the embedded assets and draws with them.
    (cd "$scratch/empty" && SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy \
        "$1/$2" benchmark --size 640x480 --quality low)
}

mkdir "$scratch"/{deb,tarball,empty}
dpkg-deb --extract build/packages/*.deb "$scratch/deb"
tar --extract --strip-components 1 --directory "$scratch/tarball" --file build/packages/*.tar.gz

lintian --fail-on error,warning build/packages/*.deb
check_unpacked "$scratch/deb/usr" games/boardwalk
check_unpacked "$scratch/tarball" bin/boardwalk
echo "Both packages are valid, and run"
