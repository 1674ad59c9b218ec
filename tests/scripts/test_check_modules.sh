#!/usr/bin/env bash
# Plants one fault at a time in a small tree, and sees what scripts/check-modules.sh makes of it.
set -euo pipefail

scripts=$(CDPATH='' cd "$(dirname "$0")/../../scripts" && pwd)
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT
cd "$tree"

mkdir -p include/boardwalk/{art,base,games,scene} src/games/{darts,hoopla}/{rules,view} tests/ui \
    src/{art,cli,input,platform,render,save,scene/more,screens,session,shell,stray} scripts
cp "$scripts"/{check-modules.sh,modules.awk} scripts
touch src/games/{darts,hoopla}/{rules/rules.h,view/view.h} src/{scene/inner.h,shell/state.h}
echo '#include "boardwalk/scene/second.h"' >src/scene/first.c
echo '#include "boardwalk/scene/third.h"' >include/boardwalk/scene/second.h

failures=0

# expect WHAT REGEX: the check's whole report must match, and it fails if it reports anything.
expect() {
    local report status=0
    report=$(scripts/check-modules.sh 2>&1) || status=$?
    if [[ ! $report =~ ^$2$ ]] || ((status != (${#report} > 0))); then
        echo "For $1, the module check exits $status and says '$report', not '$2'" >&2
        failures=$((failures + 1))
    fi
}

# The first column is a word of the refusal, or "-" if the line is allowed.
while read -r reason file line; do
    echo "$line" >"$file"
    if [[ $reason == - ]]; then
        expect "$line in $file" ""
    else
        expect "$line in $file" "$file:1: .*$reason.*"
    fi
    rm "$file"
done <<'END'
-        src/platform/a.c             #include <SDL.h>
SDL      src/shell/a.c                #include <SDL.h>
SDL      src/main.c                   #include "SDL.h"
-        src/platform/a.c             #include <unistd.h>
OS       src/save/a.c                 #include <unistd.h>
-        src/platform/a.c             #include <glad/gl.h>
glad     src/art/a.c                  #include <glad/gl.h>
-        src/save/a.c                 #include "boardwalk/platform/files.h"
platform src/art/a.c                  #include "boardwalk/platform/files.h"
-        include/boardwalk/art/a.h    #include "boardwalk/scene/color.h"
scene    include/boardwalk/base/a.h   #include "boardwalk/scene/color.h"
table    src/stray/a.c                #include <stdio.h>
-        src/cli/a.c                  #include "boardwalk/shell/shell.h"
cli      src/shell/a.c                #include "boardwalk/cli/cli.h"
shell    src/screens/a.c              #include "boardwalk/shell/shell.h"
screens  src/session/a.c              #include "boardwalk/screens/menus.h"
session  src/games/darts/view/a.c     #include "boardwalk/session/playback.h"
registry src/games/darts/view/a.c     #include "boardwalk/games/registry.h"
-        src/games/darts/view/a.c     #include "boardwalk/games/game_view.h"
games    src/art/a.c                  #include "boardwalk/games/game_view.h"
-        src/shell/a.c                #include "boardwalk/platform/window.h"
-        src/session/a.c              #include "boardwalk/platform/job.h"
devices  src/session/a.c              #include "boardwalk/platform/window.h"
devices  src/screens/a.c              #include "boardwalk/platform/events.h"
devices  src/screens/a.c              #include "boardwalk/platform/audio_device.h"
-        src/render/a.c               #include "boardwalk/platform/opengl.h"
opengl   src/shell/a.c                #include "boardwalk/platform/opengl.h"
render   src/session/a.c              #include "boardwalk/render/renderer.h"
render   src/screens/a.c              #include "boardwalk/render/renderer.h"
-        src/scene/more/a.c           #include "../inner.h"
private  src/art/a.c                  #include "../scene/inner.h"
private  src/cli/a.c                  #include "../shell/state.h"
private  include/boardwalk/scene/a.h  #include "../../../src/scene/inner.h"
private  src/games/registry.c         #include "darts/view/view.h"
-        src/scene/third.c            #include "boardwalk/scene/third.h"
-        src/scene/fourth.c           #include "boardwalk/scene/first.h"
circle   src/scene/third.c            #include "boardwalk/scene/second.h"
-        src/games/darts/rules/a.c    #include "boardwalk/sim/angle.h"
audio    src/games/darts/rules/a.c    #include "boardwalk/audio/sound.h"
platform src/games/darts/rules/a.c    #include "boardwalk/platform/clock.h"
view     src/games/darts/rules/a.c    #include "../view/view.h"
-        src/games/darts/view/a.c     #include "../rules/rules.h"
-        src/games/darts/view/a.c     #include "boardwalk/games/darts.h"
another  src/games/darts/view/a.c     #include "../../hoopla/rules/rules.h"
another  src/games/darts/view/a.c     #include "boardwalk/games/hoopla.h"
render   src/games/darts/view/a.c     #include "boardwalk/render/renderer.h"
-        src/games/registry.c         #include "boardwalk/games/darts.h"
-        src/games/registry.c         return &DARTS_GAME;
view     src/cli/a.c                  #include "boardwalk/games/darts.h"
name     src/shell/a.c                return is_darts;
name     src/save/a.c                 return &DARTS_RULES;
name     src/input/a.c                return text_matches(id, "darts");
name     src/art/a.c                  return asset_find("darts/board.png");
-        src/art/a.c                  const bool darts = bird->speed > 1.0F;
-        src/games/darts/rules/a.c    return angle_sin(yaw); // Not sinf(yaw).
angle.h  src/games/darts/rules/a.c    return sinf(yaw);
angle.h  src/games/darts/rules/a.c    return glms_vec3_rotate(spin, yaw, up);
-        src/games/darts/view/a.c     return atan2f(y, x);
assert   src/games/darts/view/a.c     assert(count < MAX_DARTS);
assert   src/save/a.c                 assert(count > 0);
-        src/games/darts/rules/a.c    static_assert(MAX_DARTS < 256, "a dart is a byte");
END

echo '#include "boardwalk/scene/first.h"' >src/scene/more/third.c
expect "a circle of three" ".*circle: scene/second -> scene/third -> scene/first -> scene/second"
rm src/scene/more/third.c

for folder in src/art include/boardwalk/art tests/ui; do
    touch "$folder"/file_{1..25}.h
    expect "25 files in $folder" ""
    touch "$folder/file_26.c"
    expect "26 files in $folder" "$folder/: .*at most 25.*"
    rm "$folder"/file_*
done

sed 's/row("audio", "/&ui /' "$scripts/modules.awk" >scripts/modules.awk
expect "a row that points up" ".*the row of audio points up to ui"
sed 's/row("scene", "/&canvas /' "$scripts/modules.awk" >scripts/modules.awk
expect "rows in a circle" ".*the row of scene points up to canvas"

((failures == 0))
