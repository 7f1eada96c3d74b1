/* The controls for fields that hold a record or a list of them. Each has forms of its own, and passes
 * an edit in one of them on as a new value for the whole field. A list shows a page of its items at a time,
 * and makes the form of a large item only when that is opened. */
#include "panels/control.h"
#include "player/parts.h"

enum {
    PAGE_LENGTH = 12,
    MOST_FIELDS_KEPT_OPEN = 3,
    MOST_IN_SUMMARY = 2,
    INDENT = 12
};

typedef struct {
    GtkExpander *expander;
    GtkWidget *pager;
    GtkLabel *range;
    GtkWidget *earlier, *later;
    guint first;  /* the index of the first item on show */
    guint wanted; /* one more than that of an item to be turned to and opened, or 0 */
} List;

/* What an inner form edits: the field's record, or the item in one row of its list. */
typedef struct {
    ExControl *control;
    guint row;
    ExForm *form;
    GtkExpander *expander; /* NULL if it is always open */
    GtkWidget *up, *down;
} Part;

static guint index_of(const Part *part)
{
    return ((const List *)part->control->own)->first + part->row;
}

static void on_part_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    const Part *part = data;
    ExValue *whole = ex_value_copy(part->control->value);
    ExValue *object = whole->kind == EX_VALUE_LIST ? ex_value_item(whole, index_of(part)) : whole;

    ex_value_replace_member(object, field->key, ex_value_copy(value));
    ex_control_emit(part->control, whole);
}

static Part *add_part(ExControl *control)
{
    Part *part = g_memdup2(&(Part){control, control->children->len}, sizeof(Part));

    part->form = ex_form_new_inner(control->form, on_part_edited, part);
    g_object_set_data_full(G_OBJECT(ex_form_get_widget(part->form)), "ex-part", part, g_free);
    g_ptr_array_add(control->children, part);
    return part;
}

/* NULL unless a plugin knows how to put such a record in words. */
static char *dup_aided_summary(const ExControl *control, const void *data)
{
    const ExFieldAid *aid = ex_field_aid_find(control->field->to, NULL);
    char *text = aid->summarise ? aid->summarise(control->campaign, data) : NULL;

    return text ? g_strdelimit(text, "\n", ' ') : NULL;
}

static GtkWidget *build_record(ExControl *control)
{
    GtkWidget *form = ex_form_get_widget(add_part(control)->form);
    GtkWidget *expander = g_object_new(GTK_TYPE_EXPANDER, "label", _(control->field->label), "child", form,
                                       "margin-top", 6, NULL);

    if (ex_field_aid_find(control->field->to, NULL)->summarise) {
        GtkWidget *heading = ex_part_add_box(NULL, GTK_ORIENTATION_HORIZONTAL, 10, NULL);

        gtk_box_append(GTK_BOX(heading), gtk_label_new(_(control->field->label)));
        control->input = ex_part_add_line(heading, NULL, "dim-label");
        gtk_expander_set_label_widget(GTK_EXPANDER(expander), heading);
        gtk_widget_set_margin_start(form, INDENT);
        ex_widget_set_accessible_name(expander, _(control->field->label));
        if (control->field->help)
            gtk_widget_set_tooltip_text(heading, _(control->field->help));
    }
    return expander;
}

static void show_record(ExControl *control, const void *data)
{
    const Part *part = g_ptr_array_index(control->children, 0);
    const void *inner = &EX_SLOT(const char, control->field, data);
    g_autofree char *summary = dup_aided_summary(control, inner);

    if (control->input)
        ex_label_set_text(control->input, summary);
    ex_form_show(part->form, control->field->to, inner, NULL);
}

const ExControlClass ex_record_control = {build_record, show_record, .wide = true};

static void on_add_clicked(ExControl *control)
{
    List *list = control->own;
    ExValue *items = ex_value_copy(control->value);

    ex_value_append(items, ex_control_make_item(control));
    list->wanted = ex_value_length(items);
    gtk_expander_set_expanded(list->expander, TRUE);
    ex_control_emit(control, items);
}

static void on_remove_clicked(const Part *part)
{
    ExValue *items = ex_value_copy(part->control->value);

    g_ptr_array_remove_index(items->items, index_of(part));
    ex_control_emit(part->control, items);
}

