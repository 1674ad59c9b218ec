// --help and --version.

#include "../commands.h"
#include "../options.h"
#include "boardwalk/games/registry.h"

static void print_commands(void) {
    for (const Command *command = COMMANDS; command->usage != NULL; command++) {
        printf("%-6s boardwalk %-24s %s\n", command == COMMANDS ? "Usage:" : "", command->usage,
               command->help[0]);
        if (command->help[1] != NULL) {
            printf("%42s%s\n", "", command->help[1]);
        }
    }
}

static void print_game(const Game *game) {
    const CustomFiles *files = &game->info->custom_files;
    printf("  %-20s %s", game->rules->id, game->info->title);
    if (files->takes_names) {
        printf("; --%s NAME|FILE plays that %s", files->noun, files->noun);
    } else if (files->noun != NULL) {
        printf("; --%s FILE plays a %s of your own", files->noun, files->noun);
    }
    puts("");
}

bool command_help(const Arguments *arguments, Error *error) {
    (void)arguments;
    (void)error;
    print_commands();
    puts("\nGames:");
    for (const Game *const *game = GAMES; *game != NULL; game++) {
        print_game(*game);
    }
    puts("\nOptions, which hold for one run:");
    options_print_help();
    return true;
}

bool command_version(const Arguments *arguments, Error *error) {
    (void)arguments;
    (void)error;
    puts("boardwalk " BOARDWALK_VERSION);
    return true;
}
