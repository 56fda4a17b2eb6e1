#include "support/tide_world.h"

#include "tide/heroes/draft.h"
#include "tide/heroes/levels.h"

/* Weapons w0 to w5, of which w0 evolves into x0 and w1 into x1; and charms c0 to c3. */
static World *random_world(int seed) {
    Random random = random_stream(seed, "tables");
    const char *weapons = "'x0': {'levels': {'2': {}}}, 'x1': {}", *charms = "";
    for (int i = 0; i < 6; i++) {
        const char *const levels[] = {"", "'2': {}", "'2': {}, '3': {}"};
        weapons = json("%s, 'w%d': {'levels': {%s}}", weapons, i, levels[random_below(&random, 3)]);
    }
    for (int i = 0; i < 4; i++)
        charms = json("%s 'c%d': {'max_level': %d},", charms, i, 1 + random_below(&random, 3));
    return quiet_world(json("'rules': {'weapon_slots': %d, 'charm_slots': %d}, 'heroes': {'hero': "
                            "{'weapon': 'w0'}}, 'weapons': {%s}, 'charms': {%s},"
                            "'evolutions': {'e0': {'weapon': 'w0', 'charm': 'c0', 'into': 'x0'}, "
                            "'e1': {'weapon': 'w1', 'charm': 'c1', 'into': 'x1'}}",
                            1 + seed % 7, seed % 5, weapons, charms));
}

/* An independent model of a hand, to check the real one against: the level of each weapon and
 * charm. */
typedef struct HandModel {
    int weapons[8], charms[4];
    bool evolved[2];
} HandModel;

enum { FIRST_EVOLVED = 6 };

static int count_held(const int *levels, int count) {
    int held = 0;
    for (int i = 0; i < count; i++) held += levels[i] > 0;
    return held;
}

static bool is_allowed(const TideTables *tables, const HandModel *model, Offer offer) {
    if (offer.kind == OFFER_CHARM)
        return model->charms[offer.row]
                   ? model->charms[offer.row] < tables->charms.rows[offer.row].max_level
                   : count_held(model->charms, 4) < tables->rules.charm_slots;
    if (offer.kind != OFFER_WEAPON || offer.row >= FIRST_EVOLVED ||
        (offer.row < 2 && model->evolved[offer.row]))
        return false;
    return model->weapons[offer.row]
               ? model->weapons[offer.row] <= tables->weapons.rows[offer.row].levels.count
               : count_held(model->weapons, 8) < tables->rules.weapon_slots;
}

static void check_draft(const TideTables *tables, const HandModel *model, const Draft *draft) {
    for (int row = 0; row < 2; row++) {
        if (model->weapons[row] <= tables->weapons.rows[row].levels.count || !model->charms[row])
            continue;
        assert_true(draft->count == 1 && draft->offers[0].kind == OFFER_EVOLUTION &&
                    draft->offers[0].row == row);
        return;
    }
    int allowed = 0;
    for (int row = 0; row < 8; row++)
        allowed += is_allowed(tables, model, (Offer){OFFER_WEAPON, row});
    for (int row = 0; row < 4; row++)
        allowed += is_allowed(tables, model, (Offer){OFFER_CHARM, row});
    if (allowed == 0) {
        assert_true(draft->count == 2 && draft->offers[0].kind == OFFER_HEALING &&
                    draft->offers[1].kind == OFFER_COINS);
        return;
    }
    assert_int_equal(draft->count, min_i(allowed, 3));
    for (int i = 0; i < draft->count; i++) {
        assert_true(is_allowed(tables, model, draft->offers[i]));
        for (int k = 0; k < i; k++)
            assert_false(draft->offers[k].kind == draft->offers[i].kind &&
                         draft->offers[k].row == draft->offers[i].row);
    }
}

static void model_take(HandModel *model, Offer offer) {
    if (offer.kind == OFFER_WEAPON) model->weapons[offer.row]++;
    if (offer.kind == OFFER_CHARM) model->charms[offer.row]++;
    if (offer.kind != OFFER_EVOLUTION) return;
    model->weapons[offer.row] = 0;
    model->weapons[FIRST_EVOLVED + offer.row] = 1;
    model->evolved[offer.row] = true;
}

static void every_draft_of_every_run_keeps_the_rules(void **state) {
    int evolutions = 0, spoils = 0;
    for (int seed = 0; seed < 140; seed++) {
        const TideTables *tables = random_world(seed)->tide->tables;
        Hand hand = hand_starting(tables, 0);
        HandModel model = {.weapons = {1}};
        Random random = random_stream(seed, "drafts");
        for (int level = 0; level < 36; level++) {
            const Draft draft = draft_deal((Dealer){tables, NULL, &random}, &hand);
            check_draft(tables, &model, &draft);
            const Draft again =
                draft_takes_actions(&draft)
                    ? draft_deal_again((Dealer){tables, NULL, &random}, &hand, &draft)
                    : draft;
            check_draft(tables, &model, &again);
            const Offer offer = draft.offers[random_below(&random, draft.count)];
            hand = hand_with(tables, hand, offer);
            model_take(&model, offer);
            for (int row = 0; row < 8; row++)
                assert_int_equal(slots_level(&hand.weapons, row), model.weapons[row]);
            evolutions += offer.kind == OFFER_EVOLUTION;
            spoils += offer.kind == OFFER_COINS;
        }
    }
    assert_true(evolutions > 50 && spoils > 50);
}

