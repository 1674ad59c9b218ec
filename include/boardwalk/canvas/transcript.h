// What one frame's text says and where it is, in the order of drawing: for speech, and for the
// tests of layout.
#ifndef BOARDWALK_CANVAS_TRANSCRIPT_H
#define BOARDWALK_CANVAS_TRANSCRIPT_H

#include "boardwalk/base/memory.h"
#include "boardwalk/base/viewport.h"
#include "boardwalk/scene/color.h"

typedef enum TextRole {
    TEXT_PLAIN,
    TEXT_HEADING,  // Spoken only if text stands under it.
    TEXT_UNSPOKEN, // It would be noise by ear, as the numbers along a chart's axis would.
    TEXT_SCENERY,  // It moves with the world, so it may leave the window or pass behind a gauge.
} TextRole;

typedef enum ImprintKind {
    IMPRINT_TEXT,
    IMPRINT_NARRATION, // Only spoken: it says what a picture shows.
    IMPRINT_PLATE,
    IMPRINT_COVER, // Whatever came before is now in the background.
} ImprintKind;

typedef struct Imprint {
    ImprintKind kind;
    Rect rect;
    Color color;
    bool scrolls;
    // The rest is for text.
    TextRole role;
    float em_pixels;
    float shrunk_to; // As a share of its font's size.
    bool is_cut;     // It ends in an ellipsis, or has a word split between lines.
    size_t text_at;
} Imprint;

// Zeroed is empty.
typedef struct Transcript {
    Bytes imprints;
    Bytes texts;
} Transcript;

void transcript_clear(Transcript *transcript);
void transcript_free(Transcript *transcript);
void transcript_add(Transcript *transcript, Imprint imprint, const char *text);

static inline size_t transcript_count(const Transcript *transcript) {
    return transcript->imprints.size / sizeof(Imprint);
}

static inline Imprint *transcript_imprint(const Transcript *transcript, size_t index) {
    return (Imprint *)transcript->imprints.data + index;
}

static inline const char *transcript_text(const Transcript *transcript, const Imprint *imprint) {
    return (const char *)transcript->texts.data + imprint->text_at;
}

#endif
