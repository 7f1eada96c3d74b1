/* The social plugin's Relationships window, and through it the graph view. */
#include "document/own-types.h"
#include "modes/inquiry.h"
#include "modes/requests.h"
#include "panels/graph.h"
#include "player/play-transport.h"
#include "social/editing/ties.h"
#include "social/runtime/display.h"
#include "social/runtime/society.h"
#include "social/window/plot.h"
#include "social/window/plots.h"
#include "social/window/reasons.h"
#include "support/stage.h"
#include "trace/decisions.h"
#include "ui/hands.h"

#define ASHER "personas/asher"
#define TIRZAH "personas/tirzah"
#define CLUB "social_groups/b-club"

enum {
    RUN_TICKS = 12 * EX_TICKS_A_SECOND
};

static ExGraphView *start_with_two_friends(const Desk *desk)
{
    g_autoptr(ExValue) plugins = ex_test_parse("[\"social\"]");

    g_assert_true(ex_document_set(desk->editor->document, EX_MANIFEST_ADDRESS, "plugins", plugins, NULL));
    hands_do("key ctrl+shift+k");
    hands_click("Start with Two Friends");

    GtkWidget *graph = hands_find("Relationship Graph");
    AWAIT(gtk_widget_get_width(graph) > 0);
    return EX_GRAPH_VIEW(graph);
}

static graphene_point_t locate(ExGraphView *graph, const char *id)
{
    graphene_point_t point;

    g_assert_true(ex_graph_view_locate(graph, id, &point));
    return point;
}

static bool is_selected(ExGraphView *graph, const char *id)
{
    return g_strcmp0(ex_graph_view_get_selected(graph), id) == 0;
}

static void click(ExGraphView *graph, const char *id)
{
    const graphene_point_t point = locate(graph, id);

    hands_point(GTK_WIDGET(graph), point.x, point.y);
    hands_click_here();
    AWAIT(is_selected(graph, id));
}

static void drag(ExGraphView *graph, graphene_point_t from, graphene_point_t to)
{
    hands_point(GTK_WIDGET(graph), from.x, from.y);
    hands_do("mousedown 1");
    hands_point(GTK_WIDGET(graph), (from.x + to.x) / 2, (from.y + to.y) / 2);
    hands_point(GTK_WIDGET(graph), to.x, to.y);
    hands_do("mouseup 1");
}

static const void *find(const Desk *desk, const char *id)
{
    ExSocialSubject subject;

    return ex_social_find_subject(desk->editor->campaign, id, &subject) ? subject.data : NULL;
}

static ExPoint get_position(const Desk *desk, const char *persona)
{
    return ((const ExSocialPersona *)find(desk, persona))->position;
}

static void drag_node(const Desk *desk, ExGraphView *graph)
{
    const guint steps = ex_document_get_position(desk->editor->document);
    const graphene_point_t other = locate(graph, TIRZAH);
    const graphene_point_t from = locate(graph, ASHER);

    drag(graph, from, GRAPHENE_POINT_INIT(from.x, from.y - 100));
    AWAIT(get_position(desk, ASHER).y < 0);
    g_assert_cmpuint(ex_document_get_position(desk->editor->document), ==, steps + 1);
    g_assert_cmpfloat(locate(graph, TIRZAH).y, ==, other.y);
    hands_do("key ctrl+z");
    AWAIT(get_position(desk, ASHER).y == 0);
    g_assert_cmpfloat(locate(graph, ASHER).y, ==, from.y);
}

