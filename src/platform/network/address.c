#include "boardwalk/platform/address.h"

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#endif

#include <string.h>

#define DIGITS "0123456789"
#define NAME_CHARACTERS DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-_"

static bool consists_of(const char *text, const char *characters) {
    return text[0] != '\0' && text[strspn(text, characters)] == '\0';
}

// Only the usual spelling counts. Some systems' inet_pton() takes "010.0.0.1", which a lookup may
// then read as octal.
static bool is_ipv4(const char *text) {
    struct in_addr address;
    char usual[INET_ADDRSTRLEN];
    return inet_pton(AF_INET, text, &address) == 1 &&
           inet_ntop(AF_INET, &address, usual, sizeof usual) != NULL && strcmp(text, usual) == 0;
}

// It may end with the name of an interface, as in "fe80::1%eth0".
static bool is_ipv6(const char *text) {
    const size_t length = strcspn(text, "%");
    struct in6_addr address;
    return inet_pton(AF_INET6, phrase("%.*s", (int)length, text).text, &address) == 1 &&
           (text[length] == '\0' || consists_of(text + length + 1, NAME_CHARACTERS));
}

static bool is_host(const char *text) {
    if (consists_of(text, DIGITS ".")) {
        return is_ipv4(text);
    }
    return consists_of(text, NAME_CHARACTERS) && text[0] != '-' && text[0] != '.' &&
           strstr(text, "..") == NULL;
}

// `text` is all that follows the host: nothing, or a colon and the port.
static bool parse_port(const char *text, uint16_t *port) {
    uint64_t number = ADDRESS_DEFAULT_PORT;
    const bool is_number = text[0] == '\0' || (text[0] == ':' && text_to_u64(text + 1, &number));
    *port = (uint16_t)number;
    return is_number && number > 0 && number <= UINT16_MAX;
}

bool address_parse(const char *text, Address *address) {
    const Phrase trimmed = phrase_trimmed(text, " \t");
    const char *start = trimmed.text;
    if (strlen(start) >= ADDRESS_TEXT_SIZE) {
        return false;
    }
    if (start[0] == '[') {
        const size_t length = strcspn(++start, "]");
        address->host = phrase("%.*s", (int)length, start);
        return start[length] == ']' && is_ipv6(address->host.text) &&
               parse_port(start + length + 1, &address->port);
    }
    if (is_ipv6(start)) {
        *address = (Address){trimmed, ADDRESS_DEFAULT_PORT};
        return true;
    }
    const size_t length = strcspn(start, ":");
    address->host = phrase("%.*s", (int)length, start);
    return is_host(address->host.text) && parse_port(start + length, &address->port);
}
