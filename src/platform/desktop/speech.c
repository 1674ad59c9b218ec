// Queues lines for the job that owns the voice, so that no frame waits for the service.

#include "boardwalk/platform/speech.h"

#ifndef __APPLE__

#include "boardwalk/base/language.h"
#include "boardwalk/base/memory.h"
#include "boardwalk/platform/job.h"
#include "boardwalk/platform/thread.h"
#include "voice.h"

#include <stdlib.h>
#include <string.h>

// The first line waits this long to learn that there is no service.
#define OPENING_PATIENCE (50 * MILLISECOND)
#define CLOSING_PATIENCE (200 * MILLISECOND)
// A service that takes longer over one line counts as missing, until it answers.
#define LONGEST_ANSWER (5 * SECOND)
#define RETRY_INTERVAL (10 * SECOND)

enum {
    MOST_QUEUED_BYTES = 1 << 16,
};

// The work of one step.
typedef struct Order {
    bool closes;
    bool silences;
    Phrase language;
    LongText line; // May be empty.
} Order;

typedef struct Speaker {
    Job *job;
    Monitor *monitor;

    // Guarded by the monitor.
    Order next;  // But for its line.
    Bytes lines; // Each ends with a NUL.
    size_t taken_size;
    Nanoseconds busy_since; // Zero between steps.
    Nanoseconds retry_at;   // Zero unless the latest attempt failed.
    bool has_tried;

    // The job's own.
    Voice *voice;
    Phrase voice_language;
} Speaker;

// A program has one voice. NULL until its first line.
static Speaker *the_speaker;

static void drop_lines(Speaker *speaker) {
    speaker->lines.size = 0;
    speaker->taken_size = 0;
}

static bool has_work(const Speaker *speaker) {
    return speaker->next.closes || speaker->lines.size > 0;
}

static Order take_order(Speaker *speaker) {
    monitor_enter(speaker->monitor);
    Order order = speaker->next;
    speaker->next = (Order){.language = order.language};
    if (speaker->lines.size > 0) {
        const char *line = (const char *)speaker->lines.data + speaker->taken_size;
        order.line = long_text("%s", line);
        speaker->taken_size += strlen(line) + 1;
    }
    if (speaker->taken_size == speaker->lines.size) {
        drop_lines(speaker);
    }
    speaker->busy_since = clock_now();
    monitor_leave(speaker->monitor);
    // A file's name may not be UTF-8, and the service would refuse it.
    text_make_valid(order.line.text);
    return order;
}

static void close_voice(Speaker *speaker) {
    if (speaker->voice != NULL) {
        voice_close(speaker->voice);
    }
    speaker->voice = NULL;
    speaker->voice_language = (Phrase){0};
}

static bool try_to_say(Speaker *speaker, const Order *order) {
    if (speaker->voice != NULL && order->silences) {
        voice_silence(speaker->voice);
    }
    speaker->voice = speaker->voice != NULL ? speaker->voice : voice_open();
    if (speaker->voice == NULL) {
        return false;
    }
    if (strcmp(speaker->voice_language.text, order->language.text) != 0) {
        speaker->voice_language = order->language;
        voice_set_language(speaker->voice, order->language.text);
    }
    if (!voice_say(speaker->voice, order->line.text)) {
        close_voice(speaker);
    }
    return speaker->voice != NULL;
}

// A service that has been restarted is found again at once.
static bool say(Speaker *speaker, const Order *order) {
    const bool was_open = speaker->voice != NULL;
    return try_to_say(speaker, order) || (was_open && try_to_say(speaker, order));
}

static Nanoseconds step(void *state) {
    Speaker *speaker = state;
    const Order order = take_order(speaker);
    if (order.closes) {
        close_voice(speaker);
    }
    const bool has_line = order.line.text[0] != '\0';
    const bool has_failed = has_line && !say(speaker, &order);

    monitor_enter(speaker->monitor);
    if (has_line) {
        speaker->retry_at = has_failed ? clock_now() + RETRY_INTERVAL : 0;
    }
    if (has_failed) {
        drop_lines(speaker);
    }
    speaker->has_tried |= has_line;
    speaker->busy_since = 0;
    const bool goes_on = has_work(speaker);
    monitor_notify(speaker->monitor);
    monitor_leave(speaker->monitor);
    return goes_on ? JOB_CONTINUE : JOB_DONE;
}

static void release(void *state) {
    Speaker *speaker = state;
    close_voice(speaker);
    bytes_free(&speaker->lines);
    monitor_destroy(speaker->monitor);
    free(speaker);
}

static void await(Speaker *speaker, bool (*is_ready)(const Speaker *), Nanoseconds patience) {
    const Nanoseconds deadline = clock_now() + patience;
    monitor_enter(speaker->monitor);
    while (!is_ready(speaker) && clock_now() < deadline) {
        monitor_wait(speaker->monitor, deadline);
    }
    monitor_leave(speaker->monitor);
}

static bool has_tried(const Speaker *speaker) {
    return speaker->has_tried;
}

static bool is_idle(const Speaker *speaker) {
    return !has_work(speaker) && speaker->busy_since == 0;
}

// Returns whether the job has something new to do.
static bool queue(Speaker *speaker, const char *text, const char *language, bool interrupts) {
    monitor_enter(speaker->monitor);
    if (interrupts) {
        drop_lines(speaker);
    }
    const bool is_taken =
        clock_now() >= speaker->retry_at && speaker->lines.size < MOST_QUEUED_BYTES;
    if (is_taken) {
        bytes_append(&speaker->lines, text, strlen(text) + 1);
        speaker->next.silences |= interrupts;
        speaker->next.language = language_tag(language);
    }
    monitor_leave(speaker->monitor);
    return is_taken;
}

static bool is_heard(Speaker *speaker) {
    monitor_enter(speaker->monitor);
    const bool hangs =
        speaker->busy_since != 0 && clock_now() - speaker->busy_since > LONGEST_ANSWER;
    const bool has_failed = speaker->retry_at != 0;
    monitor_leave(speaker->monitor);
    return !hangs && !has_failed;
}

bool speech_say(const char *text, const char *language, bool interrupts) {
    if (the_speaker == NULL) {
        the_speaker = memory_new(sizeof *the_speaker);
        the_speaker->monitor = monitor_create();
        queue(the_speaker, text, language, interrupts);
        the_speaker->job = job_start("speech", step, the_speaker);
        await(the_speaker, has_tried, OPENING_PATIENCE);
    } else if (queue(the_speaker, text, language, interrupts)) {
        job_wake(the_speaker->job);
    }
    return is_heard(the_speaker);
}

void speech_stop(void) {
    if (the_speaker != NULL) {
        monitor_enter(the_speaker->monitor);
        drop_lines(the_speaker);
        the_speaker->next.closes = true;
        monitor_leave(the_speaker->monitor);
        job_wake(the_speaker->job);
    }
}

void speech_close(void) {
    if (the_speaker != NULL) {
        speech_stop();
        await(the_speaker, is_idle, CLOSING_PATIENCE);
        job_abandon(the_speaker->job, release);
        the_speaker = NULL;
    }
}

#endif
