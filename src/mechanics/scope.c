#include "mechanics/scope.h"

#include "mechanics/budget.h"
#include "mechanics/counters.h"
#include "mechanics/placed.h"
#include "mechanics/tables/words.h"

static void charge(const Situation *situation, int64_t cost) {
    if (situation->work_left) *situation->work_left -= cost;
}

/* Returns NULL unless the body has gone and there is a record of it. */
static const BodyRecord *record_of(const Situation *situation, Body body) {
    const BodyRecords *records = situation->records;
    if (!records || !body.kind || body_index(situation->mechanics, body) != NOBODY) return NULL;
    for (int i = 0; i < COUNT_OF(records->of); i++)
        if (bodies_are_same(records->of[i].body, body)) return &records->of[i];
    return NULL;
}

/* An attack that has no body, or none yet, is described by the occasion. */
static BodyInfo describe_any(const Situation *situation, Role role) {
    const Occasion *occasion = situation->occasion;
    const Body body = situation_body(situation, role);
    const BodyRecord *record = record_of(situation, body);
    if (record) return record->info;
    if (role != ROLE_ATTACK || body.kind)
        return body_describe(situation->mechanics, body, occasion->place);
    return (BodyInfo){.entry = rulebook_weapon(&situation->mechanics->book, occasion->cause.weapon),
                      .place = occasion->place,
                      .cause = occasion->cause};
}

/* Formulas mostly ask about a body that is there, and that case is worth inlining. */
static inline BodyInfo describe(const Situation *situation, Role role) {
    const Mechanics *mechanics = situation->mechanics;
    const Body body = situation_body(situation, role);
    const int index = body_index(mechanics, body);
    return index == NOBODY ? describe_any(situation, role)
                           : mechanics->game.host->describe(mechanics->game.run, body.kind, index);
}

BodyInfo situation_describe(const Situation *situation, Role role) {
    return describe(situation, role);
}

static BodyDetails detail(const Situation *situation, Role role) {
    const Occasion *occasion = situation->occasion;
    const Body body = situation_body(situation, role);
    const BodyRecord *record = record_of(situation, body);
    if (record) return record->details;
    if (role != ROLE_ATTACK || body.kind) return body_details(situation->mechanics, body);
    return (BodyDetails){.facing = occasion->direction,
                         .damage = occasion->amount,
                         .firing = occasion->firing,
                         .hits = occasion->firing.hits};
}

BodyRecords situation_record(const Situation *situation) {
    static const Role ROLES[] = {ROLE_FOE, ROLE_ATTACK, ROLE_TARGET};
    BodyRecords records;
    for (int i = 0; i < COUNT_OF(ROLES); i++)
        records.of[i] =
            (BodyRecord){situation_body(situation, ROLES[i]),
                         situation_describe(situation, ROLES[i]), detail(situation, ROLES[i])};
    return records;
}

Body situation_owner(const Situation *situation) {
    const Body self = situation->caller.self, attack = situation_body(situation, ROLE_ATTACK);
    if (self.kind == KIND_FOE && situation->occasion->subject != KIND_ATTACK)
        return body_owner(situation->mechanics, self);
    return attack.kind ? detail(situation, ROLE_ATTACK).firing.owner
                       : situation->occasion->firing.owner;
}

/* Packs a body's generation, slot and kind into a number that a counter can hold exactly. */
static double serial_of(Body body) {
    enum { SLOTS = 1 << 20, KINDS = 16, GENERATIONS = 1 << 25 };
    return ((double)(body.id.generation % GENERATIONS) * SLOTS + body.id.slot) * KINDS + body.kind;
}

/* Returns the offset by which a body's angle and distance are measured. */
static Vec2 offset_of(const Situation *situation, Role role, Vec2 place) {
    if (role == ROLE_EVENT) return situation->occasion->direction;
    if (role == ROLE_TARGET) return vec2_sub(place, situation->origin);
    return vec2_sub(
        place, situation_describe(situation, role == ROLE_PLAYER ? ROLE_SELF : ROLE_PLAYER).place);
}

static bool event_is(const Situation *situation, Symbol label) {
    const Mechanics *mechanics = situation->mechanics;
    const Occasion *occasion = situation->occasion;
    return entry_is(&mechanics->book.entries[occasion->entry], label.key) ||
           (occasion->shape && shape_is(shape_of(mechanics, occasion->shape), label.key)) ||
           (occasion->label && strcmp(DAMAGE_LABELS[occasion->label - 1], label.name) == 0);
}

