// Enters a session's run in its records.

#include "boardwalk/session/game_session.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/session/rewards.h"

// In versus the best shooter's, whatever the handicaps, and in co-op all of theirs.
static Phrase holder_of(const GameSession *session, int32_t score) {
    const Run *run = &session->save.run;
    Phrase names = phrase("%s", run->party.count == 0 ? session->settings->player : "");
    for (int32_t seat = 0; seat < run->party.count; seat++) {
        if (run->party.style == PARTY_COOP ||
            run->rules->standing(run->content, run->state, seat).score == score) {
            text_append(names.text, sizeof names.text, "%s%s",
                        names.text[0] != '\0' ? PARTY_NAMES_GAP : "", run->party.seats[seat].name);
        }
    }
    return phrase_abridged(names.text, PLAYER_NAME_LENGTH);
}

static void submit_record(GameSession *session) {
    SaveGame *save = &session->save;
    const Run *run = &save->run;
    Record record = {.run_id = run->id,
                     .date = (uint64_t)(clock_calendar() / SECOND),
                     .assists = run->assists,
                     .file_hash = run->custom.hash};
    if (!run->rules->result(run->content, run->state, &record)) {
        return;
    }
    text_format(record.file_name, sizeof record.file_name, "%s", run->custom.name);
    text_format(record.player, sizeof record.player, "%s", holder_of(session, record.score).text);
    const TableKey key = table_key_of_run(run);
    Records *records = scoreboard_table(&save->board, key);
    // The record that this one pushes out may have the table's best medal.
    records->medal = medal_better(rewards_medal_of_table(session->game, run, &key, records),
                                  rewards_medal_of_record(session->game, run, &key, &record));
    records_submit(records, run->rules->ranking, &record);
}

// A puzzle that has only been looked at has not been tried.
static bool has_been_tried(const GameSession *session) {
    const Run *run = &session->save.run;
    return session_is_puzzle(session)
               ? run_stage(run) == RUN_OVER || session_has_progress(session) ||
                     run->rules->result(run->content, run->state, &(Record){0})
               : run->played_ticks > 0;
}

// A turn is played by someone else, and so enters nothing of this player's.
void session_submit_result(GameSession *session) {
    SaveGame *save = &session->save;
    const Run *run = &save->run;
    const Rules *rules = run->rules;
    if (party_takes_turns(&run->party)) {
        return;
    }
    const int32_t reach = rules->reach != NULL ? rules->reach(run->state) : 0;
    save->board.furthest = int_max(reach, save->board.furthest);
    run_history_add(&session->history, run);
    submit_record(session);
    const uint32_t feats = rules->feats != NULL ? rules->feats(run->content, run->state) : 0;
    if (feats != 0) {
        scoreboard_table(&save->board, table_key_of_run(run))->feats |= feats;
    }
    if (run->daily != NO_DAY && has_been_tried(session)) {
        daily_log_submit(&save->board.dailies, run);
    }
}
