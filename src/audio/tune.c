#include "boardwalk/audio/tune.h"

#include "recipe.h"

#include <string.h>

enum {
    LONGEST_PHRASE = 512,
    SECONDS_PER_MINUTE = 60,
};

// One voice's notes, as they are being read.
typedef struct Staff {
    Archive *archive;
    TuneVoice *voice;
    float root_hertz;
    int32_t steps_per_bar;
    int32_t bar_number;
    Chord *held; // What a dash would lengthen. NULL after a rest.
} Staff;

// Cuts off the text before the next separator. `rest` is NULL after the last piece.
static char *split(char **rest, char separator) {
    char *piece = *rest;
    *rest = strchr(piece, separator);
    if (*rest != NULL) {
        *(*rest)++ = '\0';
    }
    return piece;
}

static void read_chord(const Staff *staff, char *text, Chord *chord) {
    chord->length_steps = 1;
    while (text != NULL && chord->note_count < CHORD_MAX_NOTES) {
        const float hertz = pitch_parse(staff->archive, split(&text, '+'));
        chord->pitches[chord->note_count++] = hertz / staff->root_hertz;
    }
    archive_require(staff->archive, text == NULL, "a chord has too many notes");
}

static void read_step(Staff *staff, char *text) {
    TuneVoice *voice = staff->voice;
    archive_require(staff->archive, voice->step_count < TUNE_MAX_STEPS, "the tune is too long");
    if (staff->archive->failed) {
        return;
    }
    Chord *chord = &voice->chords[voice->step_count++];
    if (strcmp(text, ".") == 0) {
        staff->held = NULL;
    } else if (strcmp(text, "-") != 0) {
        read_chord(staff, text, chord);
        staff->held = chord;
    } else if (staff->held != NULL) {
        staff->held->length_steps++;
    } else {
        archive_require(staff->archive, false, "a dash must follow a note");
    }
}

static void read_bar(Staff *staff, char *text) {
    const int32_t first_step = staff->voice->step_count;
    staff->bar_number++;
    while (text != NULL) {
        char *step = split(&text, ' ');
        if (step[0] != '\0') {
            read_step(staff, step);
        }
    }
    archive_require(
        staff->archive, staff->voice->step_count - first_step == staff->steps_per_bar,
        phrase("bar %d must have %d steps", staff->bar_number, staff->steps_per_bar).text);
}

static void read_phrases(Staff *staff) {
    Phrase form = {0};
    archive_text(staff->archive, "form", form.text, sizeof form.text);
    archive_open(staff->archive, "phrases");
    for (const char *letter = form.text; *letter != '\0'; letter++) {
        const char name[] = {*letter, '\0'};
        char bars[LONGEST_PHRASE] = "";
        archive_text(staff->archive, name, bars, sizeof bars);
        for (char *rest = bars; rest != NULL;) {
            read_bar(staff, split(&rest, '|'));
        }
    }
    archive_close(staff->archive);
}

static void read_voice(Archive *archive, TuneVoice *voice, int32_t steps_per_bar) {
    archive_open(archive, NULL);
    archive_float(archive, "pan", &voice->pan, -1.0F, 1.0F);
    archive_bool(archive, "damped", &voice->is_damped);
    const Recipe recipe = recipe_read(archive, "recipe");
    voice->sound = sound_render(&recipe);
    Staff staff = {.archive = archive,
                   .voice = voice,
                   .root_hertz = recipe.strikes[0].hertz,
                   .steps_per_bar = steps_per_bar};
    read_phrases(&staff);
    archive_close(archive);
}

void tune_read(Archive *archive, Tune *tune) {
    int32_t tempo = 0;
    int32_t beats_per_bar = 0;
    int32_t steps_per_beat = 0;
    archive_int(archive, "tempo", &tempo, 30, 300);
    archive_int(archive, "beats_per_bar", &beats_per_bar, 1, 12);
    archive_int(archive, "steps_per_beat", &steps_per_beat, 1, 8);
    tune->frames_per_step = (size_t)(SAMPLE_RATE * SECONDS_PER_MINUTE / (tempo * steps_per_beat));
    tune->steps_per_bar = beats_per_bar * steps_per_beat;
    archive_open_list(archive, "voices", &tune->voice_count, 1, TUNE_MAX_VOICES);
    for (TuneVoice *voice = tune->voices; voice < tune->voices + tune->voice_count; voice++) {
        read_voice(archive, voice, tune->steps_per_bar);
        tune->step_count = tune->voices[0].step_count;
        archive_require(archive, voice->step_count > 0 && voice->step_count == tune->step_count,
                        "every voice must have the same number of bars, and at least one");
    }
    archive_close(archive);
}

static void read_asset(Archive *archive, void *tune) {
    tune_read(archive, tune);
}

void tune_load(Tune *tune, const char *asset) {
    Error error;
    if (!archive_read_asset(asset, read_asset, tune, &error)) {
        fatal("%s", error.message);
    }
}

void tune_free(Tune *tune) {
    for (int32_t i = 0; i < tune->voice_count; i++) {
        sound_free(&tune->voices[i].sound);
    }
}
