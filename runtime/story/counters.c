#include "story/counters.h"

#include "content/objective.h"
#include "content/variable.h"
#include "schema/difference.h"
#include "sim/groups.h"
#include "sim/inventory.h"
#include "sim/variables.h"

static ExCounter *find_in(const GPtrArray *counters, int32_t id)
{
    for (guint i = 0; i < counters->len; i++) {
        ExCounter *counter = g_ptr_array_index(counters, i);

        if (counter->id == id)
            return counter;
    }
    return NULL;
}

static ExCounter *find_counter(const ExPlot *plot, int32_t id)
{
    ExCounter *counter = find_in(plot->counters, id);

    return counter ? counter : find_in(plot->hidden_counters, id);
}

/* Puts it in the list for that, in the order of the ids. */
static void set_hidden(ExPlot *plot, ExCounter *counter, bool hidden)
{
    GPtrArray *list = hidden ? plot->hidden_counters : plot->counters;

    g_ptr_array_remove(plot->counters, counter);
    g_ptr_array_remove(plot->hidden_counters, counter);
    counter->hidden = hidden;
    g_ptr_array_insert(list, counter->id == 1 ? 0 : -1, counter);
}

static ExCounter *need_counter(ExPlot *plot, int32_t id)
{
    ExCounter *counter = find_counter(plot, id);

    if (!counter) {
        counter = ex_record_copy(&ex_counter_record, &(ExCounter){.id = id});
        set_hidden(plot, counter, false);
    }
    return counter;
}

void ex_counters_join(ExWorld *world)
{
    const GPtrArray *counters = ex_world_get_mission(world)->counters;

    for (guint i = 0; i < counters->len; i++) {
        const ExCounter *counter = g_ptr_array_index(counters, i);

        if (!find_counter(&world->plot, counter->id))
            set_hidden(&world->plot, ex_record_copy(&ex_counter_record, counter), counter->hidden);
    }
}

void ex_counters_follow_edit(ExPlot *plot, const GPtrArray *before, const GPtrArray *after)
{
    for (guint i = 0; i < before->len; i++) {
        const ExCounter *former = g_ptr_array_index(before, i);
        const ExCounter *edited = find_in(after, former->id);
        ExCounter *counter = find_counter(plot, former->id);

        if (counter && edited) {
            ex_record_follow_edit(&ex_counter_record, counter, former, edited);
            set_hidden(plot, counter, counter->hidden);
        } else if (counter) {
            g_ptr_array_remove(plot->counters, counter);
            g_ptr_array_remove(plot->hidden_counters, counter);
            ex_record_free(&ex_counter_record, counter);
        }
    }
}

static void count_member(const ExCharacter *member, gpointer count)
{
    ++*(int32_t *)count;
}

/* The chapter's own variables and groups are put away while the game is on another map. */
static bool is_shared(const ExWorld *world, const char *variable)
{
    return ex_variables_is_shared(world, world->chapter, variable) &&
           ex_variables_is_shared(world, world->here, variable);
}

static int32_t read_counter(const ExWorld *world, const ExCounter *counter)
{
    const ExValue *value = counter->variable ? ex_value_get(world->vars, counter->variable) : NULL;
    int32_t n_members = 0;

    if (world->venue && (counter->variable ? !is_shared(world, counter->variable) : counter->group != NULL))
        return counter->value;
    if (value && value->kind == EX_VALUE_NUMBER)
        return (int32_t)CLAMP(ex_value_to_double(value), -INT32_MAX, INT32_MAX);
    if (counter->variable)
        return value && (value->kind == EX_VALUE_INT || value->kind == EX_VALUE_BOOL)
                   ? (int32_t)CLAMP(value->integer, -INT32_MAX, INT32_MAX)
                   : 0;
    if (counter->item)
        return ex_inventory_count(world, counter->item);
    if (!counter->group)
        return counter->value;
    ex_groups_foreach(world, counter->group, count_member, &n_members);
    return n_members;
}

void ex_counters_follow(ExWorld *world, bool with_groups)
{
    for (guint i = 0; i < world->plot.counters->len; i++) {
        ExCounter *counter = g_ptr_array_index(world->plot.counters, i);

        if (with_groups || !counter->group)
            counter->value = read_counter(world, counter);
    }
}

bool ex_counters_are_current(const ExWorld *world)
{
    for (guint i = 0; i < world->plot.counters->len; i++) {
        const ExCounter *counter = g_ptr_array_index(world->plot.counters, i);

        if (counter->value != read_counter(world, counter))
            return false;
    }
    return true;
}

typedef struct {
    ExNode node;
    char *label, *icon;
    char *variable, *item, *group;
    int32_t counter;
    int32_t value;
    int32_t out_of;
} Arguments;

#define COUNTER_FIELD EX_INT(Arguments, counter, N_("Counter"), .min = 1, .max = EX_COUNTERS, .fallback = 1)
#define FOLLOWED .help = N_("With one of these, the counter follows it from now on.")

