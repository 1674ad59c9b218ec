# shellcheck shell=bash
# fetch_source, which downloads Debian's source of a library into $sources, to build for Windows.

sources=$PWD/build/windows/sources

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

# fetch_source PACKAGE leaves it in $sources/PACKAGE.
# The folder gets its name last, so that a download that is cut short is tried again.
fetch_source() {
    local package=$1 download=$sources/download version
    [[ ! -d $sources/$package ]] || return 0
    $is_listed || list_source_packages
    is_listed=true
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
