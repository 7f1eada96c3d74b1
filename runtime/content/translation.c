#include "content/translation.h"

#include "base/language.h"
#include "content/campaign-private.h"
#include "content/cast.h"
#include "content/message.h"
#include "content/objective.h"
#include "content/po-places.h"
#include "content/pseudo.h"
#include "content/region.h"

#include <string.h>

typedef struct ExTranslation {
    char *language;       /* NULL for the author's */
    GStrv variants;       /* the codes that were looked for, the closest first */
    GPtrArray *catalogs;  /* ExPo, the first of which wins */
    GHashTable *by_words; /* from an id to its first translation, in whatever context */
    GHashTable *known;    /* the ids that the pseudo-language has, or NULL for all */
    GStringChunk *words;  /* what has been put together for showing */
} ExTranslation;

ExTranslation *ex_translation_new(void)
{
    ExTranslation *self = g_atomic_rc_box_new(ExTranslation);

    *self = (ExTranslation){.catalogs = g_ptr_array_new_with_free_func((GDestroyNotify)ex_po_free),
                            .by_words = g_hash_table_new(g_str_hash, g_str_equal),
                            .words = g_string_chunk_new(0)};
    return self;
}

static void translation_clear(gpointer data)
{
    ExTranslation *self = data;

    g_string_chunk_free(self->words);
    g_clear_pointer(&self->known, g_hash_table_unref);
    g_hash_table_unref(self->by_words);
    g_ptr_array_unref(self->catalogs);
    g_strfreev(self->variants);
    g_free(self->language);
}

void ex_translation_unref(ExTranslation *translation)
{
    g_atomic_rc_box_release_full(translation, translation_clear);
}

const char *ex_translation_get_context(const ExRecord *record)
{
    if (record == &ex_placement_record || record == &ex_cast_member_record)
        return "name";
    if (record == &ex_mission_record || record == &ex_manifest_record)
        return "title";
    if (record == &ex_answer_record || record == &ex_counter_record || record == &ex_region_record)
        return record->name;
    for (size_t i = 0; i < ex_type_file_record.n_fields; i++) {
        if (ex_type_file_record.fields[i].to == record)
            return record->name;
    }
    return NULL;
}

char *ex_translation_dup_speaker_context(const char *speaker)
{
    return speaker ? g_strconcat("said by ", speaker, NULL) : NULL;
}

/* One with a blank that the author's text lacks would show its braces to the player. */
static const char *get_usable(const ExPo *po, const ExPoEntry *entry, int64_t count)
{
    const uint64_t magnitude = count < 0 ? -(uint64_t)count : (uint64_t)count;
    const char *form =
        ex_po_entry_get_form(entry, entry->plural ? ex_plural_rule_choose(&po->plurals, magnitude) : 0);
    g_autofree char *unknown = ex_placeholders_find_extra(form, entry->id, entry->plural);

    return *form && !entry->is_fuzzy && !unknown ? form : NULL;
}

/* Returns whether any catalog has the message in that context, translated or not. */
static bool look_up(const ExTranslation *self, const char *context, const ExMessage *message,
                    const char **wording)
{
    bool is_listed = false;

    for (guint i = 0; i < self->catalogs->len && !*wording; i++) {
        const ExPo *po = g_ptr_array_index(self->catalogs, i);
        const ExPoEntry *entry = ex_po_find(po, context, message->id);

        is_listed |= entry != NULL;
        if (entry && (entry->plural || !message->plural || message->count == 1))
            *wording = get_usable(po, entry, message->plural ? message->count : 1);
    }
    return is_listed;
}

static const char *get_pseudo_wording(const ExTranslation *self, const ExMessage *message)
{
    const bool is_number = !message->id[strspn(message->id, G_CSET_DIGITS ".-")];

    if (self->known ? !g_hash_table_contains(self->known, message->id) : is_number)
        return NULL;

    g_autofree char *words =
        ex_pseudo_translate(message->plural && message->count != 1 ? message->plural : message->id);
    return g_string_chunk_insert_const(self->words, words);
}

/* What is being translated, beyond what its text says. */
typedef struct {
    ExTranslation *translation;
    const char *context;
} Occasion;

/* A text loses its record on the way through the world, as when the status bar repeats an objective, and a
 * catalog that was written by hand may have no contexts. So other contexts are tried, unless a script gave
 * one. */
static const char *get_wording(const ExMessage *message, gpointer data)
{
    const Occasion *occasion = data;
    const ExTranslation *self = occasion->translation;
    const char *context = message->context ? message->context : occasion->context;
    const char *wording = NULL;

    if (!*message->id)
        return NULL;
    if (g_strcmp0(self->language, EX_PSEUDO_LANGUAGE) == 0)
        return get_pseudo_wording(self, message);
    if ((context && look_up(self, context, message, &wording)) || look_up(self, NULL, message, &wording))
        return wording;
    return message->context || message->plural ? NULL : g_hash_table_lookup(self->by_words, message->id);
}

static const char *translate(const ExCampaign *campaign, const char *context, const char *text)
{
    Occasion occasion = {campaign->translation, context};

    if (!ex_message_is_packed(text)) {
        const char *wording = text ? get_wording(&(ExMessage){.id = text}, &occasion) : NULL;

        return wording ? wording : text;
    }

    g_autofree char *words = ex_message_unpack(text, get_wording, &occasion);
    return g_string_chunk_insert_const(campaign->translation->words, words);
}

const char *ex_translate(const ExCampaign *campaign, const ExRecord *record, const char *text)
{
    return translate(campaign, ex_translation_get_context(record), text);
}

