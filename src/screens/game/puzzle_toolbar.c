#include "boardwalk/screens/puzzle_toolbar.h"

#include "boardwalk/screens/labels.h"
#include "boardwalk/ui/toolbar.h"

static const Tool MENU_TOOL = {ACTION_PAUSE, TR_NOOP("Menu")};

int32_t puzzle_toolbar_count(const GameSession *session) {
    int32_t count = 0;
    while (session->game->style->puzzle->tools[count].label != NULL) {
        count++;
    }
    return count + 1;
}

const Tool *puzzle_toolbar_tool(const GameSession *session, int32_t index) {
    return index + 1 < puzzle_toolbar_count(session) ? &session->game->style->puzzle->tools[index]
                                                     : &MENU_TOOL;
}

static const Tool *tool_under(const GameSession *session, Viewport viewport, UiInput pointer) {
    const int32_t count = puzzle_toolbar_count(session);
    for (int32_t i = 0; i < count; i++) {
        if (rect_contains(toolbar_button_rect(viewport, i, count), pointer.x, pointer.y)) {
            return puzzle_toolbar_tool(session, i);
        }
    }
    return NULL;
}

ToolbarResponse puzzle_toolbar_handle(PuzzleToolbar *toolbar, const GameSession *session,
                                      Viewport viewport, UiInput pointer) {
    const Tool *tool = tool_under(session, viewport, pointer);
    const Tool *held = pointer.kind == UI_INPUT_POINTER_DOWN ? tool : toolbar->held;
    const bool releases = pointer.kind == UI_INPUT_POINTER_UP;
    const ToolbarResponse response = {
        .takes_input = held != NULL,
        .changed =
            tool != toolbar->pointed_at || (held != NULL && pointer.kind != UI_INPUT_POINTER_MOVE),
        .chosen = releases && held == tool ? tool : NULL,
    };
    *toolbar = (PuzzleToolbar){.pointed_at = tool, .held = releases ? NULL : held};
    return response;
}

void puzzle_toolbar_draw(const PuzzleToolbar *toolbar, const GameSession *session, Device device,
                         Canvas *canvas) {
    const int32_t count = puzzle_toolbar_count(session);
    // Scanning's outline goes where the keycaps are.
    const bool is_scanned = session->settings->access.scanning != SWITCH_NONE;
    for (int32_t i = 0; i < count; i++) {
        const Tool *tool = puzzle_toolbar_tool(session, i);
        const ToolState state = session_tool_state(session, tool->action);
        const Phrase shortcut =
            is_scanned ? (Phrase){0} : label_shortcut(tool->action, session->settings, device);
        toolbar_draw(canvas, toolbar_button_rect(canvas->viewport, i, count),
                     &(ToolButton){
                         .action = tool->action,
                         .label = tr(tool->label),
                         .shortcut = shortcut.text,
                         .disabled = state == TOOL_DISABLED,
                         .lit = state == TOOL_ON,
                         .pointed_at = device == DEVICE_MOUSE && tool == toolbar->pointed_at,
                         .pressed = tool == toolbar->held && tool == toolbar->pointed_at,
                     });
    }
}