static void test_drawing(Desk *desk, gconstpointer unused)
{
    ExGraphView *graph = start_with_two_friends(desk);
    graphene_point_t handle;

    drag_node(desk, graph);
    click(graph, TIRZAH "/attitudes/0");
    hands_find("Tirzah → Asher");
    hands_fill_in("Starts at", "80");
    AWAIT(((const ExSocialRegard *)find(desk, TIRZAH "/attitudes/0"))->start == 80);
    click(graph, ASHER "/attitudes/0");
    hands_do("key Delete");
    AWAIT(!find(desk, ASHER "/attitudes/0"));

    g_assert_true(ex_graph_view_locate_handle(graph, ASHER, &handle));
    drag(graph, handle, locate(graph, TIRZAH));
    AWAIT(is_selected(graph, ASHER "/attitudes/0"));
    g_assert_cmpstr(((const ExSocialRegard *)find(desk, ASHER "/attitudes/0"))->towards, ==, "tirzah");

    hands_click("Add Group…");
    hands_find("Cancel");
    hands_type("<b>Club");
    hands_do("key Return");
    AWAIT(is_selected(graph, CLUB) && !hands_look_for("Cancel"));

    /* With the keys alone, from the group to the first node. */
    click(graph, CLUB);
    hands_do("key l Page_Down Return");
    AWAIT(is_selected(graph, CLUB "/members/0"));
    g_assert_cmpstr(((const ExSocialMember *)find(desk, CLUB "/members/0"))->persona, ==, "asher");

    /* A group's bar in the game is edited beside it. */
    g_autoptr(ExValue) bars = ex_test_parse("[{\"social_group\": \"b-club\", \"emotion\": \"happiness\"}]");
    g_assert_true(ex_document_set(desk->editor->document, "campaign/social_display", "meters", bars, NULL));
    click(graph, CLUB);
    hands_click("1. Happiness of <b>Club");
    hands_fill_in("Label", "Morale");
    AWAIT(g_strcmp0(
              ((const ExSocialMeter *)ex_social_get_display(desk->editor->campaign)->meters->pdata[0])->label,
              "Morale") == 0);

    click(graph, ASHER);
    hands_find("1. Friendship towards Tirzah = 50");
    hands_check_names(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(graph))));
    hands_do("key Delete");
    hands_click("Delete Anyway");
    AWAIT(!find(desk, ASHER));
    g_assert_null(find(desk, CLUB "/members/0"));
    g_assert_null(find(desk, TIRZAH "/attitudes/0"));
}

static void seek(const Desk *desk, uint32_t tick)
{
    ex_play_seek(desk->editor->play, tick);
    AWAIT(!ex_play_is_seeking(desk->editor->play));
}

static ExSocialSample get_last_sample(const Desk *desk)
{
    const GArray *samples = ex_social_chronicle_get(ex_social_get_chronicle(desk->editor), 1, 0);

    return g_array_index(samples, ExSocialSample, samples->len - 1);
}

/* What the inspector there lists, which is behind the other window. */
static void assert_main_window_says(const Desk *desk, const char *reason)
{
    g_autoptr(GArray) decisions = ex_decisions_list(ex_history_get_session(desk->editor->history), 1, 20);
    guint count = 0;

    for (guint i = 0; i < decisions->len; i++) {
        const ExRemark *remark = &g_array_index(decisions, ExRemark, i);

        count += remark->depth == 1 && g_str_equal(remark->text, reason);
    }
    g_assert_cmpuint(count, >, 0);
}

static void test_playing(Desk *desk, gconstpointer unused)
{
    ExEditor *editor = desk->editor;
    ExGraphView *graph = start_with_two_friends(desk);

    g_assert_true(ex_editor_start_playing(editor, NULL));
    ex_play_set_paused(editor->play, true);

    const ExWorld *world = ex_play_get_world(editor->play);
    while (world->tick < RUN_TICKS)
        ex_history_tick(editor->history);
    seek(desk, RUN_TICKS - 1);
    ex_inquiry_inspect(ex_editor_get_inquiry(editor), 1);
    AWAIT(is_selected(graph, ASHER));
    hands_find("Sets out: Talk, with Tirzah");
    hands_find("Company comes first");
    assert_main_window_says(desk, "Company comes first");
    hands_check_names(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(graph))));

    GtkWidget *plot = hands_find("Emotions over Time");
    AWAIT(gtk_widget_get_width(plot) > 0);
    hands_point(plot, ex_social_plot_locate(plot, RUN_TICKS / 4), 40);
    hands_click_here();
    AWAIT(!ex_play_is_seeking(editor->play) && ABS((int)world->tick - RUN_TICKS / 4) < 5);

    /* The future stays in the plot until an order drops it. */
    const uint32_t present = world->tick;
    g_assert_cmpuint(get_last_sample(desk).tick, >, RUN_TICKS / 2);
    g_assert_true(ex_session_run_script(ex_history_get_session(editor->history), "test",
                                        "set_emotion(1, 'happiness', 99)", NULL));
    while (world->tick < present + EX_TICKS_A_SECOND)
        ex_history_tick(editor->history);
    g_assert_cmpuint(get_last_sample(desk).tick, <=, world->tick);
    g_assert_cmpint(ex_social_to_points(get_last_sample(desk).value), >, 90);

    hands_click("Pause and Edit");
    hands_find("1 character in this chapter has this persona");
    g_assert_null(editor->play);
    hands_click("Resume");
    AWAIT(editor->play && !ex_play_is_paused(editor->play));
    hands_click("Pause or Resume");
    AWAIT(ex_play_is_paused(editor->play));
}

