// The ways to start again, and when the player is asked first.

#include "shell.h"

enum {
    // A run that is shorter than this is played again sooner than a question is answered.
    TICKS_WORTH_ASKING = 10 * TICKS_PER_SECOND,
};

// A puzzle's seed is its board, which nobody wants again as a new game.
NewGameRequest restarting_order(const Shell *shell) {
    const GameSession *session = &shell->stall->session;
    return session->game->style->puzzle != NULL ? new_game_like(&session->save.run)
                                                : loading_usual_order(shell);
}

void restarting_ask(Shell *shell) {
    const GameSession *session = &shell->stall->session;
    if (session->game->style->puzzle != NULL && !session_has_progress(session)) {
        loading_begin_new_game(shell, restarting_order(shell));
    } else {
        menus_open(shell, (Page){.kind = &RESTART_PAGE, .new_game = restarting_order(shell)});
    }
}

void restarting_at_once(Shell *shell) {
    const GameSession *session = &shell->stall->session;
    NewGameRequest new_game = session->game->style->restarts_at_once
                                  ? new_game_like(&session->save.run)
                                  : restarting_order(shell);
    new_game.skips_card = true;
    loading_begin_new_game(shell, new_game);
}

bool restarting_can_retry(const GameSession *session) {
    const Game *game = session->game;
    return game->style->puzzle != NULL ||
           (game->style->can_retry != NULL && game->style->can_retry(&session->save.run));
}

void restarting_retry(Shell *shell) {
    session_retry(&shell->stall->session);
    loading_begin(shell, LOAD_RETRY);
}

static bool would_be_missed(const GameSession *session) {
    return !session->game->style->restarts_at_once && session_has_progress(session) &&
           (session->game->style->puzzle != NULL ||
            session->save.run.played_ticks >= TICKS_WORTH_ASKING);
}

void restarting_by_shortcut(Shell *shell) {
    const GameSession *session = &shell->stall->session;
    const bool was_running = lifecycle_is_running(shell->lifecycle);
    shell_notify(shell, LIFECYCLE_PAUSE);
    const bool asks = would_be_missed(session);
    const bool is_live = run_stage(&session->save.run) == RUN_LIVE;
    if (restarting_can_retry(session) &&
        (!is_live || (session->game->style->puzzle != NULL && !asks))) {
        restarting_retry(shell);
    } else if (!asks) {
        restarting_at_once(shell);
    } else {
        restarting_ask(shell);
        // After a slip, the other fingers play on. Enter is safe, since it keeps the game.
        shell->guard = was_running ? input_guard_raise(clock_now(), false) : (InputGuard){0};
    }
}
