/* A pass over an Ogg file's pages before libvorbisfile opens it. It finds damage anywhere in the
 * file far faster than decoding would, and refuses a file that would take unbounded time or memory
 * to open. */
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "base/error.h"

typedef struct OggFindings {
    bool damaged;            /* A page is missing or fails its checksum, or a stream has no end. */
    const char *other_codec; /* The name of a codec in the file that is not Vorbis, or NULL. */
} OggFindings;

/* The error is a clause, as for sound_open. */
bool ogg_scan(const uint8_t *data, size_t size, OggFindings *findings, Error *error);
