/* The campaign's teams, and the fields of one of them. */
#include "document/own-types.h"
#include "document/subject.h"
#include "modes/requests.h"
#include "panels/settings.h"

#define ID_KEY "ex-id"

enum {
    SWATCH_PIXELS = 14,
    LIST_WIDTH = 170
};

typedef struct {
    ExPanel panel;
    GtkListBox *list;
    ExForm *form;
    GtkButton *drop;
    GtkLabel *origin;
    char *chosen;
    uint64_t shown;
} Teams;

static void draw_swatch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
    const guint color = GPOINTER_TO_UINT(data);

    cairo_arc(cr, width / 2.0, height / 2.0, SWATCH_PIXELS / 2.0 - 0.5, 0, 2 * G_PI);
    cairo_set_source_rgb(cr, (color >> 16) / 255.0, (color >> 8 & 0xff) / 255.0, (color & 0xff) / 255.0);
    cairo_fill_preserve(cr);
    cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.6);
    cairo_set_line_width(cr, 1);
    cairo_stroke(cr);
}

GtkWidget *ex_team_make_badge(const ExTeam *team)
{
    GtkBox *badge = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);
    GtkWidget *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH_PIXELS, "content-height",
                                     SWATCH_PIXELS, NULL);

    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, GUINT_TO_POINTER(team->color),
                                   NULL);
    gtk_box_append(badge, swatch);
    gtk_box_append(badge, g_object_new(GTK_TYPE_LABEL, "label", ex_type_get_label(&team->type), "ellipsize",
                                       PANGO_ELLIPSIZE_END, NULL));
    return GTK_WIDGET(badge);
}

static const ExTeam *find_team(const Teams *self, const char *id)
{
    return ex_campaign_find(self->panel.editor->campaign, &ex_team_record, id, NULL);
}

static void show_chosen(Teams *self)
{
    static const char *const origins[] = {
        [EX_ORIGIN_NONE] = N_("Add a team first."),
        [EX_ORIGIN_STOCK] = N_("A stock team. Changes are kept in this campaign."),
        [EX_ORIGIN_CHANGED] = N_("Changed in this campaign."),
        [EX_ORIGIN_OWN] = N_("This campaign’s own."),
    };
    const ExTeam *team = find_team(self, self->chosen);
    const ExTypeOrigin origin =
        ex_type_get_origin(self->panel.editor->campaign, &ex_team_record, self->chosen);

    ex_label_set_text(self->origin, _(origins[origin]));
    gtk_button_set_label(self->drop, origin == EX_ORIGIN_OWN ? _("Delete Team") : _("Revert to Stock"));
    gtk_widget_set_visible(GTK_WIDGET(self->drop), origin >= EX_ORIGIN_CHANGED);
    gtk_widget_set_visible(ex_form_get_widget(self->form), team != NULL);
    if (team)
        ex_form_show(self->form, &ex_team_record, team, NULL);
}

static void choose(Teams *self, const char *id)
{
    char *copy = g_strdup(id);

    g_free(self->chosen);
    self->chosen = copy;
}

static void fill_list(Teams *self, const GPtrArray *ids)
{
    ex_widget_remove_children(GTK_WIDGET(self->list));
    for (guint i = 0; i < ids->len; i++) {
        const ExTeam *team = find_team(self, g_ptr_array_index(ids, i));
        GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", ex_team_make_badge(team), NULL);

        g_object_set_data_full(G_OBJECT(row), ID_KEY, g_strdup(team->id), g_free);
        ex_widget_set_accessible_name(row, ex_type_get_label(&team->type));
        gtk_list_box_append(self->list, row);
    }
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Teams *self = (Teams *)panel;

    if (!(changes & EX_CHANGED_CONTENT))
        return;

    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(panel->editor->campaign, &ex_team_record);
    uint64_t hash = 1;
    guint index = 0;
    for (guint i = 0; i < ids->len; i++)
        hash = ex_record_hash(&ex_team_record, find_team(self, g_ptr_array_index(ids, i)), hash);
    if (hash != self->shown)
        fill_list(self, ids);
    self->shown = hash;
    if (!self->chosen || !g_ptr_array_find_with_equal_func(ids, self->chosen, g_str_equal, &index))
        choose(self, ids->len > 0 ? g_ptr_array_index(ids, 0) : NULL);
    gtk_list_box_select_row(self->list, gtk_list_box_get_row_at_index(self->list, (int)index));
    show_chosen(self);
}

