#include "boardwalk/sim/run.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/sim/game_setup.h"

#include <stdlib.h>
#include <string.h>

// About 100 days.
#define MAX_PLAYED_TICKS (INT32_MAX / 2)

Run run_create(const Rules *rules) {
    return (Run){
        .rules = rules,
        .version = rules->version,
        .options = game_options_default(rules->options),
        .content = memory_new(rules->content_size),
        .state = memory_new(rules->state_size),
        .command = memory_new(rules->command_size),
        .events = memory_new(rules->events_size),
        .scratch = memory_new(rules->scratch_size),
        .log = command_log_create(),
    };
}

void run_destroy(Run *run) {
    free(run->content);
    free(run->state);
    free(run->command);
    free(run->events);
    free(run->scratch);
    command_log_destroy(&run->log);
    *run = (Run){0};
}

static bool begin(Run *run, uint64_t id, uint64_t seed, int32_t mode, const Source *custom,
                  Error *error) {
    memset(run->content, 0, run->rules->content_size);
    if (run->rules->load_content != NULL &&
        !run->rules->load_content(run->content, (GameSetup){mode, run->options, seed}, custom,
                                  error)) {
        return false;
    }
    run->custom = (CustomFile){0};
    run->player[0] = '\0';
    run->party = (Party){0};
    run->daily = NO_DAY;
    run->routine = (Routine){0};
    run->assists = 0;
    run->version = run->rules->version;
    run->id = id;
    run->seed = seed;
    run->mode = mode;
    run_rewind(run);
    return true;
}

bool run_begin(Run *run, uint64_t id, uint64_t seed, int32_t mode, Error *error) {
    return begin(run, id, seed, mode, NULL, error);
}

bool run_begin_custom(Run *run, uint64_t id, uint64_t seed, const Source *source, Error *error) {
    return begin(run, id, seed, run->rules->custom_mode, source, error);
}

static void hash_file(Run *run) {
    const Rules *rules = run->rules;
    run->custom.table_hash =
        rules->hash_file != NULL ? rules->hash_file(run->content) : run->custom.hash;
}

void run_name_file(Run *run, uint64_t hash, const char *name) {
    run->custom.hash = hash;
    text_format(run->custom.name, sizeof run->custom.name, "%s",
                phrase_abridged(name, FILE_NAME_LENGTH).text);
    text_make_valid(run->custom.name);
    hash_file(run);
}

bool run_is_custom(const Run *run) {
    return rules_is_custom_mode(run->rules, run->mode);
}

static void begin_state(Run *run) {
    memset(run->state, 0, run->rules->state_size);
    run->rules->begin(run->content, run->state, run->seed, run->mode, run->options);
}

void run_rewind(Run *run) {
    run->played_ticks = 0;
    run->turns = (Turns){0};
    command_log_clear(&run->log);
    begin_state(run);
}

void run_copy(Run *copy, const Run *original) {
    copy->version = original->version;
    copy->id = original->id;
    copy->seed = original->seed;
    copy->mode = original->mode;
    copy->options = original->options;
    copy->custom = original->custom;
    memcpy(copy->player, original->player, sizeof copy->player);
    copy->party = original->party;
    copy->daily = original->daily;
    copy->routine = original->routine;
    copy->assists = original->assists;
    copy->turns = original->turns;
    copy->played_ticks = original->played_ticks;
    memcpy(copy->content, original->content, original->rules->content_size);
    memcpy(copy->state, original->state, original->rules->state_size);
    command_log_copy(&copy->log, &original->log);
}

static uint64_t state_hash(const Run *run) {
    Archive hasher = archive_hasher();
    hasher.version = run->version;
    run->rules->sync_state(&hasher, run->content, run->state);
    return hasher.hash;
}

