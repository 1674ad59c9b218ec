#include "boardwalk/art/pier.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/scene/ease.h"
#include "scenery.h"

#include <stdlib.h>

#define BUTTONS_HEIGHT 104.0F
#define MINIATURE_WIDTH 64.0F
#define MINIATURE_HEIGHT 56.0F
// The miniatures stand over the buttons, and reach up into the water.
#define FOOT_HEIGHT (BUTTONS_HEIGHT + 32.0F)

// Every window shows at least this much of the world above its buttons: the sign, a booth, and the
// edges of that booth's neighbours.
#define FRAME_WIDTH 560.0F
#define FRAME_HEIGHT 536.0F

#define SIGN_Y (-378.0F)
#define SIGN_HALF_HEIGHT 90.0F
#define END_MARGIN 480.0F // How far the camera sees past the outermost booths' middles.
#define PARALLAX 0.06F

#define AMBIENT_EASE_SECONDS 0.8F
#define LABEL_FADE_SECONDS 0.2F
#define LONGEST_STEP_SECONDS 0.1F

struct Pier {
    ScaledImage atlas;
    ScaledImage *pictures;
    ScaledImage *miniatures; // They borrow the pictures' pixels.
    size_t entry_count;
    SpriteBatch distance;
    SpriteBatch deck;
    SpriteBatch sign;
    bool has_been_drawn;
    double ambient_seconds;
    float ambient_speed; // From 0 to 1.
    float label_fade;    // From 0 to 1 as the sign and the labels appear.
};

Pier *pier_load(const char *const *pictures, size_t entry_count) {
    Pier *pier = memory_new(sizeof *pier);
    pier->pictures = memory_new(entry_count * sizeof *pier->pictures);
    pier->miniatures = memory_new(entry_count * sizeof *pier->miniatures);
    pier->entry_count = entry_count;
    pier->atlas.all_levels = image_load("assets/pier/atlas.png");
    for (size_t i = 0; i < entry_count; i++) {
        pier->pictures[i].all_levels = image_load(pictures[i]);
        pier->miniatures[i].all_levels = pier->pictures[i].all_levels;
    }
    return pier;
}

void pier_free(Pier *pier) {
    if (pier == NULL) {
        return;
    }
    for (size_t i = 0; i < pier->entry_count; i++) {
        image_free(&pier->pictures[i].all_levels);
    }
    free(pier->pictures);
    free(pier->miniatures);
    image_free(&pier->atlas.all_levels);
    sprite_batch_free(&pier->distance);
    sprite_batch_free(&pier->deck);
    sprite_batch_free(&pier->sign);
    free(pier);
}

static float last_booth_x(const Pier *pier) {
    return (float)(pier->entry_count - 1) * PIER_BAY_WIDTH;
}

// What a tall window shows of the world's height beyond the frame.
static float spare_height(Camera2d camera) {
    return (camera.window.y - FOOT_HEIGHT) / camera.zoom - FRAME_HEIGHT;
}

// Looks at `x`, or as near to it as the pier's ends allow.
static Camera2d camera_at(const Pier *pier, Viewport viewport, float x) {
    const float room = fmaxf(viewport.height - FOOT_HEIGHT, FOOT_HEIGHT);
    Camera2d camera = {
        .zoom = fminf(viewport.width / FRAME_WIDTH, room / FRAME_HEIGHT),
        .window = point(viewport.width, viewport.height),
    };
    const float height = camera_2d_view(camera).height;
    const float top = PIER_WATERLINE - FRAME_HEIGHT - 0.7F * spare_height(camera);
    camera.centre.x = x;
    return camera_2d_clamp(camera,
                           (Rect){-END_MARGIN, top, last_booth_x(pier) + 2 * END_MARGIN, height});
}

static bool move_cameras(Pier *pier, Viewport viewport, const PierFrame *frame, bool cuts) {
    const Camera2d goal = camera_at(pier, viewport, (float)frame->chosen * PIER_BAY_WIDTH);
    Camera2d camera = cuts ? goal : camera_at(pier, viewport, pier->deck.camera.centre.x);
    const bool moving = camera_2d_follow(&camera, goal.centre, frame->seconds);
    pier->deck.camera = camera;

    camera.centre.x = PARALLAX * (camera.centre.x - last_booth_x(pier) / 2);
    pier->distance.camera = camera;

    // The sign slides up out of the window while the labels are hidden.
    const float below_top = SIGN_Y - 0.3F * spare_height(camera) - camera_2d_view(camera).y;
    const float drop = glm_lerp(-SIGN_HALF_HEIGHT, below_top, ease_out(pier->label_fade));
    camera.centre = point(0.0F, camera_2d_view(camera).height / 2 - drop);
    pier->sign.camera = camera;
    return moving;
}

