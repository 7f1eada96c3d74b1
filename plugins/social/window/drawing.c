#include "social/window/drawing.h"

#include "document/subject.h"
#include "modes/inquiry.h"
#include "panels/lazy-thumbnail.h"
#include "social/editing/players.h"
#include "social/editing/ties.h"
#include "social/editing/words.h"
#include "social/runtime/society.h"
#include "social/window/parties.h"
#include "social/window/reasons.h"

enum {
    MOST_GAUGES = 5,
    MOST_ASKED = 8 /* of a crowd, for the ties that it has made in play */
};

typedef struct {
    ExGraphView *graph;
    ExEditor *editor;
    const ExSession *session; /* these two are NULL without a test */
    const ExSocialModel *model;
    GHashTable *drawn; /* the keys of the ties so far */
    const char *asked; /* the party whose attitudes are being visited */
} Artist;

static guint add_gauges(const Artist *self, int64_t circle, ExGraphGauge *gauges)
{
    guint count = 0;

    for (int32_t i = 0; i < (int32_t)self->model->emotions->len && count < MOST_GAUGES; i++) {
        const ExSocialEmotion *emotion = ex_social_model_get_type(self->model, EX_SOCIAL_EMOTIONS, i);
        int32_t value = 0;

        if (!emotion ||
            !ex_social_model_get(self->model, circle, (ExSocialQuantity){EX_SOCIAL_EMOTION, i}, &value))
            continue;

        const int32_t least = ex_social_emotion_get_least(emotion);
        const double range = MAX(ex_social_emotion_get_most(emotion) - least, 1);
        gauges[count++] = (ExGraphGauge){ex_type_get_label(&emotion->type),
                                         ((double)value / EX_SOCIAL_POINT - least) / range, emotion->color};
    }
    return count;
}

static char *describe_count(guint count)
{
    return count == 0 ? g_strdup(_("Not in this chapter"))
                      : g_strdup_printf(ngettext("%u character", "%u characters", count), count);
}

static char *describe_life(const Artist *self, int64_t circle, bool is_group)
{
    const GPtrArray *minds = ex_social_model_get_members(self->model, circle);

    if (minds && minds->len == 1 && !is_group)
        return ex_social_tell_task(self->session, &((const ExSocialMind *)g_ptr_array_index(minds, 0))->task);
    return describe_count(minds ? minds->len : 0);
}

static void add_party(const Artist *self, const ExRecord *record, const ExType *type,
                      const ExSocialPlayers *players)
{
    const bool is_group = record == &ex_social_group_record;
    const ExPoint position =
        is_group ? ((const ExSocialGroup *)type)->position : ((const ExSocialPersona *)type)->position;
    g_autofree char *id = ex_address_of_any_type(record, type->id);
    const int64_t circle = self->model ? ex_social_find_circle(self->model, id) : 0;
    g_autofree char *detail = self->model ? describe_life(self, circle, is_group)
                              : is_group  ? g_strdup(_(record->label))
                                          : describe_count(players ? players->count : 0);
    g_autoptr(GdkPaintable) picture =
        players && players->likeness ? ex_lazy_thumbnail_get(self->editor, players->record, players->likeness)
                                     : NULL;
    ExGraphGauge gauges[MOST_GAUGES];

    ex_graph_view_add_node(self->graph,
                           &(ExGraphNode){id, ex_type_get_label(type), detail, picture,
                                          !ex_point_equal(position, (ExPoint){0}), position, is_group,
                                          is_group, gauges, circle ? add_gauges(self, circle, gauges) : 0});
}

static guint add_parties(const Artist *self, const ExRecord *record, GHashTable *players)
{
    const ExCampaign *campaign = self->editor->campaign;
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, record);

    for (guint i = 0; i < ids->len; i++) {
        const char *id = g_ptr_array_index(ids, i);

        add_party(self, record, ex_campaign_find(campaign, record, id, NULL),
                  players ? g_hash_table_lookup(players, id) : NULL);
    }
    return ids->len;
}

/* In a test, of several entries for one tie only the first is drawn. It gives its key to an edge without an
 * id. */
static void add_edge(const Artist *self, ExGraphEdge edge, const char *type)
{
    char *key = self->model ? g_strjoin(" ", edge.from, edge.to, type, NULL) : NULL;

    edge.id = edge.id ? edge.id : key;
    if (!key || g_hash_table_add(self->drawn, key))
        ex_graph_view_add_edge(self->graph, &edge);
}

