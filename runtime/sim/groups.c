#include "sim/groups.h"

#include "base/limits.h"

#define LAST_ID ((int64_t)(EX_MAX_PLACEMENT_ID + 1) * EX_CROWD_IDS)

/* It includes its start, and excludes its end. */
typedef struct {
    int64_t from;
    int64_t to;
} Range;

typedef struct {
    ExNode node;
    char *id;
    GArray *ranges; /* in order, with a gap after each */
} Group;

static const ExField range_fields[] = {
    EX_INT(Range, from, N_("From"), .min = 0, .max = LAST_ID),
    EX_INT(Range, to, N_("To"), .min = 0, .max = LAST_ID),
};

static const ExRecord range_record =
    EX_RECORD(Range, "id_range", range_fields, N_("Range of ids"), .plain = true);

static const ExField group_fields[] = {
    EX_KEY(Group),
    EX_BLOCK(Group, ranges, N_("Members"), .to = &range_record, .max = EX_CROWD_IDS),
};

static Range *get_range(const GArray *ranges, guint index)
{
    return &g_array_index(ranges, Range, index);
}

static bool check_group(const void *data, GError **error)
{
    const GArray *ranges = ((const Group *)data)->ranges;
    int64_t count = 0;

    for (guint i = 0; i < ranges->len; i++) {
        const Range *range = get_range(ranges, i);

        count += range->to - range->from;
        if (range->from >= range->to || (i > 0 && range->from <= range[-1].to) || count > EX_CROWD_IDS)
            return ex_fail(error, EX_ERROR_INVALID, _("the members of a group are damaged"));
    }
    return true;
}

const ExRecord ex_group_record = EX_RECORD(Group, "group", group_fields, N_("Group"), .check = check_group);

static Group *find_group(const ExWorld *world, const char *name)
{
    for (guint i = 0; i < world->groups->len; i++) {
        Group *group = g_ptr_array_index(world->groups, i);

        if (g_strcmp0(group->id, name) == 0)
            return group;
    }
    return NULL;
}

static Group *need_group(ExWorld *world, const char *name)
{
    Group *group = find_group(world, name);

    if (!group) {
        group = ex_record_new(&ex_group_record);
        group->id = g_strdup(name);
        g_ptr_array_add(world->groups, group);
    }
    return group;
}

