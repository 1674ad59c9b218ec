// The pictures and the meshes of everything that moves.
#ifndef BOARDWALK_GALLERY_VIEW_PROPS_H
#define BOARDWALK_GALLERY_VIEW_PROPS_H

#include "boardwalk/core/progress.h"
#include "boardwalk/scene/scene.h"

// The cells of marks.png.
typedef enum Mark {
    MARK_RING,
    MARK_ARROW,
    MARK_STAR,
    MARK_BRONZE, // Then silver and gold, in the order of Prize.
} Mark;

typedef enum Picture {
    PICTURE_FACES,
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
bool props_load(Props *props, int32_t extra_cuts, Progress progress, float share_when_done,
                Error *error);
void props_free(Props *props);

Model props_model(const Props *props, Shape shape);
Sprite props_mark(const Props *props, Mark mark);
Rect props_face(const Props *props, int32_t number, bool hit);

#endif
