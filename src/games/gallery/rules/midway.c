#include "midway.h"

#include "files/stage_file.h"
#include "targets/spawn.h"

const char *const MIDWAY_STAGE_IDS[MIDWAY_STAGES + 1] = {
    // The hall
    "first-shots",
    "tin-alley",
    "duck-pond",
    "up-and-away",
    "two-of-a-kind",
    "hoopla",
    "off-the-wall",
    "tower-of-tins",
    // The saloon
    "wanted",
    "last-orders",
    "keep-it-up",
    "high-noon",
    "heads-up",
    "duelling-tree",
    "play-it-again",
    "iron-outlaw",
    // The ghost train
    "all-aboard",
    "lights-out",
    "now-you-see-them",
    "belfry",
    "tombstones",
    "family-portraits",
    "runaway",
    "lantern-jaw",
    // The sea
    "pull",
    "catch-of-the-day",
    "overboard",
    "minefield",
    "broadside",
    "ring-the-buoys",
    "fire-ship",
    "kraken",
    // The circus
    "texas-star",
    "big-grin",
    "counting-seal",
    "hat-trick",
    "dunk-tank",
    "water-race",
    "knife-wheel",
    "strongman",
    // The roof
    "hide-and-seek",
    "midnight",
    "invaders",
    "surrounded",
    "light-the-fuses",
    "lanterns",
    "pinata",
    "grand-finale",
    NULL,
};

static const char *const DIFFICULTY_LABELS[] = {TR_NOOP("Easy"), TR_NOOP("Normal"),
                                                TR_NOOP("Hard")};

static const char *const LENGTHS[] = {"3", "5", "7", NULL};
static const char *const PLAYER_COUNTS[] = {"2", "3", "4", NULL};

enum {
    PARTY_MODES = 1U << MODE_VERSUS | 1U << MODE_COOP,
    // It shares no factor with the number of stages drawn from, so each comes up in turn, and it
    // steps over a venue or two from one day to the next.
    DAILY_STRIDE = 19,
};

const GameOption GALLERY_OPTIONS[] = {
    [GALLERY_OPTION_STAGE] = {.id = "stage",
                              .label = TR_NOOP("Stage"),
                              .values = MIDWAY_STAGE_IDS,
                              .modes = 1U << MODE_MIDWAY,
                              .since = 2},
    [GALLERY_OPTION_DIFFICULTY] = {.id = "difficulty",
                                   .label = TR_NOOP("Difficulty"),
                                   .default_value = DIFFICULTY_NORMAL,
                                   .values = DIFFICULTY_IDS,
                                   .labels = DIFFICULTY_LABELS,
                                   .modes = 1U << MODE_MIDWAY | 1U << MODE_MIX | 1U << MODE_CUSTOM |
                                            PARTY_MODES,
                                   .since = 2},
    [GALLERY_OPTION_LENGTH] = {.id = "length",
                               .label = TR_NOOP("Stages"),
                               .hint = TR_NOOP("They are drawn at random."),
                               .values = LENGTHS,
                               .labels = LENGTHS,
                               .modes = PARTY_MODES,
                               .since = 2},
    [GALLERY_OPTION_PLAYERS] = {.id = "players",
                                .label = TR_NOOP("Players"),
                                .values = PLAYER_COUNTS,
                                .labels = PLAYER_COUNTS,
                                .modes = PARTY_MODES,
                                .since = 2},
    {0},
};

bool midway_load_stage(Stage *stage, int32_t index, Error *error) {
    return stage_load_asset(stage, "stages", MIDWAY_STAGE_IDS[index], error);
}

GameOptions midway_options(int32_t stage, Difficulty difficulty) {
    return (GameOptions){
        .values = {
            [GALLERY_OPTION_STAGE] = stage, [GALLERY_OPTION_DIFFICULTY] = (int32_t)difficulty}};
}

// The first stage only teaches, and is left out.
void midway_draw_mix(uint64_t seed, int32_t stages[MIX_LEVELS]) {
    Random random = {~seed};
    int32_t wanted = MIX_LEVELS;
    int32_t candidates = MIDWAY_STAGES - 1;
    for (int32_t stage = 1; stage < MIDWAY_STAGES; stage++) {
        if (spawn_sample(&random, &wanted, &candidates)) {
            stages[MIX_LEVELS - wanted - 1] = stage;
        }
    }
}

int32_t midway_party_length(GameOptions options) {
    return 3 + 2 * options.values[GALLERY_OPTION_LENGTH];
}

// The first stage only teaches, and the last is kept for the ending.
GameSetup midway_daily(Day day) {
    const int32_t stage = 1 + day * DAILY_STRIDE % (MIDWAY_STAGES - 2);
    return (GameSetup){.mode = MODE_MIDWAY, .options = midway_options(stage, DIFFICULTY_NORMAL)};
}
