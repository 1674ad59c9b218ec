#include "game_tabs.h"

#include "boardwalk/ui/widgets.h"

bool game_tabs_run(Ui *ui, Sheet *sheet, Page *page, const SessionList *sessions) {
    Phrase names[MAX_GAMES];
    const char *titles[MAX_GAMES];
    for (size_t i = 0; i < sessions->count; i++) {
        names[i] = phrase_capitalised(sessions->list[i].game->rules->id);
        titles[i] = names[i].text;
    }
    return widget_tabs(ui, sheet_take(sheet, WIDGET_ROW_HEIGHT), titles, (int32_t)sessions->count,
                       &page->tab);
}
