#include "../commands.h"
#include "boardwalk/games/registry.h"

#include "boardwalk/save/save_game.h"
#include "boardwalk/settings/sensitivity.h"
#include "boardwalk/settings/settings_file.h"

#include <cJSON.h>

static void note_warning(void *context, const char *message) {
    *(bool *)context = true;
    warn(warnings_to_stderr(), "%s", message);
}

// False if there is a save, and no copy of it can be read.
static bool report_game(Archive *archive, const Rules *rules, const Path *data_folder) {
    SaveGame save = save_game_create(rules);
    bool warned = false;
    const bool loaded = save_game_load(&save, data_folder, SAVE_READ_ONLY,
                                       (Warnings){note_warning, &warned}) == SAVE_LOADED;
    bool in_progress = loaded && run_in_progress(&save.run);
    archive_open(archive, rules->id);
    archive_bool(archive, "in_progress", &in_progress);
    if (loaded) {
        archive_report(archive, "played_seconds", seconds_in(save.run.played_ticks), 3);
        archive_u64(archive, "seed", &save.run.seed);
        archive_choice(archive, "mode", (uint32_t)save.run.mode, rules->mode_ids);
        if (rules->has_game_ids) {
            Phrase id = run_game_id(&save.run);
            game_options_sync(archive, rules->options, &save.run.options);
            archive_text(archive, "game_id", id.text, sizeof id.text);
        }
        rules->report(archive, save.run.content, save.run.state);
    }
    const Records *records = scoreboard_find(&save.board, table_key_of_run(&save.run));
    if (records->count > 0) {
        archive_report(archive, "high_score", records->entries[0].score, 0);
    }
    archive_close(archive);
    save_game_destroy(&save);
    return loaded || !warned;
}

bool command_status(const Arguments *arguments, Error *error) {
    Path data_folder;
    if (!folder_for_data(arguments->shell.data_folder, &data_folder, error)) {
        return false;
    }
    cJSON *root = cJSON_CreateObject();
    Archive archive = archive_writer(root);
    bool all_read = true;
    archive_open(&archive, "games");
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        all_read &= report_game(&archive, (*game)->rules, &data_folder);
    }
    archive_close(&archive);

    const Settings settings = settings_load(&data_folder, warnings_to_stderr());
    archive_open(&archive, "settings");
    archive_report(&archive, "cm_per_360", mouse_cm_per_360(&settings.mouse), 2);
    archive_close(&archive);

    return print_report(root, error) &&
           (all_read || error_set(error, "the status leaves out a save that could not be read"));
}
