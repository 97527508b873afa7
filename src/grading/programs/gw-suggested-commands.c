#include "grading/programs/gw-suggested-commands.h"

#include "io/gw-directory.h"

#include <glib/gstdio.h>
#include <string.h>

static constexpr int MAX_JAVA_SOURCE_BYTES = 1 << 20;

static const struct {
  const char *extensions[4];
  const char *compiler; /* Nullable. The source path follows it. */
  const char *runner;   /* Without a compiler, the source path follows it. */
  bool is_optional;     /* The entry is skipped unless its runner is installed. */
} toolchains[] = {
  { { ".py" }, nullptr, "python3 -B", false }, /* -B writes no __pycache__ beside the source. */
  /* gnu2x is C23, in the spelling that the GCC 12 of a Debian 12 lab machine also accepts. */
  { { ".c" }, "gcc -std=gnu2x -O2 -o program", "./program", false },
  { { ".cpp", ".cc", ".cxx" }, "g++ -std=gnu++23 -O2 -o program", "./program", false },
  { { ".java" }, "javac -encoding UTF-8 -d .", "java -XX:-UsePerfData -cp .", false },
  { { ".js", ".mjs", ".cjs" }, nullptr, "node", false },
  { { ".lua" }, nullptr, "lua5.4", true }, /* On Debian, "lua" may be version 5.1. */
  { { ".lua" }, nullptr, "lua", false },
  { { ".php" }, nullptr, "php", false },
};

/* Returns a new copy of the first group of the last match of @pattern in @text, or nullptr. */
static char *
find_last_match (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, nullptr);
  g_autoptr (GMatchInfo) match = nullptr;
  char *group = nullptr;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, nullptr)) {
    g_free (group);
    group = g_match_info_fetch (match, 1);
  }
  return group;
}

/* Returns the new, qualified name of the class that has the main method in the file at @path. */
static char *
find_java_main_class (const char *path)
{
  g_autofree char *contents = nullptr;
  GStatBuf status;

  if (g_stat (path, &status) == 0 && S_ISREG (status.st_mode) &&
      status.st_size <= MAX_JAVA_SOURCE_BYTES)
    g_file_get_contents (path, &contents, nullptr, nullptr);

  g_autofree char *text = g_utf8_make_valid (contents != nullptr ? contents : "", -1);
  char *main_method = strstr (text, "void main");

  if (main_method != nullptr)
    *main_method = '\0';

  g_autofree char *package = find_last_match ("^package\\s+([\\w.]+)", text);
  g_autofree char *name = find_last_match ("^(?:\\w+ +)*class\\s+(\\w+)", text);

  if (name == nullptr) {
    name = g_filename_display_basename (path);
    *strrchr (name, '.') = '\0';
  }
  return package != nullptr ? g_strconcat (package, ".", name, nullptr) : g_steal_pointer (&name);
}

/* Returns a new command of @prefix and @argument, which is quoted only if it needs to be. */
static char *
append_argument (const char *prefix, const char *argument)
{
  g_autofree char *quoted =
    strpbrk (argument, " \t\n'\"\\#") != nullptr ? g_shell_quote (argument) : g_strdup (argument);

  return g_strchug (g_strconcat (prefix, " ", quoted, nullptr));
}

static GwSuggestedCommands
build_commands (const char *compiler, const char *runner, const char *source_path)
{
  if (compiler == nullptr)
    return (GwSuggestedCommands){ g_strdup (""), append_argument (runner, source_path) };

  g_autofree char *compile_command = append_argument (compiler, source_path);

  if (gw_has_extension (source_path, ".java")) {
    g_autofree char *main_class = find_java_main_class (source_path);

    return (GwSuggestedCommands){ g_steal_pointer (&compile_command),
                                  append_argument (runner, main_class) };
  }
  /* A library must follow the source that uses it. */
  return (GwSuggestedCommands){ g_strconcat (compile_command, " -lm", nullptr), g_strdup (runner) };
}

GwSuggestedCommands
gw_suggest_commands (const char *source_path)
{
  for (size_t i = 0; i < G_N_ELEMENTS (toolchains); i++) {
    g_autofree char *runner_path =
      toolchains[i].is_optional ? g_find_program_in_path (toolchains[i].runner) : nullptr;

    if (toolchains[i].is_optional && runner_path == nullptr)
      continue;
    for (const char *const *extension = toolchains[i].extensions; *extension != nullptr;
         extension++) {
      if (gw_has_extension (source_path, *extension))
        return build_commands (toolchains[i].compiler, toolchains[i].runner, source_path);
    }
  }
  return build_commands (nullptr, "", source_path);
}

void
gw_suggested_commands_clear (GwSuggestedCommands *self)
{
  g_clear_pointer (&self->compile_command, g_free);
  g_clear_pointer (&self->run_command, g_free);
}
