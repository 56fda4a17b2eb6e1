/* A network inside the process, as bad as a test asks for, and the matches that play over it. All
 * of it lasts until the end of the test. */
#pragma once

#include "net/match.h"
#include "support/loading.h"

typedef struct Weather {
    int delay_ms, jitter_ms; /* each way */
    float loss, repeats;
} Weather;

typedef struct Wires Wires;

/* One machine. */
typedef struct Player {
    Match *match; /* NULL once it has been killed. */
    Drive *drive; /* NULL until the run begins. */
    SeatKind seat;
    int64_t frame_nanoseconds, owed;
    int64_t bytes_sent; /* with the IP and UDP headers */
    bool cut_off;       /* What it sends is lost. */
    void (*each_frame)(struct Player *player);
} Player;

Wires *wires_create(Weather weather, uint64_t seed);
/* A machine at 10.0.0.N, where N counts from 1, that has no match. */
Link *wires_link(Wires *wires);

/* Hosts with the code "OPEN", and starts once the setup's players are in. */
Player *wires_host(Wires *wires, const Game *game, Tables tables, Setup setup);
Player *wires_join(Wires *wires, const char *code);
/* It says no goodbye. */
void wires_kill(Player *player);

void wires_pass(Wires *wires, double seconds);
/* Until every match has parted. Fails if that takes longer. */
void wires_finish(Wires *wires, double max_seconds);

void send_packet(Link *link, Address to, Packet packet);
/* Returns how many had come, and the last of them. */
int receive_packets(Link *link, Packet *last);
