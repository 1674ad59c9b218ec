#include "boardwalk/ui/entry.h"

#include "rows.h"

#include "boardwalk/base/translate.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#include <string.h>

#define BOX_HEIGHT 52.0F
#define UNDERLINE_DROP 19.0F
#define GAP 8.0F
#define TALLEST_KEY 64.0F
#define NARROWEST_WORD_KEY 72.0F

enum {
    KEYPAD_ROWS = 4,
    COMMANDS = 3,
};

// The key after the last of `keys` erases.
typedef struct Keypad {
    const char *keys;
    int32_t columns;
    float width;
} Keypad;

static const Keypad KEYPADS[] = {
    [ENTRY_TEXT] = {"ABCDEFGHIJKLMNOPQRSTUVWXYZ ", 7, 560.0F},
    [ENTRY_NUMBER] = {"123456789.0", 3, 384.0F},
    [ENTRY_ID] = {"123456789-0", 3, 384.0F},
    [ENTRY_ADDRESS] = {"123.456:789-[0]", 4, 448.0F},
    [ENTRY_COLOR] = {"123AB456CD789EF#0", 5, 480.0F},
};

static void begin_edit(Entry *entry) {
    if (!entry->edited) {
        entry->value = (LongText){0};
    }
    entry->edited = true;
    entry->refused = false;
}

void entry_insert(Entry *entry, const char *text) {
    text += strspn(text, "\r\n");
    while (*text != '\0' && *text != '\r' && *text != '\n') {
        const char *start = text;
        const uint32_t character = text_next_codepoint(&text);
        const bool wanted = entry->kind == ENTRY_NUMBER || entry->kind == ENTRY_ID
                                ? strchr("0123456789.,-", *start) != NULL
                                : character >= ' ' && character != TEXT_REPLACEMENT;
        if (!wanted) {
            continue;
        }
        begin_edit(entry);
        if (text_length(entry->value.text) >= entry->longest) {
            return;
        }
        text_append(entry->value.text, sizeof entry->value.text, "%.*s", (int)(text - start),
                    start);
    }
}

static void erase(Entry *entry) {
    begin_edit(entry);
    text_drop_last(entry->value.text);
}

// What is being typed is at the end.
static const char *end_that_fits(Canvas *canvas, const char *text, Font font, float width) {
    while (text_width(canvas, text, font) > width) {
        text_next_codepoint(&text);
    }
    return text;
}

static void draw_text(Canvas *canvas, Entry *entry, Rect box) {
    const bool composes = entry->composition.text[0] != '\0';
    const LongText text = long_text("%s%s", entry->edited || !composes ? entry->value.text : "",
                                    entry->composition.text);
    const bool is_selected = !entry->edited && !composes && text.text[0] != '\0';
    const vec2s middle = middle_of(box);
    const float room = box.width - 2 * ROW_PADDING;
    const Font font = text_width(canvas, text.text, FONT_LARGE) < room ? FONT_LARGE : FONT_SMALL;
    const char *shown = is_selected ? text.text : end_that_fits(canvas, text.text, font, room);
    const float width = fminf(text_width(canvas, shown, font), room);
    const float end = middle.x + width / 2;
    const float composed = fminf(text_width(canvas, entry->composition.text, font), width);
    entry->caret = (Rect){end - composed, box.y, composed, box.height};
    if (is_selected) {
        canvas_fill(canvas, rect_around(middle.x, middle.y, width + 8.0F, 36.0F), 4.0F,
                    color_shade(COLOR_SEA, canvas->has_high_contrast ? 0.85F : 1.0F));
    } else {
        canvas_fill(canvas, rect_around(end + 3.0F, middle.y, 2.0F, 32.0F), 1.0F, COLOR_BULB);
    }
    if (composes) {
        const float below = middle.y + UNDERLINE_DROP;
        canvas_line(canvas, point(end - composed, below), point(end, below), 2.0F, COLOR_BULB);
    }
    text_draw_fitted(canvas, shown, middle, room, text_centred(font, COLOR_CANVAS));
}

static void draw_box(Canvas *canvas, Entry *entry, Rect box) {
    canvas_fill(canvas, box, 12.0F, COLOR_TROUGH);
    canvas_outline(canvas, box, 12.0F, entry->refused ? 5.0F : 2.0F,
                   entry->refused ? COLOR_STRIPE : COLOR_BRASS);
    draw_text(canvas, entry, box);
}

