#include "results.h"

#include "boardwalk/platform/browser.h"
#include "boardwalk/save/replay.h"
#include "boardwalk/screens/labels.h"
#include "boardwalk/session/challenge_link.h"
#include "boardwalk/session/rewards.h"

#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_FOLDER = 95,
};

// Where a line has several parts.
static void add_part(OverlayNote *note, Phrase part) {
    text_append(note->text, sizeof note->text, "%s%s", note->text[0] != '\0' ? "   ·   " : "",
                part.text);
}

static void add_line(ResultNotes *notes, OverlayNote line) {
    if (line.text[0] != '\0') {
        notes->lines[notes->line_count++] = line;
    }
}

static void add_choice(ResultNotes *notes, const char *label, Intent intent) {
    notes->labels[notes->choice_count] = label;
    notes->intents[notes->choice_count++] = intent;
}

static OverlayNote describe_rewards(const PageContext *context) {
    const GameSession *session = context->session;
    const Run *run = &session->save.run;
    const PrizeCatalogue *catalogue = &context->sessions->catalogue;
    const Winnings now = sessions_winnings(context->sessions);
    const int32_t tickets =
        prize_tickets_for(catalogue, &now) - prize_tickets_for(catalogue, context->winnings_before);
    const TableKey key = table_key_of_run(run);
    Record record = {0};
    const Medal medal =
        run->party.count == 0 && run->rules->result(run->content, run->state, &record)
            ? rewards_medal_of_record(session->game, run, &key, &record)
            : MEDAL_NONE;
    OverlayNote note = {.highlighted = true};
    // A stage's card shows its own medal.
    if (medal != MEDAL_NONE && game_options_stage(run->rules->options, run->mode) == NO_OPTION) {
        add_part(&note, phrase("%s", medal_title(medal)));
    }
    if (tickets > 0) {
        add_part(&note, phrase("+%s", label_tickets(tickets).text));
    }
    for (const Prize *prize = catalogue->prizes; prize < catalogue->prizes + catalogue->prize_count;
         prize++) {
        if (prize->kind == PRIZE_PLUSH && prize_is_won(prize, &now) &&
            !prize_is_won(prize, context->winnings_before)) {
            add_part(&note,
                     tr_format("{prize} is on your shelf", arg_text(tr_in("prize", prize->name))));
            break;
        }
    }
    return note;
}

// NULL if the ghost is the player's own, or has no name.
static const char *ghost_owner(const GameSession *session) {
    const char *name = session->ghost.result.player;
    return strcmp(name, session->settings->player) == 0 || name[0] == '\0' ? NULL : name;
}

static Phrase describe_daily(const GameSession *session) {
    const Run *run = &session->save.run;
    return tr_format(daily_is_practice(&session->save.board.dailies, run)
                         ? TR_NOOP("Practice for {date}")
                         : TR_NOOP("Daily challenge, {date}"),
                     arg_text(date_to_words(run->daily).text));
}

static Phrase describe_race(const GameSession *session) {
    const Run *run = &session->save.run;
    const char *owner = ghost_owner(session);
    const TextArg name = arg_text(owner != NULL ? owner : "");
    Record record = {0};
    if (!session->ghost.has_result || !run->rules->result(run->content, run->state, &record)) {
        return owner != NULL ? tr_format("Raced {name}", name) : tr_phrase("Raced the ghost");
    }
    const int32_t gain = record.score - session->ghost.result.score;
    const int32_t lead = run->rules->ranking == RANK_LOWEST_UNAIDED ? -gain : gain;
    const Phrase margin = label_score(run->rules, abs(lead));
    if (lead == 0) {
        return owner != NULL ? tr_format("Level with {name}", name)
                             : tr_phrase("Level with the ghost");
    }
    if (owner == NULL) {
        return tr_format(lead > 0 ? TR_NOOP("{margin} ahead of the ghost")
                                  : TR_NOOP("{margin} behind the ghost"),
                         arg_text(margin.text));
    }
    return tr_format(lead > 0 ? TR_NOOP("{margin} ahead of {name}")
                              : TR_NOOP("{margin} behind {name}"),
                     arg_text(margin.text), name);
}

