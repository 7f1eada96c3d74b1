#include "schema/position.h"

#define FOREACH_FIELD(field, record) \
    for (const ExField *(field) = (record)->fields; (field) < (record)->fields + (record)->n_fields; \
         (field)++)

bool ex_record_has_size(const ExRecord *record)
{
    FOREACH_FIELD (field, record) {
        if (field->position == EX_POSITION_WIDTH ||
            (field->position == EX_POSITION_WHOLE && field->kind == &ex_kind_rect))
            return true;
    }
    return false;
}

/* The member of @area that an integer field stands for, or NULL. */
static int32_t *find_part(const ExField *field, ExRect *area)
{
    int32_t *const parts[] = {[EX_POSITION_X] = &area->x,
                              [EX_POSITION_Y] = &area->y,
                              [EX_POSITION_WIDTH] = &area->width,
                              [EX_POSITION_HEIGHT] = &area->height,
                              [EX_POSITION_WHOLE] = NULL};

    return parts[field->position];
}

ExRect ex_record_get_area(const ExRecord *record, const void *data)
{
    ExRect area = {EX_UNSET, EX_UNSET, 1, 1};

    FOREACH_FIELD (field, record) {
        int32_t *part = find_part(field, &area);

        if (part)
            *part = (int32_t)ex_field_get_int(field, data);
        else if (field->position == EX_POSITION_WHOLE)
            area = field->kind == &ex_kind_rect ? EX_SLOT(const ExRect, field, data)
                                                : ex_rect_of_point(EX_SLOT(const ExPoint, field, data));
    }
    return area.x == EX_UNSET || area.y == EX_UNSET || (record->is_placed && !record->is_placed(data))
               ? (ExRect){0}
               : area;
}

void ex_record_set_area(const ExRecord *record, void *data, ExRect area)
{
    FOREACH_FIELD (field, record) {
        const int32_t *part = find_part(field, &area);

        if (part)
            ex_field_set_int(field, data, *part);
        else if (field->position == EX_POSITION_WHOLE && field->kind == &ex_kind_rect)
            EX_SLOT(ExRect, field, data) = area;
        else if (field->position == EX_POSITION_WHOLE)
            EX_SLOT(ExPoint, field, data) = (ExPoint){area.x, area.y};
    }
}

/* How many records a field holds, and each of them. */
static guint count_children(const ExField *field, const void *data)
{
    return field->kind == &ex_kind_list ? EX_SLOT(GPtrArray *const, field, data)->len
                                        : field->kind == &ex_kind_record;
}

static void *get_child(const ExField *field, const void *data, guint index)
{
    return field->kind == &ex_kind_list ? g_ptr_array_index(EX_SLOT(GPtrArray *const, field, data), index)
                                        : &EX_SLOT(char, field, data);
}

ExRect ex_record_get_bounds(const ExRecord *record, const void *data)
{
    ExRect bounds = ex_record_get_area(record, data);

    FOREACH_FIELD (field, record) {
        for (guint i = 0; i < count_children(field, data); i++)
            bounds = ex_rect_union(bounds, ex_record_get_bounds(field->to, get_child(field, data, i)));
    }
    return bounds;
}

void ex_record_shift(const ExRecord *record, void *data, ExPoint by)
{
    const ExRect area = ex_record_get_area(record, data);

    if (!ex_rect_is_empty(area))
        ex_record_set_area(record, data, ex_rect_shift(area, by));
    FOREACH_FIELD (field, record) {
        for (guint i = 0; i < count_children(field, data); i++)
            ex_record_shift(field->to, get_child(field, data, i), by);
    }
}
