/* Sound in the editor. */
#include "player/preferences.h"
#include "support/support.h"
#include "ui/hands.h"

#include <alc.h>

static void test_device(Desk *desk, gconstpointer unused)
{
    hands_click_tile(desk->editor, (ExPoint){30, 24});
    g_assert_null(alcGetCurrentContext());
    hands_do("key F5");
    hands_find("Sound Is On");
    g_assert_nonnull(alcGetCurrentContext());
    hands_do("key F5");
    AWAIT(!alcGetCurrentContext());
    g_assert_null(hands_look_for("Sound Is On"));
}

static void test_remembering(Desk *desk, gconstpointer unused)
{
    hands_do("key F5");
    hands_click("Sound Is On");
    hands_find("Mute");
    hands_do("key Tab Tab Left");
    hands_click("Mute");
    hands_do("key Escape");
    AWAIT(ex_options()->muted);

    g_autofree char *settings = ex_test_read(g_get_user_config_dir(), "exodus-studio/options.json");
    ex_assert_contains(settings, "\"voice_volume\": 75");
    ex_assert_contains(settings, "\"muted\": true");
    hands_do("key F5");
    AWAIT(!alcGetCurrentContext());
    hands_do("key F5");
    hands_find("Sound Is Off");
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/sound/device-is-held-only-while-playing", test_device);
    hands_add_test("/ui/sound/volumes-are-remembered", test_remembering);
    return g_test_run();
}
