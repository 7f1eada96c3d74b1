/* Reading and writing catalogs, their plural rules, and messages with blanks. */
#include "content/message.h"
#include "content/po-places.h"
#include "support/support.h"

#define HEADER(charset, plurals) \
    "msgid \"\"\nmsgstr \"\"\n\"Content-Type: text/plain; charset=" charset \
    "\\n\"\n\"Plural-Forms: " plurals "\\n\"\n\n"
#define PLAIN_HEADER HEADER("UTF-8", "nplurals=2; plural=n != 1;")

static const char untidy[] =
    "# About the file\n" PLAIN_HEADER "#  Ask Ana\n#. Spoken by Moses\n#: a.json\n#: b.json\n"
    "#, fuzzy, max-length:40\n#| msgid \"Sit.\"\nmsgctxt \"order\"\n"
    "msgid \"Sta\" \"nd.\"\n  msgstr \"\"\n\"\\\"En\\\"\\t\\x70\\151e\\\\\\n\"\n\n"
    "msgid \"jar\"\nmsgid_plural \"jars\"\nmsgstr[0] \"jarra\"\nmsgstr[1] \"jarras\"\n\n"
    "#~ msgid \"jar\"\n#~ msgstr \"\"\n#~ \"tarro\"\n\n# The end\n";

/* NULL if it is broken. */
static ExPo *read_bytes(const char *bytes, size_t length, ExProblems *problems)
{
    g_autoptr(GBytes) contents = g_bytes_new(bytes, length);
    ExTextFile *file = ex_contents_read(&ex_po_file_record, contents, "es.po", problems);
    ExPo *po = file ? ex_po_read(file->text ? file->text : "", "es", "es.po", problems) : NULL;

    ex_record_free(&ex_po_file_record, file);
    return po;
}

static void test_parts(void)
{
    g_autoptr(ExPo) po = ex_po_read(untidy, "es", "es.po", NULL);
    const ExPoEntry *entry = ex_po_find(po, "order", "Stand.");

    g_assert_cmpstr(ex_po_entry_get_form(entry, 0), ==, "\"En\"\tpie\\\n");
    g_assert_cmpstr(entry->notes, ==, " Ask Ana");
    g_assert_cmpstr(entry->places, ==, "a.json b.json");
    g_assert_cmpstr(entry->flags, ==, "max-length:40");
    g_assert_cmpstr(entry->former_id, ==, "Sit.");
    g_assert_cmpuint(entry->line, ==, 15);
    g_assert_false(ex_po_is_translated(po, entry));
    g_assert_null(ex_po_find(po, NULL, "Stand."));
    g_assert_cmpstr(ex_po_entry_get_form(ex_po_find(po, NULL, "jar"), 1), ==, "jarras");

    g_autofree char *written = ex_po_write(po);
    g_assert_cmpstr(written, ==, untidy);
}

static void assert_survives_rewriting(const ExPo *po)
{
    for (guint i = 0; i < po->entries->len; i++)
        g_clear_pointer(&((ExPoEntry *)po->entries->pdata[i])->written, g_free);

    g_autofree char *written = ex_po_write(po);
    g_autoptr(ExPo) again = ex_po_read(written, "es", "es.po", NULL);
    g_assert_nonnull(again);
    g_assert_cmpuint(again->entries->len, ==, po->entries->len);
    for (guint i = 0; i < po->entries->len; i++)
        g_assert_true(ex_po_entry_equal(po->entries->pdata[i], again->entries->pdata[i]));
}

static void test_slips(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    guint n_sound = 0;

    for (int i = 0; i < 1500; i++) {
        g_autoptr(GString) mutant = ex_test_mutate(random, untidy);
        g_autoptr(ExProblems) problems = ex_problems_new();
        g_autoptr(ExPo) po = read_bytes(mutant->str, mutant->len, problems);

        g_assert_cmpuint(problems->len, ==, po ? 0 : 1);
        if (po)
            assert_survives_rewriting(po);
        n_sound += po != NULL;
    }
    g_assert_cmpuint(n_sound, >, 100);
}

