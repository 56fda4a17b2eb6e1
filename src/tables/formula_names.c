#include "tables/formula_names.h"

#include <string.h>

#include "base/bytes.h"
#include "base/suggestion.h"
#include "tables/synonyms.h"

/* What may stand before the dot in a name. */
typedef struct Prefix {
    const char *name;
    Role role;
    unsigned kinds, needs;
} Prefix;

enum { PREFIX_COUNT = 9, MAX_MEMBERS = 200 };

typedef struct Prefixes {
    Prefix of[PREFIX_COUNT];
} Prefixes;

/* What may follow one prefix. */
typedef struct Members {
    const char *names[MAX_MEMBERS];
    int count;
} Members;

/* The first is for the names that have no dot. A suggestion prefers the earlier ones. */
static Prefixes prefixes_at(const FormulaSite *site) {
    return (Prefixes){{
        {"", ROLE_NONE, 0, 0},
        {site->vocabulary->player, ROLE_PLAYER, KIND_PLAYER, 0},
        {"hero", ROLE_PLAYER, KIND_PLAYER, 0},
        {"foe", ROLE_FOE, KIND_FOE, KNOWS_FOE},
        {"attack", ROLE_ATTACK, KIND_ATTACK, KNOWS_ATTACK},
        {"event", ROLE_EVENT, KIND_EVENT, KNOWS_EVENT},
        {"target", ROLE_TARGET, KIND_BODY, KNOWS_TARGET},
        {"self", ROLE_SELF, site->knows & (KIND_BODY | KIND_WORLD), 0},
        {"stat", ROLE_NONE, 0, 0},
    }};
}

static const Prefix *find_prefix(const Prefixes *prefixes, const char *name) {
    for (int i = 0; i < PREFIX_COUNT; i++)
        if (strcmp(prefixes->of[i].name, name) == 0) return &prefixes->of[i];
    return NULL;
}

static bool is_stat(const Prefix *prefix) {
    return strcmp(prefix->name, "stat") == 0;
}

/* Returns the text before the first dot, or "" if there is no dot. */
static ShortString before_dot(const char *name) {
    const char *dot = strchr(name, '.');
    return short_string("%.*s", dot ? (int)(dot - name) : 0, name);
}

static const char *after_dot(const char *name) {
    const char *dot = strchr(name, '.');
    return dot ? dot + 1 : name;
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
    if (lacking & KNOWS_ALONG) return "there is no spine here; use it in a ribbon's x, y or width";
    if (lacking & KNOWS_EVENT) return "there is no event here; use it in a trigger or its effects";
    if (lacking & KNOWS_TARGET) return "there is no target here; use it in an effect, under \"do\"";
    if (lacking & KNOWS_LEVEL) return "this row has no level; use hero.level or time";
    if (lacking & KNOWS_AGE) return "nothing here has an age; use time, or attack.age in a weapon";
    return NULL;
}

/* Steps through the shared words and then the game's own. Start with no word and `in_own` false.
 * Returns NULL after the last. */
static const Word *next_word(const Vocabulary *vocabulary, const Word *word, bool *in_own) {
    word = word ? word + 1 : vocabulary->shared;
    if (!word->name && !*in_own) {
        *in_own = true;
        word = vocabulary->own;
    }
    return word->name ? word : NULL;
}

/* Returns the role that a word describes when it stands alone. */
static Role usual_role(const FormulaSite *site, const Word *word) {
    return word->role == ROLE_FOE_OR_SELF && !(site->knows & KNOWS_FOE) ? ROLE_SELF : word->role;
}

/* A word that would describe self cannot stand alone where self is the wrong kind of thing. */
static bool can_follow(const FormulaSite *site, const Prefix *prefix, const Word *word) {
    if (*prefix->name) return prefix->kinds & word->kinds;
    const Role role = usual_role(site, word);
    if (role == ROLE_SELF) return site->knows & word->kinds;
    return role != ROLE_NONE || !word->kinds;
}

static int count_stats(const FormulaSite *site) {
    const StructDesc *stats = site->vocabulary->stats;
    int count = 0;
    while (count < stats->count && field_is_numeric(&stats->fields[count])) count++;
    return count;
}

