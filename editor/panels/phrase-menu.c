#include "panels/phrase-menu.h"

#include "document/phrase-search.h"
#include "document/wording.h"
#include "panels/panel.h"
#include "panels/roster.h"
#include "schema/plugin.h"

#define TOPIC_KEY "ex-topic"

enum {
    LIST_WIDTH = 460,
    LIST_HEIGHT = 330,
    LEFT_OUT = EX_LIKENESS_NONE + 1
};

typedef struct {
    const ExPhrase *phrase;
    char *title;
    const char *topic; /* translated; a plugin's blocks go under its name */
    int order;
    int rank;
} Entry;

typedef struct {
    ExPanel panel;
    ExPhraseChosen chosen;
    gpointer data;
    GArray *entries; /* those of the chosen topic come first */
    guint n_listed;
    ExRoster *roster;
    GtkEditable *search;
    GtkListBox *topics;
} PhraseMenu;

static guint count(ExEditor *editor, gpointer data)
{
    return ((const PhraseMenu *)data)->n_listed;
}

static void fill(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const Entry *entry = &g_array_index(((const PhraseMenu *)data)->entries, Entry, index);

    row->title = g_strdup(entry->title);
    row->detail = g_strdup(entry->phrase->help ? _(entry->phrase->help) : NULL);
    row->words =
        g_strjoin(" ", entry->phrase->name, ex_phrase_get_synonyms(entry->phrase), entry->topic, NULL);
}

static void activate(ExEditor *editor, guint index, gpointer data)
{
    const PhraseMenu *self = data;

    gtk_popover_popdown(GTK_POPOVER(self->panel.widget));
    self->chosen(g_array_index(self->entries, Entry, index).phrase, self->data);
}

static int compare_entries(gconstpointer a, gconstpointer b)
{
    const Entry *one = a;
    const Entry *other = b;

    return one->rank != other->rank ? one->rank - other->rank : one->order - other->order;
}

static void arrange(PhraseMenu *self)
{
    GtkListBoxRow *row = gtk_list_box_get_selected_row(self->topics);
    const char *topic = row ? g_object_get_data(G_OBJECT(row), TOPIC_KEY) : NULL;
    const char *typed = gtk_editable_get_text(self->search);

    self->n_listed = 0;
    for (guint i = 0; i < self->entries->len; i++) {
        Entry *entry = &g_array_index(self->entries, Entry, i);

        entry->rank = topic && topic != entry->topic
                          ? LEFT_OUT
                          : (int)ex_phrase_liken(entry->phrase, entry->title, typed);
        self->n_listed += entry->rank != LEFT_OUT;
    }
    g_array_sort(self->entries, compare_entries);
    ex_roster_refresh(self->roster);
}

static void on_searched(PhraseMenu *self)
{
    if (*gtk_editable_get_text(self->search))
        gtk_list_box_select_row(self->topics, gtk_list_box_get_row_at_index(self->topics, 0));
    arrange(self);
}

static void on_topic_chosen(PhraseMenu *self, GtkListBoxRow *row)
{
    if (!row)
        return;
    if (gtk_list_box_row_get_index(row) > 0)
        gtk_editable_set_text(self->search, "");
    arrange(self);
}

/* NULL stands for all. */
static void add_topic(PhraseMenu *self, const char *topic)
{
    const char *name = topic ? topic : _("All");
    GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child",
                                  g_object_new(GTK_TYPE_LABEL, "label", name, "xalign", 0.0F, NULL), NULL);

    g_object_set_data(G_OBJECT(row), TOPIC_KEY, (gpointer)topic);
    gtk_list_box_append(self->topics, row);
}

/* Adds the blocks of a @plugin, or for NULL those of the core on a @topic. */
static void add_entries(PhraseMenu *self, const GPtrArray *phrases, const ExPlugin *plugin, ExTopic topic)
{
    const char *label = plugin ? _(plugin->label) : ex_topic_get_label(topic);
    const guint first = self->entries->len;

    for (guint i = 0; i < phrases->len; i++) {
        const ExPhrase *phrase = g_ptr_array_index(phrases, i);

        if (plugin ? g_strcmp0(phrase->plugin, plugin->name) == 0 : !phrase->plugin && phrase->topic == topic)
            g_array_append_vals(self->entries,
                                &(Entry){phrase, ex_phrase_describe(phrase), label, (int)self->entries->len},
                                1);
    }
    if (self->entries->len > first)
        add_topic(self, label);
}

