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

void pads_rumble(float strength, uint32_t milliseconds) {
    const Uint16 motor = (Uint16)(strength * (float)UINT16_MAX);
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        SDL_GameController *pad =
            SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(i));
        if (pad != NULL) {
            SDL_GameControllerRumble(pad, motor / 2, motor, milliseconds);
        }
    }
}
