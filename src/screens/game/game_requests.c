#include "boardwalk/screens/game_requests.h"

#include "boardwalk/save/replay.h"
#include "boardwalk/screens/pages.h"

enum {
    // Playing a shorter run again takes less time than answering a question.
    TICKS_WORTH_ASKING = 10 * TICKS_PER_SECOND,
};

static Request load(LoadKind kind) {
    return request_load((LoadRequest){.kind = kind});
}

static Request load_new_game(NewGameRequest new_game) {
    return request_load((LoadRequest){.kind = LOAD_NEW_GAME, .new_game = new_game});
}

// A puzzle's seed is its board, so a new one ignores --seed.
NewGameRequest restart_new_game(const GameSession *session) {
    return session_is_puzzle(session) ? new_game_like(&session->save.run)
                                      : new_game_default(session);
}

Request request_ask_restart(const GameSession *session) {
    const NewGameRequest new_game = restart_new_game(session);
    return session_is_puzzle(session) && !session_has_progress(session)
               ? load_new_game(new_game)
               : request_open((Page){.kind = &RESTART_PAGE, .new_game = new_game});
}

static Request restart_at_once(const GameSession *session) {
    NewGameRequest new_game = session->game->style->restarts_at_once
                                  ? new_game_like(&session->save.run)
                                  : restart_new_game(session);
    new_game.skips_card = true;
    return load_new_game(new_game);
}

Request request_quick_restart(const GameSession *session) {
    const Run *run = &session->save.run;
    const bool is_puzzle = session_is_puzzle(session);
    const bool asks = !session->game->style->restarts_at_once && session_has_progress(session) &&
                      (is_puzzle || run->played_ticks >= TICKS_WORTH_ASKING);
    if (session_can_retry(session) && (run_stage(run) != RUN_LIVE || (is_puzzle && !asks))) {
        return load(LOAD_RETRY);
    }
    return asks ? request_ask_restart(session) : restart_at_once(session);
}

Request request_new_game(const GameSession *session, NewGameRequest new_game) {
    const Run *run = &session->save.run;
    if (new_game.has_seed && new_game_matches(&new_game, run) && run_stage(run) != RUN_OVER) {
        return request_close();
    }
    return session_has_progress(session)
               ? request_open((Page){.kind = &REPLACE_PAGE, .new_game = new_game})
               : load_new_game(new_game);
}

Request request_mode(const GameSession *session, int32_t mode) {
    const Run *run = &session->save.run;
    NewGameRequest new_game = new_game_default(session);
    new_game.setup.mode = mode;
    if (rules_is_custom_mode(run->rules, mode)) {
        return request_open((Page){.kind = &FILES_PAGE, .new_game = new_game});
    }
    return mode == run->mode && run_stage(run) != RUN_OVER ? (Request){.pages_to_close = MAX_PAGES}
                                                           : request_new_game(session, new_game);
}

static Request start(const GameSession *session, GameStart start) {
    NewGameRequest new_game = new_game_default(session);
    new_game.setup.mode = start.mode;
    new_game.setup.options = start.options;
    new_game.skips_card = start.skips_card;
    if (rules_is_custom_mode(session->game->rules, start.mode)) {
        return request_open((Page){.kind = &FILES_PAGE, .new_game = new_game});
    }
    if (!session_has_progress(session)) {
        return load_new_game(new_game);
    }
    return request_open((Page){.kind = &REPLACE_PAGE, .new_game = new_game});
}

static Request open_game_page(GamePage game_page, int32_t mode) {
    return request_open((Page){.kind = &GAME_PAGE, .game_page = game_page, .choice = mode});
}

static Request open_modes(const GameSession *session) {
    const Run *run = &session->save.run;
    if (session->game->info->pages.modes != NULL) {
        return open_game_page(session->game->info->pages.modes, run->mode);
    }
    return request_open((Page){.kind = run->rules->has_game_ids ? &SETUP_PAGE : &MODES_PAGE,
                               .new_game = new_game_like(run)});
}

Request request_for_choice(const PageContext *context, GameRequest choice,
                           NewGameRequest new_game) {
    const GameSession *session = context->session;
    switch (choice.intent) {
    case INTENT_NONE:
        break;
    case INTENT_PLAY:
        return (Request){.kind = REQUEST_PLAY, .pages_to_close = 1};
    case INTENT_NEXT_LEVEL:
        return load(LOAD_LEVEL);
    case INTENT_UNDO:
        return (Request){.kind = REQUEST_UNDO};
    case INTENT_RETRY:
        return load(LOAD_RETRY);
    case INTENT_NEW_GAME:
        return load_new_game(new_game);
    case INTENT_ASK_RESTART:
        return request_ask_restart(session);
    case INTENT_AGAIN:
        return restart_at_once(session);
    case INTENT_MODES:
        return open_modes(session);
    case INTENT_CHOOSE_MODE:
        return request_mode(session, choice.mode);
    case INTENT_START:
        return start(session, choice.start);
    case INTENT_MAP:
        return open_game_page(session->game->info->pages.map, choice.mode);
    case INTENT_ENDING:
        return open_game_page(session->game->info->pages.ending, choice.mode);
    case INTENT_HISTORY:
        return open_game_page(session->game->info->pages.history, choice.mode);
    case INTENT_WATCH:
        return request_load(
            (LoadRequest){.kind = LOAD_REPLAY,
                          .file = replay_recent_path(&context->sessions->data_folder,
                                                     session->game->rules, choice.run_id)});
    case INTENT_SETTINGS:
        return request_open((Page){.kind = &SETTINGS_PAGE});
    case INTENT_PIER:
        return load(LOAD_PIER);
    case INTENT_BACK:
        return request_close();
    case INTENT_QUIT:
        return (Request){.kind = REQUEST_QUIT};
    }
    return (Request){0};
}
