#include "mechanics/loadouts.h"

#include "mechanics/callers.h"
#include "sim/rules_version.h"

enum { MAX_TRIGGERS_IN_VERSION_1 = 32 };

static void remove_buff(Loadout *loadout, int index) {
    memmove(&loadout->buffs[index], &loadout->buffs[index + 1],
            (size_t)(--loadout->buff_count - index) * sizeof(Buff));
}

/* Forgets the cooldowns, timers and buffs of an item's triggers, from its trigger `kept` on. */
static void forget_triggers(Mechanics *mechanics, int player, const Item *item, int kept) {
    if (kept >= item->rule_count) return;
    Loadout *loadout = &mechanics->loadouts[player];
    const int first = mechanics->book.entries[item->entry].first_rule;
    variables_forget_rules(mechanics, FIRST_PLAYER_HOLDER + player, first + kept,
                           first + item->rule_count);
    for (int i = loadout->buff_count - 1; i >= 0; i--)
        if (loadout->buffs[i].entry == item->entry &&
            loadout->buffs[i].effect >= mechanics->book.rules[first + kept].first_effect)
            remove_buff(loadout, i);
}

static void count_rules(const Mechanics *mechanics, Loadout *loadout) {
    int left = mechanics->game.rules_version >= RULES_ALL_TRIGGERS_RUN ? INT32_MAX
                                                                       : MAX_TRIGGERS_IN_VERSION_1;
    loadout->hears = 0;
    for (Item *item = loadout->items; item < loadout->items + loadout->item_count; item++) {
        const Entry *entry = &mechanics->book.entries[item->entry];
        const int count = item->kind == ITEM_BLESSING ? 0 : entry->rule_count;
        item->rule_count =
            limit_note(mechanics->game.limits, LIMIT_TRIGGERS, count > left) ? left : count;
        left -= item->rule_count;
        loadout->hears |= count ? entry->hears : 0;
    }
}

static void queue_gain(Mechanics *mechanics, int player, const Caller *item) {
    if (!anyone_hears(mechanics, ON_GAIN)) return;
    Occasion occasion = occasion_of_body(mechanics, ON_GAIN, player_body(player));
    occasion.entry = item->entry;
    occasion.cause = item->cause;
    occasion.amount = item->level;
    occasion_queue(mechanics, &occasion);
}

void loadout_set(Mechanics *mechanics, int player, const Item *items, int count) {
    Loadout *loadout = &mechanics->loadouts[player];
    const int old_count = loadout->item_count;
    Item before[MAX_ITEMS];
    memcpy(before, loadout->items, (size_t)old_count * sizeof(Item));
    for (int i = 0; i < count; i++) loadout->items[i] = items[i];
    loadout->item_count = count;
    count_rules(mechanics, loadout);
    for (const Item *old = before; old < before + old_count; old++) {
        const Item *item = items_find(loadout->items, count, old->entry);
        forget_triggers(mechanics, player, old, item ? item->rule_count : 0);
    }
    for (Item *item = loadout->items; item < loadout->items + count; item++) {
        const Item *old = items_find(before, old_count, item->entry);
        item->since = old ? old->since : mechanics_now(mechanics);
        const Caller caller = caller_of_item(mechanics, player_body(player), item);
        if (item->kind != ITEM_PLAYER && (!old || item->level > old->level))
            queue_gain(mechanics, player, &caller);
        if (!old && item->rule_count)
            caller_begin(mechanics, &caller,
                         item->kind == ITEM_WEAPON ? ~(unsigned)ATTACK_EVENTS : ALL_EVENTS);
        for (Buff *buff = loadout->buffs; buff < loadout->buffs + loadout->buff_count; buff++)
            if (buff->entry == item->entry) buff->scale = caller.scale;
    }
}

/* Buffs are kept in the order of their items, so that even the rounding of their sum does not
 * depend on which came first. */
static int64_t order_of(const Loadout *loadout, const Buff *buff) {
    const Item *item = items_find(loadout->items, loadout->item_count, buff->entry);
    return (item ? item - loadout->items : MAX_ITEMS) * ((int64_t)1 << 32) + buff->effect;
}

bool loadout_buff(Mechanics *mechanics, const Situation *situation, int player, int effect,
                  GameTime until) {
    Loadout *loadout = &mechanics->loadouts[player];
    const Bonus *stats = &mechanics->book.effects[effect]->stats;
    Buff buff = {effect, situation->caller.entry, situation->caller.scale, until, {{0}}};
    bonus_add_formulas(&buff.worked_out, stats, &situation->scope);
    for (Buff *old = loadout->buffs; old < loadout->buffs + loadout->buff_count; old++) {
        if (old->effect != effect) continue;
        const bool has_changed = old->scale != buff.scale || !bonus_is_plain(stats);
        *old = buff;
        return has_changed;
    }
    if (limit_note(mechanics->game.limits, LIMIT_RULE_MEMORY, loadout->buff_count == MAX_BUFFS))
        return false;
    int at = loadout->buff_count++;
    for (; at > 0 && order_of(loadout, &loadout->buffs[at - 1]) > order_of(loadout, &buff); at--)
        loadout->buffs[at] = loadout->buffs[at - 1];
    loadout->buffs[at] = buff;
    return true;
}

