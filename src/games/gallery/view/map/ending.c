#include "pages.h"

#include "boardwalk/ui/sheet.h"

GameRequest ending_page(const GamePageContext *page) {
    const Sheet sheet = sheet_begin(page->ui, "The End");
    return (GameRequest){.intent = sheet_end(page->ui, &sheet) ? INTENT_BACK : INTENT_NONE};
}
