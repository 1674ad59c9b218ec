// The title screen. Its booths come first in the focus order, then the buttons below
// them, and then those in the upper corners.

#include "record_tables.h"

#include "boardwalk/base/integer.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/platform/browser.h"
#include "boardwalk/screens/labels.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/ui/widgets.h"

#define BUTTONS_WIDTH 616.0F
#define BUTTONS_ABOVE_FOOT 96.0F
#define PROMPT_ABOVE_FOOT 22.0F
#define CORNER_WIDTH 128.0F
#define CORNER_MARGIN 12.0F
#define ARROW_SIZE 64.0F
#define ARROW_FROM_EDGE 48.0F
// The picture takes up to a second more to come to rest.
#define ANIMATION_TIME (19 * SECOND)

enum {
    CORNER_BUTTONS = 2,
};

typedef struct TitleButton {
    const char *label;
    const PageKind *page; // NULL quits.
} TitleButton;

static const TitleButton BUTTONS[] = {
    {"Records", &RECORDS_PAGE},
    {"How to play", &HELP_PAGE},
    {"Settings", &SETTINGS_PAGE},
    {"About", &ABOUT_PAGE},
    {"Quit", NULL},
};

// A page cannot be quit.
static TitleButton button_at(size_t index) {
    const bool quits = BUTTONS[index].page == NULL;
    return quits && browser_is_host() ? (TitleButton){"Data", &DATA_PAGE} : BUTTONS[index];
}

static Phrase best_score(const GameSession *session) {
    const SaveGame *save = &session->save;
    const GameInfo *info = session->game->info;
    const Phrase progress =
        info->describe_progress != NULL ? info->describe_progress(&save->board) : (Phrase){0};
    if (progress.text[0] != '\0') {
        return progress;
    }
    const Rules *rules = save->run.rules;
    const Record *best = records_best(featured_records(save), rules->ranking);
    return best != NULL ? phrase("Best %.32s", label_score(rules, best->score).text) : (Phrase){0};
}

static bool uses_pointer(const PageContext *context) {
    return context->device == DEVICE_MOUSE || context->device == DEVICE_TOUCH;
}

// One for each game, and then the prize shelf.
static int32_t booth_count(const PageContext *context) {
    return (int32_t)context->sessions->count + 1;
}

static const char *booth_title(const SessionList *sessions, int32_t booth) {
    return booth < (int32_t)sessions->count ? sessions->list[booth].game->info->title
                                            : "Prize Shelf";
}

static TitleEntry describe_booth(const SessionList *sessions, int32_t booth) {
    if (booth == (int32_t)sessions->count) {
        const int32_t tickets = sessions_tickets(sessions);
        return (TitleEntry){.title = booth_title(sessions, booth),
                            .best = tickets > 0 ? phrase_counted(tickets, "ticket", "tickets")
                                                : phrase("%s", ""),
                            .verb = "Look"};
    }
    const GameSession *session = &sessions->list[booth];
    const bool continues = run_in_progress(&session->save.run);
    return (TitleEntry){.title = booth_title(sessions, booth),
                        .best = best_score(session),
                        .verb = continues ? "Continue" : "Play",
                        .continues = continues};
}

bool pier_page_draw_scene(const Ui *ui, const Page *page, const PageContext *context,
                          Canvas *canvas, float seconds, bool is_on_top) {
    // A finger or a mouse must see a lit booth to press, even while a button has the focus.
    const bool keeps_chosen_lit = uses_pointer(context) && ui->focus >= booth_count(context);
    TitleEntry entries[MAX_GAMES + 1];
    for (int32_t i = 0; i < booth_count(context); i++) {
        entries[i] = describe_booth(context->sessions, i);
        entries[i].highlight =
            keeps_chosen_lit && i == page->choice ? 1.0F : ui->items[i].highlight;
    }
    const PierFrame frame = {
        .entries = entries,
        .chosen = (size_t)page->choice,
        .seconds = seconds,
        .animates = is_on_top && !context->is_interrupted && context->idle_time < ANIMATION_TIME,
        .reduced_motion = context->settings->view.reduced_motion,
        .shows_labels = is_on_top,
    };
    return pier_draw(context->pier, canvas, &frame);
}

