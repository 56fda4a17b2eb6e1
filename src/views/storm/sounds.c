#include "views/storm/sounds.h"

#include "views/storm/effects.h"
#include "views/storm/mood.h"

static CueName cue_for(int kind) {
    switch ((StormEventKind)kind) {
    case STORM_HIT: return (CueName){"storm-hit", URGENCY_BACKGROUND};
    case STORM_KILLED: return (CueName){"storm-kill", URGENCY_BACKGROUND};
    case STORM_GEOM: return (CueName){"storm-geom", URGENCY_BACKGROUND};
    case STORM_WOKE: return (CueName){"storm-wake", URGENCY_WARNING};
    case STORM_ABSORBED: return (CueName){"storm-absorb", URGENCY_NOTICE};
    case STORM_BURST: return (CueName){"storm-burst", URGENCY_WARNING};
    case STORM_GATE: return (CueName){"storm-gate", URGENCY_NOTICE};
    case STORM_ZONE: return (CueName){"storm-zone", URGENCY_NOTICE};
    case STORM_HURT: return (CueName){"storm-hurt", URGENCY_WARNING};
    case STORM_MENDED: return (CueName){"storm-mend", URGENCY_BACKGROUND};
    case STORM_BLINKED: return (CueName){"storm-blink", URGENCY_NOTICE};
    case STORM_CHANGED: return (CueName){"storm-change", URGENCY_WARNING};
    case STORM_GLANCED: return (CueName){"storm-guard", URGENCY_BACKGROUND};
    case STORM_STARTED: return (CueName){"storm-start", URGENCY_NOTICE};
    case STORM_DIED: return (CueName){"storm-death", URGENCY_WARNING};
    case STORM_RESPAWNED: return (CueName){"storm-respawn", URGENCY_WARNING};
    case STORM_BOMBED: return (CueName){"storm-bomb", URGENCY_WARNING};
    case STORM_LIFE_UP: return (CueName){"storm-life", URGENCY_NOTICE};
    case STORM_BOMB_UP: return (CueName){"storm-bomb-up", URGENCY_NOTICE};
    case STORM_GUN_GREW: return (CueName){"storm-weapon", URGENCY_NOTICE};
    case STORM_WAVE: return (CueName){"storm-wave", URGENCY_NOTICE};
    case STORM_OVER: return (CueName){"storm-over", URGENCY_WARNING};
    case STORM_WON: return (CueName){"storm-won", URGENCY_WARNING};
    /* These are silent, or take their sound from a row. */
    case STORM_FIRED:
    case STORM_SPENT:
    case STORM_SPAWNED:
    case STORM_SHED:
    case STORM_POPUP:
    case STORM_TOOK:
    case STORM_PULSE:
    case STORM_SPREAD:
    case STORM_CHAIN:
    case STORM_EVENT_KINDS: break;
    }
    return (CueName){0};
}

void storm_sounds_init(StormSounds *sounds, Audio *audio, const StormSnapshot *seen, Arena *arena) {
    *sounds = (StormSounds){.audio = audio,
                            .big_kill = audio_cue(audio, "storm-big-kill"),
                            .block = audio_cue(audio, "storm-block"),
                            .chain = audio_cue(audio, "storm-chain"),
                            .roar = audio_cue(audio, "swarm-roar"),
                            .medal = audio_cue(audio, "storm-medal"),
                            .boss_fall = audio_cue(audio, "storm-boss-fall"),
                            .earshot = {{0, 0}, storm_half_arena(seen->rules)},
                            .effects = effect_sounds_load(audio, &seen->mechanics, arena)};
    audio_cues(audio, cue_for, STORM_EVENT_KINDS, sounds->by_event);
}

static void play(const StormSounds *sounds, const StormArt *art, const Event *event) {
    Audio *audio = sounds->audio;
    const float pan = earshot_pan(sounds->earshot, event->place);
    if (event->kind == STORM_FIRED)
        audio_play_panned(audio, art->guns[event->row].sound,
                          event->player == NO_PLAYER ? URGENCY_NOTICE : URGENCY_BACKGROUND, pan);
    else if (event->kind == STORM_PULSE)
        effect_sounds_play(&sounds->effects, event, pan);
    else if (event->kind == STORM_TOOK)
        audio_play_panned(audio, art->pickups[event->row].sound, URGENCY_NOTICE, pan);
    else if (event->kind == STORM_HURT && event->amount <= 0)
        audio_play_panned(audio, sounds->block, URGENCY_NOTICE, pan);
    else if (event->kind == STORM_CHAIN && event->amount >= NOTABLE_CHAIN)
        audio_play_panned(audio, sounds->chain, URGENCY_NOTICE, pan);
    else if (event->kind == STORM_SPAWNED)
        audio_play_panned(audio, art->foes[event->row].sound, URGENCY_NOTICE, pan);
    else if (event->kind == STORM_KILLED && event->strong)
        audio_play_panned(audio, sounds->big_kill, URGENCY_NOTICE, pan);
    else if (event->kind == STORM_GEOM)
        audio_play_climbing(audio, sounds->by_event[event->kind], cue_for(event->kind).urgency);
    else
        audio_play_panned(audio, sounds->by_event[event->kind], cue_for(event->kind).urgency, pan);
}

void storm_sounds_feed(const StormSounds *sounds, const StormArt *art, const EventSample *events) {
    for (int i = 0; sounds->audible && i < events->count; i++) play(sounds, art, events->events[i]);
}

void storm_sounds_advance(const StormSounds *sounds, const StormSnapshot *seen) {
    if (!sounds->audible) return;
    audio_set_mood(sounds->audio, storm_mood(seen));
    if (seen->status.outcome != OUTCOME_ALIVE) return;
    const Roar roar =
        roar_of_crowd(sounds->earshot, seen, seen->foes.count, storm_effects_read_foe);
    audio_hold_ambience(sounds->audio, sounds->roar, roar.gain, roar.pan);
}
