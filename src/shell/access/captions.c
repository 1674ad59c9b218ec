#include "captions.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/canvas/text.h"

#define TIME_TO_READ (1800 * MILLISECOND)
#define HEIGHT 32.0F
#define WIDEST_TEXT 220.0F
#define PADDING 14.0F
// A sound that is nearer to the middle than this gets no arrow.
#define TO_ONE_SIDE 0.25F

// A sound that is heard again keeps its line, so that nothing jumps about.
static Caption *line_for(Captions *captions, const char *message) {
    Caption *oldest = captions->list;
    for (Caption *caption = captions->list; caption < captions->list + MAX_CAPTIONS; caption++) {
        if (caption->message == message) {
            return caption;
        }
        oldest = caption->ends_at < oldest->ends_at ? caption : oldest;
    }
    return oldest;
}

void captions_hear(Captions *captions, const Feedback *feedback, Nanoseconds now) {
    for (Caption *caption = captions->list; caption < captions->list + MAX_CAPTIONS; caption++) {
        *caption = now < caption->ends_at ? *caption : (Caption){0};
    }
    for (const Cue *cue = feedback->cues; cue < feedback->cues + feedback->cue_count; cue++) {
        if (cue->sound->caption != NULL) {
            *line_for(captions, cue->sound->caption) =
                (Caption){cue->sound->caption, cue->pan, now + TIME_TO_READ};
        }
    }
}

void captions_draw(const Captions *captions, Canvas *canvas, float foot, Nanoseconds now) {
    canvas_begin_layer(canvas);
    for (int32_t i = 0; i < MAX_CAPTIONS; i++) {
        const Caption *caption = &captions->list[i];
        if (now >= caption->ends_at) {
            continue;
        }
        const Phrase words = phrase("%s%s%s", caption->pan < -TO_ONE_SIDE ? "← " : "",
                                    tr(caption->message), caption->pan > TO_ONE_SIDE ? " →" : "");
        const float width = fminf(text_width(canvas, words.text, FONT_BODY), WIDEST_TEXT);
        const Rect plate =
            rect_around(canvas->viewport.width / 2, foot - ((float)i + 0.5F) * (HEIGHT + 2.0F),
                        width + 2 * PADDING, HEIGHT);
        panel_badge(canvas, plate);
        text_draw_fitted(canvas, words.text, middle_of(plate), width,
                         text_centred(FONT_BODY, COLOR_CANVAS));
        widget_list_add(&canvas->widgets, ROLE_ALERT, plate, tr("Caption"))->value = words;
    }
}
