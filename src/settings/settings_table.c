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
     "Counter-Strike 2",
     {"source", "cs", "cs2", "csgo", "cs:go", "counter-strike", "quake/source"}},
    {MOUSE_SCALE_VALORANT, "Valorant", {"valorant"}},
    {MOUSE_SCALE_APEX, "Apex Legends", {"apex", "apex legends"}},
    {MOUSE_SCALE_OVERWATCH, "Overwatch", {"overwatch", "overwatch 2"}},
    {MOUSE_SCALE_CALL_OF_DUTY, "Call of Duty", {"cod", "call of duty"}},
    {MOUSE_SCALE_FORTNITE, "Fortnite", {"fortnite"}},
    {MOUSE_SCALE_RAINBOW_SIX,
     "Rainbow Six Siege",
     {"siege", "r6", "rainbow six", "rainbow six siege", "rainbow 6: siege"}},
    {MOUSE_SCALE_DESTINY, "Destiny 2", {"destiny", "destiny 2"}},
    {MOUSE_SCALE_HALO, "Halo: MCC", {"halo", "halo mcc"}},
    {MOUSE_SCALE_RUST, "Rust", {"rust"}},
    {MOUSE_SCALE_TEAM_FORTRESS, "Team Fortress 2", {"tf2", "team fortress 2"}},
    {MOUSE_SCALE_TITANFALL, "Titanfall 2", {"titanfall", "titanfall 2"}},
    {MOUSE_SCALE_QUAKE, "Quake", {"quake"}},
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

// Each row names one of the kinds below. FIELD compiles only if the field has the given type.
#define FIELD(type, field) \
    _Generic(&((const Settings *)0)->field, const type * : offsetof(Settings, field))
#define TOGGLE(field) SETTING_TOGGLE, FIELD(bool, field), .choices = NULL
#define SLIDER(field, min, max, step, unit) \
    SETTING_SLIDER, FIELD(double, field), {min, max, step, unit}, NULL
#define NUMBER(field, min, max, unit) \
    SETTING_NUMBER, FIELD(double, field), {min, max, 0, unit}, NULL
#define INTEGER(field, min, max, unit) \
    SETTING_INTEGER, FIELD(double, field), {min, max, 0, unit}, NULL
#define TEXT(kind, field) kind, offsetof(Settings, field), .choices = NULL

// The field is an int32_t, or an enum of that size.
#define CHOICE(field, list) SETTING_CHOICE, offsetof(Settings, field), .choices = (list)
#define COLOR(field, list) SETTING_COLOR, FIELD(int32_t, field), .choices = (list)
_Static_assert(sizeof(MouseScale) == sizeof(int32_t), "a choice is stored as an int32_t");

#define DRIFT(axis, key, label)                                                                    \
    {                                                                                              \
        SECTION_GYRO,                                                                              \
            NUMBER(motion.gyro.drift[axis], -MOTION_LARGEST_DRIFT, MOTION_LARGEST_DRIFT, ""), key, \
            label, "0", "Anticlockwise degrees a second, at rest. Calibrate measures it."          \
    }

#define BINDING(device, action, key, label, default_text)                                        \
    {                                                                                            \
        (Section)(SECTION_KEYS + (int)(device)), SETTING_BINDING,                                \
            FIELD(Binding, bindings[device][action]), .choices = NULL, key, label, default_text, \
                                                      NULL                                       \
    }

// One action's bindings, on each device in turn.
#define CONTROL(action, key, label, keys, mouse, pad)     \
    BINDING(DEVICE_KEYBOARD, action, key, label, keys),   \
        BINDING(DEVICE_MOUSE, action, key, label, mouse), \
        BINDING(DEVICE_PAD, action, key, label, pad)

