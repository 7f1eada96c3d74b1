#include "story/operands.h"

#include "content/mark.h"
#include "content/variable.h"
#include "story/blocks.h"
#include "story/people.h"

#include <math.h>

static ExValue *write_numbers(const int32_t *numbers, guint count)
{
    ExValue *list = ex_value_new_list();

    for (guint i = 0; i < count; i++)
        ex_value_append(list, ex_value_new_int(numbers[i]));
    return list;
}

static ExValue *write_tile(ExPoint at)
{
    return write_numbers((int32_t[]){at.x, at.y}, 2);
}

static ExValue *write_id(int64_t id)
{
    return id ? ex_value_new_int(id) : ex_value_new_null();
}

/* Someone who comes or goes is in the margin, where nobody can be sent and nothing can be put. */
static ExValue *write_whereabouts(const ExScope *scope, ExPoint at)
{
    const ExTerrain *terrain = scope->story->world->place->terrain;

    return write_tile(terrain ? ex_map_clamp_to_area(terrain->map, at) : at);
}

static ExValue *read_moment(const ExScope *scope, ExThe the)
{
    const ExEvent *event = scope->event;

    if (the == EX_THE_MEMBER || !event)
        return write_id(the == EX_THE_MEMBER ? scope->member : 0);
    switch (the) {
    case EX_THE_CHARACTER:
        return write_id(event->character);
    case EX_THE_OTHER:
        return write_id(event->other);
    case EX_THE_TEXT:
        return ex_value_new_text(event->text);
    case EX_THE_AMOUNT:
        return ex_value_new_int(event->amount);
    default:
        break;
    }

    /* Most events of a character have no tile of their own. */
    ExPoint at = event->at;
    if (ex_point_equal(at, (ExPoint){0}))
        ex_people_locate(scope->story->world, event->character, &at);
    return write_whereabouts(scope, at);
}

static ExValue *read_variable(const ExScope *scope, const char *name, GError **error)
{
    const ExWorld *world = scope->story->world;
    const ExValue *value = ex_value_get(world->vars, name);

    if (value)
        return ex_value_copy(value);

    const ExVariable *variable = ex_variable_find(world->campaign, scope->file->data, name, error);
    return variable ? ex_variable_fit(variable, NULL, error) : NULL;
}

static ExValue *ask(const ExScope *scope, const ExOperand *operand, GError **error)
{
    const ExPhrase *phrase = ex_phrasebook_find(scope->story->book, EX_FAMILY_VALUE, operand->ask, error);
    g_autoptr(ExValue) result = phrase ? ex_phrase_call(scope, phrase, operand->with, error) : NULL;

    if (!result || !operand->member)
        return g_steal_pointer(&result);

    const ExValue *member = ex_value_get(result, operand->member);
    return member ? ex_value_copy(member) : ex_value_new_null();
}

ExValue *ex_operand_read(const ExScope *scope, const ExOperand *operand, GError **error)
{
    if (operand->value)
        return ex_value_copy(operand->value);
    if (operand->variable)
        return read_variable(scope, operand->variable, error);
    if (operand->ask)
        return ask(scope, operand, error);
    if (operand->the != EX_THE_NOTHING)
        return read_moment(scope, operand->the);
    if (operand->x != EX_UNSET && operand->y != EX_UNSET)
        return write_tile((ExPoint){operand->x, operand->y});
    if (operand->answers->len > 0) {
        ExValue *texts = ex_value_new_list();

        for (guint i = 0; i < operand->answers->len; i++)
            ex_value_append(
                texts, ex_value_new_text(((const ExReply *)g_ptr_array_index(operand->answers, i))->text));
        return texts;
    }

    const ExField *source = ex_operand_get_source(operand);
    return source ? ex_field_write(source, operand) : ex_value_new_null();
}

/* Of several, it is the first who is on the map. */
static ExValue *pick_one(const ExScope *scope, const ExOperand *operand, GError **error)
{
    g_autoptr(GArray) ids = ex_people_list(scope, operand, error);

    for (guint i = 0; ids && i < ids->len; i++) {
        const int64_t id = g_array_index(ids, int64_t, i);

        if (i == ids->len - 1 || ex_place_find_character(scope->story->world->place, id, NULL))
            return ex_value_new_int(id);
    }
    return ids ? ex_value_new_null() : NULL;
}

