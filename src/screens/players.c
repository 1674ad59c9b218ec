// The list of players, on which one takes over from another.

#include "name_entry.h"

#include "boardwalk/platform/browser.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

static Request run_removal(Ui *ui, Page *page, const PageContext *context) {
    (void)page;
    const Phrase name = profile_shown_name(&context->profiles->list[context->player]);
    Overlay overlay = {
        .title = tr_format("Remove {name}?", arg_text(name.text)),
        .choices = {tr("Keep"), tr("Remove")},
        .choice_count = 2,
    };
    overlay.body =
        phrase("%s\n%s", tr("Their games, records and prizes leave the pier."),
               browser_is_host() ? tr("Only a backup that you export first can bring them back.")
                                 : tr("Their files stay in the data folder, under players."));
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
        if (widget_list_row(
                ui, (ListRow){.title = profile_shown_name(&context->profiles->list[place]).text,
                              .value = is_current ? tr("Playing") : NULL,
                              .mark = is_current ? LIST_CURRENT : LIST_OPENS})) {
            request = is_current ? request_close()
                                 : (Request){.kind = REQUEST_SWITCH_PLAYER, .player = place};
        }
        ui_hint(ui, tr("Each player has their own games, records, prizes and aim settings."));
    }
    return request;
}

// The first player has the data folder itself, and so cannot be removed.
static void run_buttons(Ui *ui, const PageContext *context, Request *request) {
    const bool can_add = context->profiles->count < MAX_PROFILES;
    const bool can_remove = context->player > 0;
    const char *const labels[] = {tr("New player"), tr("Change my name"), tr("Remove me")};
    const int32_t pressed = widget_buttons(ui, labels + !can_add, NULL, 1 + can_add + can_remove);
    const int32_t chosen = pressed >= 0 ? pressed + !can_add : pressed;
    if (chosen == 0) {
        *request = request_open(name_entry_page("", name_entry_add_player));
    } else if (chosen == 1) {
        *request =
            request_open(name_entry_page(context->settings->player, name_entry_rename_player));
    } else if (chosen == 2) {
        *request = request_open((Page){.kind = &REMOVAL_PAGE});
    }
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    (void)page;

    const Sheet sheet = sheet_begin_short(ui, tr("Players"), true);
    Request request = run_list(ui, context);
    run_buttons(ui, context, &request);
    if (widget_button(ui, ui_strip(ui, WIDGET_BUTTON_HEIGHT), tr("Export or import"))) {
        request = request_open((Page){.kind = &DATA_PAGE});
    }
    ui_hint(ui, tr("Moves a player between machines and browsers."));
    return sheet_end(ui, &sheet) ? request_close() : request;
}

const PageKind PLAYERS_PAGE = {.run = run};
