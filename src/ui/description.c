#include "boardwalk/ui/description.h"

#include "boardwalk/base/translate.h"
#include "boardwalk/scene/triangles.h"

#include <string.h>

// Texts whose middles are nearer than this in height are on one line.
#define SAME_LINE 3.0F

void description_append(Phrase *words, const char *part) {
    if (part != NULL && part[0] != '\0') {
        text_append(words->text, sizeof words->text, "%s%s", words->text[0] != '\0' ? ", " : "",
                    part);
    }
}

Phrase widget_describe_state(const Widget *widget) {
    Phrase words = widget->value;
    description_append(&words, widget->selected ? tr_in("spoken", "selected") : NULL);
    description_append(&words, widget->disabled ? tr_in("spoken", "unavailable") : NULL);
    return words;
}

Phrase widget_describe(const Widget *widget) {
    static const char *const ROLES[ROLE_ALERT + 1] = {
        [ROLE_BUTTON] = TR_NOOP_IN("spoken", "button"),
        [ROLE_TOGGLE] = TR_NOOP_IN("spoken", "switch"),
        [ROLE_SLIDER] = TR_NOOP_IN("spoken", "slider"),
        [ROLE_CHOICE] = TR_NOOP_IN("spoken", "choice"),
        [ROLE_FIELD] = TR_NOOP_IN("spoken", "text field"),
    };
    Phrase words = widget->label;
    description_append(&words, tr(ROLES[widget->role]));
    description_append(&words, widget_describe_state(widget).text);
    return words;
}

static bool is_on_an_item(const Ui *ui, const Imprint *imprint) {
    const vec2s middle = middle_of(imprint->rect);
    for (const UiItem *item = ui->items; item < ui->items + ui->item_count; item++) {
        if (item->scrolls == imprint->scrolls && rect_contains(item->rect, middle.x, middle.y)) {
            return true;
        }
    }
    return false;
}

static bool is_read_out(const Ui *ui, const Transcript *transcript, size_t index) {
    const Imprint *imprint = transcript_imprint(transcript, index);
    if (imprint->kind == IMPRINT_TEXT && imprint->role == TEXT_HEADING) {
        do {
            imprint = ++index < transcript_count(transcript) ? transcript_imprint(transcript, index)
                                                             : NULL;
        } while (imprint != NULL && imprint->kind != IMPRINT_TEXT);
    }
    return imprint != NULL && imprint->kind == IMPRINT_TEXT && imprint->role == TEXT_PLAIN &&
           !is_on_an_item(ui, imprint);
}

static size_t top_layer_start(const Transcript *transcript) {
    size_t start = transcript_count(transcript);
    while (start > 0 && transcript_imprint(transcript, start - 1)->kind != IMPRINT_COVER) {
        start--;
    }
    return start;
}

void ui_describe_text(const Ui *ui, const Canvas *canvas, Bytes *lines) {
    const Transcript *transcript = canvas->transcript;
    const Imprint *previous = NULL;
    for (size_t i = top_layer_start(transcript); i < transcript_count(transcript); i++) {
        const Imprint *imprint = transcript_imprint(transcript, i);
        const bool is_drawn = is_read_out(ui, transcript, i);
        if (!is_drawn && imprint->kind != IMPRINT_NARRATION) {
            continue;
        }
        if (previous != NULL) {
            const bool is_beside =
                is_drawn && previous->kind == IMPRINT_TEXT &&
                fabsf(middle_of(previous->rect).y - middle_of(imprint->rect).y) < SAME_LINE;
            bytes_append_text(lines, is_beside ? ": " : "\n");
        }
        bytes_append_text(lines, transcript_text(transcript, imprint));
        previous = imprint;
    }
    bytes_append_text(lines, "\n");
}
