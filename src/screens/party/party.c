// The page on which a party gathers, and chooses what to play. `choice` is the number of seats to
// begin with, and `tab` the item of the first row under them.

#include "seat.h"

#include "boardwalk/art/party.h"
#include "boardwalk/base/integer.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/scene/ease.h"
#include "boardwalk/screens/game_requests.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/session/seating.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#define CAPTION_HEIGHT 32.0F
#define SMALLEST_MASCOT 72.0F
#define LARGEST_MASCOT 144.0F
#define HEIGHT_OF_THE_REST 448.0F // Of the page, with all its rows.
#define GAP 4.0F
#define LEAST_WIDTH_FOR_ONE_ROW 440.0F

typedef struct Style {
    const char *name;
    const char *hint;
} Style;

static const Style STYLES[PARTY_STYLE_COUNT] = {
    [PARTY_VERSUS] = {TR_NOOP("Versus"),
                      TR_NOOP("All at once. A target scores for whoever hits it first.")},
    [PARTY_COOP] = {TR_NOOP("Co-op"), TR_NOOP("All at once, for medals that you win together.")},
    [PARTY_TURNS] = {TR_NOOP("Take turns"),
                     TR_NOOP("One device, passed round. Everyone gets the same targets.")},
};

static const int32_t HANDICAPS[] = {0, 10, 25, 50, 100, MAX_HANDICAP_PERCENT};

// For a game without party modes.
static int32_t count_turn_modes(const Game *game) {
    const RoutineInfo *routines = game->info->routines;
    return routines != NULL ? routines->mode_count : game->rules->custom_mode;
}

Page party_page_for(const GameSession *session, const StartOptions *start) {
    const Rules *rules = session->game->rules;
    NewGameRequest new_game = new_game_default(session);
    GameSetup *setup = &new_game.setup;
    // Until it starts, its mode is the one for taking turns.
    if (start->has_mode || rules->party_modes != NULL ||
        setup->mode >= count_turn_modes(session->game)) {
        setup->mode = start->mode;
    }
    setup->options = start_options_over(start, setup->options);
    setup->options.variant = (Variant){0};
    new_game.routine = (Routine){0};
    if (start->has_mode || rules->party_modes == NULL) {
        new_game.party.style = PARTY_TURNS;
    }
    return (Page){.kind = &PARTY_PAGE, .choice = start->players, .new_game = new_game};
}

static void enter(Page *page, const PageContext *context) {
    Party *party = &context->party->party;
    const int32_t wanted =
        page->choice > 0 ? page->choice : int_max(page->new_game.party.count, MIN_PLAYERS);
    *context->party = page->new_game;
    if (party->count == 0 && context->settings->player[0] != '\0') {
        seating_add(party);
        party->seats[0].profile = context->profiles->list[context->player].number;
    }
    while (party->count > wanted) {
        seating_remove(party, wanted);
    }
    while (party->count < wanted) {
        seating_add(party);
    }
    page->reads_motion = context->settings->motion.source == MOTION_DSU;
}

static int32_t mode_of(const Rules *rules, const NewGameRequest *draft) {
    if (draft->party.style == PARTY_TURNS || rules->party_modes == NULL) {
        return draft->setup.mode;
    }
    return draft->party.style == PARTY_COOP ? rules->party_modes->coop : rules->party_modes->versus;
}

static Request start(const PageContext *context) {
    const Rules *rules = context->session->game->rules;
    NewGameRequest new_game = *context->party;
    new_game.party = seating_finish(new_game.party);
    new_game.setup.mode = mode_of(rules, &new_game);
    seating_name(&new_game.party, context->profiles);
    if (party_plays_together(&new_game.party)) {
        new_game.setup.options.values[rules->party_modes->players_option] =
            new_game.party.count - MIN_PLAYERS;
    }
    return request_new_game(context->session, new_game);
}

