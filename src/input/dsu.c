#include "boardwalk/input/dsu.h"

#include "boardwalk/base/bits.h"

#include <string.h>
#include <zlib.h>

// After this long without a sample, the next is taken whatever its slot or its number.
#define STREAM_TIMEOUT_SECONDS 0.25

enum {
    VERSION = 1001,
    STATE_CONNECTED = 2,
    MODEL_FULL_GYRO = 2,
    // A packet that is further behind than this is not late: the server has begun again.
    MAX_PACKETS_LATE = 256,
};

// Offsets and sizes, in bytes. Numbers are little-endian.
enum {
    AT_VERSION = 4,
    AT_LENGTH = 6,
    AT_CHECKSUM = 8,
    AT_SENDER = 12,
    AT_MESSAGE = 16,
    AT_SLOT_COUNT = 20,
    AT_SLOT_NUMBERS = 24,
    AT_SLOT = 20,
    AT_STATE = 21,
    AT_MODEL = 22,
    AT_COUNTER = 32,
    AT_BUTTONS = 36, // Four bytes of them.
    AT_FIRST_TOUCH = 56,
    AT_TIME = 68,
    AT_ACCELERATION = 76,
    AT_SPIN = 88,

    MAGIC_SIZE = 4,
    HEADER_SIZE = 16,
    SLOT_LIST_SIZE = 32,
    DATA_SIZE = 100,
};

static uint32_t read_u32(const uint8_t *bytes) {
    return (uint32_t)bits_read_uint(bytes, sizeof(uint32_t), true);
}

static vec3s read_vector(const uint8_t *bytes) {
    vec3s values;
    for (size_t axis = 0; axis < 3; axis++) {
        const uint32_t bits = read_u32(bytes + axis * sizeof bits);
        memcpy(&values.raw[axis], &bits, sizeof bits);
    }
    return values;
}

static void write_number(uint8_t *bytes, size_t size, uint32_t number) {
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(number >> (8 * i));
    }
}

// Of the packet with zeros in the checksum's own place.
static uint32_t checksum(const uint8_t *bytes, size_t size) {
    static const uint8_t ZEROS[AT_SENDER - AT_CHECKSUM] = {0};
    const uLong start = crc32(crc32(0, bytes, AT_CHECKSUM), ZEROS, sizeof ZEROS);
    return (uint32_t)crc32(start, bytes + AT_SENDER, (uInt)(size - AT_SENDER));
}

DsuRequest dsu_request(DsuMessage message, uint32_t client) {
    DsuRequest request = {{'D', 'S', 'U', 'C'}};
    uint8_t *bytes = request.bytes;
    write_number(bytes + AT_VERSION, sizeof(uint16_t), VERSION);
    write_number(bytes + AT_LENGTH, sizeof(uint16_t), DSU_REQUEST_SIZE - HEADER_SIZE);
    write_number(bytes + AT_SENDER, sizeof(uint32_t), client);
    write_number(bytes + AT_MESSAGE, sizeof(uint32_t), message);
    // In a request for data, zeros already mean every slot.
    if (message == DSU_SLOT_LIST) {
        write_number(bytes + AT_SLOT_COUNT, sizeof(uint32_t), DSU_SLOTS);
        for (size_t slot = 0; slot < DSU_SLOTS; slot++) {
            bytes[AT_SLOT_NUMBERS + slot] = (uint8_t)slot;
        }
    }
    write_number(bytes + AT_CHECKSUM, sizeof(uint32_t), checksum(bytes, DSU_REQUEST_SIZE));
    return request;
}

// The size that the packet gives for itself, or zero if it is damaged. Padding may follow it.
static size_t validated_size(const uint8_t *bytes, size_t size) {
    if (size < SLOT_LIST_SIZE || memcmp(bytes, "DSUS", MAGIC_SIZE) != 0 ||
        bits_read_uint(bytes + AT_VERSION, sizeof(uint16_t), true) != VERSION) {
        return 0;
    }
    const size_t stated =
        HEADER_SIZE + (size_t)bits_read_uint(bytes + AT_LENGTH, sizeof(uint16_t), true);
    return stated <= size && checksum(bytes, stated) == read_u32(bytes + AT_CHECKSUM) ? stated : 0;
}

// The protocol's acceleration is leftward, downward and forward. Its yaw and roll are clockwise.
static MotionSample read_sample(const uint8_t *bytes) {
    const vec3s spin = read_vector(bytes + AT_SPIN);
    return (MotionSample){
        .device = bytes[AT_SLOT],
        .time_us = bits_read_uint(bytes + AT_TIME, sizeof(uint64_t), true),
        .spin = vector(spin.x, -spin.y, -spin.z),
        .acceleration = glms_vec3_negate(read_vector(bytes + AT_ACCELERATION)),
    };
}

bool dsu_parse(const uint8_t *bytes, size_t size, DsuPacket *packet) {
    size = validated_size(bytes, size);
    if (size < SLOT_LIST_SIZE || bytes[AT_SLOT] >= DSU_SLOTS) {
        return false;
    }
    const uint32_t message = read_u32(bytes + AT_MESSAGE);
    const bool is_data = message == DSU_DATA && size >= DATA_SIZE;
    *packet = (DsuPacket){
        .server = read_u32(bytes + AT_SENDER),
        .slot = bytes[AT_SLOT],
        .has_gyro = bytes[AT_MODEL] == MODEL_FULL_GYRO,
        .has_sample = is_data && bytes[AT_STATE] == STATE_CONNECTED,
    };
    if (packet->has_sample) {
        packet->is_pressed = read_u32(bytes + AT_BUTTONS) != 0 || bytes[AT_FIRST_TOUCH] != 0;
        packet->counter = read_u32(bytes + AT_COUNTER);
        packet->sample = read_sample(bytes);
    }
    return is_data || message == DSU_SLOT_LIST;
}

static bool outranks(const DsuPacket *packet, const DsuPacket *other) {
    return packet->has_gyro != other->has_gyro ? packet->has_gyro : packet->slot < other->slot;
}

// Some servers leave the counter still, some the clock, and some both.
static bool follows(const DsuPacket *packet, const DsuPacket *latest) {
    const uint32_t behind = latest->counter - packet->counter;
    return packet->server != latest->server || behind > MAX_PACKETS_LATE ||
           packet->sample.time_us > latest->sample.time_us ||
           (behind == 0 && packet->sample.time_us == 0);
}

bool dsu_stream_accept(DsuStream *stream, const DsuPacket *packet, double seconds) {
    if (!packet->has_sample || (stream->slot != DSU_ANY_SLOT && packet->slot != stream->slot)) {
        return false;
    }
    const DsuPacket *latest = &stream->latest;
    const bool accepted =
        !latest->has_sample || seconds - stream->latest_seconds > STREAM_TIMEOUT_SECONDS ||
        (packet->slot == latest->slot ? follows(packet, latest) : outranks(packet, latest));
    if (accepted) {
        stream->latest = *packet;
        stream->latest_seconds = seconds;
    }
    return accepted;
}
