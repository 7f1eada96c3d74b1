/* A home for a test program, so that it neither reads nor spoils the user's. */
#pragma once

/* g_test_run() with the XDG folders in a temporary one. GLib's own G_TEST_OPTION_ISOLATE_DIRS leaks on
 * purpose, in a way that LeakSanitizer cannot be told to pass over. */
int ex_test_run_in_own_home(void);
