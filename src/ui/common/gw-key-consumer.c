#include "ui/common/gw-key-consumer.h"

G_DEFINE_INTERFACE (GwKeyConsumer, gw_key_consumer, GTK_TYPE_WIDGET)

static void
gw_key_consumer_default_init (GwKeyConsumerInterface *iface)
{
}
