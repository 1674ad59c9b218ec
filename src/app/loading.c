#include "shell.h"

static const Recipe BEAT = {{
    {TIMBRE_NOISE, 0.0F, 5000.0F, 0.1F, 0.01F},
    {TIMBRE_WOOD, 0.0F, NOTE_G4, 0.45F, 0.2F},
}};

static bool begin_run(Shell *shell, Error *error) {
    const Options *options = &shell->options;
    const uint64_t id = (uint64_t)clock_calendar();
    // Short enough to read out to a friend.
    const uint64_t any_seed = (uint64_t)random_below(&(Random){id}, 1000000);
    return run_begin(&shell->booth.slot.run, id, options->has_seed ? options->seed : any_seed,
                     shell->booth.slot.run.mode, error);
}

static bool is_other_seed(const Shell *shell) {
    return shell->options.has_seed && shell->options.seed != shell->booth.slot.run.seed;
}

// A first start and a start after being killed both come this way.
static bool open_save(Shell *shell, Error *error) {
    Load *load = &shell->load;
    load->beat = sound_render(&BEAT);
    load->found = slot_load(&shell->booth.slot, &shell->data_folder, SLOT_OWN,
                            notices_warnings(&load->notices));
    const bool keep = load->found == SLOT_LOADED &&
                      (!is_other_seed(shell) || run_in_progress(&shell->booth.slot.run));
    return keep || begin_run(shell, error);
}

static bool work(void *context, Progress progress, Error *error) {
    Shell *shell = context;
    const LoadKind kind = shell->load.kind;
    return (kind != LOAD_SAVE || open_save(shell, error)) &&
           (kind != LOAD_NEW_GAME || begin_run(shell, error)) &&
           booth_prepare(&shell->booth, progress, error);
}

void loading_start(Shell *shell) {
    shell->load.started = clock_now();
    job_start(&shell->load.job, work, shell);
}

static bool start_saving(Shell *shell) {
    notices_take(&shell->notices, &shell->load.notices);
    if (shell->load.found == SLOT_OFF_LIMITS) {
        return true;
    }
    shell->saver =
        saver_create(&shell->data_folder, &shell->booth.slot, events_wake, &shell->failure);
    return shell->saver != NULL;
}

void loading_finish(Shell *shell) {
    const bool is_first = shell->load.kind == LOAD_SAVE;
    if (!job_finish(&shell->load.job, &shell->failure) || (is_first && !start_saving(shell))) {
        shell->failed = true;
        shell_notify(shell, LIFECYCLE_QUIT);
        return;
    }
    if (!shell->exiting && lifecycle_may_draw(shell->lifecycle)) {
        paint_warm_up(shell);
    }
    shell->question = QUESTION_REPLACE_RUN;
    shell_notify(shell,
                 is_first && is_other_seed(shell) ? LIFECYCLE_LOADED_TO_MENU : LIFECYCLE_LOADED);
    shell_save(shell);
}