static int count_foes(const Situation *situation, Role role, Vec2 place, double radius) {
    const Mechanics *mechanics = situation->mechanics;
    if (situation->work_left && work_is_overdrawn(mechanics, *situation->work_left)) return 0;
    const Body body = situation_body(situation, role);
    const int own = body.kind == KIND_FOE ? body_index(mechanics, body) : NOBODY;
    const bool for_party = situation->caller.cause.owner.player != NO_PLAYER;
    int64_t work = 0;
    const Found found =
        bodies_touching(mechanics, KIND_FOE, place, (float)clamp_d(radius, 0, 1e6), &work);
    charge(situation, work + (int64_t)COST_OF_WORD * found.count);
    int count = 0;
    for (int i = 0; i < found.count; i++)
        count += found.indices[i] != own && foe_is_findable(mechanics, found.indices[i], for_party);
    return count;
}

static double read_detail(const Situation *situation, const Instruction *name) {
    const GameTime now = mechanics_now(situation->mechanics);
    const BodyDetails details = detail(situation, name->role);
    switch (name->word->id) {
    case WORD_FACING: return vec2_degrees(details.facing);
    case WORD_SPEED: return details.speed;
    case WORD_BASE_HEALTH: return details.base_health;
    case WORD_DAMAGE: return details.damage;
    case WORD_MOVING: return details.moving;
    case WORD_ATTACK_AGE: return details.ends ? time_to_seconds(now - details.born) : 0;
    case WORD_SECONDS: return details.ends ? time_to_seconds(details.ends - now) : 0;
    case WORD_HITS: return details.hits;
    case WORD_NUMBER: return details.firing.number;
    case WORD_ATTACK_INDEX: return details.firing.index;
    default: return details.pierce;
    }
}

static double read_of_body(const Situation *situation, const Instruction *name, double argument) {
    const Mechanics *mechanics = situation->mechanics;
    const BodyInfo info = describe(situation, name->role);
    switch (name->word->id) {
    case WORD_X: return info.place.x;
    case WORD_Y: return info.place.y;
    case WORD_ANGLE: return vec2_degrees(offset_of(situation, name->role, info.place));
    case WORD_DISTANCE: return vec2_length(offset_of(situation, name->role, info.place));
    case WORD_RADIUS: return info.radius;
    case WORD_HEALTH: return info.health > 0 ? info.health : 0;
    case WORD_MAX_HEALTH: return info.max_health;
    case WORD_LEVEL: return info.cause.level;
    case WORD_BOSS: return info.boss;
    case WORD_ELITE: return info.elite;
    case WORD_HOSTILE: return info.cause.owner.player == NO_PLAYER;
    case WORD_IS:
        return name->role == ROLE_EVENT
                   ? event_is(situation, name->symbol)
                   : entry_is(&mechanics->book.entries[info.entry], name->symbol.key);
    case WORD_INSIDE:
        charge(situation, (int64_t)COST_OF_WORD * mechanics->state.placed_count);
        return placed_any_contains(mechanics, name->symbol.key, info.place);
    default: return count_foes(situation, name->role, info.place, argument);
    }
}

const Item *items_find(const Item *items, int count, int entry) {
    for (int i = 0; i < count; i++)
        if (items[i].entry == entry) return &items[i];
    return NULL;
}

static int level_of(const Situation *situation, Body body, const Instruction *name) {
    const Mechanics *mechanics = situation->mechanics;
    if (name->index == NO_ROW) return 0;
    const int first = mechanics->book.first_entries[name->table], entry = first + name->index;
    if (mechanics->book.entries[entry].is_status)
        return status_stacks(mechanics, holder_find(mechanics, body), name->index);
    if (body.kind != KIND_PLAYER) return body_describe(mechanics, body, vec2(0, 0)).entry == entry;
    const Loadout *loadout = &mechanics->loadouts[body.id.slot];
    const Item *item = items_find(loadout->items, loadout->item_count, entry);
    charge(situation, loadout->item_count + mechanics->world.count);
    if (!item) item = items_find(mechanics->world.rows, mechanics->world.count, entry);
    return item ? item->level : 0;
}

static int count_tagged(const Situation *situation, Body body, SymbolKey tag) {
    if (body.kind != KIND_PLAYER) return 0;
    const Loadout *loadout = &situation->mechanics->loadouts[body.id.slot];
    int count = 0;
    for (const Item *item = loadout->items; item < loadout->items + loadout->item_count; item++)
        count += item->kind != ITEM_PLAYER &&
                 tags_have(situation->mechanics->book.entries[item->entry].tags, tag);
    charge(situation, loadout->item_count);
    return count;
}

static float pressure_of(const Mechanics *mechanics, Body body) {
    const int foe = body.kind == KIND_FOE ? body_index(mechanics, body) : NOBODY;
    return foe == NOBODY ? 0 : store_pressure(mechanics->game.foes, foe);
}

