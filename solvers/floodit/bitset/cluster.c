/* A k-d tree: split the states on a region that about half of them have reached, put that half
 * first, and split each half again. */
#include "solvers/floodit/bitset/cluster.h"

#include <string.h>

#define SAMPLE_BITS 5
#define SAMPLES ((1 << SAMPLE_BITS) - 1)
#define MAX_DEPTH 128 /* past half of this, states are simply halved */
#define NO_SPLIT UINT32_MAX

typedef struct split_choice {
    uint32_t region, balance; /* the sampled states on the smaller side */
} split_choice;

/* Finds the most even split among the 64 regions of one word. They are counted side by side:
 * digit[i] holds bit i of each count. */
static split_choice best_split_in_word(const uint64_t *const sample[SAMPLES], uint32_t word) {
    uint64_t digit[SAMPLE_BITS] = {0};
    for (size_t i = 0; i < SAMPLES; i++) {
        uint64_t carry = sample[i][word];
        for (size_t place = 0; place < SAMPLE_BITS; place++) {
            digit[place] ^= carry;
            carry &= ~digit[place];
        }
    }
    uint64_t best = UINT64_MAX;
    uint32_t balance = 0;
    for (size_t place = SAMPLE_BITS - 1; place-- > 0;) {
        /* Inverting a count above the half gives the size of the other side. */
        uint64_t better = best & (digit[place] ^ digit[SAMPLE_BITS - 1]);
        balance = 2 * balance + (better != 0);
        best = better ? better : best;
    }
    return (split_choice){word * 64 + 63 - (uint32_t)__builtin_clzll(best), balance};
}

static uint32_t choose_split(state_choice part) {
    const uint64_t *sample[SAMPLES];
    for (size_t i = 0; i < SAMPLES; i++) {
        sample[i] = state_at(part.list, part.places[i * part.count / SAMPLES]);
    }
    split_choice best = {NO_SPLIT, 0};
    for (uint32_t word = (uint32_t)part.list->words; word-- > 0;) {
        split_choice split = best_split_in_word(sample, word);
        best = split.balance > best.balance ? split : best;
    }
    return best.region;
}

/* Returns the size of the first side. States that look all alike are simply halved: the order may
 * then hide a superset, which costs time but never an answer. */
static size_t split(state_choice part, uint32_t *spare) {
    uint32_t region = choose_split(part);
    if (region == NO_SPLIT) {
        return part.count / 2;
    }
    const uint64_t *sets = state_at(part.list, 0) + region / 64;
    size_t with = 0, words = part.list->words;
    for (size_t i = 0; i < part.count; i++) {
        uint32_t place = part.places[i];
        part.places[with] = spare[i - with] = place;
        with += sets[place * words] >> region % 64 & 1;
    }
    memcpy(part.places + with, spare, (part.count - with) * sizeof(uint32_t));
    return with;
}

/* A node's second child starts where the subtree of its first one ends. */
static void measure_subtrees(cluster_forest *forest, size_t root) {
    for (size_t number = forest->node_count; number-- > root;) {
        cluster_node *node = node_at(forest, number);
        if (!is_leaf(node)) {
            node->size += node[1].size;
            node->size += node[node->size].size;
        }
    }
}

bool gb_cluster(board_job *job, cluster_forest *forest, state_choice choice, uint32_t *spare) {
    size_t waiting[MAX_DEPTH] = {choice.count}, depth = 1, root = forest->node_count;
    while (depth > 0 && job->status == GB_OK) {
        size_t bytes = (forest->node_count + 1) * sizeof(cluster_node);
        if (!gb_buffer_reserve(job, &forest->nodes, bytes)) {
            break;
        }
        choice.count = waiting[--depth];
        *node_at(forest, forest->node_count++) = (cluster_node){
            (uint32_t)forest->states, (uint32_t)choice.count, 1, (uint32_t)forest->leaves};
        if (choice.count <= LANES) {
            choice.places += choice.count;
            forest->states += choice.count;
            forest->leaves++;
            continue;
        }
        size_t first = depth < MAX_DEPTH / 2 ? split(choice, spare) : choice.count / 2;
        waiting[depth++] = choice.count - first;
        waiting[depth++] = first;
        gb_job_spend(job, choice.count + 64 * choice.list->words);
    }
    if (depth == 0) {
        measure_subtrees(forest, root);
    }
    return job->status == GB_OK;
}
