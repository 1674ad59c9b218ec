// A stage's own furniture. Most is built once, with the venue's light baked in.
#include "../draw_context.h"

#include "boardwalk/base/integer.h"

#include <cglm/struct/affine.h>

#define POND_BLUE COLOR_RGB(0x38C2F5)
#define PINE COLOR_RGB(0xD09A5C)
#define TRIM_WIDTH 0.07F
#define STRIPE_WIDTH 0.3F
// Baked light needs a vertex about this often.
#define CUT_LENGTH 1.2F
// A venue's walls stand a little outside the room's bounds.
#define WALL_GAP 0.14F

enum {
    BARREL_STAVES = 10,
};

static int32_t pieces_in(float length, float piece) {
    return int_clamp((int32_t)(length / piece + 0.5F), 1, 48);
}

static vec3s size_of(Block block) {
    return glms_vec3_sub(block.high, block.low);
}

// At the middle of the foot of one of a block's four sides, facing out. The front is 0.
static MeshPen side_pen(MeshPen pen, Block block, int32_t side) {
    const vec3s size = size_of(block);
    const vec3s foot = vector_step(block.low, vector(size.x, 0.0F, size.z), 0.5F);
    const MeshPen turned = pen_turned(pen_moved(pen, foot), 90.0F * (float)side, GLMS_YUP);
    return pen_moved(turned, vector(0.0F, 0.0F, (side % 2 == 0 ? size.z : size.x) / 2));
}

static float side_width(Block block, int32_t side) {
    return side % 2 == 0 ? size_of(block).x : size_of(block).z;
}

static void add_board(MeshPen pen, Rect area) {
    mesh_board(pen, area, pieces_in(area.width, CUT_LENGTH), pieces_in(area.height, CUT_LENGTH));
}

static void add_box(MeshPen pen, Block block, Paint sides, Paint top) {
    const vec3s size = size_of(block);
    const MeshPen middle = pen_moved(pen, vector_between(block.low, block.high, 0.5F));
    for (int32_t side = 0; side < 4; side++) {
        const float width = side_width(block, side);
        add_board(pen_painted(side_pen(pen, block, side), sides),
                  (Rect){-width / 2, 0.0F, width, size.y});
    }
    for (int32_t end = 0; end < 2; end++) {
        const MeshPen level = pen_turned(middle, end == 0 ? -90.0F : 90.0F, GLMS_XUP);
        add_board(pen_painted(pen_moved(level, vector(0.0F, 0.0F, size.y / 2)), top),
                  rect_around(0.0F, 0.0F, size.x, size.z));
    }
}

// The top of a block, a little wider than it.
static Block cap_of(Block block) {
    const float bottom = fmaxf(block.high.y - TRIM_WIDTH, block.low.y);
    return (Block){vector(block.low.x - 0.03F, bottom, block.low.z - 0.03F),
                   vector(block.high.x + 0.03F, block.high.y, block.high.z + 0.03F)};
}

static void add_striped_pole(MeshPen pen, Rod rod) {
    const vec2s foot[] = {{{0.16F, 0.0F}}, {{ROD_RADIUS, 0.1F}}};
    const int32_t bands = pieces_in(glms_vec3_distance(rod.from, rod.to), STRIPE_WIDTH);
    mesh_lathe(pen_painted(pen_moved(pen, rod.from), paint_gloss(COLOR_BRASS)), foot,
               COUNT_OF(foot), 6);
    for (int32_t i = 0; i < bands; i++) {
        const Paint paint = paint_gloss(i % 2 == 0 ? COLOR_CANVAS : COLOR_STRIPE);
        const vec3s from = vector_between(rod.from, rod.to, (float)i / (float)bands);
        const vec3s to = vector_between(rod.from, rod.to, (float)(i + 1) / (float)bands);
        mesh_tube(pen_painted(pen, paint), from, to, ROD_RADIUS, 4);
    }
}

static void add_post(MeshPen pen, Rod rod) {
    add_striped_pole(pen, rod);
    mesh_sphere(pen_painted(pen_moved(pen, rod.to), paint_gloss(COLOR_BRASS)), 1.7F * ROD_RADIUS,
                6);
}

// One at each end, for a block that is off the floor. They do not stop a ball.
static void add_legs(MeshPen pen, Block block, float floor) {
    const float z = (block.low.z + block.high.z) / 2;
    for (int32_t end = 0; end < 2 && block.low.y > floor + TRIM_WIDTH; end++) {
        const float x = end == 0 ? block.low.x + TRIM_WIDTH : block.high.x - TRIM_WIDTH;
        add_striped_pole(pen, (Rod){vector(x, floor, z), vector(x, block.low.y, z)});
    }
}

