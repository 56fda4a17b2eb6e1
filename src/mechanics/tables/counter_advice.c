#include "mechanics/tables/counter_advice.h"

#include "mechanics/tables/effect_advice.h"
#include "mechanics/tables/formula_advice.h"
#include "mechanics/tables/trigger_advice.h"
#include "mechanics/tables/words.h"

/* A set of holders is Kind bits, and this one for an attack that the event has used up. Its
 * triggers can still read its counters, but its weapon's numbers are not worked out again. */
enum { SPENT_ATTACK = KIND_EVENT << 1, ANY_HOLDER = KIND_BODY | KIND_WORLD };

/* Returns the part, or the one around it, that is an entry of that list, or else NULL. */
static const TablePart *enclosing(const TablePart *part, const char *list) {
    while (part && strcmp(part->field->name, list) != 0) part = part->up;
    return part;
}

static unsigned holders_of_trigger(const RuleGame *game, const TablePart *trigger) {
    const Participants who = participants_of_trigger(game, trigger);
    return who.has_attack && attack_of_trigger(game, trigger) ? KIND_ATTACK : who.self;
}

static unsigned targets_of_effect(const RuleGame *game, const TablePart *part) {
    const EffectTarget to = ((const Effect *)part->values)->to;
    return to == TO_SELF ? holders_of_trigger(game, part->up)
                         : kinds_of_target(to, participants_of_trigger(game, part->up));
}

static bool acts_on_spent_attack(const RuleGame *game, const TablePart *part) {
    const WeaponUse *weapon = attack_of_trigger(game, part->up);
    const TriggerEvent on = ((const Trigger *)part->up->values)->on;
    return weapon && weapon->hits_once && (on == ON_HIT || on == ON_KILL || on == ON_CRITICAL) &&
           ((const Effect *)part->values)->to != TO_ATTACKS;
}

static void add_effect(void *context, const TablePart *part) {
    CounterHolders *holders = context;
    const Effect *effect = part->values;
    if (enclosing(part, "do") != part || effect->effect != DO_COUNTER || !effect->counter.key)
        return;
    unsigned *kinds = map_get(&holders->by_key, effect->counter.key);
    if (!kinds) {
        kinds = ARENA_NEW(&holders->arena, unsigned);
        map_put(&holders->by_key, effect->counter.key, kinds);
    }
    const unsigned targets = targets_of_effect(holders->game, part);
    *kinds |= targets == KIND_ATTACK && acts_on_spent_attack(holders->game, part) ? SPENT_ATTACK
                                                                                  : targets;
}

void counter_holders_gather(CounterHolders *holders, const Adviser *adviser, const RuleGame *game) {
    *holders = (CounterHolders){.game = game};
    parts_visit(adviser, add_effect, holders);
    for (int i = 0; i < game->book->counters.count; i++) {
        const CounterRow *row = &game->book->counters.rows[i];
        unsigned *kinds = map_get(&holders->by_key, symbol_key(row->id));
        if (kinds && row->party) *kinds = ANY_HOLDER;
    }
}

void counter_holders_release(CounterHolders *holders) {
    map_release(&holders->by_key);
    arena_release(&holders->arena);
}

static unsigned kinds_of_self(const RuleGame *game, const TablePart *part, const Field *field) {
    const TablePart *trigger = enclosing(part, "triggers");
    if (trigger) return holders_of_trigger(game, trigger);
    if (!part->up && strcmp(part->table->name, game->weapons) == 0 &&
        game->uses[part->row].has_body && is_number_in_flight(field, part->values))
        return KIND_ATTACK;
    unsigned knows = field->knows;
    for (; part; part = part->up) knows |= part->field->knows;
    /* A stage may fire a weapon too. */
    return knows & KIND_ATTACK ? ANY_HOLDER : knows & ANY_HOLDER;
}

/* Returns the holders that the role can stand for in the field's formula. */
static unsigned readers(const RuleGame *game, const TablePart *part, const Field *field,
                        Role role) {
    const TablePart *effect = enclosing(part, "do");
    unsigned kinds = ANY_HOLDER;
    if (role == ROLE_PLAYER) kinds = KIND_PLAYER;
    if (role == ROLE_FOE) kinds = KIND_FOE;
    if (role == ROLE_ATTACK) kinds = KIND_ATTACK;
    if (role == ROLE_TARGET && effect) kinds = targets_of_effect(game, effect);
    if (role == ROLE_SELF) kinds = kinds_of_self(game, part, field);
    return kinds | (kinds & KIND_ATTACK && enclosing(part, "triggers") ? SPENT_ATTACK : 0);
}

static ShortString name_holders(unsigned kinds) {
    static const struct {
        unsigned kind;
        const char *noun;
    } NOUNS[] = {{KIND_PLAYER, "a player"},
                 {KIND_FOE, "a foe"},
                 {KIND_ATTACK, "each attack"},
                 {SPENT_ATTACK, "each attack as it ends"},
                 {KIND_WORLD, "the world"}};
    if (kinds & KIND_ATTACK) kinds &= ~(unsigned)SPENT_ATTACK;
    ShortString list = {{0}};
    for (int i = 0; i < COUNT_OF(NOUNS); i++)
        if (kinds & NOUNS[i].kind)
            list = short_string("%.200s%s%s", list.text, *list.text ? " or " : "", NOUNS[i].noun);
    return list;
}

static void advise_on_read(const CounterHolders *holders, const TablePart *part, const Field *field,
                           const Instruction *name) {
    const RuleGame *game = holders->game;
    const unsigned *changed = map_get(&holders->by_key, name->symbol.key);
    const unsigned read = readers(game, part, field, name->role);
    if (!changed || !*changed || !read || *changed & read) return;
    const char *holder =
        *changed == KIND_FOE ? "foe" : game->book->tables.schema->vocabulary->player;
    part_warn(part, field->name,
              "this never sees a change, since each holder has its own counter, and \"%s\" is "
              "changed only on %s; name one holder in both places, as with \"to\": \"%s\" in the "
              "counter effect and %s.counter('%s') here",
              name->symbol.name, name_holders(*changed).text, holder, holder, name->symbol.name);
}

void advise_on_counter_holders(const CounterHolders *holders, const TablePart *part) {
    const StructDesc *desc = part->field->desc;
    for (const Field *field = desc->fields; field < desc->fields + desc->count; field++) {
        const Formula *formula = field_formula(field, part->values);
        for (int i = 0; formula && i < formula->length; i++)
            if (formula->code[i].word && formula->code[i].word->id == WORD_COUNTER)
                advise_on_read(holders, part, field, &formula->code[i]);
    }
}