// Section, kind and field, key in the file, label, default and help. The screen keeps this order.
const Setting SETTINGS[] = {
    {SECTION_GAME, TEXT(SETTING_NAME, player), "name", "Your name", "",
     "Goes beside your new records."},
    {SECTION_GAME, SLIDER(countdown_seconds, 0.0, 3.0, 0.5, " s"), "countdown", "Resume countdown",
     "1.5", "The time to get ready before a clock runs."},
    {SECTION_GAME, SLIDER(slow_down_percent, 0.0, 80.0, 5.0, "%"), "aim_slow_down", "Aim slow-down",
     "40", "How much sticks, fingers and keys slow over a target. Never the mouse."},

    {SECTION_VIEW, SLIDER(view.field_of_view, 40.0, 100.0, 1.0, "°"), "field_of_view",
     "Field of view", "60", "In degrees, from the top of the picture to the bottom."},
    {SECTION_VIEW, TOGGLE(view.colour_blind), "colour_blind", "Colour-blind palette", "off",
     "Nothing then depends on telling red from green."},
    {SECTION_VIEW, TOGGLE(view.reduced_motion), "reduced_motion", "Reduced motion", "off",
     "Stills the scenery, and leaves out confetti, recoil and bounce."},

    {SECTION_PUZZLES, TOGGLE(puzzles.one_click), "one_click", "One-click popping", "off",
     "The mouse lights a group by pointing at it, and one click pops it."},
    {SECTION_PUZZLES, CHOICE(puzzles.numbers, TILE_NUMBER_CHOICES), "numbers", "Numbers on tiles",
     "auto", "Automatic shows them where tiles look alike."},
    {SECTION_PUZZLES, TOGGLE(puzzles.home_marks), "home_marks", "Mark tiles that are home", "on",
     "A small tick on each tile that is in its right place."},

    {SECTION_CROSSHAIR, TEXT(SETTING_CODE, practice.crosshair.code), "code", "Code", "",
     "Paste one from Valorant or CS2. While there is one, it is the crosshair."},
    {SECTION_CROSSHAIR, COLOR(practice.crosshair.color, BRIGHT_COLOR_CHOICES), "colour", "Colour",
     "white", "Choose one that the targets and the walls do not have."},
    {SECTION_CROSSHAIR, SLIDER(practice.crosshair.length, 0.0, 40.0, 1.0, ""), "length",
     "Line length", "8", "Of each of the four lines. 0 leaves them out."},
    {SECTION_CROSSHAIR, SLIDER(practice.crosshair.thickness, 1.0, 8.0, 1.0, ""), "thickness",
     "Thickness", "2", "Sizes are in pixels at 1920x1080."},
    {SECTION_CROSSHAIR, SLIDER(practice.crosshair.gap, 0.0, 24.0, 1.0, ""), "gap", "Gap", "4",
     "Between the lines and the middle."},
    {SECTION_CROSSHAIR, SLIDER(practice.crosshair.dot, 0.0, 16.0, 1.0, ""), "dot", "Dot", "0",
     "The width of a dot in the middle."},
    {SECTION_CROSSHAIR, SLIDER(practice.crosshair.ring, 0.0, 40.0, 1.0, ""), "ring", "Ring", "0",
     "The radius of a ring around the middle."},
    {SECTION_CROSSHAIR, TOGGLE(practice.crosshair.outline), "outline", "Outline", "on",
     "A black edge, so that it shows on any colour."},

    {SECTION_PRACTICE, CHOICE(practice.target_color, BRIGHT_COLOR_CHOICES), "target_colour",
     "Targets", "orange", "The colour of the targets."},
    {SECTION_PRACTICE, CHOICE(practice.wall_color, WALL_COLOR_CHOICES), "wall_colour", "Walls",
     "sea", "The colour of the room."},
    {SECTION_PRACTICE, TOGGLE(practice.is_stretched), "stretched", "Stretched 4:3", "off",
     "A 4:3 picture is pulled to the window’s width, so targets look wider."},
    {SECTION_PRACTICE, TOGGLE(practice.is_set_up), "set_up", "Set up", "off",
     "Turns on once the first visit has asked for your game and sensitivity."},

    {SECTION_SOUND, SLIDER(sound.master_percent, 0.0, 100.0, 5.0, "%"), "master", "Volume", "100",
     "Everything that you hear."},
    {SECTION_SOUND, SLIDER(sound.game_percent, 0.0, 100.0, 5.0, "%"), "game", "Games", "100",
     "Shots, hits and jingles."},
    {SECTION_SOUND, SLIDER(sound.menus_percent, 0.0, 100.0, 5.0, "%"), "menus", "Menus", "70",
     "Buttons and the countdown."},
    {SECTION_SOUND, SLIDER(sound.music_percent, 0.0, 100.0, 5.0, "%"), "music", "Music", "70",
     "The tunes on the pier, in the gallery and under the sea."},

    {SECTION_DISPLAY, TOGGLE(display.vsync), "vsync", "Vsync", "on",
     "Waits for the display, so that the picture never tears."},
    {SECTION_DISPLAY, CHOICE(display.frame_cap, FRAME_CAP_CHOICES), "frame_cap", "Frame cap",
     "display", "The most frames to draw. Fewer use less power."},
    {SECTION_DISPLAY, CHOICE(display.quality, QUALITY_CHOICES), "quality", "Quality", "auto",
     "Automatic is high with a graphics card, and low without."},
    {SECTION_DISPLAY, SLIDER(display.scene_percent, 25.0, 200.0, 5.0, "%"), "resolution_scale",
     "3D resolution", "100", "Lower is easier on a weak graphics card. Text stays sharp."},
    {SECTION_DISPLAY, SLIDER(display.interface_percent, 60.0, 125.0, 5.0, "%"), "interface_scale",
     "Interface size", "100", "Text, buttons and gauges, as far as the window is wide enough."},

    {SECTION_MOUSE, CHOICE(mouse.scale, SCALE_CHOICES), "scale", "Your game", "source",
     "Which game’s sensitivity number you want to use."},
    {SECTION_MOUSE, NUMBER(mouse.sensitivity, MOUSE_MIN_SENSITIVITY, MOUSE_MAX_SENSITIVITY, ""),
     "sensitivity", "Sensitivity", "2.5",
     "As typed in that game. With cm/360, centimetres for a whole turn."},
    {SECTION_MOUSE, INTEGER(mouse.dpi, 50.0, 100000.0, ""), "dpi", "DPI", "800",
     "The mouse’s counts to the inch."},
    {SECTION_MOUSE, NUMBER(mouse.yaw, 0.00001, 10.0, "°"), "yaw", "Custom yaw", "0.022",
     "With the custom scale, degrees a count at sensitivity 1."},
    {SECTION_MOUSE, TOGGLE(mouse.invert), "invert", "Invert", "off",
     "Push the mouse away to look down."},

    {SECTION_PAD, SLIDER(pad.sensitivity_percent, 20.0, 300.0, 10.0, "%"), "sensitivity",
     "Sensitivity", "100", "How fast the right stick turns."},
    {SECTION_PAD, SLIDER(pad.inner_dead_zone_percent, 0.0, 50.0, 1.0, "%"), "inner_dead_zone",
     "Inner dead zone", "15", "Raise it if you drift with the sticks at rest."},
    {SECTION_PAD, SLIDER(pad.outer_dead_zone_percent, 0.0, 30.0, 1.0, "%"), "outer_dead_zone",
     "Outer dead zone", "10", "Raise it if the sticks never reach full speed."},
    {SECTION_PAD, TOGGLE(pad.invert), "invert", "Invert", "off", "Push the stick up to look down."},
    {SECTION_PAD, TOGGLE(pad.rumble), "rumble", "Rumble", "on", "Feel each shot and hit."},

    {SECTION_TOUCH, SLIDER(touch.sensitivity_percent, 20.0, 300.0, 10.0, "%"), "sensitivity",
     "Sensitivity", "100", "How far a drag turns."},
    {SECTION_TOUCH, TOGGLE(touch.invert), "invert", "Invert", "off", "Drag up to look down."},
    {SECTION_TOUCH, TOGGLE(touch.left_handed), "left_handed", "Left-handed", "off",
     "Fire on the left, and walk on the right."},

    {SECTION_MOTION, CHOICE(motion.source, MOTION_SOURCE_CHOICES), "source", "Motion from", "off",
     "The gyroscope that aims, and the accelerometer that steers."},
    {SECTION_MOTION, TEXT(SETTING_ADDRESS, motion.server), "server", "Server", "",
     "The address that the DSU app shows. The usual port is 26760."},
    {SECTION_MOTION, CHOICE(motion.slot, MOTION_SLOT_CHOICES), "slot", "Server’s slot", "auto",
     "Automatic takes the first device that has a gyroscope."},

    {SECTION_GYRO, TOGGLE(motion.gyro.aims), "aiming", "Aim by turning", "off",
     "Turn the device to turn the view."},
    {SECTION_GYRO, NUMBER(motion.gyro.sensitivity, 0.05, 20.0, ""), "sensitivity", "Sensitivity",
     "1", "Degrees that the view turns for each degree of the device."},
    {SECTION_GYRO, TOGGLE(motion.gyro.invert), "invert", "Invert", "off",
     "Tip the device up to look down."},
    {SECTION_GYRO, SLIDER(motion.gyro.smoothed_below, 0.0, 20.0, 1.0, "°/s"), "smoothing",
     "Smooth below", "4", "Steadies turning slower than this. Faster turning is never delayed."},
    DRIFT(0, "drift_x", "Drift about X"),
    DRIFT(1, "drift_y", "Drift about Y"),
    DRIFT(2, "drift_z", "Drift about Z"),

    {SECTION_TILT, TOGGLE(motion.tilt.steers), "steering", "Steer by tilting", "off",
     "In a maze. Level is how you hold the device when play starts."},
    {SECTION_TILT, SLIDER(motion.tilt.degrees, 4.0, 30.0, 1.0, "°"), "angle", "Tilt needed", "12",
     "How far to tilt before it steers."},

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
