#include "tide/pilot/draft.h"

#include "tide/heroes/families.h"

/* These constants tune the pilot. They are not game rules, so they are not in the tables. */
static const float POOR_MERIT = 3.2f, FAMILY_MERIT = 1.5f, HINT_MERIT = 2, BRIEF_MERIT = 4,
                   RULE_MERIT = 2.5f, PAIRING_MERIT = 4;
static const float STAT_WORTH[STAT_COUNT] = {
#define X(NAME, field, caption, style, worth, ...) (worth),
    EACH_STAT(X)
#undef X
};

static bool holds_all(const Slots *slots, Weights needed) {
    for (int i = 0; i < needed.count; i++)
        if (!slots_level(slots, needed.rows[i].row)) return false;
    return true;
}

static bool holds_ingredients(const Hand *hand, const EvolutionRow *recipe) {
    return (recipe->charm == NO_ROW || slots_level(&hand->charms, recipe->charm)) &&
           holds_all(&hand->charms, recipe->charms) &&
           holds_all(&hand->weapons, recipe->extra_weapons);
}

/* What one more level of a weapon or a charm is worth to the recipes of the weapons in the hand. */
static float ingredient_merit(const TideTables *tables, const Hand *hand, Offer offer) {
    const bool is_charm = offer.kind == OFFER_CHARM;
    const int held = hand_level(hand, offer);
    float merit = 0;
    for (int i = 0; i < tables->evolutions.count; i++) {
        const EvolutionRow *recipe = &tables->evolutions.rows[i];
        const int level = slots_level(&hand->weapons, recipe->weapon),
                  needed = max_i((int)weights_value(
                                     is_charm ? recipe->charms : recipe->extra_weapons, offer.row),
                                 is_charm && recipe->charm == offer.row);
        if (level && held < needed) merit += 3 + 0.5f * (float)level;
    }
    return merit;
}

/* Returns the share of the hand's weapons that have one of these tags. */
static float share_in_family(const TideTables *tables, const Hand *hand, Tags tags) {
    const int count = hand_count_related_weapons(tables, hand, tags);
    return (float)count / (float)max_i(hand->weapons.count, 1);
}

/* Whether the hand has all that one of the weapon's recipes needs, besides the weapon. */
static bool could_evolve(const TideTables *tables, const Hand *hand, int weapon) {
    for (int i = 0; i < tables->evolutions.count; i++)
        if (tables->evolutions.rows[i].weapon == weapon &&
            holds_ingredients(hand, &tables->evolutions.rows[i]))
            return true;
    return false;
}

static float weapon_merit(const TideTables *tables, const Hand *hand, int row) {
    const int level = slots_level(&hand->weapons, row);
    float merit = level                     ? 4.2f + 0.3f * (float)level
                  : hand->weapons.count < 3 ? 7
                                            : 3.6f,
          prospect = 0;
    if (tables->weapons.rows[row].control) merit -= 2;
    if (!level)
        merit += FAMILY_MERIT * share_in_family(tables, hand, tables->weapons.rows[row].tags);
    for (int i = 0; i < tables->evolutions.count; i++)
        if (tables->evolutions.rows[i].weapon == row)
            prospect =
                max_f(prospect, holds_ingredients(hand, &tables->evolutions.rows[i]) ? 1.8f : 0.8f);
    return merit + prospect + ingredient_merit(tables, hand, (Offer){OFFER_WEAPON, row});
}

/* The share of the hand's weapons for which the bonus counts. */
static float share_helped(const TideTables *tables, const Hand *hand, const Bonus *bonus) {
    if (!bonus->tag.key) return 1;
    const int count = hand_count_tagged_weapons(tables, hand, bonus->tag.key);
    return (float)count / (float)max_i(hand->weapons.count, 1);
}

