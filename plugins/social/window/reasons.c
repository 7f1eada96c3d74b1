#include "social/window/reasons.h"

#include "trace/telling.h"
#include "trace/trace.h"

static const char *get_name(const ExSocialModel *model, ExSocialKind kind, int32_t index)
{
    const ExType *type = ex_social_model_get_type(model, kind, index);

    return type ? ex_type_get_label(type) : "–";
}

static char *name_party(const ExWorld *world, int64_t id)
{
    const ExSocialModel *model = ex_social_get_model(world);
    ExSocialKind kind = EX_SOCIAL_PERSONAS;
    const ExType *type =
        model && ex_social_id_is_abstract(id) ? ex_social_model_identify(model, id, &kind) : NULL;

    return type ? g_strdup(ex_type_get_label(type)) : NULL;
}

static char *tell_deed(const ExSession *session, const char *action, int64_t target)
{
    g_autofree char *other = target ? ex_tell_name(session->world, target) : NULL;

    /* TRANSLATORS: an action and whom it is done to, as in “Talk, with Ada”. */
    return other ? g_strdup_printf(_("%s, with %s"), action, other) : g_strdup(action);
}

char *ex_social_tell_task(const ExSession *session, const ExSocialTask *task)
{
    if (task->action == EX_SOCIAL_NONE)
        return g_strdup(C_("social", "Idle"));
    return tell_deed(session, get_name(ex_social_get_model(session->world), EX_SOCIAL_ACTIONS, task->action),
                     task->target);
}

char *ex_social_tell_emotion(const ExSocialEmotion *emotion, int32_t value)
{
    const int32_t points = ex_social_to_points(value);
    const ExSocialState *state = ex_social_emotion_find_state(emotion, points);
    const char *name = state && state->name ? state->name : state ? state->id : NULL;

    if (name && emotion->discrete)
        return g_strdup(name);
    return name ? g_strdup_printf("%d · %s", points, name) : g_strdup_printf("%d", points);
}

/* @mind is NULL once it is gone. */
static bool counts_urgency(const ExSocialModel *model, const ExSocialMind *mind)
{
    const ExSocialPersona *persona =
        mind ? ex_social_model_get_type(model, EX_SOCIAL_PERSONAS, mind->persona) : NULL;

    return !persona || persona->importance == EX_SOCIAL_BY_URGENCY;
}

static ExRemark tell_weighing(const char *need, const ExSocialWeighing *weighing, bool with_urgency)
{
    static const struct {
        ExRemarkKind kind;
        const char *words;
    } verdicts[EX_SOCIAL_N_VERDICTS] = {
        /* TRANSLATORS: in these, %s is the name of a need. */
        [EX_SOCIAL_CHOSEN] = {EX_REMARK_HELD, N_("%s comes first")},
        [EX_SOCIAL_OUTSCORED] = {EX_REMARK_WAITING, N_("%s must wait")},
        [EX_SOCIAL_HARMFUL] = {EX_REMARK_FAILED, N_("%s: what would help does more harm to other needs")},
        [EX_SOCIAL_NO_CHANCE] = {EX_REMARK_FAILED,
                                 N_("%s: no action helps now, with anyone whom it may deal with")},
        [EX_SOCIAL_NO_ACTION] = {EX_REMARK_REFUSED, N_("%s: it has no action for this")},
        [EX_SOCIAL_MET] = {EX_REMARK_UNTESTED, N_("%s is met")},
    };
    ExRemark remark = {verdicts[weighing->verdict].kind,
                       g_strdup_printf(_(verdicts[weighing->verdict].words), need)};

    if (weighing->verdict == EX_SOCIAL_MET)
        return remark;
    remark.detail = with_urgency
                        ? g_strdup_printf(_("Score %d · weight %d · urgency %d%%"), weighing->score,
                                          weighing->weight, weighing->urgency)
                        : g_strdup_printf(_("Score %d · weight %d"), weighing->score, weighing->weight);
    return remark;
}

static bool tell_event(const ExSession *session, const ExEvent *event, ExRemark *remark)
{
    const ExEventType *type = event->type;
    ExSocialVerdict verdict = EX_SOCIAL_MET;
    const bool is_reason = ex_social_event_get_verdict(event, &verdict);

    if (!is_reason && type->names != &ex_social_action_record)
        return false;

    g_autofree char *name = ex_tell_named(session, type->names, event->text);
    if (is_reason) {
        const ExSocialModel *model = ex_social_get_model(session->world);

        *remark = tell_weighing(
            name, &(ExSocialWeighing){.weight = event->at.y, event->at.x, event->amount, verdict},
            counts_urgency(model, ex_social_model_find_mind(model, event->character)));
        remark->depth = 1;
        return true;
    }

    g_autofree char *deed = tell_deed(session, name, event->other);
    if (type == &ex_social_chosen_event)
        /* TRANSLATORS: in these four, %s is such as “Talk, with Ada”. */
        *remark = (ExRemark){EX_REMARK_FIRED, g_strdup_printf(_("Sets out: %s"), deed)};
    else if (type == &ex_social_failed_event)
        *remark = (ExRemark){EX_REMARK_REFUSED, g_strdup_printf(_("Fails: %s"), deed),
                             g_strdup(ex_social_refusal_get_label((ExSocialRefusal)event->amount))};
    else
        *remark = (ExRemark){
            EX_REMARK_PLAIN,
            g_strdup_printf(type == &ex_social_done_event ? _("Has done: %s") : _("Begins: %s"), deed)};
    return true;
}