static void add_topics(PhraseMenu *self, const GPtrArray *phrases)
{
    g_autoptr(GPtrArray) plugins = ex_plugins_list();

    add_topic(self, NULL);
    for (guint topic = 1; topic <= EX_N_TOPICS; topic++)
        add_entries(self, phrases, NULL, topic % EX_N_TOPICS);
    for (guint i = 0; i < plugins->len; i++) {
        const ExPlugin *plugin = g_ptr_array_index(plugins, i);

        if (!plugin->is_always_on && ex_campaign_uses_plugin(self->panel.editor->campaign, plugin->name))
            add_entries(self, phrases, plugin, EX_TOPIC_OTHER);
    }
}

static void clear_entry(gpointer entry)
{
    g_free(((Entry *)entry)->title);
}

static void clear(ExPanel *panel)
{
    g_array_unref(((PhraseMenu *)panel)->entries);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    if (changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER | EX_CHANGED_PLAYING))
        gtk_popover_popdown(GTK_POPOVER(panel->widget));
}

/* Negation is no block, though people search for it as one. */
static GtkWidget *add_hint(GtkWidget *columns)
{
    GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    GtkWidget *hint =
        gtk_label_new(_("For the opposite of a condition, add it and choose Add “Not” from its ⋯ button."));

    gtk_widget_set_css_classes(hint, (const char *[]){"caption", "dim-label", NULL});
    gtk_box_append(GTK_BOX(whole), columns);
    gtk_box_append(GTK_BOX(whole), hint);
    return whole;
}

GtkWidget *ex_phrase_menu_new(ExEditor *editor, ExFamily family, ExPhraseChosen chosen, gpointer data)
{
    static const ExRosterClass class = {
        N_("Blocks"), N_("Search the Blocks"), N_("Nothing to choose from"), .count = count,
        .fill = fill, .activate = activate};
    const GPtrArray *phrases = ex_phrasebook_list(editor->book, family);
    PhraseMenu *self = ex_panel_new(sizeof *self, (ExPanel){gtk_popover_new(), editor, update, clear});
    GtkWidget *columns = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    self->chosen = chosen;
    self->data = data;
    self->entries = g_array_new(FALSE, FALSE, sizeof(Entry));
    g_array_set_clear_func(self->entries, clear_entry);
    self->roster = ex_roster_new(editor, &class, self);
    self->topics = GTK_LIST_BOX(gtk_list_box_new());

    GtkWidget *list = ex_roster_get_widget(self->roster);
    self->search = GTK_EDITABLE(gtk_widget_get_first_child(list));
    add_topics(self, phrases);
    gtk_list_box_select_row(self->topics, gtk_list_box_get_row_at_index(self->topics, 0));
    gtk_widget_add_css_class(GTK_WIDGET(self->topics), "navigation-sidebar");
    gtk_widget_add_css_class(columns, "chooser");
    gtk_widget_set_size_request(list, LIST_WIDTH, LIST_HEIGHT);
    ex_widget_set_accessible_name(GTK_WIDGET(self->topics), _("Topics"));
    gtk_box_append(GTK_BOX(columns), GTK_WIDGET(self->topics));
    gtk_box_append(GTK_BOX(columns), list);
    gtk_popover_set_child(GTK_POPOVER(self->panel.widget),
                          family == EX_FAMILY_TEST ? add_hint(columns) : columns);
    g_signal_connect_swapped(self->topics, "row-selected", G_CALLBACK(on_topic_chosen), self);
    g_signal_connect_swapped(self->search, "changed", G_CALLBACK(on_searched), self);
    g_signal_connect_data(self->panel.widget, "show", G_CALLBACK(gtk_widget_grab_focus), self->search, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    arrange(self);
    return ex_panel_start(&self->panel);
}
