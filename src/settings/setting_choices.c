#include "setting_choices.h"

_Static_assert(sizeof(MouseScale) == sizeof(int32_t), "a choice is stored as an int32_t");

const Choice SCALE_CHOICES[] = {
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

const Choice TILE_NUMBER_CHOICES[] = {
    {TILE_NUMBERS_AUTOMATIC, "Automatic", {"auto", "automatic"}},
    {TILE_NUMBERS_ALWAYS, "Always", {"on", "always", "yes", "true"}},
    {TILE_NUMBERS_NEVER, "Never", {"off", "never", "no", "false"}},
    {0},
};

const Choice BRIGHT_COLOR_CHOICES[] = {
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

const Choice WALL_COLOR_CHOICES[] = {
    {0x2F5563, "Sea", {"sea"}},
    {0x26324F, "Night", {"night"}},
    {0x54466E, "Dusk", {"dusk"}},
    {0x2A2C30, "Charcoal", {"charcoal"}},
    {0x84888F, "Grey", {"grey", "gray"}},
    {0xC9B690, "Sand", {"sand"}},
    {0xE8E6DF, "Chalk", {"chalk", "white"}},
    {0},
};

const Choice QUALITY_CHOICES[] = {
    {QUALITY_AUTOMATIC, "Automatic", {"auto", "automatic"}},
    {QUALITY_LOW, "Low", {"low"}},
    {QUALITY_MEDIUM, "Medium", {"medium"}},
    {QUALITY_HIGH, "High", {"high"}},
    {0},
};

const Choice FRAME_CAP_CHOICES[] = {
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

const Choice MOTION_SOURCE_CHOICES[] = {
    {MOTION_OFF, "Off", {"off", "none"}},
    {MOTION_SENSORS, "Pad or built-in", {"sensors", "pad", "device"}},
    {MOTION_DSU, "DSU server", {"dsu", "cemuhook", "network"}},
    {0},
};

const Choice MOTION_SLOT_CHOICES[] = {
    {MOTION_ANY_SLOT, "Automatic", {"auto", "automatic"}},
    {1, "1", {"1"}},
    {2, "2", {"2"}},
    {3, "3", {"3"}},
    {4, "4", {"4"}},
    {0},
};
