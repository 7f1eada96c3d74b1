#include "art/install.h"

#include "art/files.h"
#include "base/text.h"
#include "content/building.h"
#include "document/own-types.h"

#include <math.h>

enum {
    /* Over the stock library's natural ground, and for a floor, over its paving too. */
    GROUND_PRIORITY = 95,
    FLOOR_PRIORITY = 105,
};

/* Seen from the south and above, this much of a building's picture is the ground that it covers. */
#define FOOTPRINT_SHARE 0.6

typedef struct {
    GByteArray *bytes;
    ExProgress *progress;
} Encoding;

static gboolean append_bytes(const char *bytes, gsize count, GError **error, gpointer data)
{
    const Encoding *encoding = data;

    g_byte_array_append(encoding->bytes, (const guint8 *)bytes, (guint)count);
    return ex_progress_report(encoding->progress, 0, error);
}

static char *write_sheet(const ExCampaign *campaign, const char *id, const char *suffix, GdkPixbuf *sheet,
                         ExProgress *progress, GError **error)
{
    Encoding encoding = {g_byte_array_new(), progress};
    const bool encoded = gdk_pixbuf_save_to_callback(sheet, append_bytes, &encoding, "png", error, NULL);
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(encoding.bytes);
    g_autofree char *name = g_strconcat(id, suffix, NULL);

    return encoded ? ex_art_store_file(campaign, "art", name, "png", bytes, error) : NULL;
}

static bool check_id(const ExCampaign *campaign, const ExRecord *record, const char *id, GError **error)
{
    if (!ex_text_is_id(id))
        return ex_fail(error, EX_ERROR_INVALID,
                       _("“%s” is not an id: use up to 64 small letters, digits, “_” and “-”"), id);
    return !ex_campaign_find(campaign, record, id, NULL) ||
           ex_fail(error, EX_ERROR_EXISTS, _("there is a type of that kind called “%s” already"), id);
}

static bool write_sheets(const ExArt *art, const ExCampaign *campaign, ExArtFiles *files,
                         ExProgress *progress, GError **error)
{
    const struct {
        GdkPixbuf *picture;
        const char *suffix;
        char **path;
    } sheets[] = {
        {art->sheet, art->standing ? "_walk" : "", &files->file},
        {art->shadow, art->standing ? "_walk_shadow" : "_shadow", &files->shadow},
        {art->standing, "_stand", &files->standing},
        {art->standing_shadow, "_stand_shadow", &files->standing_shadow},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(sheets); i++) {
        if (!sheets[i].picture)
            continue;
        *sheets[i].path =
            write_sheet(campaign, files->id, sheets[i].suffix, sheets[i].picture, progress, error);
        if (!*sheets[i].path)
            return false;
    }
    return true;
}

ExArtFiles *ex_art_write_files(const ExArt *art, const ExCampaign *campaign, const char *id,
                               ExProgress *progress, GError **error)
{
    const ExRecord *record = ex_art_kind_get_record(art->options->kind);
    const ExArtSource *source = art->source;
    g_autoptr(ExArtFiles) files = g_new0(ExArtFiles, 1);

    if (id && !check_id(campaign, record, id, error))
        return NULL;
    files->id =
        id ? g_strdup(id)
           : ex_type_make_id(campaign, record, art->options->name ? art->options->name : source->title);
    if (art->sheet)
        return write_sheets(art, campaign, files, progress, error) ? g_steal_pointer(&files) : NULL;
    files->file = ex_art_store_file(campaign, "audio", files->id,
                                    source->extension ? source->extension : "snd", source->bytes, error);
    return files->file ? g_steal_pointer(&files) : NULL;
}

void ex_art_files_free(ExArtFiles *files)
{
    if (!files)
        return;
    g_free(files->id);
    g_free(files->file);
    g_free(files->standing);
    g_free(files->shadow);
    g_free(files->standing_shadow);
    g_free(files);
}

typedef struct {
    const ExArt *art;
    const ExArtFiles *files;
    ExDocument *document;
    ExValue *type; /* as a file would have it */
} Installer;

static void put_text(const Installer *installer, const char *key, const char *text)
{
    ex_value_add(installer->type, key, ex_value_new_text(text));
}

static void put_int(const Installer *installer, const char *key, int64_t integer)
{
    ex_value_add(installer->type, key, ex_value_new_int(integer));
}

static void put_color(const Installer *installer)
{
    ex_value_add(installer->type, "color",
                 ex_value_new_take(EX_VALUE_TEXT, g_strdup_printf("#%06x", installer->art->color)));
}

