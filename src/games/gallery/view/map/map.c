// The map of the Midway. From the top: Back and the difficulty, the stops of the path, the panel
// about the chosen one, and a miniature of each place. A compact window has a list instead.
#include "../view.h"
#include "catalogue.h"
#include "details.h"
#include "pages.h"

#include "boardwalk/canvas/text.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

#include <stdlib.h>

#define MARGIN 16.0F
#define WIDEST_HEADER 1100.0F
#define TITLED_WIDTH 640.0F // A narrower header has a shorter title.
#define BACK_WIDTH 88.0F
#define DIFFICULTY_WIDTH 272.0F
#define BAR_HEIGHT 64.0F
#define MINIATURE_HEIGHT 52.0F
#define TOTAL_WIDTH 96.0F
#define CAMERA_RATE 14.0F

enum {
    NOT_IN_ROW = -1,
};

static bool uses_pointer(const GamePageContext *page) {
    return page->context->device == DEVICE_MOUSE || page->context->device == DEVICE_TOUCH;
}

// The stage that is under way or has just been lost, and otherwise the next that has no medal.
static int32_t first_stop(const Promenade *promenade, const Run *run) {
    const int32_t stage = run->options.values[GALLERY_OPTION_STAGE];
    if (run->mode == MODE_MIX) {
        return STOP_MIX;
    }
    if (run->mode == MODE_MIDWAY && run_in_progress(run)) {
        return stage;
    }
    const bool moves_on = run->mode == MODE_MIDWAY && run_stage(run) == RUN_OVER &&
                          promenade->progress.stages[stage].best_medal != MEDAL_NONE;
    return progress_next_stage(&promenade->progress, moves_on ? stage : stage - 1);
}

// Chooses its first stage that has no medal, if there is one.
static void go_to_place(const Promenade *promenade, int32_t place) {
    const int32_t first = place * STAGES_PER_VENUE;
    const int32_t next = progress_next_stage(&promenade->progress, first - 1);
    promenade->map->stop = place_of_stop(next) == place ? next : first;
}

// Which of the next `count` items has the focus. Arrows enter such a row at its `current` item, and
// stop at its ends.
static int32_t focus_in_row(Ui *ui, int32_t count, int32_t current) {
    const UiInputKind kind = ui->input.kind;
    const int32_t step = (kind == UI_INPUT_RIGHT) - (kind == UI_INPUT_LEFT);
    const int32_t item = ui->focus - ui->item_count;
    const bool is_in_row = item >= 0 && item < count;
    const bool is_arrow = kind >= UI_INPUT_UP && kind <= UI_INPUT_RIGHT;
    const bool enters = is_in_row && is_arrow &&
                        (kind == UI_INPUT_UP || kind == UI_INPUT_DOWN || abs(item - current) > 1);
    const bool leaves =
        !is_in_row && step != 0 && ui->interaction.step == 0 && item == current + step;
    if (enters || leaves) {
        ui->focus = ui->item_count + current;
        return current;
    }
    return is_in_row && ui->laid_out ? item : NOT_IN_ROW;
}

