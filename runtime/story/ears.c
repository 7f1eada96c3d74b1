#include "story/ears.h"

#include "content/variable.h"
#include "sim/watch.h"
#include "story/blocks.h"
#include "story/operands.h"
#include "story/people.h"
#include "story/switches.h"

#include <string.h>

/* Those of one type of event. Each array holds ExEar. */
typedef struct {
    GArray *general;
    GHashTable *by_text;
    GHashTable *by_character; /* by the id of a placement */
} Shelf;

static GArray *new_ears(void)
{
    return g_array_new(FALSE, FALSE, sizeof(ExEar));
}

static void free_shelf(gpointer data)
{
    Shelf *shelf = data;

    g_array_unref(shelf->general);
    g_hash_table_unref(shelf->by_text);
    g_hash_table_unref(shelf->by_character);
    g_free(shelf);
}

void ex_ears_init(ExEars *ears)
{
    *ears = (ExEars){g_hash_table_new_full(NULL, NULL, NULL, free_shelf), new_ears(), new_ears(),
                     g_hash_table_new(g_str_hash, g_str_equal)};
}

void ex_ears_clear(ExEars *ears)
{
    g_hash_table_unref(ears->by_type);
    g_array_unref(ears->timers);
    g_array_unref(ears->each_tick);
    g_hash_table_unref(ears->marks);
}

static bool read_only_variables(const ExScope *scope, const GPtrArray *operands)
{
    for (guint i = 0; i < operands->len; i++) {
        const ExOperand *operand = g_ptr_array_index(operands, i);
        const bool is_declared =
            operand->variable &&
            ex_variable_find(scope->story->world->campaign, scope->file->data, operand->variable, NULL);

        if (!operand->value && !is_declared &&
            !(g_strcmp0(operand->ask, "calculate") == 0 && read_only_variables(scope, operand->with)))
            return false;
    }
    return true;
}

static bool test_only_variables(const ExScope *scope, const GPtrArray *conditions)
{
    static const char *const pure[] = {"compare", "is_true", "all", "any", NULL};

    for (guint i = 0; i < conditions->len; i++) {
        const ExBlock *condition = g_ptr_array_index(conditions, i);

        if (!g_strv_contains(pure, condition->name) || !read_only_variables(scope, condition->with) ||
            !test_only_variables(scope, condition->conditions))
            return false;
    }
    return true;
}

/* A timer's time is read once, so it cannot be one that changes. */
static void add_timer(ExEars *ears, const ExScope *scope, ExEar ear)
{
    const ExOperand *time = ex_operands_find(ear.when->with, "ms");
    g_autoptr(GError) error = NULL;
    ExInterval *interval = NULL;

    if (time && !time->value)
        ex_story_refuse(scope, ear.when, _("a timer takes a plain time; to wait for any other, use a step"));
    else if (!ex_phrase_read_arguments(scope, ear.phrase, ear.when->with, (void **)&interval, &error))
        ex_story_fail(scope, ear.when, error);
    if (!interval)
        return;
    ear.ticks = MAX(ex_ticks_from_ms(interval->ms), 1);
    ear.repeats = g_str_equal(ear.phrase->name, "interval");
    g_array_append_val(ears->timers, ear);
    ex_record_free(ear.phrase->function->arguments, interval);
}

/* The id that an event's text must be, if that is given once and for all. */
static const char *find_fixed_text(const ExEar *ear)
{
    const ExOperand *operand = ex_operands_find(ear->when->with, "text");
    const ExField *source = operand ? ex_operand_get_source(operand) : NULL;

    if (operand && operand->value)
        return operand->value->kind == EX_VALUE_TEXT ? operand->value->text : NULL;
    return source && source == ex_operand_find_source_for(ear->phrase->event->names) &&
                   source->kind == &ex_kind_id
               ? EX_SLOT(char *const, source, operand)
               : NULL;
}

static GArray *need_ears(GHashTable *table, gconstpointer key)
{
    if (!g_hash_table_contains(table, key))
        g_hash_table_insert(table, (gpointer)key, new_ears());
    return g_hash_table_lookup(table, key);
}

static void want_crossings(ExEars *ears, const ExEar *ear, const char *text)
{
    const ExEventType *type = ear->phrase->event;
    const ExOperand *region = ex_operands_find(ear->when->with, "amount");

    if (type == &ex_entered_event || type == &ex_exited_event) {
        ears->wants_all_marks |= !text;
        if (text)
            g_hash_table_add(ears->marks, (gpointer)text);
    } else if (type != &ex_entered_region_event && type != &ex_exited_region_event) {
        return;
    } else if (region && region->region != EX_UNSET) {
        ears->regions[region->region] = true;
    } else {
        memset(ears->regions, true, sizeof ears->regions);
    }
    ears->wants_crossings = true;
}

