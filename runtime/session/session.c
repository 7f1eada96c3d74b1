#include "session/session.h"

#include "schema/invoke.h"
#include "schema/plugin.h"
#include "session/origin.h"
#include "session/passage.h"
#include "session/recording.h"
#include "session/save.h"
#include "sim/shroud.h"
#include "sim/speech.h"
#include "sim/tracer.h"
#include "story/performer.h"

static const ExField order_fields[] = {
    EX_INT(ExOrder, tick, N_("Tick")),
    EX_TEXT(ExOrder, name, N_("Name"), .required = true),
    EX_VALUE(ExOrder, arguments, N_("Arguments")),
    EX_TEXT(ExOrder, script, N_("Script")),
    EX_BOOL(ExOrder, is_event, N_("Event")),
    EX_BOOL(ExOrder, has_failed, N_("Failed")),
};

const ExRecord ex_order_record = EX_RECORD(ExOrder, "order", order_fields, N_("Order"));

ExRegistry *ex_runtime_registry_new(void)
{
    ExRegistry *registry = ex_registry_new();

    ex_content_register(registry);
    ex_sim_register(registry);
    ex_story_register(registry);
    ex_registry_add_file(registry, &ex_save_record);
    ex_registry_add_file(registry, &ex_recording_record);
    ex_plugins_add_to_runtime(registry);
    return registry;
}

static void order_free(gpointer order)
{
    ex_record_free(&ex_order_record, order);
}

static void print_to_stderr(const char *line, gpointer user_data)
{
    g_printerr("%s\n", line);
}

static void print_for_session(const char *line, gpointer user_data)
{
    const ExSession *session = user_data;

    session->print(line, session->print_data);
}

ExSession *ex_session_new(const ExRegistry *registry, ExWorld *world)
{
    ExSession *session = g_new(ExSession, 1);

    *session = (ExSession){registry, world, g_ptr_array_new_with_free_func(order_free), print_to_stderr};
    session->dispatcher = ex_dispatcher_new(registry, world, print_for_session, session);
    ex_world_prepare(world);
    return session;
}

void ex_session_free(ExSession *session)
{
    g_ptr_array_unref(session->orders);
    ex_origin_free(session->origin);
    g_clear_pointer(&session->dispatcher, ex_dispatcher_free);
    if (session->world->tracer)
        session->world->tracer->free(session->world->tracer);
    ex_world_free(session->world);
    g_free(session);
}

bool ex_session_replace_world(ExSession *session, ExWorld *world, const ExCampaign *campaign, GError **error)
{
    g_clear_pointer(&session->dispatcher, ex_dispatcher_free);
    world->tracer = session->world->tracer;
    ex_record_clear(&ex_world_record, session->world);
    *session->world = *world;
    g_free(world);
    if (!ex_world_restore(session->world, campaign, error))
        return false;
    session->dispatcher = ex_dispatcher_new(session->registry, session->world, print_for_session, session);
    ex_world_prepare(session->world);
    return true;
}

static bool announce(ExSession *session, const char *name, GError **error)
{
    for (guint i = 0; i < session->registry->events->len; i++) {
        const ExEventType *type = g_ptr_array_index(session->registry->events, i);

        if (g_str_equal(type->name, name)) {
            ex_world_report(session->world, (ExEvent){type});
            return true;
        }
    }
    return ex_fail(error, EX_ERROR_NOT_FOUND, _("there is no event “%s”"), name);
}

static bool carry_out(ExSession *session, const ExOrder *order, GError **error)
{
    ExWorld *world = session->world;
    const ExContext context = ex_world_get_context(world);

    /* It is not saved, so what an earlier tick or order spent must not reach a cutscene's strain. */
    world->place->effort = 0;
    ex_tracer_credit(world, order->script ? EX_AUTHOR_SCRIPT : EX_AUTHOR_PLAYER,
                     order->script ? order->name : NULL);
    if (order->is_event)
        return announce(session, order->name, error);
    if (order->script)
        return ex_dispatcher_run_script(session->dispatcher, order->name, order->script, error);

    g_autoptr(ExValue) result = ex_registry_invoke(session->registry, EX_ROLE_PLAY, &context, order->name,
                                                   order->arguments, ex_tracer_invoke, error);
    return result != NULL;
}

