# shellcheck shell=bash
# The system packages that Boardwalk needs, and install_missing, which the other scripts call.
# It keeps to bash 3.2, which is the one that macOS has.

# A dash means that the system has it already, has no use for it, or has no such package.
# third_party/ downloads any library that is not installed. % stands for MSYS2's package prefix.
PACKAGES='
purpose  apt                        brew     pacman        name
play     build-essential            -        %-cc          a C11 compiler
play     cmake                      cmake    %-cmake       CMake 3.21 or later
play     ninja-build                ninja    %-ninja       Ninja
play     pkg-config                 pkgconf  %-pkgconf     pkg-config
play     gettext                    gettext  %-gettext-tools gettext, for its msgfmt
play     git                         -        git           Git, to download libraries
play     ca-certificates            -        -             the certificates that Git trusts
play     libsdl2-dev                sdl2     %-SDL2        SDL 2.26 or later
play     libcglm-dev                cglm     %-cglm        cglm
play     libstb-dev                 -        %-stb         stb
play     libcjson-dev               cjson    %-cjson       cJSON
play     zlib1g-dev                 -        %-zlib        zlib
play     libexpat1-dev              -        %-expat       expat
play     libzstd-dev                zstd     %-zstd        zstd
play     libinih-dev                inih     %-libinih     inih
play     libutf8proc-dev            utf8proc %-libutf8proc utf8proc
play     libwebp-dev                webp     %-libwebp     libwebp
play     liblcms2-dev               lcms2    %-lcms2       Little CMS
play     libgl1                     -        -             OpenGL 3.3
play     libgl1-mesa-dri            -        -             a driver for it, such as Mesa
test     libcmocka-dev              cmocka   %-cmocka      cmocka
test     xvfb                       -        -             Xvfb (on Linux)
test     openbox                    -        -             Openbox (on Linux)
test     xdotool                    -        -             xdotool (on Linux)
test     x11-utils                  -        -             xmessage (on Linux)
test     x11-xserver-utils          -        -             xrandr (on Linux)
test     x11-xkb-utils              -        -             setxkbmap (on Linux)
test     xserver-xorg-video-dummy   -        -             Xorg with its dummy driver (on Linux)
test     locales                    -        -             localedef and its sources (on Linux)
lint     clang-format               -        -             clang-format 14
lint     clang-tidy                 -        -             clang-tidy 14
lint     shellcheck                 -        -             ShellCheck
clang    clang                      -        -             Clang
fuzz     libclang-rt-dev            -        -             libFuzzer and the sanitizers
package  file                       -        -             file (for a .deb)
validate appstream                  -        -             appstreamcli
validate desktop-file-utils         -        -             desktop-file-validate
validate lintian                    -        -             Lintian
validate mandoc                     -        -             mandoc
web      libdeflate-tools           libdeflate %-libdeflate libdeflate-gzip
serve    python3                    python   %-python      Python 3, to serve files
browser  chromium                   -        -             Chromium
json     jq                         jq       %-jq          jq
fonts    python3-fonttools          -        -             fontTools
fonts    fonts-noto-cjk             -        -             Noto Sans CJK
pictures pngquant                   -        -             pngquant
peer     openarena                  -        -             OpenArena, to measure against
mingw    gcc-mingw-w64-x86-64-win32 -        -             MinGW-w64
windows  g++-mingw-w64-x86-64-win32 -        -             its C++ compiler, which SDL asks for
'

has_command() {
    command -v "$1" >/dev/null
}

# Prints apt, brew, pacman or none.
package_manager() {
    if [[ $OSTYPE == darwin* ]] && has_command brew; then
        echo brew
    elif [[ -n ${MINGW_PACKAGE_PREFIX:-} ]] && has_command pacman; then
        echo pacman
    elif has_command apt-get && has_command dpkg-query; then
        echo apt
    else
        echo none
    fi
}

# packages_for COLUMN PURPOSE... prints that column of the table, one entry a line.
packages_for() {
    local column=$1 purpose apt brew pacman name
    shift
    # shellcheck disable=SC2034 # The columns are read by name, through ${!column}.
    while read -r purpose apt brew pacman name; do
        if [[ " $* " == *" $purpose "* && ${!column} != - ]]; then
            echo "${!column}"
        fi
    done <<<"$PACKAGES"
}

# missing_packages MANAGER PURPOSE...
missing_packages() {
    local manager=$1 package
    for package in $(packages_for "$@"); do
        case $manager in
        apt)
            [[ $(dpkg-query -W -f '${db:Status-Abbrev}' "$package" 2>/dev/null) == *[ih]i* ]] ||
                echo "$package"
            ;;
        brew) [[ -e $(brew --prefix)/opt/$package ]] || echo "$package" ;;
        # -T prints the name of a package that is not installed, and fails.
        pacman) pacman -T "${package/\%/$MINGW_PACKAGE_PREFIX}" || true ;;
        esac
    done
}

as_root() {
    if ((EUID == 0)); then
        "$@"
    elif has_command sudo; then
        sudo "$@"
    else
        echo "This needs root, and there is no sudo: $*"
        return 1
    fi
}

# install_packages MANAGER PACKAGE...
install_packages() {
    local manager=$1
    shift
    echo "Installing with $manager: $*"
    case $manager in
    apt)
        # One unreachable source fails the update, although the others may have all that we need.
        as_root apt-get update || true
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y --no-install-recommends "$@"
        ;;
    brew) brew install "$@" ;;
    pacman) pacman -S --needed --noconfirm "$@" ;;
    esac
}

name_needs() {
    echo "Boardwalk needs these, and downloads the libraries among them if they are not installed:"
    packages_for name "$@" | sed 's/^/  /'
}

has_build_tools() {
    has_command cmake && has_command ninja &&
        { [[ -n ${CC:-} ]] || has_command cc || has_command gcc || has_command clang; }
}

# install_missing PURPOSE... fails only if there is then nothing to build with.
# It writes to stderr and reads nothing, since stdin and stdout belong to the game.
install_missing() {
    local manager missing
    manager=$(package_manager)
    if [[ $manager == none ]]; then
        name_needs "$@"
    else
        read -r -a missing <<<"$(missing_packages "$manager" "$@" | tr '\n' ' ')"
        if ((${#missing[@]} > 0)) && ! install_packages "$manager" "${missing[@]}"; then
            echo "The installation failed."
            name_needs "$@"
        fi
    fi
    if ! has_build_tools; then
        echo "Install a C compiler, CMake and Ninja, and run this again."
        return 1
    fi
} >&2 </dev/null
