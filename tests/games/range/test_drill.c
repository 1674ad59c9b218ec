#include "testing.h"

#include "games/range/rules/play.h"

#include "boardwalk/base/assets.h"

#include <string.h>

#define HEAD "[drill]\nname = Mine\nfamily = static\n"
#define TARGETS "[targets]\nradius = 1.5\ncount = 3\nspacing = 10\n"
#define FIELD "[field]\nwidth = 40\nheight = 20\n"
// Eight lines.
#define FIGURES HEAD "[targets]\ncount = 1\nspacing = 10\n[field]\nwidth = 40\n"
// Ten lines.
#define PLAIN HEAD TARGETS FIELD

static bool read_bytes(void *context, const char *path, Bytes *bytes, Error *error) {
    (void)path;
    (void)error;
    const Asset *file = context;
    bytes_append(bytes, file->data, file->size);
    return true;
}

static Error load_bytes(Drill *drill, const char *text, size_t size) {
    Error error = {0};
    Asset file = {"mine.ini", (const uint8_t *)text, size};
    const bool loaded = drill_load(drill, &(Source){file.path, read_bytes, &file}, &error);
    assert_int_equal(loaded, error.message[0] == '\0');
    return error;
}

static Drill load(const char *text) {
    Drill drill;
    const Error error = load_bytes(&drill, text, strlen(text));
    assert_string_equal(error.message, "");
    return drill;
}

static uint64_t hash_of(const char *text) {
    const Drill drill = load(text);
    return drill_hash(&drill);
}

static void each_skill_has_a_drill_at_every_level_and_each_drill_has_ranks(void **state) {
    (void)state;
    uint32_t levels[SKILL_COUNT] = {0};
    assert_true(BUILT_IN_DRILLS >= 36);
    for (int32_t mode = 0; mode < BUILT_IN_DRILLS; mode++) {
        const Drill *drill = catalogue_drill(mode);
        levels[drill->skill] |= 1U << drill->level;
        assert_int_equal(drill->rank_count, 6);
        assert_int_equal(drill->seconds, 60);
        for (int32_t other = 0; other < mode; other++) {
            assert_string_not_equal(drill->name, catalogue_drill(other)->name);
        }
    }
    for (Skill skill = 0; skill < SKILL_COUNT; skill++) {
        assert_int_equal(levels[skill], 0xE);
    }
}

// A history names its drill by this hash, so these are the first release's own.
static void the_first_releases_drills_have_the_hashes_that_they_had(void **state) {
    (void)state;
    static const uint64_t HASHES[CLASSIC_DRILLS] = {
        0xF0C47F6B679233C1, 0x6705730512D9C676, 0x6FB29D1582CBB49D, 0x67250965195365BD,
        0xAEA7D1A1BB5C66D6, 0x08C83501BA40EECB, 0x43FF17FAD9CE7B53, 0x2985EC1B67EA9A74,
        0xF5C91B803AE1C4CD, 0xF853663C41932524, 0x9D52FBC84D64F4BD, 0xFA67E4521030B65B,
        0x828A42B18A5F64AC, 0xF0F1C80D2C32AA2F, 0x7E0E72B2671FAA4A,
    };
    for (int32_t mode = 0; mode < CLASSIC_DRILLS; mode++) {
        assert_int_equal(catalogue_hash(mode), HASHES[mode]);
    }
}

static void every_drill_is_written_as_a_file_that_loads_the_same(void **state) {
    (void)state;
    for (int32_t mode = 0; mode < RANGE_CUSTOM_MODE; mode++) {
        Drill drill = *catalogue_drill(mode);
        Bytes text = {0};
        text_format(drill.name, sizeof drill.name, "No # comment ; here");
        drill_write(&drill, &text);
        const Drill again = load((const char *)text.data);
        assert_int_equal(drill_hash(&again), catalogue_hash(mode));
        assert_string_equal(again.name, drill.name);
        assert_true(again.skill == drill.skill && again.rank_count == drill.rank_count);
        bytes_free(&text);
    }
}

