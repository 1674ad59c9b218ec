#include "options.h"

#include "boardwalk/games/registry.h"
#include "flags.h"
#include "names.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/sim/game_setup.h"

#include <ctype.h>
#include <string.h>

static const char *const VERBS[] = {
    [VERB_STATUS] = "status",       [VERB_DISPLAYS] = "displays", [VERB_REPLAY] = "replay",
    [VERB_CHECK_MAP] = "check-map", [VERB_SOLVE] = "solve",       [VERB_BENCHMARK] = "benchmark"};

static Phrase describe_file_flag(const CustomFiles *files) {
    if (files->takes_names) {
        return phrase("; --%s NAME|FILE plays that %s", files->noun, files->noun);
    }
    return files->noun != NULL
               ? phrase("; --%s FILE plays a %s of your own", files->noun, files->noun)
               : (Phrase){0};
}

void options_print_help(FILE *stream) {
    fputs(
        "Usage: boardwalk [GAME] [OPTION...]       play, from where you left off\n"
        "       boardwalk status [--data-dir DIR]  print what is saved, as JSON\n"
        "       boardwalk displays                 list each display and its screen styles\n"
        "       boardwalk replay FILE [--verify]   watch a replay, or check it\n"
        "       boardwalk check-map FILE           print what a map holds, as JSON\n"
        "       boardwalk solve TILE...            solve a sliding puzzle, given row by row with\n"
        "                                          0 for the gap; with -, a board a line from "
        "stdin\n"
        "       boardwalk benchmark [GAME]         print frame times, as a table; it takes\n"
        "                                          --size and --quality\n"
        "\nGames:\n",
        stream);
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        fprintf(stream, "  %-20s %s%s\n", (*game)->rules->id, (*game)->info->title,
                describe_file_flag(&(*game)->info->custom_files).text);
    }
    flags_print_help(stream);
}

static bool parse_word(const char *word, Options *options, Error *error) {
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
    if (options->game == NULL || options->game->rules->options == NULL) {
        return error_set(error, "--game-id goes with the name of a puzzle");
    }
    if (options->has_seed) {
        return error_set(error, "--seed and --game-id cannot both be given");
    }
    return game_setup_from_id(options->game->rules, options->game_id, &(GameSetup){0}, error);
}

static bool take_benchmarks_game(const char *id, Options *options, Error *error) {
    options->game = registry_find(id);
    return options->game != NULL || error_set(error, "there is no game called \"%s\"", id);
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

static bool take_file_game(const char *word, Options *options, Error *error) {
    const Game *game = options->file_game;
    if (word != NULL && options->game != game) {
        return error_set(error, "%s goes with %s, not with %s", flag_for_files(game).text,
                         game->rules->id, word);
    }
    options->game = game;
    return !game->info->custom_files.takes_names || names_resolve(options, error);
}

bool options_parse(int argc, const char *const *argv, Options *options, Error *error) {
    *options = (Options){.window.vsync = true};
    const char *word = NULL;
    for (int at = 1; at < argc; at++) {
        if (belongs_to_board(word, argv[at])) {
            text_append(options->board, sizeof options->board, "%s ", argv[at]);
        } else if (argv[at][0] == '-') {
            if (!flags_parse(argc, argv, &at, options, error)) {
                return false;
            }
        } else if (word != NULL &&
                   (text_matches(word, "replay") || text_matches(word, "check-map")) &&
                   options->file == NULL) {
            options->file = argv[at];
        } else if (word != NULL && text_matches(word, "benchmark") && options->game == NULL) {
            if (!take_benchmarks_game(argv[at], options, error)) {
                return false;
            }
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
    if (options->file_game != NULL && !take_file_game(word, options, error)) {
        return false;
    }
    if (options->game_id != NULL && !check_game_id(options, error)) {
        return false;
    }
    return check_operands(options, error);
}

void options_warn_of_unused(const Options *options, Warnings warnings) {
    if (options->verb == VERB_HELP || options->verb == VERB_VERSION) {
        return;
    }
    const char *command = options->verify ? "replay --verify" : VERBS[options->verb];
    if (options->verb == VERB_PLAY) {
        command = options->game != NULL ? options->game->rules->id : "play";
    }
    flags_warn_of_unused(options, command, warnings);
}
