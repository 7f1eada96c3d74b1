#include "social/window/relationships.h"

#include "app/actions.h"
#include "app/plugin-window.h"
#include "app/side-window.h"
#include "document/own-types.h"
#include "document/subject.h"
#include "modes/aside.h"
#include "modes/inquiry.h"
#include "modes/requests.h"
#include "panels/board.h"
#include "panels/drop-down.h"
#include "panels/form.h"
#include "player/parts.h"
#include "social/editing/starter.h"
#include "social/editing/words.h"
#include "social/window/commands.h"
#include "social/window/drawing.h"
#include "social/window/live.h"
#include "social/window/plots.h"
#include "social/window/subject-form.h"
#include "social/window/test-bar.h"

enum {
    WIDTH = 1160,
    HEIGHT = 720,
    SIDEBAR_WIDTH = 390,
    MOST_PINNED = 100,
    TOOL_WIDTH = 230
};

#define WINDOW_KEY "ex-social-relationships"

/* What an arrow that is drawn becomes. */
typedef struct {
    ExSocialTieKind kind;
    char *type;
} Tool;

typedef struct {
    ExPanel panel;
    GtkWindow *window;
    GtkWidget *welcome, *work, *add;
    GtkDropDown *tool;
    GArray *tools;
    ExGraphView *graph;
    ExSocialSubjectForm *form;
    ExSocialLive *live;
    ExSocialPlots *plots;
    int64_t inspected; /* whom the inquiry was last about */
} Relationships;

static void show_test(const Relationships *self)
{
    ex_social_plots_show(self->plots,
                         ex_social_live_show(self->live, ex_graph_view_get_selected(self->graph)));
}

static void show_selection(Relationships *self)
{
    const char *id = ex_graph_view_get_selected(self->graph);
    const bool is_playing = self->panel.editor->play != NULL;

    gtk_widget_set_visible(ex_social_subject_form_get_widget(self->form), !is_playing);
    ex_social_subject_form_show(self->form, is_playing ? NULL : id);
    show_test(self);
}

static void show_graph(Relationships *self)
{
    const bool is_empty = ex_social_draw_relationships(self->graph, self->panel.editor) == 0;

    gtk_widget_set_visible(self->welcome, is_empty);
    gtk_widget_set_visible(self->work, !is_empty);
    show_selection(self);
}

static void pick(gpointer data, const char *id)
{
    Relationships *self = data;

    ex_graph_view_select(self->graph, id);
    show_selection(self);
}

static void add_tool(Relationships *self, GPtrArray *labels, ExSocialTieKind kind, const char *type,
                     char *label)
{
    g_array_append_vals(self->tools, &(Tool){kind, g_strdup(type)}, 1);
    g_ptr_array_add(labels, label);
}

static void offer_tools(Relationships *self)
{
    const ExCampaign *campaign = self->panel.editor->campaign;
    g_autoptr(GPtrArray) attitudes = ex_campaign_list_ids(campaign, &ex_social_attitude_record);
    g_autoptr(GPtrArray) emotions = ex_campaign_list_ids(campaign, &ex_social_emotion_record);
    g_autoptr(GPtrArray) labels = g_ptr_array_new_with_free_func(g_free);

    g_array_set_size(self->tools, 0);
    if (attitudes->len == 0)
        add_tool(self, labels, EX_SOCIAL_TIE_ATTITUDE, NULL,
                 g_strdup_printf(_("Attitude: %s"), _("Friendship")));
    for (guint i = 0; i < attitudes->len; i++)
        add_tool(self, labels, EX_SOCIAL_TIE_ATTITUDE, attitudes->pdata[i],
                 g_strdup_printf(_("Attitude: %s"), ex_social_get_name(campaign, &ex_social_attitude_record,
                                                                       attitudes->pdata[i])));
    for (guint i = 0; i < emotions->len; i++)
        add_tool(self, labels, EX_SOCIAL_TIE_LINK, emotions->pdata[i],
                 /* TRANSLATORS: an arrow along which an emotion spreads. */
                 g_strdup_printf(_("Link: %s"), ex_social_get_name(campaign, &ex_social_emotion_record,
                                                                   emotions->pdata[i])));
    add_tool(self, labels, EX_SOCIAL_TIE_MEMBERSHIP, NULL, g_strdup(_("Member of a group")));
    ex_drop_down_offer(self->tool, labels);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Relationships *self = (Relationships *)panel;

    if (changes & EX_CHANGED_CONTENT)
        offer_tools(self);
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER | EX_CHANGED_PLAYING))
        show_graph(self);
}

