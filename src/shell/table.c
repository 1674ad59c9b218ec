// Play in a tabletop game: its toolbar, where each gesture goes, and when it next needs the loop.

#include "../screens/labels.h"
#include "shell.h"

#include "boardwalk/ui/toolbar.h"

// With nobody there, a clock that is drawn and saved each second should stop.
#define LONGEST_THOUGHT (300 * SECOND)

static const Tool MENU_TOOL = {ACTION_PAUSE, "Menu"};

bool table_is_in_play(const Shell *shell) {
    return shell->lifecycle.phase == PHASE_PLAYING &&
           shell->stall->session.game->style->puzzle != NULL;
}

// The game's own, and the one that opens the menu.
static int32_t count_tools(const GameSession *session) {
    int32_t count = 0;
    while (session->game->style->puzzle->tools[count].label != NULL) {
        count++;
    }
    return count + 1;
}

static const Tool *tool_numbered(const GameSession *session, int32_t index) {
    return index + 1 < count_tools(session) ? &session->game->style->puzzle->tools[index]
                                            : &MENU_TOOL;
}

static const Tool *tool_under(const Shell *shell, UiInput pointer) {
    const GameSession *session = &shell->stall->session;
    const int32_t count = count_tools(session);
    for (int32_t i = 0; i < count; i++) {
        if (rect_contains(toolbar_place(shell->display.viewport, i, count), pointer.x, pointer.y)) {
            return tool_numbered(session, i);
        }
    }
    return NULL;
}

void table_draw(Shell *shell) {
    const GameSession *session = &shell->stall->session;
    const Table *table = &shell->table;
    const Device device = input_last_device(shell->input);
    const int32_t count = count_tools(session);
    for (int32_t i = 0; i < count; i++) {
        const Tool *tool = tool_numbered(session, i);
        const ToolState state = session_tool_state(session, tool->action);
        const Phrase shortcut = label_shortcut(tool->action, &shell->settings, device);
        toolbar_draw(&shell->display.canvas, toolbar_place(shell->display.viewport, i, count),
                     &(ToolButton){
                         .action = tool->action,
                         .label = tool->label,
                         .shortcut = shortcut.text,
                         .disabled = state == TOOL_DISABLED,
                         .lit = state == TOOL_ON,
                         .pointed_at = device == DEVICE_MOUSE && tool == table->pointed_at,
                         .pressed = tool == table->held && tool == table->pointed_at,
                     });
    }
}

static void pass_on(Shell *shell, UiInput ui_input) {
    Feedback feedback = {0};
    shell->needs_paint |=
        session_handle(&shell->stall->session, input_last_device(shell->input),
                       shell->display.viewport, ui_input, &feedback) != REPLY_NONE;
    audio_output_play(&shell->audio, &feedback);
    if (feedback.worth_saving) {
        shell_save(shell);
    }
}

static void use_tool(Shell *shell, Action action) {
    if (action == ACTION_PAUSE) {
        shell_notify(shell, LIFECYCLE_PAUSE);
    } else if (action == ACTION_NEW_GAME) {
        shell_notify(shell, LIFECYCLE_PAUSE);
        restarting_ask(shell);
    } else if (action == ACTION_RETRY && !session_has_tool(&shell->stall->session, action)) {
        restarting_by_shortcut(shell);
    } else if (session_tool_state(&shell->stall->session, action) != TOOL_DISABLED) {
        pass_on(shell, (UiInput){.kind = UI_INPUT_TOOL, .code = action});
    }
}

// A press that begins on a button belongs to the toolbar until it ends, and any other to the game.
static void point_at(Shell *shell, UiInput ui_input) {
    Table *table = &shell->table;
    const Tool *tool = tool_under(shell, ui_input);
    shell->needs_paint |= tool != table->pointed_at;
    table->pointed_at = tool;
    if (ui_input.kind == UI_INPUT_POINTER_DOWN) {
        table->held = tool;
    }
    const Tool *held = table->held;
    if (held == NULL) {
        pass_on(shell, ui_input);
        return;
    }
    shell->needs_paint |= ui_input.kind != UI_INPUT_POINTER_MOVE;
    if (ui_input.kind == UI_INPUT_POINTER_UP) {
        table->held = NULL;
        if (held == tool) {
            use_tool(shell, tool->action);
        }
    }
}

void table_handle(Shell *shell, UiInput ui_input) {
    shell->last_input_at = shell->now;
    if (ui_input.kind == UI_INPUT_TOOL) {
        use_tool(shell, (Action)ui_input.code);
    } else if (ui_input.kind >= UI_INPUT_POINTER_DOWN && ui_input.kind <= UI_INPUT_POINTER_UP) {
        point_at(shell, ui_input);
    } else if (ui_input.kind <= UI_INPUT_RIGHT || ui_input.kind == UI_INPUT_ACCEPT ||
               ui_input.kind == UI_INPUT_BACK) {
        pass_on(shell, ui_input);
    }
}

static Nanoseconds time_until_tick(const Shell *shell, int32_t tick) {
    const GameSession *session = &shell->stall->session;
    const int64_t owed = (tick - session->save.run.played_ticks) * SECOND - session->time_in_hand;
    return owed / TICKS_PER_SECOND + MILLISECOND;
}

Nanoseconds table_update(Shell *shell) {
    if (!table_is_in_play(shell)) {
        return NEVER;
    }
    Table *table = &shell->table;
    const GameSession *session = &shell->stall->session;
    const int32_t ticks = session->save.run.played_ticks;
    if (table->tick_to_show != 0 && ticks >= table->tick_to_show) {
        table->tick_to_show = 0;
        shell->needs_paint = true;
        shell_save(shell);
        if (shell->now - shell->last_input_at > LONGEST_THOUGHT) {
            shell_notify(shell, LIFECYCLE_PAUSE);
            return NEVER;
        }
    }
    if (search_job_update(&table->search_job, session)) {
        table->tick_to_show = ticks + 1;
        shell->needs_paint = true;
    } else if (table->tick_to_show == 0 && session->game->style->puzzle->shows_clock) {
        table->tick_to_show = (ticks / TICKS_PER_SECOND + 1) * TICKS_PER_SECOND;
    }
    return table->tick_to_show != 0 ? shell->now + time_until_tick(shell, table->tick_to_show)
                                    : NEVER;
}

void table_leave(Shell *shell) {
    Table *table = &shell->table;
    search_job_stop(&table->search_job);
    table->held = NULL;
    table->pointed_at = NULL;
    table->tick_to_show = 0;
}
