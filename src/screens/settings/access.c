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

static Request run(Ui *ui, Page *page, const PageContext *context) {
    const Sheet sheet = sheet_begin(ui, tr("Accessibility"));
    SettingsRows rows = {.ui = ui, .page = page, .context = context};
    sheet_scroll(ui, &sheet, true);
    for (const AccessRow *row = ROWS; row < ROWS + COUNT_OF(ROWS); row++) {
        if (row->heading != NULL) {
            widget_heading(ui, tr(row->heading));
        } else {
            settings_row(&rows, setting_named(row->section, row->key));
        }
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
