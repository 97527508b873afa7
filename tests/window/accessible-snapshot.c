/* A library that the window tests preload into the program. It exports ListDescendants, which walks
 * an AT-SPI subtree in one D-Bus call instead of four calls per object. It records the handlers
 * that GTK registers and calls them directly, so the results are those that any client receives.
 * It also exports PollFrames, with which a test waits for pending layout before it sends input. */

#define _GNU_SOURCE

#include <dlfcn.h>
#include <gtk/gtk.h>

/* Calls the GIO function that @function interposes. */
#define CALL_NEXT(function, ...) ((typeof (function) *) dlsym (RTLD_NEXT, #function)) (__VA_ARGS__)

#define ATSPI "org.a11y.atspi."

typedef struct {
  char *key; /* "PATH INTERFACE" */
  const GDBusInterfaceVTable *vtable;
  gpointer user_data;
} Handler;

constexpr guint32 WINDOW_COORDINATES = 1;
constexpr char PENDING_FRAME_KEY[] = "snapshot-pending-frame";

static GDBusConnection *bus;
static GHashTable *handlers_by_key;
static GHashTable *handlers_by_id;

/* The reply to a direct call. Its address is passed to the handler as the invocation. */
static GVariant *direct_reply;

static const Handler *
find_handler (const char *path, const char *interface)
{
  g_autofree char *key = g_strconcat (path, " ", interface, nullptr);

  return g_hash_table_lookup (handlers_by_key, key);
}

/* Consumes the floating @arguments. The caller owns the reply. */
static GVariant *
call_method (const char *path, const char *interface, const char *method, GVariant *arguments)
{
  const Handler *handler = find_handler (path, interface);
  g_autoptr (GVariant) owned_arguments = arguments ? g_variant_ref_sink (arguments) : nullptr;

  handler->vtable->method_call (bus, "", path, interface, method, owned_arguments,
                                (GDBusMethodInvocation *) &direct_reply, handler->user_data);
  return g_steal_pointer (&direct_reply);
}

/* The caller owns the value. */
static GVariant *
get_property (const char *path, const char *interface, const char *name)
{
  const Handler *handler = find_handler (path, interface);
  g_autoptr (GError) error = nullptr;

  return g_variant_take_ref (
    handler->vtable->get_property (bus, "", path, interface, name, &error, handler->user_data));
}

/* Equivalent to Widget.is_showing in widget.py. */
static bool
is_showing (const char *path, bool is_recent_gtk)
{
  g_autoptr (GVariant) extents = nullptr;
  g_autoptr (GVariant) reply = nullptr;
  gboolean contains_center;
  int x, y, width, height;

  if (find_handler (path, ATSPI "Component") == nullptr)
    return false;
  extents =
    call_method (path, ATSPI "Component", "GetExtents", g_variant_new ("(u)", WINDOW_COORDINATES));
  g_variant_get (extents, "((iiii))", &x, &y, &width, &height);
  if (is_recent_gtk)
    return width > 0;
  reply = call_method (path, ATSPI "Component", "Contains",
                       g_variant_new ("(iiu)", x + width / 2, y + height / 2, WINDOW_COORDINATES));
  g_variant_get (reply, "(b)", &contains_center);
  return contains_center;
}

static void
append_text (GString *output, const char *path)
{
  g_autoptr (GVariant) length = get_property (path, ATSPI "Text", "CharacterCount");
  g_autoptr (GVariant) reply = call_method (
    path, ATSPI "Text", "GetText", g_variant_new ("(ii)", 0, g_variant_get_int32 (length)));
  const char *text;

  g_variant_get (reply, "(&s)", &text);
  g_string_append (output, text);
}

/* Appends a record for each showing descendant of @parent_path, in preorder: the parent's path, the
 * path, the role, the name and a label's text. The separators are ASCII US and RS. */
static void /* NOLINTNEXTLINE(misc-no-recursion) */
append_descendants (GString *output, const char *parent_path, bool is_recent_gtk)
{
  g_autoptr (GVariant) reply =
    call_method (parent_path, ATSPI "Accessible", "GetChildren", nullptr);
  g_autoptr (GVariantIter) children = nullptr;
  const char *path;

  g_variant_get (reply, "(a(so))", &children);
  while (g_variant_iter_next (children, "(&s&o)", nullptr, &path)) {
    g_autoptr (GVariant) name = nullptr;
    g_autoptr (GVariant) role_reply = nullptr;
    const char *role;

    if (!is_showing (path, is_recent_gtk))
      continue;
    name = get_property (path, ATSPI "Accessible", "Name");
    if (g_str_equal (g_variant_get_string (name, nullptr), "GtkTooltipWindow"))
      continue;
    role_reply = call_method (path, ATSPI "Accessible", "GetRoleName", nullptr);
    g_variant_get (role_reply, "(&s)", &role);
    g_string_append_printf (output, "%s\x1f%s\x1f%s\x1f%s\x1f", parent_path, path, role,
                            g_variant_get_string (name, nullptr));
    if (g_str_equal (role, "label") && find_handler (path, ATSPI "Text") != nullptr)
      append_text (output, path);
    g_string_append_c (output, '\x1e');
    append_descendants (output, path, is_recent_gtk);
  }
}

