// Picture Slide's rules, as the rest of the program sees them.

#ifndef BOARDWALK_GAMES_SLIDE_RULES_PLAY_H
#define BOARDWALK_GAMES_SLIDE_RULES_PLAY_H

#include "state.h"

typedef enum SlideMode {
    SLIDE_POSTCARDS,
    SLIDE_CUSTOM,
} SlideMode;

typedef enum SlideOption {
    SLIDE_OPTION_SIZE,
    SLIDE_OPTION_PICTURE, // 0 leaves it to the seed. The rest count the pictures from 1.
} SlideOption;

// The order of a record's stats.
typedef enum SlideStat {
    SLIDE_STAT_SECONDS,
    SLIDE_STAT_PAR,
} SlideStat;

extern const Rules SLIDE_RULES;

const char *slide_picture_title(int32_t picture);

#endif
