#!/usr/bin/env bash
# Plants one line at a time in a small tree, and sees what scripts/check-modules.sh makes of it.
set -euo pipefail

check=$(dirname "$0")/../../scripts/check-modules.sh
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

mkdir -p "$tree"/include/boardwalk/{core,hud} "$tree"/src/games/{darts,hoopla}/{rules,view} \
    "$tree"/src/{app,hud,input,platform,render,save,scene,stray}
touch "$tree"/src/games/{darts,hoopla}/{rules/rules.h,view/view.h} "$tree/src/scene/private.h"

failures=0
while read -r expected file line; do
    echo "$line" >"$tree/$file"
    if report=$("$check" "$tree" 2>&1); then
        verdict=allows
    elif [[ $report == "$file:1: "* ]]; then
        verdict=refuses
    else
        verdict="breaks ($report)"
    fi
    rm "$tree/$file"
    if [[ $verdict != "$expected" ]]; then
        echo "The module check $verdict this in $file: $line" >&2
        failures=$((failures + 1))
    fi
done <<'END'
allows   src/platform/a.c           #include <SDL.h>
refuses  src/app/a.c                #include <SDL.h>
refuses  src/main.c                 #include "SDL.h"
allows   src/platform/a.c           #include <unistd.h>
refuses  src/save/a.c               #include <unistd.h>
allows   src/render/a.c             #include <glad/gl.h>
refuses  src/hud/a.c                #include <glad/gl.h>
allows   src/save/a.c               #include "boardwalk/platform/files.h"
refuses  src/input/a.c              #include "boardwalk/platform/files.h"
allows   include/boardwalk/hud/a.h  #include "boardwalk/scene/color.h"
refuses  include/boardwalk/core/a.h #include "boardwalk/scene/color.h"
allows   src/scene/a.c              #include "private.h"
refuses  src/hud/a.c                #include "../scene/private.h"
refuses  src/stray/a.c              #include <stdio.h>
allows   src/games/darts/rules/a.c  #include "boardwalk/core/angle.h"
refuses  src/games/darts/rules/a.c  #include "boardwalk/audio/sound.h"
refuses  src/games/darts/rules/a.c  #include "../view/view.h"
allows   src/games/darts/view/a.c   #include "../rules/rules.h"
refuses  src/games/darts/view/a.c   #include "../../hoopla/rules/rules.h"
refuses  src/games/darts/view/a.c   #include "boardwalk/render/renderer.h"
allows   src/app/registry.c         #include "../games/darts/view/view.h"
refuses  src/app/a.c                return &DARTS_GAME;
allows   src/games/darts/rules/a.c  return angle_sin(yaw); // Not sinf(yaw).
refuses  src/games/darts/rules/a.c  return sinf(yaw);
refuses  src/games/darts/rules/a.c  return glms_vec3_rotate(spin, yaw, up);
allows   src/games/darts/view/a.c   return atan2f(y, x);
refuses  src/games/darts/view/a.c   assert(count < MAX_DARTS);
refuses  src/save/a.c               assert(count > 0);
allows   src/games/darts/rules/a.c  static_assert(MAX_DARTS < 256, "a dart is a byte");
END

((failures == 0))
