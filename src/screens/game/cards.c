// The cards over a game: of a pause, a break or an ending, and the questions before a run is lost.

#include "../party/party_cards.h"
#include "results.h"

#include "boardwalk/platform/browser.h"
#include "boardwalk/save/replay.h"
#include "boardwalk/screens/game_requests.h"
#include "boardwalk/screens/labels.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/stats/detail_file.h"

#include <inttypes.h>
#include <string.h>

static Phrase prompt_for(const PageContext *context, const Card *card, int32_t choice) {
    if (context->is_interrupted) {
        return (Phrase){0};
    }
    return context->guard_advice != NULL
               ? phrase("%s", context->guard_advice)
               : label_prompt(context->device, label_purpose(context->session, card, choice));
}

// Adds the prompt. INTENT_NEW_GAME starts `new_game`.
static Request show_card(Ui *ui, const PageContext *context, Card *card, NewGameRequest new_game) {
    card->overlay.prompt = prompt_for(context, card, ui->focus);
    const int32_t pressed = overlay_run(ui, &card->overlay);
    GameRequest choice = {.mode = card->mode};
    for (size_t i = 0; i < card->overlay.choice_count; i++) {
        // The key or button that undoes a move in play also chooses a card's Undo.
        const bool undoes = ui->input.undoes && card->intents[i] == INTENT_UNDO;
        if (pressed == OVERLAY_NO_CHOICE ? undoes : pressed == (int32_t)i) {
            choice.intent = card->intents[i];
            choice.start = card->starts[i];
        }
    }
    return request_for_choice(context, choice, new_game);
}

static GamePageContext game_page_context(Ui *ui, Page *page, const PageContext *context,
                                         const ViewContext *view_context) {
    // A player with the mouse has the other hand on the keyboard.
    const Device keys = context->device == DEVICE_MOUSE ? DEVICE_KEYBOARD : context->device;
    return (GamePageContext){
        .ui = ui,
        .context = view_context,
        .view = context->session->view,
        .mode = &page->choice,
        .tab = &page->tab,
        .settings = context->settings,
        .today = context->today,
        .detail = page->data.size > 0 ? (const HistoryDetail *)page->data.data : NULL,
        .restart_key = label_shortcut(ACTION_RETRY, context->settings, keys),
        .advice = phrase("%s", context->guard_advice != NULL ? context->guard_advice : ""),
        .sounds = context->session->sounds,
        .feedback = context->feedback,
    };
}

static Request run_game_page(Ui *ui, Page *page, const PageContext *context) {
    const ViewContext view_context = session_view_context(context->session, context->device);
    GamePageContext game_page = game_page_context(ui, page, context, &view_context);
    ResultNotes notes;
    if (page->game_page == context->session->game->info->pages.results) {
        notes = result_notes(context);
        game_page.notes = &notes;
    }
    return request_for_choice(context, page->game_page(&game_page),
                              restart_new_game(context->session));
}

typedef struct Illustration {
    const Card *card;
    GamePageContext page;
} Illustration;

static void draw_illustration(void *owner, Rect area) {
    const Illustration *illustration = owner;
    illustration->card->illustrate(&illustration->page, area);
}

static float measure_illustration(void *owner, float width) {
    const Illustration *illustration = owner;
    return illustration->card->measure(&illustration->page, width);
}

static const char *label_or(const char *label, const char *usual) {
    return tr(label != NULL ? label : usual);
}

static bool offers(const Card *card, Intent intent) {
    for (size_t i = 0; i < card->overlay.choice_count; i++) {
        if (card->intents[i] == intent) {
            return true;
        }
    }
    return false;
}

static void add_notes(Card *card, ResultNotes notes) {
    memcpy(card->overlay.notes, notes.lines, sizeof notes.lines);
    card->overlay.note_count = notes.line_count;
    overlay_break_row(&card->overlay);
    for (size_t i = 0; i < notes.choice_count; i++) {
        card_add_choice(card, notes.labels[i], notes.intents[i]);
    }
}

// A tour that is lost may yet be retried, and one that is over may have its last level to show.
static bool is_result(const Run *run, const Card *card) {
    return run_stage(run) == RUN_OVER ? card->intents[0] != INTENT_NEXT_LEVEL
                                      : card->is_ending || card->intents[0] == INTENT_RETRY;
}

