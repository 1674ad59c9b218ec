// The Accessibility page, which gathers every setting that may decide whether someone can play.
#include "boardwalk/screens/pages.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"
#include "rows.h"

// Either a heading, or a setting by its place in the file.
typedef struct AccessRow {
    const char *heading;
    Section section;
    const char *key;
} AccessRow;

static const AccessRow ROWS[] = {
    {NULL, SECTION_GAME, "language"},           {.heading = TR_NOOP("Seeing")},
    {NULL, SECTION_DISPLAY, "interface_scale"}, {NULL, SECTION_ACCESS, "high_contrast"},
    {NULL, SECTION_VIEW, "colour_blind"},       {NULL, SECTION_VIEW, "reduced_motion"},
    {NULL, SECTION_ACCESS, "speech"},           {.heading = TR_NOOP("Hearing")},
    {NULL, SECTION_ACCESS, "captions"},         {NULL, SECTION_SOUND, "mono"},
    {.heading = TR_NOOP("One switch")},         {NULL, SECTION_ACCESS, "one_switch"},
    {NULL, SECTION_ACCESS, "scan_time"},
};

static Request run_question(Ui *ui, Page *page, const PageContext *context) {
    (void)page;
    const Overlay overlay = {
        .title = tr_phrase("Stop Scanning?"),
        .body = tr_phrase("Your switch alone will not be able to start it again."),
        .choices = {tr("Keep scanning"), tr("Stop scanning")},
        .choice_count = 2,
    };
    const int32_t choice = overlay_run(ui, &overlay);
    if (choice == 1) {
        context->settings->access.scanning = SWITCH_NONE;
    }
    return choice != OVERLAY_NO_CHOICE ? request_close() : (Request){0};
}

static const PageKind STOP_SCANNING_PAGE = {.run = run_question};

static Request run(Ui *ui, Page *page, const PageContext *context) {
    const Sheet sheet = sheet_begin(ui, tr("Accessibility"));
    SettingsRows rows = {.ui = ui, .page = page, .context = context};
    const SwitchKind scanning = context->settings->access.scanning;
    sheet_scroll(ui, &sheet, true);
    for (const AccessRow *row = ROWS; row < ROWS + COUNT_OF(ROWS); row++) {
        if (row->heading != NULL) {
            widget_heading(ui, tr(row->heading));
        } else {
            settings_row(&rows, setting_named(row->section, row->key));
        }
    }
    // A stray press must not lock out a player who has only the switch.
    if (ui->input.by_switch && context->settings->access.scanning == SWITCH_NONE) {
        context->settings->access.scanning = scanning;
        rows.request = request_open((Page){.kind = &STOP_SCANNING_PAGE});
    }
    settings_section_rows(&rows, SECTION_ASSISTS);
    widget_paragraph(ui, tr("An assisted run earns medals, tickets and prizes like any other. Its "
                            "record says which help was on."));
    return sheet_end(ui, &sheet) ? request_close() : rows.request;
}

const PageKind ACCESS_PAGE = {.run = run};

void access_link_row(SettingsRows *rows) {
    if (widget_list_row(rows->ui, (ListRow){.title = tr("Accessibility"), .mark = LIST_OPENS})) {
        rows->request = request_open((Page){.kind = &ACCESS_PAGE});
    }
    ui_hint(rows->ui, tr("Larger text, speech, one switch, and help with aiming."));
}
