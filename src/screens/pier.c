// The title screen: its booths come first in the focus, and then its buttons.

#include "../shell/shell.h"
#include "labels.h"

#include "boardwalk/canvas/type.h"
#include "boardwalk/ui/widgets.h"

#define BUTTONS_WIDTH 616.0F
#define BUTTONS_ABOVE_FOOT 96.0F
#define PROMPT_ABOVE_FOOT 22.0F
#define ARROW_SIZE 64.0F
#define ARROW_FROM_EDGE 48.0F
#define SWIPE 48.0F
// The picture takes up to a second more to come to rest.
#define LIVELY_TIME (19 * SECOND)

typedef struct Door {
    const char *label;
    float width;
    const PageKind *page; // NULL quits.
} Door;

static const Door DOORS[] = {
    {"Records", 120.0F, &RECORDS_PAGE},
    {"How to play", 152.0F, &HELP_PAGE},
    {"Settings", 120.0F, &SETTINGS_PAGE},
    {"About", 112.0F, &ABOUT_PAGE},
    {"Quit", 112.0F, NULL},
};

static Phrase best_score(const GameSession *session) {
    const Ranking ranking = session->game->rules->ranking;
    const Record *best = records_best(session_featured_records(session), ranking);
    const char *unit = ranking == RANK_LOWEST_UNAIDED ? " moves" : "";
    return best != NULL ? phrase("Best %.16s%s", phrase_grouped(best->score).text, unit)
                        : (Phrase){0};
}

static void describe_stands(const Stalls *stalls, TitleEntry *entries) {
    for (size_t i = 0; i < stalls->count; i++) {
        const GameSession *session = &stalls->list[i].session;
        entries[i] = (TitleEntry){
            .title = session->game->info->title,
            .picture = session->game->info->picture,
            .best = best_score(session),
            .continues = run_in_progress(&session->save.run),
        };
    }
}

void pier_page_load(Shell *shell) {
    TitleEntry entries[MAX_STALLS];
    describe_stands(&shell->stalls, entries);
    shell->pier = pier_load(entries, shell->stalls.count);
}

static bool points(const Shell *shell) {
    const Device device = input_last_device(shell->input);
    return device == DEVICE_MOUSE || device == DEVICE_TOUCH;
}

bool pier_page_draw(Shell *shell, float seconds) {
    const Page *page = &shell->menus.pages[0];
    const bool on_top = menus_show(shell, &PIER_PAGE);
    TitleEntry entries[MAX_STALLS];
    describe_stands(&shell->stalls, entries);
    for (size_t i = 0; i < shell->stalls.count; i++) {
        // A finger or a mouse must see what to press, wherever the focus is.
        const bool stands_in = points(shell) && page->ui.focus >= (int32_t)shell->stalls.count;
        entries[i].light = stands_in && (int32_t)i == page->choice ? 1.0F : page->ui.items[i].light;
    }
    const PierMoment moment = {
        .entries = entries,
        .entry_count = shell->stalls.count,
        .chosen = (size_t)page->choice,
        .seconds = seconds,
        .lively = on_top && shell->lifecycle.interruptions == 0 &&
                  shell->now - shell->last_input_at < LIVELY_TIME,
        .reduced_motion = shell->settings.view.reduced_motion,
        .dressed = on_top,
    };
    return pier_draw(shell->pier, &shell->display.canvas, &moment);
}

static Stall *run_stands(Shell *shell, Page *page) {
    Stall *entered = NULL;
    for (size_t i = 0; i < shell->stalls.count; i++) {
        if ((int32_t)i == page->choice) {
            ui_start_here(&page->ui);
        }
        const Response response =
            ui_item(&page->ui, pier_entry_area(shell->pier, page->ui.canvas->viewport, i),
                    ROLE_BUTTON, shell->stalls.list[i].session.game->info->title);
        // If the camera followed the mouse, a booth would slide away as it was pointed at.
        // Until the page is laid out, the focus has not yet reached the chosen booth.
        if (response.focused && !points(shell) && page->ui.laid_out) {
            page->choice = (int32_t)i;
        }
        entered = response.touch.chosen ? &shell->stalls.list[i] : entered;
    }
    return entered;
}

