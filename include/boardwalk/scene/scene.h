// One frame's 3D picture, as plain lists for the renderer.
#ifndef BOARDWALK_SCENE_SCENE_H
#define BOARDWALK_SCENE_SCENE_H

#include "boardwalk/scene/mesh.h"
#include "boardwalk/scene/triangles.h"
#include "boardwalk/sim/angle.h"

#include <stdbool.h>

typedef struct Camera {
    vec3s eye;
    AimAxes axes;
    float vertical_degrees;
    float aspect;
} Camera;

// Widens the view of a narrow window, so that it shows as much across as `vertical_degrees`
// shows up and down in a wide one.
Camera camera_make(vec3s eye, Aim aim, float vertical_degrees, Viewport viewport);
mat4s camera_matrix(const Camera *camera);

// Where a point appears, in units. False if it is behind the camera.
bool camera_project(const Camera *camera, Viewport viewport, vec3s point, vec2s *place);

// Baked meshes fade to a colour with their distance, vertex by vertex. Zeroed is clear air.
typedef struct Haze {
    Color color;
    float start;
    float density; // The share that each further metre adds.
} Haze;

// The key and the ambient light are for whatever is not baked. Their colours are linear.
typedef struct Lighting {
    vec3s towards_key;
    vec3s key;
    vec3s sky;           // Ambient light from above.
    vec3s ground;        // And from below.
    vec3s shadow_centre; // The sphere within which the key casts shadows.
    float shadow_radius;
    Haze haze;
} Lighting;

typedef enum Material {
    MATERIAL_BAKED, // The vertices hold the light; the image is wood grain.
    MATERIAL_LIT,
    // Lit, with a round image on it. Low quality cuts off the image's corners, so that a square can
    // stand in for the many edges of a disc.
    MATERIAL_PICTURED,
    MATERIAL_LABELLED, // Lit, with an image all over it.
    MATERIAL_COUNT,
} Material;

typedef struct Model {
    const Mesh *mesh;
    Material material;
    const Image *image;
    bool casts_shadow;
} Model;

typedef struct Instance {
    mat4s transform;
    Rect area; // The part of the model's image to show.
    Color tint;
    Color flash; // Added after lighting.
} Instance;

// Takes the origin to `place`, and the three unit axes to `x`, `y` and `z`.
mat4s transform_from_axes(vec3s place, vec3s x, vec3s y, vec3s z);

// Untinted, with the whole image.
Instance instance_at(mat4s transform);

enum {
    SCENE_MAX_BATCHES = 96,
};

typedef struct Batch {
    Model model;
    Instance *instances;
    size_t count;
    size_t capacity;
} Batch;

// Zeroed is empty.
typedef struct Scene {
    Camera camera;
    Lighting lighting;
    Color background; // Where nothing is drawn, which costs a software rasteriser nothing.
    // These two may have no mesh, and hide nothing. They are drawn first, in the order of their
    // triangles and without depth, which a software rasteriser does much faster.
    Model sky; // Its origin is at the eye, and it has no haze.
    Model surround;
    Batch batches[SCENE_MAX_BATCHES];
    size_t batch_count;
    Triangles blended; // Drawn last, behind whatever is nearer.
} Scene;

// Keeps the memory, so that a steady frame allocates nothing.
void scene_clear(Scene *scene);
void scene_free(Scene *scene);

bool scene_is_empty(const Scene *scene);

// All instances of one mesh are drawn at once, in the order in which meshes first appear.
void scene_add(Scene *scene, Model model, Instance instance);

// A square sprite that faces the camera.
void scene_add_billboard(Scene *scene, Sprite sprite, Blend blend, vec3s centre, float radius,
                         Color color);

#endif
