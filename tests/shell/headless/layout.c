#include "layout.h"

#include "boardwalk/canvas/text.h"
#include "headless.h"
#include "shell/draw.h"
#include "shell/phase.h"
#include "shell/state.h"
#include "testing.h"

#include <ctype.h>
#include <string.h>

#define TOLERANCE 1.0F
// A column scrolls on a panel, and passes under any smaller plate.
#define LEAST_PANEL_HEIGHT 160.0F
#define LEAST_CONTRAST 4.5F
// Names, and what the stand-ins for the display and the renderer call themselves.
#define SAME_IN_ALL                                                                               \
    "Boardwalk BOARDWALK SDL glad cglm stb cJSON zlib Zstandard Expat inih utf8proc Emscripten "  \
    "Lato "                                                                                       \
    "Lobster Two Noto Sans CJK libwebp Little CMS MIT Apache BSD clause Unicode SIL OFL Counter " \
    "Strike "                                                                                     \
    "None nothing FFFFFF"

enum {
    FAINT = 48, // Fainter text is on its way in or out.
    SOLID = 200,
    SHORTEST_WORD = 3,
};

typedef struct Check {
    const char *screen;
    Phrase setup;
    const Transcript *transcript;
    Viewport viewport;
} Check;

static const char *allowed_words = "";
static Bytes reported;

static void report(const Check *check, const Imprint *imprint, const char *fault) {
    const LongText line =
        long_text("\"%s\" %s", transcript_text(check->transcript, imprint), fault);
    if (reported.size == 0 || strstr((const char *)reported.data, line.text) == NULL) {
        bytes_append_text(&reported, line.text);
        fprintf(stderr, "layout: %s: %s [%s, %s, %.0f units wide]\n",
                LANGUAGES[language_current()].code, line.text, check->screen, check->setup.text,
                imprint->rect.width);
    }
}

static bool is_within(Rect inner, Rect outer, bool only_across) {
    outer = rect_inset(outer, -TOLERANCE);
    return inner.x >= outer.x && inner.x + inner.width <= outer.x + outer.width &&
           (only_across ||
            (inner.y >= outer.y && inner.y + inner.height <= outer.y + outer.height));
}

static bool overlap(Rect first, Rect second) {
    first = rect_inset(first, TOLERANCE / 2);
    return first.x < second.x + second.width && second.x < first.x + first.width &&
           first.y < second.y + second.height && second.y < first.y + first.height;
}

static bool is_laid_out(const Imprint *imprint) {
    return imprint->kind == IMPRINT_TEXT && imprint->role != TEXT_SCENERY &&
           imprint->color.alpha > FAINT;
}

static float luminance(Color color) {
    return glms_vec3_dot(color_to_linear(color), vector(0.2126F, 0.7152F, 0.0722F)) + 0.05F;
}

static void check_on_plate(const Check *check, const Imprint *text, const Imprint *plate) {
    const float ratio = luminance(text->color) / luminance(plate->color);
    if (!is_within(text->rect, plate->rect, text->scrolls && !plate->scrolls)) {
        report(check, text, "runs off its plate");
    }
    if (headless.canvas->has_high_contrast && text->color.alpha > SOLID &&
        fmaxf(ratio, 1.0F / ratio) < LEAST_CONTRAST) {
        report(check, text, "has too little contrast");
    }
}

// Against all that was drawn before it in its layer.
static void check_neighbours(const Check *check, size_t index) {
    const Imprint *text = transcript_imprint(check->transcript, index);
    const vec2s middle = middle_of(text->rect);
    bool has_plate = false;
    while (index > 0 && transcript_imprint(check->transcript, --index)->kind != IMPRINT_COVER) {
        const Imprint *other = transcript_imprint(check->transcript, index);
        if (is_laid_out(other) && other->scrolls == text->scrolls &&
            overlap(text->rect, other->rect)) {
            report(check, text,
                   phrase("overlaps \"%s\"", transcript_text(check->transcript, other)).text);
        }
        if (!has_plate && other->kind == IMPRINT_PLATE && other->color.alpha > SOLID &&
            (text->scrolls == other->scrolls ||
             (text->scrolls && other->rect.height > LEAST_PANEL_HEIGHT)) &&
            fminf(other->rect.width, other->rect.height) >
                text->em_pixels / check->viewport.pixels_per_unit &&
            rect_contains(other->rect, middle.x, middle.y)) {
            has_plate = true;
            check_on_plate(check, text, other);
        }
    }
}

static bool has_word(const char *text, const char *word) {
    for (const char *at = strstr(text, word); at != NULL; at = strstr(at + 1, word)) {
        const bool begins =
            at == text || !(isalpha((unsigned char)at[-1]) || at[-1] == '{' || at[-1] == '_');
        if (begins && !isalpha((unsigned char)at[strlen(word)])) {
            return true;
        }
    }
    return false;
}

