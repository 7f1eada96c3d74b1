/* What is typed into a blank. */
#include "base/json.h"
#include "base/text.h"
#include "content/variable.h"
#include "document/blanks.h"
#include "document/names.h"
#include "document/suggestions.h"

#include <math.h>
#include <string.h>

enum {
    MS_A_SECOND = 1000,
    SECONDS_A_MINUTE = 60
};

static bool is_time(const ExBlank *blank)
{
    return blank->parameter.field->unit == EX_UNIT_MILLISECONDS;
}

/* A group exists by being named, and so does what a step has created. */
static bool takes_new_name(const ExParameter *parameter)
{
    return parameter->named == &ex_group_name_record || !ex_operand_find_source_for(parameter->named);
}

/* In a text, a variable's name is only a word. */
static bool names_variable(const ExBlank *blank, const char *typed)
{
    const ExVariable *variable =
        ex_names_find(blank->wording.campaign, blank->wording.mission, &ex_variable_record, typed);

    return variable && blank->parameter.sort != EX_SORT_TEXT &&
           ex_blank_list_variable_kinds(blank) & 1U << variable->kind;
}

static char *describe_range(const ExField *field)
{
    int64_t min = 0;
    int64_t max = 0;

    ex_field_get_range(field, &min, &max);
    if (field->unit == EX_UNIT_MILLISECONDS)
        return g_strdup(_("Seconds, or a time such as 2 min"));
    if (max >= INT32_MAX)
        return g_strdup(_("A whole number"));

    g_autofree char *least = ex_amount_describe(min, field->unit);
    g_autofree char *most = ex_amount_describe(max, field->unit);
    return g_strdup_printf(_("From %s to %s"), least, most);
}

char *ex_blank_dup_prompt(const ExBlank *blank)
{
    switch (blank->parameter.sort) {
    case EX_SORT_NUMBER:
        return describe_range(blank->parameter.field);
    case EX_SORT_TEXT:
        return g_strdup(_("Type the text"));
    case EX_SORT_TILE:
        return g_strdup(_("A tile, such as 12, 30"));
    case EX_SORT_COLOR:
        return g_strdup(_("A colour, such as #c08040"));
    case EX_SORT_ANY:
        return g_strdup(_("A number, a variable, true, false or text"));
    case EX_SORT_NAME:
        return takes_new_name(&blank->parameter) ? g_strdup(_("A new name")) : NULL;
    default:
        return NULL;
    }
}

char *ex_blank_dup_literal(const ExBlank *blank)
{
    const ExOperand *operand = blank->operand;
    const ExParameter *parameter = &blank->parameter;
    const ExValue usual = {EX_VALUE_INT, .integer = parameter->field->fallback};
    const bool has_usual = parameter->sort == EX_SORT_NUMBER && !parameter->required &&
                           !parameter->field->optional && !parameter->field->unset_label;
    const ExValue *value = operand ? operand->value : has_usual ? &usual : NULL;

    if (operand && operand->text)
        return g_strdup(operand->text);
    if (operand && operand->x != EX_UNSET && operand->y != EX_UNSET)
        return g_strdup_printf("%d, %d", operand->x, operand->y);
    if (!value)
        return g_strdup("");
    if (value->kind == EX_VALUE_INT && is_time(blank))
        return g_strdup_printf("%.10g", (double)value->integer / MS_A_SECOND);
    if (value->kind != EX_VALUE_TEXT)
        return ex_json_write_line(value);

    /* A text that would read as something else needs its quotes. */
    g_autoptr(ExValue) other =
        blank->parameter.sort == EX_SORT_ANY ? ex_json_parse(value->text, &(guint){0}, NULL) : NULL;
    return other || names_variable(blank, value->text) ? ex_json_write_line(value) : g_strdup(value->text);
}

static bool parse_tile(const char *typed, ExPoint *tile)
{
    g_autofree char *spaced = g_strstrip(g_strdelimit(g_strdup(typed), ",;()[]", ' '));
    char *middle = NULL;
    char *end = NULL;
    const gint64 x = g_ascii_strtoll(spaced, &middle, 10);
    const gint64 y = g_ascii_strtoll(middle, &end, 10);

    *tile = (ExPoint){(int32_t)CLAMP(x, -INT32_MAX, INT32_MAX), (int32_t)CLAMP(y, -INT32_MAX, INT32_MAX)};
    return middle != spaced && end != middle && *end == '\0';
}

