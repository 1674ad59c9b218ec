// How to play each game.

#include "game_tabs.h"

#include "boardwalk/screens/labels.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/ui/widgets.h"

static void show_controls(Ui *ui, const PageContext *context, const Game *game) {
    static const char *const HEADINGS[DEVICE_COUNT] = {
        TR_NOOP("With the keyboard"), TR_NOOP("With the mouse"), TR_NOOP("With the gamepad"),
        TR_NOOP("By touch")};
    const Device device = context->device;
    widget_heading(ui, tr(HEADINGS[device]));
    for (const Control *control = game->info->controls; control->verb != NULL; control++) {
        widget_read_only(ui, tr(control->verb),
                         label_control(control, context->settings, device).text);
    }
    widget_read_only(ui, tr(PAUSE_CONTROL.verb),
                     label_control(&PAUSE_CONTROL, context->settings, device).text);
    if (device == DEVICE_KEYBOARD) {
        widget_read_only(ui, tr("Fullscreen"), tr("F11 or Alt+Enter"));
        widget_read_only(ui, tr("Screenshot"), "F12");
        widget_read_only(ui, tr("Frame times"), "F3");
        widget_read_only(ui, tr("Speech on or off"), "F2");
        widget_read_only(ui, tr("Read this screen aloud"), "F1");
    }
}

static Request run(Ui *ui, Page *page, const PageContext *context) {
    Sheet sheet = sheet_begin(ui, tr("How to Play"));
    game_tabs_run(ui, &sheet, page, context->sessions);
    const Game *game = context->sessions->list[page->tab].game;
    sheet_scroll(ui, &sheet, false);
    show_controls(ui, context, game);
    widget_heading(ui, tr("The game"));
    widget_paragraph(ui, tr(game->info->instructions));
    widget_heading(ui, tr("Putting it down"));
    widget_paragraph(ui,
                     tr("Switch away or close the window whenever you like. Each game waits for "
                        "you at the very instant that you left it."));
    return sheet_end(ui, &sheet) ? request_close() : (Request){0};
}

const PageKind HELP_PAGE = {.run = run};
