#include "system.h"

#ifdef _WIN32

#include "boardwalk/platform/clock.h"
#include "boardwalk/platform/files.h"

#include <SDL.h>
#include <SDL_syswm.h>

#include <direct.h>
#include <errno.h>
#include <io.h>
#include <windows.h>

#define FILETIME_OF_1970 116444736000000000
#define NANOSECONDS_PER_FILETIME 100
#define RENAME_ATTEMPTS 10
#define RENAME_PAUSE_MILLISECONDS 10

typedef struct WidePath {
    wchar_t text[sizeof(Path)];
} WidePath;

static WidePath widen(const char *text) {
    WidePath wide = {{0}};
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, (int)COUNT_OF(wide.text));
    return wide;
}

int64_t system_calendar(void) {
    FILETIME now;
    GetSystemTimeAsFileTime(&now);
    const int64_t ticks = (int64_t)now.dwHighDateTime << 32 | now.dwLowDateTime;
    return (ticks - FILETIME_OF_1970) * NANOSECONDS_PER_FILETIME;
}

bool system_local_time(time_t moment, struct tm *local) {
    return localtime_s(local, &moment) == 0;
}

FILE *system_open(const Path *path, const char *mode) {
    return _wfopen(widen(path->text).text, widen(mode).text);
}

const uint8_t *system_map(const Path *path, size_t *size) {
    FILE *file = system_open(path, "rb");
    if (file == NULL) {
        return NULL;
    }
    HANDLE handle = (HANDLE)_get_osfhandle(_fileno(file));
    HANDLE mapping = CreateFileMappingW(handle, NULL, PAGE_READONLY, 0, 0, NULL);
    const void *bytes = NULL;
    if (mapping != NULL) {
        *size = GetFileSize(handle, NULL);
        bytes = MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, 0);
        CloseHandle(mapping);
    }
    fclose(file);
    return bytes;
}

void system_unmap(const uint8_t *bytes, size_t size) {
    (void)size;
    UnmapViewOfFile(bytes);
}

bool system_flush_to_disk(FILE *file) {
    return fflush(file) == 0 && _commit(_fileno(file)) == 0;
}

// A new file takes its folder's.
void system_copy_permissions(const Path *model, FILE *file) {
    (void)model;
    (void)file;
}

void path_make_absolute(Path *path) {
    WidePath wide;
    Path absolute;
    if (_wfullpath(wide.text, widen(path->text).text, COUNT_OF(wide.text)) != NULL &&
        WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, absolute.text, sizeof absolute.text, NULL,
                            NULL) > 0) {
        *path = absolute;
    }
}

bool system_follow_links(Path *path) {
    WidePath wide = widen(path->text);
    const DWORD attributes = GetFileAttributesW(wide.text);
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
        return true;
    }
    HANDLE file = CreateFileW(wide.text, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                              NULL, OPEN_EXISTING, 0, NULL);
    if (file == INVALID_HANDLE_VALUE) {
        errno = ENOENT;
        return false;
    }
    const DWORD length = GetFinalPathNameByHandleW(file, wide.text, COUNT_OF(wide.text), 0);
    CloseHandle(file);
    errno = ENAMETOOLONG;
    return length > 0 && length < COUNT_OF(wide.text) &&
           WideCharToMultiByte(CP_UTF8, 0, wide.text, -1, path->text, LINK_MAX_LENGTH + 1, NULL,
                               NULL) > 0;
}

// A file cannot be replaced or moved while `status` or a virus scanner is reading it.
bool system_rename(const Path *from, const Path *to) {
    const DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (int attempt = 0; attempt < RENAME_ATTEMPTS; attempt++) {
        if (MoveFileExW(widen(from->text).text, widen(to->text).text, flags)) {
            return true;
        }
        const DWORD cause = GetLastError();
        errno = cause == ERROR_FILE_NOT_FOUND || cause == ERROR_PATH_NOT_FOUND ? ENOENT : EACCES;
        if (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION) {
            break;
        }
        Sleep(RENAME_PAUSE_MILLISECONDS);
    }
    return false;
}

bool system_remove(const Path *path) {
    return _wremove(widen(path->text).text) == 0;
}

bool system_make_folder(const Path *path) {
    return _wmkdir(widen(path->text).text) == 0;
}

bool system_remove_folder(const Path *path) {
    return _wrmdir(widen(path->text).text) == 0;
}

void folder_list(const Path *folder, void (*visit)(void *context, const char *name),
                 void *context) {
    WIN32_FIND_DATAW found;
    HANDLE listing = FindFirstFileW(widen(path_join(folder, "*").text).text, &found);
    if (listing == INVALID_HANDLE_VALUE) {
        return;
    }
    do {
        Path name = {0};
        WideCharToMultiByte(CP_UTF8, 0, found.cFileName, -1, name.text, (int)sizeof name.text - 1,
                            NULL, NULL);
        visit(context, name.text);
    } while (FindNextFileW(listing, &found));
    FindClose(listing);
}

bool file_exists(const Path *path) {
    return GetFileAttributesW(widen(path->text).text) != INVALID_FILE_ATTRIBUTES;
}

bool file_is_folder(const Path *path) {
    const DWORD attributes = GetFileAttributesW(widen(path->text).text);
    return attributes != INVALID_FILE_ATTRIBUTES && (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
}

FileLock file_lock(const Path *path) {
    const DWORD shared_with_nobody = 0;
    if (CreateFileW(widen(path->text).text, GENERIC_READ, shared_with_nobody, NULL, OPEN_ALWAYS,
                    FILE_ATTRIBUTE_NORMAL, NULL) != INVALID_HANDLE_VALUE) {
        return LOCK_TAKEN;
    }
    return GetLastError() == ERROR_SHARING_VIOLATION ? LOCK_HELD_ELSEWHERE : LOCK_UNAVAILABLE;
}

static BOOL WINAPI on_console_event(DWORD type) {
    SDL_PushEvent(&(SDL_Event){.type = SDL_QUIT});
    if (type == CTRL_CLOSE_EVENT) {
        // Windows ends the process when this returns, so leave the exit to the main thread.
        Sleep(INFINITE);
    }
    return TRUE;
}

void system_hold_quit_requests(void) {
    // Windows cannot. Until they are caught they end the program, which has nothing to save yet.
}

void system_catch_quit_requests(void) {
    SetConsoleCtrlHandler(on_console_event, TRUE);
}

void system_release_quit_requests(void) {
    SetConsoleCtrlHandler(on_console_event, FALSE);
}

bool system_is_ending_session(const struct SDL_SysWMmsg *message) {
    return message->msg.win.msg == WM_ENDSESSION && message->msg.win.wParam != FALSE;
}

#endif
