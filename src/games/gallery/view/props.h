// The pictures and the meshes of everything that moves.
#ifndef BOARDWALK_GAMES_GALLERY_VIEW_PROPS_H
#define BOARDWALK_GAMES_GALLERY_VIEW_PROPS_H

#include "../rules/content.h"

#include "boardwalk/scene/scene.h"

// The cells of marks.png.
typedef enum Mark {
    MARK_RING,
    MARK_ARROW,
    MARK_STAR,
    MARK_BRONZE, // Then silver and gold, in the order of Prize.
} Mark;

// The cells of faces.png, after those that bear a number.
typedef enum Face {
    FACE_FIRST_NUMBER,
    FACE_PLAIN = MAX_NUMBER,
    FACE_GOLD,
    FACE_HIT,
    FACE_COUNT,
} Face;

// The cells of flats.png. Those that have a ring come first, and again after the last, in blue.
typedef enum Flat {
    FLAT_DUCK,
    FLAT_DUCK_HIT,
    FLAT_FISH,
    FLAT_FISH_HIT,
    FLAT_BOMB,
    FLAT_BLAST,
    FLAT_SHIELD,
    FLAT_BANK_SPOT,
    FLAT_COUNT,
} Flat;

// Half of a flat's cell, as a multiple of the radius that a ball can strike.
#define FLAT_REACH (160.0F / 120.0F)

typedef enum Picture {
    PICTURE_FACES,
    PICTURE_FLATS,
    PICTURE_MARKS,
    PICTURE_SIGNS,
    PICTURE_GRAIN,
    PICTURE_COUNT,
} Picture;

typedef enum Shape {
    SHAPE_GUN,   // Its muzzle at the origin, pointing along -z.
    SHAPE_BALL,  // Of radius 1.
    SHAPE_FACES, // A target of radius 1, front and back.
    SHAPE_RIM,
    SHAPE_ROD,    // Of radius 1, from y = 0 to 1.
    SHAPE_PILLAR, // Of radius 1, and the room's height.
    SHAPE_COUNT,
} Shape;

// Zeroed is empty.
typedef struct Props {
    Image pictures[PICTURE_COUNT];
    Mesh shapes[SHAPE_COUNT];
} Props;

// Reports progress up to `share_when_done`.
void props_load(Props *props, int32_t extra_cuts);
void props_free(Props *props);

Model props_model(const Props *props, Shape shape);
Sprite props_mark(const Props *props, Mark mark);
Sprite props_flat(const Props *props, Flat flat, bool colour_blind);
Rect props_face(const Props *props, Face face, bool colour_blind);

#endif
