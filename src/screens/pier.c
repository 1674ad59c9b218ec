// The title screen. Its booths come first in the focus order, then the buttons below
// them, and then those in the upper corners.

#include "record_tables.h"

#include "boardwalk/art/panels.h"
#include "boardwalk/base/integer.h"
#include "boardwalk/canvas/text.h"
#include "boardwalk/platform/browser.h"
#include "boardwalk/screens/labels.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/ui/widgets.h"

#define GREETING \
    TR_NOOP("Boardwalk. The pier. F1 reads any page again, and F2 turns speech on or off.")
#define BUTTONS_WIDTH 840.0F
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
    {TR_NOOP("Records"), &RECORDS_PAGE},   {TR_NOOP("How to play"), &HELP_PAGE},
    {TR_NOOP("Settings"), &SETTINGS_PAGE}, {TR_NOOP("Accessibility"), &ACCESS_PAGE},
    {TR_NOOP("About"), &ABOUT_PAGE},       {TR_NOOP("Quit"), NULL},
};

// A page cannot be quit.
static TitleButton button_at(size_t index) {
    const bool quits = BUTTONS[index].page == NULL;
    return quits && browser_is_host() ? (TitleButton){TR_NOOP("Data"), &DATA_PAGE} : BUTTONS[index];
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
    return best != NULL ? tr_format("Best {score}", arg_text(label_score(rules, best->score).text))
                        : (Phrase){0};
}

static bool uses_pointer(const PageContext *context) {
    return context->device == DEVICE_MOUSE || context->device == DEVICE_TOUCH;
}

// One for each game, and then the prize shelf.
static int32_t booth_count(const PageContext *context) {
    return (int32_t)context->sessions->count + 1;
}

static const char *booth_title(const SessionList *sessions, int32_t booth) {
    return booth < (int32_t)sessions->count ? tr(sessions->list[booth].game->info->title)
                                            : tr("Prize Shelf");
}

static TitleEntry describe_booth(const SessionList *sessions, int32_t booth) {
    if (booth == (int32_t)sessions->count) {
        const int32_t tickets = sessions_tickets(sessions);
        return (TitleEntry){.title = booth_title(sessions, booth),
                            .best = tickets > 0 ? label_tickets(tickets) : phrase("%s", ""),
                            .verb = tr_in("prize shelf", "Look")};
    }
    const GameSession *session = &sessions->list[booth];
    const bool continues = run_in_progress(&session->save.run);
    return (TitleEntry){.title = booth_title(sessions, booth),
                        .best = best_score(session),
                        .verb = continues ? tr("Continue") : tr("Play"),
                        .continues = continues};
}

bool pier_page_draw_scene(const Ui *ui, const Page *page, const PageContext *context,
                          Canvas *canvas, float seconds, bool is_on_top) {
    const bool is_list = viewport_is_compact(canvas->viewport);
    // A finger or a mouse must see a lit booth to press, even while a button has the focus. The
    // first frame is drawn before anything has it, and with reduced motion no other follows.
    const bool keeps_chosen_lit =
        !ui->laid_out || (uses_pointer(context) && ui->focus >= booth_count(context));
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
        .shows_labels = is_on_top && !is_list,
    };
    const CanvasZoom zoom = canvas_begin_zoom(canvas, viewport_play_factor(canvas->viewport));
    const bool is_moving = pier_draw(context->pier, canvas, &frame);
    canvas_end_zoom(canvas, zoom);
    return is_moving;
}

static Request enter_booth(const SessionList *sessions, int32_t booth) {
    return booth == (int32_t)sessions->count
               ? request_open((Page){.kind = &SHELF_PAGE})
               : request_load((LoadRequest){.kind = LOAD_GAME, .game = sessions->list[booth].game});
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
        ui->widget->value = phrase("%s. %s", entry.verb, entry.best.text);
        // If the camera followed the mouse, a booth would slide away as it was pointed at.
        // Until the page is laid out, the focus has not yet reached the chosen booth.
        if (item.focused && !uses_pointer(context) && ui->laid_out) {
            page->choice = i;
        }
        request = item.interaction.chosen ? enter_booth(context->sessions, i) : request;
    }
    return request;
}

static void name_buttons(const char *labels[COUNT_OF(BUTTONS)]) {
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        labels[i] = tr(button_at(i).label);
    }
}

static Request press_button(const Page *page, const PageContext *context, int32_t index) {
    const PageKind *kind = button_at((size_t)index).page;
    const bool is_of_a_game = kind == &RECORDS_PAGE || kind == &HELP_PAGE;
    const int32_t tab = is_of_a_game ? page->choice % (int32_t)context->sessions->count : 0;
    return kind != NULL ? request_open((Page){.kind = kind, .tab = tab})
                        : (Request){.kind = REQUEST_QUIT};
}

static void run_buttons(Ui *ui, const Page *page, const PageContext *context, Request *request) {
    const Viewport viewport = ui->canvas->viewport;
    const float width = fminf(viewport.width - CORNER_MARGIN, BUTTONS_WIDTH);
    const Rect row = {(viewport.width - width) / 2, viewport.height - BUTTONS_ABOVE_FOOT, width,
                      WIDGET_BUTTON_HEIGHT};
    const char *labels[COUNT_OF(BUTTONS)];
    name_buttons(labels);
    const int32_t pressed = widget_button_row(ui, row, labels, (int32_t)COUNT_OF(BUTTONS));
    *request = pressed >= 0 ? press_button(page, context, pressed) : *request;
}

