#include "screens/parts/trigger_text.h"

#include <string.h>

#include "screens/parts/row_look.h"

static const char *event_in_words(TriggerEvent on) {
    switch (on) {
    case ON_HIT: return "On a hit";
    case ON_KILL: return "On a kill";
    case ON_EXPIRY: return "As an attack or status ends";
    case ON_HURT: return "When hurt";
    case ON_LEVEL_UP: return "On a new level";
    case ON_STILL: return "While standing still";
    case ON_START: return "When gained";
    case ON_TIMER: return "As time passes";
    case ON_FIRE: return "On firing";
    case ON_CRITICAL: return "On a critical hit";
    case ON_BEFORE_HURT: return "When about to be hurt";
    case ON_PICKUP: return "On taking a pickup";
    case ON_ABILITY: return "On the ability button";
    case ON_DASH: return "On a dash";
    case ON_BOMB: return "On a bomb";
    case ON_SPAWN: return "As a foe appears";
    case ON_DEATH: return "On falling";
    case ON_WALL: return "At a wall";
    case ON_ENTER: return "On entering a zone";
    case ON_HEAL: return "When healed";
    case ON_STATUS: return "On giving a status";
    case ON_BEFORE_HIT: return "When about to hit";
    case ON_LAUNCH: return "As an attack sets off";
    case ON_RELEASE: return "On letting go of the ability button";
    case ON_GAIN: return "On gaining an item";
    }
    return "";
}

static const char *name_of(const Glossary *glossary, const char *table, int row) {
    return row_look(glossary->tables, table, row).name;
}

static const char *status_name(const Glossary *glossary, int row) {
    return row == NO_ROW ? ""
           : row < 0     ? BUILT_IN_STATUSES[BUILT_IN_ROW(row)]
                         : name_of(glossary, "statuses", row);
}

static ShortString firing_in_words(const Glossary *glossary, int weapon) {
    return weapon == NO_ROW
               ? (ShortString){{0}}
               : say(glossary->ui, "fires {name}", name_of(glossary, glossary->weapons, weapon));
}

/* It is empty for an effect that only serves the others, such as one that keeps a count. */
static ShortString effect_in_words(const Glossary *glossary, const Effect *effect) {
    const Ui *ui = glossary->ui;
    const bool takes = !effect->amount.formula && effect->amount.value < 0;
    switch (effect->effect) {
    case DO_DAMAGE: return say(ui, effect->to == TO_FOES ? "damages foes nearby" : "deals damage");
    case DO_HEAL: return say(ui, "restores health");
    case DO_BLOCK: return say(ui, "blocks damage");
    case DO_BOOST: return say(ui, "adds damage");
    case DO_RECHARGE: return say(ui, takes ? "lengthens cooldowns" : "shortens cooldowns");
    case DO_FIRE:
        return effect->copy ? say(ui, "fires again") : firing_in_words(glossary, effect->weapon);
    case DO_SPAWN: return say(ui, "summons foes");
    case DO_PUSH: return say(ui, takes ? "pulls in" : "pushes away");
    case DO_TELEPORT: return say(ui, "blinks away");
    case DO_DASH: return say(ui, "makes a dash");
    case DO_STATUS:
        return say(ui, takes ? "removes {name}" : "gives {name}",
                   status_name(glossary, effect->status));
    case DO_BUFF: return say(ui, "changes your stats");
    case DO_DROP: return say(ui, "drops a pickup");
    case DO_GRANT: return say(ui, takes ? "takes something away" : "gives a reward");
    case DO_FIELD: return say(ui, "leaves a zone");
    case DO_WALL: return say(ui, "raises a wall");
    case DO_SURGE: return say(ui, "sends a surge of foes");
    case DO_BODY: return say(ui, "forms a body of foes");
    case DO_SCORE: return say(ui, "scores points");
    case DO_CHANGE: return say(ui, "changes an attack");
    case DO_TRANSFORM: return say(ui, "transforms a foe");
    case DO_REMOVE: return say(ui, "removes its target");
    case DO_WIN: return say(ui, "wins the run");
    case DO_LOSE: return say(ui, "ends the run");
    case DO_COUNTER:
    case DO_ANNOUNCE: break;
    }
    return (ShortString){{0}};
}

