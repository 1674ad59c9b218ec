#include "gun.h"

#include "../venue/venue.h"

#include "boardwalk/prizes/catalogue.h"
#include "boardwalk/scene/ease.h"

#include <cglm/struct/affine.h>

// The gun looks the same in every field of view as it does in this one.
#define USUAL_DEGREES 60.0F
// It is small and near, so that it never reaches into a wall.
#define METRES_PER_UNIT 0.0047F
#define MUZZLE_FROM_EYE vector(0.165F, -0.153F, -0.58F)
#define TOE_IN_DEGREES 19.0F
#define RISE_DEGREES 5.0F
#define CANT_DEGREES (-10.0F)
// In the model's units. Recoil turns the gun about this point.
#define GRIP vector(0.0F, -4.0F, 56.0F)
#define SWIVEL_DEPTH 0.5F
#define MARK_DEPTH 1.1F
#define MOUNTED_SIZE 0.0105F // Of a unit, beside half the view's height.
#define MOUNTED_GIRTH 1.9F   // A true barrel would be a mere line at that size.
#define HOT_COLOR COLOR_RGB(0xFF4A10)

enum {
    SMOKE_PUFFS = 3,
    STEAM_PUFFS = 5,
};

// Lengths are in the model's units, backwards.
typedef struct GunStyle {
    const char *name;
    float kick;
    float slides[GUN_PART_COUNT];
    float smoke; // The radius of its puffs.
} GunStyle;

static const GunStyle STYLES[GUN_COUNT] = {
    [GUN_CORK] = {"cork", 4.0F, {[GUN_PART_ACTION] = 8.0F}, 5.0F},
    [GUN_CLASSIC] = {"cork", 4.0F, {[GUN_PART_ACTION] = 8.0F}, 5.0F},
    [GUN_RIFLE] = {"rifle", 2.5F, {[GUN_PART_ACTION] = 4.0F}, 3.0F},
    [GUN_RINGS] = {"rings", 3.0F, {[GUN_PART_ACTION] = -10.0F}, 0.0F},
    [GUN_WATER] = {"water", 0.5F, {[GUN_PART_ACTION] = 4.0F}, 0.0F},
    [GUN_CANNON] = {"cannon", 7.0F, {[GUN_PART_BARREL] = 7.0F}, 10.0F},
};

// It never turns against the eye, so its shine can be painted on: a streak along its upper left,
// and shade below that.
static void polish(Mesh *mesh) {
    for (size_t i = 0; i < mesh->vertex_count; i++) {
        Vertex *at = &mesh->vertices[i];
        const float facing = fmaxf(glms_vec3_dot(at->normal, vector(-0.62F, 0.77F, 0.15F)), 0.0F);
        const Color shaded = color_shade(at->paint.color, 0.72F + 0.42F * facing * facing);
        at->paint.color = color_mix(shaded, COLOR_WHITE, 0.42F * powf(facing, 14.0F));
    }
}

void gun_model_load(GunModel *model, GunId id, const char *finish, Quality quality) {
    static const char *const PART_NAMES[GUN_PART_COUNT] = {"body", "barrel", "action"};
    if (model->id == id && model->parts[0].vertex_count > 0) {
        return;
    }
    gun_model_free(model);
    model->id = id;
    const Phrase paints = prize_asset(finish, ".json");
    for (size_t i = 0; i < GUN_PART_COUNT; i++) {
        model->parts[i] = venue_build_piece(
            "assets/gallery/gun-models.json", finish[0] != '\0' ? paints.text : NULL,
            phrase("%s_%s", STYLES[id].name, PART_NAMES[i]).text, quality);
        polish(&model->parts[i]);
    }
}

void gun_model_free(GunModel *model) {
    for (size_t i = 0; i < GUN_PART_COUNT; i++) {
        mesh_free(&model->parts[i]);
    }
}

// From the model's units to the world, by the camera's axes, squeezed to undo the field of view.
mat4s gun_model_hold(const Camera *camera, float field_of_view_degrees) {
    const float widening =
        tanf(glm_rad(field_of_view_degrees) / 2) / tanf(glm_rad(USUAL_DEGREES) / 2);
    const float across = fminf(widening, 1.0F);
    mat4s held = transform_from_axes(camera->eye, glms_vec3_scale(camera->axes.right, across),
                                     glms_vec3_scale(camera->axes.up, across),
                                     glms_vec3_scale(camera->axes.forward, -across / widening));
    // A tall window has room for it further from the targets.
    held = glms_translate_y(held, -0.2F * fmaxf(1.0F / camera->aspect - 1.0F, 0.0F));
    held = glms_rotate_y(glms_translate(held, MUZZLE_FROM_EYE), glm_rad(TOE_IN_DEGREES));
    held = glms_rotate_z(glms_rotate_x(held, glm_rad(RISE_DEGREES)), glm_rad(CANT_DEGREES));
    return glms_scale_uni(held, METRES_PER_UNIT);
}

