#include "testing.h"

#include "boardwalk/base/assets.h"
#include "boardwalk/base/memory.h"
#include "boardwalk/base/text.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/platform/files.h"
#include "boardwalk/sim/random.h"

#include <string.h>

#define UNKNOWN "ก"
#define RARE "𠮷"

static Canvas begin_canvas(void) {
    Canvas canvas = canvas_create();
    canvas_begin(&canvas, viewport_make(1920, 1080, 1.0F));
    return canvas;
}

static float kerning_of(Canvas *canvas, const char *left, const char *right, Font font) {
    return text_width(canvas, phrase("%s%s", left, right).text, font) -
           text_width(canvas, left, font) - text_width(canvas, right, font);
}

// The right edge of the last glyph.
static float drawn_end(Canvas *canvas, const char *text, Font font) {
    canvas_begin(canvas, canvas->viewport);
    text_draw(canvas, text, point(0.0F, 100.0F), (TextStyle){.font = font, .color = COLOR_NIGHT});
    float end = 0.0F;
    for (size_t i = 0; i < canvas->triangles.corner_count; i++) {
        end = fmaxf(end, canvas->triangles.corners[i].position.x);
    }
    return end;
}

static void every_font_is_kerned_within_words(void **state) {
    (void)state;
    Canvas canvas = begin_canvas();
    for (Font font = 0; font < FONT_COUNT; font++) {
        assert_true(kerning_of(&canvas, "T", "o", font) < -1.5F);
        assert_near(kerning_of(&canvas, "l", "l", font), 0.0, 0.001);
        assert_near(kerning_of(&canvas, " ", "A", font), 0.0, 0.001);
    }
    canvas_destroy(&canvas);
}

static void text_is_drawn_as_it_is_measured(void **state) {
    (void)state;
    Canvas canvas = begin_canvas();
    const char *const text = "To Ye Wall, To Ye Wall";
    for (Font font = 0; font < FONT_COUNT; font++) {
        const float width = text_width(&canvas, text, font);
        assert_near(drawn_end(&canvas, text, font) - drawn_end(&canvas, "l", font),
                    width - text_width(&canvas, "l", font), 0.5);
        assert_near(text_wrapped_height(&canvas, text, width + 0.01F, font), text_line_height(font),
                    0.0);
        assert_near(text_wrapped_height(&canvas, text, width - 0.01F, font),
                    2 * text_line_height(font), 0.0);
    }
    canvas_destroy(&canvas);
}

static void a_digit_takes_the_same_room_beside_any_character(void **state) {
    (void)state;
    Canvas canvas = begin_canvas();
    for (Font font = 0; font < FONT_COUNT; font++) {
        for (int other = ' '; other <= '~'; other++) {
            const float width = text_width(&canvas, phrase("0%c0", other).text, font);
            for (int digit = 1; digit <= 9; digit++) {
                const Phrase text = phrase("%d%c%d", digit, other, digit);
                assert_near(text_width(&canvas, text.text, font), width, 0.0);
            }
        }
    }
    canvas_destroy(&canvas);
}

static void a_width_never_depends_on_what_came_before_and_allocates_nothing(void **state) {
    (void)state;
    Canvas canvas = begin_canvas();
    const char *const text = "AVATAR, Your Tower.";
    const float width = text_width(&canvas, text, FONT_BODY);
    const uint64_t allocations = memory_allocation_count();
    Random random = {1};
    for (int32_t i = 0; i < 50000; i++) {
        const char pair[] = {(char)('!' + random_below(&random, 94)),
                             (char)('!' + random_below(&random, 94)), '\0'};
        text_width(&canvas, pair, (Font)random_below(&random, FONT_COUNT));
        assert_near(text_width(&canvas, text, FONT_BODY), width, 0.0);
    }
    assert_int_equal(memory_allocation_count(), allocations);
    canvas_destroy(&canvas);
}

// Of the stand-in sources below.
static int32_t times_asked;
static bool has_downloaded;
static Bytes rare_font;

