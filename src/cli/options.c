#include "cli/options.h"

#include <string.h>

#include "base/utf8.h"
#include "platform/thread_pool.h"

static bool read_count(const char *value, int max, int *count, Error *error) {
    uint64_t number;
    if (!text_to_uint(value, &number) || number < 1 || number > (uint64_t)max)
        return fail(error, "expected a whole number from 1 to %d", max);
    *count = (int)number;
    return true;
}

static bool read_seconds(const char *value, double *seconds, Error *error) {
    return (text_to_number(value, seconds) && *seconds >= 0 && *seconds <= 1e9) ||
           fail(error, "expected a number of seconds, 0 or more");
}

static bool apply_seed(Request *request, const char *value, Error *error) {
    request->seed_given = true;
    return text_to_uint(value, &request->setup.seed) ||
           fail(error, "expected a whole number from 0 to 18446744073709551615");
}

static bool apply_players(Request *request, const char *value, Error *error) {
    request->players_given = true;
    return read_count(value, MAX_PLAYERS, &request->setup.players, error);
}

static bool apply_foes(Request *request, const char *value, Error *error) {
    return read_count(value, 1000000, &request->foes, error);
}

static bool apply_runs(Request *request, const char *value, Error *error) {
    return read_count(value, 100000, &request->runs, error);
}

static bool apply_threads(Request *request, const char *value, Error *error) {
    return read_count(value, MAX_THREADS, &request->threads, error);
}

static bool apply_seconds(Request *request, const char *value, Error *error) {
    request->seconds_given = true;
    return read_seconds(value, &request->seconds, error);
}

static bool apply_at(Request *request, const char *value, Error *error) {
    return read_seconds(value, &request->at, error);
}

static bool apply_idle_from(Request *request, const char *value, Error *error) {
    request->idle_from_given = true;
    return read_seconds(value, &request->idle_from, error);
}

/* Takes seconds, or minutes and seconds as the game shows them. */
static bool read_moment(const char *value, double *seconds, Error *error) {
    const char *colon = strchr(value, ':');
    uint64_t minutes = 0;
    if ((colon &&
         !text_to_uint(short_string("%.*s", (int)(colon - value), value).text, &minutes)) ||
        minutes > 1000000 || !read_seconds(colon ? colon + 1 : value, seconds, error))
        return fail(error, "expected a time such as 95.5 or 1:35.5");
    *seconds += 60 * (double)minutes;
    return true;
}

static bool apply_from(Request *request, const char *value, Error *error) {
    return read_moment(value, &request->from, error);
}

static bool apply_to(Request *request, const char *value, Error *error) {
    request->to_given = true;
    return read_moment(value, &request->to, error);
}

static bool apply_linger(Request *request, const char *value, Error *error) {
    return read_seconds(value, &request->linger, error);
}

static bool apply_fps(Request *request, const char *value, Error *error) {
    return read_count(value, 240, &request->fps, error);
}

static bool apply_name(Request *request, const char *value, Error *error) {
    request->name = value;
    return (strlen(value) < sizeof(ShortString) &&
            strcmp(printable_copy(request->arena, value), value) == 0) ||
           fail(error, "expected printable UTF-8 text of at most 255 bytes");
}

static bool read_skill(const char *value, Skill *skill, Error *error) {
    for (*skill = 0; *skill < SKILL_COUNT; ++*skill)
        if (text_equal_any_case(SKILLS[*skill].name, value)) return true;
    return fail(error, "expected novice, average or expert");
}

static bool apply_skill(Request *request, const char *value, Error *error) {
    request->skill_given = true;
    return read_skill(value, &request->skill, error);
}

static bool apply_rival(Request *request, const char *value, Error *error) {
    request->rival_given = true;
    return read_skill(value, &request->rival, error);
}

static bool apply_family(Request *request, const char *value, Error *error) {
    char *family = arena_copy_text(request->arena, value);
    text_lower(family);
    request->family = family;
    return *value || fail(error, "expected a tag, such as fire");
}

