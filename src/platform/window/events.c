#include "boardwalk/platform/events.h"

#include "../devices/mac_mouse.h"
#include "../os/system.h"
#include "video.h"

// The numbers in event.h are SDL's, so codes pass straight through.
_Static_assert((int)KEY_COUNT == (int)SDL_NUM_SCANCODES && (int)KEY_UP == (int)SDL_SCANCODE_UP,
               "keys");
_Static_assert(MOUSE_FORWARD == SDL_BUTTON_X2, "mouse buttons");
_Static_assert(PAD_RIGHT == SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, "pad buttons");
_Static_assert((int)AXIS_COUNT == (int)SDL_CONTROLLER_AXIS_MAX, "pad axes");

static bool set_kind(Event *event, EventKind kind) {
    event->kind = kind;
    return true;
}

static bool translate_window(const SDL_WindowEvent *source, Event *event) {
    switch (source->event) {
    case SDL_WINDOWEVENT_FOCUS_LOST:
        return set_kind(event, EVENT_FOCUS_LOST);
    case SDL_WINDOWEVENT_FOCUS_GAINED:
        return set_kind(event, EVENT_FOCUS_GAINED);
    case SDL_WINDOWEVENT_MINIMIZED:
    case SDL_WINDOWEVENT_HIDDEN:
        return set_kind(event, EVENT_HIDDEN);
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
    case SDL_WINDOWEVENT_SHOWN:
        return set_kind(event, EVENT_SHOWN);
    case SDL_WINDOWEVENT_SIZE_CHANGED:
    case SDL_WINDOWEVENT_DISPLAY_CHANGED:
        return set_kind(event, EVENT_RESIZED);
    case SDL_WINDOWEVENT_EXPOSED:
        return set_kind(event, EVENT_EXPOSED);
    default:
        return false;
    }
}

static uint32_t meaning_of(SDL_Keycode key) {
    static const Key CONTROLS[] = {
        [SDLK_BACKSPACE] = KEY_BACKSPACE, [SDLK_TAB] = KEY_TAB,     [SDLK_RETURN] = KEY_ENTER,
        [SDLK_ESCAPE] = KEY_ESCAPE,       [SDLK_SPACE] = KEY_SPACE,
    };
    if ((key & SDLK_SCANCODE_MASK) != 0) {
        return (uint32_t)(key & ~SDLK_SCANCODE_MASK);
    }
    if (key >= SDLK_a && key <= SDLK_z) {
        return (uint32_t)(KEY_A + key - SDLK_a);
    }
    return (size_t)key < SDL_arraysize(CONTROLS) ? CONTROLS[key] : KEY_NONE;
}

static bool is_paste(const Event *event) {
    const uint32_t key = event_meant_key(event);
    return (key == KEY_V && event->control) || (key == KEY_INSERT && event->shift);
}

static bool translate_key(const SDL_KeyboardEvent *source, Event *event) {
    event->code = source->keysym.scancode;
    event->meaning = meaning_of(source->keysym.sym);
    event->down = source->type == SDL_KEYDOWN;
    event->repeat = source->repeat != 0;
    event->alt = (source->keysym.mod & KMOD_ALT) != 0;
    event->shift = (source->keysym.mod & KMOD_SHIFT) != 0;
    event->control = (source->keysym.mod & (KMOD_CTRL | KMOD_GUI)) != 0;
    if (event->down && SDL_IsTextInputActive() && is_paste(event)) {
        return set_kind(event, EVENT_PASTE);
    }
    return event->code < KEY_COUNT && set_kind(event, EVENT_KEY);
}

// Of one that is too long, the end is what is being typed.
static bool translate_composition(const char *text, Event *event) {
    while (SDL_strlen(text) >= sizeof event->text) {
        text_next_codepoint(&text);
    }
    SDL_strlcpy(event->text, text, sizeof event->text);
    return set_kind(event, EVENT_COMPOSITION);
}

static bool translate_text(const SDL_Event *source, Event *event) {
    if (source->type == SDL_TEXTINPUT) {
        SDL_strlcpy(event->text, source->text.text, sizeof event->text);
        return set_kind(event, EVENT_TEXT);
    }
    if (source->type == SDL_TEXTEDITING) {
        return translate_composition(source->edit.text, event);
    }
    translate_composition(source->editExt.text != NULL ? source->editExt.text : "", event);
    SDL_free(source->editExt.text);
    return true;
}

// `across` and `down` are fractions of the window's size.
static void set_position(const Window *window, float across, float down, Event *event) {
    SDL_Point pixels;
    SDL_GL_GetDrawableSize(window->handle, &pixels.x, &pixels.y);
    event->x = across * (float)pixels.x;
    event->y = down * (float)pixels.y;
}

static void place_in_points(const Window *window, Sint32 x, Sint32 y, Event *event) {
    SDL_Point points;
    SDL_GetWindowSize(window->handle, &points.x, &points.y);
    set_position(window, (float)x / (float)points.x, (float)y / (float)points.y, event);
}

static bool translate_mouse(const Window *window, const SDL_Event *source, Event *event) {
    if (source->type == SDL_MOUSEMOTION) {
        place_in_points(window, source->motion.x, source->motion.y, event);
        event->counts_x = source->motion.xrel;
        event->counts_y = source->motion.yrel;
        return source->motion.which != SDL_TOUCH_MOUSEID && !mac_mouse_is_reading() &&
               set_kind(event, EVENT_MOUSE_MOTION);
    }
    place_in_points(window, source->button.x, source->button.y, event);
    event->code = source->button.button;
    event->down = source->type == SDL_MOUSEBUTTONDOWN;
    return source->button.which != SDL_TOUCH_MOUSEID && event->code < MOUSE_BUTTON_COUNT &&
           set_kind(event, EVENT_MOUSE_BUTTON);
}

