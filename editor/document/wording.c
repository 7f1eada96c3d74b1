#include "document/wording.h"

#include "base/json.h"
#include "document/names.h"
#include "sim/character.h"

enum {
    MS_A_SECOND = 1000,
    MS_A_MINUTE = 60 * MS_A_SECOND
};

static char *describe_duration(int64_t ms)
{
    const int64_t minutes = ms / MS_A_MINUTE;

    if (minutes > 1 && ms % MS_A_MINUTE == 0)
        return g_strdup_printf(ngettext("%d minute", "%d minutes", (gulong)minutes), (int)minutes);

    g_autofree char *seconds = g_strdup_printf("%.10g", (double)ms / MS_A_SECOND);
    return g_strdup_printf(
        ngettext("%s second", "%s seconds", ms % MS_A_SECOND ? 2 : (gulong)ms / MS_A_SECOND), seconds);
}

char *ex_amount_describe(int64_t amount, ExUnit unit)
{
    g_autofree char *digits = g_strdup_printf("%" G_GINT64_FORMAT, amount);

    if (unit == EX_UNIT_MILLISECONDS)
        return describe_duration(amount);
    if (unit == EX_UNIT_TILES)
        return g_strdup_printf(ngettext("%s tile", "%s tiles", (gulong)amount), digits);
    return unit == EX_UNIT_NONE ? g_steal_pointer(&digits)
                                : g_strjoin(" ", digits, _(ex_unit_name(unit)), NULL);
}

static char *quote(const char *text)
{
    return g_strdup_printf(_("“%s”"), text);
}

static char *bracket(const char *text)
{
    g_autofree char *lower = g_utf8_strdown(text, -1);

    return g_strdup_printf(_("(%s)"), lower);
}

const ExRecord *ex_operand_get_named(const ExOperand *operand, char **id)
{
    const ExField *source = ex_operand_get_source(operand);
    const ExRecord *record = !source || source->kind == &ex_kind_list ? NULL
                             : source->to                             ? source->to
                                                                      : source->names;

    if (record && id)
        *id = source->kind == &ex_kind_int
                  ? g_strdup_printf("%" G_GINT64_FORMAT, ex_field_get_int(source, operand))
                  : g_strdup(EX_SLOT(char *const, source, operand));
    return record;
}

bool ex_operand_is_astray(const ExWording *wording, const ExOperand *operand)
{
    g_autofree char *id = NULL;
    const ExRecord *record = ex_operand_get_named(operand, &id);

    if (operand->character >= EX_CROWD_IDS)
        return !ex_mission_find_placement(wording->mission, (int32_t)(operand->character / EX_CROWD_IDS));
    return record && record != &ex_group_name_record && record != &ex_region_record &&
           !ex_names_find(wording->campaign, wording->mission, record, id);
}

static char *describe_name(const ExWording *wording, const ExRecord *record, const char *id)
{
    const void *data = ex_names_find(wording->campaign, wording->mission, record, id);

    if (data && record != &ex_mission_record && record != &ex_map_record)
        return ex_names_describe(wording->campaign, record, data);
    return record == &ex_placement_record ? g_strdup_printf(_("character %s"), id) : g_strdup(id);
}

/* Where characters are wanted, a name alone would not say who is meant. */
static const char *get_qualifier(const ExOperand *operand, ExSort sort)
{
    if (sort == EX_SORT_NAME)
        return NULL;
    if (operand->group)
        return _("the group %s");
    if (operand->team)
        return _("the team %s");
    if (operand->type)
        return _("those of the type %s");
    if (operand->region != EX_UNSET)
        return _("those in the region %s");
    return operand->mark && (sort == EX_SORT_WHO || sort == EX_SORT_CHARACTER || sort == EX_SORT_SPEAKER)
               ? _("those in %s")
               : NULL;
}

