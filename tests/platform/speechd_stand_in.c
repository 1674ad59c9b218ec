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

static int note(const char *call, const char *value) {
    FILE *log = fopen(SPEECHD_LOG, "a");
    if (log != NULL) {
        fprintf(log, "%s(%s) ", call, value);
        fclose(log);
    }
    while (exists(SPEECHD_HUNG)) {
        usleep(1000);
    }
    return 0;
}

void *spd_open(const char *client, const char *name, const char *user, int mode) {
    static int connection;
    (void)name;
    (void)user;
    (void)mode;
    note("open", client);
    return exists(SPEECHD_ABSENT) ? NULL : &connection;
}

void spd_close(void *connection) {
    (void)connection;
    note("close", "");
}

int spd_cancel(void *connection) {
    (void)connection;
    return note("cancel", "");
}

int spd_set_language(void *connection, const char *tag) {
    (void)connection;
    return note("language", tag);
}

int spd_say(void *connection, int priority, const char *text) {
    (void)connection;
    return remove(SPEECHD_RESTART) == 0 ? -1 : note(priority == SPD_MESSAGE ? "say" : "?", text);
}