static bool translate_finger(const Window *window, const SDL_TouchFingerEvent *source,
                             Event *event) {
    // A laptop's trackpad reports fingers too, but they are not on the screen.
    const SDL_TouchDeviceType device = SDL_GetTouchDeviceType(source->touchId);
    if (device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE ||
        device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
        return false;
    }
    set_position(window, source->x, source->y, event);
    event->finger = source->fingerId;
    if (source->type == SDL_FINGERMOTION) {
        return set_kind(event, EVENT_TOUCH_MOTION);
    }
    return set_kind(event, source->type == SDL_FINGERDOWN ? EVENT_TOUCH_DOWN : EVENT_TOUCH_UP);
}

static bool translate_pad(const SDL_Event *source, Event *event) {
    switch (source->type) {
    case SDL_CONTROLLERDEVICEADDED:
        SDL_GameControllerOpen(source->cdevice.which);
        event->pad = SDL_JoystickGetDeviceInstanceID(source->cdevice.which);
        return set_kind(event, EVENT_PAD_ADDED);
    case SDL_CONTROLLERDEVICEREMOVED:
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(source->cdevice.which));
        event->pad = source->cdevice.which;
        return set_kind(event, EVENT_PAD_REMOVED);
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        event->pad = source->cbutton.which;
        event->code = source->cbutton.button + 1U;
        event->down = source->type == SDL_CONTROLLERBUTTONDOWN;
        return event->code <= PAD_RIGHT && set_kind(event, EVENT_PAD_BUTTON);
    case SDL_CONTROLLERAXISMOTION:
        event->pad = source->caxis.which;
        event->code = source->caxis.axis;
        event->value = SDL_max((float)source->caxis.value / (float)SDL_JOYSTICK_AXIS_MAX, -1.0F);
        return event->code < AXIS_COUNT && set_kind(event, EVENT_PAD_AXIS);
    default:
        return false;
    }
}

static bool translate(Window *window, const SDL_Event *source, Event *event) {
    *event = (Event){.time_ms = source->common.timestamp};
    switch (source->type) {
    case SDL_QUIT:
    case SDL_APP_TERMINATING:
        return set_kind(event, EVENT_QUIT);
    case SDL_APP_WILLENTERBACKGROUND:
    case SDL_APP_DIDENTERBACKGROUND:
        return set_kind(event, EVENT_SUSPENDED);
    case SDL_APP_WILLENTERFOREGROUND:
    case SDL_APP_DIDENTERFOREGROUND:
        return set_kind(event, EVENT_RESUMED);
    case SDL_USEREVENT:
        return set_kind(event, (EventKind)source->user.code);
    case SDL_WINDOWEVENT:
        return translate_window(&source->window, event);
    case SDL_KEYDOWN:
    case SDL_KEYUP:
        return translate_key(&source->key, event);
    case SDL_DROPFILE:
        SDL_free(window->dropped_path);
        window->dropped_path = source->drop.file;
        event->path = window->dropped_path;
        return set_kind(event, EVENT_FILE_DROPPED);
    case SDL_DROPTEXT:
        SDL_free(source->drop.file);
        return false;
    case SDL_TEXTINPUT:
    case SDL_TEXTEDITING:
    case SDL_TEXTEDITING_EXT:
        return translate_text(source, event);
    case SDL_KEYMAPCHANGED:
    case SDL_DISPLAYEVENT:
        return set_kind(event, EVENT_EXPOSED);
    case SDL_MOUSEWHEEL:
        event->value = -source->wheel.preciseY;
        return set_kind(event, EVENT_WHEEL);
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        return translate_mouse(window, source, event);
    case MAC_MOUSE_MOTION:
        event->counts_x = (int32_t)(intptr_t)source->user.data1;
        event->counts_y = (int32_t)(intptr_t)source->user.data2;
        return mac_mouse_is_reading() && set_kind(event, EVENT_MOUSE_MOTION);
    case SDL_CONTROLLERSENSORUPDATE:
    case SDL_SENSORUPDATE:
        return sensors_translate(window->sensors, source, &event->motion) &&
               set_kind(event, EVENT_MOTION);
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        return translate_finger(window, &source->tfinger, event);
    default:
        return translate_pad(source, event);
    }
}

bool events_next(Window *window, Event *event) {
    SDL_Event source;
    while (SDL_PollEvent(&source)) {
        if (translate(window, &source, event)) {
            return true;
        }
    }
    return false;
}

void events_post(EventKind kind) {
    SDL_PushEvent(&(SDL_Event){.user = {.type = SDL_USEREVENT, .code = (Sint32)kind}});
}

void events_wake(void) {
    events_post(EVENT_WORKER);
}

static int SDLCALL watch_for_session_end(void *data, SDL_Event *event) {
    const SessionEndHandler *handler = data;
    if (event->type == SDL_SYSWMEVENT && system_is_ending_session(event->syswm.msg)) {
        handler->save_now(handler->context);
    }
    return 0;
}

void events_on_session_end(SessionEndHandler *handler) {
    if (SDL_strcmp(SDL_GetCurrentVideoDriver(), "windows") == 0) {
        SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
        SDL_AddEventWatch(watch_for_session_end, handler);
    }
}
