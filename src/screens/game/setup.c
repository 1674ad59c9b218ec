// Setting up a game that has options, and typing its game id.

#include "setup.h"

#include "boardwalk/screens/game_requests.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

enum {
    LONGEST_ID = 32,
};

void setup_rows(Ui *ui, const GameSession *session, GameSetup *setup, bool ranked_only) {
    const SaveGame *save = &session->save;
    const Rules *rules = save->run.rules;
    widget_choice(
        ui, tr("Mode"),
        session->game->info->describe_mode(&save->run, &save->board, setup->mode).name.text,
        text_list_count(rules->mode_ids), &setup->mode);
    for (int32_t i = 0; i < game_options_count(rules->options); i++) {
        const GameOption *option = &rules->options[i];
        if (option->labels == NULL || !game_option_applies(option, setup->mode)) {
            continue;
        }
        const bool is_replaced =
            option->kind == OPTION_COSMETIC && rules_is_custom_mode(rules, setup->mode);
        if (option->kind == OPTION_RANKED || (!ranked_only && !is_replaced)) {
            widget_choice(ui, tr(option->label), tr(option->labels[setup->options.values[i]]),
                          text_list_count(option->values), &setup->options.values[i]);
            ui_hint(ui, tr(option->hint));
        } else if (!ranked_only) {
            widget_read_only(ui, tr(option->label),
                             run_is_custom(&save->run) ? save->run.custom.name : tr("None yet"));
        }
    }
}

static Request accept_id(const Page *page, const PageContext *context) {
    const Run *run = &context->session->save.run;
    NewGameRequest new_game = new_game_like(run);
    if (!new_game_set_id(&new_game, run->rules, page->entry.value.text, &(Error){0})) {
        return (Request){0};
    }
    Request request = request_new_game(context->session, new_game);
    request.pages_to_close++;
    return request;
}

static Request open_id_entry(const Run *run) {
    const Entry entry = {
        .title = tr_phrase("Game Id"),
        .advice = tr_format("An id looks like {example}.", arg_text(run_game_id(run).text)),
        .value = long_text("%s", run_game_id(run).text),
        .longest = LONGEST_ID,
        .kind = ENTRY_ID,
    };
    return request_open((Page){.kind = &ENTRY_PAGE, .entry = entry, .accept = accept_id});
}

static Request run_buttons(Ui *ui, const GameSession *session, NewGameRequest new_game) {
    const Run *run = &session->save.run;
    const bool is_custom = rules_is_custom_mode(run->rules, new_game.setup.mode);
    const bool can_start = !is_custom || run_is_custom(run);
    const char *const starts[] = {tr("New game"),
                                  tr(session->game->info->custom_files.words.choose)};
    const char *const ids[] = {tr("Type a game id"), tr("Copy this game’s id")};
    const char *const hints[] = {tr("The same id deals the same board, on any computer."),
                                 tr("To send to a friend, or to play this board again.")};
    const int32_t start = widget_buttons(ui, starts + !can_start, NULL, can_start + is_custom);
    const int32_t id = widget_buttons(ui, ids, hints, 2);
    if (start >= 0) {
        return start == 0 && can_start
                   ? request_new_game(session, new_game)
                   : request_open((Page){.kind = &FILES_PAGE, .new_game = new_game});
    }
    return id == 0 ? open_id_entry(run)
                   : (Request){.kind = id == 1 ? REQUEST_COPY_GAME_ID : REQUEST_NONE};
}

static Request run_page(Ui *ui, Page *page, const PageContext *context) {
    const GameSession *session = context->session;
    const SaveGame *save = &session->save;
    GameSetup *setup = &page->new_game.setup;

    const Sheet sheet = sheet_begin_short(ui, tr("Size and Mode"), true);
    setup_rows(ui, session, setup, false);
    const Request request = run_buttons(ui, session, page->new_game);
    const ModeText mode = session->game->info->describe_mode(&save->run, &save->board, setup->mode);
    ui->hint = ui->hint != NULL ? ui->hint : mode.blurb.text;
    return sheet_end(ui, &sheet) ? request_close() : request;
}

const PageKind SETUP_PAGE = {.run = run_page};