// Carries out `run->command`, and returns what it logged.
static LogEntry step(Run *run) {
    const Rules *rules = run->rules;
    memset(run->events, 0, rules->events_size);
    rules->apply(run->content, run->state, run->command, run->events, run->scratch);

    Packer packer = {0};
    rules->sync_command(&packer, run->command);
    LogEntry entry = {.command = packer.words};
    if (rules->is_tick(run->command) && run->played_ticks < MAX_PLAYED_TICKS) {
        entry.ends_second = ++run->played_ticks % TICKS_PER_SECOND == 0;
    }
    entry.state_hash = entry.ends_second ? state_hash(run) : 0;
    command_log_append(&run->log, &entry);
    return entry;
}

void run_apply(Run *run, const void *command) {
    memcpy(run->command, command, run->rules->command_size);
    step(run);
}

bool run_is_occasion(const Run *run) {
    return run->party.count > 0 || run->daily != NO_DAY;
}

bool run_awaits_turn(const Run *run) {
    return party_takes_turns(&run->party) && run->turns.current + 1 < run->party.count &&
           run->rules->stage(run->state) == RUN_OVER;
}

void run_pass_turn(Run *run) {
    run->turns.done[run->turns.current++] = run->rules->standing(run->content, run->state, 0);
    memset(run->events, 0, run->rules->events_size);
    begin_state(run);
    command_log_append(&run->log, &(LogEntry){.command = run->log.latest, .passes_turn = true});
}

Standing run_standing(const Run *run, int32_t seat) {
    Standing standing = run->turns.done[seat];
    if (!party_takes_turns(&run->party)) {
        standing = run->rules->standing(run->content, run->state, seat);
    } else if (seat == run->turns.current) {
        standing = run->rules->standing(run->content, run->state, 0);
    }
    standing.score = party_points(&run->party, seat, standing.score);
    return standing;
}

static bool unpack_command(Run *run, const Words *words) {
    Packer packer = {.words = *words, .unpacking = true};
    memset(run->command, 0, run->rules->command_size);
    run->rules->sync_command(&packer, run->command);
    return !packer.failed;
}

static bool entries_match(const LogEntry *first, const LogEntry *second) {
    return memcmp(&first->command, &second->command, sizeof(Words)) == 0 &&
           first->ends_second == second->ends_second && first->state_hash == second->state_hash;
}

// A run that outgrew its log went on to a state that the log does not lead to.
static bool ends_alike(const Run *run, const Run *recording) {
    return recording->log.is_full || (run->played_ticks == recording->played_ticks &&
                                      state_hash(run) == state_hash(recording) &&
                                      memcmp(&run->turns, &recording->turns, sizeof(Turns)) == 0);
}

static bool follow_entry(Run *run, const LogEntry *expected) {
    if (expected->passes_turn) {
        const bool is_due = run_awaits_turn(run);
        if (is_due) {
            run_pass_turn(run);
        }
        return is_due;
    }
    if (!unpack_command(run, &expected->command)) {
        return false;
    }
    const LogEntry actual = step(run);
    return entries_match(&actual, expected);
}

bool run_follow(Run *run, const Run *recording) {
    LogEntry expected;
    return command_log_read_next(&run->log, &recording->log, &expected) &&
           follow_entry(run, &expected) &&
           (!run_has_caught_up(run, recording) || ends_alike(run, recording));
}

bool run_has_caught_up(const Run *run, const Run *recording) {
    return run->log.end.size >= recording->log.end.size;
}

RunStage run_stage(const Run *run) {
    return run_awaits_turn(run) ? RUN_AT_BREAK : run->rules->stage(run->state);
}

static uint64_t built_in_hash(const Run *run, void *content) {
    Archive hasher = archive_hasher();
    hasher.version = run->version;
    if (run->rules->sync_built_in != NULL) {
        run->rules->sync_built_in(&hasher, content, run->mode);
    } else if (run->rules->sync_content != NULL) {
        run->rules->sync_content(&hasher, content);
    }
    return hasher.hash;
}

bool run_has_built_in_content(const Run *run) {
    Run fresh = run_create(run->rules);
    fresh.options = run->options;
    const bool same =
        run_begin(&fresh, 0, run->seed, run_is_custom(run) ? 0 : run->mode, &(Error){0}) &&
        built_in_hash(run, fresh.content) == built_in_hash(run, run->content);
    run_destroy(&fresh);
    return same;
}

