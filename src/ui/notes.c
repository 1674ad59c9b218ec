// An overlay's small print.
#include "boardwalk/base/translate.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/ui/overlay.h"

#define LINE_HEIGHT 20.0F

enum {
    SHORTEST_NOTE = 16,
    LONGEST_NOTE = 120,
};

// Takes the next note, and the one after it if that is of its kind and fits beside it.
static OverlayNote take_line(Canvas *canvas, const OverlayNote **next, const OverlayNote *end,
                             float width) {
    const OverlayNote first = *(*next)++;
    if (*next == end || (*next)->highlighted != first.highlighted) {
        return first;
    }
    OverlayNote both = first;
    text_append(both.text, sizeof both.text, "   ·   %s", (*next)->text);
    const bool fits = text_width(canvas, both.text, FONT_SMALL) <= width;
    *next += fits;
    return fits ? both : first;
}

static float line_height(Canvas *canvas, const OverlayNote *line, float width) {
    const float wrapped = text_wrapped_height(canvas, line->text, width, FONT_SMALL);
    return line->highlighted ? LINE_HEIGHT * wrapped / text_line_height(FONT_SMALL) : LINE_HEIGHT;
}

float overlay_notes_height(Canvas *canvas, const OverlayNote *notes, size_t count, float width) {
    float height = 0.0F;
    for (const OverlayNote *next = notes; next < notes + count;) {
        const OverlayNote line = take_line(canvas, &next, notes + count, width);
        height += line_height(canvas, &line, width);
    }
    return height;
}

static Phrase abridged_to_fit(Canvas *canvas, const char *text, float width) {
    Phrase shown = phrase("%s", text);
    for (size_t length = LONGEST_NOTE;
         length > SHORTEST_NOTE && text_width(canvas, shown.text, FONT_SMALL) > width; length--) {
        shown = phrase_abridged(text, length);
    }
    return shown;
}

void overlay_draw_notes(Canvas *canvas, const OverlayNote *notes, size_t count, Rect area) {
    area.height = LINE_HEIGHT;
    for (size_t i = 0; i < count; i++) {
        widget_list_add(&canvas->widgets, ROLE_TEXT, area, tr("Note"))->value =
            phrase("%s", notes[i].text);
    }
    for (const OverlayNote *next = notes; next < notes + count;) {
        const OverlayNote line = take_line(canvas, &next, notes + count, area.width);
        area.height = line_height(canvas, &line, area.width);
        if (line.highlighted) {
            text_draw_in(canvas, line.text, area, text_centred(FONT_SMALL, COLOR_BULB));
        } else {
            text_draw_in(canvas, abridged_to_fit(canvas, line.text, area.width).text, area,
                         (TextStyle){FONT_SMALL, COLOR_MIST, ALIGN_CENTRE, .role = TEXT_UNSPOKEN});
        }
        area.y += area.height;
    }
}
