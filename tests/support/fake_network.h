/* A simulated in-process network with configurable latency, loss and duplication, and the matches
 * that play over it. Everything is freed at the end of the test. */
#pragma once

#include "net/match.h"
#include "support/loading.h"

/* The simulated network conditions. */
typedef struct NetworkConditions {
    int delay_ms, jitter_ms; /* One-way latency, which varies by up to `jitter_ms` either side. */
    float loss, repeats;     /* The chances that a datagram is lost, and is duplicated. */
} NetworkConditions;

typedef struct FakeNetwork FakeNetwork;

/* The player on one simulated machine. */
typedef struct Player {
    Match *match; /* NULL after fake_network_kill. */
    Drive *drive; /* NULL until the run begins. */
    SeatKind seat;
    int64_t frame_nanoseconds, owed; /* The frame period, and the time since the last frame. */
    int64_t bytes_sent;              /* Includes the IP and UDP headers. */
    bool cut_off;                    /* While true, everything that this machine sends is lost. */
    bool deaf;                       /* While true, everything that is sent to it is lost. */
    bool frozen;                     /* While true, it runs no frames. */
    Link *link;
    void (*each_frame)(struct Player *player);
} Player;

FakeNetwork *fake_network_create(NetworkConditions conditions, uint64_t seed);
/* Adds a machine with no match, and returns its link. The Nth machine's address is 10.0.0.N,
 * counting from 1. */
Link *fake_network_link(FakeNetwork *network);

/* Adds a host with the join code "OPEN". The run starts once all the setup's players have
 * joined. */
Player *fake_network_host(FakeNetwork *network, const Game *game, Tables tables, Setup setup);
/* With a NULL code, the guest joins by the host's invite. */
Player *fake_network_join(FakeNetwork *network, const char *code);
/* Has `tap` see every datagram that is sent from now on. */
void fake_network_tap(FakeNetwork *network, void (*tap)(Link *from, Address to, const Bytes *data));
/* Destroys the player's match as a crash would: no disconnect packet gets out. */
void fake_network_kill(Player *player);

void fake_network_pass(FakeNetwork *network, double seconds);
/* Advances time until every match has disconnected. Fails if that takes more than `max_seconds`. */
void fake_network_finish(FakeNetwork *network, double max_seconds);

extern const Address FAKE_HOST;
/* The credentials of every fake host. */
const Credentials *fake_credentials(void);

void send_greeting(Link *link, Address to, Greeting greeting);
/* Receives every greeting that has arrived, stores the last in `last`, and returns their number. */
int receive_greetings(Link *link, Greeting *last);

/* A host and its guests. They all join by the invite. */
typedef struct Party {
    FakeNetwork *network;
    Player *players[MAX_PLAYERS];
    int count;
} Party;

extern const NetworkConditions GOOD_NETWORK, BAD_NETWORK;

/* The players have unlimited lives or a full shop, and the run stops after `seconds`. */
Party create_party(const Game *game, int players, NetworkConditions conditions, double seconds);
void wait_for_first_tick(const Party *party);
double seconds_of(const Player *player);
void assert_own_replay_verifies(const Player *player);
/* Plays to the end. Every player who has not been killed must get there, with the host's hash. */
void assert_all_end_alike(const Party *party, double seconds);