/* A formula is judged by what the next level would add to it just now. */
static float charm_merit(const TideSnapshot *seen, const Hand *hand, Offer item) {
    const CharmRow *row = item_charm_row(seen->tables, item);
    const Bonus *bonus = &row->stats;
    const int level = hand_level(hand, item);
    const Preview now = preview_of(&seen->mechanics, seen->drafting, level),
                  next = preview_of(&seen->mechanics, seen->drafting, level + 1);
    Stats before = {{0}}, after = {{0}};
    if (level) bonus_add_formulas(&before, bonus, &now.scope);
    bonus_add_formulas(&after, bonus, &next.scope);
    const float share = share_helped(seen->tables, hand, bonus);
    float merit = item.kind == OFFER_PERK ? 0 : level ? 2 : 0.6f;
    if (row->triggers.count)
        merit +=
            RULE_MERIT * (row->tags.count ? share_in_family(seen->tables, hand, row->tags) : 0.5f);
    for (Stat stat = 0; stat < STAT_COUNT; stat++)
        merit += STAT_WORTH[stat] * (bonus->of[stat] + (after.of[stat] - before.of[stat])) * share;
    return merit + (item.kind == OFFER_CHARM ? ingredient_merit(seen->tables, hand, item) : 0);
}

/* A rough measure, which ignores how many foes each attack strikes. */
static float damage_rate(const TideSnapshot *seen, const HeroSnapshot *hero, int row, int level) {
    const Power power =
        snapshot_weapon_power(seen, seen->drafting, (Held){row, level, row}, hero->stats);
    return power.of[POWER_DAMAGE] * power.of[POWER_AMOUNT] / power.of[POWER_COOLDOWN];
}

/* Evolutions are only compared with each other, and all of a draft's replace the same weapon. */
static float evolution_merit(const TideSnapshot *seen, const HeroSnapshot *hero, int row) {
    const EvolutionRow *recipe = &seen->tables->evolutions.rows[row];
    float merit = damage_rate(seen, hero, recipe->into, 1);
    for (int i = 0; i < recipe->extra_weapons.count; i++) {
        const int used_up = recipe->extra_weapons.rows[i].row;
        merit -= damage_rate(seen, hero, used_up, slots_level(&hero->hand.weapons, used_up));
    }
    return merit;
}

/* Returns how near the hand is to the pairings. Each counts up to 1, and a distant one very little.
 */
static float nearness_to_pairings(const TideTables *tables, const Hand *hand) {
    float total = 0;
    for (int row = 0; row < tables->pairings.count; row++) {
        const float share = hand_share_of_needs(tables, hand, tables->pairings.rows[row].needs);
        total += share * share * share * share;
    }
    return total;
}

static float own_merit(const TideSnapshot *seen, const HeroSnapshot *hero, Offer offer) {
    switch (offer.kind) {
    case OFFER_WEAPON: return weapon_merit(seen->tables, &hero->hand, offer.row);
    case OFFER_CHARM:
    case OFFER_RELIC:
    case OFFER_PERK: return charm_merit(seen, &hero->hand, offer);
    case OFFER_EVOLUTION: return evolution_merit(seen, hero, offer.row);
    case OFFER_HEALING: return hero->health < hero->max_health ? 2 : 0;
    case OFFER_COINS: break;
    }
    return 1;
}

static float merit_of(const TideSnapshot *seen, const HeroSnapshot *hero, Offer offer) {
    const Hand after = hand_with(seen->tables, hero->hand, offer);
    return own_merit(seen, hero, offer) +
           PAIRING_MERIT * (nearness_to_pairings(seen->tables, &after) -
                            nearness_to_pairings(seen->tables, &hero->hand));
}

