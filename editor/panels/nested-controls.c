/* The controls for fields that hold a record or a list of them. Each has forms of its own, and passes
 * an edit in one of them on as a new value for the whole field. */
#include "panels/control.h"
#include "player/toolkit.h"

/* What an inner form edits: the field's record, or one item of its list. */
typedef struct {
    ExControl *control;
    guint index;
} Part;

/* Takes @value. */
static void replace_member(ExValue *object, const char *key, ExValue *value)
{
    g_ptr_array_remove(object->items, ex_value_get(object, key));
    ex_value_add(object, key, value);
}

static void on_part_edited(const ExField *field, const ExValue *value, guint64 burst, gpointer data)
{
    const Part *part = data;
    ExValue *whole = ex_value_copy(part->control->value);
    ExValue *object = whole->kind == EX_VALUE_LIST ? ex_value_item(whole, part->index) : whole;

    replace_member(object, field->key, ex_value_copy(value));
    ex_control_emit(part->control, whole);
}

static Part *add_part(ExControl *control)
{
    Part *part = g_memdup2(&(Part){control, control->children->len}, sizeof(Part));
    ExForm *form = ex_form_new(control->campaign, on_part_edited, part);

    ex_form_edit_key(form);
    ex_form_set_camera(form, ex_form_get_camera(control->form));
    g_object_set_data_full(G_OBJECT(ex_form_get_widget(form)), "ex-part", part, g_free);
    g_ptr_array_add(control->children, form);
    return part;
}

static GtkWidget *part_widget(const Part *part)
{
    return ex_form_get_widget(g_ptr_array_index(part->control->children, part->index));
}

static GtkWidget *build_record(ExControl *control)
{
    return g_object_new(GTK_TYPE_EXPANDER, "label", _(control->field->label), "child",
                        part_widget(add_part(control)), "margin-top", 6, NULL);
}

static void show_record(ExControl *control, const void *data)
{
    ex_form_show(g_ptr_array_index(control->children, 0), control->field->to,
                 &EX_SLOT(const char, control->field, data), NULL);
}

const ExControlClass ex_record_control = {build_record, show_record, .wide = true};

static bool is_taken(const ExControl *control, const ExField *field, const char *id)
{
    for (guint i = 0; i < ex_value_length(control->value); i++) {
        const ExValue *named = ex_value_get(ex_value_item(control->value, i), field->key);

        if (named && g_strcmp0(named->text, id) == 0)
            return true;
    }
    return g_strcmp0(ex_form_get_main_choice(control->form), id) == 0;
}

/* Has a reference in @item name the first choice that is not taken or, if all are, the first of all. */
static void choose_afresh(const ExControl *control, const ExField *field, ExValue *item)
{
    g_autoptr(GPtrArray) ids = ex_campaign_list_ids(control->campaign, field->to);
    guint fresh = 0;

    if (ids->len == 0)
        return;
    while (fresh < ids->len && is_taken(control, field, g_ptr_array_index(ids, fresh)))
        fresh++;
    replace_member(item, field->key, ex_value_new_text(g_ptr_array_index(ids, fresh % ids->len)));
}

static bool has_key(const ExValue *list, const ExField *field, const ExValue *key)
{
    for (guint i = 0; i < ex_value_length(list); i++) {
        const ExValue *other = ex_value_get(ex_value_item(list, i), field->key);

        if (other && ex_value_equal(other, key))
            return true;
    }
    return false;
}

/* A number, or the name of @record and a number, that no item of @list has. */
static ExValue *make_key(const ExValue *list, const ExRecord *record, const ExField *field)
{
    for (guint number = ex_value_length(list) + 1;; number++) {
        g_autoptr(ExValue) key =
            field->kind == &ex_kind_int
                ? ex_value_new_int(number)
                : ex_value_new_take(EX_VALUE_TEXT, g_strdup_printf("%s-%u", record->name, number));

        if (!has_key(list, field, key))
            return g_steal_pointer(&key);
    }
}

static ExValue *make_default_item(const ExRecord *record)
{
    void *blank = ex_record_new(record);
    ExValue *item = ex_record_write(record, blank);

    ex_record_free(record, blank);
    return item;
}

/* What a field that must give a place on the map starts as: the middle of the view. NULL for any other field.
 */
