#include "base/language.h"

#include "config.h"

#include <libintl.h>
#include <locale.h>
#include <string.h>

/* LANGUAGE as the program found it. A chosen language takes its place, which is where gettext looks. */
#define SYSTEM_LANGUAGE "EXODUS_SYSTEM_LANGUAGE"

static const struct {
    const char *code, *name;
} names[] = {
    {"am", "አማርኛ"},     {"ar", "العربية"},    {"bg", "Български"},  {"bn", "বাংলা"},
    {"ca", "Català"},   {"cs", "Čeština"},    {"da", "Dansk"},      {"de", "Deutsch"},
    {"el", "Ελληνικά"}, {"en", "English"},    {"eo", "Esperanto"},  {"es", "Español"},
    {"et", "Eesti"},    {"eu", "Euskara"},    {"fa", "فارسی"},      {"fi", "Suomi"},
    {"fr", "Français"}, {"gl", "Galego"},     {"he", "עברית"},      {"hi", "हिन्दी"},
    {"hr", "Hrvatski"}, {"hu", "Magyar"},     {"id", "Indonesia"},  {"it", "Italiano"},
    {"ja", "日本語"},   {"ko", "한국어"},     {"lt", "Lietuvių"},   {"lv", "Latviešu"},
    {"nb", "Bokmål"},   {"nl", "Nederlands"}, {"pl", "Polski"},     {"pt", "Português"},
    {"ro", "Română"},   {"ru", "Русский"},    {"sk", "Slovenčina"}, {"sl", "Slovenščina"},
    {"sr", "Српски"},   {"sv", "Svenska"},    {"sw", "Kiswahili"},  {"th", "ไทย"},
    {"tr", "Türkçe"},   {"uk", "Українська"}, {"ur", "اردو"},       {"vi", "Tiếng Việt"},
    {"yi", "ייִדיש"},    {"zh", "中文"},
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
