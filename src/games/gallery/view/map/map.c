#include "../../rules/progress.h"
#include "catalogue.h"
#include "pages.h"

#include "boardwalk/ui/sheet.h"
#include "boardwalk/ui/widgets.h"

GameRequest map_page(const GamePageContext *page) {
    const MidwayProgress progress = progress_of_midway(page->context->board);
    const Sheet sheet = sheet_begin(page->ui, "The Midway");
    sheet_scroll(page->ui, &sheet, false);
    GameRequest request = {0};
    for (int32_t i = 0; i < MIDWAY_STAGES; i++) {
        const ListMark mark = progress.stages[i].is_open ? LIST_OPENS : LIST_LOCKED;
        if (widget_list_row(page->ui, (ListRow){.title = catalogue_stage(i)->name, .mark = mark})) {
            request.intent = INTENT_START;
            request.start = (GameStart){MODE_MIDWAY, midway_options(i, DIFFICULTY_NORMAL), false};
        }
    }
    return sheet_end(page->ui, &sheet) ? (GameRequest){.intent = INTENT_BACK} : request;
}
