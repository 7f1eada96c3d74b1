#include "social/editing/starter.h"

#include "base/json.h"
#include "document/own-types.h"
#include "document/subject.h"
#include "social/runtime/persona.h"

/* Happiness ebbs, and talking to a friend restores it. Tiredness is an urge, which a rest ends. */
static const struct {
    const ExRecord *record;
    const char *name;
    const char *fields;
} starters[] = {
    {&ex_social_emotion_record, N_("Happiness"), "{'id': 'happiness', 'drift': -2, 'drift_ms': 1000}"},
    {&ex_social_attitude_record, N_("Friendship"), "{'id': 'friendship'}"},
    {&ex_social_need_record, N_("Company"), "{'id': 'company', 'emotion': 'happiness', 'at_least': 55}"},
    {&ex_social_need_record, N_("Tiredness"), "{'id': 'tiredness', 'rise': 3}"},
    /* TRANSLATORS: this and the next are the names of things that a character does. */
    {&ex_social_action_record, N_("Talk"),
     "{'id': 'talk', 'done_to': 'someone', 'attitude': 'friendship', 'effects': ["
     "{'emotion': 'happiness', 'by': 20}, {'of': 'target', 'emotion': 'happiness', 'by': 10}, "
     "{'attitude': 'friendship', 'by': 2}]}"},
    {&ex_social_action_record, N_("Take a rest"),
     "{'id': 'rest', 'action': 'sit', 'duration_ms': 4000, 'effects': [{'need': 'tiredness', 'to': 0}]}"},
};

#define STARTER_PERSONA \
    "{'id': 'new', 'emotions': [{'emotion': 'happiness'}], 'actions': ['talk', 'rest'], " \
    "'needs': [{'need': 'company'}, {'need': 'tiredness'}]}"

/* @fields is JSON of our own, with single quotes. */
static ExType *parse(const ExRecord *record, const char *fields, const char *name)
{
    g_autofree char *json = g_strdelimit(g_strdup(fields), "'", '"');
    guint line = 0;
    g_autoptr(ExValue) value = ex_json_parse(json, &line, NULL);
    ExType *type = ex_record_parse(record, value, NULL);

    g_assert(type);
    type->name = g_strdup(name);
    return type;
}

bool ex_social_edit_add_starters(ExDocument *document, const ExRecord *only, GError **error)
{
    bool ok = true;

    ex_document_begin(document, _("Add Type"));
    for (size_t i = 0; ok && i < G_N_ELEMENTS(starters); i++) {
        const ExRecord *record = starters[i].record;
        ExType *type = parse(record, starters[i].fields, _(starters[i].name));

        ok = (only && record != only) ||
             ex_campaign_find(ex_document_get_campaign(document), record, type->id, NULL) ||
             ex_edit_put_type(document, record, type, error);
        ex_record_free(record, type);
    }
    return ex_document_finish(document, ok);
}

static char *add_party(ExDocument *document, const ExRecord *record, const char *fields, const char *name,
                       GError **error)
{
    g_autofree char *stripped = g_strstrip(g_strdup(name));

    if (!*stripped)
        return ex_fail_null(error, EX_ERROR_INVALID, _("a persona or a group needs a name"));

    ExType *party = parse(record, fields, stripped);
    g_clear_pointer(&party->id, g_free);

    g_autofree char *id = ex_edit_add_type(document, record, party, error);
    ex_record_free(record, party);
    return id ? ex_address_of_any_type(record, id) : NULL;
}

char *ex_social_edit_add_persona(ExDocument *document, const char *name, bool has_starters, GError **error)
{
    char *party = NULL;

    ex_document_begin(document, _("Add Persona"));
    if (!has_starters || ex_social_edit_add_starters(document, NULL, error))
        party = add_party(document, &ex_social_persona_record,
                          has_starters ? STARTER_PERSONA : "{'id': 'new'}", name, error);
    ex_document_finish(document, party != NULL);
    return party;
}

char *ex_social_edit_add_group(ExDocument *document, const char *name, GError **error)
{
    ex_document_begin(document, _("Add Group"));

    char *party = add_party(document, &ex_social_group_record, "{'id': 'new'}", name, error);
    ex_document_finish(document, party != NULL);
    return party;
}
