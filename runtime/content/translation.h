/* A campaign's text in the player's language. The world only ever holds the text as its author wrote it, so
 * this is for whatever shows that text, and for nothing that decides. Only the thread that owns a campaign
 * may translate with it.
 *
 * A text is looked for in the catalogs beside the package, in the campaign's, and then in those of its
 * libraries and plugins; at each, "pt_BR" comes before "pt". */
#pragma once

#include "content/campaign.h"

/* @text, which a field of a @record holds, in the language that the campaign is shown in; or @text itself,
 * which may be NULL. The result lasts until the language is next chosen. Text from the world must come
 * through here even in the author's language, for it may be packed; see message.h. */
const char *ex_translate(const ExCampaign *campaign, const ExRecord *record, const char *text);

/* The same for a line of speech. @speaker is from ex_translation_identify_speaker(). */
const char *ex_translate_speech(const ExCampaign *campaign, const char *speaker, const char *text);

/* The same for the name of a type; or its id, if it has none. */
const char *ex_translate_name(const ExCampaign *campaign, const ExRecord *record, const ExType *type);

/* The recording of a line in that language, such as "voices/es/firm.ogg" for "voices/firm.ogg"; or else a
 * copy of @path. */
char *ex_translate_voice(const ExCampaign *campaign, const char *path);

/* @language is a code such as "pt_BR", or NULL for the author's. What is wrong with its catalogs goes to
 * @problems, unless that is NULL, and the author's text is then shown. */
void ex_campaign_choose_language(ExCampaign *campaign, const char *language, ExProblems *problems);

/* Chooses the pseudo-language, for those texts alone that are in the set @known, which it refs. With
 * EX_PSEUDO_LANGUAGE as the code, it is for all. */
void ex_campaign_choose_pseudo_language(ExCampaign *campaign, GHashTable *known);

/* Has a snapshot, which is in the author's language at first, shown as @campaign is now. */
void ex_campaign_share_language(ExCampaign *snapshot, const ExCampaign *campaign);

/* The code of the language that it is shown in. */
const char *ex_campaign_get_language(const ExCampaign *campaign);

/* The codes of those that it can be shown in, the author's first. */
GStrv ex_campaign_list_languages(const ExCampaign *campaign);

/* The msgctxt of the texts of @record, or NULL. Names have one, for “Bow” may be a weapon or an action. */
const char *ex_translation_get_context(const ExRecord *record);

/* What tells speakers apart: the id of a member of the cast, or else a name, or else the id of a type. Each
 * is NULL for the narrator. */
static inline const char *ex_translation_identify_speaker(const char *cast, const char *name,
                                                          const char *type)
{
    return cast ? cast : name ? name : type;
}

/* The msgctxt of words that several speak, since they may differ with the speaker's sex or rank. */
char *ex_translation_dup_speaker_context(const char *speaker);