// Returns whether Back was chosen.
static bool run_header(const GamePageContext *page, MapView *map) {
    Ui *ui = page->ui;
    const float width = fminf(ui->canvas->viewport.width - 2 * MARGIN, WIDEST_HEADER);
    const Rect row = rect_around(ui->canvas->viewport.width / 2, 32.0F, width, WIDGET_ROW_HEIGHT);
    const bool goes_back =
        widget_button(ui, (Rect){row.x, row.y, BACK_WIDTH, row.height}, tr("Back"));
    text_draw_fitted(ui->canvas, width < TITLED_WIDTH ? tr("Midway") : tr("The Midway"),
                     point(row.x + BACK_WIDTH + MARGIN, middle_of(row).y),
                     width - BACK_WIDTH - DIFFICULTY_WIDTH - 1.5F * MARGIN,
                     (TextStyle){.font = FONT_SIGN, .color = COLOR_BULB, .shadowed = true});
    const char *names[DIFFICULTY_COUNT];
    for (Difficulty each = 0; each < DIFFICULTY_COUNT; each++) {
        names[each] = catalogue_difficulty_name(each);
    }

    // The shoulder buttons change the difficulty without leaving the path.
    const int32_t focus = ui->focus;
    int32_t difficulty = (int32_t)map_view_difficulty(map, page->context->run);
    if (widget_tabs(ui,
                    (Rect){row.x + width - DIFFICULTY_WIDTH, row.y, DIFFICULTY_WIDTH, row.height},
                    names, DIFFICULTY_COUNT, &difficulty)) {
        map_view_set_difficulty(map, (Difficulty)difficulty);
    }
    ui->widget->label = tr_phrase("Difficulty");
    if (page->context->device == DEVICE_PAD) {
        const float y = row.y + row.height + 12.0F;
        const TextStyle style = {FONT_SMALL, COLOR_CANVAS, ALIGN_CENTRE, .shadowed = true};
        text_draw_fitted(ui->canvas, tr("Change with LB and RB"),
                         point(row.x + width - DIFFICULTY_WIDTH / 2, y), DIFFICULTY_WIDTH, style);
    }
    ui->focus = focus;
    return goes_back;
}

// Returns whether the chosen stop was pressed. A finger's first press only chooses one, and so does
// a click in another place, which would slide away if the choice followed the mouse there.
static bool run_path(const GamePageContext *page, const Promenade *promenade,
                     Difficulty difficulty) {
    Ui *ui = page->ui;
    MapView *map = promenade->map;
    const int32_t focused = focus_in_row(ui, STOP_COUNT, map->stop);
    const bool hovers = page->context->device == DEVICE_MOUSE && ui->input.kind != UI_INPUT_NONE &&
                        place_of_stop(focused) == place_of_stop(map->stop);
    if (focused != NOT_IN_ROW && (hovers || !uses_pointer(page))) {
        map->stop = focused;
    }
    const int32_t chosen = map->stop;
    bool is_pressed = false;
    path_draw_trail(promenade);
    for (int32_t stop = 0; stop < STOP_COUNT; stop++) {
        if (stop == chosen) {
            ui_default_focus(ui);
        }
        const Rect rect = {promenade_stop_centre(promenade, stop).x - STOP_PITCH / 2,
                           promenade->foot_y, STOP_PITCH, PATH_HEIGHT - 8.0F};
        const ItemState item = ui_item(ui, rect, ROLE_BUTTON, details_name_stop(stop));
        ui->widget->value = details_describe_stop(promenade, stop, difficulty);
        ui->widget->disabled = !promenade_is_open(promenade, stop);
        ui->widget->selected = stop == chosen;
        const Medal medal =
            stop < MIDWAY_STAGES ? promenade->progress.stages[stop].medals[difficulty] : MEDAL_NONE;
        path_draw_stop(
            promenade, stop, medal,
            fmaxf(ui_ease(ui, stop == chosen ? 1.0F : 0.0F), STOP_GLANCE * item.highlight));
        if (item.interaction.chosen) {
            is_pressed = stop == chosen;
            map->stop = stop;
        }
    }
    return is_pressed;
}

// A pip for each of the venue's stages, which is tall if it has a medal.
static void draw_pips(const Promenade *promenade, int32_t venue, Difficulty difficulty, Rect row) {
    for (int32_t i = 0; i < STAGES_PER_VENUE; i++) {
        const bool is_won =
            promenade->progress.stages[venue * STAGES_PER_VENUE + i].medals[difficulty] !=
            MEDAL_NONE;
        const vec2s centre = middle_of(widget_cell(row, i, STAGES_PER_VENUE));
        canvas_fill(promenade->canvas, rect_around(centre.x, centre.y, 4.0F, is_won ? 7.0F : 2.5F),
                    1.0F, is_won ? COLOR_BULB : color_fade(COLOR_MIST, 0.6F));
    }
}

