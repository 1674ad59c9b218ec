// Draws each target by its look, with its shadow and whatever marks it.
#include "parts.h"

#include "boardwalk/scene/ease.h"

#include <cglm/struct/affine.h>

#define BLAST_SECONDS 0.45F
#define FOAM_HEIGHT 0.04F
#define DENT_SHARE 0.3F
// A plate's rim is drawn once its face is turned further from the eye than this cosine.
#define RIM_SHOWS 0.6F

static Sprite picture_of(const DrawContext *context, const Figure *figure) {
    return look_sprite(figure->look, figure->frame, figure->number, figure->index,
                       context->settings->view.colour_blind);
}

// From a cube that reaches 1 each way.
static mat4s transform_of(const Figure *figure) {
    return glms_scale(figure->placement, glms_vec3_scale(figure->half_size, figure->visibility));
}

// A square on the figure's face. Its place and its reach are shares of the figure's size.
static QueuedSprite on_face(const DrawContext *context, const Figure *figure, Sprite sprite,
                            vec2s place, float reach) {
    const mat4s transform = transform_of(figure);
    return (QueuedSprite){
        .sprite = sprite,
        .centre = glms_mat4_mulv3(transform, vector(place.x, place.y, 1.2F), 1.0F),
        .right = glms_vec3_scale(glms_vec3(transform.col[0]), reach),
        .up = glms_vec3_scale(glms_vec3(transform.col[1]), reach),
        .color = COLOR_WHITE,
        .depth = sprite_queue_depth(&context->scene->camera, figure->disc.centre),
    };
}

static void add_flat(const DrawContext *context, const Figure *figure, SpriteQueue *sprites) {
    const bool is_bright = figure->look->glows || context->settings->access.has_high_contrast;
    const Color light = is_bright ? COLOR_WHITE : context->view->venue.sprite_tint;
    QueuedSprite flat =
        on_face(context, figure, picture_of(context, figure), point(0.0F, 0.0F), FLAT_REACH);
    flat.color = color_fade(color_multiply(figure->tint, light), figure->opacity);
    sprite_queue_add(sprites, flat);
    if (figure->flash > 0.0F) {
        flat.blend = BLEND_ADD;
        flat.color = color_fade(COLOR_WHITE, figure->flash);
        sprite_queue_add(sprites, flat);
    }
}

static void add_mesh(const DrawContext *context, const Figure *figure) {
    const TargetLook *look = figure->look;
    const Color color = look_color(look, figure->number, figure->index);
    const bool is_plate = look->model == LOOK_PLATE;
    const vec3s to_eye = glms_vec3_sub(context->scene->camera.eye, figure->disc.centre);
    Model model = {&look->mesh, MATERIAL_LIT, NULL, true};
    Instance instance = instance_at(transform_of(figure));
    instance.flash = color_shade(COLOR_CANVAS, fmaxf(figure->flash, look->glows ? 0.12F : 0.0F));
    instance.tint = color_multiply(figure->tint, color);
    if (is_plate && fabsf(glms_vec3_dot(glms_vec3(figure->placement.col[2]), to_eye)) <
                        RIM_SHOWS * glms_vec3_norm(to_eye)) {
        draw_prop(context, PROP_RIM, instance);
    }
    if (look->picture.pixels != NULL) {
        model.material = is_plate ? MATERIAL_PICTURED : MATERIAL_LABELLED;
        model.image = &look->picture;
        instance.area = picture_of(context, figure).area;
        instance.tint = figure->tint;
    }
    scene_add(context->scene, model, instance);
}

static void add_dents(const DrawContext *context, const Figure *figure, SpriteQueue *sprites) {
    const Sprite dent = props_effect(&context->view->props, EFFECT_SPRITE_DENT);
    for (int32_t i = 0; i < figure->dents && figure->look->model != LOOK_SOLID; i++) {
        const float angle = 2.4F * (float)(i + figure->index);
        QueuedSprite mark =
            on_face(context, figure, dent, point(0.5F * cosf(angle), 0.5F * sinf(angle)),
                    DENT_SHARE * fminf(0.5F / figure->disc.radius, 1.0F));
        mark.depth -= SPRITE_LAYER_GAP;
        sprite_queue_add(sprites, mark);
    }
}

static void add_halo(const DrawContext *context, const Figure *figure, Color color) {
    const float radius = figure->disc.radius * figure->visibility;
    const vec3s behind = vector_step(figure->disc.centre, figure->disc.normal, -radius / 2);
    scene_add_billboard(context->scene, SPRITE_SOFT_SPOT, BLEND_ADD, behind, 2.4F * radius,
                        color_fade(color, 0.55F + 0.15F * draw_sway(context, 4.0F, 0.0F)));
}

