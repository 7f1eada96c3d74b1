#include "check/operands.h"

#include "base/text.h"
#include "check/kinds.h"
#include "document/subject.h"
#include "schema/plugin.h"
#include "sim/groups.h"

static bool check_source(const ExParameter *parameter, const ExOperand *operand, GError **error)
{
    const ExField *source = ex_operand_get_source(operand);

    for (const ExField *field = source + 1; field < ex_operand_record.fields + ex_operand_record.n_fields;
         field++) {
        if (field->offset != offsetof(ExOperand, with) && field->offset != offsetof(ExOperand, member) &&
            !field->kind->is_default(field, operand) &&
            !(source->position == EX_POSITION_X && field->position == EX_POSITION_Y))
            return ex_fail(error, EX_ERROR_INVALID, _("it has both “%s” and “%s”"), source->key, field->key);
    }
    if ((operand->x == EX_UNSET) != (operand->y == EX_UNSET))
        return ex_fail(error, EX_ERROR_INVALID, _("a tile needs both x and y"));
    return ex_parameter_takes(parameter, source) ||
           ex_fail(error, EX_ERROR_INVALID, _("“%s” cannot stand for it"), source->key);
}

static bool check_name(const ExSetting *setting, const ExParameter *parameter, const char *name,
                       GError **error)
{
    const ExCampaign *campaign = setting->world->campaign;

    if (parameter->field->to)
        return ex_campaign_find(campaign, parameter->named, name, error) != NULL;
    return ex_file_check_name(campaign, setting->file, &(ExField){.names = parameter->named}, name, error);
}

static bool check_choice(const ExChoice *choices, const char *name, GError **error)
{
    ExGuess guess = {.typed = name};

    for (const ExChoice *choice = choices; choice->name; choice++) {
        if (ex_text_same_name(choice->name, name))
            return true;
        ex_guess_offer(&guess, choice->name);
    }

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail(error, EX_ERROR_NOT_FOUND, _("there is no choice “%s”%s"), name, hint);
}

static bool check_literal(const ExSetting *setting, const ExPhrase *phrase, const ExParameter *parameter,
                          const ExValue *value, GError **error)
{
    const bool is_word = value->kind == EX_VALUE_TEXT && !g_ascii_isdigit(*value->text);

    if (is_word && parameter->named && parameter->sort != EX_SORT_ANSWERS &&
        !g_str_equal(value->text, "none"))
        return check_name(setting, parameter, value->text, error);
    if (is_word && parameter->sort == EX_SORT_CHOICE)
        return check_choice(parameter->field->choices, value->text, error);
    if (is_word && g_str_equal(parameter->key, "function"))
        return ex_calls_check_function(setting->world, value->text, error);
    /* These are adapted as they are used. */
    if (!phrase->function || parameter->sort == EX_SORT_TILE || parameter->sort == EX_SORT_AREA ||
        parameter->sort == EX_SORT_TEXT || parameter->sort == EX_SORT_NAME || value->kind == EX_VALUE_NUMBER)
        return true;

    void *arguments = ex_record_new(phrase->function->arguments);
    const bool is_valid = ex_field_set(parameter->field, arguments, value, error);
    ex_record_free(phrase->function->arguments, arguments);
    return is_valid;
}

static bool check_member(const ExPhrase *phrase, const char *member, GError **error)
{
    g_auto(GStrv) members = ex_phrase_list_members(phrase);
    ExGuess guess = {.typed = member};

    if (members && g_strv_contains((const char *const *)members, member))
        return true;
    for (char **other = members; other && *other; other++)
        ex_guess_offer(&guess, *other);

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail(error, EX_ERROR_NOT_FOUND, _("the result of “%s” has no member “%s”%s"), phrase->name,
                   member, hint);
}

const ExPhrase *ex_setting_find_phrase(const ExSetting *setting, ExFamily family, const char *name,
                                       GError **error)
{
    const ExPhrase *phrase = ex_phrasebook_find(setting->book, family, name, error);

    if (!phrase || ex_plugin_check_on(phrase->plugin, setting->world->campaign->manifest->plugins, error))
        return phrase;
    g_prefix_error(error, "%s: ", name);
    return NULL;
}

static bool check_question(const ExSetting *setting, const ExOperand *operand, GError **error)
{
    const ExPhrase *phrase = ex_setting_find_phrase(setting, EX_FAMILY_VALUE, operand->ask, error);

    if (!phrase)
        return false;
    ex_check_operands(setting, phrase, operand->with, operand);
    return !operand->member || check_member(phrase, operand->member, error);
}