static void add_clause(const Ui *ui, ShortString *clauses, ShortString clause) {
    if (strstr(clauses->text, clause.text)) return;
    *clauses = *clauses->text ? say(ui, "{list}, {item}", clauses->text, clause.text) : clause;
}

static bool differs_from(Number number, float usual) {
    return number.formula || (number.value != usual && number.value != UNSET);
}

static ShortString trigger_in_words(const Glossary *glossary, const Trigger *trigger) {
    const Ui *ui = glossary->ui;
    ShortString clauses = firing_in_words(glossary, trigger->fire);
    if (number_is_set(trigger->heal)) add_clause(ui, &clauses, say(ui, "restores health"));
    if (number_is_set(trigger->seconds)) add_clause(ui, &clauses, say(ui, "changes your stats"));
    for (int i = 0; i < trigger->effects.count; i++)
        add_clause(ui, &clauses, effect_in_words(glossary, &trigger->effects.rows[i]));
    if (!*clauses.text) clauses = say(ui, "keeps a count");
    const bool is_sure = !differs_from(trigger->condition, 1) && !differs_from(trigger->chance, 1);
    return say(ui, is_sure ? "{when}: {what}." : "{when}: sometimes {what}.",
               event_in_words(trigger->on), clauses.text);
}

FilledText triggers_summary(const Glossary *glossary, Triggers triggers) {
    FilledText summary = {{0}};
    for (int i = 0; i < triggers.count; i++) {
        const ShortString sentence = trigger_in_words(glossary, &triggers.rows[i]);
        size_t used = strlen(summary.text);
        if (used + 1 + sizeof sentence.text > sizeof summary.text) break;
        if (strstr(summary.text, sentence.text)) continue;
        if (used > 0) summary.text[used++] = ' ';
        memcpy(summary.text + used, sentence.text, sizeof sentence.text);
    }
    return summary;
}

/* The figures of one trigger, as they are gathered. */
typedef struct Gathering {
    Figures *figures;
    const Glossary *glossary;
    TriggerReading reading;
    const char *when;
} Gathering;

static bool is_listed(const Gathering *gathering, const Formula *formula) {
    return gathering->reading.lists_all ||
           (formula && formula_has_present_value(formula, gathering->reading.scope));
}

typedef enum Counting { COUNTS_ONCE, COUNTS_EACH_LEVEL, LESS_IS_BETTER } Counting;

/* A number that has its `usual` value is left out. */
static void add_number(const Gathering *gathering, Caption caption, Number number, float usual,
                       Counting counting) {
    if (!differs_from(number, usual) || !is_listed(gathering, number.formula)) return;
    Figure figure =
        figure_of_number(gathering->glossary->ui, caption, number, gathering->reading.scope,
                         counting == COUNTS_EACH_LEVEL ? gathering->reading.times : 1);
    if (counting == LESS_IS_BETTER) figure.worth = -figure.worth;
    figure.when = gathering->when;
    figures_add(gathering->figures, figure);
}

static void add_stats(const Gathering *gathering, const Bonus *bonus) {
    for (int stat = 0; stat < gathering->glossary->stat_count; stat++) {
        if (!bonus_has_stat(bonus, stat) || !is_listed(gathering, bonus->formulas[stat])) continue;
        Figure figure = figure_of_bonus(gathering->glossary, bonus, stat, gathering->reading.scope,
                                        gathering->reading.times);
        figure.when = gathering->when;
        figures_add(gathering->figures, figure);
    }
}

/* Each game lists its resources in the descriptor of its effects. The first stands for none, and
 * gives NULL. */
static const char *resource_caption(const Glossary *glossary, int resource) {
    static const char *const CAPTIONS[][2] = {
        {"coins", "Coins"},           {"xp", "Experience"},        {"drafts", "Drafts"},
        {"rerolls", "Rerolls"},       {"skips", "Skips"},          {"banishes", "Banishes"},
        {"revivals", "Revivals"},     {"lives", "Lives"},          {"bombs", "Bombs"},
        {"multiplier", "Multiplier"}, {"gun_levels", "Gun levels"}};
    const StructDesc *weapon = desc_field(glossary->tables.schema->desc, glossary->weapons)->desc,
                     *effect = desc_field(desc_field(weapon, "triggers")->desc, "do")->desc;
    const char *name = desc_field(effect, "resource")->choices[resource];
    for (int i = 0; i < COUNT_OF(CAPTIONS); i++)
        if (strcmp(CAPTIONS[i][0], name) == 0) return CAPTIONS[i][1];
    return resource ? name : NULL;
}