static void on_row_selected(Teams *self, GtkListBoxRow *row)
{
    if (!row || self->panel.updating || !gtk_widget_get_mapped(GTK_WIDGET(row)))
        return;
    choose(self, g_object_get_data(G_OBJECT(row), ID_KEY));
    show_chosen(self);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    const Teams *self = data;
    ExEditor *editor = self->panel.editor;
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    ex_document_begin_merging(editor->document, label, ex_hash_text(burst, self->chosen));
    ex_document_finish(editor->document, ex_edit_set_type(editor->document, &ex_team_record, self->chosen,
                                                          field->key, value, &error));
    ex_editor_report(editor, error);
}

/* A new team has a colour and a bit of its own, and so starts as everyone's enemy. */
static void on_add_clicked(Teams *self)
{
    static const uint32_t colors[] = {0x2ec27e, 0xff7800, 0x35c4d8, 0xdc8add, 0x986a44, 0xf6f5f4};
    ExEditor *editor = self->panel.editor;
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(editor->campaign, &ex_team_record);
    ExTeam *team = ex_record_new(&ex_team_record);
    g_autoptr(GError) error = NULL;
    guint taken = 0;

    for (guint i = 0; i < ids->len; i++)
        taken |= find_team(self, g_ptr_array_index(ids, i))->affiliation;
    team->name = g_strdup_printf(_("Team %u"), ids->len + 1);
    team->color = colors[ids->len % G_N_ELEMENTS(colors)];
    team->affiliation = (uint8_t)(~taken & (taken + 1));
    ex_document_begin(editor->document, _("Add Team"));

    g_autofree char *id = ex_edit_add_type(editor->document, &ex_team_record, team, &error);
    if (id)
        choose(self, id);
    ex_document_finish(editor->document, id != NULL);
    ex_record_free(&ex_team_record, team);
    ex_editor_report(editor, error);
}

static void on_drop_clicked(Teams *self)
{
    ExEditor *editor = self->panel.editor;
    g_autofree char *id = g_strdup(self->chosen);
    g_autofree char *address = ex_address_of_any_type(&ex_team_record, id);
    g_autoptr(GError) error = NULL;

    if (ex_type_get_origin(editor->campaign, &ex_team_record, id) == EX_ORIGIN_CHANGED)
        ex_edit_revert_type(editor->document, &ex_team_record, id, &error);
    else
        ex_editor_delete(editor, address);
    ex_editor_report(editor, error);
}

static void clear(ExPanel *panel)
{
    g_free(((Teams *)panel)->chosen);
}

static GtkWidget *make_list(Teams *self)
{
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                  "width-request", LIST_WIDTH, NULL);
    GtkWidget *add = gtk_button_new_with_mnemonic(_("_Add Team"));

    self->list = GTK_LIST_BOX(gtk_list_box_new());
    gtk_widget_add_css_class(GTK_WIDGET(self->list), "navigation-sidebar");
    ex_widget_set_accessible_name(GTK_WIDGET(self->list), _("Teams"));
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_row_selected), self);
    g_signal_connect_swapped(add, "clicked", G_CALLBACK(on_add_clicked), self);
    gtk_box_append(column, GTK_WIDGET(self->list));
    gtk_box_append(column, add);
    return GTK_WIDGET(column);
}

static GtkWidget *make_teams(ExEditor *editor)
{
    Teams *self = ex_panel_new(sizeof *self,
                               (ExPanel){gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 18), editor, update, clear});
    GtkBox *details = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, NULL);
    GtkBox *foot = g_object_new(GTK_TYPE_BOX, "spacing", 6, NULL);

    self->form = ex_form_new(editor->campaign, on_edited, self);
    self->origin = GTK_LABEL(ex_settings_make_note(NULL));
    self->drop = GTK_BUTTON(gtk_button_new());
    g_signal_connect_swapped(self->drop, "clicked", G_CALLBACK(on_drop_clicked), self);
    gtk_box_append(foot, GTK_WIDGET(self->origin));
    gtk_box_append(foot, GTK_WIDGET(self->drop));
    gtk_box_append(details, ex_form_get_widget(self->form));
    gtk_box_append(details, GTK_WIDGET(foot));
    gtk_box_append(GTK_BOX(self->panel.widget), make_list(self));
    gtk_box_append(GTK_BOX(self->panel.widget), GTK_WIDGET(details));
    return ex_panel_start(&self->panel);
}

GtkWidget *ex_team_settings_new(ExEditor *editor)
{
    GtkWidget *page = adw_preferences_page_new();

    gtk_box_append(ex_settings_add_card(page, _("Teams"), NULL), make_teams(editor));
    gtk_box_append(ex_settings_add_card(page, _("Who Fights Whom"),
                                        _("In this mission. Click a cell to overrule the affiliations; it "
                                          "then has a star. A third click gives it back to them.")),
                   ex_relations_new(editor));
    return page;
}
