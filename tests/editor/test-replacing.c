/* Find and replace. */
#include "playhouse.h"
#include "screenplay/search.h"

static guint count(const Playhouse *house, ExTextQuery query)
{
    g_autoptr(ExTextSearch) search = ex_text_search_new(house->campaign, &query, NULL);

    return search->matches->len;
}

static void test_matching(Playhouse *house, gconstpointer data)
{
    ex_reading_free(playhouse_import(house, "MOSES: L’été, ÉTÉ, étés. <b>&.* %s", NULL));
    g_assert_cmpuint(count(house, (ExTextQuery){"e\u0301té"}), ==, 3);
    g_assert_cmpuint(count(house, (ExTextQuery){"été", .matches_case = true}), ==, 2);
    g_assert_cmpuint(count(house, (ExTextQuery){"été", .whole_words = true}), ==, 2);
    g_assert_cmpuint(count(house, (ExTextQuery){"té", .whole_words = true}), ==, 0);
    g_assert_cmpuint(count(house, (ExTextQuery){"l'été"}), ==, 1);

    g_autoptr(ExTextSearch) search = ex_text_search_new(house->campaign, &(ExTextQuery){"&.*"}, NULL);
    g_autofree char *markup = ex_text_search_mark_up(search, 0);
    g_autofree char *place = ex_text_search_describe_place(search, house->campaign, 0);
    g_assert_cmpstr(markup, ==, "L’été, ÉTÉ, étés. &lt;b&gt;<b>&amp;.*</b> %s");
    ex_assert_contains(place, "Marah");
    ex_assert_contains(place, "“At the well” › Line 2");
}

static void test_replacing(Playhouse *house, gconstpointer data)
{
    ex_reading_free(playhouse_import(house, "MOSES: Aaron of Marah, Aaron?\n- Not Aaron", NULL));

    g_autofree char *before = ex_test_snapshot_campaign(house->campaign);
    g_autoptr(ExTextSearch) search = ex_text_search_new(house->campaign, &(ExTextQuery){"Aaron of"}, NULL);
    g_autoptr(ExTextSearch) names = ex_text_search_new(house->campaign, &(ExTextQuery){"Aaron"}, NULL);
    g_assert_true(ex_edit_replace_all(house->document, names, "\\0 Hur", NULL));
    g_assert_cmpuint(count(house, (ExTextQuery){"Aaron"}), ==, 0);
    g_assert_cmpuint(count(house, (ExTextQuery){"\\0 Hur"}), ==, names->matches->len);
    ex_document_undo(house->document);

    g_autofree char *after = ex_test_snapshot_campaign(house->campaign);
    g_assert_cmpstr(after, ==, before);
    g_assert_true(ex_edit_replace_match(house->document, search, 0, "At", NULL));
    g_assert_cmpuint(count(house, (ExTextQuery){"At Marah, Aaron?"}), ==, 1);
}

static void test_emptying(Playhouse *house, gconstpointer data)
{
    g_autoptr(ExTextSearch) search = ex_text_search_new(house->campaign, &(ExTextQuery){"Yes"}, NULL);
    g_autoptr(GError) error = NULL;

    g_assert_false(ex_edit_replace_all(house->document, search, "", &error));
    ex_assert_failed(error, "nothing would be left of “Yes”");
    g_assert_false(ex_campaign_is_modified(house->campaign));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    playhouse_add_test("/replacing/case-words-and-accents-match-in-any-language", test_matching);
    playhouse_add_test("/replacing/replacing-all-is-one-step", test_replacing);
    playhouse_add_test("/replacing/an-answer-cannot-be-emptied", test_emptying);
    return g_test_run();
}
