// Bubble Breaker by ear. A bubble goes by its mark, which is the same in both palettes, and rows
// and columns count from the upper left.

#include "view.h"

static const char *name_of(Bubble bubble) {
    static const char *const MARKS[BOARD_MAX_COLOURS] = {
        TR_NOOP_IN("mark on a bubble", "heart"), TR_NOOP_IN("mark on a bubble", "star"),
        TR_NOOP_IN("mark on a bubble", "drop"),  TR_NOOP_IN("mark on a bubble", "triangle"),
        TR_NOOP_IN("mark on a bubble", "moon"),  TR_NOOP_IN("mark on a bubble", "cross"),
    };
    return tr(MARKS[bubble_colour(bubble) - 1]);
}

static Phrase describe_cell(const BubblesState *state, Cell cell) {
    Group group;
    const bool can_pop = board_group(&state->board, cell, &group);
    const TextArg mark = arg_text(name_of(state->board.cells[cell]));
    const TextArg row = arg_int(state->stock.height - cell_row(cell));
    const TextArg column = arg_int(cell_column(cell) + 1);
    if (!can_pop) {
        // Translators: spoken, of a bubble that touches none like it. Its mark is such as "star".
        return tr_format("{mark}, alone. Row {row}, column {column}", mark, row, column);
    }
    // Translators: spoken, of bubbles. Their mark is such as "star".
    return tr_format("{mark}, group of {size}, worth {points}. Row {row}, column {column}", mark,
                     arg_int(group.size), arg_int(group_worth(&group)), row, column);
}

Phrase bubbles_describe_move(const void *opaque, const ViewContext *context, PuzzleMove move) {
    (void)opaque;
    const Phrase words = describe_cell(context->run->state, (Cell)move.cell);
    return move.is_hinted ? tr_format("Hint: {move}", arg_text(words.text)) : words;
}

// Empty if it has no bubbles. Empty places are counted, and those after the last bubble left out.
static Phrase describe_row(const BubblesState *state, int32_t row) {
    Phrase contents = {0};
    int32_t spaces = 0;
    for (int32_t column = 0; column < state->stock.width; column++) {
        const Bubble bubble = state->board.cells[cell_at(column, row)];
        if (bubble != 0 && spaces > 0) {
            // Translators: spoken, in a row of bubbles, for places that are empty.
            puzzle_list_item(&contents,
                             tr_plural("{count} space", "{count} spaces", arg_int(spaces)).text);
        }
        if (bubble != 0) {
            puzzle_list_item(&contents, name_of(bubble));
        }
        spaces = bubble != 0 ? 0 : spaces + 1;
    }
    return contents;
}

static void say_next_column(const BubblesState *state, Speaker speaker) {
    if (state->board.columns_taken == state->stock.column_count) {
        return;
    }
    const int32_t foot = state->board.columns_taken * BOARD_STRIDE;
    Phrase contents = {0};
    for (int32_t number = foot + state->stock.height - 1; number >= foot; number--) {
        if (state->stock.bubbles[number] != 0) {
            puzzle_list_item(&contents, name_of(state->stock.bubbles[number]));
        }
    }
    speaker_say(
        speaker,
        tr_format("The next column, from the top: {contents}", arg_text(contents.text)).text);
}

static void say_rows(const BubblesState *state, Speaker speaker) {
    for (int32_t row = 0; row < state->stock.height; row++) {
        const Phrase contents = describe_row(state, state->stock.height - 1 - row);
        if (contents.text[0] != '\0') {
            puzzle_say_row(speaker, row, &contents);
        }
    }
    say_next_column(state, speaker);
}

