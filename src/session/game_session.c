#include "boardwalk/session/game_session.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/stats/history_file.h"

#include <stdlib.h>
#include <string.h>

GameSession session_create(const Game *game, const Settings *settings, Quality quality) {
    return (GameSession){
        .game = game,
        .settings = settings,
        .quality = quality,
        .save = save_game_create(game->rules),
        .history = run_history_create(game->rules->history),
        .command = memory_new(game->rules->command_size),
    };
}

static void free_former_view(GameSession *session) {
    if (session->former_view != NULL) {
        session->game->view->unload(session->former_view);
        free(session->former_view);
        session->former_view = NULL;
    }
}

void session_unload(GameSession *session, Quality quality) {
    free_former_view(session);
    session->former_view = session->view;
    session->view = NULL;
    session->adopted = 0;
    if (quality == session->quality || session->game->view->inherit == NULL) {
        free_former_view(session);
    }
    session->quality = quality;
}

void session_destroy(GameSession *session) {
    session_unload(session, session->quality);
    save_game_destroy(&session->save);
    bundle_free(&session->copy);
    run_history_clear(&session->history);
    free(session->command);
    *session = (GameSession){0};
}

void session_load_history(GameSession *session, const Path *data_folder, Warnings warnings) {
    if (!session->has_loaded_history) {
        session->has_loaded_history = true;
        stats_load(&session->history, data_folder, session->game->rules, warnings);
        // After a kill, the saver may not yet have given this one its row.
        stats_note(&session->history, &session->save.run);
    }
}

static void load_view(GameSession *session) {
    if (session->view == NULL) {
        session->view = memory_new(session->game->view->size);
        for (const ViewLoadStep *step = session->game->view->load_steps; *step != NULL; step++) {
            (*step)(session->view, session->quality);
        }
    }
}

bool session_load_copy(GameSession *session, const Path *data_folder, Error *error) {
    const uint64_t hash = session->save.run.custom.hash;
    return session->copy.hash == hash || bundle_load(&session->copy, data_folder, hash, error);
}

static void load_custom(GameSession *session, const Path *data_folder, Warnings warnings) {
    const CustomFile *custom = &session->save.run.custom;
    Error error;
    session->adopted = custom->hash;
    session->game->view->load_custom(session->view, NULL, &error);
    if (custom->hash == 0) {
        bundle_free(&session->copy);
        return;
    }
    bool adopted = session_load_copy(session, data_folder, &error);
    if (adopted) {
        const Source source = bundle_source(&session->copy);
        adopted = session->game->view->load_custom(session->view, &source, &error);
    }
    if (!adopted) {
        warn(warnings, "%s is shown without its own pictures. %s", custom->name, error.message);
    }
}

void session_prepare_custom(GameSession *session, const Path *data_folder, Warnings warnings) {
    load_view(session);
    if (session->game->view->load_custom != NULL &&
        session->adopted != session->save.run.custom.hash) {
        load_custom(session, data_folder, warnings);
    }
    session_prepare(session);
}

void session_prepare(GameSession *session) {
    load_view(session);
    session->game->view->prepare(session->view, &session->save.run);
    if (session->former_view != NULL) {
        session->game->view->inherit(session->view, session->former_view, &session->save.run);
        free_former_view(session);
    }
    session->time_in_hand = 0;
}

static void take_step(GameSession *session, Step step, Feedback *feedback) {
    Run *run = &session->save.run;
    memset(session->command, 0, run->rules->command_size);
    session->game->style->command(session->view, run, step, session->command);
    run_apply(run, session->command);
    session->game->view->react(session->view, run, feedback);
}

void session_submit_result(GameSession *session) {
    SaveGame *save = &session->save;
    const Rules *rules = save->run.rules;
    const int32_t reach = rules->reach != NULL ? rules->reach(save->run.state) : 0;
    save->board.furthest = int_max(reach, save->board.furthest);
    stats_note(&session->history, &save->run);

    Record record = {.run_id = save->run.id,
                     .date = (uint64_t)(clock_calendar() / SECOND),
                     .file_hash = save->run.custom.hash};
    text_format(record.file_name, sizeof record.file_name, "%s", save->run.custom.name);
    text_format(record.player, sizeof record.player, "%s", session->settings->player);
    if (rules->result(save->run.content, save->run.state, &record)) {
        records_submit(scoreboard_table(&save->board, table_key_of_run(&save->run)), rules->ranking,
                       &record);
    }
}

