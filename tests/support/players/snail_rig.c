#include "snail_rig.h"

#include "games/snail/rules/maze/generator.h"
#include "games/snail/rules/squids/squids.h"

#include "boardwalk/base/memory.h"

#include <string.h>

int snail_rig_set_up(void **state) {
    Run *run = memory_new(sizeof *run);
    *run = run_create(&SNAIL_RULES);
    *state = run;
    return 0;
}

int snail_rig_tear_down(void **state) {
    run_destroy(*state);
    free(*state);
    return 0;
}

SnailState *snail_rig_begin(Run *run, uint64_t seed, SnailMode mode) {
    Error error = {0};
    run_begin(run, seed, seed, (int32_t)mode, &error);
    assert_string_equal(error.message, "");
    return run->state;
}

static void draw_cell(MazeLayout *layout, uint8_t *floor, int32_t cell, char mark) {
    (mark == '#' ? bits_clear : bits_set)(floor, cell);
    if (mark == 'S') {
        layout->start = cell;
    } else if (mark == '.') {
        layout->pearls[layout->pearl_count++] = cell;
    } else if (mark == '*') {
        layout->starfish[layout->starfish_count++] = cell;
    } else if (mark >= '0' && mark < '0' + MAZE_MAX_SQUIDS) {
        layout->homes[mark - '0'] = cell;
        layout->squid_count++;
    }
}

void snail_rig_begin_vast(Run *run) {
    static const MazeShape VAST = {1000, 1000, {3, 3}};
    snail_rig_begin(run, 1, SNAIL_TOUR);
    SnailContent *content = run->content;
    content->map_count = 1;
    content->maps[0] = (SnailMap){.name = "Open Sea"};
    maze_generate(&(Random){run->seed}, VAST, &content->maps[0].layout, content->floors);
    run_rewind(run);
}

SnailState *snail_rig_draw(Run *run, const char *const *rows) {
    SnailState *state = snail_rig_begin(run, 1, SNAIL_TOUR);
    SnailContent *content = run->content;
    MazeLayout *layout = &content->maps[0].layout;
    *layout = (MazeLayout){.width = (int32_t)strlen(rows[0])};
    for (; *rows != NULL; rows++, layout->height++) {
        assert_int_equal(strlen(*rows), layout->width);
        for (int32_t x = 0; x < layout->width; x++) {
            draw_cell(layout, content->floors, layout->height * layout->width + x, (*rows)[x]);
        }
    }
    content->map_count = 1;
    run->mode = SNAIL_CUSTOM;
    run_rewind(run);
    snail_rig_await(run, SNAIL_EVENT_GO);
    for (int32_t i = 0; i < layout->squid_count; i++) {
        state->squids[i].buried_ticks = SQUID_MAX_BURIED_TICKS;
    }
    return state;
}

void snail_rig_release(Run *run, SquidCharacter character, Square square, Heading facing) {
    SnailState *state = run->state;
    state->squids[character] = (Squid){
        .mover = {.square = square, .facing = facing},
        .mode = SQUID_HUNTING,
    };
}

void snail_rig_play(Run *run, Heading heading, int32_t ticks) {
    for (int32_t i = 0; i < ticks; i++) {
        run_apply(run, &(SnailCommand){SNAIL_TICK, i == 0 ? heading : HEADING_NONE});
    }
}

static const SnailEvent *find_event(const Run *run, SnailEventKind kind) {
    const SnailEvents *events = run->events;
    for (const SnailEvent *event = events->list; event < events->list + events->count; event++) {
        if (event->kind == kind) {
            return event;
        }
    }
    return NULL;
}

bool snail_rig_saw(const Run *run, SnailEventKind kind) {
    return find_event(run, kind) != NULL;
}

SnailEvent snail_rig_await(Run *run, SnailEventKind kind) {
    for (int32_t tick = 0; tick < 60 * TICKS_PER_SECOND; tick++) {
        snail_rig_play(run, HEADING_NONE, 1);
        const SnailEvent *event = find_event(run, kind);
        if (event != NULL) {
            return *event;
        }
    }
    fail_msg("event %d never happened", (int)kind);
    return (SnailEvent){0};
}

SnailCommand snail_rig_random_command(Random *random) {
    const SnailCommandKind kind = random_below(random, 50) == 0 ? SNAIL_HALT : SNAIL_TICK;
    const bool steers = random_below(random, 12) == 0;
    const int32_t heading = HEADING_UP + random_below(random, HEADING_STOP);
    return (SnailCommand){kind, steers ? (Heading)heading : HEADING_NONE};
}
