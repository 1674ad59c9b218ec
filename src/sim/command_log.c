#include "boardwalk/sim/command_log.h"

#include "boardwalk/base/memory.h"

#include <stdlib.h>
#include <string.h>

// Odd, so that logs which differ in one byte never have the same checksum.
#define CHECKSUM_FACTOR 0x9E3779B97F4A7C15U

enum {
    DIGIT_BITS = 7,
    MORE_DIGITS = 1 << DIGIT_BITS,
    LONGEST_VARINT = 10,
    LONGEST_ENTRY = (COMMAND_MAX_WORDS + 2) * LONGEST_VARINT,
    FIRST_CAPACITY = LOG_LIMIT / 128,
    FORMAT_1_LIMIT = 8 << 20,
    // In the number that opens an entry. Each bit above it stands for a word that has changed.
    ENDS_SECOND = 1,
};

typedef struct Reader {
    const uint8_t *bytes;
    size_t at;
    size_t size;
    bool failed;
} Reader;

static LogMark mark_after(LogMark mark, const uint8_t *bytes, int32_t size) {
    while (mark.size < size) {
        mark.checksum = (mark.checksum + bytes[mark.size++] + 1) * CHECKSUM_FACTOR;
    }
    return mark;
}

static uint64_t bit_of_word(size_t index) {
    return UINT64_C(2) << index;
}

// The bit above those of the words.
#define PASSES_TURN bit_of_word(COMMAND_MAX_WORDS)

// 0, -1, 1, -2 become 0, 1, 2, 3, so that a small step either way is a short number.
static uint32_t zigzag_encode(uint32_t step) {
    return step <= INT32_MAX ? step << 1 : ~(step << 1);
}

static uint32_t zigzag_decode(uint32_t encoded) {
    return encoded % 2 == 0 ? encoded >> 1 : ~(encoded >> 1);
}

static void put_varint(CommandLog *log, uint64_t number) {
    int32_t size = log->end.size;
    for (; number >= MORE_DIGITS; number >>= DIGIT_BITS) {
        log->bytes[size++] = (uint8_t)(number | MORE_DIGITS);
    }
    log->bytes[size++] = (uint8_t)number;
    log->end = mark_after(log->end, log->bytes, size);
}

static uint64_t take_varint(Reader *reader) {
    uint64_t number = 0;
    for (size_t i = 0; i < LONGEST_VARINT && reader->at < reader->size; i++) {
        const uint8_t digit = reader->bytes[reader->at++];
        number |= (uint64_t)(digit % MORE_DIGITS) << (i * DIGIT_BITS);
        if (digit < MORE_DIGITS) {
            return number;
        }
    }
    reader->failed = true;
    return 0;
}

static LogEntry take_entry(Reader *reader, const Words *before) {
    const uint64_t contents = take_varint(reader);
    LogEntry entry = {.command = *before,
                      .passes_turn = (contents & PASSES_TURN) != 0,
                      .ends_second = (contents & ENDS_SECOND) != 0};
    for (size_t i = 0; i < COMMAND_MAX_WORDS; i++) {
        if ((contents & bit_of_word(i)) != 0) {
            entry.command.list[i] += zigzag_decode((uint32_t)take_varint(reader));
        }
    }
    entry.state_hash = entry.ends_second ? take_varint(reader) : 0;
    return entry;
}

CommandLog command_log_create(void) {
    return (CommandLog){.bytes = memory_new(FIRST_CAPACITY), .capacity = FIRST_CAPACITY};
}

void command_log_destroy(CommandLog *log) {
    free(log->bytes);
    *log = (CommandLog){0};
}

void command_log_clear(CommandLog *log) {
    *log = (CommandLog){.bytes = log->bytes, .capacity = log->capacity};
}

void command_log_lose(CommandLog *log) {
    command_log_clear(log);
    log->lost = true;
}

void command_log_append(CommandLog *log, const LogEntry *entry) {
    if (log->lost || log->is_full) {
        return;
    }
    log->bytes =
        memory_reserve(log->bytes, &log->capacity, (size_t)log->end.size + LONGEST_ENTRY, 1);
    uint64_t contents =
        (entry->ends_second ? ENDS_SECOND : 0) | (entry->passes_turn ? PASSES_TURN : 0);
    for (size_t i = 0; i < COMMAND_MAX_WORDS; i++) {
        contents |= entry->command.list[i] != log->latest.list[i] ? bit_of_word(i) : 0;
    }
    put_varint(log, contents);
    for (size_t i = 0; i < COMMAND_MAX_WORDS; i++) {
        if ((contents & bit_of_word(i)) != 0) {
            put_varint(log, zigzag_encode(entry->command.list[i] - log->latest.list[i]));
        }
    }
    if (entry->ends_second) {
        put_varint(log, entry->state_hash);
        log->seconds++;
    }
    log->latest = entry->command;
    log->is_full = log->end.size > LOG_LIMIT - LONGEST_ENTRY;
}

void command_log_sync_is_full(Archive *archive, const char *name, CommandLog *log) {
    if (ARCHIVE_SINCE(archive, 2, log->is_full, log->end.size > FORMAT_1_LIMIT - LONGEST_ENTRY)) {
        archive_bool(archive, name, &log->is_full);
    }
}

bool command_log_restore(CommandLog *log, const uint8_t *bytes, size_t size) {
    command_log_clear(log);
    Reader reader = {.bytes = bytes, .size = size};
    while (reader.at < size && !reader.failed) {
        const LogEntry entry = take_entry(&reader, &log->latest);
        command_log_append(log, &entry);
    }
    if (reader.failed || (size_t)log->end.size != size) {
        command_log_lose(log);
    }
    return !log->lost;
}

bool command_log_read_next(const CommandLog *log, const CommandLog *ahead, LogEntry *entry) {
    Reader reader = {ahead->bytes, (size_t)log->end.size, (size_t)ahead->end.size, false};
    *entry = take_entry(&reader, &log->latest);
    return !reader.failed;
}

bool command_log_passed(const CommandLog *log, LogMark mark) {
    return mark.size <= log->end.size &&
           mark_after(mark, log->bytes, log->end.size).checksum == log->end.checksum;
}

void command_log_copy(CommandLog *copy, const CommandLog *original) {
    const int32_t shared = command_log_passed(original, copy->end) ? copy->end.size : 0;
    size_t capacity = copy->capacity;
    uint8_t *bytes = memory_reserve(copy->bytes, &capacity, (size_t)original->end.size, 1);
    memcpy(bytes + shared, original->bytes + shared, (size_t)(original->end.size - shared));
    *copy = *original;
    copy->bytes = bytes;
    copy->capacity = capacity;
}
