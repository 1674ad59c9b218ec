#include "shell.h"

#include "boardwalk/settings/settings_file.h"

static Path lock_path(const Shell *shell) {
    return path_join(&shell->data_folder, "lock");
}

static FileLock take_lock(Shell *shell, Error *trouble) {
    const Path path = lock_path(shell);
    const FileLock lock =
        folder_create(&shell->data_folder, trouble) ? file_lock(&path) : LOCK_UNAVAILABLE;
    shell->holds_lock = lock == LOCK_TAKEN;
    return lock;
}

// A folder that cannot be written to does not stop the game: the saver will say so, and retry.
bool data_folder_claim(Shell *shell, Error *error) {
    Error trouble;
    if (take_lock(shell, &trouble) == LOCK_HELD_ELSEWHERE) {
        return error_set(error, "Boardwalk is already running on the data folder %s",
                         shell->data_folder.text);
    }
    if (!file_exists(&shell->data_folder) || !settings_offer_file(&shell->data_folder, &trouble)) {
        warn(notices_warnings(&shell->notices), "%s", trouble.message);
    }
    return true;
}

static bool has_lost_lock(const Shell *shell) {
    const Path path = lock_path(shell);
    return shell->holds_lock && !file_exists(&path);
}

static void write_again(Shell *shell) {
    const Warnings warnings = notices_warnings(&shell->notices);
    warn(warnings, "Files were removed from the data folder. Your games, records and settings are "
                   "being saved again. Older replays and history may be lost.");
    Error trouble;
    if (has_lost_lock(shell)) {
        take_lock(shell, &trouble);
    }
    const Settings *stored = &shell->preferences.stored;
    if (!settings_store(&shell->data_folder, stored, stored, &trouble)) {
        warn(warnings, "%s", trouble.message);
    }
    stalls_store_again(&shell->stalls);
    // Each of the other savers would report the same removal.
    stalls_flush(&shell->stalls);
    stalls_take_news(&shell->stalls);
    shell->needs_paint = true;
}

void data_folder_check(Shell *shell) {
    if (has_lost_lock(shell)) {
        write_again(shell);
    } else {
        stalls_check(&shell->stalls);
    }
}

void data_folder_take_news(Shell *shell) {
    const SaverNews news = stalls_take_news(&shell->stalls);
    if (news.log_became_full) {
        warn(notices_warnings(&shell->notices),
             "This game's replay has reached its limit of %d MiB, and ends here. The game and its "
             "score go on being saved.",
             LOG_LIMIT >> 20);
        shell->needs_paint = true;
    }
    if (news.found_files_removed) {
        write_again(shell);
    }
}