static void every_variant_of_every_drill_is_another_drill_without_ranks(void **state) {
    (void)state;
    const Variant variants[] = {{.size_steps = -1}, {.size_steps = 1}, {.speed_steps = -1},
                                {.speed_steps = 1}, {.seconds = 37},   {.is_adaptive = true}};
    for (int32_t mode = 0; mode < BUILT_IN_DRILLS; mode++) {
        const Drill usual = drill_varied(catalogue_drill(mode), (Variant){0});
        assert_true(drill_hash(&usual) == catalogue_hash(mode) && usual.rank_count > 0);
        for (size_t i = 0; i < COUNT_OF(variants); i++) {
            const Drill varied = drill_varied(&usual, variants[i]);
            assert_true(drill_hash(&varied) != catalogue_hash(mode) && varied.rank_count == 0);
            assert_int_equal(drill_radius(&varied) > drill_radius(&usual),
                             variants[i].size_steps > 0);
        }
    }
}

static void the_starter_is_a_drill(void **state) {
    (void)state;
    const Drill drill = load((const char *)asset_find("assets/range/starter.ini")->data);
    assert_string_equal(drill.name, "My Drill");
    assert_near(drill.health_seconds, 0.35, 1e-6);
    assert_string_equal(drill_rank_name(&drill, 399), "Unranked");
    assert_string_equal(drill_rank_name(&drill, 600), "Silver");
    assert_string_equal(drill_rank_name(&drill, 9999), "Gold");
}

static void a_file_as_people_type_it_means_the_same(void **state) {
    (void)state;
    const char *untidy =
        "\xEF\xBB\xBF# Mine\r\n\r\n[Field]\r\n  HEIGHT=20.0 ; low\r\n\tWidth : 40\r\n"
        "[TARGETS]\rspacing = 10 # apart\rcount=\"3\"\rRadius = 1,5\r"
        "[ drill ]\nfamily = Static Clicking\nname = Renamed\n[ranks]\nGood = 5";
    assert_true(hash_of(untidy) == hash_of(PLAIN));
}

static void the_hash_follows_whatever_changes_the_play(void **state) {
    (void)state;
    assert_true(hash_of(PLAIN) != hash_of(HEAD TARGETS "[field]\nwidth = 41\nheight = 20\n"));
    assert_true(hash_of(PLAIN) != hash_of(HEAD TARGETS "[field]\nwidth = 20\nheight = 40\n"));
}

static void a_name_keeps_its_punctuation(void **state) {
    (void)state;
    const Drill drill =
        load(TARGETS FIELD "[drill]\nfamily=static\nname = =Café #2; \"50%s\" ; mine\r\n");
    assert_string_equal(drill.name, "=Café #2; \"50%s\"");
    const Drill quoted = load(TARGETS FIELD "[drill]\nfamily=static\nname =\xC2\xA0\"Mine\"");
    assert_string_equal(quoted.name, "Mine");
}

static void a_mistake_is_reported_with_its_line(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"", "line 1: a drill needs a name"},
        {PLAIN "depth = 3", "line 11: there is no key \"depth\" under [field]"},
        {PLAIN "\n\nwidth = 3", "line 13: width is already set on line 9"},
        {PLAIN "radius = 3", "line 11: radius belongs under [targets]"},
        {PLAIN "[ranks", "line 11: expected \"key = value\""},
        {PLAIN "[motion]\nspeed = 3", "line 12: a static drill has no use for speed"},
        {PLAIN "[ranks]\nA = 5\nB = 5", "line 13: B must need a higher score than A"},
        {PLAIN "[ranks]\nA = 5\nB = 9\nC = 1", "line 14: C must need a higher score than B"},
        {PLAIN "[ranks]\nA = 5\na = 6", "line 13: there is already a rank named A"},
        {PLAIN "[ranks]\nA = 1,000", "line 12: A must be a whole number"},
        {HEAD TARGETS, "line 3: a static drill needs width under [field]"},
        {HEAD "[targets]\nradius = big", "line 5: radius must be a number from 0.1 to 6"},
        {HEAD "[targets]\nradius = nan", "line 5: radius must be a number"},
        {HEAD "[targets]\nradius = 1e99", "line 5: radius must be a number"},
        {HEAD "[targets]\ncount = 9", "line 5: count must be a whole number from 1 to 8"},
        {HEAD FIELD "[targets]\nradius = 4\ncount = 3\nspacing = 10", "line 10: spacing must be"},
        {HEAD TARGETS "[field]\nwidth = 10\nheight = 0", "line 7: spacing leaves no room"},
        {PLAIN "[figure]\ndistance = 9",
         "line 5: a static drill with figures has no use for radius"},
        {PLAIN "[player]\nwalk = 5", "line 12: a static drill has no use for walk"},
        {PLAIN "[drill]\nskill = luck", "line 12: skill must be static, dynamic, linear"},
        {PLAIN "[drill]\nseconds = 4", "line 12: seconds must be a whole number from 5 to 3600"},
        {FIGURES "[figure]\ndistance = 2", "line 10: distance must be at least 5 metres"},
        {FIGURES "screens = 1\n[figure]\ndistance = 9", "line 9: screens need a player who walks"},
        {"[routine]\nname = Mine", "line 2: this is a routine"},
        {"[drill]\r\nfamily = flick\r\n", "line 2: family must be static, dynamic"},
        {"[drill]\nname = Caf\xE9", "line 2: name must be UTF-8"},
        {"[drill]\nname = ; none", "line 2: the name is empty"},
    };
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const Error error = load_bytes(&(Drill){0}, CASES[i][0], strlen(CASES[i][0]));
        assert_contains(error.message, phrase("mine.ini: %s", CASES[i][1]).text);
    }
}

