#include "dropped_file.h"

#include "loading.h"
#include "menus.h"
#include "phase.h"

#include "boardwalk/platform/browser.h"
#include "boardwalk/session/custom_files.h"
#include "boardwalk/session/received_files.h"

static bool is_replay(const Path *file) {
    return text_matches(path_extension(file->text), ".replay");
}

static bool is_backup(const Path *file) {
    return text_matches(path_extension(file->text), BACKUP_EXTENSION);
}

// A replay that is watched by itself has no sessions, so it can play no file.
static bool find_file(Shell *shell, const Path *given, Path *file, Error *error) {
    *file = *given;
    if (browser_is_host() && !received_files_keep(&shell->sessions.data_folder, given, file,
                                                  shell_warnings(shell), error)) {
        return false;
    }
    const bool is_known =
        is_replay(file) || is_backup(file) || custom_files_game(file->text) != NULL;
    return (is_known && shell->sessions.count > 0) ||
           error_tr_format(error, "{file} is not a kind of file that can be played here.",
                           arg_text(path_file_name(file->text)));
}

// Stats files gather, since several that are dropped together arrive one by one.
static bool take(Shell *shell, const Path *given, Error *error) {
    Loading *loading = &shell->loading;
    Path file;
    if (shell->sessions.count > 0 && stats_import_takes(given)) {
        const bool added = stats_import_add(&loading->dropped_stats, given, error);
        if (!added) {
            stats_import_free(&loading->dropped_stats);
        }
        return added;
    }
    const bool found = find_file(shell, given, &file, error);
    loading->dropped = found ? file : loading->dropped;
    return found;
}

void dropped_file_take(Shell *shell, const char *path) {
    Path given;
    Error error;
    shell->frame.needs_redraw = true;
    // Pauses even for a file that is refused, since the warning would hide part of the game.
    phase_notify(shell, LIFECYCLE_PAUSE);
    if (path_from_text(path, &given, &error) && take(shell, &given, &error)) {
        window_ask_for_focus(shell->display.window);
    } else {
        warn_of(shell_warnings(shell), &error);
    }
}

// A party cannot be raced, so its replay is watched.
static void open_replay(Shell *shell, const Path *file) {
    bool is_party = false;
    Error error;
    const Game *game = race_find_game(file, &is_party, &error);
    if (game == NULL) {
        warn_of(shell_warnings(shell), &error);
        return;
    }
    if (shell->playback != NULL) {
        menus_close(shell);
    }
    loading_begin(shell, is_party ? (LoadRequest){.kind = LOAD_REPLAY, .file = *file}
                                  : (LoadRequest){.kind = LOAD_GHOST, .game = game, .file = *file});
}

void dropped_file_open(Shell *shell) {
    const Phase phase = shell->lifecycle.phase;
    const bool has_stats = shell->loading.dropped_stats.file_count > 0;
    if ((shell->loading.dropped.text[0] == '\0' && !has_stats) || shell_is_interrupted(shell) ||
        (phase != PHASE_WAITING && phase != PHASE_MENU)) {
        return;
    }
    if (has_stats) {
        shell->loading.loader.stats = shell->loading.dropped_stats;
        shell->loading.dropped_stats = (StatsImport){0};
        loading_begin(shell, (LoadRequest){.kind = LOAD_STATS, .game = stats_import_game()});
        return;
    }
    const Path file = shell->loading.dropped;
    shell->loading.dropped = (Path){0};
    if (is_replay(&file)) {
        open_replay(shell, &file);
    } else if (is_backup(&file)) {
        loading_begin(shell, (LoadRequest){.kind = LOAD_IMPORT, .file = file});
    } else {
        loading_begin(
            shell,
            (LoadRequest){.kind = LOAD_FILE, .game = custom_files_game(file.text), .file = file});
    }
}
