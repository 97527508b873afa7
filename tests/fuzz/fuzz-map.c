#include "formats/gw-movingai-map.h"
#include "gw-fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  gw_fuzz_read_format (data, size, gw_movingai_map_recognize);
  return 0;
}