// Returns whether one was chosen.
static bool run_miniatures(const GamePageContext *page, const Promenade *promenade,
                           Difficulty difficulty, Rect row) {
    Ui *ui = page->ui;
    const int32_t current = place_of_stop(promenade->map->stop);
    // They are the page's last items, from which Right would go round to its first.
    if (ui->input.kind == UI_INPUT_RIGHT && ui->focus == 0) {
        ui->focus = ui->item_count + current;
    }
    const int32_t focused = focus_in_row(ui, PLACE_COUNT, current);
    bool is_chosen = false;
    for (int32_t place = 0; place < PLACE_COUNT; place++) {
        const Rect cell = widget_cell(row, place, PLACE_COUNT);
        const Phrase label =
            place < VENUE_COUNT
                ? tr_format("Go to {place}", arg_text(catalogue_venue_name((VenueId)place)))
                : tr_phrase("Go to the end");
        const ItemState item = ui_item(ui, cell, ROLE_BUTTON, label.text);
        ui->widget->selected = place == current;
        if (place == current) {
            canvas_fill(ui->canvas, cell, 9.0F, color_fade(COLOR_BULB, 0.2F));
            canvas_outline(ui->canvas, cell, 9.0F, 1.5F, COLOR_BRASS);
        }
        canvas_outline(ui->canvas, cell, 9.0F, 3.0F, color_fade(COLOR_BULB, item.highlight));
        promenade_draw_miniature(promenade, place, rect_inset(cell, 4.0F));
        if (place < VENUE_COUNT) {
            draw_pips(
                promenade, place, difficulty,
                (Rect){cell.x + 7.0F, cell.y + cell.height - 13.0F, cell.width - 14.0F, 8.0F});
        }
        is_chosen |= item.interaction.chosen;
        if (place != current &&
            (item.interaction.chosen || (place == focused && !uses_pointer(page)))) {
            go_to_place(promenade, place);
        }
    }
    return is_chosen;
}

static void draw_total(const Promenade *promenade, const char *label, int32_t count, vec2s centre) {
    const Phrase value = phrase("%d / %d", count, MIDWAY_STAGES);
    text_draw_fitted(promenade->canvas, label, point(centre.x, centre.y + 12.0F),
                     TOTAL_WIDTH - 8.0F, text_centred(FONT_SMALL, COLOR_MIST));
    text_draw(promenade->canvas, value.text, point(centre.x, centre.y - 9.0F),
              text_centred(FONT_BODY, COLOR_BULB));
    widget_list_add(&promenade->canvas->widgets, ROLE_TEXT,
                    rect_around(centre.x, centre.y, TOTAL_WIDTH, MINIATURE_HEIGHT), label)
        ->value = value;
}

// Returns whether a miniature was chosen.
static bool run_bar(const GamePageContext *page, const Promenade *promenade,
                    Difficulty difficulty) {
    const Viewport viewport = promenade->canvas->viewport;
    const Rect bar = rect_around(viewport.width / 2, viewport.height - BAR_HEIGHT / 2,
                                 fminf(viewport.width - 2 * MARGIN, 680.0F), MINIATURE_HEIGHT);
    int32_t medals = 0;
    for (int32_t i = 0; i < MIDWAY_STAGES; i++) {
        medals += promenade->progress.stages[i].medals[difficulty] != MEDAL_NONE;
    }
    canvas_fill(promenade->canvas, bar, 10.0F, color_fade(COLOR_TROUGH, 0.9F));
    draw_total(promenade, tr("Medals"), medals, point(bar.x + TOTAL_WIDTH / 2, middle_of(bar).y));
    draw_total(promenade, tr("Secrets"), promenade->progress.secret_count,
               point(bar.x + bar.width - TOTAL_WIDTH / 2, middle_of(bar).y));
    return run_miniatures(
        page, promenade, difficulty,
        (Rect){bar.x + TOTAL_WIDTH, bar.y, bar.width - 2 * TOTAL_WIDTH, bar.height});
}