/* @start is shown unless there is a test, in which an attitude that nobody has is left out. */
static void add_attitude(const Artist *self, ExGraphEdge edge, const char *id, int32_t start)
{
    const ExCampaign *campaign = self->editor->campaign;
    const ExSocialAttitude *attitude = ex_campaign_find(campaign, &ex_social_attitude_record, id, NULL);
    int32_t value = 0;

    if (self->model) {
        const ExSocialQuantity quantity = {EX_SOCIAL_ATTITUDE,
                                           ex_social_model_find(self->model, EX_SOCIAL_ATTITUDES, id),
                                           ex_social_find_circle(self->model, edge.to)};

        if (!ex_social_find_attitude(self->model, ex_social_find_circle(self->model, edge.from), quantity,
                                     &value))
            return;
    }

    g_autofree char *label =
        g_strdup_printf("%s %d", ex_social_get_name(campaign, &ex_social_attitude_record, id),
                        self->model ? ex_social_to_points(value) : start);
    edge.label = label;
    edge.color = attitude ? attitude->color : 0;
    add_edge(self, edge, id);
}

static void add_link(const Artist *self, ExGraphEdge edge, const ExSocialLink *link)
{
    const ExCampaign *campaign = self->editor->campaign;
    const ExSocialEmotion *emotion =
        ex_campaign_find(campaign, &ex_social_emotion_record, link->emotion, NULL);
    g_autofree char *label = g_strdup_printf(
        "%s %d%%", ex_social_get_name(campaign, &ex_social_emotion_record, link->emotion), link->strength);

    edge.label = label;
    edge.color = emotion ? emotion->color : 0;
    edge.is_dashed = true;
    ex_graph_view_add_edge(self->graph, &edge);
}

/* In a test, the weight is that of the persona's first member who is in the group, if any is. */
static void add_membership(const Artist *self, ExGraphEdge edge, int32_t weight)
{
    if (self->model) {
        const GPtrArray *minds =
            ex_social_model_get_members(self->model, ex_social_find_circle(self->model, edge.from));
        const int64_t group = ex_social_find_circle(self->model, edge.to);

        weight = EX_SOCIAL_NONE;
        for (guint i = 0; minds && i < minds->len && weight == EX_SOCIAL_NONE; i++)
            weight = ex_social_mind_get_weight(g_ptr_array_index(minds, i), group);
    }

    g_autofree char *label = weight != 1 ? g_strdup_printf("× %d", weight) : NULL;
    edge.label = label;
    edge.is_dashed = true;
    if (weight != EX_SOCIAL_NONE)
        add_edge(self, edge, NULL);
}

static void add_tie(const Artist *self, const ExSocialTie *tie)
{
    const ExGraphEdge edge = {tie->id, tie->from, tie->to};

    if (tie->kind == EX_SOCIAL_TIE_ATTITUDE)
        add_attitude(self, edge, ((const ExSocialRegard *)tie->entry)->attitude,
                     ex_social_get_regard_start(self->editor->campaign, tie->entry));
    else if (tie->kind == EX_SOCIAL_TIE_LINK)
        add_link(self, edge, tie->entry);
    else
        add_membership(self, edge, ((const ExSocialMember *)tie->entry)->weight);
}

static void add_new_attitude(ExSocialQuantity quantity, int32_t value, gpointer data)
{
    const Artist *self = data;
    const ExType *attitude = ex_social_model_get_type(self->model, EX_SOCIAL_ATTITUDES, quantity.index);
    g_autofree char *other = ex_social_address_party(self->model, quantity.towards);

    if (attitude && other)
        add_attitude(self, (ExGraphEdge){NULL, self->asked, other}, attitude->id, 0);
}

static void add_new_ties(Artist *self, int64_t circle)
{
    const GPtrArray *minds = ex_social_model_get_members(self->model, circle);
    g_autofree char *party = ex_social_address_party(self->model, circle);

    self->asked = party;
    for (guint i = 0; party && minds && i < MIN(minds->len, MOST_ASKED); i++)
        ex_social_mind_foreach(g_ptr_array_index(minds, i), EX_SOCIAL_ATTITUDE, add_new_attitude, self);
    for (guint i = 0; party && i < self->model->groups->len; i++) {
        g_autofree char *group = ex_social_address_party(self->model, ex_social_group_id((int32_t)i));

        if (group)
            add_membership(self, (ExGraphEdge){NULL, party, group}, 0);
    }
    self->asked = NULL;
}

guint ex_social_draw_relationships(ExGraphView *graph, ExEditor *editor)
{
    const ExSession *session = ex_inquiry_get_session(ex_editor_get_inquiry(editor));
    g_autoptr(GHashTable) players = ex_social_find_players(editor->campaign, ex_editor_get_mission(editor));
    g_autoptr(GHashTable) drawn = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) ties = ex_social_list_ties(editor->campaign);
    Artist self = {graph, editor, session,
                   session && editor->play ? ex_social_get_model(session->world) : NULL, drawn};

    ex_graph_view_begin(graph);

    guint count = add_parties(&self, &ex_social_persona_record, players);
    count += add_parties(&self, &ex_social_group_record, NULL);
    for (guint i = 0; i < ties->len; i++)
        add_tie(&self, &g_array_index(ties, ExSocialTie, i));
    for (guint i = 0; self.model && i < self.model->personas->len; i++)
        add_new_ties(&self, ex_social_persona_id((int32_t)i));
    ex_graph_view_end(graph);
    return count;
}
