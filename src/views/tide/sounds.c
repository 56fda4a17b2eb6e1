#include "views/tide/sounds.h"

#include "views/tide/effects.h"
#include "views/tide/mood.h"

/* The fewest kills that count as a great blow. */
enum { GREAT_BLOW = 200 };

static CueName cue_for(int kind) {
    switch ((TideEventKind)kind) {
    case TIDE_HIT: return (CueName){"hit", URGENCY_BACKGROUND};
    case TIDE_HURT: return (CueName){"hurt", URGENCY_WARNING};
    case TIDE_TOOK_RELIC: return (CueName){"shrine", URGENCY_NOTICE};
    case TIDE_TOOK_PERK:
    case TIDE_PICKED: return (CueName){"pick", URGENCY_NOTICE};
    case TIDE_LEVELLED: return (CueName){"level-up", URGENCY_NOTICE};
    case TIDE_EVOLVED: return (CueName){"evolve-rise", URGENCY_WARNING};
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
    case TIDE_WON: return (CueName){"victory", URGENCY_WARNING};
    /* These are silent, or take their sound from a row. */
    case TIDE_KILLED:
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

void sounds_init(Sounds *sounds, Audio *audio, const TideSnapshot *seen, Arena *arena) {
    *sounds = (Sounds){.audio = audio,
                       .breaking = audio_cue(audio, "break"),
                       .sunrise = audio_cue(audio, "sunrise"),
                       .evolve = audio_cue(audio, "evolve"),
                       .great_blow = audio_cue(audio, "great-blow"),
                       .ability_ready = audio_cue(audio, "ability-ready"),
                       .surge_warn = audio_cue(audio, "surge-warn"),
                       .surge_break = audio_cue(audio, "surge-break"),
                       .roar = audio_cue(audio, "crowd-roar"),
                       .by_death = {audio_cue(audio, "kill"), audio_cue(audio, "die-burn"),
                                    audio_cue(audio, "die-shatter"), audio_cue(audio, "die-crush")},
                       .earshot = {seen->centre.now, seen->half_view},
                       .effects = effect_sounds_load(audio, &seen->mechanics, arena)};
    audio_cues(audio, cue_for, TIDE_EVENT_KINDS, sounds->by_event);
}

static void play(Sounds *sounds, const TideTables *tables, const TideArt *art, const Event *event) {
    Audio *audio = sounds->audio;
    const float pan = earshot_pan(sounds->earshot, event->place);
    if (event->kind == TIDE_WON) audio_play(audio, sounds->sunrise, URGENCY_WARNING);
    if (event->kind == TIDE_EVOLVED) audio_play(audio, sounds->evolve, URGENCY_NOTICE);
    if (event->kind == TIDE_FIRED)
        audio_play_panned(audio, art->weapons[event->row].sound,
                          event->player == NO_PLAYER ? URGENCY_NOTICE : URGENCY_BACKGROUND, pan);
    else if (event->kind == TIDE_PULSE)
        effect_sounds_play(&sounds->effects, event, pan);
    else if (event->kind == TIDE_KILLED && tables->foes.rows[event->row].rank == RANK_PROP)
        audio_play_panned(audio, sounds->breaking, URGENCY_NOTICE, pan);
    else if (event->kind == TIDE_KILLED)
        audio_play_panned(audio, sounds->by_death[(int)event->amount], URGENCY_BACKGROUND, pan);
    else if (event->kind != TIDE_TOOK || event->row == NO_ROW)
        audio_play_panned(audio, sounds->by_event[event->kind], cue_for(event->kind).urgency, pan);
    else if (tables->pickups.rows[event->row].effect == EFFECT_XP)
        audio_play_climbing(audio, art->pickups[event->row].sound, URGENCY_BACKGROUND);
    else
        audio_play_panned(audio, art->pickups[event->row].sound, URGENCY_NOTICE, pan);
}

void sounds_feed(Sounds *sounds, const TideTables *tables, const TideArt *art,
                 const EventSample *events, bool audible) {
    sounds->audible = audible;
    for (int i = 0; audible && i < events->count; i++) play(sounds, tables, art, events->events[i]);
}

static void play_if_audible(const Sounds *sounds, Cue *cue, SoundUrgency urgency, float pan) {
    if (sounds->audible) audio_play_panned(sounds->audio, cue, urgency, pan);
}

/* A strong build slays hundreds with every blow, so a blow must also stand out from recent ones. */
static void listen_for_great_blow(Sounds *sounds, BlowSnapshot blow, float seconds) {
    enum { HALF_LIFE_SECONDS = 6 };
    sounds->blow_to_beat *= exp2f(-seconds / HALF_LIFE_SECONDS);
    if ((float)blow.kills < max_f(sounds->blow_to_beat, GREAT_BLOW)) return;
    if (blow.serial != sounds->blow) play_if_audible(sounds, sounds->great_blow, URGENCY_NOTICE, 0);
    sounds->blow = blow.serial;
    sounds->blow_to_beat = 2 * (float)blow.kills;
}

static void listen_for_surges(Sounds *sounds, const MechanicsSnapshot *seen) {
    const SurgeSnapshot *next = NULL;
    uint32_t newest = 0;
    for (int i = 0; i < seen->surges.count; i++) {
        const SurgeSnapshot *surge = &seen->surges.rows[i];
        if (surge->seconds_until > 0) {
            if (surge->serial > sounds->newest_surge)
                play_if_audible(sounds, sounds->surge_warn, URGENCY_WARNING, -surge->heading.x);
            if (!next || surge->seconds_until < next->seconds_until) next = surge;
        } else if (surge->serial == sounds->next_surge) {
            play_if_audible(sounds, sounds->surge_break, URGENCY_WARNING, -surge->heading.x);
            sounds->arriving_surge = surge->heading;
        }
        if (surge->serial > newest) newest = surge->serial;
    }
    sounds->newest_surge = newest;
    sounds->next_surge = next ? next->serial : 0;
}

static void listen_for_abilities(Sounds *sounds, const TideSnapshot *seen) {
    for (int player = 0; player < seen->players; player++) {
        const PlayerMechanics *hero = &seen->mechanics.players[player];
        const bool is_waiting = hero->has_ability && hero->ability_wait > 0;
        if (hero->has_ability && !is_waiting && sounds->ability_was_waiting[player])
            play_if_audible(sounds, sounds->ability_ready, URGENCY_NOTICE, 0);
        sounds->ability_was_waiting[player] = is_waiting;
    }
}

void sounds_advance(Sounds *sounds, const TideSnapshot *seen, float seconds) {
    sounds->earshot = (Earshot){seen->centre.now, seen->half_view};
    sounds->arriving_surge = vec2(0, 0);
    listen_for_great_blow(sounds, seen->blow, seconds);
    listen_for_surges(sounds, &seen->mechanics);
    listen_for_abilities(sounds, seen);
    if (!sounds->audible) return;
    audio_set_mood(sounds->audio, tide_mood(seen));
    if (seen->status.outcome != OUTCOME_ALIVE) return;
    const Roar roar = roar_of_crowd(sounds->earshot, seen, seen->foes.count, effects_read_foe);
    audio_hold_ambience(sounds->audio, sounds->roar, roar.gain, roar.pan);
}
