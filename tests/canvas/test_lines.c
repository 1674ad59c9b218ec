// How text breaks into lines, and fits its room.
#include "boardwalk/canvas/text.h"
#include "boardwalk/sim/random.h"
#include "canvas/glyphs.h"
#include "canvas/lines.h"
#include "canvas_rig.h"
#include "testing.h"

#include <string.h>

// With a bar between its lines. A kana is an em wide.
static Phrase broken(Canvas *canvas, const char *text, float ems) {
    Phrase lines = {0};
    while (*text != '\0') {
        const Span span = line_take((Pen){.faces = glyphs_faces(canvas->glyphs)}, &text, ems).span;
        text_append(lines.text, sizeof lines.text, "%.*s%s", (int)(span.end - span.start),
                    span.start, *text != '\0' ? "|" : "");
    }
    return lines;
}

static void japanese_breaks_between_characters_but_not_beside_some(void **state) {
    assert_string_equal(broken(*state, "あいうえおかき", 3.1F).text, "あいう|えおか|き");
    assert_string_equal(broken(*state, "あいう。えお", 3.1F).text, "あい|う。え|お");
    assert_string_equal(broken(*state, "あいシャワー", 3.1F).text, "あい|シャ|ワー");
    assert_string_equal(broken(*state, "あい「うえ」", 3.1F).text, "あい|「う|え」");
    assert_string_equal(broken(*state, "あいEnterう", 3.6F).text, "あい|Enterう");
}

static void other_scripts_break_at_spaces_and_hyphens(void **state) {
    assert_string_equal(broken(*state, "한국 한국어", 4.3F).text, "한국|한국어");
    assert_string_equal(broken(*state, "Ein-Tasten-Spiel", 5.5F).text, "Ein-Tasten-|Spiel");
    assert_string_equal(broken(*state, "ab 12\u00A0345", 3.6F).text, "ab|12\u00A0345");
}

static void a_list_breaks_between_its_items(void **state) {
    assert_string_equal(broken(*state, "あい   ·   うえおか", 6.5F).text, "あい|うえおか");
    assert_string_equal(broken(*state, "あい   ·   うえおか", 9.0F).text, "あい   ·   うえおか");
}

static Imprint fitted(Canvas *canvas, const char *text, Rect box, Font font) {
    Transcript transcript = {0};
    canvas->transcript = &transcript;
    canvas_begin(canvas, canvas->viewport);
    text_draw_in(canvas, text, box, text_centred(font, COLOR_CANVAS));
    const Imprint imprint = *transcript_imprint(&transcript, 0);
    canvas->transcript = NULL;
    transcript_free(&transcript);
    return imprint;
}

static void text_shrinks_a_little_then_wraps_and_at_last_is_cut(void **state) {
    const char *text = "Seaside arcade games";
    const float width = text_width(*state, text, FONT_BODY);
    assert_near(fitted(*state, text, (Rect){0, 0, width, 48}, FONT_BODY).shrunk_to, 1.0, 0.0);
    assert_near(fitted(*state, text, (Rect){0, 0, 0.9F * width, 48}, FONT_BODY).shrunk_to, 0.9,
                0.001);
    const Imprint wrapped = fitted(*state, text, (Rect){0, 0, 0.75F * width, 48}, FONT_BODY);
    assert_true(wrapped.shrunk_to == 1.0F && wrapped.rect.height > 30.0F && !wrapped.is_cut);
    assert_false(fitted(*state, text, (Rect){0, 0, 0.75F * width, 20}, FONT_BODY).is_cut);
    assert_true(fitted(*state, text, (Rect){0, 0, 0.6F * width, 20}, FONT_BODY).is_cut);
}

static void two_centred_lines_are_of_like_length(void **state) {
    Canvas *canvas = *state;
    const char *text = "Collect every pearl, and then find the way home";
    const float whole = text_width(canvas, text, FONT_BODY);
    Transcript transcript = {0};
    canvas->transcript = &transcript;
    canvas_begin(canvas, canvas->viewport);
    const float height = text_draw_wrapped(canvas, text, (Rect){.width = 0.95F * whole},
                                           text_centred(FONT_BODY, COLOR_CANVAS));
    assert_near(height, 2 * text_line_height(FONT_BODY), 0.001);
    assert_true(transcript_imprint(&transcript, 0)->rect.width < 0.65F * whole);
    canvas->transcript = NULL;
    transcript_free(&transcript);
}

static void text_never_leaves_its_box(void **state) {
    static const char *const PIECES[] = {
        "Donaudampfschiff", " ", " ", "и", "ゲーム", "-", "12", "。", "\n"};
    Random random = {1};
    for (int32_t round = 0; round < 400; round++) {
        Phrase text = phrase("A");
        for (int32_t pieces = random_below(&random, 12); pieces > 0; pieces--) {
            text_append(text.text, sizeof text.text, "%s",
                        PIECES[random_below(&random, COUNT_OF(PIECES))]);
        }
        const Rect box = {50.0F, 50.0F, random_between(&random, 60.0F, 400.0F),
                          random_between(&random, 48.0F, 120.0F)};
        const Rect ink =
            fitted(*state, text.text, box, (Font)random_below(&random, FONT_COUNT)).rect;
        const Rect room = rect_inset(box, -0.01F);
        assert_true(rect_contains(room, ink.x, ink.y) &&
                    rect_contains(room, ink.x + ink.width, ink.y + ink.height));
    }
}

static void a_sign_with_a_foreign_letter_is_set_wholly_in_the_text_face(void **state) {
    const float in_body =
        text_width(*state, "Sea и", FONT_BODY) / text_width(*state, "и", FONT_BODY);
    assert_near(text_width(*state, "Sea и", FONT_SIGN) / text_width(*state, "и", FONT_SIGN),
                in_body, 0.001);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(japanese_breaks_between_characters_but_not_beside_some),
        cmocka_unit_test(other_scripts_break_at_spaces_and_hyphens),
        cmocka_unit_test(a_list_breaks_between_its_items),
        cmocka_unit_test(text_shrinks_a_little_then_wraps_and_at_last_is_cut),
        cmocka_unit_test(two_centred_lines_are_of_like_length),
        cmocka_unit_test(text_never_leaves_its_box),
        cmocka_unit_test(a_sign_with_a_foreign_letter_is_set_wholly_in_the_text_face),
    };
    return cmocka_run_group_tests(tests, canvas_set_up, canvas_tear_down);
}