static void draw_seat(Ui *ui, const PageContext *context, int32_t seat, Rect card, float lit) {
    Canvas *canvas = ui->canvas;
    const Party *party = &context->party->party;
    const bool is_in = seating_is_ready(party, seat);
    const Color color = party_color(seat);
    const float size = fminf(card.height - CAPTION_HEIGHT - GAP, card.width);
    const float x = middle_of(card).x;
    const char *invitation =
        party->style == PARTY_TURNS ? tr("Add a player") : tr("Press fire to join");
    Phrase caption = party->style == PARTY_TURNS ? tr_format("Turn {number}", arg_int(seat + 1))
                                                 : seat_describe_controller(&party->seats[seat]);
    caption = is_in ? caption : phrase("%s", invitation);
    ui->widget->value = caption;
    canvas_plate(canvas, card, 14.0F, color_fade(color, 0.05F + 0.2F * lit),
                 color_fade(color, 0.05F + 0.05F * lit));
    canvas_outline(canvas, card, 14.0F, 2.0F,
                   color_fade(color, seat < party->count ? 0.45F + 0.55F * lit : 0.15F));
    const float grown = size * (0.8F + 0.2F * ease_overshoot(lit));
    party_draw_mascot(canvas, context->pictures, seat, false,
                      (Rect){x - grown / 2, card.y + GAP + size - grown, grown, grown},
                      color_fade(COLOR_WHITE, seat < party->count ? 0.45F + 0.55F * lit : 0.2F));
    party_draw_shape(canvas, seat, point(card.x + 20.0F, card.y + 21.0F), 8.0F, 3.0F);
    text_draw_in(canvas, caption.text,
                 rect_around(x, card.y + card.height - CAPTION_HEIGHT / 2 - 2.0F,
                             card.width - 2 * GAP, CAPTION_HEIGHT),
                 text_centred(FONT_SMALL, is_in ? COLOR_CANVAS : COLOR_MIST));
}

static void join(const PageContext *context) {
    const PadList pads = pads_list();
    seating_join(&context->party->party, context->controller, &pads,
                 context->settings->motion.gyro.aims);
}

// A narrow sheet has the seats in two rows.
static Rect seat_cell(Ui *ui, Rect *strip, float height, int32_t seat) {
    const int32_t columns =
        ui->scroll.view.width >= LEAST_WIDTH_FOR_ONE_ROW ? MAX_PLAYERS : MAX_PLAYERS / 2;
    *strip = seat % columns == 0 ? ui_strip(ui, height) : *strip;
    return widget_cell(*strip, seat % columns, columns);
}

static void run_seats(Ui *ui, const PageContext *context) {
    Party *party = &context->party->party;
    const float mascot = glm_clamp(ui->canvas->viewport.height - HEIGHT_OF_THE_REST,
                                   SMALLEST_MASCOT, LARGEST_MASCOT);
    Rect strip = {0};
    for (int32_t seat = 0; seat < MAX_PLAYERS; seat++) {
        const Rect card =
            rect_inset(seat_cell(ui, &strip, mascot + CAPTION_HEIGHT + 3 * GAP, seat), GAP);
        const ItemState item =
            ui_item(ui, card, ROLE_BUTTON, tr_format("Seat {number}", arg_int(seat + 1)).text);
        draw_seat(ui, context, seat, card,
                  ui_ease(ui, seating_is_ready(party, seat) ? 1.0F : 0.0F));
        canvas_outline(ui->canvas, card, 14.0F, 3.0F, color_fade(COLOR_CANVAS, item.highlight));
        if (item.interaction.chosen && party->style != PARTY_TURNS) {
            join(context);
        } else if (item.interaction.chosen && seat >= party->count) {
            seating_add(party);
        }
    }
}

static Request run_names(Ui *ui, const Party *party) {
    Rect strip = {0};
    Request request = {0};
    for (int32_t seat = 0; seat < party->count; seat++) {
        if (widget_button(ui, seat_cell(ui, &strip, WIDGET_ROW_HEIGHT, seat),
                          party_seat_name(&party->seats[seat]).text)) {
            request = request_open((Page){.kind = &SEAT_PAGE, .choice = seat});
        }
        ui_hint(ui, tr("Choose who this is, aim by a gyroscope, or leave."));
    }
    return request;
}

static void run_handicaps(Ui *ui, Party *party) {
    Rect strip = {0};
    for (int32_t seat = 0; seat < party->count && party->style != PARTY_COOP; seat++) {
        int32_t *percent = &party->seats[seat].handicap_percent;
        const Phrase label = *percent > 0
                                 ? phrase("+%s", phrase_percent(phrase_grouped(*percent)).text)
                                 : tr_phrase("No handicap");
        if (widget_button(ui, seat_cell(ui, &strip, WIDGET_ROW_HEIGHT, seat), label.text)) {
            size_t next = 0;
            while (next < COUNT_OF(HANDICAPS) && HANDICAPS[next] <= *percent) {
                next++;
            }
            *percent = HANDICAPS[next % COUNT_OF(HANDICAPS)];
        }
        ui->widget->label = tr_format("Handicap {number}", arg_int(seat + 1));
        ui->widget->value = label;
        ui_hint(ui, tr("A handicap adds to this player’s points, to even the match."));
    }
}

