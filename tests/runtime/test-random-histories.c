/* Random orders, edits, seeks and budgets. Wherever a history goes, it has the world of a plain game that was
 * given the same orders and edits, and never went back. */
#include "base/program.h"
#include "medley.h"
#include "session/history.h"
#include "session/revision.h"
#include "sim/speech.h"

enum {
    USUAL_MEDLEYS = 6,
    SLOW_MEDLEYS = 200,
    SLOW_EXAMPLES = 12,
    MEDLEY_MOVES = 260,
    EXAMPLE_MOVES = 120,
    LONGEST_STRETCH = 50,
    TICKS_A_SNAPSHOT = 25,
    NEAR_TICKS = 120,
    TINY_BUDGET = 20000, /* for one snapshot or none, and no edit */
    SMALL_BUDGET = 800000
};

/* An order, or else an edit. */
typedef struct {
    uint32_t tick;
    ExOrder *order;
    ExCampaign *campaign;
} Deed;

typedef struct {
    uint64_t hash;
    uint64_t events; /* of the tick that led here */
} Moment;

/* What all the games of a test have come across. */
typedef struct {
    GHashTable *events; /* the names of those that were played again */
    guint64 scripts;    /* a bit for each that has succeeded */
    guint n_branches, n_revisions, n_shortened;
} Coverage;

typedef struct {
    GRand *random;
    const ExRegistry *registry;
    const ExTestStage *medley; /* or NULL */
    Coverage *coverage;
    size_t least_budget;
    ExCampaign *first;
    ExCampaign *latest;
    ExOrigin *origin;

    ExHistory *history;
    ExSession *session; /* its own */
    guint n_printed;

    /* The same run, as it should be. The plain game is at its end. */
    GArray *deeds;
    guint n_done;
    GArray *moments;
    ExSession *plain;
    guint n_printed_plainly;
} Trial;

static int draw(const Trial *self, guint count)
{
    return g_rand_int_range(self->random, 0, (int)count);
}

static void clear_deed(gpointer data)
{
    Deed *deed = data;

    ex_record_free(&ex_order_record, deed->order);
    g_clear_pointer(&deed->campaign, ex_campaign_free);
}

static const Deed *get_deed(const Trial *self, guint index)
{
    return &g_array_index(self->deeds, Deed, index);
}

static void count_line(const char *line, gpointer count)
{
    ++*(guint *)count;
}

static ExSession *start(const Trial *self, const ExCampaign *campaign, guint *n_printed)
{
    g_autoptr(GError) error = NULL;
    ExSession *session = ex_origin_start(self->origin, self->registry, campaign,
                                         &(ExOriginWitness){count_line, n_printed}, &error);

    g_assert_no_error(error);
    return session;
}

static ExHistory *start_history(Trial *self)
{
    ExCampaign *campaign = ex_campaign_snapshot(self->first, self->first);

    return ex_history_new(start(self, campaign, &self->n_printed), campaign);
}

static Moment take_moment(const ExWorld *world)
{
    Moment moment = {ex_world_hash(world)};

    /* Those of the start are gone after a seek. */
    for (guint i = 0; world->tick > 1 && i < world->events->len; i++) {
        const ExEvent *event = &g_array_index(world->events, ExEvent, i);

        moment.events =
            ex_hash_mix(ex_hash_text(moment.events, event->type->name), (uint64_t)event->character);
    }
    return moment;
}

static bool do_plainly(ExSession *session, const Deed *deed)
{
    return deed->order ? ex_session_obey(session, deed->order, NULL)
                       : ex_session_revise(session, deed->campaign, NULL, NULL);
}

static bool do_in_history(ExHistory *history, const Deed *deed)
{
    return deed->order
               ? ex_session_obey(ex_history_get_session(history), deed->order, NULL)
               : ex_history_revise(history, ex_campaign_snapshot(deed->campaign, deed->campaign), NULL, NULL);
}

static bool has_future(const Trial *self)
{
    return self->n_done < self->deeds->len || self->session->world->tick + 1 < self->moments->len;
}

