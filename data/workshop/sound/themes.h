/* The three themes, which any piece may quote. Each has eight bars. */
#pragma once

typedef struct {
    const char *melody;
    const char *harmony;
} Theme;

extern const Theme israels_theme; /* on D, in eight */
extern const Theme enemys_theme;  /* on C, in seven */
extern const Theme gods_theme;    /* on D, in eight */
