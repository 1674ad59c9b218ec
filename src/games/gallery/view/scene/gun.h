// The gun in the player's hands, built from assets/gallery/gun-models.json.
#ifndef BOARDWALK_GALLERY_VIEW_SCENE_GUN_H
#define BOARDWALK_GALLERY_VIEW_SCENE_GUN_H

#include "../../rules/stage/gun_def.h"

#include "boardwalk/scene/scene.h"
#include "boardwalk/settings/settings.h"

typedef enum GunPart {
    GUN_PART_BODY,
    GUN_PART_BARREL,
    GUN_PART_ACTION, // It moves at each shot.
    GUN_PART_COUNT,
} GunPart;

// Zeroed is empty.
typedef struct GunModel {
    GunId id;
    Mesh parts[GUN_PART_COUNT];
} GunModel;

typedef struct GunPose {
    mat4s rest;  // From the model's units, in which the muzzle is the origin, to the world.
    Color paint; // Its player's, in a party.
    bool is_painted;
    float recoil; // It falls from 1 at a shot to 0.
    float smoke;  // From 1 at a shot to 0.
    float heat;   // From 0 to 1.
    bool steams;
    float seconds; // Moves the steam.
} GunPose;

// Replaces `model`, unless it is that gun already. `finish` is a prize's id, or empty.
void gun_model_load(GunModel *model, GunId id, const char *finish, Quality quality);
void gun_model_free(GunModel *model);

// These give GunPose.rest: in the hands of one who plays alone, or on a swivel at the bottom of the
// view, `across` it from 0 to 1. The muzzle is then not quite where the rules have it.
mat4s gun_model_hold(const Camera *camera, float field_of_view_degrees);
mat4s gun_model_mount(const Camera *camera, float across, Aim aim);

void gun_model_draw(const GunModel *model, GunPose pose, Scene *scene);

// Smoke and steam. They are blended, so they come after all that is behind them.
void gun_model_draw_smoke(const GunModel *model, GunPose pose, Sprite puff, Scene *scene);

#endif
