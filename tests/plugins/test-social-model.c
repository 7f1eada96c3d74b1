/* The social model by itself, without a world. */
#include "society.h"

#include "schema/plugin.h"

/* Each persona has one mind, whose id is 1 + its place among them. */
enum {
    A = 1,
    B,
    C,
    D
};

typedef struct {
    Revising *files;
    ExSocialModel *model;
} Lab;

static void lab_free(Lab *lab)
{
    ex_record_free(&ex_social_model_record, lab->model);
    revising_free(lab->files);
    g_free(lab);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lab, lab_free)

static int32_t find(const Lab *lab, ExSocialKind kind, const char *id)
{
    const int32_t index = ex_social_model_find(lab->model, kind, id);

    g_assert_cmpint(index, !=, EX_SOCIAL_NONE);
    return index;
}

static void restart(Lab *lab, uint32_t seed, ExDifficulty difficulty)
{
    ex_record_free(&ex_social_model_record, lab->model);
    lab->model = ex_record_new(&ex_social_model_record);
    g_assert_true(ex_social_model_open(lab->model, ex_document_get_campaign(lab->files->document), difficulty,
                                       seed, NULL));
    for (char id[] = "a"; ex_social_model_find(lab->model, EX_SOCIAL_PERSONAS, id) != EX_SOCIAL_NONE; id[0]++)
        ex_social_model_add(lab->model, A + id[0] - 'a', find(lab, EX_SOCIAL_PERSONAS, id));
    g_array_set_size(ex_social_model_get_crossings(lab->model), 0);
}

/* The personas are called a, b, c and so on. */
static Lab *lab_new(const char *types)
{
    Lab *lab = g_new0(Lab, 1);

    lab->files = society_new(types, "'seed': 1");
    restart(lab, 1, EX_DIFFICULTY_MEDIUM);
    return lab;
}

static ExSocialMind *mind(const Lab *lab, int64_t id)
{
    return ex_social_model_find_mind(lab->model, id);
}

static ExSocialQuantity emotion(const Lab *lab, const char *id)
{
    return (ExSocialQuantity){EX_SOCIAL_EMOTION, find(lab, EX_SOCIAL_EMOTIONS, id)};
}

static ExSocialQuantity liking(const Lab *lab, int64_t towards)
{
    return (ExSocialQuantity){EX_SOCIAL_ATTITUDE, find(lab, EX_SOCIAL_ATTITUDES, "liking"), towards};
}

/* EX_UNSET if there is none. */
static int32_t get(const Lab *lab, int64_t party, ExSocialQuantity quantity)
{
    int32_t value = 0;

    return ex_social_model_get(lab->model, party, quantity, &value) ? ex_social_to_points(value) : EX_UNSET;
}

static void change(const Lab *lab, int64_t party, ExSocialQuantity quantity, int32_t points)
{
    ex_social_model_change(lab->model, party, quantity, points * EX_SOCIAL_POINT);
}

static void wait(const Lab *lab, int seconds)
{
    for (int i = 0; i < seconds * EX_SOCIAL_STEPS_A_SECOND; i++)
        ex_social_model_step(lab->model);
}

static const char *get_id(const Lab *lab, ExSocialKind kind, int32_t index)
{
    const ExType *type = ex_social_model_get_type(lab->model, kind, index);

    return type ? type->id : "nothing";
}