static ExValue *make_position(const ExField *field, const ExCamera *camera)
{
    enum {
        SIDE = 4
    };
    const ExPoint tile = ex_tile_at(camera->centre);
    const int32_t numbers[] = {MAX(tile.x, 0), MAX(tile.y, 0), SIDE, SIDE};
    const bool is_list = field->kind == &ex_kind_point || field->kind == &ex_kind_rect;

    if (!field->required || !(is_list || g_str_equal(field->key, "x") || g_str_equal(field->key, "y")))
        return NULL;
    if (!is_list)
        return ex_value_new_int(numbers[g_str_equal(field->key, "y")]);

    ExValue *list = ex_value_new_list();
    for (int i = 0; i < (field->kind == &ex_kind_rect ? 4 : 2); i++)
        ex_value_append(list, ex_value_new_int(numbers[i]));
    return list;
}

/* A new item starts as the last one, which it is likely to continue, but names something else. */
static void on_add_clicked(ExControl *control)
{
    const ExRecord *record = control->field->to;
    const ExCamera *camera = ex_form_get_camera(control->form);
    ExValue *list = ex_value_copy(control->value);
    const guint length = ex_value_length(list);
    ExValue *item = length > 0 ? ex_value_copy(ex_value_item(list, length - 1)) : make_default_item(record);

    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        ExValue *position = camera ? make_position(field, camera) : NULL;

        if (position)
            replace_member(item, field->key, position);
        else if (field->kind == &ex_kind_id && field->to && field->required)
            choose_afresh(control, field, item);
        else if (field->is_key && !field->to)
            replace_member(item, field->key, make_key(list, record, field));
    }
    ex_value_append(list, item);
    ex_control_emit(control, list);
}

static void on_remove_clicked(const Part *part)
{
    ExValue *list = ex_value_copy(part->control->value);

    g_ptr_array_remove_index(list->items, part->index);
    ex_control_emit(part->control, list);
}

static GtkWidget *make_button(const char *icon, const char *label, GCallback clicked, gpointer data)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE, "valign",
                                     GTK_ALIGN_CENTER, NULL);

    ex_widget_set_label(button, label);
    g_signal_connect_swapped(button, "clicked", clicked, data);
    return button;
}

static GtkWidget *build_list(ExControl *control)
{
    GtkBox *whole =
        g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "margin-top", 6, NULL);
    GtkBox *header = g_object_new(GTK_TYPE_BOX, NULL);
    GtkWidget *title = g_object_new(GTK_TYPE_LABEL, "label", _(control->field->label), "xalign", 0.0F,
                                    "hexpand", TRUE, NULL);

    control->input = gtk_box_new(GTK_ORIENTATION_VERTICAL, 4);
    gtk_widget_add_css_class(title, "heading");
    gtk_box_append(header, title);
    gtk_box_append(header, make_button("list-add-symbolic", _("Add"), G_CALLBACK(on_add_clicked), control));
    gtk_box_append(whole, GTK_WIDGET(header));
    gtk_box_append(whole, control->input);
    return GTK_WIDGET(whole);
}

static void show_list(ExControl *control, const void *data)
{
    const GPtrArray *items = EX_SLOT(GPtrArray *const, control->field, data);

    while (control->children->len > items->len) {
        gtk_box_remove(control->input, gtk_widget_get_last_child(control->input));
        g_ptr_array_remove_index(control->children, control->children->len - 1);
    }
    while (control->children->len < items->len) {
        GtkBox *row = g_object_new(GTK_TYPE_BOX, "spacing", 4, NULL);
        Part *part = add_part(control);

        if (control->style == EX_FORM_WIDE)
            ex_form_set_style(g_ptr_array_index(control->children, part->index), EX_FORM_IN_A_ROW);
        else
            gtk_widget_add_css_class(GTK_WIDGET(row), "entry-of-list");
        gtk_box_append(row, part_widget(part));
        gtk_box_append(row,
                       make_button("list-remove-symbolic", _("Remove"), G_CALLBACK(on_remove_clicked), part));
        gtk_box_append(control->input, GTK_WIDGET(row));
    }
    for (guint i = 0; i < items->len; i++)
        ex_form_show(g_ptr_array_index(control->children, i), control->field->to, g_ptr_array_index(items, i),
                     NULL);
}

const ExControlClass ex_list_control = {build_list, show_list, .wide = true};
