#include "beam.h"

#include "boardwalk/base/error.h"
#include "boardwalk/base/memory.h"

enum {
    BEAM_WIDTH = 96,
    NODE_COST = 3, // Of the budget, beside one for each of its moves.
    // Each layer may go one node over its share of the budget.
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

// A board that has been evaluated, but is not yet a node.
typedef struct Candidate {
    Evaluation evaluation;
    Link link;
} Candidate;

// Best first.
typedef struct Layer {
    int32_t count;
    Candidate candidates[BEAM_WIDTH];
} Layer;

struct Beam {
    BeamRequest request;
    int32_t budget_left;
    int32_t layers_left;
    int32_t favourite;
    Layer layers[STOCK_MAX_BUBBLES]; // By how many bubbles are left.
    Node nodes[MAX_NODES];
    uint16_t node_count;
};

Beam *beam_create(void) {
    return memory_new(sizeof(Beam));
}

// Where a new candidate may go: the place of the same board, else a free one, else the last.
static int32_t place_to_replace(const Layer *layer, uint32_t fingerprint) {
    int32_t place = 0;
    while (place < layer->count && layer->candidates[place].evaluation.fingerprint != fingerprint) {
        place++;
    }
    return place < BEAM_WIDTH ? place : BEAM_WIDTH - 1;
}

static void offer(Layer *layer, Candidate candidate) {
    const int32_t value = candidate.evaluation.value;
    int32_t place = place_to_replace(layer, candidate.evaluation.fingerprint);
    if (place == layer->count) {
        layer->count++;
    } else if (value <= layer->candidates[place].evaluation.value) {
        return;
    }
    for (; place > 0 && value > layer->candidates[place - 1].evaluation.value; place--) {
        layer->candidates[place] = layer->candidates[place - 1];
    }
    layer->candidates[place] = candidate;
}

static MoveList moves_to(const Beam *beam, const Node *node) {
    MoveList list = beam->request.opening;
    list.length += node->depth;
    list.score = node->board.score;
    list.clears = node->board.left == 0;
    for (; node->depth > 0; node = &beam->nodes[node->link.parent]) {
        list.moves[beam->request.opening.length + node->depth - 1] = node->link.move;
    }
    return list;
}

// Evaluates each move from the newest node. Returns what that cost.
static int32_t expand(Beam *beam) {
    const uint16_t index = beam->node_count - 1;
    const Node *node = &beam->nodes[index];
    Cell moves[BOARD_MAX_BUBBLES];
    const int32_t count = board_moves(&node->board, moves);
    for (int32_t i = 0; i < count; i++) {
        Board board = node->board;
        board_play(&board, beam->request.stock, moves[i]);
        const Evaluation evaluation = evaluation_of(&board, beam->request.weights, beam->favourite);
        offer(&beam->layers[board.left], (Candidate){evaluation, {index, moves[i]}});
    }
    if (count == 0) {
        const MoveList list = moves_to(beam, node);
        MoveList *best = beam->request.best;
        *best = move_list_beats(&list, best, beam->request.stock) ? list : *best;
    }
    return NODE_COST + count;
}

static void add_node(Beam *beam, Link link) {
    if (beam->node_count == MAX_NODES) {
        fatal("a budget of %d is too large for the search", beam->request.budget);
    }
    const Node *parent = &beam->nodes[link.parent];
    Node *node = &beam->nodes[beam->node_count++];
    *node = (Node){parent->board, link, parent->depth + 1};
    board_play(&node->board, beam->request.stock, link.move);
}

// Returns what it spent. The best candidate is expanded however little is allowed.
static int32_t expand_layer(Beam *beam, const Layer *layer, int32_t allowance) {
    int32_t spent = 0;
    for (int32_t i = 0; i < layer->count && (i == 0 || spent < allowance); i++) {
        add_node(beam, layer->candidates[i].link);
        spent += expand(beam);
    }
    return spent;
}

void beam_begin(Beam *beam, const BeamRequest *request) {
    Node *root = &beam->nodes[0];
    *root = (Node){0};
    board_replay(&root->board, request->stock, request->opening.moves, request->opening.length);
    beam->request = *request;
    beam->favourite = evaluation_favourite(&root->board, request->weights);
    beam->node_count = 1;
    beam->layers_left = root->board.left;
    for (int32_t i = 0; i < beam->layers_left; i++) {
        beam->layers[i].count = 0;
    }
    beam->budget_left = request->budget - expand(beam);
}

bool beam_step(Beam *beam) {
    if (beam->layers_left > 0) {
        const int32_t allowance = beam->budget_left / beam->layers_left;
        beam->layers_left--;
        beam->budget_left -= expand_layer(beam, &beam->layers[beam->layers_left], allowance);
    }
    return beam->layers_left == 0;
}