static void
list_descendants (GVariant *arguments, GDBusMethodInvocation *invocation)
{
  g_autoptr (GString) output = g_string_new (nullptr);
  const char *path;
  gboolean is_recent_gtk;

  g_variant_get (arguments, "(&sb)", &path, &is_recent_gtk);
  if (find_handler (path, ATSPI "Accessible") == nullptr) {
    g_dbus_method_invocation_return_error (invocation, G_DBUS_ERROR, G_DBUS_ERROR_UNKNOWN_OBJECT,
                                           "No accessible object has the path %s", path);
    return;
  }
  append_descendants (output, path, is_recent_gtk);
  g_dbus_method_invocation_return_value (invocation, g_variant_new ("(s)", output->str));
}

static gboolean
on_tick (GtkWidget *window, GdkFrameClock *, gpointer)
{
  g_object_set_data (G_OBJECT (window), PENDING_FRAME_KEY, nullptr);
  return G_SOURCE_REMOVE;
}

/* Returns whether a mapped window has yet to run a requested frame. With @is_request, first
 * requests one for each. A frame lays out and paints only what the program has invalidated. */
static bool
poll_frames (bool is_request)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  bool is_pending = false;

  if (is_request)
    gdk_display_sync (gdk_display_get_default ());
  for (const GList *link = windows; link != nullptr; link = link->next) {
    if (!gtk_widget_get_mapped (link->data))
      continue;
    if (is_request) {
      g_object_set_data (link->data, PENDING_FRAME_KEY, link->data);
      gtk_widget_add_tick_callback (link->data, on_tick, nullptr, nullptr);
    }
    is_pending |= g_object_get_data (link->data, PENDING_FRAME_KEY) != nullptr;
  }
  return is_pending;
}

static void
on_method_call (GDBusConnection *, const char *, const char *, const char *, const char *method,
                GVariant *arguments, GDBusMethodInvocation *invocation, gpointer)
{
  gboolean is_request;

  if (g_str_equal (method, "ListDescendants")) {
    list_descendants (arguments, invocation);
    return;
  }
  g_variant_get (arguments, "(b)", &is_request);
  g_dbus_method_invocation_return_value (invocation,
                                         g_variant_new ("(b)", poll_frames (is_request)));
}

static void /* NOLINTNEXTLINE(misc-no-recursion) */
export_snapshot_interface (GDBusConnection *connection)
{
  static const GDBusInterfaceVTable vtable = { .method_call = on_method_call };
  g_autoptr (GDBusNodeInfo) node = g_dbus_node_info_new_for_xml (
    "<node><interface name='org.gridwave.Snapshot'><method name='ListDescendants'>"
    "<arg type='s'/><arg type='b'/><arg type='s' direction='out'/></method>"
    "<method name='PollFrames'><arg type='b'/><arg type='b' direction='out'/></method>"
    "</interface></node>",
    nullptr);

  bus = connection;
  handlers_by_key = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, nullptr);
  handlers_by_id = g_hash_table_new_full (nullptr, nullptr, nullptr, g_free);
  g_dbus_connection_register_object (bus, "/org/gridwave/Snapshot", node->interfaces[0], &vtable,
                                     nullptr, nullptr, nullptr);
}

/* The program's child processes must not inherit the library. */
[[gnu::constructor]] static void
unset_preload_variable (void)
{
  g_unsetenv ("LD_PRELOAD");
}

/* Interposed GIO functions */

guint /* NOLINTNEXTLINE(misc-no-recursion) */
g_dbus_connection_register_object (GDBusConnection *connection, const char *path,
                                   GDBusInterfaceInfo *interface,
                                   const GDBusInterfaceVTable *vtable, gpointer user_data,
                                   GDestroyNotify free_user_data, GError **error)
{
  const guint id = CALL_NEXT (g_dbus_connection_register_object, connection, path, interface,
                              vtable, user_data, free_user_data, error);

  if (id != 0 && g_str_has_prefix (interface->name, ATSPI)) {
    Handler *handler = g_new (Handler, 1);

    if (bus == nullptr)
      export_snapshot_interface (connection);
    *handler = (Handler){ g_strconcat (path, " ", interface->name, nullptr), vtable, user_data };
    g_hash_table_insert (handlers_by_key, handler->key, handler);
    g_hash_table_insert (handlers_by_id, GUINT_TO_POINTER (id), handler);
  }
  return id;
}

gboolean
g_dbus_connection_unregister_object (GDBusConnection *connection, guint id)
{
  const Handler *handler =
    connection == bus ? g_hash_table_lookup (handlers_by_id, GUINT_TO_POINTER (id)) : nullptr;

  if (handler != nullptr) {
    g_hash_table_remove (handlers_by_key, handler->key);
    g_hash_table_remove (handlers_by_id, GUINT_TO_POINTER (id));
  }
  return CALL_NEXT (g_dbus_connection_unregister_object, connection, id);
}

void
g_dbus_method_invocation_return_value (GDBusMethodInvocation *invocation, GVariant *value)
{
  if (invocation == (GDBusMethodInvocation *) &direct_reply)
    direct_reply = g_variant_ref_sink (value);
  else
    CALL_NEXT (g_dbus_method_invocation_return_value, invocation, value);
}

/* Drops the two most frequent kinds of AT-SPI signal, to which no test subscribes. */
gboolean
g_dbus_connection_emit_signal (GDBusConnection *connection, const char *destination,
                               const char *path, const char *interface, const char *name,
                               GVariant *arguments, GError **error)
{
  if (g_str_equal (interface, ATSPI "Cache") || g_str_equal (name, "BoundsChanged")) {
    g_variant_unref (g_variant_ref_sink (arguments));
    return TRUE;
  }
  return CALL_NEXT (g_dbus_connection_emit_signal, connection, destination, path, interface, name,
                    arguments, error);
}
