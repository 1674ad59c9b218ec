#include "room.h"

#include "spline.h"

#define LEAST_ROOM_SIZE 2.0F
#define LEAST_TRACK_STEP 0.1F

const char *const VENUE_IDS[VENUE_COUNT + 1] = {"hall",   "saloon", "ghost-train", "sea",
                                                "circus", "roof",   NULL};

static float thinnest_side(Block block) {
    return glms_vec3_min(glms_vec3_sub(block.high, block.low));
}

void block_sync(Archive *archive, Block *block) {
    archive_vector(archive, "low", &block->low, POSITION_LIMIT);
    archive_vector(archive, "high", &block->high, POSITION_LIMIT);
    archive_require(archive, thinnest_side(*block) >= 0.01F,
                    "must have \"high\" above \"low\" on every axis");
}

static void sync_track(Archive *archive, Room *room) {
    if (!archive_open_optional_list(archive, "track", &room->track_length, MAX_TRACK_POINTS)) {
        return;
    }
    for (int32_t i = 0; i < room->track_length; i++) {
        archive_vector(archive, NULL, &room->track[i], POSITION_LIMIT);
        archive_require(archive,
                        i == 0 || room->track[i - 1].z - room->track[i].z >= LEAST_TRACK_STEP,
                        "must head along -z");
    }
    archive_require(archive, room->track_length != 1, "needs two points");
    archive_close(archive);
}

void room_sync(Archive *archive, Room *room) {
    block_sync(archive, &room->bounds);
    archive_require(archive, thinnest_side(room->bounds) >= LEAST_ROOM_SIZE, "is too small a room");
    archive_bool(archive, "walls", &room->has_walls);
    archive_bool(archive, "floor", &room->has_floor);
    archive_vector(archive, "start", &room->start, POSITION_LIMIT);
    if (archive_open_optional_list(archive, "solids", &room->solid_count, MAX_SOLIDS)) {
        for (int32_t i = 0; i < room->solid_count; i++) {
            archive_open(archive, NULL);
            block_sync(archive, &room->solids[i]);
            archive_close(archive);
        }
        archive_close(archive);
    }
    sync_track(archive, room);
}

static void read_room(Archive *archive, void *room) {
    room_sync(archive, room);
}

bool room_load(Room *room, VenueId venue, Error *error) {
    return archive_read_asset(phrase("assets/gallery/venues/%s/room.json", VENUE_IDS[venue]).text,
                              read_room, room, error);
}

vec3s room_track_at(const Room *room, float z) {
    int32_t leg = 0;
    while (leg + 2 < room->track_length && room->track[leg + 1].z > z) {
        leg++;
    }
    const vec3s from = room->track[leg];
    const vec3s to = room->track[leg + 1];
    const float share = glm_clamp_zo((from.z - z) / (from.z - to.z));
    const vec3s curved = spline_point(room->track, room->track_length, (float)leg + share);
    // The speed along z stays even, however the points are spaced.
    return vector(curved.x, curved.y, vector_between(from, to, share).z);
}
