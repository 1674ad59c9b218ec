#include "booth.h"

#include "boardwalk/core/whole.h"
#include "boardwalk/save/stats.h"

#include <stdlib.h>
#include <string.h>

Booth booth_create(const Game *game, const Settings *settings, Quality quality) {
    return (Booth){
        .game = game,
        .settings = settings,
        .quality = quality,
        .slot = slot_create(game->rules),
        .journal = journal_create(game->rules->journal),
        .command = memory_new(game->rules->command_size),
    };
}

static void free_former_view(Booth *booth) {
    if (booth->former_view != NULL) {
        booth->game->unload(booth->former_view);
        booth->former_view = NULL;
    }
}

void booth_unload(Booth *booth, Quality quality) {
    free_former_view(booth);
    booth->former_view = booth->view;
    booth->view = NULL;
    booth->adopted = 0;
    if (quality == booth->quality || booth->game->inherit == NULL) {
        free_former_view(booth);
    }
    booth->quality = quality;
}

void booth_destroy(Booth *booth) {
    booth_unload(booth, booth->quality);
    slot_destroy(&booth->slot);
    bundle_free(&booth->copy);
    journal_clear(&booth->journal);
    free(booth->command);
    *booth = (Booth){0};
}

void booth_read_journal(Booth *booth, const Path *data_folder, Warnings warnings) {
    if (!booth->has_read_journal) {
        booth->has_read_journal = true;
        stats_load(&booth->journal, data_folder, booth->game->rules, warnings);
        // After a kill, the saver may not yet have given this one its row.
        stats_note(&booth->journal, &booth->slot.run);
    }
}

static void load_view(Booth *booth, Progress progress) {
    if (booth->view == NULL) {
        booth->view = booth->game->load(booth->quality, progress);
    }
}

bool booth_load_copy(Booth *booth, const Path *data_folder, Error *error) {
    const uint64_t hash = booth->slot.run.own.hash;
    return booth->copy.hash == hash || bundle_load(&booth->copy, data_folder, hash, error);
}

static void adopt(Booth *booth, const Path *data_folder, Warnings warnings) {
    const OwnFile *own = &booth->slot.run.own;
    Error error;
    booth->adopted = own->hash;
    booth->game->adopt(booth->view, NULL, &error);
    if (own->hash == 0) {
        bundle_free(&booth->copy);
        return;
    }
    bool adopted = booth_load_copy(booth, data_folder, &error);
    if (adopted) {
        const Source source = bundle_source(&booth->copy);
        adopted = booth->game->adopt(booth->view, &source, &error);
    }
    if (!adopted) {
        warn(warnings, "%s is shown without its own pictures. %s", own->name, error.message);
    }
}

void booth_prepare_own(Booth *booth, const Path *data_folder, Warnings warnings,
                       Progress progress) {
    load_view(booth, progress);
    if (booth->game->adopt != NULL && booth->adopted != booth->slot.run.own.hash) {
        adopt(booth, data_folder, warnings);
    }
    booth_prepare(booth, progress);
}

void booth_prepare(Booth *booth, Progress progress) {
    load_view(booth, progress);
    booth->game->prepare(booth->view, &booth->slot.run);
    if (booth->former_view != NULL) {
        booth->game->inherit(booth->view, booth->former_view, &booth->slot.run);
        free_former_view(booth);
    }
    booth->time_in_hand = 0;
    progress_report(progress, 1.0F);
}

static void take_step(Booth *booth, Step step, Feedback *feedback) {
    Run *run = &booth->slot.run;
    memset(booth->command, 0, run->rules->command_size);
    booth->game->command(booth->view, run, step, booth->command);
    run_apply(run, booth->command);
    booth->game->react(booth->view, run, feedback);
}

void booth_file_result(Booth *booth) {
    Slot *slot = &booth->slot;
    const Rules *rules = slot->run.rules;
    const int32_t reach = rules->reach != NULL ? rules->reach(slot->run.state) : 0;
    slot->board.furthest = whole_max(reach, slot->board.furthest);
    stats_note(&booth->journal, &slot->run);

    Record record = {.run_id = slot->run.id,
                     .date = (uint64_t)(clock_calendar() / SECOND),
                     .file_hash = slot->run.own.hash};
    text_format(record.file_name, sizeof record.file_name, "%s", slot->run.own.name);
    text_format(record.player, sizeof record.player, "%s", booth->settings->player);
    if (rules->result(slot->run.content, slot->run.state, &record)) {
        records_submit(scoreboard_table(&slot->board, table_key_of_run(&slot->run)), rules->ranking,
                       &record);
    }
}

