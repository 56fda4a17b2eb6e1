#include "tide/heroes/drafting.h"

#include "mechanics/scope.h"
#include "tide/heroes/draft.h"
#include "tide/heroes/heroes.h"
#include "tide/heroes/loadout.h"

DraftActions drafting_actions_left(const TideRun *run, const Hero *hero) {
    const float *stats = hero->stats.of;
    return (DraftActions){
        max_i(run->rules->rerolls + floor_i(stats[STAT_REROLLS]) - hero->draft_actions_used.rerolls,
              0),
        max_i(run->rules->skips + floor_i(stats[STAT_SKIPS]) - hero->draft_actions_used.skips, 0),
        max_i(run->rules->banishes + floor_i(stats[STAT_BANISHES]) -
                  hero->draft_actions_used.banishes,
              0)};
}

static Hero *drafter(TideRun *run) {
    return &run->state.heroes[run->state.drafting];
}

/* The dealer uses `situation`, which this fills in. */
static Dealer dealer_of(TideRun *run, Situation *situation) {
    const Caller caller =
        caller_for(player_body(run->state.drafting), player_cause(run->state.drafting));
    *situation = situation_of(&run->mechanics, &caller, NULL);
    return (Dealer){run->tables, hero_bans(run, run->state.drafting), &run->state.drafts,
                    &situation->scope, run->rules_version >= RULES_EVOLUTIONS_ARE_A_CHOICE};
}

static void emit_draft_event(TideRun *run, TideEventKind kind, int row) {
    tide_emit(run, (Event){.kind = (int)kind,
                           .row = row,
                           .player = run->state.drafting,
                           .place = drafter(run)->pose.now});
}

static void set_draft(TideRun *run, Draft draft) {
    run->state.draft = draft;
    run->state.draft_number++;
}

static void grant(TideRun *run, Offer offer) {
    Hero *hero = drafter(run);
    hero_take_hand(run, hero, hand_with(run->tables, hero->hand, offer));
    if (offer.kind == OFFER_HEALING) hero_heal(run, hero, run->rules->spoils_health);
    if (offer.kind == OFFER_COINS) hero_earn(run, hero, run->rules->spoils_coins);
    run->state.run_stats.evolutions += offer.kind == OFFER_EVOLUTION;
    if (offer.kind == OFFER_EVOLUTION)
        emit_draft_event(run, TIDE_EVOLVED, run->tables->evolutions.rows[offer.row].into);
    else if (offer.kind == OFFER_RELIC || offer.kind == OFFER_PERK)
        emit_draft_event(run, offer.kind == OFFER_RELIC ? TIDE_TOOK_RELIC : TIDE_TOOK_PERK,
                         offer.row);
    else
        tide_emit(run, (Event){.kind = TIDE_PICKED,
                               .row = offer.row,
                               .player = run->state.drafting,
                               .place = hero->pose.now,
                               .strong = offer.kind == OFFER_CHARM});
}

static void settle_debt(Hero *hero, const Draft *draft) {
    --*(draft_is_of_relics(draft) ? &hero->relics_owed : &hero->drafts_owed);
}

static void pick(TideRun *run, int picked) {
    const Draft *draft = &run->state.draft;
    for (int i = 0; i < draft->count; i++) {
        if (draft->offers[i].kind != OFFER_WEAPON) continue;
        run->uses[draft->offers[i].row].offered++;
        run->uses[draft->offers[i].row].taken += i == picked;
    }
    settle_debt(drafter(run), draft);
    grant(run, draft->offers[picked]);
}

double drafting_coins_in_chests(const TideRun *run) {
    const Draft *draft = &run->state.draft;
    double total = 0;
    for (int player = 0; player < run->players; player++) {
        const Hero *hero = &run->state.heroes[player];
        if (hero->chest == NO_ROW) continue;
        double coins = run->tables->pickups.rows[hero->chest].coins;
        for (int i = 0; player == run->state.drafting && draft->is_chest && i < draft->count; i++)
            if (draft->offers[i].kind == OFFER_COINS) coins += run->rules->spoils_coins;
        total += coins_with_greed(&hero->stats, coins);
    }
    return total;
}

static void empty_chest(TideRun *run) {
    const Draft *draft = &run->state.draft;
    for (int i = 0; i < draft->count; i++) grant(run, draft->offers[i]);
    hero_earn(run, drafter(run), run->tables->pickups.rows[draft->chest].coins);
    drafter(run)->chest = NO_ROW;
    if (!drafter(run)->drafts_owed &&
        draft_would_be_choice(dealer_of(run, &(Situation){0}), &drafter(run)->hand))
        drafter(run)->drafts_owed++;
}

