#include "boardwalk/screens/game_requests.h"

#include "../practice/draft.h"

#include "../dailies/daily_results.h"
#include "results.h"

#include "boardwalk/save/replay.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/session/challenge_link.h"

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

// A daily challenge or a race is played again as it was.
static NewGameRequest keep_challenge(const GameSession *session, NewGameRequest new_game) {
    const Run *run = &session->save.run;
    new_game.daily = run->daily;
    new_game.race = session_is_race(session) ? RACE_AGAIN : RACE_NONE;
    if (new_game.daily != NO_DAY || new_game.race != RACE_NONE) {
        new_game.has_seed = true;
        new_game.setup.seed = run->seed;
    }
    return new_game;
}

// A puzzle's seed is its board, so a new one ignores --seed.
NewGameRequest restart_new_game(const GameSession *session) {
    return session_is_puzzle(session) ? new_game_like(&session->save.run)
                                      : keep_challenge(session, new_game_default(session));
}

// A daily challenge begins a run of its own, which is practice.
static Request retry(const GameSession *session) {
    const Run *run = &session->save.run;
    return run->daily != NO_DAY ? load_new_game(keep_challenge(session, new_game_like(run)))
                                : load(LOAD_RETRY);
}

Request request_ask_restart(const GameSession *session) {
    const NewGameRequest new_game = restart_new_game(session);
    return session_is_puzzle(session) && !session_has_progress(session)
               ? load_new_game(new_game)
               : request_open((Page){.kind = &RESTART_PAGE, .new_game = new_game});
}

Request request_routine(const GameSession *session, Routine routine) {
    routine.current = 0;
    for (int32_t i = 0; i < routine.count; i++) {
        routine.steps[i].run_id = 0;
    }
    const NewGameRequest new_game = new_game_of_step(session, &routine);
    return session_has_progress(session)
               ? request_open((Page){.kind = &REPLACE_PAGE, .new_game = new_game})
               : load_new_game(new_game);
}

static Request restart_at_once(const GameSession *session) {
    const Run *run = &session->save.run;
    // The summary stands for the whole routine.
    if (run->routine.count > 0 && run_stage(run) == RUN_OVER && !run_is_amid_routine(run)) {
        return request_routine(session, run->routine);
    }
    NewGameRequest new_game = session->game->style->restarts_at_once
                                  ? keep_challenge(session, new_game_like(run))
                                  : restart_new_game(session);
    new_game.skips_card = true;
    return load_new_game(new_game);
}

Request request_quick_restart(const GameSession *session) {
    const Run *run = &session->save.run;
    const bool is_puzzle = session_is_puzzle(session);
    const bool asks =
        !session_restarts_at_once(session) && session_has_progress(session) &&
        (is_puzzle || run_is_occasion(run) || run->played_ticks >= TICKS_WORTH_ASKING);
    if (session_can_retry(session) && (run_stage(run) != RUN_LIVE || (is_puzzle && !asks))) {
        return retry(session);
    }
    return asks ? request_ask_restart(session) : restart_at_once(session);
}

Request request_new_game(const GameSession *session, NewGameRequest new_game) {
    const Run *run = &session->save.run;
    if (new_game.has_seed && new_game.party.count == 0 && new_game_matches(&new_game, run) &&
        run_stage(run) != RUN_OVER) {
        return request_close();
    }
    return session_has_progress(session)
               ? request_open((Page){.kind = &REPLACE_PAGE, .new_game = new_game})
               : load_new_game(new_game);
}

Request request_mode(const GameSession *session, int32_t mode) {
    const Run *run = &session->save.run;
    NewGameRequest new_game = new_game_default(session);
    new_game_set_mode(&new_game, mode);
    if (rules_is_custom_mode(run->rules, mode)) {
        return request_open((Page){.kind = &FILES_PAGE, .new_game = new_game});
    }
    const bool goes_on = mode == run->mode && run_stage(run) != RUN_OVER && !run_is_occasion(run) &&
                         run->routine.count == 0 && variant_is_usual(run->options.variant);
    return goes_on ? (Request){.pages_to_close = MAX_PAGES} : request_new_game(session, new_game);
}

