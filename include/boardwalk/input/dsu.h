// The client's side of the DSU ("cemuhook") protocol, by which a phone or another computer
// forwards motion sensors over UDP. There is no socket or clock here: bytes and times are given.
#ifndef BOARDWALK_INPUT_DSU_H
#define BOARDWALK_INPUT_DSU_H

#include "boardwalk/platform/motion_sample.h"

#include <stdbool.h>
#include <stddef.h>

enum {
    DSU_SLOTS = 4,
    DSU_REQUEST_SIZE = 28,
    DSU_ANY_SLOT = -1,
};

typedef enum DsuMessage {
    DSU_SLOT_LIST = 0x100001,
    DSU_DATA = 0x100002,
} DsuMessage;

typedef struct DsuRequest {
    uint8_t bytes[DSU_REQUEST_SIZE];
} DsuRequest;

// Asks about every slot. A server forgets a client that does not keep asking for data.
DsuRequest dsu_request(DsuMessage message, uint32_t client);

typedef struct DsuPacket {
    uint32_t server;
    int32_t slot;
    bool has_gyro;
    bool has_sample; // The rest is for a packet that has.
    bool is_pressed; // Any button, or the touch pad.
    uint32_t counter;
    MotionSample sample;
} DsuPacket;

// False for anything but a server's whole, undamaged list of a slot or data.
bool dsu_parse(const uint8_t *bytes, size_t size, DsuPacket *packet);

// Picks one device's samples, in order, from all that arrives. Begin with only `slot` set.
typedef struct DsuStream {
    int32_t slot; // From 0, or DSU_ANY_SLOT for the first that has a gyroscope.
    DsuPacket latest;
    double latest_seconds;
} DsuStream;

// Whether the packet's sample is the next to use. `seconds` is when it arrived.
bool dsu_stream_accept(DsuStream *stream, const DsuPacket *packet, double seconds);

#endif
