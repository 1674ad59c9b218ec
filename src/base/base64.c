#include "boardwalk/base/base64.h"

#include <string.h>

enum {
    DIGIT_BITS = 6,
    BYTE_BITS = 8,
    GROUP_DIGITS = 4,
};

static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

void base64_encode(const uint8_t *data, size_t size, char *text) {
    size_t length = 0;
    for (size_t bit = 0; bit < size * BYTE_BITS; bit += DIGIT_BITS) {
        const size_t at = bit / BYTE_BITS;
        const uint32_t pair = (uint32_t)data[at] << BYTE_BITS | (at + 1 < size ? data[at + 1] : 0U);
        const size_t below = 2 * BYTE_BITS - DIGIT_BITS - bit % BYTE_BITS;
        text[length++] = DIGITS[(pair >> below) % (1U << DIGIT_BITS)];
    }
    while (length % GROUP_DIGITS != 0) {
        text[length++] = '=';
    }
    text[length] = '\0';
}

bool base64_decode(const char *text, Bytes *bytes) {
    const size_t length = strspn(text, DIGITS);
    uint32_t bits = 0;
    uint32_t bit_count = 0;
    for (size_t i = 0; i < length; i++) {
        bits = bits << DIGIT_BITS | (uint32_t)(strchr(DIGITS, text[i]) - DIGITS);
        bit_count += DIGIT_BITS;
        if (bit_count >= BYTE_BITS) {
            bit_count -= BYTE_BITS;
            bytes_append(bytes, &(uint8_t){(uint8_t)(bits >> bit_count)}, 1);
        }
    }
    return text[length + strspn(text + length, "=")] == '\0';
}
