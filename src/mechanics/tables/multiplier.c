#include "mechanics/tables/multiplier.h"

#include "mechanics/tables/triggers.h"
#include "tables/json.h"

static bool is_key(const NumberSite *site, int index, const char *key) {
    return index < site->depth && strcmp(site->keys[index], key) == 0;
}

ShortString multiplier_in_status(const NumberSite *site) {
    const bool stacks = is_key(site, 0, "stats") || is_key(site, 0, "damage") ||
                        is_key(site, 0, "speed") || is_key(site, 0, "damage_taken");
    return stacks ? short_string("self.stacks('%s') * strength", site->row) : (ShortString){{0}};
}

ShortString multiplier_of_levelled_stats(const NumberSite *site) {
    return short_string("%s", is_key(site, 0, "stats") ? "level" : "");
}

static bool amount_counts_each_level(const cJSON *effect) {
    const char *name = cJSON_GetStringValue(json_member(effect, "effect"));
    for (EffectKind kind = 0; name && EFFECT_KINDS[kind]; kind++)
        if (text_equal_any_case(name, EFFECT_KINDS[kind])) return effect_counts_each_level(kind);
    return false;
}

/* The keys are triggers, a name and a field, and under "do" a further name and field. */
ShortString multiplier_in_stacking_item(const NumberSite *site) {
    enum { TRIGGER_FIELD = 2, EFFECT_FIELD = 4 };
    if (!is_key(site, 0, "triggers")) return multiplier_of_levelled_stats(site);
    const bool stacks =
        is_key(site, TRIGGER_FIELD, "heal") || is_key(site, TRIGGER_FIELD, "lend") ||
        is_key(site, EFFECT_FIELD, "stats") ||
        (is_key(site, EFFECT_FIELD, "amount") && amount_counts_each_level(site->owner));
    return short_string("%s", stacks ? "level" : "");
}