/* Returns the player who drafts next, or NO_PLAYER. A player with a chest goes first. Otherwise it
 * is the first of those owed the most drafts, which makes the heroes take turns. A fallen hero gets
 * its missed drafts after it is revived. */
static int next_to_draft(const TideRun *run) {
    int next = NO_PLAYER, max = 0;
    for (int player = 0; player < run->players; player++) {
        const Hero *hero = &run->state.heroes[player];
        if (hero->chest != NO_ROW) return player;
        if (hero->drafts_owed + hero->relics_owed <= max || !hero_is_alive(hero)) continue;
        next = player;
        max = hero->drafts_owed + hero->relics_owed;
    }
    return next;
}

static void open_next_draft(TideRun *run) {
    for (;;) {
        run->state.drafting = next_to_draft(run);
        if (run->state.drafting == NO_PLAYER) return;
        Hero *hero = drafter(run);
        if (hero->chest != NO_ROW) {
            set_draft(run,
                      draft_fill_chest(dealer_of(run, &(Situation){0}), hero->hand, hero->chest));
            emit_draft_event(run, TIDE_OPENED, hero->chest);
            return;
        }
        if (hero->relics_owed) {
            set_draft(run, draft_deal_relics(dealer_of(run, &(Situation){0}), &hero->hand));
            if (run->state.draft.count) return;
            hero->relics_owed--;
            continue;
        }
        set_draft(run, draft_deal(dealer_of(run, &(Situation){0}), &hero->hand));
        run->state.run_stats.empty_drafts += draft_is_spoils(&run->state.draft);
        if (hero->auto_pick == NO_PICK || !draft_is_spoils(&run->state.draft)) return;
        pick(run, hero->auto_pick);
    }
}

static void use_draft_action(TideRun *run, Command command) {
    const Draft *draft = &run->state.draft;
    Hero *hero = drafter(run);
    const DraftActions left = drafting_actions_left(run, hero);
    if (command.kind == COMMAND_REROLL && left.rerolls > 0) {
        hero->draft_actions_used.rerolls++;
        emit_draft_event(run, TIDE_REROLLED, NO_ROW);
        set_draft(run, draft_deal_again(dealer_of(run, &(Situation){0}), &hero->hand, draft));
    } else if (command.kind == COMMAND_BANISH && left.banishes > 0) {
        hero->draft_actions_used.banishes++;
        hero_bans(run, run->state.drafting)[item_of(run->tables, draft->offers[command.argument])] =
            BAN_BANISHED;
        emit_draft_event(run, TIDE_BANISHED, NO_ROW);
        set_draft(run, draft_replace(dealer_of(run, &(Situation){0}), &hero->hand, *draft,
                                     command.argument));
    } else if (command.kind == COMMAND_SKIP && draft_is_of_relics(draft)) {
        emit_draft_event(run, TIDE_SKIPPED, NO_ROW);
        run->state.draft.count = 0;
    } else if (command.kind == COMMAND_SKIP && left.skips > 0) {
        hero->draft_actions_used.skips++;
        hero->drafts_owed--;
        hero_earn(run, hero, run->rules->skip_coins);
        emit_draft_event(run, TIDE_SKIPPED, NO_ROW);
        open_next_draft(run);
    }
    /* A draft of relics has been refused, or its last relic banished. */
    if (draft->count > 0) return;
    hero->relics_owed--;
    open_next_draft(run);
}

void drafting_apply_command(TideRun *run, Command command) {
    const Draft *draft = &run->state.draft;
    const bool always = command.kind == COMMAND_PICK_ALWAYS;
    if (command.argument >= draft->count) return;
    if (command.kind != COMMAND_PICK && !always) {
        if (draft_takes_actions(draft)) use_draft_action(run, command);
        return;
    }
    if (always && draft_is_spoils(draft)) drafter(run)->auto_pick = command.argument;
    if (draft->is_chest)
        empty_chest(run);
    else
        pick(run, command.argument);
    open_next_draft(run);
}

static bool is_relic_due(const TideRun *run) {
    const int past = run->state.relic_drafts_past;
    return past < run->relic_drafts &&
           tide_now(run) >=
               time_from_seconds(run->terrain.stage->seconds) * past / run->relic_drafts;
}

void drafting_open(void *state) {
    TideRun *run = state;
    for (; is_relic_due(run); run->state.relic_drafts_past++)
        for (int player = 0; player < run->players; player++)
            run->state.heroes[player].relics_owed++;
    if (run->state.outcome == OUTCOME_ALIVE) open_next_draft(run);
}
