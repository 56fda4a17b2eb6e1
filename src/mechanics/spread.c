#include "mechanics/spread.h"

#include "mechanics/budget.h"
#include "mechanics/callers.h"
#include "mechanics/effects.h"
#include "mechanics/statuses.h"
#include "mechanics/travel.h"

enum { BATCH = 256 };

void spread_grant_immunity(Mechanics *mechanics, int holder, int row) {
    const StatusRow *status = rulebook_status(&mechanics->book, row);
    Variable *immunity = status_spreads(status) && status->spread.immunity > 0
                             ? variable_ensure(mechanics, holder, VARIABLE_IMMUNITY, (uint64_t)row)
                             : NULL;
    if (immunity) immunity->time = clock_in(mechanics->game.clock, status->spread.immunity);
}

static bool is_behind_a_wall(const Mechanics *mechanics, Vec2 from, int foe) {
    return placed_travel(mechanics, (Traveller){KIND_FOE, 0, true}, from,
                         store_place(mechanics->game.foes, foe))
        .shape;
}

static bool can_catch(const Mechanics *mechanics, const Contagion *contagion, int foe, int holder) {
    const int row = contagion->row,
              through = rulebook_status(&mechanics->book, row)->spread.through;
    const Variable *immunity = variable_find(mechanics, holder, VARIABLE_IMMUNITY, (uint64_t)row);
    return (through == NO_ROW || status_stacks(mechanics, holder, through) > 0) &&
           !(immunity && mechanics_now(mechanics) < immunity->time) &&
           foe_is_findable(mechanics, foe, true) &&
           !is_behind_a_wall(mechanics, contagion->place, foe);
}

static void deal_first_damage(Mechanics *mechanics, Body foe, const Status *status) {
    const StatusRow *row = rulebook_status(&mechanics->book, status->row);
    if (!number_is_set(row->spread.damage)) return;
    const Caller caller = caller_of_status(mechanics, foe, status);
    const Situation situation = situation_of(mechanics, &caller, NULL);
    const double damage = situation_number(&situation, row->spread.damage);
    effect_deal(
        mechanics,
        &(EffectAction){.kind = DO_DAMAGE,
                        .target = foe,
                        .entry = caller.entry,
                        .label = spread_label(row),
                        .cause = status->cause,
                        .amount = row->spread.damage.formula ? damage : damage * status->strength});
}

static void infect(Mechanics *mechanics, const Contagion *contagion, Body foe) {
    const MechanicsSetup *game = &mechanics->game;
    Dose dose = dose_of(contagion->row, contagion->strength, USUAL_TIME, contagion->cause);
    dose.is_caught = true;
    dose.generations = contagion->generations - 1;
    budget_charge(mechanics, 2 * (int64_t)COST_OF_ACTION);
    status_give(mechanics, foe, dose);
    statuses_commit(mechanics, foe);
    const Status *status = status_find(mechanics, holder_find(mechanics, foe), contagion->row);
    if (!status) return;
    events_emit(game->events, game->clock,
                (Event){.kind = game->spread_event,
                        .row = contagion->row,
                        .player = contagion->cause.owner.player,
                        .place = contagion->place,
                        .toward = store_place(game->foes, body_index(mechanics, foe)),
                        .strong = spread_label(rulebook_status(&mechanics->book, contagion->row)) ==
                                  BY_CONDUCTION});
    deal_first_damage(mechanics, foe, status);
}

/* A foe that has the status already takes the generations of its strongest neighbour. If it kept
 * those of whichever reached it first, a fire would burn less than the build has earned. */
static void pass_on(Mechanics *mechanics, const Contagion *contagion, Body foe) {
    const int holder = holder_find(mechanics, foe);
    Status *status = status_find(mechanics, holder, contagion->row);
    if (!status) {
        if (can_catch(mechanics, contagion, body_index(mechanics, foe), holder))
            infect(mechanics, contagion, foe);
    } else if (status->generations < contagion->generations - 1) {
        status->generations = contagion->generations - 1;
        status_start_spreading(mechanics, foe, status);
    }
}

static Found choose_by_chance(const Mechanics *mechanics, const Contagion *contagion, Found found) {
    const int own =
        contagion->from.kind == KIND_FOE ? body_index(mechanics, contagion->from) : NOBODY;
    Found chosen = {found.indices, 0};
    for (int i = 0; i < found.count; i++) {
        const int foe = chosen.indices[chosen.count] = found.indices[i];
        chosen.count += random_chance(mechanics->game.random, contagion->chance) & (foe != own);
    }
    return chosen;
}