static const Door *run_doors(Ui *ui) {
    const Viewport viewport = ui->canvas->viewport;
    Rect rect = {(viewport.width - BUTTONS_WIDTH) / 2, viewport.height - BUTTONS_ABOVE_FOOT, 0.0F,
                 WIDGET_BUTTON_HEIGHT};
    const Door *opened = NULL;
    for (const Door *door = DOORS; door < DOORS + COUNT_OF(DOORS); door++) {
        rect.x += rect.width;
        rect.width = door->width;
        opened = widget_button(ui, rect, door->label) ? door : opened;
    }
    return opened;
}

// It shows while the middle of the last booth on its side lies beyond it. Returns whether it was
// pressed. To keys and a pad it is only a sign, since they go from booth to booth.
static bool run_arrow(const Shell *shell, Ui *ui, int32_t side) {
    const Viewport viewport = ui->canvas->viewport;
    const vec2s last =
        middle_of(pier_entry_area(shell->pier, viewport, side < 0 ? 0 : shell->stalls.count - 1));
    const vec2s place =
        point(side < 0 ? ARROW_FROM_EDGE : viewport.width - ARROW_FROM_EDGE, last.y);
    if ((float)side * (last.x - place.x) <= 0.0F) {
        return false;
    }
    const char *arrow = side < 0 ? "←" : "→";
    if (points(shell)) {
        return widget_button(ui, rect_around(place.x, place.y, ARROW_SIZE, ARROW_SIZE), arrow);
    }
    const float radius = ARROW_SIZE / 2 - 4.0F;
    canvas_dot(ui->canvas, place, radius, COLOR_NIGHT);
    canvas_ring(ui->canvas, place, radius, 2.0F, COLOR_BULB);
    type_draw(ui->canvas, arrow, place,
              (TypeStyle){.font = FONT_LARGE, .color = COLOR_BULB, .align = ALIGN_CENTRE});
    return false;
}

// A finger or a mouse moves along the pier by its arrows, a swipe or the wheel. Returns which way.
static int32_t run_strolling(const Shell *shell, Page *page) {
    Ui *ui = &page->ui;
    const UiInput ui_input = ui->input;
    const float swiped =
        ui_input.kind == UI_INPUT_POINTER_UP ? ui->gripped_at.x - ui_input.x : 0.0F;
    const float scrolled = ui_input.kind == UI_INPUT_SCROLL ? ui_input.y : 0.0F;
    int32_t way = (swiped > SWIPE || scrolled > 0.0F) - (swiped < -SWIPE || scrolled < 0.0F);
    for (int32_t side = -1; side <= 1; side += 2) {
        way = run_arrow(shell, ui, side) ? side : way;
    }
    return way;
}

static void draw_prompt(const Shell *shell, const Page *page) {
    const bool on_stand = page->ui.focus < (int32_t)shell->stalls.count;
    const Viewport viewport = page->ui.canvas->viewport;
    const Phrase prompt = phrase("%s %s", label_press(input_last_device(shell->input)),
                                 points(shell) ? "a booth to play" : "to play");
    if (shell->lifecycle.interruptions == 0 && (points(shell) || on_stand)) {
        type_draw(page->ui.canvas, prompt.text,
                  point(viewport.width / 2, viewport.height - PROMPT_ABOVE_FOOT),
                  (TypeStyle){.font = FONT_SMALL, .color = COLOR_CANVAS, .align = ALIGN_CENTRE});
    }
}

static void run(Shell *shell, Page *page) {
    Stall *entered = run_stands(shell, page);
    const Door *door = run_doors(&page->ui);
    const int32_t way = run_strolling(shell, page);
    draw_prompt(shell, page);
    if (way != 0) {
        const int32_t beyond = page->choice + way;
        page->choice = beyond >= 0 && beyond < (int32_t)shell->stalls.count ? beyond : page->choice;
        page->ui.focus = page->choice;
    } else if (entered != NULL) {
        shell->stall = entered;
        loading_begin(shell, LOAD_ENTRY);
    } else if (door != NULL && door->page != NULL) {
        menus_open(shell, (Page){.kind = door->page,
                                 .tab = door->page == &SETTINGS_PAGE ? 0 : page->choice});
    } else if (door != NULL) {
        shell_notify(shell, LIFECYCLE_QUIT);
    }
}

const PageKind PIER_PAGE = {.run = run};
