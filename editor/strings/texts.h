/* All that players read in a campaign, in the order of its story: the translatable fields, what scripts say
 * or mark with tr(), and the names of the stock types that it uses. */
#pragma once

#include "content/campaign.h"
#include "content/po.h"
#include "render/speech-box.h"
#include "schema/registry.h"

/* One appearance of a message. It holds no pointer into the campaign. */
typedef struct {
    char *context; /* or NULL */
    char *id;      /* NULL where a script joins a text from pieces, which no catalog can have */
    char *plural;  /* or NULL */
    char *speaker; /* as ex_translation_identify_speaker() gives it */
    char *hint;    /* for the translator: who says it, and where. It is English, so that it never varies */
    char *path;    /* NULL in a library */
    guint line;
    char *address; /* of the record that has it; NULL in a script or a library */
    bool is_boxed;
    ExSpeechBox box;
    char *unfilled; /* a placeholder, with its braces, that a script gives no value for; or NULL */
} ExText;

/* An array of ExText. @registry says which arguments of a script's calls are text for players. */
GPtrArray *ex_campaign_gather_texts(const ExCampaign *campaign, const ExRegistry *registry);

/* From each entry of @po to the first of @texts that it translates. One in a box is preferred. */
GHashTable *ex_texts_index(const GPtrArray *texts, const ExPo *po);

/* As ex_campaign_choose_language(), but the pseudo-language leaves alone what could not be gathered. */
void ex_texts_choose_language(ExCampaign *campaign, const ExRegistry *registry, const char *language,
                              ExProblems *problems);
