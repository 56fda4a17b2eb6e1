#include "mechanics/targets.h"

#include "mechanics/bodies.h"
#include "mechanics/budget.h"

static void push(Mechanics *mechanics, Body body) {
    if (body.kind && !limit_note(mechanics->game.limits, LIMIT_TRIGGER_WORK,
                                 mechanics->candidate_count == mechanics->capacity))
        mechanics->candidates[mechanics->candidate_count++] = (Candidate){body, 0};
}

static void push_party(Mechanics *mechanics, Vec2 centre, float radius) {
    for (int player = 0; player < mechanics->game.players; player++) {
        const BodyInfo info = body_describe(mechanics, player_body(player), centre);
        if (info.alive && vec2_distance(info.place, centre) < radius + info.radius)
            push(mechanics, player_body(player));
    }
}

static void push_others_nearby(Mechanics *mechanics, const Situation *situation, Kind kind,
                               float radius) {
    const bool for_party = situation->caller.cause.owner.player != NO_PLAYER;
    int64_t work = 0;
    const Found found = bodies_touching(mechanics, kind, situation->origin, radius, &work);
    budget_charge(mechanics, work + (int64_t)COST_OF_WORD * found.count);
    for (int i = 0; i < found.count; i++) {
        const int index = found.indices[i];
        const Body body =
            kind == KIND_FOE ? foe_body(mechanics, index) : attack_body(mechanics, index);
        if (!bodies_are_same(body, situation->caller.self) &&
            (kind != KIND_FOE || foe_is_findable(mechanics, index, for_party)))
            push(mechanics, body);
    }
}

/* The other side of the event. A stage, like a foe, is against the players, unless only a foe is
 * concerned. */
static Role other_side(const Situation *situation) {
    const Caller *caller = &situation->caller;
    if (caller->self.kind == KIND_WORLD && situation->occasion->subject == KIND_FOE)
        return ROLE_FOE;
    return caller->cause.owner.player == NO_PLAYER ? ROLE_PLAYER : ROLE_FOE;
}

static void push_all(Mechanics *mechanics, const Situation *situation, const Effect *effect,
                     float radius) {
    switch (effect->to) {
    case TO_SELF: push(mechanics, situation->caller.self); break;
    case TO_OTHER: push(mechanics, situation_body(situation, other_side(situation))); break;
    case TO_HERO:
    case TO_SHIP: push(mechanics, player_body(situation->player)); break;
    case TO_FOE: push(mechanics, situation_body(situation, ROLE_FOE)); break;
    case TO_ATTACK: push(mechanics, situation_body(situation, ROLE_ATTACK)); break;
    case TO_OWNER: push(mechanics, situation_owner(situation)); break;
    case TO_WORLD: push(mechanics, world_body()); break;
    case TO_PARTY: push_party(mechanics, situation->origin, radius); break;
    case TO_FOES:
    case TO_ATTACKS:
        push_others_nearby(mechanics, situation, effect->to == TO_FOES ? KIND_FOE : KIND_ATTACK,
                           radius);
        break;
    }
}

static void keep_matching(Mechanics *mechanics, Situation *situation, Number condition, int first) {
    int kept = first;
    for (int i = first; i < mechanics->candidate_count && !budget_is_overdrawn(mechanics); i++) {
        situation->target = mechanics->candidates[i].body;
        if (situation_number(situation, condition) != 0)
            mechanics->candidates[kept++] = mechanics->candidates[i];
    }
    mechanics->candidate_count = kept;
}

/* A selection sort that stops after `limit`, which is usually small. */
static void keep_lowest(Mechanics *mechanics, Situation *situation, Number by, int first,
                        int limit) {
    Candidate *const list = mechanics->candidates + first;
    const int count = mechanics->candidate_count - first;
    for (int i = 0; i < count && !budget_is_overdrawn(mechanics); i++) {
        situation->target = list[i].body;
        list[i].rank = by.formula
                           ? situation_formula(situation, by.formula)
                           : vec2_distance_squared(
                                 body_describe(mechanics, list[i].body, situation->origin).place,
                                 situation->origin);
    }
    int kept = 0;
    for (; kept < min_i(limit, count) && !budget_is_overdrawn(mechanics); kept++) {
        int lowest = kept;
        for (int i = kept + 1; i < count; i++)
            if (list[i].rank < list[lowest].rank) lowest = i;
        const Candidate chosen = list[lowest];
        list[lowest] = list[kept];
        list[kept] = chosen;
        budget_charge(mechanics, (count - kept) / 2);
    }
    mechanics->candidate_count = first + kept;
}

float targets_push(Mechanics *mechanics, Situation *situation, const Effect *effect) {
    const int first = mechanics->candidate_count;
    const bool has_several =
        effect->to == TO_PARTY || effect->to == TO_FOES || effect->to == TO_ATTACKS;
    const float radius = has_several ? situation_float(situation, effect->radius) : 0;
    push_all(mechanics, situation, effect, radius);
    if (effect->condition.formula || effect->condition.value == 0)
        keep_matching(mechanics, situation, effect->condition, first);
    if (has_several && number_is_given(effect->limit))
        keep_lowest(mechanics, situation, effect->by, first,
                    (int)situation_number(situation, effect->limit));
    return radius;
}