static void steer(Booth *booth, const Actions *actions) {
    if (booth->game->steer != NULL) {
        booth->game->steer(booth->view, actions, booth_tick_fraction(booth));
    }
}

bool booth_advance(Booth *booth, const Actions *actions, Nanoseconds elapsed, Feedback *feedback) {
    steer(booth, actions);
    booth->time_in_hand += elapsed * TICKS_PER_SECOND;
    while (booth->time_in_hand >= SECOND) {
        booth->time_in_hand -= SECOND;

        take_step(booth, STEP_TICK, feedback);
        if (run_stage(&booth->slot.run) != RUN_LIVE) {
            booth->time_in_hand = 0;
            booth_file_result(booth);
            return false;
        }
    }
    return true;
}

void booth_halt(Booth *booth, const Actions *actions) {
    steer(booth, actions);
    take_step(booth, STEP_HALT, &(Feedback){0});
}

void booth_undo(Booth *booth) {
    take_step(booth, STEP_UNDO, &(Feedback){0});
}

Reply booth_handle(Booth *booth, Device device, Viewport viewport, Gesture gesture,
                   Feedback *feedback) {
    const Situation situation = booth_situation(booth, device);
    const Reply reply = booth->game->tabletop->handle(booth->view, &situation, viewport, gesture);
    if (reply == REPLY_MOVE) {
        take_step(booth, STEP_MOVE, feedback);
    }
    return reply;
}

bool booth_has_tool(const Booth *booth, Action action) {
    const Tool *tool = booth->game->tabletop->tools;
    while (tool->label != NULL && tool->action != action) {
        tool++;
    }
    return tool->label != NULL;
}

ToolState booth_tool_state(const Booth *booth, Action action) {
    if (action == ACTION_PAUSE || action == ACTION_NEW_GAME) {
        return TOOL_READY;
    }
    return booth_has_tool(booth, action)
               ? booth->game->tabletop->tool_state(booth->view, &booth->slot.run, action)
               : TOOL_SPENT;
}

bool booth_has_stakes(const Booth *booth) {
    if (booth->game->tabletop == NULL) {
        return run_in_progress(&booth->slot.run);
    }
    return run_stage(&booth->slot.run) != RUN_OVER &&
           (booth_tool_state(booth, ACTION_UNDO) != TOOL_SPENT ||
            booth_tool_state(booth, ACTION_REDO) != TOOL_SPENT);
}

static int32_t top_score(const Slot *slot, int32_t mode) {
    const Records *records = scoreboard_of_mode(&slot->board, &slot->run, mode);
    return records->count > 0 ? records->entries[0].score : -1;
}

Deal booth_featured(const Booth *booth) {
    const Slot *slot = &booth->slot;
    const Run *run = &slot->run;
    if (run->rules->picks != NULL || (run_is_own(run) && top_score(slot, run->mode) >= 0)) {
        return (Deal){.mode = run->mode, .picks = run->picks};
    }
    int32_t best = 0;
    for (int32_t mode = 1; run->rules->mode_ids[mode] != NULL; mode++) {
        best = top_score(slot, mode) > top_score(slot, best) ? mode : best;
    }
    return (Deal){.mode = best};
}

const Records *booth_featured_records(const Booth *booth) {
    return scoreboard_of_mode(&booth->slot.board, &booth->slot.run, booth_featured(booth).mode);
}

void booth_retry(Booth *booth) {
    booth_file_result(booth);
    take_step(booth, STEP_RETRY, &(Feedback){0});
}

float booth_tick_fraction(const Booth *booth) {
    return (float)booth->time_in_hand / (float)SECOND;
}

Situation booth_situation(const Booth *booth, Device device) {
    return (Situation){.run = &booth->slot.run,
                       .board = &booth->slot.board,
                       .settings = booth->settings,
                       .device = device,
                       .journal = &booth->journal};
}
