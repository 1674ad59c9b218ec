#include "game_tabs.h"

#include "boardwalk/ui/widgets.h"

bool game_tabs_run(Ui *ui, Sheet *sheet, Page *page, const SessionList *sessions) {

    const char *titles[MAX_GAMES];
    for (size_t i = 0; i < sessions->count; i++) {
        titles[i] = tr(sessions->list[i].game->info->short_title);
    }
    return widget_tabs(ui, sheet_take(sheet, WIDGET_ROW_HEIGHT), titles, (int32_t)sessions->count,
                       &page->tab);
}
