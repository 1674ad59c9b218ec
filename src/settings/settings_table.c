// Every setting, and what each choice offers. To add one, give it a field in Settings (settings.h)
// and a row in SETTINGS below. Its default, its line in settings.ini and its widget follow.
#include "boardwalk/settings/settings_table.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/settings/sensitivity.h"

const SectionInfo SECTIONS[SECTION_COUNT] = {
    [SECTION_GAME] = {"game", TR_NOOP_IN("settings tab", "Game"), NULL},
    [SECTION_VIEW] = {"view", TR_NOOP("View"), NULL},
    [SECTION_PUZZLES] = {"puzzles", TR_NOOP("Puzzles"), NULL},
    [SECTION_CROSSHAIR] = {"crosshair", TR_NOOP("Crosshair"), NULL},
    [SECTION_PRACTICE] = {"range", TR_NOOP("Aim Range"), NULL},
    [SECTION_SOUND] = {"sound", TR_NOOP("Sound"), NULL},
    [SECTION_DISPLAY] = {"display", TR_NOOP_IN("display settings", "Picture"), NULL},
    [SECTION_MOUSE] = {"mouse", TR_NOOP("Mouse"), NULL},
    [SECTION_PAD] = {"pad", TR_NOOP("Gamepad"), NULL},
    [SECTION_TOUCH] = {"touch", TR_NOOP("Touch"), NULL},
    [SECTION_MOTION] = {"motion", TR_NOOP("Source"), NULL},
    [SECTION_GYRO] = {"gyro", TR_NOOP("Gyro aiming"), NULL},
    [SECTION_TILT] = {"tilt", TR_NOOP("Tilt steering"), NULL},
    [SECTION_ACCESS] = {"accessibility", TR_NOOP("Accessibility"), NULL},
    [SECTION_ASSISTS] = {"assists", TR_NOOP("Assists"), NULL},
    [SECTION_KEYS] = {"keys", TR_NOOP("Keyboard"),
                      "Up to two each, or none. A key is named by its place on a US keyboard."},
    [SECTION_MOUSE_BUTTONS] = {"mouse_buttons", TR_NOOP("Mouse"),
                               "Up to two each, or none: Left, Middle, Right, Back, Forward."},
    [SECTION_PAD_BUTTONS] =
        {"pad_buttons", TR_NOOP("Gamepad"),
         "Up to two each, or none, such as A, Start, D-pad up, Left bumper, Right trigger."},
};

// Each is named in itself, for a player who cannot read the present one.
static const Choice LANGUAGE_CHOICES[] = {
    {LANGUAGE_AUTOMATIC, TR_NOOP("Automatic"), {"auto", "automatic", "system"}},
    {LANGUAGE_ENGLISH, "English", {"en", "en_GB", "en_US", "english"}},
    {LANGUAGE_GERMAN, "Deutsch", {"de", "de_DE", "german", "deutsch"}},
    {LANGUAGE_FRENCH, "Français", {"fr", "fr_FR", "french", "français"}},
    {LANGUAGE_SPANISH, "Español", {"es", "es_ES", "spanish", "español"}},
    {LANGUAGE_PORTUGUESE, "Português (Brasil)", {"pt_BR", "pt", "portuguese", "português"}},
    {LANGUAGE_ITALIAN, "Italiano", {"it", "it_IT", "italian", "italiano"}},
    {LANGUAGE_POLISH, "Polski", {"pl", "pl_PL", "polish", "polski"}},
    {LANGUAGE_TURKISH, "Türkçe", {"tr", "tr_TR", "turkish", "türkçe"}},
    {LANGUAGE_RUSSIAN, "Русский", {"ru", "ru_RU", "russian", "русский"}},
    {LANGUAGE_JAPANESE, "日本語", {"ja", "ja_JP", "japanese", "日本語"}},
    {LANGUAGE_KOREAN, "한국어", {"ko", "ko_KR", "korean", "한국어"}},
    {LANGUAGE_CHINESE, "简体中文", {"zh_CN", "zh", "zh_Hans", "chinese", "简体中文"}},
    {0},
};

static const Choice SPEECH_CHOICES[] = {
    {SPEECH_AUTOMATIC, TR_NOOP("Automatic"), {"auto", "automatic"}},
    {SPEECH_ON, TR_NOOP_IN("switch", "On"), {"on", "yes", "true"}},
    {SPEECH_OFF, TR_NOOP_IN("switch", "Off"), {"off", "no", "false"}},
    {0},
};