static void add_listener(ExEars *ears, ExEar ear)
{
    Shelf *shelf = g_hash_table_lookup(ears->by_type, ear.phrase->event);
    const ExOperand *who = ex_operands_find(ear.when->with, "character");
    const char *text = find_fixed_text(&ear);

    if (!shelf) {
        shelf = g_new(Shelf, 1);
        *shelf = (Shelf){
            new_ears(), g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_array_unref),
            g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, (GDestroyNotify)g_array_unref)};
        g_hash_table_insert(ears->by_type, (gpointer)ear.phrase->event, shelf);
    }
    g_array_append_val(who && who->character > 0 && who->character < EX_CROWD_IDS
                           ? need_ears(shelf->by_character, &who->character)
                       : text ? need_ears(shelf->by_text, text)
                              : shelf->general,
                       ear);
    want_crossings(ears, &ear, text);
}

void ex_ears_add(ExEars *ears, const ExScope *scope, const ExTrigger *trigger, ExTriggerState *state)
{
    for (guint i = 0; i < trigger->when->len; i++) {
        const ExBlock *when = g_ptr_array_index(trigger->when, i);
        ExEar ear = {trigger, state, when,
                     when->off ? NULL : ex_block_find_phrase(scope, EX_FAMILY_WHEN, when), ears->n_added++};

        if (!ear.phrase)
            continue;
        if (!ear.phrase->event) {
            add_timer(ears, scope, ear);
        } else if (ear.phrase->event == &ex_tick_event) {
            ear.may_sleep = test_only_variables(scope, trigger->conditions);
            g_array_append_val(ears->each_tick, ear);
        } else {
            add_listener(ears, ear);
        }
    }
}

static int compare_ranks(gconstpointer a, gconstpointer b)
{
    return (int)(*(const ExEar *const *)a)->rank - (int)(*(const ExEar *const *)b)->rank;
}

GPtrArray *ex_ears_find(const ExEars *ears, const ExEvent *event)
{
    const Shelf *shelf = g_hash_table_lookup(ears->by_type, event->type);
    const int64_t placement =
        event->character < EX_CROWD_IDS ? event->character : event->character / EX_CROWD_IDS;
    GPtrArray *found = NULL;

    if (!shelf)
        return NULL;

    const GArray *parts[] = {shelf->general,
                             event->text ? g_hash_table_lookup(shelf->by_text, event->text) : NULL,
                             g_hash_table_lookup(shelf->by_character, &placement)};
    for (size_t n = 0; n < G_N_ELEMENTS(parts); n++) {
        for (guint i = 0; parts[n] && i < parts[n]->len; i++) {
            const ExEar *ear = &g_array_index(parts[n], ExEar, i);

            if (!found)
                found = g_ptr_array_new();
            g_ptr_array_add(found, (gpointer)ear);
        }
    }
    if (found)
        g_ptr_array_sort(found, compare_ranks);
    return found;
}

static bool lets_through(const ExScope *scope, const ExOperand *operand, const ExParameter *parameter,
                         bool *passes, GError **error)
{
    const ExEvent *event = scope->event;

    if (parameter->sort == EX_SORT_WHO)
        return ex_people_include(scope, operand,
                                 g_str_equal(parameter->key, "other") ? event->other : event->character,
                                 passes, error);

    g_autoptr(ExValue) wanted = ex_operand_evaluate(scope, operand, parameter, error);
    if (wanted && wanted->kind == EX_VALUE_TEXT)
        *passes = g_strcmp0(wanted->text, event->text) == 0;
    else
        *passes = wanted && wanted->kind == EX_VALUE_INT && wanted->integer == event->amount;
    return wanted != NULL;
}

bool ex_ear_matches(const ExEar *ear, const ExScope *scope)
{
    bool passes = true;

    for (guint i = 0; passes && i < ear->when->with->len; i++) {
        const ExOperand *operand = g_ptr_array_index(ear->when->with, i);
        g_autoptr(GError) error = NULL;
        const ExParameter *parameter = ex_phrase_find_parameter(ear->phrase, operand->name, &error);

        if (!parameter ||
            (ex_operand_get_source(operand) && !lets_through(scope, operand, parameter, &passes, &error)))
            return ex_story_fail(scope, ear->when, error);
    }
    return passes;
}

void ex_ears_watch(const ExEars *ears, const ExMission *mission, ExPlace *place)
{
    g_clear_pointer(&place->watch, ex_watch_free);
    if (!ears->wants_crossings || !place->terrain)
        return;
    place->watch = ex_watch_new(place->occupancy.extent);
    memcpy(place->watch->regions, ears->regions, sizeof ears->regions);
    for (guint i = 0; i < mission->marks->len; i++) {
        const ExMark *mark = g_ptr_array_index(mission->marks, i);

        if (ears->wants_all_marks || g_hash_table_contains(ears->marks, mark->id))
            ex_watch_add_mark(place->watch, mark);
    }
}