static bool apply_size(Request *request, const char *value, Error *error) {
    enum { SMALLEST = 160, LARGEST = 8192 };
    const size_t split = strcspn(value, "xX");
    const bool valid =
        value[split] &&
        read_count(short_string("%.*s", (int)split, value).text, LARGEST, &request->width, error) &&
        read_count(value + split + 1, LARGEST, &request->height, error) &&
        min_i(request->width, request->height) >= SMALLEST;
    return valid || fail(error, "expected a size such as 1280x720, each side from %d to %d",
                         SMALLEST, LARGEST);
}

static bool apply_mod(Request *request, const char *value, Error *error) {
    request->mods[request->mod_count++] = (Mod){.path = value};
    return *value || fail(error, "expected the path of a mod");
}

/* A name may stand for several addresses, of which an IPv4 one is preferred. */
static Address preferred(const Addresses *addresses) {
    for (int i = 0; i < addresses->count; i++)
        if (ip_is_v4(addresses->items[i].ip)) return addresses->items[i];
    return addresses->items[0];
}

static bool apply_bind(Request *request, const char *value, Error *error) {
    Addresses found;
    if (!address_resolve(value, 0, &found, error)) return false;
    request->bind.ip = preferred(&found).ip;
    return !found.items[0].port || fail(error, "expected an address alone; --port gives the port");
}

static bool apply_public(Request *request, const char *value, Error *error) {
    Addresses found;
    if (!address_resolve(value, 0, &found, error)) return false;
    request->public_address = preferred(&found);
    return !ip_is_any(request->public_address.ip) || fail(error, "nobody can call that address");
}

static bool apply_late(Request *request, const char *value, Error *error) {
    return read_count(value, MAX_PLAYERS - 2, &request->late, error);
}

static bool apply_port(Request *request, const char *value, Error *error) {
    uint64_t port;
    if (!text_to_uint(value, &port) || port > UINT16_MAX)
        return fail(error, "expected a whole number from 0 to 65535");
    request->bind.port = (uint16_t)port;
    return true;
}

static bool apply_code(Request *request, const char *value, Error *error) {
    return code_from(value, &request->code, error);
}

#define STORED(member) NULL, offsetof(Request, member)

