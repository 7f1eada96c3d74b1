/* The functions that read and change attributes and profiles, and look through the trees. */
#include "roleplay/runtime/bodies.h"
#include "roleplay/runtime/changes.h"
#include "roleplay/runtime/marching.h"
#include "roleplay/runtime/paths.h"
#include "roleplay/runtime/reckoning.h"
#include "roleplay/runtime/sheet-rules.h"
#include "sim/inventory.h"

typedef struct {
    ExNode node;
    ExValue *who;
    char *attribute;
    char *path;
    char *line, *text, *label;
    ExRoleplayTree tree;
    int32_t value;
    bool base;
} Arguments;

#define WHO EX_ROLEPLAY_WHO_FIELD(Arguments)
#define ATTRIBUTE \
    EX_TEXT(Arguments, attribute, N_("Attribute"), .to = &ex_roleplay_attribute_record, .required = true, \
            .help = N_("Its id or its path."))
#define PATH(...) EX_TEXT(Arguments, path, N_("Path"), __VA_ARGS__)
#define ANY_PATH PATH(.unset_label = N_("the whole tree"), .help = N_("It may name a whole branch."))
#define TREE EX_ENUM(Arguments, tree, N_("Tree"), .choices = ex_roleplay_tree_choices)

static const ExField value_fields[] = {
    WHO, ATTRIBUTE,
    EX_INT(Arguments, value, N_("Value"), .min = -EX_ROLEPLAY_MOST_VALUE, .max = EX_ROLEPLAY_MOST_VALUE,
           .required = true),
    EX_BOOL(Arguments, base, N_("Base value"),
            .help = N_("It changes the base, and the current value with it."))};
static const ExField branch_fields[] = {WHO, ANY_PATH};
static const ExField modifier_fields[] = {WHO, PATH(.required = true), TREE};
static const ExField tree_fields[] = {ANY_PATH, TREE};
static const ExField profile_fields[] = {
    WHO,
    EX_ID(Arguments, line, N_("Profile entry"), .required = true, .help = N_("Its id, such as “trade”.")),
    EX_TEXT(Arguments, text, N_("Text"), .translatable = true, .unset_label = N_("nothing")),
    EX_TEXT(Arguments, label, N_("Label"), .translatable = true)};

static const ExRecord who_arguments = EX_RECORD_PART(Arguments, "whose_sheet", value_fields, 1);
static const ExRecord attribute_arguments = EX_RECORD_PART(Arguments, "whose_attribute", value_fields, 2);
static const ExRecord value_arguments = EX_RECORD(Arguments, "set_attribute", value_fields, NULL);
static const ExRecord branch_arguments = EX_RECORD(Arguments, "restore_attributes", branch_fields, NULL);
static const ExRecord modifier_arguments = EX_RECORD(Arguments, "modifier", modifier_fields, NULL);
static const ExRecord tree_arguments = EX_RECORD(Arguments, "list_branch", tree_fields, NULL);
static const ExRecord path_arguments = EX_RECORD_PART(Arguments, "count_branch", tree_fields, 1);
static const ExRecord line_arguments = EX_RECORD_PART(Arguments, "profile", profile_fields, 2);
static const ExRecord profile_arguments = EX_RECORD(Arguments, "set_profile", profile_fields, NULL);

static const ExRoleplayAttribute *find(const ExContext *context, const Arguments *arguments,
                                       ExRoleplayWho *who, GError **error)
{
    ex_roleplay_spend_effort(context->world, 1);
    return ex_roleplay_who_read(context->world, arguments->who, who, error)
               ? ex_roleplay_path_find(context->campaign, EX_ROLEPLAY_ATTRIBUTES, arguments->attribute, error)
               : NULL;
}

/* NULL if @path names nothing. */
static GPtrArray *list(const ExContext *context, ExRoleplayTree tree, const char *path, GError **error)
{
    if (!ex_roleplay_path_check(context->campaign, tree, path, error))
        return NULL;

    GPtrArray *leaves = ex_roleplay_path_list(context->campaign, tree, path);
    ex_roleplay_spend_effort(context->world, leaves->len);
    return leaves;
}

static ExValue *finish(ExWorld *world)
{
    ex_roleplay_marching_gather(world);
    return ex_value_new_null();
}

