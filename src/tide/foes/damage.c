#include "tide/foes/damage.h"

#include "mechanics/triggers.h"
#include "tide/ledger.h"

static void credit(TideRun *run, Owner owner, double damage) {
    if (owner.player == NO_PLAYER) return;
    Hero *hero = &run->state.heroes[owner.player];
    if (owner.slot == NO_SLOT || owner.slot >= hero->hand.weapons.count) {
        hero->other_damage += damage;
        return;
    }
    hero->damage_by_slot[owner.slot] += damage;
    run->uses[hero->hand.weapons.held[owner.slot].row].damage += damage;
}

/* A frozen or solid foe always shatters. Otherwise the blow decides how it dies, and if the blow
 * has no kind of death, a burning foe burns.
 */
static DeathKind death_of(const Foe *foe, DeathKind by_blow) {
    const unsigned frozen = IS_STUNNED | IS_SLOWED;
    if (foe->flags & IS_SOLID || (foe->flags & frozen) == frozen) return DEATH_SHATTERED;
    return by_blow ? by_blow : foe->flags & IS_BURNING ? DEATH_BURNT : DEATH_PLAIN;
}

static inline void take_health(TideRun *run, int index, double damage, bool is_dummy,
                               DeathKind by_blow) {
    Foe *foe = foe_at(run, index);
    foe->health -= damage;
    if (is_dummy && foe->health <= 0) foe->health = foe->max_health;
    if (foe->health > 0) return;
    run->slain_deaths[run->slain_count] = (uint8_t)death_of(foe, by_blow);
    run->slain[run->slain_count++] = store_id(&run->foes, index);
}

void foe_drain(TideRun *run, int index, double damage) {
    take_health(run, index, damage, dummies_include(&run->state.dummies, &run->foes, index),
                DEATH_PLAIN);
}

void foe_lose_health(TideRun *run, int index, double damage, Cause cause, DamageSource source) {
    Foe *foe = foe_at(run, index);
    const bool is_dummy = dummies_include(&run->state.dummies, &run->foes, index);
    const double dealt = damage < foe->health || is_dummy ? damage : foe->health;
    credit(run, cause.owner, dealt);
    ledger_add_damage(run, cause, source, dealt);
    damage_report(&run->mechanics, source, cause.owner.player, dealt);
    foe->struck_at = tide_now(run);
    take_health(run, index, damage, is_dummy,
                source.label == BY_CRUSH ? DEATH_CRUSHED
                : cause.weapon == NO_ROW ? DEATH_PLAIN
                                         : run->weapon_deaths[cause.weapon]);
    if (dealt > 0 && foe->health <= 0 && foe->rank != RANK_PROP)
        ledger_add_kill(run, cause, source);
}

void foe_take_blow(TideRun *run, int index, Occasion *blow) {
    Mechanics *mechanics = &run->mechanics;
    const Foe *foe = foe_at(run, index);
    blow->foe = foe_body(mechanics, index);
    blow->place = store_place(&run->foes, index);
    const bool is_harmless = blow->amount <= 0,
               hears = triggers_before_foe_hurt(mechanics, blow, foe->row, &foe->holder);
    if (!foe_lives(run, index)) blow->amount = 0;
    if (blow->amount <= 0 && !is_harmless) return;
    blow->excess = clamp_d(blow->amount - foe->health, 0, blow->amount);
    foe_lose_health(run, index, blow->amount, blow->cause,
                    (DamageSource){blow->entry, blow->label});
    triggers_after_foe_hurt(mechanics, blow, hears && !is_harmless,
                            !foe_lives(run, index) && foe->rank != RANK_PROP);
}

void foe_take_damage(TideRun *run, int index, double damage, int player, int entry) {
    foe_take_blow(run, index,
                  &(Occasion){.player = player_body(player),
                              .cause = player_cause(player),
                              .amount = damage,
                              .entry = entry,
                              .label = BY_EFFECT});
}
