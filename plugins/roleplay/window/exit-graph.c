#include "roleplay/window/exit-graph.h"

#include "content/picture.h"
#include "document/chapters.h"
#include "document/own-types.h"
#include "panels/graph-view.h"
#include "roleplay/editing/adventure-edits.h"
#include "roleplay/editing/adventure-reach.h"
#include "roleplay/window/binder.h"

#include <string.h>

#define LOCATION (&ex_roleplay_location_record)
#define GRAPH_KEY "ex-roleplay-exit-graph"
#define OUTCOME_COLOR UINT32_C(0xe66100)

/* An edge is "location/exit", or "location>location" for an outcome. No id has either mark. */
#define EXIT_MARK "/"
#define OUTCOME_MARK ">"

enum {
    THUMBNAIL_PIXELS = 96,
    SPACING = 300,
    STAGGER = 140
};

typedef struct {
    ExPanel panel;
    ExGraphView *view;
    ExRoleplayLocationChosen chosen;
    gpointer data;
    GHashTable *thumbnails; /* by path */
    guint art_revision;
    ExPoint vacancy; /* where the location that is being named goes */
} ExitGraph;

static GdkPaintable *get_thumbnail(ExitGraph *self, const char *path)
{
    GdkPaintable *known = path ? g_hash_table_lookup(self->thumbnails, path) : NULL;
    g_autoptr(GdkPixbuf) picture =
        path && !known ? ex_picture_load(self->panel.editor->campaign, path, NULL) : NULL;

    if (!picture)
        return known;

    const int width = gdk_pixbuf_get_width(picture);
    const int height = gdk_pixbuf_get_height(picture);
    const int side = MIN(width, height);
    g_autoptr(GdkPixbuf) middle =
        gdk_pixbuf_new_subpixbuf(picture, (width - side) / 2, (height - side) / 2, side, side);
    g_autoptr(GdkPixbuf) small =
        gdk_pixbuf_scale_simple(middle, THUMBNAIL_PIXELS, THUMBNAIL_PIXELS, GDK_INTERP_BILINEAR);
    GdkTexture *texture = gdk_texture_new_for_pixbuf(small);
    g_hash_table_insert(self->thumbnails, g_strdup(path), texture);
    return GDK_PAINTABLE(texture);
}

/* The first chapter that starts there, or NULL. */
static const char *find_starter(const ExCampaign *campaign, const char *location)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, &ex_mission_record);

    for (guint i = 0; i < ids->len; i++) {
        const ExMission *mission =
            ex_campaign_find(campaign, &ex_mission_record, g_ptr_array_index(ids, i), NULL);
        const ExRoleplayAdventureStart *start =
            mission ? ex_component_get(&ex_roleplay_adventure_start, mission) : NULL;

        if (start && g_strcmp0(start->start_location, location) == 0)
            return g_ptr_array_index(ids, i);
    }
    return NULL;
}

static void add_node(ExitGraph *self, const ExRoleplayLocation *location, bool is_reached)
{
    const ExCampaign *campaign = self->panel.editor->campaign;
    const char *starter = find_starter(campaign, location->id);

    ex_graph_view_add_node(self->view,
                           &(ExGraphNode){
                               .id = location->id,
                               .title = ex_type_get_label(&location->type),
                               .detail = starter                    ? ex_chapter_get_label(campaign, starter)
                                         : !is_reached              ? _("Cannot be reached")
                                         : location->wares->len > 0 ? _("Shop")
                                                                    : NULL,
                               .picture = get_thumbnail(self, location->background),
                               .has_position = location->graph_x != EX_UNSET && location->graph_y != EX_UNSET,
                               .position = {location->graph_x, location->graph_y},
                               .is_marked = starter != NULL,
                           });
}

/* Follows what happens in a location, through its dialogs and sequences, to wherever else that goes. */
typedef struct {
    ExitGraph *graph;
    const ExRoleplayLocation *from;
    GHashTable *seen; /* types */
} Walk;

static void follow_outcome(const ExRoleplayGate *needs, const ExRoleplayOutcome *then, gpointer data);

