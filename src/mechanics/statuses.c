#include "mechanics/statuses.h"

#include "mechanics/callers.h"
#include "mechanics/scope.h"

/* The product of many statuses is held to this, so that it stays finite. */
static const float MAX_MULTIPLIER = 1e6f;

/* Whether the status does anything at each of its intervals. */
static bool status_pulses(const StatusRow *row) {
    return number_is_set(row->damage) || row->speed.formula || row->damage_taken.formula;
}

void status_evaluate(Mechanics *mechanics, Body bearer, Status *status) {
    const StatusRow *row = rulebook_status(&mechanics->book, status->row);
    const float times = status->strength * (float)status->stacks;
    status->speed = row->speed.value * times;
    status->damage_taken = row->damage_taken.value * times;
    if (!row->speed.formula && !row->damage_taken.formula) return;
    const Caller caller = caller_of_status(mechanics, bearer, status);
    const Situation situation = situation_of(mechanics, &caller, NULL);
    if (row->speed.formula) status->speed = situation_float(&situation, row->speed);
    if (row->damage_taken.formula)
        status->damage_taken = situation_float(&situation, row->damage_taken);
}

/* Returns the body's status of that row, which has run out if it is new. Returns NULL if there is
 * no room. */
static Status *ensure_status(Mechanics *mechanics, int holder, int row) {
    int *link = &holder_at(mechanics, holder)->first_status, count = 0;
    for (Status *status; (status = status_at(mechanics, *link)); link = &status->next, count++)
        if (status->row == row) return status;
    *link = count < MAX_STATUSES_ON_A_BODY ? free_list_take(&mechanics->statuses) : 0;
    if (limit_note(mechanics->game.limits, LIMIT_RULE_MEMORY, !*link)) return NULL;
    status_at(mechanics, *link)->row = row;
    return status_at(mechanics, *link);
}

/* A status is never unlinked here, since a trigger that takes it away may be one of its own. */
static void take_stacks(Mechanics *mechanics, Body body, Dose dose) {
    Status *status = status_find(mechanics, holder_find(mechanics, body), dose.row);
    if (!status || status->until <= mechanics_now(mechanics)) return;
    status->stacks = max_i(status->stacks + dose.stacks, 0);
    if (status->stacks == 0) status->until = mechanics_now(mechanics);
    status_evaluate(mechanics, body, status);
}

static float usual_seconds(Mechanics *mechanics, Body body, Dose dose) {
    const Status fresh = {.row = dose.row,
                          .strength = dose.strength,
                          .cause = dose.cause,
                          .since = mechanics_now(mechanics)};
    const Caller caller = caller_of_status(mechanics, body, &fresh);
    const Situation situation = situation_of(mechanics, &caller, NULL);
    const float seconds =
        situation_float(&situation, rulebook_status(&mechanics->book, dose.row)->seconds);
    return seconds > 0 ? seconds : INFINITY;
}

static GameTime end_of(const Status *status, Refresh refresh, GameTime now, float seconds) {
    if (seconds == INFINITY || (status->until == NEVER && refresh >= REFRESH_LONGEST)) return NEVER;
    const GameTime longest = now + time_from_seconds(1e9),
                   from = refresh == REFRESH_EXTEND ? status->until : now;
    const GameTime end = from < longest ? from + time_from_seconds(seconds) : from;
    return refresh == REFRESH_LONGEST && status->until > end ? status->until : end;
}

/* Tells whoever gave a foe a status that it did not have. */
static void queue_status_event(Mechanics *mechanics, Body foe, Dose dose) {
    if (!anyone_hears(mechanics, ON_STATUS) || foe.kind != KIND_FOE ||
        dose.cause.owner.player == NO_PLAYER)
        return;
    Occasion occasion = occasion_of_body(mechanics, ON_STATUS, foe);
    occasion.subject = KIND_ATTACK;
    occasion.player = player_body(dose.cause.owner.player);
    occasion.cause = dose.cause;
    occasion.entry = mechanics->book.first_status + dose.row;
    occasion.amount = dose.stacks;
    occasion_queue(mechanics, &occasion);
}