/* A click on someone on the map selects their persona. */
static void on_inquiry_changed(GObject *widget, const ExInquiry *inquiry)
{
    Relationships *self = g_object_get_data(widget, WINDOW_KEY);

    if (!ex_inquiry_get_session(inquiry) || !gtk_widget_get_mapped(GTK_WIDGET(widget)))
        return;

    g_autofree char *party =
        inquiry->character != self->inspected ? ex_social_live_follow(self->live, inquiry->character) : NULL;
    self->inspected = inquiry->character;
    if (party)
        ex_graph_view_select(self->graph, party);
    if (inquiry->editor->play)
        show_graph(self);
    else
        show_test(self);
}

static void on_selected(gpointer data, const char *id)
{
    Relationships *self = data;

    ex_form_commit_typing(self->window);
    show_selection(self);
}

static void on_opened(gpointer data, const char *id)
{
    Relationships *self = data;

    ex_editor_set_test_aside(self->panel.editor);
    gtk_widget_child_focus(ex_social_subject_form_get_widget(self->form), GTK_DIR_TAB_FORWARD);
}

/* The others stay where they are shown, in the file too, unless that would take long. */
static bool pin_others(const Relationships *self, const ExRecord *record, GError **error)
{
    const ExEditor *editor = self->panel.editor;
    const ExField *field = ex_record_find_field(record, "position", NULL);
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(editor->campaign, record);
    g_autoptr(GPtrArray) loose = g_ptr_array_new_with_free_func(g_free);
    ExPoint position;

    for (guint i = 0; i < ids->len; i++) {
        if (field->kind->is_default(field, ex_campaign_find(editor->campaign, record, ids->pdata[i], NULL)))
            g_ptr_array_add(loose, ex_address_of_any_type(record, ids->pdata[i]));
    }
    for (guint i = 0; i < loose->len && loose->len <= MOST_PINNED; i++) {
        if (ex_graph_view_get_position(self->graph, loose->pdata[i], &position) &&
            !ex_social_edit_move(editor->document, loose->pdata[i], position, error))
            return false;
    }
    return true;
}

static void on_moved(gpointer data, const char *node, ExPoint position, guint64 burst)
{
    const Relationships *self = data;
    ExEditor *editor = self->panel.editor;
    g_autoptr(GError) error = NULL;

    ex_social_prepare_edit(editor);
    if (burst)
        ex_document_begin_merging(editor->document, _("Move in the Graph"), burst);
    else
        ex_document_begin(editor->document, _("Move in the Graph"));
    ex_document_finish(editor->document, pin_others(self, &ex_social_persona_record, &error) &&
                                             pin_others(self, &ex_social_group_record, &error) &&
                                             ex_social_edit_move(editor->document, node, position, &error));
    ex_editor_report(editor, error);
}

static void on_connected(gpointer data, const char *from, const char *to)
{
    Relationships *self = data;
    ExEditor *editor = self->panel.editor;
    const Tool *tool =
        &g_array_index(self->tools, Tool, MIN(gtk_drop_down_get_selected(self->tool), self->tools->len - 1));
    const ExSocialTieKind kind = tool->kind;
    const bool lacks_attitude = kind == EX_SOCIAL_TIE_ATTITUDE && !tool->type;
    g_autofree char *type = g_strdup(lacks_attitude ? EX_SOCIAL_STARTER_ATTITUDE : tool->type);
    g_autoptr(GError) error = NULL;
    g_autofree char *tie = NULL;

    ex_social_prepare_edit(editor);
    ex_document_begin(editor->document, _("Add Relationship"));
    if (!lacks_attitude || ex_social_edit_add_starters(editor->document, &ex_social_attitude_record, &error))
        tie = ex_social_edit_tie(editor->document, kind, type, from, to, &error);
    if (ex_document_finish(editor->document, tie != NULL))
        pick(self, tie);
    ex_editor_report(editor, error);
}

static void on_added(gpointer data, ExPoint position)
{
    Relationships *self = data;

    ex_social_ask_for_party(self->window, self->panel.editor, &ex_social_persona_record, &position, pick,
                            self);
}