static void on_move_clicked(const Part *part, const GtkWidget *button)
{
    List *list = part->control->own;
    ExValue *items = ex_value_copy(part->control->value);
    const guint to = button == part->up ? index_of(part) - 1 : index_of(part) + 1;

    g_ptr_array_insert(items->items, (int)to, g_ptr_array_steal_index(items->items, index_of(part)));
    if (part->expander)
        gtk_expander_set_expanded(part->expander, FALSE);
    list->wanted = to + 1;
    ex_control_emit(part->control, items);
}

/* The campaign's own item may be gone by the time that this one is opened, so it is read from the value. */
static void *read_item(const Part *part)
{
    const ExRecord *record = part->control->field->to;
    g_autoptr(ExProblems) problems = ex_problems_new();
    g_auto(ExReader) reader = ex_reader_start(problems, NULL);
    void *item = ex_record_new(record);

    ex_record_read_into(record, item, ex_value_item(part->control->value, index_of(part)), &reader);
    return item;
}

static void show_item(const Part *part)
{
    const ExRecord *record = part->control->field->to;

    if (part->expander && !gtk_expander_get_expanded(part->expander))
        return;

    void *item = read_item(part);
    ex_form_show(part->form, record, item, NULL);
    ex_record_free(record, item);
}

static char *summarise_by_aid(const Part *part)
{
    const ExRecord *record = part->control->field->to;

    if (!ex_field_aid_find(record, NULL)->summarise)
        return NULL;

    void *item = read_item(part);
    char *summary = dup_aided_summary(part->control, item);
    ex_record_free(record, item);
    return summary;
}

static GtkWidget *make_row(ExControl *control)
{
    const bool is_wide = control->style == EX_FORM_WIDE;
    Part *part = add_part(control);
    GtkWidget *form = ex_form_get_widget(part->form);
    GtkBox *buttons = g_object_new(GTK_TYPE_BOX, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_START, NULL);

    part->up = ex_control_make_button("go-up-symbolic", _("Move Up"), G_CALLBACK(on_move_clicked), part);
    part->down =
        ex_control_make_button("go-down-symbolic", _("Move Down"), G_CALLBACK(on_move_clicked), part);
    gtk_box_append(buttons, part->up);
    gtk_box_append(buttons, part->down);
    gtk_box_append(buttons, ex_control_make_button("list-remove-symbolic", _("Remove"),
                                                   G_CALLBACK(on_remove_clicked), part));

    const bool is_small = control->field->to->n_fields <= MOST_FIELDS_KEPT_OPEN;
    GtkWidget *row =
        gtk_box_new(is_small && is_wide ? GTK_ORIENTATION_HORIZONTAL : GTK_ORIENTATION_VERTICAL, 2);
    gtk_box_append(GTK_BOX(row), form);
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(buttons));
    if (is_small && is_wide) {
        ex_form_set_style(part->form, EX_FORM_IN_A_ROW);
        return row;
    }
    if (!is_small) {
        GtkWidget *summary = g_object_new(GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, NULL);

        part->expander = g_object_new(GTK_TYPE_EXPANDER, "label-widget", summary, "child", row, NULL);
        g_signal_connect_swapped(part->expander, "notify::expanded", G_CALLBACK(show_item), part);
        row = GTK_WIDGET(part->expander);
    }
    gtk_widget_add_css_class(row, "entry-of-list");
    return row;
}

/* Its number, and the first few things that it says. */
static void summarise(const Part *part)
{
    const ExValue *item = ex_value_item(part->control->value, index_of(part));
    g_autoptr(GString) text = g_string_new(NULL);
    g_autofree char *aided = summarise_by_aid(part);

    g_string_printf(text, "%u.", index_of(part) + 1);
    if (aided)
        g_string_append_printf(text, " %s", aided);
    for (guint i = 0, n_said = 0; !aided && i < ex_value_length(item) && n_said < MOST_IN_SUMMARY; i++) {
        const ExValue *member = ex_value_item(item, i);

        if (member->kind == EX_VALUE_TEXT)
            g_string_append_printf(text, "%s %s", n_said++ > 0 ? "," : "", member->text);
        else if (member->kind == EX_VALUE_INT)
            g_string_append_printf(text, "%s %s %lld", n_said++ > 0 ? "," : "", member->key,
                                   (long long)member->integer);
    }
    g_strdelimit(text->str, "\n", ' ');
    ex_label_set_text(GTK_LABEL(gtk_expander_get_label_widget(part->expander)), text->str);
    ex_widget_set_accessible_name(GTK_WIDGET(part->expander), text->str);
}

