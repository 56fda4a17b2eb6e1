#include "support/test.h"

#include "base/random.h"
#include "views/storm/lattice.h"

/* Cells are 30 wide, and node (20, 10) is at the origin. */
static Lattice new_lattice(void) {
    Lattice lattice;
    lattice_init(&lattice, test_arena(), (LatticeRules){40, 20, 190, 9, 3.2f, 60}, vec2(600, 300));
    return lattice;
}

static void wait_seconds(Lattice *lattice, double seconds) {
    for (long frame = lround(seconds * 60); frame > 0; frame--) lattice_advance(lattice, 1.0f / 60);
    lattice_unfold(lattice);
}

static float largest_offset(const Lattice *lattice) {
    float largest = 0;
    for (int node = 0; node < lattice->across * lattice->up; node++)
        largest = max_f(largest, vec2_length(lattice_shown_offset(lattice, node % lattice->across,
                                                                  node / lattice->across)));
    return largest;
}

static void a_blast_ripples_outwards_swings_back_and_settles(void **state) {
    Lattice lattice = new_lattice();
    lattice_blast(&lattice, vec2(0, 0), 100, 500);
    wait_seconds(&lattice, 0.1);
    assert_true(lattice_shown_offset(&lattice, 22, 10).x > 5);
    assert_near(lattice_shown_offset(&lattice, 30, 10).x, 0, 0.01);
    float far_out = 0, near_back = 0;
    for (int frame = 0; frame < 60; frame++) {
        wait_seconds(&lattice, 1.0 / 60);
        far_out = max_f(far_out, lattice_shown_offset(&lattice, 30, 10).x);
        near_back = min_f(near_back, lattice_shown_offset(&lattice, 22, 10).x);
    }
    assert_true(far_out > 0.5f && near_back < -1);
    wait_seconds(&lattice, 5);
    assert_near(largest_offset(&lattice), 0, 0.01);
}

static void a_dent_holds_for_as_long_as_it_is_there(void **state) {
    Lattice lattice = new_lattice();
    lattice.dents[lattice.dent_count++] = (Dent){{0, 0}, 300, 1};
    wait_seconds(&lattice, 5);
    const float depth = lattice_shown_offset(&lattice, 23, 10).x;
    wait_seconds(&lattice, 5);
    assert_true(depth < -15);
    assert_near(lattice_shown_offset(&lattice, 23, 10).x, depth, 0.05);
    lattice.dent_count = 0;
    wait_seconds(&lattice, 6);
    assert_near(largest_offset(&lattice), 0, 0.01);
}

static Vec2 shown_place(const Lattice *lattice, int column, int row) {
    return vec2_add(lattice_home(lattice, column, row), lattice_shown_offset(lattice, column, row));
}

static void assert_unfolded(const Lattice *lattice) {
    for (int row = 0; row < lattice->up - 1; row++)
        for (int column = 0; column < lattice->across - 1; column++) {
            const Vec2 corners[] = {
                shown_place(lattice, column, row), shown_place(lattice, column + 1, row),
                shown_place(lattice, column + 1, row + 1), shown_place(lattice, column, row + 1)};
            for (int i = 0; i < 4; i++)
                assert_true(vec2_cross(vec2_sub(corners[(i + 1) % 4], corners[i]),
                                       vec2_sub(corners[(i + 3) % 4], corners[i])) > 0);
            if (row == 0 || column == 0)
                assert_near(vec2_length(lattice_shown_offset(lattice, column, row)), 0, 1e-3);
        }
}

static void no_impulse_folds_a_cell_or_takes_a_node_past_max_offset(void **state) {
    Lattice lattice = new_lattice();
    Random random = {3};
    float widest = 0;
    for (int frame = 0; frame < 300; frame++) {
        const Vec2 place = random_in_disc(&random, 650);
        const float radius = random_between(&random, 20, 500);
        lattice_blast(&lattice, place, radius, random_between(&random, -9000, 9000));
        lattice_wake(&lattice, place, 40, random_in_disc(&random, 20000));
        lattice.dents[0] = (Dent){place, radius, 1};
        lattice.dent_count = 1;
        wait_seconds(&lattice, 1.0 / 60);
        assert_unfolded(&lattice);
        widest = max_f(widest, largest_offset(&lattice));
    }
    assert_near(widest, 60, 0.01);
}

static void the_lattice_steps_at_a_fixed_rate_with_a_limit_per_frame(void **state) {
    Lattice slow = new_lattice(), fast = new_lattice(), stalled = new_lattice();
    Lattice *const all[] = {&slow, &fast, &stalled};
    for (int i = 0; i < 3; i++) lattice_blast(all[i], vec2(0, 0), 100, 500);
    for (int frame = 0; frame < 2; frame++) lattice_advance(&slow, 0.02501f);
    for (int frame = 0; frame < 12; frame++) lattice_advance(&fast, 0.004168f);
    lattice_advance(&stalled, 2);
    assert_memory_equal(slow.offset[0], fast.offset[0], (size_t)41 * 21 * sizeof(float));
    assert_memory_equal(slow.offset[0], stalled.offset[0], (size_t)41 * 21 * sizeof(float));
}

RUN_TESTS(TEST(a_blast_ripples_outwards_swings_back_and_settles),
          TEST(a_dent_holds_for_as_long_as_it_is_there),
          TEST(no_impulse_folds_a_cell_or_takes_a_node_past_max_offset),
          TEST(the_lattice_steps_at_a_fixed_rate_with_a_limit_per_frame))
