// Turns the events of any device into Actions for a game, or UiInput for a screen.
#ifndef BOARDWALK_INPUT_INPUT_H
#define BOARDWALK_INPUT_INPUT_H

#include "boardwalk/base/viewport.h"
#include "boardwalk/input/actions.h"
#include "boardwalk/input/ui_input.h"
#include "boardwalk/settings/settings.h"

#include <stdbool.h>

typedef struct Input Input;

// `settings` is read at each event, and must outlive the Input.
Input *input_create(const Settings *settings);
void input_destroy(Input *input);

// Replaces those, as when another player takes a turn.
void input_set_settings(Input *input, const Settings *settings);

// Lays the touch controls out again.
void input_resize(Input *input, Viewport viewport);

// In play, events gather into actions, and the only UiInput is pause and the function keys. A
// puzzle instead gets the UiInput of a screen, and its tools. Set the scheme first.
void input_set_playing(Input *input, bool playing);

void input_set_scheme(Input *input, Scheme scheme);

// Takes away the touch area for walking, so that a finger there aims.
void input_set_standing(Input *input, bool standing);

// On a screen, letters and the space bar then type, rather than move the focus or choose.
void input_set_typing(Input *input, bool typing);

// On a screen, each press on this device is then a UI_INPUT_BUTTON. DEVICE_COUNT stops listening.
void input_listen(Input *input, Device device);

// Forgets everything that is held, since its release may go to another window.
void input_drop(Input *input);

// Forgets the motion sensor, and the pose that counts as level.
void input_reset_motion(Input *input);

UiInput input_handle(Input *input, const Event *event);

// A direction that is held on a pad steps again and again, as a held key does.
UiInput input_repeat(Input *input, double seconds_passed);

// What has gathered since the previous call, and what is held now.
Actions input_take_actions(Input *input);

Device input_last_device(const Input *input);
// The pad that is in use, or NO_PAD. Any other is ignored until a button on it is pressed.
int32_t input_pad(const Input *input);
TouchControls input_touch_controls(const Input *input);

#endif