/* What a card seems to be worth to one who reads its tags and its hint, but not its numbers. */
static float merit_at_a_glance(const TideSnapshot *seen, const HeroSnapshot *hero, Offer offer) {
    const TideTables *tables = seen->tables;
    const Hand *hand = &hero->hand;
    const bool is_weapon = offer.kind == OFFER_WEAPON;
    if (!offer_is_item(offer)) return own_merit(seen, hero, offer);
    const Tags tags = item_tags(tables, offer);
    if (offer.kind == OFFER_RELIC) return share_in_family(tables, hand, tags);
    if (offer.kind == OFFER_PERK)
        return share_helped(tables, hand, &item_charm_row(tables, offer)->stats) / 4;
    const bool is_held = hand_level(hand, offer),
               is_hinted = ingredient_merit(tables, hand, offer) > 0 ||
                           (is_weapon && could_evolve(tables, hand, offer.row)),
               is_short_of_weapons = is_weapon && !is_held && hand->weapons.count < 3;
    return (is_weapon ? 1.0f : 0) + (is_held ? 0.5f : 0) + (is_short_of_weapons ? 2.0f : 0) +
           (is_hinted ? HINT_MERIT : 0) + FAMILY_MERIT * share_in_family(tables, hand, tags);
}

typedef float Merit(const TideSnapshot *seen, const HeroSnapshot *hero, Offer offer);

static bool is_of_family(const TideTables *tables, Offer offer, SymbolKey family) {
    if (offer.kind == OFFER_EVOLUTION)
        offer = (Offer){OFFER_WEAPON, tables->evolutions.rows[offer.row].into};
    return family && offer_is_item(offer) &&
           (offer.kind == OFFER_PERK ? item_charm_row(tables, offer)->stats.tag.key == family
                                     : tags_have(item_tags(tables, offer), family));
}

/* A pilot that drafts for a family favours its members, and keeps its weapon slots for them. */
static float briefed_merit(const Pilot *pilot, const TideSnapshot *seen, Offer offer,
                           Merit *merit) {
    const HeroSnapshot *hero = &seen->heroes[seen->drafting];
    const float own = merit(seen, hero, offer);
    if (is_of_family(seen->tables, offer, pilot->briefing.family))
        return offer.kind == OFFER_EVOLUTION ? INFINITY : own + BRIEF_MERIT;
    return pilot->briefing.family && offer.kind == OFFER_WEAPON && !hand_level(&hero->hand, offer)
               ? own - BRIEF_MERIT
               : own;
}

static uint16_t best_offer(const Pilot *pilot, const TideSnapshot *seen, Merit *merit) {
    const Draft *draft = &seen->draft;
    int best = 0;
    for (int i = 1; i < draft->count; i++)
        if (briefed_merit(pilot, seen, draft->offers[i], merit) >
            briefed_merit(pilot, seen, draft->offers[best], merit))
            best = i;
    return (uint16_t)best;
}

static Command choose_by_plan(const Pilot *pilot, const TideSnapshot *seen,
                              const HeroSnapshot *hero) {
    const uint16_t best = best_offer(pilot, seen, merit_of);
    const Offer offer = seen->draft.offers[best];
    const float merit = briefed_merit(pilot, seen, offer, merit_of);
    if (offer.kind == OFFER_RELIC)
        return merit < 0 ? (Command){COMMAND_SKIP, 0} : (Command){COMMAND_PICK, best};
    /* Avoid taking a poor new item, since it would occupy a slot for the rest of the run. */
    if (offer.kind <= OFFER_CHARM && !hand_level(&hero->hand, offer) && merit < POOR_MERIT) {
        if (hero->draft_actions.rerolls > 0) return (Command){COMMAND_REROLL, 0};
        if (hero->draft_actions.banishes > 0) return (Command){COMMAND_BANISH, best};
        if (hero->draft_actions.skips > 0) return (Command){COMMAND_SKIP, 0};
    }
    return (Command){COMMAND_PICK, best};
}

Command pilot_choose_offer(Pilot *pilot, const TideSnapshot *seen) {
    const HeroSnapshot *hero = &seen->heroes[seen->drafting];
    if (seen->draft.is_chest) return (Command){COMMAND_PICK, 0};
    if (random_chance(&pilot->random, SKILLS[pilot->briefing.skill].draft_mistakes))
        return (Command){COMMAND_PICK, (uint16_t)random_below(&pilot->random, seen->draft.count)};
    if (pilot->briefing.skill == SKILL_EXPERT) return choose_by_plan(pilot, seen, hero);
    return (Command){COMMAND_PICK, best_offer(pilot, seen, merit_at_a_glance)};
}
