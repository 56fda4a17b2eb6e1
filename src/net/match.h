/* One machine's part in an online run, from the lobby to the last tick. The host has seat 0, and
 * each guest talks to the host alone. A match knows time only as it is told, and never waits.
 *
 * The host makes an *offer*: the opening of a replay, which holds a setup and its tables. Once the
 * final one has arrived, each side starts a drive from it and calls match_play. */
#pragma once

#include "driver/tick_accumulator.h"
#include "net/packet.h"

/* The other end of one connection. Times are the match's. */
typedef struct Peer {
    bool present;
    bool playing; /* Inputs have come from it. */
    Address address;
    uint64_t token, join_request; /* The second is the guest's own number, which it knocked with. */
    int64_t heard_at, holding_up_since;
    int wanted_chunk; /* or NO_CHUNK */

    int64_t head, has[MAX_PLAYERS];
    float lead; /* ours over it, in ticks */
    int its_lead;
    Checksum checksum;
} Peer;

enum { NO_CHUNK = -1 };

typedef struct Match {
    /* For the caller to read. */
    bool hosts;
    Code code;
    Address address; /* The host's. */
    LobbyState lobby;
    Replay *config; /* NULL until one has arrived. */
    DisconnectReason disconnect;
    Error why;          /* Once it has parted: for the player, or empty if all went well. */
    unsigned piloted;   /* Seats that a pilot flies, a bit each. */
    Rollback *rollback; /* NULL until match_play. */
    TickAccumulator accumulator;
    int64_t frames, stalls; /* Of play; and those in which a tick was due and had to wait. */

    /* For the caller to set. */
    int choice;
    GameTime until;             /* It stops there. The host's goes for all. */
    bool patient;               /* A guest knocks until it is answered. */
    int64_t (*stopwatch)(void); /* Times the ticks, in nanoseconds; or NULL. */

    Link *link; /* NULL once it has parted. */
    int64_t now, sent_at, send_due;
    Bytes datagram;
    Peer peers[MAX_PLAYERS]; /* by seat */
    Bytes config_bytes;
    float nanoseconds_a_step;
    int64_t finished_at;

    JoinRateLimiter limiter; /* The host's own... */
    int answers_left;        /* ...and for strangers, until it next sends. */

    const Game *const *games; /* A guest's own... */
    int game_count;
    uint32_t config_read;
    bool has_chunk[CONFIG_MAX_CHUNKS];
    bool turned_away; /* ...which was told to wait before knocking again. */
} Match;

/* Both take over the link. */
Match *match_host(Link *link, Code code, int seats);
Match *match_join(Link *link, Address host, Code code, const Game *const *games, int game_count);
/* Tells the others, if it has not parted yet. The drive must outlive it. Takes NULL too. */
void match_destroy(Match *match);

/* The host's. With `final`, the run begins with whoever is in, and the setup is for that many. */
bool match_configure(Match *match, const Game *game, Tables tables, const Setup *setup, bool final,
                     Error *error);
/* Whether the final offer is here, and match_play has yet to be called. */
bool match_is_ready(const Match *match);
/* Takes a new drive of the offer's tables and setup, and keeps the kind of its own seat. */
void match_play(Match *match, Drive *drive);

/* Call it each frame. It receives, runs the ticks that are due, and sends. */
void match_advance(Match *match, int64_t nanoseconds);
void match_leave(Match *match);

/* Whether no more ticks will come. The match may go on a moment, for the others' sake. */
bool match_is_over(const Match *match);
/* Whether the run is standing still for want of another's inputs. */
bool match_is_held_up(const Match *match);
