#include "session/order-words.h"

#include "content/phrase.h"
#include "content/translation.h"
#include "sim/corpses.h"

#include <string.h>

enum {
    LONGEST_EXCERPT = 60 /* letters */
};

const ExFunction *ex_order_get_function(const ExOrder *order, const ExRegistry *registry)
{
    for (guint i = 0; !order->script && !order->is_event && i < registry->functions->len; i++) {
        const ExFunction *function = g_ptr_array_index(registry->functions, i);

        if (function->role == EX_ROLE_PLAY && g_strcmp0(function->name, order->name) == 0)
            return function;
    }
    return NULL;
}

const ExValue *ex_order_get_argument(const ExOrder *order, const ExFunction *function, const ExField *field)
{
    const guint count = ex_value_length(order->arguments);
    const guint index = (guint)(field - function->arguments->fields);
    const ExValue *named =
        count > 0 ? ex_value_get(ex_value_item(order->arguments, count - 1), field->key) : NULL;

    return named || index >= MIN(count, function->n_positional) ? named
                                                                : ex_value_item(order->arguments, index);
}

GArray *ex_order_dup_ids(const ExOrder *order, const ExFunction *function, const ExField *field)
{
    const ExValue *value = ex_order_get_argument(order, function, field);
    void *arguments = ex_record_new(function->arguments);
    GArray *ids = value && ex_field_set(field, arguments, value, NULL)
                      ? g_array_copy(EX_SLOT(GArray *, field, arguments))
                      : NULL;

    ex_record_free(function->arguments, arguments);
    return ids;
}

static const ExCharacterType *find_type(const ExWorld *world, int64_t id)
{
    const ExCharacter *character = ex_place_find_character(world->place, id, NULL);
    const ExCorpse *corpse = character ? NULL : ex_corpses_find(world->place, id);

    if (!character && !corpse)
        return NULL;
    return g_ptr_array_index(world->resolved_types, character ? character->type : corpse->type);
}

char *ex_character_describe(const ExWorld *world, int64_t id)
{
    return ex_character_recall(world, id, NULL);
}

char *ex_character_recall(const ExWorld *world, int64_t id, GHashTable *names)
{
    const char *name = ex_place_get_name(world->place, id);
    const ExCharacterType *type = find_type(world, id);
    g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, id);

    if (!name && !type && names)
        name = g_hash_table_lookup(names, &id);
    if (name)
        return g_strdup(ex_translate(world->campaign, &ex_placement_record, name));
    /* TRANSLATORS: a type of character and an id, as in “Shepherd 12”. */
    return g_strdup_printf(
        C_("character", "%s %s"),
        type ? ex_translate_name(world->campaign, &ex_character_type_record, (const ExType *)type)
             : _("Character"),
        number);
}

static char *describe_who(const ExWorld *world, const GArray *ids, GHashTable *names)
{
    const guint count = ids ? ids->len : 0;

    return count == 1 ? ex_character_recall(world, g_array_index(ids, int64_t, 0), names)
                      : g_strdup_printf(ngettext("%u character", "%u characters", count), count);
}

static char *describe_argument(const ExOrder *order, const ExWorld *world, const ExFunction *function,
                               const ExParameter *parameter, GHashTable *names)
{
    const ExValue *value = ex_order_get_argument(order, function, parameter->field);

    if (!value || (parameter->sort == EX_SORT_NAME && ex_value_is_container(value)))
        return g_strdup("…");
    if (parameter->sort == EX_SORT_WHO) {
        g_autoptr(GArray) ids = ex_order_dup_ids(order, function, parameter->field);

        return describe_who(world, ids, names);
    }
    if (parameter->sort == EX_SORT_CHARACTER && value->kind == EX_VALUE_INT)
        return ex_character_recall(world, value->integer, names);
    if (parameter->sort != EX_SORT_TILE || parameter->field->kind != &ex_kind_int)
        return ex_value_describe(value);

    const ExValue *second = ex_order_get_argument(order, function, parameter->field + 1);
    g_autofree char *x = ex_value_describe(value);
    g_autofree char *y = second ? ex_value_describe(second) : g_strdup("…");
    return g_strdup_printf("(%s, %s)", x, y);
}

static char *describe_script(const char *script)
{
    g_autofree char *line = g_strstrip(g_utf8_make_valid(script, -1));
    const glong first = g_utf8_pointer_to_offset(line, line + strcspn(line, "\n"));
    g_autofree char *excerpt = g_utf8_substring(line, 0, MIN(first, LONGEST_EXCERPT));

    return g_strdup_printf(_("Run the script “%s%s”"), excerpt, g_str_equal(excerpt, line) ? "" : "…");
}

char *ex_order_describe(const ExOrder *order, const ExSession *session, GHashTable *names)
{
    const ExPhrase *phrase = ex_order_get_function(order, session->registry)
                                 ? ex_phrasebook_find(ex_dispatcher_get_story(session->dispatcher)->book,
                                                      EX_FAMILY_STEP, order->name, NULL)
                                 : NULL;

    if (!phrase)
        return order->script ? describe_script(order->script) : g_strdup(order->name);

    g_autoptr(GArray) pieces = ex_phrase_split(phrase);
    GString *sentence = g_string_new(NULL);
    for (guint i = 0; i < pieces->len; i++) {
        const ExPiece *piece = &g_array_index(pieces, ExPiece, i);
        g_autofree char *argument =
            piece->parameter
                ? describe_argument(order, session->world, phrase->function, piece->parameter, names)
                : NULL;

        g_string_append(sentence, argument ? argument : piece->words);
    }
    return g_string_free(sentence, FALSE);
}
