// How targets are drawn, and what they are made of, from assets/gallery/looks.json.
// docs/venues.md describes the file.
#ifndef BOARDWALK_GALLERY_VIEW_TARGETS_LOOKS_H
#define BOARDWALK_GALLERY_VIEW_TARGETS_LOOKS_H

#include "../../rules/state.h"

#include "boardwalk/scene/scene.h"
#include "boardwalk/settings/settings.h"

// Half the side of a flat's cell, as a multiple of the target's radius.
#define FLAT_REACH (160.0F / 120.0F)

// The materials, each of which has a row in reactions.c, and then the sounds that are not one.
#define SUBSTANCE_NAMES                                                                      \
    "wood", "tin", "china", "glass", "brass", "rubber", "paper", "ghost", "water", "powder", \
        "firework", "plush"
#define LOOK_SOUND_NAMES SUBSTANCE_NAMES, "quack", "pop", "gold"

typedef enum Substance {
    SUBSTANCE_WOOD,
    SUBSTANCE_TIN,
    SUBSTANCE_CHINA,
    SUBSTANCE_GLASS,
    SUBSTANCE_BRASS,
    SUBSTANCE_RUBBER,
    SUBSTANCE_PAPER,
    SUBSTANCE_GHOST,
    SUBSTANCE_WATER,
    SUBSTANCE_POWDER,
    SUBSTANCE_FIREWORK,
    SUBSTANCE_PLUSH,
    SUBSTANCE_COUNT,
} Substance;

typedef enum LookModel {
    LOOK_FLAT,
    LOOK_PLATE,
    LOOK_SOLID,
} LookModel;

typedef enum LookFrame {
    LOOK_STANDING,
    LOOK_HIT,
    LOOK_SHUT,
    LOOK_FRAME_COUNT,
} LookFrame;

// Zeroed is none.
typedef struct TargetLook {
    char name[NAME_SIZE];
    LookModel model;
    Substance substance;
    uint32_t sound; // Of LOOK_SOUND_NAMES.
    Color colors[MAX_NUMBER];
    int32_t color_count;
    // The picture's cells: these frames, and then the variants.
    LookFrame frames[LOOK_FRAME_COUNT];
    int32_t frame_count;
    int32_t variant_count;
    float width; // Beside its height, where the target is not a rigid body with a size of its own.
    bool has_colour_blind_row;
    bool turns;
    bool rolls;
    bool glows;
    Image picture; // It may have none.
    Mesh mesh;     // From -1 to 1 along each axis. A flat has none.
} TargetLook;

enum {
    MAX_LOOKS = 2 * MAX_SETS, // A set has one for its targets, and one for its decoys.
};

// Those that one stage uses. Zeroed is none.
typedef struct Looks {
    TargetLook list[MAX_LOOKS];
    const TargetLook *of_set[MAX_SETS];
    const TargetLook *of_decoys[MAX_SETS];
} Looks;

// `look` arrives zeroed. A mistake in the files ends the program.
void look_load(TargetLook *look, const char *name, Quality quality);
void look_free(TargetLook *look);

// Keeps those that the stage shares with the last, and frees the rest.
void looks_prepare(Looks *looks, const Stage *stage, Quality quality);
void looks_free(Looks *looks);

const TargetLook *looks_of_target(const Looks *looks, Gallery gallery, int32_t target);
LookFrame look_frame_of(Gallery gallery, int32_t index);

// A target's number chooses its colour and its variant. Without one, its index does.
Color look_color(const TargetLook *look, int32_t number, int32_t index);

bool look_has_frame(const TargetLook *look, LookFrame frame);

// A frame that the look lacks is shown as standing. The look must have a picture.
Sprite look_sprite(const TargetLook *look, LookFrame frame, int32_t number, int32_t index,
                   bool colour_blind);

// Any look, for a card or a menu. A flat reaches a little beyond `radius`.
void look_draw_icon(const TargetLook *look, bool colour_blind, vec2s centre, float radius,
                    Color tint, Triangles *triangles);

// Builds the mesh of a model by its name, and returns which kind it is.
LookModel look_model_build(MeshPen pen, const char *name);

#endif
