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

static const ExMission *get_mission(const ExWorld *world)
{
    return ex_campaign_find(world->campaign, &ex_mission_record, world->here, NULL);
}

/* Takes @value. @object is made when it is first needed. */
static void put_in(ExValue **object, const char *name, ExValue *value)
{
    ExValue *old = ex_value_get(*object, name);

    if (!*object)
        *object = ex_value_new_object();
    if (!old) {
        ex_value_add(*object, name, value);
        return;
    }

    const ExValue former = *old;
    *old = *value;
    old->key = former.key;
    *value = former;
    value->key = NULL;
    ex_value_free(value);
}

static void move(ExValue *from, ExValue **to, const char *name)
{
    ExValue *value = ex_value_get(from, name);

    if (!value)
        return;
    put_in(to, name, ex_value_copy(value));
    g_ptr_array_remove(from->items, value);
}

static bool declares(const GPtrArray *variables, const char *name)
{
    for (guint i = 0; i < variables->len; i++) {
        if (g_str_equal(((const ExVariable *)g_ptr_array_index(variables, i))->id, name))
            return true;
    }
    return false;
}

static void start_all(ExWorld *world, const GPtrArray *variables, const ExFile *file, ExProblems *problems)
{
    for (guint i = 0; i < variables->len; i++) {
        const ExVariable *variable = g_ptr_array_index(variables, i);
        g_autoptr(GError) error = NULL;
        ExValue *value = ex_variable_fit(variable, variable->start, &error);

        if (value)
            put_in(&world->vars, variable->id, value);
        else
            ex_file_report(file, problems, EX_SEVERITY_ERROR, variable, "%s", error->message);
    }
}

void ex_variables_start(ExWorld *world, ExProblems *problems)
{
    start_all(world, world->campaign->manifest->variables,
              ex_campaign_find_path(world->campaign, EX_MANIFEST_FILE), problems);
    ex_variables_arrive(world, NULL, problems);
}

void ex_variables_join(ExWorld *world)
{
    const ExMission *mission = get_mission(world);
    const ExVariable *variable = NULL;

    for (guint i = 0; (variable = get_declared(world, mission, i)); i++) {
        ExValue *value =
            ex_value_get(world->vars, variable->id) ? NULL : ex_variable_fit(variable, variable->start, NULL);

        if (value)
            put_in(&world->vars, variable->id, value);
    }
}

void ex_variables_arrive(ExWorld *world, const ExValue *kept, ExProblems *problems)
{
    const ExMission *mission = get_mission(world);

    for (guint i = 0; mission && i < mission->variables->len; i++)
        move(world->vars, &world->shadowed, ((const ExVariable *)mission->variables->pdata[i])->id);
    if (mission && !kept)
        start_all(world, mission->variables,
                  ex_campaign_find_file(world->campaign, &ex_mission_record, world->here), problems);
    for (guint i = 0; i < ex_value_length(kept); i++)
        put_in(&world->vars, ex_value_item(kept, i)->key, ex_value_copy(ex_value_item(kept, i)));
}

ExValue *ex_variables_depart(ExWorld *world)
{
    const ExMission *mission = get_mission(world);
    ExValue *own = ex_value_new_object();

    for (guint i = 0; mission && i < mission->variables->len; i++) {
        const ExVariable *variable = g_ptr_array_index(mission->variables, i);

        move(world->vars, &own, variable->id);
        move(world->shadowed, &world->vars, variable->id);
    }
    g_clear_pointer(&world->shadowed, ex_value_free);
    return own;
}

bool ex_variables_is_shared(const ExWorld *world, const char *chapter, const char *name)
{
    const ExMission *mission = ex_campaign_find(world->campaign, &ex_mission_record, chapter, NULL);

    return declares(world->campaign->manifest->variables, name) &&
           !(mission && declares(mission->variables, name));
}

const ExValue *ex_variables_get_shared(const ExWorld *world, const char *name)
{
    return ex_value_get(ex_variables_is_shared(world, world->here, name) ? world->vars : world->shadowed,
                        name);
}

ExValue *ex_variables_bequeath(const ExWorld *world)
{
    const GPtrArray *shared = world->campaign->manifest->variables;
    ExValue *values = ex_value_new_object();

    for (guint i = 0; i < shared->len; i++) {
        const ExVariable *variable = g_ptr_array_index(shared, i);
        const ExValue *value = ex_variables_get_shared(world, variable->id);

        if (value)
            put_in(&values, variable->id, ex_value_copy(value));
    }
    return values;
}

void ex_variables_inherit(ExWorld *world, const ExValue *values)
{
    const GPtrArray *shared = world->campaign->manifest->variables;

    for (guint i = 0; i < shared->len; i++) {
        const ExVariable *variable = g_ptr_array_index(shared, i);
        const ExValue *former = ex_value_get(values, variable->id);
        ExValue *value = former ? ex_variable_fit(variable, former, NULL) : NULL;

        if (value)
            put_in(ex_variables_is_shared(world, world->here, variable->id) ? &world->vars : &world->shadowed,
                   variable->id, value);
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
    const ExVariable *variable = ex_variable_find(world->campaign, get_mission(world), name, error);
    g_autoptr(ExValue) fitted = variable ? ex_variable_fit(variable, value, error) : NULL;
    const ExValue *old = ex_value_get(world->vars, name);

    if (!fitted)
        return false;
    if (!old || !ex_value_equal(old, fitted)) {
        put_in(&world->vars, name, g_steal_pointer(&fitted));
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
    const ExMission *mission = get_mission(world);
    GArray *note = g_array_new(FALSE, FALSE, sizeof(uint64_t));

    for (guint i = 0; get_declared(world, mission, i); i++)
        g_array_append_vals(note, &(uint64_t){hash_value(world, get_declared(world, mission, i))}, 1);
    return note;
}

void ex_variables_report_changes(ExWorld *world, const GArray *note)
{
    const ExMission *mission = get_mission(world);

    for (guint i = 0; i < note->len; i++) {
        const ExVariable *variable = get_declared(world, mission, i);

        /* One of the campaign's whose name the mission has taken is not in use. */
        if (variable && hash_value(world, variable) != g_array_index(note, uint64_t, i) &&
            ex_variable_find(world->campaign, mission, variable->id, NULL) == variable)
            report(world, variable->id);
    }
}
