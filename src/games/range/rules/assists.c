#include "assists.h"

#include <math.h>

static int32_t rounded_within(double value, int32_t most) {
    return (int32_t)lround(fmin(fmax(value, 0.0), most));
}

RangeAssists range_assists_from(const Assists *assists, AssistSet bearing) {
    const AssistSet set = assists_in_use(assists) & bearing;
    const double extra = (set & ASSIST_LARGER_TARGETS) != 0 ? assists->target_percent - 100.0 : 0.0;
    const double degrees = (set & ASSIST_AIM) != 0 ? assists->aim_degrees : 0.0;
    return (RangeAssists){
        .extra_size_percent = rounded_within(extra, MOST_EXTRA_SIZE_PERCENT),
        .aim_tenths = rounded_within(10.0 * degrees, MOST_AIM_TENTHS),
        .fires_by_itself = (set & ASSIST_AUTO_FIRE) != 0,
        .targets_wait = (set & ASSIST_NO_TIME_LIMIT) != 0,
    };
}

int32_t range_assists_encode(RangeAssists assists) {
    const int32_t amounts =
        assists.extra_size_percent + (MOST_EXTRA_SIZE_PERCENT + 1) * assists.aim_tenths;
    return assists.fires_by_itself + 2 * assists.targets_wait + 4 * amounts;
}

RangeAssists range_assists_decode(int32_t code) {
    return (RangeAssists){
        .extra_size_percent = code / 4 % (MOST_EXTRA_SIZE_PERCENT + 1),
        .aim_tenths = code / 4 / (MOST_EXTRA_SIZE_PERCENT + 1),
        .fires_by_itself = code % 2 == 1,
        .targets_wait = code / 2 % 2 == 1,
    };
}

void range_assists_sync(Archive *archive, RangeAssists *assists) {
    if (archive->mode == ARCHIVE_HASH && range_assists_encode(*assists) == 0) {
        return;
    }
    archive_optional_int(archive, "extra_size_percent", &assists->extra_size_percent, 0, 0,
                         MOST_EXTRA_SIZE_PERCENT);
    archive_optional_int(archive, "aim_tenths", &assists->aim_tenths, 0, 0, MOST_AIM_TENTHS);
    archive_optional_bool(archive, "fires_by_itself", &assists->fires_by_itself);
    archive_optional_bool(archive, "targets_wait", &assists->targets_wait);
}