static void add_common_parts(const PageContext *context, Card *card) {
    const GameSession *session = context->session;
    const GameInfo *info = session->game->info;
    const Run *run = &session->save.run;
    if (card->shows_controls) {
        card->overlay.footnote = label_controls(session, context->settings, context->device);
    }
    if (info->pages.map != NULL && !offers(card, INTENT_MAP)) {
        card_add_choice(card, tr(info->map_label), INTENT_MAP);
    }
    if (!offers(card, INTENT_MODES)) {
        card_add_choice(card, label_or(info->modes_label, TR_NOOP("Modes")), INTENT_MODES);
    }
    add_notes(card, is_result(run, card) ? result_notes(context) : result_notes_before(session));
    overlay_break_row(&card->overlay);
    card_add_choice(card, tr("Settings"), INTENT_SETTINGS);
    card_add_choice(card, tr("Back to the pier"), INTENT_PIER);
    if (!browser_is_host()) {
        card_add_choice(card, tr("Quit"), INTENT_QUIT);
    }
}

static Request run_card(Ui *ui, Page *page, const PageContext *context) {
    const GameSession *session = context->session;
    const GameInfo *info = session->game->info;
    const Run *run = &session->save.run;
    if (run_stage(run) == RUN_OVER && info->pages.results != NULL && run->party.count == 0) {
        page->game_page = info->pages.results;
        page->choice = run->mode;
        return run_game_page(ui, page, context);
    }
    Card card = {0};
    if (run_stage(run) == RUN_LIVE) {
        const bool at_once = session_restarts_at_once(session) || session_is_brief(session);
        card.overlay.title = tr_phrase("Paused");
        card_add_choice(&card, tr("Continue"), INTENT_PLAY);
        card_add_choice(&card, label_or(info->restart_label, TR_NOOP("Restart")),
                        at_once ? INTENT_AGAIN : INTENT_ASK_RESTART);
    }
    const ViewContext view_context = session_view_context(session, context->device);
    session->game->view->describe(session->view, &view_context, &card);
    PartyPicture party_picture = {ui, context};
    party_cards_describe(&party_picture, &card);
    Illustration illustration = {&card, game_page_context(ui, page, context, &view_context)};
    if (card.illustrate != NULL) {
        card.overlay.picture.draw = draw_illustration;
        card.overlay.picture.owner = &illustration;
        card.overlay.picture.measure = card.measure != NULL ? measure_illustration : NULL;
    }
    add_common_parts(context, &card);
    return show_card(ui, context, &card, restart_new_game(session));
}

// Back or Pause continues a paused game. From any other card, Back leads to the pier.
static Request go_back(const PageContext *context, UiInputKind input) {
    if (run_stage(&context->session->save.run) == RUN_LIVE) {
        return (Request){.kind = REQUEST_PLAY};
    }
    return input == UI_INPUT_BACK ? request_load((LoadRequest){.kind = LOAD_PIER}) : (Request){0};
}

static Phrase starting(const char *name) {
    return tr_format("You are about to start “{name}”.", arg_text(name));
}

static Phrase describe_new_mode(const GameSession *session, const NewGameRequest *new_game) {
    const SaveGame *save = &session->save;
    const GameInfo *info = session->game->info;
    const int32_t mode = new_game->setup.mode;
    if (save->run.rules->has_game_ids) {
        return new_game->has_seed
                   ? tr_format("You are about to start game {id}.",
                               arg_text(game_setup_to_id(save->run.rules, new_game->setup).text))
                   : tr_phrase("You are about to start a new game.");
    }
    const int32_t stage = game_options_stage(save->run.rules->options, mode);
    const NewGameRequest on_any_seed = {.setup = new_game->setup};
    if (new_game_matches(&on_any_seed, &save->run)) {
        return tr_format("You are about to start game {id}.",
                         arg_text(phrase("%" PRIu64, new_game->setup.seed).text));
    }
    return starting(stage != NO_OPTION
                        ? info->name_stage(new_game->setup.options.values[stage])
                        : info->describe_mode(&save->run, &save->board, mode).name.text);
}

