#include "views/tide/sounds.h"

static CueName cue_for(int kind) {
    switch ((TideEventKind)kind) {
    case TIDE_HIT: return (CueName){"hit", URGENCY_BACKGROUND};
    case TIDE_KILLED: return (CueName){"kill", URGENCY_BACKGROUND};
    case TIDE_HURT: return (CueName){"hurt", URGENCY_WARNING};
    case TIDE_PICKED: return (CueName){"pick", URGENCY_NOTICE};
    case TIDE_LEVELLED: return (CueName){"level-up", URGENCY_NOTICE};
    case TIDE_EVOLVED: return (CueName){"evolve", URGENCY_NOTICE};
    case TIDE_BOSS_CAME: return (CueName){"boss", URGENCY_WARNING};
    case TIDE_ENRAGED: return (CueName){"enrage", URGENCY_WARNING};
    case TIDE_REVIVED: return (CueName){"revive", URGENCY_WARNING};
    case TIDE_FELL: return (CueName){"death", URGENCY_WARNING};
    case TIDE_LANDED: return (CueName){"blast", URGENCY_BACKGROUND};
    case TIDE_REROLLED: return (CueName){"reroll", URGENCY_NOTICE};
    case TIDE_SKIPPED: return (CueName){"skip", URGENCY_NOTICE};
    case TIDE_BANISHED: return (CueName){"banish", URGENCY_NOTICE};
    case TIDE_TRIGGERED: return (CueName){"trigger", URGENCY_BACKGROUND};
    case TIDE_MENDED: return (CueName){"foe-mend", URGENCY_BACKGROUND};
    case TIDE_BLINKED: return (CueName){"blink", URGENCY_NOTICE};
    case TIDE_WOUND_UP: return (CueName){"windup", URGENCY_WARNING};
    case TIDE_CHARGED: return (CueName){"charge", URGENCY_NOTICE};
    case TIDE_SUMMONED: return (CueName){"summon", URGENCY_NOTICE};
    case TIDE_OPENED: return (CueName){"chest", URGENCY_NOTICE};
    case TIDE_WAVE_ANNOUNCED:
    case TIDE_PHASED: return (CueName){"phase", URGENCY_WARNING};
    case TIDE_BOSS_FELL: return (CueName){"boss-fall", URGENCY_WARNING};
    case TIDE_WON:
        return (CueName){"victory", URGENCY_WARNING};
        /* These are silent, or take their sound from a row. */
    case TIDE_FIRED:
    case TIDE_LEAPT:
    case TIDE_TOOK:
    case TIDE_BLESSED:
    case TIDE_PULSE:
    case TIDE_SPREAD:
    case TIDE_EVENT_KINDS: break;
    }
    return (CueName){0};
}

void sounds_init(Sounds *sounds, Audio *audio) {
    *sounds = (Sounds){.audio = audio, .breaking = audio_cue(audio, "break")};
    audio_cues(audio, cue_for, TIDE_EVENT_KINDS, sounds->by_event);
}

void sounds_feed(Sounds *sounds, const TideTables *tables, const TideArt *art, const Event *event) {
    if (event->kind == TIDE_FIRED)
        audio_play(sounds->audio, art->weapons[event->row].sound,
                   event->player == NO_PLAYER ? URGENCY_NOTICE : URGENCY_BACKGROUND);
    else if (event->kind == TIDE_KILLED && tables->foes.rows[event->row].rank == RANK_PROP)
        audio_play(sounds->audio, sounds->breaking, URGENCY_NOTICE);
    else if (event->kind != TIDE_TOOK || event->row == NO_ROW)
        audio_play(sounds->audio, sounds->by_event[event->kind], cue_for(event->kind).urgency);
    else if (tables->pickups.rows[event->row].effect == EFFECT_XP)
        audio_play_climbing(sounds->audio, art->pickups[event->row].sound, URGENCY_BACKGROUND);
    else
        audio_play(sounds->audio, art->pickups[event->row].sound, URGENCY_NOTICE);
}
