#include "roleplay/runtime/adventure-functions.h"

#include "roleplay/runtime/adventure.h"
#include "roleplay/runtime/shop.h"
#include "roleplay/runtime/speaking.h"

typedef struct {
    ExNode node;
    char *location;
    char *object;
    char *dialog;
    char *sequence;
    char *condition;
} Arguments;

static const ExField object_fields[] = {
    EX_REF(Arguments, location, N_("Location"), .to = &ex_roleplay_location_record, .required = true),
    EX_ID(Arguments, object, N_("Object"), .required = true),
};
static const ExField dialog_fields[] = {
    EX_REF(Arguments, dialog, N_("Dialog"), .to = &ex_roleplay_dialog_record, .required = true)};
static const ExField sequence_fields[] = {
    EX_REF(Arguments, sequence, N_("Sequence"), .to = &ex_roleplay_sequence_record, .required = true)};
static const ExField condition_fields[] = {EX_REF(Arguments, condition, N_("Adventure condition"),
                                                  .to = &ex_roleplay_condition_record, .required = true)};

static const ExRecord location_arguments = EX_RECORD_PART(Arguments, "enter_location", object_fields, 1);
static const ExRecord object_arguments = EX_RECORD(Arguments, "show_object", object_fields, NULL);
static const ExRecord dialog_arguments = EX_RECORD(Arguments, "show_dialog", dialog_fields, NULL);
static const ExRecord sequence_arguments = EX_RECORD(Arguments, "play_sequence", sequence_fields, NULL);
static const ExRecord condition_arguments = EX_RECORD(Arguments, "add_condition", condition_fields, NULL);

static const ExRoleplayLocation *find_location(const ExContext *context, const Arguments *arguments,
                                               GError **error)
{
    return ex_campaign_find(context->campaign, &ex_roleplay_location_record, arguments->location, error);
}

static const ExRoleplayCondition *find_condition(const ExContext *context, const Arguments *arguments,
                                                 GError **error)
{
    return ex_campaign_find(context->campaign, &ex_roleplay_condition_record, arguments->condition, error);
}

static ExValue *call_enter_location(const ExContext *context, const void *arguments, GError **error)
{
    const ExRoleplayLocation *location = find_location(context, arguments, error);

    return location && ex_roleplay_enter_location(context->world, location, error) ? ex_value_new_null()
                                                                                   : NULL;
}

static ExValue *call_leave_location(const ExContext *context, const void *arguments, GError **error)
{
    if (!ex_roleplay_uses_map(context->world))
        return ex_fail_null(error, EX_ERROR_INVALID, _("nobody is on this chapter’s map"));
    ex_roleplay_leave_location(context->world);
    return ex_value_new_null();
}

static ExValue *call_show_dialog(const ExContext *context, const void *arguments, GError **error)
{
    const ExRoleplayDialog *dialog = ex_campaign_find(context->campaign, &ex_roleplay_dialog_record,
                                                      ((const Arguments *)arguments)->dialog, error);

    return dialog && ex_roleplay_show_dialog(context->world, dialog, error) ? ex_value_new_null() : NULL;
}

static ExValue *call_play_sequence(const ExContext *context, const void *arguments, GError **error)
{
    const ExRoleplaySequence *sequence = ex_campaign_find(context->campaign, &ex_roleplay_sequence_record,
                                                          ((const Arguments *)arguments)->sequence, error);

    return sequence && ex_roleplay_play_sequence(context->world, sequence, error) ? ex_value_new_null()
                                                                                  : NULL;
}

static ExValue *switch_condition(const ExContext *context, const Arguments *arguments, bool is_set,
                                 GError **error)
{
    const ExRoleplayCondition *condition = find_condition(context, arguments, error);

    if (!condition)
        return NULL;
    ex_roleplay_set_condition(context->world, condition, is_set);
    return ex_value_new_null();
}

static ExValue *call_add_condition(const ExContext *context, const void *arguments, GError **error)
{
    return switch_condition(context, arguments, true, error);
}

static ExValue *call_remove_condition(const ExContext *context, const void *arguments, GError **error)
{
    return switch_condition(context, arguments, false, error);
}