// Someone who plays alone is not greeted by name.
static void run_corners(Ui *ui, const PageContext *context, Rect left, Rect right,
                        Request *request) {
    const Phrase player = context->profiles->count > 1
                              ? profile_shown_name(&context->profiles->list[context->player])
                              : tr_phrase("Players");
    if (widget_button(ui, left, tr("Daily"))) {
        *request = request_open((Page){.kind = &CALENDAR_PAGE, .day = context->today});
    }
    if (widget_button(ui, right, player.text)) {
        *request = request_open((Page){.kind = &PLAYERS_PAGE});
    }
    ui->widget->label = tr_phrase("Players");
    ui->widget->value = context->profiles->count > 1 ? player : (Phrase){0};
}

// Returns the booth whose miniature was pressed, or -1. Like the arrows, they are
// buttons only for a finger or a mouse.
static int32_t run_miniatures(Ui *ui, const PageContext *context) {
    int32_t pressed = -1;
    for (int32_t i = 0; i < booth_count(context) && uses_pointer(context); i++) {
        const Rect area = pier_miniature_area(context->pier, ui->canvas->viewport, (size_t)i);
        const Phrase label =
            tr_format("Go to {booth}", arg_text(booth_title(context->sessions, i)));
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
        ui->widget->label = side < 0 ? tr_phrase("Previous booth") : tr_phrase("Next booth");
        return pressed;
    }
    const float radius = ARROW_SIZE / 2 - 4.0F;
    canvas_dot(ui->canvas, place, radius, COLOR_NIGHT);
    canvas_ring(ui->canvas, place, radius, 2.0F, COLOR_BULB);
    text_draw(ui->canvas, arrow, place,
              (TextStyle){FONT_LARGE, COLOR_BULB, ALIGN_CENTRE, .role = TEXT_UNSPOKEN});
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
    static const char *const PROMPTS[DEVICE_COUNT] = {
        [DEVICE_KEYBOARD] = TR_NOOP("Choose a booth with the arrow keys, and press Enter to go in"),
        [DEVICE_MOUSE] = TR_NOOP("Click a booth to go in"),
        [DEVICE_PAD] = TR_NOOP("Choose a booth with the stick, and press A to go in"),
        [DEVICE_TOUCH] = TR_NOOP("Tap a booth to go in"),
    };
    const Viewport viewport = ui->canvas->viewport;
    const bool scans = context->settings->access.scanning != SWITCH_NONE;
    if (!context->is_interrupted && (uses_pointer(context) || ui->focus < booth_count(context))) {
        text_draw_fitted(
            ui->canvas,
            scans ? tr("Press your switch to choose what is lit") : tr(PROMPTS[context->device]),
            point(viewport.width / 2, viewport.height - PROMPT_ABOVE_FOOT),
            viewport.width - 2 * CORNER_MARGIN, text_centred(FONT_SMALL, COLOR_CANVAS));
    }
}

// A much enlarged interface has no room for the picture, and lists the same things in its place.
static Request run_list(Ui *ui, Page *page, const PageContext *context) {
    const Rect panel = rect_inset(viewport_rect(ui->canvas->viewport), CORNER_MARGIN / 2);
    panel_dim_background(ui->canvas);
    panel_dialog(ui->canvas, panel);
    canvas_narrate(ui->canvas, tr(GREETING));
    ui_scroll_begin(ui, (Rect){panel.x + 6.0F, panel.y + 6.0F,
                               panel.width - SCROLL_BAR_MARGIN - 2.0F, panel.height - 12.0F});
    Request request = {0};
    for (int32_t i = 0; i < booth_count(context); i++) {
        const TitleEntry entry = describe_booth(context->sessions, i);
        if (i == page->choice) {
            ui_default_focus(ui);
        }
        if (widget_list_row(ui, (ListRow){.title = entry.title,
                                          .detail = entry.verb,
                                          .value_detail = entry.best.text,
                                          .mark = LIST_OPENS})) {
            request = enter_booth(context->sessions, i);
        }
        page->choice = ui->widget->focused && ui->laid_out ? i : page->choice;
    }
    const char *labels[COUNT_OF(BUTTONS)];
    name_buttons(labels);
    const int32_t pressed = widget_buttons(ui, labels, NULL, (int32_t)COUNT_OF(BUTTONS));
    request = pressed >= 0 ? press_button(page, context, pressed) : request;
    const Rect strip = ui_strip(ui, WIDGET_BUTTON_HEIGHT);
    run_corners(ui, context, widget_cell(strip, 0, 2), widget_cell(strip, 1, 2), &request);
    ui_scroll_end(ui);
    return request;
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    if (viewport_is_compact(ui->canvas->viewport)) {
        return run_list(ui, page, context);
    }
    canvas_narrate(ui->canvas, tr(GREETING));
    ui->scroll = (Scroll){0};
    // A miniature or an arrow that the pointer left in focus is no button for keys or a pad.
    const int32_t stops = booth_count(context) + (int32_t)COUNT_OF(BUTTONS) + CORNER_BUTTONS;
    if (!uses_pointer(context) && ui->focus >= stops) {
        ui->focus = page->choice;
    }
    Request request = run_booths(ui, page, context);
    run_buttons(ui, page, context, &request);
    const Rect left = {CORNER_MARGIN, CORNER_MARGIN, CORNER_WIDTH, WIDGET_BUTTON_HEIGHT};
    const float right_x = ui->canvas->viewport.width - CORNER_MARGIN - CORNER_WIDTH;
    run_corners(ui, context, left, (Rect){right_x, left.y, left.width, left.height}, &request);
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