static char *add_sprite(const Installer *installer, bool is_standing, GError **error)
{
    const ExArtFiles *files = installer->files;
    const char *suffix = is_standing ? "_stand" : files->standing ? "_walk" : "";
    g_autofree char *wanted = g_strconcat(files->id, suffix, NULL);
    ExSprite *sprite = ex_record_copy(&ex_sprite_record, installer->art->sprite);

    sprite->id = ex_text_is_id(wanted) ? g_steal_pointer(&wanted) : g_strdup(files->id);
    sprite->picture = g_strdup(is_standing ? files->standing : files->file);
    sprite->shadow = g_strdup(is_standing ? files->standing_shadow : files->shadow);
    if (is_standing || sprite->frames == 1) {
        sprite->frames = 1;
        ex_field_set(ex_record_find_field(&ex_sprite_record, "frame_ms", NULL), sprite,
                     &(ExValue){EX_VALUE_NULL}, NULL);
        g_array_set_size(sprite->frame_times, 0);
    }

    char *id = ex_edit_add_type(installer->document, &ex_sprite_record, sprite, error);
    ex_record_free(&ex_sprite_record, sprite);
    return id;
}

/* Adds a sprite, and has a field of the type name it. */
static bool put_sprite(const Installer *installer, const char *key, bool is_standing, GError **error)
{
    g_autofree char *id = add_sprite(installer, is_standing, error);

    put_text(installer, key, id);
    return id != NULL;
}

static int count_tiles(double pixels)
{
    return (int)CLAMP(lround(pixels / EX_TILE_PIXELS), 1, EX_LARGEST_BUILDING);
}

/* A first footprint: solid, as wide as the picture, and ending at its foot. */
static void put_plan(const Installer *installer)
{
    const ExRect ink = installer->art->ink;
    const double scale = installer->art->sprite->scale;
    const int width = count_tiles(ink.width / scale);
    const int depth = count_tiles(ink.height / scale * FOOTPRINT_SHARE);
    g_autofree char *walls = g_strnfill((size_t)width, '#');
    ExValue *plan = ex_value_new_list();
    ExValue *offset = ex_value_new_list();

    for (int y = 0; y < depth; y++) {
        ExValue *row = ex_value_new_object();

        ex_value_add(row, "tiles", ex_value_new_text(walls));
        ex_value_append(plan, row);
    }
    ex_value_append(offset, ex_value_new_int(lround((width - 1) * EX_TILE_PIXELS / 2.0 -
                                                    (ink.x + ink.width / 2.0) / scale)));
    ex_value_append(offset,
                    ex_value_new_int(lround((depth - 0.5) * EX_TILE_PIXELS - (ink.y + ink.height) / scale)));
    ex_value_add(installer->type, "plan", plan);
    ex_value_add(installer->type, "offset", offset);
}

static void put_ground(const Installer *installer)
{
    const ExSprite *numbers = installer->art->sprite;
    const bool crisp = installer->art->options->crisp;

    put_text(installer, "picture", installer->files->file);
    put_color(installer);
    put_int(installer, "priority", crisp ? FLOOR_PRIORITY : GROUND_PRIORITY);
    put_int(installer, "variations", numbers->variants);
    put_int(installer, "frames", numbers->frames);
    put_int(installer, "frame_ms", numbers->frame_ms);
    ex_value_add(installer->type, "crisp", ex_value_new_bool(crisp));
}

static bool put_fields(const Installer *installer, GError **error)
{
    const ExArtOptions *options = installer->art->options;
    const ExArtFiles *files = installer->files;

    switch (options->kind) {
    case EX_ART_CHARACTER:
        return put_sprite(installer, "stand", files->standing != NULL, error) &&
               (!files->standing || put_sprite(installer, "walk", false, error));
    case EX_ART_BUILDING:
        put_plan(installer);
        put_color(installer);
        return put_sprite(installer, "exterior", false, error);
    case EX_ART_FEATURE:
        put_color(installer);
        return put_sprite(installer, "sprite", false, error);
    case EX_ART_ITEM:
        return put_sprite(installer, "sprite", false, error);
    case EX_ART_GROUND:
        put_ground(installer);
        return true;
    case EX_ART_TILES:
        put_text(installer, "picture", files->file);
        put_int(installer, "tile_width", installer->art->box.x);
        put_int(installer, "tile_height", installer->art->box.y);
        return true;
    default:
        put_text(installer, "file", files->file);
        ex_value_add(installer->type, options->kind == EX_ART_SOUND ? "loops" : "general",
                     ex_value_new_bool(options->kind == EX_ART_SOUND ? options->loops : options->general));
        return true;
    }
}

static char *add_type(const Installer *installer, GError **error)
{
    const ExArtOptions *options = installer->art->options;
    const ExRecord *record = ex_art_kind_get_record(options->kind);

    if (options->kind == EX_ART_SPRITE)
        return add_sprite(installer, false, error);
    put_text(installer, "id", installer->files->id);
    put_text(installer, "name", options->name);

    void *type = put_fields(installer, error) ? ex_record_parse(record, installer->type, error) : NULL;
    char *id = type ? ex_edit_add_type(installer->document, record, type, error) : NULL;
    ex_record_free(record, type);
    return id;
}

char *ex_art_add_types(const ExArt *art, const ExArtFiles *files, ExDocument *document, GError **error)
{
    g_autoptr(ExValue) type = ex_value_new_object();

    ex_document_begin(document, _("Import Art"));
    char *id = add_type(&(Installer){art, files, document, type}, error);
    ex_document_finish(document, id != NULL);
    return id;
}
