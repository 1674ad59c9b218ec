#include "testing.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/platform/locales.h"

#include <stdlib.h>

typedef struct Case {
    const char *values[4]; // Of the variables below. NULL is unset.
    const char *expected;
} Case;

static const char *const VARIABLES[] = {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"};

static const Case CASES[] = {
    {{NULL, NULL, NULL, NULL}, ""},
    {{NULL, NULL, NULL, "de_AT.UTF-8"}, "de_AT "},
    {{"", "", "", "fr_FR@euro"}, "fr_FR "},
    {{NULL, NULL, "ja_JP.UTF-8", "de_DE.UTF-8"}, "ja_JP "},
    {{NULL, "ru_RU.UTF-8", "ja_JP.UTF-8", "de_DE.UTF-8"}, "ru_RU "},
    {{":sv::pt_BR:", "ru_RU.UTF-8", NULL, "de_DE.UTF-8"}, "sv pt_BR ru_RU "},
    {{"ko", NULL, NULL, NULL}, "ko "},
    {{"ko", "C", NULL, "de_DE.UTF-8"}, ""},
    {{"a:b:c:d:e:f:g:h:i", NULL, NULL, "de"}, "a b c d e f g h "},
};

static void the_variables_count_in_the_order_that_gettext_gives_them(void **state) {
    (void)state;
    for (const Case *each = CASES; each < CASES + COUNT_OF(CASES); each++) {
        for (size_t i = 0; i < COUNT_OF(VARIABLES); i++) {
            unsetenv(VARIABLES[i]);
            if (each->values[i] != NULL) {
                setenv(VARIABLES[i], each->values[i], 1);
            }
        }
        const Locales locales = locales_preferred();
        Phrase list = {0};
        for (int32_t i = 0; i < locales.count; i++) {
            text_append(list.text, sizeof list.text, "%s ", locales.list[i].text);
        }
        assert_string_equal(list.text, each->expected);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_variables_count_in_the_order_that_gettext_gives_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