static void a_weight_of_nothing_is_never_offered(void **state) {
    const TideTables *tables =
        quiet_world("'weapons': {'secret': {'weight': 0}}, 'charms': {'secret': {'weight': 0}}")
            ->tide->tables;
    const Hand hand = hand_starting(tables, 0);
    const Draft draft = draft_deal((Dealer){tables, NULL, &(Random){1}}, &hand);
    assert_true(draft_is_spoils(&draft));
}

static const char LEVELS[] = "'rules': {'xp_first': 10, 'xp_step': 5, 'xp_curve': 1, "
                             "'spoils_health': 30, 'spoils_coins': 25},";

static void gain(World *world, double xp) {
    world->tide->state.xp += xp;
    step_ticks(world, 1);
}

static void a_level_opens_a_draft_that_freezes_the_field(void **state) {
    World *world = quiet_world(json("%s 'foes': {'post': {'speed': 50}}", LEVELS));
    const Id foe = place_foe(world, "post", vec2(300, 0));
    gain(world, 9.9);
    assert_false(run_status(world->run).waiting);
    gain(world, 0.2);
    const RunStatus opened = run_status(world->run);
    const float x = place_of(world, foe).x;
    world->inputs[0].move = stick_from(vec2(1, 0));
    step_ticks(world, 50);
    assert_true(run_status(world->run).waiting);
    assert_int_equal(run_status(world->run).clock.ticks, opened.clock.ticks + 50);
    assert_int_equal(run_status(world->run).clock.now, opened.clock.now);
    assert_true(place_of(world, foe).x == x && world->hero->pose.now.x == 0);
}

static void several_levels_at_once_give_that_many_drafts(void **state) {
    World *world = quiet_world(json("%s 'charms': {'heart': {'stats': {'health': 20}}}", LEVELS));
    gain(world, 10 + 16 + 24 + 3);
    assert_int_equal(world->tide->state.level, 4);
    assert_near(world->tide->state.xp, 3, 0);
    for (int pick = 0; pick < 3; pick++) {
        assert_true(run_status(world->run).waiting);
        give_command(world, 0, COMMAND_PICK, 0);
    }
    assert_false(run_status(world->run).waiting);
    assert_near(world->hero->health, 160, 0);
}

static void a_pick_that_is_not_on_offer_changes_nothing(void **state) {
    World *world = quiet_world(LEVELS);
    give_command(world, 0, COMMAND_PICK, 1);
    gain(world, 10);
    give_command(world, 0, COMMAND_PICK, 2);
    give_command(world, 0, (CommandKind)200, 0);
    assert_true(run_status(world->run).waiting);
    assert_near(world->tide->state.coins, 0, 0);
}

static void spoils_heal_or_pay_and_can_be_set_to_pick_themselves(void **state) {
    World *world = quiet_world(LEVELS);
    world->hero->health = 50;
    gain(world, 10);
    give_command(world, 0, COMMAND_PICK, 0);
    assert_near(world->hero->health, 80, 0);
    gain(world, 16);
    give_command(world, 0, COMMAND_PICK_ALWAYS, 1);
    gain(world, 24 + 34);
    assert_false(run_status(world->run).waiting);
    assert_near(world->tide->state.coins, 75, 0);
}

static void a_party_shares_levels_and_drafts_in_turn(void **state) {
    World *world = party_world(3, 1, json("%s 'charms': {'heart': {}}", LEVELS));
    gain(world, 26);
    for (int turn = 0; turn < 6; turn++) {
        give_command(world, (turn + 1) % 3, COMMAND_PICK, 0);
        assert_int_equal(world->tide->state.drafting, turn % 3);
        give_command(world, turn % 3, COMMAND_PICK, 0);
        assert_int_equal(slots_level(&world->tide->state.heroes[turn % 3].hand.charms, 0),
                         1 + turn / 3);
    }
    assert_false(run_status(world->run).waiting);
}

static void a_new_weapon_does_not_make_up_for_lost_time(void **state) {
    World *world = quiet_world(json("%s 'weapons': {'gun': {}}", LEVELS));
    step_seconds(world, 20);
    gain(world, 10);
    give_command(world, 0, COMMAND_PICK, 0);
    step_ticks(world, 1);
    assert_int_equal(world->tide->attacks.count, 1);
}

static void levels_stop_at_the_top(void **state) {
    World *world = quiet_world("'rules': {'max_level': 3}");
    gain(world, 1e15);
    assert_int_equal(world->tide->state.level, 3);
}

RUN_TESTS(TEST(every_draft_of_every_run_keeps_the_rules),
          TEST(a_weight_of_nothing_is_never_offered),
          TEST(a_level_opens_a_draft_that_freezes_the_field),
          TEST(several_levels_at_once_give_that_many_drafts),
          TEST(a_pick_that_is_not_on_offer_changes_nothing),
          TEST(spoils_heal_or_pay_and_can_be_set_to_pick_themselves),
          TEST(a_party_shares_levels_and_drafts_in_turn),
          TEST(a_new_weapon_does_not_make_up_for_lost_time), TEST(levels_stop_at_the_top))