static void add_amount(const Gathering *gathering, const Effect *effect) {
    const EffectKind kind = effect->effect;
    const char *caption = kind == DO_DAMAGE || kind == DO_BOOST ? "Damage"
                          : kind == DO_HEAL                     ? "Healing"
                          : kind == DO_GRANT
                              ? resource_caption(gathering->glossary, effect->resource)
                          : kind == DO_SCORE ? "Score"
                                             : NULL;
    if (kind == DO_GRANT && !caption) return; /* It grants levels of an item. */
    if (caption) {
        add_number(gathering, (Caption){caption, AS_PLAIN}, effect->amount, 0,
                   effect_counts_each_level(kind) ? COUNTS_EACH_LEVEL : COUNTS_ONCE);
        return;
    }
    caption = kind == DO_BLOCK                     ? "Blocks"
              : kind == DO_STATUS                  ? "Stacks"
              : kind == DO_PUSH || kind == DO_DASH ? "Distance"
                                                   : "Amount";
    add_number(gathering, (Caption){caption, AS_PLAIN}, effect->amount,
               (float)effect_default_amount(effect), COUNTS_ONCE);
}

/* A counter is a part of some mechanism, so its numbers would mean nothing to a player. */
static void add_effect(const Gathering *gathering, const Effect *effect) {
    if (effect->effect == DO_COUNTER) return;
    add_amount(gathering, effect);
    add_stats(gathering, &effect->stats);
    add_number(gathering, (Caption){"Damage", AS_A_SECOND}, effect->shape.damage, 0, COUNTS_ONCE);
    if (!gathering->reading.omits_strength)
        add_number(gathering, (Caption){"Strength", AS_PERCENT}, effect->strength, 1, COUNTS_ONCE);
    add_number(gathering, (Caption){"Repeats", AS_PLAIN}, effect->repeat, 1, COUNTS_ONCE);
    add_number(gathering, (Caption){"Targets", AS_PLAIN}, effect->limit, 0, COUNTS_ONCE);
    add_number(gathering, (Caption){"Range", AS_PLAIN}, effect->radius,
               (float)effect_default_radius(effect), COUNTS_ONCE);
    if (effect->effect == DO_FIELD)
        add_number(gathering, (Caption){"Size", AS_PLAIN}, effect->shape.radius, 0, COUNTS_ONCE);
    add_number(gathering, (Caption){"Duration", AS_SECONDS}, effect->seconds, 0, COUNTS_ONCE);
}

void figures_add_triggers(Figures *figures, const Glossary *glossary, Triggers triggers,
                          TriggerReading reading) {
    for (int i = 0; i < triggers.count; i++) {
        const Trigger *trigger = &triggers.rows[i];
        const Gathering gathering = {figures, glossary, reading, event_in_words(trigger->on)};
        add_number(&gathering, (Caption){"Chance", AS_PERCENT}, trigger->chance, 1, COUNTS_ONCE);
        add_number(&gathering, (Caption){"Healing", AS_PLAIN}, trigger->heal, 0, COUNTS_EACH_LEVEL);
        add_stats(&gathering, &trigger->lend);
        add_number(&gathering, (Caption){"Duration", AS_SECONDS}, trigger->seconds, 0, COUNTS_ONCE);
        for (int nth = 0; nth < trigger->effects.count; nth++)
            add_effect(&gathering, &trigger->effects.rows[nth]);
        add_number(&gathering, (Caption){"Every", AS_SECONDS}, trigger->every, 0, LESS_IS_BETTER);
        add_number(&gathering, (Caption){"Cooldown", AS_SECONDS}, trigger->cooldown,
                   (float)trigger_default_cooldown(trigger), LESS_IS_BETTER);
        add_number(&gathering, (Caption){"Delay", AS_SECONDS}, trigger->delay, 0, LESS_IS_BETTER);
    }
}
