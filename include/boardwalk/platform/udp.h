// Datagrams to and from one other machine. Nothing here blocks.
#ifndef BOARDWALK_PLATFORM_UDP_H
#define BOARDWALK_PLATFORM_UDP_H

#include "boardwalk/platform/address.h"

#include <stddef.h>

typedef struct Udp Udp;

typedef enum UdpState {
    UDP_LOOKING_UP,
    UDP_UNKNOWN_HOST,
    UDP_UNREACHABLE,
    UDP_OPEN,
} UdpState;

// Starts a job that looks the host up. Nothing waits for it, not even udp_destroy().
Udp *udp_create(const Address *address);
// Takes NULL too.
void udp_destroy(Udp *udp);

// Opens the socket, unless it is open or the host is not known.
UdpState udp_open(Udp *udp);
// Whatever has arrived is lost. The host stays known.
void udp_close(Udp *udp);

// As with any datagram, a failure is silent.
void udp_send(Udp *udp, const uint8_t *bytes, size_t size);

// Takes the next datagram, cut to `capacity`. False if none is waiting.
bool udp_receive(Udp *udp, uint8_t *bytes, size_t capacity, size_t *size);

#endif
