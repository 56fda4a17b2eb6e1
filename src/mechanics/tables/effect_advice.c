#include "mechanics/tables/effect_advice.h"

#define SIZE_MEND "a \"radius\", or a \"width\" and a \"height\""

/* A wall may be a line, but nothing is ever inside one. */
static bool has_size(const Shape *shape, bool is_wall) {
    const int sides = number_is_set(shape->width) + number_is_set(shape->height);
    return number_is_set(shape->radius) || sides >= (is_wall ? 1 : 2);
}

void advise_on_geometry(const TablePart *part) {
    const Shape *shape = part->values;
    if (has_size(shape, shape->kind == SHAPE_KIND_WALL)) return;
    for (const cJSON *member = part->path->value->child; member; member = member->next)
        if (!cJSON_IsObject(member) && part_claim(part, member->string)) {
            report_warning(part->path, "this shape has no size; give it " SIZE_MEND);
            return;
        }
}

static bool is_set(const TablePart *part, const char *key) {
    const Field *field = desc_field(part->field->desc, key);
    return field && !field_is_default(field, part->values);
}

bool bonus_changes_a_stat(const Bonus *bonus) {
    for (int stat = 0; stat < MAX_STATS; stat++)
        if (bonus->of[stat] != 0 || bonus->formulas[stat]) return true;
    return false;
}

/* Returns the field that this kind of effect always needs, or NULL. */
static const char *needed_field(const RuleGame *game, EffectKind kind) {
    switch (kind) {
    case DO_FIRE: return game->weapon_key;
    case DO_SPAWN:
    case DO_TRANSFORM: return "foe";
    case DO_DROP: return game->has_usual_drop ? NULL : "pickup";
    case DO_STATUS: return "status";
    case DO_COUNTER: return "counter";
    case DO_ANNOUNCE: return "text";
    default: return NULL;
    }
}

static void advise_on_swarm(const TablePart *part) {
    const Effect *effect = part->values;
    const Ribbon *ribbon = &effect->ribbon;
    const bool is_body = effect->effect == DO_BODY, has_length = number_is_given(ribbon->length)
                                                                     ? number_is_set(ribbon->length)
                                                                     : !is_body;
    if (effect->foe == NO_ROW && ribbon->gather == 0)
        part_warn(part, "effect",
                  NO_EFFECT
                  "it has no foes; name a \"foe\", or give \"ribbon\" a \"gather\" to take "
                  "up those that are there");
    else if (!has_length && !ribbon->x.formula && !ribbon->y.formula &&
             (is_body || effect->foe != NO_ROW))
        part_warn(part, "effect",
                  "its ribbon is a single point; give \"ribbon\" a \"length\", or an \"x\" and a "
                  "\"y\" that use \"along\"");
}

static void advise_on_missing_parts(const RuleGame *game, const TablePart *part) {
    const Effect *effect = part->values;
    const EffectKind kind = effect->effect;
    const char *needed = effect->copy ? NULL : needed_field(game, kind);
    if (needed && !is_set(part, needed))
        part_warn(part, "effect", NO_EFFECT "it names no %s; add \"%s\" beside it", needed, needed);
    if (kind == DO_BUFF && !bonus_changes_a_stat(&effect->stats))
        part_warn(part, "effect", NO_EFFECT "it changes no stat; add some under \"stats\"");
    if ((kind == DO_FIELD || kind == DO_WALL) && !has_size(&effect->shape, kind == DO_WALL))
        part_warn(part, "effect", NO_EFFECT "its shape has no size; give \"shape\" " SIZE_MEND);
    if (effect_makes_swarm(kind)) advise_on_swarm(part);
    if (kind == DO_GRANT && !effect->copy && !is_set(part, "resource") &&
        !is_set(part, game->weapon_key) && !is_set(part, "charm") && !is_set(part, "relic"))
        part_warn(part, "effect",
                  NO_EFFECT "it names nothing to grant; add %s\"%s\" or \"resource\"",
                  desc_field(part->field->desc, "charm") ? "\"charm\", \"relic\", " : "",
                  game->weapon_key);
    if ((kind == DO_PUSH || kind == DO_DASH) && !part_has(part, "amount"))
        part_warn(part, "effect",
                  "this moves its target by only 1 unit; give the distance as \"amount\"");
}

unsigned kinds_of_target(EffectTarget target, Participants who) {
    switch (target) {
    case TO_SELF: return who.self;
    case TO_OTHER: return who.other;
    case TO_HERO:
    case TO_SHIP:
    case TO_PARTY: return KIND_PLAYER;
    case TO_FOE: return who.has_foe ? KIND_FOE : 0;
    case TO_FOES: return KIND_FOE;
    case TO_ATTACK: return who.has_attack ? KIND_ATTACK : 0;
    case TO_ATTACKS: return KIND_ATTACK;
    case TO_OWNER: return who.has_owner ? KIND_BODY | KIND_WORLD : 0;
    case TO_WORLD: return KIND_WORLD;
    }
    return 0;
}

/* What a kind of effect can act on, and the values of `to` that always give that. */
typedef struct Reach {
    unsigned kinds;
    const char *noun, *mend;
} Reach;

