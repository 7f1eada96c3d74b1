#include "support/home.h"

#include "support/folder.h"

int ex_test_run_in_own_home(void)
{
    static const char *const variables[] = {"XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME",
                                            "XDG_STATE_HOME"};
    g_autoptr(ExTestFolder) home = ex_test_make_folder();

    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        g_autofree char *folder = g_build_filename(home, variables[i], NULL);

        g_setenv(variables[i], folder, TRUE);
    }
    return g_test_run();
}