// Pennants that hang from y = 0, across `width`.
static void add_fringe(MeshPen pen, float width, Color first, Color second) {
    const int32_t count = pieces_in(width, 0.7F * STRIPE_WIDTH);
    const float each = width / (float)count;
    for (int32_t i = 0; i < count; i++) {
        const float left = each * (float)i - width / 2;
        mesh_triangle(pen_painted(pen, paint_matte(i % 2 == 0 ? first : second)),
                      point(left + each, 0.0F), point(left, 0.0F), point(left + each / 2, -0.13F));
    }
}

static void add_shelf(MeshPen pen, Block block) {
    add_box(pen, block, paint_gloss(COLOR_STRIPE), paint_wood(PINE));
    add_fringe(side_pen(pen, block, 0), size_of(block).x, COLOR_BULB, COLOR_CANVAS);
}

// A board on a striped cloth.
static void add_table(MeshPen pen, Block block) {
    const Block cap = cap_of(block);
    for (int32_t side = 0; side < 4; side++) {
        const float width = side_width(block, side);
        const int32_t stripes = pieces_in(width, STRIPE_WIDTH) | 1;
        const float each = width / (float)stripes;
        for (int32_t i = 0; i < stripes; i++) {
            const Paint cloth = paint_matte(i % 2 == 0 ? COLOR_SEA : COLOR_CANVAS);
            add_board(pen_painted(side_pen(pen, block, side), cloth),
                      (Rect){each * (float)i - width / 2, 0.0F, each, cap.low.y - block.low.y});
        }
    }
    add_box(pen, cap, paint_wood(COLOR_WOOD), paint_wood(PINE));
    add_fringe(side_pen(pen, cap, 0), size_of(cap).x, COLOR_STRIPE, COLOR_BULB);
}

// A rail along the top, and a stile at each end.
static void add_frame(MeshPen pen, Block block, Paint paint) {
    const Block cap = cap_of(block);
    const size_t axis = size_of(block).x >= size_of(block).z ? 0 : 2;
    add_box(pen, cap, paint, paint);
    for (int32_t end = 0; end < 2; end++) {
        Block stile = {vector(cap.low.x, block.low.y, cap.low.z),
                       vector(cap.high.x, cap.low.y, cap.high.z)};
        stile.low.raw[axis] = end == 0 ? cap.low.raw[axis] : cap.high.raw[axis] - TRIM_WIDTH;
        stile.high.raw[axis] = stile.low.raw[axis] + TRIM_WIDTH;
        add_box(pen, stile, paint, paint);
    }
}

static void add_wall(MeshPen pen, Block block) {
    add_frame(pen, block, paint_matte(COLOR_CANVAS));
    block.high.y = cap_of(block).low.y;
    add_box(pen, block, paint_planks(PINE), paint_wood(PINE));
}

// One that reaches the room's side goes on into the wall. Each row differs from its neighbours.
static void add_waves(MeshPen pen, Block block, Block bounds, int32_t index) {
    block.low.x -= block.low.x <= bounds.low.x ? WALL_GAP : 0.0F;
    block.high.x += block.high.x >= bounds.high.x ? WALL_GAP : 0.0F;
    const vec3s size = size_of(block);
    const Paint paint = paint_matte(color_shade(POND_BLUE, index % 2 == 0 ? 1.0F : 0.8F));
    venue_add_waves(pen_painted(side_pen(pen, block, 0), paint), size.x, size.y + 0.1F,
                    pieces_in(size.x, 0.56F) + index % 2);
}

static float barrel_radius(float share_of_height) {
    return BARREL_RADIUS * (0.93F + 0.16F * sinf(GLM_PIf * share_of_height));
}

// Staves and hoops by turns, from the floor up, and the dark inside.
static void add_barrel(MeshPen pen, Block block) {
    const float joints[] = {0.0F, 0.16F, 0.24F, 0.5F, 0.56F, 0.8F, 0.87F, 1.0F};
    const Paint staves = paint_wood(color_shade(COLOR_WOOD, 1.35F));
    const Paint hoop = paint_gloss(color_mix(COLOR_NIGHT, COLOR_MIST, 0.2F));
    const float height = size_of(block).y;
    const MeshPen foot = pen_moved(side_pen(pen, block, 0), vector(0.0F, 0.0F, -BARREL_RADIUS));
    for (size_t i = 0; i + 1 < COUNT_OF(joints); i++) {
        const vec2s band[] = {{{barrel_radius(joints[i]), height * joints[i]}},
                              {{barrel_radius(joints[i + 1]), height * joints[i + 1]}}};
        mesh_lathe(pen_painted(foot, i % 2 == 0 ? staves : hoop), band, COUNT_OF(band),
                   BARREL_STAVES);
    }
    const vec2s inside[] = {{{barrel_radius(1.0F), height}}, {{0.0F, height}}};
    mesh_lathe(pen_painted(foot, paint_matte(COLOR_NIGHT)), inside, COUNT_OF(inside),
               BARREL_STAVES);
}