static void walk_into(Walk *walk, const ExRecord *record, const char *id)
{
    const void *type = id ? ex_campaign_find(walk->graph->panel.editor->campaign, record, id, NULL) : NULL;

    if (!type || !g_hash_table_add(walk->seen, (gpointer)type))
        return;
    if (record == LOCATION && type != walk->from) {
        g_autofree char *edge = g_strconcat(walk->from->id, OUTCOME_MARK, id, NULL);

        ex_graph_view_add_edge(walk->graph->view,
                               &(ExGraphEdge){edge, walk->from->id, id, NULL, OUTCOME_COLOR});
        return;
    }
    ex_roleplay_foreach_outcome(record, type, follow_outcome, walk);
    if (record == &ex_roleplay_dialog_record)
        walk_into(walk, record, ((const ExRoleplayDialog *)type)->otherwise);
}

static void follow_outcome(const ExRoleplayGate *needs, const ExRoleplayOutcome *then, gpointer data)
{
    walk_into(data, &ex_roleplay_sequence_record, then->sequence);
    walk_into(data, &ex_roleplay_dialog_record, then->dialog);
    walk_into(data, LOCATION, then->go);
}

static void add_edges(ExitGraph *self, const ExRoleplayLocation *location)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);

    for (guint i = 0; i < location->exits->len; i++) {
        const ExRoleplayLocationExit *exit = g_ptr_array_index(location->exits, i);
        const ExRoleplayGate *gate = &exit->needs;
        g_autofree char *edge = g_strconcat(location->id, EXIT_MARK, exit->id, NULL);

        if (exit->to)
            ex_graph_view_add_edge(self->view,
                                   &(ExGraphEdge){edge, location->id, exit->to,
                                                  _(ex_roleplay_direction_choices[exit->direction].label),
                                                  .is_dashed = gate->conditions->len + gate->unless->len +
                                                                   gate->items->len + gate->party->len >
                                                               0});
    }
    walk_into(&(Walk){self, location, seen}, LOCATION, location->id);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    ExitGraph *self = (ExitGraph *)panel;
    const ExCampaign *campaign = panel->editor->campaign;

    if (!(changes & EX_CHANGED_CONTENT))
        return;

    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, LOCATION);
    g_autoptr(ExRoleplayReach) reach = ex_roleplay_reach_new(campaign, NULL);
    if (self->art_revision != panel->editor->art_revision)
        g_hash_table_remove_all(self->thumbnails);
    self->art_revision = panel->editor->art_revision;
    ex_graph_view_begin(self->view);
    for (guint i = 0; i < ids->len; i++) {
        const ExRoleplayLocation *location =
            ex_campaign_find(campaign, LOCATION, g_ptr_array_index(ids, i), NULL);

        add_node(self, location, ex_roleplay_reach_has(reach, location));
        add_edges(self, location);
    }
    ex_graph_view_end(self->view);
}

static void on_select(gpointer data, const char *id)
{
    const ExitGraph *self = data;
    g_autofree char *location = id ? g_strndup(id, strcspn(id, EXIT_MARK OUTCOME_MARK)) : NULL;
    const char *exit = id ? strstr(id, EXIT_MARK) : NULL;

    if (id)
        self->chosen(self->data, location, exit ? exit + 1 : NULL);
}

static void on_move(gpointer data, const char *node, ExPoint position, guint64 burst)
{
    ExEditor *editor = ((ExitGraph *)data)->panel.editor;
    g_autoptr(GError) error = NULL;

    if (burst)
        ex_document_begin_merging(editor->document, _("Move"), ex_hash_text(burst, node));
    else
        ex_document_begin(editor->document, _("Move"));
    ex_document_finish(editor->document,
                       ex_roleplay_edit_move_location(editor->document, node, position, &error));
    ex_editor_report(editor, error);
}

static void on_connect(gpointer data, const char *from, const char *to)
{
    const ExitGraph *self = data;
    g_autoptr(GError) error = NULL;
    ExPoint here = {0};
    ExPoint there = {0};

    ex_graph_view_get_position(self->view, from, &here);
    ex_graph_view_get_position(self->view, to, &there);
    ex_roleplay_edit_connect(self->panel.editor->document, from, to,
                             (ExPoint){there.x - here.x, there.y - here.y}, &error);
    ex_editor_report(self->panel.editor, error);
}

