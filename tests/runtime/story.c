#include "story.h"

#include "content/objective.h"
#include "march.h"

#include <stdio.h>

#define PRELUDE \
    "local G, c = _ENV, character local function at(id, x, y) return c(id).x == x and c(id).y == y end " \
    "local _ENV = setmetatable({}, {__newindex = vars, __index = function(_, key) " \
    "if vars[key] == nil then return G[key] end return vars[key] end}) "

typedef struct {
    ExTestStage *stage;
    GPtrArray *heard; /* "event:text" */
} Telling;

static char *quote(const char *text)
{
    return g_strdelimit(g_strdup(text), "'", '"');
}

static void set_fields(const ExRecord *record, void *data, const char *members)
{
    g_autofree char *quoted = quote(members);
    g_autofree char *json = g_strdup_printf("{%s}", quoted);
    g_autoptr(ExValue) object = ex_test_parse(json);

    for (guint i = 0; i < ex_value_length(object); i++) {
        const ExValue *member = ex_value_item(object, i);
        g_autoptr(GError) error = NULL;

        ex_field_set(ex_record_find_field(record, member->key, NULL), data, member, &error);
        g_assert_no_error(error);
    }
}

static void listen(const Telling *telling, guint first)
{
    const GArray *events = telling->stage->session->world->events;

    for (guint i = first; i < events->len; i++) {
        const ExEvent *event = &g_array_index(events, ExEvent, i);

        g_ptr_array_add(telling->heard,
                        g_strdup_printf("%s:%s", event->type->name, event->text ? event->text : ""));
    }
}

/* @ticks is negative to run until rest. */
static void pass_time(const Telling *telling, int ticks)
{
    enum {
        LONGEST_STORY = 20000
    };
    ExWorld *world = telling->stage->session->world;
    ExWorld *copy = ex_record_copy(&ex_world_record, world);
    g_autoptr(GError) error = NULL;

    ex_world_restore(copy, world->campaign, &error);
    g_assert_no_error(error);

    g_autoptr(ExSession) resumed = ex_session_new(telling->stage->registry, copy);
    for (int done = 0; ticks < 0 ? !ex_world_is_at_rest(world) : done < ticks; done++) {
        const guint from_orders = world->events->len - world->n_old_events;

        g_assert_cmpint(done, <, LONGEST_STORY);
        tick(world);
        ex_world_tick(copy);
        listen(telling, from_orders);
    }
    g_assert_no_error(world->calls.failure);
    g_assert_cmphex(ex_world_hash(copy), ==, ex_world_hash(world));
}

static void assert_heard(const Telling *telling, const char *event, guint expected)
{
    g_autofree char *prefix = g_strconcat(event, ":", NULL);
    guint count = 0;

    for (guint i = 0; i < telling->heard->len; i++) {
        const char *heard = g_ptr_array_index(telling->heard, i);

        count += g_str_equal(heard, event) || g_str_has_prefix(heard, prefix);
    }
    if (count != expected)
        g_error("“%s” was heard %u times, not %u", event, count, expected);
}

static void run_lua(const Telling *telling, const char *lua, const char *refusal)
{
    ExSession *session = telling->stage->session;
    const guint before = session->world->events->len;
    g_autofree char *script = g_strconcat(PRELUDE, lua, NULL);
    g_autoptr(GError) error = NULL;

    ex_session_run_script(session, "story", script, &error);
    if (refusal ? !error || !strstr(error->message, refusal) : error != NULL)
        g_error("at tick %u, “%s”: %s", session->world->tick, lua,
                error ? error->message : "it was not refused");
    listen(telling, before);
}

/* The line that would be true of the game, for one of the words that look at it; or NULL. */
static char *describe_plot(const ExWorld *world, const char *word)
{
    const ExPlot *plot = &world->plot;

    if (g_str_equal(word, "outcome"))
        return g_strjoin(" ", word, ex_outcome_choices[world->outcome].name, NULL);
    if (g_str_equal(word, "status") || g_str_equal(word, "verdict"))
        return g_strjoin(" ", word, g_str_equal(word, "status") ? plot->status : plot->verdict, NULL);
    if (!g_str_equal(word, "counters"))
        return NULL;

    GString *line = g_string_new(word);
    for (guint i = 0; i < plot->counters->len; i++)
        g_string_append_printf(line, " %d", ((const ExCounter *)g_ptr_array_index(plot->counters, i))->value);
    return g_string_free(line, FALSE);
}

static void tell(gconstpointer data)
{
    const Story *story = data;
    g_autoptr(ExTestStage) stage =
        story->sketch ? ex_test_stage_new_sketched(story->sketch) : ex_test_stage_new(48, 32);
    g_autoptr(GPtrArray) heard = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *types = story->types ? quote(story->types) : NULL;
    const Telling telling = {stage, heard};

    if (types)
        ex_test_stage_add_types(stage, types);
    if (story->rules)
        set_fields(&ex_rules_record, &stage->campaign->manifest->rules, story->rules);
    if (story->mission)
        set_fields(&ex_mission_record,
                   ex_campaign_find_file(stage->campaign, &ex_mission_record, "start")->data, story->mission);
    if (story->map)
        set_fields(&ex_map_record, stage->map, story->map);
    ex_test_stage_run(stage, "return");

    for (const char *const *line = story->lines; *line; line++) {
        g_auto(GStrv) words = g_strsplit(*line, " ", 3);
        g_auto(GStrv) halves = g_strsplit(*line, " | ", 2);
        g_autofree char *truth = describe_plot(stage->session->world, words[0]);

        if (truth)
            g_assert_cmpstr(truth, ==, *line);
        else if (g_str_equal(words[0], "wait") || g_str_equal(words[0], "rest"))
            pass_time(&telling, words[1] ? (int)g_ascii_strtoll(words[1], NULL, 10) : -1);
        else if (g_str_equal(words[0], "heard"))
            assert_heard(&telling, words[1], (guint)g_ascii_strtoull(words[2], NULL, 10));
        else if (g_str_equal(words[0], "refused"))
            run_lua(&telling, halves[1], halves[0] + strlen("refused "));
        else
            run_lua(&telling, *line, NULL);
    }
}

void add_stories(const Story *stories, size_t count)
{
    for (size_t i = 0; i < count; i++)
        g_test_add_data_func(stories[i].path, &stories[i], tell);
}
