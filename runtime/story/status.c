#include "story/status.h"

#include "content/message.h"

enum {
    USUAL_STATUS_MS = 6000,
    LONGEST_STATUS_MS = 24 * 60 * 60 * 1000
};

static void show(ExWorld *world, ExNews news, const char *text, int32_t ms)
{
    ExPlot *plot = &world->plot;

    g_free(plot->status);
    plot->status = g_strdup(text);
    if (news == EX_NEWS_PLAIN)
        ex_message_bind(&plot->status, world->vars);
    plot->news = news;
    plot->status_end = !text ? 0 : ms == 0 ? EX_LAST_TICK : world->tick + MAX(ex_ticks_from_ms(ms), 1);
}

void ex_status_announce(ExWorld *world, ExNews news, const char *text)
{
    if (text)
        show(world, news, text, USUAL_STATUS_MS);
}

void ex_status_step(ExWorld *world)
{
    ExPlot *plot = &world->plot;

    if (!plot->status)
        return;
    /* A cutscene hides it, so its time stands. */
    if (ex_plot_is_performing(plot))
        plot->status_end += plot->status_end < EX_LAST_TICK;
    else if (plot->status_end <= world->tick)
        show(world, EX_NEWS_PLAIN, NULL, 0);
}

typedef struct {
    ExNode node;
    char *text;
    int32_t ms;
    bool on;
} Arguments;

static const ExField status_fields[] = {
    EX_TEXT(Arguments, text, N_("Text"), .translatable = true, .unset_label = N_("nothing"),
            .help = N_("Without one, the status bar is cleared.")),
    EX_INT(Arguments, ms, N_("Duration"), .min = 0, .max = LONGEST_STATUS_MS, .fallback = USUAL_STATUS_MS,
           .unit = EX_UNIT_MILLISECONDS, .help = N_("With 0, it stays until another replaces it.")),
};
static const ExField lock_fields[] = {EX_BOOL(Arguments, on, N_("On"), .fallback = true)};

static const ExRecord status_arguments = EX_RECORD(Arguments, "set_status", status_fields, NULL);
static const ExRecord lock_arguments = EX_RECORD(Arguments, "lock_input", lock_fields, NULL);

static ExValue *call_set_status(const ExContext *context, const void *data, GError **error)
{
    const Arguments *arguments = data;

    show(context->world, EX_NEWS_PLAIN, arguments->text, arguments->ms);
    return ex_value_new_null();
}

static ExValue *call_lock_input(const ExContext *context, const void *arguments, GError **error)
{
    context->world->plot.is_locked = ((const Arguments *)arguments)->on;
    return ex_value_new_null();
}

static const ExFunction functions[] = {
    {"set_status", EX_ROLE_PLAY, N_("Shows a message in the status bar."), &status_arguments, 2, NULL,
     call_set_status, N_("Show {text} in the status bar for {ms}"), EX_TOPIC_MISSION},
    {"lock_input", EX_ROLE_PLAY,
     N_("Stops the player from giving orders, or allows it again. Questions can still be answered."),
     &lock_arguments, 1, NULL, call_lock_input, N_("Switch the lock on the player’s input {on}"),
     EX_TOPIC_MISSION},
};

void ex_status_register(ExRegistry *registry)
{
    ex_registry_add_functions(registry, functions, G_N_ELEMENTS(functions));
}
