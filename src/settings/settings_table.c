#include "boardwalk/settings/settings_table.h"

#include "setting_choices.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/settings/sensitivity.h"

const SectionText SECTIONS[SECTION_COUNT] = {
    [SECTION_GAME] = {"game", "Game", NULL},
    [SECTION_VIEW] = {"view", "View", NULL},
    [SECTION_PUZZLES] = {"puzzles", "Puzzles", NULL},
    [SECTION_CROSSHAIR] = {"crosshair", "Crosshair", NULL},
    [SECTION_PRACTICE] = {"range", "Aim Range", NULL},
    [SECTION_SOUND] = {"sound", "Sound", NULL},
    [SECTION_DISPLAY] = {"display", "Picture", NULL},
    [SECTION_MOUSE] = {"mouse", "Mouse", NULL},
    [SECTION_PAD] = {"pad", "Gamepad", NULL},
    [SECTION_TOUCH] = {"touch", "Touch", NULL},
    [SECTION_MOTION] = {"motion", "Source", NULL},
    [SECTION_GYRO] = {"gyro", "Gyro aiming", NULL},
    [SECTION_TILT] = {"tilt", "Tilt steering", NULL},
    [SECTION_KEYS] = {"keys", "Keyboard",
                      "Up to two each, or none. A key is named by its place on a US keyboard."},
    [SECTION_MOUSE_BUTTONS] = {"mouse_buttons", "Mouse",
                               "Up to two each, or none: Left, Middle, Right, Back, Forward."},
    [SECTION_PAD_BUTTONS] =
        {"pad_buttons", "Gamepad",
         "Up to two each, or none, such as A, Start, D-pad up, Left bumper, Right trigger."},
};

#define AT(field) .offset = offsetof(Settings, field)

#define BINDING(device, action, key, label, initial)                                   \
    {                                                                                  \
        (Section)(SECTION_KEYS + (int)(device)), SETTING_BINDING, key, label, initial, \
            AT(bindings[device][action])                                               \
    }

#define DRIFT_BOUNDS .bounds = {-MOTION_LARGEST_DRIFT, MOTION_LARGEST_DRIFT, 0.0, ""}

#define DRIFT(axis, key, label)                                                             \
    {                                                                                       \
        SECTION_GYRO, SETTING_NUMBER, key, label, "0", AT(motion.gyro.drift[axis]),         \
            "Anticlockwise degrees a second, at rest. Calibrate measures it.", DRIFT_BOUNDS \
    }

// One action's bindings, on each device in turn.
#define CONTROL(action, key, label, keys, mouse, pad)     \
    BINDING(DEVICE_KEYBOARD, action, key, label, keys),   \
        BINDING(DEVICE_MOUSE, action, key, label, mouse), \
        BINDING(DEVICE_PAD, action, key, label, pad)