/* The first try comes a little early or late, so that a front is ragged and moves smoothly. */
void status_start_spreading(Mechanics *mechanics, Body bearer, Status *status) {
    int *count = &mechanics->state.contagion_count;
    if (status->is_spreading || status->generations <= 0 ||
        limit_note(mechanics->game.limits, LIMIT_RULE_MEMORY, *count == mechanics->capacity))
        return;
    const Spread *spread = &rulebook_status(&mechanics->book, status->row)->spread;
    const Caller caller = caller_of_status(mechanics, bearer, status);
    const Situation situation = situation_of(mechanics, &caller, NULL);
    const BodyInfo info = body_describe(mechanics, bearer, vec2(0, 0));
    const float wait = spread->every * random_between(mechanics->game.random, 0.5f, 1.5f);
    status->is_spreading = true;
    mechanics->contagions[(*count)++] =
        (Contagion){.due = clock_in(mechanics->game.clock, wait),
                    .since = status->since,
                    .ends = NEVER,
                    .from = bearer,
                    .holder = holder_find(mechanics, bearer),
                    .place = info.place,
                    .radius = info.radius,
                    .strength = status->strength,
                    .chance = situation_float(&situation, spread->chance),
                    .row = status->row,
                    .generations = status->generations,
                    .cause = status->cause};
}

static void give_generations(Mechanics *mechanics, Body body, Status *status, Dose dose) {
    if (!dose.is_caught) {
        const Caller caller = caller_of_status(mechanics, body, status);
        const Situation situation = situation_of(mechanics, &caller, NULL);
        dose.generations = (int)situation_number(
            &situation, rulebook_status(&mechanics->book, dose.row)->spread.generations);
    }
    status->was_caught = dose.is_caught;
    status->generations = max_i(status->generations, dose.generations);
    status_start_spreading(mechanics, body, status);
}

void status_give(Mechanics *mechanics, Body body, Dose dose) {
    const MechanicsSetup *game = &mechanics->game;
    const StatusRow *row = rulebook_status(&mechanics->book, dose.row);
    const GameTime now = game->clock->now;
    if (dose.stacks < 0) take_stacks(mechanics, body, dose);
    const float kept =
        body.kind == KIND_FOE
            ? 1 - resistance_to_status(
                      game->host->resistances(game->run, body_index(mechanics, body)), dose.row)
            : 1;
    if (dose.stacks <= 0 || kept <= 0) return;
    if (dose.seconds < 0) dose.seconds = usual_seconds(mechanics, body, dose);
    if (dose.row == STATUS_BURN || dose.row == STATUS_SLOW)
        dose.strength *= kept;
    else
        dose.seconds *= kept;
    const int holder = dose.strength > 0 ? holder_ensure(mechanics, body) : 0;
    Status *status = holder ? ensure_status(mechanics, holder, dose.row) : NULL;
    if (!status) return;

    const bool is_new = status->until <= now;
    if (is_new)
        *status =
            (Status){.next = status->next,
                     .row = dose.row,
                     .since = now,
                     .until = now,
                     .pulse_at = status_pulses(row) ? clock_in(game->clock, row->interval) : NEVER};
    if (row->refresh == REFRESH_STRONGEST && dose.strength < status->strength) return;
    status->stacks = min_i(status->stacks + dose.stacks, row->stacks);
    status->strength = dose.strength;
    status->cause = dose.cause;
    status->until = end_of(status, row->refresh, now, dose.seconds);
    status_evaluate(mechanics, body, status);
    if (status_spreads(row)) give_generations(mechanics, body, status, dose);
    if (is_new) queue_status_event(mechanics, body, dose);
    if (!is_new || !row->triggers.count) return;
    const Caller caller = caller_of_status(mechanics, body, status);
    caller_begin(mechanics, &caller, ALL_EVENTS);
}

