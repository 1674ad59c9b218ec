// The top of the Display tab: each display, its screen styles, and the question after a change.

#include "rows.h"

#include "boardwalk/platform/browser.h"
#include "boardwalk/screens/pages.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

static Request run_keep_display(Ui *ui, Page *page, const PageContext *context) {
    (void)page;
    // Going back comes first, since a player who can see nothing will press anything.
    Overlay overlay = {
        .title = tr_phrase("Keep This Display?"),
        .choices = {tr("Go back"), tr("Keep it")},
        .choice_count = 2,
    };
    overlay.body =
        tr_format("It goes back by itself in {seconds} s.", arg_int(context->seconds_left));
    const int32_t choice = overlay_run(ui, &overlay);
    return (Request){.kind = choice == 1 ? REQUEST_KEEP_DISPLAY : REQUEST_NONE,
                     .pages_to_close = choice == 0};
}

const PageKind KEEP_DISPLAY_PAGE = {.run = run_keep_display, .time_limit = 10};

static Request run_styles(Ui *ui, Page *page, const PageContext *context) {
    const DisplayInfo *display = &context->displays->list[page->choice];
    // It has none once it is unplugged.
    const int32_t count = page->choice < context->displays->count ? display->style_count : 0;
    const Placement placement = context->placement;
    const Sheet sheet = sheet_begin(ui, tr_format("Display {number}", arg_int(page->choice)).text);
    Request request = {0};
    sheet_scroll(ui, &sheet, false);
    for (const ScreenStyle *style = display->styles; style < display->styles + count; style++) {
        const bool is_current =
            placement.display == page->choice && placement_has_style(&placement, *style);
        if (is_current) {
            ui_default_focus(ui);
        }
        if (widget_list_row(ui, (ListRow){.title = style_describe(*style).text,
                                          .mark = is_current ? LIST_CURRENT : LIST_PLAIN}) &&
            !is_current) {
            request.kind = REQUEST_TRY_DISPLAY;
            request.placement =
                placement_in_style(placement, context->displays, page->choice, *style);
        }
    }
    return sheet_end(ui, &sheet) ? request_close() : request;
}

static const PageKind STYLES_PAGE = {.run = run_styles};

static Phrase present_style(Placement placement, const DisplayInfo *display) {
    if (placement.style.mode == WINDOW_WINDOWED && placement.maximised) {
        return tr_phrase("Now: a maximised window");
    }
    if (placement.style.mode == WINDOW_BORDERLESS) {
        placement.style = display->styles[0];
    } else if (placement.style.mode == WINDOW_WINDOWED) {
        placement.style.width = placement.window.width;
        placement.style.height = placement.window.height;
    }
    return tr_format("Now: {style}", arg_text(style_describe(placement.style).text));
}

// A page has no say in its display, but may fill it.
static void page_rows(SettingsRows *rows) {
    bool is_fullscreen = rows->context->placement.style.mode != WINDOW_WINDOWED;
    if (browser_can_fill_screen()) {
        widget_heading(rows->ui, tr("Screen"));
        if (widget_toggle(rows->ui, tr("Fullscreen"), &is_fullscreen)) {
            rows->request.kind = REQUEST_TOGGLE_FULLSCREEN;
        }
        ui_hint(rows->ui, tr("Hides the browser’s own bars."));
    }
}

void display_rows(SettingsRows *rows) {
    Ui *ui = rows->ui;
    const Displays *displays = rows->context->displays;
    const Placement placement = rows->context->placement;
    if (browser_is_host()) {
        page_rows(rows);
        return;
    }
    widget_heading(ui, tr("Screen"));
    for (int32_t i = 0; i < displays->count; i++) {
        const DisplayInfo *display = &displays->list[i];
        if (widget_list_row(
                ui,
                (ListRow){
                    .title = tr_format("Display {number}: {name}", arg_int(i),
                                       arg_text(display->name.text))
                                 .text,
                    .detail = i == placement.display ? present_style(placement, display).text
                                                     : tr("Choose a style to move there"),
                    .value =
                        phrase("%dx%d", display->styles[0].width, display->styles[0].height).text,
                    .mark = LIST_OPENS,
                })) {
            rows->request =
                request_open((Page){.kind = &STYLES_PAGE, .choice = i, .shows_displays = true});
        }
        ui_hint(ui, tr("A window, borderless fullscreen, or a mode of the display’s own."));
    }
}
