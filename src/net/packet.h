/* The packets of online play, as docs/multiplayer.md describes them. */
#pragma once

#include "driver/rollback.h"
#include "net/code.h"
#include "net/disconnect.h"
#include "net/link.h"
#include "tables/field.h"

enum { PROTOCOL_VERSION = 1 };
enum { CHUNK_BYTES = 1024, CONFIG_MAX_CHUNKS = 4096, BATCH_MAX_TICKS = 40 };

/* The first three are laid out the same in every version, so that any can refuse any other. */
typedef enum PacketKind {
    PACKET_JOIN_REQUEST,  /* guest: asks for a seat */
    PACKET_DISCONNECT,    /* either: refuses, or leaves */
    PACKET_SEARCH,        /* anyone: asks who is hosting */
    PACKET_BEACON,        /* host: answers that */
    PACKET_WELCOME,       /* host: gives a token */
    PACKET_CHUNK_REQUEST, /* guest: is still there, and wants this much of the offer */
    PACKET_LOBBY,         /* host: who is in, and which offer stands */
    PACKET_CHUNK,         /* host: of the offer */
    PACKET_INPUTS,        /* either */
    PACKET_KINDS
} PacketKind;

/* In a lobby, the row that a seat has chosen; a hero, say. */
enum { NO_CHOICE = UINT16_MAX };

typedef struct LobbyState {
    uint32_t number;        /* Counts up, so that a late one is not taken for news. */
    uint32_t config, bytes; /* Which offer stands, from 1, and its size. */
    bool final;             /* It is the run that is being played. */
    bool fixed;             /* Choices are not being taken. */
    int seat, taken, seats;
    int choices[MAX_PLAYERS];
    GameTime until;
} LobbyState;

/* Some of one seat's inputs. */
typedef struct InputBatch {
    int64_t known; /* How many of that seat's the sender has. */
    int64_t first;
    int count;
    Input inputs[BATCH_MAX_TICKS];
} InputBatch;

/* Each kind uses the members that name it. */
typedef struct Packet {
    PacketKind kind;
    int version;
    uint64_t token; /* Until the guest has one, any number of its own choosing. */

    Code code;                    /* KNOCK */
    DisconnectReason disconnect;  /* PARTING */
    char game[ID_MAX_LENGTH + 1]; /* BEACON, WELCOME */
    int rules_version;            /* WELCOME */
    uint64_t given_token;         /* WELCOME */
    LobbyState lobby;             /* LOBBY; and of it BEACON has `taken` and `seats` */

    uint32_t config; /* WISH, PIECE */
    int chunk;       /* WISH: the first that it lacks. PIECE */
    int choice;      /* WISH */
    Reader data;     /* PIECE. It borrows from the datagram. */

    int64_t head;     /* INPUTS, and all that follow */
    int lead;         /* How far the sender's head is past the last that it heard, in half ticks. */
    unsigned piloted; /* a bit a seat */
    Checksum checksum;
    int players;
    InputBatch batches[MAX_PLAYERS];
} Packet;

/* Replaces what `out` holds. The version written is always this program's. */
void packet_write(const Packet *packet, Bytes *out);
/* Fails on anything but a whole packet with every value in its range. */
bool packet_read(const uint8_t *data, size_t size, Packet *packet);
