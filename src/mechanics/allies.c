#include "mechanics/allies.h"

#include "mechanics/budget.h"
#include "mechanics/effects.h"
#include "mechanics/holders.h"
#include "mechanics/searches.h"

static const Status *turning_status(const Mechanics *mechanics, const Holder *holder) {
    const Status *status = status_at(mechanics, holder->first_status);
    while (status && rulebook_status(&mechanics->book, status->row)->side != SIDE_PARTY)
        status = status_at(mechanics, status->next);
    return status;
}

/* A foe that a stage has turned fights for the first player. */
int ally_owner(const Mechanics *mechanics, int holder) {
    const Status *status = holder_summary(mechanics, holder)->flags & IS_ALLY
                               ? turning_status(mechanics, holder_at(mechanics, holder))
                               : NULL;
    return status ? max_i(status->cause.owner.player, 0) : NO_PLAYER;
}

/* With no foe in reach, an ally follows its player. */
static void fight(Mechanics *mechanics, Holder *holder) {
    /* The crowd keeps bodies slightly apart, so a blow reaches a little beyond touching. */
    const float reach = 1.15f;
    const BodyInfo ally = body_describe(mechanics, holder->body, holder->spot);
    const Status *status = turning_status(mechanics, holder);
    if (!ally.alive || !status) return;
    const Body enemy =
        foe_body(mechanics, search_nearest_enemy(mechanics, ally.place,
                                                 2 * mechanics->game.half_view.y, NULL, NULL));
    const BodyInfo goal = body_describe(
        mechanics, enemy.kind ? enemy : player_body(ally.cause.owner.player), ally.place);
    holder->spot = goal.place;
    if (!enemy.kind || mechanics_now(mechanics) < holder->strikes_at ||
        vec2_distance(ally.place, goal.place) > reach * (ally.radius + goal.radius))
        return;
    holder->strikes_at =
        clock_in(mechanics->game.clock, rulebook_status(&mechanics->book, status->row)->interval);
    effect_deal(mechanics, &(EffectAction){.kind = DO_DAMAGE,
                                           .self = holder->body,
                                           .target = enemy,
                                           .entry = mechanics->book.first_status + status->row,
                                           .cause = status->cause,
                                           .amount = body_details(mechanics, holder->body).damage *
                                                     status->strength});
}

void allies_fight(Mechanics *mechanics) {
    for (int i = 0; mechanics->state.allies_and_solids && i < mechanics->state.watched_count; i++) {
        Holder *holder = holder_at(mechanics, mechanics->watched[i]);
        if (holder->body.kind == KIND_FOE &&
            (holder->summary.flags & (IS_ALLY | IS_STUNNED)) == IS_ALLY &&
            !budget_is_overdrawn(mechanics))
            fight(mechanics, holder);
    }
}

void solids_hold(Mechanics *mechanics) {
    const MechanicsSetup *game = &mechanics->game;
    for (int i = 0; mechanics->state.allies_and_solids && i < mechanics->state.watched_count; i++) {
        const Holder *holder = holder_at(mechanics, mechanics->watched[i]);
        if (holder->body.kind != KIND_FOE || !(holder->summary.flags & IS_SOLID)) continue;
        const int foe = body_index(mechanics, holder->body);
        store_move(game->foes, foe, holder->spot);
        for (int player = 0; player < game->players; player++) {
            const BodyInfo info = body_describe(mechanics, player_body(player), holder->spot);
            const float overlap = info.radius + store_radius(game->foes, foe) -
                                  vec2_distance(info.place, holder->spot);
            if (info.alive && overlap > 0)
                game->host->shift(
                    game->run, KIND_PLAYER, player,
                    vec2_scale(vec2_toward(holder->spot, info.place, vec2(1, 0)), overlap));
        }
    }
}
