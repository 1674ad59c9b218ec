#include "boardwalk/base/integer.h"
#include "boardwalk/base/translate.h"
#include "boardwalk/platform/displays.h"

#include <string.h>

enum {
    DEFAULT_WIDTH = 1280,
    DEFAULT_HEIGHT = 720,
    // This much of a window's top edge must be on a screen, so that the player can drag it.
    MIN_VISIBLE = 48,
    // Above a window for its title bar, and below it for a task bar.
    BAR_ROOM = 48,
};

static int32_t overlap(int32_t start, int32_t length, int32_t other_start, int32_t other_length) {
    return int_min(start + length, other_start + other_length) - int_max(start, other_start);
}

static bool can_be_dragged(Bounds window, const Displays *displays) {
    for (int32_t i = 0; i < displays->count; i++) {
        const Bounds screen = displays->list[i].bounds;
        if (overlap(window.x, window.width, screen.x, screen.width) >= MIN_VISIBLE &&
            overlap(window.y, MIN_VISIBLE, screen.y, screen.height) >= MIN_VISIBLE) {
            return true;
        }
    }
    return false;
}

static bool is_mostly_on(Bounds window, Bounds screen) {
    return overlap(window.x + window.width / 2, 1, screen.x, screen.width) > 0 &&
           overlap(window.y + window.height / 2, 1, screen.y, screen.height) > 0;
}

// -1 if it is gone. Of two that share a name, the one with the same number is meant.
static int32_t find_display(const Placement *wanted, const Displays *displays) {
    int32_t found = -1;
    for (int32_t i = 0; i < displays->count; i++) {
        const bool same_name = strcmp(wanted->display_name.text, displays->list[i].name.text) == 0;
        if (i == wanted->display && (same_name || wanted->display_name.text[0] == '\0')) {
            return i;
        }
        found = found < 0 && same_name ? i : found;
    }
    return found;
}

static bool offers(const DisplayInfo *display, const Placement *placement) {
    for (int32_t i = 0; i < display->style_count; i++) {
        if (placement_has_style(placement, display->styles[i])) {
            return true;
        }
    }
    return false;
}

static Bounds fitted(Bounds window, Bounds screen) {
    window.width = int_min(window.width > 0 ? window.width : DEFAULT_WIDTH, screen.width);
    window.height =
        int_min(window.height > 0 ? window.height : DEFAULT_HEIGHT, screen.height - 2 * BAR_ROOM);
    return window;
}

Placement placement_resolve(Placement wanted, const Displays *displays) {
    const int32_t found = find_display(&wanted, displays);
    const bool windowed = wanted.style.mode == WINDOW_WINDOWED;
    const bool lost =
        found < 0 || (wanted.has_position && windowed && !can_be_dragged(wanted.window, displays));
    wanted.display = lost ? 0 : found;
    const DisplayInfo *display = &displays->list[wanted.display];
    const Bounds screen = display->bounds;
    wanted.display_name = display->name;

    // Fullscreen fills whichever display the window is on.
    const bool moves =
        lost || (wanted.has_position && !windowed && !is_mostly_on(wanted.window, screen));
    if (moves || wanted.window.width == 0) {
        wanted.window = fitted(wanted.window, screen);
    }
    if (moves || !wanted.has_position) {
        wanted.window.x = screen.x + (screen.width - wanted.window.width) / 2;
        wanted.window.y = screen.y + (screen.height - wanted.window.height) / 2;
        wanted.has_position = true;
    }
    if (wanted.style.mode == WINDOW_EXCLUSIVE && !offers(display, &wanted)) {
        wanted.style = (ScreenStyle){.mode = WINDOW_BORDERLESS};
    }
    return wanted;
}

Placement placement_in_style(Placement placement, const Displays *displays, int32_t display,
                             ScreenStyle style) {
    placement.display = display;
    placement.display_name = displays->list[display].name;
    placement.style = style;
    if (style.mode == WINDOW_WINDOWED) {
        placement.window = (Bounds){.width = style.width, .height = style.height};
        placement.has_position = false;
        placement.maximised = false;
    }
    return placement_resolve(placement, displays);
}

bool placement_has_style(const Placement *placement, ScreenStyle style) {
    const ScreenStyle *current = &placement->style;
    if (current->mode == WINDOW_WINDOWED && style.mode == WINDOW_WINDOWED) {
        return !placement->maximised && placement->window.width == style.width &&
               placement->window.height == style.height;
    }
    return current->mode == style.mode &&
           (style.mode == WINDOW_BORDERLESS ||
            (current->width == style.width && current->height == style.height &&
             current->depth == style.depth));
}

Phrase style_describe(ScreenStyle style) {
    const Phrase size = phrase("%dx%d", style.width, style.height);
    if (style.mode == WINDOW_WINDOWED || style.mode == WINDOW_BORDERLESS) {
        return tr_format(style.mode == WINDOW_WINDOWED ? TR_NOOP("Window {size}")
                                                       : TR_NOOP("Borderless fullscreen {size}"),
                         arg_text(size.text));
    }
    return tr_format("Fullscreen {size}, {depth}-bit", arg_text(size.text), arg_int(style.depth));
}
