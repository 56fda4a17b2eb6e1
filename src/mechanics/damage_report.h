/* Tells the run's observer, if it has one, of the health that foes lose and what took it. */
#pragma once

#include "mechanics/mechanics.h"
#include "mechanics/tables/words.h"

/* What is behind some damage, as in an Occasion. */
typedef struct DamageSource {
    int entry;
    DamageLabel label;
} DamageSource;

static inline void damage_report(const Mechanics *mechanics, DamageSource source, int player,
                                 double amount) {
    const Events *events = mechanics->game.events;
    if (!events->observe_damage || amount <= 0) return;
    const Entry *entry = &mechanics->book.entries[source.entry];
    const bool has_row = source.entry != NO_ENTRY;
    const char *word = source.label == BY_BOMB   ? "bomb"
                       : source.label == BY_GATE ? "gate"
                                                 : "other";
    events->observe_damage(
        events->observer,
        &(DamageNote){mechanics_now(mechanics), has_row ? entry->table : "",
                      has_row ? entry->id : word, player, amount,
                      source.label >= BY_CRUSH ? DAMAGE_LABELS[source.label - 1] : NULL,
                      source.label == BY_ATTACK});
}
