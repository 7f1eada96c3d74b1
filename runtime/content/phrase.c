#include "content/phrase.h"

#include "base/text.h"
#include "content/cast.h"
#include "content/mark.h"

#include <string.h>

enum {
    N_FAMILIES = EX_FAMILY_AIM + 1
};

struct ExPhrasebook {
    GPtrArray *phrases;
    GPtrArray *lists[N_FAMILIES];
    GHashTable *names[N_FAMILIES];
};

/* What narrows an event down. */
typedef struct {
    GArray *character;
    GArray *other;
    char *text;
    int32_t amount;
} Filter;

static const ExField filter_fields[] = {
    EX_NUMBERS(Filter, character, N_("Who"), .unset_label = N_("anyone")),
    EX_NUMBERS(Filter, other, N_("Other"), .unset_label = N_("anyone")),
    EX_TEXT(Filter, text, N_("Which"), .unset_label = N_("any")),
    EX_INT(Filter, amount, N_("Amount"), .optional = true, .unset_label = N_("any")),
};

static ExSort find_sort(const ExField *field)
{
    const ExKind *kind = field->kind;

    if (kind == &ex_kind_numbers)
        return EX_SORT_WHO;
    if (field->names == &ex_placement_record)
        return EX_SORT_CHARACTER;
    if (kind == &ex_kind_value && field->to == &ex_cast_member_record)
        return EX_SORT_SPEAKER;
    if (field->to == &ex_answer_record)
        return EX_SORT_ANSWERS;
    if ((field->to || field->names) && kind != &ex_kind_list && kind != &ex_kind_record)
        return EX_SORT_NAME;
    if (field->choices && kind != &ex_kind_subset)
        return EX_SORT_CHOICE;
    if (kind == &ex_kind_point && field->unit != EX_UNIT_PIXELS)
        return EX_SORT_TILE;
    if (kind == &ex_kind_text || kind == &ex_kind_id)
        return EX_SORT_TEXT;
    return kind == &ex_kind_rect    ? EX_SORT_AREA
           : kind == &ex_kind_int   ? EX_SORT_NUMBER
           : kind == &ex_kind_bool  ? EX_SORT_TRUTH
           : kind == &ex_kind_color ? EX_SORT_COLOR
           : kind == &ex_kind_path  ? EX_SORT_FILE
                                    : EX_SORT_ANY;
}

static bool mentions(const char *sentence, const char *key)
{
    g_autofree char *blank = g_strconcat("{", key, "}", NULL);

    return sentence && strstr(sentence, blank);
}

static void add_parameter(ExPhrase *phrase, ExParameter parameter)
{
    parameter.is_in_sentence =
        phrase->sentence ? mentions(phrase->sentence, parameter.key) : parameter.required;
    g_array_append_val(phrase->parameters, parameter);
}

static void add_arguments(ExPhrase *phrase, const ExRecord *record)
{
    for (size_t i = 0; i < record->n_fields; i++) {
        const ExField *field = &record->fields[i];

        if (i + 1 < record->n_fields && g_str_equal(field->key, "x") && g_str_equal(field[1].key, "y")) {
            add_parameter(phrase,
                          (ExParameter){"tile", N_("Tile"), EX_SORT_TILE, field, NULL, field->required});
            i++;
        } else {
            const bool is_id = field->names && g_str_equal(field->key, "id");

            add_parameter(phrase, (ExParameter){field->key, is_id ? field->names->label : field->label,
                                                find_sort(field), field, field->to ? field->to : field->names,
                                                field->required});
        }
    }
}

/* A region's event has its number as the amount. */
static void add_filters(ExPhrase *phrase, const ExEventType *event)
{
    const size_t naming =
        event->names == &ex_region_record ? offsetof(Filter, amount) : offsetof(Filter, text);

    for (size_t i = 0; i < G_N_ELEMENTS(filter_fields); i++) {
        const ExField *field = &filter_fields[i];
        const ExRecord *named = field->offset == naming ? event->names : NULL;

        if (mentions(event->sentence, field->key))
            add_parameter(phrase, (ExParameter){field->key, named ? named->label : field->label,
                                                named ? EX_SORT_NAME : find_sort(field), field, named});
    }
}

static void free_phrase(gpointer data)
{
    g_array_unref(((ExPhrase *)data)->parameters);
    g_free(data);
}

static ExPhrase *add_phrase(ExPhrasebook *book, ExPhrase phrase)
{
    phrase.parameters = g_array_new(FALSE, FALSE, sizeof(ExParameter));
    g_ptr_array_add(book->phrases, g_memdup2(&phrase, sizeof phrase));
    return g_ptr_array_index(book->phrases, book->phrases->len - 1);
}

