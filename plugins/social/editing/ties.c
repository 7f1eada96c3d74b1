#include "social/editing/ties.h"

#include "document/own-types.h"
#include "document/subject.h"

#define PERSONA (&ex_social_persona_record)
#define GROUP (&ex_social_group_record)

static void clear_tie(gpointer data)
{
    ExSocialTie *tie = data;

    g_free(tie->id);
    g_free(tie->from);
    g_free(tie->to);
}

static char *address_party(const char *persona, const char *group)
{
    return persona || group ? ex_address_of_any_type(persona ? PERSONA : GROUP, persona ? persona : group)
                            : NULL;
}

static char *address_entry(const char *party, const char *key, guint index)
{
    return g_strdup_printf("%s/%s/%u", party, key, index);
}

/* Takes its texts. */
static void add_tie(GArray *ties, ExSocialTie tie)
{
    if (tie.from && tie.to)
        g_array_append_val(ties, tie);
    else
        clear_tie(&tie);
}

static void add_ties_of_persona(GArray *ties, const ExSocialPersona *persona)
{
    g_autofree char *own = address_party(persona->id, NULL);

    for (guint i = 0; i < persona->attitudes->len; i++) {
        const ExSocialRegard *regard = g_ptr_array_index(persona->attitudes, i);

        add_tie(ties, (ExSocialTie){EX_SOCIAL_TIE_ATTITUDE, address_entry(own, "attitudes", i), g_strdup(own),
                                    address_party(regard->towards, regard->towards_group), regard});
    }
    for (guint i = 0; i < persona->links->len; i++) {
        const ExSocialLink *link = g_ptr_array_index(persona->links, i);
        char *source = address_party(link->from, link->from_group);

        add_tie(ties, (ExSocialTie){EX_SOCIAL_TIE_LINK, address_entry(own, "links", i),
                                    source || !link->along ? source : g_strdup(own), g_strdup(own), link});
    }
}

static void add_ties_of_group(GArray *ties, const ExSocialGroup *group)
{
    g_autofree char *own = address_party(NULL, group->id);

    for (guint i = 0; i < group->members->len; i++) {
        const ExSocialMember *member = g_ptr_array_index(group->members, i);

        add_tie(ties, (ExSocialTie){EX_SOCIAL_TIE_MEMBERSHIP, address_entry(own, "members", i),
                                    address_party(member->persona, NULL), g_strdup(own), member});
    }
}

GArray *ex_social_list_ties(const ExCampaign *campaign)
{
    GArray *ties = g_array_new(FALSE, FALSE, sizeof(ExSocialTie));
    g_autoptr(GPtrArray) personas = ex_campaign_list_ids(campaign, PERSONA);
    g_autoptr(GPtrArray) groups = ex_campaign_list_ids(campaign, GROUP);

    g_array_set_clear_func(ties, clear_tie);
    for (guint i = 0; i < personas->len; i++)
        add_ties_of_persona(ties, ex_campaign_find(campaign, PERSONA, g_ptr_array_index(personas, i), NULL));
    for (guint i = 0; i < groups->len; i++)
        add_ties_of_group(ties, ex_campaign_find(campaign, GROUP, g_ptr_array_index(groups, i), NULL));
    return ties;
}

bool ex_social_find_subject(const ExCampaign *campaign, const char *id, ExSocialSubject *subject)
{
    g_auto(GStrv) parts = g_strsplit(id ? id : "", "/", -1);
    const guint length = g_strv_length(parts);

    if (length != 2 && length != 4)
        return false;

    const ExRecord *record = g_str_equal(parts[0], ex_type_get_list(PERSONA)->key) ? PERSONA : GROUP;
    const ExType *party = ex_campaign_find(campaign, record, parts[1], NULL);
    *subject = (ExSocialSubject){record, party, .record = record, .data = party};
    if (!party || length == 2)
        return party != NULL;

    const ExField *list = ex_record_find_field(record, parts[2], NULL);
    const GPtrArray *entries =
        list && list->kind == &ex_kind_list ? EX_SLOT(GPtrArray *const, list, party) : NULL;
    const guint64 index = g_ascii_strtoull(parts[3], NULL, 10);
    if (!entries || index >= entries->len)
        return false;
    *subject =
        (ExSocialSubject){record, party, list, (guint)index, list->to, g_ptr_array_index(entries, index)};
    return true;
}

static bool require(ExDocument *document, const char *id, ExSocialSubject *subject, GError **error)
{
    if (ex_social_find_subject(ex_document_get_campaign(document), id, subject))
        return true;
    return ex_fail(error, EX_ERROR_INVALID, "%s", _("That is no longer there"));
}

/* The address at which a party or a tie can be edited. */
static char *adopt(ExDocument *document, const char *id, GError **error)
{
    ExSocialSubject subject;

    if (!require(document, id, &subject, error))
        return NULL;

    g_autofree char *party = ex_edit_adopt_type(document, subject.party_record, subject.party->id, error);
    return party && subject.list ? address_entry(party, subject.list->key, subject.index)
                                 : g_steal_pointer(&party);
}

bool ex_social_edit_set(ExDocument *document, const char *id, const char *key, const ExValue *value,
                        GError **error)
{
    ex_document_begin(document, _("Change Type"));

    g_autofree char *address = adopt(document, id, error);
    return ex_document_finish(document, address && ex_document_set(document, address, key, value, error));
}

bool ex_social_edit_move(ExDocument *document, const char *party, ExPoint position, GError **error)
{
    g_autoptr(ExValue) point = ex_value_new_list();

    /* The origin means that it has no position. */
    ex_value_append(point, ex_value_new_int(position.x == 0 && position.y == 0 ? 1 : position.x));
    ex_value_append(point, ex_value_new_int(position.y));
    return ex_social_edit_set(document, party, "position", point, error);
}