static void test_shared_lines(void)
{
    g_autoptr(ExPo) po =
        ex_po_read("msgid \"a\" msgstr \"1\" msgid \"b\"\nmsgstr \"2\"\n\"2\" msgid \"c\" msgstr \"3\"\n"
                   "msgid  \"d\" msgstr \"4\"",
                   "es", "es.po", NULL);
    g_autofree char *written = ex_po_write(po);

    g_assert_cmpstr(written, ==,
                    "msgid \"a\"\nmsgstr \"1\"\n\nmsgid \"b\"\nmsgstr \"22\"\n\nmsgid \"c\"\nmsgstr \"3\"\n\n"
                    "msgid  \"d\" msgstr \"4\"\n");
}

static void test_long_comments(void)
{
    enum {
        N_LINES = 50000
    };
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < N_LINES; i++)
        g_string_append(text, "# x\n#, y\n");
    g_string_append(text, "msgid \"a\"\nmsgstr \"b\"\n");

    g_autoptr(ExPo) po = ex_po_read(text->str, "es", "es.po", NULL);
    g_assert_cmpuint(strlen(ex_po_find(po, NULL, "a")->notes), ==, 2 * N_LINES - 1);
    g_assert_cmpuint(strlen(ex_po_find(po, NULL, "a")->flags), ==, 3 * N_LINES - 2);
}