static void enter(ExPhrasebook *book, ExFamily family, ExPhrase *phrase)
{
    g_ptr_array_add(book->lists[family], phrase);
    g_hash_table_insert(book->names[family], (gpointer)phrase->name, phrase);
}

static void add_function(ExPhrasebook *book, const ExFunction *function, const char *plugin)
{
    if (function->role == EX_ROLE_EDIT || function->topic == EX_TOPIC_LUA_ONLY)
        return;

    ExPhrase *phrase = add_phrase(book, (ExPhrase){function->name, function->sentence, function->help,
                                                   function->topic, function, .plugin = plugin});
    add_arguments(phrase, function->arguments);
    if (function->asks == EX_SORT_TRUTH)
        enter(book, EX_FAMILY_TEST, phrase);
    if (function->asks != EX_SORT_NONE && !function->holds)
        enter(book, EX_FAMILY_VALUE, phrase);
    if (function->asks == EX_SORT_NONE)
        enter(book,
              function->role == EX_ROLE_TIMER ? EX_FAMILY_WHEN
              : function->role == EX_ROLE_AIM ? EX_FAMILY_AIM
                                              : EX_FAMILY_STEP,
              phrase);
}

ExPhrasebook *ex_phrasebook_new(const ExRegistry *registry)
{
    ExPhrasebook *book = g_new(ExPhrasebook, 1);

    book->phrases = g_ptr_array_new_with_free_func(free_phrase);
    for (int family = 0; family < N_FAMILIES; family++) {
        book->lists[family] = g_ptr_array_new();
        book->names[family] = g_hash_table_new(g_str_hash, g_str_equal);
    }
    for (guint i = 0; i < registry->events->len; i++) {
        const ExEventType *event = g_ptr_array_index(registry->events, i);
        ExPhrase *phrase =
            add_phrase(book, (ExPhrase){event->name, event->sentence, event->help, event->topic,
                                        .event = event, .plugin = ex_registry_get_plugin(registry, event)});

        add_filters(phrase, event);
        enter(book, EX_FAMILY_WHEN, phrase);
    }
    for (guint i = 0; i < registry->functions->len; i++) {
        const ExFunction *function = g_ptr_array_index(registry->functions, i);

        add_function(book, function, ex_registry_get_plugin(registry, function));
    }
    return book;
}

void ex_phrasebook_free(ExPhrasebook *book)
{
    for (int family = 0; family < N_FAMILIES; family++) {
        g_ptr_array_unref(book->lists[family]);
        g_hash_table_unref(book->names[family]);
    }
    g_ptr_array_unref(book->phrases);
    g_free(book);
}

const GPtrArray *ex_phrasebook_list(const ExPhrasebook *book, ExFamily family)
{
    return book->lists[family];
}

const ExPhrase *ex_phrasebook_find(const ExPhrasebook *book, ExFamily family, const char *name,
                                   GError **error)
{
    static const char *const causes[] = {
        [EX_FAMILY_WHEN] = N_("there is no event “%s”%s"),
        [EX_FAMILY_TEST] = N_("there is no condition “%s”%s"),
        [EX_FAMILY_STEP] = N_("there is no step “%s”%s"),
        [EX_FAMILY_VALUE] = N_("there is no function “%s” that only asks%s"),
        [EX_FAMILY_AIM] = N_("there is no kind of objective called “%s”%s"),
    };
    const ExPhrase *phrase = g_hash_table_lookup(book->names[family], name);
    ExGuess guess = {.typed = name};

    for (guint i = 0; !phrase && i < book->lists[family]->len; i++) {
        const ExPhrase *other = g_ptr_array_index(book->lists[family], i);

        if (ex_text_same_name(other->name, name))
            phrase = other;
        ex_guess_offer(&guess, other->name);
    }
    if (phrase)
        return phrase;

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _(causes[family]), name, hint);
}

ExFamily ex_family_of(const ExRecord *record)
{
    return record == &ex_when_record   ? EX_FAMILY_WHEN
           : record == &ex_test_record ? EX_FAMILY_TEST
           : record == &ex_step_record ? EX_FAMILY_STEP
           : record == &ex_aim_record  ? EX_FAMILY_AIM
                                       : EX_FAMILY_VALUE;
}

const ExParameter *ex_phrase_find_parameter(const ExPhrase *phrase, const char *key, GError **error)
{
    ExGuess guess = {.typed = key};

    for (guint i = 0; i < phrase->parameters->len; i++) {
        if (g_str_equal(ex_phrase_get_parameter(phrase, i)->key, key))
            return ex_phrase_get_parameter(phrase, i);
    }
    for (guint i = 0; i < phrase->parameters->len; i++)
        ex_guess_offer(&guess, ex_phrase_get_parameter(phrase, i)->key);

    g_autofree char *hint = ex_guess_hint(&guess);
    return ex_fail_null(error, EX_ERROR_NOT_FOUND, _("“%s” has no parameter “%s”%s"), phrase->name, key,
                        hint);
}

