// Loads a venue: the top level of its scenery.json.
#include "build.h"

#include "boardwalk/base/assets.h"
#include "boardwalk/sim/archive.h"

#include <cJSON.h>

#include <stdlib.h>
#include <string.h>

// A shadow still falls on ground that is this far above whatever casts it.
#define GROUND_TOLERANCE 0.05F

static Phrase scenery_path(const char *id) {
    return phrase("assets/gallery/venues/%s/scenery.json", id);
}

static void read_light(Node node, Venue *venue) {
    node.json = node_field(&node, "light");
    node_check_keys(&node, "towards key sky ground shadow_radius casts_shadows",
                    "ambient ambient_below sun haze haze_range");
    const vec3s grey = glms_vec3_broadcast(0.3F);
    const vec2s haze = node_pair(&node, "haze_range", point(0.0F, 0.0F));
    venue->lighting = (Lighting){
        .towards_key = glms_vec3_normalize(node_vector(&node, "towards", vector(0.0F, 1.0F, 1.0F))),
        .key = node_vector(&node, "key", grey),
        .sky = node_vector(&node, "sky", grey),
        .ground = node_vector(&node, "ground", grey),
        .shadow_radius = node_number(&node, "shadow_radius", 12.0F),
        .haze = {node_color(&node, "haze", venue->background), haze.x,
                 haze.y > haze.x ? 1.0F / (haze.y - haze.x) : 0.0F},
    };
    venue->casts_shadows = node_flag(&node, "casts_shadows");
    venue->daylight.above = node_vector(&node, "ambient", grey);
    venue->daylight.below = node_vector(&node, "ambient_below", venue->daylight.above);
    venue->daylight.sun = node_vector(&node, "sun", GLMS_VEC3_ZERO);
}

static Builder builder_for(Venue *venue, const cJSON *root, Error *error) {
    return (Builder){
        .venue = venue, .root = root, .shape.extra_cuts = (int32_t)venue->quality, .error = error};
}

static Node root_node(Builder *builder) {
    return (Node){
        .builder = builder,
        .json = builder->root,
        .transform = glms_mat4_identity(),
        .paints = {{paint_matte(COLOR_WHITE)}, 1},
        .shade = 1.0F,
        .section = {.layer = LAYER_FITTINGS, .low_z = -INFINITY, .high_z = INFINITY},
    };
}

static bool read_scenery(Venue *venue, const cJSON *root, Error *error) {
    Builder builder = builder_for(venue, root, error);
    const Node node = root_node(&builder);
    node_check_keys(&node, "note low background sprite_tint light picture_halvings",
                    "paints pieces parts");
    venue->background = node_color(&node, "background", COLOR_NIGHT);
    venue->sprite_tint = node_color(&node, "sprite_tint", COLOR_WHITE);
    read_light(node, venue);
    parts_build(&node, "parts", node_field(&node, "parts"));
    const float halvings = node_number(&node, "picture_halvings", 0.0F);
    for (int32_t i = 0; i < (int32_t)halvings && venue->pictures.level_count > 1; i++) {
        image_drop_first_level(&venue->pictures);
    }
    mesh_free(&builder.shape);
    return !builder.failed;
}

bool venue_build(Venue *venue, const char *id, const char *text, Quality quality, Error *error) {
    const Venue empty = {.id = phrase("%s", id), .quality = quality};
    venue_free(venue);
    *venue = empty;
    cJSON *root = archive_parse(text, strlen(text), error);
    const bool read = root != NULL && read_scenery(venue, root, error);
    cJSON_Delete(root);
    if (!read) {
        venue_free(venue);
        return error_prefix(error, scenery_path(empty.id.text).text);
    }
    lamps_bake_scenery(venue);
    layers_reserve(venue);
    return true;
}

bool venue_load(Venue *venue, const char *id, Quality quality, Error *error) {
    const Asset *file = asset_find(scenery_path(id).text);
    return venue_build(venue, id, (const char *)file->data, quality, error);
}

static cJSON *parse_asset(const char *asset_path) {
    const Asset *file = asset_find(asset_path);
    Error error;
    cJSON *root = archive_parse((const char *)file->data, file->size, &error);
    if (root == NULL) {
        fatal("%s: %s", asset_path, error.message);
    }
    return root;
}

static void replace_paints(cJSON *root, const char *repaint) {
    cJSON *other = parse_asset(repaint);
    const cJSON *paint = NULL;
    cJSON_ArrayForEach(paint, cJSON_GetObjectItemCaseSensitive(other, "paints")) {
        cJSON *palette = cJSON_GetObjectItemCaseSensitive(root, "paints");
        cJSON_DeleteItemFromObjectCaseSensitive(palette, paint->string);
        cJSON_AddStringToObject(palette, paint->string, cJSON_GetStringValue(paint));
    }
    cJSON_Delete(other);
}

Mesh venue_build_piece(const char *asset_path, const char *repaint, const char *piece,
                       Quality quality) {
    Venue venue = {.quality = quality};
    Error error;
    cJSON *root = parse_asset(asset_path);
    if (repaint != NULL) {
        replace_paints(root, repaint);
    }
    Builder builder = builder_for(&venue, root, &error);
    const Node node = root_node(&builder);
    parts_build(&node, piece, cJSON_GetObjectItemCaseSensitive(node_field(&node, "pieces"), piece));
    if (builder.failed) {
        fatal("%s: %s", asset_path, error.message);
    }
    Mesh mesh = {0};
    for (size_t i = 0; i < venue.section_count; i++) {
        mesh_append(&mesh, &venue.sections[i].mesh, glms_mat4_identity());
    }
    mesh_free(&builder.shape);
    cJSON_Delete(root);
    venue_free(&venue);
    return mesh;
}

void venue_free(Venue *venue) {
    for (size_t i = 0; i < venue->section_count; i++) {
        mesh_free(&venue->sections[i].mesh);
    }
    for (Layer layer = LAYER_FAR; layer < LAYER_COUNT; layer++) {
        mesh_free(&venue->layers[layer]);
    }
    image_free(&venue->pictures);
    free(venue->sections);
    free(venue->decals);
    free(venue->lamps);
    free(venue->rooms.items);
    free(venue->grounds.items);
    *venue = (Venue){0};
}

float venue_ground_height(const Venue *venue, vec3s point) {
    float height = -INFINITY;
    for (size_t i = 0; i < venue->grounds.count; i++) {
        const Volume *ground = &venue->grounds.items[i];
        if (point.x >= ground->low.x && point.x <= ground->high.x && point.z >= ground->low.z &&
            point.z <= ground->high.z && point.y + GROUND_TOLERANCE >= ground->high.y) {
            height = fmaxf(height, ground->high.y);
        }
    }
    return isinf(height) ? 0.0F : height;
}
