#include "mechanics/effect_report.h"

#include "mechanics/bodies.h"

static const char *name_in(const Rulebook *book, const EffectAction *action) {
    const Effect *effect = action->effect;
    const bool makes_foe = action->kind == DO_SPAWN || action->kind == DO_TRANSFORM ||
                           effect_makes_swarm(action->kind);
    if (action->row != NO_ROW)
        return book->entries[(makes_foe ? book->first_foe : book->first_weapon) + action->row].id;
    if (action->kind == DO_STATUS && effect->status != NO_ROW)
        return rulebook_status(book, effect->status)->id;
    if (action->kind == DO_DROP && effect->pickup != NO_ROW)
        return book->entries[book->first_pickup + effect->pickup].id;
    return action->kind == DO_COUNTER && effect->counter.key ? effect->counter.name : "";
}

void effect_report(const Mechanics *mechanics, const EffectAction *action) {
    enum {
        HAS_NO_AMOUNT = 1 << DO_FIRE | 1 << DO_TELEPORT | 1 << DO_BUFF | 1 << DO_FIELD |
                        1 << DO_WALL | 1 << DO_TRANSFORM | 1 << DO_REMOVE | 1 << DO_ANNOUNCE |
                        1 << DO_WIN | 1 << DO_LOSE
    };
    const Rulebook *book = &mechanics->book;
    const Events *events = mechanics->game.events;
    const Entry *holder = &book->entries[action->entry];
    const bool has_amount =
        !(HAS_NO_AMOUNT & 1 << action->kind) && number_is_given(action->effect->amount);
    events->observe_effect(
        events->observer,
        &(EffectNote){
            .time = mechanics_now(mechanics),
            .table = holder->table,
            .row = holder->id,
            .effect = EFFECT_KINDS[action->kind],
            .what = name_in(book, action),
            .to = book->entries[body_describe(mechanics, action->target, action->place).entry].id,
            .player = action->cause.owner.player,
            .amount = has_amount ? action->amount : NAN});
}
