#include "puzzle_scanner.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/art/puzzle_frame.h"
#include "boardwalk/ui/toolbar.h"

#include "../access/say.h"
#include "../access/scanning.h"

#include <math.h>

#define BUTTON_WIDTH 240.0F
#define BUTTON_HEIGHT 56.0F
#define FOCUS_MARGIN 4.0F

enum {
    MOST_WITHOUT_BANDS = 6,
};

typedef struct Stops {
    Stop list[PUZZLE_MAX_MOVES + 2];
    int32_t count;
} Stops;

static const PuzzleStyle *style_of(const Shell *shell) {
    return shell->session->game->style->puzzle;
}

static void add_stop(Stops *stops, StopKind kind, int32_t first, int32_t count) {
    stops->list[stops->count++] = (Stop){kind, first, count};
}

// The steps to a move are fewest with as many bands as there are moves in each. No column is split.
static void add_bands(Stops *stops, const PuzzleMoves *moves) {
    const int32_t least = (int32_t)sqrtf((float)moves->count);
    int32_t first = 0;
    for (int32_t end = 1; end <= moves->count; end++) {
        if (end == moves->count ||
            (end - first >= least && moves->list[end].column != moves->list[end - 1].column)) {
            if (end - first > 1 || !moves->list[first].is_hinted) {
                add_stop(stops, end - first > 1 ? STOP_BAND : STOP_MOVE, first, end - first);
            }
            first = end;
        }
    }
}

static void add_moves(Stops *stops, const PuzzleMoves *moves, Stop span, bool hinted) {
    for (int32_t i = span.first; i < span.first + span.count; i++) {
        if (moves->list[i].is_hinted == hinted) {
            add_stop(stops, STOP_MOVE, i, 1);
        }
    }
}

static void add_tools(Stops *stops, const Shell *shell) {
    const GameSession *session = shell->session;
    if (say_is_on(shell)) {
        add_stop(stops, STOP_READ_ALOUD, 0, 0);
    }
    for (int32_t i = 0; i < puzzle_toolbar_count(session); i++) {
        if (session_tool_state(session, puzzle_toolbar_tool(session, i)->action) != TOOL_DISABLED) {
            add_stop(stops, STOP_TOOL, i, 1);
        }
    }
}

// Of the present round, in which a hinted move comes first.
static Stops list_stops(const Shell *shell) {
    const PuzzleScanner *scanner = &shell->play.scanner;
    const PuzzleMoves *moves = &scanner->moves;
    const bool is_outermost = scanner->opened.kind == STOP_NONE;
    const Stop span = is_outermost ? (Stop){.count = moves->count} : scanner->opened;
    Stops stops = {0};
    if (scanner->opened.kind == STOP_TOOLBAR) {
        add_tools(&stops, shell);
    } else if (is_outermost && moves->count > MOST_WITHOUT_BANDS) {
        add_moves(&stops, moves, span, true);
        add_bands(&stops, moves);
    } else {
        add_moves(&stops, moves, span, true);
        add_moves(&stops, moves, span, false);
    }
    add_stop(&stops, is_outermost ? STOP_TOOLBAR : STOP_BACK, 0,
             is_outermost ? puzzle_toolbar_count(shell->session) : 0);
    return stops;
}

// It is -1 if the round lacks it.
static int32_t find_stop(const Stops *stops, Stop stop) {
    int32_t index = stops->count - 1;
    while (index >= 0 &&
           (stops->list[index].kind != stop.kind || stops->list[index].first != stop.first)) {
        index--;
    }
    return index;
}

static void light(Shell *shell, Stop stop) {
    shell->play.scanner.lit = stop;
    shell->play.scanner.is_unspoken = true;
    shell->frame.needs_redraw = true;
}

static void begin_round(Shell *shell, Stop opened) {
    shell->play.scanner.opened = opened;
    light(shell, shell->play.scanner.moves.count > 0 ? list_stops(shell).list[0] : (Stop){0});
}

static bool moves_match(const PuzzleMoves *first, const PuzzleMoves *second) {
    bool match = first->count == second->count;
    for (int32_t i = 0; match && i < first->count; i++) {
        match = first->list[i].cell == second->list[i].cell &&
                first->list[i].is_hinted == second->list[i].is_hinted;
    }
    return match;
}

// Undo and Redo stay lit while they can be used, so that they can be pressed again.
static bool stays_lit(const Shell *shell) {
    const Stop lit = shell->play.scanner.lit;
    if (lit.kind != STOP_TOOL) {
        return false;
    }
    const Action action = puzzle_toolbar_tool(shell->session, lit.first)->action;
    return (action == ACTION_UNDO || action == ACTION_REDO) &&
           session_tool_state(shell->session, action) != TOOL_DISABLED;
}

