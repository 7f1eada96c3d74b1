/* From a thing on the map to its triggers: those that mention it, and new ones. */
#include "document/block-mentions.h"
#include "document/names.h"
#include "modes/choice.h"
#include "modes/pointed.h"
#include "modes/selection.h"
#include "panels/panel.h"
#include "panels/roster.h"
#include "panels/triggers.h"

#define ADDRESS_KEY "ex-address"

enum {
    MOST_LINKS = 6,
    STARTERS_HEIGHT = 260
};

typedef struct {
    ExPanel panel;
    GtkWidget *links[MOST_LINKS];
    GtkWidget *rest;
} Links;

static ExOperand *find_subject(ExEditor *editor)
{
    ExLocation at;

    if (!editor->terrain || editor->current->mode == &ex_triggers_mode)
        return NULL;
    if (editor->selection->len > 0)
        return ex_operand_new_placement(ex_selection_get_only(editor));
    if (editor->current->mode == &ex_regions_mode)
        return ex_operand_new("region", ex_value_new_int(editor->region), NULL);
    if (!ex_editor_locate_chosen(editor, &at) || !ex_operand_find_source_for(at.record))
        return NULL;

    g_autofree char *id = ex_names_dup_id(at.record, at.data);
    return id ? ex_operand_new_name(at.record, id) : NULL;
}

/* The indexes of the triggers, or NULL. */
static GArray *list_mentioning(ExEditor *editor)
{
    const ExMission *mission = ex_editor_get_mission(editor);
    g_autoptr(ExOperand) thing = mission && mission->triggers->len > 0 ? find_subject(editor) : NULL;

    return thing ? ex_mission_list_mentioning(editor->campaign, mission, thing) : NULL;
}

static void update_links(ExPanel *panel, ExEditorChanges changes)
{
    const Links *self = (Links *)panel;
    ExEditor *editor = panel->editor;

    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_TOOL | EX_CHANGED_OPTIONS)))
        return;

    const ExMission *mission = ex_editor_get_mission(editor);
    g_autoptr(GArray) found = list_mentioning(editor);
    gtk_widget_set_visible(panel->widget, found && found->len > 0);
    if (!found)
        return;
    gtk_widget_set_visible(self->rest, found->len > MOST_LINKS);
    for (guint i = 0; i < MOST_LINKS; i++) {
        const ExTrigger *trigger =
            i < found->len ? mission->triggers->pdata[g_array_index(found, guint, i)] : NULL;

        gtk_widget_set_visible(self->links[i], trigger != NULL);
        if (!trigger)
            continue;
        ex_label_set_text(GTK_LABEL(gtk_button_get_child(GTK_BUTTON(self->links[i]))),
                          ex_trigger_get_title(trigger));
        ex_widget_set_accessible_name(self->links[i], ex_trigger_get_title(trigger));
        g_object_set_data_full(G_OBJECT(self->links[i]), ADDRESS_KEY,
                               ex_address_of_trigger(editor->chapter, trigger->id), g_free);
    }
}

static void on_link_clicked(GObject *link, ExEditor *editor)
{
    const char *address = g_object_get_data(link, ADDRESS_KEY);
    g_autoptr(ExOperand) thing = find_subject(editor);

    if (address) {
        ex_editor_reveal(editor, address);
        return;
    }
    ex_editor_set_mode(editor, &ex_triggers_mode);
    ex_triggers_narrow(editor, thing);
}

static GtkWidget *add_link(const Links *self, const char *text)
{
    GtkWidget *link = g_object_new(
        GTK_TYPE_BUTTON, "child",
        g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize", PANGO_ELLIPSIZE_END, NULL),
        NULL);

    gtk_widget_set_css_classes(link, (const char *[]){"flat", "trigger-link", NULL});
    g_signal_connect(link, "clicked", G_CALLBACK(on_link_clicked), self->panel.editor);
    gtk_box_append(GTK_BOX(self->panel.widget), link);
    return link;
}

GtkWidget *ex_trigger_links_new(ExEditor *editor)
{
    Links *self =
        ex_panel_new(sizeof *self, (ExPanel){ex_panel_make_section(_("Mentioned in Triggers"), NULL), editor,
                                             update_links});

    gtk_box_set_spacing(GTK_BOX(self->panel.widget), 0);
    for (guint i = 0; i < MOST_LINKS; i++)
        self->links[i] = add_link(self, NULL);
    self->rest = add_link(self, _("Show Them All"));
    ex_widget_set_accessible_name(self->rest, _("Show Them All"));
    return ex_panel_start(&self->panel);
}

