/* JSON as text: what is read, what is refused, and how it is laid out. */
#include "base/json.h"
#include "base/limits.h"
#include "support/support.h"

static void test_reads(void)
{
    static const char *const cases[][2] = {
        {" [1, -0, 2.50, 1E3, true, FALSE, Null] ", "[1, 0, 2.50, 1E3, true, false, null]"},
        {"{\"a\": 1, /* x */ \"b\": [2,], // y\n}", "{\"a\": 1, \"b\": [2]}"},
        {"\"\\u00e9\\ud83d\\udc2a\\/\\t\"", "\"é🐪/\\u0009\""},
        {"\"// not /* a comment\"", "\"// not /* a comment\""},
        {"\"art\\palm.png\"", "\"art\\\\palm.png\""},
        {"\"art\\udder.png\"", "\"art\\\\udder.png\""},
        {"[9223372036854775807, 9223372036854775808]", "[9223372036854775807, 9223372036854775808]"},
        {"[\u00a01]", "[1]"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ExValue) value = ex_test_parse(cases[i][0]);
        g_autofree char *line = ex_json_write_line(value);

        g_assert_cmpstr(line, ==, cases[i][1]);
    }
}

static void test_refusals(void)
{
    static const struct {
        const char *text;
        guint line;
        const char *cause;
    } cases[] = {
        {"", 1, "the file ends here"},
        {"{\n\"a\": 1\n\"b\": 2}", 3, "expected “,” or “}”"},
        {"{\r\n\"a\": 1,\r\n\"a\": 2\r\n}", 3, "“a” is given twice"},
        {"[\r1,\r,]", 3, "expected a value"},
        {"/*\n\n*/ {a: 1}", 3, "a key in quotation marks"},
        {"{}\n{}", 2, "the end of the file"},
        {"[\"a\nb\"]", 1, "no closing quotation mark"},
        {"[\"a\\", 1, "no closing quotation mark"},
        {"[1 /* 2]", 1, "never closed"},
        {"[010]", 1, "cannot start with 0"},
        {"[1e999]", 1, "too large"},
        {"[NaN]", 1, "expected a value, but found “NaN”"},
        {"[1.]", 1, "a digit"},
        {"\"\\u0000\"", 1, "not a character"},
        {"\"\\ud800\"", 1, "not a character"},
        {"{\n<<<<<<< HEAD\n", 2, "merge conflict"},
        {"[“a”]", 1, "found ““”"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        guint line = 0;

        g_assert_null(ex_json_parse(cases[i].text, &line, &error));
        ex_assert_failed(error, cases[i].cause);
        g_assert_cmpuint(line, ==, cases[i].line);
    }
}

static void test_nesting(void)
{
    g_autofree char *openers = g_strnfill(EX_MAX_NESTING, '[');
    g_autofree char *closers = g_strnfill(EX_MAX_NESTING, ']');
    g_autofree char *deepest = g_strconcat(openers, closers, NULL);
    g_autofree char *too_deep = g_strconcat("[", deepest, "]", NULL);
    g_autoptr(ExValue) value = ex_test_parse(deepest);
    g_autoptr(GError) error = NULL;
    guint line = 0;

    g_assert_null(ex_json_parse(too_deep, &line, &error));
    ex_assert_failed(error, "limit of 64 levels");
}

static void test_layout(void)
{
    g_autoptr(ExValue) value =
        ex_test_parse("{\"a\":[1,2],\"b\":[{\"c\":{\"d\":1}},{\"e\":[{}]}],\"f\":{\"g\":[]}}");
    g_autoptr(GString) text = ex_json_write(value);

    g_assert_cmpstr(text->str, ==,
                    "{\n"
                    "  \"a\": [1, 2],\n"
                    "  \"b\": [\n"
                    "    {\"c\": {\"d\": 1}},\n"
                    "    {\n"
                    "      \"e\": [\n"
                    "        {}\n"
                    "      ]\n"
                    "    }\n"
                    "  ],\n"
                    "  \"f\": {\"g\": []}\n"
                    "}\n");
}

static void test_numbers(void)
{
    static const struct {
        double number;
        const char *text;
    } cases[] = {{0.1, "0.1"}, {3, "3.0"}, {1e17, "1e+17"}, {0.1 + 0.2, "0.30000000000000004"}};

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(ExValue) value = ex_value_new_number(cases[i].number);

        g_assert_cmpstr(value->text, ==, cases[i].text);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/base/json/reads-what-people-type", test_reads);
    g_test_add_func("/base/json/refusals-give-line-and-cause", test_refusals);
    g_test_add_func("/base/json/nesting-stops-at-the-limit", test_nesting);
    g_test_add_func("/base/json/each-object-of-a-list-has-a-line", test_layout);
    g_test_add_func("/base/json/numbers-have-the-fewest-digits", test_numbers);
    return g_test_run();
}
