// The Settings page. A row appears here for each entry of settings/settings_table.c.

#include "rows.h"

#include "boardwalk/screens/pages.h"
#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

typedef struct Tab {
    const char *title;
    void (*first_rows)(SettingsRows *rows); // May be NULL.
    Section first;                          // The sections whose rows follow those.
    Section end;
} Tab;

static const Tab TABS[] = {
    {TR_NOOP_IN("settings tab", "Game"), access_link_row, SECTION_GAME, SECTION_CROSSHAIR},
    {TR_NOOP("Sound"), NULL, SECTION_SOUND, SECTION_DISPLAY},
    {TR_NOOP("Display"), display_rows, SECTION_DISPLAY, SECTION_MOUSE},
    [SETTINGS_AIM_TAB] = {TR_NOOP_IN("settings tab", "Aim"), aim_rows, SECTION_PAD, SECTION_MOTION},
    {TR_NOOP_IN("settings tab", "Motion"), motion_rows, SECTION_MOTION, SECTION_ACCESS},
    {TR_NOOP("Buttons"), binding_rows, SECTION_KEYS, SECTION_KEYS},
};

static Request run_settings(Ui *ui, Page *page, const PageContext *context) {
    Sheet sheet = sheet_begin(ui, tr("Settings"));
    const char *titles[COUNT_OF(TABS)];
    for (size_t i = 0; i < COUNT_OF(TABS); i++) {
        titles[i] = tr(TABS[i].title);
    }
    if (widget_tabs(ui, sheet_take(&sheet, WIDGET_ROW_HEIGHT), titles, (int32_t)COUNT_OF(TABS),
                    &page->tab)) {
        page->choice = -1;
    }

    const Tab *tab = &TABS[page->tab];
    sheet_scroll(ui, &sheet, true);
    SettingsRows rows = {.ui = ui, .page = page, .context = context};
    page->shows_displays = tab->first_rows == display_rows;
    page->reads_motion = tab->first_rows == motion_rows;
    if (tab->first_rows != NULL) {
        tab->first_rows(&rows);
    }
    for (Section section = tab->first; section < tab->end; section++) {
        settings_section_rows(&rows, section);
    }
    return sheet_end(ui, &sheet) ? request_close() : rows.request;
}

const PageKind SETTINGS_PAGE = {.run = run_settings};
