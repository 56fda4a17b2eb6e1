#include "content/relations.h"

#include <string.h>

#include "base/suggestion.h"
#include "base/version.h"
#include "platform/paths.h"
#include "tables/version_range.h"

/* An id may hold any character, so the whole entry may be one, with no range. */
static bool is_named_in_full(const Relation *relation, const LoadedMod *mod) {
    return strcmp(mod->manifest.id, relation->text) == 0;
}

static bool is_named(const Relation *relation, const LoadedMod *mod) {
    return is_named_in_full(relation, mod) || strcmp(mod->manifest.id, relation->id) == 0 ||
           strcmp(mod->alias, relation->id) == 0;
}

const LoadedMod *relation_target(ModList list, const Relation *relation) {
    const LoadedMod *found = NULL;
    int best = 0;
    for (const LoadedMod *mod = list.mods; mod < list.mods + list.count; mod++) {
        if (!is_named(relation, mod)) continue;
        /* An active mod beats a refused one, which beats a disabled or superseded one. */
        const int rank =
            1 + 4 * mod_is_active(mod) + 2 * mod_is_refused(mod) + is_named_in_full(relation, mod);
        if (rank > best) found = mod, best = rank;
    }
    return found;
}

bool relation_admits(const Relation *relation, const LoadedMod *target) {
    const char *version = target->manifest.version;
    return !*relation->range || is_named_in_full(relation, target) ||
           (version_is_comparable(version) && version_fit(version, relation->range) == RANGE_FITS);
}

/* Mods that take their ids from their files may share one by chance, as every mod.json does. */
static bool are_one_mod(const LoadedMod *a, const LoadedMod *b) {
    return strcmp(a->alias, b->alias) == 0 &&
           (a->states_id || b->states_id || strcmp(a->manifest.id, b->manifest.id) != 0 ||
            (a->states_name && strcmp(a->manifest.name, b->manifest.name) == 0));
}

void mod_check_duplicates(LoadedMod *mod, ModList list, Problems *problems) {
    const Place place = {mod->request.path, 0, 0};
    const LoadedMod *newest = mod, *twin = NULL;
    for (const LoadedMod *other = list.mods; other < list.mods + list.count; other++) {
        if (other == mod || !mod_is_active(other) || !are_one_mod(mod, other)) continue;
        const char *version = other->manifest.version;
        const bool comparable =
            version_is_comparable(version) && version_is_comparable(mod->manifest.version);
        if (comparable && version_compare(version, newest->manifest.version) > 0) newest = other;
        if (other > mod && (!comparable || version_compare(version, mod->manifest.version) == 0))
            twin = other;
    }
    if (newest != mod) {
        mod->state = MOD_SUPERSEDED;
        problems_warn(
            problems, place,
            "version %.40s of \"%.60s\" is not loaded, since %s is the newer version %.40s",
            mod->manifest.version, mod->alias, newest->request.path, newest->manifest.version);
    } else if (twin) {
        problems_warn(problems, place,
                      "%s is also the mod \"%.60s\", and neither states a newer version, so "
                      "both are loaded and that one wins; remove one",
                      twin->request.path, mod->alias);
    }
}

/* Returns why a required mod will not do, or "" if it will. */
static ShortString explain_unmet(ModList list, const Relation *relation, const LoadedMod *target) {
    Suggestion suggestion = {.word = relation->id};
    for (int i = 0; !target && i < list.count; i++)
        suggestion_consider(&suggestion, list.mods[i].manifest.id);
    if (!target) return short_string("is missing%s", format_suggestion(&suggestion).text);
    if (target->state != MOD_LOADED)
        return short_string("%s", target->state == MOD_WAITING
                                      ? "in turn requires this one: a cycle"
                                  : target->state == MOD_DISABLED   ? "is disabled"
                                  : target->state == MOD_SUPERSEDED ? "gave way to a newer version"
                                                                    : "has errors");
    if (relation_admits(relation, target)) return (ShortString){{0}};
    return version_is_comparable(target->manifest.version)
               ? short_string("is version %.40s, and this one needs %.60s",
                              target->manifest.version, relation->range)
               : short_string("states no version number, and this one needs %.60s",
                              relation->range);
}

static void report_bad_range(LoadedMod *mod, Place place, const char *key, const char *text,
                             Problems *problems) {
    problems_error(problems, place,
                   "%s: cannot read the versions in \"%.60s\"; write them as in "
                   "\">= 1.2\" or \">= 1.2, < 2\"",
                   key, text);
    mod->state = MOD_BROKEN;
}

/* Whether the entry is the mod's title, its file's name, or its id followed by a version or a list
 * in a form that is not understood, as in "core 2.0", "core@2" and "core, other". */
