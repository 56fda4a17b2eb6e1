/* Versions of the rules. A replay holds only inputs, so it must be simulated by the rules that
 * recorded it. Every run therefore has a rules version, and a change that would alter an old run
 * applies only from the version listed here:
 *
 *     if (run->rules_version >= RULES_SOME_CHANGE) the_new_way(); else the_old_way();
 *
 * CONTRIBUTING.md says when a change needs this. */
#pragma once

/* New runs use the latest. */
enum { RULES_VERSION_FIRST = 1, RULES_VERSION_LATEST = 2 };

/* Every gated change, with the version that introduced it and what the rules did before. */
enum {
    /* A rescued hero's weapons start afresh. Before, they fired every shot missed while the hero
     * was down, all in one tick. */
    RULES_RESET_CLOCKS_ON_RESCUE = 2,
    /* Every trigger of a hero's hand runs. Before, only the first 32 did. */
    RULES_ALL_TRIGGERS_RUN = 2,
    /* A weapon's hit, kill and expiry triggers respond to that weapon's attacks, whatever fired it.
     * Before, a weapon fired by another weapon ran no triggers, and its parent's triggers responded
     * instead. */
    RULES_ATTACKS_HAVE_OWN_TRIGGERS = 2,
    /* A hero's or charm's expiry trigger ignores attacks that were fired by hero or charm triggers.
     * Before, it responded to the expiry of its own attack, and fired it again for ever. */
    RULES_EXPIRY_IGNORES_TRIGGERED_ATTACKS = 2,
    /* Contact, bombs and gates get a fresh search budget. Before, weapons could spend all of it,
     * and then nothing could touch a player. */
    RULES_CONTACT_HAS_OWN_SEARCH_BUDGET = 2,
    /* When the pickup pool is full, only a limited number of drops per step search it for room.
     * Before, every drop did, so a tick's cost grew with kills times pickups. */
    RULES_BOUNDED_DROP_SEARCHES = 2,
    /* A summoned foe's phases and health bar go by its health after the summons' toughness. Before,
     * they went by its health without that, so a frail summons began in its last phase. */
    RULES_SUMMONS_COUNT_TOUGHNESS = 2,
    /* A landmark's reach grows with the stage's zoom, as its sprite does. Before, a hero in a wide
     * view could stand on the sprite without taking it. */
    RULES_LANDMARK_REACH_FOLLOWS_ZOOM = 2,
    /* Several earned evolutions of one weapon are offered as a choice. Before, only the first by id
     * was offered. */
    RULES_EVOLUTIONS_ARE_A_CHOICE = 2,
    /* Ember Tide's state hash adds up a hash for each foe, so threads can share the work. Before,
     * it passed through the foes one after another. */
    RULES_FOE_HASHES_ARE_ADDED = 2,
    /* Ember Tide remembers up to 16 hits for each foe that the stage allows. Before, it remembered
     * one, which many weapons in a dense crowd could exceed. */
    RULES_MORE_HIT_COOLDOWNS = 2,
    /* Looking through a foe's remembered hits, and putting the foes on a bolt's path in order,
     * spend the search budget. Before, they were free, so a step could take a thousand times as
     * long as that budget meant. */
    RULES_SIFTING_IS_WORK = 2,
    /* A boss that is out of view crosses obstacles. Before, one could hold it there for as long as
     * the party stood still. */
    RULES_UNSEEN_BOSSES_CROSS_OBSTACLES = 2,
    /* Each of Prism Storm's batches has its own random stream, so a seed sends every player the
     * same foes. Before, all shared one stream, which the ships' positions also moved on. */
    RULES_BATCHES_HAVE_OWN_STREAMS = 2,
    /* A seeker goes round a zone that lies between it and the ship. Before, it stuck there. */
    RULES_SEEKERS_GO_ROUND_ZONES = 2,
    /* A wanderer bounces off the foes that it bumps into. Before, it pressed on, and wanderers
     * jammed together in heaps. */
    RULES_WANDERERS_BOUNCE_APART = 2,
};

/* The release of Tidestorm that introduced a rules version, which is how players know it. */
static inline const char *rules_version_release(int rules_version) {
    static const char *const RELEASES[RULES_VERSION_LATEST] = {"1.0", "1.1"};
    return RELEASES[rules_version - RULES_VERSION_FIRST];
}
