#include "parse.h"

#include "boardwalk/games/registry.h"
#include "boardwalk/sim/game_setup.h"
#include "commands.h"
#include "flags.h"

#include <ctype.h>

// Any other word is taken for the name of a game.
static Verb verb_named(const char *word) {
    for (Verb verb = VERB_PLAY + 1; verb < VERB_VERIFY; verb++) {
        if (text_matches(word, COMMANDS[verb].name)) {
            return verb;
        }
    }
    return VERB_PLAY;
}

// In a board, a dash alone or before a number is not an option.
static bool is_option(const char *argument, Operand operand) {
    return argument[0] == '-' && (operand != OPERAND_BOARD ||
                                  (argument[1] != '\0' && !isdigit((unsigned char)argument[1])));
}

static bool take_operand(Options *options, const char *word, const char *argument, Error *error) {
    const Operand operand = COMMANDS[verb_named(word)].operand;
    if (operand == OPERAND_BOARD) {
        text_append(options->board, sizeof options->board, "%s ", argument);
        return true;
    }
    if (operand == OPERAND_FILE && options->file == NULL) {
        options->file = argument;
        return true;
    }
    if (operand == OPERAND_GAME && options->game == NULL) {
        options->game = registry_find(argument);
        return options->game != NULL ||
               error_set(error, "there is no game called \"%s\"", argument);
    }
    return error_set(error, "\"%s\" cannot follow \"%s\"", argument, word);
}

static bool choose_command(Options *options, const char *word, Error *error) {
    options->verb = verb_named(word);
    if (options->verb != VERB_PLAY) {
        return true;
    }
    options->game = registry_find(word);
    return options->game != NULL ||
           error_set(error, "there is no game or command called \"%s\"", word);
}

// An option such as --map names its game, so `word` may be NULL.
static bool choose_file_game(Options *options, const char *word, Error *error) {
    const Game *game = options->file_game;
    if (word != NULL && options->game != game) {
        return error_set(error, "%s goes with %s, not with %s", flag_for_files(game).text,
                         game->rules->id, word);
    }
    options->game = game;
    return !game->info->custom_files.takes_names || names_resolve(options, error);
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

static bool check_operand(const Options *options, Error *error) {
    const Command *command = &COMMANDS[options->verb];
    if (command->operand == OPERAND_FILE && options->file == NULL) {
        return error_set(error, "%s needs a file", command->name);
    }
    return command->operand != OPERAND_BOARD || solve_check_board(options->board, error);
}

static bool choose_verify(Options *options, Error *error) {
    if (options->verb != VERB_REPLAY) {
        return error_set(error, "--verify goes with replay FILE");
    }
    options->verb = VERB_VERIFY;
    return true;
}

bool arguments_parse(int argc, const char *const *argv, Options *options, Warnings warnings,
                     Error *error) {
    *options = (Options){.window.vsync = true};
    const char *word = NULL; // The first that is not an option: a command or a game.
    Operand operand = OPERAND_NONE;
    for (int at = 1; at < argc; at++) {
        if (is_option(argv[at], operand)) {
            if (!flags_parse(argc, argv, &at, options, error)) {
                return false;
            }
        } else if (word == NULL) {
            word = argv[at];
            operand = COMMANDS[verb_named(word)].operand;
        } else if (!take_operand(options, word, argv[at], error)) {
            return false;
        }
    }
    if (options->verb == VERB_HELP || options->verb == VERB_VERSION) {
        return true;
    }
    const bool valid = (word == NULL || choose_command(options, word, error)) &&
                       (options->file_game == NULL || choose_file_game(options, word, error)) &&
                       (options->game_id == NULL || check_game_id(options, error)) &&
                       check_operand(options, error) &&
                       (!options->verify || choose_verify(options, error));
    if (valid) {
        const bool names_game = options->verb == VERB_PLAY && options->game != NULL;
        flags_warn_of_unused(options,
                             names_game ? options->game->rules->id : COMMANDS[options->verb].name,
                             warnings);
    }
    return valid;
}