GameSetup run_setup(const Run *run) {
    return (GameSetup){run->mode, run->options, run->seed};
}

bool run_is_set_up_as(const Run *run, GameSetup setup) {
    const GameOption *list = run->rules->options;
    for (int32_t i = 0; i < game_options_count(list); i++) {
        if (game_option_applies(&list[i], run->mode) &&
            setup.options.values[i] != run->options.values[i]) {
            return false;
        }
    }
    return setup.mode == run->mode && variants_match(setup.options.variant, run->options.variant);
}

Phrase run_game_id(const Run *run) {
    return game_setup_to_id(run->rules, run_setup(run));
}

bool run_is_amid_routine(const Run *run) {
    const Routine *routine = &run->routine;
    const bool is_finished = routine->current + 1 >= routine->count && run_stage(run) == RUN_OVER;
    return routine->count > 0 && (routine->current > 0 || run->played_ticks > 0) && !is_finished;
}

bool run_in_progress(const Run *run) {
    return (run->played_ticks > 0 && run_stage(run) != RUN_OVER) || run_is_amid_routine(run);
}

static void sync_party(Archive *archive, Run *run) {
    archive_open(archive, "party");
    party_sync(archive, &run->party);
    archive_require(archive,
                    run->rules->standing != NULL && party_plays_together(&run->party) ==
                                                        rules_is_party_mode(run->rules, run->mode),
                    "does not go with this mode");
    if (party_takes_turns(&run->party)) {
        archive_open_list(archive, "turns", &run->turns.current, 0, run->party.count - 1);
        for (int32_t turn = 0; turn < run->turns.current; turn++) {
            archive_open(archive, NULL);
            standing_sync(archive, &run->turns.done[turn]);
            archive_close(archive);
        }
        archive_close(archive);
    }
    archive_close(archive);
}

static void sync_occasion(Archive *archive, Run *run) {
    archive_optional_text(archive, "player", run->player, sizeof run->player);
    bool is_daily = run->daily != NO_DAY;
    if (archive_is_given(archive, "daily", &is_daily)) {
        archive_day(archive, "daily", &run->daily);
    }
    routine_sync(archive, &run->routine, run->rules);
    assists_sync(archive, &run->assists);
    bool has_party = run->party.count > 0;
    if (archive_is_given(archive, "party", &has_party)) {
        sync_party(archive, run);
    }
    archive_require(archive, has_party || !rules_is_party_mode(run->rules, run->mode),
                    "is of a party, and has no players");
}

void run_sync(Archive *archive, const char *name, Run *run) {
    const int32_t format = archive->version;
    archive_version(archive, "rules_version", run->rules->version);
    const int32_t rules_version = archive->version;
    archive_open(archive, name);
    if (ARCHIVE_SINCE(archive, 2, run->version, 1)) {
        archive_int(archive, "began_under", &run->version, 1, rules_version);
    }
    archive_u64(archive, "id", &run->id);
    archive_u64(archive, "seed", &run->seed);
    run->mode = (int32_t)archive_choice(archive, "mode", (uint32_t)run->mode, run->rules->mode_ids);
    game_options_sync(archive, run->rules->options, &run->options);
    variant_sync(archive, &run->options.variant);
    if (run_is_custom(run)) {
        archive_u64(archive, "file_hash", &run->custom.hash);
        archive_text(archive, "file_name", run->custom.name, sizeof run->custom.name);
    }
    sync_occasion(archive, run);
    archive_int(archive, "played_ticks", &run->played_ticks, 0, MAX_PLAYED_TICKS);
    archive_open(archive, "content");
    if (run->rules->sync_content != NULL) {
        run->rules->sync_content(archive, run->content);
    }
    archive_close(archive);
    archive_open(archive, "state");
    run->rules->sync_state(archive, run->content, run->state);
    archive_close(archive);
    archive_close(archive);
    archive->version = format;

    if (archive->mode == ARCHIVE_READ && !archive->failed && run_is_custom(run)) {
        hash_file(run);
    }
}
