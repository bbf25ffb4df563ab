/* For libFuzzer: a lab's file, or saved measurements. */
#include "measure/any-bytes.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    check_any_bytes((const char *)data, size);
    return 0;
}