static void add_replay_lines(ResultNotes *notes, const PageContext *context) {
    const Path path =
        replay_path_of_save(&context->sessions->player_folder, &context->session->save);
    const char *name = path_file_name(path.text);
    OverlayNote *lines = &notes->lines[notes->line_count];
    notes->line_count += 2;
    add_part(&lines[0], tr_format("Replay: {file}", arg_text(name)));
    add_part(&lines[1],
             tr_format("Folder: {folder}",
                       arg_text(phrase_abridged(path_folder(&path).text, LONGEST_FOLDER).text)));
}

static void add_choices(ResultNotes *notes, const GameSession *session) {
    const Run *run = &session->save.run;
    const ViewContext view_context = session_view_context(session, DEVICE_KEYBOARD);
    // A puzzle's new game has no ghost anyway.
    const bool races_on = session_is_race(session) && !session_is_puzzle(session) &&
                          (run->daily != NO_DAY || !view_context_is_new_best(&view_context));
    add_choice(notes, tr("Watch"), INTENT_WATCH);
    if (run->party.count > 0) {
        add_choice(notes, tr("Change party"), INTENT_PARTY);
    } else if (run_stage(run) == RUN_OVER && run->routine.count == 0) {
        add_choice(notes, races_on ? tr("Stop racing") : tr("Race"),
                   races_on ? INTENT_STOP_RACING : INTENT_RACE);
    }
    add_choice(notes, tr("Records"), INTENT_RECORDS);
    if (browser_is_host() && challenge_link_query(session).text[0] != '\0') {
        add_choice(notes, tr("Link"), INTENT_COPY_LINK);
    }
    if (run->daily != NO_DAY) {
        add_choice(notes, tr("Copy"), INTENT_COPY_RESULT);
        add_choice(notes, tr("Calendar"), INTENT_CALENDAR);
    }
}

ResultNotes result_notes(const PageContext *context) {
    const GameSession *session = context->session;
    ResultNotes notes = {0};
    OverlayNote occasion = {.highlighted = true};
    if (session->save.run.daily != NO_DAY) {
        add_part(&occasion, describe_daily(session));
    }
    if (session_is_race(session)) {
        add_part(&occasion, describe_race(session));
    }
    if (session->save.run.assists != 0) {
        add_part(&occasion, assists_describe(session->save.run.assists));
    }
    add_line(&notes, describe_rewards(context));
    add_line(&notes, occasion);
    if (session->saver != NULL && !browser_is_host()) {
        add_replay_lines(&notes, context);
    }
    add_choices(&notes, session);
    return notes;
}

ResultNotes result_notes_before(const GameSession *session) {
    const Run *run = &session->save.run;
    const int32_t absent = party_find_absent(&run->party);
    ResultNotes notes = {0};
    OverlayNote occasion = {.highlighted = true};
    OverlayNote race = {.highlighted = true};
    if (absent >= 0) {
        add_part(&occasion, tr_format("Plug in {name}’s gamepad, or press fire on a spare one",
                                      arg_text(party_seat_name(&run->party.seats[absent]).text)));
    }
    if (run->daily != NO_DAY) {
        add_part(&occasion, describe_daily(session));
    }
    if (session_is_first_try(session)) {
        add_part(&occasion, tr_phrase("This try counts"));
    }
    if (session_is_race(session)) {
        const char *owner = ghost_owner(session);
        add_part(&race, owner != NULL ? tr_format("Racing {name}", arg_text(owner))
                                      : tr_phrase("Racing the ghost"));
    }
    if (session_is_race(session) && session->ghost.has_result) {
        add_part(&race,
                 tr_format("{score} to beat",
                           arg_text(label_score(run->rules, session->ghost.result.score).text)));
    }
    add_line(&notes, occasion);
    add_line(&notes, race);
    return notes;
}

Path result_ghost_path(const PageContext *context) {
    const Path *folder = &context->sessions->player_folder;
    const SaveGame *save = &context->session->save;
    const Run *run = &save->run;
    const DailyTry *counted = daily_log_find(&save->board.dailies, run->daily);
    const TableKey key = table_key_of_run(run);
    const Record *best = records_best(scoreboard_find(&save->board, key), run->rules->ranking);
    Path path = {0};
    if (counted != NULL) {
        path = replay_series_path(folder, run->rules, SERIES_DAILIES, counted->run_id);
    } else if (best != NULL) {
        path = replay_find_record(folder, run->rules, key.mode, best->run_id);
    }
    return file_exists(&path) ? path : replay_path_of_save(folder, save);
}
