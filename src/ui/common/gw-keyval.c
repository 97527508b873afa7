#include "ui/common/gw-keyval.h"

#include <string.h>

guint
gw_keyval_normalize (guint keyval)
{
  if (keyval >= GDK_KEY_KP_Home && keyval <= GDK_KEY_KP_End)
    return keyval - GDK_KEY_KP_Home + GDK_KEY_Home;
  if (keyval >= GDK_KEY_KP_Multiply && keyval <= GDK_KEY_KP_9)
    return gdk_keyval_to_unicode (keyval);
  if (keyval == GDK_KEY_equal)
    return GDK_KEY_plus;
  return keyval == GDK_KEY_KP_Enter ? GDK_KEY_Return : gdk_keyval_to_lower (keyval);
}

guint
gw_key_event_get_us_keyval (GdkEvent *event)
{
  /* X11 and Wayland both use XKB keycodes, which are consecutive within a row of keys. */
  static const struct {
    guint first_keycode;
    const char *characters;
  } rows[] = {
    { 10, "1234567890-=" },
    { 24, "qwertyuiop[]" },
    { 38, "asdfghjkl;'" },
    { 52, "zxcvbnm,./" },
  };
  const guint keycode = gdk_key_event_get_keycode (event);

  for (size_t i = 0; i < G_N_ELEMENTS (rows); i++) {
    if (keycode >= rows[i].first_keycode &&
        keycode - rows[i].first_keycode < strlen (rows[i].characters))
      return (guint) rows[i].characters[keycode - rows[i].first_keycode];
  }
  return GDK_KEY_VoidSymbol;
}

/* Returns whether the normalized @keyval, typed at the shift level @level, stands for its physical
 * key. A Latin letter, a digit and the punctuation of a shortcut stand for themselves. */
static bool
is_matched_by_position (guint keyval, guint level)
{
  const gunichar character = gdk_keyval_to_unicode (keyval);

  if (character >= 0x80)
    return level == 0 || g_unichar_isalpha (character);
  if (g_ascii_ispunct (character))
    return level == 0 && strchr ("+-.[]", (int) character) == nullptr;
  return level == 0 && keyval >= GDK_KEY_dead_grave && keyval <= GDK_KEY_dead_greek;
}

guint
gw_key_event_normalize (GdkEvent *event)
{
  const guint keyval = gw_keyval_normalize (gdk_key_event_get_keyval (event));
  const guint us_keyval = gw_key_event_get_us_keyval (event);
  const guint level = gdk_key_event_get_level (event);

  /* AZERTY has "-" on the key of 6. It is a digit like its neighbors, except with Ctrl. */
  if (us_keyval >= GDK_KEY_0 && us_keyval <= GDK_KEY_9 && level == 0 &&
      (keyval == GDK_KEY_minus || keyval == GDK_KEY_plus) &&
      !(gdk_event_get_modifier_state (event) & GDK_CONTROL_MASK))
    return us_keyval;
  return us_keyval != GDK_KEY_VoidSymbol && is_matched_by_position (keyval, level)
           ? gw_keyval_normalize (us_keyval)
           : keyval;
}

bool
gw_keyval_find_direction (guint keyval, GwDirection *direction)
{
  static const guint arrows[] = { GDK_KEY_Right, GDK_KEY_Down, GDK_KEY_Left, GDK_KEY_Up };

  for (GwDirection side = GW_RIGHT; side <= GW_UP; side++) {
    if (keyval == arrows[side]) {
      *direction = side;
      return true;
    }
  }
  return false;
}

bool
gw_keyval_is_arrow (guint keyval)
{
  GwDirection direction;

  return gw_keyval_find_direction (keyval, &direction);
}
