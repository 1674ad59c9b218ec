#include "stage_rig.h"

#include "../testing.h"

#include "games/gallery/rules/balls/balls.h"
#include "games/gallery/rules/effects/effects.h"
#include "games/gallery/rules/gun/gun.h"
#include "games/gallery/rules/targets/pose.h"

#include <stdlib.h>
#include <string.h>

enum {
    TICKS_PER_SHOT = 50,
};

int stage_rig_set_up(void **state) {
    Run *run = memory_new(sizeof *run);
    *run = run_create(&GALLERY_RULES);
    *state = run;
    return 0;
}

int stage_rig_tear_down(void **state) {
    run_destroy(*state);
    free(*state);
    return 0;
}

static bool read_text(void *context, const char *path, Bytes *bytes, Error *error) {
    (void)path;
    (void)error;
    const char *const *text = context;
    bytes_append(bytes, *text, strlen(*text));
    for (size_t i = 0; i < bytes->size; i++) {
        bytes->data[i] = bytes->data[i] == '\'' ? '"' : bytes->data[i];
    }
    return true;
}

Error stage_rig_read(Run *run, uint64_t seed, const char *text) {
    Error error = {0};
    if (run_begin_custom(run, seed, seed, &(Source){"test.json", read_text, &text}, &error)) {
        run_name_file(run, 1, "test.json");
    }
    return error;
}

void stage_rig_begin(Run *run, uint64_t seed, const char *keys) {
    char text[4096];
    text_format(text, sizeof text, "{'name': 'Test', 'medals': [100, 1000, 10000], %s}", keys);
    assert_string_equal(stage_rig_read(run, seed, text).message, "");
}

static int32_t apply_and_count(Run *run, GalleryCommand command, GalleryEventKind kind) {
    run_apply(run, &command);
    const GalleryEvents *events = run->events;
    int32_t count = 0;
    for (int32_t i = 0; i < events->count; i++) {
        count += events->list[i].kind == kind;
    }
    return count;
}

int32_t stage_rig_wait_for(Run *run, double seconds, GalleryEventKind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < ticks_in((float)seconds); i++) {
        count += apply_and_count(
            run, (GalleryCommand){.guns[0].aim = state_of(run)->shooters[0].aim}, kind);
    }
    return count;
}

void stage_rig_wait(Run *run, double seconds) {
    stage_rig_wait_for(run, seconds, GALLERY_EVENT_HIT);
}

Aim stage_rig_aim_at(const Run *run, vec3s point) {
    const vec3s offset = glms_vec3_sub(point, state_of(run)->eye);
    return (Aim){angle_from_degrees(glm_deg(atan2f(offset.x, -offset.z))),
                 angle_from_degrees(glm_deg(atan2f(offset.y, hypotf(offset.x, offset.z))))};
}

static GalleryCommand click_at(const Run *run, vec3s point) {
    const Aim aim = stage_rig_aim_at(run, point);
    return (GalleryCommand){
        .guns[0].aim = aim, .guns[0].clicked = true, .guns[0].click = {aim, UINT8_MAX}};
}

int32_t stage_rig_fire_at(Run *run, vec3s point, GalleryEventKind kind) {
    int32_t count = apply_and_count(run, click_at(run, point), kind);
    while (run_stage(run) == RUN_LIVE &&
           (balls_are_undecided(gallery_of(run)) || !gun_is_ready(gallery_of(run)))) {
        count += stage_rig_wait_for(run, TICK_SECONDS, kind);
    }
    return count;
}

static vec3s lead(const Run *run, int32_t target) {
    const Gallery gallery = gallery_of(run);
    const int32_t now = gallery.state->tick;
    const float distance =
        glms_vec3_distance(target_centre(gallery, target, now), gallery.state->eye);
    const double seconds = distance / gallery_stage(gallery)->gun.launch_speed;
    return target_centre(gallery, target, now + seconds * (double)TICKS_PER_SECOND);
}

void stage_rig_shoot(Run *run, int32_t target) {
    stage_rig_fire_at(run, lead(run, target), GALLERY_EVENT_HIT);
}

void stage_rig_miss(Run *run) {
    stage_rig_fire_at(run, glms_vec3_add(state_of(run)->eye, vector(1.0F, 3.0F, 1.0F)),
                      GALLERY_EVENT_HIT);
}

int32_t stage_rig_first_wanted(const Run *run) {
    const Gallery gallery = gallery_of(run);
    for (int32_t i = 0; i < gallery_stage(gallery)->target_count; i++) {
        if (target_is_wanted(gallery, i) && target_is_solid(gallery, i, gallery.state->tick)) {
            return i;
        }
    }
    return -1;
}

GalleryCommand stage_rig_next_command(const Run *run) {
    const int32_t target =
        state_of(run)->tick % TICKS_PER_SHOT == 0 ? stage_rig_first_wanted(run) : -1;
    return target >= 0 ? click_at(run, lead(run, target))
                       : (GalleryCommand){.guns[0].aim = state_of(run)->shooters[0].aim};
}
