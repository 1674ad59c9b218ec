#!/usr/bin/env bash
# Tries the build as it goes where SDL is not installed, with stand-ins for SDL and for CMake.
set -euo pipefail

root=$(CDPATH='' cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

fail() {
    cat log >&2
    echo "${FUNCNAME[1]}: $*" >&2
    exit 1
}

# configure_with DRIVER... takes an SDL that finds the headers of only those drivers.
configure_with() {
    mkdir -p sdl/include
    {
        printf 'set(SDL_%s 1)\n' "$@"
        echo 'add_library(SDL2-static INTERFACE)'
        echo 'add_library(SDL2::SDL2-static ALIAS SDL2-static)'
    } >sdl/CMakeLists.txt
    cmake -S "$root" -B static -G Ninja -DBOARDWALK_TESTS=ON -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON \
        -DFETCHCONTENT_SOURCE_DIR_SDL2="$work/sdl" >log 2>&1
}

an_sdl_that_can_show_nothing_is_refused() {
    ! configure_with VIDEO_OPENGL || fail "it needs X11 or Wayland"
    grep -q 'dnf install SDL2-devel' log || fail "no package is named"
    ! configure_with VIDEO_DRIVER_X11 || fail "it needs OpenGL"
    grep -q 'no window' log || fail "no reason is given"
}

an_sdl_without_sound_gets_a_warning() {
    configure_with VIDEO_DRIVER_WAYLAND VIDEO_OPENGL || fail "Wayland is enough"
    grep -q 'no sound' log || fail "there is no warning"
}

a_static_sdl_has_every_end_to_end_test_reported_as_skipped() {
    local programs=("$root"/tests/e2e/test_*.c)
    configure_with VIDEO_DRIVER_X11 VIDEO_OPENGL AUDIO_DRIVER_ALSA || fail "X11 is enough"
    ! grep -q 'no sound' log || fail "ALSA is enough"
    ctest --test-dir static -R '^e2e/' >log 2>&1 || fail "CTest failed"
    (($(grep -c '(Skipped)$' log) == ${#programs[@]})) || fail "not every one is listed"
}

# play STATUS runs a copy of play.sh, which installs nothing, with a CMake that exits so.
play() {
    mkdir -p bin scripts build
    cp "$root/scripts/play.sh" scripts
    echo 'install_missing() { :; }' >scripts/packages.sh
    printf '#!/bin/sh\necho "cmake $*"\nexit %d\n' "$1" >bin/cmake
    printf '#!/bin/sh\necho playing\n' >build/boardwalk
    chmod +x bin/cmake build/boardwalk
    touch build/build.ninja build/CMakeCache.txt
    PATH=$work/bin:$PATH scripts/play.sh >log 2>&1
}

play_configures_a_folder_that_was_built_before() {
    play 0 || fail "it failed"
    [[ $(<log) == $'cmake --preset release\ncmake --build --preset release\nplaying' ]] ||
        fail "these are not the steps"
}

play_forgets_a_configuration_that_failed() {
    ! play 1 || fail "it went on"
    [[ ! -e build/CMakeCache.txt ]] || fail "the cache is still there"
}

an_sdl_that_can_show_nothing_is_refused
an_sdl_without_sound_gets_a_warning
a_static_sdl_has_every_end_to_end_test_reported_as_skipped
play_configures_a_folder_that_was_built_before
play_forgets_a_configuration_that_failed
