#include "boardwalk/sim/routine.h"

#include <string.h>

bool routines_match(const Routine *first, const Routine *second) {
    bool match = first->count == second->count && strcmp(first->name, second->name) == 0;
    for (int32_t i = 0; match && i < first->count; i++) {
        const RoutineStep *one = &first->steps[i];
        const RoutineStep *other = &second->steps[i];
        match = one->mode == other->mode && variants_match(one->variant, other->variant) &&
                strcmp(one->file, other->file) == 0;
    }
    return match;
}

void routine_sync(Archive *archive, Routine *routine, const Rules *rules) {
    bool is_given = routine->count > 0;
    if (!archive_is_given(archive, "routine", &is_given)) {
        return;
    }
    archive_open(archive, "routine");
    archive_text(archive, "name", routine->name, sizeof routine->name);
    archive_open_list(archive, "steps", &routine->count, 1, ROUTINE_MAX_STEPS);
    for (RoutineStep *step = routine->steps; step < routine->steps + routine->count; step++) {
        archive_open(archive, NULL);
        step->mode =
            (int32_t)archive_choice(archive, "mode", (uint32_t)step->mode, rules->mode_ids);
        archive_optional_text(archive, "file", step->file, sizeof step->file);
        variant_sync(archive, &step->variant);
        archive_u64(archive, "run", &step->run_id);
        archive_close(archive);
    }
    archive_close(archive);
    archive_int(archive, "current", &routine->current, 0, routine->count - 1);
    archive_close(archive);
}