// Returns whether it was typing.
static bool take_input(Entry *entry, const UiInput *input) {
    if (input->kind == UI_INPUT_TYPE) {
        entry->composition = (Phrase){0};
        entry_insert(entry, input->text);
    } else if (input->kind == UI_INPUT_COMPOSE) {
        entry->composition = phrase("%s", input->text);
        return input->text[0] != '\0';
    } else if (input->kind == UI_INPUT_ERASE) {
        erase(entry);
    }
    return input->kind == UI_INPUT_TYPE || input->kind == UI_INPUT_PASTE;
}

static Rect narrowed(Rect strip, const Keypad *keypad) {
    return rect_around(middle_of(strip).x, middle_of(strip).y, fminf(keypad->width, strip.width),
                       strip.height);
}

static void run_keypad(Ui *ui, Entry *entry, const Keypad *keypad, Rect area) {
    area.height /= (float)KEYPAD_ROWS;
    for (int32_t key = 0; key <= (int32_t)strlen(keypad->keys); key++) {
        const Phrase typed = phrase("%c", keypad->keys[key]);
        const bool erases = typed.text[0] == '\0';
        const char *label = typed.text[0] == ' ' ? tr_in("key", "Space") : typed.text;
        const int32_t row = key / keypad->columns;
        Rect rect = widget_cell(area, key % keypad->columns, keypad->columns);
        rect.y += (float)row * area.height;
        // A narrow key has room only for a sign.
        const bool is_narrow = rect.width < NARROWEST_WORD_KEY;
        const char *sign = erases ? "←" : "_";
        label = erases ? tr("Erase") : label;
        const bool pressed =
            widget_button(ui, rect, is_narrow && label != typed.text ? sign : label);
        ui->widget->label = phrase("%s", label);
        if (!pressed) {
            continue;
        }
        if (erases) {
            erase(entry);
        } else {
            entry_insert(entry, typed.text);
        }
    }
}

EntryResult entry_run(Ui *ui, Entry *entry) {
    const bool types = take_input(entry, &ui->input);

    const float advice_width = fminf(ui->canvas->viewport.width, SHEET_WIDTH) - 5 * GAP;
    const float advice_height =
        fmaxf(text_wrapped_height(ui->canvas, entry->advice.text, advice_width, FONT_SMALL),
              text_line_height(FONT_SMALL));
    const float tallest = BOX_HEIGHT + advice_height + (KEYPAD_ROWS + 1) * TALLEST_KEY + 2 * GAP;
    Sheet sheet = sheet_begin_fitted(ui, entry->title.text, tallest);
    // What is typed must be in view when the page opens.
    ui->scroll.starts_at_top = true;
    draw_box(ui->canvas, entry, sheet_take(&sheet, BOX_HEIGHT));
    text_draw_in(ui->canvas, entry->advice.text, sheet_take(&sheet, advice_height),
                 text_centred(FONT_SMALL, entry->refused ? COLOR_DUSK_LOW : COLOR_MIST));
    if (entry->refused) {
        canvas_narrate(ui->canvas, tr("That was not accepted."));
    }

    const float key_height =
        viewport_is_compact(ui->canvas->viewport)
            ? WIDGET_ROW_HEIGHT
            : fminf((sheet.content.height - GAP) / (KEYPAD_ROWS + 1), TALLEST_KEY);
    const Keypad *keypad = &KEYPADS[entry->kind];
    run_keypad(ui, entry, keypad,
               narrowed(sheet_take(&sheet, (float)KEYPAD_ROWS * key_height), keypad));

    const Rect strip = narrowed(sheet_take(&sheet, key_height), keypad);
    const bool pastes = widget_button(ui, widget_cell(strip, 0, COMMANDS), tr("Paste"));
    if (widget_button(ui, widget_cell(strip, 1, COMMANDS), tr("Clear"))) {
        entry->edited = false;
        begin_edit(entry);
    }
    // Enter after typing must mean OK, wherever the mouse happens to lie.
    if (types) {
        ui->focus = ui->item_count;
        ui_scroll_reset(ui);
    }
    ui_default_focus(ui);
    const bool done = widget_button(ui, widget_cell(strip, 2, COMMANDS), tr("OK"));

    // A Korean name's last syllable is still being composed when OK is clicked.
    if (done) {
        entry_insert(entry, entry->composition.text);
        entry->composition = (Phrase){0};
    }

    if (sheet_end(ui, &sheet)) {
        return ENTRY_CANCELLED;
    }
    if (pastes || ui->input.kind == UI_INPUT_PASTE) {
        return ENTRY_WANTS_PASTE;
    }
    return done ? ENTRY_DONE : ENTRY_OPEN;
}