static ExValue *call_has_condition(const ExContext *context, const void *arguments, GError **error)
{
    const ExRoleplayCondition *condition = find_condition(context, arguments, error);

    return condition ? ex_value_new_bool(ex_roleplay_has_condition(context->world, condition->id)) : NULL;
}

static ExValue *call_list_conditions(const ExContext *context, const void *arguments, GError **error)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(context->campaign, &ex_roleplay_condition_record);
    ExValue *list = ex_value_new_list();

    for (guint i = 0; i < ids->len; i++) {
        if (ex_roleplay_has_condition(context->world, g_ptr_array_index(ids, i)))
            ex_value_append(list, ex_value_new_text(g_ptr_array_index(ids, i)));
    }
    return list;
}

static ExValue *switch_object(const ExContext *context, const Arguments *arguments, bool is_shown,
                              GError **error)
{
    const ExRoleplayLocation *location = find_location(context, arguments, error);

    if (!location)
        return NULL;
    for (guint i = 0; i < location->objects->len; i++) {
        const ExRoleplayObject *object = g_ptr_array_index(location->objects, i);

        if (g_str_equal(object->id, arguments->object)) {
            ex_roleplay_show_object(context->world, location, object->id, is_shown);
            return ex_value_new_null();
        }
    }
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("the location “%s” has no object “%s”"), location->id,
                        arguments->object);
}

static ExValue *call_show_object(const ExContext *context, const void *arguments, GError **error)
{
    return switch_object(context, arguments, true, error);
}

static ExValue *call_hide_object(const ExContext *context, const void *arguments, GError **error)
{
    return switch_object(context, arguments, false, error);
}

static ExValue *call_is_in_location(const ExContext *context, const void *arguments, GError **error)
{
    const ExRoleplayLocation *location = find_location(context, arguments, error);

    return location ? ex_value_new_bool(location == ex_roleplay_get_location(context->world)) : NULL;
}

static ExValue *call_count_visits(const ExContext *context, const void *arguments, GError **error)
{
    const ExRoleplayLocation *location = find_location(context, arguments, error);
    const ExRoleplayMemory *memory =
        location ? ex_roleplay_find_memory(context->world, location->id, NULL) : NULL;

    return location ? ex_value_new_int(memory ? memory->visits : 0) : NULL;
}

static ExValue *call_is_reading(const ExContext *context, const void *arguments, GError **error)
{
    return ex_value_new_bool(ex_roleplay_get_telling(context->world) != NULL);
}

/* Takes @offered, which holds some of @record. */
static void add_ids(ExValue *table, const char *key, const ExRecord *record, GPtrArray *offered)
{
    ExValue *list = ex_value_new_list();

    for (guint i = 0; i < offered->len; i++)
        ex_value_append(list, ex_value_new_take(EX_VALUE_TEXT, ex_record_dup_key(record, offered->pdata[i])));
    ex_value_add(table, key, list);
    g_ptr_array_unref(offered);
}

static ExValue *call_adventure(const ExContext *context, const void *arguments, GError **error)
{
    const ExWorld *world = context->world;
    const ExRoleplayLocation *location = ex_roleplay_get_location(world);
    const ExRoleplayTelling *telling = ex_roleplay_get_telling(world);
    const ExRoleplayDialog *dialog = ex_roleplay_get_dialog(world);
    ExValue *table = ex_value_new_object();

    if (location) {
        ex_value_add(table, "location", ex_value_new_text(location->id));
        add_ids(table, "objects", &ex_roleplay_object_record, ex_roleplay_list_objects(world, location));
        add_ids(table, "exits", &ex_roleplay_location_exit_record, ex_roleplay_list_exits(world, location));
        add_ids(table, "choices", &ex_roleplay_choice_record, ex_roleplay_list_choices(world, location));
    }
    if (telling) {
        ex_value_add(table, dialog ? "dialog" : "sequence",
                     ex_value_new_text(dialog ? dialog->id : telling->sequence));
        ex_value_add(table, "page", ex_value_new_int(telling->page + 1));
    }
    if (dialog)
        add_ids(table, "selections", &ex_roleplay_choice_record, ex_roleplay_list_selections(world, dialog));
    return table;
}

