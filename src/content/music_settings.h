/* A piece of music's settings, from music/NAME.json: its tempo, and when each of its layers plays.
 * docs/art.md describes the file. */
#pragma once

#include "content/assets.h"
#include "tables/field.h"

enum { MUSIC_MAX_LAYERS = 7 };

typedef enum MusicLine { ON_THE_BAR, ON_THE_BEAT } MusicLine;

/* A stem, music/NAME.ID.ogg, that plays in step with the base while its conditions hold. */
typedef struct MusicLayer {
    const char *id;
    float intensity; /* The least at which it enters. */
    bool boss;       /* It plays only while there is a boss. */
    MusicLine enter;
    float hold, fade;  /* seconds */
    float base_volume; /* The gain of the base while this plays. */
} MusicLayer;

typedef struct MusicSettings {
    double tempo;     /* Beats a minute. */
    int beats;        /* In a bar. */
    double first_bar; /* The time of a bar line, in seconds from the start of the file. */
    ROWS(MusicLayer) layers;
} MusicSettings;

/* Reads a settings file. The result lives in the arena, and has no layers if there was an error. */
MusicSettings music_settings_read(const Source *source, Arena *arena, Problems *problems);
/* The settings of the named piece, which have no layers if the file is missing or wrong. It reports
 * nothing, since that was done when the mod was loaded. */
MusicSettings music_settings_find(const Assets *assets, const char *name, Arena *arena);
