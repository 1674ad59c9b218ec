#include "boardwalk/platform/udp.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/platform/job.h"

#include <stdlib.h>

// Winsock and POSIX differ in little but these.
#ifdef _WIN32

#include <winsock2.h>
#include <ws2tcpip.h>

typedef SOCKET Socket;
typedef int ByteCount;
#define NO_SOCKET INVALID_SOCKET
#define close_socket closesocket

// Windows counts the calls, and cleans up when the process ends.
static bool start_sockets(void) {
    WSADATA details;
    return WSAStartup(MAKEWORD(2, 2), &details) == 0;
}

static bool stop_blocking(Socket handle) {
    return ioctlsocket(handle, (long)FIONBIO, &(u_long){1}) == 0;
}

#else

#include <fcntl.h>
#include <netdb.h>
#include <sys/socket.h>
#include <unistd.h>

typedef int Socket;
typedef size_t ByteCount;
#define NO_SOCKET (-1)
#define close_socket close

static bool start_sockets(void) {
    return true;
}

static bool stop_blocking(Socket handle) {
    return fcntl(handle, F_SETFL, O_NONBLOCK) == 0;
}

#endif

// Enough for a slow frame's worth of datagrams.
static const int RECEIVE_BUFFER_SIZE = 1 << 20;

struct Udp {
    Job *lookup;
    Address address;
    struct addrinfo *peers; // The lookup's, until it is done.
    Socket handle;
};

static Nanoseconds look_up(void *state) {
    Udp *udp = state;
    const struct addrinfo hints = {.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_DGRAM};
    const Phrase port = phrase("%d", udp->address.port);
    if (!start_sockets() ||
        getaddrinfo(udp->address.host.text, port.text, &hints, &udp->peers) != 0) {
        udp->peers = NULL;
    }
    return JOB_DONE;
}

Udp *udp_create(const Address *address) {
    Udp *udp = memory_new(sizeof *udp);
    udp->address = *address;
    udp->handle = NO_SOCKET;
    udp->lookup = job_start("lookup", look_up, udp);
    return udp;
}

static void release(void *state) {
    Udp *udp = state;
    if (udp->peers != NULL) {
        freeaddrinfo(udp->peers);
    }
    free(udp);
}

// A lookup cannot be cancelled, and may take many seconds.
void udp_destroy(Udp *udp) {
    if (udp != NULL) {
        udp_close(udp);
        job_abandon(udp->lookup, release);
    }
}

// A name such as "localhost" has an address of each kind, and most servers listen to IPv4 alone.
static const struct addrinfo *best_peer(const struct addrinfo *peers) {
    for (const struct addrinfo *peer = peers; peer != NULL; peer = peer->ai_next) {
        if (peer->ai_family == AF_INET) {
            return peer;
        }
    }
    return peers;
}

// Once it is connected, the system drops what anyone else sends to it.
static Socket connect_to(const struct addrinfo *peer) {
    const Socket handle = socket(peer->ai_family, peer->ai_socktype, peer->ai_protocol);
    if (handle == NO_SOCKET) {
        return NO_SOCKET;
    }
    if (!stop_blocking(handle) ||
        connect(handle, peer->ai_addr, (socklen_t)peer->ai_addrlen) != 0) {
        close_socket(handle);
        return NO_SOCKET;
    }
    setsockopt(handle, SOL_SOCKET, SO_RCVBUF, (const char *)&RECEIVE_BUFFER_SIZE,
               sizeof RECEIVE_BUFFER_SIZE);
    return handle;
}

UdpState udp_open(Udp *udp) {
    if (!job_is_done(udp->lookup)) {
        return UDP_LOOKING_UP;
    }
    if (udp->peers == NULL) {
        return UDP_UNKNOWN_HOST;
    }
    if (udp->handle == NO_SOCKET) {
        udp->handle = connect_to(best_peer(udp->peers));
    }
    return udp->handle == NO_SOCKET ? UDP_UNREACHABLE : UDP_OPEN;
}

void udp_close(Udp *udp) {
    if (udp->handle != NO_SOCKET) {
        close_socket(udp->handle);
    }
    udp->handle = NO_SOCKET;
}

void udp_send(Udp *udp, const uint8_t *bytes, size_t size) {
    if (udp->handle != NO_SOCKET) {
        send(udp->handle, (const char *)bytes, (ByteCount)size, 0);
    }
}

bool udp_receive(Udp *udp, uint8_t *bytes, size_t capacity, size_t *size) {
    const ptrdiff_t received =
        udp->handle == NO_SOCKET ? -1 : recv(udp->handle, (char *)bytes, (ByteCount)capacity, 0);
    *size = received > 0 ? (size_t)received : 0;
    return received >= 0;
}