// A file that is missing, one that is no font, and then one that has the rare character.
static bool find_font(uint32_t codepoint, int32_t choice, FontFile *file) {
    const uint8_t *const files[] = {NULL, asset_find("LICENSE")->data, rare_font.data};
    (void)codepoint;
    times_asked++;
    if (choice == COUNT_OF(files)) {
        return false;
    }
    *file = (FontFile){.bytes = files[choice]};
    return true;
}

static void the_system_is_asked_only_for_what_our_fonts_lack(void **state) {
    (void)state;
    Canvas canvas = begin_canvas();
    const float box = text_width(&canvas, UNKNOWN, FONT_BODY);
    canvas_destroy(&canvas);

    canvas = begin_canvas();
    const Path path = {FIXTURES "/fonts/NotoSans-U+20BB7.otf"};
    assert_int_equal(file_read(&path, UINT16_MAX, &rare_font, &(Error){0}), FILE_READ);
    text_use_fonts(&canvas, &(FontSource){.find = find_font});
    times_asked = 0;
    text_width(&canvas, "Zoë\n\tЖеня 日本語 한국어 简体中文 さくら", FONT_SIGN);
    assert_int_equal(times_asked, 0);

    assert_near(text_width(&canvas, UNKNOWN, FONT_BODY), box, 0.0);
    assert_int_equal(times_asked, 4);
    assert_near(text_width(&canvas, RARE, FONT_BODY), text_width(&canvas, "日", FONT_BODY), 0.0);
    assert_true(drawn_end(&canvas, RARE, FONT_BODY) > 0.0F);
    assert_int_equal(times_asked, 7);
    assert_false(text_has_glyphs(&canvas, RARE));
    canvas_destroy(&canvas);
    bytes_free(&rare_font);
}

static const uint8_t *download_font(const char *asset) {
    times_asked++;
    return has_downloaded ? asset_find(asset)->data : NULL;
}

static float two_ems(uint32_t codepoint) {
    (void)codepoint;
    return 2.0F;
}

static void measure_block(uint32_t codepoint, float em_pixels, InkBox *box) {
    *box = (InkBox){.top = -1, .right = (int)(two_ems(codepoint) * em_pixels)};
}

static void paint_block(uint32_t codepoint, float em_pixels, uint8_t *pixels, int32_t stride) {
    (void)stride;
    memset(pixels, UINT8_MAX, (size_t)(two_ems(codepoint) * em_pixels));
}

static void a_browser_draws_a_language_until_its_font_has_come(void **state) {
    (void)state;
    static const FontSource BROWSER = {NULL, download_font, two_ems, measure_block, paint_block};
    Canvas canvas = begin_canvas();
    text_use_fonts(&canvas, &BROWSER);
    times_asked = 0;
    const float em = drawn_end(&canvas, "さ", FONT_BODY) / 2;
    assert_near(text_width(&canvas, "日本語", FONT_BODY), 3 * em, 1.0);
    assert_int_equal(times_asked, 0);

    language_set(LANGUAGE_JAPANESE);
    assert_near(drawn_end(&canvas, "さ", FONT_BODY), 2 * em, 0.01);
    has_downloaded = true;
    assert_true(drawn_end(&canvas, "さ", FONT_BODY) < em);
    canvas_begin(&canvas, canvas.viewport);
    assert_int_equal(times_asked, 2);
    language_set(LANGUAGE_ENGLISH);
    canvas_destroy(&canvas);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_font_is_kerned_within_words),
        cmocka_unit_test(text_is_drawn_as_it_is_measured),
        cmocka_unit_test(a_digit_takes_the_same_room_beside_any_character),
        cmocka_unit_test(a_width_never_depends_on_what_came_before_and_allocates_nothing),
        cmocka_unit_test(the_system_is_asked_only_for_what_our_fonts_lack),
        cmocka_unit_test(a_browser_draws_a_language_until_its_font_has_come),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