static Phrase describe_new_game(const PageContext *context, const NewGameRequest *new_game) {
    const CustomFile *present = &context->session->save.run.custom;
    const CustomFile *file = &context->sessions->pending.run.custom;
    if (new_game->party.count > 0) {
        return tr_phrase("You are about to start a new party.");
    }
    if (new_game->routine.count > 0) {
        return starting(tr_in("routine", new_game->routine.name));
    }
    if (new_game->race != RACE_NONE) {
        return tr_phrase("You are about to start a race.");
    }
    if (new_game->daily != NO_DAY) {
        return tr_phrase("You are about to start the daily challenge.");
    }
    if (new_game->uses_pending && file->hash != present->hash) {
        return strcmp(file->name, present->name) == 0
                   ? tr_format("You are about to start the changed “{name}”.", arg_text(file->name))
                   : starting(file->name);
    }
    return describe_new_mode(context->session, new_game);
}

static Phrase describe_loss(const GameSession *session) {
    const SaveGame *save = &session->save;
    const Run *run = &save->run;
    if (run->routine.count > 0) {
        return tr_format("That ends your routine, “{name}”.",
                         arg_text(tr_in("routine", run->routine.name)));
    }
    if (run_is_occasion(run)) {
        return run->party.count > 0 ? tr_phrase("That ends the party in progress.")
                                    : tr_phrase("That ends your daily challenge.");
    }
    if (run->rules->has_game_ids || run_is_custom(run)) {
        return tr_phrase("That ends the game that you have in progress.");
    }
    return tr_format(
        "That ends your game of “{name}”.",
        arg_text(session->game->info->describe_mode(run, &save->board, run->mode).name.text));
}

static Request run_replace(Ui *ui, Page *page, const PageContext *context) {
    Card card = {.overlay.title = tr_phrase("A Game Is Waiting")};
    card.overlay.body =
        phrase("%s\n%s\n%s", describe_new_game(context, &page->new_game).text,
               describe_loss(context->session).text, label_stakes(context->session));
    card_add_choice(&card, tr("Keep mine"), INTENT_BACK);
    card_add_choice(&card, tr("New game"), INTENT_NEW_GAME);
    return show_card(ui, context, &card, page->new_game);
}

static Request run_restart(Ui *ui, Page *page, const PageContext *context) {
    const GameSession *session = context->session;
    const Run *run = &session->save.run;
    const bool is_live = run_stage(run) == RUN_LIVE;
    const bool is_puzzle = session_is_puzzle(session);
    const char *other_way = "";
    Card card = {.overlay.title = is_puzzle ? tr_phrase("Start Again?") : tr_phrase("Restart?")};
    card_add_choice(&card, is_live ? tr("Keep playing") : tr("Back"),
                    is_live ? INTENT_PLAY : INTENT_BACK);
    if (!is_puzzle && is_live && session_can_retry(session)) {
        other_way = tr("Playing this level again counts as a retry.");
        card_add_choice(&card, tr("This level"), INTENT_RETRY);
    }
    card_add_choice(&card, tr("New game"), INTENT_NEW_GAME);
    if (is_puzzle) {
        other_way = tr("Playing this board again takes back every move.");
        card_add_choice(&card, tr("This board"), INTENT_RETRY);
    }
    card.overlay.body = phrase("%s\n%s\n%s", tr("A new game ends the one in progress."),
                               label_stakes(session), other_way);
    return show_card(ui, context, &card, page->new_game);
}

// The first release kept no detail, but its latest runs have replays to take it from.
static void load_detail(Page *page, const PageContext *context) {
    const Rules *rules = context->session->game->rules;
    const Path *folder = &context->sessions->player_folder;
    HistoryDetail detail = {0};
    Run recording = {0};
    if (page->run_id == 0) {
        return;
    }
    if (context->session->saver != NULL) {
        saver_flush(context->session->saver);
    }
    const Path replay = replay_series_path(folder, rules, SERIES_HISTORY, page->run_id);
    bool found = detail_file_find(folder, rules, page->run_id, &detail);
    if (!found && replay_read_of_game(&recording, &replay, rules, &(Error){0})) {
        rules->history->fill_detail(&recording, &detail);
        found = true;
    }
    bytes_append(&page->data, &detail, found ? sizeof detail : 0);
    run_destroy(&recording);
}

const PageKind CARD_PAGE = {.run = run_card, .back = go_back};
const PageKind GAME_PAGE = {.run = run_game_page, .enter = load_detail};
const PageKind REPLACE_PAGE = {.run = run_replace};
const PageKind RESTART_PAGE = {.run = run_restart};
