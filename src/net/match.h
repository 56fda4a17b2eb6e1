/* One machine's side of an online run, from the handshake to the last tick. The host has seat 0,
 * and each guest talks only to the host. A match never waits for the network, and its time advances
 * only through match_advance.
 *
 * The host sends its guests the match config: a setup and its tables, encoded as the start of a
 * replay file. Once match_is_ready returns true, each side creates a drive from `config` and calls
 * match_play. */
#pragma once

#include "driver/tick_accumulator.h"
#include "net/channel.h"
#include "net/greeting.h"
#include "net/invite.h"
#include "net/packet.h"
#include "net/rate_limiter.h"

/* The other end of one connection. Times are on the match's clock, `Match.now`. */
typedef struct Peer {
    bool present;  /* It has a channel, and has not left. */
    bool heard;    /* A packet has come through the channel, so the handshake is over. */
    bool accepted; /* The guest has asked for the config, so it accepts the host's rules version. */
    bool playing;  /* The peer has sent an inputs packet. */
    Channel channel;
    Address address; /* Where its newest packet came from. */
    Key public_key;
    Greeting welcome; /* The host keeps it to send again. */
    /* When the peer's last packet arrived, and since when it has stalled the run (or 0). */
    int64_t heard_at, stalling_since;
    int clock;            /* Its clock, as its newest packet gave it. */
    int64_t clock_set_at; /* When that packet arrived. */
    float ping;           /* A moving average, in milliseconds. */
    int wanted_chunk; /* The first config chunk that the guest has asked for, or NO_CONFIG_CHUNK. */

    Term term;         /* The term of this connection's guest. */
    bool knows_term;   /* The guest has sent a packet in that term. */
    int64_t burst_due; /* When a guest who is catching up may be sent more than one packet. */
    int64_t head;      /* The peer's Rollback head. */
    int64_t inputs_known[MAX_PLAYERS]; /* How many of each seat's inputs it has acknowledged. */
    float lead;        /* A moving average of how many ticks our head is ahead of the peer's. */
    int reported_lead; /* The lead that the peer reports over us, in half ticks. */
    Checksum checksum;
} Peer;

enum { NO_CONFIG_CHUNK = -1 };

/* The host's side of handshakes. */
typedef struct Admission {
    Credentials credentials;
    Challenge challenge; /* It is replaced whenever a guest is admitted. */
    RateLimiter wrong_codes, replies;
    int replies_left; /* Replies to all strangers together, until the next host_update. */
} Admission;

/* A guest's handshake with one of the host's addresses. */
typedef struct JoinAttempt {
    bool challenged;
    Challenge challenge;
    int refusals;
} JoinAttempt;

/* A guest's side of the handshake. */
typedef struct Joining {
    uint64_t token; /* Each attempt's requests carry this plus the attempt's index. */
    KeyPair key_pair;
    Key key; /* The secret's, or the code's with `salt`. */
    Salt salt;
    /* When the code may next be stretched, and when the join requests are next sent. */
    int64_t stretch_due, request_due;
    JoinAttempt attempts[MAX_ADDRESSES];
    DisconnectReason refusal; /* The last one that was heard. */
} Joining;

typedef struct Match {
    /* For the caller to read. */
    bool hosts;      /* This machine is the host. */
    Invite invite;   /* The host's own, or the one that this guest joined with. */
    Address address; /* What this machine's link is bound to. */
    LobbyState lobby;
    Replay *config; /* The match config. NULL until one has been set or received. */
    DisconnectReason disconnect;
    Error why; /* After a disconnect: the message for the player, or empty after a normal end. */
    unsigned piloted;       /* A bit mask of the seats that a pilot controls now. */
    int pings[MAX_PLAYERS]; /* Each guest's round trip to the host in milliseconds, or 0. */
    Rollback *rollback;     /* NULL until match_play. */
    TickAccumulator accumulator;
    /* The pilot holds this guest's seat, while the guest plays the missed ticks at full speed. */
    bool catching_up;
    /* The run has finished, and the players' last hashes have been compared. A host may stay
     * connected for a while longer, for a guest who has yet to see the end. */
    bool settled;
    /* Frames played, and those in which a due tick had to wait for inputs. */
    int64_t frames, stalls;

    /* For the caller to set. */
    int choice; /* This player's choice in the lobby, such as a hero's row, or NO_CHOICE. */
    FormerSeat former_seat;
    GameTime until; /* The game time to stop at. The host's value applies to every peer. */
    bool patient;   /* A guest repeats its join request with no timeout. */
    bool internet;  /* The host has chosen to ask its router for a port. */
    int64_t (*stopwatch)(void); /* A nanosecond clock for measuring the cost of a tick, or NULL. */

    /* Internal state. */
    Link *link;                /* NULL after a disconnect. */
    int64_t now;               /* The match's clock, in nanoseconds since its creation. */
    int64_t sent_at, send_due; /* When inputs were last sent, and when they are next due. */
    Bytes outgoing, incoming, datagram; /* Scratch space for packets, and for what is sent. */
    Peer peers[MAX_PLAYERS];            /* Indexed by seat. */
    Bytes config_bytes;
    uint32_t config_read;       /* The serial number of the parsed `config`. */
    float nanoseconds_per_step; /* A moving average of what one simulated tick costs. */
    int64_t finished_at;        /* The last moment at which the run had not finished. */

    /* Used only by the host. */
    Admission admission;
    Peer displaced; /* The last guest whose seat went to a newcomer, kept so that it can be told. */
    int saved_at_start; /* `lobby.saved` when the lobby closed, for the next run. */

    /* Used only by a guest. */
    Joining joining;
    const Game *const *games; /* The games that it can play. */
    int game_count;
    bool has_chunk[CONFIG_MAX_CHUNKS];
    int64_t behind_since; /* The tick at which it began to catch up. */
} Match;

/* Both take ownership of the link. The host's invite has the link's own address. */
Match *match_host(Link *link, const Credentials *credentials, int seats);
Match *match_join(Link *link, const Invite *invite, const Game *const *games, int game_count);
/* Tells the other peers that this one is leaving, unless it has already disconnected. Accepts NULL.
 */
void match_destroy(Match *match);

/* Host only: sets the match config that guests download. With `final`, the lobby closes and the run
 * starts with the players who have joined and the saved seats, so the setup must be for that many.
 */
bool match_configure(Match *match, const Game *game, Tables tables, const Setup *setup, bool final,
                     Error *error);
/* Returns whether the final config has arrived and match_play has not been called yet. */
bool match_is_ready(const Match *match);
/* For the host: whether every seat is saved, or holds a guest who means to stay. A guest with an
 * older release is given a seat too, but leaves as soon as it learns the host's rules version. */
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
/* Returns the input delay in milliseconds if the cost of a tick has raised it above the usual, and
 * otherwise 0. */
int match_raised_delay(const Match *match);
/* While `catching_up`, this rises from 0 to 1. */
float match_share_caught_up(const Match *match);
