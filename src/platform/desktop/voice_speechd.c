// Speech Dispatcher. SDL's threads block SIGPIPE, so writing to one that has died only fails.

#include "voice.h"

#if !defined(_WIN32) && !defined(__APPLE__)

#include "boardwalk/base/memory.h"
#include "boardwalk/platform/files.h"
#include "boardwalk/platform/speech.h"
#include "library.h"

#include <ctype.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// From libspeechd.h, which the build does not need.
enum {
    SPD_MODE_SINGLE = 0,
    SPD_MESSAGE = 2, // Each waits its turn, where a text would cancel the one before.
};

struct Voice {
    void *connection;
    void *(*open)(const char *client, const char *connection, const char *user, int mode);
    void (*close)(void *connection);
    int (*cancel)(void *connection);
    int (*set_language)(void *connection, const char *tag);
    int (*say)(void *connection, int priority, const char *text);
};

static void unblock_signals(void) {
    sigset_t none;
    sigemptyset(&none);
    pthread_sigmask(SIG_SETMASK, &none, NULL);
}

// A service that the library starts would inherit this thread's mask, and ignore SIGTERM.
static void unblock_signals_in_children(void) {
    pthread_atfork(NULL, NULL, unblock_signals);
}

Voice *voice_open(void) {
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, unblock_signals_in_children);
    Voice *voice = memory_new(sizeof *voice);
    const Import imports[] = {
        {"spd_open", &voice->open},     {"spd_close", &voice->close},
        {"spd_cancel", &voice->cancel}, {"spd_set_language", &voice->set_language},
        {"spd_say", &voice->say},
    };
    // It starts the service if need be. A connection takes plain text until it asks for SSML.
    if (library_load("libspeechd.so.2", imports, COUNT_OF(imports))) {
        voice->connection = voice->open("boardwalk", "main", NULL, SPD_MODE_SINGLE);
    }
    if (voice->connection == NULL) {
        free(voice);
        return NULL;
    }
    return voice;
}

void voice_close(Voice *voice) {
    voice_silence(voice);
    voice->close(voice->connection);
    free(voice);
}

void voice_silence(Voice *voice) {
    voice->cancel(voice->connection);
}

void voice_set_language(Voice *voice, const char *tag) {
    voice->set_language(voice->connection, tag);
}

bool voice_say(Voice *voice, const char *text) {
    return voice->say(voice->connection, SPD_MESSAGE, text) >= 0;
}

static void look_for_orca(void *is_found, const char *process) {
    const Phrase path = phrase("/proc/%s/comm", process);
    struct stat status;
    if (!isdigit((unsigned char)process[0]) || stat(path.text, &status) != 0 ||
        status.st_uid != getuid()) {
        return;
    }
    FILE *file = fopen(path.text, "r");
    if (file != NULL) {
        char name[sizeof "orca\n"];
        *(bool *)is_found |= fgets(name, sizeof name, file) != NULL && strcmp(name, "orca\n") == 0;
        fclose(file);
    }
}

// Asking the desktop would take a call over D-Bus, which can block.
bool speech_has_screen_reader(void) {
    static bool has_looked;
    static bool is_found;
    if (!has_looked) {
        folder_list(&(Path){"/proc"}, look_for_orca, &is_found);
        has_looked = true;
    }
    return is_found;
}

#endif