static void what_is_no_drill_is_refused_by_its_cause(void **state) {
    (void)state;
    static const char huge[(64 << 10) + 1];
    const Error too_large = load_bytes(&(Drill){0}, huge, sizeof huge);
    const Error utf16 = load_bytes(&(Drill){0}, "\xFF\xFE[\0d\0", 6);
    assert_contains(too_large.message, "mine.ini: over 64 KB");
    assert_contains(utf16.message, "mine.ini: not UTF-8");
}

static void a_word_may_be_quoted_but_takes_no_other_punctuation(void **state) {
    (void)state;
    assert_true(hash_of("[drill]\nname = A\nfamily\xC2\xA0= “static”\n" TARGETS FIELD) ==
                hash_of(PLAIN));
    const char *text = HEAD TARGETS "[field]\nwidth% = 40\nheight = 20\n";
    assert_contains(load_bytes(&(Drill){0}, text, strlen(text)).message, "no key \"width%\"");
}

static void words_that_are_too_long_are_refused_wherever_their_characters_fall(void **state) {
    (void)state;
    for (int shift = 1; shift <= 4; shift++) {
        char text[2 * DRILL_ABOUT_SIZE];
        text_format(text, sizeof text, HEAD "about = %0*d", shift, 0);
        for (size_t i = 0; i < DRILL_ABOUT_LENGTH; i++) {
            text_append(text, sizeof text, "🎯");
        }
        assert_contains(load_bytes(&(Drill){0}, text, strlen(text)).message, "about is longer");
    }
}

static void a_name_may_have_63_characters_of_any_script(void **state) {
    (void)state;
    static const char *const LETTERS[] = {"a", "я", "的", "🎯"};
    for (size_t i = 0; i < COUNT_OF(LETTERS); i++) {
        Phrase name = {0};
        while (text_length(name.text) < DRILL_NAME_LENGTH) {
            text_append(name.text, sizeof name.text, "%s", LETTERS[i]);
        }
        const LongText fits =
            long_text("[drill]\nname = %s\nfamily = static\n" TARGETS FIELD, name.text);
        const LongText longer = long_text("[drill]\nname = %sa\n", name.text);
        assert_string_equal(load(fits.text).name, name.text);
        assert_contains(load_bytes(&(Drill){0}, longer.text, strlen(longer.text)).message,
                        "name is longer than 63 characters");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_skill_has_a_drill_at_every_level_and_each_drill_has_ranks),
        cmocka_unit_test(the_first_releases_drills_have_the_hashes_that_they_had),
        cmocka_unit_test(every_drill_is_written_as_a_file_that_loads_the_same),
        cmocka_unit_test(every_variant_of_every_drill_is_another_drill_without_ranks),
        cmocka_unit_test(the_starter_is_a_drill),
        cmocka_unit_test(a_name_may_have_63_characters_of_any_script),
        cmocka_unit_test(a_file_as_people_type_it_means_the_same),
        cmocka_unit_test(the_hash_follows_whatever_changes_the_play),
        cmocka_unit_test(a_name_keeps_its_punctuation),
        cmocka_unit_test(a_mistake_is_reported_with_its_line),
        cmocka_unit_test(what_is_no_drill_is_refused_by_its_cause),
        cmocka_unit_test(a_word_may_be_quoted_but_takes_no_other_punctuation),
        cmocka_unit_test(words_that_are_too_long_are_refused_wherever_their_characters_fall),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
