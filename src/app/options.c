#include "options.h"

#include "names.h"
#include "registry.h"

#include "boardwalk/core/deal.h"
#include "boardwalk/core/memory.h"

#include <ctype.h>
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

static Phrase describe_file_flag(const OwnFiles *files) {
    if (files->takes_names) {
        return phrase("; --%s NAME|FILE plays that %s", files->noun, files->noun);
    }
    return files->noun != NULL
               ? phrase("; --%s FILE plays a %s of your own", files->noun, files->noun)
               : (Phrase){0};
}

void options_print_help(FILE *stream) {
    fputs(
        "Usage: boardwalk [GAME] [OPTION...]      play, from where you left off\n"
        "       boardwalk status [--data-dir DIR]  print what is saved, as JSON\n"
        "       boardwalk displays                 list each display and its screen styles\n"
        "       boardwalk replay FILE [--verify]   watch a replay, or check it\n"
        "       boardwalk check-map FILE           print what a map holds, as JSON\n"
        "       boardwalk solve TILE...            solve a sliding puzzle, given row by row with\n"
        "                                          0 for the gap; with -, a board a line from "
        "stdin\n"
        "       boardwalk benchmark [--size WxH]   print frame times, as a table\n"
        "\nGames:\n",
        stream);
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        fprintf(stream, "  %-20s %s%s\n", (*game)->rules->id, (*game)->title,
                describe_file_flag(&(*game)->own_files).text);
    }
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

static Phrase file_flag(const Game *game) {
    return game->own_files.noun != NULL ? phrase("--%s", game->own_files.noun) : (Phrase){0};
}

static const Game *game_with_flag(const char *name) {
    const Game *const *game = GAMES;
    while (*game != NULL && strcmp(file_flag(*game).text, name) != 0) {
        game++;
    }
    return *game;
}

// Takes "--name value" or "--name=value", and steps `*at` on to the last argument used.
static bool parse_flag(int argc, const char *const *argv, int *at, Options *options, Error *error) {
    const char *argument = strcmp(argv[*at], "-h") == 0 ? FLAGS[FLAG_HELP].name : argv[*at];
    const size_t name_length = strcspn(argument, "=");
    const Phrase name = phrase("%.*s", (int)name_length, argument);
    const Game *file_game = game_with_flag(name.text);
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
    if (file_game != NULL) {
        options->file = value;
        options->file_game = file_game;
    }
    return (file_game != NULL ? value[0] != '\0' : apply_flag(options, flag, value)) ||
           error_set(error, "%s needs %s, not \"%s\"", text->name, text->expected, value);
}

static bool parse_word(const char *word, Options *options, Error *error) {
    static const char *const VERBS[] = {[VERB_STATUS] = "status", [VERB_DISPLAYS] = "displays",
                                        [VERB_REPLAY] = "replay", [VERB_CHECK_MAP] = "check-map",
                                        [VERB_SOLVE] = "solve",   [VERB_BENCHMARK] = "benchmark"};
    for (Verb verb = VERB_STATUS; verb < COUNT_OF(VERBS); verb++) {
        if (text_matches(word, VERBS[verb])) {
            options->verb = verb;
            return true;
        }
    }
    options->game = registry_find(word);
    return options->game != NULL ||
           error_set(error, "there is no game or command called \"%s\"", word);
}

// A dash alone, or one before a number, is no option.
static bool belongs_to_board(const char *word, const char *argument) {
    return word != NULL && text_matches(word, "solve") &&
           (argument[0] != '-' || argument[1] == '\0' || isdigit((unsigned char)argument[1]));
}

static bool check_board(Options *options, Error *error) {
    options->reads_stdin = strcmp(options->board, "- ") == 0;
    if (BOARD_SOLVER->is_blank(options->board)) {
        return error_set(error, "solve needs a board's tiles, or - to read boards from stdin");
    }
    return options->reads_stdin || BOARD_SOLVER->is_board(options->board, error);
}

static bool check_game_id(const Options *options, Error *error) {
    if (options->game == NULL || options->game->rules->picks == NULL) {
        return error_set(error, "--game-id goes with the name of a puzzle");
    }
    if (options->has_seed) {
        return error_set(error, "--seed and --game-id cannot both be given");
    }
    return deal_from_id(options->game->rules, options->game_id, &(Deal){0}, error);
}

static bool check_operands(Options *options, Error *error) {
    if (options->verb == VERB_CHECK_MAP && options->file == NULL) {
        return error_set(error, "check-map needs a file");
    }
    if (options->verb == VERB_SOLVE && !check_board(options, error)) {
        return false;
    }
    if (options->verb == VERB_REPLAY) {
        return options->file != NULL || error_set(error, "replay needs a file");
    }
    return !options->verify || error_set(error, "--verify goes with replay FILE");
}

bool options_parse(int argc, const char *const *argv, Options *options, Error *error) {
    *options = (Options){.window.vsync = true};
    const char *word = NULL;
    for (int at = 1; at < argc; at++) {
        if (belongs_to_board(word, argv[at])) {
            text_append(options->board, sizeof options->board, "%s ", argv[at]);
        } else if (argv[at][0] == '-') {
            if (!parse_flag(argc, argv, &at, options, error)) {
                return false;
            }
        } else if (word != NULL &&
                   (text_matches(word, "replay") || text_matches(word, "check-map")) &&
                   options->file == NULL) {
            options->file = argv[at];
        } else if (word != NULL) {
            return error_set(error, "\"%s\" cannot follow \"%s\"", argv[at], word);
        } else {
            word = argv[at];
        }
    }
    if (options->verb != VERB_PLAY) {
        return true;
    }
    if (word != NULL && !parse_word(word, options, error)) {
        return false;
    }
    if (options->file_game != NULL) {
        if (word != NULL && options->game != options->file_game) {
            return error_set(error, "%s goes with %s, not with %s",
                             file_flag(options->file_game).text, options->file_game->rules->id,
                             word);
        }
        options->game = options->file_game;
        if (options->game->own_files.takes_names && !names_resolve(options, error)) {
            return false;
        }
    }
    if (options->game_id != NULL && !check_game_id(options, error)) {
        return false;
    }
    return check_operands(options, error);
}
