#include "../commands.h"
#include "boardwalk/games/registry.h"

#include "boardwalk/save/resume_info.h"
#include "boardwalk/save/wallet_file.h"
#include "boardwalk/session/rewards.h"
#include "boardwalk/settings/profiles.h"
#include "boardwalk/settings/sensitivity.h"

#include <cJSON.h>

static void note_warning(void *context, const Error *warning) {
    *(bool *)context = true;
    warn_of(warnings_to_stderr(), warning);
}

static void report_party(Archive *archive, Run *run) {
    archive_choice(archive, "party", run->party.style, PARTY_STYLE_IDS);
    archive_open_list(archive, "players", &run->party.count, MIN_PLAYERS, MAX_PLAYERS);
    for (int32_t seat = 0; seat < run->party.count; seat++) {
        Standing standing = run_standing(run, seat);
        archive_open(archive, NULL);
        archive_text(archive, "name", run->party.seats[seat].name, PLAYER_NAME_SIZE);
        standing_sync(archive, &standing);
        archive_close(archive);
    }
    archive_close(archive);
}

static void report_run(Archive *archive, SaveGame *save) {
    Run *run = &save->run;
    const Rules *rules = run->rules;
    archive_report(archive, "played_seconds", seconds_in(run->played_ticks), 3);
    archive_u64(archive, "seed", &run->seed);
    archive_choice(archive, "mode", (uint32_t)run->mode, rules->mode_ids);
    if (rules->has_game_ids) {
        Phrase id = run_game_id(run);
        game_options_sync(archive, rules->options, &run->options);
        archive_text(archive, "game_id", id.text, sizeof id.text);
    }
    if (run->daily != NO_DAY) {
        Phrase date = date_to_iso(run->daily);
        bool is_practice = daily_is_practice(&save->board.dailies, run);
        archive_text(archive, "daily", date.text, sizeof date.text);
        archive_bool(archive, "practice", &is_practice);
    }
    if (run->party.count > 0) {
        report_party(archive, run);
    }
    if (run->routine.count > 0) {
        archive_open(archive, "routine");
        archive_text(archive, "name", run->routine.name, sizeof run->routine.name);
        archive_report(archive, "step", run->routine.current + 1, 0);
        archive_report(archive, "steps", run->routine.count, 0);
        archive_close(archive);
    }
    rules->report(archive, run->content, run->state);
}

// False if there is a save, and no copy of it can be read.
static bool report_game(Archive *archive, SaveGame *save, const Path *folder) {
    bool warned = false;
    const bool loaded = save_game_load(save, folder, SAVE_READ_ONLY,
                                       (Warnings){note_warning, &warned}) == SAVE_LOADED;
    bool in_progress = loaded && run_in_progress(&save->run);
    archive_open(archive, save->run.rules->id);
    archive_bool(archive, "in_progress", &in_progress);
    if (loaded) {
        report_run(archive, save);
    }
    const Records *records = scoreboard_find(&save->board, table_key_of_run(&save->run));
    if (records->count > 0) {
        archive_report(archive, "high_score", records->entries[0].score, 0);
    }
    archive_close(archive);
    // Medals are judged by a run's content, which records that were rescued from a backup lack.
    if (!loaded) {
        run_begin(&save->run, 0, 0, 0, &(Error){0});
    }
    return loaded || !warned;
}

static void report_rewards(Archive *archive, const SaveGame *const *saves, const Path *folder) {
    PrizeCatalogue catalogue;
    Wallet wallet = {0};
    prize_catalogue_load(&catalogue);
    wallet_file_load(&wallet, folder, SAVE_READ_ONLY, warnings_to_stderr());
    const Winnings winnings = rewards_winnings(saves);
    archive_report(archive, "tickets",
                   wallet_balance(&wallet, prize_tickets_for(&catalogue, &winnings)), 0);
    archive_report(archive, "daily_streak", rewards_streak(saves, clock_today()).current, 0);
}

// False if a save could not be read.
static bool report_games(Archive *archive, const Path *folder) {
    SaveGame saves[MAX_GAMES];
    const SaveGame *list[MAX_GAMES];
    bool all_read = true;
    size_t count = 0;
    archive_open(archive, "games");
    for (; GAMES[count] != NULL; count++) {
        saves[count] = save_game_create(GAMES[count]->rules);
        list[count] = &saves[count];
        all_read &= report_game(archive, &saves[count], folder);
    }
    archive_close(archive);
    report_rewards(archive, list, folder);
    while (count > 0) {
        save_game_destroy(&saves[--count]);
    }
    return all_read;
}

bool command_status(const Arguments *arguments, Error *error) {
    Path data_folder;
    Profiles profiles;
    int32_t place = 0;
    if (!folder_for_data(arguments->shell.data_folder, &data_folder, error)) {
        return false;
    }
    profiles_load(&profiles, &data_folder, warnings_to_stderr());
    if (!profiles_choose(&profiles, arguments->shell.player, resume_info_peek(&data_folder).profile,
                         &place, error)) {
        return false;
    }
    const Path folder = profile_folder(&data_folder, profiles.list[place].number);
    const Settings settings = profiles_settings(&profiles, place);
    Phrase name = profile_name(&profiles.list[place]);
    cJSON *root = cJSON_CreateObject();
    Archive archive = archive_writer(root);
    if (profiles.count > 1) {
        archive_text(&archive, "player", name.text, sizeof name.text);
    }
    const bool all_read = report_games(&archive, &folder);
    archive_open(&archive, "settings");
    archive_report(&archive, "cm_per_360", mouse_cm_per_360(&settings.mouse), 2);
    archive_close(&archive);

    return print_report(root, error) &&
           (all_read || error_set(error, "the status leaves out a save that could not be read"));
}