static double read_name(const FormulaScope *scope, const Instruction *name, double argument) {
    const Situation *situation = (const Situation *)scope;
    const Mechanics *mechanics = situation->mechanics;
    const MechanicsSetup *game = &mechanics->game;
    charge(situation, COST_OF_WORD);
    if (name->opcode == OP_STAT)
        return (situation->stats ? situation->stats
                                 : game->host->stats(game->run, situation->player))
            ->of[name->index];
    const int word = name->word->id;
    if (word >= WORD_X && word < WORD_FACING) return read_of_body(situation, name, argument);
    if (word >= WORD_FACING && word < WORD_HAS) return read_detail(situation, name);
    const Body body = situation_body(situation, name->role);
    switch (word) {
    case WORD_TIME: return time_to_seconds(game->clock->now);
    case WORD_AGE: return time_to_seconds(game->clock->now - situation->caller.since);
    case WORD_INDEX: return situation->index;
    case WORD_ALONG: return (double)situation->index / SPINE_SEGMENTS;
    case WORD_STRENGTH: return situation->caller.strength;
    case WORD_PLAYERS: return game->players;
    case WORD_FOES_ALIVE: return game->foes->count;
    case WORD_VIEW_RADIUS: return vec2_length(game->half_view);
    case WORD_PRESSURE: return pressure_of(mechanics, body);
    case WORD_HAS: return level_of(situation, body, name) > 0;
    case WORD_LEVEL_OF: return level_of(situation, body, name);
    case WORD_COUNT: return count_tagged(situation, body, name->symbol.key);
    case WORD_STACKS: return status_stacks(mechanics, holder_find(mechanics, body), name->index);
    case WORD_COUNTER: return counter_read(mechanics, body, name->symbol);
    case WORD_SERIAL: return serial_of(body);
    case WORD_OWNER:
        return serial_of(body.kind == KIND_FOE ? body_owner(mechanics, body)
                                               : detail(situation, name->role).firing.owner);
    case WORD_AMOUNT: return situation->occasion->amount;
    case WORD_EXCESS: return situation->occasion->excess;
    case WORD_CRITICAL: return situation->occasion->critical;
    default:
        return game->host->read(game->run, word,
                                body.kind == KIND_PLAYER ? body.id.slot : situation->player);
    }
}

/* Reports a result that was out of its range. A chance is exempt, since one above 1 is an ordinary
 * way to say "always". */
static void note_excess(const FormulaScope *scope, const Formula *formula) {
    const Situation *situation = (const Situation *)scope;
    limit_note(situation->mechanics->game.limits, LIMIT_FORMULA_RANGE,
               situation->work_left && formula->max > 1);
}

/* The player is the holder, or else the row's owner, the event's player or the nearest. */
static int player_of(const Mechanics *mechanics, const Caller *caller, const Occasion *occasion) {
    if (caller->self.kind == KIND_PLAYER) return caller->self.id.slot;
    if (caller->cause.owner.player != NO_PLAYER) return caller->cause.owner.player;
    if (occasion->player.kind) return occasion->player.id.slot;
    if (mechanics->game.players == 1) return 0;
    return bodies_nearest_player(mechanics,
                                 body_describe(mechanics, caller->self, occasion->place).place);
}

/* Every member is listed, since that is much faster than zeroing the struct first. */
static inline Situation situation_with(const Mechanics *mechanics, const Caller *caller,
                                       const Occasion *occasion, Random *random,
                                       int64_t *work_left) {
    static const Occasion NOTHING = {.cause = {{NO_PLAYER, NO_SLOT}, NO_ROW, 0, 0}};
    if (!occasion) occasion = &NOTHING;
    return (Situation){.scope = {read_name, caller->level, random, note_excess},
                       .mechanics = mechanics,
                       .work_left = work_left,
                       .caller = *caller,
                       .player = player_of(mechanics, caller, occasion),
                       .stats = NULL,
                       .occasion = occasion,
                       .records = NULL,
                       .target = {0, {0, 0}},
                       .origin = {0, 0},
                       .index = 0};
}

Situation situation_to_show(const Mechanics *mechanics, const Caller *caller,
                            const Occasion *occasion) {
    return situation_with(mechanics, caller, occasion, NULL, NULL);
}

Situation situation_of(Mechanics *mechanics, const Caller *caller, const Occasion *occasion) {
    return situation_with(mechanics, caller, occasion, mechanics->game.random,
                          &mechanics->work_left);
}

double situation_formula(const Situation *situation, const Formula *formula) {
    charge(situation, formula->cost);
    return formula_evaluate(formula, &situation->scope);
}

float world_number(Mechanics *mechanics, Number number) {
    if (!number.formula) return number.value;
    const Caller caller = caller_for(world_body(), player_cause(NO_PLAYER));
    const Situation situation = situation_of(mechanics, &caller, NULL);
    return situation_float(&situation, number);
}
