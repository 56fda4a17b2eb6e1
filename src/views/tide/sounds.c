#include "views/tide/sounds.h"

static const CueName CUES[TIDE_EVENT_KINDS] = {
    [TIDE_HIT] = {"hit", URGENCY_BACKGROUND},
    [TIDE_KILLED] = {"kill", URGENCY_BACKGROUND},
    [TIDE_HURT] = {"hurt", URGENCY_WARNING},
    [TIDE_PICKED] = {"pick", URGENCY_NOTICE},
    [TIDE_LEVELLED] = {"level-up", URGENCY_NOTICE},
    [TIDE_EVOLVED] = {"evolve", URGENCY_NOTICE},
    [TIDE_BOSS_CAME] = {"boss", URGENCY_WARNING},
    [TIDE_ENRAGED] = {"enrage", URGENCY_WARNING},
    [TIDE_REVIVED] = {"revive", URGENCY_WARNING},
    [TIDE_FELL] = {"death", URGENCY_WARNING},
    [TIDE_LANDED] = {"blast", URGENCY_BACKGROUND},
    [TIDE_REROLLED] = {"reroll", URGENCY_NOTICE},
    [TIDE_SKIPPED] = {"skip", URGENCY_NOTICE},
    [TIDE_BANISHED] = {"banish", URGENCY_NOTICE},
    [TIDE_TRIGGERED] = {"trigger", URGENCY_BACKGROUND},
    [TIDE_WOUND_UP] = {"windup", URGENCY_WARNING},
    [TIDE_CHARGED] = {"charge", URGENCY_NOTICE},
    [TIDE_SUMMONED] = {"summon", URGENCY_NOTICE},
    [TIDE_OPENED] = {"chest", URGENCY_NOTICE},
    [TIDE_HERALDED] = {"phase", URGENCY_WARNING},
    [TIDE_PHASED] = {"phase", URGENCY_WARNING},
    [TIDE_BOSS_FELL] = {"boss-fall", URGENCY_WARNING},
    [TIDE_WON] = {"victory", URGENCY_WARNING},
};

void sounds_init(Sounds *sounds, Audio *audio) {
    *sounds = (Sounds){.audio = audio, .breaking = audio_cue(audio, "break")};
    audio_cues(audio, CUES, COUNT_OF(CUES), sounds->by_event);
}

void sounds_feed(Sounds *sounds, const TideTables *tables, const TideArt *art, const Event *event) {
    if (event->kind == TIDE_FIRED)
        audio_play(sounds->audio, art->weapons[event->row].sound,
                   event->player == NO_PLAYER ? URGENCY_NOTICE : URGENCY_BACKGROUND);
    else if (event->kind == TIDE_KILLED && tables->foes.rows[event->row].rank == RANK_PROP)
        audio_play(sounds->audio, sounds->breaking, URGENCY_NOTICE);
    else if (event->kind != TIDE_TOOK || event->row == NO_ROW)
        audio_play(sounds->audio, sounds->by_event[event->kind], CUES[event->kind].urgency);
    else if (tables->pickups.rows[event->row].effect == EFFECT_XP)
        audio_play_climbing(sounds->audio, art->pickups[event->row].sound, URGENCY_BACKGROUND);
    else
        audio_play(sounds->audio, art->pickups[event->row].sound, URGENCY_NOTICE);
}
