#include "testing.h"

#include "boardwalk/base/base64.h"
#include "save/gzip.h"

#include <string.h>

// Repeats give deflate several ways to say the same thing.
#define TEXT "ducks, ducks, ducks, ducks and more ducks; 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0"

static Bytes pack_text(void) {
    Bytes packed = {0};
    Error error;
    assert_true(gzip_pack(TEXT, strlen(TEXT), &packed, &error));
    return packed;
}

static bool unpacks(Bytes packed, size_t limit, Error *error) {
    Bytes text = {0};
    const bool unpacked = gzip_unpack(&packed, limit, &text, error);
    bytes_free(&text);
    return unpacked;
}

static void every_change_to_every_byte_is_found(void **state) {
    (void)state;
    Bytes packed = pack_text();
    Error error;
    for (size_t at = 0; at < packed.size; at++) {
        for (int32_t other_values = UINT8_MAX; other_values > 0; other_values--) {
            packed.data[at]++;
            assert_false(unpacks(packed, SIZE_MAX, &error));
        }
        packed.data[at]++;
        assert_true(unpacks(packed, SIZE_MAX, &error));
    }
    bytes_free(&packed);
}

static void every_other_length_is_found(void **state) {
    (void)state;
    Bytes packed = pack_text();
    Error error;
    for (size_t size = 0; size < packed.size; size++) {
        assert_false(unpacks((Bytes){packed.data, size, 0}, SIZE_MAX, &error));
        assert_contains(error.message, size == 0 ? "empty" : "cut short");
    }
    bytes_append(&packed, "", 1);
    assert_false(unpacks(packed, SIZE_MAX, &error));
    bytes_free(&packed);
}

static void unpacking_stops_at_the_limit(void **state) {
    (void)state;
    Bytes packed = pack_text();
    Error error;
    assert_true(unpacks(packed, strlen(TEXT), &error));
    assert_false(unpacks(packed, strlen(TEXT) - 1, &error));
    assert_contains(error.message, "limit");
    bytes_free(&packed);
}

static void a_file_from_the_gzip_command_is_taken(void **state) {
    (void)state;
    Bytes packed = {0};
    Bytes text = {0};
    Error error;
    // printf '{}' | gzip | base64
    assert_true(base64_decode("H4sIAAAAAAAAA6uuBQBDv6ajAgAAAA==", &packed));
    assert_true(gzip_unpack(&packed, SIZE_MAX, &text, &error));
    assert_string_equal((const char *)text.data, "{}");
    bytes_free(&packed);
    bytes_free(&text);
}

static void base64_gives_the_examples_of_its_standard(void **state) {
    (void)state;
    const char *const encodings[] = {"",         "Zg==",     "Zm8=",    "Zm9v",
                                     "Zm9vYg==", "Zm9vYmE=", "Zm9vYmFy"};
    for (size_t size = 0; size < COUNT_OF(encodings); size++) {
        char text[BASE64_LENGTH(6) + 1];
        base64_encode((const uint8_t *)"foobar", size, text);
        assert_string_equal(text, encodings[size]);
        Bytes bytes = {0};
        assert_true(base64_decode(text, &bytes));
        assert_int_equal(bytes.size, size);
        assert_memory_equal(bytes.data, "foobar", size);
        assert_false(base64_decode("Zg==Zg", &bytes));
        bytes_free(&bytes);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_change_to_every_byte_is_found),
        cmocka_unit_test(every_other_length_is_found),
        cmocka_unit_test(unpacking_stops_at_the_limit),
        cmocka_unit_test(a_file_from_the_gzip_command_is_taken),
        cmocka_unit_test(base64_gives_the_examples_of_its_standard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
