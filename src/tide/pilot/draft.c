#include "tide/pilot/draft.h"

/* These constants tune the pilot. They are not game rules, so they are not in the tables. */
static const float POOR_MERIT = 3.2f;
static const float STAT_WORTH[STAT_COUNT] = {
#define X(NAME, field, caption, style, worth, ...) (worth),
    EACH_STAT(X)
#undef X
};

static float weapon_merit(const TideTables *tables, const Hand *hand, int row) {
    const int level = slots_level(&hand->weapons, row);
    float merit = level ? 4.2f + 0.3f * (float)level : hand->weapons.count < 3 ? 7 : 3.6f;
    if (tables->weapons.rows[row].control) merit -= 2;
    for (int i = 0; i < tables->evolutions.count; i++)
        if (tables->evolutions.rows[i].weapon == row)
            return merit +
                   (slots_level(&hand->charms, tables->evolutions.rows[i].charm) ? 1.8f : 0.8f);
    return merit;
}

static float charm_merit(const TideTables *tables, const Hand *hand, int row) {
    const bool held = slots_level(&hand->charms, row);
    float merit = held ? 2 : 0.6f;
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        merit += STAT_WORTH[stat] * tables->charms.rows[row].stats.of[stat];
    for (int i = 0; !held && i < tables->evolutions.count; i++) {
        const int level = slots_level(&hand->weapons, tables->evolutions.rows[i].weapon);
        if (tables->evolutions.rows[i].charm == row && level) merit += 3 + 0.5f * (float)level;
    }
    return merit;
}

static float merit_of(const TideTables *tables, const HeroSnapshot *hero, Offer offer) {
    switch (offer.kind) {
    case OFFER_WEAPON: return weapon_merit(tables, &hero->hand, offer.row);
    case OFFER_CHARM: return charm_merit(tables, &hero->hand, offer.row);
    case OFFER_HEALING: return hero->health < hero->max_health ? 2 : 0;
    case OFFER_EVOLUTION:
    case OFFER_COINS: break;
    }
    return 1;
}

Command pilot_choose_offer(const TideSnapshot *seen, const HeroSnapshot *hero) {
    const Draft *draft = &seen->draft;
    if (draft->is_chest) return (Command){COMMAND_PICK, 0};
    int best = 0;
    for (int i = 1; i < draft->count; i++)
        if (merit_of(seen->tables, hero, draft->offers[i]) >
            merit_of(seen->tables, hero, draft->offers[best]))
            best = i;
    const Offer offer = draft->offers[best];
    const Slots *slots = offer.kind == OFFER_WEAPON ? &hero->hand.weapons : &hero->hand.charms;
    /* Avoid taking a poor new item, since it would occupy a slot for the rest of the run. */
    if (draft_takes_actions(draft) && !slots_level(slots, offer.row) &&
        merit_of(seen->tables, hero, offer) < POOR_MERIT) {
        if (hero->draft_actions.rerolls > 0) return (Command){COMMAND_REROLL, 0};
        if (hero->draft_actions.banishes > 0) return (Command){COMMAND_BANISH, (uint16_t)best};
        if (hero->draft_actions.skips > 0) return (Command){COMMAND_SKIP, 0};
    }
    return (Command){COMMAND_PICK, (uint16_t)best};
}