// A swipe or the wheel leads to the next place. Returns whether there was one.
static bool run_scrolling(const Ui *ui, const Promenade *promenade) {
    const int32_t way = ui_scroll_across(ui);
    const int32_t place = place_of_stop(promenade->map->stop) + way;
    if (way != 0 && place >= 0 && place < PLACE_COUNT) {
        go_to_place(promenade, place);
    }
    return way != 0;
}

static float move_camera(Ui *ui, MapView *map) {
    const float goal = PLACE_PITCH * (float)place_of_stop(map->stop);
    if (ui->canvas->only_transcribes) {
        return goal;
    }
    const float behind = (goal - map->camera_x) * expf(-CAMERA_RATE * ui->seconds);
    map->camera_x = ui->laid_out && fabsf(behind) > 0.5F ? goal - behind : goal;
    return map->camera_x;
}

static GameRequest enter_stop(const Run *run, int32_t stop, Difficulty difficulty) {
    if (stop == STOP_ENDING) {
        return (GameRequest){.intent = INTENT_ENDING};
    }
    return stop == STOP_MIX ? pages_request_mode(run, MODE_MIX, difficulty)
                            : (GameRequest){.intent = INTENT_START,
                                            .start = {.mode = MODE_MIDWAY,
                                                      .options = midway_options(stop, difficulty)}};
}

static bool run_row(Ui *ui, const Promenade *promenade, int32_t stop, Difficulty difficulty) {
    if (stop < MIDWAY_STAGES && stop % STAGES_PER_VENUE == 0) {
        widget_heading(ui, catalogue_venue_name((VenueId)place_of_stop(stop)));
    }
    if (stop == promenade->map->stop) {
        ui_default_focus(ui);
    }
    return widget_list_row(
        ui, (ListRow){.title = details_name_stop(stop),
                      .detail = details_describe_stop(promenade, stop, difficulty).text,
                      .mark = promenade_is_open(promenade, stop) ? LIST_OPENS : LIST_LOCKED});
}

static GameRequest run_list(const GamePageContext *page, const Promenade *promenade) {
    Ui *ui = page->ui;
    const Sheet sheet = sheet_begin(ui, tr("Midway"));
    const Difficulty difficulty = map_view_difficulty(promenade->map, page->context->run);
    GameRequest request = {0};
    sheet_scroll(ui, &sheet, false);
    pages_run_difficulty(page);
    for (int32_t stop = 0; stop < STOP_COUNT; stop++) {
        if (run_row(ui, promenade, stop, difficulty) && promenade_is_open(promenade, stop)) {
            request = enter_stop(page->context->run, stop, difficulty);
        }
    }
    return sheet_end(ui, &sheet) ? (GameRequest){.intent = INTENT_BACK} : request;
}

GameRequest map_page(const GamePageContext *page) {
    Ui *ui = page->ui;
    const Run *run = page->context->run;
    MapView *map = &((GalleryView *)page->view)->map;
    Promenade promenade = promenade_begin(ui->canvas, map, page->context->board);
    if (!ui->laid_out) {
        map->stop = first_stop(&promenade, run);
    }
    if (viewport_is_compact(ui->canvas->viewport)) {
        return run_list(page, &promenade);
    }
    promenade.camera_x = move_camera(ui, map);
    promenade_draw(&promenade, 0.0F);

    const bool goes_back = run_header(page, map);
    const Difficulty difficulty = map_view_difficulty(map, run);
    const int32_t first_item = ui->item_count;
    bool enters = run_path(page, &promenade, difficulty);
    enters |= details_run(page, &promenade, difficulty, ui->canvas->viewport.height - BAR_HEIGHT);
    const bool jumps = run_bar(page, &promenade, difficulty);
    ui->moving |= map->camera_x != PLACE_PITCH * (float)place_of_stop(map->stop);
    if (run_scrolling(ui, &promenade) || jumps) {
        ui->focus = first_item + map->stop;
        return (GameRequest){0};
    }
    if (enters && promenade_is_open(&promenade, map->stop)) {
        return enter_stop(run, map->stop, difficulty);
    }
    return (GameRequest){.intent = goes_back ? INTENT_BACK : INTENT_NONE};
}
