// What the rules know of a venue: its bounds, what is solid in it, and where the player goes.
//
// A unit is about a metre. The player looks along -z at the targets.
#ifndef BOARDWALK_GALLERY_RULES_STAGE_ROOM_H
#define BOARDWALK_GALLERY_RULES_STAGE_ROOM_H

#include "../balls/shapes.h"
#include "boardwalk/sim/archive.h"

enum {
    MAX_SOLIDS = 32,
    MAX_TRACK_POINTS = 32,
    NAME_SIZE = 32,
};

// No coordinate in a venue or a stage is further from zero.
#define POSITION_LIMIT 200.0F

// In the Midway's order.
typedef enum VenueId {
    VENUE_HALL,
    VENUE_SALOON,
    VENUE_GHOST_TRAIN,
    VENUE_SEA,
    VENUE_CIRCUS,
    VENUE_ROOF,
    VENUE_COUNT,
} VenueId;

// Each is a folder of assets/gallery/venues. Ends with NULL.
extern const char *const VENUE_IDS[VENUE_COUNT + 1];

typedef struct Room {
    Block bounds;
    bool has_walls; // And a ceiling. Without them, whatever leaves the bounds is lost.
    bool has_floor; // Otherwise it is water.
    vec3s start;    // Of the player's eye.
    Block solids[MAX_SOLIDS];
    int32_t solid_count;
    vec3s track[MAX_TRACK_POINTS]; // The eye's way on a ride, by falling z.
    int32_t track_length;
} Room;

// Syncs the fields of the open object.
void room_sync(Archive *archive, Room *room);
bool room_load(Room *room, VenueId venue, Error *error);

// As "low" and "high".
void block_sync(Archive *archive, Block *block);

// The point of the track at `z`, or at its nearer end. The room must have a track.
vec3s room_track_at(const Room *room, float z);

#endif
