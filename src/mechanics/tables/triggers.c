#include "mechanics/tables/triggers.h"

#define X(NAME, name, knows) #name,
const char *const TRIGGER_EVENTS[] = {EACH_TRIGGER_EVENT(X) NULL};
#undef X
#define X(NAME, name, knows) knows,
const unsigned EVENT_KNOWLEDGE[] = {EACH_TRIGGER_EVENT(X)};
#undef X
#define X(NAME, name) #name,
const char *const EFFECT_KINDS[] = {EACH_EFFECT(X) NULL};
#undef X

const char *const TARGETS[] = {"self", "other",  "hero",    "ship",  "party", "foe",
                               "foes", "attack", "attacks", "owner", "world", NULL};
const char *const ORIGINS[] = {"event", "self", "hero", "ship", "foe", "target", "world", NULL};
const char *const SIDES[] = {"own", "party", "foes", NULL};
const char *const PROPERTIES[] = {"damage",  "radius", "speed", "facing",
                                  "seconds", "pierce", "side",  NULL};
const char *const PERS[] = {"self", "hero", "foe", "party", NULL};
const char *const EFFECT_MOMENTS[] = {"none", "huge_blow", "revival", NULL};
const char *const BUILT_IN_STATUSES[] = {"burn", "slow", "freeze", NULL};

double effect_default_target(const void *effect) {
    const EffectKind kind = ((const Effect *)effect)->effect;
    if (kind == DO_DAMAGE || kind == DO_STATUS || kind == DO_PUSH) return TO_OTHER;
    return kind == DO_CHANGE ? TO_ATTACK : TO_SELF;
}

double effect_default_radius(const void *effect) {
    return ((const Effect *)effect)->to == TO_PARTY ? 1e6 : 200;
}

double effect_default_amount(const void *effect) {
    const EffectKind kind = ((const Effect *)effect)->effect;
    return kind == DO_BLOCK || kind == DO_RECHARGE || effect_makes_swarm(kind) ? UNSET : 1;
}

static bool has_only_effects(const Trigger *trigger) {
    return trigger->effects.count > 0 && !trigger_has_shorthand(trigger);
}

double trigger_default_cooldown(const void *trigger) {
    return has_only_effects(trigger) ? 0 : 0.1;
}
