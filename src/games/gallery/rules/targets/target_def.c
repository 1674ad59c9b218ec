#include "target_def.h"

const char *const MOUNT_NAMES[MOUNT_COUNT + 1] = {"post",   "cords",  "wheel", "waves",
                                                  "barrel", "shield", NULL};

static void sync_path(Archive *archive, TargetDef *target) {
    archive_float(archive, "facing_degrees", &target->facing_degrees, -60.0F, 60.0F);
    archive_open_list(archive, "path", &target->path_length, 1,
                      target->mount == MOUNT_CORDS ? MAX_PATH_POINTS : 1);
    for (int32_t i = 0; i < target->path_length; i++) {
        archive_vector(archive, NULL, &target->path[i], POSITION_LIMIT);
    }
    archive_close(archive);
}

static void sync_shield(Archive *archive, ShieldDef *shield) {
    archive_open(archive, "shield");
    archive_vector(archive, "centre", &shield->centre, POSITION_LIMIT);
    archive_float(archive, "radius", &shield->radius, 0.15F, 1.5F);
    archive_float(archive, "facing_degrees", &shield->facing_degrees, -60.0F, 0.0F);
    archive_close(archive);
}

static void sync_lap(Archive *archive, TargetDef *target) {
    archive_float(archive, "lap_seconds", &target->lap_seconds, 3.0F, 60.0F);
}

static void sync_target(Archive *archive, TargetDef *target) {
    archive_open(archive, NULL);
    target->mount = (Mount)archive_choice(archive, "mount", target->mount, MOUNT_NAMES);
    archive_float(archive, "radius", &target->radius, 0.15F, 1.5F);
    switch (target->mount) {
    case MOUNT_POST:
    case MOUNT_CORDS:
        sync_path(archive, target);
        if (target->path_length > 1) {
            sync_lap(archive, target);
        }
        break;
    case MOUNT_WHEEL:
        archive_float(archive, "wheel_degrees", &target->wheel_degrees, 0.0F, 360.0F);
        break;
    case MOUNT_WAVES:
        archive_float(archive, "lap_share", &target->lap_share, 0.0F, 1.0F);
        sync_lap(archive, target);
        break;
    case MOUNT_BARREL:
        sync_path(archive, target);
        sync_lap(archive, target);
        break;
    case MOUNT_SHIELD:
        sync_path(archive, target);
        sync_shield(archive, &target->shield);
        break;
    case MOUNT_COUNT:
        break;
    }
    archive_close(archive);
}

void layout_sync_targets(Archive *archive, const char *name, Layout *layout, int32_t most) {
    archive_open_list(archive, name, &layout->target_count, 1, most);
    for (int32_t i = 0; i < layout->target_count; i++) {
        sync_target(archive, &layout->targets[i]);
    }
    archive_close(archive);
}

int32_t layout_count(const Layout *layout, Mount mount) {
    int32_t count = 0;
    for (int32_t i = 0; i < layout->target_count; i++) {
        count += layout->targets[i].mount == mount;
    }
    return count;
}
