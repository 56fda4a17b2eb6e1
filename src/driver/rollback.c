#include "driver/rollback.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"

/* The input delay changes by one tick at a time, and at most this often, since each change is a
 * small visible jump. */
enum { DELAY_CHANGE_PERIOD_TICKS = 20 };
/* If there is a local human player, a pilot waits this long before it answers a draft, so that the
 * player can see it. */
enum { PILOT_CHOICE_DELAY_TICKS = 45 };

static int64_t min_i64(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t ticks_of(const Run *run) {
    return run_status(run).clock.ticks;
}

static int players(const Rollback *rollback) {
    return rollback->drive->run->setup.players;
}

static Input *predicted_inputs_of(Rollback *rollback, int64_t tick) {
    return rollback->predicted_inputs[tick % COUNT_OF(rollback->predicted_inputs)];
}

/* Makes room for the tick, which may move the history. */
static TickInputs *history_at(Rollback *rollback, int64_t tick) {
    const int before = rollback->history_capacity;
    rollback->history = memory_grow(rollback->history, &rollback->history_capacity, (int)tick + 1,
                                    sizeof(TickInputs));
    memset(rollback->history + before, 0,
           (size_t)(rollback->history_capacity - before) * sizeof(TickInputs));
    return &rollback->history[tick];
}

Rollback *rollback_create(Drive *drive, GameTime until) {
    const Run *run = drive->run;
    Error unused_error;
    Rollback *rollback = NEW(Rollback);
    rollback->drive = drive;
    rollback->until = until;
    rollback->max_resimulated_ticks = ROLLBACK_MAX_PREDICTED;
    rollback->delay = ROLLBACK_DEFAULT_DELAY;
    rollback->accepted = INT64_MAX;
    rollback->lag = rollback->confirmation_lag = 2 * ROLLBACK_DEFAULT_DELAY;
    rollback->predicted =
        run_create(run->game, run->tables, &run->setup, simd_chosen(), &unused_error);
    rollback->predicted->parallel = run->parallel;
    return rollback;
}

void rollback_destroy(Rollback *rollback) {
    if (!rollback) return;
    run_destroy(rollback->predicted);
    bytes_release(&rollback->image);
    free(rollback->history);
    free(rollback);
}

static bool has_ended(const Rollback *rollback, const Run *run) {
    const RunStatus status = run_status(run);
    return status.outcome != OUTCOME_ALIVE || status.clock.now >= rollback->until;
}

bool rollback_is_finished(const Rollback *rollback) {
    return has_ended(rollback, rollback->drive->run);
}

/* Nothing is predicted while the run waits for a choice, because players must choose from confirmed
 * offers. */
static bool is_predicting(const Rollback *rollback) {
    return !rollback_is_finished(rollback) && !run_status(rollback->drive->run).waiting;
}

Run *rollback_shown(const Rollback *rollback) {
    return is_predicting(rollback) && !rollback->mispredicted ? rollback->predicted
                                                              : rollback->drive->run;
}

Input rollback_input(const Rollback *rollback, int seat, int64_t tick) {
    return rollback->history[tick].inputs[seat];
}

void rollback_add_remote_input(Rollback *rollback, int seat, int64_t tick, Input input) {
    if (tick < rollback->known[seat] || tick >= ticks_of(rollback->drive->run) + ROLLBACK_WINDOW)
        return;
    history_at(rollback, tick)->inputs[seat] = input;
    rollback->history[tick].arrived |= 1u << seat;
    for (int64_t *next = &rollback->known[seat]; history_at(rollback, *next)->arrived & 1u << seat;
         ++*next)
        rollback->mispredicted |= *next < ticks_of(rollback->predicted) &&
                                  !inputs_equal(&rollback->history[*next].inputs[seat],
                                                &predicted_inputs_of(rollback, *next)[seat], 1);
}

void rollback_withdraw_inputs(Rollback *rollback, int seat, int64_t tick) {
    rollback->known[seat] = min_i64(rollback->known[seat], tick);
    for (; tick < rollback->history_capacity; tick++)
        rollback->history[tick].arrived &= ~(1u << seat);
    rollback->mispredicted = true;
}

/* Returns whether a pilot or an idle seat may send a command now. Without this check it would
 * repeat its answer on every tick until the first one was confirmed, and the repeats would answer
 * the next draft too. */
static bool may_answer(const Rollback *rollback, int seat) {
    const Drive *drive = rollback->drive;
    const RunStatus status = run_status(drive->run);
    int pause = 0;
    for (int other = 0; other < players(rollback); other++)
        if (drive->seats[other].kind == SEAT_PLAYER) pause = PILOT_CHOICE_DELAY_TICKS;
    return status.waiting && status.clock.ticks >= rollback->answered_at[seat] + pause &&
           status.clock.ticks >= rollback->waiting_since + pause;
}

static void make_input(Rollback *rollback, int seat) {
    Input input = drive_seat_input(rollback->drive, rollback_shown(rollback), seat);
    if (rollback->drive->seats[seat].kind != SEAT_PLAYER && !may_answer(rollback, seat))
        input.command = (Command){0};
    if (input.command.kind) rollback->answered_at[seat] = rollback->known[seat] + 1;
    /* If this seat was remote until now, the predicted run has already used predictions for it. */
    rollback->mispredicted |= rollback->known[seat] < ticks_of(rollback->predicted);
    history_at(rollback, rollback->known[seat]++)->inputs[seat] = input;
}

/* Returns the new moving average, which rises faster than it falls. */
static float averaged_lag(float average, int64_t lag) {
    return mix_f(average, (float)lag, (float)lag > average ? 0.1f : 0.02f);
}

/* Input delay hides half of the lag, up to ROLLBACK_DEFAULT_DELAY, and prediction hides the rest.
 * The delay rises further if re-simulating that many ticks would not fit in a frame. */
static void adjust_delay(Rollback *rollback) {
    const float wanted = max_f(min_f(rollback->lag / 2, ROLLBACK_DEFAULT_DELAY),
                               rollback->confirmation_lag - (float)rollback->max_resimulated_ticks);
    const int change = wanted > (float)rollback->delay + 0.75f   ? 1
                       : wanted < (float)rollback->delay - 0.75f ? -1
                                                                 : 0;
    if (!change || rollback->head < rollback->delay_set_at + DELAY_CHANGE_PERIOD_TICKS) return;
    rollback->delay = clamp_i(rollback->delay + change, 0, ROLLBACK_MAX_DELAY);
    rollback->delay_set_at = rollback->head;
}

bool rollback_tick(Rollback *rollback) {
    int64_t remote_known = rollback->head + 1;
    for (int seat = 0; seat < players(rollback); seat++)
        if (rollback->drive->seats[seat].kind == SEAT_REMOTE)
            remote_known = min_i64(remote_known, rollback->known[seat]);
    const int64_t confirmable = min_i64(remote_known, rollback->accepted);
    if (rollback->head + 1 - rollback->delay - confirmable > ROLLBACK_MAX_PREDICTED) return false;
    rollback->head++;
    for (int seat = 0; seat < players(rollback); seat++)
        while (rollback->drive->seats[seat].kind != SEAT_REMOTE &&
               rollback->known[seat] < rollback->head)
            make_input(rollback, seat);
    rollback->lag = averaged_lag(rollback->lag, rollback->head - remote_known);
    rollback->confirmation_lag =
        averaged_lag(rollback->confirmation_lag, rollback->head - confirmable);
    adjust_delay(rollback);
    return true;
}

/* Call after each step of either run. Returns false if the tick has been simulated before, so that
 * its ordinary (not notable) events have already been delivered. */
static bool note_simulated_tick(Rollback *rollback, const Run *run) {
    const bool first = ticks_of(run) > rollback->furthest_tick;
    if (first) rollback->furthest_tick = ticks_of(run);
    rollback->steps++;
    return first;
}

static void take_checksum(Rollback *rollback) {
    const Run *run = rollback->drive->run;
    const Clock clock = run_status(run).clock;
    if (clock.ticks < rollback->checksum.ticks + clock.hz && !rollback_is_finished(rollback))
        return;
    rollback->checksum = (Checksum){clock.ticks, run_hash(run)};
    rollback->checksums[rollback->checksum_count++ % ROLLBACK_CHECKSUMS] = rollback->checksum;
}

bool rollback_is_desynced(const Rollback *rollback, Checksum checksum) {
    for (int i = 0; i < min_i(rollback->checksum_count, ROLLBACK_CHECKSUMS); i++)
        if (rollback->checksums[i].ticks == checksum.ticks)
            return rollback->checksums[i].hash != checksum.hash;
    return false;
}

static void confirm(Rollback *rollback, int64_t goal) {
    Run *run = rollback->drive->run;
    Events *events = &run->events;
    goal = min_i64(goal, rollback->accepted);
    for (int seat = 0; seat < players(rollback); seat++)
        goal = min_i64(goal, rollback->known[seat]);
    while (ticks_of(run) < goal && !rollback_is_finished(rollback)) {
        const Input *inputs = rollback->history[ticks_of(run)].inputs;
        if (!run_status(run).waiting) rollback->waiting_since = ticks_of(run) + 1;
        int kept = events->count;
        drive_step(rollback->drive, inputs);
        const bool first = note_simulated_tick(rollback, run);
        for (int i = kept; i < events->count; i++)
            if (first || events->queue[i].notable) events->queue[kept++] = events->queue[i];
        events->count = kept;
        take_checksum(rollback);
    }
    /* A predicted run that has fallen behind is quicker to restore than to step forward. */
    rollback->mispredicted |=
        ticks_of(rollback->predicted) < ticks_of(run) - 1 || !is_predicting(rollback);
}

/* Predicts that a player keeps holding their last known input, and sends no command. */
static Input predict_input(const Rollback *rollback, int seat, int64_t tick) {
    if (tick < rollback->known[seat]) return rollback_input(rollback, seat, tick);
    Input input = rollback->known[seat] ? rollback_input(rollback, seat, rollback->known[seat] - 1)
                                        : (Input){0};
    input.command = (Command){0};
    return input;
}

static void step_predicted(Rollback *rollback) {
    Run *predicted = rollback->predicted;
    Events *out = &rollback->drive->run->events;
    const int64_t tick = ticks_of(predicted);
    Input *inputs = predicted_inputs_of(rollback, tick);
    for (int seat = 0; seat < players(rollback); seat++)
        inputs[seat] = predict_input(rollback, seat, tick);
    predicted->events.count = 0;
    run_step(predicted, inputs);
    if (!note_simulated_tick(rollback, predicted)) return;
    for (int i = 0; i < predicted->events.count && !events_are_full(out); i++)
        if (!predicted->events.queue[i].notable)
            out->queue[out->count++] = predicted->events.queue[i];
}

void rollback_simulate(Rollback *rollback) {
    Run *run = rollback->drive->run, *predicted = rollback->predicted;
    confirm(rollback, rollback->head - rollback->delay);
    if (!is_predicting(rollback)) return;
    if (rollback->mispredicted) {
        run_save(run, &rollback->image);
        run_restore(predicted, &rollback->image);
        rollback->mispredicted = false;
        rollback->misses++;
    }
    const int64_t goal =
        min_i64(rollback->head - rollback->delay, ticks_of(run) + ROLLBACK_MAX_PREDICTED);
    /* Prediction stops at a choice or at the end of the run, and waits for confirmation. */
    while (ticks_of(predicted) < goal && !has_ended(rollback, predicted) &&
           !run_status(predicted).waiting)
        step_predicted(rollback);
}

bool rollback_catch_up(Rollback *rollback) {
    Run *run = rollback->drive->run;
    const int64_t before = ticks_of(run);
    confirm(rollback, before + 1);
    run->events.count = 0;
    rollback->head = ticks_of(run);
    rollback->mispredicted = true;
    return ticks_of(run) > before;
}

void rollback_drain(Rollback *rollback) {
    confirm(rollback, INT64_MAX);
    rollback->mispredicted = true;
}
