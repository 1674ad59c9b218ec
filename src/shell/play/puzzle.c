// A puzzle in play: where each input goes, what is said of it, and when it next needs a frame.

#include "play.h"

#include "../access/say.h"
#include "../phase.h"
#include "../requests.h"
#include "../storage/saving.h"
#include "puzzle_scanner.h"

#include "boardwalk/screens/game_requests.h"
#include "boardwalk/ui/description.h"

// An unattended puzzle pauses, so that its clock is not drawn and saved each second for ever.
#define IDLE_TIME_TO_PAUSE (300 * SECOND)

static void pass_to_board(Shell *shell, UiInput input) {
    Feedback feedback = {0};
    shell->frame.needs_redraw |=
        session_handle(shell->session, input_last_device(shell->input), shell->display.viewport,
                       input, &feedback) != REPLY_NONE;
    audio_output_play(&shell->audio, &feedback);
    captions_hear(&shell->captions, &feedback, shell->frame.now);
    if (feedback.worth_saving) {
        saving_save(shell);
    }
}

static void refuse_tool(Shell *shell, Action action) {
    for (const Tool *tool = shell->session->game->style->puzzle->tools; tool->label != NULL;
         tool++) {
        if (tool->action == action) {
            const Widget button = {ROLE_BUTTON, .label = tr_phrase(tool->label), .disabled = true};
            say(shell, widget_describe(&button).text);
        }
    }
}

static void use_tool(Shell *shell, Action action) {
    if (action == ACTION_PAUSE) {
        phase_notify(shell, LIFECYCLE_PAUSE);
    } else if (action == ACTION_NEW_GAME) {
        phase_notify(shell, LIFECYCLE_PAUSE);
        const Request request = request_ask_restart(shell->session);
        requests_carry_out(shell, &request);
    } else if (action == ACTION_RETRY && !session_has_tool(shell->session, action)) {
        requests_quick_restart(shell);
    } else if (session_tool_state(shell->session, action) != TOOL_DISABLED) {
        pass_to_board(shell, (UiInput){.kind = UI_INPUT_TOOL, .code = action});
    } else {
        refuse_tool(shell, action);
    }
}

static void handle_pointer(Shell *shell, UiInput pointer) {
    const ToolbarResponse response = puzzle_toolbar_handle(&shell->play.toolbar, shell->session,
                                                           shell->display.viewport, pointer);
    shell->frame.needs_redraw |= response.changed;
    if (response.chosen != NULL) {
        use_tool(shell, response.chosen->action);
    } else if (!response.takes_input) {
        pass_to_board(shell, pointer);
    }
}

static void handle_press(Shell *shell, UiInput input) {
    if (input.kind == UI_INPUT_TOOL) {
        use_tool(shell, (Action)input.code);
    } else if (input.kind >= UI_INPUT_POINTER_DOWN && input.kind <= UI_INPUT_POINTER_UP) {
        handle_pointer(shell, input);
    } else if ((input.kind >= UI_INPUT_UP && input.kind <= UI_INPUT_PREVIOUS) ||
               input.kind == UI_INPUT_ACCEPT || input.kind == UI_INPUT_BACK) {
        pass_to_board(shell, input);
    }
}

void play_handle_puzzle_input(Shell *shell, UiInput input) {
    // It steps with nobody there, so it must not put off the pause.
    if (input.kind == UI_INPUT_SCAN) {
        puzzle_scanner_step(shell);
        return;
    }
    shell->frame.last_input_at = shell->frame.now;
    handle_press(shell, input.by_switch ? puzzle_scanner_press(shell) : input);
    puzzle_scanner_follow(shell);
}

static void say_line(void *shell, const char *text) {
    say(shell, text);
}

void play_narrate_puzzle(Shell *shell) {
    const GameSession *session = shell->session;
    const ViewContext context = session_view_context(session, input_last_device(shell->input));
    session->game->style->puzzle->narrate(session->view, &context, shell->narrator.starts_over,
                                          (Speaker){say_line, shell});
    puzzle_scanner_narrate(shell);
}

// A still board is not drawn again, so a caption would otherwise stay on it.
static Nanoseconds update_captions(Shell *shell) {
    Play *play = &shell->play;
    const Nanoseconds now = shell->frame.now;
    shell->frame.needs_redraw |= play->caption_ends_at != 0 && now >= play->caption_ends_at;
    Nanoseconds due = NEVER;
    for (size_t i = 0; i < MAX_CAPTIONS && shell->preferences.settings.access.shows_captions; i++) {
        const Nanoseconds ends_at = shell->captions.list[i].ends_at;
        due = ends_at > now ? clock_earlier(due, ends_at) : due;
    }
    play->caption_ends_at = due != NEVER ? due : 0;
    return due;
}

static Nanoseconds time_until_tick(const Shell *shell, int32_t tick) {
    const GameSession *session = shell->session;
    const int64_t remaining =
        (tick - session->save.run.played_ticks) * SECOND - session->accumulator;
    return remaining / TICKS_PER_SECOND + MILLISECOND;
}

static Nanoseconds update_clock_and_search(Shell *shell) {
    Play *play = &shell->play;
    const GameSession *session = shell->session;
    const int32_t ticks = session->save.run.played_ticks;
    if (play->tick_to_show != 0 && ticks >= play->tick_to_show) {
        play->tick_to_show = 0;
        shell->frame.needs_redraw = true;
        saving_save(shell);
        if (shell->frame.now - shell->frame.last_input_at > IDLE_TIME_TO_PAUSE) {
            phase_notify(shell, LIFECYCLE_PAUSE);
            return NEVER;
        }
    }
    if (search_job_update(&play->search, session)) {
        play->tick_to_show = ticks + 1;
        shell->frame.needs_redraw = true;
    } else if (play->tick_to_show == 0 && session->game->style->puzzle->shows_clock) {
        play->tick_to_show = (ticks / TICKS_PER_SECOND + 1) * TICKS_PER_SECOND;
    }
    return play->tick_to_show != 0 ? shell->frame.now + time_until_tick(shell, play->tick_to_show)
                                   : NEVER;
}

Nanoseconds play_update_puzzle(Shell *shell) {
    if (!shell_plays_puzzle(shell)) {
        return NEVER;
    }
    const Nanoseconds caption_due = update_captions(shell);
    return clock_earlier(caption_due, update_clock_and_search(shell));
}