/* Plays the plain game again, from its start to the present. */
static void branch(Trial *self)
{
    const uint32_t tick = self->session->world->tick;

    ex_session_free(self->plain);
    g_array_set_size(self->deeds, self->n_done);
    g_array_set_size(self->moments, tick + 1);
    self->plain = start(self, self->first, &self->n_printed_plainly);
    for (guint i = 0; i <= self->deeds->len; i++) {
        while (self->plain->world->tick < (i < self->deeds->len ? get_deed(self, i)->tick : tick))
            ex_world_tick(self->plain->world);
        if (i < self->deeds->len)
            do_plainly(self->plain, get_deed(self, i));
    }
    self->n_printed_plainly = self->n_printed;
    self->coverage->n_branches++;
}

static bool act(Trial *self, Deed deed)
{
    if (has_future(self))
        branch(self);

    const bool succeeded = do_in_history(self->history, &deed);
    g_assert_cmpint(do_plainly(self->plain, &deed), ==, succeeded);
    g_assert_cmphex(ex_world_hash(self->session->world), ==, ex_world_hash(self->plain->world));
    deed.tick = self->session->world->tick;
    g_array_append_val(self->deeds, deed);
    self->n_done++;
    return succeeded;
}

static bool run_script(Trial *self, const char *script)
{
    return act(self, (Deed){.order = ex_record_copy(&ex_order_record,
                                                    &(ExOrder){.name = "whim", .script = (char *)script})});
}

static void give_order(Trial *self)
{
    const guint index = (guint)draw(self, medley_count_scripts());
    g_autofree char *script = medley_write_script(index);

    if (ex_speech_get_question(self->session->world))
        run_script(self, draw(self, 2) ? "answer(1)" : "answer(2)");
    else if (!self->medley)
        run_script(self, "local c = character(characters()[math.random(#characters())])\n"
                         "move(c.id, c.x + math.random(-8, 8), c.y + math.random(-8, 8))");
    else if (run_script(self, script))
        self->coverage->scripts |= UINT64_C(1) << index;
}

static void edit(Trial *self)
{
    g_autoptr(ExCampaign) former = self->latest;

    medley_edit(self->medley, self->random);
    self->latest = ex_campaign_snapshot(self->medley->campaign, former);
    if (!ex_revision_is_needed(self->session->world->campaign, self->latest))
        return;
    g_assert_true(act(self, (Deed){.campaign = ex_campaign_snapshot(self->latest, self->latest)}));
    self->coverage->n_revisions++;
}

/* Nothing has been done at the present tick. */
static const Moment *check_present(Trial *self)
{
    const ExWorld *world = self->session->world;
    const Moment *expected = &g_array_index(self->moments, Moment, world->tick);
    guint n_orders = 0;

    if (ex_world_hash(world) != expected->hash)
        g_error("the worlds differ at tick %u", world->tick);
    for (self->n_done = 0;
         self->n_done < self->deeds->len && get_deed(self, self->n_done)->tick < world->tick;)
        n_orders += get_deed(self, self->n_done++)->order != NULL;
    g_assert_cmpuint(self->session->orders->len, ==, n_orders);
    return expected;
}

static void play_tick(Trial *self)
{
    const ExWorld *world = self->session->world;
    const bool is_new = world->tick + 1 == self->moments->len;

    if (is_new) {
        ex_world_tick(self->plain->world);

        const Moment moment = take_moment(self->plain->world);
        g_array_append_val(self->moments, moment);
    }
    ex_history_tick(self->history);
    g_assert_no_error(world->calls.failure);
    g_assert_cmphex(check_present(self)->events, ==, take_moment(world).events);
    for (guint i = 0; !is_new && i < world->events->len; i++)
        g_hash_table_add(self->coverage->events, (char *)g_array_index(world->events, ExEvent, i).type->name);
    if (draw(self, TICKS_A_SNAPSHOT) == 0)
        ex_history_take_snapshot(self->history);
}

