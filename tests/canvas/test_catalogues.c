// What must hold of every translation, whether or not a test reaches its screen.
#include "boardwalk/base/integer.h"
#include "boardwalk/base/translate.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/settings/settings_table.h"
#include "canvas_rig.h"
#include "testing.h"

#include <string.h>

enum {
    // Of a Phrase, for what its placeholders stand for.
    ROOM_FOR_ARGUMENTS = 256,
};

static void check_form(Canvas *canvas, const char *code, const char *form) {
    if (!text_has_glyphs(canvas, form)) {
        fail_msg("%s: \"%s\" has a character with no glyph: see scripts/subset-fonts.sh", code,
                 form);
    }
    if (strchr(form, '{') != NULL && strlen(form) + ROOM_FOR_ARGUMENTS > sizeof(Phrase)) {
        fail_msg("%s: \"%s\" would overflow a Phrase", code, form);
    }
}

static void each_translation_has_its_glyphs_and_its_room(void **state) {
    for (Language language = LANGUAGE_ENGLISH + 1; language < LANGUAGE_COUNT; language++) {
        const Asset *file = mo_file_of(language);
        assert_true(mo_file_count(file) > 1000);
        for (uint32_t i = 1; i < mo_file_count(file); i++) {
            const MoEntry entry = mo_file_entry(file, i);
            assert_ptr_equal(mo_file_find(file, entry.id, 0), entry.translation);
            check_form(*state, "en", untranslated(entry.id));
            for (size_t at = 0; at < entry.translation_size;
                 at += strlen(entry.translation + at) + 1) {
                check_form(*state, LANGUAGES[language].code, entry.translation + at);
            }
        }
    }
    assert_false(text_has_glyphs(*state, "鬱"));
}

static void each_catalogue_has_the_plural_forms_that_the_program_asks_for(void **state) {
    (void)state;
    for (Language language = LANGUAGE_ENGLISH + 1; language < LANGUAGE_COUNT; language++) {
        int32_t forms = 0;
        for (int32_t count = 0; count < 200; count++) {
            forms = int_max(forms, LANGUAGES[language].plural_form(count) + 1);
        }
        assert_contains(mo_file_entry(mo_file_of(language), 0).translation,
                        phrase("nplurals=%d;", forms).text);
    }
}

static void each_language_is_offered_under_its_code_and_its_name_can_be_drawn(void **state) {
    const Setting *setting = setting_named(SECTION_GAME, "language");
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        const Choice *choice = &setting->choices[setting_find_choice(setting, (int32_t)language)];
        assert_non_null(choice->label);
        assert_string_equal(choice->spellings[0], LANGUAGES[language].code);
        assert_true(text_has_glyphs(*state, choice->label));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_translation_has_its_glyphs_and_its_room),
        cmocka_unit_test(each_catalogue_has_the_plural_forms_that_the_program_asks_for),
        cmocka_unit_test(each_language_is_offered_under_its_code_and_its_name_can_be_drawn),
    };
    return cmocka_run_group_tests(tests, canvas_set_up, canvas_tear_down);
}
