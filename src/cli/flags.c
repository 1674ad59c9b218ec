#include "flags.h"

#include "boardwalk/games/registry.h"

#include <string.h>

enum {
    SMALLEST_SIDE = 64,
    LARGEST_SIDE = LARGEST_WINDOW_SIDE,
    LAST_DISPLAY = 63,
};

typedef enum Flag {
    FLAG_DATA_DIR,
    FLAG_SEED,
    FLAG_GAME_ID,
    FLAG_SIZE,
    FLAG_WINDOWED,
    FLAG_FULLSCREEN,
    FLAG_DISPLAY,
    FLAG_QUALITY,
    FLAG_NO_VSYNC,
    FLAG_MOTION,
    FLAG_VERIFY,
    FLAG_VERBOSE,
    FLAG_VERSION,
    FLAG_HELP,
    FLAG_COUNT,
} Flag;

// What the program was asked to do, as a bit.
enum {
    FOR_PLAY = 1 << VERB_PLAY,
    FOR_STATUS = 1 << VERB_STATUS,
    FOR_WATCHING = 1 << VERB_REPLAY,
    FOR_BENCHMARK = 1 << VERB_BENCHMARK,
    FOR_VERIFYING = 1 << (VERB_VERSION + 1),
    FOR_WINDOWS = FOR_PLAY | FOR_WATCHING | FOR_BENCHMARK,
};

static const uint32_t APPLIES[FLAG_COUNT] = {
    [FLAG_DATA_DIR] = FOR_WINDOWS | FOR_STATUS,
    [FLAG_SEED] = FOR_PLAY,
    [FLAG_GAME_ID] = FOR_PLAY,
    [FLAG_SIZE] = FOR_WINDOWS,
    [FLAG_WINDOWED] = FOR_WINDOWS,
    [FLAG_FULLSCREEN] = FOR_WINDOWS,
    [FLAG_DISPLAY] = FOR_WINDOWS,
    [FLAG_QUALITY] = FOR_WINDOWS,
    [FLAG_NO_VSYNC] = FOR_WINDOWS,
    [FLAG_MOTION] = FOR_PLAY,
    [FLAG_VERIFY] = FOR_VERIFYING,
    [FLAG_VERBOSE] = FOR_PLAY | FOR_WATCHING,
};

typedef struct FlagText {
    const char *name;
    const char *value; // NULL if it takes none.
    const char *expected;
    const char *help;
} FlagText;

static const FlagText FLAGS[FLAG_COUNT] = {
    [FLAG_DATA_DIR] = {"--data-dir", "DIR", "a folder", "keep settings and saves in this folder"},
    [FLAG_SEED] = {"--seed", "N", "a whole number, 0 or more",
                   "play the game that this number deals"},
    [FLAG_GAME_ID] = {"--game-id", "ID", "a game id", "play the puzzle that has this id"},
    [FLAG_SIZE] = {"--size", "WxH", "a size such as 1280x720, from 64 to 16384 a side",
                   "the window's size, in points"},
    [FLAG_WINDOWED] = {"--windowed", NULL, NULL, "open in a window"},
    [FLAG_FULLSCREEN] = {"--fullscreen", NULL, NULL, "open in borderless fullscreen"},
    [FLAG_DISPLAY] = {"--display", "N", "a display's number, from 0",
                      "open on this display; the first is 0"},
    [FLAG_QUALITY] = {"--quality", "LEVEL", "low, medium or high",
                      "low, medium or high; by default, high on a GPU"},
    [FLAG_NO_VSYNC] = {"--no-vsync", NULL, NULL, "draw as fast as possible"},
    [FLAG_MOTION] = {"--motion", "HOST[:PORT]", ADDRESS_FORMS,
                     "aim and steer by the motion from this DSU server"},
    [FLAG_VERIFY] = {"--verify", NULL, NULL, "check a replay without a window"},
    [FLAG_VERBOSE] = {"--verbose", NULL, NULL, "print each change of phase on stderr"},
    [FLAG_VERSION] = {"--version", NULL, NULL, "print the version"},
    [FLAG_HELP] = {"--help", NULL, NULL, "print this"},
};

void flags_print_help(FILE *stream) {
    fputs("\nOptions, which hold for one run:\n", stream);
    for (const FlagText *flag = FLAGS; flag < FLAGS + FLAG_COUNT; flag++) {
        fprintf(stream, "  %-20s %s\n",
                phrase("%s %s", flag->name, flag->value != NULL ? flag->value : "").text,
                flag->help);
    }
}

static bool parse_between(const char *text, uint64_t min, uint64_t max, int32_t *number) {
    uint64_t value = 0;
    const bool valid = text_to_u64(text, &value) && value >= min && value <= max;
    *number = valid ? (int32_t)value : 0;
    return valid;
}

