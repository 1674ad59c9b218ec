#include "boardwalk/platform/address.h"

#include <string.h>

#define DIGITS "0123456789"
#define NAME_CHARACTERS DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-_"

enum {
    IPV4_PARTS = 4,
};

static bool consists_of(const char *text, const char *characters) {
    return text[0] != '\0' && text[strspn(text, characters)] == '\0';
}

// The system would take "192.168.1" or "010.0.0.1" for some other address than the one meant.
static bool is_ipv4(const char *text) {
    for (int32_t part = 1;; part++) {
        const size_t length = strcspn(text, ".");
        uint64_t number = 0;
        if (!text_to_u64(phrase("%.*s", (int)length, text).text, &number) || number > UINT8_MAX ||
            (length > 1 && text[0] == '0')) {
            return false;
        }
        if (text[length] == '\0') {
            return part == IPV4_PARTS;
        }
        text += length + 1;
    }
}

static bool has_two_colons(const char *text) {
    return strchr(text, ':') != strrchr(text, ':');
}

static bool is_ipv6(const char *text) {
    const char *rest = text + strspn(text, DIGITS "abcdefABCDEF:.");
    const char *dot = strchr(text, '.');
    const bool ends_well =
        *rest == '\0' || (*rest == '%' && consists_of(rest + 1, NAME_CHARACTERS));
    return ends_well && has_two_colons(text) && strstr(text, ":::") == NULL &&
           (dot == NULL || strchr(dot, ':') == NULL);
}

static bool is_host(const char *text) {
    if (consists_of(text, DIGITS ".")) {
        return is_ipv4(text);
    }
    return consists_of(text, NAME_CHARACTERS) && text[0] != '-' && text[0] != '.' &&
           strstr(text, "..") == NULL;
}

// Takes whatever follows the host.
static bool parse_port(const char *text, uint16_t *port) {
    uint64_t number = ADDRESS_USUAL_PORT;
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
    if (has_two_colons(start)) {
        *address = (Address){trimmed, ADDRESS_USUAL_PORT};
        return is_ipv6(start);
    }
    const size_t length = strcspn(start, ":");
    address->host = phrase("%.*s", (int)length, start);
    return is_host(address->host.text) && parse_port(start + length, &address->port);
}
