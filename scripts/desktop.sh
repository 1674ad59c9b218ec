# shellcheck shell=bash
# For scripts that play the test preset's game on an X server of their own. Source it in the
# project's root, define fail(), and call it from a scratch folder, which it writes in.

PATIENCE_MS=30000

boardwalk=$PWD/build/test/boardwalk

now_ms() {
    echo $((${EPOCHREALTIME/./} / 1000))
}

await() {
    local deadline=$(($(now_ms) + PATIENCE_MS))
    until "$@"; do
        (($(now_ms) < deadline)) || fail "gave up waiting for: $*"
        sleep 0.02
    done
}

# open_desktop WxH
open_desktop() {
    Xvfb -displayfd 3 -nolisten tcp -noreset -screen 0 "$1x24" 3>display >xvfb.log 2>&1 &
    await test -s display
    DISPLAY=:$(<display)
    export DISPLAY HOME=$PWD LANGUAGE=en SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy
    openbox --sm-disable --startup 'touch managed' >openbox.log 2>&1 &
    await test -e managed
    mkfifo output
}

# launch ARG... puts the process id in `game`.
# The game's output goes to `said`, each line after the time at which it came.
launch() {
    local line
    : >said
    while read -r line; do
        echo "$((${EPOCHREALTIME/./} / 1000)) $line"
    done <output >said &
    listener=$!
    "$boardwalk" "$@" --verbose >output 2>&1 &
    game=$!
}

# Returns the game's exit status.
await_exit() {
    local status=0
    wait "$game" 2>/dev/null || status=$?
    wait "$listener"
    ! grep 'boardwalk:' said || fail "the game complained"
    return $status
}

phase_is() {
    [[ $(awk '$2 == "phase:" { phase = $3 } END { print phase }' said) =~ ^($1)$ ]]
}
