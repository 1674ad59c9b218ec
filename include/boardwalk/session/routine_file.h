// Routines as INI files, built in or in the data folder. The format is in docs/routines.md.
#ifndef BOARDWALK_SESSION_ROUTINE_FILE_H
#define BOARDWALK_SESSION_ROUTINE_FILE_H

#include "boardwalk/games/game.h"
#include "boardwalk/games/game_info.h"
#include "boardwalk/platform/files.h"

#define ROUTINES_FOLDER "routines"
#define ROUTINE_EXTENSION ".ini"
#define DAILY_ROUTINE "daily"

// What a routine's names are looked up in. The game has GameInfo.routines.
typedef struct RoutineSources {
    const Game *game;
    const Path *data_folder;
    const RunHistory *history; // With `today`, for the daily routine.
    Day today;
} RoutineSources;

// A failure names the file, and the line if one is at fault.
bool routine_read_file(Routine *routine, const RoutineSources *sources, const Path *file,
                       Error *error);

// By one of RoutineInfo.ids, or DAILY_ROUTINE.
Routine routine_built_in(const RoutineSources *sources, const char *id);

// Appends the text of a file that reads as this routine.
void routine_write(const Routine *routine, const Game *game, Bytes *text);

// What a name or a path stands for. Just one of these is set.
typedef struct RoutineChoice {
    const char *id;
    Path file;
} RoutineChoice;

// The closest name wins, and a built-in routine wins a tie. A failure lists those.
bool routine_find(const RoutineSources *sources, const char *name, RoutineChoice *choice,
                  Error *error);

// Finds it and reads it.
bool routine_open(Routine *routine, const RoutineSources *sources, const char *name, Error *error);

#endif