static bool is_known_word(const char *word) {
    if (has_word(SAME_IN_ALL, word) || has_word(allowed_words, word)) {
        return true;
    }
    const Asset *file = mo_file_of(LANGUAGE_RUSSIAN);
    for (uint32_t i = 1; i < mo_file_count(file); i++) {
        if (has_word(mo_file_entry(file, i).translation, word)) {
            return true;
        }
    }
    return false;
}

// A path or a file's name takes the rest of its line.
static void check_words(const Check *check, const Imprint *imprint) {
    for (const char *at = transcript_text(check->transcript, imprint); *at != '\0';) {
        size_t length = 0;
        while (isalpha((unsigned char)at[length])) {
            length++;
        }
        const size_t token = strcspn(at, " \n");
        const size_t before_sign = strcspn(at, "/._");
        if (length > 0 &&
            (before_sign + 1 < token ||
             (strstr(at, "…") != NULL && strstr(at, "…") + strlen("…") < at + token))) {
            length = strcspn(at, "\n");
        } else if (length >= SHORTEST_WORD && !is_known_word(phrase_clipped(at, length).text)) {
            report(check, imprint, "is not translated");
        }
        at += length > 0 ? length : 1;
    }
}

static void check_frame(const Check *check, bool checks_words) {
    for (size_t i = 0; i < transcript_count(check->transcript); i++) {
        const Imprint *imprint = transcript_imprint(check->transcript, i);
        const char *text = transcript_text(check->transcript, imprint);
        // A path has no spaces to break at.
        if (imprint->is_cut && strchr(text, '/') == strrchr(text, '/') &&
            strstr(text, "scratch/") == NULL && allowed_words != NULL) {
            report(check, imprint, "is cut short, or has a word split");
        }
        if (imprint->kind == IMPRINT_TEXT && !text_has_glyphs(headless.canvas, text)) {
            report(check, imprint, "has a character with no glyph");
        }
        if (checks_words) {
            check_words(check, imprint);
        }
        if (is_laid_out(imprint) &&
            !is_within(imprint->rect, viewport_rect(check->viewport), imprint->scrolls)) {
            report(check, imprint, "runs off the window");
        }
        if (is_laid_out(imprint)) {
            check_neighbours(check, i);
        }
    }
}

// A page comes to rest, and learns its height from one frame to the next. Play stands still.
static void draw_settled(Shell *shell) {
    const bool is_page = !lifecycle_is_running(shell->lifecycle) && shell->playback == NULL;
    phase_measure_window(shell);
    for (int32_t frame = 0; frame < (is_page ? 2 : 1); frame++) {
        shell->frame.animating = true;
        shell->frame.drawn_at = shell->frame.now - (is_page ? 10 * SECOND : 0);
        shell_draw(shell);
    }
}

static void check_at(const char *screen, int32_t width, int32_t height, double percent) {
    Shell *shell = headless.shell;
    headless.viewport = viewport_make(width, height, 1.0F);
    shell->preferences.settings.display.interface_percent = percent;
    draw_settled(shell);
    const Check check = {screen, phrase("%dx%d at %.0f%%", width, height, percent),
                         headless.canvas->transcript, shell->display.viewport};
    check_frame(&check,
                language_current() == LANGUAGE_RUSSIAN && allowed_words != NULL && width == 1280);
}

void layout_check_in(Language language, const char *screen) {
    static const int32_t SIZES[][2] = {{640, 480}, {720, 1280}, {1280, 800}};
    Shell *shell = headless.shell;
    const Settings settings = shell->preferences.settings;
    const Viewport viewport = headless.viewport;
    const Language before = language_current();
    const Ui ui = shell_page(shell)->ui;
    Transcript transcript = {0};
    headless.canvas->transcript = &transcript;
    headless.canvas->only_transcribes = true;
    language_set(language);
    for (size_t i = 0; i < COUNT_OF(SIZES); i++) {
        check_at(screen, SIZES[i][0], SIZES[i][1], 100.0);
        check_at(screen, SIZES[i][0], SIZES[i][1], 200.0);
    }
    if (language == LANGUAGE_ENGLISH) {
        shell->preferences.settings.access.has_high_contrast = true;
        check_at(screen, 1280, 800, 100.0);
    }
    language_set(before);
    shell->preferences.settings = settings;
    shell_page(shell)->ui = ui;
    headless.viewport = viewport;
    draw_settled(shell);
    headless.canvas->transcript = NULL;
    headless.canvas->only_transcribes = false;
    transcript_free(&transcript);
}

void layout_check(const char *screen) {
    for (Language language = 0; language < LANGUAGE_COUNT; language++) {
        layout_check_in(language, screen);
    }
}

void layout_allow(const char *words) {
    allowed_words = words;
}

void layout_assert_sound(void) {
    const size_t size = reported.size;
    bytes_free(&reported);
    allowed_words = "";
    assert_int_equal(size, 0);
}
