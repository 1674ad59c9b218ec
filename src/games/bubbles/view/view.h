// Bubble Breaker's view, and the functions that show it.

#ifndef BOARDWALK_GAMES_BUBBLES_VIEW_VIEW_H
#define BOARDWALK_GAMES_BUBBLES_VIEW_VIEW_H

#include "../rules/solver/hints.h"
#include "controls.h"
#include "effects.h"
#include "motion.h"

#include "boardwalk/art/backdrop.h"
#include "boardwalk/games/game_info.h"
#include "boardwalk/games/game_view.h"
#include "boardwalk/scene/scaled_image.h"
#include "boardwalk/scene/slow_fade.h"

// What a listener has yet to hear. Zeroed is nothing.
typedef struct BubblesNews {
    BubblesEventKind event; // The latest.
    int32_t group_size;
    bool refilled;
    bool has_stepped; // The cursor, or it has tried to.
    Cell stepped_from;
} BubblesNews;

typedef struct BubblesView {
    Backdrop *backdrop;
    RailStyle rails;
    ScaledImage atlas;
    BubblesControls controls;
    BoardMotion motion;
    BubbleEffects effects;
    SlowFade dimness; // Of the bubbles outside the chosen group.
    BubblesNews news;
    bool was_refused; // The latest press was on an isolated bubble.

    HintSolver solver; // The job's, while one runs.
    bool wants_hint;
    bool is_seeking_hint;     // The latest search is for a hint, and not for the par.
    BubblesCommand next_tick; // With whatever the search has found.
} BubblesView;

extern const BackgroundSearch BUBBLES_SEARCH;

// The cells of assets/bubbles/atlas.svg.
typedef enum AtlasCell {
    ATLAS_BUBBLES = 0,
    ATLAS_COLOUR_BLIND_BUBBLES = BOARD_MAX_COLOURS,
    ATLAS_SPARKLE = 2 * BOARD_MAX_COLOURS,
    ATLAS_HEAP,
    ATLAS_TROPHY,
} AtlasCell;

#define ATLAS_CELL_SIDE 96.0F // In the atlas's own units.

static inline Sprite atlas_sprite(const Image *atlas, int32_t cell) {
    return image_cell(atlas, BOARD_MAX_COLOURS, 3, cell);
}

// What the drawing of one frame reads.
typedef struct BubblesDrawing {
    const BubblesView *view;
    const ViewContext *context;
    const BubblesState *state;
    Canvas *canvas;
    BoardLayout layout;
} BubblesDrawing;

// For lines that are drawn over the bubbles, which at full width would hide the smallest.
static inline float bubbles_line_scale(const BubblesDrawing *drawing) {
    return fminf(drawing->layout.pitch / 32.0F, 1.0F);
}

Sprite bubbles_sprite(const BubblesDrawing *drawing, int32_t colour);

// The bubbles, with the highlight behind the group that is chosen or pointed at.
void bubbles_draw_board(const BubblesDrawing *drawing, bool in_play);

// The cursor, and what the highlighted group is worth.
void bubbles_draw_pointers(const BubblesDrawing *drawing);

// On a tag above the group's highest bubble, where no finger covers it.
void bubbles_draw_worth(const BubblesDrawing *drawing, const Group *group, Color face);

void bubbles_draw_effects(const BubblesDrawing *drawing);
void bubbles_draw_gauges(const BubblesDrawing *drawing);

// What to do next, or how the game has ended.
void bubbles_draw_caption(const BubblesDrawing *drawing);

// How to choose a group, or to pop the one that is chosen.
const char *bubbles_advice(const ViewContext *context);

// For PuzzleStyle.
void bubbles_narrate(void *opaque, const ViewContext *context, bool starts_over, Speaker speaker);
void bubbles_list_moves(const void *opaque, const Run *run, PuzzleMoves *moves);
Phrase bubbles_describe_move(const void *opaque, const ViewContext *context, PuzzleMove move);
void bubbles_draw_moves(const void *opaque, const ViewContext *context, Canvas *canvas,
                        const PuzzleMove *moves, int32_t count);

void bubbles_cards_describe(const void *opaque, const ViewContext *context, Card *card);
ModeText bubbles_cards_mode(const Run *run, const Scoreboard *board, int32_t mode);
Phrase bubbles_cards_record(const Run *run, int32_t mode, const Record *record);

// Texts that the cards share with the gauges and the banner.
Phrase bubbles_par_text(const BubblesState *state);
Phrase bubbles_left_text(int32_t left);
const char *bubbles_ending_text(const BubblesState *state);
Phrase bubbles_ending_detail(const BubblesState *state);

extern const SoundList BUBBLES_SOUNDS;
// Adds the sound and the rumble of an event.
void bubbles_sounds_react(const Sound *sounds, const BubblesState *state, const BubblesEvent *event,
                          Feedback *feedback);

#endif