static bool is_miswritten_name(const Relation *relation, const LoadedMod *mod) {
    if (text_equal_any_case(relation->id, mod->manifest.name) ||
        text_equal_any_case(relation->id, path_file_name(mod->request.path).text))
        return true;
    const size_t length = strlen(mod->alias);
    if (strncmp(relation->id, mod->alias, length) != 0) return false;
    const char *rest = relation->id + length;
    return strspn(rest, "@,:(") > 0 ||
           (*rest == ' ' && (version_is_comparable(rest) || strspn(rest + 1, "@(") > 0));
}

static void warn_if_miswritten(const LoadedMod *mod, const Relation *relation, ModList list,
                               Problems *problems) {
    for (const LoadedMod *other = list.mods; other < list.mods + list.count; other++) {
        if (other == mod || !is_miswritten_name(relation, other)) continue;
        problems_warn(problems, relation->place,
                      "%s: \"%.60s\" names no mod that is here; did you mean \"%.60s\", or a range "
                      "such as \"%.60s >= 1.2\"?",
                      relation_key(relation->kind), relation->text, other->alias, other->alias);
        return;
    }
}

static void check_relation(LoadedMod *mod, const Relation *relation, ModList list,
                           Problems *problems) {
    const LoadedMod *target = relation_target(list, relation);
    const bool is_meant = target && target != mod && relation_admits(relation, target);
    if (!target) warn_if_miswritten(mod, relation, list, problems);
    if (!(target && is_named_in_full(relation, target)) &&
        version_fit("0", relation->range) == RANGE_MALFORMED) {
        report_bad_range(mod, relation->place, relation_key(relation->kind), relation->text,
                         problems);
    } else if (relation->kind == RELATION_REQUIRES) {
        const ShortString cause = explain_unmet(list, relation, target);
        if (!*cause.text) return;
        problems_error(problems, relation->place, "requires: the mod \"%.60s\" %s", relation->id,
                       cause.text);
        mod->state = MOD_UNMET;
    } else if (relation->kind == RELATION_AFTER && is_meant && target->state == MOD_WAITING) {
        problems_warn(problems, relation->place,
                      "after: this is ignored, since \"%.60s\" must in turn load after this one",
                      relation->id);
    }
}

void mod_check_game_version(LoadedMod *mod, Problems *problems) {
    const char *range = mod->manifest.game_version;
    const Place place = mod->manifest.game_version_place;
    switch (version_fit(TIDESTORM_VERSION, range)) {
    case RANGE_FITS: break;
    case RANGE_MALFORMED: report_bad_range(mod, place, "game_version", range, problems); break;
    case RANGE_TOO_OLD:
        problems_error(
            problems, place,
            "game_version: this mod needs Tidestorm %.60s, and this is " TIDESTORM_VERSION
            "; update the game",
            range);
        mod->state = MOD_UNMET;
        break;
    case RANGE_TOO_NEW:
        problems_warn(
            problems, place,
            "game_version: this mod is for Tidestorm %.60s, and this is " TIDESTORM_VERSION
            "; it is loaded, since later versions keep mods working",
            range);
        break;
    }
}

/* Returns the entry by which `owner` rules out `other`, or NULL. */
static const Relation *find_conflict(const LoadedMod *owner, const LoadedMod *other) {
    const Manifest *manifest = &owner->manifest;
    for (const Relation *next = manifest->relations;
         next < manifest->relations + manifest->relation_count; next++)
        if (next->kind == RELATION_CONFLICTS && is_named(next, other) &&
            relation_admits(next, other))
            return next;
    return NULL;
}

/* Whichever of two mods declares their conflict, the one that would load later is refused. */
static void check_conflicts(LoadedMod *mod, ModList list, Problems *problems) {
    for (const LoadedMod *other = list.mods; other < list.mods + list.count; other++) {
        if (other->state != MOD_LOADED) continue;
        const Relation *conflict = find_conflict(mod, other);
        if (!conflict) conflict = find_conflict(other, mod);
        if (!conflict) continue;
        problems_error(problems, conflict->place,
                       "conflicts: \"%.60s\" cannot be loaded together with "
                       "\"%.60s\", which came first; switch one off",
                       mod->manifest.id, other->manifest.id);
        mod->state = MOD_IN_CONFLICT;
    }
}

void mod_check_relations(LoadedMod *mod, ModList list, Problems *problems) {
    for (int i = 0;
         i < mod->manifest.relation_count && (problems_want_detail(problems) || !problems->errors);
         i++)
        check_relation(mod, &mod->manifest.relations[i], list, problems);
    check_conflicts(mod, list, problems);
}