// Returns whether it has further to go.
static bool approach(float *share, bool on, float step) {
    *share = glm_clamp_zo(*share + (on ? step : -step));
    return on ? *share < 1.0F : *share > 0.0F;
}

static bool animate(Pier *pier, Viewport viewport, const PierFrame *frame) {
    const bool cuts = frame->reduced_motion || !pier->has_been_drawn;
    const bool animates = frame->animates && !frame->reduced_motion;
    pier->has_been_drawn = true;
    bool moving = animates;
    moving |= approach(&pier->ambient_speed, animates,
                       cuts ? 1.0F : frame->seconds / AMBIENT_EASE_SECONDS);
    moving |= approach(&pier->label_fade, frame->shows_labels,
                       cuts ? 1.0F : frame->seconds / LABEL_FADE_SECONDS);
    moving |= move_cameras(pier, viewport, frame, cuts);
    pier->ambient_seconds += pier->ambient_speed * fminf(frame->seconds, LONGEST_STEP_SECONDS);
    return moving;
}

static Painter painter_for(const Pier *pier, SpriteBatch *batch) {
    return (Painter){.batch = batch, .atlas = &pier->atlas.shown, .seconds = pier->ambient_seconds};
}

Rect pier_miniature_area(const Pier *pier, Viewport viewport, size_t index) {
    const float from_middle = (float)index - (float)pier->entry_count / 2;
    return (Rect){viewport.width / 2 + from_middle * MINIATURE_WIDTH,
                  viewport.height - BUTTONS_HEIGHT - MINIATURE_HEIGHT, MINIATURE_WIDTH,
                  MINIATURE_HEIGHT};
}

static void draw_miniatures(Pier *pier, Canvas *canvas, const PierFrame *frame) {
    Rect row = pier_miniature_area(pier, canvas->viewport, 0);
    row.width *= (float)pier->entry_count;
    pier_label_shelf(canvas, row);
    for (size_t i = 0; i < pier->entry_count; i++) {
        pier_label_miniature(canvas, pier_miniature_area(pier, canvas->viewport, i),
                             &pier->miniatures[i], i == frame->chosen);
    }
}

static void draw_labels(Pier *pier, Canvas *canvas, const PierFrame *frame) {
    const float opacity = canvas->opacity;
    canvas->opacity *= pier->label_fade;
    for (size_t i = 0; i < pier->entry_count; i++) {
        pier_label_booth(painter_for(pier, &pier->deck), canvas, i, &frame->entries[i]);
    }
    pier_label_sign(painter_for(pier, &pier->sign), canvas);
    draw_miniatures(pier, canvas, frame);
    canvas->opacity = opacity;
}

bool pier_draw(Pier *pier, Canvas *canvas, const PierFrame *frame) {
    const bool moving = animate(pier, canvas->viewport, frame);
    const float pixels_per_unit = canvas->viewport.pixels_per_unit * pier->deck.camera.zoom;
    scaled_image_fit(&pier->atlas, pixels_per_unit);
    pier_paint_distance(painter_for(pier, &pier->distance));
    sprite_batch_flush(&pier->distance, &canvas->triangles);

    const Painter deck = painter_for(pier, &pier->deck);
    pier_paint_deck(deck, pier->entry_count);
    for (size_t i = 0; i < pier->entry_count; i++) {
        scaled_image_fit(&pier->pictures[i], pixels_per_unit);
        pier_paint_booth(deck, i, &pier->pictures[i].shown,
                         frame->entries[i].highlight * pier->label_fade);
    }
    sprite_batch_flush(&pier->deck, &canvas->triangles);

    pier_paint_sign(painter_for(pier, &pier->sign));
    sprite_batch_flush(&pier->sign, &canvas->triangles);

    if (pier->label_fade > 0.0F) {
        draw_labels(pier, canvas, frame);
    }
    return moving;
}

Rect pier_entry_area(const Pier *pier, Viewport viewport, size_t index) {
    return camera_2d_project_rect(camera_at(pier, viewport, pier->deck.camera.centre.x),
                                  pier_booth_area(index));
}
