/* The packets of online play, as docs/multiplayer.md describes them. */
#pragma once

#include "driver/rollback.h"
#include "net/code.h"
#include "net/disconnect.h"
#include "net/link.h"
#include "tables/field.h"

enum { PROTOCOL_VERSION = 1 };
enum { CONFIG_CHUNK_BYTES = 1024, CONFIG_MAX_CHUNKS = 4096, BATCH_MAX_TICKS = 40 };

/* The first three kinds have the same layout in every protocol version, so that any version can
 * refuse any other. */
typedef enum PacketKind {
    PACKET_JOIN_REQUEST,  /* Guest: asks for a seat. */
    PACKET_DISCONNECT,    /* Either side: refuses a guest, or leaves. */
    PACKET_SEARCH,        /* Anyone: asks who is hosting. */
    PACKET_BEACON,        /* Host: answers a search. */
    PACKET_WELCOME,       /* Host: accepts a guest and assigns its token. */
    PACKET_CHUNK_REQUEST, /* Guest: asks for config chunks. It is also the lobby's keepalive. */
    PACKET_LOBBY,         /* Host: says who has joined, and which config is current. */
    PACKET_CHUNK,         /* Host: carries one chunk of the config. */
    PACKET_INPUTS,        /* Either side: carries inputs and acknowledgements. */
    PACKET_KINDS
} PacketKind;

/* In the lobby, each seat may choose a table row, such as a hero. This value means no choice. */
enum { NO_CHOICE = UINT16_MAX };

typedef struct LobbyState {
    uint32_t number;        /* A sequence number, so that a guest can ignore stale packets. */
    uint32_t config, bytes; /* The current config's serial number, from 1, and its size. */
    bool final;             /* The lobby is closed, and this config is the one played. */
    bool fixed;             /* The host has fixed the setup, so guests' choices are ignored. */
    int seat, taken, seats; /* This machine's seat, the seats taken, and the seats in all. */
    int choices[MAX_PLAYERS];
    GameTime until; /* The game time at which the host stops the run. */
} LobbyState;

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
    int version;
    /* Identifies the connection. A guest chooses its own until the host assigns one. */
    uint64_t token;

    Code code;                    /* JOIN_REQUEST */
    DisconnectReason disconnect;  /* DISCONNECT */
    char game[ID_MAX_LENGTH + 1]; /* BEACON, WELCOME */
    int rules_version;            /* WELCOME */
    uint64_t given_token;         /* WELCOME */
    LobbyState lobby;             /* LOBBY. BEACON uses only `taken` and `seats`. */

    uint32_t config; /* CHUNK_REQUEST, CHUNK: the config's serial number. */
    int chunk;       /* CHUNK_REQUEST: the first missing chunk. CHUNK: this chunk's index. */
    int choice;      /* CHUNK_REQUEST */
    Reader data;     /* CHUNK. It points into the datagram. */

    /* The remaining members are for INPUTS. */
    int64_t head;     /* The sender's Rollback head. */
    int lead;         /* The sender's lead over the last head that it received, in half ticks. */
    unsigned piloted; /* A bit mask of the seats that a pilot controls. */
    Checksum checksum;
    int players;
    InputBatch batches[MAX_PLAYERS];
} Packet;

/* Replaces the contents of `out` with the packet. It always writes PROTOCOL_VERSION. */
void packet_write(const Packet *packet, Bytes *out);
/* Fails on anything but a whole packet with every value in its range. */
bool packet_read(const uint8_t *data, size_t size, Packet *packet);