static void steer(GameSession *session, const Actions *actions) {
    if (session->game->style->steer != NULL) {
        session->game->style->steer(session->view, actions, session_tick_fraction(session));
    }
}

bool session_advance(GameSession *session, const Actions *actions, Nanoseconds elapsed,
                     Feedback *feedback) {
    steer(session, actions);
    session->time_in_hand += elapsed * TICKS_PER_SECOND;
    while (session->time_in_hand >= SECOND) {
        session->time_in_hand -= SECOND;

        take_step(session, STEP_TICK, feedback);
        if (run_stage(&session->save.run) != RUN_LIVE) {
            session->time_in_hand = 0;
            session_submit_result(session);
            return false;
        }
    }
    return true;
}

void session_halt(GameSession *session, const Actions *actions) {
    steer(session, actions);
    take_step(session, STEP_HALT, &(Feedback){0});
}

void session_undo(GameSession *session) {
    take_step(session, STEP_UNDO, &(Feedback){0});
}

Reply session_handle(GameSession *session, Device device, Viewport viewport, UiInput input,
                     Feedback *feedback) {
    const ViewContext context = session_view_context(session, device);
    const Reply reply =
        session->game->style->puzzle->handle(session->view, &context, viewport, input);
    if (reply == REPLY_MOVE) {
        take_step(session, STEP_MOVE, feedback);
    }
    return reply;
}

bool session_has_tool(const GameSession *session, Action action) {
    const Tool *tool = session->game->style->puzzle->tools;
    while (tool->label != NULL && tool->action != action) {
        tool++;
    }
    return tool->label != NULL;
}

ToolState session_tool_state(const GameSession *session, Action action) {
    if (action == ACTION_PAUSE || action == ACTION_NEW_GAME) {
        return TOOL_READY;
    }
    return session_has_tool(session, action)
               ? session->game->style->puzzle->tool_state(session->view, &session->save.run, action)
               : TOOL_DISABLED;
}

bool session_has_progress(const GameSession *session) {
    if (session->game->style->puzzle == NULL) {
        return run_in_progress(&session->save.run);
    }
    return run_stage(&session->save.run) != RUN_OVER &&
           (session_tool_state(session, ACTION_UNDO) != TOOL_DISABLED ||
            session_tool_state(session, ACTION_REDO) != TOOL_DISABLED);
}

static int32_t top_score(const SaveGame *save, int32_t mode) {
    const Records *records = scoreboard_of_mode(&save->board, &save->run, mode);
    return records->count > 0 ? records->entries[0].score : -1;
}

GameSetup session_featured(const GameSession *session) {
    const SaveGame *save = &session->save;
    const Run *run = &save->run;
    if (run->rules->options != NULL || (run_is_custom(run) && top_score(save, run->mode) >= 0)) {
        return (GameSetup){.mode = run->mode, .options = run->options};
    }
    int32_t best = 0;
    for (int32_t mode = 1; run->rules->mode_ids[mode] != NULL; mode++) {
        best = top_score(save, mode) > top_score(save, best) ? mode : best;
    }
    return (GameSetup){.mode = best};
}

const Records *session_featured_records(const GameSession *session) {
    return scoreboard_of_mode(&session->save.board, &session->save.run,
                              session_featured(session).mode);
}

void session_retry(GameSession *session) {
    session_submit_result(session);
    take_step(session, STEP_RETRY, &(Feedback){0});
}

float session_tick_fraction(const GameSession *session) {
    return (float)session->time_in_hand / (float)SECOND;
}

ViewContext session_view_context(const GameSession *session, Device device) {
    return (ViewContext){.run = &session->save.run,
                         .board = &session->save.board,
                         .settings = session->settings,
                         .device = device,
                         .history = &session->history};
}