mat4s gun_model_mount(const Camera *camera, float across, Aim aim) {
    const float half_height = SWIVEL_DEPTH * tanf(glm_rad(camera->vertical_degrees) / 2);
    const float scale = MOUNTED_SIZE * half_height * fminf(camera->aspect / 1.3F, 1.0F);
    vec3s swivel = vector_step(camera->eye, camera->axes.forward, SWIVEL_DEPTH);
    swivel = vector_step(swivel, camera->axes.right,
                         (2.0F * across - 1.0F) * half_height * camera->aspect);
    swivel = vector_step(swivel, camera->axes.up, -half_height);
    // Aimed truly, at a distance, it would be seen from straight behind.
    const vec3s mark = vector_step(camera->eye, aim_axes(aim).forward, MARK_DEPTH);
    const vec3s ahead = glms_vec3_normalize(glms_vec3_sub(mark, swivel));
    const vec3s right = glms_vec3_crossn(ahead, camera->axes.up);
    return transform_from_axes(
        vector_step(swivel, ahead, GRIP.z * scale), glms_vec3_scale(right, MOUNTED_GIRTH * scale),
        glms_vec3_scale(glms_vec3_cross(right, ahead), MOUNTED_GIRTH * scale),
        glms_vec3_scale(ahead, -scale));
}

void gun_model_draw(const GunModel *model, GunPose pose, Scene *scene) {
    const GunStyle *style = &STYLES[model->id];
    const float kick = style->kick * ease_in(2.0F * pose.recoil - 1.0F);
    // The action goes out and back as the kick dies away.
    const float stroke = sinf(GLM_PIf * ease_in(pose.recoil));
    mat4s held = glms_translate_z(pose.rest, kick);
    held = glms_rotate_at(held, GRIP, 0.02F * kick, GLMS_XUP);
    for (GunPart part = GUN_PART_BODY; part < GUN_PART_COUNT; part++) {
        Instance instance = instance_at(glms_translate_z(held, stroke * style->slides[part]));
        if (pose.is_painted) {
            instance.tint = color_mix(pose.paint, COLOR_WHITE, 0.1F);
            instance.flash = color_shade(pose.paint, 0.4F);
        }
        if (part == GUN_PART_BARREL) {
            instance.tint = color_mix(COLOR_WHITE, HOT_COLOR, 0.7F * ease_in(pose.heat));
            instance.flash = color_shade(HOT_COLOR, 0.8F * ease_in(pose.heat));
        }
        scene_add(scene, (Model){.mesh = &model->parts[part], .material = MATERIAL_LIT}, instance);
    }
}

static void add_puff(Scene *scene, Sprite puff, mat4s held, vec3s place, float radius,
                     float opacity) {
    scene_add_billboard(scene, puff, BLEND_OVER, glms_mat4_mulv3(held, place, 1.0F),
                        radius * glms_vec4_norm(held.col[1]), color_fade(COLOR_WHITE, opacity));
}

void gun_model_draw_smoke(const GunModel *model, GunPose pose, Sprite puff, Scene *scene) {
    const mat4s held = pose.rest;
    const float radius = STYLES[model->id].smoke * (0.3F + 0.7F * ease_out(1.0F - pose.smoke));
    for (int32_t i = 0; i < SMOKE_PUFFS && radius > 0.0F; i++) {
        const float angle = 2.1F * (float)i;
        const vec3s place = glms_vec3_scale(vector(sinf(angle), cosf(angle), -1.5F), 0.7F * radius);
        add_puff(scene, puff, held, place, 0.7F * radius, 0.7F * pose.smoke);
    }
    for (int32_t i = 0; i < STEAM_PUFFS && pose.steams; i++) {
        const float risen = fmodf(1.5F * pose.seconds + 0.618F * (float)i, 1.0F);
        add_puff(scene, puff, held, vector(0.0F, 2.0F + 10.0F * risen, 2.0F + 7.0F * (float)i),
                 1.5F + 3.0F * risen, 0.75F * (1.0F - risen));
    }
}