// A game without party modes has its own modes to choose from.
static void run_style(Ui *ui, const GameSession *session, NewGameRequest *draft) {
    const SaveGame *save = &session->save;
    const Rules *rules = save->run.rules;
    int32_t style = (int32_t)draft->party.style;
    if (rules->party_modes != NULL) {
        widget_choice(ui, tr_in("style of party", "Game"), tr(STYLES[style].name),
                      PARTY_STYLE_COUNT, &style);
        draft->party.style = (PartyStyle)style;
    } else {
        const GameInfo *info = session->game->info;
        widget_choice(ui, tr(info->custom_files.words.one),
                      info->describe_mode(&save->run, &save->board, draft->setup.mode).name.text,
                      count_turn_modes(session->game), &draft->setup.mode);
    }
    ui_hint(ui, tr(STYLES[style].hint));
}

static void run_options(Ui *ui, const Game *game, NewGameRequest *draft) {
    const Rules *rules = game->rules;
    for (int32_t i = 0; i < game_options_count(rules->options); i++) {
        const GameOption *option = &rules->options[i];
        int32_t *value = &draft->setup.options.values[i];
        const bool counts_players =
            rules->party_modes != NULL && i == rules->party_modes->players_option;
        if (!counts_players && game_option_applies(option, mode_of(rules, draft))) {
            widget_choice(ui, tr(option->label),
                          option->labels != NULL ? tr(option->labels[*value])
                                                 : game->info->name_stage(*value),
                          text_list_count(option->values), value);
            ui_hint(ui, tr(option->hint));
        }
    }
}

// The seats' buttons come and go, and the focus must stay on its own row below them.
static void follow_rows(Ui *ui, Page *page) {
    if (page->tab > 0 && ui->focus >= page->tab) {
        ui->focus += ui->item_count - page->tab;
    }
    page->tab = ui->item_count;
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    Party *party = &context->party->party;
    const bool is_together = party->style != PARTY_TURNS;
    const bool can_start = seating_finish(*party).count >= MIN_PLAYERS;
    seating_name(party, context->profiles);
    Sheet sheet = sheet_begin_wide(ui, tr("Party"));
    const bool starts = widget_button(ui, sheet.corner, tr("Start"));
    ui->widget->disabled = !can_start;
    if (!can_start) {
        canvas_fill(ui->canvas, rect_inset(sheet.corner, 2.0F), 12.0F,
                    color_fade(COLOR_NIGHT, 0.55F));
    }
    sheet_scroll(ui, &sheet, true);
    run_seats(ui, context);
    const Request request = run_names(ui, party);
    run_handicaps(ui, party);
    follow_rows(ui, page);
    run_style(ui, context->session, context->party);
    run_options(ui, context->session->game, context->party);

    // A click or a tap on nothing is that player's press of fire.
    if (is_together && ui->input.kind == UI_INPUT_POINTER_DOWN &&
        (ui->drag == DRAG_NONE || ui->drag == DRAG_BLANK)) {
        join(context);
    }
    const char *advice =
        is_together ? tr("Two to four players: press fire on a gamepad, the mouse or the keyboard.")
                    : tr("It takes two to four players.");
    if (is_together && context->device == DEVICE_TOUCH) {
        advice = tr("Only one can play by touch. Connect gamepads, or take turns.");
    }
    advice = can_start ? tr("Start when everyone is in.") : advice;
    ui->hint = ui->hint != NULL ? ui->hint : advice;
    if (sheet_end(ui, &sheet)) {
        return request_close();
    }
    return starts && can_start ? start(context) : request;
}

// A pad that has joined first leaves its seat, so that one player cannot close the page on all.
static Request go_back(const PageContext *context, UiInputKind input) {
    (void)input;
    Party *party = &context->party->party;
    const int32_t seat = party_find(party, context->controller);
    if (seat < 0 || context->controller.kind != CONTROLLER_PAD || party->style == PARTY_TURNS) {
        return request_close();
    }
    party->seats[seat].controller = (Controller){0};
    party->seats[seat].gyro = GYRO_NONE;
    return (Request){0};
}

const PageKind PARTY_PAGE = {.run = run, .enter = enter, .back = go_back};