static void show_list(ExControl *control, const void *data)
{
    List *list = control->own;
    const guint length = ex_value_length(control->value);
    const guint wanted = list->wanted;

    list->wanted = 0;
    list->first = MIN(wanted > 0 ? wanted - 1 : list->first, MAX(length, 1) - 1) / PAGE_LENGTH * PAGE_LENGTH;

    const guint count = MIN(length - list->first, PAGE_LENGTH);
    while (control->children->len > count) {
        g_ptr_array_remove_index(control->children, control->children->len - 1);
        gtk_box_remove(control->input, gtk_widget_get_last_child(control->input));
    }
    while (control->children->len < count)
        gtk_box_append(control->input, make_row(control));
    for (guint i = 0; i < count; i++) {
        const Part *part = g_ptr_array_index(control->children, i);

        gtk_widget_set_sensitive(part->up, index_of(part) > 0);
        gtk_widget_set_sensitive(part->down, index_of(part) + 1 < length);
        if (part->expander)
            summarise(part);
        if (part->expander && index_of(part) + 1 == wanted)
            gtk_expander_set_expanded(part->expander, TRUE);
        show_item(part);
    }

    g_autofree char *range =
        g_strdup_printf(_("%u to %u of %u"), list->first + 1, list->first + count, length);
    ex_label_set_text(list->range, range);
    gtk_widget_set_visible(list->pager, length > PAGE_LENGTH);
    gtk_widget_set_sensitive(list->earlier, list->first > 0);
    gtk_widget_set_sensitive(list->later, list->first + count < length);
}

static void turn_page(ExControl *control, const GtkWidget *button)
{
    List *list = control->own;

    list->first = button == list->earlier ? list->first - PAGE_LENGTH : list->first + PAGE_LENGTH;
    show_list(control, NULL);
}

static GtkWidget *make_pager(ExControl *control)
{
    List *list = control->own;
    GtkBox *pager = g_object_new(GTK_TYPE_BOX, NULL);

    list->range = g_object_new(GTK_TYPE_LABEL, "hexpand", TRUE, NULL);
    list->earlier =
        ex_control_make_button("go-previous-symbolic", _("Earlier Entries"), G_CALLBACK(turn_page), control);
    list->later =
        ex_control_make_button("go-next-symbolic", _("Later Entries"), G_CALLBACK(turn_page), control);
    gtk_box_append(pager, list->earlier);
    gtk_box_append(pager, GTK_WIDGET(list->range));
    gtk_box_append(pager, list->later);
    return GTK_WIDGET(pager);
}

static GtkWidget *build_list(ExControl *control)
{
    List *list = control->own = g_new0(List, 1);
    GtkBox *whole =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-top", 6, NULL);
    GtkBox *header = g_object_new(GTK_TYPE_BOX, NULL);
    GtkBox *body = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, NULL);

    /* The expander has no child, so that the button can share its line. */
    list->expander = g_object_new(GTK_TYPE_EXPANDER, "label", _(control->field->label), "expanded", TRUE,
                                  "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
    list->pager = make_pager(control);
    control->input = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_widget_add_css_class(GTK_WIDGET(list->expander), "heading");
    if (control->field->help)
        gtk_widget_set_tooltip_text(GTK_WIDGET(list->expander), _(control->field->help));
    g_object_bind_property(list->expander, "expanded", body, "visible", G_BINDING_DEFAULT);
    gtk_box_append(header, GTK_WIDGET(list->expander));
    gtk_box_append(
        header, ex_control_make_button("list-add-symbolic", _("Add"), G_CALLBACK(on_add_clicked), control));
    gtk_box_append(body, list->pager);
    gtk_box_append(body, control->input);
    gtk_box_append(whole, GTK_WIDGET(header));
    gtk_box_append(whole, GTK_WIDGET(body));
    return GTK_WIDGET(whole);
}

const ExControlClass ex_list_control = {build_list, show_list, .wide = true};
