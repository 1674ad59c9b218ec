// Choosing a language, and what it must and must not change.
#include "boardwalk/base/translate.h"
#include "boardwalk/games/registry.h"
#include "headless/driver.h"
#include "save/gzip.h"
#include "saving.h"

static void the_system_chooses_until_the_player_does(void **state) {
    headless_locale = "de_AT";
    start(*state, (ShellOptions){0});
    assert_true(shows("Optionen"));
    choose("Optionen");
    focus(tr("Language"));
    press(KEY_RIGHT);
    assert_string_equal(widget("Language")->value.text, "English");
    for (Language language = LANGUAGE_ENGLISH; language < LANGUAGE_RUSSIAN; language++) {
        press(KEY_RIGHT);
    }
    assert_true(shows("Назад"));
    quit_for_now(*state);
    Bytes file = scratch_read(*state, "settings.ini");
    assert_contains((const char *)file.data, "language = ru\n");
    bytes_free(&file);

    start(*state, (ShellOptions){0});
    assert_true(shows("Настройки"));
    quit();
    headless_locale = "en_GB";
}

static void a_system_language_that_the_game_lacks_gives_english(void **state) {
    headless_locale = "fi_FI";
    start(*state, (ShellOptions){0});
    assert_true(shows("Settings"));
    quit();
    headless_locale = "en_GB";
}

static void play_a_little(Scratch *scratch, const Game *game, const char *language) {
    scratch_put(scratch, "settings.ini",
                phrase("[game]\nlanguage = %s\n[range]\nset_up = on\n", language).text);
    start(scratch, (ShellOptions){.game = game});
    press(KEY_ENTER);
    for (int32_t i = 0; i < 8; i++) {
        press(i % 2 == 0 ? KEY_SPACE : KEY_LEFT);
    }
    press(KEY_ESCAPE);
    assert_true(shows(tr("Continue")));
    quit_for_now(scratch);
}

// No byte of a Cyrillic or a Japanese letter is in it.
static void expect_no_translation(const Scratch *scratch, const char *name) {
    Bytes packed = scratch_read(scratch, name);
    Bytes text = {0};
    assert_true(gzip_unpack(&packed, SIZE_MAX, &text, &(Error){0}));
    assert_null(strpbrk((const char *)text.data, "\xD0\xD1\xE3"));
    bytes_free(&packed);
    bytes_free(&text);
}

static void each_game_resumes_in_another_language_and_its_replay_verifies(void **state) {
    Scratch *scratch = *state;
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        const Rules *rules = (*game)->rules;
        const Phrase replay = phrase("replays/%s-latest.replay", rules->id);
        play_a_little(scratch, *game, "ru");
        SaveGame first = load_save(scratch, &scratch->folder, rules);
        expect_no_translation(scratch, phrase("saves/%s.json.gz", rules->id).text);

        play_a_little(scratch, *game, "ja");
        SaveGame second = load_save(scratch, &scratch->folder, rules);
        expect_no_translation(scratch, phrase("saves/%s.json.gz", rules->id).text);
        assert_true(second.run.id == first.run.id && first.run.played_ticks > 0);
        assert_true(second.run.played_ticks > first.run.played_ticks);
        assert_int_equal(saving_verify(scratch, replay.text), second.run.played_ticks);
        save_game_destroy(&first);
        save_game_destroy(&second);
    }
}

static void a_name_has_as_many_characters_in_any_script(void **state) {
    start(*state, (ShellOptions){0});
    choose("Players");
    choose("Change my name");
    for (int32_t i = 0; i < PLAYER_NAME_LENGTH; i++) {
        headless_push((Event){.kind = EVENT_TEXT, .text = "桜"});
    }
    type("余");
    quit_for_now(*state);
    start(*state, (ShellOptions){0});
    choose("Settings");
    assert_int_equal(strlen(widget("Your name")->value.text), PLAYER_NAME_LENGTH * strlen("桜"));
    quit();
}

static void a_diagnostic_is_introduced_in_the_players_language(void **state) {
    scratch_put(*state, "settings.ini", "[game]\nlanguage = Pt-br\nspeed = 3\n");
    start(*state, (ShellOptions){0});
    assert_int_equal(language_current(), LANGUAGE_PORTUGUESE);
    assert_contains(widget(tr("Notice"))->value.text, "inglês");
    assert_contains(widget(tr("Notice"))->value.text, "settings.ini:3");
    quit();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        scratch_test(the_system_chooses_until_the_player_does),
        scratch_test(a_system_language_that_the_game_lacks_gives_english),
        scratch_test(each_game_resumes_in_another_language_and_its_replay_verifies),
        scratch_test(a_name_has_as_many_characters_in_any_script),
        scratch_test(a_diagnostic_is_introduced_in_the_players_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
