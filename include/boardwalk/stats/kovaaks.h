// The stats file that KovaaK's writes after each run. docs/progress.md says what is read of it.
#ifndef BOARDWALK_STATS_KOVAAKS_H
#define BOARDWALK_STATS_KOVAAKS_H

#include "boardwalk/sim/history_format.h"

#define KOVAAKS_EXTENSION ".csv"
#define KOVAAKS_NAME_END " - Challenge - " // Between a scenario and the date, in a file's name.

enum {
    KOVAAKS_SIZE_LIMIT = 4 << 20, // Some 40,000 kills.
};

// As the file names them. Whatever it does not say is empty or zero.
typedef struct ImportedAim {
    Phrase sensitivity_scale; // "cm/360", or a game.
    Phrase fov_scale;
    double sensitivity;
    double dpi;
    double fov;
} ImportedAim;

typedef struct KovaaksFile {
    ImportedRun run; // Its id is the same whenever the same run is read.
    ImportedAim aim;
} KovaaksFile;

// The date is in the file's name. A failure says why it is not a finished run, and names no file.
bool kovaaks_read(const Bytes *text, const char *file_name, KovaaksFile *file, Error *error);

#endif