static void test_rank(Desk *desk, gconstpointer unused)
{
    g_autoptr(ExValue) rank = ex_value_new_text("rank");
    ExEditor *editor = desk->editor;

    start_with_two_friends(desk);
    g_assert_true(
        ex_edit_set_type(editor->document, &ex_social_persona_record, "asher", "importance", rank, NULL));
    g_assert_true(ex_editor_start_playing(editor, NULL));
    ex_play_set_paused(editor->play, true);
    while (ex_play_get_world(editor->play)->tick < RUN_TICKS)
        ex_history_tick(editor->history);
    for (int64_t id = 1; id <= 2; id++) {
        g_autoptr(GArray) choices = ex_social_list_choices(ex_history_get_session(editor->history), id, 1);

        g_assert_cmpuint(choices->len, >, 1);
        g_assert_cmpint(strstr(g_array_index(choices, ExRemark, 1).detail, "urgency") != NULL, ==, id == 2);
    }
}

static uint32_t add_emotion(const Desk *desk, const char *id)
{
    hands_click("New…");
    hands_find("Cancel");
    hands_type(id);
    hands_do("key Return");
    AWAIT(ex_campaign_find(desk->editor->campaign, &ex_social_emotion_record, id, NULL) &&
          !hands_look_for("Cancel"));
    return ((const ExSocialEmotion *)ex_campaign_find(desk->editor->campaign, &ex_social_emotion_record, id,
                                                      NULL))
        ->color;
}

static void test_colors(Desk *desk, gconstpointer unused)
{
    g_autoptr(ExValue) plugins = ex_test_parse("[\"social\"]");

    g_assert_true(ex_document_set(desk->editor->document, EX_MANIFEST_ADDRESS, "plugins", plugins, NULL));
    ex_editor_edit_type(desk->editor, &ex_social_emotion_record, NULL);

    const uint32_t first = add_emotion(desk, "joy");
    const uint32_t second = add_emotion(desk, "fear");
    g_assert_cmphex(first, !=, second);
}

static void test_switching_off(Desk *desk, gconstpointer unused)
{
    g_autoptr(ExValue) none = ex_test_parse("[]");
    g_autoptr(GtkWidget) window =
        g_object_ref(GTK_WIDGET(gtk_widget_get_root(GTK_WIDGET(start_with_two_friends(desk)))));

    g_assert_true(ex_document_set(desk->editor->document, EX_MANIFEST_ADDRESS, "plugins", none, NULL));
    AWAIT(!gtk_widget_get_visible(window));
    g_assert_nonnull(find(desk, ASHER));
}

static void test_thinning(Desk *desk, gconstpointer unused)
{
    enum {
        MOST_SAMPLES = 30
    };
    ExEditor *editor = desk->editor;

    start_with_two_friends(desk);
    g_assert_true(ex_editor_start_playing(editor, NULL));
    ex_play_set_paused(editor->play, true);

    g_autoptr(ExSocialChronicle) chronicle = ex_social_chronicle_new(editor->history, MOST_SAMPLES);
    for (int i = 0; i < 10 * RUN_TICKS; i++)
        ex_history_tick(editor->history);
    ex_editor_stop_playing(editor);

    const GArray *samples = ex_social_chronicle_get(chronicle, 1, 0);
    g_assert_cmpuint(ex_social_chronicle_count_samples(chronicle), <=, MOST_SAMPLES);
    g_assert_cmpuint(samples->len, >, MOST_SAMPLES / 6);
    g_assert_cmpuint(g_array_index(samples, ExSocialSample, samples->len - 1).tick, >, 8 * RUN_TICKS);
}

