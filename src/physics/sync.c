// Saving, loading and hashing a world. Its floats are packed as base64: in decimal, a collapse is
// three times the size.

#include "body.h"
#include "geometry.h"

#include "boardwalk/base/bits.h"

#include <string.h>

enum {
    MAX_FIELDS = 24,
    FLOAT_BYTES = 4,
};

typedef struct Field {
    float *value;
    float min;
    float max;
} Field;

typedef struct Fields {
    Field list[MAX_FIELDS];
    size_t count;
} Fields;

static const char *const SHAPE_NAMES[] = {"sphere", "box", "cylinder", NULL};

static void add_fields(Fields *fields, float *values, size_t count, float min, float max) {
    for (size_t i = 0; i < count; i++) {
        Field *field = &fields->list[fields->count++];
        field->value = &values[i];
        field->min = min;
        field->max = max;
    }
}

static void sync_fields(Archive *archive, const Fields *fields) {
    uint8_t bytes[MAX_FIELDS * FLOAT_BYTES] = {0};
    for (size_t i = 0; i < fields->count * FLOAT_BYTES; i++) {
        uint32_t bits = 0;
        memcpy(&bits, fields->list[i / FLOAT_BYTES].value, sizeof bits);
        bytes[i] = (uint8_t)(bits >> (i % FLOAT_BYTES * 8));
    }
    archive_bytes(archive, NULL, bytes, fields->count * FLOAT_BYTES);
    for (size_t i = 0; i < fields->count; i++) {
        const Field *field = &fields->list[i];
        const uint32_t bits = (uint32_t)bits_read_uint(&bytes[i * FLOAT_BYTES], FLOAT_BYTES, true);
        memcpy(field->value, &bits, sizeof bits);
        archive_require(archive, *field->value >= field->min && *field->value <= field->max,
                        "has a number out of range");
    }
}

static void open_tuple(Archive *archive, int32_t count) {
    archive_open_list(archive, NULL, &count, count, count);
}

// Limiting a vector's length can round a coordinate to just past the limit, hence the doubling.
static void sync_body_fields(Archive *archive, RigidBody *body) {
    Fields fields = {0};
    add_fields(&fields, body->half_size.raw, 3, MIN_HALF_SIZE, MAX_HALF_SIZE);
    add_fields(&fields, &body->mass, 1, 0, MAX_MASS);
    add_fields(&fields, &body->friction, 1, 0, MAX_FRICTION);
    add_fields(&fields, &body->restitution, 1, 0, 1);
    add_fields(&fields, body->position.raw, 3, -MAX_POSITION, MAX_POSITION);
    add_fields(&fields, body->orientation.raw, 4, -2, 2);
    if (!body->asleep) {
        add_fields(&fields, body->velocity.raw, 3, -2 * MAX_SPEED, 2 * MAX_SPEED);
        add_fields(&fields, body->spin.raw, 3, -2 * MAX_SPIN, 2 * MAX_SPIN);
        add_fields(&fields, &body->still_seconds, 1, 0, SLEEP_SECONDS);
    }
    sync_fields(archive, &fields);
}

// Slots rise, so this body's is at least `slot`. Returns the one that it has.
static int32_t sync_body(Archive *archive, RigidWorld *world, int32_t slot, int32_t bodies_left) {
    while (archive->mode != ARCHIVE_READ && !world->bodies[slot].used) {
        slot++;
    }
    open_tuple(archive, 4);
    archive_int(archive, NULL, &slot, slot, RIGID_MAX_BODIES - bodies_left);
    RigidBody *body = &world->bodies[slot];
    body->used = true;
    body->shape = (RigidShape)archive_choice(archive, NULL, body->shape, SHAPE_NAMES);
    archive_bool(archive, NULL, &body->asleep);
    sync_body_fields(archive, body);
    archive_require(archive, body_is_static(body) ? body->asleep : body->mass >= MIN_MASS,
                    "is too light to move");
    archive_require(archive, fabsf(rotation_norm(body->orientation) - 1) < 1e-3F,
                    "has no orientation");
    archive_close(archive);
    return slot;
}

static void sync_bodies(Archive *archive, RigidWorld *world) {
    int32_t count = 0;
    for (int32_t slot = 0; slot < RIGID_MAX_BODIES; slot++) {
        count += world->bodies[slot].used;
    }
    archive_open_list(archive, "bodies", &count, 0, RIGID_MAX_BODIES);
    for (int32_t slot = 0; count > 0; count--) {
        slot = sync_body(archive, world, slot, count) + 1;
    }
    archive_close(archive);
}

static void sync_contact(Archive *archive, const RigidWorld *world, RigidContact *contact) {
    int32_t first = contact->first;
    int32_t second = contact->second;
    open_tuple(archive, 4);
    archive_int(archive, NULL, &first, 0, RIGID_MAX_BODIES - 2);
    archive_int(archive, NULL, &second, first + 1, RIGID_MAX_BODIES - 1);
    archive_require(archive, world->bodies[first].used && world->bodies[second].used,
                    "is not between two bodies");
    contact->first = (int16_t)first;
    contact->second = (int16_t)second;
    archive_int(archive, NULL, &contact->point_count, 1, RIGID_MAX_POINTS);
    Fields fields = {0};
    for (int32_t i = 0; i < contact->point_count; i++) {
        add_fields(&fields, contact->anchors[i].raw, 3, -MAX_POSITION, MAX_POSITION);
        add_fields(&fields, &contact->pushes[i], 1, 0, MAX_IMPULSE);
    }
    add_fields(&fields, contact->friction.raw, 3, -MAX_IMPULSE, MAX_IMPULSE);
    add_fields(&fields, contact->torque.raw, 3, -MAX_IMPULSE, MAX_IMPULSE);
    sync_fields(archive, &fields);
    archive_close(archive);
}

void rigid_sync(Archive *archive, const char *name, RigidWorld *world) {
    if (archive->mode == ARCHIVE_READ) {
        memset(world, 0, sizeof *world);
    }
    archive_open(archive, name);
    sync_bodies(archive, world);
    archive_open_list(archive, "contacts", &world->contact_count, 0, RIGID_MAX_CONTACTS);
    for (int32_t i = 0; i < world->contact_count; i++) {
        sync_contact(archive, world, &world->contacts[i]);
    }
    archive_close(archive);
    archive_close(archive);
    if (archive->mode == ARCHIVE_READ && archive->failed) {
        memset(world, 0, sizeof *world);
    }
}