void loadout_end_buffs(Mechanics *mechanics, int player) {
    Loadout *loadout = &mechanics->loadouts[player];
    for (int i = 0; i < loadout->buff_count;) {
        if (mechanics_now(mechanics) < loadout->buffs[i].until) {
            i++;
            continue;
        }
        remove_buff(loadout, i);
        mechanics->game.host->refresh(mechanics->game.run, KIND_PLAYER, player);
    }
}

/* With no tags, the bonuses without a tag are wanted. Otherwise those with one of the tags are. */
static bool is_wanted(const Bonus *bonus, const Tags *tags) {
    return bonus && (tags ? tags_have(*tags, bonus->tag.key) : !bonus->tag.key);
}

static void add_numbers(Stats *total, const Bonus *bonus, float times) {
    for (int stat = 0; stat < MAX_STATS; stat++) total->of[stat] += bonus->of[stat] * times;
}

static void add_buffs(const Mechanics *mechanics, int player, const Tags *tags, Stats *total) {
    const Loadout *loadout = &mechanics->loadouts[player];
    for (const Buff *buff = loadout->buffs; buff < loadout->buffs + loadout->buff_count; buff++) {
        const Bonus *bonus = &mechanics->book.effects[buff->effect]->stats;
        if (!is_wanted(bonus, tags)) continue;
        add_numbers(total, bonus, (float)buff->scale);
        stats_add(total, &buff->worked_out);
    }
}

Stats loadout_buff_stats(const Mechanics *mechanics, int player) {
    Stats total = {{0}};
    add_buffs(mechanics, player, NULL, &total);
    return total;
}

typedef struct StatSum {
    const Mechanics *mechanics;
    int player;
    const Tags *tags;
    int64_t *work_left;
    Stats *total;
} StatSum;

static void add_formulas(const StatSum *sum, const Bonus *bonus, const Caller *caller) {
    const Occasion occasion = {.player = player_body(sum->player), .cause = caller->cause};
    Situation situation = situation_to_show(sum->mechanics, caller, &occasion);
    situation.work_left = sum->work_left;
    situation.stats = &sum->mechanics->loadouts[sum->player].last_stats;
    for (int stat = 0; stat < MAX_STATS; stat++)
        if (bonus->formulas[stat])
            sum->total->of[stat] += (float)situation_formula(&situation, bonus->formulas[stat]);
}

static void add_items(const StatSum *sum, Body holder, const Item *items, int count) {
    for (int i = 0; i < count && sum->mechanics->book.has_changing_stats; i++) {
        const Bonus *bonus = sum->mechanics->book.entries[items[i].entry].stats;
        if (!is_wanted(bonus, sum->tags) || bonus_is_plain(bonus)) continue;
        const Caller caller = caller_of_item(sum->mechanics, holder, &items[i]);
        if (sum->tags) add_numbers(sum->total, bonus, (float)caller.scale);
        add_formulas(sum, bonus, &caller);
    }
}

static void add_all(const StatSum *sum) {
    const Mechanics *mechanics = sum->mechanics;
    const Loadout *loadout = &mechanics->loadouts[sum->player];
    const Holder *holder = holder_at(mechanics, FIRST_PLAYER_HOLDER + sum->player);
    add_items(sum, world_body(), mechanics->world.rows, mechanics->world.count);
    add_items(sum, holder->body, loadout->items, loadout->item_count);
    for (const Status *status = status_at(mechanics, holder->first_status); status;
         status = status_at(mechanics, status->next)) {
        const Bonus *bonus = &rulebook_status(&mechanics->book, status->row)->stats;
        if (status->until <= mechanics_now(mechanics) || !is_wanted(bonus, sum->tags)) continue;
        const Caller caller = caller_of_status(mechanics, holder->body, status);
        add_numbers(sum->total, bonus, (float)status->stacks * status->strength);
        add_formulas(sum, bonus, &caller);
    }
}

Stats loadout_changing_stats(Mechanics *mechanics, int player) {
    Stats total = {{0}};
    add_all(&(StatSum){mechanics, player, NULL, &mechanics->work_left, &total});
    return total;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): The budget is charged through the StatSum. */
void loadout_add_tagged_stats(const Mechanics *mechanics, int player, Tags tags, int64_t *work_left,
                              Stats *total) {
    if (!tags.count) return;
    add_all(&(StatSum){mechanics, player, &tags, work_left, total});
    add_buffs(mechanics, player, &tags, total);
}
