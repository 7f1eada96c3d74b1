#include "app/usages-window.h"

#include "app/side-window.h"
#include "document/own-types.h"
#include "modes/requests.h"
#include "panels/panel.h"
#include "panels/roster.h"
#include "panels/use-list.h"

enum {
    WIDTH = 860,
    HEIGHT = 440,
    SUBJECTS_WIDTH = 290
};

#define WINDOW_KEY "ex-usages-window"

typedef struct {
    ExPanel panel;
    GtkWindow *window;
    ExRoster *roster;
    GPtrArray *subjects; /* addresses */
    char *address;       /* NULL until one is picked */
    GtkLabel *heading, *summary;
    GtkWidget *go, *rename, *delete;
    ExUseList *uses;
} Usages;

static guint count(ExEditor *editor, gpointer data)
{
    return ((const Usages *)data)->subjects->len;
}

static void fill(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const char *address = g_ptr_array_index(((const Usages *)data)->subjects, index);
    g_auto(ExSubject) subject = {0};

    if (!ex_subject_resolve(editor->campaign, address, &subject, NULL)) {
        row->title = g_strdup(address);
        return;
    }
    row->title = ex_subject_describe(&subject);
    row->words = g_strdelimit(g_strdup(address), "/", ' ');
    if (subject.scope)
        row->detail = ex_file_describe(subject.scope);
    else if (subject.record == &ex_mission_record)
        row->detail = g_strdup(((const ExMission *)subject.data)->title);
}

static bool is_selected(ExEditor *editor, guint index, gpointer data)
{
    const Usages *self = data;

    return g_strcmp0(g_ptr_array_index(self->subjects, index), self->address) == 0;
}

static void show_uses(Usages *self)
{
    const ExEditor *editor = self->panel.editor;
    g_auto(ExSubject) subject = {0};
    const bool exists = self->address && ex_subject_resolve(editor->campaign, self->address, &subject, NULL);
    GArray *uses =
        exists ? ex_campaign_find_uses(editor->campaign, &subject) : g_array_new(FALSE, FALSE, sizeof(ExUse));
    g_autofree char *what = exists ? ex_subject_describe(&subject) : NULL;
    g_autofree char *summary = ex_uses_summarise(uses);
    const bool is_file = subject.record == &ex_mission_record || subject.record == &ex_map_record;
    const bool is_shared = ex_campaign_find_stock(editor->campaign, subject.record, subject.id) != NULL;

    ex_label_set_text(self->heading, exists ? what : _("Usages"));
    ex_label_set_text(self->summary,
                      exists ? summary : _("Pick anything in the list, to see where it is used."));
    gtk_widget_set_sensitive(self->go, subject.data != NULL);
    gtk_widget_set_sensitive(self->rename, subject.record && !editor->play);
    /* Chapters are deleted in their own list, which knows what becomes of their maps. */
    gtk_widget_set_sensitive(self->delete, subject.record && !is_file && !is_shared && !editor->play);
    gtk_widget_set_visible(ex_use_list_get_widget(self->uses), uses->len > 0);
    ex_use_list_show(self->uses, uses);
}

static void pick(Usages *self, const char *address)
{
    char *copy = g_strdup(address);

    g_free(self->address);
    self->address = copy;
    show_uses(self);
    ex_roster_refresh(self->roster);
}

static void select_subject(ExEditor *editor, const guint *indexes, guint n_indexes, gpointer data)
{
    pick(data, g_ptr_array_index(((const Usages *)data)->subjects, indexes[0]));
}

static const ExRosterClass subjects_class = {
    .name = N_("Everything"),
    .search_name = N_("Search for Anything"),
    .empty = N_("Nothing to show"),
    .count = count,
    .fill = fill,
    .is_selected = is_selected,
    .select = select_subject,
};

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Usages *self = (Usages *)panel;

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_PLAYING)))
        return;
    g_ptr_array_unref(self->subjects);
    self->subjects = ex_campaign_list_subjects(panel->editor->campaign);
    ex_roster_refresh(self->roster);
    show_uses(self);
}

static void clear(ExPanel *panel)
{
    Usages *self = (Usages *)panel;

    g_ptr_array_unref(self->subjects);
    g_free(self->address);
}

static void on_renamed(GObject *window, const char *from, const char *to, ExEditor *editor)
{
    Usages *self = g_object_get_data(G_OBJECT(editor), WINDOW_KEY);

    if (self && g_strcmp0(from, self->address) == 0)
        pick(self, to);
}

static void on_go_clicked(Usages *self)
{
    ex_editor_go_to(self->panel.editor, self->address);
}

static void on_rename_clicked(Usages *self)
{
    ex_editor_rename(self->panel.editor, self->address);
}

static void on_delete_clicked(Usages *self)
{
    ex_editor_delete(self->panel.editor, self->address);
}

static GtkWidget *add_button(Usages *self, const char *icon, const char *label, void (*clicked)(Usages *self))
{
    GtkWidget *button = ex_roster_add_button(self->heading, icon, label);

    g_signal_connect_swapped(button, "clicked", G_CALLBACK(clicked), self);
    return button;
}

static Usages *usages_new(GtkWindow *main_window, ExEditor *editor)
{
    GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    Usages *self = ex_panel_new(sizeof *self, (ExPanel){whole, editor, update, clear});
    GtkWidget *right = ex_panel_make_section(NULL, &self->heading);

    self->subjects = g_ptr_array_new();
    self->roster = ex_roster_new(editor, &subjects_class, self);
    self->uses = ex_use_list_new(editor);
    self->summary = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "wrap", TRUE, NULL);
    self->go = add_button(self, "find-location-symbolic", _("Go to It"), on_go_clicked);
    self->rename = add_button(self, "document-edit-symbolic", _("Rename…"), on_rename_clicked);
    self->delete = add_button(self, "user-trash-symbolic", _("Delete"), on_delete_clicked);
    gtk_box_append(GTK_BOX(right), GTK_WIDGET(self->summary));
    gtk_box_append(GTK_BOX(right), ex_use_list_get_widget(self->uses));

    GtkWidget *left = ex_roster_get_widget(self->roster);
    g_object_set(left, "width-request", SUBJECTS_WIDTH, "hexpand", FALSE, NULL);
    gtk_widget_add_css_class(left, "section");
    gtk_box_append(GTK_BOX(whole), left);
    gtk_box_append(GTK_BOX(whole), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(whole), right);

    self->window = ex_side_window_new(main_window, editor, _("Find Usages"), whole);
    gtk_window_set_default_size(self->window, WIDTH, HEIGHT);
    g_signal_connect_object(editor, "renamed", G_CALLBACK(on_renamed), self->window, G_CONNECT_SWAPPED);
    ex_side_window_register(self->window, editor, WINDOW_KEY, self);
    ex_panel_start(&self->panel);
    return self;
}

void ex_usages_window_present(GtkWindow *main_window, ExEditor *editor, const char *address)
{
    Usages *self = g_object_get_data(G_OBJECT(editor), WINDOW_KEY);

    if (!self)
        self = usages_new(main_window, editor);
    if (address)
        pick(self, address);
    gtk_window_present(self->window);
    gtk_window_set_focus(self->window, NULL);
    gtk_widget_child_focus(ex_roster_get_widget(self->roster), GTK_DIR_TAB_FORWARD);
}
