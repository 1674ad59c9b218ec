// Where each target is at any moment of a level. Positions follow from the time alone, so none is
// saved. `tick` may fall between two ticks.
#ifndef BOARDWALK_GALLERY_RULES_TARGETS_MOTION_H
#define BOARDWALK_GALLERY_RULES_TARGETS_MOTION_H

#include "../physics/shapes.h"
#include "../state.h"

Disc target_disc(Gallery gallery, int32_t index, double tick);

// How far a duck or a pop-up is out of hiding, from 0 to 1. Any other target is always out.
float target_rise(Gallery gallery, int32_t index, double tick);

// The glass in front of a target on MOUNT_SHIELD.
Disc target_shield(Gallery gallery, int32_t index);

// The post or spoke that holds a target which is not on cords. It stays when the target is gone.
Rod target_support(const TargetDef *def, Disc disc);

Rod wheel_stand(void);

#endif
