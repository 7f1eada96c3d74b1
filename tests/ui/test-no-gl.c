/* This runs where the driver's OpenGL is too old, and again where there is none. */
#include "ui/hands.h"

static void test_the_window_says_so(Desk *desk, gconstpointer unused)
{
    hands_find("*needs OpenGL 3.3 or OpenGL ES 3.0*");
    hands_fill_in("Title", "Blind");
    hands_do("key ctrl+s");

    g_autofree char *mission = ex_test_read(desk->folder, "missions/start.json");
    g_assert_nonnull(strstr(mission, "\"Blind\""));
}

int main(int argc, char **argv)
{
    hands_init(&argc, &argv);
    hands_add_test("/ui/no-gl/the-window-says-so-and-still-saves", test_the_window_says_so);
    return g_test_run();
}
