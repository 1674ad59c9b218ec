#include "name_entry.h"

#include "boardwalk/screens/pages.h"

Page name_entry_page(const char *name,
                     Request (*accept)(const Page *page, const PageContext *context)) {
    const Entry entry = {
        .title = tr_phrase("Name"),
        .advice = tr_phrase("A name that no other player has, without quotation marks"),
        .value = long_text("%s", name),
        .longest = PLAYER_NAME_LENGTH,
        .kind = ENTRY_TEXT,
    };
    return (Page){.kind = &ENTRY_PAGE, .entry = entry, .accept = accept};
}

// `owner` is the place of the one player who may have it already, or -1.
static bool take_name(const Page *page, const PageContext *context, int32_t owner,
                      Settings *settings) {
    const Phrase name = phrase_trimmed(page->entry.value.text, TEXT_BLANKS);
    const int32_t holder = profiles_find_name(context->profiles, name.text);
    return name.text[0] != '\0' && (holder < 0 || holder == owner) &&
           setting_assign(setting_named(SECTION_GAME, "name"), name.text, settings, &(Error){0});
}

Request name_entry_add_player(const Page *page, const PageContext *context) {
    Settings settings = *context->settings;
    if (!take_name(page, context, -1, &settings)) {
        return (Request){0};
    }
    return (Request){
        .kind = REQUEST_ADD_PLAYER, .pages_to_close = 1, .text = phrase("%s", settings.player)};
}

Request name_entry_rename_player(const Page *page, const PageContext *context) {
    return take_name(page, context, context->player, context->settings) ? request_close()
                                                                        : (Request){0};
}
