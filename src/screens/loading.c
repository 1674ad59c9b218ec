#include "boardwalk/screens/pages.h"

#define GAME_NAME "BOARDWALK"

static Request run(Ui *ui, Page *page, const PageContext *context) {
    const Overlay overlay = {
        .kicker = phrase("%s", GAME_NAME),
        .title = tr_phrase(page->title),
        .shows_progress = true,
        .progress = context->load_progress,
        .prompt = phrase("%s", context->is_interrupted ? "" : tr("Please wait")),
    };
    overlay_run(ui, &overlay);
    return (Request){0};
}

const PageKind LOADING_PAGE = {.run = run};
