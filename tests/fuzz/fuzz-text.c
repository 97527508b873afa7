#include "formats/gw-micromouse.h"
#include "formats/gw-movingai-map.h"
#include "formats/gw-native.h"
#include "gw-fuzz.h"

static bool
is_generic_text (GwStringView text)
{
  return !gw_movingai_map_recognize (text) && !gw_native_recognize (text) &&
         !gw_micromouse_recognize (text);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  gw_fuzz_read_format (data, size, is_generic_text);
  return 0;
}