bool formula_find_name(const FormulaSite *site, const char *name, Instruction *instruction,
                       unsigned *needs) {
    const Prefixes prefixes = prefixes_at(site);
    const Prefix *prefix = find_prefix(&prefixes, before_dot(name).text);
    const char *member = after_dot(name);
    if (!prefix) return false;
    *needs = prefix->needs;
    for (int i = is_stat(prefix) ? count_stats(site) : 0; i-- > 0;) {
        if (strcmp(member, site->vocabulary->stats->fields[i].name) != 0) continue;
        *instruction = (Instruction){.opcode = OP_STAT, .index = i};
        return true;
    }
    bool in_own = false;
    for (const Word *word = NULL; (word = next_word(site->vocabulary, word, &in_own));) {
        if (strcmp(member, word->name) != 0 || !can_follow(site, prefix, word)) continue;
        *instruction =
            (Instruction){.opcode = word->argument == ARGUMENT_NUMBER ? OP_WORD_OF_NUMBER : OP_WORD,
                          .word = word,
                          .role = *prefix->name ? prefix->role : usual_role(site, word)};
        *needs |= word->needs;
        return true;
    }
    return false;
}

static void add_member(Members *members, const char *name) {
    if (members->count < MAX_MEMBERS) members->names[members->count++] = name;
}

static Members members_of(const FormulaSite *site, const Prefix *prefix,
                          const char *const *built_in) {
    Members members = {0};
    for (; !*prefix->name && *built_in; built_in++) add_member(&members, *built_in);
    for (int i = 0, stats = is_stat(prefix) ? count_stats(site) : 0; i < stats; i++)
        add_member(&members, site->vocabulary->stats->fields[i].name);
    bool in_own = false;
    for (const Word *word = NULL; (word = next_word(site->vocabulary, word, &in_own));)
        if (can_follow(site, prefix, word)) add_member(&members, word->name);
    return members;
}

/* Returns the prefix that the writer of the name had in mind, or NULL if there is none. */
static const Prefix *guess_prefix(const Prefixes *prefixes, const char *name) {
    const ShortString first = short_string("%.*s", (int)strcspn(name, "."), name);
    const Prefix *written = find_prefix(prefixes, first.text);
    if (written) return written;
    Guess guess = {.closest.word = first.text};
    for (int i = 1; i < PREFIX_COUNT; i++) guess_consider(&guess, prefixes->of[i].name);
    const Suggestion closest = guess.closest;
    if (!*closest.best || (closest.distance > 0 && !strchr(name, '.'))) return NULL;
    const Prefix *prefix = find_prefix(prefixes, closest.best);
    return prefix->role == ROLE_PLAYER ? &prefixes->of[1] : prefix;
}

/* Returns the name that is closest to the last part of `name`, or "". If the writer `meant` a
 * prefix, it keeps to that, except that a stat or a lone word may be mistaken for the player's. */
static ShortString closest_name(const FormulaSite *site, const Prefixes *prefixes,
                                const Prefix *meant, const char *name,
                                const char *const *built_in) {
    const char *dot = strrchr(name, '.'), *word = dot ? dot + 1 : name;
    ShortString best = {{0}};
    int lowest_cost = 0;
    for (const Prefix *prefix = prefixes->of; prefix < prefixes->of + PREFIX_COUNT; prefix++) {
        const bool is_other = meant && prefix != meant;
        if (is_other && (meant->role != ROLE_PLAYER || prefix->role != ROLE_NONE)) continue;
        const Members members = members_of(site, prefix, built_in);
        Guess guess = {.closest.word = word};
        for (int i = 0; i < members.count; i++) guess_consider(&guess, members.names[i]);
        const Suggestion closest = guess.closest;
        /* A word that is half wrong is not a slip of the finger. */
        if (!*closest.best || 2 * closest.distance >= (int)strlen(word)) continue;
        /* Spelling counts most, then not being a synonym, and then suiting the prefix and place. */
        const int cost = 4 * closest.distance + (guess.synonym ? 2 : 0) +
                         (is_other || (prefix->needs & ~site->knows));
        if (*best.text && cost >= lowest_cost) continue;
        best = short_string("%s%s%s", prefix->name, *prefix->name ? "." : "", closest.best);
        lowest_cost = cost;
    }
    return best;
}

/* Returns "hero.health" for "hero_health", or "" if a dot does not mend the name. */
static ShortString with_dot_for_underscore(const FormulaSite *site, const char *name) {
    ShortString dotted = short_string("%s", name);
    char *underscore = strchr(dotted.text, '_');
    if (underscore && underscore > dotted.text) *underscore = '.';
    Instruction unused;
    unsigned needs;
    return formula_find_name(site, dotted.text, &unused, &needs) ? dotted : (ShortString){{0}};
}

