// Child processes, given as shell commands, and what they cost. None outlives the test program.
#ifndef BOARDWALK_TESTS_E2E_HARNESS_PROCESS_H
#define BOARDWALK_TESTS_E2E_HARNESS_PROCESS_H

#include "boardwalk/base/text.h"

#include <sys/types.h>

enum {
    KILLED_BY_SIGNAL = 128,
};

typedef struct Text {
    char text[16384];
} Text;

typedef struct RunResult {
    int exit_status;
    Text out;
    Text err;
} RunResult;

// Totals over all of a process's threads.
typedef struct Usage {
    double cpu_seconds;
    long wake_ups;
    int busy_threads; // Those that are running, or waiting for a processor or a disk.
} Usage;

// As much of the file as fits, or nothing if it is missing.
Text text_of_file(const char *path);

// The shell becomes the program, so a signal to this process reaches it.
PRINTF_LIKE(1) pid_t process_start(const char *format, ...);

// Returns the exit status as a shell gives it: a fatal signal is added to KILLED_BY_SIGNAL.
int process_await_exit(pid_t process);

// Does nothing if `process` is 0.
void process_end(pid_t process, int signal_number);

// Runs a command to its end. Its output passes through files in the working folder.
PRINTF_LIKE(1) RunResult process_run(const char *format, ...);

Usage process_usage(pid_t process);

#endif
