#include "storm/score.h"

/* The score cap. It leaves enough headroom that one more kill cannot overflow 64 bits. */
static const int64_t TOP_SCORE = 1000000000000000000;

/* Only the MAX_POPUPS_A_TICK largest scores of a tick get a pop-up. */
static void queue_popup(StormRun *run, Event popup) {
    if (run->popup_count < MAX_POPUPS_A_TICK) {
        run->popups[run->popup_count++] = popup;
        return;
    }
    Event *smallest = run->popups;
    for (Event *kept = run->popups; kept < run->popups + MAX_POPUPS_A_TICK; kept++)
        if (kept->amount < smallest->amount) smallest = kept;
    if (popup.amount > smallest->amount) *smallest = popup;
}

void score_add(StormRun *run, int64_t base, Vec2 place) {
    const bool overflows = base > TOP_SCORE / run->state.multiplier;
    const int64_t points = overflows ? TOP_SCORE + 1 : base * run->state.multiplier,
                  total = run->state.score + points;
    run->state.score = limit_note(run->limits, LIMIT_SCORE, total > TOP_SCORE) ? TOP_SCORE
                       : total > 0                                             ? total
                                                                               : 0;
    if (points > 0)
        queue_popup(run, (Event){.kind = STORM_POPUP,
                                 .place = place,
                                 .amount = (double)points,
                                 .measure = (float)base});
}

void multiplier_add(StormRun *run, int amount) {
    StormState *state = &run->state;
    state->multiplier = clamp_i(state->multiplier + amount, 1, run->rules->max_multiplier);
    state->peak_multiplier = max_i(state->peak_multiplier, state->multiplier);
}

/* A stock that is already above its limit is not brought down to it. */
static void add_to_stock(StormRun *run, int *stock, int count, int max, StormEventKind event) {
    const int before = *stock;
    *stock = clamp_i(before + count, 0, max_i(max, before));
    if (*stock > before)
        storm_emit(run, (Event){.kind = (int)event, .place = run->state.ships[0].pose.now});
}

void lives_add(StormRun *run, int count) {
    add_to_stock(run, &run->state.spare_lives, count, run->rules->max_lives - 1, STORM_LIFE_UP);
}

void bombs_add(StormRun *run, int count) {
    add_to_stock(run, &run->state.bombs, count, run->rules->max_bombs, STORM_BOMB_UP);
}

/* Whether the score has earned the award. If it has, the award moves on to its next threshold. */
static bool claim(const StormRun *run, Award *award) {
    if ((double)run->state.score < award->at) return false;
    award->gap *= run->rules->award_growth;
    award->at += award->gap;
    return true;
}

void score_award(void *state) {
    StormRun *run = state;
    for (int i = 0; i < run->popup_count; i++) storm_emit(run, run->popups[i]);
    run->popup_count = 0;
    if (!run->mode->awards) return;
    while (run->mode->lives > 0 && claim(run, &run->state.next_life)) lives_add(run, 1);
    while (claim(run, &run->state.next_bomb)) bombs_add(run, 1);
}