const ExSocialFeeling *ex_social_persona_find_feeling(const ExSocialPersona *persona, const char *emotion)
{
    for (guint i = 0; i < persona->emotions->len; i++) {
        const ExSocialFeeling *feeling = g_ptr_array_index(persona->emotions, i);

        if (g_strcmp0(feeling->emotion, emotion) == 0)
            return feeling;
    }
    return NULL;
}

/* @members are keys and their texts in turn, up to a NULL. */
static bool insert(ExDocument *document, const char *party, const char *list, const char *const *members,
                   GError **error)
{
    g_autoptr(ExValue) entry = ex_value_new_object();

    for (; *members; members += 2)
        ex_value_add(entry, members[0], ex_value_new_text(members[1]));

    g_autofree char *address = adopt(document, party, error);
    return address && ex_document_insert(document, address, list, entry, error);
}

static bool give_emotion(ExDocument *document, const char *party, const char *emotion, GError **error)
{
    ExSocialSubject subject;

    return require(document, party, &subject, error) &&
           (subject.record == GROUP || ex_social_persona_find_feeling(subject.data, emotion) ||
            insert(document, party, "emotions", (const char *[]){"emotion", emotion, NULL}, error));
}

static const char *get_type_of(const ExSocialTie *tie)
{
    if (tie->kind == EX_SOCIAL_TIE_ATTITUDE)
        return ((const ExSocialRegard *)tie->entry)->attitude;
    return tie->kind == EX_SOCIAL_TIE_LINK ? ((const ExSocialLink *)tie->entry)->emotion : NULL;
}

static char *find_tie(ExDocument *document, ExSocialTieKind kind, const char *type, const char *from,
                      const char *to)
{
    g_autoptr(GArray) ties = ex_social_list_ties(ex_document_get_campaign(document));

    for (guint i = 0; i < ties->len; i++) {
        const ExSocialTie *tie = &g_array_index(ties, ExSocialTie, i);

        if (tie->kind == kind && g_str_equal(tie->from, from) && g_str_equal(tie->to, to) &&
            (kind == EX_SOCIAL_TIE_MEMBERSHIP || g_strcmp0(get_type_of(tie), type) == 0))
            return g_strdup(tie->id);
    }
    return NULL;
}

static bool add(ExDocument *document, ExSocialTieKind kind, const char *type, const char *from,
                const char *to, GError **error)
{
    const ExRecord *source_record = NULL;
    const ExRecord *target_record = NULL;
    g_autofree char *source = ex_address_get_type(from, &source_record);
    g_autofree char *target = ex_address_get_type(to, &target_record);

    if (kind == EX_SOCIAL_TIE_ATTITUDE)
        return insert(document, from, "attitudes",
                      (const char *[]){"attitude", type, target_record == GROUP ? "towards_group" : "towards",
                                       target, NULL},
                      error);
    if (kind == EX_SOCIAL_TIE_MEMBERSHIP)
        return target_record == GROUP
                   ? insert(document, to, "members", (const char *[]){"persona", source, NULL}, error)
                   : ex_fail(error, EX_ERROR_INVALID, _("only a group has members"));
    if (target_record == GROUP)
        return ex_fail(error, EX_ERROR_INVALID,
                       _("a group feels what its members do, so no link can lead to it"));
    return give_emotion(document, from, type, error) && give_emotion(document, to, type, error) &&
           insert(document, to, "links",
                  (const char *[]){"emotion", type, source_record == GROUP ? "from_group" : "from", source,
                                   NULL},
                  error);
}

char *ex_social_edit_tie(ExDocument *document, ExSocialTieKind kind, const char *type, const char *from,
                         const char *to, GError **error)
{
    ExSocialSubject source;
    ExSocialSubject target;

    if (!require(document, from, &source, error) || !require(document, to, &target, error))
        return NULL;
    if (source.record == GROUP && target.record == GROUP)
        return ex_fail_null(error, EX_ERROR_INVALID,
                            _("a group thinks and feels what its members do, so draw from one of those"));
    if (source.record == GROUP && kind != EX_SOCIAL_TIE_LINK)
        return ex_social_edit_tie(document, EX_SOCIAL_TIE_MEMBERSHIP, NULL, to, from, error);

    char *existing = find_tie(document, kind, type, from, to);
    if (existing)
        return existing;
    ex_document_begin(document, _("Add Relationship"));
    return ex_document_finish(document, add(document, kind, type, from, to, error))
               ? find_tie(document, kind, type, from, to)
               : NULL;
}

bool ex_social_edit_untie(ExDocument *document, const char *tie, GError **error)
{
    ex_document_begin(document, _("Delete Relationship"));

    g_autofree char *address = adopt(document, tie, error);
    return ex_document_finish(document, address && ex_document_remove(document, address, error));
}

bool ex_social_edit_isolate(ExDocument *document, const char *party, GError **error)
{
    g_autoptr(GArray) ties = ex_social_list_ties(ex_document_get_campaign(document));
    bool ok = true;

    ex_document_begin(document, _("Delete Relationship"));
    /* Backwards, for a tie goes by its place. */
    for (guint i = ties->len; ok && i-- > 0;) {
        const ExSocialTie *tie = &g_array_index(ties, ExSocialTie, i);

        if (g_str_equal(tie->from, party) || g_str_equal(tie->to, party))
            ok = ex_social_edit_untie(document, tie->id, error);
    }
    return ex_document_finish(document, ok);
}
