#include "boardwalk/sim/archive.h"

void archive_day(Archive *archive, const char *name, Day *day) {
    Phrase text = date_to_iso(*day);
    archive_text(archive, name, text.text, sizeof text.text);
    Day read = NO_DAY;
    archive_require(archive, date_from_iso(text.text, &read), "has a date that is not one");
    *day = date_clamp(read);
}