/* Such as "console 2; friends: chosen, sleep: outscored". */
static void assert_choice(const Lab *lab, int64_t id, const char *expected)
{
    static const char *const verdicts[] = {"chosen", "outscored", "harmful", "no chance", "no action", "met"};
    g_autoptr(GArray) weighings = g_array_new(FALSE, FALSE, sizeof(ExSocialWeighing));
    const ExSocialTask task = ex_social_model_consider(lab->model, mind(lab, id), weighings);
    g_autoptr(GString) text = g_string_new(get_id(lab, EX_SOCIAL_ACTIONS, task.action));

    if (task.target)
        g_string_append_printf(text, " %d", ex_social_id_is_abstract(task.target) ? 0 : (int)task.target);
    for (guint i = 0; i < weighings->len; i++) {
        const ExSocialWeighing *weighing = &g_array_index(weighings, ExSocialWeighing, i);

        g_string_append_printf(text, "%s %s: %s", i == 0 ? ";" : ",",
                               get_id(lab, EX_SOCIAL_NEEDS, weighing->need), verdicts[weighing->verdict]);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static bool act(const Lab *lab, int64_t id)
{
    const bool has_chosen = ex_social_model_poll(lab->model, mind(lab, id), NULL);

    if (has_chosen)
        ex_social_model_finish(lab->model, mind(lab, id));
    return has_chosen;
}

#define JOY "'emotions': [{'id': 'joy'}, {'id': 'anger', 'start': 0, 'unwelcome': true}], "
#define LIKING "'attitudes': [{'id': 'liking', 'deals_from': 20}], "
#define FEELS "'emotions': [{'emotion': 'joy'}, {'emotion': 'anger'}]"

static void test_kinds_of_emotion(void)
{
    g_autoptr(Lab) lab = lab_new(
        "'emotions': [{'id': 'joy', 'conflicts_with': 'grief'}, {'id': 'grief'}, {'id': 'awe'},"
        "  {'id': 'mood', 'discrete': true, 'states': [{'id': 'calm'}, {'id': 'wary'}, {'id': 'wild'}]}],"
        "'personas': [{'id': 'a', 'emotions': [{'emotion': 'joy'}, {'emotion': 'grief'}, {'emotion': "
        "'mood'}]}]");
    int32_t value = 0;

    change(lab, A, emotion(lab, "joy"), 500);
    g_assert_cmpint(get(lab, A, emotion(lab, "joy")), ==, 100);
    g_assert_cmpint(get(lab, A, emotion(lab, "grief")), ==, 25);
    change(lab, A, emotion(lab, "grief"), 20);
    g_assert_cmpint(get(lab, A, emotion(lab, "joy")), ==, 90);
    change(lab, A, emotion(lab, "grief"), -20);
    g_assert_cmpint(get(lab, A, emotion(lab, "joy")), ==, 90);

    change(lab, A, emotion(lab, "awe"), 5);
    g_assert_cmpint(get(lab, A, emotion(lab, "awe")), ==, EX_UNSET);

    g_assert_cmpint(get(lab, A, emotion(lab, "mood")), ==, 0);
    ex_social_model_change(lab->model, A, emotion(lab, "mood"), 140);
    ex_social_model_get(lab->model, A, emotion(lab, "mood"), &value);
    g_assert_cmpint(value, ==, EX_SOCIAL_POINT);
    change(lab, A, emotion(lab, "mood"), 9);
    g_assert_cmpint(get(lab, A, emotion(lab, "mood")), ==, 2);
}

static void test_drift(void)
{
    g_autoptr(Lab) lab =
        lab_new("'emotions': [{'id': 'joy', 'drift': -1, 'drift_ms': 2000}, {'id': 'anger', 'start': 0},"
                "  {'id': 'fear', 'start': 90, 'drift': 7, 'drift_ms': 500, 'rests_at': 10}],"
                "'personas': [{'id': 'a', 'emotions': [{'emotion': 'joy', 'start': 80, 'only_on': 'easy'}, "
                "{'emotion': 'joy'},"
                "  {'emotion': 'fear'}, {'emotion': 'anger', 'drift': 3, 'drift_ms': 1000,"
                "   'drifts_while': [{'emotion': 'joy', 'at_most': 45}]}]}]");

    wait(lab, 9);
    g_assert_cmpint(get(lab, A, emotion(lab, "joy")), ==, 46);
    g_assert_cmpint(get(lab, A, emotion(lab, "fear")), ==, 10);
    g_assert_cmpint(get(lab, A, emotion(lab, "anger")), ==, 0);
    wait(lab, 4);
    g_assert_cmpint(get(lab, A, emotion(lab, "anger")), ==, 12);
    restart(lab, 1, EX_DIFFICULTY_EASY);
    g_assert_cmpint(get(lab, A, emotion(lab, "joy")), ==, 80);
}

static void test_attitudes(void)
{
    g_autoptr(Lab) lab = lab_new(
        LIKING "'social_groups': [{'id': 'police', 'members': [{'persona': 'c'}, {'persona': 'd'}]}],"
               "'personas': [{'id': 'a', 'attitudes': [{'attitude': 'liking', 'towards': 'b', 'start': 70}]},"
               "  {'id': 'b', 'attitudes': [{'attitude': 'liking', 'towards_group': 'police', 'start': 10}]},"
               "  {'id': 'c'}, {'id': 'd'}]");

    g_assert_true(ex_social_model_may_deal(lab->model, A, B));
    g_assert_false(ex_social_model_may_deal(lab->model, B, A));
    g_assert_false(ex_social_model_may_deal(lab->model, B, C));

    change(lab, B, liking(lab, C), 15);
    g_assert_cmpint(get(lab, B, liking(lab, C)), ==, 25);
    g_assert_cmpint(get(lab, B, liking(lab, D)), ==, 10);
    g_assert_true(ex_social_model_may_deal(lab->model, B, C));
    g_assert_false(ex_social_model_may_deal(lab->model, B, D));
    g_assert_cmpint(get(lab, C, liking(lab, B)), ==, EX_UNSET);
}

static void test_groups(void)
{
    g_autoptr(Lab) lab = lab_new(
        "'emotions': [{'id': 'joy', 'states': [{'id': 'sad'}, {'id': 'glad', 'from': 50}]}], " LIKING
        "'social_groups': [{'id': 'family', 'members': [{'persona': 'a', 'weight': 3}, {'persona': 'b'}]}],"
        "'personas': [{'id': 'a', 'emotions': [{'emotion': 'joy', 'start': 20}],"
        "   'attitudes': [{'attitude': 'liking', 'towards': 'c', 'start': 80}]},"
        "  {'id': 'b', 'emotions': [{'emotion': 'joy', 'start': 100}],"
        "   'attitudes': [{'attitude': 'liking', 'towards': 'c', 'start': 0}]},"
        "  {'id': 'c', 'emotions': [{'emotion': 'joy', 'start': 90}]}]");
    const int32_t index = find(lab, EX_SOCIAL_GROUPS, "family");
    const int64_t family = ex_social_group_id(index);
    const GArray *crossings = ex_social_model_get_crossings(lab->model);

    g_assert_cmpint(get(lab, family, emotion(lab, "joy")), ==, 40);
    g_assert_cmpint(get(lab, family, liking(lab, C)), ==, 60);
    ex_social_model_join(lab->model, mind(lab, C), index, 4);
    g_assert_cmpint(get(lab, family, emotion(lab, "joy")), ==, 65);
    g_assert_cmpuint(crossings->len, ==, 1);
    g_assert_cmpint(g_array_index(crossings, ExSocialCrossing, 0).party, ==, family);

    ex_social_model_leave(lab->model, mind(lab, A), index);
    change(lab, family, emotion(lab, "joy"), -10);
    g_assert_cmpint(get(lab, family, emotion(lab, "joy")), ==, 82);
    g_assert_cmpint(get(lab, A, emotion(lab, "joy")), ==, 20);
    ex_social_model_remove(lab->model, mind(lab, B));
    ex_social_model_remove(lab->model, mind(lab, C));
    g_assert_cmpint(get(lab, family, emotion(lab, "joy")), ==, EX_UNSET);
}

static void test_links(void)
{
    g_autoptr(Lab) lab = lab_new(
        JOY LIKING
        "'personas': [{'id': 'a', " FEELS "},"
        "  {'id': 'b', " FEELS ", 'links': [{'emotion': 'joy', 'from': 'a'}]},"
        "  {'id': 'c', " FEELS ", 'links': [{'emotion': 'joy', 'from': 'b', 'follows': 'rises'},"
        "    {'emotion': 'joy', 'from': 'b', 'into': 'anger', 'strength': -200, 'follows': 'falls'}]},"
        "  {'id': 'd', " FEELS ", 'attitudes': [{'attitude': 'liking', 'towards': 'a', 'start': 25}],"
        "   'links': [{'emotion': 'joy', 'along': 'liking', 'strength': 100}]}]");

    change(lab, A, emotion(lab, "joy"), 20);
    wait(lab, 10);
    g_assert_cmpint(get(lab, B, emotion(lab, "joy")), ==, 60);
    g_assert_cmpint(get(lab, C, emotion(lab, "joy")), ==, 55);
    g_assert_cmpint(get(lab, C, emotion(lab, "anger")), ==, 0);
    g_assert_cmpint(get(lab, D, emotion(lab, "joy")), ==, 55);

    change(lab, B, emotion(lab, "joy"), -8);
    wait(lab, 10);
    g_assert_cmpint(get(lab, C, emotion(lab, "joy")), ==, 55);
    g_assert_cmpint(get(lab, C, emotion(lab, "anger")), ==, 16);
    g_assert_cmpint(get(lab, A, emotion(lab, "joy")), ==, 70);
}

enum {
    N_TANGLED = 6
};

/* A ring of links, and more at random, of any strength. */
static char *make_tangle(GRand *random)
{
    static const char *const emotions[] = {"joy", "anger"};
    static const char *const ways[] = {"both", "both", "rises", "falls"};
    GString *text = g_string_new("'emotions': [{'id': 'joy', 'least': -1000000, 'most': 1000000, "
                                 "'conflicts_with': 'anger'}, {'id': 'anger'}],"
                                 "'social_groups': [{'id': 'g', 'members': [{'persona': 'a'}, {'persona': "
                                 "'c', 'weight': 9}]}], 'personas': [");

    for (int i = 0; i < N_TANGLED; i++) {
        g_string_append_printf(
            text, "{'id': '%c', " FEELS ", 'links': [{'emotion': 'joy', 'from': '%c', 'strength': %d},",
            'a' + i, 'a' + (i + 1) % N_TANGLED, g_rand_boolean(random) ? 1000 : -1000);
        for (int n = g_rand_int_range(random, 0, 5); n > 0; n--) {
            const int source = g_rand_int_range(random, 0, N_TANGLED + 1);

            g_string_append_printf(text, source == N_TANGLED ? "{'from_group': '%c'," : "{'from': '%c',",
                                   'a' + source);
            g_string_append_printf(text, "'emotion': '%s',", emotions[g_rand_boolean(random)]);
            g_string_append_printf(text, "'into': '%s',", emotions[g_rand_boolean(random)]);
            g_string_append_printf(text, "'follows': '%s',",
                                   ways[g_rand_int_range(random, 0, G_N_ELEMENTS(ways))]);
            g_string_append_printf(text, "'strength': %d},", g_rand_int_range(random, -1000, 1001));
        }
        g_string_append(text, "]},");
    }
    return g_string_free(g_string_append(text, "]"), FALSE);
}

static void test_cycles(void)
{
    enum {
        SETTLING_SECONDS = 20 /* 100 points halve to nothing in 14 links */
    };

    for (guint32 seed = 0; seed < (g_test_slow() ? 400 : 40); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree char *types = make_tangle(random);
        g_autoptr(Lab) lab = lab_new(types);
        int32_t settled[N_TANGLED][2];
        bool has_spread = false;

        change(lab, A + g_rand_int_range(random, 0, N_TANGLED), emotion(lab, "joy"), 100);
        wait(lab, SETTLING_SECONDS);
        for (int second = 0; second < 10; second++) {
            for (int32_t i = 0; i < N_TANGLED * 2; i++) {
                int32_t value = 0;

                ex_social_model_get(lab->model, A + i / 2, (ExSocialQuantity){EX_SOCIAL_EMOTION, i % 2},
                                    &value);
                if (second > 0 && value != settled[i / 2][i % 2])
                    g_error("with the seed %u, an emotion is still changing", seed);
                settled[i / 2][i % 2] = value;
                has_spread |= ABS(value) > 150 * EX_SOCIAL_POINT;
            }
            wait(lab, 1);
        }
        g_assert_true(has_spread);
    }
}

#define KNOWS(towards, start) "{'attitude': 'liking', 'towards': '" towards "', 'start': " #start "}"

static void test_busy_and_done(void)
{
    g_autoptr(Lab) lab = lab_new(
        JOY LIKING
        "'needs': [{'id': 'cheer', 'emotion': 'joy', 'at_least': 60}],"
        "'social_actions': [{'id': 'confide', 'done_to': 'someone', 'attitude': 'liking', 'picks': 'highest',"
        "  'rest_ms': 5000, 'effects': [{'emotion': 'joy', 'by': 4}, {'of': 'target', 'attitude': 'liking', "
        "'by': 5}]}],"
        "'personas': [{'id': 'a', " FEELS ", 'needs': [{'need': 'cheer'}], 'actions': ['confide'],"
        "  'attitudes': [" KNOWS("b", 40) "," KNOWS("c", 90) "]}, {'id': 'b'}, {'id': 'c'}]");

    assert_choice(lab, A, "confide 3; cheer: chosen");
    g_assert_true(ex_social_model_poll(lab->model, mind(lab, A), NULL));
    wait(lab, 3);
    g_assert_false(ex_social_model_poll(lab->model, mind(lab, A), NULL));
    g_assert_cmpint(get(lab, A, emotion(lab, "joy")), ==, 50);

    ex_social_model_finish(lab->model, mind(lab, A));
    g_assert_cmpint(get(lab, A, emotion(lab, "joy")), ==, 54);
    g_assert_cmpint(get(lab, C, liking(lab, A)), ==, 55);
    assert_choice(lab, A, "confide 2; cheer: chosen");
    g_assert_true(act(lab, A));
    assert_choice(lab, A, "nothing; cheer: no chance");
    wait(lab, 5);
    g_assert_true(act(lab, A));
    assert_choice(lab, A, "nothing; cheer: met");
}

static void test_needs_about_others(void)
{
    g_autoptr(Lab) lab = lab_new(
        JOY LIKING
        "'social_groups': [{'id': 'g', 'members': [{'persona': 'b'}, {'persona': 'c'}]}],"
        "'needs': [{'id': 'anyone', 'of': 'target', 'emotion': 'joy', 'at_least': 50},"
        "  {'id': 'child', 'persona': 'c', 'emotion': 'joy', 'at_least': 70},"
        "  {'id': 'peace', 'social_group': 'g', 'emotion': 'anger'}],"
        "'social_actions': [{'id': 'cheer', 'done_to': 'someone', 'effects': [{'of': 'target', 'emotion': "
        "'joy', 'by': 20}]},"
        "  {'id': 'speech', 'done_to': 'group', 'effects': [{'of': 'target', 'emotion': 'anger', 'by': "
        "-30}]}],"
        "'personas': [{'id': 'a', 'importance': 'rank', 'randomness': 0, 'actions': ['cheer', 'speech'],"
        "  'needs': [{'need': 'anyone', 'weight': 30}, {'need': 'child', 'weight': 20}, {'need': 'peace'}],"
        "  'attitudes': [{'attitude': 'liking', 'towards_group': 'g'}]},"
        "  {'id': 'b', " FEELS "}, {'id': 'c', " FEELS
        "}, {'id': 'd', 'emotions': [{'emotion': 'joy', 'start': 0}]}]");

    change(lab, B, emotion(lab, "joy"), -15);
    change(lab, B, emotion(lab, "anger"), 30);
    assert_choice(lab, A, "cheer 2; anyone: chosen, child: outscored, peace: outscored");
    act(lab, A);
    assert_choice(lab, A, "cheer 3; child: chosen, peace: outscored, anyone: met");
    act(lab, A);
    assert_choice(lab, A, "speech 0; peace: chosen, anyone: met, child: met");
    act(lab, A);
    g_assert_false(act(lab, A));
}

static void test_worst_off(void)
{
    g_autoptr(Lab) lab = lab_new(
        JOY LIKING
        "'social_groups': [{'id': 'g', 'members': [{'persona': 'b'}, {'persona': 'c'}, {'persona': 'd'}]}],"
        "'needs': [{'id': 'anyone', 'of': 'target', 'emotion': 'joy', 'at_least': 90}],"
        "'social_actions': [{'id': 'cheer', 'done_to': 'someone',"
        "  'effects': [{'of': 'target', 'emotion': 'joy', 'by': 1}]}],"
        "'personas': [{'id': 'a', 'actions': ['cheer'], 'needs': [{'need': 'anyone'}],"
        "  'attitudes': [{'attitude': 'liking', 'towards_group': 'g'}]},"
        "  {'id': 'b', " FEELS "}, {'id': 'c', " FEELS "}, {'id': 'd', " FEELS "}]");

    change(lab, C, emotion(lab, "joy"), -5);
    assert_choice(lab, A, "cheer 3; anyone: chosen");
    change(lab, D, emotion(lab, "joy"), -10);
    assert_choice(lab, A, "cheer 4; anyone: chosen");
    change(lab, B, emotion(lab, "joy"), -15);
    assert_choice(lab, A, "cheer 2; anyone: chosen");
}

static void test_friends(void)
{
    g_autoptr(Lab) lab = lab_new(
        LIKING
        "'needs': [{'id': 'friends', 'attitude': 'liking', 'at_least': 70, 'mutual': 2}],"
        "'social_actions': [{'id': 'talk', 'done_to': 'someone',"
        "  'effects': [{'attitude': 'liking', 'by': 10}, {'of': 'target', 'attitude': 'liking', 'by': 10}]}],"
        "'personas': [{'id': 'a', 'needs': [{'need': 'friends'}], 'actions': ['talk'],"
        "  'attitudes': [" KNOWS("b", 100) "," KNOWS("c", 50) "," KNOWS(
            "d", 5) "]},"
                    "  {'id': 'b', 'attitudes': [" KNOWS("a", 30) "]}, {'id': 'c'}, {'id': 'd'}]");
    int n_talks = 0;

    while (n_talks < 20 && act(lab, A))
        n_talks++;
    g_assert_cmpint(n_talks, ==, 6);
    assert_choice(lab, A, "nothing; friends: met");
    g_assert_cmpint(get(lab, B, liking(lab, A)), ==, 70);
    g_assert_cmpint(get(lab, C, liking(lab, A)), ==, 70);
    g_assert_cmpint(get(lab, D, liking(lab, A)), ==, EX_UNSET);
}

#define URGES \
    JOY "'needs': [{'id': 'sleep', 'rise': 0}, {'id': 'smoke', 'rise': 10}]," \
        "'social_actions': [{'id': 'nap', 'effects': [{'need': 'sleep', 'to': 0}]}," \
        "  {'id': 'puff', 'effects': [{'need': 'smoke', 'to': 0}]}],"
#define TORN(id, rule) \
    "{'id': '" id "', " FEELS ", 'actions': ['nap', 'puff'], " rule ", 'needs': [" \
    "{'need': 'sleep', 'weight': 20, 'start': 60}, {'need': 'smoke', 'start': 100, 'swayed_by': 'joy'}]}"

static void test_urges(void)
{
    g_autoptr(Lab) lab =
        lab_new(URGES "'personas': [{'id': 'a', 'needs': [{'need': 'smoke'}], 'actions': ['puff']},"
                      "  {'id': 'b', 'needs': [{'need': 'smoke'}], 'actions': ['nap']}]");
    int n_puffs = 0;

    for (int second = 0; second < 60; second++) {
        wait(lab, 1);
        n_puffs += act(lab, A);
    }
    g_assert_cmpint(n_puffs, ==, 10);
    assert_choice(lab, B, "nothing; smoke: no action");
}

static int count_naps(Lab *lab, int64_t id)
{
    int count = 0;

    for (uint32_t seed = 0; seed < 200; seed++) {
        restart(lab, seed, EX_DIFFICULTY_MEDIUM);
        count += ex_social_model_consider(lab->model, mind(lab, id), NULL).action ==
                 find(lab, EX_SOCIAL_ACTIONS, "nap");
    }
    return count;
}

static void test_importance(void)
{
    g_autoptr(Lab) lab = lab_new(
        URGES "'personas': [" TORN("a", "'randomness': 0") "," TORN("b", "'importance': 'rank'") "," TORN(
            "c", "'importance': 'lot'") "," TORN("d", "'randomness': 80") "]");
    const int n_by_lot = count_naps(lab, C);

    g_assert_cmpint(count_naps(lab, A), ==, 0);
    g_assert_cmpint(count_naps(lab, B), ==, 200);
    g_assert_cmpint(n_by_lot, >, 120);
    g_assert_cmpint(n_by_lot, <, 180);
    g_assert_cmpint(count_naps(lab, C), ==, n_by_lot);
    g_assert_cmpint(count_naps(lab, D), >, 5);
    g_assert_cmpint(count_naps(lab, D), <, 60);

    change(lab, A, emotion(lab, "joy"), -40);
    assert_choice(lab, A, "nap; sleep: chosen, smoke: outscored");
}

static void test_foresight(void)
{
    g_autoptr(Lab) lab = lab_new(
        JOY
        "'needs': [{'id': 'calm', 'emotion': 'anger'}, {'id': 'cheer', 'emotion': 'joy', 'at_least': 40}],"
        "'social_actions': [{'id': 'rage', 'effects': [{'emotion': 'anger', 'by': -10}, {'emotion': 'joy', "
        "'by': -30}]}],"
        "'personas': [{'id': 'a', " FEELS
        ", 'actions': ['rage'], 'needs': [{'need': 'calm'}, {'need': 'cheer'}]},"
        "  {'id': 'b', " FEELS
        ", 'actions': ['rage'], 'needs': [{'need': 'calm'}, {'need': 'cheer'}], 'foresight': 0}]");

    change(lab, A, emotion(lab, "anger"), 50);
    change(lab, B, emotion(lab, "anger"), 50);
    assert_choice(lab, A, "nothing; calm: harmful, cheer: met");
    assert_choice(lab, B, "rage; calm: chosen, cheer: met");
    change(lab, A, emotion(lab, "joy"), 20);
    assert_choice(lab, A, "rage; calm: chosen, cheer: met");
}

static void test_acquaintances_by_lot(void)
{
    g_autoptr(Lab) lab = lab_new(
        LIKING
        "'personas': [{'id': 'a', 'attitudes': [{'attitude': 'liking', 'towards': 'a', 'count': 7}]}]");

    for (int n_minds = 4; n_minds <= 40; n_minds += 12) {
        for (int64_t id = 1; id <= n_minds; id++)
            ex_social_model_add(lab->model, id, 0);
        ex_social_model_introduce(lab->model, 1, n_minds);
        for (int64_t id = 1; id <= n_minds; id++) {
            int n_known = 0;

            for (int64_t other = 1; other <= n_minds; other++)
                n_known += ex_social_model_may_deal(lab->model, id, other);
            g_assert_cmpint(n_known, ==, MIN(7, n_minds - 1));
        }
        g_assert_true(ex_social_model_may_deal(lab->model, 1, 2));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    ex_plugins_install(ex_plugins);
    g_test_add_func("/social/model/emotions-are-ranged-discrete-or-in-conflict", test_kinds_of_emotion);
    g_test_add_func("/social/model/emotions-drift-to-their-rest-and-while-conditions-hold", test_drift);
    g_test_add_func("/social/model/attitudes-go-one-way-and-gate-dealings", test_attitudes);
    g_test_add_func("/social/model/a-group-averages-its-present-members-by-weight", test_groups);
    g_test_add_func("/social/model/a-change-spreads-along-links-once", test_links);
    g_test_add_func("/social/model/cycles-of-links-settle-whatever-their-strengths", test_cycles);
    g_test_add_func("/social/model/a-mind-is-busy-and-nothing-changes-until-it-is-done", test_busy_and_done);
    g_test_add_func("/social/model/a-need-may-be-about-another-or-a-group", test_needs_about_others);
    g_test_add_func("/social/model/the-worst-off-is-helped-first", test_worst_off);
    g_test_add_func("/social/model/a-need-for-friends-counts-mutual-attitudes", test_friends);
    g_test_add_func("/social/model/an-urge-comes-back", test_urges);
    g_test_add_func("/social/model/each-persona-has-its-rule-of-importance-and-seeded-luck", test_importance);
    g_test_add_func("/social/model/foresight-weighs-the-harm-to-other-needs", test_foresight);
    g_test_add_func("/social/model/one-of-a-crowd-knows-a-few-and-keeps-them", test_acquaintances_by_lot);
    return g_test_run();
}
