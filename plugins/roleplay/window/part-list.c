#include "roleplay/window/part-list.h"

#include "panels/roster.h"
#include "player/parts.h"
#include "roleplay/editing/adventure-edits.h"
#include "roleplay/window/aids.h"
#include "roleplay/window/binder.h"

#define LOCATION (&ex_roleplay_location_record)
#define LIST_KEY "ex-roleplay-part-list"

enum {
    LIST_HEIGHT = 132,
    HOTSPOT_PIXELS = 120,
    USUAL_PRICE = 10
};

struct ExRoleplayPartList {
    GtkWidget *widget;
    ExEditor *editor;
    const ExField *field;
    ExRoleplayPartChosen chosen;
    gpointer data;
    char *location;
    guint index; /* of the chosen item; there may be none */
    ExRosterClass roster_class;
    ExRoster *roster;
    ExForm *form;
    GtkWidget *up, *down, *remove, *links, *dialog, *sequence;
};

static const ExRoleplayLocation *get_location(const ExRoleplayPartList *self)
{
    return ex_campaign_find(self->editor->campaign, LOCATION, self->location, NULL);
}

static GPtrArray *get_items(const ExRoleplayPartList *self, const ExRoleplayLocation *location)
{
    return EX_SLOT(GPtrArray *const, self->field, location);
}

static guint count(ExEditor *editor, gpointer data)
{
    return get_location(data) ? get_items(data, get_location(data))->len : 0;
}

static void *get_item(const ExRoleplayPartList *self, const ExRoleplayLocation *location, guint index)
{
    return location && index < get_items(self, location)->len
               ? g_ptr_array_index(get_items(self, location), index)
               : NULL;
}

/* NULL for a ware, or without an @item. */
static ExRoleplayOutcome *get_outcome(const ExRoleplayPartList *self, void *item)
{
    const ExField *field = ex_record_find_field(self->field->to, "then", NULL);

    return field && item ? &EX_SLOT(ExRoleplayOutcome, field, item) : NULL;
}

static void refresh(ExRoleplayPartList *self)
{
    const guint length = count(self->editor, self);

    self->index = MIN(self->index, MAX(length, 1) - 1);

    void *item = get_item(self, get_location(self), self->index);
    const ExRoleplayOutcome *then = get_outcome(self, item);
    gtk_widget_set_sensitive(self->up, self->index > 0);
    gtk_widget_set_sensitive(self->down, self->index + 1 < length);
    gtk_widget_set_sensitive(self->remove, item != NULL);
    gtk_widget_set_visible(ex_form_get_widget(self->form), item != NULL);
    gtk_widget_set_visible(self->links, then != NULL);
    ex_roster_refresh(self->roster);
    if (item)
        ex_form_show(self->form, self->field->to, item, NULL);
    if (then) {
        gtk_button_set_label(GTK_BUTTON(self->dialog),
                             then->dialog ? _("Edit Its Dialog") : _("Write a Dialog…"));
        gtk_button_set_label(GTK_BUTTON(self->sequence),
                             then->sequence ? _("Edit Its Sequence") : _("Write a Sequence…"));
    }
}

void ex_roleplay_part_list_show(ExRoleplayPartList *list, const char *location)
{
    if (g_strcmp0(location, list->location) != 0) {
        g_free(list->location);
        list->location = g_strdup(location);
        list->index = 0;
    }
    refresh(list);
}

static void choose(ExRoleplayPartList *self, guint index)
{
    self->index = index;
    refresh(self);
    ex_roster_scroll_to_selection(self->roster);
    self->chosen(self->data);
}

void ex_roleplay_part_list_choose(ExRoleplayPartList *list, const char *id)
{
    for (guint i = 0; i < count(list->editor, list); i++) {
        if (ex_record_has_key(list->field->to, get_item(list, get_location(list), i), id))
            choose(list, i);
    }
}

char *ex_roleplay_part_list_dup_chosen(const ExRoleplayPartList *list)
{
    const void *item = get_item(list, get_location(list), list->index);

    return item ? ex_record_dup_key(list->field->to, item) : NULL;
}

static void fill(ExEditor *editor, guint index, ExRosterRow *row, gpointer data)
{
    const ExRoleplayPartList *self = data;
    const void *item = get_item(self, get_location(self), index);

    row->title = item ? ex_roleplay_summarise(editor->campaign, self->field->to, item) : NULL;
}

static bool is_chosen(ExEditor *editor, guint index, gpointer data)
{
    return ((const ExRoleplayPartList *)data)->index == index;
}

