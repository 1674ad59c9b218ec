// The list of players, on which one takes over from another.

#include "name_entry.h"

#include "boardwalk/platform/browser.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

static Request run_removal(Ui *ui, Page *page, const PageContext *context) {
    (void)page;
    const Phrase name = profile_name(&context->profiles->list[context->player]);
    Overlay overlay = {
        .title = phrase("Remove %.40s?", name.text),
        .choices = {"Keep", "Remove"},
        .choice_count = 2,
    };
    text_format(overlay.body, sizeof overlay.body,
                "Their games, records and prizes leave the pier.\n%s",
                browser_is_host() ? "Only a backup that you export first can bring them back."
                                  : "Their files stay in the data folder, under players.");
    const int32_t chosen = overlay_run(ui, &overlay);
    return (Request){.kind = chosen == 1 ? REQUEST_REMOVE_PLAYER : REQUEST_NONE,
                     .pages_to_close = chosen != OVERLAY_NO_CHOICE};
}

static const PageKind REMOVAL_PAGE = {.run = run_removal};

static Request run_list(Ui *ui, const PageContext *context) {
    Request request = {0};
    for (int32_t place = 0; place < context->profiles->count; place++) {
        const bool is_current = place == context->player;
        if (is_current) {
            ui_default_focus(ui);
        }
        if (widget_list_row(ui,
                            (ListRow){.title = profile_name(&context->profiles->list[place]).text,
                                      .value = is_current ? "Playing" : NULL,
                                      .mark = is_current ? LIST_CURRENT : LIST_OPENS})) {
            request = is_current ? request_close()
                                 : (Request){.kind = REQUEST_SWITCH_PLAYER, .player = place};
        }
        ui_hint(ui, "Each player has their own games, records, prizes and aim settings.");
    }
    return request;
}

// The first player has the data folder itself, and so cannot be removed.
static void run_buttons(Ui *ui, const PageContext *context, Request *request) {
    const bool can_add = context->profiles->count < MAX_PROFILES;
    const bool can_remove = context->player > 0;
    const int32_t count = 1 + can_add + can_remove;
    const Rect strip = ui_strip(ui, WIDGET_BUTTON_HEIGHT);
    if (can_add && widget_button(ui, widget_cell(strip, 0, count), "New player")) {
        *request = request_open(name_entry_page("", name_entry_add_player));
    }
    if (widget_button(ui, widget_cell(strip, can_add, count), "Change my name")) {
        *request =
            request_open(name_entry_page(context->settings->player, name_entry_rename_player));
    }
    if (can_remove && widget_button(ui, widget_cell(strip, count - 1, count), "Remove me")) {
        *request = request_open((Page){.kind = &REMOVAL_PAGE});
    }
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    (void)page;
    const float list = (float)context->profiles->count * WIDGET_ROW_HEIGHT;
    const Sheet sheet = sheet_begin_short(ui, "Players", list + 2 * WIDGET_BUTTON_HEIGHT, true);
    Request request = run_list(ui, context);
    run_buttons(ui, context, &request);
    if (widget_button(ui, ui_strip(ui, WIDGET_BUTTON_HEIGHT), "Export or import")) {
        request = request_open((Page){.kind = &DATA_PAGE});
    }
    ui_hint(ui, "Moves a player between machines and browsers.");
    return sheet_end(ui, &sheet) ? request_close() : request;
}

const PageKind PLAYERS_PAGE = {.run = run};
