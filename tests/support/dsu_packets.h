// What a DSU server sends, written from the protocol's description and not from our parser.
#ifndef BOARDWALK_TESTS_SUPPORT_DSU_PACKETS_H
#define BOARDWALK_TESTS_SUPPORT_DSU_PACKETS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    DSU_DATA_SIZE = 100,
    DSU_HEADER_SIZE = 16,
};

// In the protocol's own axes and units. A device that lies flat reads -1 downward.
typedef struct DsuReport {
    uint32_t server;
    uint8_t slot;
    uint32_t counter;
    uint64_t time_us;
    float leftward;
    float downward;
    float forward;
    float pitch;
    float yaw;
    float roll;
    bool is_pressed;
} DsuReport;

typedef struct DsuBytes {
    uint8_t bytes[DSU_DATA_SIZE];
} DsuBytes;

DsuBytes dsu_data(DsuReport report);

// Puts the right checksum in a packet that has at least its header.
void dsu_seal(uint8_t *bytes, size_t size);

#endif