static Request start(const GameSession *session, GameStart start) {
    NewGameRequest new_game = new_game_default(session);
    new_game_set_mode(&new_game, start.mode);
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

static Request watch(const PageContext *context, uint64_t run_id) {
    const Path *folder = &context->sessions->player_folder;
    const SaveGame *save = &context->session->save;
    return request_watch(run_id != 0
                             ? replay_series_path(folder, save->run.rules, SERIES_HISTORY, run_id)
                             : replay_path_of_save(folder, save));
}

Request request_variant(const GameSession *session, Variant variant) {
    NewGameRequest new_game = new_game_default(session);
    new_game_set_mode(&new_game, session->save.run.mode);
    new_game.setup.options.variant = variant;
    return request_new_game(session, new_game);
}

static Request next_step(const GameSession *session) {
    Routine routine = session->save.run.routine;
    routine.steps[routine.current++].run_id = session->save.run.id;
    NewGameRequest new_game = new_game_of_step(session, &routine);
    new_game.skips_card = true;
    return load_new_game(new_game);
}

// What a game with routines offers.
static Request request_for_practice(const PageContext *context, GameRequest choice) {
    const GameSession *session = context->session;
    const RoutineSources sources = draft_sources(context);
    switch (choice.intent) {
    case INTENT_VARY:
        return request_variant(session, choice.start.options.variant);
    case INTENT_VARIANTS:
        return request_open((Page){.kind = &VARIANTS_PAGE});
    case INTENT_ROUTINES:
        return request_open((Page){.kind = &ROUTINES_PAGE});
    case INTENT_START_ROUTINE:
        return request_routine(session, choice.routine != NULL
                                            ? routine_built_in(&sources, choice.routine)
                                            : session->save.run.routine);
    case INTENT_NEXT_STEP:
        return next_step(session);
    case INTENT_PAGE:
        return request_open((Page){.kind = &GAME_PAGE,
                                   .game_page = choice.page,
                                   .choice = choice.mode,
                                   .run_id = choice.run_id});
    default:
        return (Request){0};
    }
}

// What a result offers, beside playing on.
static Request request_for_result(const PageContext *context, GameRequest choice) {
    const GameSession *session = context->session;
    const Run *run = &session->save.run;
    switch (choice.intent) {
    case INTENT_WATCH:
        return watch(context, choice.run_id);
    case INTENT_RACE:
        return request_load((LoadRequest){.kind = LOAD_GHOST, .file = result_ghost_path(context)});
    case INTENT_STOP_RACING: {
        NewGameRequest alone =
            run->daily != NO_DAY ? restart_new_game(session) : new_game_default(session);
        alone.race = RACE_NONE;
        return load_new_game(alone);
    }
    case INTENT_RECORDS:
        return request_open(
            (Page){.kind = &RECORDS_PAGE, .tab = (int32_t)(session - context->sessions->list)});
    case INTENT_COPY_RESULT:
        return (Request){.kind = REQUEST_COPY_TEXT, .text = daily_result_line(session, run->daily)};
    case INTENT_COPY_LINK:
        return (Request){.kind = REQUEST_COPY_LINK, .text = challenge_link_query(session)};
    case INTENT_CALENDAR:
        return request_open((Page){.kind = &CALENDAR_PAGE, .day = run->daily});
    default:
        return request_for_practice(context, choice);
    }
}

Request request_for_choice(const PageContext *context, GameRequest choice,
                           NewGameRequest new_game) {
    const GameSession *session = context->session;
    switch (choice.intent) {
    case INTENT_PLAY:
        return (Request){.kind = REQUEST_PLAY, .pages_to_close = 1};
    case INTENT_NEXT_LEVEL:
        return load(LOAD_LEVEL);
    case INTENT_UNDO:
        return (Request){.kind = REQUEST_UNDO};
    case INTENT_RETRY:
        return retry(session);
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
    case INTENT_CROP:
        return load(LOAD_PHOTO);
    case INTENT_START:
        return start(session, choice.start);
    case INTENT_MAP:
        return open_game_page(session->game->info->pages.map, choice.mode);
    case INTENT_ENDING:
        return open_game_page(session->game->info->pages.ending, choice.mode);
    case INTENT_HISTORY:
        return open_game_page(session->game->info->pages.history, choice.mode);
    case INTENT_PARTY:
        return request_open(party_page_for(session, &(StartOptions){0}));
    case INTENT_NEXT_TURN:
        return load(LOAD_NEXT_TURN);
    case INTENT_SETTINGS:
        return request_open((Page){.kind = &SETTINGS_PAGE});
    case INTENT_PIER:
        return load(LOAD_PIER);
    case INTENT_BACK:
        return request_close();
    case INTENT_QUIT:
        return (Request){.kind = REQUEST_QUIT};
    default:
        return request_for_result(context, choice);
    }
}
