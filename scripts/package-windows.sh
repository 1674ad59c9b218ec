#!/usr/bin/env bash
# scripts/package-windows.sh [CMAKE_OPTION...]
# Builds the zip for 64-bit Windows in build/windows, on Debian. It installs the packages that are
# missing, and says which. Everything else that it writes is in build/windows.
set -euo pipefail

CDPATH='' cd "$(dirname "$0")/.."
source scripts/packages.sh

build=$PWD/build/windows
sources=$build/sources

# Each is the name of a recipe in third_party/, and Debian's source package.
libraries=(CJSON:cjson CMOCKA:cmocka EXPAT:expat INIH:libinih SDL2:libsdl2 STB:libstb ZLIB:zlib
    ZSTD:libzstd)

# A mirror may list a source that it does not have. This release's is then the second choice.
spare_release=trixie

# With lists of its own, apt needs no deb-src lines in the system's.
apt_options=(-qq -o Dir::Etc::SourceList="$sources/apt/sources.list" -o Dir::Etc::SourceParts=-
    -o Dir::State::Lists="$sources/apt/lists" -o Dir::Cache="$sources/apt")

# print_sources RELEASE LABEL names the mirrors with that label that the system already uses.
print_sources() {
    local keyring=/usr/share/keyrings/debian-archive-keyring.gpg
    apt-get indextargets --format "deb-src [signed-by=$keyring] \$(REPO_URI) $1 main" \
        "Label: $2" 'Identifier: Packages' | sort -u
}

list_source_packages() {
    mkdir -p "$sources/apt/lists/partial"
    {
        print_sources "\$(RELEASE)" Debian-Security
        print_sources "\$(RELEASE)" Debian
        print_sources "$spare_release" Debian
    } >"$sources/apt/sources.list"
    if [[ ! -s $sources/apt/sources.list ]]; then
        echo "apt lists no Debian mirror. This needs Debian, after apt-get update." >&2
        return 1
    fi
    apt-get "${apt_options[@]}" update
}

# The folder gets its name last, so that a download that is cut short is tried again.
fetch_source() {
    local package=$1 download=$sources/download version
    for version in $(apt-cache "${apt_options[@]}" showsrc --only-source "$package" |
        sed -n 's/^Version: //p'); do
        echo "Downloading Debian's source of $package $version"
        rm -rf "$download"
        mkdir "$download"
        if (cd "$download" && apt-get "${apt_options[@]}" source "$package=$version" >/dev/null); then
            mv "$download"/*/ "$sources/$package"
            rm -rf "$download"
            return
        fi
    done
    echo "The mirror has no source of $package." >&2
    return 1
}

install_missing play mingw windows

# cglm is only headers. They must be parted from the Linux C library beside them.
mkdir -p "$sources/cglm/include"
cp -Rpu /usr/include/cglm "$sources/cglm/include"

options=("-DFETCHCONTENT_SOURCE_DIR_CGLM=$sources/cglm")
is_listed=false
for library in "${libraries[@]}"; do
    package=${library#*:}
    if [[ ! -d $sources/$package ]]; then
        $is_listed || list_source_packages
        is_listed=true
        fetch_source "$package"
    fi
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
