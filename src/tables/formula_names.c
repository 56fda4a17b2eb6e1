#include "tables/formula_names.h"

#include <string.h>

typedef struct RoleName {
    const char *name;
    Role role;
    unsigned kinds, needs;
} RoleName;

enum { ROLE_NAMES = 7 };

static void list_roles(const FormulaSite *site, RoleName roles[ROLE_NAMES]) {
    const RoleName all[ROLE_NAMES] = {
        {site->vocabulary->player, ROLE_PLAYER, KIND_PLAYER, 0},
        {"hero", ROLE_PLAYER, KIND_PLAYER, 0},
        {"self", ROLE_SELF, site->knows & (KIND_BODY | KIND_WORLD), 0},
        {"foe", ROLE_FOE, KIND_FOE, KNOWS_FOE},
        {"attack", ROLE_ATTACK, KIND_ATTACK, KNOWS_ATTACK},
        {"target", ROLE_TARGET, KIND_BODY, KNOWS_TARGET},
        {"event", ROLE_EVENT, KIND_EVENT, KNOWS_EVENT},
    };
    memcpy(roles, all, sizeof all);
}

const char *formula_explain_unknown(const FormulaSite *site, unsigned needs) {
    const unsigned lacking = needs & ~site->knows;
    if (lacking & KNOWS_FOE)
        return site->knows & KNOWS_TARGET
                   ? "this event has no foe; write \"target\" for each foe that an effect finds"
                   : "there is no foe here; use it in a trigger on an event such as hit or kill";
    if (lacking & KNOWS_ATTACK)
        return "there is no attack here; use it in a weapon, or in a trigger on an event such as "
               "hit";
    if (lacking & KNOWS_EVENT) return "there is no event here; use it in a trigger or its effects";
    if (lacking & KNOWS_TARGET) return "there is no target here; use it in an effect, under \"do\"";
    if (lacking & KNOWS_LEVEL) return "this row has no level; name the player's, or use time";
    if (lacking & KNOWS_AGE) return "nothing here has an age; use time, or attack.age in a weapon";
    return NULL;
}

/* Returns the word after `word` in the vocabulary, the first for NULL, and NULL after the last. */
static const Word *next_word(const Vocabulary *vocabulary, const Word *word, bool *in_own) {
    word = word ? word + 1 : vocabulary->shared;
    if (!word->name && !*in_own) {
        *in_own = true;
        word = vocabulary->own;
    }
    return word->name ? word : NULL;
}

static bool stands_alone(const Word *word) {
    return !word->kinds || word->role != ROLE_NONE;
}

static bool find_stat(const FormulaSite *site, const char *name, Instruction *instruction,
                      Suggestion *suggestion) {
    const StructDesc *stats = site->vocabulary->stats;
    for (int i = 0; i < stats->count && field_is_numeric(&stats->fields[i]); i++) {
        const ShortString full = short_string("stat.%s", stats->fields[i].name);
        *instruction = (Instruction){.opcode = OP_STAT, .index = i};
        if (strcmp(name, full.text) == 0) return true;
        suggestion_consider(suggestion, full.text);
        if (strcmp(name, stats->fields[i].name) == 0) suggestion_insist(suggestion, full.text);
    }
    return false;
}

/* Tries every form of one word, and returns the Knowledge bits that the matching one needs, or -1.
 */
static int match_word(const FormulaSite *site, const Word *word, const char *name,
                      Instruction *instruction, Suggestion *suggestion) {
    *instruction =
        (Instruction){.opcode = word->argument == ARGUMENT_NUMBER ? OP_WORD_OF_NUMBER : OP_WORD,
                      .word = word,
                      .role = word->role};
    const bool is_bare = strcmp(name, word->name) == 0;
    if (word->role == ROLE_FOE && !(site->knows & KNOWS_FOE)) instruction->role = ROLE_SELF;
    if (stands_alone(word) && is_bare) return (int)word->needs;
    if (stands_alone(word)) suggestion_consider(suggestion, word->name);
    RoleName roles[ROLE_NAMES];
    list_roles(site, roles);
    for (const RoleName *role = roles; role < roles + ROLE_NAMES; role++) {
        if (!(role->kinds & word->kinds)) continue;
        const ShortString full = short_string("%s.%s", role->name, word->name);
        instruction->role = role->role;
        if (strcmp(name, full.text) == 0) return (int)(word->needs | role->needs);
        (is_bare ? suggestion_insist : suggestion_consider)(suggestion, full.text);
    }
    return -1;
}

