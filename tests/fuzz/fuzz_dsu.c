// An input is a server's side of a conversation. Each datagram follows three bytes: its size, the
// time since the last, and flags.

#include "dsu_packets.h"
#include "harness.h"

#include "boardwalk/input/dsu.h"
#include "boardwalk/input/motion.h"
#include "boardwalk/settings/settings_table.h"

#include <stdlib.h>
#include <string.h>

// The fastest spin on two axes, for the longest gap, and some to spare.
#define LARGEST_TURN_DEGREES 3500.0

enum {
    PREFIX_SIZE = 3,
    FLAG_UNSEALED = 1 << 0,
    FLAG_FOUR_WAY = 1 << 1,
    FLAG_OVER_GOOD_DATA = 1 << 2, // The bytes are changes to a sound packet.
};

typedef struct Client {
    Input *input;
    DsuStream stream;
    Calibration calibration;
    double seconds;
} Client;

// Of exactly that size, so that the sanitizer sees any read past its end.
static uint8_t *make_datagram(const uint8_t *data, size_t size, uint8_t flags) {
    uint8_t *bytes = memory_new(size + (size == 0));
    const DsuBytes good = dsu_data((DsuReport){.downward = -1.0F});
    for (size_t i = 0; i < size; i++) {
        const bool changes_good = (flags & FLAG_OVER_GOOD_DATA) != 0 && i < DSU_DATA_SIZE;
        bytes[i] = changes_good ? data[i] ^ good.bytes[i] : data[i];
    }
    if (size >= DSU_HEADER_SIZE && (flags & FLAG_UNSEALED) == 0) {
        dsu_seal(bytes, size);
    }
    return bytes;
}

static void receive(Client *client, const uint8_t *bytes, size_t size) {
    DsuPacket packet;
    if (dsu_parse(bytes, size, &packet) &&
        dsu_stream_accept(&client->stream, &packet, client->seconds) &&
        motion_handle(client->input, packet.sample, client->seconds)) {
        calibration_add(&client->calibration, &packet.sample, client->seconds);
    }
    motion_update(client->input, client->seconds);
    calibration_finish(&client->calibration, client->seconds);

    const Turn turn = input_take_actions(client->input).look.exact;
    if (!(hypot(turn.yaw, turn.pitch) < LARGEST_TURN_DEGREES) ||
        !isfinite(glms_vec3_norm(client->calibration.drift))) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static Settings settings;
    if (!settings.motion.gyro.aims) {
        settings = settings_defaults();
        settings.motion.gyro.aims = true;
        settings.motion.tilt.steers = true;
    }
    Client client = {input_create(&settings), {.slot = DSU_ANY_SLOT}, calibration_begin(0.0), 0.0};
    input_set_playing(client.input, true);
    for (size_t at = 0; at + PREFIX_SIZE <= size && at + PREFIX_SIZE + data[at] <= size;
         at += PREFIX_SIZE + (size_t)data[at]) {
        const uint8_t flags = data[at + 2];
        uint8_t *bytes = make_datagram(data + at + PREFIX_SIZE, data[at], flags);
        client.seconds += data[at + 1] * data[at + 1] / 1e5;
        input_set_scheme(client.input,
                         (flags & FLAG_FOUR_WAY) != 0 ? SCHEME_FOUR_WAY : SCHEME_FIRST_PERSON);
        receive(&client, bytes, data[at]);
        free(bytes);
    }
    input_destroy(client.input);
    return 0;
}