static const Choice SWITCH_CHOICES[] = {
    {SWITCH_NONE, TR_NOOP_IN("switch", "Off"), {"off", "no", "false"}},
    {SWITCH_BUTTON, TR_NOOP("Space, Enter or A"), {"on", "button", "yes", "true"}},
    {SWITCH_ANY, TR_NOOP("Also a click or tap"), {"any", "click", "tap"}},
    {0},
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
    {MOUSE_SCALE_CUSTOM, TR_NOOP("Custom yaw"), {"custom"}},
    {MOUSE_SCALE_CM_PER_360, "cm/360", {"cm360", "cm/360", "cm/360°"}},
    {0},
};

static const Choice TILE_NUMBER_CHOICES[] = {
    {TILE_NUMBERS_AUTOMATIC, TR_NOOP("Automatic"), {"auto", "automatic"}},
    {TILE_NUMBERS_ALWAYS, TR_NOOP("Always"), {"on", "always", "yes", "true"}},
    {TILE_NUMBERS_NEVER, TR_NOOP("Never"), {"off", "never", "no", "false"}},
    {0},
};

static const Choice BRIGHT_COLOR_CHOICES[] = {
    {0xFFFFFF, TR_NOOP("White"), {"white"}},
    {0x3CFF5A, TR_NOOP("Green"), {"green"}},
    {0x2EE6F0, TR_NOOP("Cyan"), {"cyan"}},
    {0xFFD633, TR_NOOP("Yellow"), {"yellow"}},
    {0xFF7A2E, TR_NOOP("Orange"), {"orange"}},
    {0xF23434, TR_NOOP("Red"), {"red"}},
    {0xFF4FD8, TR_NOOP("Pink"), {"pink", "magenta"}},
    {0x111111, TR_NOOP("Black"), {"black"}},
    {0},
};

static const Choice WALL_COLOR_CHOICES[] = {
    {0x2F5563, TR_NOOP("Sea"), {"sea"}},
    {0x26324F, TR_NOOP("Night"), {"night"}},
    {0x54466E, TR_NOOP("Dusk"), {"dusk"}},
    {0x2A2C30, TR_NOOP("Charcoal"), {"charcoal"}},
    {0x84888F, TR_NOOP("Grey"), {"grey", "gray"}},
    {0xC9B690, TR_NOOP("Sand"), {"sand"}},
    {0xE8E6DF, TR_NOOP("Chalk"), {"chalk", "white"}},
    {0},
};

static const Choice QUALITY_CHOICES[] = {
    {QUALITY_AUTOMATIC, TR_NOOP("Automatic"), {"auto", "automatic"}},
    {QUALITY_LOW, TR_NOOP("Low"), {"low"}},
    {QUALITY_MEDIUM, TR_NOOP("Medium"), {"medium"}},
    {QUALITY_HIGH, TR_NOOP("High"), {"high"}},
    {0},
};

static const Choice FRAME_CAP_CHOICES[] = {
    {FRAME_CAP_DISPLAY, TR_NOOP("The display’s rate"), {"display", "auto"}},
    {30, "30 Hz", {"30"}},
    {40, "40 Hz", {"40"}},
    {60, "60 Hz", {"60"}},
    {90, "90 Hz", {"90"}},
    {120, "120 Hz", {"120"}},
    {144, "144 Hz", {"144"}},
    {165, "165 Hz", {"165"}},
    {240, "240 Hz", {"240"}},
    {360, "360 Hz", {"360"}},
    {FRAME_CAP_NONE, TR_NOOP_IN("frame cap", "None"), {"none", "off", "0"}},
    {0},
};

static const Choice MOTION_SOURCE_CHOICES[] = {
    {MOTION_OFF, TR_NOOP_IN("switch", "Off"), {"off", "none"}},
    {MOTION_SENSORS, TR_NOOP("Pad or built-in"), {"sensors", "pad", "device"}},
    {MOTION_DSU, TR_NOOP("DSU server"), {"dsu", "cemuhook", "network"}},
    {0},
};

