#include "boardwalk/screens/pages.h"

static Request run(Ui *ui, Page *page, const PageContext *context) {
    const EntryResult result = entry_run(ui, &page->entry);
    if (result == ENTRY_DONE) {
        const Request request = page->accept(page, context);
        page->entry.refused = request.pages_to_close == 0;
        return request;
    }
    // What is pasted after a refusal is a fresh try, and replaces it.
    page->entry.edited &= !(result == ENTRY_WANTS_PASTE && page->entry.refused);
    return (Request){.kind = result == ENTRY_WANTS_PASTE ? REQUEST_PASTE : REQUEST_NONE,
                     .pages_to_close = result == ENTRY_CANCELLED};
}

const PageKind ENTRY_PAGE = {.run = run, .input = PAGE_TYPES};