void puzzle_scanner_follow(Shell *shell) {
    PuzzleScanner *scanner = &shell->play.scanner;
    if (!shell_plays_puzzle(shell) || shell->preferences.settings.access.scanning == SWITCH_NONE) {
        return;
    }
    PuzzleMoves moves = {0};
    style_of(shell)->list_moves(shell->session->view, &shell->session->save.run, &moves);
    if (moves_match(&moves, &scanner->moves)) {
        return;
    }
    scanner->moves = moves;
    scanning_wait(shell);
    if (!stays_lit(shell)) {
        begin_round(shell, (Stop){0});
    }
}

void puzzle_scanner_step(Shell *shell) {
    const Stop lit = shell->play.scanner.lit;
    if (lit.kind != STOP_NONE) {
        const Stops stops = list_stops(shell);
        light(shell, stops.list[(find_stop(&stops, lit) + 1) % stops.count]);
        audio_output_play_ui(&shell->audio, UI_SOUND_MOVE);
    }
}

UiInput puzzle_scanner_press(Shell *shell) {
    const Stop lit = shell->play.scanner.lit;
    const bool opens = lit.kind == STOP_BAND || lit.kind == STOP_TOOLBAR;
    if (!stays_lit(shell)) {
        begin_round(shell, opens ? lit : (Stop){0});
    }
    switch (lit.kind) {
    case STOP_MOVE:
        return (UiInput){UI_INPUT_ACCEPT, .by_switch = true,
                         .code = (uint32_t)shell->play.scanner.moves.list[lit.first].cell};
    case STOP_TOOL:
        return (UiInput){UI_INPUT_TOOL,
                         .code = puzzle_toolbar_tool(shell->session, lit.first)->action};
    default:
        shell->narrator.starts_over |= lit.kind == STOP_READ_ALOUD;
        audio_output_play_ui(&shell->audio, UI_SOUND_CHOOSE);
        return (UiInput){0};
    }
}

static Phrase describe_band(const PuzzleMove *moves, int32_t count) {
    const int32_t first = moves[0].column + 1;
    const int32_t last = moves[count - 1].column + 1;
    return first == last ? tr_format("Column {number}", arg_int(first))
                         : tr_format("Columns {first} to {last}", arg_int(first), arg_int(last));
}

static Phrase describe_lit(const Shell *shell, const ViewContext *context) {
    const Stop lit = shell->play.scanner.lit;
    const PuzzleMove *moves = &shell->play.scanner.moves.list[lit.first];
    switch (lit.kind) {
    case STOP_MOVE:
        return style_of(shell)->describe_move(shell->session->view, context, moves[0]);
    case STOP_BAND:
        return describe_band(moves, lit.count);
    case STOP_TOOLBAR:
        // Translators: spoken, for the row of buttons under a puzzle: Undo, Hint and the rest.
        return tr_phrase("Tools");
    case STOP_TOOL:
        return tr_phrase(puzzle_toolbar_tool(shell->session, lit.first)->label);
    case STOP_READ_ALOUD:
        return tr_phrase("Read the board");
    case STOP_BACK:
        return tr_phrase("Back");
    default:
        return (Phrase){0};
    }
}

void puzzle_scanner_narrate(Shell *shell) {
    if (shell->play.scanner.is_unspoken || shell->narrator.starts_over) {
        const ViewContext context =
            session_view_context(shell->session, input_last_device(shell->input));
        say(shell, describe_lit(shell, &context).text);
    }
    shell->play.scanner.is_unspoken = false;
}

static Rect around_tools(const Shell *shell, Viewport viewport, Stop tools) {
    const int32_t count = puzzle_toolbar_count(shell->session);
    const Rect last = toolbar_button_rect(viewport, tools.first + tools.count - 1, count);
    Rect rect = toolbar_button_rect(viewport, tools.first, count);
    rect.width = last.x + last.width - rect.x;
    return rect;
}

void puzzle_scanner_draw(const Shell *shell, Canvas *canvas) {
    const Stop lit = shell->play.scanner.lit;
    if (lit.kind == STOP_NONE) {
        return;
    }
    const ViewContext context =
        session_view_context(shell->session, input_last_device(shell->input));
    const Phrase label = describe_lit(shell, &context);
    Rect rect = viewport_rect(canvas->viewport);
    rect.height -= TOOLBAR_HEIGHT;
    if (lit.kind == STOP_MOVE || lit.kind == STOP_BAND) {
        style_of(shell)->draw_moves(shell->session->view, &context, canvas,
                                    &shell->play.scanner.moves.list[lit.first], lit.count);
    } else if (lit.kind == STOP_TOOLBAR || lit.kind == STOP_TOOL) {
        rect = around_tools(shell, canvas->viewport, lit);
        puzzle_draw_focus(canvas, rect_inset(rect, -FOCUS_MARGIN));
    } else {
        // These have no button until their turn comes.
        rect = rect_around(middle_of(rect).x, middle_of(rect).y, BUTTON_WIDTH, BUTTON_HEIGHT);
        canvas_begin_layer(canvas);
        panel_button(canvas, rect, label.text, 1.0F, false);
        puzzle_draw_focus(canvas, rect_inset(rect, -FOCUS_MARGIN));
    }
    widget_list_add(&canvas->widgets, ROLE_BUTTON, rect, label.text)->focused = true;
}
