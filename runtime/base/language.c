#include "base/language.h"

#include "config.h"

#include <libintl.h>
#include <locale.h>
#include <string.h>

/* LANGUAGE as the program found it. A chosen language takes its place, which is where gettext looks. */
#define SYSTEM_LANGUAGE "EXODUS_SYSTEM_LANGUAGE"

static const struct {
    const char *code, *name, *english;
} names[] = {
    {"am", "አማርኛ", "Amharic"},     {"ar", "العربية", "Arabic"},        {"bg", "Български", "Bulgarian"},
    {"bn", "বাংলা", "Bengali"},    {"ca", "Català", "Catalan"},        {"cs", "Čeština", "Czech"},
    {"da", "Dansk", "Danish"},     {"de", "Deutsch", "German"},        {"el", "Ελληνικά", "Greek"},
    {"en", "English", "English"},  {"eo", "Esperanto", "Esperanto"},   {"es", "Español", "Spanish"},
    {"et", "Eesti", "Estonian"},   {"eu", "Euskara", "Basque"},        {"fa", "فارسی", "Persian"},
    {"fi", "Suomi", "Finnish"},    {"fr", "Français", "French"},       {"gl", "Galego", "Galician"},
    {"he", "עברית", "Hebrew"},     {"hi", "हिन्दी", "Hindi"},           {"hr", "Hrvatski", "Croatian"},
    {"hu", "Magyar", "Hungarian"}, {"id", "Indonesia", "Indonesian"},  {"it", "Italiano", "Italian"},
    {"ja", "日本語", "Japanese"},  {"ko", "한국어", "Korean"},         {"lt", "Lietuvių", "Lithuanian"},
    {"lv", "Latviešu", "Latvian"}, {"nb", "Bokmål", "Norwegian"},      {"nl", "Nederlands", "Dutch"},
    {"pl", "Polski", "Polish"},    {"pt", "Português", "Portuguese"},  {"ro", "Română", "Romanian"},
    {"ru", "Русский", "Russian"},  {"sk", "Slovenčina", "Slovak"},     {"sl", "Slovenščina", "Slovenian"},
    {"sr", "Српски", "Serbian"},   {"sv", "Svenska", "Swedish"},       {"sw", "Kiswahili", "Swahili"},
    {"th", "ไทย", "Thai"},         {"tr", "Türkçe", "Turkish"},        {"uk", "Українська", "Ukrainian"},
    {"ur", "اردو", "Urdu"},        {"vi", "Tiếng Việt", "Vietnamese"}, {"yi", "ייִדיש", "Yiddish"},
    {"zh", "中文", "Chinese"},
};

static const char *const right_to_left[] = {"ar", "ckb", "dv", "fa", "he", "ps",
                                            "sd", "ug",  "ur", "yi", NULL};

/* "pt" of "pt_BR". */
static char *dup_stem(const char *code)
{
    return g_strndup(code, strcspn(code, "_-.@"));
}

char *ex_language_dup_name(const char *code)
{
    g_autofree char *stem = dup_stem(code);
    const char *variant = code + strlen(stem);

    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (g_str_equal(names[i].code, stem))
            return *variant ? g_strdup_printf("%s (%s)", names[i].name, variant + 1)
                            : g_strdup(names[i].name);
    }
    return g_strdup(code);
}

GStrv ex_language_list_named(void)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        g_strv_builder_add(builder, names[i].code);
    return g_strv_builder_end(builder);
}

static bool is_same_name(const char *one, const char *other)
{
    return g_str_match_string(one, other, TRUE) && g_utf8_strlen(one, -1) == g_utf8_strlen(other, -1);
}

const char *ex_language_find_by_name(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        if (is_same_name(name, names[i].name) || g_ascii_strcasecmp(name, names[i].english) == 0)
            return names[i].code;
    }
    return NULL;
}

bool ex_language_is_right_to_left(const char *code)
{
    g_autofree char *stem = dup_stem(code);

    return g_strv_contains(right_to_left, stem);
}

static bool has_catalog(const char *code)
{
    g_autofree char *path = g_build_filename(bindtextdomain(GETTEXT_PACKAGE, NULL), code, "LC_MESSAGES",
                                             GETTEXT_PACKAGE ".mo", NULL);

    return g_file_test(path, G_FILE_TEST_IS_REGULAR);
}

GStrv ex_language_list(void)
{
    g_autoptr(GDir) folder = g_dir_open(bindtextdomain(GETTEXT_PACKAGE, NULL), 0, NULL);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autoptr(GSList) codes = NULL;

    for (const char *code; folder && (code = g_dir_read_name(folder));) {
        if (has_catalog(code))
            codes = g_slist_insert_sorted(codes, (gpointer)g_intern_string(code), (GCompareFunc)strcmp);
    }
    g_strv_builder_add(builder, EX_SOURCE_LANGUAGE);
    for (const GSList *link = codes; link; link = link->next)
        g_strv_builder_add(builder, link->data);
    return g_strv_builder_end(builder);
}

static bool is_plain(const char *locale)
{
    return g_str_equal(locale, "C") || g_str_equal(locale, "POSIX") || g_str_has_prefix(locale, "C.");
}

GStrv ex_language_list_wanted(void)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    for (const char *const *name = g_get_language_names(); *name; name++) {
        if (!is_plain(*name) && !strchr(*name, '.'))
            g_strv_builder_add(builder, *name);
    }
    return g_strv_builder_end(builder);
}

const char *ex_language_get(void)
{
    g_auto(GStrv) wanted = ex_language_list_wanted();

    for (char **code = wanted; *code && !g_str_equal(*code, EX_SOURCE_LANGUAGE); code++) {
        if (has_catalog(*code))
            return g_intern_string(*code);
    }
    return EX_SOURCE_LANGUAGE;
}

/* gettext heeds LANGUAGE in any locale but the plain one. From glibc 2.39 on, C.UTF-8 counts as that too. */
static void leave_plain_locale(void)
{
    if (is_plain(setlocale(LC_MESSAGES, NULL)) && !setlocale(LC_MESSAGES, "en_US.UTF-8"))
        setlocale(LC_MESSAGES, "C.UTF-8");
}

void ex_language_set(const char *code)
{
    /* A code may be a campaign's, and gettext would follow a path in it to a stranger's format strings. */
    const char *wanted = code && !strchr(code, '/') ? code : g_getenv(SYSTEM_LANGUAGE);

    g_setenv("LANGUAGE", wanted ? wanted : "", TRUE);

    if (!g_str_equal(ex_language_get(), EX_SOURCE_LANGUAGE))
        leave_plain_locale();

    /* This makes gettext forget what it has looked up. */
    textdomain(GETTEXT_PACKAGE);
}

void ex_language_init(const char *folder)
{
    g_auto(GStrv) wanted = ex_language_list_wanted();
    g_autofree char *list = g_strjoinv(":", wanted);

    bindtextdomain(GETTEXT_PACKAGE, folder);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");

    /* LC_ALL=C is how a script asks for messages that it can read. */
    g_setenv(SYSTEM_LANGUAGE, g_strcmp0(g_getenv("LC_ALL"), "C") == 0 ? "" : list, TRUE);
    ex_language_set(NULL);
}
