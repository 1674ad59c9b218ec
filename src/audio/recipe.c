#include "recipe.h"

#include <math.h>
#include <string.h>

#define LONGEST_SECONDS 10.0F

typedef struct NoteName {
    const char *name;
    float hertz; // In the fifth octave.
} NoteName;

// A sharp comes before its natural, whose name it starts with.
static const NoteName NOTE_NAMES[] = {
    {"C#", 554.37F}, {"C", 523.25F},  {"D#", 622.25F}, {"D", 587.33F},
    {"E", 659.26F},  {"F#", 739.99F}, {"F", 698.46F},  {"G#", 830.61F},
    {"G", 783.99F},  {"A#", 932.33F}, {"A", 880.0F},   {"B", 987.77F},
};

// Zero if it is not a pitch.
static float hertz_of(const char *text) {
    uint64_t number = 0;
    for (const NoteName *note = NOTE_NAMES; note < NOTE_NAMES + COUNT_OF(NOTE_NAMES); note++) {
        const size_t length = strlen(note->name);
        if (strncmp(text, note->name, length) == 0 && text_to_u64(text + length, &number)) {
            return note->hertz * exp2f((float)number - 5.0F);
        }
    }
    return text_to_u64(text, &number) ? (float)number : 0.0F;
}

float pitch_parse(Archive *archive, const char *text) {
    const float hertz = hertz_of(text);
    const bool is_valid = hertz > 0.0F && 2.0F * hertz < (float)SAMPLE_RATE;
    if (!is_valid) {
        archive_require(archive, false,
                        phrase("\"%.16s\" is not a note, or a number of hertz", text).text);
    }
    return is_valid ? hertz : MIDDLE_C;
}

float pitch_read(Archive *archive, const char *name) {
    Phrase pitch = {0};
    archive_text(archive, name, pitch.text, sizeof pitch.text);
    return pitch_parse(archive, pitch.text);
}

static void read_strike(Archive *archive, Strike *strike) {
    static const char *const TIMBRES[] = {"none",  "noise", "thump", "wood", "brass",
                                          "piano", "reed",  "pipe",  NULL};
    archive_open(archive, NULL);
    strike->timbre = (Timbre)archive_choice(archive, "timbre", TIMBRE_NONE, TIMBRES);
    archive_float(archive, "start", &strike->start_seconds, 0.0F, LONGEST_SECONDS);
    strike->hertz = pitch_read(archive, "pitch");
    archive_float(archive, "gain", &strike->gain, 0.0F, 1.0F);
    archive_float(archive, "ring", &strike->ring_seconds, 0.001F, LONGEST_SECONDS);
    archive_close(archive);
}

Recipe recipe_read(Archive *archive, const char *name) {
    Recipe recipe = {0};
    int32_t count = 0;
    archive_open_list(archive, name, &count, 1, RECIPE_MAX_STRIKES);
    for (int32_t i = 0; i < count; i++) {
        read_strike(archive, &recipe.strikes[i]);
    }
    archive_close(archive);
    return recipe;
}
