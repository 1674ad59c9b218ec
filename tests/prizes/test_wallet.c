#include "testing.h"

#include "boardwalk/base/assets.h"
#include "boardwalk/prizes/wallet.h"
#include "boardwalk/sim/random.h"

static void there_are_thirty_prizes_or_more_and_each_has_its_picture(void **state) {
    (void)state;
    PrizeCatalogue catalogue;
    prize_catalogue_load(&catalogue);
    assert_true(catalogue.prize_count >= 30);
    for (int32_t i = 0; i < catalogue.prize_count; i++) {
        const Prize *prize = &catalogue.prizes[i];
        assert_non_null(asset_find(prize_asset(prize->id, ".png").text));
        assert_true(prize->kind == PRIZE_PLUSH ? prize->least > 0 : prize->price > 0);
    }
}

static void no_ticket_is_made_or_lost_whatever_is_chosen(void **state) {
    (void)state;
    PrizeCatalogue catalogue;
    prize_catalogue_load(&catalogue);
    for (uint64_t seed = 0; seed < 20; seed++) {
        Random random = {seed};
        Wallet wallet = {.count = 0};
        int32_t earned = 0;
        int32_t spent = 0;
        for (int32_t step = 0; step < 200; step++) {
            const Prize *prize = &catalogue.prizes[random_below(&random, catalogue.prize_count)];
            const bool is_new = wallet_find(&wallet, prize) == NULL;
            earned += random_below(&random, 20);
            const bool can =
                prize->kind != PRIZE_PLUSH && (!is_new || earned - spent >= prize->price);
            assert_int_equal(wallet_choose(&wallet, &catalogue, prize, earned), can);
            spent += can && is_new ? prize->price : 0;
            assert_int_equal(wallet_balance(&wallet, earned), earned - spent);
            if (can) {
                const Outfit outfit = wallet_outfit(&wallet, &catalogue);
                assert_string_equal(outfit.ids[prize->kind],
                                    wallet_find(&wallet, prize)->is_in_use ? prize->id : "");
            }
        }
    }
}

static void a_better_medal_pays_only_the_difference(void **state) {
    (void)state;
    PrizeCatalogue catalogue;
    prize_catalogue_load(&catalogue);
    static const int32_t TICKETS[MEDAL_COUNT] = {0, 5, 10, 20};
    for (Medal medal = MEDAL_NONE; medal < MEDAL_COUNT; medal++) {
        Winnings winnings = {.count = 0};
        winnings_add_medal(&winnings, medal);
        assert_int_equal(prize_tickets_for(&catalogue, &winnings), TICKETS[medal]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_thirty_prizes_or_more_and_each_has_its_picture),
        cmocka_unit_test(no_ticket_is_made_or_lost_whatever_is_chosen),
        cmocka_unit_test(a_better_medal_pays_only_the_difference),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