/* If the name begins with a role, lists what may follow that. */
static ShortString list_words_of_role(const FormulaSite *site, const char *name) {
    RoleName roles[ROLE_NAMES];
    list_roles(site, roles);
    const ShortString first = short_string("%.*s", (int)strcspn(name, "."), name);
    for (const RoleName *role = roles; role < roles + ROLE_NAMES; role++) {
        if (strcmp(first.text, role->name) != 0) continue;
        ShortString list = short_string("; here \"%s.\" may be followed by", role->name);
        bool in_own = false;
        for (const Word *word = NULL; (word = next_word(site->vocabulary, word, &in_own));)
            if (word->kinds & role->kinds)
                list = short_string("%.230s %.20s,", list.text, word->name);
        list.text[strlen(list.text) - 1] = '\0';
        return list;
    }
    return short_string("; docs/rules.md lists the names, such as time and %s.x",
                        site->vocabulary->player);
}

/* A search that only wants a match has no word, which makes each comparison cheap. */
static int search(const FormulaSite *site, const char *name, Instruction *instruction,
                  Suggestion *suggestion) {
    bool in_own = false;
    for (const Word *word = NULL; (word = next_word(site->vocabulary, word, &in_own));) {
        const char *dot = strchr(name, '.');
        if (!*suggestion->word && strcmp(dot ? dot + 1 : name, word->name) != 0) continue;
        const int needs = match_word(site, word, name, instruction, suggestion);
        if (needs >= 0) return needs;
    }
    return find_stat(site, name, instruction, suggestion) ? 0 : -1;
}

bool formula_find_name(const FormulaSite *site, const char *name, Suggestion suggestion,
                       Instruction *instruction, unsigned *uses, Error *error) {
    const int needs = search(site, name, instruction, &(Suggestion){.word = ""});
    if (needs < 0) {
        search(site, name, instruction, &suggestion);
        return fail(
            error, "unknown name \"%.60s\"%s", name,
            (*suggestion.best ? format_suggestion(&suggestion) : list_words_of_role(site, name))
                .text);
    }
    *uses |= (unsigned)needs;
    const char *reason = formula_explain_unknown(site, (unsigned)needs);
    return !reason || fail(error, "\"%s\" means nothing here: %s", name, reason);
}

static bool can_name(const Field *table, Argument argument) {
    return table->type == FIELD_TABLE &&
           (argument == ARGUMENT_STATUS ? strcmp(table->name, "statuses") == 0
                                        : desc_field(table->desc, "tags") != NULL);
}

static void suggest_rows(const FormulaSite *site, const Field *table, bool qualified,
                         Suggestion *suggestion) {
    for (int row = 0; row < field_rows(table, site->tables).count; row++) {
        const char *id = row_id(field_row(table, site->tables, row));
        suggestion_consider(suggestion,
                            qualified ? short_string("%s.%s", table->name, id).text : id);
    }
}

/* An id with no table is looked for in each table in turn. */
bool formula_find_row(const FormulaSite *site, const char *id, Instruction *instruction,
                      Error *error) {
    const char *dot = strchr(id, '.');
    const ShortString named = short_string("%.*s", dot ? (int)(dot - id) : 0, id);
    const Field *const first = site->desc->fields, *const end = first + site->desc->count;
    const Argument argument = instruction->word->argument;
    const char *const *built_in = site->vocabulary->built_in_statuses;
    for (const Field *table = first; table < end; table++) {
        if (!can_name(table, argument) || (dot && strcmp(table->name, named.text) != 0)) continue;
        const Field reference = {.table = table->name,
                                 .choices = can_name(table, ARGUMENT_STATUS) ? built_in : NULL};
        instruction->table = (int)(table - first);
        instruction->index =
            reference_find(site->desc, site->tables, &reference, dot ? dot + 1 : id);
        if (instruction->index != NO_ROW) return true;
    }
    instruction->index = NO_ROW;
    Suggestion suggestion = {.word = id};
    for (const Field *table = first; error && table < end; table++)
        if (can_name(table, argument)) suggest_rows(site, table, dot, &suggestion);
    for (; *built_in; built_in++) suggestion_consider(&suggestion, *built_in);
    return error && fail(error, "there is no %s \"%.60s\"%s",
                         argument == ARGUMENT_STATUS ? "status" : "row", id,
                         *suggestion.best ? format_suggestion(&suggestion).text
                                          : "; add it to the tables, or name one that exists");
}
