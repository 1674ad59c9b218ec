// The export and import commands.

#include "../commands.h"

#include "boardwalk/save/resume_info.h"
#include "boardwalk/session/transfer.h"
#include "boardwalk/settings/profiles.h"

static bool claim(const Path *data_folder, Error *error) {
    const Path lock = path_join(data_folder, "lock");
    return file_lock(&lock) != LOCK_HELD_ELSEWHERE ||
           error_set(error,
                     "Boardwalk is running on the data folder %s. Quit it, or use its Players page",
                     data_folder->text);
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

bool command_export(const Arguments *arguments, Error *error) {
    Path data_folder;
    Path file;
    Profiles profiles;
    int32_t place = 0;
    if (!folder_for_data(arguments->shell.data_folder, &data_folder, error) ||
        !path_from_text(arguments->shell.file, &file, error) || !claim(&data_folder, error)) {
        return false;
    }
    profiles_load(&profiles, &data_folder, warnings_to_stderr());
    if (!profiles_choose(&profiles, arguments->shell.player, resume_info_peek(&data_folder).profile,
                         &place, error)) {
        return false;
    }
    // The game knows a dropped backup by its extension.
    if (!text_matches(path_extension(file.text), BACKUP_EXTENSION)) {
        file = path_with_suffix(&file, BACKUP_EXTENSION);
    }
    const Path folder = profile_folder(&data_folder, profiles.list[place].number);
    Transfer transfer = transfer_export(&data_folder, &folder, &file);
    return carry_out(&transfer, error) && report(&transfer, &profiles.list[place], error);
}

bool command_import(const Arguments *arguments, Error *error) {
    Path data_folder;
    Path file;
    if (!folder_for_data(arguments->shell.data_folder, &data_folder, error) ||
        !path_from_text(arguments->shell.file, &file, error) ||
        !folder_create(&data_folder, error) || !claim(&data_folder, error)) {
        return false;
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