static ExValue *call_attribute(const ExContext *context, const void *arguments, GError **error)
{
    ExRoleplayWho who;
    const ExRoleplayAttribute *attribute = find(context, arguments, &who, error);

    return attribute ? ex_value_new_int(ex_roleplay_read(context->world, who, attribute).value) : NULL;
}

static ExValue *call_base(const ExContext *context, const void *arguments, GError **error)
{
    ExRoleplayWho who;
    const ExRoleplayAttribute *attribute = find(context, arguments, &who, error);

    return attribute ? ex_value_new_int(ex_roleplay_read(context->world, who, attribute).base) : NULL;
}

static ExValue *change_all(const ExContext *context, const Arguments *arguments, bool sets, GError **error)
{
    ExWorld *world = context->world;
    ExRoleplayWho who;
    g_autoptr(GPtrArray) attributes = ex_roleplay_who_read(world, arguments->who, &who, error)
                                          ? list(context, EX_ROLEPLAY_ATTRIBUTES, arguments->attribute, error)
                                          : NULL;

    for (guint i = 0; attributes && i < attributes->len; i++) {
        const ExRoleplayAttribute *attribute = g_ptr_array_index(attributes, i);
        const ExRoleplayReading reading = ex_roleplay_read(world, who, attribute);
        const int now = arguments->base                            ? reading.base
                        : ex_roleplay_attribute_is_pool(attribute) ? reading.value
                                                                   : reading.current;
        const int amount = sets ? arguments->value - now : arguments->value;

        if (arguments->base)
            ex_roleplay_grow(world, who, attribute, amount);
        else
            ex_roleplay_change(world, who, attribute, amount, (ExRoleplayWho){0});
    }
    return attributes ? finish(world) : NULL;
}

static ExValue *call_set(const ExContext *context, const void *arguments, GError **error)
{
    return change_all(context, arguments, true, error);
}

static ExValue *call_change(const ExContext *context, const void *arguments, GError **error)
{
    return change_all(context, arguments, false, error);
}

static ExValue *call_restore(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    ExRoleplayWho who;
    g_autoptr(GPtrArray) attributes = ex_roleplay_who_read(context->world, arguments->who, &who, error)
                                          ? list(context, EX_ROLEPLAY_ATTRIBUTES, arguments->path, error)
                                          : NULL;

    for (guint i = 0; attributes && i < attributes->len; i++)
        ex_roleplay_restore(context->world, who, g_ptr_array_index(attributes, i));
    return attributes ? finish(context->world) : NULL;
}

/* The ExRoleplayModifier of all that the path names. */
static GArray *gather_modifiers(const ExContext *context, const Arguments *arguments, GError **error)
{
    ExRoleplayWho who;
    g_autoptr(GPtrArray) leaves = ex_roleplay_who_read(context->world, arguments->who, &who, error)
                                      ? list(context, arguments->tree, arguments->path, error)
                                      : NULL;

    if (!leaves)
        return NULL;

    const ExRoleplaySubject subject = ex_roleplay_subject_of(context->world, who);
    GArray *all = g_array_new(FALSE, FALSE, sizeof(ExRoleplayModifier));
    for (guint i = 0; i < leaves->len; i++) {
        g_autoptr(GArray) some = ex_roleplay_list_modifiers(&subject, arguments->tree, leaves->pdata[i]);

        g_array_append_vals(all, some->data, some->len);
    }
    return all;
}

static ExValue *call_modifier(const ExContext *context, const void *arguments, GError **error)
{
    g_autoptr(GArray) modifiers = gather_modifiers(context, arguments, error);
    int64_t sum = 0;

    for (guint i = 0; modifiers && i < modifiers->len; i++)
        sum += g_array_index(modifiers, ExRoleplayModifier, i).value;
    return modifiers ? ex_value_new_int(sum) : NULL;
}

static ExValue *call_modifiers(const ExContext *context, const void *arguments, GError **error)
{
    g_autoptr(GArray) modifiers = gather_modifiers(context, arguments, error);
    ExValue *result = modifiers ? ex_value_new_list() : NULL;

    for (guint i = 0; modifiers && i < modifiers->len; i++) {
        const ExRoleplayModifier *modifier = &g_array_index(modifiers, ExRoleplayModifier, i);
        ExValue *entry = ex_value_new_object();

        ex_value_add(entry, modifier->tree == EX_ROLEPLAY_ITEMS ? "item" : "skill",
                     ex_value_new_text(modifier->source->id));
        ex_value_add(entry, "value", ex_value_new_int(modifier->value));
        ex_value_append(result, entry);
    }
    return result;
}