static void clear_piece(gpointer piece)
{
    g_free(((ExPiece *)piece)->words);
}

static void add_words(GArray *pieces, const char *words, size_t length)
{
    if (length > 0)
        g_array_append_vals(pieces, &(ExPiece){g_strndup(words, length)}, 1);
}

static bool has_blank(const GArray *pieces, const ExParameter *parameter)
{
    for (guint i = 0; i < pieces->len; i++) {
        if (g_array_index(pieces, ExPiece, i).parameter == parameter)
            return true;
    }
    return false;
}

GArray *ex_phrase_split(const ExPhrase *phrase)
{
    GArray *pieces = g_array_new(FALSE, FALSE, sizeof(ExPiece));
    const char *words = phrase->sentence ? _(phrase->sentence) : phrase->name;

    g_array_set_clear_func(pieces, clear_piece);
    for (const char *open = strchr(words, '{'); open; open = strchr(open + 1, '{')) {
        const size_t length = strcspn(open + 1, "{}");
        g_autofree char *key = g_strndup(open + 1, length);
        const ExParameter *parameter = ex_phrase_find_parameter(phrase, key, NULL);

        if (!parameter || open[1 + length] != '}')
            continue;
        add_words(pieces, words, (size_t)(open - words));
        g_array_append_vals(pieces, &(ExPiece){NULL, parameter}, 1);
        words = open + length + 2;
    }
    add_words(pieces, words, strlen(words));

    /* A translation may have lost a blank. */
    for (guint i = 0; i < phrase->parameters->len; i++) {
        const ExParameter *parameter = ex_phrase_get_parameter(phrase, i);

        if (parameter->is_in_sentence && !has_blank(pieces, parameter)) {
            add_words(pieces, " ", 1);
            g_array_append_vals(pieces, &(ExPiece){NULL, parameter}, 1);
        }
    }
    return pieces;
}

GStrv ex_phrase_list_members(const ExPhrase *phrase)
{
    const char *returns = phrase->function ? phrase->function->returns : NULL;

    if (!returns || *returns != '{')
        return NULL;

    g_autofree char *keys = g_strndup(returns + 1, strcspn(returns + 1, "}"));
    return g_strsplit(keys, ", ", -1);
}

bool ex_parameter_takes(const ExParameter *parameter, const ExField *source)
{
    const ExRecord *named = source->to ? source->to : source->names;
    const bool is_someone = named == &ex_placement_record || named == &ex_cast_member_record;
    const bool is_several = named == &ex_group_name_record || named == &ex_team_record ||
                            named == &ex_character_type_record || named == &ex_region_record;
    const bool is_tile = source->position != EX_POSITION_NONE;

    if (source->offset == offsetof(ExOperand, value) || source->offset == offsetof(ExOperand, ask) ||
        source->offset == offsetof(ExOperand, variable) || source->offset == offsetof(ExOperand, the))
        return true;
    switch (parameter->sort) {
    case EX_SORT_WHO:
    case EX_SORT_CHARACTER:
    case EX_SORT_SPEAKER:
        return is_someone || is_several || named == &ex_mark_record;
    case EX_SORT_TILE:
    case EX_SORT_AREA:
        return is_someone || is_tile || named == &ex_mark_record || named == &ex_group_name_record;
    case EX_SORT_NAME:
    case EX_SORT_ANSWERS:
        return named == parameter->named;
    case EX_SORT_TEXT:
        return source->kind == &ex_kind_text;
    case EX_SORT_FILE:
        return source->kind == &ex_kind_path;
    default:
        return parameter->sort == EX_SORT_ANY;
    }
}

const char *ex_topic_get_label(ExTopic topic)
{
    static const char *const labels[EX_N_TOPICS] = {
        [EX_TOPIC_OTHER] = N_("Other"),
        [EX_TOPIC_MISSION] = N_("Mission"),
        [EX_TOPIC_SPEECH] = N_("Speech and scenes"),
        [EX_TOPIC_TIME] = N_("Time"),
        [EX_TOPIC_LOGIC] = N_("Logic"),
        [EX_TOPIC_CHARACTERS] = N_("Characters"),
        [EX_TOPIC_MOVING] = N_("Moving"),
        [EX_TOPIC_BATTLE] = N_("Battle and health"),
        [EX_TOPIC_ITEMS] = N_("Items"),
        [EX_TOPIC_MAP] = N_("Map"),
        [EX_TOPIC_EFFECTS] = N_("Camera and effects"),
        [EX_TOPIC_SOUND] = N_("Sound"),
        [EX_TOPIC_LUA_ONLY] = N_("Lua"),
    };

    return _(labels[topic]);
}
