// Draws the targets.
#include "../draw_context.h"

#include <cglm/struct/affine.h>

void targets_add_solids(const DrawContext *context) {
    for (int32_t i = 0; i < context->colliders.target_count; i++) {
        const TargetDisc *target = &context->colliders.targets[i];
        const Disc disc = target->disc;
        const int32_t number = target_number_shown(context->gallery, target->target);
        const mat4s transform =
            glms_rotate_y(glms_translate_make(disc.centre), atan2f(disc.normal.x, disc.normal.z));
        Instance instance = instance_at(glms_scale(transform, vector(disc.radius, disc.radius, 1)));
        instance.area =
            props_face(&context->view->props, number == 0 ? FACE_PLAIN : (Face)(number - 1), false);
        draw_prop(context, PROP_FACES, instance);
    }
}

void targets_add_shadows(const DrawContext *context) {
    for (int32_t i = 0; i < context->colliders.target_count; i++) {
        const Disc disc = context->colliders.targets[i].disc;
        draw_floor_shadow(context, disc.centre, disc.radius, 0.35F * disc.radius);
    }
}