static Reach reach_of(EffectKind kind) {
    switch (kind) {
    case DO_CHANGE: return (Reach){KIND_ATTACK, "an attack", "\"attacks\""};
    case DO_TRANSFORM: return (Reach){KIND_FOE, "a foe", "\"foes\""};
    case DO_REMOVE:
        return (Reach){KIND_FOE | KIND_ATTACK, "a foe or an attack", "\"foes\" or \"attacks\""};
    case DO_DAMAGE:
    case DO_STATUS:
        return (Reach){KIND_PLAYER | KIND_FOE, "a player or a foe", "\"foes\" or \"party\""};
    case DO_PUSH:
    case DO_DASH:
    case DO_TELEPORT:
        return (Reach){KIND_BODY, "a player, a foe or an attack",
                       "\"foes\", \"party\" or \"attacks\""};
    default: return (Reach){KIND_BODY | KIND_WORLD, "anything", "\"self\", \"foes\" or \"party\""};
    }
}

static void advise_on_target(const RuleGame *game, const TablePart *part) {
    const Effect *effect = part->values;
    const TriggerEvent on = ((const Trigger *)part->up->values)->on;
    const Participants who = participants_of_trigger(game, part->up);
    const Reach reach = reach_of(effect->effect);
    const unsigned kinds = kinds_of_target(effect->to, who);
    const char *key = part_has(part, "to") ? "to" : "effect";
    if (effect->to == TO_ATTACK && on == ON_FIRE)
        part_warn(
            part, key,
            NO_EFFECT
            "fire is heard once for a whole firing, and has no attack; use \"on\": \"launch\"");
    else if (!kinds)
        part_warn(part, key,
                  NO_EFFECT "its target is \"%s\", and this row has none on %s; use an event that "
                            "has one, or set \"to\" to %s",
                  TARGETS[effect->to], TRIGGER_EVENTS[on], reach.mend);
    else if (!(kinds & reach.kinds) && !(effect->effect == DO_STATUS && effect->to == TO_SELF))
        part_warn(part, key,
                  NO_EFFECT "%s acts only on %s, and \"%s\" is never that here; set \"to\" to a "
                            "target that is, such as %s",
                  EFFECT_KINDS[effect->effect], reach.noun, TARGETS[effect->to], reach.mend);
    if (effect->effect == DO_BODY && effect->ribbon.vital > 0 && !(kinds & KIND_FOE))
        part_warn(part, key,
                  "its \"vital\" has no effect, since only a foe can lose health by its body; put "
                  "the trigger on that foe, or set \"to\" to it");
    if (effect->from == FROM_FOE && !who.has_foe)
        part_warn(part, "from",
                  NO_EFFECT
                  "there is no foe on %s; write \"target\" for each foe that \"to\" finds",
                  TRIGGER_EVENTS[on]);
}

/* A stage's buff rightly goes to the player of the event, if the event has one. */
static void advise_on_buff(const RuleGame *game, const TablePart *part) {
    const Effect *effect = part->values;
    const TriggerEvent on = ((const Trigger *)part->up->values)->on;
    const unsigned kinds = kinds_of_target(effect->to, participants_of_trigger(game, part->up));
    const char *key = part_has(part, "to") ? "to" : "effect",
               *player = game->book->tables.schema->vocabulary->player;
    if (kinds == KIND_FOE || (kinds == KIND_WORLD && on == ON_SPAWN))
        part_warn(part, key,
                  "this buff goes to a player, since foes have no stats; give the foe a status "
                  "with \"speed\" or \"damage_taken\", or write \"to\": \"%s\" if you mean it",
                  player);
    else if (kinds == KIND_WORLD && (on == ON_START || on == ON_TIMER))
        part_warn(part, key,
                  "this buff goes to the nearest player alone; write \"to\": \"party\" or \"%s\", "
                  "or give foes a status with \"speed\" or \"damage_taken\"",
                  player);
}

static bool has_rechargeable(const Rulebook *book, SymbolKey key) {
    for (int i = 0; i < book->entry_count; i++)
        if (entry_is(&book->entries[i], key)) return true;
    for (int i = 0; i < book->rule_count; i++)
        if (symbol_key(book->rules[i].trigger->id) == key) return true;
    return false;
}

void advise_on_effect(const RuleGame *game, const TablePart *part) {
    const Effect *effect = part->values;
    const Trigger *trigger = part->up->values;
    /* A trigger that its row never hears has a warning already. */
    if (!(part->up->field->events & game->events & EVENT_BIT(trigger->on))) return;
    const bool changes_damage = effect->effect == DO_BLOCK || effect->effect == DO_BOOST;
    if (changes_damage && !(EVENT_BIT(trigger->on) & BEFORE_DAMAGE_EVENTS))
        part_warn(part, "effect",
                  NO_EFFECT
                  "there is no damage to %s on %s; use \"on\": \"before_hurt\" or \"before_hit\"",
                  EFFECT_KINDS[effect->effect], TRIGGER_EVENTS[trigger->on]);
    if (effect->effect == DO_RECHARGE && effect->of.key &&
        !has_rechargeable(game->book, effect->of.key))
        part_warn(part, "of",
                  NO_EFFECT "no row has the id or tag \"%s\", and no trigger has that key",
                  effect->of.name);
    if (changes_damage && trigger->delay.value > 0)
        part_warn(part, "effect",
                  NO_EFFECT
                  "the damage is taken before the delay ends; remove the trigger's \"delay\"");
    advise_on_missing_parts(game, part);
    advise_on_target(game, part);
    if (effect->effect == DO_BUFF) advise_on_buff(game, part);
}
