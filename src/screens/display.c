// The launcher: each display, its screen styles, and the trial of a new one.

#include "../shell/shell.h"

#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

static void place(Shell *shell, Placement placement) {
    Error error;
    if (!window_place(shell->display.window, placement, &error)) {
        warn(notices_warnings(&shell->notices), "%s", error.message);
    }
    shell_measure_window(shell);
}

static void end_trial(Shell *shell) {
    Preferences *preferences = &shell->preferences;
    if (preferences->on_trial && !shell->exiting) {
        displays_list(&shell->menus.displays);
        place(shell, placement_settle(preferences->before_trial, &shell->menus.displays));
    }
    preferences->on_trial = false;
}

static void run_trial(Shell *shell, Page *page) {
    // Going back comes first, since a player who can see nothing will press anything.
    Overlay overlay = {
        .title = phrase("Keep This Display?"),
        .choices = {"Go back", "Keep it"},
        .choice_count = 2,
    };
    text_format(overlay.body, sizeof overlay.body, "It goes back by itself in %d s.",
                menus_seconds_left(shell));
    const int32_t choice = overlay_run(&page->ui, &overlay);
    if (choice == 1) {
        shell->preferences.on_trial = false;
        shell->preferences.keeps_window = true;
        preferences_store(shell);
    }
    if (choice != OVERLAY_NO_CHOICE) {
        menus_close(shell);
    }
}

static const PageKind TRIAL_PAGE = {.run = run_trial, .leave = end_trial, .seconds_open = 10};

static void try_style(Shell *shell, int32_t display, ScreenStyle style) {
    Preferences *preferences = &shell->preferences;
    preferences->before_trial = window_placement(shell->display.window);
    preferences->on_trial = true;
    place(shell,
          placement_in_style(preferences->before_trial, &shell->menus.displays, display, style));
    menus_open(shell, (Page){.kind = &TRIAL_PAGE});
}

static void run_styles(Shell *shell, Page *page) {
    Ui *ui = &page->ui;
    const DisplayInfo *display = &shell->menus.displays.list[page->choice];
    const Placement placement = window_placement(shell->display.window);
    const Sheet sheet = sheet_begin(ui, phrase("Display %d", page->choice).text);
    const ScreenStyle *chosen = NULL;
    sheet_scroll(ui, &sheet, false);
    for (const ScreenStyle *style = display->styles; style < display->styles + display->style_count;
         style++) {
        const bool is_current =
            placement.display == page->choice && placement_has_style(&placement, *style);
        if (is_current) {
            ui_start_here(ui);
        }
        if (widget_list_row(ui, (ListRow){.title = style_describe(*style).text,
                                          .mark = is_current ? LIST_CURRENT : LIST_PLAIN}) &&
            !is_current) {
            chosen = style;
        }
    }
    if (sheet_end(ui, &sheet)) {
        menus_close(shell);
    } else if (chosen != NULL) {
        try_style(shell, page->choice, *chosen);
    }
}

static const PageKind STYLES_PAGE = {.run = run_styles};

static Phrase present_style(Placement placement, const DisplayInfo *display) {
    if (placement.style.mode == WINDOW_WINDOWED && placement.maximised) {
        return phrase("Now: a maximised window");
    }
    if (placement.style.mode == WINDOW_BORDERLESS) {
        placement.style = display->styles[0];
    } else if (placement.style.mode == WINDOW_WINDOWED) {
        placement.style.width = placement.window.width;
        placement.style.height = placement.window.height;
    }
    return phrase("Now: %s", style_describe(placement.style).text);
}

void display_rows(Shell *shell, Page *page) {
    Ui *ui = &page->ui;
    Displays *displays = &shell->menus.displays;
    const Placement placement = window_placement(shell->display.window);
    displays_list(displays);

    widget_heading(ui, "Screen");
    for (int32_t i = 0; i < displays->count; i++) {
        const DisplayInfo *display = &displays->list[i];
        if (widget_list_row(
                ui,
                (ListRow){
                    .title = phrase("Display %d: %s", i, display->name.text).text,
                    .detail = i == placement.display ? present_style(placement, display).text
                                                     : "Choose a style to move there",
                    .value =
                        phrase("%dx%d", display->styles[0].width, display->styles[0].height).text,
                    .mark = LIST_LEADS_ON,
                })) {
            menus_open(shell, (Page){.kind = &STYLES_PAGE, .choice = i});
        }
        ui_hint(ui, "A window, borderless fullscreen, or a mode of the display’s own.");
    }
}
