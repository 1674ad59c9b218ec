#include "boardwalk/sim/assists.h"

#include "boardwalk/base/memory.h"

AssistSet assists_in_use(const Assists *assists) {
    const bool is_slower = assists->speed_percent > 0.0 && assists->speed_percent < 100.0;
    return (is_slower ? ASSIST_SPEED : 0) |
           (assists->has_no_time_limit ? ASSIST_NO_TIME_LIMIT : 0) |
           (assists->target_percent > 100.0 ? ASSIST_LARGER_TARGETS : 0) |
           (assists->aim_degrees > 0.0 ? ASSIST_AIM : 0) |
           (assists->fires_by_itself ? ASSIST_AUTO_FIRE : 0);
}

Phrase assists_describe(AssistSet set) {
    static const char *const NAMES[] = {
        TR_NOOP_IN("assist", "slower"),         TR_NOOP_IN("assist", "no time limit"),
        TR_NOOP_IN("assist", "larger targets"), TR_NOOP_IN("assist", "aim assist"),
        TR_NOOP_IN("assist", "automatic fire"),
    };
    Phrase list = {0};
    for (size_t bit = 0; bit < COUNT_OF(NAMES); bit++) {
        if ((set >> bit & 1) != 0) {
            text_append(list.text, sizeof list.text, "%s%s", list.text[0] != '\0' ? ", " : "",
                        tr(NAMES[bit]));
        }
    }
    return set != 0 ? tr_format("Assisted: {assists}", arg_text(list.text)) : list;
}

void assists_sync(Archive *archive, AssistSet *set) {
    archive_optional_int(archive, "assists", set, 0, 0, ASSIST_ALL);
}
