#include "boardwalk/platform/console.h"

#include <stdio.h>

#ifdef _WIN32

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>
#include <windows.h>

static UINT original_code_page;

// The C library's handle, since joining a console may replace the process's own.
static HANDLE handle_of(FILE *stream) {
    return _fileno(stream) < 0 ? INVALID_HANDLE_VALUE : (HANDLE)_get_osfhandle(_fileno(stream));
}

static bool is_console(FILE *stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode);
}

static void join_stream(FILE *stream, const char *device, const char *mode) {
    if (GetFileType(handle_of(stream)) == FILE_TYPE_UNKNOWN) {
        freopen(device, mode, stream);
    }
    // Text mode would recode the bytes of a character, and without a buffer they would come apart.
    if (stream != stdin && is_console(stream)) {
        _setmode(_fileno(stream), _O_BINARY);
        setvbuf(stream, NULL, _IOFBF, BUFSIZ);
    }
}

// The console outlives us.
static void restore_code_page(void) {
    fflush(NULL);
    SetConsoleOutputCP(original_code_page);
}

void console_join(void) {
    // Access is denied to a process that has a console already, as under Wine.
    if (!AttachConsole(ATTACH_PARENT_PROCESS) && GetLastError() != ERROR_ACCESS_DENIED) {
        return;
    }
    join_stream(stdin, "CONIN$", "r");
    join_stream(stdout, "CONOUT$", "w+");
    join_stream(stderr, "CONOUT$", "w+");
    original_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_code_page);
}

bool console_has_listener(void) {
    const DWORD type = GetFileType(handle_of(stderr));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE || is_console(stderr);
}

#else

#include <sys/stat.h>
#include <unistd.h>

void console_join(void) {
    // Here every program inherits its terminal.
}

bool console_has_listener(void) {
    // A desktop launcher gives us /dev/null or systemd's log socket; a script, a pipe or a file.
    struct stat status;
    return isatty(STDIN_FILENO) || isatty(STDERR_FILENO) ||
           (fstat(STDERR_FILENO, &status) == 0 &&
            (S_ISFIFO(status.st_mode) || S_ISREG(status.st_mode)));
}

#endif
