#include "inside.h"

#include "headless.h"
#include "shell/state.h"

GameSession *inside_session(void) {
    return headless.shell->session;
}

Settings *inside_settings(void) {
    return &headless.shell->preferences.settings;
}

bool inside_is_in_play(void) {
    return headless.shell->lifecycle.phase == PHASE_PLAYING;
}
