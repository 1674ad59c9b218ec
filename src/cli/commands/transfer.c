// The export and import commands.

#include "../commands.h"

#include "boardwalk/games/game_info.h"
#include "boardwalk/save/resume_info.h"
#include "boardwalk/session/stats_import.h"
#include "boardwalk/session/transfer.h"
#include "boardwalk/settings/profiles.h"
#include "boardwalk/stats/history_file.h"

enum {
    FILES_WORTH_PROGRESS = 500,
};

static bool claim(const Path *data_folder, const char *other_way, Error *error) {
    const Path lock = path_join(data_folder, "lock");
    return file_lock(&lock) != LOCK_HELD_ELSEWHERE ||
           error_set(error, "Boardwalk is running on the data folder %s. Quit it, or %s",
                     data_folder->text, other_way);
}

static bool carry_out(Transfer *transfer, Error *error) {
    while (!transfer->is_done) {
        if (!transfer_step(transfer, error)) {
            return false;
        }
    }
    return true;
}

static bool report(const Transfer *transfer, const Profile *player, Error *error) {
    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "player", profile_name(player).text);
    cJSON_AddStringToObject(root, "backup", transfer->file.text);
    cJSON_AddNumberToObject(root, "files", transfer->backup.count);
    return print_report(root, error);
}

static bool choose_player(const Arguments *arguments, const Path *data_folder, Profile *player,
                          Error *error) {
    Profiles profiles;
    int32_t place = 0;
    profiles_load(&profiles, data_folder, warnings_to_stderr());
    const bool found = profiles_choose(&profiles, arguments->shell.player,
                                       resume_info_peek(data_folder).profile, &place, error);
    *player = profiles.list[place];
    return found;
}

bool command_export(const Arguments *arguments, Error *error) {
    Path data_folder;
    Path file;
    Profile player;
    if (!folder_for_data(arguments->shell.data_folder, &data_folder, error) ||
        !path_from_text(arguments->shell.file, &file, error) ||
        !claim(&data_folder, "use its Players page", error) ||
        !choose_player(arguments, &data_folder, &player, error)) {
        return false;
    }
    // The game knows a dropped backup by its extension.
    if (!text_matches(path_extension(file.text), BACKUP_EXTENSION)) {
        file = path_with_suffix(&file, BACKUP_EXTENSION);
    }
    const Path folder = profile_folder(&data_folder, player.number);
    Transfer transfer = transfer_export(&data_folder, &folder, &file);
    return carry_out(&transfer, error) && report(&transfer, &player, error);
}

static void read_stats(StatsImport *import) {
    for (int32_t tenths = 0; tenths < 10;) {
        const int32_t reached = (int32_t)(10.0F * stats_import_step(import, warnings_to_stderr()));
        if (reached > tenths && import->file_count >= FILES_WORTH_PROGRESS) {
            warn(warnings_to_stderr(), "read %zu of %zu files", import->files_read,
                 import->file_count);
        }
        tenths = reached;
    }
}

static bool report_stats(const StatsImport *import, const Path *path, Error *error) {
    const ImportedAim *aim = &import->latest_aim;
    if (import->imported > 0 && aim->sensitivity > 0.0) {
        warn(warnings_to_stderr(),
             "The latest run had a sensitivity of %g (%s) and a field of view of %g. If the "
             "%s knows their scales, it will offer them when you next enter it.",
             aim->sensitivity, aim->sensitivity_scale.text, aim->fov,
             stats_import_game()->info->title);
    }
    printf("{\"imported\": %zu, \"skipped\": %zu}\n", import->imported, import->skipped);
    return import->unread < import->file_count ||
           error_set(error, "%s holds no run that can be imported", path->text);
}

static bool import_stats(const Path *path, const Path *player_folder, Error *error) {
    const Rules *rules = stats_import_game()->rules;
    StatsImport import = {0};
    RunHistory history = run_history_create(rules->history);
    bool imported = stats_import_add(&import, path, error);
    if (imported) {
        read_stats(&import);
        history_file_load(&history, player_folder, rules, warnings_to_stderr());
        imported = stats_import_finish(&import, &history, player_folder, error) &&
                   report_stats(&import, path, error);
    }
    run_history_clear(&history);
    stats_import_free(&import);
    return imported;
}

bool command_import(const Arguments *arguments, Error *error) {
    Path data_folder;
    Path file;
    if (!folder_for_data(arguments->shell.data_folder, &data_folder, error) ||
        !path_from_text(arguments->shell.file, &file, error) ||
        !folder_create(&data_folder, error) ||
        !claim(&data_folder, "drop this on its window", error)) {
        return false;
    }
    if (file_is_folder(&file) || (file_exists(&file) && stats_import_takes(&file))) {
        Profile player;
        if (!choose_player(arguments, &data_folder, &player, error)) {
            return false;
        }
        const Path folder = profile_folder(&data_folder, player.number);
        return import_stats(&file, &folder, error);
    }
    Transfer transfer = transfer_import(&data_folder, &file);
    Profiles profiles;
    int32_t place = 0;
    if (!carry_out(&transfer, error)) {
        return false;
    }
    profiles_load(&profiles, &data_folder, warnings_to_stderr());
    return profiles_choose(&profiles, NULL, transfer.profile, &place, error) &&
           report(&transfer, &profiles.list[place], error);
}
