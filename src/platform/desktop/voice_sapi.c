// Windows' Speech API.

#include "voice.h"

#ifdef _WIN32

#include "boardwalk/base/memory.h"
#include "boardwalk/base/text.h"
#include "boardwalk/platform/speech.h"

#define COBJMACROS
#include <windows.h>

// It makes the next header define its class ids, and not only declare them.
#include <initguid.h>

#include <sapi.h>

#include <stdlib.h>

struct Voice {
    ISpVoice *object;
};

typedef struct WideText {
    wchar_t text[sizeof(LongText)];
} WideText;

static WideText widen(const char *text) {
    WideText wide = {{0}};
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide.text, (int)COUNT_OF(wide.text));
    return wide;
}

Voice *voice_open(void) {
    // A job's thread pumps no messages, which a single-threaded apartment would need.
    if (FAILED(CoInitializeEx(NULL, COINIT_MULTITHREADED))) {
        return NULL;
    }
    void *object = NULL;
    if (FAILED(CoCreateInstance(&CLSID_SpVoice, NULL, CLSCTX_ALL, &IID_ISpVoice, &object))) {
        CoUninitialize();
        return NULL;
    }
    Voice *voice = memory_new(sizeof *voice);
    voice->object = object;
    return voice;
}

void voice_close(Voice *voice) {
    voice_silence(voice);
    ISpVoice_Release(voice->object);
    CoUninitialize();
    free(voice);
}

void voice_silence(Voice *voice) {
    ISpVoice_Speak(voice->object, NULL, SPF_ASYNC | SPF_PURGEBEFORESPEAK, NULL);
}

// The attribute is a list of ids in hexadecimal, such as "409;9". Any country's will do.
static bool speaks(ISpObjectToken *token, LANGID language) {
    ISpDataKey *attributes = NULL;
    wchar_t *list = NULL;
    if (FAILED(ISpObjectToken_OpenKey(token, L"Attributes", &attributes))) {
        return false;
    }
    const bool does = SUCCEEDED(ISpDataKey_GetStringValue(attributes, L"Language", &list)) &&
                      PRIMARYLANGID(wcstoul(list, NULL, 16)) == PRIMARYLANGID(language);
    CoTaskMemFree(list);
    ISpDataKey_Release(attributes);
    return does;
}

// Those of just this country come first. NULL if there is no list.
static IEnumSpObjectTokens *list_voices(LANGID language) {
    void *object = NULL;
    if (FAILED(CoCreateInstance(&CLSID_SpObjectTokenCategory, NULL, CLSCTX_ALL,
                                &IID_ISpObjectTokenCategory, &object))) {
        return NULL;
    }
    ISpObjectTokenCategory *category = object;
    IEnumSpObjectTokens *tokens = NULL;
    if (SUCCEEDED(ISpObjectTokenCategory_SetId(category, SPCAT_VOICES, FALSE))) {
        ISpObjectTokenCategory_EnumTokens(
            category, NULL, widen(phrase("Language=%X", language).text).text, &tokens);
    }
    ISpObjectTokenCategory_Release(category);
    return tokens;
}

static bool has_voice_of(Voice *voice, LANGID language) {
    ISpObjectToken *token = NULL;
    if (FAILED(ISpVoice_GetVoice(voice->object, &token))) {
        return false;
    }
    const bool has = speaks(token, language);
    ISpObjectToken_Release(token);
    return has;
}

void voice_set_language(Voice *voice, const char *tag) {
    const LANGID language = LANGIDFROMLCID(LocaleNameToLCID(widen(tag).text, 0));
    // The voice that the player has chosen in Windows stays, if it can.
    ISpVoice_SetVoice(voice->object, NULL);
    IEnumSpObjectTokens *tokens = has_voice_of(voice, language) ? NULL : list_voices(language);
    if (tokens == NULL) {
        return;
    }
    ISpObjectToken *token = NULL;
    bool is_set = false;
    while (!is_set && IEnumSpObjectTokens_Next(tokens, 1, &token, NULL) == S_OK) {
        is_set = speaks(token, language) && SUCCEEDED(ISpVoice_SetVoice(voice->object, token));
        ISpObjectToken_Release(token);
    }
    IEnumSpObjectTokens_Release(tokens);
}

bool voice_say(Voice *voice, const char *text) {
    return SUCCEEDED(
        ISpVoice_Speak(voice->object, widen(text).text, SPF_ASYNC | SPF_IS_NOT_XML, NULL));
}

bool speech_has_screen_reader(void) {
    BOOL is_running = FALSE;
    return SystemParametersInfoW(SPI_GETSCREENREADER, 0, &is_running, 0) && is_running;
}

#endif
