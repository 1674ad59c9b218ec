#include "speechd_stand_in.h"

#include <stdbool.h>
#include <stdio.h>
#include <unistd.h>

enum {
    SPD_MESSAGE = 2,
};

void *spd_open(const char *client, const char *name, const char *user, int mode);
void spd_close(void *connection);
int spd_cancel(void *connection);
int spd_set_language(void *connection, const char *tag);
int spd_say(void *connection, int priority, const char *text);

static bool exists(const char *name) {
    return access(name, F_OK) == 0;
}

// A connection is its log, so one that closes late does not write in that of the next test.
static int note(FILE *log, const char *call, const char *value) {
    fprintf(log, "%s(%s) ", call, value);
    fflush(log);
    while (exists(SPEECHD_HUNG)) {
        usleep(1000);
    }
    return 0;
}

void *spd_open(const char *client, const char *name, const char *user, int mode) {
    (void)name;
    (void)user;
    (void)mode;
    FILE *log = fopen(SPEECHD_LOG, "a");
    note(log, "open", client);
    if (exists(SPEECHD_ABSENT)) {
        fclose(log);
        return NULL;
    }
    return log;
}

void spd_close(void *connection) {
    note(connection, "close", "");
    fclose(connection);
}

int spd_cancel(void *connection) {
    return note(connection, "cancel", "");
}

int spd_set_language(void *connection, const char *tag) {
    return note(connection, "language", tag);
}

int spd_say(void *connection, int priority, const char *text) {
    const char *call = priority == SPD_MESSAGE ? "say" : "cut in";
    return remove(SPEECHD_RESTART) == 0 ? -1 : note(connection, call, text);
}
