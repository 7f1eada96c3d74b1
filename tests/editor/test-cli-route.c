/* exodus route. */
#include "command.h"

/* The south-west corner is walled in, and the south-east one is beyond water. */
static void import_yard(Shell *shell)
{
    ex_test_write(shell->folder, "yard.map",
                  "type octile\nheight 5\nwidth 7\nmap\n"
                  "...@...\n"
                  "...@...\n"
                  ".......\n"
                  "@@...WW\n"
                  ".@...W.\n");
    shell_run(shell, 0, "import sample yard.map --as yard");
}

/* A length of -1 stands for no route. */
static void assert_lengths(Shell *shell, const char *arguments, const double *expected, guint count)
{
    g_autoptr(ExValue) result = shell_query(shell, arguments);
    const ExValue *lengths = ex_value_get(result, "lengths");

    g_assert_cmpuint(ex_value_length(lengths), ==, count);
    for (guint i = 0; i < count; i++) {
        const ExValue *length = ex_value_item(lengths, i);

        g_assert_cmpfloat_with_epsilon(length->kind == EX_VALUE_NULL ? -1 : ex_value_to_double(length),
                                       expected[i], 1e-6);
    }
    g_assert_cmpfloat(ex_value_to_double(ex_value_get(result, "prepare_ms")), >=, 0);
    g_assert_cmpfloat(ex_value_to_double(ex_value_get(result, "search_ms")), >=, 0);
}

static void test_each_query_gets_a_length_or_null(Shell *shell, gconstpointer data)
{
    const double expected[] = {2 * G_SQRT2, 6, 0, -1, -1, -1, -1, -1};

    import_yard(shell);
    ex_test_write(
        shell->folder, "yard.scen",
        "version 1\n"
        "0\tyard.map\t7\t5\t0\t0\t2\t2\t0\n"
        "0\tyard.map\t7\t5\t2\t0\t4\t0\t0\n" /* round the wall, by no corner and not by the margin */
        "0\tyard.map\t7\t5\t1\t1\t1\t1\t0\n"
        "0\tyard.map\t7\t5\t0\t0\t0\t4\t0\n"
        "0\tyard.map\t7\t5\t0\t0\t6\t4\t0\n"
        "0\tyard.map\t7\t5\t0\t0\t3\t0\t0\n"
        "0\tyard.map\t7\t5\t3\t0\t0\t0\t0\n"
        "0\tyard.map\t7\t5\t3\t0\t3\t0\t0\n");
    assert_lengths(shell, "route sample yard yard.scen", expected, G_N_ELEMENTS(expected));
    g_assert_cmpstr(shell->err, ==, "");
}

static void test_a_swimmer_crosses_the_water(Shell *shell, gconstpointer data)
{
    import_yard(shell);
    ex_test_write(shell->folder, "sample/types/otter.json",
                  "{\"format\": 1, \"characters\": [{\"id\": \"otter\", \"stand\": \"sheep_stand\", "
                  "\"walk\": \"sheep_walk\", \"swims\": true}]}");
    ex_test_write(shell->folder, "yard.scen", "version 1\n0 yard.map 7 5 6 2 6 4 2\n");
    assert_lengths(shell, "route sample yard yard.scen", (double[]){-1}, 1);
    assert_lengths(shell, "route sample yard yard.scen --type otter", (double[]){2}, 1);
    shell_fail(shell, 1, "route sample yard yard.scen --type oter", "did you mean “otter”?");
}

static void test_a_scenario_reads_however_it_was_saved(Shell *shell, gconstpointer data)
{
    static const char *const scenarios[] = {
        "\xef\xbb\xbfversion 1.0\r\n0 yard.map 7 5 2 0 4 0 6.00\r\n\r\n\r\n",
        "0\tmy maps/yard 2.map\t7\t5\t2\t0\t4\t0\t6,00\t",
        "Version 1\r# a note\r  0   yard.map  7 5   2 0   4 0  6e0\r",
    };

    import_yard(shell);
    for (size_t i = 0; i < G_N_ELEMENTS(scenarios); i++) {
        ex_test_write(shell->folder, "yard.scen", scenarios[i]);
        assert_lengths(shell, "route sample yard yard.scen", (double[]){6}, 1);
        g_assert_cmpstr(shell->err, ==, "");
    }
}

static void test_a_scenario_of_another_size_warns(Shell *shell, gconstpointer data)
{
    import_yard(shell);
    ex_test_write(shell->folder, "yard.scen", "version 1\n0 other.map 9 9 2 0 4 0 6\n");
    assert_lengths(shell, "route sample yard yard.scen", (double[]){6}, 1);
    ex_assert_contains(shell->err, "yard.scen:2: warning: this is meant for a map of 9 × 9");
}

static void test_a_bad_line_is_named(Shell *shell, gconstpointer data)
{
    static const char *const cases[][2] = {
        {"0 yard.map 7 5 0 0 7 0 1", "(7, 0)"},
        {"0 yard.map 7 5 0 -1 0 0 1", "(0, -1)"},
        {"0 yard.map 7 5 0 0 1", "but found 7"},
        {"0 yard.map 7 5 0 x 1 1 1", "expected a whole number, not “x”"},
        {"0 yard.map 7 5 0 0 1 1 far", "expected a length, not “far”"},
    };

    import_yard(shell);
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *text = g_strconcat("version 1\n\n", cases[i][0], NULL);

        ex_test_write(shell->folder, "yard.scen", text);
        shell_fail(shell, 1, "route sample yard yard.scen", cases[i][1]);
        ex_assert_contains(shell->err, "yard.scen:3: ");
    }
    ex_test_write(shell->folder, "yard.scen", "\n");
    shell_fail(shell, 1, "route sample yard yard.scen", "yard.scen: the file is empty");
    shell_fail(shell, 1, "route sample yard yard.map", "yard.map: this is a map; give the .scen file");
    shell_fail(shell, 1, "route sample yard none.scen", "none.scen: there is no such file");
    shell_fail(shell, 1, "route sample yrd yard.scen", "did you mean “yard”?");
    shell_fail(shell, 2, "route sample yard", "expected CAMPAIGN CHAPTER SCEN_FILE");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    shell_add_test("/cli/route/each-query-gets-a-length-or-null", test_each_query_gets_a_length_or_null);
    shell_add_test("/cli/route/a-swimmer-crosses-the-water", test_a_swimmer_crosses_the_water);
    shell_add_test("/cli/route/a-scenario-reads-however-it-was-saved",
                   test_a_scenario_reads_however_it_was_saved);
    shell_add_test("/cli/route/a-scenario-of-another-size-warns", test_a_scenario_of_another_size_warns);
    shell_add_test("/cli/route/a-bad-line-is-named", test_a_bad_line_is_named);
    return g_test_run();
}