static Request run_booths(Ui *ui, Page *page, const PageContext *context) {
    Request request = {0};
    for (int32_t i = 0; i < booth_count(context); i++) {
        const TitleEntry entry = describe_booth(context->sessions, i);
        if (i == page->choice) {
            ui_default_focus(ui);
        }
        const ItemState item =
            ui_item(ui, pier_entry_area(context->pier, ui->canvas->viewport, (size_t)i),
                    ROLE_BUTTON, entry.title);
        ui->widget->value = phrase("%s. %.64s", entry.verb, entry.best.text);
        // If the camera followed the mouse, a booth would slide away as it was pointed at.
        // Until the page is laid out, the focus has not yet reached the chosen booth.
        if (item.focused && !uses_pointer(context) && ui->laid_out) {
            page->choice = i;
        }
        if (item.interaction.chosen && i == (int32_t)context->sessions->count) {
            request = request_open((Page){.kind = &SHELF_PAGE});
        } else if (item.interaction.chosen) {
            request = request_load(
                (LoadRequest){.kind = LOAD_GAME, .game = context->sessions->list[i].game});
        }
    }
    return request;
}

// They share the room that their labels leave in the row.
static void run_buttons(Ui *ui, int32_t chosen_game, Request *request) {
    const size_t count = COUNT_OF(BUTTONS);
    float padding = BUTTONS_WIDTH / (float)count;
    for (size_t i = 0; i < count; i++) {
        padding -= text_width(ui->canvas, button_at(i).label, FONT_BODY) / (float)count;
    }
    const Viewport viewport = ui->canvas->viewport;
    Rect rect = {(viewport.width - BUTTONS_WIDTH) / 2, viewport.height - BUTTONS_ABOVE_FOOT, 0.0F,
                 WIDGET_BUTTON_HEIGHT};
    for (size_t i = 0; i < count; i++) {
        const TitleButton button = button_at(i);
        rect.x += rect.width;
        rect.width = text_width(ui->canvas, button.label, FONT_BODY) + padding;
        if (widget_button(ui, rect, button.label)) {
            const int32_t tab = button.page == &SETTINGS_PAGE ? 0 : chosen_game;
            *request = button.page != NULL ? request_open((Page){.kind = button.page, .tab = tab})
                                           : (Request){.kind = REQUEST_QUIT};
        }
    }
}

// Someone who plays alone is not greeted by name.
static void run_corners(Ui *ui, const PageContext *context, Request *request) {
    const Phrase player = context->profiles->count > 1
                              ? profile_name(&context->profiles->list[context->player])
                              : phrase("Players");
    Rect rect = {CORNER_MARGIN, CORNER_MARGIN, CORNER_WIDTH, WIDGET_BUTTON_HEIGHT};
    if (widget_button(ui, rect, "Daily")) {
        *request = request_open((Page){.kind = &CALENDAR_PAGE, .day = context->today});
    }
    rect.x = ui->canvas->viewport.width - CORNER_MARGIN - CORNER_WIDTH;
    if (widget_button(ui, rect, player.text)) {
        *request = request_open((Page){.kind = &PLAYERS_PAGE});
    }
    ui->widget->label = phrase("Players");
    ui->widget->value = player;
}