static void select_item(ExEditor *editor, const guint *indexes, guint n_indexes, gpointer data)
{
    ExRoleplayPartList *self = data;

    ex_form_commit_typing(GTK_WINDOW(gtk_widget_get_root(self->widget)));
    choose(self, indexes[0]);
}

/* An edit changes a copy of the location, whose list then takes the place of the original's. */

static ExRoleplayLocation *begin_edit(const ExRoleplayPartList *self, const char *label, guint64 burst)
{
    if (burst)
        ex_document_begin_merging(self->editor->document, label, ex_hash_text(burst, self->location));
    else
        ex_document_begin(self->editor->document, label);
    return ex_record_copy(LOCATION, get_location(self));
}

/* Takes @copy. An @error that is set already cancels the edit. */
static bool finish_edit(const ExRoleplayPartList *self, ExRoleplayLocation *copy, GError **error)
{
    ExDocument *document = self->editor->document;
    const bool valid =
        !*error && ex_roleplay_edit_take_field(document, LOCATION, copy, self->field->key, error);

    ex_record_free(LOCATION, copy);
    return ex_document_finish(document, valid);
}

static void conclude(ExRoleplayPartList *self, ExRoleplayLocation *copy, guint index)
{
    g_autoptr(GError) error = NULL;

    if (finish_edit(self, copy, &error))
        choose(self, index);
    ex_editor_report(self->editor, error);
}

static void on_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    ExRoleplayPartList *self = data;
    g_autofree char *label = g_strdup_printf(_("Change %s"), _(field->label));
    g_autoptr(GError) error = NULL;

    if (!self->editor->view || !get_item(self, get_location(self), self->index))
        return;

    ExRoleplayLocation *copy = begin_edit(self, label, burst);
    ex_field_set(field, get_item(self, copy, self->index), value, &error);
    finish_edit(self, copy, &error);
    ex_editor_report(self->editor, error);
}

static char *dup_first_item(const ExCampaign *campaign)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(campaign, &ex_item_record);

    return ids->len > 0 ? g_strdup(g_ptr_array_index(ids, 0)) : NULL;
}

/* Each starts as something that shows in the preview. */
static void *make_item(const ExRoleplayPartList *self, const GPtrArray *items)
{
    const ExRecord *record = self->field->to;
    const ExCampaign *campaign = self->editor->campaign;
    void *item = ex_record_new(record);

    if (record == &ex_roleplay_object_record) {
        ExRoleplayObject *object = item;

        object->id = ex_roleplay_make_item_id(record, items, "object");
        object->x_align = object->y_align = EX_ROLEPLAY_ALIGN_CENTER;
        object->width = object->height = HOTSPOT_PIXELS;
    } else if (record == &ex_roleplay_choice_record) {
        ((ExRoleplayChoice *)item)->id = ex_roleplay_make_item_id(record, items, "choice");
        ((ExRoleplayChoice *)item)->text = g_strdup(_("Look around"));
    } else if (record == &ex_roleplay_location_exit_record) {
        ((ExRoleplayLocationExit *)item)->id = ex_roleplay_make_item_id(record, items, "exit");
        ((ExRoleplayLocationExit *)item)->direction = EX_ROLEPLAY_OUT;
    } else {
        ((ExRoleplayWare *)item)->item = dup_first_item(campaign);
        ((ExRoleplayWare *)item)->price = USUAL_PRICE;
    }
    return item;
}

static void on_add_clicked(ExRoleplayPartList *self)
{
    ExRoleplayLocation *copy = begin_edit(self, _("Add"), 0);
    GPtrArray *items = get_items(self, copy);

    g_ptr_array_add(items, make_item(self, items));
    conclude(self, copy, items->len - 1);
}

static void on_remove_clicked(ExRoleplayPartList *self)
{
    ExRoleplayLocation *copy = begin_edit(self, _("Remove"), 0);

    ex_record_free(self->field->to, g_ptr_array_steal_index(get_items(self, copy), self->index));
    conclude(self, copy, self->index);
}

static void on_move_clicked(ExRoleplayPartList *self, const GtkWidget *button)
{
    const guint to = button == self->up ? self->index - 1 : self->index + 1;
    ExRoleplayLocation *copy = begin_edit(self, _("Move"), 0);
    GPtrArray *items = get_items(self, copy);

    g_ptr_array_insert(items, (int)to, g_ptr_array_steal_index(items, self->index));
    conclude(self, copy, to);
}