static void update_tally(ExPanel *panel, ExEditorChanges changes)
{
    if (!(changes & (EX_CHANGED_CONTENT | EX_CHANGED_SELECTION | EX_CHANGED_TOOL)))
        return;

    g_autoptr(GArray) found = panel->editor->selection->len > 0 ? list_mentioning(panel->editor) : NULL;
    const guint count = found ? found->len : 0;
    g_autofree char *text = g_strdup_printf(ngettext("In %u trigger", "In %u triggers", count), count);

    gtk_button_set_label(GTK_BUTTON(panel->widget), text);
    gtk_widget_set_visible(panel->widget, count > 0);
}

GtkWidget *ex_trigger_tally_new(ExEditor *editor)
{
    GtkWidget *button = gtk_button_new();

    gtk_widget_set_css_classes(button, (const char *[]){"flat", "trigger-tally", NULL});
    g_signal_connect(button, "clicked", G_CALLBACK(on_link_clicked), editor);
    return ex_panel_start(ex_panel_new(sizeof(ExPanel), (ExPanel){button, editor, update_tally}));
}

typedef struct {
    ExPanel panel;
    GPtrArray *events;
    ExRoster *roster;
    uint64_t thing; /* its hash */
} Starters;

static ExTrigger *make_model(ExEditor *editor, guint index, const Starters *self)
{
    const ExWording wording = ex_editor_get_wording(editor);
    const ExOperand *thing = ex_triggers_get_state(editor)->thing;

    return thing && ex_record_hash(&ex_operand_record, thing, 1) == self->thing
               ? ex_trigger_new_about(&wording, self->events->pdata[index], thing)
               : NULL;
}

static guint count(ExEditor *editor, gpointer data)
{
    return ((const Starters *)data)->events->len;
}

static void fill(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const ExWording wording = ex_editor_get_wording(editor);
    g_autoptr(ExTrigger) model = make_model(editor, index, data);

    row->title = model ? ex_blocks_describe(&wording, EX_FAMILY_WHEN, model->when) : NULL;
}

static void activate(ExEditor *editor, guint index, gpointer data)
{
    g_autoptr(ExTrigger) model = make_model(editor, index, data);

    if (model)
        ex_triggers_add(editor, model);
}

static void update_starters(ExPanel *panel, ExEditorChanges changes)
{
    Starters *self = (Starters *)panel;
    const ExOperand *thing = ex_triggers_get_state(panel->editor)->thing;
    const uint64_t hash = thing ? ex_record_hash(&ex_operand_record, thing, 1) : 0;

    gtk_widget_set_sensitive(panel->widget, ex_editor_is_editable(panel->editor, &ex_triggers_mode));
    if (hash == self->thing)
        return;

    const ExWording wording = ex_editor_get_wording(panel->editor);
    self->thing = hash;
    g_ptr_array_unref(self->events);
    self->events = thing ? ex_events_list_for(&wording, thing) : g_ptr_array_new();
    ex_roster_refresh(self->roster);
}

static void clear_starters(ExPanel *panel)
{
    g_ptr_array_unref(((Starters *)panel)->events);
}

GtkWidget *ex_trigger_starters_new(ExEditor *editor)
{
    static const ExRosterClass class = {N_("Events for a New Trigger"),
                                        NULL,
                                        N_("Click a character, a mark, a pile, a building or a region on the "
                                           "map, to see what can happen to it"),
                                        .count = count,
                                        .fill = fill,
                                        .activate = activate};
    Starters *self = ex_panel_new(sizeof *self, (ExPanel){ex_panel_make_section(_("New Trigger When…"), NULL),
                                                          editor, update_starters, clear_starters});

    self->events = g_ptr_array_new();
    self->roster = ex_roster_new(editor, &class, self);
    gtk_widget_set_size_request(ex_roster_get_widget(self->roster), -1, STARTERS_HEIGHT);
    gtk_box_append(GTK_BOX(self->panel.widget), ex_roster_get_widget(self->roster));
    return ex_panel_start(&self->panel);
}