static bool check_moment(const ExSetting *setting, ExThe the, GError **error)
{
    if (the == EX_THE_MEMBER && !setting->is_in_loop)
        return ex_fail(error, EX_ERROR_INVALID, _("“that member” means nothing outside a loop"));
    return the >= EX_THE_MEMBER || setting->has_event ||
           ex_fail(error, EX_ERROR_INVALID, _("there is no event here to take it from"));
}

static bool check_group(const ExSetting *setting, const char *group, GError **error)
{
    ExGuess guess = {.typed = group};

    if (!setting->groups || g_hash_table_contains(setting->groups, group) ||
        g_ascii_string_to_unsigned(group, 10, 1, EX_PLAYER_GROUPS, NULL, NULL))
        return true;

    g_autofree const char **names = (const char **)g_hash_table_get_keys_as_array(setting->groups, NULL);
    for (const char **name = names; *name; name++)
        ex_guess_offer(&guess, *name);

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail(error, EX_ERROR_NOT_FOUND, _("nobody is ever in the group “%s”%s"), group, hint);
}

static bool check_character(const ExSetting *setting, int64_t id, GError **error)
{
    ExCharacter *character = NULL;

    return (id <= EX_MAX_PLACEMENT_ID && ex_mission_find_placement(setting->file->data, (int32_t)id)) ||
           (id >= EX_FIRST_SPAWNED_ID && id < EX_CROWD_IDS) ||
           ex_world_find_character(setting->world, id, &character, error);
}

static bool check_operand(const ExSetting *setting, const ExPhrase *phrase, const ExParameter *parameter,
                          const ExOperand *operand, GError **error)
{
    const ExWorld *world = setting->world;

    if (!check_source(parameter, operand, error))
        return false;
    if (phrase->function && phrase->function->role == EX_ROLE_TIMER && !operand->value)
        return ex_fail(error, EX_ERROR_INVALID,
                       _("a timer takes a plain time; to wait for any other, use a step"));
    if (operand->value)
        return check_literal(setting, phrase, parameter, operand->value, error);
    if (operand->ask)
        return check_question(setting, operand, error);
    if (operand->the != EX_THE_NOTHING)
        return check_moment(setting, operand->the, error);
    if (operand->group)
        return check_group(setting, operand->group, error);
    if (operand->character)
        return check_character(setting, operand->character, error);
    if (operand->building && world->place->terrain)
        return ex_stamps_find_site(&world->place->terrain->stamps, operand->building, error) != NULL;
    if (operand->file) {
        g_autoptr(GBytes) bytes = ex_campaign_read(world->campaign, operand->file, error);

        return bytes != NULL;
    }
    return true;
}

void ex_check_operands(const ExSetting *setting, const ExPhrase *phrase, const GPtrArray *operands,
                       const void *holder)
{
    bool are_known = true;

    for (guint i = 0; i < operands->len; i++) {
        const ExOperand *operand = g_ptr_array_index(operands, i);
        g_autoptr(GError) error = NULL;
        const ExParameter *parameter = ex_phrase_find_parameter(phrase, operand->name, &error);

        are_known &= parameter != NULL;
        if (parameter && ex_operand_get_source(operand) &&
            !check_operand(setting, phrase, parameter, operand, &error)) {
            if (!g_str_has_prefix(error->message, parameter->key))
                g_prefix_error(&error, "%s: ", parameter->key);
            g_prefix_error(&error, "%s: ", phrase->name);
        }
        if (error)
            ex_file_report(setting->file, setting->problems,
                           operand->group ? EX_SEVERITY_WARNING : EX_SEVERITY_ERROR, operand, "%s",
                           error->message);
    }
    for (guint i = 0; are_known && i < phrase->parameters->len; i++) {
        const ExParameter *parameter = ex_phrase_get_parameter(phrase, i);
        const ExOperand *operand = ex_operands_find(operands, parameter->key);

        if (parameter->required && !(operand && ex_operand_get_source(operand)))
            ex_file_report(setting->file, setting->problems, EX_SEVERITY_ERROR, holder,
                           _("%s: “%s” is not filled in"), phrase->name, parameter->key);
    }
    ex_check_kinds(setting, phrase, operands);
}
