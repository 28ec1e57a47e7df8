#include "solvers/floodit/bitset/probe.h"

#include <string.h>

#define STATES_A_TASK (4 * (size_t)LANES)
#define TASKS_WORTH_THREADS 2
#define SEQUENCES_AN_OPENING 16
#define TRIALS_AT_ONCE 2
#define STATES_A_TRIAL (10 * (size_t)LANES)
#define MOST_TRIALS 200

typedef struct probing {
    group_game game;
    state_choice choice;
} probing;

typedef struct group_trial {
    group_game game;
    state_choice choice;
    size_t winners; /* in a sample of the choice */
} group_trial;

static uint64_t sequences(const group_game *game) {
    uint64_t count = 1;
    for (size_t move = game->opening_moves; move < game->moves; move++) {
        count *= game->groups;
    }
    return count;
}

static void run_trial(void *context, size_t task, void *workspace) {
    group_trial *trial = (group_trial *)context + task;
    uint32_t places[LANES];
    for (size_t i = 0; i < LANES; i++) {
        places[i] = trial->choice.places[i * trial->choice.count / LANES];
    }
    group_player *play = GB_PICK_LEVEL(gb_play_groups, trial->game.job->options->cpu);
    trial->winners =
        play(&trial->game, (state_choice){trial->choice.list, places, LANES}, workspace);
}

static void move_a_colour(group_game *game) {
    uint8_t *group = &game->group_of[job_random_below(game->job, game->job->graph.colours)];
    *group = (uint8_t)((*group + 1 + job_random_below(game->job, game->groups - 1)) % game->groups);
}

/* Starts from runs of colours whose last regions lie close together, and climbs toward the groups
 * with which the fewest states win. That can halve their number. */
static void choose_groups(probing *work) {
    board_job *job = work->game.job;
    for (size_t colour = 0; colour < job->graph.colours; colour++) {
        work->game.group_of[colour] = (uint8_t)(colour * work->game.groups / job->graph.colours);
    }
    size_t rounds = min_size(work->choice.count / STATES_A_TRIAL, MOST_TRIALS) / TRIALS_AT_ONCE;
    size_t fewest = SIZE_MAX;
    for (size_t round = 0; round < rounds && rounds > 1 && fewest > 0; round++) {
        group_trial trials[TRIALS_AT_ONCE];
        for (size_t i = 0; i < TRIALS_AT_ONCE; i++) {
            trials[i] = (group_trial){work->game, work->choice, SIZE_MAX};
            if (round > 0 || i > 0) {
                move_a_colour(&trials[i].game);
            }
        }
        gb_job_run(job, run_trial, trials, TRIALS_AT_ONCE, TASKS_WORTH_THREADS);
        for (size_t i = 0; i < TRIALS_AT_ONCE; i++) {
            if (trials[i].winners <= fewest) {
                fewest = trials[i].winners;
                work->game = trials[i].game;
            }
        }
    }
}

static void probe_task(void *context, size_t task, void *workspace) {
    const probing *work = context;
    state_choice part = work->choice;
    part.places += task * STATES_A_TASK;
    part.count = min_size(STATES_A_TASK, part.count - task * STATES_A_TASK);
    GB_PICK_LEVEL(gb_play_groups, work->game.job->options->cpu)(&work->game, part, workspace);
}

/* Moves the states that have won from the choice to `winners`, and returns their number. */
static size_t take_winners(state_choice *choice, uint32_t *winners) {
    size_t taken = 0;
    for (size_t i = 0; i < choice->count; i++) {
        uint32_t place = choice->places[i];
        choice->places[i - taken] = winners[taken] = place & ~HAS_WON;
        taken += place >= HAS_WON;
    }
    choice->count -= taken;
    return taken;
}

/* Most states that can win do so with the first few openings, and then give up their lanes. */
static size_t keep_winners(probing work, uint32_t *spare) {
    group_game *game = &work.game;
    size_t openings = 1, kept = 0;
    for (; sequences(game) > SEQUENCES_AN_OPENING; game->opening_moves++) {
        openings *= game->groups;
    }
    for (; game->opening < openings && game->job->status == GB_OK; game->opening++) {
        size_t tasks = (work.choice.count + STATES_A_TASK - 1) / STATES_A_TASK;
        gb_job_run(game->job, probe_task, &work, tasks, TASKS_WORTH_THREADS);
        kept += take_winners(&work.choice, spare + kept);
    }
    memcpy(work.choice.places, spare, kept * sizeof(uint32_t));
    return kept;
}

/* A test of dominance costs about the square root of the states that it is made among. */
static bool is_worthwhile(const group_game *game, size_t states) {
    return game->groups < game->job->graph.colours &&
           4 * sequences(game) * sequences(game) < states;
}

void gb_probe(group_game game, state_choice *choice, uint32_t *spare, size_t rivals) {
    if (game.moves > MOST_PROBED_MOVES || game.job->graph.regions > MOST_PROBED_REGIONS) {
        return;
    }
    for (game.groups = 2;
         game.groups <= MOST_GROUPS && is_worthwhile(&game, choice->count + rivals);
         game.groups++) {
        probing work = {game, *choice};
        choose_groups(&work);
        choice->count = keep_winners(work, spare);
    }
}
