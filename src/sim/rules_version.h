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

/* The release of Tidestorm that introduced a rules version, which is how players know it. */
static inline const char *rules_version_release(int rules_version) {
    static const char *const RELEASES[RULES_VERSION_LATEST] = {"1.0", "1.1"};
    return RELEASES[rules_version - RULES_VERSION_FIRST];
}
