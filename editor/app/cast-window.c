#include "app/cast-window.h"

#include "app/new-member-dialog.h"
#include "app/side-window.h"
#include "document/cast.h"
#include "document/own-types.h"
#include "document/subject.h"
#include "modes/characters.h"
#include "modes/choice.h"
#include "modes/requests.h"
#include "panels/form.h"
#include "panels/panel.h"
#include "panels/portraits.h"
#include "panels/roster.h"

enum {
    WIDTH = 880,
    HEIGHT = 580,
    LIST_WIDTH = 240
};

#define WINDOW_KEY "ex-cast-window"
#define MEMBER (&ex_cast_member_record)

typedef struct {
    ExPanel panel;
    GtkWindow *window;
    GPtrArray *ids;
    char *current;
    ExRoster *roster;
    ExForm *form;
    ExPortraits *portraits;
    GtkLabel *title, *whereabouts;
    GtkWidget *page, *welcome, *add, *place, *show, *rename, *delete;
} CastWindow;

static const ExCastMember *find_member(const CastWindow *self, const char *id)
{
    return ex_campaign_find(self->panel.editor->campaign, MEMBER, id, NULL);
}

static const ExPlacement *find_player(const CastWindow *self)
{
    const ExMission *mission = ex_editor_get_mission(self->panel.editor);

    return mission ? ex_cast_find_player(mission, self->current) : NULL;
}

static void show_member(CastWindow *self)
{
    ExEditor *editor = self->panel.editor;
    const ExCastMember *member = find_member(self, self->current);

    gtk_widget_set_visible(self->page, member != NULL);
    gtk_widget_set_visible(self->welcome, member == NULL);
    gtk_widget_set_sensitive(self->add, !editor->play);
    ex_portraits_show(self->portraits, self->current);
    if (!member)
        return;

    const ExPlacement *player = find_player(self);
    g_autofree char *whereabouts =
        player
            ? g_strdup_printf(_("Played in this chapter by character %d, at %d, %d"), player->id, player->x,
                              player->y)
            : g_strdup(member->character_type ? _("Not on this chapter’s map") : _("A voice off the stage"));
    ex_label_set_text(self->title, ex_type_get_label(&member->type));
    ex_label_set_text(self->whereabouts, editor->play ? _("Stop playing to make changes") : whereabouts);
    ex_form_show(self->form, MEMBER, member, "name character_type color carries_over");
    gtk_widget_set_visible(self->place, member->character_type && !player);
    gtk_widget_set_visible(self->show, player != NULL);
    gtk_widget_set_sensitive(self->place, !editor->play && editor->terrain);

    GtkWidget *const editing[] = {ex_form_get_widget(self->form), self->show, self->rename, self->delete};
    for (size_t i = 0; i < G_N_ELEMENTS(editing); i++)
        gtk_widget_set_sensitive(editing[i], !editor->play);
    gtk_widget_set_visible(self->delete,
                           ex_type_get_origin(editor->campaign, MEMBER, member->id) == EX_ORIGIN_OWN);
}

static void pick(CastWindow *self, const char *id)
{
    char *copy = g_strdup(id);

    g_free(self->current);
    self->current = copy;
    show_member(self);
    ex_roster_refresh(self->roster);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    CastWindow *self = (CastWindow *)panel;

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_TYPES | EX_CHANGED_CHAPTER | EX_CHANGED_PLAYING)))
        return;

    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(panel->editor->campaign, MEMBER);
    g_ptr_array_set_size(self->ids, 0);
    for (guint i = 0; i < ids->len; i++)
        g_ptr_array_add(self->ids, g_strdup(g_ptr_array_index(ids, i)));
    pick(self, find_member(self, self->current) || ids->len == 0 ? self->current : g_ptr_array_index(ids, 0));
}

static guint count_members(ExEditor *editor, gpointer data)
{
    return ((const CastWindow *)data)->ids->len;
}