static uint32_t draw_tick(const Trial *self)
{
    const uint32_t end = self->moments->len - 1;
    const uint32_t back = (uint32_t)draw(self, 1 + (draw(self, 12) == 0 ? end : MIN(end, NEAR_TICKS)));

    return MAX(end - back, ex_history_get_start(self->history));
}

static void seek(Trial *self, uint32_t tick)
{
    g_assert_true(ex_history_seek(self->history, tick, NULL, NULL));
    g_assert_cmpuint(self->session->world->tick, ==, tick);
    g_assert_cmpuint(self->session->world->events->len, ==, 0);
    check_present(self);
}

/* How far it comes depends on the snapshots, and so on the clock. No later move may. */
static void give_up_seeking(Trial *self, uint32_t tick)
{
    for (int slices = draw(self, NEAR_TICKS); slices > 0 && !ex_history_approach(self->history, tick, 0);
         slices--) {
        g_assert_cmpuint(self->session->world->tick, <, tick);
        check_present(self);
    }
}

static void make_move(Trial *self)
{
    const int move = draw(self, 100);

    if (move < 45) {
        for (int ticks = draw(self, LONGEST_STRETCH); ticks >= 0; ticks--)
            play_tick(self);
    } else if (move < 60) {
        if (move < 48)
            give_up_seeking(self, draw_tick(self));
        seek(self, draw_tick(self));
    } else if (move < 62) {
        ex_history_set_budget(self->history, self->least_budget << draw(self, 6));
    } else if (has_future(self) && draw(self, 4) > 0) {
        seek(self, self->moments->len - 1);
    } else if (move < 65 && self->medley) {
        edit(self);
    } else {
        give_order(self);
    }
    g_assert_cmpuint(ex_history_get_end(self->history), ==, self->moments->len - 1);
    g_assert_cmpint(ex_history_has_future(self->history), ==, has_future(self));
    g_assert_cmpuint(self->n_printed, ==, self->n_printed_plainly);
}

static char *list_milestones(ExHistory *history)
{
    const GArray *milestones = ex_history_get_milestones(history);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < milestones->len; i++) {
        const ExMilestone *milestone = &g_array_index(milestones, ExMilestone, i);

        g_string_append_printf(text, "%u %d %u %s %lld; ", milestone->tick, milestone->kind, milestone->count,
                               milestone->text, (long long)milestone->character);
    }
    return g_string_free(text, FALSE);
}

static void check_milestones(Trial *self)
{
    g_autoptr(ExHistory) straight = start_history(self);

    for (guint i = 0; i <= self->deeds->len; i++) {
        const uint32_t tick = i < self->deeds->len ? get_deed(self, i)->tick : self->moments->len - 1;

        while (ex_history_get_end(straight) < tick)
            ex_history_tick(straight);
        if (i < self->deeds->len)
            do_in_history(straight, get_deed(self, i));
    }

    g_autofree char *expected = list_milestones(straight);
    g_autofree char *found = list_milestones(self->history);
    g_assert_cmpstr(found, ==, expected);
}

static void run_trial(Trial self, const ExCampaign *campaign, const char *chapter, guint32 seed)
{
    g_test_message("seed %u", seed);
    self.first = ex_campaign_snapshot(campaign, NULL);
    self.latest = ex_campaign_snapshot(self.first, self.first);
    self.origin = ex_origin_new(chapter, seed % 3);
    self.origin->seed = seed;
    self.history = start_history(&self);
    self.session = ex_history_get_session(self.history);
    self.plain = start(&self, self.first, &self.n_printed_plainly);
    self.deeds = g_array_new(FALSE, FALSE, sizeof(Deed));
    g_array_set_clear_func(self.deeds, clear_deed);
    self.moments = g_array_new(FALSE, FALSE, sizeof(Moment));
    g_array_append_vals(self.moments, &(Moment){ex_world_hash(self.plain->world)}, 1);

    for (int i = 0; i < (self.medley ? MEDLEY_MOVES : EXAMPLE_MOVES); i++)
        make_move(&self);
    for (seek(&self, ex_history_get_start(self.history)); has_future(&self);)
        play_tick(&self);
    if (ex_history_get_start(self.history) == 0)
        check_milestones(&self);
    else
        self.coverage->n_shortened++;

    ex_history_free(self.history);
    ex_session_free(self.plain);
    g_array_unref(self.moments);
    g_array_unref(self.deeds);
    ex_origin_free(self.origin);
    ex_campaign_free(self.latest);
    ex_campaign_free(self.first);
}