const Option CLI_OPTIONS[] = {
    {"seed", "N", TAKES_RUN, "the run's 64-bit seed", apply_seed, 0},
    {"players", "N", TAKES_RUN, "1 to 4 players", apply_players, 0},
    {"setup", "CODE", TAKES_RUN, "the run that a results screen gave this code for",
     STORED(setup_code)},
    {"record", "FILE", TAKES_RECORD, "write the run's replay there", STORED(record)},
    {"name", "NAME", TAKES_RECORD | TAKES_NAME, "the player's name, which the replay carries",
     apply_name, 0},
    {"ghost", "FILE", TAKES_RIVAL, "race that replay, on its setup", STORED(ghost)},
    {"rival", "LEVEL", TAKES_RIVAL, "race the pilot's ghost: novice, average or expert",
     apply_rival, 0},
    {"pilot", NULL, TAKES_PILOT, "let the autopilot play", STORED(pilot)},
    {"skill", "LEVEL", TAKES_SKILL, "how well the pilot plays: novice, average or expert (default)",
     apply_skill, 0},
    {"family", "TAG", TAKES_SKILL, "the pilot drafts for this build family, such as fire",
     apply_family, 0},
    {"no-prisms", NULL, TAKES_SKILL, "storm: the pilot dashes only to dodge", STORED(no_prisms)},
    {"watch", NULL, TAKES_WATCH,
     "practise: apply each file as it is saved; Tab opens tools and meters", STORED(watch)},
    {"seconds", "N", TAKES_SECONDS, "stop after this much game time (default 3600)", apply_seconds,
     0},
    {"idle", NULL, TAKES_IDLE, "stand still, and take each first offer", STORED(idle)},
    {"idle-from", "SECONDS", TAKES_IDLE, "from then on the pilot stands still, and only drafts",
     apply_idle_from, 0},
    {"bind", "ADDRESS", TAKES_ADDRESS,
     "host on this IPv4 or IPv6 address alone; 127.0.0.1 keeps to this machine", apply_bind, 0},
    {"port", "N", TAKES_ADDRESS, "host on this UDP port (default 47711); 0 takes any free one",
     apply_port, 0},
    {"internet", NULL, TAKES_HOSTING, "ask the router to forward the port, for friends elsewhere",
     STORED(internet)},
    {"public", "ADDRESS", TAKES_HOSTING,
     "put this ADDRESS or ADDRESS:PORT in the invite, if you forward the port yourself",
     apply_public, 0},
    {"late", "N", TAKES_HOSTING,
     "start without N of the players; the pilot holds their seats until they join", apply_late, 0},
    {"code", "CODE", TAKES_ONLINE,
     "what guests need to join without an invite; a host without one makes it up", apply_code, 0},
    {"headless", NULL, TAKES_ONLINE, "play online with no window; without --pilot, stand still",
     STORED(headless)},
    {"inputs", "FILE", TAKES_INPUTS, "play that text input log", STORED(inputs)},
    {"trace", "FILE", TAKES_TRACE, "write every event and trigger there, one JSON object a line",
     STORED(trace)},
    {"runs", "N", TAKES_BALANCE, "how many runs, on seeds that count up (default 40)", apply_runs,
     0},
    {"by", "WHAT", TAKES_BALANCE,
     "play those runs for each skill, family, stage, hero, relic or the like", STORED(by)},
    {"career", NULL, TAKES_BALANCE,
     "play a fresh profile until all is unlocked, or for --runs (default 400)", STORED(career)},
    {"report", "FILE", TAKES_BALANCE, "write an HTML page with charts there", STORED(report)},
    {"foes", "N", TAKES_BENCH, "the size of the crowd", apply_foes, 0},
    {"quality", "LEVEL", TAKES_BENCH, "low, medium, high or auto, for drawing", STORED(quality)},
    {"threads", "N", TAKES_THREADS, "threads for one run's rules; any number gives the same run",
     apply_threads, 0},
    {"replay", "FILE", TAKES_REPLAY, "use the tables inside that replay", STORED(replay)},
    {"changed", NULL, TAKES_CHANGED, "print only what differs from the shipped tables, as a mod",
     STORED(changed)},
    {"out", "FILE", TAKES_OUT, "the file to write", STORED(out)},
    {"screen", "NAME", TAKES_SCREEN, "open that screen; \"list\" prints the names", STORED(screen)},
    {"from", "SECONDS", TAKES_CLIP, "where the clip begins, in game time", apply_from, 0},
    {"to", "SECONDS", TAKES_CLIP, "where it ends (default: the replay's end)", apply_to, 0},
    {"linger", "SECONDS", TAKES_CLIP, "go on this long past the replay's end, as its effects fade",
     apply_linger, 0},
    {"fps", "N", TAKES_CLIP, "the clip's frames a second (default 30)", apply_fps, 0},
    {"no-hud", NULL, TAKES_CLIP, "leave the score and all other text out of the clip",
     STORED(no_hud)},
    {"reduced-flashing", NULL, TAKES_CLIP, "leave bright flashes and blinking out of the clip",
     STORED(reduced_flashing)},
    {"size", "WxH", TAKES_SIZE, "the size of the window or the clip", apply_size, 0},
    {"screenshot", "FILE", TAKES_WINDOW, "save one frame as a PNG, and exit", STORED(screenshot)},
    {"at", "SECONDS", TAKES_WINDOW, "first run to this moment, at full speed", apply_at, 0},
    {"language", "CODE", TAKES_LANGUAGE, "en, de, es, ru, zh, or a mod's lang/CODE.json",
     STORED(language)},
    {"mod", "PATH", TAKES_MODS, "apply a mod; repeat it for more, in order", apply_mod, 0},
    {"json", NULL, TAKES_JSON, "print the result as one line of JSON", STORED(json)},
    {"user-dir", "DIR", TAKEN_BY_ALL, "the folder for the player's own files", STORED(user_dir)},
    {"help", NULL, TAKEN_BY_ALL, "print this help", STORED(help)},
    {"version", NULL, TAKEN_BY_ALL, "print the version", STORED(version)},
    {0},
};
