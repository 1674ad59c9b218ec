#include "gun_def.h"

const char *const GUN_IDS[GUN_COUNT + 1] = {"cork",   "rifle",   "rings", "water",
                                            "cannon", "classic", NULL};

void gun_def_sync_basics(Archive *archive, GunDef *gun) {
    archive_float(archive, "launch_speed", &gun->launch_speed, 6.0F, 60.0F);
    archive_float(archive, "gravity", &gun->gravity, 0.0F, 12.0F);
    archive_float(archive, "air_drag", &gun->air_drag, 0.0F, 0.5F);
    archive_float(archive, "rolling_drag", &gun->rolling_drag, 0.0F, 20.0F);
    archive_float(archive, "room_restitution", &gun->room_restitution, 0.0F, 0.9F);
    archive_float(archive, "prop_restitution", &gun->prop_restitution, 0.0F, 0.9F);
    archive_float(archive, "bounce_grip", &gun->bounce_grip, 0.0F, 1.0F);
    archive_float(archive, "click_gap_seconds", &gun->click_gap_seconds, 0.05F, 2.0F);
    archive_float(archive, "repeat_delay_seconds", &gun->repeat_delay_seconds, 0.05F, 2.0F);
    archive_float(archive, "repeat_gap_seconds", &gun->repeat_gap_seconds, 0.05F, 2.0F);
    archive_float(archive, "ricochet_seconds", &gun->ricochet_seconds, 0.0F, 2.0F);
    archive_int(archive, "hits_per_multiplier", &gun->hits_per_multiplier, 1, 20);
}

void gun_def_sync(Archive *archive, const char *name, GunDef *gun) {
    archive_open(archive, name);
    gun_def_sync_basics(archive, gun);
    archive_int(archive, "balls", &gun->ball_count, 1, MAX_BALLS);
    archive_float(archive, "ball_mass", &gun->ball_mass, 0.001F, 20.0F);
    archive_optional_float(archive, "shock", &gun->shock, 0.0F, 0.0F, 5.0F);
    archive_optional_float(archive, "flight_seconds", &gun->flight_seconds, 0.0F, 0.0F, 10.0F);
    archive_optional_float(archive, "ball_seconds", &gun->ball_seconds, 0.0F, 0.0F, 10.0F);
    archive_optional_bool(archive, "splashes", &gun->splashes);
    archive_optional_bool(archive, "pierces", &gun->pierces);
    archive_optional_float(archive, "shot_heat", &gun->shot_heat, 0.0F, 0.0F, 1.0F);
    archive_optional_float(archive, "hit_cooling", &gun->hit_cooling, 0.0F, 0.0F, 1.0F);
    archive_optional_float(archive, "cooling_per_second", &gun->cooling_per_second, 0.0F, 0.0F,
                           10.0F);
    archive_optional_float(archive, "overheat_seconds", &gun->overheat_seconds, 2.0F, 0.1F, 10.0F);
    archive_close(archive);
}

typedef struct WantedGun {
    GunId id;
    GunDef *gun;
} WantedGun;

static void read_gun(Archive *archive, void *context) {
    const WantedGun *wanted = context;
    gun_def_sync(archive, GUN_IDS[wanted->id], wanted->gun);
}

bool gun_def_load(GunDef *gun, GunId id, Error *error) {
    return archive_read_asset("assets/gallery/guns.json", read_gun, &(WantedGun){id, gun}, error);
}
