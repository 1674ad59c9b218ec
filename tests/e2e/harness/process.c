#include "process.h"

#include "testing.h"
#include "waiting.h"

#include <glob.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

Text text_of_file(const char *path) {
    Text contents = {0};
    FILE *file = fopen(path, "r");
    if (file != NULL) {
        contents.text[fread(contents.text, 1, sizeof contents.text - 1, file)] = '\0';
        fclose(file);
    }
    return contents;
}

static pid_t start(const char *redirections, const char *format, va_list arguments) {
    char command[512];
    char script[1024];
    assert_between(vsnprintf(command, sizeof command, format, arguments), 1, sizeof command - 1);
    text_format(script, sizeof script, "exec env %s </dev/null %s", command, redirections);
    const pid_t process = fork();
    if (process == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        execl("/bin/sh", "sh", "-c", script, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    assert_true(process > 0);
    return process;
}

pid_t process_start(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const pid_t process = start("", format, arguments);
    va_end(arguments);
    return process;
}

int process_await_exit(pid_t process) {
    int status = 0;
    await(waitpid(process, &status, WNOHANG) == process);
    return WIFEXITED(status) ? WEXITSTATUS(status) : KILLED_BY_SIGNAL + WTERMSIG(status);
}

void process_end(pid_t process, int signal_number) {
    if (process > 0) {
        kill(process, signal_number);
        process_await_exit(process);
    }
}

RunResult process_run(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const pid_t process = start(">out 2>err", format, arguments);
    va_end(arguments);
    const int exit_status = process_await_exit(process);
    return (RunResult){exit_status, text_of_file("out"), text_of_file("err")};
}

static void add_thread(Usage *usage, const char *status_path) {
    static const char SWITCHES[] = "\nvoluntary_ctxt_switches:";
    const Text status = text_of_file(status_path);
    const char *switches = strstr(status.text, SWITCHES);
    // A thread may end between being listed and being read.
    if (switches != NULL) {
        usage->wake_ups += strtol(switches + strlen(SWITCHES), NULL, 10);
        usage->busy_threads += strstr(status.text, "\nState:\tS") == NULL;
    }
}

Usage process_usage(pid_t process) {
    clockid_t cpu_clock = 0;
    struct timespec used = {0};
    assert_int_equal(clock_getcpuclockid(process, &cpu_clock), 0);
    assert_int_equal(clock_gettime(cpu_clock, &used), 0);
    Usage usage = {.cpu_seconds = (double)used.tv_sec + (double)used.tv_nsec / 1e9};

    glob_t threads;
    assert_int_equal(glob(phrase("/proc/%d/task/*/status", process).text, 0, NULL, &threads), 0);
    for (size_t i = 0; i < threads.gl_pathc; i++) {
        add_thread(&usage, threads.gl_pathv[i]);
    }
    globfree(&threads);
    return usage;
}
