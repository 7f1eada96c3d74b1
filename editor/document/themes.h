/* Ready-made colours for a campaign's theme, and whether a theme can be read. */
#pragma once

#include "document/document.h"

typedef struct {
    const char *name; /* untranslated, in the context "theme" */
    uint32_t panel, text, accent, speech;
} ExThemePreset;

/* Up to one without a name. The first has the usual colours. */
extern const ExThemePreset ex_theme_presets[];

bool ex_theme_has_preset(const ExTheme *theme, const ExThemePreset *preset);

/* One step, which leaves the fonts as they are. */
bool ex_edit_use_theme_preset(ExDocument *document, const ExThemePreset *preset, GError **error);

/* The ratio of relative luminances that WCAG defines, from 1 to 21. */
double ex_color_get_contrast(uint32_t first, uint32_t second);

/* A message for each pair of its colours that is hard to tell apart. */
GStrv ex_theme_list_faults(const ExTheme *theme);
