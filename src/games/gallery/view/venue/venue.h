// The scenery of one venue, built from its scenery.json with the light baked in. docs/venues.md
// describes the file.
#ifndef BOARDWALK_GALLERY_VIEW_VENUE_VENUE_H
#define BOARDWALK_GALLERY_VIEW_VENUE_VENUE_H

#include "boardwalk/scene/scene.h"
#include "boardwalk/settings/settings.h"

// In the order in which they are drawn.
typedef enum Layer {
    LAYER_FAR,   // Around the eye, wherever that goes. It has no depth.
    LAYER_SHELL, // Painted in the order of the file, without depth.
    LAYER_FITTINGS,
    LAYER_VEHICLE, // Goes with the eye. Fittings that move are drawn with it.
    LAYER_COUNT,
} Layer;

// Decorative movement about the origin of `frame`, and along its axes. Zeroed is still.
typedef struct Animation {
    mat4s frame;
    vec3s spin_degrees; // In a second.
    vec3s sway_degrees;
    float bob;
    float period_seconds;
} Animation;

// Shapes that follow each other in the file, and are shown and moved together.
typedef struct VenueSection {
    Mesh mesh;
    Layer layer;
    int32_t group; // Changes wherever the file gives a range or an animation.
    float low_z;   // It is shown while the eye is between these.
    float high_z;
    Animation animation;
    // As of the latest venue_update().
    bool shown;
    mat4s pose;
} VenueSection;

typedef enum DecalKind {
    DECAL_PICTURE,
    DECAL_SPOT,
    DECAL_GLOW, // A spot that adds its light.
    DECAL_BULB, // A glow that faces the eye.
    DECAL_FIREWORK,
} DecalKind;

// Whatever is blended over the meshes.
typedef struct Decal {
    DecalKind kind;
    size_t section;
    vec3s centre;
    vec3s right; // Half its width and height.
    vec3s up;
    Rect area; // Of the venue's pictures.
    Paint paint;
    float twinkle;
} Decal;

typedef struct Lamp {
    vec3s position;
    vec3s light; // Linear.
    float reach;
    Layer layer;
} Lamp;

typedef struct Volume {
    vec3s low;
    vec3s high;
} Volume;

typedef struct VolumeList {
    Volume *items;
    size_t count;
    size_t capacity;
} VolumeList;

// What is baked beside the lamps. The colours are linear.
typedef struct Daylight {
    vec3s above;
    vec3s below;
    vec3s sun;
} Daylight;

// Zeroed is empty.
typedef struct Venue {
    Phrase id;
    Quality quality;
    Color background;
    Color sprite_tint; // For sprites, which are not lit.
    Lighting lighting;
    Daylight daylight;
    bool casts_shadows;
    Image pictures;

    VenueSection *sections;
    size_t section_count;
    size_t section_capacity;
    Decal *decals;
    size_t decal_count;
    size_t decal_capacity;
    Lamp *lamps;
    size_t lamp_count;
    size_t lamp_capacity;
    VolumeList rooms;   // Their corners are shaded.
    VolumeList grounds; // Shadows fall on their tops.

    // As of the latest venue_update().
    Mesh layers[LAYER_COUNT];
    float seconds;
} Venue;

// Replaces `venue` with an embedded one. After a failure it is empty.
bool venue_load(Venue *venue, const char *id, Quality quality, Error *error);

// The same, from the text of a scenery.json.
bool venue_build(Venue *venue, const char *id, const char *text, Quality quality, Error *error);
void venue_free(Venue *venue);

// One of the "pieces" of an embedded file in the same format, with no light baked in. A mistake in
// the file ends the program. `repaint` is NULL, or another file whose "paints" replace its own.
Mesh venue_build_piece(const char *asset_path, const char *repaint, const char *piece,
                       Quality quality);

// Gathers what is near the eye, and moves whatever moves. It allocates nothing.
void venue_update(Venue *venue, vec3s eye, float seconds);

// Also sets the scene's light and background. The scene needs its camera.
void venue_draw(const Venue *venue, const Image *wood_grain, Scene *scene);

// Multiplies every vertex's paint by the light that reaches it.
void venue_bake(const Venue *venue, Mesh *mesh);

// Of the highest ground under a point, or else zero.
float venue_ground_height(const Venue *venue, vec3s point);

// A board with a wavy top, which stands on y = 0 and faces +z.
void venue_add_waves(MeshPen pen, float width, float height, int32_t crests);

#endif