bool ex_session_begin(ExSession *session, const ExProblems *problems, GError **error)
{
    ExWorld *world = session->world;
    const ExProblem *problem = ex_problems_find_error(problems, NULL);

    if ((problem && !ex_problem_to_error(problem, error)) || !ex_world_check_handlers(world, error))
        return false;
    if (ex_dispatcher_handles(session->dispatcher, &ex_started_event))
        ex_world_report(world, (ExEvent){&ex_started_event});
    ex_shroud_start(world);
    ex_performer_open(world);

    const ExMission *mission = ex_world_get_mission(world);
    if (mission->script) {
        g_autofree char *script = ex_campaign_read_text(world->campaign, mission->script, error);

        if (!script || !carry_out(session, &(ExOrder){.name = mission->script, .script = script}, error))
            return false;
    }
    ex_story_start(ex_dispatcher_get_story(session->dispatcher));
    ex_shroud_survey(world);
    return ex_world_check_handlers(world, error);
}

const char *ex_session_find_next_chapter(const ExWorld *world)
{
    const GPtrArray *chapters = world->campaign->manifest->chapters;

    for (guint i = 0; i + 1 < chapters->len; i++) {
        if (g_ascii_strcasecmp(g_ptr_array_index(chapters, i), world->chapter) != 0)
            continue;

        const char *id = g_ptr_array_index(chapters, i + 1);
        const ExMission *next = ex_campaign_find(world->campaign, &ex_mission_record, id, NULL);
        return next && next->station.bonus ? NULL : id;
    }
    return NULL;
}

bool ex_session_tell_handlers(ExSession *session, const ExEventType *type, GError **error)
{
    if (!ex_dispatcher_handles(session->dispatcher, type))
        return ex_world_check_handlers(session->world, error);
    return ex_session_obey(session, &(ExOrder){.name = (char *)type->name, .is_event = true}, error);
}

ExSession *ex_session_resume(const ExRegistry *registry, ExWorld *world, GError **error)
{
    g_autoptr(ExSession) session = ex_session_new(registry, world);

    return ex_session_tell_handlers(session, &ex_loaded_event, error) ? g_steal_pointer(&session) : NULL;
}

bool ex_session_save(ExSession *session, const char *path, GError **error)
{
    return ex_session_tell_handlers(session, &ex_saving_event, error) &&
           ex_save_write(session->world, path, error);
}

bool ex_session_obey(ExSession *session, const ExOrder *order, GError **error)
{
    ExOrder *recorded = ex_record_copy(&ex_order_record, order);

    recorded->tick = session->world->tick;
    g_ptr_array_add(session->orders, recorded);

    const bool succeeded = carry_out(session, recorded, error);
    recorded->has_failed = !succeeded;
    ex_calls_deliver(session->world);
    if (ex_plot_is_performing(&session->world->plot))
        ex_performer_call_next(ex_dispatcher_get_story(session->dispatcher), (ExStrain){0});
    return succeeded && ex_world_check_handlers(session->world, error);
}

bool ex_session_run_script(ExSession *session, const char *name, const char *script, GError **error)
{
    return *script == '\0' ||
           ex_session_obey(session, &(ExOrder){.name = (char *)name, .script = (char *)script}, error);
}

bool ex_session_command(ExSession *session, const char *name, const GArray *ids, const int64_t *numbers,
                        guint n_numbers, GError **error)
{
    g_autoptr(ExValue) arguments = ex_value_new_list();

    ex_value_append(arguments, ex_numbers_write(ids));
    for (guint i = 0; i < n_numbers; i++)
        ex_value_append(arguments, ex_value_new_int(numbers[i]));
    return ex_session_obey(session, &(ExOrder){.name = (char *)name, .arguments = arguments}, error);
}

void ex_session_answer_when_read(ExSession *session, int number)
{
    const ExLine *question = ex_speech_get_question(session->world);

    if (!question || question->end > session->world->tick)
        return;

    g_autoptr(ExValue) arguments = ex_value_new_list();
    ex_value_append(arguments, ex_value_new_int(number));
    ex_session_obey(session, &(ExOrder){.name = "answer", .arguments = arguments}, NULL);
}

bool ex_session_move(ExSession *session, const GArray *ids, ExPoint target, GError **error)
{
    return ex_session_command(session, "move", ids, (int64_t[]){target.x, target.y}, 2, error);
}