bool formula_refuse_name(const FormulaSite *site, const char *name, const char *const *built_in,
                         Error *error) {
    const Prefixes prefixes = prefixes_at(site);
    const Prefix *meant = guess_prefix(&prefixes, name);
    ShortString best = with_dot_for_underscore(site, name);
    if (!*best.text) best = closest_name(site, &prefixes, meant, name, built_in);
    if (*best.text)
        return fail(error, "unknown name \"%.60s\"; did you mean \"%s\"?", name, best.text);
    if (!meant)
        return fail(error,
                    "unknown name \"%.60s\"; docs/rules.md lists the names, such as time and "
                    "%s.health",
                    name, site->vocabulary->player);
    const Members members = members_of(site, meant, built_in);
    Bytes list = {0};
    for (int i = 0; i < members.count; i++)
        bytes_print(&list, "%s%s", i ? ", " : "", members.names[i]);
    fail(error, "unknown name \"%.60s\"; here \"%s.\" may be followed by %s", name, meant->name,
         members.count ? bytes_as_text(&list) : "nothing");
    bytes_release(&list);
    return false;
}

static bool can_name(const Field *table, Argument argument) {
    return table->type == FIELD_TABLE &&
           (argument == ARGUMENT_STATUS ? strcmp(table->name, "statuses") == 0
                                        : desc_field(table->desc, "tags") != NULL);
}

/* The suggestion has a table's name in front if the id had one. A row with the very id, in another
 * table than the one named, is the best. A large table is searched only near the id, since a mod
 * with thousands of rows and of wrong ids would otherwise take minutes to load. */
static void suggest_rows(const FormulaSite *site, const Field *table, Suggestion *suggestion) {
    enum { LARGE_TABLE = 200, NEIGHBOURS = 8 };
    const bool is_qualified = strchr(suggestion->word, '.');
    const char *wanted = after_dot(suggestion->word);
    const int count = field_rows(table, site->tables).count;
    const int place = field_row_at_or_after(table, site->tables, wanted);
    const int reach = count > LARGE_TABLE ? NEIGHBOURS : count;
    for (int row = max_i(place - reach, 0); row < min_i(place + reach, count); row++) {
        const char *id = row_id(field_row(table, site->tables, row));
        if (!is_qualified)
            suggestion_consider(suggestion, id);
        else if (strcmp(id, wanted) == 0)
            suggestion_insist(suggestion, short_string("%s.%s", table->name, id).text);
        else
            suggestion_consider(suggestion, short_string("%s.%s", table->name, id).text);
    }
}

static bool refuse_row(const FormulaSite *site, const char *id, Argument argument, Error *error) {
    Suggestion suggestion = {.word = id};
    for (int i = 0; i < site->desc->count; i++)
        if (can_name(&site->desc->fields[i], argument))
            suggest_rows(site, &site->desc->fields[i], &suggestion);
    for (const char *const *status = site->vocabulary->built_in_statuses; *status; status++)
        suggestion_consider(&suggestion, *status);
    return fail(error, "there is no %s \"%.60s\"%s", argument == ARGUMENT_STATUS ? "status" : "row",
                id,
                *suggestion.best ? format_suggestion(&suggestion).text
                                 : "; add it to the tables, or name one that exists");
}

/* An id with no table is looked for in each table in turn. */
bool formula_find_row(const FormulaSite *site, const char *id, Instruction *instruction,
                      Error *error) {
    const Argument argument = instruction->word->argument;
    const ShortString named = before_dot(id);
    for (int i = 0; i < site->desc->count; i++) {
        const Field *table = &site->desc->fields[i];
        if (!can_name(table, argument)) continue;
        if (strchr(id, '.') && strcmp(table->name, named.text) != 0) continue;
        const Field reference = {.table = table->name,
                                 .choices = can_name(table, ARGUMENT_STATUS)
                                                ? site->vocabulary->built_in_statuses
                                                : NULL};
        instruction->table = i;
        instruction->index = reference_find(site->desc, site->tables, &reference, after_dot(id));
        if (instruction->index != NO_ROW) return true;
    }
    instruction->index = NO_ROW;
    return error && refuse_row(site, id, argument, error);
}