const char *ex_translate_speech(const ExCampaign *campaign, const char *speaker, const char *text)
{
    g_autofree char *context = ex_translation_dup_speaker_context(speaker);

    return translate(campaign, context, text);
}

const char *ex_translate_name(const ExCampaign *campaign, const ExRecord *record, const ExType *type)
{
    return type->name ? ex_translate(campaign, record, type->name) : type->id;
}

char *ex_translate_voice(const ExCampaign *campaign, const char *path)
{
    static const char *const extensions[] = {".ogg", ".opus", ".wav", ".flac", ".mp3"};
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    const int stem_length = (int)(dot ? (size_t)(dot - name) : strlen(name));

    for (char **language = campaign->translation->variants; language && *language; language++) {
        for (size_t i = 0; i <= G_N_ELEMENTS(extensions); i++) {
            g_autofree char *dubbed =
                g_strdup_printf("%.*s%s/%.*s%s", (int)(name - path), path, *language, stem_length, name,
                                i > 0 ? extensions[i - 1] : name + stem_length);

            if (ex_campaign_get_stamp(campaign, dubbed) != 0)
                return g_steal_pointer(&dubbed);
        }
    }
    return g_strdup(path);
}

/* Returns false if one is broken. */
static bool add_own_catalogs(ExTranslation *self, const ExCampaign *campaign, ExProblems *problems)
{
    g_autoptr(GPtrArray) places = ex_campaign_list_po(campaign);

    for (char **variant = self->variants; *variant; variant++) {
        for (guint i = 0; i < places->len; i++) {
            const ExPoPlace *place = g_ptr_array_index(places, i);

            if (!g_str_equal(place->language, *variant))
                continue;

            ExPo *po = ex_campaign_read_po(campaign, place, problems);
            if (!po)
                return false;
            g_ptr_array_add(self->catalogs, po);
            self->language = self->language ? self->language : g_strdup(*variant);
        }
    }
    return true;
}

static void index_words(ExTranslation *self)
{
    for (guint i = 0; i < self->catalogs->len; i++) {
        const ExPo *po = g_ptr_array_index(self->catalogs, i);

        for (guint n = 0; n < po->entries->len; n++) {
            const ExPoEntry *entry = g_ptr_array_index(po->entries, n);
            const char *wording = entry->context && !entry->is_obsolete ? get_usable(po, entry, 1) : NULL;

            if (wording && !g_hash_table_contains(self->by_words, entry->id))
                g_hash_table_insert(self->by_words, entry->id, (gpointer)wording);
        }
    }
}

static ExTranslation *start_afresh(ExCampaign *campaign)
{
    ex_translation_unref(campaign->translation);
    return campaign->translation = ex_translation_new();
}

/* Spelled as those of catalogs are, if it is a code. */
static const char *get_source_language(const ExCampaign *campaign)
{
    const char *written = campaign->manifest->language ? campaign->manifest->language : EX_SOURCE_LANGUAGE;
    g_autofree char *code = ex_language_normalize(written);

    return code ? g_intern_string(code) : written;
}

static bool load(ExCampaign *campaign, const char *language, ExProblems *problems)
{
    g_autofree char *code = ex_language_normalize(language);
    ExTranslation *self = start_afresh(campaign);

    if (!code)
        return false;
    self->variants = g_get_locale_variants(code);
    if (!add_own_catalogs(self, campaign, problems)) {
        start_afresh(campaign);
        return false;
    }
    g_ptr_array_extend_and_steal(self->catalogs, ex_campaign_read_stock_po(campaign, code, problems));
    index_words(self);
    return true;
}

void ex_campaign_choose_language(ExCampaign *campaign, const char *language, ExProblems *problems)
{
    /* It may be what ex_campaign_get_language() has lent. */
    g_autofree char *wanted = g_strdup(language);

    if (g_strcmp0(wanted, EX_PSEUDO_LANGUAGE) == 0)
        ex_campaign_choose_pseudo_language(campaign, NULL);
    /* The author's language has catalogs too, unless it is that of the libraries. */
    else if (!wanted || !load(campaign, wanted, problems))
        load(campaign, get_source_language(campaign), wanted ? NULL : problems);
}

void ex_campaign_choose_pseudo_language(ExCampaign *campaign, GHashTable *known)
{
    ExTranslation *self = start_afresh(campaign);

    self->language = g_strdup(EX_PSEUDO_LANGUAGE);
    self->known = known ? g_hash_table_ref(known) : NULL;
}

void ex_campaign_share_language(ExCampaign *snapshot, const ExCampaign *campaign)
{
    ExTranslation *shared = g_atomic_rc_box_acquire(campaign->translation);

    ex_translation_unref(snapshot->translation);
    snapshot->translation = shared;
}

const char *ex_campaign_get_language(const ExCampaign *campaign)
{
    return campaign->translation->language ? campaign->translation->language : get_source_language(campaign);
}

GStrv ex_campaign_list_languages(const ExCampaign *campaign)
{
    g_autoptr(GPtrArray) places = ex_campaign_list_po(campaign);
    GPtrArray *codes = g_ptr_array_new();

    g_ptr_array_add(codes, g_strdup(get_source_language(campaign)));
    for (guint i = 0; i < places->len; i++) {
        const char *language = ((const ExPoPlace *)g_ptr_array_index(places, i))->language;

        if (!g_ptr_array_find_with_equal_func(codes, language, g_str_equal, NULL))
            g_ptr_array_add(codes, g_strdup(language));
    }
    g_ptr_array_add(codes, NULL);
    return (GStrv)g_ptr_array_free(codes, FALSE);
}
