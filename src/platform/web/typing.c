// Text input and the clipboard. A field on the page takes the typing, in place of SDL.

#include "boardwalk/platform/keys.h"

#include "page.h"

void keys_set_typing(Typing typing) {
    page_set_typing(typing != TYPING_OFF, typing == TYPING_WORDS);
}

void keys_place_caret(Rect caret) {
    page_place_caret(caret.x, caret.y, caret.height);
}

LongText keys_clipboard(void) {
    page_paste();
    return (LongText){0};
}

void keys_set_clipboard(const char *text) {
    page_copy(text);
}