static void on_removed(gpointer data, const char *id)
{
    Relationships *self = data;

    /* The id of a tie passes to the next. */
    pick(self, NULL);
    ex_social_delete(self->window, self->panel.editor, id);
}

static void add_persona(Relationships *self)
{
    ex_social_ask_for_party(self->window, self->panel.editor, &ex_social_persona_record, NULL, pick, self);
}

static void add_group(Relationships *self)
{
    ex_social_ask_for_party(self->window, self->panel.editor, &ex_social_group_record, NULL, pick, self);
}

static void add_two_friends(Relationships *self)
{
    if (ex_social_add_two_friends(self->panel.editor) && self->panel.editor->terrain)
        ex_editor_tell(self->panel.editor,
                       _("Both are on the map. Press Play to see them seek each other out."));
}

static const ExRecord *const kinds[] = {&ex_social_emotion_record, &ex_social_attitude_record,
                                        &ex_social_need_record, &ex_social_action_record};

static void edit_types(GSimpleAction *action, GVariant *kind, gpointer editor)
{
    ex_editor_edit_type(editor, kinds[g_variant_get_uint32(kind)], NULL);
}

/* The type editor's own list has these far down, below all of the core's. */
static GtkWidget *make_type_menu(ExEditor *editor)
{
    static const GActionEntry entry = {"edit", edit_types, "u"};
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_autoptr(GMenu) menu = g_menu_new();

    for (guint i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(GMenuItem) item = g_menu_item_new(_(ex_type_get_list(kinds[i])->label), NULL);

        g_menu_item_set_action_and_target(item, "types.edit", "u", i);
        g_menu_append_item(menu, item);
    }

    const char *label = _("E_motions, Needs and Actions…");
    g_autofree char *name = ex_label_drop_mnemonic(label);
    GtkWidget *button =
        g_object_new(GTK_TYPE_MENU_BUTTON, "label", label, "use-underline", TRUE, "menu-model", menu, NULL);
    ex_widget_set_accessible_name(button, name);
    g_action_map_add_action_entries(G_ACTION_MAP(actions), &entry, 1, editor);
    gtk_widget_insert_action_group(button, "types", G_ACTION_GROUP(actions));
    return button;
}

static void on_renamed(GObject *widget, const char *from, const char *to)
{
    Relationships *self = g_object_get_data(widget, WINDOW_KEY);
    const ExRecord *record = NULL;
    g_autofree char *id = ex_address_get_type(to, &record);
    g_autofree char *party = id ? ex_address_of_any_type(record, id) : NULL;

    if (record != &ex_social_persona_record && record != &ex_social_group_record)
        return;
    /* The step is not over, so the graph lacks the new id as yet. */
    show_graph(self);
    pick(self, party);
}

static GtkWidget *make_welcome(Relationships *self)
{
    GtkWidget *buttons = g_object_new(GTK_TYPE_BOX, "spacing", 12, "halign", GTK_ALIGN_CENTER, NULL);
    GtkWidget *start =
        ex_bar_add_button(buttons, NULL, _("Start with _Two Friends"), G_CALLBACK(add_two_friends), self);

    gtk_widget_add_css_class(start, "suggested-action");
    ex_bar_add_button(buttons, NULL, _("Add _Persona…"), G_CALLBACK(add_persona), self);
    return g_object_new(
        ADW_TYPE_STATUS_PAGE, "icon-name", "ex-crowd-symbolic", "title", _("No Personas Yet"), "description",
        _("A persona is what a character feels, thinks of others, needs and can do about it. The two "
          "friends come with an emotion, two needs and two actions, and are put on the map, ready to play."),
        "child", buttons, "hexpand", TRUE, NULL);
}

