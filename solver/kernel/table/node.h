/* A position in the search, and one thread's room to work on it. */
#pragma once

#include "table/frame.h"

enum { EVERY_GUESS = 0, NO_COLUMN = -1 };

typedef struct Node Node;
typedef struct Searcher Searcher;

struct Node {
    const Frame *frame;
    const int32_t *members; /* rows of the frame, ascending */
    int count;
    int depth; /* guesses left */
    Cost weight;
    /* The guess that led here, if any. In hard mode a legal guess reveals again all that earlier
     * ones did, so the last one is enough. */
    const Word *last_guess;
    Key key;
    int most_groups; /* no guess makes more of it, or of a part of it; 0 if that is not known */
    /* What values its light crowds, or NULL if they are solved; see policy.h. */
    Cost (*estimate)(Searcher *searcher, const Node *crowd);
};

typedef struct {
    Node node;
    Value value;
} Group;

typedef struct {
    Cost bound;
    int32_t column;
} Move;

/* A group while it is still a stretch of its node's sorted members. */
typedef struct {
    uint32_t weight;
    int start, count;
} Span;

struct Searcher {
    Job job;
    int width;        /* how many guesses to try at each node, or EVERY_GUESS */
    bool losses_only; /* a solved node's cost leaves out its guesses; see cost_of_losses */
    Guesses guesses; /* all that are legal at the root, of which its frame has those that matter */
    int32_t best_word[MAX_DEPTH + 1]; /* of the last node that was solved at each depth */
    /* Scratch space, sized for the root. */
    int32_t *by_stake;
    const uint8_t **rows;
    uint16_t *scan_weights;
    uint32_t *legal;
    uint32_t *refuted[MAX_DEPTH + 1]; /* of the open node at each depth, one bit a column */
    Pattern *patterns, *distinct;
    uint8_t *seen; /* for each pattern; whoever uses this or the next leaves zeros behind */
    uint64_t *tally;
    Span *spans;
    uint16_t *crowding; /* for each column */
    Group *groups[MAX_DEPTH + 1];
    int32_t *members[MAX_DEPTH + 1], *ordinary_members[MAX_DEPTH + 1];
    Room room;
};

/* Returns false, and stops the searcher's job, if memory ran out. Leave it either way, which hands
 * its work to the outer job. */
bool searcher_init(Searcher *searcher, const Job *outer, const Node *root, Guesses guesses,
                   int width);
void searcher_leave(Searcher *searcher, Job *outer);

/* The node of all the frame's answers. */
Node whole_frame(const Frame *frame, int depth);
/* Gives the node's answers a frame of their own. Returns NULL if the job was stopped. */
Frame *own_frame(Job *job, const Node *node, Guesses guesses);
/* Lists and counts the features that hard mode demands of a guess at the node. */
int demands_of(const Searcher *searcher, const Node *node, uint16_t *required);
/* One bit for each column that may be played at the node whether or not it fits. */
uint32_t *legal_columns(Searcher *searcher, const Node *node);
Key node_key(const Searcher *searcher, const Node *node);

/* A node as a position of its own, so that nothing depends on how it was reached. */
typedef struct {
    Searcher searcher;
    Node node;
    Frame *frame;
    Room room;
} Fresh;

/* It plays by these terms, with those of the guesses that are legal at the node. Returns false if
 * the job was stopped. Leave it either way. */
bool fresh_enter(Fresh *fresh, Searcher *outer, const Node *node, Terms terms,
                 Guesses guesses, int width);
void fresh_leave(Fresh *fresh, Searcher *outer);

int ordinary_count(const Node *node);
/* The members, highest stake first. The list lasts until the next call. */
const int32_t *members_by_stake(Searcher *searcher, const Node *node);
/* The stake of all but that many members with the highest. */
Cost stake_after(const Node *node, Cost few);

/* With two guesses left one scan gives the whole cost, so both kinds of search share that. */
static inline bool counts_losses_only(const Searcher *searcher, const Node *node) {
    return searcher->losses_only && node->depth > 2;
}

/* The most that a guess may cost and count as equal to the cheapest. */
static inline Cost within_tolerance(const Node *node, Cost least) {
    return least + (Cost)(node->frame->terms.tolerance * (double)node->weight);
}

static inline Cost member_weight(const Node *node, int member) {
    return node->frame->weights[node->members[member]];
}

/* How many members remain, down to `fewest`, if the last ones go up to this part of the weight. */
static inline int count_without_lightest(const Node *node, int part, int fewest) {
    int count = node->count;
    for (Cost spare = node->weight / part; count > fewest; count--)
        if ((spare -= member_weight(node, count - 1)) < 0) break;
    return count;
}

static inline bool is_member(const Node *node, int column) {
    if (column >= node->frame->row_count) return false;
    int low = 0, high = node->count - 1;
    while (low < high) {
        const int middle = (low + high) / 2;
        if (node->members[middle] < column) low = middle + 1;
        else high = middle;
    }
    return node->members[low] == column;
}

static inline Standing member_standing(const Node *node, int member) {
    return (Standing)node->frame->standings[node->members[member]];
}

/* Offensive answers come last whatever they weigh, so a bound that needs the order omits them. */
static inline Node in_order(const Node *node) {
    Node part = *node;
    while (!node->frame->unweighted && part.count > 1 &&
           member_standing(node, part.count - 1) == OFFENSIVE)
        part.count--;
    return part;
}

/* The worst standing of a word that may be played because it fits. That is the best standing of
 * those that fit, except that in the last two guesses an unfamiliar word may save the game. */
static inline Standing tolerated(const Node *node) {
    const Standing first = member_standing(node, 0);
    if (!node->frame->terms.everyday || first == OFFENSIVE) return first;
    if (node->depth <= 2 && node->count > node->depth) return UNFAMILIAR;
    for (int member = 0; member < node->count; member++)
        if (member_standing(node, member) == EVERYDAY) return EVERYDAY;
    return UNFAMILIAR;
}

static inline const Word *column_word(const Job *job, const Frame *frame, int column) {
    return &job->vocabulary->words[frame->words[column]];
}
