#include "harness.h"

#include "boardwalk/games/game_info.h"

#include "players/puzzle_player.h"

#include "boardwalk/games/registry.h"
#include "save/gzip.h"

#include <stdlib.h>
#include <string.h>

#define GZIP_MAGIC "\x1F\x8B"

enum {
    FUMBLES = 12,
};

static void ignore(void *context, const Error *warning) {
    (void)context;
    (void)warning;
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

static void share_view(GameSession *to, const GameSession *from) {
    to->view = from->view;
    to->sounds = from->sounds;
    to->load_steps_done = from->load_steps_done;
}

void harness_prepare(GameSession *session) {
    static GameSession lenders[MAX_GAMES];
    size_t index = 0;
    while (GAMES[index] != session->game) {
        index++;
    }
    share_view(session, &lenders[index]);
    session_prepare(session);
    share_view(&lenders[index], session);
}

void harness_draw(GameSession *session) {
    static Scene scene;
    static Canvas canvas;
    if (canvas.glyphs == NULL) {
        canvas = canvas_create();
    }
    scene_clear(&scene);
    canvas_begin(&canvas, viewport_make(1280, 720, 1.0F));
    const ViewContext context = session_view_context(session, DEVICE_KEYBOARD);
    const Frame frame = {.scene = &scene, .canvas = &canvas, .seconds = 0.1F, .in_play = true};
    session->game->view->draw(session->view, &context, &frame);
    Card card = {0};
    session->game->view->describe(session->view, &context, &card);
}

// All that the menus and `boardwalk status` ask of a run.
static void describe(const GameSession *session) {
    const Run *run = &session->save.run;
    const Scoreboard *board = &session->save.board;
    for (int32_t mode = 0; run->rules->mode_ids[mode] != NULL; mode++) {
        session->game->info->describe_mode(run, board, mode);
        const Records *records = scoreboard_of_mode(board, run, mode);
        for (int32_t i = 0; i < records->count; i++) {
            session->game->info->describe_record(run, mode, &records->entries[i]);
        }
    }
    if (session->game->style->is_timed != NULL) {
        session->game->style->is_timed(run);
    }
    cJSON *root = cJSON_CreateObject();
    Archive writer = archive_writer(root);
    run->rules->report(&writer, run->content, run->state);
    cJSON_Delete(root);
}

static void play(GameSession *session, Nanoseconds time) {
    const Actions busy = {
        .move_forward = 1.0F, .stick_rate.yaw = 5.0, .fire_held = true, .click_count = 1};
    const Actions actions[MAX_PLAYERS] = {busy, busy, busy, busy};
    Random random = {session->save.run.seed};
    for (int32_t i = 0; session->game->style->puzzle != NULL && i < FUMBLES; i++) {
        puzzle_player_press(session, puzzle_player_random_input(&random));
    }
    session_advance(session, actions, time, &(Feedback){0});
    session_halt(session, actions);
    harness_draw(session);
}

void harness_play_on(GameSession *session) {
    describe(session);
    harness_draw(session);
    play(session, 2 * SECOND);
    session_retry(session);
    harness_prepare(session);
    play(session, SECOND / 4);
    describe(session);
    share_view(session, &(GameSession){0});
}
