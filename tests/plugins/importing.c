#include "importing.h"

#include "schema/plugin.h"
#include "terrain/importer.h"

static void set_up(Importing *importing, gconstpointer unused)
{
    ex_plugins_install(ex_plugins);
    importing->folder = ex_test_make_folder();
    importing->registry = ex_registry_new();
    importing->campaign = ex_campaign_new(importing->folder, "Test", NULL);
    ex_plugins_add_to_editor(importing->registry);
}

static void tear_down(Importing *importing, gconstpointer unused)
{
    ex_campaign_free(importing->campaign);
    ex_registry_free(importing->registry);
    ex_test_remove_folder(importing->folder);
}

void importing_add_test(const char *path, void (*test)(Importing *importing, gconstpointer unused))
{
    g_test_add(path, Importing, NULL, set_up, test, tear_down);
}

ExMap *importing_try(const Importing *importing, const char *name, const void *bytes, size_t length,
                     GError **error)
{
    g_autofree char *path = g_build_filename(importing->folder, name, NULL);
    g_autoptr(ExValue) given = ex_test_parse(importing->options ? importing->options : "{}");

    ex_test_write_bytes(importing->folder, name, bytes, length);

    const ExImporter *importer = ex_importer_find(importing->registry, path, error);
    if (!importer)
        return NULL;

    void *options = ex_record_parse(importer->options, given, NULL);
    g_assert_nonnull(options);
    g_autoptr(ExImport) import = ex_import_new(importer, importing->campaign, path, options, error);
    ex_record_free(importer->options, options);
    return import ? ex_import_run(import, importing->cancellable, error) : NULL;
}

ExMap *importing_read(const Importing *importing, const char *name, const void *bytes, size_t length)
{
    g_autoptr(GError) error = NULL;
    ExMap *map = importing_try(importing, name, bytes, length, &error);

    g_assert_no_error(error);
    return map;
}

void importing_refuse(const Importing *importing, const char *name, const void *bytes, size_t length,
                      const char *cause)
{
    g_autoptr(GError) error = NULL;

    g_assert_null(importing_try(importing, name, bytes, length, &error));
    ex_assert_failed(error, cause);
}

void importing_survive_damage(const Importing *importing, const char *name, const void *bytes, size_t length)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int round = 0; round < (g_test_slow() ? 2000 : 100); round++) {
        g_autofree uint8_t *damaged = g_memdup2(bytes, length);
        g_autoptr(GError) error = NULL;
        const int place = g_rand_int_range(random, 0, (int)length);

        damaged[place] = (uint8_t)g_rand_int(random);
        g_autoptr(ExMap) map =
            importing_try(importing, name, damaged, round % 2 ? length : (size_t)place, &error);
        if (!map)
            ex_assert_failed(error, name);
        g_assert_no_error(error);
    }
}
