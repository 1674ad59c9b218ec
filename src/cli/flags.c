#include "flags.h"

#include "boardwalk/games/registry.h"

#include <string.h>

#define IGNORED "%s does not apply to %s, and is ignored"

enum {
    SMALLEST_SIDE = 64,
    LAST_DISPLAY = 63,
    // Sets of commands.
    FOR_PLAY = 1 << VERB_PLAY,
    FOR_SHELL = FOR_PLAY | 1 << VERB_REPLAY,
    FOR_WINDOW = FOR_SHELL | 1 << VERB_BENCHMARK,
};

typedef struct Option {
    const char *name;
    const char *help;
    uint32_t commands; // Those that it applies to. The others ignore it, with a warning.
    // An option has either `set`, or a value and all three fields after that.
    void (*set)(Options *options);
    bool (*parse)(Options *options, const char *value);
    const char *placeholder; // For the value, in the help.
    const char *expected;    // Describes a valid value, in an error.
} Option;

static bool parse_between(const char *text, uint64_t min, uint64_t max, int32_t *number) {
    uint64_t value = 0;
    const bool valid = text_to_u64(text, &value) && value >= min && value <= max;
    *number = valid ? (int32_t)value : 0;
    return valid;
}

static bool parse_data_folder(Options *options, const char *value) {
    options->data_folder = value;
    return value[0] != '\0';
}

static bool parse_file(Options *options, const char *value) {
    options->file = value;
    return value[0] != '\0';
}

static bool parse_seed(Options *options, const char *value) {
    options->has_seed = true;
    return text_to_u64(value, &options->seed);
}

// It is checked later, once the game is known.
static bool parse_game_id(Options *options, const char *value) {
    options->game_id = value;
    return true;
}

static bool parse_size(Options *options, const char *value) {
    WindowRequest *window = &options->window;
    const size_t length = strcspn(value, "xX");
    return value[length] != '\0' &&
           parse_between(phrase("%.*s", (int)length, value).text, SMALLEST_SIDE,
                         LARGEST_WINDOW_SIDE, &window->width) &&
           parse_between(value + length + 1, SMALLEST_SIDE, LARGEST_WINDOW_SIDE, &window->height);
}

static bool parse_display(Options *options, const char *value) {
    options->window.has_display = true;
    return parse_between(value, 0, LAST_DISPLAY, &options->window.display);
}

static bool parse_quality(Options *options, const char *value) {
    options->has_quality = true;
    for (Quality quality = 0; quality < QUALITY_COUNT; quality++) {
        if (text_matches(value, QUALITY_NAMES[quality])) {
            options->quality = quality;
            return true;
        }
    }
    return false;
}

static bool parse_motion(Options *options, const char *value) {
    options->motion_server = value;
    return address_parse(value, &(Address){0});
}

static void set_windowed(Options *options) {
    options->window.has_mode = true;
    options->window.mode = WINDOW_WINDOWED;
}

static void set_fullscreen(Options *options) {
    options->window.has_mode = true;
    options->window.mode = WINDOW_BORDERLESS;
}

static void set_no_vsync(Options *options) {
    options->window.vsync = false;
}

static void set_verify(Options *options) {
    options->verify = true;
}

static void set_verbose(Options *options) {
    options->verbose = true;
}

static void set_version(Options *options) {
    options->verb = VERB_VERSION;
}

static void set_help(Options *options) {
    options->verb = VERB_HELP;
}