static const ExFunction functions[] = {
    {"enter_location", EX_ROLE_PLAY,
     N_("Takes the player to a location. Any map stands still until the player is back on it."),
     &location_arguments, 1, NULL, call_enter_location, N_("Go to the location {location}"), EX_TOPIC_MAP,
     .takes_time = true},
    {"leave_location", EX_ROLE_PLAY, N_("Takes the player back to the map."), &ex_no_arguments, 0, NULL,
     call_leave_location, N_("Go back to the map"), EX_TOPIC_MAP},
    {"show_dialog", EX_ROLE_PLAY,
     N_("Shows a dialog, after any that are waiting. Any map stands still meanwhile."), &dialog_arguments, 1,
     NULL, call_show_dialog, N_("Show the dialog {dialog}"), EX_TOPIC_SPEECH, .takes_time = true},
    {"play_sequence", EX_ROLE_PLAY,
     N_("Plays a sequence, after any that are waiting. Any map stands still meanwhile."), &sequence_arguments,
     1, NULL, call_play_sequence, N_("Play the sequence {sequence}"), EX_TOPIC_SPEECH, .takes_time = true},
    {"add_condition", EX_ROLE_PLAY, N_("Sets a condition of the adventure."), &condition_arguments, 1, NULL,
     call_add_condition, N_("Set the condition {condition}"), EX_TOPIC_LOGIC},
    {"remove_condition", EX_ROLE_PLAY, N_("Clears a condition of the adventure."), &condition_arguments, 1,
     NULL, call_remove_condition, N_("Clear the condition {condition}"), EX_TOPIC_LOGIC},
    {"has_condition", EX_ROLE_PLAY, N_("Asks whether a condition of the adventure is set."),
     &condition_arguments, 1, N_("true or false"), call_has_condition, N_("the condition {condition} is set"),
     EX_TOPIC_LOGIC, EX_SORT_TRUTH},
    {"list_conditions", EX_ROLE_PLAY, N_("Lists the conditions of the adventure that are set."),
     &ex_no_arguments, 0, N_("a list of ids"), call_list_conditions, NULL, EX_TOPIC_LUA_ONLY, EX_SORT_ANY},
    {"show_object", EX_ROLE_PLAY, N_("Makes an object of a location visible, as long as its needs are met."),
     &object_arguments, 2, NULL, call_show_object, N_("Show the object {object} of {location}"),
     EX_TOPIC_MAP},
    {"hide_object", EX_ROLE_PLAY, N_("Hides an object of a location."), &object_arguments, 2, NULL,
     call_hide_object, N_("Hide the object {object} of {location}"), EX_TOPIC_MAP},
    {"is_in_location", EX_ROLE_PLAY, N_("Asks whether the player is in a location."), &location_arguments, 1,
     N_("true or false"), call_is_in_location, N_("the player is in {location}"), EX_TOPIC_MAP,
     EX_SORT_TRUTH},
    {"count_visits", EX_ROLE_PLAY, N_("Counts the times that the player has come to a location."),
     &location_arguments, 1, N_("a number"), call_count_visits, N_("the number of visits to {location}"),
     EX_TOPIC_MAP, EX_SORT_NUMBER},
    {"is_reading", EX_ROLE_PLAY, N_("Asks whether a dialog or a sequence is on show."), &ex_no_arguments, 0,
     N_("true or false"), call_is_reading, N_("a dialog or a sequence is on show"), EX_TOPIC_SPEECH,
     EX_SORT_TRUTH},
    {"adventure", EX_ROLE_PLAY, N_("Tells what is on show and on offer. What is not is left out."),
     &ex_no_arguments, 0, "{location, objects, exits, choices, dialog, sequence, page, selections}",
     call_adventure, NULL, EX_TOPIC_LUA_ONLY, EX_SORT_ANY},
};

void ex_roleplay_adventure_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
    ex_roleplay_moves_register(registry);
    ex_roleplay_adventure_add_events(registry);
    ex_roleplay_shop_add_events(registry);
    ex_roleplay_speaking_register(registry);
}
