/* Sprites whose frames have times of their own. */
#include "base/json.h"
#include "content/types.h"
#include "support/support.h"

static ExSprite *parse(const char *fields, GError **error)
{
    g_autofree char *json = g_strdup_printf("{\"id\": \"s\", \"picture\": \"s.png\", %s}", fields);
    guint line = 0;
    g_autoptr(ExValue) value = ex_json_parse(json, &line, NULL);

    return ex_record_parse(&ex_sprite_record, value, error);
}

static void test_times(void)
{
    static const int moments[][2] = {{-5, 0},  {399, 0}, {400, 1}, {419, 1},
                                     {420, 2}, {520, 3}, {619, 3}, {620, 0}};
    ExSprite *sprite = parse("\"frames\": 4, \"frame_times\": [400, 20]", NULL);

    g_assert_cmpint(ex_sprite_get_duration_ms(sprite), ==, 620);
    for (size_t i = 0; i < G_N_ELEMENTS(moments); i++)
        g_assert_cmpint(ex_sprite_get_frame(sprite, moments[i][0], 0), ==, moments[i][1]);
    g_assert_cmpint(ex_sprite_get_frame(sprite, 19, 5), ==, 1);
    g_assert_cmpint(ex_sprite_get_frame(sprite, 20, 5), ==, 2);
    g_assert_cmpint(ex_sprite_get_frame_at(sprite, 0.6), ==, 0);
    g_assert_cmpint(ex_sprite_get_frame_at(sprite, 1.5), ==, 3);
    ex_record_free(&ex_sprite_record, sprite);
}

static void test_odd_lists(void)
{
    g_autoptr(GError) error = NULL;
    ExSprite *sprite = parse("\"frames\": 2, \"frame_times\": [10, \"20\", 5000]", NULL);

    g_assert_cmpint(ex_sprite_get_duration_ms(sprite), ==, 30);
    ex_record_free(&ex_sprite_record, sprite);
    g_assert_null(parse("\"frame_times\": [10, 0]", &error));
    ex_assert_failed(error, "0 is outside the limits");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/content/frame-times/each-frame-lasts-its-own-time-or-the-usual-one", test_times);
    g_test_add_func("/content/frame-times/spare-times-are-ignored-and-none-may-be-zero", test_odd_lists);
    return g_test_run();
}