static const Option OPTIONS[] = {
    {"--data-dir", "keep settings and saves in this folder", FOR_WINDOW | 1 << VERB_STATUS,
     .parse = parse_data_folder, "DIR", "a folder"},
    {"--seed", "play the game that this number deals", FOR_PLAY, .parse = parse_seed, "N",
     "a whole number, 0 or more"},
    {"--game-id", "play the puzzle that has this id", FOR_PLAY, .parse = parse_game_id, "ID",
     "a game id"},
    {"--size", "the window's size, in points", FOR_WINDOW, .parse = parse_size, "WxH",
     "a size such as 1280x720, from 64 to 16384 a side"},
    {"--windowed", "open in a window", FOR_WINDOW, .set = set_windowed},
    {"--fullscreen", "open in borderless fullscreen", FOR_WINDOW, .set = set_fullscreen},
    {"--display", "open on this display; the first is 0", FOR_WINDOW, .parse = parse_display, "N",
     "a display's number, from 0"},
    {"--quality", "low, medium or high; by default, high on a GPU", FOR_WINDOW,
     .parse = parse_quality, "LEVEL", "low, medium or high"},
    {"--no-vsync", "draw as fast as possible", FOR_WINDOW, .set = set_no_vsync},
    {"--motion", "aim and steer by the motion from this DSU server", FOR_PLAY,
     .parse = parse_motion, "HOST[:PORT]", ADDRESS_FORMS},
    {"--verify", "check a replay without a window", 1 << VERB_VERIFY, .set = set_verify},
    {"--verbose", "print each change of phase on stderr", FOR_SHELL, .set = set_verbose},
    {"--version", "print the version", .set = set_version},
    {"--help", "print this", .set = set_help},
};

// Each game that plays custom files has one of these, named by flag_for_files().
static const Option FILE_OPTION = {.parse = parse_file, .expected = "a file"};

void flags_print_help(void) {
    for (const Option *option = OPTIONS; option < OPTIONS + COUNT_OF(OPTIONS); option++) {
        const char *value = option->parse != NULL ? option->placeholder : "";
        printf("  %-20s %s\n", phrase("%s %s", option->name, value).text, option->help);
    }
}

Phrase flag_for_files(const Game *game) {
    const char *noun = game->info->custom_files.noun;
    return noun != NULL ? phrase("--%s", noun) : (Phrase){0};
}

// Also notes that it was given. NULL if there is none.
static const Option *find_option(Options *options, const char *name) {
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        if (strcmp(name, OPTIONS[i].name) == 0) {
            options->flags_given |= 1U << i;
            return &OPTIONS[i];
        }
    }
    for (size_t i = 0; GAMES[i] != NULL; i++) {
        if (strcmp(name, flag_for_files(GAMES[i]).text) == 0) {
            options->file_options_given |= 1U << i;
            options->file_game = GAMES[i];
            return &FILE_OPTION;
        }
    }
    return NULL;
}

bool flags_parse(int argc, const char *const *argv, int *at, Options *options, Error *error) {
    const char *argument = strcmp(argv[*at], "-h") == 0 ? "--help" : argv[*at];
    const char *equals = strchr(argument, '=');
    const Phrase name = phrase("%.*s", (int)strcspn(argument, "="), argument);
    const Option *option = find_option(options, name.text);
    if (option == NULL) {
        return error_set(error, "there is no option %s", argument);
    }
    if (option->set != NULL) {
        option->set(options);
        return equals == NULL || error_set(error, "%s takes no value", name.text);
    }
    if (equals == NULL && *at + 1 == argc) {
        return error_set(error, "%s needs %s", name.text, option->expected);
    }
    const char *value = equals != NULL ? equals + 1 : argv[++*at];
    return option->parse(options, value) ||
           error_set(error, "%s needs %s, not \"%s\"", name.text, option->expected, value);
}

void flags_warn_of_unused(const Options *options, const char *command, Warnings warnings) {
    for (size_t i = 0; i < COUNT_OF(OPTIONS); i++) {
        if ((options->flags_given & 1U << i) != 0 &&
            (OPTIONS[i].commands & 1U << options->verb) == 0) {
            warn(warnings, IGNORED, OPTIONS[i].name, command);
        }
    }
    for (size_t i = 0; GAMES[i] != NULL; i++) {
        if ((options->file_options_given & 1U << i) != 0 &&
            (options->verb != VERB_PLAY || GAMES[i] != options->game)) {
            warn(warnings, IGNORED, flag_for_files(GAMES[i]).text, command);
        }
    }
}