static bool parse_size(const char *text, WindowRequest *window) {
    const size_t width_length = strcspn(text, "xX");
    return text[width_length] != '\0' &&
           parse_between(phrase("%.*s", (int)width_length, text).text, SMALLEST_SIDE, LARGEST_SIDE,
                         &window->width) &&
           parse_between(text + width_length + 1, SMALLEST_SIDE, LARGEST_SIDE, &window->height);
}

static bool parse_quality(const char *text, Quality *quality) {
    for (*quality = 0; *quality < QUALITY_COUNT; (*quality)++) {
        if (text_matches(text, QUALITY_NAMES[*quality])) {
            return true;
        }
    }
    return false;
}

static bool apply_flag(Options *options, Flag flag, const char *value) {
    switch (flag) {
    case FLAG_DATA_DIR:
        options->data_folder = value;
        return value[0] != '\0';
    case FLAG_SEED:
        options->has_seed = true;
        return text_to_u64(value, &options->seed);
    case FLAG_GAME_ID:
        options->game_id = value;
        return true;
    case FLAG_SIZE:
        return parse_size(value, &options->window);
    case FLAG_WINDOWED:
    case FLAG_FULLSCREEN:
        options->window.has_mode = true;
        options->window.mode = flag == FLAG_FULLSCREEN ? WINDOW_BORDERLESS : WINDOW_WINDOWED;
        return true;
    case FLAG_DISPLAY:
        options->window.has_display = true;
        return parse_between(value, 0, LAST_DISPLAY, &options->window.display);
    case FLAG_QUALITY:
        options->has_quality = true;
        return parse_quality(value, &options->quality);
    case FLAG_NO_VSYNC:
        options->window.vsync = false;
        return true;
    case FLAG_MOTION:
        options->motion_server = value;
        return address_parse(value, &(Address){0});
    case FLAG_VERIFY:
        options->verify = true;
        return true;
    case FLAG_VERBOSE:
        options->verbose = true;
        return true;
    default:
        options->verb = flag == FLAG_VERSION ? VERB_VERSION : VERB_HELP;
        return true;
    }
}

Phrase flag_for_files(const Game *game) {
    return game->info->custom_files.noun != NULL ? phrase("--%s", game->info->custom_files.noun)
                                                 : (Phrase){0};
}

// Its place in GAMES, or that of the NULL at their end.
static uint32_t game_with_flag(const char *name) {
    uint32_t game = 0;
    while (GAMES[game] != NULL && strcmp(flag_for_files(GAMES[game]).text, name) != 0) {
        game++;
    }
    return game;
}

// In Options.flags_given, the games' own flags follow those of the table.
static bool is_given(const Options *options, uint32_t flag) {
    return (options->flags_given & (1U << flag)) != 0;
}

void flags_warn_of_unused(const Options *options, const char *command, Warnings warnings) {
    const uint32_t use = options->verify ? FOR_VERIFYING : 1U << options->verb;
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        if (is_given(options, flag) && (APPLIES[flag] & use) == 0) {
            warn(warnings, "%s does not apply to %s, and is ignored", FLAGS[flag].name, command);
        }
    }
    for (uint32_t game = 0; GAMES[game] != NULL; game++) {
        if (is_given(options, FLAG_COUNT + game) &&
            (use != FOR_PLAY || GAMES[game] != options->game)) {
            warn(warnings, "%s does not apply to %s, and is ignored",
                 flag_for_files(GAMES[game]).text, command);
        }
    }
}

bool flags_parse(int argc, const char *const *argv, int *at, Options *options, Error *error) {
    const char *argument = strcmp(argv[*at], "-h") == 0 ? FLAGS[FLAG_HELP].name : argv[*at];
    const size_t name_length = strcspn(argument, "=");
    const Phrase name = phrase("%.*s", (int)name_length, argument);
    const uint32_t game = game_with_flag(name.text);
    const Game *file_game = GAMES[game];
    Flag flag = 0;
    while (flag < FLAG_COUNT && strcmp(name.text, FLAGS[flag].name) != 0) {
        flag++;
    }
    if (flag == FLAG_COUNT && file_game == NULL) {
        return error_set(error, "there is no option %s", argument);
    }
    const FlagText *text =
        file_game != NULL ? &(FlagText){name.text, "FILE", "a file", NULL} : &FLAGS[flag];
    const char *value = "";
    if (argument[name_length] == '=') {
        if (text->value == NULL) {
            return error_set(error, "%s takes no value", text->name);
        }
        value = argument + name_length + 1;
    } else if (text->value != NULL) {
        if (*at + 1 == argc) {
            return error_set(error, "%s needs %s", text->name, text->expected);
        }
        value = argv[++*at];
    }
    options->flags_given |= 1U << (file_game != NULL ? FLAG_COUNT + game : flag);
    if (file_game != NULL) {
        options->file = value;
        options->file_game = file_game;
    }
    return (file_game != NULL ? value[0] != '\0' : apply_flag(options, flag, value)) ||
           error_set(error, "%s needs %s, not \"%s\"", text->name, text->expected, value);
}
