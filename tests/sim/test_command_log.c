#include "testing.h"

#include "boardwalk/sim/command_log.h"
#include "boardwalk/sim/random.h"

// Steps of every size, in any of the words.
static LogEntry random_entry(Random *random, Words before) {
    LogEntry entry = {.command = before, .ends_second = random_below(random, 5) == 0};
    for (int32_t changes = random_below(random, 4); changes > 0; changes--) {
        const uint32_t step = (uint32_t)random_next(random) >> random_below(random, 32);
        entry.command.list[random_below(random, COMMAND_MAX_WORDS)] +=
            random_below(random, 2) == 0 ? step : ~step;
    }
    entry.state_hash = entry.ends_second ? random_next(random) : 0;
    return entry;
}

static void append_random(CommandLog *log, Random *random, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const LogEntry entry = random_entry(random, log->latest);
        command_log_append(log, &entry);
    }
}

static void assert_logs_equal(const CommandLog *first, const CommandLog *second) {
    assert_int_equal(first->end.size, second->end.size);
    assert_int_equal(first->end.checksum, second->end.checksum);
    assert_int_equal(first->seconds, second->seconds);
    assert_memory_equal(first->bytes, second->bytes, (size_t)first->end.size);
    assert_memory_equal(&first->latest, &second->latest, sizeof(Words));
}

static void entries_are_read_back_as_they_were_appended(void **state) {
    (void)state;
    CommandLog whole = command_log_create();
    CommandLog follower = command_log_create();
    append_random(&whole, &(Random){1}, 5000);
    Random same = {1};
    LogEntry entry;
    for (int32_t i = 0; i < 5000; i++) {
        const LogEntry expected = random_entry(&same, follower.latest);
        assert_true(command_log_read_next(&follower, &whole, &entry));
        assert_memory_equal(&entry.command, &expected.command, sizeof(Words));
        assert_int_equal(entry.ends_second, expected.ends_second);
        assert_int_equal(entry.state_hash, expected.state_hash);
        command_log_append(&follower, &entry);
    }
    assert_false(command_log_read_next(&follower, &whole, &entry));
    command_log_destroy(&whole);
    command_log_destroy(&follower);
}

static void a_command_that_repeats_costs_one_byte(void **state) {
    (void)state;
    CommandLog log = command_log_create();
    append_random(&log, &(Random){1}, 100);
    const int32_t size = log.end.size;
    command_log_append(&log, &(LogEntry){.command = log.latest});
    assert_int_equal(log.end.size, size + 1);
    command_log_destroy(&log);
}

static void only_whole_entries_are_restored(void **state) {
    (void)state;
    CommandLog log = command_log_create();
    CommandLog restored = command_log_create();
    Random random = {2};
    for (int32_t i = 0; i < 100; i++) {
        const int32_t start = log.end.size;
        append_random(&log, &random, 1);
        for (int32_t size = start + 1; size < log.end.size; size++) {
            assert_false(command_log_restore(&restored, log.bytes, (size_t)size));
            assert_true(restored.lost);
        }
        assert_true(command_log_restore(&restored, log.bytes, (size_t)log.end.size));
        assert_logs_equal(&restored, &log);
    }
    command_log_destroy(&log);
    command_log_destroy(&restored);
}

static void a_copy_follows_a_log_that_grows_or_starts_over(void **state) {
    (void)state;
    CommandLog log = command_log_create();
    CommandLog copy = command_log_create();
    Random random = {3};
    for (int32_t i = 0; i < 500; i++) {
        if (random_below(&random, 3) == 0) {
            command_log_clear(&log);
        }
        append_random(&log, &random, random_below(&random, 50));
        command_log_copy(&copy, &log);
        assert_logs_equal(&copy, &log);
    }
    command_log_destroy(&log);
    command_log_destroy(&copy);
}

static void a_full_or_lost_log_takes_no_more(void **state) {
    (void)state;
    CommandLog log = command_log_create();
    Random random = {4};
    while (!log.is_full) {
        LogEntry longest = {.ends_second = true, .state_hash = UINT64_MAX};
        for (size_t i = 0; i < COMMAND_MAX_WORDS; i++) {
            longest.command.list[i] = log.latest.list[i] + INT32_MAX;
        }
        command_log_append(&log, &longest);
    }
    const int32_t size = log.end.size;
    assert_between(size, LOG_LIMIT - 1024, LOG_LIMIT);
    append_random(&log, &random, 10);
    assert_int_equal(log.end.size, size);
    command_log_lose(&log);
    append_random(&log, &random, 10);
    assert_int_equal(log.end.size, 0);
    command_log_destroy(&log);
}

// Format 1 had no flag for it, and stopped just short of 8 MiB.
static void a_log_of_format_1_is_full_at_the_limit_that_it_had(void **state) {
    (void)state;
    Archive reader = {.mode = ARCHIVE_READ, .version = 1};
    CommandLog roomy = {.end.size = 7 << 20, .is_full = true};
    CommandLog full = {.end.size = (8 << 20) - 1};
    command_log_sync_is_full(&reader, "full", &roomy);
    command_log_sync_is_full(&reader, "full", &full);
    assert_true(!roomy.is_full && full.is_full);
}

static void fields_are_unpacked_as_they_were_packed_and_never_out_of_range(void **state) {
    (void)state;
    const Aim aim = {angle_from_degrees(-170.0), angle_from_degrees(-89.0)};
    Packer packer = {0};
    packer_int(&packer, -7, -10, 10);
    packer_aim(&packer, aim);

    Packer unpacker = {.words = packer.words, .unpacking = true};
    assert_int_equal(packer_int(&unpacker, 0, -10, 10), -7);
    const Aim unpacked = packer_aim(&unpacker, (Aim){0});
    assert_true(unpacked.yaw == aim.yaw && unpacked.pitch == aim.pitch && !unpacker.failed);

    unpacker = (Packer){.words = packer.words, .unpacking = true};
    assert_int_equal(packer_int(&unpacker, 0, 1, 10), 1);
    assert_true(unpacker.failed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(entries_are_read_back_as_they_were_appended),
        cmocka_unit_test(a_command_that_repeats_costs_one_byte),
        cmocka_unit_test(only_whole_entries_are_restored),
        cmocka_unit_test(a_copy_follows_a_log_that_grows_or_starts_over),
        cmocka_unit_test(a_full_or_lost_log_takes_no_more),
        cmocka_unit_test(a_log_of_format_1_is_full_at_the_limit_that_it_had),
        cmocka_unit_test(fields_are_unpacked_as_they_were_packed_and_never_out_of_range),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