void body_throw(Mechanics *mechanics, Body body, Vec2 offset, float seconds) {
    const int number = holder_ensure(mechanics, body);
    if (!number) return;
    holder_at(mechanics, number)->thrown = offset;
    holder_at(mechanics, number)->thrown_until = clock_in(mechanics->game.clock, seconds);
}

static void add_to_summary(const Mechanics *mechanics, const Status *status,
                           StatusSummary *summary) {
    const StatusRow *row = rulebook_status(&mechanics->book, status->row);
    summary->speed = row->stuns || row->solid
                         ? 0
                         : clamp_f(summary->speed * (1 + status->speed), 0, MAX_MULTIPLIER);
    summary->damage_taken =
        clamp_f(summary->damage_taken * (1 + status->damage_taken), 0, MAX_MULTIPLIER);
    summary->hears |= mechanics->book.entries[mechanics->book.first_status + status->row].hears;
    const bool is_newest_spreader = status_spreads(row) && status->since >= summary->spread_since;
    if (row->tint != 0xFFFFFF && (is_newest_spreader || !(summary->flags & CAN_SPREAD)))
        summary->tint = row->tint;
    if (is_newest_spreader) {
        summary->spread_conducts = spread_label(row) == BY_CONDUCTION;
        summary->spread_since = status->since;
        summary->spread_until = status->until;
        summary->flags |= CAN_SPREAD;
    }
    summary->flags |=
        (uint8_t)((row->stuns || row->solid ? IS_STUNNED : 0) |
                  (row->side == SIDE_PARTY ? IS_ALLY : 0) | (row->solid ? IS_SOLID : 0) |
                  (row->tint != 0xFFFFFF ? IS_TINTED : 0) |
                  (status->row == STATUS_SLOW || status->row == STATUS_FREEZE ? IS_SLOWED : 0) |
                  (status->row == STATUS_BURN ? IS_BURNING : 0) |
                  (status->damage_taken != 0 || row->triggers.count ? MINDS_DAMAGE : 0));
}

void statuses_set_alarm(Mechanics *mechanics, int number) {
    const Holder *holder = holder_at(mechanics, number);
    GameTime alarm = vec2_is_zero(holder->thrown) ? NEVER : 0;
    for (const Status *status = status_at(mechanics, holder->first_status); status;
         status = status_at(mechanics, status->next)) {
        const GameTime next = status->pulse_at < status->until ? status->pulse_at : status->until;
        if (next < alarm) alarm = next;
    }
    holder_set_status_alarm(mechanics, number, alarm);
}

bool statuses_summarise(Mechanics *mechanics, int number) {
    Holder *holder = holder_at(mechanics, number);
    StatusSummary summary = NEUTRAL_SUMMARY;
    bool any = !vec2_is_zero(holder->thrown);
    for (const Status *status = status_at(mechanics, holder->first_status); status;
         status = status_at(mechanics, status->next)) {
        if (status->until <= mechanics_now(mechanics)) continue;
        add_to_summary(mechanics, status, &summary);
        any = true;
    }
    if (summary.flags & ~holder->summary.flags & (IS_SOLID | IS_ALLY))
        holder->spot = body_describe(mechanics, holder->body, vec2(0, 0)).place;
    holder_set_summary(mechanics, holder, summary);
    statuses_set_alarm(mechanics, number);
    return any;
}

/* When a foe's last status has been cut short, the game hears of it at the next update. */
void statuses_commit(Mechanics *mechanics, Body body) {
    const int number = holder_find(mechanics, body);
    if (!number) return;
    Holder *holder = holder_at(mechanics, number);
    const bool any = statuses_summarise(mechanics, number);
    if (any && !holder->is_watched) {
        holder->is_watched = true;
        holder->watched_at = mechanics->state.watched_count++;
        mechanics->watched[holder->watched_at] = number;
        holder_set_status_alarm(mechanics, number, mechanics->status_alarms[number]);
    }
    if (any || body.kind == KIND_PLAYER)
        mechanics->game.host->refresh(mechanics->game.run, body.kind, body_index(mechanics, body));
}
