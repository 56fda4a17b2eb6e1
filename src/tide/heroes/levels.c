#include "tide/heroes/levels.h"

#include "mechanics/triggers.h"

double levels_xp_needed(const TideRun *run) {
    const TideRules *rules = run->rules;
    const double gained = run->state.level - 1;
    return (rules->xp_first + rules->xp_step * gained + rules->xp_curve * gained * gained) *
           party_growth(run, rules->party_xp);
}

void levels_gain(void *state) {
    TideRun *run = state;
    TideState *party = &run->state;
    if (party->outcome != OUTCOME_ALIVE) return;
    while (party->level < run->rules->max_level && party->xp >= levels_xp_needed(run)) {
        party->xp -= levels_xp_needed(run);
        party->level++;
        for (int player = 0; player < run->players; player++) {
            party->heroes[player].drafts_owed++;
            triggers_raise_for(&run->mechanics, ON_LEVEL_UP, player_body(player), party->level);
        }
        tide_emit(
            run,
            (Event){.kind = TIDE_LEVELLED, .place = party->centre.now, .amount = party->level});
    }
}
