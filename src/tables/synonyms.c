#include "tables/synonyms.h"

#include <stdio.h>
#include <string.h>

typedef struct Synonym {
    const char *theirs; /* Words of other games and languages, with a space between each two. */
    const char *ours;
    const char *effect; /* If it is set, the words mean ours only in a field of such an effect. */
    const char *advice;
} Synonym;

/* A word may be listed several times. The first entry whose `ours` is valid in that place wins. */
static const Synonym SYNONYMS[] = {
    /* These depend on the kind of effect. */
    {.theirs = "name id key", .ours = "counter", .effect = "counter"},
    {.theirs = "name id", .ours = "status", .effect = "status"},
    {.theirs = "name id", .ours = "foe", .effect = "spawn"},
    {.theirs = "into", .ours = "foe", .effect = "transform"},
    {.theirs = "damage", .ours = "amount", .effect = "damage"},
    {.theirs = "heal health", .ours = "amount", .effect = "heal"},
    {.theirs = "damage", .ours = "strength", .effect = "status"},
    {.theirs = "damage", .ours = "strength", .effect = "fire"},

    /* These are bodies and tables. Each game has its own word for a player and for a weapon. */
    {.theirs = "player ship character", .ours = "hero"},
    {.theirs = "player hero character", .ours = "ship"},
    {.theirs = "ships characters", .ours = "heroes"},
    {.theirs = "heroes characters", .ours = "ships"},
    {.theirs = "player players hero heroes ship ships ally allies", .ours = "party"},
    {.theirs = "enemy monster mob", .ours = "foe"},
    {.theirs = "enemy enemies monsters mobs", .ours = "foes"},
    {.theirs = "weapon", .ours = "gun"},
    {.theirs = "gun", .ours = "weapon"},
    {.theirs = "weapons", .ours = "guns"},
    {.theirs = "guns", .ours = "weapons"},
    {.theirs = "weapon gun shoot", .ours = "fire"},
    {.theirs = "weapon gun bullet projectile shot", .ours = "attack"},
    {.theirs = "bullets projectiles shots", .ours = "attacks"},
    {.theirs = "this", .ours = "self"},

    /* These are fields. */
    {.theirs = "filter condition when where", .ours = "if"},
    {.theirs = "event trigger", .ours = "on"},
    {.theirs = "effect effects action actions then", .ours = "do"},
    {.theirs = "type kind action do", .ours = "effect"},
    {.theirs = "target targets", .ours = "to"},
    {.theirs = "duration lifetime time", .ours = "seconds"},
    {.theirs = "seconds lifetime", .ours = "duration"},
    {.theirs = "interval period", .ours = "every"},
    {.theirs = "every period tick", .ours = "interval"},
    {.theirs = "probability", .ours = "chance"},
    {.theirs = "spreads spreading contagion", .ours = "spread"},
    {.theirs = "max_stacks max_stack max", .ours = "stacks"},
    {.theirs = "stacks add value count number", .ours = "amount"},
    {.theirs = "max_targets", .ours = "limit"},
    {.theirs = "range size", .ours = "radius"},
    {.theirs = "radius", .ours = "size"},
    {.theirs = "message", .ours = "text"},

    /* These are effects and events. */
    {.theirs = "pull attract", .ours = "push", .advice = "A negative \"amount\" pulls."},
    {.theirs = "knockback", .ours = "push"},
    {.theirs = "summon", .ours = "spawn"},
    {.theirs = "give", .ours = "grant"},
    {.theirs = "zone", .ours = "field"},
    {.theirs = "burn slow freeze stun poison",
     .ours = "status",
     .advice = "Name the status in a field \"status\" beside it."},
    {.theirs = "tick interval", .ours = "timer"},
    {.theirs = "damaged", .ours = "hurt"},
    {.theirs = "crit", .ours = "critical"},

    /* These are numbers and functions. */
    {.theirs = "stats", .ours = "stat"},
    {.theirs = "hp", .ours = "health"},
    {.theirs = "max_hp maxhp", .ours = "max_health"},
    {.theirs = "max_hp maxhp max_health", .ours = "health"},
    {.theirs = "gold money", .ours = "coins"},
    {.theirs = "gold money coins", .ours = "score"},
    {.theirs = "lvl", .ours = "level"},
    {.theirs = "dmg", .ours = "damage"},
    {.theirs = "damage dmg", .ours = "might"},
    {.theirs = "dist", .ours = "distance"},
    {.theirs = "is_boss", .ours = "boss"},
    {.theirs = "is_elite", .ours = "elite"},
    {.theirs = "is_moving", .ours = "moving"},
    {.theirs = "t", .ours = "time"},
    {.theirs = "rand", .ours = "random"},
    {.theirs = "ln", .ours = "log"},
    {.theirs = "int", .ours = "floor"},
    {.theirs = "atan2", .ours = "angle"},
};

static const Synonym *find_synonym(const Guess *guess, const char *ours) {
    for (const Synonym *entry = SYNONYMS; entry < SYNONYMS + COUNT_OF(SYNONYMS); entry++)
        if (strcmp(entry->ours, ours) == 0 && text_is_among(guess->closest.word, entry->theirs) &&
            (!entry->effect ||
             (guess->effect && text_equal_any_case(entry->effect, guess->effect))))
            return entry;
    return NULL;
}

/* The word itself is better than a synonym, and a synonym is better than a word that is close. */
void guess_consider(Guess *guess, const char *candidate) {
    Suggestion *closest = &guess->closest;
    if (strcmp(closest->best, closest->word) == 0) return;
    const bool is_same = strcmp(candidate, closest->word) == 0;
    const Synonym *synonym = is_same ? NULL : find_synonym(guess, candidate);
    if (is_same || (synonym && (!guess->synonym || synonym < guess->synonym))) {
        guess->synonym = synonym;
        snprintf(closest->best, sizeof closest->best, "%s", candidate);
        closest->distance = 0;
    } else {
        suggestion_consider(closest, candidate);
    }
}

ShortString format_guess(const Guess *guess) {
    const char *advice = guess->synonym ? guess->synonym->advice : NULL;
    const ShortString question = format_suggestion(&guess->closest);
    return advice ? short_string("%.100s %s", question.text, advice) : question;
}