static void build_prop(MeshPen pen, const Stage *stage, int32_t index) {
    const PropDef *prop = &stage->props[index];
    const Block block = prop_block(stage, prop);
    switch (prop->kind) {
    case PROP_KIND_SHELF:
        add_shelf(pen, block);
        break;
    case PROP_KIND_TABLE:
        add_table(pen, block);
        break;
    case PROP_KIND_WALL:
        add_wall(pen, block);
        break;
    case PROP_KIND_GLASS:
        add_frame(pen, block, paint_gloss(COLOR_BRASS));
        break;
    case PROP_KIND_WAVES:
        add_waves(pen, block, stage->room.bounds, index);
        return;
    case PROP_KIND_BARREL:
        add_barrel(pen, block);
        return;
    case PROP_KIND_POST:
        add_post(pen, (Rod){prop->from, prop->to});
        return;
    case PROP_KIND_PILLAR:
        return;
    }
    add_legs(pen, block, stage->room.bounds.low.y);
}

void furniture_build(const Venue *venue, const Stage *stage, Mesh *mesh) {
    mesh_clear(mesh);
    mesh->extra_cuts = (int32_t)venue->quality;
    for (int32_t i = 0; i < stage->prop_count; i++) {
        build_prop(pen_for(mesh), stage, i);
    }
    venue_bake(venue, mesh);
}

// The floor and the ceiling hide nothing, so one that is still arriving opens like a telescope.
static void draw_pillar(const DrawContext *context, Pillar pillar, Block bounds) {
    const float height = size_of(bounds).y + HEADROOM;
    const float share = 1.0F - fabsf(pillar.foot.y - bounds.low.y) / size_of(bounds).y;
    if (share > 0.0F) {
        const float bottom = pillar.foot.y > bounds.low.y ? (1.0F - share) * height : 0.0F;
        const vec3s foot = vector(pillar.foot.x, bounds.low.y + bottom, pillar.foot.z);
        // It faces the eye, since at low quality it is flat.
        const vec3s to_eye = glms_vec3_sub(context->scene->camera.eye, foot);
        const mat4s placed = glms_rotate_y(glms_translate_make(foot), atan2f(to_eye.x, to_eye.z));
        draw_prop(
            context, PROP_PILLAR,
            instance_at(glms_scale(placed, vector(pillar.radius, share * height, pillar.radius))));
        draw_floor_shadow(context, foot, 1.8F * pillar.radius, 1.8F * pillar.radius);
    }
}

// Only its broadest side is drawn: a tint, and a slanting gleam.
static void draw_pane(const DrawContext *context, Block block, SpriteQueue *sprites) {
    const vec3s half = glms_vec3_scale(size_of(block), 0.5F);
    QueuedSprite pane = sprite_queue_billboard(&context->scene->camera, (Sprite){0},
                                               glms_vec3_add(block.low, half), 1.0F);
    pane.right = half.x >= half.z ? vector(half.x, 0.0F, 0.0F) : vector(0.0F, 0.0F, half.z);
    pane.up = vector(0.0F, half.y, 0.0F);
    pane.color = color_fade(COLOR_RGB(0xBDEBFF), 0.2F);
    sprite_queue_add(sprites, pane);
    pane.up = vector_step(pane.up, pane.right, 0.4F);
    pane.right = glms_vec3_scale(pane.right, 0.15F);
    sprite_queue_add(sprites, pane);
}

void furniture_draw(const DrawContext *context, SpriteQueue *sprites) {
    const GalleryView *view = context->view;
    const Stage *stage = gallery_stage(context->gallery);
    if (view->furniture.index_count > 0) {
        scene_add(
            context->scene,
            (Model){&view->furniture, MATERIAL_BAKED, &view->props.textures[TEXTURE_GRAIN], true},
            instance_at(glms_mat4_identity()));
    }
    for (const PropDef *prop = stage->props; prop < stage->props + stage->prop_count; prop++) {
        const Block block = prop_block(stage, prop);
        const vec3s size = size_of(block);
        if (prop->kind == PROP_KIND_PILLAR) {
            draw_pillar(context, pillar_at(prop, context->tick), stage->room.bounds);
        } else if (prop->kind == PROP_KIND_GLASS) {
            draw_pane(context, block, sprites);
        } else if (prop->kind == PROP_KIND_BARREL || prop->kind == PROP_KIND_TABLE) {
            draw_floor_shadow(context, vector_step(block.low, vector(size.x, 0.0F, size.z), 0.5F),
                              0.9F * size.x, 0.9F * size.z);
        }
    }
}
