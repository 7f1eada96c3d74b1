#include "script/help.h"

#include "base/text.h"
#include "script/script.h"

#include <string.h>

const ExFunction *ex_help_find_function(const ExRegistry *registry, ExRole role, const char *name)
{
    const ExFunction *found = NULL;

    for (guint i = 0; i < registry->functions->len; i++) {
        const ExFunction *function = g_ptr_array_index(registry->functions, i);

        if (ex_function_is_for_lua(function) && g_str_equal(function->name, name) &&
            (!found || ex_function_works_in(function, role)))
            found = function;
    }
    return found;
}

char *ex_help_dup_signature(const ExFunction *function)
{
    const ExRecord *arguments = function->arguments;
    g_autoptr(GString) ordered = g_string_new(NULL);
    g_autoptr(GString) named = g_string_new(NULL);
    bool has_more = false;

    for (size_t i = 0; i < arguments->n_fields; i++) {
        const ExField *field = &arguments->fields[i];
        GString *list = i < function->n_positional ? ordered : named;

        if (list == ordered || field->required)
            g_string_append_printf(list, "%s%s", list->len > 0 ? ", " : "", field->key);
        else
            has_more |= !field->hidden;
    }
    if (has_more)
        g_string_append(named, named->len > 0 ? ", …" : "…");
    if (named->len == 0)
        return g_strdup_printf("%s(%s)", function->name, ordered->str);
    if (ordered->len == 0)
        return g_strdup_printf("%s{%s}", function->name, named->str);
    return g_strdup_printf("%s(%s, {%s})", function->name, ordered->str, named->str);
}

static void describe_argument(const ExField *field, GString *text)
{
    g_string_append_printf(text, "\n  %s: ", field->key);
    /* A label that only repeats the key says nothing. */
    if (field->label && !ex_text_same_name(field->label, field->key))
        g_string_append_printf(text, "%s, ", _(field->label));
    g_string_append(text, field->kind->name);
    for (const ExChoice *choice = field->choices; choice && choice->name; choice++)
        g_string_append_printf(text, "%s\"%s\"%s", choice == field->choices ? " (" : ", ", choice->name,
                               choice[1].name ? "" : ")");
    if (field->unit != EX_UNIT_NONE)
        g_string_append_printf(text, " (%s)", _(ex_unit_name(field->unit)));
    if (field->help)
        g_string_append_printf(text, ". %s", _(field->help));
}

static char *describe_function(const ExFunction *function, ExRole role)
{
    g_autofree char *signature = ex_help_dup_signature(function);
    GString *text = g_string_new(signature);

    g_string_append_printf(text, "\n%s", _(function->help));
    if (!ex_function_works_in(function, role))
        g_string_append_printf(text, " %s",
                               function->role == EX_ROLE_EDIT ? _("It works only while editing.")
                                                              : _("It works only while playing."));
    for (size_t i = 0; i < function->arguments->n_fields; i++) {
        if (!function->arguments->fields[i].hidden)
            describe_argument(&function->arguments->fields[i], text);
    }
    if (function->returns) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, _("Returns %s."), _(function->returns));
    }
    return g_string_free(text, FALSE);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static char *describe_all(const ExRegistry *registry, ExRole role)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    for (guint i = 0; i < registry->functions->len; i++) {
        const ExFunction *function = g_ptr_array_index(registry->functions, i);

        if (ex_function_works_in(function, role))
            g_ptr_array_add(names, (gpointer)function->name);
    }
    g_ptr_array_sort(names, compare_names);
    g_ptr_array_add(names, NULL);

    g_autofree char *list = g_strjoinv(", ", (char **)names->pdata);
    return g_strjoin("\n", role == EX_ROLE_EDIT ? _("While editing:") : _("While playing:"), list,
                     _("“help NAME” describes a function, or an event such as on_started."), NULL);
}

char *ex_help_describe(const ExRegistry *registry, ExRole role, const char *topic)
{
    if (!topic)
        return describe_all(registry, role);

    const ExFunction *function = ex_help_find_function(registry, role, topic);
    const char *event_name =
        topic + (g_str_has_prefix(topic, EX_HANDLER_PREFIX) ? strlen(EX_HANDLER_PREFIX) : 0);
    ExGuess guess = {.typed = topic};
    if (function)
        return describe_function(function, role);
    for (guint i = 0; i < registry->events->len; i++) {
        const ExEventType *event = g_ptr_array_index(registry->events, i);

        if (g_str_equal(event->name, event_name))
            return g_strdup_printf("function " EX_HANDLER_PREFIX "%s(event)\n%s", event->name,
                                   event->help ? _(event->help) : "");
    }
    for (guint i = 0; i < registry->functions->len; i++) {
        function = g_ptr_array_index(registry->functions, i);
        if (ex_function_is_for_lua(function))
            ex_guess_offer(&guess, function->name);
    }

    g_autofree char *hint = ex_guess_hint(&guess);
    return g_strdup_printf(_("There is no function or event “%s”%s"), topic, hint);
}
