#include "formats/gw-native.h"
#include "gw-fuzz.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  gw_fuzz_read_format (data, size, gw_native_recognize);
  return 0;
}
