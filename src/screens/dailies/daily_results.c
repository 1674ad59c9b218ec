#include "daily_results.h"

#include "boardwalk/save/replay.h"
#include "boardwalk/screens/labels.h"
#include "boardwalk/session/rewards.h"

typedef enum DailyChoice {
    CHOICE_BACK,
    CHOICE_PRACTISE,
    CHOICE_COPY,
    CHOICE_WATCH, // These two need its replay.
    CHOICE_RACE,
    CHOICE_COUNT,
} DailyChoice;

DailyResult daily_result(const GameSession *session, Day day) {
    const Run *run = &session->save.run;
    DailyResult result = {
        .attempt = daily_log_find(&session->save.board.dailies, day),
        .is_under_way = run->daily == day && run_in_progress(run) && session_is_first_try(session),
    };
    if (result.is_under_way) {
        result.words = tr_phrase("In progress");
    } else if (result.attempt != NULL && result.attempt->has_result) {
        const GameSetup setup = daily_setup(run->rules, day);
        const TableKey key = table_key(run->rules, setup.mode, setup.options, 0);
        const Record record = daily_try_record(result.attempt);
        result.medal = rewards_medal_of_record(session->game, run, &key, &record);
        result.words = label_score(run->rules, record.score);
    } else if (result.attempt != NULL) {
        result.words = tr_phrase("No score");
    }
    return result;
}

Phrase daily_name(const GameSession *session, Day day) {
    const SaveGame *save = &session->save;
    const GameInfo *info = session->game->info;
    const GameSetup setup = daily_setup(save->run.rules, day);
    const int32_t stage = game_options_stage(save->run.rules->options, setup.mode);
    return stage != NO_OPTION ? phrase("%s", info->name_stage(setup.options.values[stage]))
                              : info->describe_mode(&save->run, &save->board, setup.mode).name;
}

Phrase daily_result_line(const GameSession *session, Day day) {
    const DailyResult result = daily_result(session, day);
    Phrase line = phrase("Boardwalk %s", date_to_iso(day).text);
    phrase_add_item(&line, tr(session->game->info->title));
    phrase_add_item(&line, result.words.text);
    phrase_add_item(&line, result.medal != MEDAL_NONE ? medal_title(result.medal) : "");
    if (result.attempt != NULL && (result.attempt->assisted || result.attempt->assists != 0)) {
        phrase_add_item(&line, tr("with help"));
    }
    return line;
}

Request daily_request_play(const GameSession *session, Day day) {
    return request_load(
        (LoadRequest){.kind = LOAD_GAME, .game = session->game, .start.daily = day});
}

static Overlay describe(const GameSession *session, Day day, DailyResult result) {
    const Run *run = &session->save.run;
    const Record record = daily_try_record(result.attempt);
    Overlay overlay = {
        .kicker = phrase("%s   ·   %s", date_to_words(day).text, daily_name(session, day).text),
        .title = tr_phrase(session->game->info->title),
        .choices = {tr("Back"), tr("Practise"), tr("Copy"), tr("Watch"), tr("Race")},
    };
    if (result.attempt->has_result) {
        overlay.body =
            session->game->info->describe_record(run, daily_setup(run->rules, day).mode, &record);
        overlay.footnote = assists_describe(record.assists);
    }
    overlay_add_row(&overlay, tr("First try"), result.words, true);
    if (result.medal != MEDAL_NONE) {
        overlay_add_row(&overlay, tr("Medal"), phrase("%s", medal_name(result.medal)), false);
    }
    return overlay;
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    const GameSession *session = &context->sessions->list[page->tab];
    const DailyResult result = daily_result(session, page->day);
    const Path replay = replay_series_path(&context->sessions->player_folder, session->game->rules,
                                           SERIES_DAILIES, result.attempt->run_id);
    Overlay overlay = describe(session, page->day, result);
    overlay.choice_count = file_exists(&replay) ? CHOICE_COUNT : CHOICE_WATCH;
    switch (overlay_run(ui, &overlay)) {
    case CHOICE_BACK:
        return request_close();
    case CHOICE_PRACTISE:
        return daily_request_play(session, page->day);
    case CHOICE_COPY:
        return (Request){.kind = REQUEST_COPY_TEXT, .text = daily_result_line(session, page->day)};
    case CHOICE_WATCH:
        return request_watch(replay);
    case CHOICE_RACE:
        return request_load(
            (LoadRequest){.kind = LOAD_GHOST, .game = session->game, .file = replay});
    default:
        return (Request){0};
    }
}

const PageKind DAILY_RESULT_PAGE = {.run = run};