// Returns the booth whose miniature was pressed, or -1. Like the arrows, they are
// buttons only for a finger or a mouse.
static int32_t run_miniatures(Ui *ui, const PageContext *context) {
    int32_t pressed = -1;
    for (int32_t i = 0; i < booth_count(context) && uses_pointer(context); i++) {
        const Rect area = pier_miniature_area(context->pier, ui->canvas->viewport, (size_t)i);
        const Phrase label = phrase("Go to %s", booth_title(context->sessions, i));
        const ItemState item = ui_item(ui, area, ROLE_BUTTON, label.text);
        if (item.highlight > 0.0F) {
            canvas_outline(ui->canvas, area, 9.0F, 2.5F, color_fade(COLOR_CANVAS, item.highlight));
        }
        pressed = item.interaction.chosen ? i : pressed;
    }
    return pressed;
}

// It shows while the middle of the last booth on its side lies under or beyond it. Returns whether
// it was pressed. For keys and a pad it is only a hint, since they step from booth to booth.
static bool run_arrow(Ui *ui, const PageContext *context, int32_t side) {
    const Viewport viewport = ui->canvas->viewport;
    const size_t outermost = side < 0 ? 0 : context->sessions->count;
    const vec2s last = middle_of(pier_entry_area(context->pier, viewport, outermost));
    const vec2s place =
        point(side < 0 ? ARROW_FROM_EDGE : viewport.width - ARROW_FROM_EDGE, last.y);
    if ((float)side * (last.x - place.x) <= -ARROW_SIZE / 2) {
        return false;
    }
    const char *arrow = side < 0 ? "←" : "→";
    if (uses_pointer(context)) {
        const bool pressed =
            widget_button(ui, rect_around(place.x, place.y, ARROW_SIZE, ARROW_SIZE), arrow);
        ui->widget->label = phrase("%s booth", side < 0 ? "Previous" : "Next");
        return pressed;
    }
    const float radius = ARROW_SIZE / 2 - 4.0F;
    canvas_dot(ui->canvas, place, radius, COLOR_NIGHT);
    canvas_ring(ui->canvas, place, radius, 2.0F, COLOR_BULB);
    text_draw(ui->canvas, arrow, place, text_centred(FONT_LARGE, COLOR_BULB));
    return false;
}

// A finger or a mouse moves along the pier by its arrows, a swipe or the wheel. Returns which way.
static int32_t run_scrolling(Ui *ui, const PageContext *context) {
    int32_t way = ui_scroll_across(ui);
    for (int32_t side = -1; side <= 1; side += 2) {
        way = run_arrow(ui, context, side) ? side : way;
    }
    return way;
}

static void draw_prompt(const Ui *ui, const PageContext *context) {
    const Viewport viewport = ui->canvas->viewport;
    const char *press = label_press(context->device);
    const Phrase prompt =
        uses_pointer(context)
            ? phrase("%s one of the %d booths", press, booth_count(context))
            : phrase("← → to choose from %d booths. %s to go in", booth_count(context), press);
    if (!context->is_interrupted && (uses_pointer(context) || ui->focus < booth_count(context))) {
        text_draw(ui->canvas, prompt.text,
                  point(viewport.width / 2, viewport.height - PROMPT_ABOVE_FOOT),
                  text_centred(FONT_SMALL, COLOR_CANVAS));
    }
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    // A miniature or an arrow that the pointer left in focus is no button for keys or a pad.
    const int32_t stops = booth_count(context) + (int32_t)COUNT_OF(BUTTONS) + CORNER_BUTTONS;
    if (!uses_pointer(context) && ui->focus >= stops) {
        ui->focus = page->choice;
    }
    Request request = run_booths(ui, page, context);
    run_buttons(ui, page->choice % (int32_t)context->sessions->count, &request);
    run_corners(ui, context, &request);
    const int32_t pressed = run_miniatures(ui, context);
    const int32_t way = run_scrolling(ui, context);
    draw_prompt(ui, context);
    if (way == 0 && pressed < 0) {
        return request;
    }
    page->choice = way == 0 ? pressed : int_clamp(page->choice + way, 0, booth_count(context) - 1);
    ui->focus = page->choice;
    return (Request){0};
}

const PageKind PIER_PAGE = {.run = run};
