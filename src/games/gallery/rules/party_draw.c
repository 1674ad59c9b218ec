#include "party_draw.h"

#include "files/tuning_file.h"
#include "targets/spawn.h"

typedef struct PartyFile {
    PartyStages *stages;
    Tuning *tuning;
} PartyFile;

static void read_file(Archive *archive, void *context) {
    const PartyFile *file = context;
    PartyStages *stages = file->stages;
    tuning_sync_groups(archive, file->tuning);
    archive_open_list(archive, "stages", &stages->count, MAX_LEVELS, MIDWAY_STAGES);
    for (PartyStage *entry = stages->list; entry < stages->list + stages->count; entry++) {
        archive_open(archive, NULL);
        entry->stage = (int32_t)archive_choice(archive, "stage", 0, MIDWAY_STAGE_IDS);
        framing_sync(archive, &entry->framing);
        archive_close_strictly(archive);
    }
    archive_close(archive);
}

bool party_stages_load(PartyStages *stages, Tuning *tuning, Error *error) {
    *stages = (PartyStages){0};
    return archive_read_asset("assets/gallery/party.json", read_file, &(PartyFile){stages, tuning},
                              error);
}

bool party_draw_load(GalleryContent *content, GameSetup setup, Error *error) {
    PartyStages stages;
    if (!party_stages_load(&stages, &content->tuning, error)) {
        return false;
    }
    Random random = {~setup.seed};
    int32_t wanted = midway_party_length(setup.options);
    int32_t candidates = stages.count;
    content->has_framings = true;
    for (const PartyStage *entry = stages.list; entry < stages.list + stages.count; entry++) {
        if (!spawn_sample(&random, &wanted, &candidates)) {
            continue;
        }
        content->framings[content->level_count] = entry->framing;
        if (!midway_load_stage(&content->levels[content->level_count++], entry->stage, error)) {
            return false;
        }
    }
    return true;
}