static void fill_member(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const CastWindow *self = data;
    const ExCastMember *member = find_member(self, g_ptr_array_index(self->ids, index));

    if (!member) {
        row->title = g_strdup(g_ptr_array_index(self->ids, index));
        return;
    }

    const ExType *type =
        ex_campaign_find(editor->campaign, &ex_character_type_record, member->character_type, NULL);
    row->title = g_strdup(ex_type_get_label(&member->type));
    row->detail = g_strjoin(" · ", type ? ex_type_get_label(type) : _("Voice"),
                            member->carries_over ? _("carries over") : NULL, NULL);
    row->words = g_strdup(member->id);
    row->color = member->color << 8 | UINT8_MAX;
    if (ex_cast_member_get_portrait(editor->campaign, member, NULL) || type) {
        row->record = MEMBER;
        row->type = member->id;
    }
}

static bool is_current(ExEditor *editor, guint index, gpointer data)
{
    const CastWindow *self = data;

    return g_strcmp0(g_ptr_array_index(self->ids, index), self->current) == 0;
}

static void select_member(ExEditor *editor, const guint *indexes, guint count, gpointer data)
{
    CastWindow *self = data;

    ex_form_commit_typing(self->window);
    pick(self, g_ptr_array_index(self->ids, *indexes));
}

static const ExRosterClass roster_class = {
    N_("Members of the Cast"), N_("Search the Cast"),     N_("Nobody yet"),        .count = count_members,
    .fill = fill_member,       .is_selected = is_current, .select = select_member,
};

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    const CastWindow *self = data;
    ExEditor *editor = self->panel.editor;
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autofree char *id = g_strdup(self->current);
    g_autoptr(GError) error = NULL;

    if (!editor->view || editor->play)
        return;
    ex_editor_settle(editor);
    ex_document_begin_merging(editor->document, label, ex_hash_text(burst, id));
    ex_document_finish(editor->document,
                       ex_edit_set_type(editor->document, MEMBER, id, field->key, value, &error));
    ex_editor_report(editor, error);
}

static void add_member(CastWindow *self)
{
    if (!self->panel.editor->play)
        ex_new_member_dialog_start(self->window, self->panel.editor);
}

static void place_member(CastWindow *self)
{
    ex_characters_take_member(self->panel.editor, self->current);
    gtk_window_close(self->window);
}

static void show_player(CastWindow *self)
{
    g_autofree char *address = ex_address_of_placement(self->panel.editor->chapter, find_player(self)->id);

    ex_editor_reveal(self->panel.editor, address);
}

static void ask_about(const CastWindow *self, void (*request)(ExEditor *editor, const char *address))
{
    g_autofree char *address = ex_address_of_any_type(MEMBER, self->current);

    ex_form_commit_typing(self->window);
    request(self->panel.editor, address);
}

static void rename_member(CastWindow *self)
{
    ask_about(self, ex_editor_rename);
}

static void find_usages(CastWindow *self)
{
    ask_about(self, ex_editor_find_usages);
}

static void delete_member(CastWindow *self)
{
    ask_about(self, ex_editor_delete);
}

static void on_renamed(GObject *widget, const char *from, const char *to)
{
    const ExRecord *record = NULL;
    g_autofree char *id = ex_address_get_type(to, &record);

    if (record == MEMBER)
        pick(g_object_get_data(widget, WINDOW_KEY), id);
}

static GtkWidget *add_button(CastWindow *self, GtkWidget *box, const char *label, void (*step)(CastWindow *))
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", label, "use-underline", TRUE, "valign",
                                     GTK_ALIGN_CENTER, NULL);

    g_signal_connect_swapped(button, "clicked", G_CALLBACK(step), self);
    gtk_box_append(GTK_BOX(box), button);
    return button;
}

static GtkLabel *add_line(GtkWidget *box, const char *style)
{
    GtkLabel *label =
        g_object_new(GTK_TYPE_LABEL, "xalign", 0.0F, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

    gtk_widget_add_css_class(GTK_WIDGET(label), style);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(label));
    return label;
}

