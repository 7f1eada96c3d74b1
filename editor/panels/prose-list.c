#include "panels/prose-list.h"

#include "panels/panel.h"
#include "panels/prose-field.h"
#include "player/parts.h"

#define LIST_KEY "ex-prose-list"
#define DEED_KEY "ex-deed"

typedef struct {
    ExPanel panel;
    const ExProseListClass *class;
    char *address;
    GtkWidget *column;
    GPtrArray *items; /* the children of that */
    GtkWidget *adder;
} ProseList;

/* What a button does to its item. */
typedef struct {
    ProseList *list;
    guint index;
    int step; /* by which it moves the item; 0 removes it */
} Deed;

static char *dup_item_address(const ProseList *self, guint index)
{
    return g_strdup_printf("%s/%s/%u", self->address, self->class->key, index);
}

int ex_prose_list_get_focus(GtkWidget *list)
{
    const ProseList *self = g_object_get_data(G_OBJECT(list), LIST_KEY);
    guint index = 0;

    return g_ptr_array_find(self->items, gtk_widget_get_focus_child(self->column), &index) ? (int)index : -1;
}

void ex_prose_list_focus(GtkWidget *list, guint index)
{
    const ProseList *self = g_object_get_data(G_OBJECT(list), LIST_KEY);

    g_return_if_fail(index < self->items->len);

    GtkWidget *item = g_ptr_array_index(self->items, index);
    gtk_widget_grab_focus(gtk_widget_get_first_child(gtk_widget_get_first_child(item)));
    ex_panel_scroll_to(item);
}

static void on_add(const ProseList *self)
{
    ExEditor *editor = self->panel.editor;
    g_autoptr(ExValue) item = ex_value_new_object();
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    ex_document_begin(editor->document, _(self->class->add));
    if (ex_document_finish(editor->document, ex_document_insert(editor->document, self->address,
                                                                self->class->key, item, &error)))
        ex_prose_list_focus(self->panel.widget, self->items->len - 1);
    ex_editor_report(editor, error);
}

static void on_change(GtkWidget *button)
{
    /* The button may go with its item. */
    const Deed deed = *(Deed *)g_object_get_data(G_OBJECT(button), DEED_KEY);
    ExEditor *editor = deed.list->panel.editor;
    g_autofree char *address = dup_item_address(deed.list, deed.index);
    const guint to = (guint)((int)deed.index + deed.step);
    g_autoptr(GError) error = NULL;

    ex_editor_settle(editor);
    ex_document_begin(editor->document, gtk_widget_get_tooltip_text(button));

    const bool is_done = deed.step == 0 ? ex_document_remove(editor->document, address, &error)
                                        : ex_document_move(editor->document, address, to, &error);
    if (ex_document_finish(editor->document, is_done) && deed.step != 0)
        ex_prose_list_focus(deed.list->panel.widget, to);
    ex_editor_report(editor, error);
}

static void add_buttons(ProseList *self, GtkWidget *column, guint index, const char *name)
{
    static const struct {
        const char *icon, *label;
        int step;
    } buttons[] = {
        /* Translators: these three are buttons; %s is an item of a list, such as “Passage 2”. */
        {"go-up-symbolic", N_("Move Up: %s"), -1},
        {"go-down-symbolic", N_("Move Down: %s"), 1},
        {"user-trash-symbolic", N_("Remove: %s"), 0},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(buttons); i++) {
        const Deed deed = {self, index, buttons[i].step};
        g_autofree char *label = g_strdup_printf(_(buttons[i].label), name);
        GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", buttons[i].icon, "has-frame", FALSE,
                                         "sensitive", index > 0 || deed.step >= 0, NULL);

        ex_widget_set_label(button, label);
        g_object_set_data_full(G_OBJECT(button), DEED_KEY, g_memdup2(&deed, sizeof deed), g_free);
        g_signal_connect(button, "clicked", G_CALLBACK(on_change), NULL);
        gtk_box_append(GTK_BOX(column), button);
    }
}

static void add_item(ProseList *self)
{
    const ExProseListClass *class = self->class;
    const guint index = self->items->len;
    g_autofree char *address = dup_item_address(self, index);
    g_autofree char *heading = g_strdup_printf(_(class->heading_name), index + 1);
    g_autofree char *body = g_strdup_printf(_(class->body_name), index + 1);
    GtkWidget *item = ex_part_add_box(self->column, GTK_ORIENTATION_HORIZONTAL, 2, NULL);
    /* The buttons are beside both fields, so that Tab goes from the one straight to the other. */
    GtkWidget *fields = ex_part_add_box(item, GTK_ORIENTATION_VERTICAL, 4, NULL);
    GtkWidget *buttons = ex_part_add_box(item, GTK_ORIENTATION_VERTICAL, 0, NULL);
    GtkWidget *entry = ex_prose_field_new(self->panel.editor, address, class->heading_key, heading, 1);

    gtk_entry_set_placeholder_text(GTK_ENTRY(entry), _(class->heading_hint));
    gtk_box_append(GTK_BOX(fields), entry);
    gtk_box_append(GTK_BOX(fields),
                   ex_prose_field_new(self->panel.editor, address, class->body_key, body, class->body_lines));
    add_buttons(self, buttons, index, class->goes_by_body ? body : heading);
    g_ptr_array_add(self->items, item);
}

static guint count_items(const ProseList *self)
{
    g_autofree char *first = dup_item_address(self, 0);
    ExLocation location;

    return ex_address_resolve(self->panel.editor->campaign, first, &location, NULL) ? location.list->len : 0;
}

/* An item's fields follow a position in the list, so only the last ones ever come or go. */
static void update(ExPanel *panel, ExEditorChanges changes)
{
    ProseList *self = (ProseList *)panel;

    if (!(changes & EX_CHANGED_CONTENT))
        return;

    const guint count = count_items(self);
    while (self->items->len < count)
        add_item(self);
    while (self->items->len > count) {
        GtkWidget *last = g_ptr_array_steal_index(self->items, self->items->len - 1);

        if (gtk_widget_get_focus_child(self->column) == last)
            gtk_widget_grab_focus(self->adder);
        gtk_box_remove(GTK_BOX(self->column), last);
    }
    for (guint i = 0; i < count; i++) {
        GtkWidget *buttons = gtk_widget_get_last_child(g_ptr_array_index(self->items, i));
        GtkWidget *down = gtk_widget_get_prev_sibling(gtk_widget_get_last_child(buttons));

        gtk_widget_set_sensitive(down, i + 1 < count);
    }
}

static void clear(ExPanel *panel)
{
    g_free(((ProseList *)panel)->address);
    g_ptr_array_unref(((ProseList *)panel)->items);
}

GtkWidget *ex_prose_list_new(ExEditor *editor, const char *address, const ExProseListClass *class)
{
    GtkWidget *whole = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    ProseList *self = ex_panel_new(sizeof *self, (ExPanel){whole, editor, update, clear});

    self->class = class;
    self->address = g_strdup(address);
    self->column = ex_part_add_box(whole, GTK_ORIENTATION_VERTICAL, 12, NULL);
    self->items = g_ptr_array_new();
    self->adder = g_object_new(GTK_TYPE_BUTTON, "label", _(class->add), "halign", GTK_ALIGN_START, NULL);
    g_signal_connect_swapped(self->adder, "clicked", G_CALLBACK(on_add), self);
    gtk_box_append(GTK_BOX(whole), self->adder);
    g_object_set_data(G_OBJECT(whole), LIST_KEY, self);
    return ex_panel_start(&self->panel);
}