static ExValue *call_has_fallen(const ExContext *context, const void *arguments, GError **error)
{
    ExRoleplayWho who;

    return ex_roleplay_who_read(context->world, ((const Arguments *)arguments)->who, &who, error)
               ? ex_value_new_bool(ex_roleplay_has_fallen(context->world, who))
               : NULL;
}

static ExValue *describe_attributes(ExWorld *world, ExRoleplayWho who)
{
    g_autoptr(GPtrArray) attributes = ex_roleplay_path_list(world->campaign, EX_ROLEPLAY_ATTRIBUTES, NULL);
    ExValue *all = ex_value_new_object();

    ex_roleplay_spend_effort(world, attributes->len);
    for (guint i = 0; i < attributes->len; i++) {
        const ExRoleplayAttribute *attribute = g_ptr_array_index(attributes, i);
        const ExRoleplayReading reading = ex_roleplay_read(world, who, attribute);
        ExValue *one = ex_value_new_object();

        ex_value_add(one, "base", ex_value_new_int(reading.base));
        ex_value_add(one, "current", ex_value_new_int(reading.current));
        ex_value_add(one, "modifier", ex_value_new_int(reading.modifier));
        ex_value_add(one, "value", ex_value_new_int(reading.value));
        ex_value_add(one, "full", ex_value_new_int(reading.full));
        ex_value_add(all, attribute->id, one);
    }
    return all;
}

static ExValue *call_sheet(const ExContext *context, const void *arguments, GError **error)
{
    ExWorld *world = context->world;
    ExRoleplayWho who;

    if (!ex_roleplay_who_read(world, ((const Arguments *)arguments)->who, &who, error))
        return NULL;

    g_autoptr(GPtrArray) skills = ex_roleplay_list_skills(world, who);
    g_autoptr(GPtrArray) items = ex_roleplay_list_equipment(world, who);
    g_autoptr(GPtrArray) facts = ex_roleplay_list_profile(world, who);
    ExValue *sheet = ex_value_new_object(), *powers = ex_value_new_object();
    ExValue *equipment = ex_value_new_object(), *profile = ex_value_new_object();

    for (guint i = 0; i < skills->len; i++)
        ex_value_add(powers, ((const ExType *)skills->pdata[i])->id,
                     ex_value_new_int(ex_roleplay_get_power(world, who, skills->pdata[i])));
    for (guint i = 0; i < items->len; i++)
        ex_value_add(equipment, ex_roleplay_item_get(items->pdata[i])->slot,
                     ex_value_new_text(((const ExType *)items->pdata[i])->id));
    for (guint i = 0; i < facts->len; i++) {
        const ExRoleplayFact *fact = g_ptr_array_index(facts, i);

        ex_value_add(profile, fact->id, ex_value_new_text(fact->text));
    }
    ex_value_add(sheet, "attributes", describe_attributes(world, who));
    ex_value_add(sheet, "skills", powers);
    ex_value_add(sheet, "equipment", equipment);
    ex_value_add(sheet, "profile", profile);
    return sheet;
}

static ExValue *call_profile(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    ExRoleplayWho who;

    if (!ex_roleplay_who_read(context->world, arguments->who, &who, error))
        return NULL;

    g_autoptr(GPtrArray) facts = ex_roleplay_list_profile(context->world, who);
    const ExRoleplayFact *fact = ex_roleplay_entries_find(facts, arguments->line);
    return fact ? ex_value_new_text(fact->text) : ex_value_new_null();
}

static ExValue *call_set_profile(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    ExRoleplayWho who;

    if (!ex_roleplay_who_read(context->world, arguments->who, &who, error))
        return NULL;
    ex_roleplay_set_fact(
        context->world, who,
        &(ExRoleplayFact){.id = arguments->line, .label = arguments->label, .text = arguments->text});
    return ex_value_new_null();
}

static ExValue *call_list_branch(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;
    g_autoptr(GPtrArray) leaves = list(context, arguments->tree, arguments->path, error);
    ExValue *ids = leaves ? ex_value_new_list() : NULL;

    for (guint i = 0; leaves && i < leaves->len; i++)
        ex_value_append(ids, ex_value_new_text(((const ExType *)g_ptr_array_index(leaves, i))->id));
    return ids;
}

