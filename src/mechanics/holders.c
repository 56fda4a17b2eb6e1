#include "mechanics/holders.h"

#include "mechanics/budget.h"

/* A holder's variables are a linked list, so this bounds the cost of finding one. */
enum { MAX_VARIABLES_OF_A_HOLDER = 512 };

static int take_holder(Mechanics *mechanics, Body body) {
    const int number = free_list_take(&mechanics->holders);
    if (limit_note(mechanics->game.limits, LIMIT_RULE_MEMORY, !number)) return 0;
    *holder_at(mechanics, number) =
        (Holder){.body = body, .summary = NEUTRAL_SUMMARY, .born = mechanics_now(mechanics)};
    mechanics->status_alarms[number] = mechanics->timer_alarms[number] = NEVER;
    return number;
}

void holders_reset(Mechanics *mechanics) {
    FreeList *const lists[] = {&mechanics->holders, &mechanics->variables, &mechanics->statuses};
    for (int i = 0; i < COUNT_OF(lists); i++) lists[i]->used = lists[i]->first_free = 0;
    holder_at(mechanics, 0)->summary = NEUTRAL_SUMMARY;
    mechanics->status_alarms[0] = NEVER;
    take_holder(mechanics, world_body());
    for (int player = 0; player < MAX_PLAYERS; player++)
        take_holder(mechanics, player_body(player));
}

/* Returns the `holder` in the record of a foe or an attack, or NULL if there is no such body. */
static int *link_of(const Mechanics *mechanics, Body body) {
    const int index = body_index(mechanics, body);
    if (index == NOBODY) return NULL;
    return store_record(body.kind == KIND_FOE ? mechanics->game.foes : mechanics->game.attacks,
                        index);
}

int holder_find(const Mechanics *mechanics, Body body) {
    if (body.kind == KIND_WORLD) return WORLD_HOLDER;
    if (body.kind == KIND_PLAYER) return FIRST_PLAYER_HOLDER + body.id.slot;
    const int *link = link_of(mechanics, body);
    return link ? *link : 0;
}

/* A Status lies across two cache lines. This is a macro, since GCC would drop a call of a static
 * function that only prefetches. */
#define PREFETCH_STATUS(mechanics, number)                                                         \
    do {                                                                                           \
        const Status *status = free_list_at(&(mechanics)->statuses, number);                       \
        __builtin_prefetch(status);                                                                \
        __builtin_prefetch(&status->pulse_at);                                                     \
    } while (0)

/* Many more than the limit would only push each other out of the cache. */
void holders_prefetch(const Mechanics *mechanics, Found foes) {
    enum { MAX_PREFETCHED = 256 };
    if (mechanics->book.is_classic) return;
    const int count = min_i(foes.count, MAX_PREFETCHED);
    const Store *store = mechanics->game.foes;
    const Holder *holders[MAX_PREFETCHED];
    for (int i = 0; i < count; i++) {
        holders[i] = holder_at(mechanics, *(const int *)store_record(store, foes.indices[i]));
        __builtin_prefetch(&holders[i]->summary);
        __builtin_prefetch(&store->slots[store->columns.slot[foes.indices[i]]]);
    }
    for (int i = 0; i < count; i++) PREFETCH_STATUS(mechanics, holders[i]->first_status);
}

void holders_prefetch_bearers(const Mechanics *mechanics, const int *holders, int count) {
    const Store *foes = mechanics->game.foes;
    for (int i = 0; i < count; i++) __builtin_prefetch(holder_at(mechanics, holders[i]));
    for (int i = 0; i < count; i++) {
        const Holder *holder = holder_at(mechanics, holders[i]);
        if (holder->body.kind != KIND_FOE) continue;
        __builtin_prefetch(&holder->summary.spread_until);
        PREFETCH_STATUS(mechanics, holder->first_status);
        __builtin_prefetch(&foes->slots[holder->body.id.slot]);
        store_prefetch_slot(foes, holder->body.id.slot);
    }
    for (int i = 0; i < count; i++) {
        const Body body = holder_at(mechanics, holders[i])->body;
        if (body.kind != KIND_FOE) continue;
        const int foe = foes->slots[body.id.slot].index;
        __builtin_prefetch(foes->columns.slot + foe);
        __builtin_prefetch(foes->columns.x + foe);
        __builtin_prefetch(foes->columns.y + foe);
        __builtin_prefetch(foes->columns.radius + foe);
    }
}

