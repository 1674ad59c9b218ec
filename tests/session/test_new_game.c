#include "testing.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/session/new_game.h"

// Ranked or not: a puzzle's deal shares its records with others, and is still another board.
static void a_request_differs_by_each_option_that_bears_on_its_mode(void **state) {
    (void)state;
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        Run run = run_create((*game)->rules);
        const GameOption *options = run.rules->options;
        for (run.mode = 0; run.rules->mode_ids[run.mode] != NULL; run.mode++) {
            for (int32_t i = 0; i < game_options_count(options); i++) {
                NewGameRequest request = new_game_like(&run);
                assert_true(new_game_matches(&request, &run));
                request.setup.options.values[i] = run.options.values[i] == 0;
                assert_true(new_game_matches(&request, &run) !=
                            game_option_applies(&options[i], run.mode));
            }
        }
        run_destroy(&run);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_request_differs_by_each_option_that_bears_on_its_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
