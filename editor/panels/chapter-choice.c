#include "document/chapters.h"
#include "document/front.h"
#include "panels/front-pages.h"
#include "player/parts.h"

#define CHOICE_KEY "ex-chapter-choice"

typedef struct {
    ExPanel panel;
    ExChapterNote note;
    guint n_rows;
    char *chosen;
    guint index; /* of that, which is all that is left of it after a change of id */
} Choice;

static const GPtrArray *get_chapters(const Choice *self)
{
    return self->panel.editor->campaign->manifest->chapters;
}

static GtkListBoxRow *get_row(const Choice *self, guint index)
{
    return gtk_list_box_get_row_at_index(GTK_LIST_BOX(self->panel.widget), (int)index);
}

static void choose(Choice *self, guint index)
{
    g_free(self->chosen);
    self->chosen = g_strdup(g_ptr_array_index(get_chapters(self), index));
    self->index = index;
}

static void on_row_selected(Choice *self, GtkListBoxRow *row)
{
    if (row && !self->panel.updating)
        choose(self, (guint)gtk_list_box_row_get_index(row));
}

const char *ex_chapter_choice_get(GtkWidget *choice)
{
    return ((const Choice *)g_object_get_data(G_OBJECT(choice), CHOICE_KEY))->chosen;
}

void ex_chapter_choice_set(GtkWidget *choice, const char *id)
{
    const Choice *self = g_object_get_data(G_OBJECT(choice), CHOICE_KEY);
    guint index = 0;

    if (id && g_ptr_array_find_with_equal_func((GPtrArray *)get_chapters(self), id, g_str_equal, &index))
        gtk_list_box_select_row(GTK_LIST_BOX(choice), get_row(self, index));
}

static void add_row(const Choice *self)
{
    GtkWidget *box = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 8, NULL);

    gtk_widget_set_hexpand(GTK_WIDGET(ex_part_add_line(box, NULL, NULL)), TRUE);
    ex_part_add_line(box, NULL, "dim-label");
    gtk_list_box_append(GTK_LIST_BOX(self->panel.widget), box);
}

static void fill_row(const Choice *self, guint index)
{
    const ExCampaign *campaign = self->panel.editor->campaign;
    const char *id = g_ptr_array_index(get_chapters(self), index);
    const ExMission *mission = ex_campaign_find(campaign, &ex_mission_record, id, NULL);
    g_autofree char *label =
        g_strdup_printf(_("Chapter %u: %s"), index + 1, ex_chapter_get_label(campaign, id));
    g_autofree char *text = g_strdup_printf("%u  %s", index + 1, ex_chapter_get_label(campaign, id));
    GtkWidget *box = gtk_list_box_row_get_child(get_row(self, index));

    ex_label_set_text(GTK_LABEL(gtk_widget_get_first_child(box)), text);
    ex_label_set_text(GTK_LABEL(gtk_widget_get_last_child(box)),
                      mission ? self->note(campaign, mission) : _("Cannot be read"));
    ex_widget_set_accessible_name(GTK_WIDGET(get_row(self, index)), label);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Choice *self = (Choice *)panel;
    GtkListBox *list = GTK_LIST_BOX(panel->widget);
    GPtrArray *chapters = panel->editor->campaign->manifest->chapters;

    if (!(changes & EX_CHANGED_CONTENT))
        return;
    if (self->chosen)
        g_ptr_array_find_with_equal_func(chapters, self->chosen, g_str_equal, &self->index);
    if (chapters->len > 0)
        choose(self, MIN(self->index, chapters->len - 1));
    else
        g_clear_pointer(&self->chosen, g_free);
    for (; self->n_rows < chapters->len; self->n_rows++)
        add_row(self);
    for (; self->n_rows > chapters->len; self->n_rows--)
        gtk_list_box_remove(list, GTK_WIDGET(get_row(self, self->n_rows - 1)));
    for (guint i = 0; i < chapters->len; i++)
        fill_row(self, i);
    gtk_list_box_select_row(list, get_row(self, self->index));
}

static void clear(ExPanel *panel)
{
    g_free(((Choice *)panel)->chosen);
}

GtkWidget *ex_chapter_choice_new(ExEditor *editor, ExChapterNote note)
{
    GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);
    Choice *self = ex_panel_new(sizeof *self, (ExPanel){list, editor, update, clear});
    const char *before_camp = ex_campaign_find_chapter_before(editor->campaign, editor->chapter);

    self->note = note;
    self->chosen = g_strdup(before_camp ? before_camp : editor->chapter);
    gtk_widget_add_css_class(list, "navigation-sidebar");
    ex_widget_set_accessible_name(list, _("Chapters"));
    g_object_set_data(G_OBJECT(list), CHOICE_KEY, self);
    g_signal_connect_swapped(list, "row-selected", G_CALLBACK(on_row_selected), self);
    return ex_panel_start(&self->panel);
}
