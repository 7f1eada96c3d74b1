#include "trace/telling.h"

#include "base/text.h"
#include "content/cutscene.h"
#include "content/objective.h"
#include "content/translation.h"
#include "content/trigger.h"
#include "document/names.h"
#include "sim/corpses.h"
#include "sim/roles.h"
#include "sim/rule-set.h"
#include "sim/vitals.h"
#include "trace/extension.h"
#include "trace/trace.h"

ExWording ex_session_get_wording(const ExSession *session)
{
    return (ExWording){ex_dispatcher_get_story(session->dispatcher)->book, session->world->campaign,
                       ex_world_get_venue_mission(session->world)};
}

static const ExPlacement *find_placement(const ExWorld *world, int64_t id)
{
    const ExMission *mission = ex_campaign_find(world->campaign, &ex_mission_record, world->here, NULL);
    const int64_t number = id < EX_CROWD_IDS ? id : id / EX_CROWD_IDS;

    return mission && number > 0 && number <= EX_MAX_PLACEMENT_ID
               ? ex_mission_find_placement(mission, (int32_t)number)
               : NULL;
}

const ExCharacterType *ex_tell_find_type(const ExWorld *world, int64_t id)
{
    const ExCharacter *character = ex_place_find_character(world->place, id, NULL);
    const ExCorpse *corpse = character ? NULL : ex_corpses_find(world->place, id);

    if (character || corpse)
        return g_ptr_array_index(world->resolved_types, character ? character->type : corpse->type);

    const ExPlacement *placement = find_placement(world, id);
    return placement ? ex_campaign_find(world->campaign, &ex_character_type_record, placement->type, NULL)
                     : NULL;
}

static const char *find_own_name(const ExWorld *world, int64_t id)
{
    const ExPlacement *placement = id < EX_CROWD_IDS ? find_placement(world, id) : NULL;
    const ExType *member = ex_campaign_find(world->campaign, &ex_cast_member_record,
                                            ex_roles_find_member(world->place, id), NULL);

    if (ex_place_get_name(world->place, id))
        return ex_translate(world->campaign, &ex_placement_record, ex_place_get_name(world->place, id));
    if (placement && placement->name)
        return ex_translate(world->campaign, &ex_placement_record, placement->name);
    return member ? ex_translate_name(world->campaign, &ex_cast_member_record, member)
                  : ex_rule_sets_name(world, id);
}

char *ex_tell_name(const ExWorld *world, int64_t id)
{
    if (id == EX_NOBODY)
        return g_strdup(_("nobody"));

    const char *own = find_own_name(world, id);
    const ExCharacterType *type = ex_tell_find_type(world, id);
    if (own)
        return g_strdup(own);
    if (!type) {
        char *name = ex_tell_name_by_plugins(world, id);

        return name ? name : g_strdup_printf(_("Character %lld"), (long long)id);
    }

    const char *label = ex_translate_name(world->campaign, &ex_character_type_record, &type->type);
    if (id < EX_CROWD_IDS)
        return g_strdup_printf("%s %d", label, (int)id);
    /* Translators: a type and two numbers, as in “Sheep 3 of crowd 7”. */
    return g_strdup_printf(_("%s %d of crowd %d"), label, (int)(id % EX_CROWD_IDS), (int)(id / EX_CROWD_IDS));
}

char *ex_tell_tile(ExPoint tile)
{
    return g_strdup_printf(_("%d, %d"), tile.x, tile.y);
}

char *ex_tell_capitalised(char *text)
{
    g_autofree char *plain = text;

    return ex_text_to_sentence(plain);
}

char *ex_tell_named(const ExSession *session, const ExRecord *record, const char *id)
{
    const ExWorld *world = session->world;
    const void *data = record && id
                           ? ex_names_find(world->campaign,
                                           record == &ex_objective_record || record == &ex_phase_record
                                               ? ex_world_get_mission(world)
                                               : ex_world_get_venue_mission(world),
                                           record, id)
                           : NULL;
    return data ? ex_names_describe(world->campaign, record, data) : g_strdup(id ? id : "–");
}

/* NULL if an event has no such blank. */
static char *tell_blank(const ExSession *session, const char *key, const ExEvent *event)
{
    const ExRecord *names = event->type->names;

    if (g_str_equal(key, "character") || g_str_equal(key, "other"))
        return ex_tell_name(session->world, g_str_equal(key, "other") ? event->other : event->character);
    if (g_str_equal(key, "tile"))
        return ex_tell_tile(event->at);
    if (g_str_equal(key, "text"))
        return ex_tell_named(session, names, event->text);
    if (!g_str_equal(key, "amount"))
        return NULL;

    g_autofree char *digits = g_strdup_printf("%d", event->amount);
    return ex_tell_named(session, names == &ex_region_record ? names : NULL, digits);
}

char *ex_tell_sentence(const ExSession *session, const char *sentence, const ExEvent *event)
{
    GString *text = g_string_new(NULL);

    while (*sentence) {
        const size_t length = *sentence == '{' ? strcspn(sentence + 1, "{}") : 0;
        g_autofree char *key =
            length > 0 && sentence[1 + length] == '}' ? g_strndup(sentence + 1, length) : NULL;
        g_autofree char *words = key ? tell_blank(session, key, event) : NULL;

        if (words)
            g_string_append(text, words);
        else
            g_string_append_c(text, *sentence);
        sentence += words ? length + 2 : 1;
    }
    return ex_tell_capitalised(g_string_free(text, FALSE));
}

