// A playlist of modes. Each step is a run of its own, which carries the routine on to the next.
#ifndef BOARDWALK_SIM_ROUTINE_H
#define BOARDWALK_SIM_ROUTINE_H

#include "boardwalk/sim/rules.h"

enum {
    ROUTINE_MAX_STEPS = 60,
    ROUTINE_NAME_LENGTH = 47,
    ROUTINE_NAME_SIZE = TEXT_SIZE(ROUTINE_NAME_LENGTH),
    ROUTINE_FILE_SIZE = 256, // As much as a file system allows.
};

typedef struct RoutineStep {
    uint64_t run_id; // Once it has been played.
    int32_t mode;
    Variant variant;
    char file[ROUTINE_FILE_SIZE]; // In the custom mode, its name in the game's folder.
    int32_t file_seconds;         // How long that lasts. It is only shown, and is not saved.
} RoutineStep;

// Zeroed is none.
typedef struct Routine {
    char name[ROUTINE_NAME_SIZE];
    int32_t count;
    int32_t current;
    RoutineStep steps[ROUTINE_MAX_STEPS];
} Routine;

// Whether they have the same name and steps, however far each has come.
bool routines_match(const Routine *first, const Routine *second);

// An object that is left out when there is none.
void routine_sync(Archive *archive, Routine *routine, const Rules *rules);

#endif