static ExGraph *make_graph(int n_nodes, GHashTable *places)
{
    ExGraph *graph = ex_graph_new();

    for (int i = 0; i < n_nodes; i++) {
        g_autofree char *id = g_strdup_printf("%d", i);
        g_autofree char *other = g_strdup_printf("%d", i / 3);
        g_autofree char *edge = g_strdup_printf("edge %d", i);

        ex_graph_add_node(graph, &(ExGraphNode){id, .has_position = i == 7, .position = {140, 10}});
        ex_graph_add_edge(graph, &(ExGraphEdge){edge, id, other});
    }
    ex_graph_add_edge(graph, &(ExGraphEdge){"back", "0", "1"});
    ex_graph_add_edge(graph, &(ExGraphEdge){"again", "0", "1"});
    ex_graph_add_edge(graph, &(ExGraphEdge){"astray", "0", "nowhere"});
    ex_graph_join(graph);
    ex_graph_lay_out(graph, places);
    return graph;
}

static void test_layout(void)
{
    static const char *const parallel[] = {"edge 1", "back", "again"};
    g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_autoptr(ExGraph) few = make_graph(10, places);
    g_autoptr(ExGraph) many = make_graph(1000, places);

    g_assert_null(ex_graph_find_edge(many, "astray"));
    g_assert_true(ex_point_equal(ex_graph_find_node(many, "7")->is.position, (ExPoint){140, 10}));
    g_assert_true(ex_point_equal(ex_graph_find_node(many, "5")->is.position,
                                 ex_graph_find_node(few, "5")->is.position));
    for (guint i = 0; i < many->nodes->len; i++) {
        for (guint j = 0; j < i; j++)
            g_assert_true(ex_rect_is_empty(ex_rect_intersect(ex_vertex_get_box(many->nodes->pdata[i]),
                                                             ex_vertex_get_box(many->nodes->pdata[j]))));
    }
    for (size_t i = 0; i < G_N_ELEMENTS(parallel); i++) {
        const ExCurve curve = ex_edge_get_curve(ex_graph_find_edge(many, parallel[i]));
        const ExCurve next =
            ex_edge_get_curve(ex_graph_find_edge(many, parallel[(i + 1) % G_N_ELEMENTS(parallel)]));

        g_assert_cmpfloat(ex_curve_measure_distance(&next, ex_curve_get_point(&curve, 0.5)), >, 15);
    }
}

static void test_labels(void)
{
    static const ExPoint ends[] = {{300, 0}, {220, 160}, {160, 220}, {0, 220}, {-160, 220}, {-220, 160}};

    for (size_t i = 0; i < 4 * G_N_ELEMENTS(ends); i++) {
        g_autoptr(ExGraph) graph = ex_graph_new();
        const char *from = i & 1 ? "a" : "b";
        const char *to = i & 1 ? "b" : "a";

        ex_graph_add_node(graph, &(ExGraphNode){"a", .has_position = true});
        ex_graph_add_node(graph, &(ExGraphNode){"b", .has_position = true, .position = ends[i / 4]});
        ex_graph_add_edge(graph, &(ExGraphEdge){"one", from, to});
        ex_graph_add_edge(graph, &(ExGraphEdge){"other", i & 2 ? from : to, i & 2 ? to : from});
        ex_graph_join(graph);

        const double apart = ex_edge_get_curve(ex_graph_find_edge(graph, "one")).label.y -
                             ex_edge_get_curve(ex_graph_find_edge(graph, "other")).label.y;
        g_assert_cmpfloat(ABS(apart), >, 20);
    }
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/relationships/are-drawn-dragged-edited-and-deleted", test_drawing);
    hands_add_test("/relationships/show-reasons-and-plots-in-a-play-test", test_playing);
    hands_add_test("/relationships/give-no-urgency-that-the-score-ignores", test_rank);
    hands_add_test("/relationships/new-emotions-differ-in-colour", test_colors);
    hands_add_test("/relationships/close-as-the-plugin-is-switched-off", test_switching_off);
    hands_add_test("/relationships/long-run-is-plotted-within-a-budget", test_thinning);
    g_test_add_func("/graph/thousand-nodes-and-parallel-edges-keep-apart", test_layout);
    g_test_add_func("/graph/labels-of-parallel-edges-keep-apart-at-any-slope", test_labels);
    return g_test_run();
}