const Setting SETTINGS[] = {
    {SECTION_GAME, SETTING_NAME, "name", "Your name", "", AT(player),
     "Goes beside your new records."},
    {SECTION_GAME, SETTING_SLIDER, "countdown", "Resume countdown", "1.5", AT(countdown_seconds),
     "The time to get ready before a clock runs.", .bounds = {0.0, 3.0, 0.5, " s"}},
    {SECTION_GAME, SETTING_SLIDER, "aim_slow_down", "Aim slow-down", "40", AT(slow_down_percent),
     "How much sticks, fingers and keys slow over a target. Never the mouse.",
     .bounds = {0.0, 80.0, 5.0, "%"}},

    {SECTION_VIEW, SETTING_SLIDER, "field_of_view", "Field of view", "60", AT(view.field_of_view),
     "In degrees, from the top of the picture to the bottom.", .bounds = {40.0, 100.0, 1.0, "°"}},
    {SECTION_VIEW, SETTING_TOGGLE, "colour_blind", "Colour-blind palette", "off",
     AT(view.colour_blind), "Nothing then depends on telling red from green."},
    {SECTION_VIEW, SETTING_TOGGLE, "reduced_motion", "Reduced motion", "off",
     AT(view.reduced_motion), "Stills the scenery, and leaves out confetti, recoil and bounce."},

    {SECTION_PUZZLES, SETTING_TOGGLE, "one_click", "One-click popping", "off",
     AT(puzzles.one_click), "The mouse lights a group by pointing at it, and one click pops it."},
    {SECTION_PUZZLES, SETTING_CHOICE, "numbers", "Numbers on tiles", "auto", AT(puzzles.numbers),
     "Automatic shows them where tiles look alike.", .choices = TILE_NUMBER_CHOICES},
    {SECTION_PUZZLES, SETTING_TOGGLE, "home_marks", "Mark tiles that are home", "on",
     AT(puzzles.home_marks), "A small tick on each tile that is in its right place."},

    {SECTION_CROSSHAIR, SETTING_CHOICE, "colour", "Colour", "white", AT(practice.crosshair.color),
     "Choose one that the targets and the walls do not have.", .choices = BRIGHT_COLOR_CHOICES},
    {SECTION_CROSSHAIR, SETTING_SLIDER, "length", "Line length", "8", AT(practice.crosshair.length),
     "Of each of the four lines. 0 leaves them out.", .bounds = {0.0, 40.0, 1.0, ""}},
    {SECTION_CROSSHAIR, SETTING_SLIDER, "thickness", "Thickness", "2",
     AT(practice.crosshair.thickness), "Sizes are in pixels at 1920x1080.",
     .bounds = {1.0, 8.0, 1.0, ""}},
    {SECTION_CROSSHAIR, SETTING_SLIDER, "gap", "Gap", "4", AT(practice.crosshair.gap),
     "Between the lines and the middle.", .bounds = {0.0, 24.0, 1.0, ""}},
    {SECTION_CROSSHAIR, SETTING_SLIDER, "dot", "Dot", "0", AT(practice.crosshair.dot),
     "The width of a dot in the middle.", .bounds = {0.0, 16.0, 1.0, ""}},
    {SECTION_CROSSHAIR, SETTING_SLIDER, "ring", "Ring", "0", AT(practice.crosshair.ring),
     "The radius of a ring around the middle.", .bounds = {0.0, 40.0, 1.0, ""}},
    {SECTION_CROSSHAIR, SETTING_TOGGLE, "outline", "Outline", "on", AT(practice.crosshair.outline),
     "A black edge, so that it shows on any colour."},

    {SECTION_PRACTICE, SETTING_CHOICE, "target_colour", "Targets", "orange",
     AT(practice.target_color), "The colour of the targets.", .choices = BRIGHT_COLOR_CHOICES},
    {SECTION_PRACTICE, SETTING_CHOICE, "wall_colour", "Walls", "sea", AT(practice.wall_color),
     "The colour of the room.", .choices = WALL_COLOR_CHOICES},

    {SECTION_SOUND, SETTING_SLIDER, "master", "Volume", "100", AT(sound.master_percent),
     "Everything that you hear.", .bounds = {0.0, 100.0, 5.0, "%"}},
    {SECTION_SOUND, SETTING_SLIDER, "game", "Games", "100", AT(sound.game_percent),
     "Shots, hits and jingles.", .bounds = {0.0, 100.0, 5.0, "%"}},
    {SECTION_SOUND, SETTING_SLIDER, "menus", "Menus", "70", AT(sound.menus_percent),
     "Buttons and the countdown.", .bounds = {0.0, 100.0, 5.0, "%"}},
    {SECTION_SOUND, SETTING_SLIDER, "music", "Music", "70", AT(sound.music_percent),
     "The waltz on the pier, in the gallery and under the sea.", .bounds = {0.0, 100.0, 5.0, "%"}},

    {SECTION_DISPLAY, SETTING_TOGGLE, "vsync", "Vsync", "on", AT(display.vsync),
     "Waits for the display, so that the picture never tears."},
    {SECTION_DISPLAY, SETTING_CHOICE, "frame_cap", "Frame cap", "display", AT(display.frame_cap),
     "The most frames to draw. Fewer use less power.", .choices = FRAME_CAP_CHOICES},
    {SECTION_DISPLAY, SETTING_CHOICE, "quality", "Quality", "auto", AT(display.quality),
     "Automatic is high with a graphics card, and low without.", .choices = QUALITY_CHOICES},
    {SECTION_DISPLAY, SETTING_SLIDER, "resolution_scale", "3D resolution", "100",
     AT(display.scene_percent), "Lower is easier on a weak graphics card. Text stays sharp.",
     .bounds = {25.0, 200.0, 5.0, "%"}},
    {SECTION_DISPLAY, SETTING_SLIDER, "interface_scale", "Interface size", "100",
     AT(display.interface_percent),
     "Text, buttons and gauges, as far as the window is wide enough.",
     .bounds = {60.0, 125.0, 5.0, "%"}},

    {SECTION_MOUSE, SETTING_CHOICE, "scale", "Scale", "source", AT(mouse.scale),
     "Which game’s sensitivity number you want to use.", .choices = SCALE_CHOICES},
    {SECTION_MOUSE, SETTING_NUMBER, "sensitivity", "Sensitivity", "2.5", AT(mouse.sensitivity),
     "As typed in that game. With cm/360, centimetres for a whole turn.",
     .bounds = {MOUSE_LEAST_SENSITIVITY, MOUSE_MOST_SENSITIVITY, 0.0, ""}},
    {SECTION_MOUSE, SETTING_WHOLE_NUMBER, "dpi", "DPI", "800", AT(mouse.dpi),
     "The mouse’s counts to the inch.", .bounds = {50.0, 100000.0, 0.0, ""}},
    {SECTION_MOUSE, SETTING_NUMBER, "yaw", "Custom yaw", "0.022", AT(mouse.yaw),
     "With the custom scale, degrees a count at sensitivity 1.",
     .bounds = {0.00001, 10.0, 0.0, "°"}},
    {SECTION_MOUSE, SETTING_TOGGLE, "invert", "Invert", "off", AT(mouse.invert),
     "Push the mouse away to look down."},

    {SECTION_PAD, SETTING_SLIDER, "sensitivity", "Sensitivity", "100", AT(pad.sensitivity_percent),
     "How fast the right stick turns.", .bounds = {20.0, 300.0, 10.0, "%"}},
    {SECTION_PAD, SETTING_SLIDER, "inner_dead_zone", "Inner dead zone", "15",
     AT(pad.inner_dead_zone_percent), "Raise it if you drift with the sticks at rest.",
     .bounds = {0.0, 50.0, 1.0, "%"}},
    {SECTION_PAD, SETTING_SLIDER, "outer_dead_zone", "Outer dead zone", "10",
     AT(pad.outer_dead_zone_percent), "Raise it if the sticks never reach full speed.",
     .bounds = {0.0, 30.0, 1.0, "%"}},
    {SECTION_PAD, SETTING_TOGGLE, "invert", "Invert", "off", AT(pad.invert),
     "Push the stick up to look down."},
    {SECTION_PAD, SETTING_TOGGLE, "rumble", "Rumble", "on", AT(pad.rumble),
     "Feel each shot and hit."},

    {SECTION_TOUCH, SETTING_SLIDER, "sensitivity", "Sensitivity", "100",
     AT(touch.sensitivity_percent), "How far a drag turns.", .bounds = {20.0, 300.0, 10.0, "%"}},
    {SECTION_TOUCH, SETTING_TOGGLE, "invert", "Invert", "off", AT(touch.invert),
     "Drag up to look down."},
    {SECTION_TOUCH, SETTING_TOGGLE, "left_handed", "Left-handed", "off", AT(touch.left_handed),
     "Fire on the left, and walk on the right."},

    {SECTION_MOTION, SETTING_CHOICE, "source", "Motion from", "off", AT(motion.source),
     "Sensors here, or a phone or pad that a DSU server forwards.",
     .choices = MOTION_SOURCE_CHOICES},
    {SECTION_MOTION, SETTING_ADDRESS, "server", "Server", "", AT(motion.server),
     "The address that the DSU app shows. The usual port is 26760."},
    {SECTION_MOTION, SETTING_CHOICE, "slot", "Server’s slot", "auto", AT(motion.slot),
     "Automatic takes the first device that has a gyroscope.", .choices = MOTION_SLOT_CHOICES},

    {SECTION_GYRO, SETTING_TOGGLE, "aiming", "Aim by turning", "off", AT(motion.gyro.aims),
     "Turn the device to turn the view."},
    {SECTION_GYRO, SETTING_NUMBER, "sensitivity", "Sensitivity", "1", AT(motion.gyro.sensitivity),
     "Degrees that the view turns for each degree of the device.", .bounds = {0.05, 20.0, 0.0, ""}},
    {SECTION_GYRO, SETTING_TOGGLE, "invert", "Invert", "off", AT(motion.gyro.invert),
     "Tip the device up to look down."},
    {SECTION_GYRO, SETTING_SLIDER, "smoothing", "Smooth below", "4", AT(motion.gyro.smoothed_below),
     "Steadies turning slower than this. Faster turning is never delayed.",
     .bounds = {0.0, 20.0, 1.0, "°/s"}},
    DRIFT(0, "drift_x", "Drift about X"),
    DRIFT(1, "drift_y", "Drift about Y"),
    DRIFT(2, "drift_z", "Drift about Z"),

    {SECTION_TILT, SETTING_TOGGLE, "steering", "Steer by tilting", "off", AT(motion.tilt.steers),
     "In a maze. Level is how you hold the device when play starts."},
    {SECTION_TILT, SETTING_SLIDER, "angle", "Tilt needed", "12", AT(motion.tilt.degrees),
     "How far to tilt before it steers.", .bounds = {4.0, 30.0, 1.0, "°"}},

    CONTROL(ACTION_FIRE, "fire", "Fire", "Space", "Left", "Right trigger, Right bumper"),
    CONTROL(ACTION_FORWARD, "forward", "Walk forward", "W", "Right", "D-pad up"),
    CONTROL(ACTION_LEFT, "left", "Walk left", "A", "none", "D-pad left"),
    CONTROL(ACTION_BACK, "back", "Walk back", "S", "Back", "D-pad down"),
    CONTROL(ACTION_RIGHT, "right", "Walk right", "D", "none", "D-pad right"),
    CONTROL(ACTION_LOOK_UP, "look_up", "Look up", "Up", "none", "none"),
    CONTROL(ACTION_LOOK_LEFT, "look_left", "Look left", "Left", "none", "none"),
    CONTROL(ACTION_LOOK_DOWN, "look_down", "Look down", "Down", "none", "none"),
    CONTROL(ACTION_LOOK_RIGHT, "look_right", "Look right", "Right", "none", "none"),
    CONTROL(ACTION_MOTION_OFF, "motion_off", "Hold motion off", "Left Shift", "Forward",
            "Left bumper"),
    CONTROL(ACTION_PAUSE, "pause", "Pause", "P", "Middle", "Start"),
    CONTROL(ACTION_UNDO, "undo", "Undo", "Z, Backspace", "Back", "Left bumper"),
    CONTROL(ACTION_REDO, "redo", "Redo", "X, Y", "Forward", "Right bumper"),
    CONTROL(ACTION_HINT, "hint", "Hint", "H", "none", "Y"),
    CONTROL(ACTION_SHOW, "show_me", "Show me", "G", "none", "Right trigger"),
    CONTROL(ACTION_PEEK, "peek", "Peek", "C", "none", "X"),
    CONTROL(ACTION_RETRY, "retry", "Retry", "R", "none", "Back"),
    CONTROL(ACTION_NEW_GAME, "new_game", "New game", "N", "none", "Left trigger"),
};

const size_t SETTING_COUNT = COUNT_OF(SETTINGS);
