#include "panels/briefing-form.h"

#include "base/hash.h"
#include "content/objective.h"
#include "document/briefing.h"
#include "front/theme.h"
#include "panels/fields.h"
#include "panels/panel.h"
#include "panels/prose-field.h"
#include "player/parts.h"

#define PAGE_KEY "ex-page"
#define DEED_KEY "ex-deed"

enum {
    SHORT_PROSE = 3,
    LONG_PROSE = 6,
    N_LISTS = 2
};

/* Each item has a heading of one line, and a body. The names have a place for its number. */
typedef struct {
    const char *key, *title, *add;
    const char *heading_key, *heading_name, *heading_hint;
    const char *body_key, *body_name;
    ExBriefingPage page;
} List;

static const List lists[N_LISTS] = {
    {"passages", N_("Passages"), N_("Add a Passage"), "reference", N_("Reference %u"),
     N_("Such as “Exodus 15:27”"), "text", N_("Passage %u"), EX_PAGE_PASSAGES},
    {"questions", N_("Questions and Answers"), N_("Add a Question"), "question", N_("Question %u"),
     N_("What might a player wonder?"), "answer", N_("Answer %u"), EX_PAGE_QUESTIONS},
};

typedef struct {
    ExPanel panel;
    ExBriefingView *preview;
    uint64_t shape; /* a hash of the chapter and its objectives' ids */
    GtkWidget *items[N_LISTS];
    guint n_items[N_LISTS];
    GtkWidget *adders[N_LISTS];
} Form;

/* What a button does to a list. */
typedef struct {
    Form *form;
    int list;
    guint index;
    int step; /* by which it moves the item; 0 removes it */
} Deed;

static void follow_focus(const Form *self)
{
    GtkWidget *section = gtk_widget_get_focus_child(self->panel.widget);
    const int page = section ? GPOINTER_TO_INT(g_object_get_data(G_OBJECT(section), PAGE_KEY)) : 0;

    if (page > 0)
        ex_briefing_view_turn_to(self->preview, (ExBriefingPage)(page - 1));
}

static void on_enter(GtkEventController *focus, ExBriefingView *preview)
{
    const int page =
        GPOINTER_TO_INT(g_object_get_data(G_OBJECT(gtk_event_controller_get_widget(focus)), PAGE_KEY));

    ex_briefing_view_turn_to(preview, (ExBriefingPage)(page - 1));
}

static GtkWidget *add_section(const Form *self, const char *title, ExBriefingPage page)
{
    GtkWidget *section = ex_panel_make_section(title, NULL);
    GtkEventController *focus = gtk_event_controller_focus_new();

    g_object_set_data(G_OBJECT(section), PAGE_KEY, GINT_TO_POINTER(page + 1));
    g_signal_connect_object(focus, "enter", G_CALLBACK(on_enter), self->preview, 0);
    gtk_widget_add_controller(section, focus);
    gtk_box_append(GTK_BOX(self->panel.widget), section);
    return section;
}

static GtkWidget *add_field(const Form *self, GtkWidget *box, const char *address, const char *key,
                            const char *name, int lines)
{
    GtkWidget *field = ex_prose_field_new(self->panel.editor, address, key, name, lines);

    gtk_box_append(GTK_BOX(box), field);
    return field;
}

static GtkWidget *get_item(const Form *self, int list, guint index)
{
    GtkWidget *item = gtk_widget_get_first_child(self->items[list]);

    for (; item && index > 0; index--)
        item = gtk_widget_get_next_sibling(item);
    return item;
}

static void focus_item(const Form *self, int list, guint index)
{
    GtkWidget *item = get_item(self, list, index);

    gtk_widget_grab_focus(gtk_widget_get_first_child(gtk_widget_get_first_child(item)));
    ex_panel_scroll_to(item);
}

static void on_add(GtkWidget *button)
{
    const Deed *deed = g_object_get_data(G_OBJECT(button), DEED_KEY);
    ExEditor *editor = deed->form->panel.editor;
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    if (ex_edit_add_briefing_item(editor->document, editor->chapter, lists[deed->list].key, &error))
        focus_item(deed->form, deed->list, deed->form->n_items[deed->list] - 1);
    ex_editor_report(editor, error);
}

