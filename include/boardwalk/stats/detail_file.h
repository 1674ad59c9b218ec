// Each finished run's HistoryDetail, in a file that is only ever added to. See docs/progress.md.
#ifndef BOARDWALK_STATS_DETAIL_FILE_H
#define BOARDWALK_STATS_DETAIL_FILE_H

#include "boardwalk/platform/files.h"
#include "boardwalk/sim/history_format.h"

// Does nothing unless the run is over, belongs in a history, and is not the file's last already.
bool detail_file_add(const Path *data_folder, const Run *run, Error *error);

// False if the file has none for that run.
bool detail_file_find(const Path *data_folder, const Rules *rules, uint64_t run_id,
                      HistoryDetail *detail);

#endif