static GtkWidget *make_bar(Relationships *self, GtkWindow *main_window)
{
    GtkWidget *bar = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 6, "section");
    GtkWidget *label = gtk_label_new_with_mnemonic(_("New a_rrows"));

    self->add = ex_bar_add_button(bar, NULL, _("_Add Persona…"), G_CALLBACK(add_persona), self);
    ex_bar_add_button(bar, NULL, _("Add _Group…"), G_CALLBACK(add_group), self);
    self->tool = ex_drop_down_new(gtk_string_list_new(NULL));
    g_object_set(label, "mnemonic-widget", self->tool, "margin-start", 12, NULL);
    gtk_widget_set_size_request(GTK_WIDGET(self->tool), TOOL_WIDTH, -1);
    ex_widget_set_accessible_name(GTK_WIDGET(self->tool), _("Kind of Arrow"));
    gtk_box_append(GTK_BOX(bar), label);
    gtk_box_append(GTK_BOX(bar), GTK_WIDGET(self->tool));
    gtk_box_append(GTK_BOX(bar), g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL));
    gtk_box_append(GTK_BOX(bar), ex_social_test_bar_new(main_window, self->panel.editor));
    gtk_box_append(GTK_BOX(bar), make_type_menu(self->panel.editor));
    return bar;
}

static GtkWidget *make_work(Relationships *self, GtkWindow *main_window)
{
    static const ExGraphCallbacks callbacks = {on_selected,  on_opened, on_moved,
                                               on_connected, on_added,  on_removed};
    GtkWidget *work = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *sidebar = ex_part_add_box(NULL, GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *scroller = g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", sidebar, "width-request",
                                       SIDEBAR_WIDTH, "hexpand", FALSE, NULL);

    gtk_box_append(GTK_BOX(work), make_bar(self, main_window));
    gtk_box_append(GTK_BOX(work), gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));

    GtkWidget *row = ex_part_add_box(work, GTK_ORIENTATION_HORIZONTAL, 0, NULL);
    GtkWidget *column = ex_part_add_box(row, GTK_ORIENTATION_VERTICAL, 0, NULL);
    self->graph = ex_graph_view_new(_("Relationship Graph"), &callbacks, self);
    self->form = ex_social_subject_form_new(self->panel.editor);
    self->live = ex_social_live_new(self->panel.editor);
    self->plots = ex_social_plots_new(self->panel.editor);
    gtk_box_append(GTK_BOX(column), GTK_WIDGET(self->graph));
    gtk_box_append(GTK_BOX(column), ex_social_plots_get_widget(self->plots));
    gtk_box_append(GTK_BOX(sidebar), ex_social_subject_form_get_widget(self->form));
    gtk_box_append(GTK_BOX(sidebar), ex_social_live_get_widget(self->live));
    g_object_set(gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(scroller)), "scroll-to-focus", TRUE, NULL);
    gtk_box_append(GTK_BOX(row), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(row), scroller);
    return work;
}

static void clear_tool(gpointer data)
{
    g_free(((Tool *)data)->type);
}

static void clear(ExPanel *panel)
{
    g_array_unref(((Relationships *)panel)->tools);
}

static Relationships *relationships_new(GtkWindow *main_window, ExEditor *editor)
{
    GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    Relationships *self = ex_panel_new(sizeof *self, (ExPanel){whole, editor, update, clear});

    self->tools = g_array_new(FALSE, FALSE, sizeof(Tool));
    g_array_set_clear_func(self->tools, clear_tool);
    self->welcome = make_welcome(self);
    self->work = make_work(self, main_window);
    gtk_box_append(GTK_BOX(whole), self->welcome);
    gtk_box_append(GTK_BOX(whole), self->work);
    g_object_set_data(G_OBJECT(whole), WINDOW_KEY, self);
    g_signal_connect_object(editor, "renamed", G_CALLBACK(on_renamed), whole,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    g_signal_connect_object(ex_editor_get_inquiry(editor), "changed", G_CALLBACK(on_inquiry_changed), whole,
                            G_CONNECT_SWAPPED);
    self->window = ex_side_window_new(main_window, editor, _("Relationships"), ex_panel_start(&self->panel));
    gtk_window_set_default_size(self->window, WIDTH, HEIGHT);
    gtk_window_set_focus(self->window, GTK_WIDGET(self->graph));
    ex_side_window_bind(self->add, "<Control>n");
    ex_plugin_window_attach(self->window, editor, "social");
    ex_side_window_register(self->window, editor, WINDOW_KEY, self);
    return self;
}

void ex_social_relationships_present(GtkWindow *main_window, ExEditor *editor)
{
    Relationships *self = g_object_get_data(G_OBJECT(editor), WINDOW_KEY);

    gtk_window_present((self ? self : relationships_new(main_window, editor))->window);
}
