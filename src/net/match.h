/* One machine's side of an online run, from the lobby to the last tick. The host has seat 0, and
 * each guest talks only to the host. A match never blocks, and its time advances only through
 * match_advance.
 *
 * The host sends its guests the match config: a setup and its tables, encoded as the start of a
 * replay file. Once match_is_ready returns true, each side creates a drive from `config` and calls
 * match_play. */
#pragma once

#include "driver/tick_accumulator.h"
#include "net/packet.h"

/* The other end of one connection. Times are on the match's clock, `Match.now`. */
typedef struct Peer {
    bool present;
    bool accepted; /* The guest has asked for the config, so it accepts the host's rules version. */
    bool playing;  /* The peer has sent an inputs packet. */
    Address address;
    /* The connection's token, and the token that the guest chose for its join request. */
    uint64_t token, join_request;
    /* When the peer's last packet arrived, and since when it has stalled the run (or 0). */
    int64_t heard_at, stalling_since;
    int wanted_chunk; /* The first config chunk that the guest has asked for, or NO_CONFIG_CHUNK. */

    int64_t head, has[MAX_PLAYERS]; /* The peer's Rollback head, and the inputs it has per seat. */
    float lead;   /* A moving average of how many ticks our head is ahead of the peer's. */
    int its_lead; /* The lead that the peer reports over us, in half ticks. */
    Checksum checksum;
} Peer;

enum { NO_CONFIG_CHUNK = -1 };

typedef struct Match {
    /* For the caller to read. */
    bool hosts; /* This machine is the host. */
    Code code;
    Address address; /* The host's address. */
    LobbyState lobby;
    Replay *config; /* The match config. NULL until one has been set or received. */
    DisconnectReason disconnect;
    Error why; /* After a disconnect: the message for the player, or empty after a normal end. */
    unsigned piloted;   /* A bit mask of the seats that a pilot controls. */
    Rollback *rollback; /* NULL until match_play. */
    TickAccumulator accumulator;
    /* Frames played, and those in which a due tick had to wait for inputs. */
    int64_t frames, stalls;

    /* For the caller to set. */
    int choice;     /* This player's choice in the lobby, such as a hero's row, or NO_CHOICE. */
    GameTime until; /* The game time to stop at. The host's value applies to every peer. */
    bool patient;   /* A guest repeats its join request with no timeout. */
    int64_t (*stopwatch)(void); /* A nanosecond clock for measuring the cost of a tick, or NULL. */

    /* Internal state. */
    Link *link; /* NULL after a disconnect. */
    int64_t now, sent_at, send_due;
    Bytes datagram;
    Peer peers[MAX_PLAYERS]; /* Indexed by seat. */
    Bytes config_bytes;
    float nanoseconds_a_step;
    int64_t finished_at;

    /* Used only by the host. */
    JoinRateLimiter limiter; /* Limits wrong join codes. */
    int answers_left; /* Replies to unconnected senders allowed until the next host_update. */

    /* Used by a guest. */
    const Game *const *games; /* The games that it can play. */
    int game_count;
    uint32_t config_read; /* The serial number of the parsed `config`. The host sets it too. */
    bool has_chunk[CONFIG_MAX_CHUNKS];
    bool rate_limited; /* The host has refused a join request with DISCONNECT_TOO_MANY_TRIES. */
} Match;

/* Both take ownership of the link. */
Match *match_host(Link *link, Code code, int seats);
Match *match_join(Link *link, Address host, Code code, const Game *const *games, int game_count);
/* Tells the other peers that this one is leaving, unless it has already disconnected. The drive
 * must outlive the match. Accepts NULL. */
void match_destroy(Match *match);

/* Host only: sets the match config that guests download. With `final`, the lobby closes and the run
 * starts with the players who have joined, so the setup must be for that many. */
bool match_configure(Match *match, const Game *game, Tables tables, const Setup *setup, bool final,
                     Error *error);
/* Returns whether the final config has arrived and match_play has not been called yet. */
bool match_is_ready(const Match *match);
/* For the host: whether every seat holds a guest who means to stay. A guest with an older release
 * is given a seat too, but leaves as soon as it learns the host's rules version. */
bool match_is_full(const Match *match);
/* Starts the run. `drive` must be newly created from the config's tables and setup. The local seat
 * keeps its kind, and the other seats become SEAT_REMOTE. */
void match_play(Match *match, Drive *drive);

/* Call it each frame. It receives, runs the ticks that are due, and sends. */
void match_advance(Match *match, int64_t nanoseconds);
void match_leave(Match *match);

/* Returns whether the run will tick no more. The match may stay connected a little longer, so that
 * the other peers can finish. */
bool match_is_over(const Match *match);
/* Returns whether the run has been stalled for a noticeable time, waiting for a peer's inputs. */
bool match_is_stalled(const Match *match);