static void on_change(GtkWidget *button)
{
    /* The button may go with its item. */
    const Deed deed = *(Deed *)g_object_get_data(G_OBJECT(button), DEED_KEY);
    ExEditor *editor = deed.form->panel.editor;
    g_autofree char *address = ex_address_of_briefing_item(editor->chapter, lists[deed.list].key, deed.index);
    const guint to = (guint)((int)deed.index + deed.step);
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    if (deed.step == 0)
        ex_document_remove(editor->document, address, &error);
    else if (ex_document_move(editor->document, address, to, &error))
        focus_item(deed.form, deed.list, to);
    ex_editor_report(editor, error);
}

static GtkWidget *add_button(GtkWidget *box, GtkWidget *button, void (*clicked)(GtkWidget *), Deed deed)
{
    g_object_set_data_full(G_OBJECT(button), DEED_KEY, g_memdup2(&deed, sizeof deed), g_free);
    g_signal_connect(button, "clicked", G_CALLBACK(clicked), NULL);
    gtk_box_append(GTK_BOX(box), button);
    return button;
}

static void add_item(Form *self, int list, guint index)
{
    static const struct {
        const char *icon, *label;
        int step;
    } buttons[] = {{"go-up-symbolic", N_("Move Up: %s"), -1},
                   {"go-down-symbolic", N_("Move Down: %s"), 1},
                   {"user-trash-symbolic", N_("Remove: %s"), 0}};
    const List *kind = &lists[list];
    g_autofree char *address = ex_address_of_briefing_item(self->panel.editor->chapter, kind->key, index);
    g_autofree char *heading = g_strdup_printf(_(kind->heading_name), index + 1);
    g_autofree char *body = g_strdup_printf(_(kind->body_name), index + 1);
    GtkWidget *item = ex_part_add_box(self->items[list], GTK_ORIENTATION_VERTICAL, 4, NULL);
    GtkWidget *row = ex_part_add_box(item, GTK_ORIENTATION_HORIZONTAL, 2, NULL);

    gtk_entry_set_placeholder_text(GTK_ENTRY(add_field(self, row, address, kind->heading_key, heading, 1)),
                                   _(kind->heading_hint));
    add_field(self, item, address, kind->body_key, body, SHORT_PROSE);
    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
        g_autofree char *label =
            g_strdup_printf(_(buttons[i].label), kind->page == EX_PAGE_PASSAGES ? body : heading);
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", buttons[i].icon, "has-frame", FALSE,
                                         "sensitive", index > 0 || buttons[i].step >= 0, NULL);

        ex_widget_set_label(add_button(row, button, on_change, (Deed){self, list, index, buttons[i].step}),
                            label);
    }
}

/* An item's fields follow a position in the list, so only the last ones ever come or go. */
static void fit_list(Form *self, int list, guint count)
{
    for (; self->n_items[list] < count; self->n_items[list]++)
        add_item(self, list, self->n_items[list]);
    for (; self->n_items[list] > count; self->n_items[list]--) {
        GtkWidget *last = gtk_widget_get_last_child(self->items[list]);

        if (gtk_widget_get_focus_child(self->items[list]) == last)
            gtk_widget_grab_focus(self->adders[list]);
        gtk_box_remove(GTK_BOX(self->items[list]), last);
    }
    for (GtkWidget *item = gtk_widget_get_first_child(self->items[list]); item;
         item = gtk_widget_get_next_sibling(item)) {
        GtkWidget *down =
            gtk_widget_get_prev_sibling(gtk_widget_get_last_child(gtk_widget_get_first_child(item)));

        gtk_widget_set_sensitive(down, gtk_widget_get_next_sibling(item) != NULL);
    }
}

static void add_list(Form *self, int list)
{
    GtkWidget *section = add_section(self, _(lists[list].title), lists[list].page);

    self->items[list] = ex_part_add_box(section, GTK_ORIENTATION_VERTICAL, 12, NULL);
    self->n_items[list] = 0;
    self->adders[list] = add_button(
        section, g_object_new(GTK_TYPE_BUTTON, "label", _(lists[list].add), "halign", GTK_ALIGN_START, NULL),
        on_add, (Deed){self, list});
}

