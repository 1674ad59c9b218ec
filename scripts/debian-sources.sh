# shellcheck shell=bash
# Downloads Debian's source of the libraries into $sources, to build them for another system.

sources=$PWD/build/sources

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

is_listed=false

# fetch_source PACKAGE [OLDEST_VERSION] leaves it in $sources/PACKAGE.
# The folder gets its name last, so that a download that is cut short is tried again.
fetch_source() {
    local package=$1 oldest=${2:-0} download=$sources/download version
    [[ ! -d $sources/$package ]] || return 0
    $is_listed || list_source_packages
    is_listed=true
    for version in $(apt-cache "${apt_options[@]}" showsrc --only-source "$package" |
        sed -n 's/^Version: //p'); do
        dpkg --compare-versions "$version" ge "$oldest" || continue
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

# In a browser, an older SDL knows a key by its letter, and not by its place.
fetch_sdl() {
    fetch_source libsdl2 2.32
}

# Fetches every library, and adds to the array `options` what tells CMake where each is.
fetch_libraries() {
    local library package
    # cglm is only headers. They must be parted from the Linux C library beside them.
    mkdir -p "$sources/cglm/include"
    cp -Rpu /usr/include/cglm "$sources/cglm/include"
    fetch_sdl
    options+=("-DFETCHCONTENT_SOURCE_DIR_CGLM=$sources/cglm"
        "-DFETCHCONTENT_SOURCE_DIR_SDL2=$sources/libsdl2")

    # Each is the name of a recipe in third_party/, and Debian's source package.
    for library in CJSON:cjson CMOCKA:cmocka EXPAT:expat INIH:libinih LCMS2:lcms2 STB:libstb \
        UTF8PROC:utf8proc WEBP:libwebp ZLIB:zlib ZSTD:libzstd; do
        package=${library#*:}
        fetch_source "$package"
        options+=("-DFETCHCONTENT_SOURCE_DIR_${library%:*}=$sources/$package")
    done

    # Debian's patches to Expat need this to have a value, as it has under Autoconf.
    local config=$sources/expat/expat/expat_config.h.cmake
    if grep -q '^#cmakedefine XML_DTD$' "$config"; then
        sed -i 's/^#cmakedefine XML_DTD$/& 1/' "$config"
    fi
}
