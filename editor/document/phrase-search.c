#include "document/phrase-search.h"

static const struct {
    const char *name;
    const char *words;
} synonyms[] = {
    /* Translators: each of these lists has words that people may search for a block by. */
    {"ask", N_("question choice")},
    {"say", N_("speak talk dialogue line")},
    {"set_status", N_("message")},
    {"any", N_("or either")},
    {"all", N_("and both")},
    {"compare", N_("equals more less greater variable")},
    {"chance", N_("random")},
    {"if", N_("branch else otherwise")},
    {"for_each", N_("loop repeat")},
    {"wait", N_("delay pause")},
    {"win", N_("victory")},
    {"lose", N_("defeat")},
    {"switch_trigger", N_("enable disable")},
    {"started", N_("begin")},
    {"entered", N_("area zone")},
    {"died", N_("death killed")},
};

const char *ex_phrase_get_synonyms(const ExPhrase *phrase)
{
    for (size_t i = 0; i < G_N_ELEMENTS(synonyms); i++) {
        if (g_str_equal(synonyms[i].name, phrase->name))
            return _(synonyms[i].words);
    }
    return "";
}

ExLikeness ex_phrase_liken(const ExPhrase *phrase, const char *title, const char *typed)
{
    g_autofree char *word = g_strstrip(g_utf8_strdown(typed, -1));
    g_auto(GStrv) words = g_strsplit(ex_phrase_get_synonyms(phrase), " ", -1);

    if (g_str_equal(word, phrase->name))
        return EX_LIKENESS_NAME;
    if (g_strv_contains((const char *const *)words, word))
        return EX_LIKENESS_SYNONYM;
    return g_str_match_string(typed, title, TRUE) ||
                   g_str_match_string(typed, ex_phrase_get_synonyms(phrase), TRUE)
               ? EX_LIKENESS_SENTENCE
               : EX_LIKENESS_NONE;
}