static ExValue *find_tile(const ExScope *scope, const ExOperand *operand, GError **error)
{
    g_autoptr(ExValue) value = ex_people_are_named(operand) ? pick_one(scope, operand, error)
                                                            : ex_operand_read(scope, operand, error);
    const ExValue *x = ex_value_get(value, "x");
    const ExValue *y = ex_value_get(value, "y");
    ExPoint at;

    if (value && value->kind == EX_VALUE_INT)
        return ex_people_locate(scope->story->world, value->integer, &at) ? write_whereabouts(scope, at)
                                                                          : ex_value_new_null();
    if (!x || !y)
        return g_steal_pointer(&value);

    ExValue *pair = ex_value_new_list();
    ex_value_append(pair, ex_value_copy(x));
    ex_value_append(pair, ex_value_copy(y));
    return pair;
}

static ExValue *find_place(const ExScope *scope, const ExOperand *operand, bool as_area, GError **error)
{
    if (operand->mark) {
        const ExMark *mark =
            ex_mark_find(((const ExMission *)scope->file->data)->marks, operand->mark, error);

        if (!mark)
            return NULL;
        return as_area ? write_numbers((int32_t[]){mark->x, mark->y, mark->width, mark->height}, 4)
                       : write_tile((ExPoint){mark->x + mark->width / 2, mark->y + mark->height / 2});
    }

    ExValue *place = find_tile(scope, operand, error);
    if (as_area && place && place->kind == EX_VALUE_LIST && ex_value_length(place) == 2) {
        ex_value_append(place, ex_value_new_int(1));
        ex_value_append(place, ex_value_new_int(1));
    }
    return place;
}

static ExValue *list_people(const ExScope *scope, const ExOperand *operand, GError **error)
{
    g_autoptr(GArray) ids = ex_people_list(scope, operand, error);

    return ids ? ex_numbers_write(ids) : NULL;
}

/* Takes @value. */
static ExValue *adapt(ExValue *value, const ExParameter *parameter)
{
    ExValue *adapted = NULL;

    if (!value || value->kind == EX_VALUE_NULL)
        return value;
    if (parameter->field->kind == &ex_kind_ids && !ex_value_is_container(value)) {
        adapted = ex_value_new_list();
        ex_value_append(adapted, value);
        return adapted;
    }
    if (parameter->sort == EX_SORT_NUMBER && value->kind == EX_VALUE_NUMBER)
        adapted = ex_value_new_int((int64_t)floor(CLAMP(ex_value_to_double(value), INT32_MIN, INT32_MAX)));
    else if (parameter->sort == EX_SORT_TEXT && value->kind == EX_VALUE_INT)
        adapted = ex_value_new_take(EX_VALUE_TEXT, g_strdup_printf("%" G_GINT64_FORMAT, value->integer));
    if (adapted)
        ex_value_free(value);
    return adapted ? adapted : value;
}

ExValue *ex_operand_evaluate(const ExScope *scope, const ExOperand *operand, const ExParameter *parameter,
                             GError **error)
{
    const ExSort sort = parameter->sort;

    if (sort == EX_SORT_TILE || sort == EX_SORT_AREA || (sort == EX_SORT_ANY && operand->mark))
        return find_place(scope, operand, sort == EX_SORT_AREA, error);
    if (sort == EX_SORT_WHO)
        return list_people(scope, operand, error);
    if (sort == EX_SORT_NAME && parameter->named == &ex_variable_record && operand->variable)
        return ex_value_new_text(operand->variable);
    if (sort == EX_SORT_SPEAKER && operand->cast)
        return ex_value_new_text(operand->cast);
    if ((sort == EX_SORT_CHARACTER && !operand->value) ||
        (sort == EX_SORT_SPEAKER && ex_people_are_named(operand)) ||
        (sort == EX_SORT_ANY && (operand->character || operand->cast)))
        return pick_one(scope, operand, error);
    return adapt(ex_operand_read(scope, operand, error), parameter);
}