static bool write_reading(GtkWidget *button, const char *name, GError **error)
{
    const ExRoleplayPartList *self = g_object_get_data(G_OBJECT(button), LIST_KEY);
    const bool is_dialog = button == self->dialog;
    const ExRecord *record = is_dialog ? &ex_roleplay_dialog_record : &ex_roleplay_sequence_record;

    if (!get_item(self, get_location(self), self->index))
        return true;

    ExRoleplayLocation *copy = begin_edit(self, _("Add"), 0);
    ExRoleplayOutcome *then = get_outcome(self, get_item(self, copy, self->index));
    g_autofree char *id = ex_roleplay_edit_add_part(self->editor->document, record, name, error);
    char **slot = is_dialog ? &then->dialog : &then->sequence;
    g_free(*slot);
    *slot = g_strdup(id);
    if (!finish_edit(self, copy, error))
        return false;
    ex_roleplay_binder_turn_to(self->widget, self->editor, record, id);
    return true;
}

static void on_link_clicked(ExRoleplayPartList *self, GtkWidget *button)
{
    void *item = get_item(self, get_location(self), self->index);
    const ExRoleplayOutcome *then = get_outcome(self, item);
    const ExRecord *record =
        button == self->dialog ? &ex_roleplay_dialog_record : &ex_roleplay_sequence_record;
    const char *id = button == self->dialog ? then->dialog : then->sequence;
    g_autofree char *suggestion = ex_roleplay_summarise(self->editor->campaign, self->field->to, item);

    if (ex_campaign_find(self->editor->campaign, record, id, NULL))
        ex_roleplay_binder_turn_to(self->widget, self->editor, record, id);
    else
        ex_roleplay_ask_name(button, self->editor, record, suggestion, write_reading);
}

static GtkWidget *add_button(ExRoleplayPartList *self, GtkWidget *row, const char *icon, const char *label,
                             GCallback clicked)
{
    GtkWidget *button = icon ? g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, NULL)
                             : g_object_new(GTK_TYPE_BUTTON, "label", label, "hexpand", TRUE, NULL);

    if (icon)
        ex_widget_set_label(button, label);
    g_object_set_data(G_OBJECT(button), LIST_KEY, self);
    g_signal_connect_swapped(button, "clicked", clicked, self);
    gtk_box_append(GTK_BOX(row), button);
    return button;
}

static void part_list_free(gpointer data)
{
    g_free(((ExRoleplayPartList *)data)->location);
    g_free(data);
}

ExRoleplayPartList *ex_roleplay_part_list_new(ExEditor *editor, const char *key, ExRoleplayPartChosen chosen,
                                              gpointer data)
{
    ExRoleplayPartList *self = g_new(ExRoleplayPartList, 1);

    *self = (ExRoleplayPartList){gtk_box_new(GTK_ORIENTATION_VERTICAL, 6), editor,
                                 ex_record_find_field(LOCATION, key, NULL), chosen, data};
    self->roster_class =
        (ExRosterClass){self->field->label,   NULL,         N_("There are none yet. Add one below."),
                        .count = count,       .fill = fill, .is_selected = is_chosen,
                        .select = select_item};
    self->roster = ex_roster_new(editor, &self->roster_class, self);
    g_object_set(ex_roster_get_widget(self->roster), "height-request", LIST_HEIGHT, "vexpand", FALSE, NULL);
    gtk_box_append(GTK_BOX(self->widget), ex_roster_get_widget(self->roster));

    GtkWidget *buttons = ex_part_add_box(self->widget, GTK_ORIENTATION_HORIZONTAL, 2, NULL);
    add_button(self, buttons, NULL, _("Add"), G_CALLBACK(on_add_clicked));
    self->up = add_button(self, buttons, "go-up-symbolic", _("Move Up"), G_CALLBACK(on_move_clicked));
    self->down = add_button(self, buttons, "go-down-symbolic", _("Move Down"), G_CALLBACK(on_move_clicked));
    self->remove =
        add_button(self, buttons, "list-remove-symbolic", _("Remove"), G_CALLBACK(on_remove_clicked));
    self->form = ex_form_new(editor->campaign, on_edited, self);
    ex_form_edit_key(self->form);
    ex_form_set_editor(self->form, editor);
    gtk_box_append(GTK_BOX(self->widget), ex_form_get_widget(self->form));
    self->links = ex_part_add_box(self->widget, GTK_ORIENTATION_HORIZONTAL, 6, NULL);
    self->dialog = add_button(self, self->links, NULL, _("Write a Dialog…"), G_CALLBACK(on_link_clicked));
    self->sequence = add_button(self, self->links, NULL, _("Write a Sequence…"), G_CALLBACK(on_link_clicked));
    g_object_set_data_full(G_OBJECT(self->widget), LIST_KEY, self, part_list_free);
    return self;
}

GtkWidget *ex_roleplay_part_list_get_widget(const ExRoleplayPartList *list)
{
    return list->widget;
}