/* Lists the neighbours that the try reaches, as candidates whose rank is the contagion's index. */
static void try_neighbours(Mechanics *mechanics, const Contagion *contagion, float reach) {
    int64_t work = COST_OF_ACTION;
    const Found found =
        bodies_touching(mechanics, KIND_FOE, contagion->place, contagion->radius + reach, &work);
    budget_charge(mechanics, work + (int64_t)COST_OF_WORD * found.count);
    const Found chosen = choose_by_chance(mechanics, contagion, found);
    for (int i = 0; i < chosen.count; i++) {
        store_prefetch(mechanics->game.foes, chosen.indices[i]);
        mechanics->candidates[mechanics->candidate_count++] = (Candidate){
            foe_body(mechanics, chosen.indices[i]), (double)(contagion - mechanics->contagions)};
    }
}

/* Many tries are carried out together, so that their cache misses overlap. */
static void pass_on_to_candidates(Mechanics *mechanics) {
    const int count = mechanics->candidate_count;
    for (int i = 0; i < count; i++)
        mechanics->found[i] = body_index(mechanics, mechanics->candidates[i].body);
    holders_prefetch(mechanics, (Found){mechanics->found, count});
    for (int i = 0; i < count && !budget_is_overdrawn(mechanics); i++)
        pass_on(mechanics, &mechanics->contagions[(int)mechanics->candidates[i].rank],
                mechanics->candidates[i].body);
    mechanics->candidate_count = 0;
}

/* Makes one try, and returns whether there is another to come. */
static bool update(Mechanics *mechanics, Contagion *contagion) {
    const Clock *clock = mechanics->game.clock;
    const Spread *spread = &rulebook_status(&mechanics->book, contagion->row)->spread;
    const BodyInfo bearer = body_describe(mechanics, contagion->from, contagion->place);
    Status *status =
        status_find(mechanics, holder_find(mechanics, contagion->from), contagion->row);
    if (status && (status->since != contagion->since || status->until < clock->now)) status = NULL;
    if (status) {
        contagion->strength = status->strength;
        contagion->generations = status->generations;
        contagion->cause = status->cause;
    } else if (bearer.alive) {
        return false;
    }
    if (!bearer.alive && contagion->ends == NEVER)
        contagion->ends = clock_in(clock, spread->lingers);
    contagion->place = bearer.place;
    contagion->due += time_from_seconds(spread->every);
    if (contagion->due <= clock->now) contagion->due = clock->now + 1;
    contagion->tries++;
    try_neighbours(mechanics, contagion, spread->reach);
    const bool goes_on = contagion->tries != spread->tries && contagion->due <= contagion->ends;
    if (status) status->is_spreading = goes_on;
    return goes_on;
}

/* Fetches the bearers that are due, and the foes round them. */
static void prefetch_bearers(const Mechanics *mechanics, int first, int end) {
    int holders[BATCH], count = 0;
    Vec2 places[BATCH];
    for (int i = first; i < end; i++) {
        holders[count] = mechanics->contagions[i].holder;
        places[count] = mechanics->contagions[i].place;
        count += mechanics->contagions[i].due <= mechanics_now(mechanics);
    }
    holders_prefetch_bearers(mechanics, holders, count);
    grid_prefetch_around(mechanics->game.grid, places, count);
}

/* Contagions that begin meanwhile are added to the end of the list, and are not yet due. Past the
 * budget, a try waits for a later step. */
void spread_update(Mechanics *mechanics) {
    const GameTime now = mechanics_now(mechanics);
    Contagion *contagions = mechanics->contagions;
    int *count = &mechanics->state.contagion_count;
    int kept = 0;
    for (int first = 0, end = 0; first < *count; first = end) {
        bool goes_on[BATCH];
        const int past = min_i(first + BATCH, *count);
        prefetch_bearers(mechanics, first, past);
        for (; end < past && mechanics->candidate_count < BATCH; end++) {
            const bool is_due =
                contagions[end].due <= now &&
                !limit_note(mechanics->game.limits, LIMIT_TRIGGER_BUDGET, mechanics->work_left < 0);
            goes_on[end - first] = !is_due || update(mechanics, &contagions[end]);
        }
        pass_on_to_candidates(mechanics);
        for (int i = first; i < end; i++)
            if (goes_on[i - first]) contagions[kept++] = contagions[i];
    }
    *count = kept;
}
