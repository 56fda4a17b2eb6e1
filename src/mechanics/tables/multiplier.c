#include "mechanics/tables/multiplier.h"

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

static bool changes_health(const cJSON *effect) {
    const char *kind = cJSON_GetStringValue(json_member(effect, "effect"));
    return kind && (text_equal_any_case(kind, "damage") || text_equal_any_case(kind, "heal") ||
                    text_equal_any_case(kind, "boost"));
}

/* The keys are triggers, a name and a field, and under "do" a further name and field. */
ShortString multiplier_in_stacking_item(const NumberSite *site) {
    enum { TRIGGER_FIELD = 2, EFFECT_FIELD = 4 };
    if (!is_key(site, 0, "triggers")) return multiplier_of_levelled_stats(site);
    const bool stacks = is_key(site, TRIGGER_FIELD, "heal") ||
                        is_key(site, TRIGGER_FIELD, "lend") ||
                        is_key(site, EFFECT_FIELD, "stats") ||
                        (is_key(site, EFFECT_FIELD, "amount") && changes_health(site->owner));
    return short_string("%s", stacks ? "level" : "");
}
