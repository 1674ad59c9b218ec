// `stages` and `check-stage`.

#include "../commands.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/save/bundle.h"

enum {
    USUAL_SEED = 1,
};

static void list_stage(cJSON *list, const StageSummary *summary) {
    cJSON *stage = cJSON_CreateObject();
    cJSON_AddStringToObject(stage, "id", summary->id);
    cJSON_AddStringToObject(stage, "name", summary->name);
    cJSON_AddStringToObject(stage, "venue", summary->venue);
    cJSON_AddStringToObject(stage, "mechanic", summary->mechanic);
    cJSON_AddItemToObject(stage, "medals", cJSON_CreateIntArray(summary->medals, STAGE_MEDALS));
    cJSON_AddItemToArray(list, stage);
}

cJSON *stages_report(void) {
    cJSON *root = cJSON_CreateObject();
    cJSON *list = cJSON_AddArrayToObject(root, "stages");
    for (int32_t i = 0; i < STAGE_CHECKER->stage_count; i++) {
        const StageSummary summary = STAGE_CHECKER->describe(i);
        list_stage(list, &summary);
    }
    return root;
}

bool command_stages(const Arguments *arguments, Error *error) {
    (void)arguments;
    return print_report(stages_report(), error);
}

bool check_stage_begin(Run *run, const ShellOptions *options, Error *error) {
    const StartOptions *start = &options->start;
    const uint64_t seed = start->has_seed ? start->seed : USUAL_SEED;
    run->options = start_options_over(start, game_options_default(run->rules->options));
    if (options->file == NULL && start->mode == STAGE_CHECKER->mode &&
        !start->has_option[STAGE_CHECKER->stage_option]) {
        return error_set(error, "%s is a mode, and not one stage",
                         run->rules->mode_ids[start->mode]);
    }
    if (options->file == NULL) {
        return run_begin(run, seed, seed, start->mode, error);
    }
    Bundle bundle = {0};
    const Source source = bundle_gather(&bundle, options->file);
    const bool begun = run_begin_custom(run, seed, seed, &source, error);
    if (begun) {
        run_name_file(run, bundle.hash, path_file_name(options->file));
    }
    bundle_free(&bundle);
    return begun;
}

cJSON *check_stage_report(const ShellOptions *options, Error *error) {
    Run run = run_create(STAGE_CHECKER->game->rules);
    StageVerdict verdict;
    const bool checked =
        check_stage_begin(&run, options, error) && STAGE_CHECKER->check(&run, &verdict, error);
    run_destroy(&run);
    if (!checked) {
        return NULL;
    }
    cJSON *root = cJSON_CreateObject();
    cJSON_AddBoolToObject(root, "playable", verdict.is_playable);
    if (!verdict.is_playable) {
        cJSON_AddStringToObject(root, "reason", verdict.reason.message);
    }
    cJSON *scores = cJSON_AddObjectToObject(root, "scores");
    for (size_t i = 0; i < STAGE_BOTS; i++) {
        cJSON_AddNumberToObject(scores, STAGE_CHECKER->bot_names[i], verdict.scores[i]);
    }
    return root;
}

bool command_check_stage(const Arguments *arguments, Error *error) {
    cJSON *root = check_stage_report(&arguments->shell, error);
    return root != NULL && print_report(root, error);
}