static GtkWidget *make_page(CastWindow *self)
{
    GtkBox *column = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
    GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    GtkWidget *stage = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);

    self->title = add_line(heading, "title-4");
    self->delete = add_button(self, heading, _("De_lete"), delete_member);
    self->rename = add_button(self, heading, _("_Rename…"), rename_member);
    add_button(self, heading, _("Find _Usages"), find_usages);
    self->whereabouts = add_line(stage, "dim-label");
    self->place = add_button(self, stage, _("_Place on the Map"), place_member);
    self->show = add_button(self, stage, _("_Show on the Map"), show_player);
    self->form = ex_form_new(self->panel.editor->campaign, on_edited, self);
    self->portraits = ex_portraits_new(self->panel.editor);
    gtk_widget_add_css_class(GTK_WIDGET(column), "section");
    /* The buttons of a section's first box are those of a sidebar's heading. */
    gtk_box_append(column, g_object_new(ADW_TYPE_BIN, "child", heading, NULL));
    gtk_box_append(column, ex_form_get_widget(self->form));
    gtk_box_append(column, stage);
    gtk_box_append(column, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
    gtk_box_append(column, ex_portraits_get_widget(self->portraits));
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", column, "hscrollbar-policy", GTK_POLICY_NEVER,
                        "hexpand", TRUE, NULL);
}

static void clear(ExPanel *panel)
{
    g_ptr_array_unref(((CastWindow *)panel)->ids);
    g_free(((CastWindow *)panel)->current);
}

static CastWindow *cast_window_new(GtkWindow *main_window, ExEditor *editor)
{
    GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    GtkWidget *list = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                                   "width-request", LIST_WIDTH, "hexpand", FALSE, NULL);
    CastWindow *self = ex_panel_new(sizeof *self, (ExPanel){whole, editor, update, clear});

    self->ids = g_ptr_array_new_with_free_func(g_free);
    self->roster = ex_roster_new(editor, &roster_class, self);
    self->page = make_page(self);
    self->welcome = g_object_new(
        ADW_TYPE_STATUS_PAGE, "icon-name", "ex-characters-symbolic", "title", _("No Cast Yet"), "description",
        _("The cast are those who speak, or are the same in every chapter. Add a member to begin."),
        "hexpand", TRUE, NULL);
    gtk_widget_add_css_class(list, "section");
    gtk_box_append(GTK_BOX(list), ex_roster_get_widget(self->roster));
    self->add = add_button(self, list, _("_Add Member…"), add_member);
    gtk_widget_set_tooltip_text(self->add, _("Add a character or a voice (Ctrl+N)"));
    gtk_box_append(GTK_BOX(list),
                   g_object_new(GTK_TYPE_LABEL, "label",
                                _("Or select a named character on the map, and press Add to Cast."), "wrap",
                                TRUE, "max-width-chars", 10, "justify", GTK_JUSTIFY_CENTER, "css-classes",
                                (const char *[]){"caption", "dim-label", NULL}, NULL));
    gtk_box_append(GTK_BOX(whole), list);
    gtk_box_append(GTK_BOX(whole), gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    gtk_box_append(GTK_BOX(whole), self->page);
    gtk_box_append(GTK_BOX(whole), self->welcome);
    g_object_set_data(G_OBJECT(whole), WINDOW_KEY, self);
    g_signal_connect_object(editor, "renamed", G_CALLBACK(on_renamed), whole, G_CONNECT_SWAPPED);
    self->window = ex_side_window_new(main_window, editor, _("Cast"), ex_panel_start(&self->panel));
    gtk_window_set_default_size(self->window, WIDTH, HEIGHT);
    ex_side_window_bind(self->add, "<Control>n");
    ex_side_window_bind(self->rename, "F2");
    ex_side_window_register(self->window, editor, WINDOW_KEY, self);
    return self;
}

void ex_cast_window_present(GtkWindow *main_window, ExEditor *editor, const char *member)
{
    CastWindow *self = g_object_get_data(G_OBJECT(editor), WINDOW_KEY);

    if (!self)
        self = cast_window_new(main_window, editor);
    if (find_member(self, member))
        pick(self, member);
    gtk_window_present(self->window);
}
