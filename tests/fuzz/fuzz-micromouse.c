#include "formats/gw-micromouse.h"
#include "gw-fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  gw_fuzz_read_format (data, size, gw_micromouse_recognize);
  return 0;
}