int holder_ensure(Mechanics *mechanics, Body body) {
    const int number = holder_find(mechanics, body);
    int *link = number ? NULL : link_of(mechanics, body);
    return link ? *link = take_holder(mechanics, body) : number;
}

void holder_set_summary(Mechanics *mechanics, Holder *holder, StatusSummary summary) {
    const unsigned special = IS_ALLY | IS_SOLID;
    mechanics->state.allies_and_solids +=
        !!(summary.flags & special) - !!(holder->summary.flags & special);
    holder->summary = summary;
}

/* A watched holder stays taken until the next update has dropped it from that list. */
void holder_release(Mechanics *mechanics, int number) {
    if (!number) return;
    Holder *holder = holder_at(mechanics, number);
    while (holder->first_variable) free_list_unlink(&mechanics->variables, &holder->first_variable);
    while (holder->first_status) free_list_unlink(&mechanics->statuses, &holder->first_status);
    holder_set_summary(mechanics, holder, NEUTRAL_SUMMARY);
    holder->body = (Body){0};
    mechanics->timer_alarms[number] = NEVER;
    holder_set_status_alarm(mechanics, number, 0);
    if (!holder->is_watched) free_list_unlink(&mechanics->holders, &number);
}

Body body_owner(const Mechanics *mechanics, Body body) {
    return body.kind == KIND_FOE ? holder_at(mechanics, holder_find(mechanics, body))->owner
                                 : body_details(mechanics, body).firing.owner;
}

/* Remembering takes a holder for each foe, so it is skipped where nothing could ask. */
void foe_set_owner(Mechanics *mechanics, Body foe, Body owner) {
    const int number =
        owner.kind && mechanics->book.asks_for_owners ? holder_ensure(mechanics, foe) : 0;
    if (!number) return;
    holder_at(mechanics, number)->owner = owner;
    holder_at(mechanics, number)->is_kept = true;
}

void holder_release_if_empty(Mechanics *mechanics, int number) {
    const Holder *holder = holder_at(mechanics, number);
    if (number < FIXED_HOLDERS || holder->first_variable || holder->first_status ||
        holder->is_watched || holder->is_kept)
        return;
    *link_of(mechanics, holder->body) = 0;
    holder_release(mechanics, number);
}

Variable *variable_find(const Mechanics *mechanics, int holder, VariableKind kind, uint64_t key) {
    Variable *variable = variable_at(mechanics, holder_at(mechanics, holder)->first_variable);
    while (variable && (variable->key != key || variable->kind != kind))
        variable = variable_at(mechanics, variable->next);
    return variable;
}

/* While it walks the list, it also drops the records of zones that the body has left. */
Variable *variable_ensure(Mechanics *mechanics, int holder, VariableKind kind, uint64_t key) {
    if (!holder) return NULL;
    int *link = &holder_at(mechanics, holder)->first_variable, count = 0;
    for (Variable *variable; (variable = variable_at(mechanics, *link)); count++) {
        budget_charge(mechanics, 1);
        if (variable->kind == VARIABLE_INSIDE && variable->time < mechanics->state.last_step)
            free_list_unlink(&mechanics->variables, link);
        else if (variable->key == key && variable->kind == kind)
            return variable;
        else
            link = &variable->next;
    }
    *link = count < MAX_VARIABLES_OF_A_HOLDER ? free_list_take(&mechanics->variables) : 0;
    if (limit_note(mechanics->game.limits, LIMIT_RULE_MEMORY, !*link)) return NULL;
    *variable_at(mechanics, *link) = (Variable){.kind = kind, .key = key};
    return variable_at(mechanics, *link);
}

void variables_forget_rules(Mechanics *mechanics, int holder, int first, int end) {
    int *link = &holder_at(mechanics, holder)->first_variable;
    for (Variable *variable; first < end && (variable = variable_at(mechanics, *link));) {
        const bool is_of_rule =
            variable->kind == VARIABLE_COOLDOWN || variable->kind == VARIABLE_TIMER;
        if (is_of_rule && variable->key >= (uint64_t)first && variable->key < (uint64_t)end)
            free_list_unlink(&mechanics->variables, link);
        else
            link = &variable->next;
    }
}

Status *status_find(const Mechanics *mechanics, int holder, int row) {
    Status *status = status_at(mechanics, holder_at(mechanics, holder)->first_status);
    while (status && status->row != row) status = status_at(mechanics, status->next);
    return status;
}

int status_stacks(const Mechanics *mechanics, int holder, int row) {
    const Status *status = status_find(mechanics, holder, row);
    return status && status->until >= mechanics_now(mechanics) ? status->stacks : 0;
}
