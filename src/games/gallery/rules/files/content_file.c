#include "content_file.h"

#include "../midway.h"
#include "../party_draw.h"
#include "first_release.h"
#include "stage_file.h"
#include "tuning_file.h"

static void sync_tuning(Archive *archive, Tuning *tuning) {
    archive_open(archive, "tuning");
    tuning_sync(archive, tuning);
    archive_close(archive);
}

static void sync_endless(Archive *archive, Endless *endless) {
    endless_sync_ramp(archive, endless);
    endless_sync_pools(archive, endless);
    endless_sync_rounds(archive, endless);
}

static void read_midway(Archive *archive, void *context) {
    sync_tuning(archive, &((GalleryContent *)context)->tuning);
}

static void read_tour(Archive *archive, void *context) {
    GalleryContent *content = context;
    sync_tuning(archive, &content->tuning);
    archive_open(archive, "endless");
    sync_endless(archive, &content->endless);
    archive_close(archive);
}

static bool load_tour(GalleryContent *content, Error *error) {
    content->level_count = TOUR_LEVELS;
    content->has_endless = true;
    for (int32_t i = 0; i < TOUR_LEVELS; i++) {
        if (!stage_load_asset(&content->levels[i], "tour", phrase("level-%d", i + 1).text, error)) {
            return false;
        }
    }
    return stage_load_asset(&content->endless.stage, "tour", "endless", error) &&
           archive_read_asset("assets/gallery/tour.json", read_tour, content, error);
}

static bool load_mix(GalleryContent *content, uint64_t seed, Error *error) {
    int32_t drawn[MIX_LEVELS];
    midway_draw_mix(seed, drawn);
    content->level_count = MIX_LEVELS;
    for (int32_t i = 0; i < MIX_LEVELS; i++) {
        if (!midway_load_stage(&content->levels[i], drawn[i], error)) {
            return false;
        }
    }
    return true;
}

bool gallery_content_load(void *blank, GameSetup setup, const Source *custom, Error *error) {
    GalleryContent *content = blank;
    if (setup.mode >= MODE_CLASSIC && setup.mode < MODE_CUSTOM) {
        return load_tour(content, error);
    }
    if (!archive_read_asset("assets/gallery/midway.json", read_midway, content, error)) {
        return false;
    }
    if (setup.mode == MODE_MIX) {
        return load_mix(content, setup.seed, error);
    }
    if (mode_is_party(setup.mode)) {
        return party_draw_load(content, setup, error);
    }
    content->level_count = 1;
    return custom != NULL ? stage_load(&content->levels[0], custom, error)
                          : midway_load_stage(&content->levels[0],
                                              setup.options.values[GALLERY_OPTION_STAGE], error);
}

static void sync_party(Archive *archive, GalleryContent *content) {
    int32_t count = content->level_count;
    archive_open(archive, "party");
    tuning_sync_groups(archive, &content->tuning);
    archive_open_list(archive, "views", &count, count, count);
    for (int32_t i = 0; i < count; i++) {
        archive_open(archive, NULL);
        framing_sync(archive, &content->framings[i]);
        archive_close(archive);
    }
    archive_close(archive);
    archive_close(archive);
}

void gallery_content_sync(Archive *archive, void *saved) {
    GalleryContent *content = saved;
    if (archive->mode == ARCHIVE_READ && archive->version == 1) {
        first_release_read_content(archive, content);
        return;
    }
    sync_tuning(archive, &content->tuning);
    archive_open_list(archive, "levels", &content->level_count, 1, MAX_LEVELS);
    for (int32_t i = 0; i < content->level_count; i++) {
        stage_sync(archive, NULL, &content->levels[i]);
    }
    archive_close(archive);
    if (archive_is_given(archive, "party", &content->has_framings)) {
        sync_party(archive, content);
    }
    if (archive_is_given(archive, "endless", &content->has_endless)) {
        archive_open(archive, "endless");
        stage_sync(archive, "stage", &content->endless.stage);
        sync_endless(archive, &content->endless);
        archive_close(archive);
    }
}

void gallery_content_sync_built_in(Archive *archive, void *content, int32_t mode) {
    if (mode == MODE_CUSTOM) {
        sync_tuning(archive, &((GalleryContent *)content)->tuning);
    } else {
        gallery_content_sync(archive, content);
    }
}

uint64_t gallery_content_hash_file(void *content) {
    return archive_fingerprint(stage_sync_play, &((GalleryContent *)content)->levels[0]);
}