static char *describe_value(const ExWording *wording, const ExParameter *parameter, const ExValue *value)
{
    const ExSort sort = parameter ? parameter->sort : EX_SORT_ANY;

    if (value->kind == EX_VALUE_BOOL)
        return g_strdup(sort == EX_SORT_TRUTH ? (value->integer ? _("on") : _("off"))
                                              : (value->integer ? _("true") : _("false")));
    if (value->kind == EX_VALUE_INT && sort == EX_SORT_SPEAKER && value->integer == 0)
        return g_strdup(_("the narrator"));
    if (value->kind == EX_VALUE_INT && sort == EX_SORT_NUMBER)
        return ex_amount_describe(value->integer, parameter->field->unit);
    if (value->kind != EX_VALUE_TEXT)
        return ex_json_write_line(value);
    for (const ExChoice *choice = parameter ? parameter->field->choices : NULL; choice && choice->name;
         choice++) {
        if (g_str_equal(choice->name, value->text))
            return g_strdup(_(choice->label));
    }
    if (sort == EX_SORT_NAME)
        return describe_name(wording, parameter->named, value->text);
    return sort == EX_SORT_COLOR ? g_strdup(value->text) : quote(value->text);
}

static char *describe_absence(const ExWording *wording, const ExParameter *parameter)
{
    const ExField *field = parameter->field;
    g_autofree char *label = g_utf8_strdown(_(parameter->label), -1);

    if (parameter->required)
        /* Translators: a blank that has yet to be filled in, as in “tile?”. */
        return g_strdup_printf(_("%s?"), label);
    if (field->unset_label)
        return parameter->sort == EX_SORT_WHO ? g_strdup(_(field->unset_label))
                                              : bracket(_(field->unset_label));
    if (field->optional)
        return bracket(_("Auto"));
    if (parameter->sort == EX_SORT_TRUTH)
        return g_strdup(field->fallback ? _("on") : _("off"));
    if (parameter->sort == EX_SORT_NUMBER)
        return ex_amount_describe(field->fallback, field->unit);
    if (parameter->sort == EX_SORT_COLOR)
        return g_strdup_printf("#%06x", (guint)field->fallback);
    if (field->kind == &ex_kind_enum)
        return g_strdup(_(field->choices[field->fallback].label));
    if (field->fallback_text)
        return describe_value(wording, parameter,
                              &(ExValue){.kind = EX_VALUE_TEXT, .text = (char *)field->fallback_text});
    return g_strdup_printf(_("(no %s)"), label);
}

/* Takes @more. */
static void append(GString *text, const char *separator, char *more)
{
    g_string_append_printf(text, "%s%s", text->len > 0 ? separator : "", more);
    g_free(more);
}

char *ex_operand_describe_option(const ExWording *wording, const ExParameter *parameter,
                                 const ExOperand *operand)
{
    g_autofree char *value = ex_operand_describe(wording, parameter, operand);

    return g_strdup_printf(_("%s: %s"), parameter ? _(parameter->label) : operand->name, value);
}

static GString *describe_call(const ExWording *wording, ExFamily family, const char *name,
                              const GPtrArray *operands)
{
    const ExPhrase *phrase = ex_phrasebook_find(wording->book, family, name, NULL);
    g_autoptr(GArray) pieces = phrase ? ex_phrase_split(phrase) : NULL;
    GString *text = g_string_new(phrase ? NULL : name);

    for (guint i = 0; pieces && i < pieces->len; i++) {
        const ExPiece *piece = &g_array_index(pieces, ExPiece, i);

        append(text, "",
               piece->words ? g_strdup(piece->words)
                            : ex_operand_describe(wording, piece->parameter,
                                                  ex_operands_find(operands, piece->parameter->key)));
    }
    for (guint i = 0; i < operands->len; i++) {
        const ExOperand *operand = g_ptr_array_index(operands, i);
        const ExParameter *parameter = phrase ? ex_phrase_find_parameter(phrase, operand->name, NULL) : NULL;

        if (!parameter || !parameter->is_in_sentence)
            append(text, "; ", ex_operand_describe_option(wording, parameter, operand));
    }
    return text;
}

static char *describe_question(const ExWording *wording, const ExOperand *operand)
{
    g_autoptr(GString) call = describe_call(wording, EX_FAMILY_VALUE, operand->ask, operand->with);

    /* Translators: as in “(the health of the character Aaron)”. */
    return operand->member ? g_strdup_printf(_("(the %s of %s)"), operand->member, call->str)
                           : g_strdup_printf(_("(%s)"), call->str);
}

