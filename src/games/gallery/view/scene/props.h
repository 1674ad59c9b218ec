// The textures and the meshes that every stage shares.
#ifndef BOARDWALK_GALLERY_VIEW_SCENE_PROPS_H
#define BOARDWALK_GALLERY_VIEW_SCENE_PROPS_H

#include "boardwalk/scene/scene.h"

// The cells of marks.png.
typedef enum Mark {
    MARK_RING,
    MARK_ARROW,
    MARK_STAR,
    MARK_BRONZE, // Then silver and gold, in the order of Medal.
} Mark;

// The cells of effects.png.
typedef enum EffectSprite {
    EFFECT_SPRITE_BALL,
    EFFECT_SPRITE_PELLET,
    EFFECT_SPRITE_DROP,
    EFFECT_SPRITE_CANNONBALL,
    EFFECT_SPRITE_BLAST,
    EFFECT_SPRITE_SHIELD,
    EFFECT_SPRITE_BANK_SPOT,
    EFFECT_SPRITE_PUFF,
    EFFECT_SPRITE_DENT,
} EffectSprite;

typedef enum PropTexture {
    TEXTURE_EFFECTS,
    TEXTURE_MARKS,
    TEXTURE_GRAIN,
    TEXTURE_COUNT,
} PropTexture;

// Each has a radius of 1.
typedef enum PropMesh {
    PROP_RIM,  // Of a plate, from z = -1 to 1.
    PROP_RING, // It lies flat.
    // These run from y = 0 to 1.
    PROP_ROD,
    PROP_POST,
    PROP_PILLAR,
    PROP_COUNT,
} PropMesh;

// Zeroed is empty.
typedef struct Props {
    Image textures[TEXTURE_COUNT];
    Mesh meshes[PROP_COUNT];
} Props;

void props_load(Props *props, int32_t extra_cuts);
void props_free(Props *props);

Sprite props_mark(const Props *props, Mark mark);
Sprite props_effect(const Props *props, EffectSprite sprite);

#endif
