#include "beam.h"

#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"

enum {
    RUNG_WIDTH = 96,
    NODE_COST = 3, // Of the budget, beside one for each of its moves.
    // Each rung may go one node over its share of the budget.
    MAX_NODES = BEAM_MAX_BUDGET / NODE_COST + STOCK_MAX_BUBBLES + 1,
};

// A move from an earlier node.
typedef struct Link {
    uint16_t parent;
    Cell move;
} Link;

typedef struct Node {
    Board board;
    Link link;
    int32_t depth;
} Node;

// A board that has been weighed, but not kept.
typedef struct Prospect {
    Promise promise;
    Link link;
} Prospect;

// Best first.
typedef struct Rung {
    int32_t count;
    Prospect prospects[RUNG_WIDTH];
} Rung;

struct Beam {
    Quest quest;
    int32_t favourite;
    Rung rungs[STOCK_MAX_BUBBLES]; // By how many bubbles are left.
    Node nodes[MAX_NODES];
    uint16_t node_count;
};

Beam *beam_create(void) {
    return memory_new(sizeof(Beam));
}

// The place that gives way: that of the same board, else a free one, else the last.
static int32_t place_to_vacate(const Rung *rung, uint32_t fingerprint) {
    int32_t place = 0;
    while (place < rung->count && rung->prospects[place].promise.fingerprint != fingerprint) {
        place++;
    }
    return place < RUNG_WIDTH ? place : RUNG_WIDTH - 1;
}

static void offer(Rung *rung, Prospect prospect) {
    const int32_t value = prospect.promise.value;
    int32_t place = place_to_vacate(rung, prospect.promise.fingerprint);
    if (place == rung->count) {
        rung->count++;
    } else if (value <= rung->prospects[place].promise.value) {
        return;
    }
    for (; place > 0 && value > rung->prospects[place - 1].promise.value; place--) {
        rung->prospects[place] = rung->prospects[place - 1];
    }
    rung->prospects[place] = prospect;
}

static Line line_to(const Beam *beam, const Node *node) {
    Line line = *beam->quest.opening;
    line.length += node->depth;
    line.score = node->board.score;
    line.clears = node->board.left == 0;
    for (; node->depth > 0; node = &beam->nodes[node->link.parent]) {
        line.moves[beam->quest.opening->length + node->depth - 1] = node->link.move;
    }
    return line;
}

// Weighs each move from the newest node. Returns what that cost.
static int32_t expand(Beam *beam, Line *best) {
    const uint16_t index = beam->node_count - 1;
    const Node *node = &beam->nodes[index];
    Cell moves[BOARD_MAX_BUBBLES];
    const int32_t count = board_moves(&node->board, moves);
    for (int32_t i = 0; i < count; i++) {
        Board board = node->board;
        board_play(&board, beam->quest.stock, moves[i]);
        const Promise promise = promise_of(&board, beam->quest.taste, beam->favourite);
        offer(&beam->rungs[board.left], (Prospect){promise, {index, moves[i]}});
    }
    if (count == 0) {
        const Line line = line_to(beam, node);
        *best = line_beats(&line, best, beam->quest.stock) ? line : *best;
    }
    return NODE_COST + count;
}

static void keep(Beam *beam, Link link) {
    if (beam->node_count == MAX_NODES) {
        fatal("a budget of %d is too large for the search", beam->quest.budget);
    }
    const Node *parent = &beam->nodes[link.parent];
    Node *node = &beam->nodes[beam->node_count++];
    *node = (Node){parent->board, link, parent->depth + 1};
    board_play(&node->board, beam->quest.stock, link.move);
}

// Returns what it spent. The best prospect is played on however little is allowed.
static int32_t climb_down(Beam *beam, const Rung *rung, int32_t allowance, Line *best) {
    int32_t spent = 0;
    for (int32_t i = 0; i < rung->count && (i == 0 || spent < allowance); i++) {
        keep(beam, rung->prospects[i].link);
        spent += expand(beam, best);
    }
    return spent;
}

static const Board *plant(Beam *beam, Quest quest) {
    Node *root = &beam->nodes[0];
    *root = (Node){0};
    board_replay(&root->board, quest.stock, quest.opening->moves, quest.opening->length);
    beam->quest = quest;
    beam->favourite = promise_favourite(&root->board, quest.taste);
    beam->node_count = 1;
    for (int32_t left = 0; left < root->board.left; left++) {
        beam->rungs[left].count = 0;
    }
    return &root->board;
}

bool beam_search(Beam *beam, Quest quest, Line *best) {
    const Board *root = plant(beam, quest);
    int32_t budget = quest.budget - expand(beam, best);
    for (int32_t left = root->left - 1; left >= 0; left--) {
        if (*quest.stop) {
            return false;
        }
        budget -= climb_down(beam, &beam->rungs[left], budget / (left + 1), best);
    }
    return true;
}