static ExValue *call_count_branch(const ExContext *context, const void *arguments, GError **error)
{
    g_autoptr(GPtrArray) items =
        list(context, EX_ROLEPLAY_ITEMS, ((const Arguments *)arguments)->path, error);
    int64_t count = 0;

    for (guint i = 0; items && i < items->len; i++)
        count += ex_inventory_count(context->world, ((const ExType *)g_ptr_array_index(items, i))->id);
    return items ? ex_value_new_int(count) : NULL;
}

static const ExFunction functions[] = {
    {"attribute", EX_ROLE_PLAY, N_("Reads an attribute: its current value, with its modifiers."),
     &attribute_arguments, 2, N_("a number"), call_attribute, N_("the {attribute} of {who}"),
     EX_TOPIC_CHARACTERS, EX_SORT_NUMBER},
    {"base_attribute", EX_ROLE_PLAY, N_("Reads the base value of an attribute."), &attribute_arguments, 2,
     N_("a number"), call_base, N_("the base {attribute} of {who}"), EX_TOPIC_CHARACTERS, EX_SORT_NUMBER},
    {"set_attribute", EX_ROLE_PLAY, N_("Sets the current value of an attribute, or of each on a branch."),
     &value_arguments, 3, NULL, call_set, N_("Set the {attribute} of {who} to {value}"), EX_TOPIC_CHARACTERS},
    {"change_attribute", EX_ROLE_PLAY,
     N_("Adds to the current value of an attribute, or of each on a branch."), &value_arguments, 3, NULL,
     call_change, N_("Add {value} to the {attribute} of {who}"), EX_TOPIC_CHARACTERS},
    {"restore_attributes", EX_ROLE_PLAY,
     N_("Brings attributes back to their base values. Health revives a cast member who has fallen."),
     &branch_arguments, 2, NULL, call_restore, N_("Restore the attributes of {who} on {path}"),
     EX_TOPIC_CHARACTERS},
    {"modifier", EX_ROLE_PLAY, N_("Adds up what equipment and passive skills do to all that a path names."),
     &modifier_arguments, 3, N_("a number"), call_modifier, N_("the net modifier of {who} for {path}"),
     EX_TOPIC_CHARACTERS, EX_SORT_NUMBER},
    {"modifiers", EX_ROLE_PLAY,
     N_("Lists the equipment and the passive skills that modify what a path names."), &modifier_arguments, 3,
     N_("a list of {item or skill, value}"), call_modifiers, NULL, EX_TOPIC_LUA_ONLY, EX_SORT_ANY},
    {"has_fallen", EX_ROLE_PLAY, N_("Asks whether someone’s health has run out."), &who_arguments, 1,
     N_("true or false"), call_has_fallen, N_("{who} has fallen"), EX_TOPIC_BATTLE, EX_SORT_TRUTH},
    {"sheet", EX_ROLE_PLAY, N_("Reads a whole character sheet."), &who_arguments, 1,
     "{attributes, skills, equipment, profile}", call_sheet, NULL, EX_TOPIC_LUA_ONLY, EX_SORT_ANY},
    {"profile", EX_ROLE_PLAY, N_("Reads a line of a profile."), &line_arguments, 2, N_("its text, or nil"),
     call_profile, N_("the line {line} in the profile of {who}"), EX_TOPIC_CHARACTERS, EX_SORT_TEXT},
    {"set_profile", EX_ROLE_PLAY, N_("Writes a line of a profile or, without text, strikes it out."),
     &profile_arguments, 3, NULL, call_set_profile,
     N_("Write {text} as the line {line} in the profile of {who}"), EX_TOPIC_CHARACTERS},
    {"list_branch", EX_ROLE_PLAY, N_("Lists the attributes, items or skills that a path names."),
     &tree_arguments, 2, N_("a list of ids"), call_list_branch, NULL, EX_TOPIC_LUA_ONLY, EX_SORT_ANY},
    {"count_branch", EX_ROLE_PLAY, N_("Counts all the items in the store that a path names."),
     &path_arguments, 1, N_("a number"), call_count_branch, N_("the number of items on {path} in the store"),
     EX_TOPIC_ITEMS, EX_SORT_NUMBER},
};

void ex_roleplay_attribute_functions_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_registry_add_event(registry, &ex_roleplay_attribute_changed_event);
    ex_registry_add_event(registry, &ex_roleplay_fell_event);
    ex_registry_add_event(registry, &ex_roleplay_revived_event);
}
