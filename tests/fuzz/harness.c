#include "harness.h"

#include "table_player.h"

#include "app/registry.h"
#include "save/gzip.h"

#include <stdlib.h>
#include <string.h>

#define GZIP_MAGIC "\x1F\x8B"

enum {
    MAX_GAMES = 8,
    FUMBLES = 12,
};

static void ignore(void *context, const char *message) {
    (void)context;
    (void)message;
}

const Path HARNESS_FOLDER = {"."};
const Warnings HARNESS_WARNINGS = {ignore, NULL};

static void require(bool holds) {
    if (!holds) {
        abort();
    }
}

void harness_write(const char *name, const void *data, size_t size) {
    FILE *file = fopen(name, "wb");
    require(file != NULL && (size == 0 || fwrite(data, 1, size, file) == size) &&
            fclose(file) == 0);
}

size_t harness_text_size(const uint8_t *data, size_t size) {
    const uint8_t *end = size == 0 ? NULL : memchr(data, '\0', size);
    return end == NULL ? size : (size_t)(end - data);
}

static void write_packed(const char *name, const void *text, size_t size) {
    Bytes packed = {0};
    Error error;
    require(gzip_pack(text, size, &packed, &error));
    harness_write(name, packed.data, packed.size);
    bytes_free(&packed);
}

void harness_write_document(const char *name, const uint8_t *data, size_t size, LogJoiner join) {
    if (size >= strlen(GZIP_MAGIC) && memcmp(data, GZIP_MAGIC, strlen(GZIP_MAGIC)) == 0) {
        harness_write(name, data, size);
        return;
    }
    const size_t text_size = harness_text_size(data, size);
    cJSON *root = cJSON_ParseWithLength((const char *)data, text_size);
    if (root == NULL || text_size == size) {
        write_packed(name, data, size);
    } else {
        join(root, data + text_size + 1, size - text_size - 1);
        char *text = cJSON_PrintUnformatted(root);
        write_packed(name, text, strlen(text));
        cJSON_free(text);
    }
    cJSON_Delete(root);
}

void harness_prepare(Booth *booth) {
    static void *views[MAX_GAMES];
    size_t index = 0;
    while (GAMES[index] != booth->game) {
        index++;
    }
    booth->view = views[index];
    booth_prepare(booth, (Progress){0});
    views[index] = booth->view;
}

void harness_draw(Booth *booth) {
    static Scene scene;
    static Canvas canvas;
    if (canvas.glyphs == NULL) {
        canvas = canvas_create();
    }
    scene_clear(&scene);
    canvas_begin(&canvas, viewport_make(1280, 720, 1.0F));
    const Situation situation = booth_situation(booth, DEVICE_KEYBOARD);
    const Frame frame = {.scene = &scene, .canvas = &canvas, .seconds = 0.1F, .in_play = true};
    booth->game->draw(booth->view, &situation, &frame);
    Card card = {0};
    booth->game->describe(booth->view, &situation, &card);
}

// All that the menus and `boardwalk status` ask of a run.
static void describe(const Booth *booth) {
    const Run *run = &booth->slot.run;
    const Scoreboard *board = &booth->slot.board;
    for (int32_t mode = 0; run->rules->mode_ids[mode] != NULL; mode++) {
        booth->game->describe_mode(run, board, mode);
        const Records *records = scoreboard_of_mode(board, run, mode);
        for (int32_t i = 0; i < records->count; i++) {
            booth->game->describe_record(run, mode, &records->entries[i]);
        }
    }
    if (booth->game->is_timed != NULL) {
        booth->game->is_timed(run);
    }
    cJSON *root = cJSON_CreateObject();
    Archive writer = archive_writer(root);
    run->rules->report(&writer, run->content, run->state);
    cJSON_Delete(root);
}

static void play(Booth *booth, Nanoseconds time) {
    const Actions actions = {
        .move_forward = 1.0F, .stick_rate.yaw = 5.0, .fire_held = true, .click_count = 1};
    Random random = {booth->slot.run.seed};
    for (int32_t i = 0; booth->game->tabletop != NULL && i < FUMBLES; i++) {
        table_player_press(booth, table_player_fumble(&random));
    }
    booth_advance(booth, &actions, time, &(Feedback){0});
    booth_halt(booth, &actions);
    harness_draw(booth);
}

void harness_play_on(Booth *booth) {
    describe(booth);
    harness_draw(booth);
    play(booth, 2 * SECOND);
    booth_retry(booth);
    harness_prepare(booth);
    play(booth, SECOND / 4);
    describe(booth);
    booth->view = NULL;
}