static const ExField value_fields[] = {COUNTER_FIELD, EX_INT(Arguments, value, N_("Value"), .min = -INT32_MAX,
                                                             .max = INT32_MAX, .required = true)};
static const ExField show_fields[] = {
    COUNTER_FIELD,
    EX_TEXT(Arguments, label, N_("Label"), .translatable = true, .unset_label = N_("its label")),
    EX_REF(Arguments, icon, N_("Icon"), .to = &ex_sprite_record, .unset_label = N_("its icon")),
    EX_INT(Arguments, out_of, N_("Out of"), .min = 0, .max = INT32_MAX, .optional = true),
    EX_ID(Arguments, variable, N_("Follows variable"), .names = &ex_variable_record, FOLLOWED),
    EX_REF(Arguments, item, N_("Follows item"), .to = &ex_item_record, FOLLOWED),
    EX_ID(Arguments, group, N_("Follows group"), .names = &ex_group_name_record, FOLLOWED),
};

static const ExRecord value_arguments = EX_RECORD(Arguments, "set_counter", value_fields, NULL);
static const ExRecord show_arguments = EX_RECORD(Arguments, "show_counter", show_fields, NULL);
static const ExRecord counter_arguments = EX_RECORD_PART(Arguments, "counter", value_fields, 1);

static void replace_text(char **text, const char *with)
{
    g_free(*text);
    *text = g_strdup(with);
}

static void follow(ExCounter *counter, const Arguments *arguments)
{
    replace_text(&counter->variable, arguments->variable);
    replace_text(&counter->item, arguments->item);
    replace_text(&counter->group, arguments->group);
}

static ExValue *set_value(ExCounter *counter, int64_t value)
{
    follow(counter, &(Arguments){0});
    counter->value = (int32_t)CLAMP(value, -INT32_MAX, INT32_MAX);
    return ex_value_new_null();
}

static ExValue *call_set(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    return set_value(need_counter(&context->world->plot, arguments->counter), arguments->value);
}

static ExValue *call_add(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    ExCounter *counter = need_counter(&context->world->plot, arguments->counter);

    return set_value(counter, (int64_t)read_counter(context->world, counter) + arguments->value);
}

static ExValue *call_counter(const ExContext *context, const void *arguments, GError **error)
{
    const ExCounter *counter = find_counter(&context->world->plot, ((const Arguments *)arguments)->counter);

    return ex_value_new_int(counter ? read_counter(context->world, counter) : 0);
}

static ExValue *call_show(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    ExWorld *world = context->world;

    if ((arguments->icon && !ex_campaign_find(world->campaign, &ex_sprite_record, arguments->icon, error)) ||
        (arguments->item && !ex_campaign_find(world->campaign, &ex_item_record, arguments->item, error)) ||
        (arguments->variable &&
         !ex_variable_find(world->campaign, ex_world_get_venue_mission(world), arguments->variable, error)))
        return NULL;

    ExCounter *counter = need_counter(&world->plot, arguments->counter);
    if (arguments->label)
        replace_text(&counter->label, arguments->label);
    if (arguments->icon)
        replace_text(&counter->icon, arguments->icon);
    if (arguments->out_of != EX_UNSET)
        counter->out_of = arguments->out_of;
    if (arguments->variable || arguments->item || arguments->group)
        follow(counter, arguments);
    counter->value = read_counter(world, counter);
    set_hidden(&world->plot, counter, false);
    return ex_value_new_null();
}

static ExValue *call_hide(const ExContext *context, const void *arguments, GError **error)
{
    ExPlot *plot = &context->world->plot;

    set_hidden(plot, need_counter(plot, ((const Arguments *)arguments)->counter), true);
    return ex_value_new_null();
}

static const ExFunction functions[] = {
    {"set_counter", EX_ROLE_PLAY,
     N_("Sets counter 1 or 2, which then follows nothing. One that is new is shown."), &value_arguments, 2,
     NULL, call_set, N_("Set counter {counter} to {value}"), EX_TOPIC_MISSION},
    {"add_to_counter", EX_ROLE_PLAY, N_("Adds to a counter, which then follows nothing."), &value_arguments,
     2, NULL, call_add, N_("Add {value} to counter {counter}"), EX_TOPIC_MISSION},
    {"counter", EX_ROLE_PLAY, N_("Reads a counter."), &counter_arguments, 1, N_("a number"), call_counter,
     N_("counter {counter}"), EX_TOPIC_MISSION, EX_SORT_NUMBER},
    {"show_counter", EX_ROLE_PLAY, N_("Shows a counter. What it is not given stays as it is."),
     &show_arguments, 1, NULL, call_show, N_("Show counter {counter} with {label} and {icon}"),
     EX_TOPIC_MISSION},
    {"hide_counter", EX_ROLE_PLAY, N_("Hides a counter, which keeps its value."), &counter_arguments, 1, NULL,
     call_hide, N_("Hide counter {counter}"), EX_TOPIC_MISSION},
};

void ex_counters_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