static void test_encodings(void)
{
    static const struct {
        const char *text, *encoding, *expected;
    } cases[] = {
        {"\ufeff" PLAIN_HEADER "msgid \"a\"\r\nmsgstr \"\"\r\n\"ñ\"\r\n", "UTF-8", "ñ"},
        {"\ufeff" PLAIN_HEADER "msgid \"a\"\nmsgstr \"ñ\"", "UTF-16LE", "ñ"},
        {HEADER("UTF-16", "") "msgid \"a\"\rmsgstr \"ñ\"\r", "UTF-16BE", "ñ"},
        {HEADER("ISO-8859-1", "") "msgid \"a\"\nmsgstr \"“ñ”\"\n", "CP1252", "“ñ”"},
        {HEADER("ISO-8859-2", "") "msgid \"a\"\nmsgstr \"żółć\"\n", "ISO-8859-2", "żółć"},
        {HEADER("windows-1255", "") "msgid \"a\"\nmsgstr \"מים\"\n", "CP1255", "מים"},
        /* The second byte of 表 is that of a backslash. */
        {HEADER("Shift_JIS", "") "msgid \"a\"\nmsgstr \"表\\n\"\n", "CP932", "表\n"},
        {HEADER("ISO-8859-1", "") "msgid \"a\"\nmsgstr \"ñ\"\n", "UTF-8", "ñ"},
        {HEADER("CHARSET", "nplurals=INTEGER; plural=EXPRESSION;") "msgid \"a\"\nmsgstr \"ñ\"\n", "UTF-8",
         "ñ"},
        {"\u00a0msgid\u00a0\"a\"\u00a0\nmsgstr \u00a0\"ñ\u00a0!\"", "UTF-8", "ñ\u00a0!"},
        {"msgid \"a\" msgstr \"ñ\" # without a header", "UTF-8", "ñ"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        size_t length = 0;
        g_autofree char *bytes =
            g_convert(cases[i].text, -1, cases[i].encoding, "UTF-8", NULL, &length, NULL);
        g_autoptr(ExProblems) problems = ex_problems_new();
        g_autoptr(ExPo) po = read_bytes(bytes, length, problems);
        g_autofree char *type = ex_po_dup_field(po, "Content-Type");

        g_assert_cmpstr(ex_po_entry_get_form(ex_po_find(po, NULL, "a"), 0), ==, cases[i].expected);
        g_assert_true(!type || g_str_has_suffix(type, "=UTF-8"));
    }
}

static void test_mistakes(void)
{
    static const char *const cases[][2] = {
        {PLAIN_HEADER "msgid \"a\"\nmsgstr \"b\n", "es.po:7: error: the text lacks its closing"},
        {PLAIN_HEADER "msgid \"a\"\nmsgstr \"say \"hi\" now\"\n", "es.po:7: error: “hi” is no keyword"},
        {PLAIN_HEADER "msgid \"a\"\nmsgid \"b\"\n", "es.po:7: error: “msgstr” should come here"},
        {PLAIN_HEADER "msgid \"a\"\nmsgstr[0] \"b\"\n", "es.po:7: error: “msgstr” should come here"},
        {PLAIN_HEADER "msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"b\"\n",
         "es.po:8: error: “msgstr[0]” should"},
        {PLAIN_HEADER "msgid \"a\"\nmsgstr \"C:\\dir\"\n", "es.po:7: error: this backslash"},
        {PLAIN_HEADER "msgid \"a\"\nmsgstr \"\\xff\"\n\n# more\n", "es.po:7: error: an escape"},
        {PLAIN_HEADER "msgid \"a\"\nmsgstr\n", "es.po:7: error: a text in double quotes"},
        {PLAIN_HEADER "msgid \"a\"\n", "es.po:6: error: the file ends"},
        {PLAIN_HEADER "<<<<<<< HEAD\n", "es.po:6: error: “<<<<<<<” is no keyword"},
        {PLAIN_HEADER "msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"\n",
         "es.po:9: error: this message is"},
        {PLAIN_HEADER "msgid \"a\"\nmsgstr \"\xf1\"\n", "es.po:7: error: byte 0xF1"},
        {HEADER("KLINGON", "") "msgid \"a\"\nmsgstr \"\xf1\"\n", "es.po:3: error: the charset “KLINGON”"},
        {HEADER("UTF-8", "nplurals=2; plural=n%0;"), "es.po:4: error: Plural-Forms: “n%0” divides by zero"},
        {HEADER("UTF-8", "nplurals=2; plural=1/(n-7)>0;") "msgid \"a\"\nmsgstr \"\"",
         "es.po:4: error: Plural"},
        {HEADER("UTF-8", "nplurals=2; plural=n;"), "when n is 2, “n” picks a form past the last"},
        {HEADER("UTF-8", "nplurals=2; plural=(n != 1;"), "is not an expression"},
        {"msgid \"\" msgstr \"Plural-Forms: none\" msgid \"a\" msgstr \"b\"",
         "es.po:1: error: Plural-Forms must"},
        {HEADER("UTF-8", "nplurals=0; plural=0;"), "es.po:4: error: Plural-Forms must read like"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ExProblems) problems = ex_problems_new();

        g_assert_null(read_bytes(cases[i][0], strlen(cases[i][0]), problems));

        g_autofree char *lines = ex_test_format_problems(problems);
        ex_assert_contains(lines, cases[i][1]);
    }
}

/* The compiler is the independent check. */
#define ASSERT_AS_IN_C(expression) \
    G_STMT_START \
    { \
        ExPluralRule rule; \
        g_assert_true(ex_plural_rule_parse(&rule, "nplurals=9; plural=" #expression ";", NULL)); \
        for (uint64_t n = 0; n < 1300; n++) \
            g_assert_cmpuint(ex_plural_rule_choose(&rule, n), ==, (expression)); \
        ex_plural_rule_clear(&rule); \
    } \
    G_STMT_END

static void test_plural_expressions(void)
{
    ASSERT_AS_IN_C((n == 1) ? 0 : (n == 2) ? 1 : (n > 10 && n % 10 == 0) ? 2 : 3);
    ASSERT_AS_IN_C(
        (n % 10 == 1 && n % 100 != 11) ? 0 : ((n % 10 >= 2 && (n % 100 < 12 || n % 100 > 14)) ? 1 : 2));
    ASSERT_AS_IN_C(n > 5 ? n < 9 ? 1 : 2 : !n);
    ASSERT_AS_IN_C((20 + n * 2 - 3 - 1) / 2 / 2 % 7);
    ASSERT_AS_IN_C(n == 0 || 100 / n > 3);
}

static void test_wild_plural_rules(void)
{
    g_autofree char *brackets = g_strnfill(1500, '(');
    g_autofree char *deep = g_strconcat("nplurals=2; plural=", brackets, NULL);
    ExPluralRule rule;

    g_assert_false(ex_plural_rule_parse(&rule, deep, NULL));
    g_assert_true(ex_plural_rule_parse(&rule, "nplurals=2; plural=1/(n-5000)", NULL));
    g_assert_cmpuint(ex_plural_rule_choose(&rule, 5000), <, 2);
    ex_plural_rule_clear(&rule);
}

static void test_usual_plurals(void)
{
    static const char *const cases[][2] = {
        {"es", "101111111"},    {"pt", "101111111"}, {"pt_BR", "001111111"}, {"ja", "000000000"},
        {"ru_RU", "201222011"}, {"pl", "201222211"}, {"ar", "012344443"},    {"cs", "201222222"},
        {"sl", "301333332"},    {"lt", "201122011"}, {"ro", "101111221"},    {"lv", "201111011"},
        {"is", "101111011"},    {"ga", "401244444"}, {"gd", "301201333"},    {"cy", "012555555"},
        {"mt", "101122331"},
    };
    static const guint numbers[] = {0, 1, 2, 5, 11, 12, 21, 22, 103};

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ExPo) po = ex_po_new(cases[i][0]);
        char forms[G_N_ELEMENTS(numbers) + 1] = "";

        for (size_t n = 0; n < G_N_ELEMENTS(numbers); n++)
            forms[n] = (char)('0' + ex_plural_rule_choose(&po->plurals, numbers[n]));
        g_assert_cmpstr(forms, ==, cases[i][1]);
    }
}

static void test_codes(void)
{
    static const char *const cases[][2] = {
        {"ES", "es"},
        {"pt-br", "pt_BR"},
        {"pt_BR.UTF-8", "pt_BR"},
        {"zh-hant-tw", "zh_Hant_TW"},
        {"es_419", "es_419"},
        {"sr@latin", "sr@latin"},
        {"../es", NULL},
        {"", NULL},
        {"Spanish", NULL},
        {"es\n", NULL},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *code = ex_language_normalize(cases[i][0]);

        g_assert_cmpstr(code, ==, cases[i][1]);
    }
}

static void test_multiplying_messages(void)
{
    g_autoptr(GString) pattern = g_string_new(NULL);
    g_autofree char *packed = g_strdup("x");

    for (int i = 0; i < 100; i++)
        g_string_append(pattern, "{a}");
    for (int depth = 0; depth < 7; depth++) {
        g_autoptr(ExValue) values = ex_value_new_object();

        ex_value_add(values, "a", ex_value_new_take(EX_VALUE_TEXT, packed));
        packed = ex_message_pack(&(ExMessage){.id = pattern->str}, values, NULL);
    }

    g_autofree char *words = ex_message_unpack(packed, NULL, NULL);
    g_assert_true(g_str_has_prefix(words, "xxxx"));
    g_assert_cmpuint(strlen(words), <, 1000000);

    /* A script may cut one anywhere. */
    for (size_t length = strlen(packed); length > 0; length -= MIN(length, 97)) {
        g_autofree char *part = g_utf8_make_valid(packed, (gssize)length);
        g_autofree char *rest = ex_message_unpack(part, NULL, NULL);

        g_assert_true(g_utf8_validate(rest, -1, NULL));
    }
}

static const char *get_given_wording(const ExMessage *message, gpointer wording)
{
    return wording;
}

static void test_vast_translation(void)
{
    g_autofree char *wording = g_strnfill(100000, 'x');
    g_autofree char *packed = ex_message_pack(&(ExMessage){"noun", "a"}, NULL, NULL);
    g_autoptr(GString) text = g_string_new(NULL);

    for (int i = 0; i < 1000; i++)
        g_string_append(text, packed);

    g_autofree char *words = ex_message_unpack(text->str, get_given_wording, wording);
    g_assert_true(g_str_has_prefix(words, wording) && g_str_has_suffix(words, "aaaa"));
    g_assert_cmpuint(strlen(words), <, 1000000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/po/every-part-is-read-and-written-back-as-it-was", test_parts);
    g_test_add_func("/po/a-slip-is-reported-or-survives-rewriting", test_slips);
    g_test_add_func("/po/entries-that-share-a-line-are-each-written-once", test_shared_lines);
    g_test_add_func("/po/a-comment-may-be-of-any-length", test_long_comments);
    g_test_add_func("/po/marks-line-ends-and-legacy-charsets-work", test_encodings);
    g_test_add_func("/po/a-mistake-names-its-line", test_mistakes);
    g_test_add_func("/po/plurals/expressions-mean-what-they-do-in-c", test_plural_expressions);
    g_test_add_func("/po/plurals/no-rule-can-crash", test_wild_plural_rules);
    g_test_add_func("/po/plurals/each-language-starts-with-its-own", test_usual_plurals);
    g_test_add_func("/po/codes-of-languages-are-normalised", test_codes);
    g_test_add_func("/po/messages-within-messages-are-bounded", test_multiplying_messages);
    g_test_add_func("/po/a-vast-translation-is-not-multiplied", test_vast_translation);
    return g_test_run();
}