static char *describe_source(const ExWording *wording, const ExParameter *parameter, const ExOperand *operand)
{
    g_autofree char *id = NULL;

    if (!operand || !ex_operand_get_source(operand))
        return parameter ? describe_absence(wording, parameter) : bracket(_("None"));

    const ExRecord *record = ex_operand_get_named(operand, &id);
    if (record) {
        const char *qualifier = get_qualifier(operand, parameter ? parameter->sort : EX_SORT_ANY);
        g_autofree char *name = describe_name(wording, record, id);

        return qualifier ? g_strdup_printf(qualifier, name) : g_steal_pointer(&name);
    }
    if (operand->value)
        return describe_value(wording, parameter, operand->value);
    if (operand->text || operand->file)
        return operand->text ? quote(operand->text) : g_path_get_basename(operand->file);
    if (operand->ask)
        return describe_question(wording, operand);
    if (operand->the != EX_THE_NOTHING)
        return g_strdup(_(ex_the_choices[operand->the].label));
    if (operand->answers->len == 0)
        return g_strdup_printf(_("%d, %d"), MAX(operand->x, -1), MAX(operand->y, -1));

    GString *answers = g_string_new(NULL);
    for (guint i = 0; i < operand->answers->len; i++)
        append(answers, " / ", quote(((const ExReply *)g_ptr_array_index(operand->answers, i))->text));
    return g_string_free(answers, FALSE);
}

char *ex_operand_describe(const ExWording *wording, const ExParameter *parameter, const ExOperand *operand)
{
    g_autofree char *text = describe_source(wording, parameter, operand);
    const bool is_several =
        operand && (get_qualifier(operand, EX_SORT_WHO) || operand->the >= EX_THE_PLAYERS_PEOPLE);

    /* An event is of one character, and only an event's blank can be left to anyone. */
    if (is_several && parameter && parameter->sort == EX_SORT_WHO && parameter->field->unset_label)
        return operand->the == EX_THE_EVERYONE ? g_strdup(_("anyone"))
                                               : g_strdup_printf(_("one of %s"), text);
    return g_steal_pointer(&text);
}

char *ex_block_describe(const ExWording *wording, ExFamily family, const ExBlock *block)
{
    g_autoptr(GString) text = describe_call(wording, family, block->name, block->with);

    if (block->into)
        g_string_append_printf(text, _("; keep the result in %s"), block->into);
    if (block->conditions && block->conditions->len > 0)
        append(text, ": ", ex_blocks_describe(wording, EX_FAMILY_TEST, block->conditions));
    return block->negated ? g_strdup_printf(_("it is not true that %s"), text->str) : g_strdup(text->str);
}

char *ex_blocks_describe(const ExWording *wording, ExFamily family, const GPtrArray *blocks)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; blocks && i < blocks->len; i++) {
        const ExBlock *block = g_ptr_array_index(blocks, i);

        append(text, " · ", ex_block_describe(wording, family, block));
        if (block->then && block->then->len > 0)
            append(text, " → ", ex_blocks_describe(wording, family, block->then));
        if (block->otherwise && block->otherwise->len > 0) {
            append(text, " · ", g_strdup(_("Otherwise")));
            append(text, " → ", ex_blocks_describe(wording, family, block->otherwise));
        }
    }
    return g_string_free(text, FALSE);
}

char *ex_phrase_describe(const ExPhrase *phrase)
{
    g_autoptr(GArray) pieces = ex_phrase_split(phrase);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < pieces->len; i++) {
        const ExPiece *piece = &g_array_index(pieces, ExPiece, i);
        const ExParameter *parameter = piece->parameter;
        g_autofree char *label = parameter ? g_utf8_strdown(_(parameter->label), -1) : NULL;

        append(text, "", label ? g_strdup_printf("[%s]", label) : g_strdup(piece->words));
    }
    return g_string_free(text, FALSE);
}
