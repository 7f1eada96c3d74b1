/* Ordering social actions, and reporting them done. */
#include "sim/orders.h"
#include "social/runtime/errands.h"
#include "social/runtime/functions.h"

#define ACTION_FIELD EX_SOCIAL_TYPE_FIELD(action, N_("Social action"), ex_social_action_record)
#define TARGET_FIELD EX_SOCIAL_OTHER_FIELD(.unset_label = N_("nobody"))

EX_SOCIAL_ARGUMENTS(do_action, EX_SOCIAL_WHO_FIELD, ACTION_FIELD, TARGET_FIELD,
                    EX_REF(ExSocialArguments, gives, N_("Gives"), .to = &ex_item_record,
                           .help = N_("In a trade. Without these two, it is any that the other agrees to.")),
                    EX_REF(ExSocialArguments, gets, N_("Gets"), .to = &ex_item_record));
EX_SOCIAL_ARGUMENTS(can_do, EX_SOCIAL_ID_FIELD, ACTION_FIELD, TARGET_FIELD);
EX_SOCIAL_ARGUMENTS(doing, EX_SOCIAL_ID_FIELD);
EX_SOCIAL_ARGUMENTS(finish, EX_SOCIAL_WHO_FIELD,
                    EX_BOOL(ExSocialArguments, failed, N_("Failed"), .help = N_("It has no effect.")));
EX_SOCIAL_ARGUMENTS(pause, EX_BOOL(ExSocialArguments, on, N_("On"), .fallback = true));

static bool find_item(const ExWorld *world, const char *id, int32_t *index, GError **error)
{
    *index = id ? ex_social_look_up(world, EX_SOCIAL_ITEMS, id, error) : EX_SOCIAL_NONE;
    return !id || *index != EX_SOCIAL_NONE;
}

static bool make_task(ExWorld *world, const ExSocialArguments *arguments, ExSocialTask *task, GError **error)
{
    *task = EX_SOCIAL_NO_TASK;
    task->action = ex_social_look_up(world, EX_SOCIAL_ACTIONS, arguments->action, error);
    if (task->action == EX_SOCIAL_NONE ||
        (arguments->other != 0 && !ex_social_check_party(world, arguments->other, error)))
        return false;
    task->target = ex_social_aim(
        world, ex_social_model_get_type(ex_social_get_model(world), EX_SOCIAL_ACTIONS, task->action),
        arguments->other);
    return find_item(world, arguments->gives, &task->gives, error) &&
           find_item(world, arguments->gets, &task->gets, error);
}

static ExValue *call_do(const ExContext *context, const void *data, GError **error)
{
    const ExSocialArguments *arguments = data;
    ExWorld *world = context->world;
    ExSocialTask task;
    g_autoptr(GPtrArray) minds =
        make_task(world, arguments, &task, error) ? ex_social_list_minds(world, arguments->who, error) : NULL;

    for (guint i = 0; minds && i < minds->len; i++) {
        ExSocialMind *mind = g_ptr_array_index(minds, i);
        ExCharacter *body = ex_place_find_character(world->place, mind->id, NULL);

        if (body)
            ex_orders_cancel(world, body);
        ex_social_errands_end(world, mind->id, EX_SOCIAL_INTERRUPTED);
        mind->task = task;
        ex_social_errands_start(world, mind);
    }
    return minds ? ex_value_new_null() : NULL;
}

static ExValue *call_can_do(const ExContext *context, const void *data, GError **error)
{
    const ExSocialArguments *arguments = data;
    ExSocialTask task;

    return make_task(context->world, arguments, &task, error) &&
                   ex_social_check_party(context->world, arguments->id, error)
               ? ex_value_new_bool(ex_social_check_action(context->world, arguments->id, arguments->action,
                                                          task.target) == EX_SOCIAL_ALLOWED)
               : NULL;
}

static ExValue *call_doing(const ExContext *context, const void *data, GError **error)
{
    const int64_t id = ((const ExSocialArguments *)data)->id;
    const ExSocialAction *action = ex_social_get_action(context->world, id);

    if (!ex_social_check_party(context->world, id, error))
        return NULL;
    return action ? ex_value_new_text(action->id) : ex_value_new_null();
}

static ExValue *call_finish(const ExContext *context, const void *data, GError **error)
{
    const ExSocialArguments *arguments = data;
    g_autoptr(GPtrArray) minds = ex_social_list_minds(context->world, arguments->who, error);

    for (guint i = 0; minds && i < minds->len; i++) {
        const ExSocialMind *mind = g_ptr_array_index(minds, i);

        if (ex_social_mind_is_busy(mind))
            ex_social_errands_end(context->world, mind->id,
                                  arguments->failed ? EX_SOCIAL_NO_MEANS : EX_SOCIAL_ALLOWED);
    }
    return minds ? ex_value_new_null() : NULL;
}

static ExValue *call_pause(const ExContext *context, const void *arguments, GError **error)
{
    ex_social_get_society(context->world)->is_paused = ((const ExSocialArguments *)arguments)->on;
    return ex_value_new_null();
}

static const ExFunction functions[] = {
    {"do_social_action", EX_ROLE_PLAY,
     N_("Has characters go and do a social action, in place of their other orders. It fails if it is not "
        "allowed "
        "when they get there."),
     &do_action_arguments, 3, NULL, call_do, N_("Have {who} do {action} with {other}"), EX_TOPIC_CHARACTERS},
    {"can_do_social_action", EX_ROLE_PLAY, N_("Says whether a social action would be allowed now."),
     &can_do_arguments, 3, N_("true or false"), call_can_do, N_("{id} can do {action} with {other}"),
     EX_TOPIC_CHARACTERS, EX_SORT_TRUTH},
    {"social_action_of", EX_ROLE_PLAY, N_("Gives the social action that a character is busy with."),
     &doing_arguments, 1, N_("its id, or nil"), call_doing, N_("the social action of {id}"),
     EX_TOPIC_CHARACTERS, EX_SORT_TEXT},
    {"finish_social_action", EX_ROLE_PLAY,
     N_("Reports that the social action of characters is over. Its effects apply, unless it has failed."),
     &finish_arguments, 1, NULL, call_finish, N_("Finish the social action of {who}"), EX_TOPIC_CHARACTERS},
    {"pause_society", EX_ROLE_PLAY,
     N_("Stops or restarts all drifting, spreading, choosing and social actions, as a cutscene does."),
     &pause_arguments, 1, NULL, call_pause, N_("Pause social life: {on}"), EX_TOPIC_CHARACTERS},
};

void ex_social_register_actions(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
