// The textures and the meshes of everything that moves.
#ifndef BOARDWALK_GALLERY_VIEW_SCENE_PROPS_H
#define BOARDWALK_GALLERY_VIEW_SCENE_PROPS_H

#include "../../rules/content.h"

#include "boardwalk/scene/scene.h"

// The cells of marks.png.
typedef enum Mark {
    MARK_RING,
    MARK_ARROW,
    MARK_STAR,
    MARK_BRONZE, // Then silver and gold, in the order of Medal.
} Mark;

// The cells of faces.png, after those that bear a number.
typedef enum Face {
    FACE_FIRST_NUMBER,
    FACE_PLAIN = MAX_NUMBER,
    FACE_GOLD,
    FACE_HIT,
    FACE_COUNT,
} Face;

// The cells of flats.png. Those with a ring come first, and are repeated in blue after the last.
typedef enum TargetSprite {
    SPRITE_DUCK,
    SPRITE_DUCK_HIT,
    SPRITE_FISH,
    SPRITE_FISH_HIT,
    SPRITE_BOMB,
    SPRITE_BLAST,
    SPRITE_SHIELD,
    SPRITE_BANK_SPOT,
    TARGET_SPRITE_COUNT,
} TargetSprite;

// Half the side of a sprite's cell, as a multiple of the target's radius.
#define TARGET_SPRITE_REACH (160.0F / 120.0F)

typedef enum PropTexture {
    TEXTURE_FACES,
    TEXTURE_FLATS,
    TEXTURE_MARKS,
    TEXTURE_GRAIN,
    TEXTURE_COUNT,
} PropTexture;

typedef enum PropMesh {
    PROP_GUN,   // Its muzzle at the origin, pointing along -z.
    PROP_BALL,  // Of radius 1.
    PROP_FACES, // A target of radius 1, front and back.
    PROP_RIM,
    PROP_ROD,    // Of radius 1, from y = 0 to 1.
    PROP_PILLAR, // Of radius 1, and the room's height.
    PROP_COUNT,
} PropMesh;

// Zeroed is empty.
typedef struct Props {
    Image textures[TEXTURE_COUNT];
    Mesh meshes[PROP_COUNT];
} Props;

void props_load(Props *props, int32_t extra_cuts);
void props_free(Props *props);

Model props_model(const Props *props, PropMesh mesh_id);
Sprite props_mark(const Props *props, Mark mark);
Sprite props_target_sprite(const Props *props, TargetSprite sprite, bool colour_blind);
Rect props_face(const Props *props, Face face, bool colour_blind);

#endif