char *ex_tell_event(const ExSession *session, const ExEvent *event)
{
    const char *sentence = event->type->sentence ? _(event->type->sentence) : event->type->name;

    if (event->other == EX_NOBODY && event->type == &ex_died_event)
        sentence = _("{character} dies");
    else if (event->other == EX_NOBODY && event->type == &ex_hurt_event)
        sentence = _("{character} is hurt");
    return ex_tell_sentence(session, sentence, event);
}

static bool is_pair(const ExValue *value)
{
    return ex_value_length(value) == 2 && ex_value_item(value, 0)->kind == EX_VALUE_INT &&
           ex_value_item(value, 1)->kind == EX_VALUE_INT;
}

char *ex_tell_value(const ExSession *session, const ExParameter *parameter, const ExValue *value)
{
    const ExWording wording = ex_session_get_wording(session);
    const bool is_someone = parameter->sort == EX_SORT_CHARACTER || parameter->sort == EX_SORT_WHO;

    if (value->kind == EX_VALUE_NULL)
        return g_strdup(is_someone ? _("nobody") : _("nothing"));
    if (is_someone && value->kind == EX_VALUE_INT)
        return ex_tell_name(session->world, value->integer);
    if (!is_someone && is_pair(value))
        return ex_tell_tile(
            (ExPoint){(int)ex_value_item(value, 0)->integer, (int)ex_value_item(value, 1)->integer});

    ExOperand *operand = ex_record_new(&ex_operand_record);
    operand->value = value->kind == EX_VALUE_TEXT && parameter->sort == EX_SORT_TEXT
                         ? ex_value_new_text(ex_translate(wording.campaign, &ex_operand_record, value->text))
                         : ex_value_copy(value);

    char *text = ex_operand_describe(&wording, parameter, operand);
    ex_record_free(&ex_operand_record, operand);
    return text;
}

static char *tell_argument(const ExSession *session, const ExNote *call, const ExParameter *parameter,
                           int64_t character)
{
    const ExWording wording = ex_session_get_wording(session);
    const ExValue *value = ex_value_get(call->arguments, parameter->key);
    const ExValue *x = ex_value_get(call->arguments, "x");
    const ExValue *y = ex_value_get(call->arguments, "y");

    if (parameter->field == ex_function_find_subject(call->function))
        return call->count == 1
                   ? ex_tell_name(session->world, character)
                   : g_strdup_printf(ngettext("%'u character", "%'u characters", call->count), call->count);
    if (value)
        return ex_tell_value(session, parameter, value);
    if (parameter->sort == EX_SORT_TILE && x && y)
        return ex_tell_tile((ExPoint){(int)x->integer, (int)y->integer});
    return ex_operand_describe(&wording, parameter, NULL);
}

char *ex_tell_call(const ExSession *session, const ExNote *call, int64_t character)
{
    const ExPhrase *phrase =
        ex_phrasebook_find(ex_session_get_wording(session).book, EX_FAMILY_STEP, call->function->name, NULL);
    g_autoptr(GArray) pieces = phrase ? ex_phrase_split(phrase) : NULL;
    GString *text = g_string_new(phrase ? NULL : call->function->name);

    for (guint i = 0; pieces && i < pieces->len; i++) {
        const ExPiece *piece = &g_array_index(pieces, ExPiece, i);
        g_autofree char *blank =
            piece->words ? NULL : tell_argument(session, call, piece->parameter, character);

        g_string_append(text, piece->words ? piece->words : blank);
    }
    for (guint i = 0; phrase && i < phrase->parameters->len; i++) {
        const ExParameter *parameter = ex_phrase_get_parameter(phrase, i);
        const ExValue *value =
            parameter->is_in_sentence ? NULL : ex_value_get(call->arguments, parameter->key);
        g_autofree char *words = value ? ex_tell_value(session, parameter, value) : NULL;

        if (words) {
            g_string_append(text, "; ");
            g_string_append_printf(text, _("%s: %s"), _(parameter->label), words);
        }
    }
    return g_string_free(text, FALSE);
}

char *ex_tell_author(const ExSession *session, ExAuthor author)
{
    if (author.kind == EX_AUTHOR_PLAYER)
        return g_strdup(_("By the player"));
    if (author.kind == EX_AUTHOR_SCRIPT)
        return g_strdup_printf(_("By the script %s"), author.name);
    if (author.kind == EX_AUTHOR_HANDLER)
        return g_strdup_printf(_("By the function %s"), author.name);

    const bool is_trigger = author.kind == EX_AUTHOR_TRIGGER;
    g_autofree char *name =
        ex_tell_named(session, is_trigger ? &ex_trigger_record : &ex_cutscene_record, author.name);
    return g_strdup_printf(is_trigger ? _("By the trigger “%s”") : _("By the cutscene “%s”"), name);
}
