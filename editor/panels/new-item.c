/* What an item starts as, when it is added to a list in a form. */
#include "panels/control.h"

void ex_value_replace_member(ExValue *object, const char *key, ExValue *value)
{
    g_ptr_array_remove(object->items, ex_value_get(object, key));
    ex_value_add(object, key, value);
}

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
    ex_value_replace_member(item, field->key, ex_value_new_text(g_ptr_array_index(ids, fresh % ids->len)));
}

static void take_first_choice(const ExControl *control, const ExField *field, ExValue *item)
{
    const ExRecord *record = control->field->to;
    g_auto(ExOffer) offer = ex_offer_start();
    void *blank = ex_record_new(record);

    ex_field_aid_find(record, field->key)->list_choices(&offer, control->campaign, blank);
    ex_record_free(record, blank);
    if (offer.values->len > 0)
        ex_value_replace_member(item, field->key, ex_value_new_text(g_ptr_array_index(offer.values, 0)));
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
ExValue *ex_control_make_item(const ExControl *control)
{
    const ExRecord *record = control->field->to;
    const ExCamera *camera = ex_form_get_camera(control->form);
    const ExValue *list = control->value;
    const guint length = ex_value_length(list);
    ExValue *item = length > 0 ? ex_value_copy(ex_value_item(list, length - 1)) : make_default_item(record);

    for (const ExField *field = record->fields; field < record->fields + record->n_fields; field++) {
        ExValue *position = camera ? make_position(field, camera) : NULL;

        if (position)
            ex_value_replace_member(item, field->key, position);
        else if (length == 0 && field->required && ex_field_aid_find(record, field->key)->list_choices)
            take_first_choice(control, field, item);
        else if (field->kind == &ex_kind_id && field->to && field->required)
            choose_afresh(control, field, item);
        else if (field->is_key && !field->to)
            ex_value_replace_member(item, field->key, make_key(list, record, field));
    }
    return item;
}