static ExOperand *read_tile(const ExBlank *blank, const char *typed, GError **error)
{
    const ExMap *map =
        ex_campaign_find(blank->wording.campaign, &ex_map_record, blank->wording.mission->map, error);
    ExPoint tile;

    if (!parse_tile(typed, &tile))
        return ex_fail_null(error, EX_ERROR_INVALID, _("“%s” is not a tile, such as 12, 30"), typed);
    return map && ex_map_check_point(map, ex_map_get_extent(map), tile, error) ? ex_operand_new_tile(tile)
                                                                               : NULL;
}

/* How many of a field's units a word after a number stands for, or 0. */
static int weigh_unit(const char *word, ExUnit unit)
{
    if (unit != EX_UNIT_MILLISECONDS)
        return !*word || (unit != EX_UNIT_NONE && g_str_has_prefix(_(ex_unit_name(unit)), word));
    if (g_str_equal(word, "ms"))
        return 1;
    /* Translators: the start of this word, or of “minutes”, can be typed after a number. */
    if (g_str_has_prefix(_("seconds"), word))
        return MS_A_SECOND;
    return g_str_has_prefix(_("minutes"), word) ? SECONDS_A_MINUTE * MS_A_SECOND : 0;
}

static ExOperand *read_number(const ExBlank *blank, const char *typed, GError **error)
{
    const ExField *field = blank->parameter.field;
    g_autofree char *text =
        g_strstrip(g_strdelimit(g_utf8_strdown(typed, -1), is_time(blank) ? "," : "", '.'));
    char *end = NULL;
    double number = g_ascii_strtod(text, &end);
    int64_t min = 0;
    int64_t max = 0;

    if (end != text && *end == ':' && is_time(blank))
        number = number * SECONDS_A_MINUTE + g_ascii_strtod(end + 1, &end);

    const int weight = end == text ? 0 : weigh_unit(g_strchug(end), field->unit);
    const double amount = is_time(blank) ? round(number * weight) : number;
    if (weight == 0 || !isfinite(amount) || amount != floor(amount))
        return ex_fail_null(error, EX_ERROR_INVALID,
                            is_time(blank) ? _("“%s” is not a time, such as 1.5 or 2 min")
                                           : _("“%s” is not a whole number"),
                            typed);
    ex_field_get_range(field, &min, &max);
    if (amount >= (double)min && amount <= (double)MIN(max, INT64_C(1) << 53))
        return ex_operand_new("value", ex_value_new_int((int64_t)amount), error);

    g_autofree char *least = ex_amount_describe(min, field->unit);
    g_autofree char *most = ex_amount_describe(max, field->unit);
    return ex_fail_null(error, EX_ERROR_INVALID, _("it must be from %s to %s"), least, most);
}

static ExOperand *read_color(const ExBlank *blank, const char *typed, GError **error)
{
    const ExRecord *record = blank->phrase->function->arguments;
    g_autoptr(ExValue) value = ex_value_new_text(typed);
    void *arguments = ex_record_new(record);
    ExValue *color = ex_field_set(blank->parameter.field, arguments, value, error)
                         ? ex_field_write(blank->parameter.field, arguments)
                         : NULL;

    ex_record_free(record, arguments);
    return color ? ex_operand_new("value", color, error) : NULL;
}

static bool is_flat(const ExValue *value)
{
    for (guint i = 0; i < ex_value_length(value); i++) {
        if (ex_value_is_container(ex_value_item(value, i)))
            return false;
    }
    return true;
}

static ExOperand *read_anything(const char *typed, GError **error)
{
    g_autoptr(ExValue) value = ex_json_parse(typed, &(guint){0}, NULL);

    return ex_operand_new("value",
                          value && value->kind != EX_VALUE_NULL && is_flat(value) ? g_steal_pointer(&value)
                                                                                  : ex_value_new_text(typed),
                          error);
}

ExOperand *ex_blank_parse(const ExBlank *blank, const char *typed, GError **error)
{
    const ExParameter *parameter = &blank->parameter;
    g_autofree char *id = ex_text_to_id(typed, "name");

    if (names_variable(blank, typed))
        return ex_operand_new_name(&ex_variable_record, typed);
    switch (parameter->sort) {
    case EX_SORT_NUMBER:
        return read_number(blank, typed, error);
    case EX_SORT_TILE:
        return read_tile(blank, typed, error);
    case EX_SORT_COLOR:
        return read_color(blank, typed, error);
    case EX_SORT_NAME:
        return ex_operand_new_name(parameter->named, id);
    case EX_SORT_TEXT:
        return ex_operand_new(parameter->field->translatable ? "text" : "value",
                              ex_value_new_text(parameter->field->kind == &ex_kind_id ? id : typed), error);
    default:
        return read_anything(typed, error);
    }
}
