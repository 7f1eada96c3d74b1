#include "trace/decisions.h"

#include "sim/corpses.h"
#include "sim/decisions.h"
#include "sim/movement.h"
#include "sim/routines.h"
#include "sim/vitals.h"
#include "trace/extension.h"
#include "trace/telling.h"
#include "trace/trace.h"

/* Some that are alike, with the latest one's details. */
typedef struct {
    uint32_t tick;
    ExEvent event;
    const ExNote *call;
    guint count;
    int64_t amount; /* of them all */
} Series;

typedef struct {
    GArray *list; /* Series */
    guint most;
} Gathering;

static bool goes_on(const Series *series, const ExEvent *event, const ExNote *call)
{
    if (call || series->call)
        return call && series->call && call->function == series->call->function &&
               call->author.kind == series->call->author.kind &&
               call->author.name == series->call->author.name &&
               ex_value_equal(call->arguments, series->call->arguments);
    return event->type == series->event.type && event->other == series->event.other &&
           event->text == series->event.text &&
           (event->type == &ex_hurt_event || event->amount == series->event.amount);
}

static bool gather(uint32_t tick, const ExEvent *event, const ExNote *call, gpointer data)
{
    const Gathering *gathering = data;
    GArray *list = gathering->list;

    if (list->len == 0 || !goes_on(&g_array_index(list, Series, list->len - 1), event, call)) {
        if (list->len == gathering->most)
            return false;
        g_array_append_vals(list, &(Series){tick, event ? *event : (ExEvent){0}, call}, 1);
    }

    Series *last = &g_array_index(list, Series, list->len - 1);
    last->count++;
    last->amount += event ? event->amount : 0;
    return true;
}

static const char *get_death(const ExEvent *event)
{
    static const ExChoice causes[] = {
        {"battle", N_("Is killed by {other}")},
        {"injury", N_("Dies of an injury")},
        {"drowning", N_("Drowns")},
        {"sickness", N_("Dies of sickness")},
        {"thirst", N_("Dies of thirst")},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(causes); i++) {
        if (g_strcmp0(causes[i].name, event->text) == 0)
            return _(causes[i].label);
    }
    return _("Dies");
}

static ExRemark tell_event(const ExSession *session, const Series *series)
{
    const ExEvent *event = &series->event;
    const ExEventType *type = event->type;
    ExRemark remark = {0};

    if (ex_tell_event_by_plugins(session, event, &remark))
        return remark;
    if (ex_event_is_decision(event))
        return (ExRemark){type < &ex_decisions[EX_DECIDED_TO_FOLLOW_ROUTINE] ? EX_REMARK_FIGHT
                                                                             : EX_REMARK_WAY,
                          ex_tell_sentence(session, _(type->sentence), event),
                          type->help ? ex_tell_sentence(session, _(type->help), event) : NULL};
    if (type == &ex_died_event)
        return (ExRemark){EX_REMARK_HARM, ex_tell_sentence(session, get_death(event), event)};
    if (type == &ex_hurt_event)
        return (ExRemark){
            EX_REMARK_HARM,
            ex_tell_sentence(session, event->other ? _("Is hit by {other}") : _("Is hurt"), event),
            g_strdup_printf(ngettext("It loses %d point of health", "It loses %d points of health",
                                     (gulong)series->amount),
                            (int)series->amount)};
    if (type == &ex_halted_event)
        return (ExRemark){EX_REMARK_WAY, ex_tell_sentence(session, _("Halts at {tile}"), event)};
    if (type == &ex_reached_event)
        return (ExRemark){EX_REMARK_WAY,
                          ex_tell_sentence(session, _("Reaches point {amount} of its routine"), event)};
    return (ExRemark){type->topic == EX_TOPIC_MOVING ? EX_REMARK_WAY : EX_REMARK_PLAIN,
                      ex_tell_event(session, event)};
}

static ExRemark tell(const ExSession *session, const Series *series, int64_t character)
{
    ExRemark remark = series->call
                          ? (ExRemark){EX_REMARK_ORDER, ex_tell_call(session, series->call, character),
                                       ex_tell_author(session, series->call->author)}
                          : tell_event(session, series);

    remark.has_tick = remark.depth == 0;
    remark.tick = series->tick;
    if (series->count > 1) {
        g_autofree char *once = remark.text;

        /* Translators: what happened, and how often in a row. */
        remark.text =
            g_strdup_printf(ngettext("%s (%u time)", "%s (%u times)", series->count), once, series->count);
    }
    return remark;
}

GArray *ex_decisions_list(const ExSession *session, int64_t character, guint most)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(Series));
    const bool is_whole = ex_trace_foreach(session->world, character, gather, &(Gathering){list, most});
    GArray *remarks = ex_remarks_new();

    for (guint i = 0; i < list->len; i++)
        ex_remarks_add(remarks, tell(session, &g_array_index(list, Series, i), character));
    if (!is_whole)
        ex_remarks_add(remarks, (ExRemark){EX_REMARK_UNTESTED, g_strdup(_("Earlier ones are no longer kept")),
                                           g_strdup(_("Go back and play on to see them again"))});
    return remarks;
}
