#include "testing.h"
#include "vectors.h"

#include "boardwalk/base/memory.h"
#include "boardwalk/sim/archive.h"

#include <cJSON.h>

#include <string.h>

enum {
    MAX_PRIZES = 3,
};

// One field of each kind.
typedef struct Sample {
    bool open;
    int32_t visitors;
    float price;
    Angle facing;
    char sign[8];
    vec3s place;
    uint64_t till;
    uint32_t size;
    int32_t prizes[MAX_PRIZES];
    int32_t prize_count;
} Sample;

static const char *const SIZES[] = {"small", "large", NULL};

static const char GOOD[] = "{\"open\": true, \"visitors\": 3, \"price\": 0.1, \"facing\": 7, "
                           "\"sign\": \"Darts\", \"place\": [1, 2, 3], \"till\": \"12\", "
                           "\"size\": \"LARGE\", \"prizes\": [{\"worth\": 5}]}";

static void sync_sample(Archive *archive, Sample *sample) {
    archive_bool(archive, "open", &sample->open);
    archive_int(archive, "visitors", &sample->visitors, 1, 100);
    archive_float(archive, "price", &sample->price, 0.1F, 10.0F);
    archive_angle(archive, "facing", &sample->facing);
    archive_text(archive, "sign", sample->sign, sizeof sample->sign);
    archive_vector(archive, "place", &sample->place, 50.0F);
    archive_u64(archive, "till", &sample->till);
    sample->size = archive_choice(archive, "size", sample->size, SIZES);
    archive_open_list(archive, "prizes", &sample->prize_count, 1, MAX_PRIZES);
    for (int32_t i = 0; i < sample->prize_count; i++) {
        archive_open(archive, NULL);
        archive_int(archive, "worth", &sample->prizes[i], 1, 9);
        archive_close(archive);
    }
    archive_close(archive);
    archive_require(archive, sample->prize_count <= sample->visitors, "too many prizes");
}

static Sample any_sample(Random *random) {
    Sample sample = {0};
    sample.open = random_below(random, 2) == 1;
    sample.visitors = MAX_PRIZES + random_below(random, 98);
    sample.price = random_between(random, 0.1F, 10.0F);
    sample.facing = (Angle)random_next(random);
    text_format(sample.sign, sizeof sample.sign, "\"\xC3\xB6\n%d", random_below(random, 1000));
    sample.place = any_vector(random, 50.0F);
    sample.till = random_next(random);
    sample.size = (uint32_t)random_below(random, 2);
    sample.prize_count = 1 + random_below(random, MAX_PRIZES);
    for (int32_t i = 0; i < sample.prize_count; i++) {
        sample.prizes[i] = 1 + random_below(random, 9);
    }
    return sample;
}

static uint64_t hash_of(Sample sample) {
    Archive hasher = archive_hasher();
    sync_sample(&hasher, &sample);
    return hasher.hash;
}

// Reads `text`, with `field` replaced by the JSON `value`, or left out if that is NULL.
static bool read_altered(const char *text, const char *field, const char *value, Sample *sample,
                         Error *error) {
    cJSON *root = archive_parse(text, strlen(text), error);
    assert_non_null(root);
    cJSON_DeleteItemFromObject(root, field);
    if (value != NULL) {
        assert_true(cJSON_AddItemToObject(root, field, cJSON_Parse(value)));
    }
    Archive reader = archive_reader(root, error);
    sync_sample(&reader, sample);
    cJSON_Delete(root);
    return !reader.failed;
}

static Sample through_text(Sample sample) {
    cJSON *root = cJSON_CreateObject();
    Archive writer = archive_writer(root);
    sync_sample(&writer, &sample);
    char text[1024];
    assert_true(cJSON_PrintPreallocated(root, text, sizeof text, false));
    cJSON_Delete(root);

    Sample copy = {0};
    Error error;
    assert_true(read_altered(text, "unknown", "\"is ignored\"", &copy, &error));
    return copy;
}

