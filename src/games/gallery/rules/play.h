// The gallery's rules in every mode, from one command to the next.
#ifndef BOARDWALK_GALLERY_RULES_PLAY_H
#define BOARDWALK_GALLERY_RULES_PLAY_H

#include "state.h"

// The indices of Record.stats.
typedef enum GalleryStat {
    // The levels completed in the tour, the mix or versus, the medals won in co-op, Endless's
    // round, or a medal: see medal_of_record().
    GALLERY_STAT_PROGRESS,
    GALLERY_STAT_HITS,
    GALLERY_STAT_SHOTS,
    GALLERY_STAT_RETRIES,
} GalleryStat;

// A run's feats are a bit for each medal of each level that it has completed, and this.
enum {
    FEAT_SECRET = 1 << 30,
};

static inline uint32_t feat_of_medal(int32_t level, Medal medal) {
    return 1U << (level * MEDAL_COUNT + (int32_t)medal);
}

// Of a record of a single level, a Midway stage or a player's stage.
Medal medal_of_record(const Record *record, int32_t mode);

extern const Rules GALLERY_RULES;

#endif
