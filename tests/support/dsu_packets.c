#include "dsu_packets.h"

#include "boardwalk/base/memory.h"

#include <string.h>
#include <zlib.h>

static void put(uint8_t *bytes, size_t size, uint64_t number) {
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)(number >> (8 * i));
    }
}

void dsu_seal(uint8_t *bytes, size_t size) {
    put(bytes + 8, 4, 0);
    put(bytes + 8, 4, crc32(0, bytes, (uInt)size));
}

DsuBytes dsu_data(DsuReport report) {
    const float readings[] = {report.leftward, report.downward, report.forward,
                              report.pitch,    report.yaw,      report.roll};
    DsuBytes packet = {{'D', 'S', 'U', 'S', [20] = report.slot, 2, 2, [31] = 1}};
    put(packet.bytes + 4, 2, 1001);
    put(packet.bytes + 6, 2, DSU_DATA_SIZE - DSU_HEADER_SIZE);
    put(packet.bytes + 12, 4, report.server);
    put(packet.bytes + 16, 4, 0x100002);
    put(packet.bytes + 32, 4, report.counter);
    put(packet.bytes + 37, 1, report.is_pressed);
    put(packet.bytes + 68, 8, report.time_us);
    for (size_t i = 0; i < COUNT_OF(readings); i++) {
        uint32_t bits = 0;
        memcpy(&bits, &readings[i], sizeof bits);
        put(packet.bytes + 76 + 4 * i, 4, bits);
    }
    dsu_seal(packet.bytes, DSU_DATA_SIZE);
    return packet;
}
