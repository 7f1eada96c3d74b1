#include "document/themes.h"

#include "document/front.h"

#include <math.h>

#define LEAST_FOR_TEXT 4.5
#define LEAST_FOR_HEADINGS 3.0

const ExThemePreset ex_theme_presets[] = {
    {NC_("theme", "Desert"), 0x3a2014, 0xfbf1dc, 0xc9a24e, 0x6e1a12},
    {NC_("theme", "Night"), 0x161c33, 0xe9edf8, 0xd8b766, 0x2b3566},
    {NC_("theme", "Nile"), 0x0f3438, 0xeaf6ee, 0xdfbd62, 0x14505c},
    {NC_("theme", "Olive"), 0x272e18, 0xf3f1dc, 0xc3bb62, 0x44481c},
    {NC_("theme", "Purple"), 0x2e1630, 0xf8ecf0, 0xe0ac5c, 0x5e1a3c},
    {NC_("theme", "Papyrus"), 0xf0e2c0, 0x2e1d10, 0x8c3a1a, 0xf7eed8},
    {0},
};

bool ex_theme_has_preset(const ExTheme *theme, const ExThemePreset *preset)
{
    return theme->panel == preset->panel && theme->text == preset->text && theme->accent == preset->accent &&
           theme->speech == preset->speech;
}

static bool set_color(ExDocument *document, const char *key, uint32_t color, GError **error)
{
    g_autoptr(ExValue) value = ex_value_new_take(EX_VALUE_TEXT, g_strdup_printf("#%06x", color));

    return ex_document_set(document, EX_THEME_ADDRESS, key, value, error);
}

bool ex_edit_use_theme_preset(ExDocument *document, const ExThemePreset *preset, GError **error)
{
    ex_document_begin(document, _("Change Theme"));
    return ex_document_finish(document, set_color(document, "panel", preset->panel, error) &&
                                            set_color(document, "text", preset->text, error) &&
                                            set_color(document, "accent", preset->accent, error) &&
                                            set_color(document, "speech", preset->speech, error));
}

static double linearise(uint32_t channel)
{
    const double share = (channel & 0xff) / 255.0;

    return share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4);
}

static double get_luminance(uint32_t color)
{
    return 0.2126 * linearise(color >> 16) + 0.7152 * linearise(color >> 8) + 0.0722 * linearise(color);
}

double ex_color_get_contrast(uint32_t first, uint32_t second)
{
    const double ratio = (get_luminance(first) + 0.05) / (get_luminance(second) + 0.05);

    return MAX(ratio, 1 / ratio);
}

/* The player chooses the colour of speech itself, and of the text on the main button. */
GStrv ex_theme_list_faults(const ExTheme *theme)
{
    const struct {
        uint32_t ink, ground;
        double least;
        const char *fault;
    } pairs[] = {
        {theme->text, theme->panel, LEAST_FOR_TEXT, _("text is hard to read on the panels")},
        {theme->accent, theme->panel, LEAST_FOR_HEADINGS,
         _("headings in the accent colour are hard to read on the panels")},
        {theme->accent, theme->speech, LEAST_FOR_HEADINGS,
         _("names in the accent colour are hard to read on the speech panel")},
    };
    GPtrArray *faults = g_ptr_array_new();

    for (size_t i = 0; i < G_N_ELEMENTS(pairs); i++) {
        /* Rounded down, or it might seem to be enough. */
        const double contrast = floor(10 * ex_color_get_contrast(pairs[i].ink, pairs[i].ground)) / 10;

        if (contrast < pairs[i].least)
            /* Translators: the first is a fault such as “text is hard to read on the panels”. */
            g_ptr_array_add(faults,
                            g_strdup_printf(_("%s (the contrast is %.1f, and should be at least %.1f)"),
                                            pairs[i].fault, contrast, pairs[i].least));
    }
    g_ptr_array_add(faults, NULL);
    return (GStrv)g_ptr_array_free(faults, FALSE);
}