static void assert_played_again(const Coverage *coverage, const char *events)
{
    g_auto(GStrv) names = g_strsplit(events, " ", 0);
    g_autoptr(GString) missed = g_string_new(NULL);

    for (char **name = names; *name; name++) {
        if (!g_hash_table_contains(coverage->events, *name))
            g_string_append_printf(missed, "%s ", *name);
    }
    g_assert_cmpstr(missed->str, ==, "");
    g_assert_cmpuint(coverage->n_branches, >, 0);
}

static void run_medleys(Coverage *coverage, guint32 first_seed, guint32 count, size_t least_budget)
{
    for (guint32 seed = first_seed; seed < first_seed + count; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autoptr(ExTestStage) stage = medley_new(random);

        run_trial((Trial){random, stage->registry, stage, coverage, least_budget}, stage->campaign, "start",
                  seed);
    }
}

/* Edits outweigh the budget, and so the run loses its start. */
static void test_tiny_budgets(void)
{
    g_autoptr(GHashTable) events = g_hash_table_new(g_str_hash, g_str_equal);
    Coverage coverage = {events};

    run_medleys(&coverage, 1 + SLOW_MEDLEYS, (g_test_slow() ? SLOW_MEDLEYS : USUAL_MEDLEYS) / 3, TINY_BUDGET);
    g_assert_cmpuint(coverage.n_shortened, >, 0);
}

static void test_medleys(void)
{
    g_autoptr(GHashTable) events = g_hash_table_new(g_str_hash, g_str_equal);
    Coverage coverage = {events};

    run_medleys(&coverage, 1, g_test_slow() ? SLOW_MEDLEYS : USUAL_MEDLEYS, SMALL_BUDGET);
    g_assert_cmphex(coverage.scripts, ==, (UINT64_C(1) << medley_count_scripts()) - 1);
    g_assert_cmpuint(coverage.n_revisions, >, 0);
    g_assert_cmpuint(coverage.n_shortened, ==, 0);
    assert_played_again(&coverage,
                        "noticed hurt died acted halted took used left entered reached patch_done "
                        "hazard_landed weather_changed revealed said answered call variable_changed "
                        "objective_done phase_started scene_started cutscene_ended");
}

typedef struct {
    const char *id;
    const char *events;
} Chapter;

static void test_example(gconstpointer data)
{
    const Chapter *chapter = data;
    g_autofree char *folder = ex_program_data_path("campaigns/elim");
    g_autoptr(ExRegistry) registry = ex_runtime_registry_new();
    g_autoptr(ExCampaign) campaign = ex_test_open(folder);
    g_autoptr(GHashTable) events = g_hash_table_new(g_str_hash, g_str_equal);
    Coverage coverage = {events};

    for (guint32 seed = 1; seed <= (g_test_slow() ? SLOW_EXAMPLES : 1); seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);

        run_trial((Trial){random, registry, NULL, &coverage, TINY_BUDGET}, campaign, chapter->id, seed);
    }
    assert_played_again(&coverage, chapter->events);
}

int main(int argc, char **argv)
{
    static const Chapter chapters[] = {
        {"elim", "halted"}, {"evening", "said"}, {"rephidim", "died"}, {"sea", "halted"}, {"sinai", "halted"},
    };

    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/history/random/is-as-straight-play-under-every-rule", test_medleys);
    g_test_add_func("/history/random/is-as-straight-play-on-tiny-budgets", test_tiny_budgets);
    for (size_t i = 0; i < G_N_ELEMENTS(chapters); i++) {
        g_autofree char *path = g_strdup_printf("/history/random/is-as-straight-play-in/%s", chapters[i].id);

        g_test_add_data_func(path, &chapters[i], test_example);
    }
    return g_test_run();
}