static void say_standing(const BubblesState *state, Speaker speaker) {
    Cell moves[BOARD_MAX_BUBBLES];
    const int32_t groups = board_moves(&state->board, moves);
    Phrase facts = tr_format("Score {score}", arg_int(state->board.score));
    if (groups == 0) {
        puzzle_list_item(&facts, bubbles_ending_detail(state).text);
        speaker_say(speaker, bubbles_ending_text(state));
    } else {
        puzzle_list_item(&facts, bubbles_left_text(state->board.left).text);
        puzzle_list_item(&facts,
                         tr_plural("{count} group", "{count} groups", arg_int(groups)).text);
    }
    speaker_say(speaker, facts.text);
}

// Scanning has no cursor, and says what it lights.
static void say_cursor(const BubblesView *view, const ViewContext *context, Speaker speaker) {
    const BubblesState *state = context->run->state;
    if (!puzzle_is_scanned(context) && !board_is_stuck(&state->board)) {
        const PuzzleMove move = {bubbles_cursor(&view->controls, state),
                                 .is_hinted = state->chosen_by_hint};
        speaker_say(speaker, bubbles_describe_move(view, context, move).text);
    }
}

static void say_everything(const BubblesView *view, const ViewContext *context, Speaker speaker) {
    const BubblesState *state = context->run->state;
    say_standing(state, speaker);
    if (state->par != BUBBLES_NO_PAR) {
        speaker_say(speaker,
                    tr_format(TR_NOOP_IN("score to beat", "Par {par}"), arg_int(state->par)).text);
    }
    say_rows(state, speaker);
    say_cursor(view, context, speaker);
    if (!puzzle_is_scanned(context)) {
        speaker_say(speaker,
                    context->device == DEVICE_PAD
                        ? tr("The D-pad moves over the bubbles.")
                        : tr("The arrows move over the bubbles, and Tab jumps to the next group."));
    }
    speaker_say(speaker, bubbles_advice(context));
    puzzle_say_how_to_repeat(context, speaker);
}

static void say_pop(const BubblesNews *news, Speaker speaker) {
    speaker_say(speaker, tr_plural("Popped {count} bubble, worth {points}",
                                   "Popped {count} bubbles, worth {points}",
                                   arg_int(news->group_size), arg_int(worth_of(news->group_size)))
                             .text);
    if (news->refilled) {
        speaker_say(speaker, tr("A new column comes in"));
    }
}

static void say_event(const BubblesView *view, const ViewContext *context, const BubblesNews *news,
                      Speaker speaker) {
    switch (news->event) {
    case BUBBLES_EVENT_CHOSEN:
    case BUBBLES_EVENT_HINTED:
        say_cursor(view, context, speaker);
        speaker_say(speaker, puzzle_is_scanned(context) ? "" : bubbles_advice(context));
        return;
    case BUBBLES_EVENT_DROPPED:
        speaker_say(speaker, tr("No group is chosen"));
        return;
    case BUBBLES_EVENT_REFUSED:
        speaker_say(speaker, tr("That bubble touches none of its colour"));
        return;
    case BUBBLES_EVENT_POPPED:
        say_pop(news, speaker);
        break;
    case BUBBLES_EVENT_UNDONE:
        speaker_say(speaker, tr("The last move is taken back"));
        break;
    case BUBBLES_EVENT_RETRIED:
        speaker_say(speaker, tr("Every move is taken back"));
        break;
    default:
        return;
    }
    say_standing(context->run->state, speaker);
    say_cursor(view, context, speaker);
}

void bubbles_narrate(void *opaque, const ViewContext *context, bool starts_over, Speaker speaker) {
    BubblesView *view = opaque;
    const BubblesNews news = view->news;
    view->news = (BubblesNews){0};
    if (starts_over) {
        say_everything(view, context, speaker);
    } else if (news.has_stepped &&
               (news.event == BUBBLES_EVENT_NONE || news.event == BUBBLES_EVENT_DROPPED)) {
        if (news.stepped_from == bubbles_cursor(&view->controls, context->run->state)) {
            // Translators: spoken, when the cursor cannot move.
            speaker_say(speaker, tr("No further"));
        }
        say_cursor(view, context, speaker);
    } else {
        say_event(view, context, &news, speaker);
    }
}