static bool add_named(GtkWidget *widget, const char *name, GError **error)
{
    const ExitGraph *self = g_object_get_data(G_OBJECT(widget), GRAPH_KEY);
    ExDocument *document = self->panel.editor->document;

    ex_document_begin(document, _("Add Location"));

    g_autofree char *id = ex_roleplay_edit_add_part(document, LOCATION, name, error);
    if (!ex_document_finish(document,
                            id && ex_roleplay_edit_move_location(document, id, self->vacancy, error)))
        return false;
    self->chosen(self->data, id, NULL);
    return true;
}

static void on_add(gpointer data, ExPoint position)
{
    ExitGraph *self = data;

    self->vacancy = position;
    ex_roleplay_ask_name(self->panel.widget, self->panel.editor, LOCATION, NULL, add_named);
}

/* They zigzag eastwards, since in one row an exit would run behind the locations between its ends. */
void ex_roleplay_exit_graph_add(GtkWidget *graph)
{
    ExitGraph *self = g_object_get_data(G_OBJECT(graph), GRAPH_KEY);
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(self->panel.editor->campaign, LOCATION);
    ExPoint easternmost = {-SPACING, 0};
    int top = 0;

    for (guint i = 0; i < ids->len; i++) {
        ExPoint at = {0};

        ex_graph_view_get_position(self->view, g_ptr_array_index(ids, i), &at);
        if (i == 0 || at.x > easternmost.x)
            easternmost = at;
        top = i == 0 ? at.y : MIN(top, at.y);
    }

    const bool goes_down = ids->len > 1 && easternmost.y < top + STAGGER / 2;
    on_add(self, (ExPoint){easternmost.x + SPACING, goes_down ? top + STAGGER : top});
}

static void remove_exit(ExEditor *editor, const char *location, const char *exit)
{
    g_autoptr(GError) error = NULL;

    ex_document_begin(editor->document, _("Delete"));

    g_autofree char *owner = ex_edit_adopt_type(editor->document, LOCATION, location, &error);
    g_autofree char *address = owner ? g_strjoin("/", owner, "exits", exit, NULL) : NULL;
    ex_document_finish(editor->document, address && ex_document_remove(editor->document, address, &error));
    ex_editor_report(editor, error);
}

static void on_remove(gpointer data, const char *id)
{
    ExEditor *editor = ((ExitGraph *)data)->panel.editor;
    g_auto(GStrv) parts = g_strsplit(id, EXIT_MARK, 2);

    if (strstr(id, OUTCOME_MARK))
        ex_editor_tell(editor, _("This is no exit: a choice, an object or a dialog goes there."));
    else if (parts[1])
        remove_exit(editor, parts[0], parts[1]);
    else
        ex_roleplay_delete_type(editor, LOCATION, parts[0]);
}

void ex_roleplay_exit_graph_select(GtkWidget *graph, const char *location)
{
    const ExitGraph *self = g_object_get_data(G_OBJECT(graph), GRAPH_KEY);
    const char *selected = ex_graph_view_get_selected(self->view);
    g_autofree char *owner = selected ? g_strndup(selected, strcspn(selected, EXIT_MARK OUTCOME_MARK)) : NULL;

    if (g_strcmp0(owner, location) != 0)
        ex_graph_view_select(self->view, location);
}

static void clear(ExPanel *panel)
{
    g_hash_table_unref(((ExitGraph *)panel)->thumbnails);
}

GtkWidget *ex_roleplay_exit_graph_new(ExEditor *editor, ExRoleplayLocationChosen chosen, gpointer data)
{
    static const ExGraphCallbacks callbacks = {
        .select = on_select, .move = on_move, .connect = on_connect, .add = on_add, .remove = on_remove};
    GtkWidget *holder = adw_bin_new();
    ExitGraph *self = ex_panel_new(sizeof *self, (ExPanel){holder, editor, update, clear});

    self->view = ex_graph_view_new(_("Graph of Exits"), &callbacks, self);
    self->chosen = chosen;
    self->data = data;
    self->thumbnails = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref);
    adw_bin_set_child(ADW_BIN(holder), GTK_WIDGET(self->view));
    g_object_set_data(G_OBJECT(holder), GRAPH_KEY, self);
    return ex_panel_start(&self->panel);
}
