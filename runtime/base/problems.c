#include "base/problems.h"

static void problem_free(gpointer data)
{
    ExProblem *problem = data;

    g_free(problem->file);
    g_free(problem->cause);
    g_free(problem->address);
    g_free(problem);
}

ExProblems *ex_problems_new(void)
{
    return g_ptr_array_new_with_free_func(problem_free);
}

ExProblem *ex_problems_add(ExProblems *problems, ExSeverity severity, const char *file, guint line,
                           const char *format, ...)
{
    ExProblem *problem = g_new(ExProblem, 1);
    va_list arguments;

    va_start(arguments, format);
    *problem = (ExProblem){severity, g_strdup(file), line, g_strdup_vprintf(format, arguments)};
    va_end(arguments);
    g_ptr_array_add(problems, problem);
    return problem;
}

ExProblem *ex_problems_add_copy(ExProblems *problems, const ExProblem *problem)
{
    ExProblem *copy = g_memdup2(problem, sizeof *problem);

    copy->file = g_strdup(problem->file);
    copy->cause = g_strdup(problem->cause);
    copy->address = g_strdup(problem->address);
    g_ptr_array_add(problems, copy);
    return copy;
}

guint ex_problem_get_line(const ExProblem *problem)
{
    return problem->subject || problem->address ? problem->line : MAX(problem->line, 1);
}

const ExProblem *ex_problems_find_error(const ExProblems *problems, const char *file)
{
    for (guint i = 0; i < problems->len; i++) {
        const ExProblem *problem = g_ptr_array_index(problems, i);

        if (problem->severity == EX_SEVERITY_ERROR && (!file || g_strcmp0(problem->file, file) == 0))
            return problem;
    }
    return NULL;
}

const char *ex_severity_name(ExSeverity severity)
{
    static const char *const names[] = {
        [EX_SEVERITY_ERROR] = "error", [EX_SEVERITY_WARNING] = "warning", [EX_SEVERITY_NOTE] = "note"};

    return names[severity];
}

static char *format_place(const ExProblem *problem)
{
    const guint line = ex_problem_get_line(problem);

    if (!problem->file)
        return g_strdup("");
    return line > 0 ? g_strdup_printf("%s:%u: ", problem->file, line)
                    : g_strconcat(problem->file, ": ", NULL);
}

char *ex_problem_format(const ExProblem *problem)
{
    g_autofree char *place = format_place(problem);

    return g_strdup_printf("%s%s: %s", place, ex_severity_name(problem->severity), problem->cause);
}

bool ex_problem_to_error(const ExProblem *problem, GError **error)
{
    g_autofree char *place = format_place(problem);

    return ex_fail(error, EX_ERROR_INVALID, "%s%s", place, problem->cause);
}
