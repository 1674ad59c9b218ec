#!/usr/bin/env bash
# scripts/package-windows.sh [CMAKE_OPTION...]
# Builds the zip for 64-bit Windows in build/windows, on Debian. It installs the packages that are
# missing, and says which. Everything else that it writes is in build/windows.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."
source scripts/packages.sh
source scripts/debian-sources.sh

build=$PWD/build/windows

# Each is the name of a recipe in third_party/, and Debian's source package.
libraries=(CJSON:cjson CMOCKA:cmocka EXPAT:expat INIH:libinih SDL2:libsdl2 STB:libstb
    UTF8PROC:utf8proc ZLIB:zlib ZSTD:libzstd)

install_missing play mingw windows

# cglm is only headers. They must be parted from the Linux C library beside them.
mkdir -p "$sources/cglm/include"
cp -Rpu /usr/include/cglm "$sources/cglm/include"

options=("-DFETCHCONTENT_SOURCE_DIR_CGLM=$sources/cglm")
for library in "${libraries[@]}"; do
    package=${library#*:}
    fetch_source "$package"
    options+=("-DFETCHCONTENT_SOURCE_DIR_${library%:*}=$sources/$package")
done

# Debian's patches to Expat need this to have a value, as it has under Autoconf.
sed -i 's/^#cmakedefine XML_DTD$/& 1/' "$sources/expat/expat/expat_config.h.cmake"

# The runtime of MinGW is linked in too.
cp /usr/share/doc/mingw-w64-common/copyright "$sources/mingw-w64.txt"
options+=("-DBOARDWALK_RUNTIME_LICENCE=$sources/mingw-w64.txt")

cmake -B "$build" -G Ninja --toolchain "$PWD/cmake/MinGW.cmake" -DCMAKE_BUILD_TYPE=Release \
    --no-warn-unused-cli "${options[@]}" "$@"
cmake --build "$build" --target windows_zip
