// Text input and the clipboard.

#include "boardwalk/platform/keys.h"

#include <SDL.h>

// Empty if only the system could tell, as of a digit with Shift.
static Phrase text_of(SDL_Keysym key) {
    const bool is_shifted = (key.mod & KMOD_SHIFT) != 0;
    if ((key.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI | KMOD_MODE)) != 0 || key.sym < SDLK_SPACE ||
        key.sym == SDLK_DELETE || (key.sym & SDLK_SCANCODE_MASK) != 0) {
        return (Phrase){0};
    }
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        const bool is_capital = is_shifted != ((key.mod & KMOD_CAPS) != 0);
        return phrase("%c", is_capital ? SDL_toupper(key.sym) : key.sym);
    }
    if (key.sym == SDLK_SPACE) {
        return phrase(" ");
    }
    return phrase("%s", is_shifted ? "" : SDL_GetKeyName(key.sym));
}

// Keys that were read along with the one that began the typing have come without their text.
static void type_waiting_keys(void) {
    const int count = SDL_PeepEvents(NULL, 0, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_KEYUP);
    SDL_Event key;
    for (int i = 0; i < count && SDL_PeepEvents(&key, 1, SDL_GETEVENT, SDL_KEYDOWN, SDL_KEYUP) > 0;
         i++) {
        SDL_Event typed = {.text = {.type = SDL_TEXTINPUT, .timestamp = key.key.timestamp}};
        SDL_strlcpy(typed.text.text, text_of(key.key.keysym).text, sizeof typed.text.text);
        SDL_PeepEvents(&key, 1, SDL_ADDEVENT, 0, 0);
        if (key.type == SDL_KEYDOWN && typed.text.text[0] != '\0') {
            SDL_PeepEvents(&typed, 1, SDL_ADDEVENT, 0, 0);
        }
    }
}

void keys_set_typing(Typing typing) {
    if (typing == TYPING_OFF) {
        SDL_StopTextInput();
    } else if (!SDL_IsTextInputActive()) {
        SDL_StartTextInput();
        type_waiting_keys();
    }
}

void keys_place_caret(Rect caret) {
    SDL_Window *window = SDL_GetKeyboardFocus();
    if (window == NULL) {
        return;
    }
    SDL_Point size;
    SDL_GetWindowSize(window, &size.x, &size.y);
    SDL_SetTextInputRect(&(SDL_Rect){(int)(caret.x * (float)size.x), (int)(caret.y * (float)size.y),
                                     (int)(caret.width * (float)size.x) + 1,
                                     (int)(caret.height * (float)size.y)});
}

LongText keys_clipboard(void) {
    char *text = SDL_GetClipboardText();
    const LongText clipboard = long_text("%s", text);
    SDL_free(text);
    return clipboard;
}

void keys_set_clipboard(const char *text) {
    SDL_SetClipboardText(text);
}