// A pulsing ring is for the next to hit. A steady one, with a halo, is for one that is chosen or
// lit.
static void add_ring(const DrawContext *context, const Figure *figure, SpriteQueue *sprites) {
    const bool is_marked = figure->target->is_marked;
    const float reach = is_marked ? 1.6F : 1.45F + 0.05F * draw_sway(context, 7.0F, 0.0F);
    QueuedSprite ring = sprite_queue_billboard(
        &context->scene->camera, props_mark(&context->view->props, MARK_RING), figure->disc.centre,
        reach * figure->disc.radius * figure->visibility);
    ring.blend = is_marked ? BLEND_OVER : BLEND_ADD;
    ring.color = is_marked ? COLOR_WHITE : COLOR_BULB;
    sprite_queue_add(sprites, ring);
}

static void add_blast(const DrawContext *context, const Figure *figure, SpriteQueue *sprites) {
    const float share = draw_seconds_since(context, figure->target->hit_tick) / BLAST_SECONDS;
    if (share < 1.0F) {
        const float swell = 1.0F + context->motion_scale * (0.6F * ease_out(2.0F * share) - 0.4F);
        const float radius = fmaxf(2.0F * figure->disc.radius, 0.5F * figure->set->effect.blast);
        QueuedSprite blast = sprite_queue_billboard(
            &context->scene->camera, props_effect(&context->view->props, EFFECT_SPRITE_BLAST),
            vector_step(figure->disc.centre, figure->disc.normal, figure->disc.radius),
            swell * radius);
        blast.color = color_fade(COLOR_WHITE, 3.0F * (1.0F - share));
        sprite_queue_add(sprites, blast);
    }
}

// One that stands in water has foam around it instead.
static void add_shadow(const DrawContext *context, const Figure *figure) {
    const Room *room = &gallery_stage(context->gallery)->room;
    const vec3s centre = figure->disc.centre;
    const float radius = figure->disc.radius * figure->visibility;
    const float width = figure->look->width * radius;
    if (room->has_floor || fabsf(centre.y - room->bounds.low.y) > FLAT_REACH * radius) {
        draw_floor_shadow(context, centre, width,
                          figure->look->model == LOOK_SOLID ? width : 0.35F * radius);
        return;
    }
    const float reach = width * (1.6F + 0.15F * draw_sway(context, 3.0F, (float)figure->index));
    triangles_add_sprite(&context->scene->blended, SPRITE_SOFT_SPOT, BLEND_OVER,
                         vector(centre.x, room->bounds.low.y + FOAM_HEIGHT, centre.z),
                         vector(reach, 0.0F, 0.0F), vector(0.0F, 0.0F, reach),
                         color_fade(COLOR_WHITE, 0.8F));
}

// Under high contrast, or a bat or a bomb would be lost against the dimmed scenery.
static void add_backlight(const DrawContext *context, const Figure *figure) {
    const float radius = figure->disc.radius * figure->visibility;
    const vec3s behind = vector_step(figure->disc.centre, figure->disc.normal, -radius / 2);
    scene_add_billboard(context->scene, SPRITE_SOFT_SPOT, BLEND_OVER, behind, 2.2F * radius,
                        color_fade(COLOR_WHITE, 0.9F * figure->opacity));
}

static void add_figure(const DrawContext *context, Figure figure, SpriteQueue *sprites) {
    const bool is_lit = figure.target->is_marked && !figure.target->down;
    add_shadow(context, &figure);
    if (context->settings->access.has_high_contrast && target_is_standing(figure.target) &&
        figure.set->effect.kind != EFFECT_NONE) {
        add_backlight(context, &figure);
    }
    if (is_lit) {
        figure.flash = fmaxf(figure.flash, 0.2F);
        add_halo(context, &figure, COLOR_BULB);
    } else if (figure.look->glows && figure.frame == LOOK_STANDING) {
        add_halo(context, &figure, look_color(figure.look, figure.number, figure.index));
    }
    if (figure.look->model == LOOK_FLAT) {
        add_flat(context, &figure, sprites);
    } else {
        add_mesh(context, &figure);
    }
    add_dents(context, &figure, sprites);
    if (is_lit || (figure.set->effect.kind == EFFECT_ORDER &&
                   target_is_wanted(context->gallery, figure.index))) {
        add_ring(context, &figure, sprites);
    }
    if (set_has_shield(figure.set)) {
        shield_add(context, &figure, sprites);
    }
}

// The rest are for the venue, the gun, the furniture and the supports.
_Static_assert(MAX_LOOKS + 16 <= SCENE_MAX_BATCHES, "a scene must have room for every look's mesh");

void targets_draw(const DrawContext *context, SpriteQueue *sprites) {
    for (int32_t i = 0; i < gallery_stage(context->gallery)->target_count; i++) {
        const Figure figure = figure_of(context, i);
        if (figure.disc.radius > 0.0F) {
            supports_add(context, &figure, sprites);
        }
        if (figure.visibility > 0.0F) {
            add_figure(context, figure, sprites);
        }
        if (figure.look->substance == SUBSTANCE_POWDER && figure.target->down &&
            figure.target->presence == PRESENCE_HERE && !figure.target->has_body) {
            add_blast(context, &figure, sprites);
        }
    }
}
