/* The packets that a host and a guest exchange inside their channel, as docs/protocol.md describes
 * them. */
#pragma once

#include "driver/rollback.h"
#include "net/disconnect.h"
#include "tables/field.h"

enum { CONFIG_CHUNK_BYTES = 1024, CONFIG_MAX_CHUNKS = 4096 };
/* The most inputs in one batch, and in all the batches of a packet. */
enum { BATCH_MAX_TICKS = 40, PACKET_MAX_INPUTS = 120 };
enum { MAX_PING_MS = 9999 };

typedef enum PacketKind {
    PACKET_DISCONNECT,    /* Either side: leaves. */
    PACKET_CHUNK_REQUEST, /* Guest: asks for config chunks. It is also the lobby's keepalive. */
    PACKET_LOBBY,         /* Host: says who has joined, and which config is current. */
    PACKET_CHUNK,         /* Host: carries one chunk of the config. */
    PACKET_INPUTS,        /* Either side: carries inputs and acknowledgements. */
    PACKET_KINDS
} PacketKind;

/* In the lobby, each seat may choose a table row, such as a hero. This value means no choice. */
enum { NO_CHOICE = UINT16_MAX };

typedef struct LobbyState {
    uint32_t number; /* A sequence number, so that a guest can ignore stale packets. */
    char game[ID_MAX_LENGTH + 1];
    int rules_version;
    uint64_t run_id;        /* A random number, by which a guest who returns knows the run. */
    uint32_t config, bytes; /* The current config's serial number, from 1, and its size. */
    bool final;             /* The lobby is closed, and this config is the one played. */
    bool fixed;             /* The host has fixed the setup, so guests' choices are ignored. */
    bool late;              /* This machine's seat is the pilot's until it has caught up. */
    int seat, taken, seats; /* This machine's seat, the seats taken, and the seats in all. */
    /* Seats that are saved for friends who come late. They count as taken once the lobby closes. */
    int saved;
    int choices[MAX_PLAYERS];
    GameTime until; /* The game time at which the host stops the run. */
} LobbyState;

/* Who holds a guest's seat. The host begins a new term whenever the seat changes hands. */
typedef struct Term {
    int64_t number; /* It is even while the guest holds the seat, and odd while the pilot does. */
    int64_t first_tick; /* In a guest's term, the tick of its first input. */
} Term;

static inline bool term_is_pilots(Term term) {
    return term.number % 2 == 1;
}

/* One seat's inputs for `count` consecutive ticks, starting at tick `first`. */
typedef struct InputBatch {
    int64_t known; /* The acknowledgement: how many of this seat's inputs the sender has. */
    int64_t first;
    int count;
    Input inputs[BATCH_MAX_TICKS];
} InputBatch;

/* A packet of any kind. The comment on a member lists the kinds that use it. */
typedef struct Packet {
    PacketKind kind;
    /* The sender's clock, and the receiver's as the sender last saw it plus the time since then.
     * Both are in milliseconds, and wrap round. They give the ping. */
    int clock, echo;
    int pings[MAX_PLAYERS]; /* LOBBY, INPUTS: each guest's round trip, as the host measures it. */

    DisconnectReason disconnect; /* DISCONNECT */
    LobbyState lobby;            /* LOBBY */

    uint32_t config; /* CHUNK_REQUEST, CHUNK: the config's serial number. */
    int chunk;       /* CHUNK_REQUEST: the first missing chunk. CHUNK: this chunk's index. */
    int choice;      /* CHUNK_REQUEST */
    Reader data;     /* CHUNK. It points into the bytes that were read. */

    /* The remaining members are for INPUTS. */
    Term term;        /* The term of this connection's guest, as the sender knows it. */
    int64_t head;     /* The sender's Rollback head. */
    int lead;         /* The sender's lead over the last head that it received, in half ticks. */
    unsigned piloted; /* A bit mask of the seats that a pilot controls. */
    Checksum checksum;
    int players;
    InputBatch batches[MAX_PLAYERS];
} Packet;

/* Replaces the contents of `out` with the packet. */
void packet_write(const Packet *packet, Bytes *out);
/* Fails on anything but a whole packet with every value in its range. */
bool packet_read(const uint8_t *data, size_t size, Packet *packet);
