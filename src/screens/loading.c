#include "boardwalk/screens/pages.h"

static Request run(Ui *ui, Page *page, const PageContext *context) {
    const Overlay overlay = {
        .kicker = phrase("BOARDWALK"),
        .title = phrase("%s", page->title),
        .shows_progress = true,
        .progress = context->load_progress,
        .prompt = phrase("%s", context->is_interrupted ? "" : "Please wait"),
    };
    overlay_run(ui, &overlay);
    return (Request){0};
}

const PageKind LOADING_PAGE = {.run = run};
