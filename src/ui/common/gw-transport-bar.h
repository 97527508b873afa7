/* The playback controls: Back, Step, Play, the position slider and the speed. On user input it
 * emits "command" (int: a GwTransportCommand), "seek" (guint: the position) and "speed-changed". */

#pragma once

#include <adwaita.h>
#include <stdint.h>

typedef enum {
  GW_TRANSPORT_NONE,
  GW_TRANSPORT_FIRST,
  GW_TRANSPORT_BACK,
  GW_TRANSPORT_STEP,
  GW_TRANSPORT_PLAY_OR_PAUSE,
  GW_TRANSPORT_LAST,
  GW_TRANSPORT_SMALLER_STEP,
  GW_TRANSPORT_LARGER_STEP,
} GwTransportCommand;

/* Returns the command for the normalized @keyval, or GW_TRANSPORT_NONE. Includes the keys that
 * presentation remotes send. */
GwTransportCommand gw_get_transport_command_for_key (guint keyval);

typedef struct {
  const char *label; /* Marked with N_(). */
  double rate;
} GwSpeed;

typedef struct {
  bool is_playing;
  bool can_go_back;
  bool can_step;
  uint32_t position;
  uint32_t length;
  const char *label;        /* Such as "Step 15". */
  const char *widest_label; /* Width is reserved for this, so that the slider does not move. */
} GwTransportState;

#define GW_TYPE_TRANSPORT_BAR (gw_transport_bar_get_type ())
G_DECLARE_FINAL_TYPE (GwTransportBar, gw_transport_bar, GW, TRANSPORT_BAR, GtkBox)

/* Lists the @n_speeds @speeds, which must outlive @self. Selects the one with @rate, or else the
 * first. */
void gw_transport_bar_set_speeds (GwTransportBar *self, const GwSpeed *speeds, uint32_t n_speeds,
                                  double rate);

/* Returns the rate of the selected speed. */
double gw_transport_bar_get_rate (GwTransportBar *self);

/* Updates the controls from @state, without emitting signals. */
void gw_transport_bar_set_state (GwTransportBar *self, const GwTransportState *state);

/* Hides the slider and makes Play the suggested action, for playback of unknown length. */
void gw_transport_bar_hide_timeline (GwTransportBar *self);

/* Inserts @control before the speed selector. */
void gw_transport_bar_add_control (GwTransportBar *self, GtkWidget *control);

/* Inserts @control after Step. */
void gw_transport_bar_add_step_control (GwTransportBar *self, GtkWidget *control);

/* If @presenting, shows the button that leaves Present mode. */
void gw_transport_bar_set_presenting (GwTransportBar *self, bool presenting);
