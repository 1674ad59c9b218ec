#include "boardwalk/canvas/transcript.h"

#include <string.h>

void transcript_clear(Transcript *transcript) {
    transcript->imprints.size = 0;
    transcript->texts.size = 0;
}

void transcript_free(Transcript *transcript) {
    bytes_free(&transcript->imprints);
    bytes_free(&transcript->texts);
}

void transcript_add(Transcript *transcript, Imprint imprint, const char *text) {
    imprint.text_at = transcript->texts.size;
    bytes_append(&transcript->texts, text, strlen(text) + 1);
    bytes_append(&transcript->imprints, &imprint, sizeof imprint);
}
