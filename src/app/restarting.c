// The ways to start again, and when the player is asked first.

#include "shell.h"

enum {
    // A run that is shorter than this is played again sooner than a question is answered.
    TICKS_WORTH_ASKING = 10 * TICKS_PER_SECOND,
};

// A puzzle's seed is its board, which nobody wants again as a new game.
Order restarting_order(const Shell *shell) {
    const Booth *booth = &shell->stall->booth;
    return booth->game->tabletop != NULL ? order_like(&booth->slot.run)
                                         : loading_usual_order(shell);
}

void restarting_ask(Shell *shell) {
    const Booth *booth = &shell->stall->booth;
    if (booth->game->tabletop != NULL && !booth_has_stakes(booth)) {
        loading_begin_new_game(shell, restarting_order(shell));
    } else {
        menus_open(shell, (Page){.kind = &RESTART_PAGE, .order = restarting_order(shell)});
    }
}

void restarting_at_once(Shell *shell) {
    const Booth *booth = &shell->stall->booth;
    Order order =
        booth->game->restarts_at_once ? order_like(&booth->slot.run) : restarting_order(shell);
    order.skips_card = true;
    loading_begin_new_game(shell, order);
}

bool restarting_can_retry(const Booth *booth) {
    const Game *game = booth->game;
    return game->tabletop != NULL || (game->can_retry != NULL && game->can_retry(&booth->slot.run));
}

void restarting_retry(Shell *shell) {
    booth_retry(&shell->stall->booth);
    loading_begin(shell, LOAD_RETRY);
}

static bool would_be_missed(const Booth *booth) {
    return !booth->game->restarts_at_once && booth_has_stakes(booth) &&
           (booth->game->tabletop != NULL || booth->slot.run.played_ticks >= TICKS_WORTH_ASKING);
}

void restarting_by_shortcut(Shell *shell) {
    const Booth *booth = &shell->stall->booth;
    const bool was_running = lifecycle_is_running(shell->lifecycle);
    shell_notify(shell, LIFECYCLE_PAUSE);
    const bool asks = would_be_missed(booth);
    const bool is_live = run_stage(&booth->slot.run) == RUN_LIVE;
    if (restarting_can_retry(booth) && (!is_live || (booth->game->tabletop != NULL && !asks))) {
        restarting_retry(shell);
    } else if (!asks) {
        restarting_at_once(shell);
    } else {
        restarting_ask(shell);
        // After a slip, the other fingers play on. Enter is safe, since it keeps the game.
        shell->guard = was_running ? guard_raise(clock_now(), false) : (Guard){0};
    }
}
