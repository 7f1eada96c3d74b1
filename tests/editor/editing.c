#include "editing.h"

void set_up(Fixture *fixture, gconstpointer data)
{
    fixture->folder = ex_test_make_campaign();
    fixture->registry = ex_editor_registry_new();
    fixture->document = ex_document_new(ex_test_open(fixture->folder));
}

void tear_down(Fixture *fixture, gconstpointer data)
{
    g_object_unref(fixture->document);
    ex_registry_free(fixture->registry);
    ex_test_remove_folder(fixture->folder);
}

bool attempt(const Fixture *fixture, const char *script, GError **error)
{
    return ex_console_run(fixture->document, fixture->registry, "start", "test", script, NULL, NULL, error);
}
