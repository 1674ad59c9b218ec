#include "commands.h"

#include "../rules/effects/effects.h"
#include "../rules/gun/gun.h"
#include "aim_assist.h"

#include "boardwalk/base/integer.h"

static bool is_over_target(Gallery gallery, Aim aim) {
    const GunTarget aimed = gun_find_target(gallery, gallery.state->eye, aim, gallery.state->tick);
    return aimed.target >= 0 && aimed.miss <= 0.0F && target_is_wanted(gallery, aimed.target);
}

// A toggle can only be turned off by another shot, so it holds nothing but a jet of water.
static bool holds_fire(const AimControls *controls, Gallery gallery) {
    return controls->held.fire_held && controls->click_count == 0 &&
           (!controls->held.toggles_holds || gallery_stage(gallery)->gun.splashes);
}

static RuleAssists rule_assists_of(const Assists *assists) {
    const int32_t growth = (int32_t)lround(assists->target_percent) - 100;
    return (RuleAssists){int_clamp(growth, 0, MAX_GROWTH_PERCENT), assists->has_no_time_limit};
}

// A shot that is turned is worked out for this tick, and not for the picture that the player saw.
static void assist(const Assists *assists, Gallery gallery, GunCommand *gun) {
    const double degrees = assists->aim_degrees;
    Aim shot;
    if (gun->clicked) {
        shot = aim_assist_turn(gallery, gun->click.aim, degrees);
        if (shot.yaw != gun->click.aim.yaw || shot.pitch != gun->click.aim.pitch) {
            gun->click = (Click){shot, UINT8_MAX};
        }
    } else if (gun->fire_held && gun_may_repeat(gallery)) {
        shot = aim_assist_turn(gallery, gun->aim, degrees);
        gun->held_turn = (Aim){shot.yaw - gun->aim.yaw, shot.pitch - gun->aim.pitch};
    } else if (assists->fires_by_itself && aim_assist_fires(gallery, gun->aim, degrees, &shot)) {
        gun->clicked = true;
        gun->click = (Click){shot, UINT8_MAX};
    }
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
        gun->fire_held = holds_fire(controls, gallery);
        next->assists =
            gallery.shooter == 0 ? rule_assists_of(&controls->held.assists) : next->assists;
    }
    gun->aim = aim_controls_aim(controls);
    gun->clicked = gun_is_ready(gallery) && aim_controls_take_click(controls, &gun->click);
    assist(&controls->held.assists, gallery, gun);
    if (step != STEP_TICK) {
        *controls = aim_controls_at(gun->aim);
    }
}