typedef struct {
    const ExSession *session;
    const ExSocialModel *model;
    GArray *remarks;
    guint room; /* for more choices */
} Listing;

static void add_fact(GArray *facts, const char *label, char *value)
{
    ex_remarks_add(facts, (ExRemark){.text = g_strdup(label), .detail = value});
}

static void add_amount(ExSocialQuantity quantity, int32_t value, gpointer data)
{
    const Listing *listing = data;
    const bool is_urge = quantity.sort == EX_SOCIAL_URGE;

    if (is_urge || value > 0)
        add_fact(listing->remarks,
                 get_name(listing->model, is_urge ? EX_SOCIAL_NEEDS : EX_SOCIAL_ITEMS, quantity.index),
                 g_strdup_printf(is_urge ? "%d" : "× %d", ex_social_to_points(value)));
}

static void add_groups(const ExSocialModel *model, const ExSocialMind *mind, GArray *facts)
{
    g_autoptr(GString) names = g_string_new(NULL);

    for (int32_t i = 0; i < (int32_t)model->groups->len; i++) {
        if (ex_social_mind_get_weight(mind, ex_social_group_id(i)) != EX_SOCIAL_NONE)
            g_string_append_printf(names, "%s%s", names->len > 0 ? " · " : "",
                                   get_name(model, EX_SOCIAL_GROUPS, i));
    }
    if (names->len > 0)
        add_fact(facts, _("Social groups"), g_strdup(names->str));
}

static void add_facts(const ExSession *session, int64_t party, GArray *facts)
{
    const ExSocialModel *model = ex_social_get_model(session->world);
    const ExSocialMind *mind = ex_social_model_find_mind(model, party);
    Listing listing = {session, model, facts};

    if (mind) {
        add_fact(facts, _("Persona"), g_strdup(get_name(model, EX_SOCIAL_PERSONAS, mind->persona)));
        add_fact(facts, _("Social action"), ex_social_tell_task(session, &mind->task));
    }
    for (int32_t i = 0; i < (int32_t)model->emotions->len; i++) {
        const ExSocialEmotion *emotion = ex_social_model_get_type(model, EX_SOCIAL_EMOTIONS, i);
        int32_t value = 0;

        if (emotion && ex_social_model_get(model, party, (ExSocialQuantity){EX_SOCIAL_EMOTION, i}, &value))
            add_fact(facts, ex_type_get_label(&emotion->type), ex_social_tell_emotion(emotion, value));
    }
    if (!mind)
        return;
    ex_social_mind_foreach(mind, EX_SOCIAL_URGE, add_amount, &listing);
    ex_social_mind_foreach(mind, EX_SOCIAL_BELONGING, add_amount, &listing);
    add_groups(model, mind, facts);
}

GArray *ex_social_list_facts(const ExSession *session, int64_t party)
{
    GArray *facts = ex_remarks_new();

    add_facts(session, party, facts);
    return facts;
}

GArray *ex_social_list_needs(const ExSession *session, const ExSocialMind *mind)
{
    const ExSocialModel *model = ex_social_get_model(session->world);
    g_autoptr(GArray) weighings = g_array_new(FALSE, FALSE, sizeof(ExSocialWeighing));
    GArray *remarks = ex_remarks_new();

    ex_social_model_consider(model, mind, weighings);
    for (guint i = 0; i < weighings->len; i++) {
        const ExSocialWeighing *weighing = &g_array_index(weighings, ExSocialWeighing, i);

        ex_remarks_add(remarks, tell_weighing(get_name(model, EX_SOCIAL_NEEDS, weighing->need), weighing,
                                              counts_urgency(model, mind)));
    }
    return remarks;
}

static bool add_choice(uint32_t tick, const ExEvent *event, const ExNote *call, gpointer data)
{
    Listing *listing = data;
    ExSocialVerdict verdict = EX_SOCIAL_MET;
    ExRemark remark = {0};
    const bool is_choice =
        event && (event->type == &ex_social_chosen_event || event->type == &ex_social_failed_event);

    if (is_choice && listing->room-- == 0)
        return false;
    if ((is_choice || (event && ex_social_event_get_verdict(event, &verdict))) &&
        tell_event(listing->session, event, &remark)) {
        remark.has_tick = is_choice;
        remark.tick = tick;
        ex_remarks_add(listing->remarks, remark);
    }
    return true;
}

GArray *ex_social_list_choices(const ExSession *session, int64_t mind, guint most)
{
    Listing listing = {session, .remarks = ex_remarks_new(), .room = most};

    if (!ex_trace_foreach(session->world, mind, add_choice, &listing))
        ex_remarks_add(listing.remarks,
                       (ExRemark){EX_REMARK_UNTESTED, g_strdup(_("Earlier ones are no longer kept")),
                                  g_strdup(_("Go back and play on to see them again"))});
    return listing.remarks;
}

const ExTraceExtension ex_social_trace_extension = {name_party, add_facts, tell_event};