static const Choice MOTION_SLOT_CHOICES[] = {
    {MOTION_ANY_SLOT, TR_NOOP("Automatic"), {"auto", "automatic"}},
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
            label, "0", TR_NOOP("Anticlockwise degrees a second, at rest. Calibrate measures it.") \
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
    {SECTION_GAME, CHOICE(language, LANGUAGE_CHOICES), "language", TR_NOOP("Language"), "auto",
     TR_NOOP("Automatic follows the system. The translations were made by a language model.")},
    {SECTION_GAME, TEXT(SETTING_NAME, player), "name", TR_NOOP("Your name"), "",
     TR_NOOP("Goes beside your new records.")},
    {SECTION_GAME, SLIDER(countdown_seconds, 0.0, 3.0, 0.5, " s"), "countdown",
     TR_NOOP("Resume countdown"), "1.5", TR_NOOP("The time to get ready before a clock runs.")},
    {SECTION_GAME, SLIDER(slow_down_percent, 0.0, 80.0, 5.0, "%"), "aim_slow_down",
     TR_NOOP("Aim slow-down"), "40",
     TR_NOOP("How much sticks, fingers and keys slow over a target. Never the mouse.")},

    {SECTION_VIEW, SLIDER(view.field_of_view, 40.0, 100.0, 1.0, "°"), "field_of_view",
     TR_NOOP("Field of view"), "60",
     TR_NOOP("In degrees, from the top of the picture to the bottom.")},
    {SECTION_VIEW, TOGGLE(view.colour_blind), "colour_blind", TR_NOOP("Colour-blind palette"),
     "off", TR_NOOP("Nothing then depends on telling red from green.")},
    {SECTION_VIEW, TOGGLE(view.reduced_motion), "reduced_motion", TR_NOOP("Reduced motion"), "off",
     TR_NOOP("Stills the scenery, and leaves out confetti, recoil and bounce.")},

    {SECTION_PUZZLES, TOGGLE(puzzles.one_click), "one_click", TR_NOOP("One-click popping"), "off",
     TR_NOOP("The mouse lights a group by pointing at it, and one click pops it.")},
    {SECTION_PUZZLES, CHOICE(puzzles.numbers, TILE_NUMBER_CHOICES), "numbers",
     TR_NOOP("Numbers on tiles"), "auto", TR_NOOP("Automatic shows them where tiles look alike.")},
    {SECTION_PUZZLES, TOGGLE(puzzles.home_marks), "home_marks", TR_NOOP("Mark tiles that are home"),
     "on", TR_NOOP("A small tick on each tile that is in its right place.")},

    {SECTION_CROSSHAIR, TEXT(SETTING_CODE, practice.crosshair.code), "code", TR_NOOP("Code"), "",
     TR_NOOP("Paste one from Valorant or CS2. While there is one, it is the crosshair.")},
    {SECTION_CROSSHAIR, COLOR(practice.crosshair.color, BRIGHT_COLOR_CHOICES), "colour",
     TR_NOOP("Colour"), "white", TR_NOOP("Choose one that the targets and the walls do not have.")},
    {SECTION_CROSSHAIR, SLIDER(practice.crosshair.length, 0.0, 40.0, 1.0, ""), "length",
     TR_NOOP("Line length"), "8", TR_NOOP("Of each of the four lines. 0 leaves them out.")},
    {SECTION_CROSSHAIR, SLIDER(practice.crosshair.thickness, 1.0, 8.0, 1.0, ""), "thickness",
     TR_NOOP("Thickness"), "2", TR_NOOP("Sizes are in pixels at 1920x1080.")},
    {SECTION_CROSSHAIR, SLIDER(practice.crosshair.gap, 0.0, 24.0, 1.0, ""), "gap", TR_NOOP("Gap"),
     "4", TR_NOOP("Between the lines and the middle.")},
    {SECTION_CROSSHAIR, SLIDER(practice.crosshair.dot, 0.0, 16.0, 1.0, ""), "dot", TR_NOOP("Dot"),
     "0", TR_NOOP("The width of a dot in the middle.")},
    {SECTION_CROSSHAIR, SLIDER(practice.crosshair.ring, 0.0, 40.0, 1.0, ""), "ring",
     TR_NOOP("Ring"), "0", TR_NOOP("The radius of a ring around the middle.")},
    {SECTION_CROSSHAIR, TOGGLE(practice.crosshair.outline), "outline", TR_NOOP("Outline"), "on",
     TR_NOOP("A black edge, so that it shows on any colour.")},

    {SECTION_PRACTICE, CHOICE(practice.target_color, BRIGHT_COLOR_CHOICES), "target_colour",
     TR_NOOP("Targets"), "orange", TR_NOOP("The colour of the targets.")},
    {SECTION_PRACTICE, CHOICE(practice.wall_color, WALL_COLOR_CHOICES), "wall_colour",
     TR_NOOP("Walls"), "sea", TR_NOOP("The colour of the room.")},
    {SECTION_PRACTICE, TOGGLE(practice.is_stretched), "stretched", TR_NOOP("Stretched 4:3"), "off",
     TR_NOOP("A 4:3 picture is pulled to the window’s width, so targets look wider.")},
    {SECTION_PRACTICE, TOGGLE(practice.is_set_up), "set_up", TR_NOOP("Set up"), "off",
     TR_NOOP("Turns on once the first visit has asked for your game and sensitivity.")},

    {SECTION_SOUND, SLIDER(sound.master_percent, 0.0, 100.0, 5.0, "%"), "master", TR_NOOP("Volume"),
     "100", TR_NOOP("Everything that you hear.")},
    {SECTION_SOUND, SLIDER(sound.game_percent, 0.0, 100.0, 5.0, "%"), "game", TR_NOOP("Games"),
     "100", TR_NOOP("Shots, hits and jingles.")},
    {SECTION_SOUND, SLIDER(sound.menus_percent, 0.0, 100.0, 5.0, "%"), "menus", TR_NOOP("Menus"),
     "70", TR_NOOP("Buttons and the countdown.")},
    {SECTION_SOUND, SLIDER(sound.music_percent, 0.0, 100.0, 5.0, "%"), "music", TR_NOOP("Music"),
     "70", TR_NOOP("The tunes on the pier, in the gallery and under the sea.")},

    {SECTION_SOUND, TOGGLE(sound.is_mono), "mono", TR_NOOP("Mono sound"), "off",
     TR_NOOP("Both ears hear everything.")},

    {SECTION_DISPLAY, TOGGLE(display.vsync), "vsync", TR_NOOP("Vsync"), "on",
     TR_NOOP("Waits for the display, so that the picture never tears.")},
    {SECTION_DISPLAY, CHOICE(display.frame_cap, FRAME_CAP_CHOICES), "frame_cap",
     TR_NOOP("Frame cap"), "display", TR_NOOP("The most frames to draw. Fewer use less power.")},
    {SECTION_DISPLAY, CHOICE(display.quality, QUALITY_CHOICES), "quality", TR_NOOP("Quality"),
     "auto", TR_NOOP("Automatic is high with a graphics card, and low without.")},
    {SECTION_DISPLAY, SLIDER(display.scene_percent, 25.0, 200.0, 5.0, "%"), "resolution_scale",
     TR_NOOP("3D resolution"), "100",
     TR_NOOP("Lower is easier on a weak graphics card. Text stays sharp.")},
    {SECTION_DISPLAY, SLIDER(display.interface_percent, 60.0, 200.0, 5.0, "%"), "interface_scale",
     TR_NOOP("Interface size"), "100",
     TR_NOOP("Menus and cards. A game’s gauges grow as far as the window has room.")},

    {SECTION_MOUSE, CHOICE(mouse.scale, SCALE_CHOICES), "scale", TR_NOOP("Your game"), "source",
     TR_NOOP("Which game’s sensitivity number you want to use.")},
    {SECTION_MOUSE, NUMBER(mouse.sensitivity, MOUSE_MIN_SENSITIVITY, MOUSE_MAX_SENSITIVITY, ""),
     "sensitivity", TR_NOOP("Sensitivity"), "2.5",
     TR_NOOP("As typed in that game. With cm/360, centimetres for a whole turn.")},
    {SECTION_MOUSE, INTEGER(mouse.dpi, 50.0, 100000.0, ""), "dpi", TR_NOOP("DPI"), "800",
     TR_NOOP("The mouse’s counts to the inch.")},
    {SECTION_MOUSE, NUMBER(mouse.yaw, 0.00001, 10.0, "°"), "yaw", TR_NOOP("Custom yaw"), "0.022",
     TR_NOOP("With the custom scale, degrees a count at sensitivity 1.")},
    {SECTION_MOUSE, TOGGLE(mouse.invert), "invert", TR_NOOP("Invert"), "off",
     TR_NOOP("Push the mouse away to look down.")},

    {SECTION_PAD, SLIDER(pad.sensitivity_percent, 20.0, 300.0, 10.0, "%"), "sensitivity",
     TR_NOOP("Sensitivity"), "100", TR_NOOP("How fast the right stick turns.")},
    {SECTION_PAD, SLIDER(pad.inner_dead_zone_percent, 0.0, 50.0, 1.0, "%"), "inner_dead_zone",
     TR_NOOP("Inner dead zone"), "15", TR_NOOP("Raise it if you drift with the sticks at rest.")},
    {SECTION_PAD, SLIDER(pad.outer_dead_zone_percent, 0.0, 30.0, 1.0, "%"), "outer_dead_zone",
     TR_NOOP("Outer dead zone"), "10", TR_NOOP("Raise it if the sticks never reach full speed.")},
    {SECTION_PAD, TOGGLE(pad.invert), "invert", TR_NOOP("Invert"), "off",
     TR_NOOP("Push the stick up to look down.")},
    {SECTION_PAD, TOGGLE(pad.rumble), "rumble", TR_NOOP("Rumble"), "on",
     TR_NOOP("Feel each shot and hit.")},

    {SECTION_TOUCH, SLIDER(touch.sensitivity_percent, 20.0, 300.0, 10.0, "%"), "sensitivity",
     TR_NOOP("Sensitivity"), "100", TR_NOOP("How far a drag turns.")},
    {SECTION_TOUCH, TOGGLE(touch.invert), "invert", TR_NOOP("Invert"), "off",
     TR_NOOP("Drag up to look down.")},
    {SECTION_TOUCH, TOGGLE(touch.left_handed), "left_handed", TR_NOOP("Left-handed"), "off",
     TR_NOOP("Fire on the left, and walk on the right.")},

    {SECTION_MOTION, CHOICE(motion.source, MOTION_SOURCE_CHOICES), "source", TR_NOOP("Motion from"),
     "off", TR_NOOP("The gyroscope that aims, and the accelerometer that steers.")},
    {SECTION_MOTION, TEXT(SETTING_ADDRESS, motion.server), "server", TR_NOOP("Server"), "",
     TR_NOOP("The address that the DSU app shows. The usual port is 26760.")},
    {SECTION_MOTION, CHOICE(motion.slot, MOTION_SLOT_CHOICES), "slot", TR_NOOP("Server’s slot"),
     "auto", TR_NOOP("Automatic takes the first device that has a gyroscope.")},

    {SECTION_GYRO, TOGGLE(motion.gyro.aims), "aiming", TR_NOOP("Aim by turning"), "off",
     TR_NOOP("Turn the device to turn the view.")},
    {SECTION_GYRO, NUMBER(motion.gyro.sensitivity, 0.05, 20.0, ""), "sensitivity",
     TR_NOOP("Sensitivity"), "1",
     TR_NOOP("Degrees that the view turns for each degree of the device.")},
    {SECTION_GYRO, TOGGLE(motion.gyro.invert), "invert", TR_NOOP("Invert"), "off",
     TR_NOOP("Tip the device up to look down.")},
    {SECTION_GYRO, SLIDER(motion.gyro.smoothed_below, 0.0, 20.0, 1.0, "°/s"), "smoothing",
     TR_NOOP("Smooth below"), "4",
     TR_NOOP("Steadies turning slower than this. Faster turning is never delayed.")},
    DRIFT(0, "drift_x", TR_NOOP("Drift about X")),
    DRIFT(1, "drift_y", TR_NOOP("Drift about Y")),
    DRIFT(2, "drift_z", TR_NOOP("Drift about Z")),

    {SECTION_TILT, TOGGLE(motion.tilt.steers), "steering", TR_NOOP("Steer by tilting"), "off",
     TR_NOOP("In a maze. Level is how you hold the device when play starts.")},
    {SECTION_TILT, SLIDER(motion.tilt.degrees, 4.0, 30.0, 1.0, "°"), "angle",
     TR_NOOP("Tilt needed"), "12", TR_NOOP("How far to tilt before it steers.")},

    {SECTION_ACCESS, TOGGLE(access.has_high_contrast), "high_contrast", TR_NOOP("High contrast"),
     "off", TR_NOOP("Bright text and outlines, on solid black panels.")},
    {SECTION_ACCESS, CHOICE(access.speech, SPEECH_CHOICES), "speech", TR_NOOP("Speech"), "auto",
     TR_NOOP("Reads the menus, results and puzzles aloud. F2 turns it on or off, and F1 repeats.")},
    {SECTION_ACCESS, TOGGLE(access.shows_captions), "captions", TR_NOOP("Sound captions"), "off",
     TR_NOOP("Names the sounds that matter in play, and points to where they come from.")},
    {SECTION_ACCESS, CHOICE(access.scanning, SWITCH_CHOICES), "one_switch",
     TR_NOOP("One-switch scanning"), "off",
     TR_NOOP("In the menus and puzzles, the focus moves by itself and one press chooses.")},
    {SECTION_ACCESS, SLIDER(access.scan_seconds, 0.5, 5.0, 0.25, " s"), "scan_time",
     TR_NOOP("Scanning step"), "1.25", TR_NOOP("How long the focus stays on each thing.")},

    {SECTION_ASSISTS, SLIDER(assists.speed_percent, 50.0, 100.0, 5.0, "%"), "game_speed",
     TR_NOOP("Game speed"), "100", TR_NOOP("Slows the gallery, the range and the maze.")},
    {SECTION_ASSISTS, TOGGLE(assists.has_no_time_limit), "no_time_limit", TR_NOOP("No time limit"),
     "off", TR_NOOP("Running out of time never makes you lose a level.")},
    {SECTION_ASSISTS, SLIDER(assists.target_percent, 100.0, 200.0, 10.0, "%"), "target_size",
     TR_NOOP("Target size"), "100", TR_NOOP("Larger targets, in the gallery and the range.")},
    {SECTION_ASSISTS, SLIDER(assists.aim_degrees, 0.0, 10.0, 0.5, "°"), "aim_assist",
     TR_NOOP("Aim assist"), "0",
     TR_NOOP("A shot that would miss by up to this angle finds its target.")},
    {SECTION_ASSISTS, TOGGLE(assists.fires_by_itself), "auto_fire", TR_NOOP("Automatic fire"),
     "off", TR_NOOP("Fires for you whenever you aim at a target.")},
    {SECTION_ASSISTS, TOGGLE(toggles_holds), "toggle_holds", TR_NOOP("Toggle every hold"), "off",
     TR_NOOP("Press once to walk, turn or keep firing, and again to stop.")},

    CONTROL(ACTION_FIRE, "fire", TR_NOOP("Fire"), "Space", "Left", "Right trigger, Right bumper"),
    CONTROL(ACTION_FORWARD, "forward", TR_NOOP("Walk forward"), "W", "Right", "D-pad up"),
    CONTROL(ACTION_LEFT, "left", TR_NOOP("Walk left"), "A", "none", "D-pad left"),
    CONTROL(ACTION_BACK, "back", TR_NOOP("Walk back"), "S", "Back", "D-pad down"),
    CONTROL(ACTION_RIGHT, "right", TR_NOOP("Walk right"), "D", "none", "D-pad right"),
    CONTROL(ACTION_LOOK_UP, "look_up", TR_NOOP("Look up"), "Up", "none", "none"),
    CONTROL(ACTION_LOOK_LEFT, "look_left", TR_NOOP("Look left"), "Left", "none", "none"),
    CONTROL(ACTION_LOOK_DOWN, "look_down", TR_NOOP("Look down"), "Down", "none", "none"),
    CONTROL(ACTION_LOOK_RIGHT, "look_right", TR_NOOP("Look right"), "Right", "none", "none"),
    CONTROL(ACTION_MOTION_OFF, "motion_off", TR_NOOP("Hold motion off"), "Left Shift", "Forward",
            "Left bumper"),
    CONTROL(ACTION_PAUSE, "pause", TR_NOOP("Pause"), "P", "Middle", "Start"),
    CONTROL(ACTION_UNDO, "undo", TR_NOOP("Undo"), "Z, Backspace", "Back", "Left bumper"),
    CONTROL(ACTION_REDO, "redo", TR_NOOP("Redo"), "X, Y", "Forward", "Right bumper"),
    CONTROL(ACTION_HINT, "hint", TR_NOOP("Hint"), "H", "none", "Y"),
    CONTROL(ACTION_SHOW, "show_me", TR_NOOP("Show me"), "G", "none", "Right trigger"),
    CONTROL(ACTION_PEEK, "peek", TR_NOOP("Peek"), "C", "none", "X"),
    CONTROL(ACTION_RETRY, "retry", TR_NOOP("Retry"), "R", "none", "Back"),
    CONTROL(ACTION_NEW_GAME, "new_game", TR_NOOP("New game"), "N", "none", "Left trigger"),
};

const size_t SETTING_COUNT = COUNT_OF(SETTINGS);
