#include "boardwalk/platform/pads.h"

#include <SDL.h>

void pads_poll(void) {
    SDL_GameControllerUpdate();
}

bool pads_any_attached(void) {
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_IsGameController(i)) {
            return true;
        }
    }
    return false;
}

static uint64_t model_of(SDL_GameController *pad) {
    const SDL_JoystickGUID guid = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(pad));
    const char *serial = SDL_GameControllerGetSerial(pad);
    return SDL_crc32(SDL_crc32(0, guid.data, sizeof guid.data), serial,
                     serial != NULL ? SDL_strlen(serial) : 0);
}

PadList pads_list(void) {
    PadList list = {0};
    for (int i = 0; i < SDL_NumJoysticks() && list.count < MAX_PADS; i++) {
        const SDL_JoystickID number = SDL_JoystickGetDeviceInstanceID(i);
        SDL_GameController *pad = SDL_GameControllerFromInstanceID(number);
        if (pad != NULL) {
            list.pads[list.count++] =
                (PadInfo){model_of(pad), number,
                          SDL_GameControllerHasSensor(pad, SDL_SENSOR_GYRO) == SDL_TRUE};
        }
    }
    return list;
}

void pads_extend_reports(void) {
    // The second follows the first only for a pad that is yet to be plugged in.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
}

void pads_rumble(int32_t pad, float strength, uint32_t milliseconds) {
    const Uint16 motor = (Uint16)(strength * (float)UINT16_MAX);
    pads_extend_reports();
    SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(pad), motor / 2, motor, milliseconds);
}

void pads_stop_rumbling(void) {
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        const SDL_JoystickID pad = SDL_JoystickGetDeviceInstanceID(i);
        SDL_GameControllerRumble(SDL_GameControllerFromInstanceID(pad), 0, 0, 0);
    }
}