static void every_field_survives_the_trip_through_text_exactly(void **state) {
    (void)state;
    Random random = {1};
    for (int32_t i = 0; i < 500; i++) {
        const Sample sample = any_sample(&random);
        const Sample copy = through_text(sample);
        assert_int_equal(copy.open, sample.open);
        assert_int_equal(copy.visitors, sample.visitors);
        assert_near(copy.price, sample.price, 0.0);
        assert_int_equal(copy.facing, sample.facing);
        assert_string_equal(copy.sign, sample.sign);
        assert_true(glms_vec3_eqv(copy.place, sample.place));
        assert_int_equal(copy.till, sample.till);
        assert_int_equal(copy.size, sample.size);
        assert_int_equal(copy.prize_count, sample.prize_count);
        assert_memory_equal(copy.prizes, sample.prizes, sizeof sample.prizes);
        assert_int_equal(hash_of(copy), hash_of(sample));
    }
}

static void a_change_to_any_field_changes_the_hash(void **state) {
    (void)state;
    const char *const changes[][2] = {
        {"open", "false"},  {"visitors", "4"},     {"price", "0.10000001"},
        {"facing", "8"},    {"sign", "\"Dart\""},  {"place", "[1, 3, 2]"},
        {"till", "\"13\""}, {"size", "\"small\""}, {"prizes", "[{\"worth\": 6}]"},
    };
    Sample original = {0};
    Error error;
    assert_true(read_altered(GOOD, "unknown", NULL, &original, &error));
    for (size_t i = 0; i < COUNT_OF(changes); i++) {
        Sample changed = {0};
        assert_true(read_altered(GOOD, changes[i][0], changes[i][1], &changed, &error));
        assert_int_not_equal(hash_of(changed), hash_of(original));
    }
}

static void sync_version_1(Archive *archive, void *context) {
    archive_int(archive, "first", context, 0, 9);
}

static void sync_version_2(Archive *archive, void *context) {
    int32_t *fields = context;
    for (int32_t i = 1; i <= 2; i++) {
        if (ARCHIVE_SINCE(archive, 2, fields[i], 7)) {
            archive_int(archive, "added", &fields[i], 0, 9);
        }
    }
    sync_version_1(archive, context);
}

static void a_fingerprint_changes_only_once_an_added_field_does(void **state) {
    (void)state;
    const uint64_t released = archive_fingerprint(sync_version_1, (int32_t[]){5});
    const uint64_t one_set = archive_fingerprint(sync_version_2, (int32_t[]){5, 1, 7});
    assert_int_equal(archive_fingerprint(sync_version_2, (int32_t[]){5, 7, 7}), released);
    assert_int_not_equal(one_set, released);
    assert_int_not_equal(archive_fingerprint(sync_version_2, (int32_t[]){5, 7, 1}), one_set);
}

static void negative_zero_hashes_as_zero(void **state) {
    (void)state;
    assert_int_equal(hash_of((Sample){.price = -0.0F}), hash_of((Sample){.price = 0.0F}));
}

static const struct {
    const char *field;
    const char *value;
    const char *message;
} FAULTS[] = {
    {"open", NULL, "open is missing"},
    {"open", "1", "open must be true or false"},
    {"visitors", "\"3\"", "visitors must be a number"},
    {"visitors", "0", "visitors must be a whole number from 1 to 100"},
    {"visitors", "101", "visitors must be a whole number from 1 to 100"},
    {"visitors", "2.5", "visitors must be a whole number from 1 to 100"},
    {"price", "0.09", "price must be from 0.1 to 10"},
    {"price", "1e300", "price must be from 0.1 to 10"},
    {"facing", "4294967296", "facing must be a whole number from 0 to 4294967295"},
    {"sign", "null", "sign must be text"},
    {"sign", "\"Coconuts\"", "sign must be shorter than 8 bytes"},
    {"place", "{}", "place must be a list"},
    {"place", "[1, 2]", "place must have 3 items"},
    {"place", "[1, 2, -51]", "place[2] must be from -50 to 50"},
    {"till", "\"-1\"", "till must be a whole number in quotes"},
    {"size", "\"huge\"", "size must be one of: small large"},
    {"prizes", "[]", "prizes must have from 1 to 3 items"},
    {"prizes", "[{}, {}, {}, {}]", "prizes must have from 1 to 3 items"},
    {"prizes", "[5]", "prizes[0] must be an object"},
    {"prizes", "[{\"worth\": 5}, {}]", "prizes[1].worth is missing"},
};

static void a_bad_field_is_named_with_its_path_and_its_fault(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        Sample sample = {0};
        Error error;
        assert_false(read_altered(GOOD, FAULTS[i].field, FAULTS[i].value, &sample, &error));
        assert_string_equal(error.message, FAULTS[i].message);
    }
}

