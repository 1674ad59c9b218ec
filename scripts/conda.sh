# shellcheck shell=bash
# What the checks and the browser's build need and Debian 12 does not have, from conda-forge.
# Each function installs one package under build/conda, unless it is there already, and prints its prefix.

# conda_prefix NAME VERSION [OPTION...]
conda_prefix() {
    local prefix=$PWD/build/conda/$1-$2
    if [[ ! -e $prefix.installed ]]; then
        if ! command -v micromamba >/dev/null; then
            echo "This needs micromamba on the PATH, to install $1 $2." >&2
            return 1
        fi
        echo "Installing with micromamba: $1 $2" >&2
        rm -rf "$prefix"
        micromamba create --yes --quiet --prefix "$prefix" --override-channels \
            --channel conda-forge "${@:3}" "$1==$2" >&2 || return
        touch "$prefix.installed"
    fi
    echo "$prefix"
}

# Zig brings Clang, and the headers of macOS's C library.
zig_prefix() {
    conda_prefix zig 0.15.2
}

# This is sdl2-compat, as Homebrew's SDL2 is. Its headers are the same for every system.
sdl2_compat_prefix() {
    conda_prefix sdl2 2.32.56 --no-deps
}

cmocka_2_prefix() {
    conda_prefix cmocka 2.0.1 --no-deps
}

emscripten_prefix() {
    conda_prefix emscripten 4.0.9
}
