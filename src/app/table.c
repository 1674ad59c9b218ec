// Play in a tabletop game: its toolbar, where each gesture goes, and when it next needs the loop.

#include "labels.h"
#include "shell.h"

#include "boardwalk/hud/toolbar.h"

// With nobody there, a clock that is drawn and saved each second should stop.
#define LONGEST_THOUGHT (300 * SECOND)

static const Tool MENU_TOOL = {ACTION_PAUSE, "Menu"};

bool table_is_in_play(const Shell *shell) {
    return shell->lifecycle.phase == PHASE_PLAYING && shell->stall->booth.game->tabletop != NULL;
}

// The game's own, and the one that opens the menu.
static int32_t count_tools(const Booth *booth) {
    int32_t count = 0;
    while (booth->game->tabletop->tools[count].label != NULL) {
        count++;
    }
    return count + 1;
}

static const Tool *tool_numbered(const Booth *booth, int32_t index) {
    return index + 1 < count_tools(booth) ? &booth->game->tabletop->tools[index] : &MENU_TOOL;
}

static const Tool *tool_under(const Shell *shell, Gesture pointer) {
    const Booth *booth = &shell->stall->booth;
    const int32_t count = count_tools(booth);
    for (int32_t i = 0; i < count; i++) {
        if (rect_contains(toolbar_place(shell->display.viewport, i, count), pointer.x, pointer.y)) {
            return tool_numbered(booth, i);
        }
    }
    return NULL;
}

void table_draw(Shell *shell) {
    const Booth *booth = &shell->stall->booth;
    const Table *table = &shell->table;
    const Device device = input_last_device(shell->input);
    const int32_t count = count_tools(booth);
    for (int32_t i = 0; i < count; i++) {
        const Tool *tool = tool_numbered(booth, i);
        const ToolState state = booth_tool_state(booth, tool->action);
        const Phrase shortcut = label_shortcut(tool->action, &shell->settings, device);
        toolbar_draw(&shell->display.canvas, toolbar_place(shell->display.viewport, i, count),
                     &(ToolButton){
                         .action = tool->action,
                         .label = tool->label,
                         .shortcut = shortcut.text,
                         .spent = state == TOOL_SPENT,
                         .lit = state == TOOL_ON,
                         .pointed_at = device == DEVICE_MOUSE && tool == table->pointed_at,
                         .pressed = tool == table->held && tool == table->pointed_at,
                     });
    }
}

static void pass_on(Shell *shell, Gesture gesture) {
    Feedback feedback = {0};
    shell->needs_paint |= booth_handle(&shell->stall->booth, input_last_device(shell->input),
                                       shell->display.viewport, gesture, &feedback) != REPLY_NONE;
    speaker_play(&shell->speaker, &feedback);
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
    } else if (action == ACTION_RETRY && !booth_has_tool(&shell->stall->booth, action)) {
        restarting_by_shortcut(shell);
    } else if (booth_tool_state(&shell->stall->booth, action) != TOOL_SPENT) {
        pass_on(shell, (Gesture){.kind = GESTURE_TOOL, .code = action});
    }
}

// A press that begins on a button belongs to the toolbar until it ends, and any other to the game.
static void point_at(Shell *shell, Gesture gesture) {
    Table *table = &shell->table;
    const Tool *tool = tool_under(shell, gesture);
    shell->needs_paint |= tool != table->pointed_at;
    table->pointed_at = tool;
    if (gesture.kind == GESTURE_POINTER_DOWN) {
        table->held = tool;
    }
    const Tool *held = table->held;
    if (held == NULL) {
        pass_on(shell, gesture);
        return;
    }
    shell->needs_paint |= gesture.kind != GESTURE_POINTER_MOVE;
    if (gesture.kind == GESTURE_POINTER_UP) {
        table->held = NULL;
        if (held == tool) {
            use_tool(shell, tool->action);
        }
    }
}

void table_handle(Shell *shell, Gesture gesture) {
    shell->last_input_at = shell->now;
    if (gesture.kind == GESTURE_TOOL) {
        use_tool(shell, (Action)gesture.code);
    } else if (gesture.kind >= GESTURE_POINTER_DOWN && gesture.kind <= GESTURE_POINTER_UP) {
        point_at(shell, gesture);
    } else if (gesture.kind <= GESTURE_RIGHT || gesture.kind == GESTURE_ACCEPT ||
               gesture.kind == GESTURE_BACK) {
        pass_on(shell, gesture);
    }
}

static Nanoseconds time_until_tick(const Shell *shell, int32_t tick) {
    const Booth *booth = &shell->stall->booth;
    const int64_t owed = (tick - booth->slot.run.played_ticks) * SECOND - booth->time_in_hand;
    return owed / TICKS_PER_SECOND + MILLISECOND;
}

Nanoseconds table_tend(Shell *shell) {
    if (!table_is_in_play(shell)) {
        return NEVER;
    }
    Table *table = &shell->table;
    const Booth *booth = &shell->stall->booth;
    const int32_t ticks = booth->slot.run.played_ticks;
    if (table->tick_to_show != 0 && ticks >= table->tick_to_show) {
        table->tick_to_show = 0;
        shell->needs_paint = true;
        shell_save(shell);
        if (shell->now - shell->last_input_at > LONGEST_THOUGHT) {
            shell_notify(shell, LIFECYCLE_PAUSE);
            return NEVER;
        }
    }
    if (thinking_tend(&table->thinking, booth)) {
        table->tick_to_show = ticks + 1;
        shell->needs_paint = true;
    } else if (table->tick_to_show == 0 && booth->game->tabletop->shows_clock) {
        table->tick_to_show = (ticks / TICKS_PER_SECOND + 1) * TICKS_PER_SECOND;
    }
    return table->tick_to_show != 0 ? shell->now + time_until_tick(shell, table->tick_to_show)
                                    : NEVER;
}

void table_leave(Shell *shell) {
    Table *table = &shell->table;
    thinking_stop(&table->thinking);
    table->held = NULL;
    table->pointed_at = NULL;
    table->tick_to_show = 0;
}