/* The index of the first range that ends after @id. */
static guint find_range(const GArray *ranges, int64_t id)
{
    guint low = 0;

    for (guint high = ranges->len; low < high;) {
        const guint middle = (low + high) / 2;

        if (get_range(ranges, middle)->to <= id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

/* @range starts no sooner than the last of @ranges. */
static void append_range(GArray *ranges, Range range)
{
    Range *last = ranges->len > 0 ? get_range(ranges, ranges->len - 1) : NULL;

    if (last && range.from <= last->to)
        last->to = MAX(last->to, range.to);
    else if (range.from < range.to)
        g_array_append_val(ranges, range);
}

static GArray *new_ranges(void)
{
    return g_array_new(FALSE, TRUE, sizeof(Range));
}

/* Both operations take some of a group's ranges and some others, and append the result to @out. */
typedef void (*Operation)(const Range *own, const Range *own_end, const GArray *others, GArray *out);

static void unite(const Range *own, const Range *own_end, const GArray *others, GArray *out)
{
    for (guint i = 0; own < own_end || i < others->len;) {
        const bool own_is_next =
            i == others->len || (own < own_end && own->from < get_range(others, i)->from);

        append_range(out, own_is_next ? *own++ : *get_range(others, i++));
    }
}

static void subtract(const Range *own, const Range *own_end, const GArray *others, GArray *out)
{
    for (; own < own_end; own++) {
        int64_t from = own->from;

        for (guint i = find_range(others, from); i < others->len && get_range(others, i)->from < own->to;
             i++) {
            if (from < get_range(others, i)->from)
                append_range(out, (Range){from, get_range(others, i)->from});
            from = get_range(others, i)->to;
        }
        if (from < own->to)
            append_range(out, (Range){from, own->to});
    }
}

/* Rewrites only the stretch that @others touch, so that one member is cheap to add to a large group. */
static void apply(Group *group, Operation operation, const GArray *others)
{
    if (others->len == 0)
        return;

    GArray *ranges = group->ranges;
    const guint first = find_range(ranges, get_range(others, 0)->from - 1);
    const guint end = MIN(find_range(ranges, get_range(others, others->len - 1)->to) + 1, ranges->len);
    g_autoptr(GArray) stretch = new_ranges();

    operation(first < end ? get_range(ranges, first) : NULL, first < end ? get_range(ranges, end) : NULL,
              others, stretch);
    g_array_remove_range(ranges, first, end - first);
    g_array_insert_vals(ranges, first, stretch->data, stretch->len);
}

static void apply_to_all(ExWorld *world, const GPtrArray *names, Operation operation, Range range)
{
    for (guint i = 0; i < names->len; i++) {
        g_autoptr(GArray) ranges = new_ranges();

        append_range(ranges, range);
        apply(need_group(world, g_ptr_array_index(names, i)), operation, ranges);
    }
}

void ex_groups_enrol(ExWorld *world, const ExPlacement *placement, int64_t first_id, int count)
{
    apply_to_all(world, placement->groups, unite, (Range){first_id, first_id + count});
}

void ex_groups_withdraw(ExWorld *world, const ExPlacement *placement, int64_t first_id, int count)
{
    apply_to_all(world, placement->groups, subtract, (Range){first_id, first_id + count});
}

void ex_groups_foreach(const ExWorld *world, const char *name, ExCharacterVisit visit, gpointer data)
{
    const ExPlace *place = world->place;
    const Group *group = find_group(world, name);

    for (guint i = 0, next = 0; group && i < group->ranges->len; i++) {
        for (int64_t id = get_range(group->ranges, i)->from; id < get_range(group->ranges, i)->to; id++) {
            /* A crowd is mostly in the order of its slots. */
            const bool is_next =
                next < place->characters->len && ex_place_get_character(place, next)->id == id;
            const ExCharacter *member =
                is_next ? ex_place_get_character(place, next) : ex_place_find_character(place, id, NULL);

            if (member)
                visit(member, data);
            next = member ? ex_place_get_slot(place, member) + 1 : next;
        }
    }
}

static void add_member(const ExCharacter *member, gpointer members)
{
    g_ptr_array_add(members, (gpointer)member);
}

GPtrArray *ex_groups_list(const ExWorld *world, const char *name)
{
    GPtrArray *members = g_ptr_array_new();

    ex_groups_foreach(world, name, add_member, members);
    return members;
}

typedef struct {
    ExNode node;
    GArray *who;
    int64_t id;
    char *group;
} Arguments;

#define GROUP_FIELD \
    EX_ID(Arguments, group, N_("Group"), .names = &ex_group_name_record, .required = true, \
          .help = N_("A name or a number."))

static const ExField change_fields[] = {EX_NUMBERS(Arguments, who, N_("Who"), .required = true), GROUP_FIELD};
static const ExField member_fields[] = {
    EX_INT(Arguments, id, N_("Id"), .names = &ex_placement_record, .required = true), GROUP_FIELD};
static const ExField name_fields[] = {GROUP_FIELD};
static const ExRecord change_arguments = EX_RECORD(Arguments, "set_group", change_fields, NULL);
static const ExRecord member_arguments = EX_RECORD(Arguments, "in_group", member_fields, NULL);
static const ExRecord name_arguments = EX_RECORD(Arguments, "group_name", name_fields, NULL);

static int compare_ranges(gconstpointer a, gconstpointer b)
{
    const int64_t first = ((const Range *)a)->from;
    const int64_t second = ((const Range *)b)->from;

    return (first > second) - (first < second);
}

static GArray *gather_ranges(const GArray *ids)
{
    g_autoptr(GArray) runs = new_ranges();
    GArray *ranges = new_ranges();

    for (guint i = 0; i < ids->len; i++) {
        const int64_t id = g_array_index(ids, int64_t, i);

        if (runs->len > 0 && get_range(runs, runs->len - 1)->to == id)
            get_range(runs, runs->len - 1)->to++;
        else
            g_array_append_vals(runs, &(Range){id, id + 1}, 1);
    }
    g_array_sort(runs, compare_ranges);
    for (guint i = 0; i < runs->len; i++)
        append_range(ranges, *get_range(runs, i));
    return ranges;
}

static ExValue *change(ExWorld *world, const Arguments *arguments, Operation operation, bool starts_empty,
                       GError **error)
{
    g_autoptr(GPtrArray) known = ex_world_find_characters(world, arguments->who, error);

    if (!known)
        return NULL;
    if (world->groups->len >= EX_MAX_GROUPS && !find_group(world, arguments->group))
        return ex_fail_null(error, EX_ERROR_LIMIT, _("this would pass the limit of %d groups"),
                            EX_MAX_GROUPS);

    g_autoptr(GArray) ranges = gather_ranges(arguments->who);
    Group *group = need_group(world, arguments->group);
    if (starts_empty)
        g_array_set_size(group->ranges, 0);
    apply(group, operation, ranges);
    if (group->ranges->len == 0 && g_ptr_array_remove(world->groups, group))
        ex_record_free(&ex_group_record, group);
    return ex_value_new_null();
}

static ExValue *call_set(const ExContext *context, const void *arguments, GError **error)
{
    return change(context->world, arguments, unite, true, error);
}

static ExValue *call_add(const ExContext *context, const void *arguments, GError **error)
{
    return change(context->world, arguments, unite, false, error);
}

static ExValue *call_remove(const ExContext *context, const void *arguments, GError **error)
{
    return change(context->world, arguments, subtract, false, error);
}

static ExValue *call_group(const ExContext *context, const void *arguments, GError **error)
{
    g_autoptr(GPtrArray) members = ex_groups_list(context->world, ((const Arguments *)arguments)->group);
    ExValue *ids = ex_value_new_list();

    for (guint i = 0; i < members->len; i++)
        ex_value_append(ids, ex_value_new_int(((const ExCharacter *)g_ptr_array_index(members, i))->id));
    return ids;
}

bool ex_groups_include(const ExWorld *world, const char *name, int64_t id)
{
    const Group *group = find_group(world, name);
    const guint index = group ? find_range(group->ranges, id) : 0;

    return group && index < group->ranges->len && get_range(group->ranges, index)->from <= id;
}

static ExValue *call_in_group(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    return ex_value_new_bool(ex_groups_include(context->world, arguments->group, arguments->id));
}

static const ExFunction functions[] = {
    {"set_group", EX_ROLE_PLAY, N_("Makes some characters the only members of a group."), &change_arguments,
     2, NULL, call_set, N_("Make {who} the only members of {group}"), EX_TOPIC_CHARACTERS},
    {"add_to_group", EX_ROLE_PLAY, N_("Adds some characters to a group."), &change_arguments, 2, NULL,
     call_add, N_("Add {who} to the group {group}"), EX_TOPIC_CHARACTERS},
    {"remove_from_group", EX_ROLE_PLAY, N_("Takes some characters out of a group."), &change_arguments, 2,
     NULL, call_remove, N_("Take {who} out of the group {group}"), EX_TOPIC_CHARACTERS},
    {"group", EX_ROLE_PLAY, N_("Lists the members of a group who are alive and on the map."), &name_arguments,
     1, N_("a list of ids"), call_group, N_("the members of {group}"), EX_TOPIC_CHARACTERS, EX_SORT_WHO},
    {"in_group", EX_ROLE_PLAY, N_("Tells whether someone is in a group, or was on dying or leaving."),
     &member_arguments, 2, N_("true or false"), call_in_group, N_("{id} is in the group {group}"),
     EX_TOPIC_CHARACTERS, EX_SORT_TRUTH},
};

void ex_groups_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