static void after_a_failure_every_number_is_still_in_its_range(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT_OF(FAULTS); i++) {
        Sample sample = {0};
        Error error;
        read_altered(GOOD, FAULTS[i].field, FAULTS[i].value, &sample, &error);
        assert_between(sample.visitors, 1, 100);
        assert_true(sample.price >= 0.1F && sample.price <= 10.0F);
        assert_between(sample.size, 0, 1);
        assert_between(sample.prize_count, 1, MAX_PRIZES);
        assert_between(sample.prizes[sample.prize_count - 1], 1, 9);
    }
}

static void a_rule_that_spans_fields_fails_a_reader_and_no_hasher(void **state) {
    (void)state;
    Error error;
    Archive reader = archive_reader(NULL, &error);
    archive_require(&reader, true, "too few prizes");
    archive_require(&reader, false, "too many prizes");
    assert_true(reader.failed);
    assert_string_equal(error.message, "too many prizes");

    Archive hasher = archive_hasher();
    archive_require(&hasher, false, "too many prizes");
    assert_false(hasher.failed);
}

static void broken_json_is_refused_with_its_line(void **state) {
    (void)state;
    const char text[] = "{\n\"open\": true,\n\"visitors\": ?\n}";
    Error error;
    assert_null(archive_parse(text, strlen(text), &error));
    assert_contains(error.message, "line 3");
}

static void only_a_whole_object_parses(void **state) {
    (void)state;
    Error error;
    assert_null(archive_parse("[1]", 3, &error));
    for (size_t size = 0; size < strlen(GOOD); size++) {
        assert_null(archive_parse(GOOD, size, &error));
    }
}

static void a_report_rounds_and_never_shows_negative_zero(void **state) {
    (void)state;
    cJSON *root = cJSON_CreateObject();
    Archive writer = archive_writer(root);
    archive_report(&writer, "cm", 40.8214, 2);
    archive_report(&writer, "yaw", -0.001, 1);
    char text[64];
    assert_true(cJSON_PrintPreallocated(root, text, sizeof text, false));
    cJSON_Delete(root);
    assert_string_equal(text, "{\"cm\":40.82,\"yaw\":0}");
}

static void sync_sparse(Archive *archive, Sample *sample) {
    archive_open_optional(archive, "stall");
    archive_optional_int(archive, "visitors", &sample->visitors, 7, 1, 100);
    archive_optional_vector(archive, "place", &sample->place, 50.0F);
    archive_close_optional(archive);
    if (archive_is_given(archive, "price", &sample->open)) {
        archive_float(archive, "price", &sample->price, 0.1F, 10.0F);
    }
    archive_refuse_other_keys(archive);
}

static void what_is_usual_is_left_out_and_comes_back(void **state) {
    (void)state;
    const char *const texts[] = {"{}", "{\"stall\":{\"visitors\":3}}", "{\"price\":2}"};
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Sample sample = {.open = true, .place = {{1.0F}}};
        cJSON *given = cJSON_Parse(texts[i]);
        Archive reader = archive_reader(given, &(Error){0});
        sync_sparse(&reader, &sample);
        assert_true(!reader.failed && sample.open == (i == 2) && sample.place.x == 0.0F);
        assert_int_equal(sample.visitors, i == 1 ? 3 : 7);

        cJSON *written = cJSON_CreateObject();
        Archive writer = archive_writer(written);
        sync_sparse(&writer, &sample);
        assert_true(cJSON_Compare(written, given, true));
        cJSON_Delete(written);
        cJSON_Delete(given);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_field_survives_the_trip_through_text_exactly),
        cmocka_unit_test(a_change_to_any_field_changes_the_hash),
        cmocka_unit_test(a_fingerprint_changes_only_once_an_added_field_does),
        cmocka_unit_test(negative_zero_hashes_as_zero),
        cmocka_unit_test(a_bad_field_is_named_with_its_path_and_its_fault),
        cmocka_unit_test(after_a_failure_every_number_is_still_in_its_range),
        cmocka_unit_test(a_rule_that_spans_fields_fails_a_reader_and_no_hasher),
        cmocka_unit_test(what_is_usual_is_left_out_and_comes_back),
        cmocka_unit_test(broken_json_is_refused_with_its_line),
        cmocka_unit_test(only_a_whole_object_parses),
        cmocka_unit_test(a_report_rounds_and_never_shows_negative_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
