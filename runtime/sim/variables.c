#include "sim/variables.h"

#include "content/variable.h"

const ExEventType ex_variable_changed_event = {
    "variable_changed",
    N_("A named variable has another value. The text is its name, and the amount is the value, if that is a "
       "whole number."),
    N_("the variable {text} changes"), EX_TOPIC_LOGIC, &ex_variable_record};

/* The mission's, and then the campaign's. NULL past the last. */
static const ExVariable *get_declared(const ExWorld *world, const ExMission *mission, guint index)
{
    const GPtrArray *shared = world->campaign->manifest->variables;
    const guint n_own = mission ? mission->variables->len : 0;

    if (index < n_own)
        return g_ptr_array_index(mission->variables, index);
    return index - n_own < shared->len ? g_ptr_array_index(shared, index - n_own) : NULL;
}

/* Takes @value. */
static void put(ExWorld *world, const char *name, ExValue *value)
{
    ExValue *old = ex_value_get(world->vars, name);

    if (!world->vars)
        world->vars = ex_value_new_object();
    if (!old) {
        ex_value_add(world->vars, name, value);
        return;
    }

    const ExValue former = *old;
    *old = *value;
    old->key = former.key;
    *value = former;
    value->key = NULL;
    ex_value_free(value);
}

void ex_variables_start(ExWorld *world, ExProblems *problems)
{
    const ExMission *mission = ex_world_get_mission(world);

    for (guint i = 0; get_declared(world, mission, i); i++) {
        const ExVariable *variable = get_declared(world, mission, i);
        g_autoptr(GError) error = NULL;
        ExValue *value = ex_variable_fit(variable, variable->start, &error);

        if (!value)
            ex_file_report(i < mission->variables->len
                               ? ex_campaign_find_file(world->campaign, &ex_mission_record, world->chapter)
                               : ex_campaign_find_path(world->campaign, EX_MANIFEST_FILE),
                           problems, EX_SEVERITY_ERROR, variable, "%s", error->message);
        else if (ex_value_get(world->vars, variable->id))
            ex_value_free(value);
        else
            put(world, variable->id, value);
    }
}

static void report(ExWorld *world, const char *name)
{
    const ExValue *value = ex_value_get(world->vars, name);
    const bool is_whole = value && (value->kind == EX_VALUE_INT || value->kind == EX_VALUE_BOOL);

    world->plot.n_assignments++;
    ex_world_report(
        world, (ExEvent){&ex_variable_changed_event, .text = name,
                         .amount = is_whole ? (int32_t)CLAMP(value->integer, -INT32_MAX, INT32_MAX) : 0});
}

bool ex_variables_set(ExWorld *world, const char *name, const ExValue *value, GError **error)
{
    const ExVariable *variable = ex_variable_find(world->campaign, ex_world_get_mission(world), name, error);
    g_autoptr(ExValue) fitted = variable ? ex_variable_fit(variable, value, error) : NULL;
    const ExValue *old = ex_value_get(world->vars, name);

    if (!fitted)
        return false;
    if (!old || !ex_value_equal(old, fitted)) {
        put(world, name, g_steal_pointer(&fitted));
        report(world, name);
    }
    return true;
}

static uint64_t hash_value(const ExWorld *world, const ExVariable *variable)
{
    const ExValue *value = ex_value_get(world->vars, variable->id);

    return ex_value_hash(0, value);
}

GArray *ex_variables_note(const ExWorld *world)
{
    const ExMission *mission = ex_world_get_mission(world);
    GArray *note = g_array_new(FALSE, FALSE, sizeof(uint64_t));

    for (guint i = 0; get_declared(world, mission, i); i++)
        g_array_append_vals(note, &(uint64_t){hash_value(world, get_declared(world, mission, i))}, 1);
    return note;
}

void ex_variables_report_changes(ExWorld *world, const GArray *note)
{
    const ExMission *mission = ex_world_get_mission(world);

    for (guint i = 0; i < note->len; i++) {
        const ExVariable *variable = get_declared(world, mission, i);

        if (variable && hash_value(world, variable) != g_array_index(note, uint64_t, i))
            report(world, variable->id);
    }
}
