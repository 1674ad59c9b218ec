#include "commands.h"

#include "../rules/effects/effects.h"
#include "../rules/gun/gun.h"

static bool is_over_target(Gallery gallery, Aim aim) {
    const GunTarget aimed = gun_find_target(gallery, gallery.state->eye, aim, gallery.state->tick);
    return aimed.target >= 0 && aimed.miss <= 0.0F && target_is_wanted(gallery, aimed.target);
}

void gallery_next_command(AimControls *controls, Gallery gallery, const Camera *view, Step step,
                          GalleryCommand *next) {
    static const CommandKind KINDS[] = {
        [STEP_TICK] = COMMAND_TICK, [STEP_HALT] = COMMAND_HALT, [STEP_RETRY] = COMMAND_RETRY};
    GunCommand *gun = &next->guns[gallery.shooter];
    next->kind = KINDS[step];
    if (step == STEP_TICK) {
        aim_controls_tick(controls);
        if (view != NULL) {
            pointer_confine(controls, view);
        }
        controls->slowed = is_over_target(gallery, aim_controls_aim(controls));
        next->move_right = (int8_t)lroundf(controls->held.move_right * INT8_MAX);
        next->move_forward = (int8_t)lroundf(controls->held.move_forward * INT8_MAX);
        gun->fire_held = controls->held.fire_held && controls->click_count == 0;
    }
    gun->aim = aim_controls_aim(controls);
    gun->clicked = gun_is_ready(gallery) && aim_controls_take_click(controls, &gun->click);
    if (step != STEP_TICK) {
        *controls = aim_controls_at(gun->aim);
    }
}
