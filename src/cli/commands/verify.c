#include "../commands.h"
#include "boardwalk/games/registry.h"

#include "boardwalk/save/replay.h"

static bool play_through(Run *run, const Run *recording, const char *file, Error *error) {
    while (!run_has_caught_up(run, recording)) {
        const int32_t second = run->played_ticks / TICKS_PER_SECOND + 1;
        if (!run_follow(run, recording)) {
            return error_set(error, "%s: differs from the recording in second %d", file, second);
        }
    }
    return true;
}

static Phrase describe_content(const Run *run) {
    if (!run_has_built_in_content(run)) {
        return phrase("changed content, not the game's own");
    }
    return phrase("%s", run_is_custom(run) ? "a player's file" : "the game's own content");
}

static bool print_result(const Run *run, const Run *recording, const char *file, Error *error) {
    Record record = {0};
    run->rules->result(run->content, run->state, &record);
    printf("%s: verified: %s, %s, %.2f s%s, score %d, on %s\n", file, run->rules->id,
           run->rules->mode_ids[run->mode], seconds_in(run->played_ticks),
           recording->log.is_full ? " of a longer run" : "", record.score,
           describe_content(run).text);
    return fflush(stdout) == 0 || error_set(error, "cannot write the result");
}

bool command_verify(const Arguments *arguments, Error *error) {
    const char *file = arguments->shell.file;
    Path path;
    Run recording;
    if (!path_from_text(file, &path, error) ||
        !replay_read(&recording, &path, registry_find_rules, error)) {
        return false;
    }
    Run run = run_create(recording.rules);
    run_copy(&run, &recording);
    run_rewind(&run);
    const bool verified =
        play_through(&run, &recording, file, error) && print_result(&run, &recording, file, error);
    run_destroy(&run);
    run_destroy(&recording);
    return verified;
}
