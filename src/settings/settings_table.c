// Every setting, and what each choice offers. To add one, give it a field in Settings (settings.h)
// and a row in SETTINGS below. Its default, its line in settings.ini and its widget follow.
#include "boardwalk/settings/settings_table.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/settings/sensitivity.h"

const SectionInfo SECTIONS[SECTION_COUNT] = {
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

static const Choice SCALE_CHOICES[] = {
    {MOUSE_SCALE_SOURCE,
     "Source, CS, Apex",
     {"source", "cs", "cs2", "csgo", "cs:go", "apex", "quake"}},
    {MOUSE_SCALE_VALORANT, "Valorant", {"valorant"}},
    {MOUSE_SCALE_OVERWATCH, "Overwatch, CoD", {"overwatch", "cod", "call of duty"}},
    {MOUSE_SCALE_FORTNITE, "Fortnite", {"fortnite"}},
    {MOUSE_SCALE_RAINBOW_SIX, "Rainbow Six", {"siege", "r6", "rainbow six"}},
    {MOUSE_SCALE_CUSTOM, "Custom yaw", {"custom"}},
    {MOUSE_SCALE_CM_PER_360, "cm/360", {"cm360", "cm/360", "cm/360°"}},
    {0},
};

static const Choice TILE_NUMBER_CHOICES[] = {
    {TILE_NUMBERS_AUTOMATIC, "Automatic", {"auto", "automatic"}},
    {TILE_NUMBERS_ALWAYS, "Always", {"on", "always", "yes", "true"}},
    {TILE_NUMBERS_NEVER, "Never", {"off", "never", "no", "false"}},
    {0},
};

static const Choice BRIGHT_COLOR_CHOICES[] = {
    {0xFFFFFF, "White", {"white"}},
    {0x3CFF5A, "Green", {"green"}},
    {0x2EE6F0, "Cyan", {"cyan"}},
    {0xFFD633, "Yellow", {"yellow"}},
    {0xFF7A2E, "Orange", {"orange"}},
    {0xF23434, "Red", {"red"}},
    {0xFF4FD8, "Pink", {"pink", "magenta"}},
    {0x111111, "Black", {"black"}},
    {0},
};

static const Choice WALL_COLOR_CHOICES[] = {
    {0x2F5563, "Sea", {"sea"}},
    {0x26324F, "Night", {"night"}},
    {0x54466E, "Dusk", {"dusk"}},
    {0x2A2C30, "Charcoal", {"charcoal"}},
    {0x84888F, "Grey", {"grey", "gray"}},
    {0xC9B690, "Sand", {"sand"}},
    {0xE8E6DF, "Chalk", {"chalk", "white"}},
    {0},
};

static const Choice QUALITY_CHOICES[] = {
    {QUALITY_AUTOMATIC, "Automatic", {"auto", "automatic"}},
    {QUALITY_LOW, "Low", {"low"}},
    {QUALITY_MEDIUM, "Medium", {"medium"}},
    {QUALITY_HIGH, "High", {"high"}},
    {0},
};

static const Choice FRAME_CAP_CHOICES[] = {
    {FRAME_CAP_DISPLAY, "The display’s rate", {"display", "auto"}},
    {30, "30 a second", {"30"}},
    {40, "40 a second", {"40"}},
    {60, "60 a second", {"60"}},
    {90, "90 a second", {"90"}},
    {120, "120 a second", {"120"}},
    {144, "144 a second", {"144"}},
    {165, "165 a second", {"165"}},
    {240, "240 a second", {"240"}},
    {360, "360 a second", {"360"}},
    {FRAME_CAP_NONE, "None", {"none", "off", "0"}},
    {0},
};

static const Choice MOTION_SOURCE_CHOICES[] = {
    {MOTION_OFF, "Off", {"off", "none"}},
    {MOTION_SENSORS, "Pad or built-in", {"sensors", "pad", "device"}},
    {MOTION_DSU, "DSU server", {"dsu", "cemuhook", "network"}},
    {0},
};

static const Choice MOTION_SLOT_CHOICES[] = {
    {MOTION_ANY_SLOT, "Automatic", {"auto", "automatic"}},
    {1, "1", {"1"}},
    {2, "2", {"2"}},
    {3, "3", {"3"}},
    {4, "4", {"4"}},
    {0},
};

// A row ends with one of the kinds below. FIELD compiles only if the field has that type.
#define FIELD(type, field) \
    .offset = _Generic(&((Settings *)0)->field, type : offsetof(Settings, field))
#define TOGGLE(field) SETTING_TOGGLE, FIELD(bool *, field)
#define SLIDER(field, min, max, step, unit) \
    SETTING_SLIDER, FIELD(double *, field), .bounds = {min, max, step, unit}
#define NUMBER(field, min, max, unit) \
    SETTING_NUMBER, FIELD(double *, field), .bounds = {min, max, 0.0, unit}
#define INTEGER(field, min, max, unit) \
    SETTING_INTEGER, FIELD(double *, field), .bounds = {min, max, 0.0, unit}
#define NAME(field) SETTING_NAME, FIELD(char(*)[PLAYER_NAME_SIZE], field)
#define ADDRESS(field) SETTING_ADDRESS, FIELD(char(*)[ADDRESS_TEXT_SIZE], field)
// The field is an int32_t, or an enum of that size.
#define CHOICE(field, list) SETTING_CHOICE, .offset = offsetof(Settings, field), .choices = (list)
_Static_assert(sizeof(MouseScale) == sizeof(int32_t), "a choice is stored as an int32_t");

#define DRIFT(axis, key, label)                                                              \
    {                                                                                        \
        SECTION_GYRO, key, label, "0",                                                       \
            "Anticlockwise degrees a second, at rest. Calibrate measures it.",               \
            NUMBER(motion.gyro.drift[axis], -MOTION_LARGEST_DRIFT, MOTION_LARGEST_DRIFT, "") \
    }

#define BINDING(device, action, key, label, default_text)                                         \
    {                                                                                             \
        (Section)(SECTION_KEYS + (int)(device)), key, label, default_text, NULL, SETTING_BINDING, \
            FIELD(Binding *, bindings[device][action])                                            \
    }

// One action's bindings, on each device in turn.
#define CONTROL(action, key, label, keys, mouse, pad)     \
    BINDING(DEVICE_KEYBOARD, action, key, label, keys),   \
        BINDING(DEVICE_MOUSE, action, key, label, mouse), \
        BINDING(DEVICE_PAD, action, key, label, pad)

// Section, key in the file, label on the screen, default, help, and kind. In the screen's order.
const Setting SETTINGS[] = {
    {SECTION_GAME, "name", "Your name", "", "Goes beside your new records.", NAME(player)},
    {SECTION_GAME, "countdown", "Resume countdown", "1.5",
     "The time to get ready before a clock runs.", SLIDER(countdown_seconds, 0.0, 3.0, 0.5, " s")},
    {SECTION_GAME, "aim_slow_down", "Aim slow-down", "40",
     "How much sticks, fingers and keys slow over a target. Never the mouse.",
     SLIDER(slow_down_percent, 0.0, 80.0, 5.0, "%")},

    {SECTION_VIEW, "field_of_view", "Field of view", "60",
     "In degrees, from the top of the picture to the bottom.",
     SLIDER(view.field_of_view, 40.0, 100.0, 1.0, "°")},
    {SECTION_VIEW, "colour_blind", "Colour-blind palette", "off",
     "Nothing then depends on telling red from green.", TOGGLE(view.colour_blind)},
    {SECTION_VIEW, "reduced_motion", "Reduced motion", "off",
     "Stills the scenery, and leaves out confetti, recoil and bounce.",
     TOGGLE(view.reduced_motion)},

    {SECTION_PUZZLES, "one_click", "One-click popping", "off",
     "The mouse lights a group by pointing at it, and one click pops it.",
     TOGGLE(puzzles.one_click)},
    {SECTION_PUZZLES, "numbers", "Numbers on tiles", "auto",
     "Automatic shows them where tiles look alike.", CHOICE(puzzles.numbers, TILE_NUMBER_CHOICES)},
    {SECTION_PUZZLES, "home_marks", "Mark tiles that are home", "on",
     "A small tick on each tile that is in its right place.", TOGGLE(puzzles.home_marks)},

    {SECTION_CROSSHAIR, "colour", "Colour", "white",
     "Choose one that the targets and the walls do not have.",
     CHOICE(practice.crosshair.color, BRIGHT_COLOR_CHOICES)},
    {SECTION_CROSSHAIR, "length", "Line length", "8",
     "Of each of the four lines. 0 leaves them out.",
     SLIDER(practice.crosshair.length, 0.0, 40.0, 1.0, "")},
    {SECTION_CROSSHAIR, "thickness", "Thickness", "2", "Sizes are in pixels at 1920x1080.",
     SLIDER(practice.crosshair.thickness, 1.0, 8.0, 1.0, "")},
    {SECTION_CROSSHAIR, "gap", "Gap", "4", "Between the lines and the middle.",
     SLIDER(practice.crosshair.gap, 0.0, 24.0, 1.0, "")},
    {SECTION_CROSSHAIR, "dot", "Dot", "0", "The width of a dot in the middle.",
     SLIDER(practice.crosshair.dot, 0.0, 16.0, 1.0, "")},
    {SECTION_CROSSHAIR, "ring", "Ring", "0", "The radius of a ring around the middle.",
     SLIDER(practice.crosshair.ring, 0.0, 40.0, 1.0, "")},
    {SECTION_CROSSHAIR, "outline", "Outline", "on", "A black edge, so that it shows on any colour.",
     TOGGLE(practice.crosshair.outline)},

    {SECTION_PRACTICE, "target_colour", "Targets", "orange", "The colour of the targets.",
     CHOICE(practice.target_color, BRIGHT_COLOR_CHOICES)},
    {SECTION_PRACTICE, "wall_colour", "Walls", "sea", "The colour of the room.",
     CHOICE(practice.wall_color, WALL_COLOR_CHOICES)},

    {SECTION_SOUND, "master", "Volume", "100", "Everything that you hear.",
     SLIDER(sound.master_percent, 0.0, 100.0, 5.0, "%")},
    {SECTION_SOUND, "game", "Games", "100", "Shots, hits and jingles.",
     SLIDER(sound.game_percent, 0.0, 100.0, 5.0, "%")},
    {SECTION_SOUND, "menus", "Menus", "70", "Buttons and the countdown.",
     SLIDER(sound.menus_percent, 0.0, 100.0, 5.0, "%")},
    {SECTION_SOUND, "music", "Music", "70",
     "The waltz on the pier, in the gallery and under the sea.",
     SLIDER(sound.music_percent, 0.0, 100.0, 5.0, "%")},

    {SECTION_DISPLAY, "vsync", "Vsync", "on",
     "Waits for the display, so that the picture never tears.", TOGGLE(display.vsync)},
    {SECTION_DISPLAY, "frame_cap", "Frame cap", "display",
     "The most frames to draw. Fewer use less power.",
     CHOICE(display.frame_cap, FRAME_CAP_CHOICES)},
    {SECTION_DISPLAY, "quality", "Quality", "auto",
     "Automatic is high with a graphics card, and low without.",
     CHOICE(display.quality, QUALITY_CHOICES)},
    {SECTION_DISPLAY, "resolution_scale", "3D resolution", "100",
     "Lower is easier on a weak graphics card. Text stays sharp.",
     SLIDER(display.scene_percent, 25.0, 200.0, 5.0, "%")},
    {SECTION_DISPLAY, "interface_scale", "Interface size", "100",
     "Text, buttons and gauges, as far as the window is wide enough.",
     SLIDER(display.interface_percent, 60.0, 125.0, 5.0, "%")},

    {SECTION_MOUSE, "scale", "Scale", "source", "Which game’s sensitivity number you want to use.",
     CHOICE(mouse.scale, SCALE_CHOICES)},
    {SECTION_MOUSE, "sensitivity", "Sensitivity", "2.5",
     "As typed in that game. With cm/360, centimetres for a whole turn.",
     NUMBER(mouse.sensitivity, MOUSE_MIN_SENSITIVITY, MOUSE_MAX_SENSITIVITY, "")},
    {SECTION_MOUSE, "dpi", "DPI", "800", "The mouse’s counts to the inch.",
     INTEGER(mouse.dpi, 50.0, 100000.0, "")},
    {SECTION_MOUSE, "yaw", "Custom yaw", "0.022",
     "With the custom scale, degrees a count at sensitivity 1.",
     NUMBER(mouse.yaw, 0.00001, 10.0, "°")},
    {SECTION_MOUSE, "invert", "Invert", "off", "Push the mouse away to look down.",
     TOGGLE(mouse.invert)},

    {SECTION_PAD, "sensitivity", "Sensitivity", "100", "How fast the right stick turns.",
     SLIDER(pad.sensitivity_percent, 20.0, 300.0, 10.0, "%")},
    {SECTION_PAD, "inner_dead_zone", "Inner dead zone", "15",
     "Raise it if you drift with the sticks at rest.",
     SLIDER(pad.inner_dead_zone_percent, 0.0, 50.0, 1.0, "%")},
    {SECTION_PAD, "outer_dead_zone", "Outer dead zone", "10",
     "Raise it if the sticks never reach full speed.",
     SLIDER(pad.outer_dead_zone_percent, 0.0, 30.0, 1.0, "%")},
    {SECTION_PAD, "invert", "Invert", "off", "Push the stick up to look down.", TOGGLE(pad.invert)},
    {SECTION_PAD, "rumble", "Rumble", "on", "Feel each shot and hit.", TOGGLE(pad.rumble)},

    {SECTION_TOUCH, "sensitivity", "Sensitivity", "100", "How far a drag turns.",
     SLIDER(touch.sensitivity_percent, 20.0, 300.0, 10.0, "%")},
    {SECTION_TOUCH, "invert", "Invert", "off", "Drag up to look down.", TOGGLE(touch.invert)},
    {SECTION_TOUCH, "left_handed", "Left-handed", "off", "Fire on the left, and walk on the right.",
     TOGGLE(touch.left_handed)},

    {SECTION_MOTION, "source", "Motion from", "off",
     "Sensors here, or a phone or pad that a DSU server forwards.",
     CHOICE(motion.source, MOTION_SOURCE_CHOICES)},
    {SECTION_MOTION, "server", "Server", "",
     "The address that the DSU app shows. The usual port is 26760.", ADDRESS(motion.server)},
    {SECTION_MOTION, "slot", "Server’s slot", "auto",
     "Automatic takes the first device that has a gyroscope.",
     CHOICE(motion.slot, MOTION_SLOT_CHOICES)},

    {SECTION_GYRO, "aiming", "Aim by turning", "off", "Turn the device to turn the view.",
     TOGGLE(motion.gyro.aims)},
    {SECTION_GYRO, "sensitivity", "Sensitivity", "1",
     "Degrees that the view turns for each degree of the device.",
     NUMBER(motion.gyro.sensitivity, 0.05, 20.0, "")},
    {SECTION_GYRO, "invert", "Invert", "off", "Tip the device up to look down.",
     TOGGLE(motion.gyro.invert)},
    {SECTION_GYRO, "smoothing", "Smooth below", "4",
     "Steadies turning slower than this. Faster turning is never delayed.",
     SLIDER(motion.gyro.smoothed_below, 0.0, 20.0, 1.0, "°/s")},
    DRIFT(0, "drift_x", "Drift about X"),
    DRIFT(1, "drift_y", "Drift about Y"),
    DRIFT(2, "drift_z", "Drift about Z"),

    {SECTION_TILT, "steering", "Steer by tilting", "off",
     "In a maze. Level is how you hold the device when play starts.", TOGGLE(motion.tilt.steers)},
    {SECTION_TILT, "angle", "Tilt needed", "12", "How far to tilt before it steers.",
     SLIDER(motion.tilt.degrees, 4.0, 30.0, 1.0, "°")},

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