static void add_setting(const Form *self, const char *mission, const char *briefing)
{
    ExEditor *editor = self->panel.editor;
    GtkWidget *section = add_section(self, _("Mission"), EX_PAGE_SITUATION);
    GtkWidget *picture = ex_fields_new(editor, EX_OF_MISSION, "briefing", "picture", EX_FORM_NARROW);
    g_autoptr(GtkSizeGroup) labels = gtk_size_group_new(GTK_SIZE_GROUP_HORIZONTAL);
    const char *const fields[][3] = {
        {mission, "title", _("Name")}, {briefing, "time", _("Time")}, {briefing, "place", _("Place")}};

    for (size_t i = 0; i < G_N_ELEMENTS(fields); i++)
        gtk_box_append(GTK_BOX(section),
                       ex_panel_make_row(
                           fields[i][2],
                           ex_prose_field_new(editor, fields[i][0], fields[i][1], fields[i][2], 1), labels));
    ex_panel_align_labels(adw_bin_get_child(ADW_BIN(picture)), labels);
    gtk_box_append(GTK_BOX(section), picture);
}

static void add_objectives(const Form *self, const ExMission *mission, const char *mission_address)
{
    GtkWidget *section = add_section(self, _("Objectives"), EX_PAGE_OBJECTIVES);

    for (guint i = 0; i < mission->objectives->len; i++) {
        const ExObjective *objective = g_ptr_array_index(mission->objectives, i);
        g_autofree char *address = g_strconcat(mission_address, "/objectives/", objective->id, NULL);
        g_autofree char *name = g_strdup_printf(_("Objective %u"), i + 1);
        GtkWidget *row = ex_part_add_box(section, GTK_ORIENTATION_HORIZONTAL, 8, NULL);

        gtk_entry_set_placeholder_text(GTK_ENTRY(add_field(self, row, address, "text", name, 1)),
                                       objective->id);
        if (objective->hidden)
            gtk_label_set_ellipsize(ex_part_add_line(row, _("Hidden"), "dim-label"), PANGO_ELLIPSIZE_NONE);
    }
    ex_part_add_prose(section, _("Objectives are added in the Goals mode."), "dim-label");
}

static void build(Form *self, const ExMission *mission)
{
    g_autofree char *address = ex_address_of_mission(self->panel.editor->chapter);
    g_autofree char *briefing = g_strconcat(address, "/briefing", NULL);

    add_setting(self, address, briefing);
    add_field(self, add_section(self, _("Situation"), EX_PAGE_SITUATION), briefing, "situation",
              _("The situation"), LONG_PROSE);
    add_objectives(self, mission, address);
    for (int list = 0; list < N_LISTS; list++)
        add_list(self, list);
    add_field(self, add_section(self, _("History"), EX_PAGE_HISTORY), briefing, "history", _("The history"),
              LONG_PROSE);
}

static void update(ExPanel *panel, ExEditorChanges changes)
{
    Form *self = (Form *)panel;

    gtk_widget_set_sensitive(panel->widget, !panel->editor->play);
    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_CHAPTER)))
        return;

    const ExMission *mission = ex_editor_get_mission(panel->editor);
    uint64_t shape = ex_hash_text(1, mission ? panel->editor->chapter : NULL);
    for (guint i = 0; mission && i < mission->objectives->len; i++) {
        const ExObjective *objective = g_ptr_array_index(mission->objectives, i);

        shape = ex_hash_text(shape + objective->hidden, objective->id);
    }
    if (shape != self->shape) {
        ex_widget_remove_children(panel->widget);
        if (mission)
            build(self, mission);
        else
            ex_part_add_prose(panel->widget, _("Open a mission to write its briefing."), "section");
    }
    self->shape = shape;
    gtk_widget_set_visible(GTK_WIDGET(self->preview), mission != NULL);
    if (!mission)
        return;
    fit_list(self, 0, mission->briefing.passages->len);
    fit_list(self, 1, mission->briefing.questions->len);
    ex_theme_apply(gtk_widget_get_parent(GTK_WIDGET(self->preview)),
                   &panel->editor->campaign->manifest->front.theme);
    ex_briefing_view_show(self->preview, panel->editor->campaign, mission, NULL);
    follow_focus(self);
}

static void clear(ExPanel *panel)
{
    g_object_unref(((Form *)panel)->preview);
}

GtkWidget *ex_briefing_form_new(ExEditor *editor, ExBriefingView *preview)
{
    Form *self = ex_panel_new(sizeof *self,
                              (ExPanel){gtk_box_new(GTK_ORIENTATION_VERTICAL, 4), editor, update, clear});

    self->preview = g_object_ref(preview);
    return ex_panel_start(&self->panel);
}
